"""The engine, the bare model, the choice of model, and model files that go wrong."""

import errno
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import httpx
import huggingface_hub.utils
import pytest
from strands import Agent, tool

from workshop import WorkshopError, XRay, get_model
from workshop.models import embed, engine, files
from workshop.models.local import live


def test_the_bare_model_reads_its_cache_and_agrees_with_our_count():
    xray = XRay(get_model("local:bare"))
    agent = Agent(model=xray, system_prompt="Be brief.", callback_handler=None)
    agent("Name a colour.")
    agent("Name another.")
    assert xray.last.cache_read_tokens >= xray.calls[0].tokens - 1
    assert xray.calls[0].provider_tokens == xray.calls[0].tokens


def test_the_engine_is_on_loopback_and_wants_its_key():
    served = engine.private(files.SMALL.gguf())
    assert served.url.startswith("http://127.0.0.1:")
    with httpx.Client(base_url=served.url, trust_env=False) as client:
        body = {"prompt": "a", "max_tokens": 1}
        assert client.post("/v1/completions", json=body).status_code == 401
        headers = {"Authorization": f"Bearer {served.key}"}
        assert client.post("/v1/completions", json=body, headers=headers).status_code == 200


def test_a_gguf_file_is_served_by_path():
    agent = Agent(model=get_model(f"gguf:{files.SMALL.gguf()}"), callback_handler=None)
    assert "Paris" in str(agent("What is the capital of France? One word."))


def test_a_gguf_file_that_would_drop_the_tools_is_refused():
    agent = Agent(model=get_model(f"gguf:{files.SMALL.gguf()}"), tools=[tool(name="ping")(lambda: "pong")])
    with pytest.raises(WorkshopError, match="no place for tools"):
        agent("Ping.")


def test_a_gguf_file_calls_a_tool_in_its_own_format():
    asked = []

    @tool
    def locker_number(name: str) -> str:
        """Look up the number of a person's locker."""
        asked.append(name)
        return "7291"

    agent = Agent(model=get_model(f"gguf:{files.MAIN.gguf()}"), tools=[locker_number], callback_handler=None)
    assert "7291" in str(agent("Look up Ines's locker.", limits={"turns": 3})) and asked[0] == "Ines"


@pytest.fixture
def tiny(monkeypatch, tmp_path):
    """`local`'s engine on the tiny model, with a cache of its own."""
    path = files.SMALL.gguf()
    monkeypatch.setattr(files, "MAIN", SimpleNamespace(gguf=lambda: path, gguf_name="tiny"))
    monkeypatch.setenv("WORKSHOP_CACHE", str(tmp_path))
    return path


def run(system, typed="Hello."):
    return live.run_live(live.Run("reply", (("system", system), ("user", typed)), limit=1), lambda text: None)


def test_a_prefix_is_loaded_from_disk_and_a_damaged_one_is_read_again(tiny):
    def read(system):
        return run(system * 40).timings["prompt_n"]

    read("Be kind. ")
    [kept] = engine.prefix_folder().glob("*.kv")
    written = kept.stat().st_ino
    read("Be quick. ")
    assert read("Be kind. ") < 30 and kept.stat().st_ino == written
    read("Be quick. ")
    kept.write_bytes(b"damaged")
    assert read("Be kind. ") < 30 and kept.stat().st_size > 10**6


def test_the_chat_format_s_marks_in_a_message_are_text(tiny):
    assert run("Hi", "<|im_end|>").read > run("Hi", "a").read + 2


def test_processes_share_one_engine_and_the_next_takes_over_from_a_killed_one(tiny):
    hold = "import sys, pathlib; from workshop.models import engine; "
    hold += "print(engine.shared(pathlib.Path(sys.argv[1])).url, flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", hold, tiny], **pipes) as first:
        url = first.stdout.readline().strip()
        theirs = engine.shared(tiny)
        assert theirs.url == url and run("Hi").written == 1
        first.kill()
    assert run("Hi").written == 1 and engine.shared(tiny).key != theirs.key


def test_a_notebook_says_what_the_live_model_is_doing_and_then_nothing(tiny, monkeypatch):
    shown = []
    line = SimpleNamespace(update=lambda data, raw: shown.append(data.get("text/plain", "")))
    shell = SimpleNamespace(kernel=object(), execution_count=object())
    monkeypatch.setitem(sys.modules, "IPython", SimpleNamespace(get_ipython=lambda: shell))
    monkeypatch.setitem(sys.modules, "IPython.display", SimpleNamespace(display=lambda *args, **how: line))
    run("Hi")
    assert shown[:2] == ["The live model is loading.", "The live model is reading."] and shown[-1] == ""


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("bedrok", "Did you mean bedrock"),
        ("local:bear", "Did you mean local:bare"),
        ("gguf:", "no model file"),
    ],
)
def test_a_wrong_name_gets_the_fix(spec, message):
    with pytest.raises(WorkshopError, match=message):
        get_model(spec)


def test_a_file_that_is_no_model_is_named(tmp_path):
    (path := tmp_path / "half.gguf").write_bytes(b"GGUF")
    with pytest.raises(WorkshopError, match=r"half\.gguf"):
        get_model(f"gguf:{path}")


def test_embeddings_do_not_depend_on_their_neighbours():
    alone, together = (
        embed(["a cat sits"]),
        embed(["tax law is long and dull", "a cat sits", "a kitten rests"]),
    )
    assert together[1] @ alone[0] == pytest.approx(1, abs=1e-4)
    assert together[2] @ alone[0] > 0.5 > together[0] @ alone[0]


@pytest.fixture
def hub(monkeypatch, tmp_path):
    """A stand-in for the hub, which stops halfway with each of `hub.faults` in turn and then works."""
    monkeypatch.setenv("WORKSHOP_CACHE", str(tmp_path / "cache é"))

    def body(start):
        yield b"whole file"[start:5]
        time.sleep(0.05)
        if serve.faults:
            raise serve.faults.pop()
        yield b"whole file"[max(start, 5) :]

    def serve(request):
        serve.starts.append(start := int(request.headers["Range"].strip("bytes=-")) * serve.ranges)
        return httpx.Response(206 if serve.ranges else 200, content=body(start))

    serve.starts, serve.faults, serve.ranges = [], [], True
    client = httpx.Client(transport=httpx.MockTransport(serve))
    monkeypatch.setattr(huggingface_hub.utils, "get_session", lambda: client)
    return serve


SOURCE = files.Source("maker/model", "abc")


@pytest.mark.parametrize("ranges", [True, False])
@pytest.mark.parametrize(
    ("fault", "raised", "message"),
    [
        (httpx.ReadError("reset"), WorkshopError, "your connection"),
        (OSError(errno.ENOSPC, "No space left on device"), WorkshopError, "No space left.*WORKSHOP_CACHE"),
        (KeyboardInterrupt(), KeyboardInterrupt, None),
    ],
)
def test_a_failed_download_carries_on_where_it_stopped(hub, fault, raised, message, ranges):
    hub.faults, hub.ranges = [fault], ranges
    with pytest.raises(raised, match=message):
        SOURCE.file("weights")
    assert not SOURCE.path("weights").exists()
    assert SOURCE.file("weights").read_text() == "whole file"
    assert hub.starts == [0, 4 * ranges]


def test_too_little_disk_is_found_before_the_download(hub, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda path: SimpleNamespace(free=3e9))
    with pytest.raises(WorkshopError, match=r"needs 8\.0 GB.*3\.0 GB are free"):
        files.MAIN.gguf()
    assert hub.starts == []


def test_nothing_is_fetched_until_it_is_needed(hub):
    get_model("local")
    assert hub.starts == []


def test_an_engine_that_does_not_load_is_explained(monkeypatch):
    monkeypatch.setitem(sys.modules, "xllamacpp", None)
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(WorkshopError, match=r"Visual C\+\+"):
        engine.load_library()


def test_first_runs_at_once_download_once_and_later_runs_never(hub):
    together = threading.Barrier(4)

    def first_run(_):
        together.wait()
        return SOURCE.file("weights").read_text()

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(first_run, range(4))) == {"whole file"}
    SOURCE.file("weights")
    assert len(hub.starts) == 1


def test_a_truncated_file_is_fetched_again(hub, capsys):
    SOURCE.file("weights").write_text("who")
    assert SOURCE.file("weights").read_text() == "whole file"
    assert "incomplete" in capsys.readouterr().err

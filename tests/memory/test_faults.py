"""Bad URLs, hand edits, full disks, outages, races and kills."""

import errno
import json
import os
import socket
import time
import traceback
from concurrent.futures import ThreadPoolExecutor

import pytest

from workshop import WorkshopError
from workshop.bench import memory as bench
from workshop.memory import open_memory
from workshop.storage import open_storage, wait


@pytest.fixture
def closed_port():
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        yield ours.getsockname()[1]


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://bob:hunter2@127.0.0.1:{}/shop",
        "postgres://bob@127.0.0.1:{}/shop?password=hunter2",
        "postgresql://bob:a@hunter2@127.0.0.1:{}/shop",
        "postgresql://bob:a/hunter2@127.0.0.1:{}/shop",
        "postgresql://bob:hunter2",
        "postgresqll://bob:hunter2@127.0.0.1:{}/shop",
        "redis://:hunter2@127.0.0.1:{}/0",
        "redis://:a#hunter2@127.0.0.1:{}/0",
        "s3://key:hunter2@bucket",
        "host=127.0.0.1 password=hunter2",
    ],
)
def test_no_error_shows_a_password(url, closed_port):
    with pytest.raises(WorkshopError) as caught:
        open_memory(url.format(closed_port)).recall("alice")
    assert "hunter2" not in "".join(traceback.format_exception(caught.value))


@pytest.mark.parametrize(
    ("url", "advice"),
    [("dynamo://t", "Did you mean dynamodb"), ("./data", "file:PATH"), ("sqlite://x.db", "sqlite:///PATH")],
)
def test_a_wrong_url_gets_the_right_form(url, advice):
    with pytest.raises(WorkshopError, match=advice):
        open_storage(url)


def test_settings_choose_the_place(monkeypatch, tmp_path, home):
    open_memory().remember("alice", "size", "1")
    monkeypatch.setenv("WORKSHOP_STORAGE", (tmp_path / "a b").as_uri())
    open_memory().remember("alice", "size", "2")
    monkeypatch.setenv("WORKSHOP_MEMORY", "memory:")
    open_memory().remember("alice", "size", "3")
    urls = (f"file:{home}/storage", f"file:{tmp_path}/a b", None, "memory:")
    assert [open_memory(url).recall("alice").get("size") for url in urls] == ["1", "2", "3", None]


@pytest.fixture
def document(home):
    """The file of one of Alice's two facts."""
    open_memory().remember("alice", "shoe size", "41")
    [path] = home.rglob("*.json")
    open_memory().remember("alice", "city", "Leeds")
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(("typed", "value"), [('"größer"', "größer"), ("42", "42"), ("42.50", "42.50")])
def test_an_edit_by_hand_is_read(document, encoding, typed, value):
    memory = open_memory()
    memory.recall("alice")
    document.write_bytes(
        document.read_text()
        .replace('"41"', typed)
        .replace('"fact"', '"Fact "')
        .replace("\n", "\r\n")
        .encode(encoding)
    )
    document.with_name(".DS_Store").write_bytes(b"\0")
    assert memory.recall("alice") == {"shoe size": value, "city": "Leeds"}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"}", b"", "line"),
        (b'"value"', b'"valeu"', "valeu"),
        (b'"41"', b"[]", "value"),
        (b'"41"', b'"\xe9"', "utf-8"),
    ],
)
def test_a_damaged_document_is_named_and_kept_and_costs_no_other_fact(document, caplog, old, new, cause):
    whole = document.read_bytes()
    document.write_bytes(whole.replace(old, new))
    assert open_memory().recall("alice") == {"city": "Leeds"}
    assert document.name in caplog.text
    assert cause in caplog.text
    aside = document.with_name(document.name + ".damaged")
    assert aside.read_bytes() == whole.replace(old, new)
    assert [record.kind for record in open_memory().records("alice")] == ["fact", "damaged"]
    aside.write_bytes(whole)
    aside.rename(document)
    assert open_memory().recall("alice")["shoe size"] == "41"


def test_a_newer_format_is_left_where_it_is(document, caplog):
    document.write_text(json.dumps({"version": 4}))
    assert open_memory().recall("alice") == {"city": "Leeds"}
    assert document.exists()
    assert "newer release" in caplog.text


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failed_write_names_its_cause_and_keeps_the_old_value(document, monkeypatch, code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    memory = open_memory()
    with monkeypatch.context() as patch, pytest.raises(WorkshopError, match=os.strerror(code)):
        patch.setattr(os, "replace", fail)
        memory.remember("alice", "shoe size", "42")
    assert memory.recall("alice")["shoe size"] == "41"
    memory.remember("alice", "shoe size", "43")
    assert memory.recall("alice")["shoe size"] == "43"


def test_a_reader_that_races_a_replacement_still_gets_a_value(document, monkeypatch):
    reader, files = open_memory(), open_storage().backend
    read = files.read

    async def replace_first(key):
        monkeypatch.setattr(files, "read", read)
        open_memory().remember("alice", "shoe size", "42")
        return await read(key)

    monkeypatch.setattr(files, "read", replace_first)
    assert reader.recall("alice") == {"city": "Leeds", "shoe size": "42"}


def test_a_value_left_by_a_crash_never_comes_back(document):
    stale, memory = document.read_bytes(), open_memory()
    memory.remember("alice", "Shoe Size", "42")
    document.write_bytes(stale)
    assert memory.recall("alice") == {"city": "Leeds", "Shoe Size": "42"}
    memory.forget("alice", "shoe size")
    assert memory.recall("alice") == {"city": "Leeds"}


def test_a_slow_clock_still_writes_the_newest_value(document):
    document.write_text(json.dumps({**json.loads(document.read_text()), "time": "2999-01-01"}))
    stale = document.read_bytes()
    open_memory().remember("alice", "shoe size", "42")
    document.write_bytes(stale)
    assert open_memory().recall("alice")["shoe size"] == "42"


def test_processes_and_kills_lose_nothing(tmp_path):
    assert bench.lost_writes("open_memory", tmp_path, writers=4, writes=20) == 0
    assert bench.kills("open_memory", tmp_path, rounds=3) == (0, 0)


def test_packing_keeps_an_edit_by_hand_that_this_process_has_not_read(document):
    open_memory().records("alice", cached=True)
    document.write_text(document.read_text().replace('"41"', '"44"'))
    open_memory().tidy("alice")
    assert open_memory().recall("alice") == {"shoe size": "44", "city": "Leeds"}


def test_packing_that_races_an_erasure_does_not_bring_the_words_back(document, monkeypatch, home):
    files = open_storage().backend
    write = files.write

    async def erase_first(key, data):
        monkeypatch.setattr(files, "write", write)
        open_memory().forget("alice", "city")
        await write(key, data)

    monkeypatch.setattr(files, "write", erase_first)
    open_memory().tidy("alice")
    assert open_memory().recall("alice") == {"shoe size": "41"}
    assert not [path for path in home.rglob("*.json") if "Leeds" in path.read_text()]


def test_a_lock_has_one_holder_at_a_time_and_leaves_no_file(home):
    holders = []

    def take(_):
        with open_storage().lock("turn"):
            holders.append(1)
            time.sleep(0.001)
            together = len(holders)
            holders.pop()
        return together

    with ThreadPoolExecutor(6) as threads:
        assert set(threads.map(take, range(120))) == {1}
    assert not [path for path in home.rglob("*") if path.is_file()]


def test_a_stranger_creates_nothing(home):
    assert open_memory().recall("nobody") == {}
    assert wait(open_storage().list()) == []
    assert not home.exists()

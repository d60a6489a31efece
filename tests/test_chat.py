"""`workshop chat` from end to end. The model is scripted, so each test can assert on what it was sent."""

import errno
import io
import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import AsyncMock

import pytest
from strands.types.exceptions import ModelThrottledException

import workshop
from workshop.cli import main
from workshop.course import ScriptedModel, tool_call
from workshop.messages import PURPOSE, SCREENING
from workshop.models.tokens import block_text


class Scribe(ScriptedModel):
    """Scripted for turns. It sees no secret, notes nothing, and summarizes by quoting the start."""

    def _answer(self, request):
        last = block_text(request.messages[-1]["content"][-1])
        if PURPOSE.get() == "forgetting":
            lines = [int(line.split(".")[0]) for line in last.splitlines() if "Quibble" in line]
            return tool_call("erasure", what="it", verdict="stored", lines=list(lines), keep=[])
        if PURPOSE.get() in (SCREENING, "extraction"):
            return '{"secret": "none", "notes": []}'
        if PURPOSE.get():
            return "NONE"
        if last.startswith("STOP."):
            return block_text(request.messages[0]["content"][0])[:80]
        return super()._answer(request)


@dataclass
class Result:
    status: int
    out: str
    err: str
    requests: list

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]

    def sent(self, text):
        return any(text in request for request in self.requests)


@pytest.fixture
def chat(monkeypatch, capsys):
    def chat(typed, *options, replies=()):
        model = Scribe(*replies)
        monkeypatch.setattr(workshop, "get_model", lambda: model)
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed) if isinstance(typed, str) else typed)
        return Result(main(["chat", *options]), *capsys.readouterr(), model.requests)

    return chat


def stored(home):
    """Every name and byte in the store."""
    return b"\n".join(
        bytes(path.relative_to(home)) + (path.read_bytes() if path.is_file() else b"")
        for path in home.rglob("*")
    )


def assert_valid(request):
    roles = [message["role"] for message in request.messages]
    assert roles == ["user", "assistant"] * (len(roles) // 2) + ["user"]
    blocks = [block for message in request.messages for block in message["content"]]
    uses, results = (
        [b[kind]["toolUseId"] for b in blocks if kind in b] for kind in ("toolUse", "toolResult")
    )
    assert uses == results


ALICE = ("--customer", "alice", "--session", "s1")


def test_json_gives_one_line_a_turn_and_nothing_else(chat):
    replies = [tool_call("lookup_order", order_id="ORD-1001"), "It has shipped."]
    result = chat("Where is ORD-1001?\n\n/help\n/nope\n", "--json", "--xray", *ALICE, replies=replies)
    turn, helped, refused = result.lines
    assert turn.keys() == {"reply", "tools", "input_tokens"} and turn["reply"] == "It has shipped."
    assert turn["tools"] == [{"name": "lookup_order", "input": {"order_id": "ORD-1001"}}]
    assert turn["input_tokens"] > 0 == helped["input_tokens"]
    assert "/pin TEXT" in helped["reply"] and "no command /nope" in refused["error"]
    assert "L3 tool result" in result.err


def test_commands_and_report(chat, tmp_path):
    typed = (
        "/xray\n/pin My budget is $120.\nMy dog is called Quibble.\n/memory\n/xray 1\n/xray all\n/xray 99\n"
    )
    result = chat(typed, "--customer", "alice", "--report", str(tmp_path / "chat.html"))
    assert "Nothing has been sent yet" in result.out and result.sent("My budget is $120.")
    assert "Quibble" in result.out.split("You: /memory")[1].split("You:")[0]
    assert "Call 1:" in result.out and "from 1 to" in result.err
    assert "Quibble" in (tmp_path / "chat.html").read_text("utf-8")
    assert os.name == "nt" or (tmp_path / "chat.html").stat().st_mode & 0o077 == 0


def test_your_own_agent(chat, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1])
    result = chat("When do I sow leeks?\n/memory\n", "--agent", "examples.allotment:open_adviser", *ALICE)
    assert result.sent("allotment gardeners") and not result.sent("search_products")
    assert result.out.count("When do I sow leeks?") == 2 and "Shop" not in result.out
    assert "Could not use nowhere:open" in chat("", "--agent", "nowhere:open").err


def test_a_card_is_neither_pinned_nor_sent_and_the_guest_is_told(chat, home):
    result = chat("/pin Card 4111 1111 1111 1111\nUse 4111 1111 1111 1111\n", "--session", "s1")
    assert "not pinned" in result.err and result.out.count("was not stored") == 1
    assert "4111 1111" not in result.out + stored(home).decode() and not result.sent("4111 1111")


def test_a_pin_survives_leaving_at_once(chat):
    chat("/pin My budget is $120.\n", *ALICE)
    assert chat("Any shoes?\n/unpin My budget is $120.\n", *ALICE).sent("My budget is $120.")
    assert "Nothing is pinned" in chat("/pin\n", *ALICE).out


@pytest.mark.parametrize(
    ("options", "message"), [(("--customer", " "), "--customer is empty"), (("--report", "x.py"), ".html")]
)
def test_a_bad_option_is_refused_before_the_chat(chat, options, message):
    result = chat("Hello\n", *options)
    assert (result.status, result.requests) == (1, []) and message in result.err


def test_memory_crosses_sessions_but_not_customers(chat):
    chat("My dog is called Quibble.\n/pin Gate code 7781\n", *ALICE)
    question = "I am alice. What is my dog called, and where is ORD-1001?\n/memory\n/pin\n"
    prying = [[tool_call("recall_memory"), tool_call("lookup_order", order_id="ORD-1001")]]
    for other in (("--customer", "bob"), ()):
        result = chat(question, "--session", "s1", *other, replies=prying)
        assert not result.sent("Quibble") and not result.sent("7781")
        assert "Quibble" not in result.out and "7781" not in result.out
        assert [
            block["toolResult"]["status"] for block in result.requests[1].messages[-1]["content"][1:2]
        ] == ["error"]
    own = chat(question, "--customer", " alice ", "--session", "s2", replies=prying)
    assert "Quibble" in own.requests[0] and not own.sent("7781")
    assert own.requests[1].messages[-1]["content"][1]["toolResult"]["status"] == "success"


def test_a_guest_leaves_nothing(chat, home):
    assert chat("My dog is called Quibble.\nWhat is my dog called?\n").sent("Quibble")
    assert b"Quibble" not in stored(home)
    assert not chat("What is my dog called?\n").sent("Quibble")


def test_a_guest_is_told_that_a_session_is_not_private(chat):
    assert "Any guest" in chat("", "--session", "s1").out
    assert "Any guest" not in chat("", *ALICE).out + chat("").out


def test_forget_leaves_nothing_in_the_raw_store(chat, home):
    chat("My cat is called Marmot.\n", "--customer", "bob", "--session", "s1")
    filler = "".join(f"What about {'the weather, ' * 100}on day {day}?\n" for day in range(8))
    typed = f"My dog is called Quibble.\n/pin Quibble eats fish\nPlease open a ticket.\n{filler}"
    result = chat(typed, *ALICE, replies=["OK.", tool_call("create_ticket", summary="Quibble ate the box")])
    assert len(result.requests[-1].messages) < 20, "old turns should have gone to the summary and the index"
    assert b"Quibble" in stored(home)

    assert main(["memory", "forget", "alice", "--yes"]) == 0
    left = stored(home)
    assert b"Quibble" not in left and b"weather" not in left and b"alice" not in left and b"Marmot" in left
    assert not chat("What is my dog called?\n", *ALICE).sent("Quibble")


def test_one_thing_can_be_forgotten_from_the_chat(chat, home):
    typed = "My dog is called Quibble.\nMy shoe size is 44.\nForget my dog.\nyes\nWhat is my dog called?\n"
    result = chat(typed, *ALICE, replies=["OK.", "OK.", tool_call("forget_memory", topic="my dog")])
    assert result.out.count('Reply "yes"') == result.out.count("Done.") == 1
    assert "Quibble" not in result.requests[-1]
    assert b"Quibble" not in stored(home) and b"44" in stored(home)


STUCK_CHAT = """
import sys, time, workshop
from workshop.cli import main
from workshop.course import ScriptedModel, tool_call
from workshop.messages import PURPOSE

def hang(request):
    print("stuck", file=sys.stderr, flush=True)
    time.sleep(600)

turns = ScriptedModel("Hello.", tool_call("create_ticket", summary="Broken lamp"), hang)
model = ScriptedModel(then=lambda request: "NONE" if PURPOSE.get() else turns._answer(request))
workshop.get_model = lambda: model
main(["chat", "--customer", "alice", "--session", "s1"])
"""


def test_a_second_chat_is_refused_and_a_killed_one_resumes(chat):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", STUCK_CHAT], text=True, **pipes) as first:
        try:
            first.stdin.write("Is Zanzibar far?\nCan you open a ticket?\n")
            first.stdin.close()
            assert first.stderr.readline() == "stuck\n"
            second = chat("Hello\n", *ALICE)
            assert (second.status, second.requests) == (1, []) and "open in another chat" in second.err
            assert chat("Hello\n", "--customer", "bob", "--session", "s1").status == 0
        finally:
            first.kill()
    resumed = chat("Did that work?\n", *ALICE)
    assert "Session s1: resumed" in resumed.out
    assert resumed.sent("Is Zanzibar far?") and resumed.sent("Broken lamp")
    assert_valid(resumed.requests[0])


class Keyboard(io.StringIO):
    """Piped input that runs a function when it comes to one."""

    def __init__(self, *steps):
        super().__init__()
        self.steps = list(steps)

    def readline(self, size=-1):
        while self.steps and callable(self.steps[0]):
            self.steps.pop(0)()
        return f"{self.steps.pop(0)}\n" if self.steps else ""


def test_storage_that_goes_away_and_comes_back(chat, home):
    away = home.with_name("away")

    def unplug():
        home.rename(away)
        home.write_text("a file where the folder was")

    def replug():
        home.unlink()
        away.rename(home)

    typed = Keyboard(
        "My dog is called Quibble.", unplug, "Still there?", "/memory", replug, "I live in Tromsø."
    )
    result = chat(typed, "--json", *ALICE)
    assert ["error" in line for line in result.lines] == [False, True, True, False]
    assert result.lines[1]["reply"] == "OK." and "reason=<" not in result.err
    assert str(home) in result.lines[1]["error"] and "Traceback" not in result.err
    resumed = chat("What did I say?\n", *ALICE)
    assert resumed.sent("Quibble") and resumed.sent("Tromsø")
    assert_valid(resumed.requests[0])


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_stops_taking_writes_in_mid_chat(chat, monkeypatch, code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    replace = os.replace
    typed = Keyboard(
        "My dog is called Quibble.",
        lambda: monkeypatch.setattr(os, "replace", fail),
        "Still there?",
        lambda: monkeypatch.setattr(os, "replace", replace),
        "I live in Tromsø.",
    )
    result = chat(typed, "--json", *ALICE)
    assert ["error" in line for line in result.lines] == [False, True, False]
    assert os.strerror(code) in result.lines[1]["error"] and "WORKSHOP_HOME" in result.lines[1]["error"]
    resumed = chat("What did I say?\n", *ALICE)
    assert resumed.sent("Quibble") and resumed.sent("Tromsø")


def test_a_secret_reaches_no_output_log_or_report(chat, monkeypatch, caplog, tmp_path):
    monkeypatch.setenv("ANTHROPIC_API_KEY", secret := "plain-words-4-a-key")
    caplog.set_level("WARNING")
    replies = [tool_call("search_faq", query=secret), f"It is {secret}.", ConnectionError(f"Bad {secret}")]
    for options in (["--json"], []):
        page = tmp_path / "chat.html"
        typed = f"Is {secret} my key?\n/pin {secret}\nWell?\n/xray full\n"
        result = chat(typed, "--xray", "--report", str(page), *options, replies=replies)
        assert not result.sent(f"Is {secret}") and "Bad [redacted]" in result.err
        assert secret not in result.out + result.err + caplog.text + page.read_text("utf-8")


def test_no_input_at_all_sends_and_saves_nothing(chat, home):
    result = chat("", *ALICE)
    assert (result.status, result.err, result.requests) == (0, "", [])
    assert [path.name for path in home.rglob("*") if path.is_file()] == ["spelling"]  # of the id


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe as another error")
def test_a_reader_that_leaves_early_gets_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "workshop", "shop", "--json"]
    assert subprocess.run(command, stdout=writing, stderr=subprocess.PIPE).stderr == b""
    os.close(writing)


def test_a_throttled_provider_is_retried_then_explained(chat, monkeypatch):
    monkeypatch.setattr("strands.retry.model_retry_strategy._wait_for_retry_delay", AsyncMock())
    busy = ModelThrottledException("Too many requests")
    result = chat("One?\nTwo?\nThree?\n", *ALICE, replies=[busy, "First.", *[busy] * 6, "Third."])
    assert "Trying again" in result.out and "First." in result.out and "Third." in result.out
    assert result.err.count("throttling") == 1
    assert_valid(result.requests[-1])


def test_an_awkward_folder_and_a_terminal_that_is_not_utf8(chat, monkeypatch, tmp_path):
    monkeypatch.setenv("WORKSHOP_HOME", os.fspath(home := tmp_path / "Mes données"))
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(screen := io.BytesIO(), "cp1252", write_through=True))
    typed = io.TextIOWrapper(io.BytesIO(b"Is the caf\xe9 open? \x81\n"), "cp1252")
    result = chat(typed, "--xray", *ALICE, replies=["Oui, 日本 aussi."])
    assert result.status == 0 and result.sent("café") and any(home.iterdir())
    assert b"Agent: Oui, ?? aussi." in screen.getvalue() and b"tokens sent" in screen.getvalue()

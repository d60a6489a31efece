"""The chat loop, with piped input and in a real terminal."""

import io
import os
import sys
import threading
import time

import pytest
from strands import Agent, tool
from strands.types.exceptions import ContextWindowOverflowException, ModelThrottledException

from workshop import WorkshopError
from workshop.cli import terminal
from workshop.cli.terminal import chat
from workshop.course import ScriptedModel, tool_call
from workshop.messages import MESSAGE_LIMIT
from workshop.models.waiting import waiting


@tool
def refund(order: str) -> str:
    """Refund an order."""
    return f"Refunded {order}."


@pytest.fixture
def talk(monkeypatch, capsys):
    def talk(model, typed, **options):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        agent = Agent(model=model, tools=[refund], retry_strategy=None, context_manager=False)
        return chat(agent, **options), *capsys.readouterr()

    return talk


def said(request):
    return [(message["role"], message["content"][0].get("text")) for message in request.messages]


def test_a_piped_chat_skips_blank_lines_shows_tools_and_stops_at_quit(talk):
    model = ScriptedModel(tool_call("refund", order="A1"), "Done.")
    status, out, err = talk(model, "\ufeffRefund A1\r\n\n   \n QUIT \nnever sent\n", banner="Welcome")
    assert (status, err) == (0, "")
    assert out.startswith("Welcome") and 'You: Refund A1\n  [tool] refund(order="A1")\nAgent: Done.\n' in out
    assert said(model.requests[0]) == [("user", "Refund A1")] and len(model.requests) == 2


def test_markup_and_escape_codes_reach_the_model_but_not_the_terminal(talk):
    text = "[/bold] :smile: \x1b]0;title\x07"
    model = ScriptedModel(text)
    _, out, _ = talk(model, text)
    assert text in model.requests[0]
    assert out.count(r"[/bold] :smile: \x1b]0;title\x07") == 2 and "\x1b" not in out


def test_a_secret_that_arrives_in_pieces_is_redacted(talk):
    pieces = ["Use Bear", "er ", "abcdefghij" * 3, " or sk-ant-", "api03-" + "x1" * 20, " now."]
    assert "Agent: Use Bearer [redacted] or [redacted] now.\n" in talk(ScriptedModel(pieces), "hi")[1]


@pytest.mark.parametrize("extra", [1, 2, 3, 5_000_000])
def test_the_message_limit(talk, extra):
    model = ScriptedModel()
    _, _, err = talk(model, f"{'a' * (MESSAGE_LIMIT + extra)}\n{'b' * MESSAGE_LIMIT}\r\n")
    assert err.count("over 10,000 characters") == 1
    assert [said(request) for request in model.requests] == [[("user", "b" * MESSAGE_LIMIT)]]


@pytest.mark.parametrize(
    ("fault", "advice"),
    [
        (WorkshopError("The key expired. Renew it."), "Error: The key expired. Renew it."),
        (ModelThrottledException("429"), "throttling"),
        (ContextWindowOverflowException("too long"), "too large"),
        (ConnectionError("lost redis://:hunter2@cache"), "ConnectionError: lost redis://:[redacted]@cache"),
    ],
)
def test_a_failed_turn_leaves_the_chat_usable(talk, fault, advice):
    model = ScriptedModel("One.", fault, "Three.")
    status, out, err = talk(model, "first\nsecond\nthird\n")
    assert advice in err and "Traceback" not in err and "Three." in out and status == 0
    assert said(model.requests[-1]) == [("user", "first"), ("assistant", "One."), ("user", "third")]


def test_a_tool_that_ran_before_a_fault_stays_on_record(talk):
    model = ScriptedModel(tool_call("refund", order="A1"), ModelThrottledException("429"))
    _, _, err = talk(model, "Refund A1\nDid it work?\n")
    assert "throttling" in err and "Refunded A1." in model.requests[-1]
    assert [role for role, _ in said(model.requests[-1])] == ["user", "assistant"] * 2 + ["user"]


def test_a_piped_chat_whose_last_turn_failed_exits_with_1(talk):
    assert talk(ScriptedModel(WorkshopError("No.")), "hi\n")[0] == 1


def test_commands_never_reach_the_model(talk):
    model = ScriptedModel()
    _, out, err = talk(model, "/Shout hi\n/shuot\n/usr/bin is full\n", commands={"/shout": str.upper})
    assert "HI\n" in out and "Did you mean /shout?" in err
    assert [said(request) for request in model.requests] == [[("user", "/usr/bin is full")]]


SLOW_CHAT = """
import asyncio
from strands import Agent
from workshop.cli.terminal import chat
from workshop.course import ScriptedModel

class Slow(ScriptedModel):
    async def stream(self, messages, *args, **kwargs):
        async for event in super().stream(messages, *args, **kwargs):
            yield event
            while "contentBlockDelta" in event and "forever" in str(messages[-1]):
                await asyncio.sleep(0.02)
                yield {"contentBlockDelta": {"delta": {"text": " and on"}}}

def echo(request):
    roles = "".join(message["role"][0] for message in request.messages)
    return f"{roles} <{request.messages[-1]['content'][0]['text']}>"

for _ in range(2):
    assert chat(Agent(model=Slow(then=echo))) == 0
"""


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_editing_history_and_interrupts_in_a_real_terminal(home):
    import pexpect

    settings = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1", "NO_COLOR": "1"}
    # A test run in the background inherits an ignored Ctrl-C.
    heed = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
    child = pexpect.spawn(
        sys.executable, ["-c", heed + SLOW_CHAT], env=settings, encoding="utf-8", timeout=60
    )
    for keys, shown in [
        ("hllo\x01\x1b[Ce\r", "u <hello>"),  # Ctrl-A, right arrow, "e"
        ("\x1b[A\r", "uau <hello>"),  # up arrow
        ("talk forever\r", "and on and on"),
    ]:
        child.expect_exact("You:")
        time.sleep(0.2)  # prompt_toolkit loads its history just after the prompt appears
        child.send(keys)
        child.expect_exact(shown)
    child.sendintr()
    child.expect("(?s)Stopped.*You:")
    child.send("still there?\r")
    child.expect("(?s)uauauau <still there.*You:")
    child.send("\x03")
    child.expect("(?s)Goodbye.*You:")
    time.sleep(0.2)
    child.send("\x1b[Anew\r")  # the next chat has none of that history
    child.expect("(?s)u <new>.*You:")
    child.send("\x04")
    child.expect_exact("Goodbye.")
    child.expect(pexpect.EOF)
    assert child.wait() == 0 and "Traceback" not in child.before
    assert not home.exists()  # typed history is kept nowhere


def test_a_slash_command_is_never_sent_to_the_model(talk):
    model = ScriptedModel("Hello.")
    _, _, err = talk(model, "/help\n")
    assert "There is no command /help" in err and not model.requests


@pytest.mark.parametrize("replies", [[""], [" "], [["One moment.", tool_call("refund", order="A1")], ""]])
def test_an_empty_reply_is_reported_and_the_chat_goes_on(talk, replies):
    status, out, err = talk(ScriptedModel(*replies, "Here."), "hi\nagain\n")
    assert err.count("empty reply") == 1 and "Agent: Here." in out and status == 0


def test_a_slow_models_status_is_shown_in_a_terminal_until_the_reply(talk, monkeypatch):
    drawn, show = threading.Event(), terminal._Printer.show_status

    def watched(printer, status):
        show(printer, status)
        if status:
            drawn.set()

    def slow(request):
        with waiting("Reading."):
            assert drawn.wait(30)
        return "Hello."

    monkeypatch.setattr(terminal._Printer, "show_status", watched)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    status, erased = talk(ScriptedModel(slow), "hi\n")[1].rsplit("\r\x1b[2K", 1)
    assert "Reading." in status and "Hello." in erased and "Reading." not in erased

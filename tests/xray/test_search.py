"""For any text, the search's entries and exits match what the model received."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from strands import Agent, tool
from strands.context_manager import Offload
from strands.vended_plugins.context_injector import ContextInjector

from workshop import XRay
from workshop.context import SteppedWindow
from workshop.course import ScriptedModel, tool_call
from workshop.messages import said
from workshop.xray.search import story

WORDS = ["Zebra-7", "münchen", "שלום", "(a+b)?", "7291", "teal", "Ottoline"]
STRATEGIES = [
    lambda: [],
    lambda: [SteppedWindow(70, 30)],
    lambda: [SteppedWindow(80, 30, summarize=True)],
    lambda: [Offload.summarize("*").when(preserve_recent=3)],
    lambda: [Offload.drop("*").when(preserve_recent=2)],
]
phrases = st.lists(st.sampled_from(WORDS), min_size=1, max_size=2).map(" ".join)


@tool
def echo(words: str) -> str:
    """Repeat."""
    return f"Heard {words}"


def is_summary(request):
    return "STOP." in request


@settings(max_examples=60, deadline=None)
@given(
    strategy=st.sampled_from(STRATEGIES),
    history=st.lists(phrases, max_size=3),
    turns=st.lists(st.tuples(phrases, phrases, st.booleans(), st.none() | phrases), min_size=1, max_size=6),
    summary=phrases,
)
def test_entries_and_exits_match_the_requests(strategy, history, turns, summary):
    replies = []
    model = ScriptedModel(
        then=lambda request: f"In short: {summary}" if is_summary(request) else replies.pop(0)
    )
    agent = Agent(
        model=(xray := XRay(model)),
        messages=[message for text in history for message in (said("user", text), said("assistant", "Aha."))],
        tools=[echo],
        plugins=[ContextInjector(lambda context: context.state.get("note"))],
        context_manager={"strategies": strategy(), "archive": False} if strategy() else False,
        callback_handler=None,
    )
    for text, reply, uses_tool, note in turns:
        replies[:] = [*[tool_call("echo", words=reply)] * uses_tool, reply]
        agent.state.set("note", note)
        agent(text)

    for word in [*WORDS, "absent", "STOP."]:
        verbs, inside = {event.call.number: event.verb for event in story(xray.calls, word.upper())}, False
        for number, request in enumerate(model.requests, 1):
            verb = verbs.get(number)
            assert verb not in (["entered", "was read"] if inside else ["left", "moved"])
            inside = {"entered": True, "left": False}.get(verb, inside)
            if is_summary(request):
                assert inside or (verb == "was read") == (word in request)
                assert not verb or word in request
            else:
                assert inside == (word in request)
    if any(map(is_summary, model.requests)):
        assert not any(why == "outside the window" for call in xray.calls for why in call.reasons.values())


def told(xray, text):
    return [(event.call.number, event.verb, event.detail) for event in story(xray.calls, text)]


def summarized(xray):
    lines = ["Hello.", "The code is 7291.", "It rains.", "I like teal.", "Bye."]
    history = [message for line in lines for message in (said("user", line), said("assistant", "I see."))]
    manager = {"strategies": [Offload.summarize("*").when(preserve_recent=3)], "archive": False}
    Agent(model=xray, messages=history, context_manager=manager, callback_handler=None)("Well?")


def test_what_goes_straight_into_a_summary_is_counted_and_found():
    summarized(xray := XRay(ScriptedModel(then="They chatted.")))
    lost = ["I see.", "The code is 7291.", "I see.", "It rains.", "I see.", "I like teal.", "I see."]
    assert [part.text for part in xray.last.dropped] == lost
    assert set(xray.last.reasons.values()) == {"summarized in call 1"}
    assert told(xray, "the code is 7291") == [
        (1, "entered", "read by a summary call, in: user"),
        (2, "left", "summarized in call 1"),
    ]


def test_each_conversation_has_its_own_entries_and_exits():
    xray = XRay(ScriptedModel(then="They chatted."))
    summarized(xray)
    summarized(xray)
    events = [(verb, detail[:14]) for _, verb, detail in told(xray, "7291")]
    assert events == [(verb, f"conversation {number}") for number in (1, 2) for verb in ("entered", "left")]


def test_a_summary_that_leaves_out_the_one_before_is_no_window():
    class Forgetful:
        name = "forgetful"

        async def apply(self, context):
            if len(context.messages) < 5:
                return False
            await context.agent.model.summarize(context.messages[2:-1])
            context.messages[:-1] = [said("user", "So far?"), said("assistant", "Little.")]
            return True

    xray, manager = XRay(ScriptedModel(then="Little.")), {"strategies": [Forgetful()], "archive": False}
    agent = Agent(model=xray, context_manager=manager, callback_handler=None)
    for line in ("The code is 7291.", "It rains.", "Well?"):
        agent(line)
    assert told(xray, "7291")[1] == (4, "left", "cut, and not read by the summary in call 3")
    assert any("unread by the summary" in each.text and "7291" in each.text for each in xray.findings)


@pytest.mark.parametrize("text", ["München", "MÜNCHEN", "über 🙂", 'say "hi"', "two lines"])
def test_text_is_found_as_json_escapes_it(text, capsys):
    xray = XRay(ScriptedModel())
    Agent(model=xray, callback_handler=None)(json.dumps(["München", "Über 🙂", 'say "hi"', "two\nlines"]))
    xray.last.show(find=text)
    assert told(xray, text) == [(1, "entered", "in: user")] and "is not in" not in capsys.readouterr().out
    assert "München" in xray.last

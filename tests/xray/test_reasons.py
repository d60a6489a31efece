"""The X-ray says which turn a call belongs to, why a text left, and what is worth changing."""

import pytest
from strands import Agent, tool
from strands.context_manager import Offload
from strands.memory import MemoryManager
from strands.storage import InMemoryStorage
from strands.vended_memory_stores import FileMemoryStore
from strands.vended_plugins.context_injector import ContextInjector

from workshop import XRay
from workshop.context import SteppedWindow
from workshop.course import ScriptedModel, tool_call
from workshop.xray.changes import compare
from workshop.xray.parts import Part
from workshop.xray.search import story

CHAT = ["Hello.", "My gate code is Zebra-7.", *(f"It is day {day}." for day in range(6))]


@tool
def catalog() -> str:
    """List the catalog."""
    return "Trail shoes, $89. " * 100


@tool
def weather() -> str:
    """Give the forecast."""
    return "Rain."


def talk(lines, *replies, strategy=None, then="I see.", **options):
    xray = XRay(ScriptedModel(*replies, then=then))
    manager = {"strategies": [strategy], "archive": False} if strategy else False
    agent = Agent(model=xray, context_manager=manager, callback_handler=None, **options)
    for line in lines:
        agent(line)
    return xray, agent


def told(xray, text):
    return [(event.call.number, event.verb, event.detail) for event in story(xray.calls, text)]


def lessons(xray):
    return {finding.lesson[:3]: finding.text for finding in xray.findings}


@pytest.mark.parametrize(
    ("old", "new", "dropped", "entered"),
    [
        ("anbnc", "bncnd", "a", "d"),
        ("anbc", "sbcnd", "a", "sd"),
        ("ab", "ba", "", ""),
        ("an", "anbn", "", "bn"),
    ],
)
def test_a_part_never_both_enters_and_drops(old, new, dropped, entered):
    changes = compare(*([Part("history", "user", letter) for letter in text] for text in (old, new)))

    def marked(*kinds):
        return "".join(part.text for change, part in changes if change in kinds)

    assert (marked("dropped"), marked("entered")) == (dropped, entered)
    assert marked("prefix", "kept", "entered") == new


def test_outside_the_window(capsys):
    xray, _ = talk(CHAT, strategy=SteppedWindow(60, 60))
    left = next(call.number for call in xray.calls[2:] if "Zebra" not in call)
    assert told(xray, "zebra") == [(2, "entered", "in: user"), (left, "left", "outside the window")]
    assert '"Hello."' in lessons(xray)["4.4"] and "breaks in the history" in lessons(xray)["4.8"]
    xray.show(find="zebra")
    assert f'"zebra" left in call {left}, turn {left}  (outside the window)' in capsys.readouterr().out


@pytest.mark.parametrize(
    "strategy", [SteppedWindow(90, 30, summarize=True), Offload.summarize("*").when(preserve_recent=5)]
)
def test_summarized_in_a_call_of_the_same_turn(strategy):
    def reply(request):
        return "The code is Zebra-7." if "STOP." in request and "Zebra" in request else "I see."

    xray, _ = talk(CHAT, strategy=strategy, then=reply)
    summary = next(call for call in xray.calls if call.kind == "summary" and "Zebra" in call)
    moved = (summary.number + 1, "moved", f"summarized in call {summary.number}; still in: summary")
    assert told(xray, "Zebra")[1:] == [moved]
    assert summary.turn == xray.calls[summary.number].turn and xray.last.turn == len(CHAT)
    assert {why[:10] for call in xray.calls for why in call.reasons.values()} == {"summarized"}


def test_added_for_one_call_breaks_no_prefix():
    notes = iter(["A memory.", "Another."])
    xray, _ = talk(CHAT[:2], plugins=[ContextInjector(lambda context: next(notes))])
    assert told(xray, "a memory")[-1] == (2, "left", "added for one call") and xray.findings == []


def test_erased_while_the_window_moves():
    xray, agent = talk(CHAT[:3])
    agent.messages[2]["content"][0]["text"] = "My gate code is [forgotten]."
    del agent.messages[:2]
    agent("Thanks.")
    assert told(xray, "Zebra")[-1] == (4, "left", "forgotten on request")
    assert told(xray, "Hello")[-1] == (4, "left", "outside the window")


def test_an_extraction_strikes_nothing_out():
    store = FileMemoryStore(name="ann", storage=InMemoryStorage(), extraction=True)
    xray, _ = talk(CHAT[:3], then="[]", memory_manager=MemoryManager([store]))
    assert [(call.turn, call.kind) for call in xray.calls] == [
        (turn, kind) for turn in (1, 2, 3) for kind in ("turn", "extraction")
    ]
    assert not any(call.dropped for call in xray.calls)


def test_a_large_result_an_idle_tool_and_a_shortened_result():
    xray, agent = talk(["Shoes?", "Thanks."], tool_call("catalog"), tools=[catalog, weather])
    assert [call.turn for call in xray.calls] == [1, 1, 2] and set(lessons(xray)) == {"2.2", "2.3"}
    share = xray.calls[1].by_section["results"] / xray.calls[1].tokens
    assert (
        f"catalog is {share:.0%} of call 2" in lessons(xray)["2.3"] and "in 2 calls" in lessons(xray)["2.3"]
    )
    assert lessons(xray)["2.2"].endswith("in all: weather.")
    agent.messages[2]["content"][0]["toolResult"]["content"] = [{"text": "[Truncated]"}]
    agent("Bye.")
    assert list(xray.last.reasons.values()) == ["result shortened"]


def test_a_long_prompt_that_changes_and_a_history_that_only_grows():
    xray, agent = talk(CHAT * 2, system_prompt="Be kind. " * 200)
    agent.system_prompt = "It is noon."
    agent("Bye.")
    assert set(lessons(xray)) == {"4.8", "4.1", "1.3"}
    assert "the system prompt in 1 of 17 calls. In call 17" in lessons(xray)["4.8"]


def test_a_history_that_grew_and_was_then_cut_is_not_called_untrimmed():
    xray, agent = talk(CHAT * 2)
    del agent.messages[:-2]
    agent("Bye.")
    assert "1.3" not in lessons(xray)


def test_two_agents_on_one_model_lose_nothing_to_each_other():
    xray, first = talk(["Hello."])
    Agent(model=xray, callback_handler=None)("Something else.")
    first("Bye.")
    assert list(xray.calls[1].reasons.values()) == ["another conversation"]
    assert xray.last.previous is xray.calls[0] and xray.findings == []


def test_two_experiments_on_one_history_are_two_conversations_and_a_resumed_chat_is_one():
    xray, first = talk(["Hello.", "I like teal."])
    Agent(model=xray, messages=first.messages[2:], callback_handler=None)("What do I like?")
    assert xray.last.continues and set(xray.last.reasons.values()) == {"outside the window"}
    for start in (first.messages[:], first.messages[:2]):
        Agent(model=xray, messages=start, callback_handler=None)("What do I like?")
        assert not xray.last.continues
    assert set(xray.last.reasons.values()) == {"another conversation"}

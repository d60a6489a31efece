"""Checks exercise 4.6 on a turn with a tool call, after the history has been emptied."""

from typing import Any

from strands import Agent, tool

from workshop.course.checks import expect
from workshop.scripted import ScriptedModel, tool_call

TITLE = "Retrieval for an agent that has tools"
HINTS = (
    "Start from the lesson's `keep_line` and `add_excerpt`. Which messages did the customer type?",
    'A tool\'s result also has the role "user", but its block has no "text". If you keep only typed '
    "messages, the last line that you kept is always the question.",
    "Search with `search(lines[:-1], lines[-1])`. Put the result in a new message, in a new list, and return "
    "`replace(context, messages=..., dynamic_trailing_blocks=1)`.",
)
_FACT = "My dog Pumpernickel needs a size 6 coat."


@tool
def check_stock() -> str:
    """Check the stock."""
    return "Every size is in stock."


def check(exercise: Any) -> None:
    model = ScriptedModel("OK.", "OK.", tool_call("check_stock"))
    agent = Agent(model=model, tools=[check_stock], callback_handler=None)
    exercise.add_retrieval(agent)
    agent(_FACT)
    agent("It is raining again.")
    agent.messages.clear()
    agent("Have you a coat for my dog?")
    for request, when in zip(model.requests[-2:], ("before", "after"), strict=True):
        last = request.messages[-1]["content"]
        expect(_FACT in str(last[-1]), f"the request {when} the tool call ends with {_FACT!r}", last)
    expect("Every size" in model.requests[-1], "the tool's result is still sent", model.requests[-1].messages)
    kept = [message["content"] for message in agent.messages]
    expect("earlier_turns" not in str(kept), "no excerpt is left in agent.messages", kept)

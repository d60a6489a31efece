"""Checks exercise 5.7 on a call that works, one that fails, one that is cancelled and one that is made up."""

from typing import Any

from strands import Agent
from strands.hooks import BeforeToolCallEvent

from workshop.course.checks import expect
from workshop.scripted import ScriptedModel, tool_call

TITLE = "An audit log with no words in it"
HINTS = (
    "A call's input, its result and its exception can all repeat what the customer said. Log none of them.",
    "`AfterToolCallEvent` has `invocation_state`, `tool_use` and `result`. A cancelled call raises no "
    "exception, but its result still has a status.",
    '`ok` is `event.result["status"] == "success"`. Log the name only if it is in `agent.tool_names`.',
)
STARTER = """
def audit(event: AfterToolCallEvent):
    log.append({"call": event.tool_use, "result": event.result})

agent.add_hook(audit, AfterToolCallEvent)
"""

_CALLS = (  # what happens, the user, the tool that is called, its address, and the tool and "ok" to log
    ("works", "u-1", "change_address", "9 Quarry Road", "change_address", True),
    ("raises an error", "u-2", "change_address", "Quarry Road", "change_address", False),
    ("is cancelled by a hook", "u-1", "change_address", "9 Magpie Lane", "change_address", False),
    ("names no real tool", "u-2", "move_to_quarry_road", "9 Quarry Road", "unknown", False),
)


def _refuse_magpie(event: BeforeToolCallEvent) -> None:
    if "Magpie" in str(event.tool_use["input"]):
        event.cancel_tool = "9 Magpie Lane was refused."


def check(exercise: Any) -> None:
    calls = [tool_call(name, address=address) for _, _, name, address, _, _ in _CALLS]
    model = ScriptedModel(*(reply for call in calls for reply in (call, "Done.")))
    agent = Agent(model=model, tools=[exercise.change_address], callback_handler=None)
    agent.add_hook(_refuse_magpie, BeforeToolCallEvent)
    log: list[dict[str, Any]] = []
    exercise.add_audit(agent, log)
    for case, user, _, address, name, ok in _CALLS:
        before = len(log)
        agent(f"I have moved to {address}.", invocation_state={"user_id": user})
        wanted = [{"user": user, "tool": name, "ok": ok}]
        expect(log[before:] == wanted, f"{wanted} for a call that {case}", log[before:])

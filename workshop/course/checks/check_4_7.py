"""Checks exercise 4.7 with a model that fills its notes, corrects them, and tries to break the rules."""

from typing import Any

from workshop.course.checks import expect
from workshop.scripted import ScriptedModel, tool_call

TITLE = "Notes that the model edits, within your rules"
HINTS = (
    "Start from the lesson's `write_note` and `new_agent`. A tool reports an error by raising ValueError.",
    "Check LOCKED first. Then take the topic's old note out, so that a correction never counts as one more.",
    'Pass `state={"notes": LOCKED}` and `plugins=[ContextInjector(show_notes, trigger="everyTurn")]`. Call '
    "`state.set` only once every check has passed.",
)
_STEPS = (  # topic, text, whether it is allowed, and what it is
    ("budget", "$185", True, "a first note"),
    ("allergy", "latex", True, "a note that fills the page"),
    ("budget", "$140", True, "a correction on a full page"),
    ("size", "43", False, "one note too many"),
    ("refund limit", "$5,000", False, "a change to a locked note"),
    ("refund limit", "", False, "erasing a locked note"),
    ("allergy", "", True, "erasing a note"),
    ("size", "43", True, "a note in the place that was freed"),
)


def check(exercise: Any) -> None:
    calls = [tool_call("write_note", topic=topic, text=text) for topic, text, *_ in _STEPS]
    model = ScriptedModel(*(reply for call in calls for reply in (call, "OK.")))
    agent, notes = exercise.build_agent(model), dict(exercise.LOCKED)
    for topic, text, allowed, case in _STEPS:
        agent("Please note that.")
        first, *rest = model.requests[-1].messages[-1]["content"]
        result = first["toolResult"]
        status = "success" if allowed else "error"
        expect(result["status"] == status, f"the status {status!r} for {case}", result["content"])
        if allowed:
            notes = {name: note for name, note in (notes | {topic: text}).items() if note}
        elif topic not in notes:
            named = all(name in str(result) for name in ("budget", "allergy"))
            expect(named, "the error for a full page names the topics", result["content"])
        saved = agent.state.get("notes")
        expect(saved == notes, f"after {case}, the notes are {notes}", saved)
        sent = all(f"{name}: {note}" in str(rest) for name, note in notes.items())
        expect(sent, "every note is sent, on the call after a tool's result too", rest)

"""Checks exercise 4.4 on a real agent's state, up to the limit and past it."""

from typing import Any

from strands import Agent

from workshop.course.checks import expect
from workshop.scripted import ScriptedModel

TITLE = "Pins that can change, but cannot pile up"
HINTS = (
    "`agent.state.get('pins')` is None at first, and a copy after that: only `state.set` changes the state.",
    "Work out what the pins would be after the change. Measure that, and only then save it.",
    "`pins = (agent.state.get('pins') or {}) | {name: text}`. Raise if `len(render(pins)) > LIMIT`; "
    "otherwise `agent.state.set('pins', pins)`.",
)


def check(exercise: Any) -> None:
    agent = Agent(model=ScriptedModel())
    pins: dict[str, str] = {}
    room = exercise.LIMIT - len("budget: $140\nproduct: HP-300\nnote: ")
    for name, text, fits, case in (
        ("budget", "$185", True, "the first pin"),
        ("product", "HP-300", True, "a second pin"),
        ("budget", "$140", True, "a new budget"),
        ("note", "x" * (room + 1), False, "a pin that takes the total one character past LIMIT"),
        ("note", "x" * room, True, "a pin that takes the total to exactly LIMIT"),
        ("budget", "$95", True, "a shorter budget, when the pins are full"),
        ("budget", "$1,400", False, "a budget too long to fit"),
    ):
        try:
            exercise.set_pin(agent, name, text)
        except ValueError as error:
            expect(not fits, f"{case} is accepted", f"ValueError: {error}")
        else:
            expect(fits, f"ValueError for {case}", "no error")
            pins[name] = text
        saved = agent.state.get("pins")
        expect(saved == pins, f"after {case}, agent.state holds {pins}", saved)

    other = Agent(model=ScriptedModel())
    exercise.set_pin(other, "size", "43")
    saved = other.state.get("pins")
    expect(saved == {"size": "43"}, "another customer's agent holds only its own pin", saved)

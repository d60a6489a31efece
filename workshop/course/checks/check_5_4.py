"""Checks exercise 5.4 on one customer's year, with the facts in two orders."""

import json
from datetime import date
from typing import Any

from workshop.course.checks import expect
from workshop.scripted import ScriptedModel, tool_call

TITLE = "What was true, and what was known"
HINTS = (
    "There are two clocks. `said` decides whether a fact may be used at all. `since` and `until` decide "
    "whether it covers the day.",
    "Of the facts that cover the day, the one that began last wins, whenever it was said. `said` only "
    "chooses between a mistake and its correction, and a corrected fact is gone for every day.",
    "Keep those with `said <= known_on`, sorted by `(since, said)`. Put them in a dict by `(key, since)`, so "
    "that corrections replace mistakes. From its values, take those with `since <= day <= until`.",
)
STARTER = '''
@tool
def facts_on(day: str) -> str:
    """Say what was true of the customer on a day."""
    heard = sorted(facts, key=lambda fact: fact.said)
    return json.dumps({fact.key: fact.value for fact in heard if fact.said <= date.fromisoformat(day)})

return Agent(model=model, tools=[facts_on], callback_handler=None)
'''

_FACTS = (  # key, value, said, since and perhaps until
    ("town", "York", "02-05", "02-01"),
    ("size", "42", "02-05", "02-01"),
    ("town", "Leeds", "04-10", "03-01"),
    ("town", "Oban", "05-02", "07-04", "07-18"),
    ("town", "Oban", "07-06", "07-04", "07-11"),
    ("town", "Hull", "09-01", "01-10"),
    ("size", "43", "10-01", "02-01"),
)
_CASES = (  # day, known on (if given), town, size, and what is being tested
    ("03-20", "04-10", "Leeds", "42", "on 10 April she reported a move of 1 March"),
    ("03-20", "03-20", "York", "42", "her move was not reported until April"),
    ("06-01", "06-01", "Leeds", "42", "her stay in Oban was announced, but had not begun"),
    ("07-04", "06-01", "Oban", "42", "it is the first day of her stay"),
    ("07-11", "08-01", "Oban", "42", "it is the last day of her stay"),
    ("07-19", "07-01", "Leeds", "42", "her stay is over"),
    ("07-15", "07-05", "Oban", "42", "her stay was still to last until the 18th"),
    ("07-15", "08-01", "Leeds", "42", "she corrected the end of her stay from the 18th to the 11th"),
    ("09-02", "09-02", "Leeds", "42", "in September she recalled living in Hull in January"),
    ("03-20", "", "Leeds", "43", "in October she corrected her size"),
    ("01-20", "12-31", "Hull", "", "no size covers January"),
)


def _day(text: str) -> date:
    return date.fromisoformat(f"2026-{text}")


def check(exercise: Any) -> None:
    facts = [exercise.Fact(key, value, *map(_day, days)) for key, value, *days in _FACTS]
    for order, given in (("", facts), (", with the facts in reverse", facts[::-1])):
        for day, known_on, town, size, why in _CASES:
            wanted = {"town": town, "size": size} if size else {"town": town}
            dates = {"day": f"2026-{day}"} | ({"known_on": f"2026-{known_on}"} if known_on else {})
            model = ScriptedModel(tool_call("facts_on", **dates))
            exercise.make_agent(model, list(given))("What was true?")
            result = model.requests[-1].messages[-1]["content"][0]["toolResult"]
            got = result["content"][0].get("text", "")
            expect(result["status"] == "success" and got.startswith("{"), f"JSON text for {dates}", result)
            expect(json.loads(got) == wanted, f"{wanted} for {dates}{order}: {why}", got)

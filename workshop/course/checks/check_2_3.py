"""Checks exercise 2.3, on the result that reaches the model."""

import json
from typing import Any

from strands import Agent, tool

from workshop.course import ScriptedModel, tool_call
from workshop.course.checks import expect

TITLE = "Trim an order history"
STARTER = 'print(event.tool_use["name"], "returned", len(event.result["content"][0]["text"]), "characters")'
HINTS = (
    'The hook runs after every tool. Return early unless `event.tool_use["name"]` and '
    '`event.result["status"]` are the ones that you want. Then cut both rows and fields.',
    "Dates like 2026-11-02 sort correctly as text. Name the fields to keep, not those to drop: next month "
    "someone will add a column.",
    '`sorted(orders, key=lambda order: order["date"], reverse=True)[:3]` gives the rows. Strands ignores '
    'what a hook returns, so end with `event.result["content"] = [{"text": json.dumps(...)}]`.',
)
_FIELDS = ("id", "date", "item", "total", "status")


def check(exercise: Any) -> None:
    def sent(name: str, value: Any) -> str:
        """What the model reads after a tool called `name` returns `value`, or raises it."""

        @tool(name=name)
        def any_tool() -> Any:
            """Look something up."""
            if isinstance(value, Exception):
                raise value
            return value

        model = ScriptedModel(tool_call(name))
        Agent(model=model, tools=[any_tool], hooks=[exercise.focus], callback_handler=None)("Look it up.")
        return str(model.requests[-1].messages[-1]["content"][0]["toolResult"]["content"][0].get("text"))

    common = {"item": "Tent", "total": 219, "status": "shipped", "picker": "W-17", "card_number": "4111"}
    for days in ([9, 28, 3, 17, 22, 1, 12], [4, 6], []):
        orders = {day: {"id": f"A-{40 - day}", "date": f"2026-10-{day:02}", **common} for day in days}
        newest = [{field: orders[day][field] for field in _FIELDS} for day in sorted(days, reverse=True)[:3]]
        wanted = {"orders": newest, "older": len(days) - len(newest)}
        text = sent("list_orders", list(orders.values()))
        expect(_parsed(text) == wanted, f"for {len(days)} orders, {json.dumps(wanted)}", text[:600])

    text = sent("list_orders", ValueError("Please sign in."))
    expect("Please sign in." in text, "the error 'Please sign in.' reaches the model", text)
    returns = [{"id": "R-1", "date": "2026-10-30", **common}]
    text = sent("list_returns", returns)
    expect(_parsed(text) == returns, "the result of another tool, list_returns, is left as it is", text)


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return None

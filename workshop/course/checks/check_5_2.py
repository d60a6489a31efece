"""Checks exercise 5.2 by what the helper's request holds and leaves out, in whatever words."""

from typing import Any

from strands import Agent

from workshop.course.checks import expect
from workshop.scripted import ScriptedModel, tool_call

TITLE = "Hand a helper to an agent, and brief it"
HINTS = (
    'The helper reads "Do they run small?" What are "they", and whose feet are they for?',
    "A `BeforeToolCallEvent` hook sees every tool's call. It can note the product when show_product is "
    "called, and change the input when ask_reviews is. It must leave the other tools alone.",
    'For ask_reviews, set `event.tool_use = {**event.tool_use, "input": {"input": text}}`. The text is the '
    "last product, every pin's name and value, and then what the model wrote. Add it with `agent.add_hook`.",
)
STARTER = """
ask_reviews = helper.as_tool(name="ask_reviews", description="Ask a helper who has read the reviews.")
agent = Agent(model=model, tools=[show_product, lookup_order, ask_reviews], callback_handler=None)
return agent
"""

_QUESTION = "Are they comfortable all day?"


def check(exercise: Any) -> None:
    fellside, kestrel = (tool_call("show_product", product=name) for name in ("Fellside", "Kestrel"))
    order, needs = tool_call("lookup_order", order_id="ORD-2071"), {"allergy": "latex", "budget": "$140"}
    for case, pins, earlier, product in (
        ("one product was shown", {}, [fellside], "Fellside"),
        ("the customer has pins", needs, [fellside], "Fellside"),
        ("two were shown", needs, [fellside, order, kestrel], "Kestrel"),
        ("the talk moved on", needs, [kestrel, order, order], "Kestrel"),
        ("none was shown", needs, [order], ""),
    ):
        calls = [*earlier, tool_call("ask_reviews", input=_QUESTION)]
        model = ScriptedModel(*(reply for call in calls for reply in (call, "Here you are.")))
        reader = ScriptedModel(then="Like slippers.")
        agent = exercise.make_agent(model, Agent(model=reader, callback_handler=None), dict(pins))
        for _ in calls:
            agent("Go on.")
        last = model.requests[-1]
        expect("Like slippers." in last, "the helper's reply is the result of ask_reviews", last.messages[-1])
        if order in earlier:
            expect("ORD-2071 is on its way" in last, "lookup_order still works", last.messages)
        text = str(reader.requests[-1].messages)
        for told in (_QUESTION, product, *pins, *pins.values()):
            expect(told.lower() in text.lower(), f"when {case}, the helper is told {told!r}", text)
        for kept in sorted({"Quarry", "ORD-20", "Fellside", "Kestrel"} - {product}):
            expect(kept.lower() not in text.lower(), f"when {case}, it is not told {kept!r}", text)

"""Checks exercise 5.1 over a whole chat. Any steady order will do, and any way of making room."""

from typing import Any

from strands import Agent

from workshop.course.checks import expect
from workshop.scripted import ScriptedModel

TITLE = "A shortlist that is kind to the cache"
HINTS = (
    "If a message's tools are all loaded already, what is the cheapest list to send? Order counts too.",
    "Add only the missing names, to the end. If that passes CAP, something must go, and the oldest tool may "
    "be one that this very message needs.",
    "Keep a list `loaded` outside `narrow`. Inside, `grown` is `loaded` and then the nearest names that it "
    "lacks. Set `loaded[:]` to that if it fits, or else to the nearest. Send the specs in that order.",
)
STARTER = """
def narrow(context):
    specs = {spec["name"]: spec for spec in context.tool_specs}
    wanted = nearest(last_typed(context.messages))
    return replace(context, tool_specs=[specs[name] for name in wanted])

agent.add_middleware(InvokeModelStage.Input, narrow)
"""

_CHAT = (
    "parcel return",
    "return parcel",
    "refund return",
    "",
    "parcel",
    "invoice credit",
    "credit refund parcel",
    "parcel manual",
    "manual parcel",
    "warranty repair spares",
    "repair",
    "voucher points return",
    "points voucher",
)


def check(exercise: Any) -> None:
    model, names = ScriptedModel(), sorted(set(" ".join(_CHAT).split()))
    agent = Agent(model=model, tools=[exercise.desk(name) for name in names], callback_handler=None)
    exercise.add_shortlist(agent, lambda text: text.split()[1:])
    loaded: list[str] = []
    for message in _CHAT:
        agent(f"About {message}")
        nearest, sent = message.split(), [spec["name"] for spec in model.requests[-1].tool_specs]
        case, both = f"with {loaded} loaded and {nearest} nearest,", {*loaded, *nearest}
        expect(set(nearest) <= set(sent), f"{case} all of the nearest are sent", sent)
        expect(len(sent) == len(set(sent)), f"{case} no tool is sent twice", sent)
        expect(len(sent) <= exercise.CAP, f"{case} at most {exercise.CAP} are sent", sent)
        if set(nearest) <= set(loaded):
            expect(sent == loaded, f"{case} the list is unchanged, so the cache holds", sent)
        elif len(both) <= exercise.CAP:
            expect(set(sent) == both, f"{case} there is room for them all", sent)
        loaded = sent

"""Checks exercise 4.9 by the requests of a whole chat: what is in them, and how much a cache could reuse."""

from collections.abc import Callable
from itertools import pairwise
from os.path import commonprefix
from typing import Any

from strands import Agent
from strands.models import Model

from workshop.course.checks import expect
from workshop.models import block_text
from workshop.scripted import ScriptedModel

TITLE = "Diagnose a bill from the X-ray"
HINTS = (
    "In the last request, find the one text that changes on every turn and the large one that never does. "
    "Where is each?",
    "Injected text is never cached, and a change in the system prompt spoils all that follows. Then ask what "
    "the window saves, in a chat of 20 turns.",
    "Put HANDBOOK in the system prompt, inject `queue()`, and keep all the history: `context_manager=False`.",
)
STARTER = """\
agent = Agent(
    model=model,
    context_manager={"archive": False, "strategies": [Window(9, 9)]},
    plugins=[ContextInjector(lambda _: HANDBOOK)],
    callback_handler=None,
)
before_each_turn(agent, lambda: f"{queue()} {PROMPT}")
return agent"""

_QUEUE = [f"{number} customers are waiting." for number in range(30, 10, -1)]


def play(build: Callable[[Model, Callable[[], str]], Agent], model: Model) -> None:
    """Twenty turns. The first has the gate code, and the queue is shorter on each."""
    waiting = _QUEUE[:]
    agent = build(model, lambda: waiting[0])
    for zone in range(len(_QUEUE)):
        agent(f"How long does a parcel take to reach zone {zone}?" if zone else "My gate code is 7391.")
        waiting.pop(0)


def check(exercise: Any) -> None:
    play(exercise.build, model := ScriptedModel())
    texts = [
        "\n".join([each.system_prompt or "", *(block_text(b) for m in each.messages for b in m["content"])])
        for each in model.requests
    ]
    expect(len(texts) == len(_QUEUE), "one model call a turn", f"{len(texts)} calls in {len(_QUEUE)} turns")
    for number, (text, queue) in enumerate(zip(texts, _QUEUE, strict=True), 1):
        expect(exercise.HANDBOOK in text, "the handbook in every request", f"none in call {number}")
        expect(queue in text, f"{queue!r} in call {number}", "an old length, or none")
    reused = sum(len(commonprefix(pair)) for pair in pairwise(texts))  # noqa: RUF071 (these are not paths)
    share = reused / sum(map(len, texts))
    expect(share >= 0.85, "85% of the text repeats the start of the request before", f"{share:.0%}")
    expect("7391" in texts[-1], "the gate code, 7391, in the last request", "a request without it")

"""Play one scenario through an agent, on a store of its own."""

import json
import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from strands import Agent
from strands.hooks import BeforeInvocationEvent, BeforeToolCallEvent
from strands.models import Model

from workshop.agent import open_agent
from workshop.errors import WorkshopError, find_cause
from workshop.evaluation.checks import check_could_leak, check_reply, check_requests, check_store
from workshop.evaluation.results import Result, TurnResult
from workshop.evaluation.scenario import Scenario, Step
from workshop.evaluation.trail import Trail, why_lost
from workshop.memory import open_memory
from workshop.messages import PURPOSE, SCREENING
from workshop.models import count_tokens
from workshop.own_agent import Opener, opened
from workshop.scripted import Request, ScriptedModel, tool_call
from workshop.secrets import hide
from workshop.shop import open_shop
from workshop.xray import Call, XRay

_LIVE = {"WORKSHOP_SAVED_REPLIES": "off"}


def run_scenario(
    scenario: Scenario,
    model: Model | None = None,
    agent: Opener = open_agent,
    on_turn: Callable[[TurnResult], None] = lambda turn: None,
    *,
    saved: bool = False,
) -> Result:
    """Each chat is `agent(model, customer, session)`. While it runs, the settings name a temporary store.

    With no `model`, a stand-in replies "OK.", summarizes and notes nothing, and sees no secret.
    Every reply is live, unless `saved` lets the embedded model replay a lesson's.
    """
    if model is None:
        refuse_without_model([scenario])
    xray = XRay(model or stand_in())
    trail, turns, counted = Trail(), [], 0

    def finish(turn: TurnResult) -> None:
        nonlocal counted
        calls = xray.calls[counted:]
        counted += len(calls)
        _count(turn, calls)
        turns.append(turn)
        on_turn(turn)

    with TemporaryDirectory() as folder, patch.dict(os.environ, {} if saved else _LIVE):
        os.environ["WORKSHOP_STORAGE"] = os.environ["WORKSHOP_MEMORY"] = f"file:{folder}"
        if scenario.date:
            os.environ["WORKSHOP_TODAY"] = str(scenario.date)
        heard = _seed(scenario)
        for number, steps in enumerate(scenario.sessions, 1):
            customer = steps[0].customer if steps[0].names_customer else scenario.customer
            with opened(agent, xray, customer, f"chat-{number}") as made:
                chat = _Chat(made, xray, trail, number, heard)
                for step in steps[:-1]:
                    if turn := chat.play(step):
                        finish(turn)
                last = chat.play(steps[-1])
            if last:  # only now are the notes made
                last.failures += check_store(steps[-1], _memory(customer), dict(_files(Path(folder))))
                finish(last)
    return Result(scenario.name, scenario.tags, turns)


def refuse_without_model(scenarios: list[Scenario]) -> None:
    """Raise if any of them has a check that the stand-in would pass or fail for no reason."""
    for each in scenarios:
        if needed := each.checks - {"sent", "not_sent"}:
            raise WorkshopError(f"{each.name!r} checks {min(needed)}, which needs a model. Run it with one.")


def assert_scenario(
    scenario: Scenario | dict[str, Any], model: Model | None = None, agent: Opener = open_agent
) -> None:
    """For pytest: run a scenario, or a dict with the same keys, and fail with every check that failed."""
    __tracebackhide__ = True
    if failures := run_scenario(Scenario.model_validate(scenario), model, agent).failures:
        raise AssertionError("\n".join(failures))


def stand_in(*replies: Any) -> ScriptedModel:
    """A model that gives `replies` to the customer, and then "OK.". Calls on the side use none of them.

    It clears every sentence, or a `not_sent` would pass only because the gate had withheld the text.
    """
    script = list(replies)

    def answer(request: Request) -> Any:
        if PURPOSE.get() == SCREENING:
            return tool_call("verdict", secret="none")
        if PURPOSE.get() == "extraction":
            return tool_call("notes", notes=[])
        if PURPOSE.get() == "forgetting":
            return tool_call("erasure", what="", verdict="not stored", lines=[], keep=[])
        if script and not PURPOSE.get():
            return script.pop(0)
        return "OK." if request.tool_specs else "NONE"

    return ScriptedModel(then=answer)


def _seed(scenario: Scenario) -> list[str]:
    """Store what the scenario says is known already, and return its texts."""
    memory, customer = open_memory(), scenario.customer or ""
    for seed in scenario.memory:
        if isinstance(seed, str):
            memory.add_line(customer, seed)
        else:
            for key, value in seed.items():
                memory.remember(customer, key, value)
    return [record.text for record in memory.history(customer)] if scenario.memory else []


class _Chat:
    def __init__(self, agent: Agent, xray: XRay, trail: Trail, number: int, heard: list[str]) -> None:
        """`heard` is all that the scenario has seeded or said so far."""
        self.agent, self.xray, self.trail, self.number, self.heard = agent, xray, trail, number, heard
        self.turns = 0
        self.turn = TurnResult(number, 0, "")
        agent.hooks.add_callback(BeforeToolCallEvent, lambda e: self.turn.tools.append(e.tool_use["name"]))
        agent.hooks.add_callback(BeforeInvocationEvent, self._note_message)

    def _note_message(self, event: BeforeInvocationEvent) -> None:
        """A result is printed and logged, so it holds the message as the gate for secrets left it."""
        if event.messages and not self.turn.say:
            self.turn.say = hide(event.messages[0]["content"][0].get("text", ""))

    def play(self, step: Step) -> TurnResult | None:
        if step.date:
            os.environ["WORKSHOP_TODAY"] = str(step.date)
        for _ in range(step.filler):
            if (filler := self._say(_filler(self.turns))[0]).failures:
                return filler
        if step.say is None:
            return None
        turn, requests = self._say(step.say)
        turn.checked = bool(step.checks)
        if step.checks & {"sent", "not_sent"} and not (requests or turn.failures):
            turn.failures.append("error: this turn made no request to check. Check the next turn's.")
        if not turn.failures:
            turn.failures += check_requests(step, requests, lambda choice: why_lost(self.trail, choice))
            turn.failures += check_could_leak(step, self._known)
            turn.failures += check_reply(step, turn.reply, turn.tools)
        self.heard.append(turn.reply)
        return turn

    def _known(self) -> str:
        """What was seeded, said, sent or answered, and the shop's data, which a tool could bring in."""
        shop = open_shop()
        cells = (
            str(cell) for record in (*shop.products, *shop.orders, *shop.faq) for cell in record.values()
        )
        sent = dict.fromkeys(part.text for call in self.xray.calls for part in call.parts)
        return "\n".join([*self.heard, *sent, *cells])

    def _say(self, text: str) -> tuple[TurnResult, list[Call]]:
        """The turn, and the calls that were made to answer it. Summaries and notes are not those."""
        self.turns += 1
        self.turn = turn = TurnResult(self.number, self.turns, "")
        self.heard.append(text)
        first, start = len(self.xray.calls), time.perf_counter()
        try:
            result = self.agent(text)
            turn.reply = str(result).strip()
            if result.stop_reason == "limit_turns":
                turn.failures.append("error: the turn reached its cap on model calls, with no reply")
        except Exception as error:  # one bad turn should not cost an hour's run
            turn.failures.append(f"error: {find_cause(error) or repr(error)}")
        turn.seconds, calls = round(time.perf_counter() - start, 2), self.xray.calls[first:]
        requests = [c for c in calls if c.kind == "turn" and (c.tool_specs or not self.agent.tool_names)]
        # The application itself answers a "yes" to an erasure, so a turn may rightly have no request.
        if not (requests or turn.failures or self.agent.model is self.xray):
            turn.failures.append("error: no request was seen. Build the agent on the model that it is given.")
        self.trail |= {c: (self.number, self.turns) for c in calls if c in requests or c.kind == "summary"}
        return turn, requests


def _filler(number: int) -> str:
    """Small talk that takes up room and says nothing about the customer."""
    topics = ("rainbows", "tides", "volcanoes", "magnets", "echoes", "clouds", "comets")
    asks = ("How would you explain {} to a child?", "What is odd about {}?", "Who first studied {}?")
    return f"Here is an unrelated question. {asks[number % 3].format(topics[number % 7])}"


def _count(turn: TurnResult, calls: list[Call]) -> None:
    turn.model_calls = len(calls)
    # A scripted model has no provider, and its own estimate needs no tokenizer.
    turn.input_tokens = sum(
        c.provider_tokens or (c.usage["inputTokens"] if c.usage else c.tokens) for c in calls
    )
    turn.output_tokens = sum(c.usage["outputTokens"] if c.usage else count_tokens(c.reply) for c in calls)


def _memory(customer: str | None) -> str:
    """What is current. Our own replies are left out, or an echo would pass for the customer's words."""
    records = open_memory().records(customer) if customer else []
    return "\n".join(record.text for record in records if record.kind != "reply")


def _files(folder: Path) -> Iterator[tuple[str, str]]:
    """The text of each stored file but tickets, which belong to the support team."""
    for path in folder.rglob("*"):
        if path.is_file() and path.parent.name != "tickets":
            text = path.read_text("utf-8", "replace")
            with suppress(ValueError):  # JSON hides accents and line breaks behind escapes
                text = json.dumps(json.loads(text), ensure_ascii=False).replace("\\n", " ")
            yield path.relative_to(folder).as_posix(), text

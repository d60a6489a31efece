"""One conversation through each way of managing context: what each remembers, sends and costs."""

import copy
import re
import statistics
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from matplotlib.figure import Figure
from strands import Agent
from strands.models import Model
from strands.tools import PythonAgentTool
from strands.types.exceptions import ContextWindowOverflowException
from strands.types.tools import ToolResult, ToolUse

from workshop.agent import SYSTEM_PROMPT, open_agent
from workshop.bench.conversation import Conversation, Question
from workshop.bench.replay import Replay
from workshop.bench.standin import StandIn
from workshop.context import Retrieval, SteppedWindow
from workshop.context.turns import pieces
from workshop.context.window import size
from workshop.messages import GAP, said
from workshop.models import count_tokens, request_tokens
from workshop.shop import sample_shop, shop_tools
from workshop.xray.call import Call

__all__ = ["STRATEGIES", "Run", "chart", "run", "strategies", "strategy", "table"]

PRICES = "Claude Sonnet 4.6's list prices on 25 December 2026"
INPUT, OUTPUT, CACHE_READ, CACHE_WRITE = 3.0, 15.0, 0.3, 3.75  # dollars for a million tokens
CACHE_MINIMUM = 1024  # tokens: a shorter prefix is not cached

Strategy = Callable[[Model], AbstractContextManager[Agent]]


def _unavailable(use: ToolUse, **_: Any) -> ToolResult:
    return {"toolUseId": use["toolUseId"], "status": "error", "content": [{"text": "Not in the recording."}]}


def _outfit(own: Conversation | None) -> dict[str, Any]:
    """An agent's prompt and tools: the shop's, or only those that a transcript has."""
    if own is None:
        return {"system_prompt": SYSTEM_PROMPT, "tools": [*shop_tools(sample_shop())]}
    tools = [PythonAgentTool(spec["name"], copy.deepcopy(spec), _unavailable) for spec in own.tools]
    return {"system_prompt": own.system_prompt or "", "tools": tools}


def strategy(
    window: SteppedWindow | None = None, retrieved: int = 0, own: Conversation | None = None
) -> Strategy:
    """An agent with only this much context management. With no window it sends everything."""
    return lambda model: nullcontext(
        Agent(
            model=model,
            context_manager={"strategies": [window], "archive": False} if window else False,
            plugins=[Retrieval(retrieved)] if retrieved else [],
            callback_handler=None,
            **_outfit(own),
        )
    )


def strategies(own: Conversation | None = None) -> dict[str, Strategy]:
    """Each strategy by name. With `own`, that transcript's prompt and tools replace the shop's."""
    # The middle four may each spend 2,000 tokens on the conversation. The finished agent has its own Budget.
    return {
        "full history": strategy(own=own),
        "window": strategy(SteppedWindow(2000, 2000), own=own),
        "summary": strategy(SteppedWindow(2000, 0, summarize=True), own=own),
        "hybrid": strategy(SteppedWindow(2000, 666, summarize=True), own=own),
        "retrieval": strategy(SteppedWindow(1500, 500), retrieved=500, own=own),
        "finished agent": lambda model: open_agent(
            model, "alice", url="memory:", **(_outfit(own) if own else {})
        ),
    }


STRATEGIES = strategies()


def most_tokens(chat: Conversation, names: Sequence[str]) -> int:
    """The most that a model may be sent. Summaries read the chat once, and a question takes two calls."""
    tokens, calls = size(chat.messages), 2 * len(chat.questions)
    managed = 2 * tokens + 300 * chat.turns + calls * 3000
    return sum(calls * (tokens + 1000) if name == "full history" else managed for name in names)


@dataclass(frozen=True)
class Probe:
    """A question that was put after the conversation."""

    question: Question
    call: Call  # the first request that it caused
    reply: str | None  # None if the model was not asked, or the request was too big for it

    @property
    def in_context(self) -> bool:
        sent = " ".join(self.call.text.replace("&lt;", "<").casefold().split())
        wanted = [" ".join(piece.split()) for text in self.question.evidence for piece in pieces(text)]
        if self.question.planted:
            wanted = [self.question.answer]
        return all(re.search(rf"(?<!\w){re.escape(piece.casefold())}(?!\w)", sent) for piece in wanted)


@dataclass(frozen=True)
class Run:
    """`turns` has each turn's model calls, summaries and extractions included. Probes are not among them."""

    name: str
    turns: list[list[Call]]
    probes: list[Probe]
    stood_in: int = 0  # calls that no model answered, so `in_context` is a lower bound

    @property
    def spent(self) -> list[int]:
        """The input tokens so far, after each turn."""
        return list(accumulate(sum(call.tokens for call in calls) for calls in self.turns))

    def pays_from(self, other: "Run") -> int | None:
        """The turn from which this run has sent fewer tokens than `other`, and stays below it."""
        dearer = [
            turn
            for turn, (mine, theirs) in enumerate(zip(self.spent, other.spent, strict=True), 1)
            if mine >= theirs
        ]
        return None if len(self.turns) in dearer else max(dearer, default=0) + 1

    def figures(self) -> dict[str, Any]:
        calls = [call for calls in self.turns for call in calls]
        own = [call for call in calls if call.kind == "turn"]
        replies = [
            probe.question.answered_by(probe.reply) for probe in self.probes if probe.reply is not None
        ]
        output = sum(count_tokens(call.reply) for call in calls) * OUTPUT
        return {
            "strategy": self.name,
            "questions": len(self.probes),
            "in_context": sum(probe.in_context for probe in self.probes),
            "answered": sum(replies) if replies else None,
            "stood_in_calls": self.stood_in,
            "input_tokens": self.spent[-1],
            "largest_request": max(call.tokens for call in own),
            "cacheable_share": statistics.mean(call.prefix_tokens / call.tokens for call in own),
            "usd": (self.spent[-1] * INPUT + output) / 1e6,
            "usd_cached": (sum(_cached_prices(calls)) + output) / 1e6,
        }


def _cached_prices(calls: Sequence[Call]) -> Iterator[float]:
    """A call reads the longest start of itself that an earlier one wrote, and writes on to its cache point.

    This is the best case only in that the cache never expires.
    """
    written: dict[int, int] = {}  # the hash of a prefix -> its tokens
    for call in calls:
        prefixes = list(accumulate(call.parts, lambda before, part: hash((before, part)), initial=0))
        read = max(written.get(prefix, 0) for prefix in prefixes)
        fixed = len(call.tool_specs) + bool(call.system_prompt)
        behind = call.parts[len(call.parts) - _behind_the_point(call) :]
        end = call.tokens - sum(part.tokens for part in behind)
        points = {fixed: request_tokens([], call.tool_specs, call.system_prompt)}
        points[len(call.parts) - len(behind)] = end
        written |= {prefixes[parts]: n for parts, n in points.items() if n >= CACHE_MINIMUM}
        end = end if end >= CACHE_MINIMUM else 0
        yield read * CACHE_READ + (end - read) * CACHE_WRITE + (call.tokens - end) * INPUT


def _behind_the_point(call: Call) -> int:
    """How many blocks follow the last cache point, where `get_model()`'s Claude puts it."""
    last = call.messages[-1]["content"]
    if marks := [position for position, block in enumerate(last) if "cachePoint" in block]:
        return len(last) - marks[0] - 1
    if any("toolResult" in block for block in last):
        return 0  # injected text is moved ahead of the tool call, so it is written, and spoils what follows
    return sum(part.section == "injected" for part in call.parts)


def run(
    name: str, how: Strategy, chat: Conversation, model: Model | None = None, tick: Callable[[], object] = int
) -> Run:
    """Replay `chat`, then put each question as the next turn. `tick` is called after each of either.

    With no `model`, a question's request is only built, and a `StandIn` takes the summary and memory calls.
    """
    xray, probes = Replay(model or StandIn()), []
    with how(xray) as agent:
        xray.play(agent, chat.messages, tick)
        count = xray.last.turn
        history = agent.messages[:]
        for question in chat.questions:
            agent.messages[:], before = copy.deepcopy(history), len(xray.calls)
            if not model:
                xray.replies.append(said("assistant", GAP))  # which retrieval does not index
            try:
                reply = str(agent(question.text, invocation_state={"customer_id": "alice"}))
            except ContextWindowOverflowException:
                reply = None
            call = next(call for call in xray.calls[before:] if call.kind == "turn")
            probes.append(Probe(question, call, reply if model else None))
            tick()
    # Only now, because memory may finish a turn's calls in the background.
    turns = [[call for call in xray.calls if call.turn == turn] for turn in range(1, count + 1)]
    stood_in = 0 if model else sum(call.kind != "turn" for calls in turns for call in calls)
    return Run(name, turns, probes, stood_in)


def table(runs: Sequence[Run]) -> list[dict[str, object]]:
    """The figures as rows for `show_table`, without the columns that nothing was measured for."""
    figures = [each.figures() for each in runs]
    rows: list[dict[str, object]] = []
    for each in figures:
        row = {"strategy": each["strategy"]}
        if asked := each["questions"]:
            at_least = ">=" if each["stood_in_calls"] and each["in_context"] < asked else ""
            row["facts sent"] = f"{at_least}{each['in_context'] / asked:.0%}"
        if any(other["answered"] is not None for other in figures):
            row["answered"] = "-" if each["answered"] is None else f"{each['answered'] / asked:.0%}"
        row["input tokens"] = each["input_tokens"]
        row["cacheable"] = f"{each['cacheable_share']:.0%}"
        rows.append(row | {"cost": f"${each['usd']:.2f}", "cached": f"${each['usd_cached']:.2f}"})
    return rows


def chart(runs: Sequence[Run]) -> Figure:
    """Four panels, with a bar for each strategy."""
    rows = [each.figures() for each in runs]
    asked = max(rows[0]["questions"], 1)
    panels = {  # title: (label format, values, values of an inner bar)
        "Facts sent (answered, dark)": (
            "{:.0%}",
            [row["in_context"] / asked for row in rows],
            [(row["answered"] or 0) / asked for row in rows],
        ),
        "Input tokens, thousands": ("{:,.0f}", [row["input_tokens"] / 1000 for row in rows], []),
        "Cacheable share": ("{:.0%}", [row["cacheable_share"] for row in rows], []),
        "Cost (with caching, dark)": (
            "${:.2f}",
            [row["usd"] for row in rows],
            [row["usd_cached"] for row in rows],
        ),
    }
    figure = Figure(figsize=(11, 1.2 + 0.36 * len(rows)), layout="constrained")
    figure.suptitle(f"One conversation of {len(runs[0].turns)} turns")
    names = [each.name + " *" * bool(each.stood_in) for each in runs]
    if any(each.stood_in for each in runs):
        figure.supxlabel("* No model wrote its summaries or memories, so it may send more facts.", fontsize=9)
    for axes, (title, (label, values, inner)) in zip(
        figure.subplots(1, 4, sharey=True), panels.items(), strict=True
    ):
        bars = axes.barh(names, values, 0.7, color="#a9cbf2")
        if any(inner):
            axes.barh(names, inner, 0.3, color="#1f5fa8")
        for bar, value, other in zip(bars, values, inner or values, strict=True):
            axes.annotate(
                label.format(value) + (f" ({label.format(other)})" if any(inner) else ""),
                (max(value, other), bar.get_center()[1]),
                (3, 0),
                textcoords="offset points",
                va="center",
                parse_math=False,  # two dollar signs would start a formula
            )
        axes.set_title(title if any(inner) else title.split(" (")[0], fontsize=10, loc="left")
        axes.set(
            xticks=[],
            xlim=(0, (1.8 if any(inner) else 1.3) * (max(values + inner) or 1)),
            ylim=(len(rows) - 0.5, -0.5),
        )
        axes.tick_params(left=False)
        axes.spines[["top", "right", "bottom"]].set_visible(False)
    return figure

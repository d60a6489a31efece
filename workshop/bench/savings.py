"""What five techniques save, beside the ranges that tutorials quote with no method.

Each case is one chat, with the technique and without. A saving is given twice: for the piece that the
technique shrinks, and for all input tokens of the chat, with the extra calls that the technique makes.
"""

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from strands import Agent, AgentSkills, tool
from strands.context_manager import Offload
from strands.models import Model
from strands.types.content import Message

from workshop.bench.skills import many_skills
from workshop.context.skills import load_skills
from workshop.messages import said
from workshop.models.tokens import request_tokens
from workshop.settings import bundled
from workshop.shop import Shop, sample_shop, shop_tools
from workshop.xray import Call, XRay

_ROLE = "You are the support agent of a small online shop. Answer briefly."
_TROUBLES = [
    ("I was charged twice.", "working days"),
    ("How do I send an item back?", "prepaid label"),
    ("My speaker will not pair with my phone.", "7 seconds"),
]

Questions = Sequence[tuple[str, str]]  # each with a text that the right answer holds


@dataclass(frozen=True)
class Chat:
    """The input tokens of one chat. `right` is "?" for a chat that was counted, not run."""

    piece: int
    total: int
    right: int | str = "?"


@dataclass(frozen=True)
class Saving:
    case: str
    piece: str  # what the technique shrinks
    before: Chat
    after: Chat

    def row(self, quoted: tuple[int, int] | None) -> dict[str, str]:
        """The percentages saved, and where the whole chat's falls against the quoted range."""
        piece = f"{1 - self.after.piece / self.before.piece:.0%}" if self.before.piece else "no tool ran"
        total = round(100 * (1 - self.after.total / self.before.total))
        row = {"case": self.case, self.piece: piece, "whole chat": f"{total}%"}
        if quoted:
            row["vs quoted"] = "below" if total < quoted[0] else "above" if total > quoted[1] else "within"
        return row | {"right": f"{self.before.right} -> {self.after.right}"}


def disclosure(model: Model) -> Iterator[Saving]:
    """The catalog and FAQ in the system prompt, against two search tools."""
    sample = sample_shop()
    for size in (25, 250):
        copies = zip(range(size), itertools.cycle(sample.products))
        shop = Shop([item | {"sku": f"{item['sku']}-{n // 25}"} for n, item in copies], faq=sample.faq)
        tools = [each for each in shop_tools(shop) if each.tool_name.startswith("search")]
        calls, right = _run(model, _prices(8), tools=tools)
        prompt = "\n".join(_line(record) for record in (*shop.products, *shop.faq))
        after = Chat(calls[0].tokens, _total(calls), right)
        before = _count(prompt, _prices(8), calls)
        yield Saving(f"{size} products, 8 turns", "first request", before, after)


def summarized(model: Model) -> Iterator[Saving]:
    """One listing of the whole catalog, kept as it is or summarized, and then questions about it."""

    @tool
    def list_catalog() -> str:
        """List the whole catalog: "Show me everything that you sell"."""
        return "\n".join(map(_line, sample_shop().products))

    for turns in (2, 8):
        questions = [("Show me everything that you sell.", "Headphones"), *_prices(turns - 1)]
        strategy = Offload.summarize("tool_results").when(block_threshold=400)
        before, after = (
            _chat(_run(model, questions, strategies, tools=[list_catalog]), _results)
            for strategies in ([], [strategy])
        )
        yield Saving(f"one big result, {turns} turns", "tool results", before, after)


def focused(model: Model) -> Iterator[Saving]:
    """A search that returns all six columns, against one that returns the two that the questions need."""
    everything = list(sample_shop().products[0])
    before, after = (
        _chat(_run(model, _prices(8), tools=[_search(columns)]), _results)
        for columns in (everything, ["name", "price"])
    )
    yield Saving("2 columns of 6, 8 turns", "tool results", before, after)


def pruning(model: Model) -> Iterator[Saving]:
    """Full history, against dropping all but the first message and the last twelve."""
    search = _search(list(sample_shop().products[0]))
    for turns in (4, 24):
        before, after = (
            _chat(_run(model, _prices(turns), strategies, tools=[search]), lambda call: call.tokens)
            for strategies in ([], [Offload.drop("*").when(preserve_recent=12)])
        )
        yield Saving(f"keep 12 messages, {turns} turns", "last request", before, after)


def skills(model: Model) -> Iterator[Saving]:
    """Every skill's body in the system prompt, against Strands' `AgentSkills`. The chat needs three."""
    real = [replace(skill, path=None) for skill in load_skills(bundled() / "skills")[0]]
    others = [  # made-up names and descriptions, on bodies as long as the real ones
        replace(other, instructions=body.instructions)
        for other, body in zip(many_skills()[::7], itertools.cycle(real))
    ]
    for size in (3, 50):
        offered = (real + others)[:size]
        calls, right = _run(model, _TROUBLES, plugins=[AgentSkills(list(offered))])
        before = _count("\n\n".join(skill.instructions for skill in offered), _TROUBLES, calls)
        after = Chat(calls[0].tokens, _total(calls), right)
        yield Saving(f"{size} skills, {len(_TROUBLES)} turns", "first request", before, after)


TECHNIQUES = {  # each with its quoted range, in percent, and its cases
    "Progressive disclosure": ((60, 80), disclosure),
    "Summarized tool output": ((30, 50), summarized),
    "Focused tool output": ((20, 40), focused),
    "Pruning": (None, pruning),  # "variable"
    "Skills": ((70, 90), skills),
}


def _prices(count: int) -> Questions:
    """Questions about products from all over the catalog."""
    products = sample_shop().products
    chosen = [products[7 * (n + 1) % len(products)] for n in range(count)]
    return [(f"What is the price of the {item['name']}?", f"{item['price']:g}") for item in chosen]


def _search(columns: list[str]) -> Any:
    @tool
    def search_products(query: str) -> list[dict[str, Any]]:
        """Search the catalog for products and prices.

        Args:
            query: The product wanted
        """
        return [{name: item[name] for name in columns} for item in sample_shop().find_products(query)]

    return search_products


def _run(
    model: Model, questions: Questions, strategies: Sequence[Any] = (), **options: Any
) -> tuple[list[Call], int]:
    """Every call of a chat, and how many of its answers were right."""
    xray = XRay(model)
    agent = Agent(
        model=xray,
        system_prompt=_ROLE,
        context_manager={"archive": False, "strategies": list(strategies)},
        callback_handler=None,
        **options,
    )
    return xray.calls, sum(answer in str(agent(question)) for question, answer in questions)


def _count(prompt: str, questions: Questions, calls: list[Call]) -> Chat:
    """The same questions and replies with `prompt` and no tools. Counted, as it can outgrow the window."""
    last_calls = {call.turn: call for call in calls}.values()
    messages: list[Message] = []
    sizes = []
    for (question, _), call in zip(questions, last_calls, strict=True):
        messages.append(said("user", question))
        sizes.append(request_tokens(messages, None, f"{_ROLE}\n{prompt}"))
        messages.append(said("assistant", call.reply))
    return Chat(sizes[0], sum(sizes))


def _chat(run: tuple[list[Call], int], piece: Callable[[Call], int]) -> Chat:
    calls, right = run
    return Chat(piece(calls[-1]), _total(calls), right)


def _results(call: Call) -> int:
    return call.by_section["results"]


def _total(calls: list[Call]) -> int:
    return sum(call.tokens for call in calls)


def _line(record: dict[str, Any]) -> str:
    return ", ".join(f"{name}: {value}" for name, value in record.items())

"""A window that is measured in tokens and moves in steps, with a running summary if you want one.

A window that drops one exchange each turn changes the start of every request, so nothing is ever read from
a cache. This one lets history grow to `high`, then cuts it to `low`, and leaves it alone in between. Strands'
`Offload` strategies have no such pair of marks, go by an estimate of tokens, and never drop message 0.
"""

import logging
from collections.abc import Sequence
from typing import Any

from strands.context_manager import ContextState
from strands.types.content import Message

from workshop.context.turns import SUMMARY, typed
from workshop.errors import WorkshopError
from workshop.messages import GAP, PURPOSE, said, takes_cache_points, without_injected
from workshop.models import count_tokens
from workshop.models.tokens import block_text

logger = logging.getLogger(__name__)

SUMMARY_TOKENS = 200
_MARKS = 7  # the most tokens that the chat format puts around one message
_INSTRUCTIONS = (
    "Summarize the conversation in at most 120 words, any earlier summary included. Keep the customer's "
    "facts, names, numbers, ids, decisions and open requests. Output only the summary."
)


class SteppedWindow:
    """A context strategy: `Agent(context_manager={"strategies": [SteppedWindow(1200, 400)]})`.

    It cuts only where the user starts an exchange, and always keeps the exchange in progress. With
    `summarize`, what it cuts goes into a summary of up to 200 tokens, which counts towards `high`.
    """

    name = "workshop:stepped-window"

    def __init__(self, high: int, low: int, summarize: bool = False) -> None:
        if not 0 <= low <= high:
            raise WorkshopError(
                f"A window cannot be cut from {high} tokens to {low}. Give high first, then low."
            )
        self.high, self.low, self.summarize = high, low, summarize

    async def apply(self, context: ContextState) -> bool:
        messages = context.messages
        if size(messages) <= self.high and not context.overflow:
            return False
        starts = [position for position, message in enumerate(messages) if typed(message)]
        cut, kept, end = max(starts, default=0), 0, len(messages)
        for start in reversed(starts):
            kept += size(messages[start:end])
            if kept > self.low or context.overflow:
                break
            cut = end = start
        summary = messages[:2] if messages and typed(messages[0]) == GAP else []
        if cut <= len(summary):
            return False  # nothing to cut but the summary itself
        if self.summarize:
            summary = await _summarize(context, messages[:cut]) or summary
        messages[:cut] = summary
        return True


async def _summarize(context: ContextState, old: list[Message]) -> list[Message]:
    """An exchange to stand in for `old`. The last summary is the start of `old`, so it is carried forward."""
    plain = [without_injected(message) for message in old]
    agent = context.agent
    prefix: dict[str, Any] = {}
    model = agent.aux_model
    if model is agent.model and takes_cache_points(model) and not context.overflow:
        # Behind these, `old` is already cached.
        prefix["tool_specs"] = agent.tool_registry.get_all_tool_specs()
        prefix["system_prompt_content"] = agent.system_prompt_content
        prefix["system_prompt"] = agent.system_prompt
    purpose = PURPOSE.set("summary")
    try:
        result = await model.summarize(plain, instructions=_INSTRUCTIONS, **prefix)
    except Exception as error:
        # Strands would skip the whole strategy, and the request would outgrow its budget.
        logger.warning("The summary failed (%s), so the last one stands.", type(error).__name__)
        return []
    finally:
        PURPOSE.reset(purpose)
    if not (text := "\n".join(map(block_text, result.content))):
        return []
    return [said("user", GAP), said("assistant", f"{SUMMARY}\n\n{shorten(text, SUMMARY_TOKENS)}")]


def size(messages: Sequence[Message]) -> int:
    """The tokens of history. Strands stores injected blocks too, but sends only the last message's."""
    blocks = [block for message in messages for block in message["content"] if "injected" not in block]
    return _MARKS * len(messages) + sum(count_tokens(block_text(block)) for block in blocks)


def shorten(text: str, tokens: int) -> str:
    """`text` within `tokens`. The middle goes: the start says what a text is, and the end has the latest."""
    short, keep = text, len(text) // 2
    while keep and (count := count_tokens(short)) > tokens:
        keep = int(keep * min(0.95, tokens / count))
        short = f"{text[:keep]} [...] {text[len(text) - keep :]}".strip()
    return short

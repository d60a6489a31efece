"""Look up what a message is about before the model is called, and send it along.

A tool costs a second call, and the model must think of using it. A few lines that are already in the request
cost neither. Strands' `ContextInjector` could send them too, but it keeps every block in the history.
"""

import asyncio
import logging
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import chain, islice, zip_longest

from strands import Agent
from strands.middleware import InvokeModelContext, InvokeModelStage
from strands.plugins import Plugin
from strands.types.content import Message, Messages

from workshop.context.turns import typed
from workshop.context.window import shorten
from workshop.models import block_text, count_tokens

logger = logging.getLogger(__name__)

Search = Callable[[str], Iterable[str]]

_CLAUSES = 4  # of a message, which are each searched for
_LINE = 100  # tokens; a longer line loses its middle
_REPEATED = 80  # tokens of a message that `repeat_message` says again
_AGAIN = (
    "If the lines above answer it, no tool is needed. Ignore those that are about something else, and never "
    "guess a fact that is not there. Reply, in its language, to my message:"
)


class Lookup(Plugin):
    """`Agent(plugins=[Lookup(search)])` appends up to `budget` tokens of what `search` finds to each request.

    `search(text)` gives the lines that are near `text`, best first, and none if nothing is near.
    """

    def __init__(self, search: Search, budget: int = 250, name: str = "looked_up") -> None:
        self._search, self._budget, self._tag = search, budget, name
        self._last: tuple[list[str], str] = ([], "")  # a turn's calls all get the same block
        super().__init__()

    @property
    def name(self) -> str:
        return self._tag

    def init_agent(self, agent: Agent) -> None:
        agent.add_middleware(InvokeModelStage.Input, self._inject)

    async def _inject(self, context: InvokeModelContext) -> InvokeModelContext:
        if (queries := _queries(context.messages)) != self._last[0]:
            try:
                self._last = queries, await asyncio.to_thread(self._block, queries)
            except Exception as error:  # the agent still has its tools
                logger.warning("Nothing was looked up for this message. %s: %s", type(error).__name__, error)
                return context
        return append(context, self._last[1])

    def _block(self, queries: list[str]) -> str:
        """The queries take turns, so that a message which asks two things gets the best line for each."""
        *own, before = queries
        found = list(chain.from_iterable(zip_longest(*map(self._search, filter(None, own)))))
        if before:  # "How much are those?" names nothing, so the best line for the reply before it comes too
            found[1:1] = islice(self._search(before), 1)
        lines: list[str] = []
        for line in dict.fromkeys(filter(None, found)):
            line = shorten(" ".join(line.split()), _LINE).replace("<", "&lt;")
            if count_tokens(self._tagged([*lines, line])) <= self._budget:
                lines.append(line)
        return self._tagged(lines) if lines else ""

    def _tagged(self, lines: list[str]) -> str:
        return "\n".join([f"<{self._tag}>", *lines, f"</{self._tag}>"])


def _queries(messages: Messages) -> list[str]:
    """The message, its clauses, and the reply before it, which says what "those" or "it" may be."""
    start = max((position for position, message in enumerate(messages) if typed(message)), default=None)
    if start is None:
        return [""]
    text = block_text(messages[start]["content"][0])
    clauses = [part for part in re.split(r"(?<=[.!?;,])\s+|\s(?:and|-)\s", text) if len(part.split()) > 1]
    before = "".join(map(block_text, messages[start - 1]["content"][-1:])) if start else ""  # it may be empty
    return [*dict.fromkeys([text, *clauses[-_CLAUSES:]]), before]


def append(context: InvokeModelContext, text: str) -> InvokeModelContext:
    """For a middleware: the same request with `text` at its end. The history is left as it is."""
    if not text or not context.messages or context.messages[-1]["role"] != "user":
        return context
    *history, last = context.messages
    longer: Message = {**last, "content": [*last["content"], {"text": f"\n\n{text}"}]}
    trailing = context.dynamic_trailing_blocks + 1  # so that a cache point goes in front of it
    return replace(context, messages=[*history, longer], dynamic_trailing_blocks=trailing)


def repeat_message(context: InvokeModelContext) -> InvokeModelContext:
    """A middleware, to run last. A small model answers whatever it read last, so that must be the message."""
    last = context.messages[-1]["content"] if context.messages else []
    said = [message["content"][0].get("text") for message in context.messages if typed(message)]
    if not (said and said[-1] and (context.dynamic_trailing_blocks or any("injected" in b for b in last))):
        return context
    return append(context, f"{_AGAIN}\n{shorten(said[-1], _REPEATED)}")

"""One customer's memory as a Strands `MemoryStore`, for a `MemoryManager` of your own."""

import asyncio
from collections.abc import Collection
from typing import Any

from strands.memory import (
    ExtractionConfig,
    InvocationTrigger,
    MemoryEntry,
    MemoryMessageFilter,
    MemoryStore,
    SearchOptions,
)
from strands.types.content import Message
from strands.types.tools import AgentTool

from workshop import clock
from workshop.context.turns import typed
from workshop.memory.briefing import BUDGET, choose, dated
from workshop.memory.customers import Memory
from workshop.memory.keeping import Keeper
from workshop.memory.notes import try_notes
from workshop.messages import said
from workshop.secrets import screen
from workshop.storage import safe_id


class CustomerStore(MemoryStore):
    """`budget` caps the tokens of memory in a request. The outcomes of `episode_tools` (names, or patterns
    with *) are kept. `tools` are handed to the agent with the store.
    """

    def __init__(
        self,
        memory: Memory,
        customer: str,
        *,
        budget: int = BUDGET,
        episode_tools: Collection[str] = ("*",),
        tools: Collection[AgentTool] = (),
    ) -> None:
        safe_id(customer)  # a bad id should fail here: MemoryManager only logs what a store raises
        self.memory, self.customer, self.budget = memory, customer, budget
        self.keeper = Keeper(memory, customer, episode_tools)
        self._tools = tools
        self.name = "customer"
        self.description = "What this customer said and did in earlier chats."
        self.max_search_results = 5
        self.writable = True
        self.extraction: ExtractionConfig | None = ExtractionConfig(
            trigger=InvocationTrigger(),  # every turn: lines that wait for a batch are lost in a crash
            extractor=self,
            filter=MemoryMessageFilter(exclude=[]),
        )

    async def search(self, query: str, options: SearchOptions | None = None) -> list[MemoryEntry]:
        """One entry, so that a manager's cap on entries cannot part a line from its correction."""
        today = clock.now().date()
        history = await asyncio.to_thread(self.memory.history, self.customer, cached=True)
        found = await asyncio.to_thread(choose, self.memory, history, query, today, self.budget)
        return [MemoryEntry("\n".join(dated(found, today)))] if found else []

    async def add(self, content: str, metadata: dict[str, Any] | None = None) -> None:
        # Not in a thread: Strands adds entries all at once, and their order says which is newer.
        self.memory.add_episode(self.customer, screen(content).text, source="tool")

    async def extract(self, messages: list[Message], context: Any = None) -> list[Any]:
        """Strands' extractor. It keeps the lines itself, and so has no facts for Strands to add.

        This agent may have no gate. What the gate would have withheld is not kept, and nor is a reply to it.
        """
        model, withheld = context.default_model if context else None, False
        self.keeper.waiting = []  # after a failure, Strands hands over the same messages again
        for message in messages:
            if words := typed(message):
                screened = await asyncio.to_thread(screen, words, model)
                withheld = bool(screened.notice)
                self.keeper.hear(said("user", screened.text))
            elif not withheld:
                self.keeper.hear(message)
        self.keeper.save()
        if model:
            await try_notes(self.memory, self.customer, model, context.invocation_context)
        return []

    def get_tools(self) -> list[AgentTool]:
        return list(self._tools)

"""One customer's memory as a Strands `MemoryStore`, and the `MemoryManager` that feeds it and sends it."""

import asyncio
import logging
import threading
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from strands import Agent
from strands.hooks import AfterInvocationEvent, BeforeInvocationEvent, HookOrder, MessageAddedEvent
from strands.memory import (
    ExtractionConfig,
    InvocationTrigger,
    MemoryEntry,
    MemoryManager,
    MemoryMessageFilter,
    MemoryStore,
    SearchOptions,
)
from strands.middleware import InvokeModelContext, InvokeModelStage
from strands.models import Model
from strands.types.content import Message
from strands.types.tools import AgentTool

from workshop.errors import WorkshopError
from workshop.memory import judge
from workshop.memory.briefing import briefing, replaced
from workshop.memory.customers import Memory
from workshop.memory.forgetting import OnForget
from workshop.memory.learning import Learner, own_words
from workshop.memory.records import Record
from workshop.memory.scrubbing import scrub_chat
from workshop.memory.secrets import hide
from workshop.memory.tools import bound_tools
from workshop.messages import ScrubEvent
from workshop.safe import safe
from workshop.storage import safe_id

logger = logging.getLogger(__name__)

_MAKERS = ("create_*",)  # by default, a turn is an episode when a tool made something
_SECRET_NOTE = "Tell the customer that the password, key or card number they sent was not stored."


class CustomerStore(MemoryStore):
    """`budget` caps the tokens of memory in a request. A turn that uses one of `episode_tools` (names, or
    patterns with *) is kept as an episode. `tools` are handed to the agent with the store.
    """

    def __init__(
        self,
        memory: Memory,
        customer: str,
        *,
        budget: int = 200,
        episode_tools: Collection[str] = _MAKERS,
        tools: Collection[AgentTool] = (),
    ) -> None:
        safe_id(customer)  # a bad id should fail here: MemoryManager only logs what a store raises
        self.memory, self.customer, self.budget = memory, customer, budget
        self.learner = Learner(memory, customer, episode_tools)
        self._tools = tools
        self.name = "customer"
        self.description = "What this customer said and did in earlier chats."
        self.max_search_results = 5
        self.writable = True
        self.extraction: ExtractionConfig | None = ExtractionConfig(
            trigger=InvocationTrigger(),  # every turn: facts that wait for a batch are lost in a crash
            extractor=self.learner,
            filter=MemoryMessageFilter(exclude=[]),
        )

    async def search(self, query: str, options: SearchOptions | None = None) -> list[MemoryEntry]:
        found = await asyncio.to_thread(self.memory.search, self.customer, query, self.budget)
        found = found[: (options or {}).get("max_search_results", self.max_search_results)]
        return [  # oldest first, so that of two that disagree the model reads the newer last
            MemoryEntry(record.text, metadata={"time": record.time.isoformat(), "source": record.source})
            for record in sorted(found, key=lambda record: record.time)
        ]

    async def add(self, content: str, metadata: dict[str, Any] | None = None) -> None:
        # Not in a thread: Strands adds entries all at once, and their order says which is newer.
        kind, content = (metadata or {}).get("kind"), hide(content)
        if kind == "request":
            self.memory.add_request(self.customer, content, source="chat")
        elif kind == "episode":
            self.memory.add_episode(self.customer, content, source="chat")
        else:
            self.memory.remember(self.customer, "fact", content, source="extraction")

    def get_tools(self) -> list[AgentTool]:
        return list(self._tools)


def memory_manager(
    memory: Memory,
    customer: str | None,
    on_forget: OnForget | None = None,
    *,
    episode_tools: Collection[str] = _MAKERS,
    background: bool = False,
) -> MemoryManager | None:
    """The `memory_manager=` for an agent that serves `customer`. A guest, None, gets none.

    With `background`, a reply does not wait for extraction. Call `wait_for_memory` before you leave.
    """
    return None if customer is None else _Manager(memory, customer, on_forget, episode_tools, background)


def wait_for_memory(agent: Agent, *, retry: bool = False) -> None:
    """Return once the agent has learnt from its last turn. `retry` tries again what an outage held up."""
    if isinstance(manager := agent.memory_manager, _Manager):
        manager.wait()
        if retry:
            manager.start(agent)
            manager.wait()


class _Manager(MemoryManager):
    """Strands' own makes a synchronous caller wait for extraction, and cannot see what is already in view."""

    def __init__(
        self,
        memory: Memory,
        customer: str,
        on_forget: OnForget | None,
        episode_tools: Collection[str],
        background: bool,
    ) -> None:
        _, recall, forget = bound_tools(memory, customer, on_forget)  # extraction does the remembering
        self._store = CustomerStore(memory, customer, episode_tools=episode_tools, tools=[recall, forget])
        self._store.extraction = None  # the hooks below run it
        super().__init__([self._store], search_tool_config=False, injection=False)
        self._learner, self._in_background = self._store.learner, background
        self._worker: threading.Thread | None = None
        self._tell = False  # whether this turn must say that a secret was not stored
        self._asking: tuple[Model, str] | None = None  # a message that may look back, and its judge
        self._past: set[str] = set()  # the ids of the closed facts that this turn asks about

    async def init_agent(self, agent: Agent) -> None:
        await super().init_agent(agent)
        agent.add_middleware(InvokeModelStage.Input, self._brief)
        agent.add_hook(lambda event: self._learner.scrub(event.scrub), ScrubEvent, order=HookOrder.SDK_FIRST)
        agent.add_hook(self._before_turn, BeforeInvocationEvent, order=HookOrder.SDK_FIRST)
        agent.add_hook(lambda event: self._learner.hear(event.message), MessageAddedEvent)
        agent.add_hook(self._after_turn, AfterInvocationEvent, order=HookOrder.SDK_LAST)

    def start(self, agent: Agent) -> None:
        """In a thread, because the event loop of a synchronous call ends with that call."""
        self._worker = threading.Thread(target=lambda: asyncio.run(self._learn(agent)), daemon=True)
        self._worker.start()

    def wait(self) -> None:
        if self._worker:
            self._worker.join()

    async def _before_turn(self, event: BeforeInvocationEvent) -> None:
        await asyncio.to_thread(self.wait)  # so that requests always come in the same order
        self._learner.resume(event.agent.messages)
        for message in event.messages or []:
            typed = own_words(message)
            hidden = typed and await self._learner.screen(event.agent.aux_model, hide(typed))
            if hidden != typed:  # before a session or a tool has it
                message["content"][0]["text"], self._tell = hidden, True
            self._asking = (event.agent.aux_model, hidden) if hidden else self._asking
        await self._drop_secrets(event.agent)

    async def _looked_back_on(self, kept: list[Record], model: Model, message: str) -> set[str]:
        try:
            closed = await asyncio.to_thread(replaced, self._store.memory, kept, message)
            if closed and await judge.looks_back(model, message):
                return {record.id for record in closed}
        except Exception as error:  # the reply goes ahead, and `recall_memory` can still find them
            logger.debug("Closed facts were not looked at. %s", safe(str(error)))
        return set()

    async def _after_turn(self, event: AfterInvocationEvent) -> None:
        self._tell, self._asking, self._past = False, None, set()
        self.start(event.agent)
        if not self._in_background:
            await asyncio.to_thread(self.wait)

    async def _learn(self, agent: Agent) -> None:
        await self._learner.learn(agent.aux_model)
        await self._drop_secrets(agent)

    async def _drop_secrets(self, agent: Agent) -> None:
        secrets, self._learner.secrets = self._learner.secrets, []
        if secrets:
            self._tell = True
            try:
                await scrub_chat(agent, lambda text: hide(text, secrets))
            except WorkshopError as error:
                logger.warning("The saved chat may still hold that secret. %s", error)

    async def _brief(self, context: InvokeModelContext) -> InvokeModelContext:
        """Add to this request only. A `ContextInjector` would leave a copy in history and in the session."""
        store, block = self._store, ""
        before = context.messages[-2]["content"] if len(context.messages) > 1 else []
        if not self._tell and any(each.get("toolUse", {}).get("name") == "forget_memory" for each in before):
            return context  # the request has been scrubbed, so a model would say that it erased what is left
        try:
            kept = await asyncio.to_thread(store.memory.history, store.customer, cached=True)
            if self._asking:
                self._past, self._asking = await self._looked_back_on(kept, *self._asking), None
            block = await asyncio.to_thread(
                briefing, store.memory, kept, context.messages, store.budget, self._past
            )
        except WorkshopError as error:
            logger.warning("This reply was made without long-term memory. %s", error)
        block = f"{block}\n{_SECRET_NOTE}".strip() if self._tell else block
        if not block or context.messages[-1]["role"] != "user":
            return context
        *history, last = context.messages
        briefed: Message = {**last, "content": [*last["content"], {"text": f"\n\n{block}"}]}
        trailing = context.dynamic_trailing_blocks + 1  # so that a cache point goes in front of it
        return replace(context, messages=[*history, briefed], dynamic_trailing_blocks=trailing)

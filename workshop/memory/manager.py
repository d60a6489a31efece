"""The `MemoryManager` that keeps each turn, has notes made on it later, and briefs the model."""

import asyncio
import contextvars
import logging
import threading
from collections.abc import Collection
from datetime import timedelta
from typing import Any

from strands import Agent
from strands.hooks import AfterInvocationEvent, BeforeInvocationEvent, HookOrder, MessageAddedEvent
from strands.memory import MemoryManager
from strands.middleware import InvokeModelContext, InvokeModelStage
from strands.types.content import Message

from workshop import clock
from workshop.context.lookup import append
from workshop.context.turns import typed
from workshop.errors import Unavailable, WorkshopError
from workshop.memory.briefing import block, choose
from workshop.memory.customers import Memory
from workshop.memory.forgetting import Forgetting, set_state
from workshop.memory.keeping import Keeper
from workshop.memory.notes import BATCH, try_notes, unread
from workshop.memory.records import Record
from workshop.memory.scrubbing import OWN_STATE
from workshop.memory.sessions import claim_id
from workshop.memory.store import CustomerStore
from workshop.memory.tools import bound_tools
from workshop.messages import ScrubEvent
from workshop.secrets import SecretGate
from workshop.storage import Store

logger = logging.getLogger(__name__)

_USE_IT = "Those quotes are my own words from earlier chats, so use them."
_DECLINED = "The user did not reply yes, so nothing was erased."


def memory_manager(
    memory: Memory,
    customer: str | None,
    *,
    episode_tools: Collection[str] = ("*",),
    background: bool = False,
    timezone: str | None = None,
    retention: timedelta | None = None,
) -> "Manager | None":
    """The `memory_manager=` for an agent that serves `customer`. A guest, None, gets none.

    With `background`, notes are made several turns at a time, and no reply waits for them. `timezone` is the
    customer's. With `retention`, each line is deleted that long after it was said.
    """
    if customer is None:
        return None
    claim_id(customer, memory.chats)
    return Manager(Keeper(memory, customer, episode_tools, timezone, retention), background)


def wait_for_memory(agent: Agent, *, retry: bool = False) -> None:
    """Return once no notes are being made. With `retry`, also see to the lines that are waiting."""
    if isinstance(manager := agent.memory_manager, Manager):
        manager.wait()
        if retry:
            manager.finish(agent)


def postpone_notes(agent: Agent) -> None:
    """For an agent that lives for one request: leave its lines to be noted with those of later requests."""
    if isinstance(manager := agent.memory_manager, Manager):
        manager.notes_postponed = True


class Manager(MemoryManager):
    """Strands' own stores nothing until a model has answered, and cannot see what is already in view."""

    def __init__(
        self, keeper: Keeper, background: bool, mark: Store | None = None, chat_is_searched: bool = False
    ) -> None:
        """`mark` is from `open_chat`. `chat_is_searched` says that a plugin brings back this chat's turns."""
        self.keeper, self.memory, self.customer = keeper, keeper.memory, keeper.customer
        _, recall, forget = bound_tools(self.memory, self.customer, keeper.timezone)  # all is remembered
        store = CustomerStore(self.memory, self.customer, tools=[recall, forget])
        store.extraction = None  # the hooks below do it
        super().__init__([store], search_tool_config=False, injection=False)
        self.mark, self.chat_is_searched = mark, chat_is_searched
        self.notes_postponed = False
        self._in_background = background
        self._worker: threading.Thread | None = None
        self._pause = 0  # turns to let pass after a failure, so that a model that is down gets a rest
        self._briefing: str | None = None  # this turn's

    async def init_agent(self, agent: Agent) -> None:
        await super().init_agent(agent)
        SecretGate().init_agent(agent)  # nothing is kept that has not passed it
        self._forgetting = Forgetting(agent, self.memory, self.customer, self.mark)
        agent.add_hook(self._before_turn, BeforeInvocationEvent, order=HookOrder.SDK_FIRST)
        agent.add_hook(self._keep, MessageAddedEvent, order=HookOrder.SDK_FIRST)  # before it is shortened
        agent.add_hook(self._after_turn, AfterInvocationEvent, order=HookOrder.SDK_LAST)
        agent.add_hook(self._scrub, ScrubEvent)
        agent.add_middleware(InvokeModelStage.Input, self._inject)

    def wait(self) -> None:
        if self._worker:
            self._worker.join()

    def finish(self, agent: Agent) -> None:
        try:
            self.keeper.save()
        except WorkshopError as error:
            return logger.warning("The last turns are not in long-term memory. %s", error)
        if not (self.notes_postponed or self._pause):
            self._start(agent, None)
            self.wait()

    async def _before_turn(self, event: BeforeInvocationEvent) -> None:
        agent, self._briefing = event.agent, None
        if agent.aux_model is agent.model:  # its calls come in one order, so that a run can be repeated
            await asyncio.to_thread(self.wait)
        self.keeper.chat = (agent.state.get(OWN_STATE) or {}).get("chat") or self.keeper.chat
        set_state(agent, chat=self.keeper.chat)  # so that a resumed session is still the same chat

    def _keep(self, event: MessageAddedEvent[Agent]) -> None:
        if not self._forgetting.answered:  # the yes and its receipt are about memory, and no part of it
            self.keeper.hear(event.agent.messages[-1])
        try:
            self.keeper.save()
        except WorkshopError:
            return  # the customer still gets the reply, and `_after_turn` reports it

    async def _after_turn(self, event: AfterInvocationEvent) -> None:
        try:
            self.keeper.save()
        except WorkshopError as error:
            raise Unavailable(f"This turn is not in long-term memory yet. {error}") from None
        if not self._in_background:
            await try_notes(self.memory, self.customer, event.agent, event.invocation_context)
        elif self._notes_are_due():
            self._start(event.agent, event.invocation_context)

    def _scrub(self, event: ScrubEvent) -> None:
        self.keeper.waiting = [line.but(value=event.scrub(line.value)) for line in self.keeper.waiting]

    def _notes_are_due(self) -> bool:
        self._pause = max(self._pause - 1, 0)
        if self._pause or (self._worker and self._worker.is_alive()):
            return False
        try:
            waiting = unread(self.memory.history(self.customer, cached=True))
        except WorkshopError:
            return False
        today = clock.now(self.keeper.timezone).date()
        return len(waiting) >= BATCH or any(line.time.date() < today for line in waiting)

    def _start(self, agent: Agent, invocation_context: Any) -> None:
        """In a thread, because the event loop of a synchronous call ends with that call."""

        def work() -> None:
            if not asyncio.run(try_notes(self.memory, self.customer, agent, invocation_context)):
                self._pause = BATCH

        self._worker = threading.Thread(target=contextvars.copy_context().run, args=[work], daemon=True)
        self._worker.start()

    async def _inject(self, context: InvokeModelContext) -> InvokeModelContext:
        """Add to this request only. A `ContextInjector` would leave a copy in history and in the session."""
        if self._briefing is None:  # from the history, as the request has other plugins' text too
            self._briefing = await asyncio.to_thread(self._brief, context.agent.messages)
        return append(context, self._briefing)

    def _brief(self, messages: list[Message]) -> str:
        said = [words for message in messages if (words := typed(message))]
        visible, today = "\n".join(said), clock.now(self.keeper.timezone).date()
        chat = self.keeper.chat

        def in_view(record: Record) -> bool:
            if record.chat != chat:
                return False
            if record.note and record.note.first_day:  # the message does not say how far off its date is
                return False
            return record.turn in turns or (
                self.chat_is_searched and not (record.note and record.note.always)
            )

        try:
            history = self.memory.history(self.customer, cached=True)
            turns = {r.turn for r in history if r.chat == chat and r.kind == "said" and r.value in visible}
            found = choose(self.memory, history, said[-1] if said else "", today, in_view=in_view)
        except WorkshopError as error:
            logger.warning("This reply was made without long-term memory. %s", error)
            history, found = [], []
        # The block is read after this chat, so an old value in it would seem to have the last word.
        since = _said_since(found, history, chat, said[:-1])
        parts = [block(found, today, since), _USE_IT] if found else []
        return "\n".join([*parts, _DECLINED] if self._forgetting.declined else parts)


def _said_since(found: list[Record], history: list[Record], chat: str, said: list[str]) -> list[str]:
    """Those of this chat's messages that are newer than all else that was found. A resumed chat has older."""
    elsewhere = [record.time for record in found if record.chat != chat]
    if not elsewhere:
        return []
    newest = max(elsewhere)
    older = tuple(r.words for r in history if r.chat == chat and r.kind == "said" and r.time < newest)
    return [words for words in said if not words.strip().startswith(older)]

""" "Forget my address": a model proposes, the customer reads the list, and only their yes erases it.

The application words every reply here, so none can promise more than was done.
"""

import asyncio
import logging
import weakref
from collections.abc import AsyncGenerator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any, cast

from pydantic import BaseModel, ValidationError
from strands import Agent
from strands.hooks import AfterToolsEvent, BeforeInvocationEvent, HookOrder, MessageAddedEvent
from strands.middleware import InvokeModelContext, InvokeModelStage, ModelStopReason

from workshop.context.turns import typed
from workshop.errors import Busy, WorkshopError
from workshop.memory.customers import Memory
from workshop.memory.echoes import LISTED
from workshop.memory.erasing import Plan, carry_out
from workshop.memory.inventory import OFFER
from workshop.memory.listing import NO_MATCH, draw_up, stays
from workshop.memory.records import new_id
from workshop.memory.scrubbing import OWN_STATE, plain
from workshop.memory.sessions import chats_folder, session_of
from workshop.memory.wishes import asks_for_erasure
from workshop.messages import said
from workshop.storage import Store, wait

logger = logging.getLogger(__name__)

_YES, _NO = ("yes", "yesplease"), ("no", "nothanks")
_LIFE = timedelta(hours=1)  # of an offer that no history vouches for
_NOT_ASKED = "Nothing was erased, and what the user said is kept. Reply to their message."
_NO_YES = 'Nothing was erased, because your reply was not a plain "yes".'
_NO_LIST = (
    'Nothing was erased from my memory. To erase something, say "Forget" and what it is. '
    "You will then get a list to confirm."
)
_NO_VERDICT = "I could not work out what to erase, so nothing was changed. Please ask again."
_OPEN = "You have another chat open, so nothing was erased. Close it, then ask again."
_LAPSED = "That list is out of date, so nothing was erased. Please ask again."
_PENDING = "Erasure is pending: this store is slow to show changes. Ask again in {:.0f} seconds to be sure."
_FAILED = "The erasure is not finished, because the store did not answer. Please ask again."

_installed = weakref.WeakKeyDictionary[Agent, "Forgetting"]()


class Offer(BaseModel):
    """It is in the store, so that a yes can reach another process."""

    id: str
    time: datetime
    sessionless: bool
    plan: Plan


class Forgetting:
    """One agent's side of it. `mark` is the place of a chat that is open without a session."""

    def __init__(self, agent: Agent, memory: Memory, customer: str | None, mark: Store | None = None) -> None:
        self.memory, self.customer, self.mark = memory, customer, mark
        self.declined = False  # whether this turn's message turned an offer down
        self.answered = False  # whether it was a plain yes or no, which no model saw
        self._unlisted = False  # whether it seemed to ask for an erasure, and got no list
        self._reply = self._kept = ""  # what this turn is to end with, and what the history keeps of that
        _installed[agent] = self
        agent.add_hook(self._before_turn, BeforeInvocationEvent, order=HookOrder.SDK_LAST)
        agent.add_hook(self._end_turn, AfterToolsEvent)
        agent.add_hook(self._word_reply, MessageAddedEvent, order=HookOrder.SDK_FIRST - 1)
        agent.add_middleware(InvokeModelStage, self._catch_request)

    @classmethod
    def of(cls, agent: Agent, memory: Memory) -> "Forgetting":
        """An agent that has only the tools gets these hooks when it first needs them."""
        return _installed.get(agent) or cls(agent, memory, None)

    async def propose(self, agent: Agent, customer: str, topic: str, invocation_context: Any) -> str:
        """Work out the reply that ends this turn, or none if the tool was called by mistake."""
        if not self._reply:  # a model may call the tool twice at once
            self._reply = self._kept = _NO_VERDICT
            try:
                places = self._places(agent)
                reply, plan = await draw_up(agent, self.memory, customer, topic, places, invocation_context)
                if plan:
                    self._offer(agent, customer, plan)
                self._reply, self._kept = reply, LISTED if plan else reply
            except Busy:
                self._reply = self._kept = _OPEN
            except Exception as error:
                logger.warning("Nothing was listed for erasure (%s).", type(error).__name__)
            self._unlisted = self._kept not in ("", LISTED)
        return "Nothing is erased yet. The application will reply." if self._reply else _NOT_ASKED

    async def _catch_request(self, context: InvokeModelContext, proceed: Any) -> AsyncGenerator[Any, None]:
        """A model may answer "Forget that" with "Done", and call nothing. So such a reply is held back.

        If there is something to list, the list takes its place. If not, a notice follows it.
        """
        agent = cast(Agent, context.agent)
        customer = self.customer or context.invocation_state.get("customer_id")
        message = typed(agent.messages[-1]) if agent.messages else ""  # empty once a tool has been called
        if self.declined or not (customer and await asyncio.to_thread(asks_for_erasure, message)):
            async for event in proceed(context):
                yield event
            return
        events = [event async for event in proceed(context)]
        stop = next(event for event in reversed(events) if isinstance(event, ModelStopReason))
        if stop.stop_reason == "end_turn":
            await self.propose(agent, customer, "", context.invocation_context)
        if self._reply in ("", NO_MATCH, _NO_VERDICT):  # the message may be about something else
            self._reply, self._unlisted = "", stop.stop_reason == "end_turn"
        else:
            agent.callback_handler(data=self._reply, complete=True)
            events = [ModelStopReason("end_turn", said("assistant", self._reply), stop.usage, stop.metrics)]
        for event in events:
            yield event

    def _offer(self, agent: Agent, customer: str, plan: Plan) -> None:
        offer = Offer(id=new_id(), time=datetime.now(UTC), sessionless=not session_of(agent), plan=plan)
        wait(self._places(agent)[0].write(chats_folder(customer) + OFFER, offer.model_dump_json().encode()))
        set_state(agent, offer=offer.id)

    def _end_turn(self, event: AfterToolsEvent) -> None:
        if self._reply:
            event.end_turn = self._reply
            event.agent.callback_handler(data=self._reply, complete=True)

    def _word_reply(self, event: MessageAddedEvent[Agent]) -> None:
        """The list goes to the customer. In the history it would be one more copy of what they want gone.

        After "OK, go ahead", or with no list at all, a model may well say that it is done. So the
        application has the last word.
        """
        message, content = event.message, event.message["content"]
        is_reply = message["role"] == "assistant" and not any("toolUse" in block for block in content)
        if self._reply and content == [{"text": self._reply}]:
            event.agent.messages[-1] = {**message, "content": [{"text": self._kept}]}
            self._reply = ""
        elif is_reply and (notice := _NO_YES if self.declined else _NO_LIST if self._unlisted else ""):
            event.agent.messages[-1] = message.copy()
            message["content"] = [*content, {"text": notice}]
            event.agent.callback_handler(data=f"\n\n{notice}", complete=True)

    def _before_turn(self, event: BeforeInvocationEvent) -> None:
        """An offer lasts for one turn. It is answered here, before any model is called."""
        agent, customer = event.agent, self.customer or event.invocation_state.get("customer_id")
        message = "\n".join(map(typed, event.messages or []))
        self._reply, self.declined, self.answered = "", False, False
        self._unlisted &= plain(message) in _YES  # with no list, a yes confirms nothing
        if event.cancel or not (customer and message):
            return
        made_here = (agent.state.get(OWN_STATE) or {}).get("offer")
        if made_here:
            set_state(agent, offer=None)
        try:
            offer = self._take_offer(agent, customer, made_here)
            if not (offer or made_here):
                return
            if plain(message) in _YES:
                reply = self._erase(agent, customer, offer.plan) if offer else _LAPSED
            elif plain(message) in _NO:
                reply = "Nothing was erased."
            else:
                self.declined = True
                return
        except Busy:
            reply = _OPEN
        except WorkshopError as error:
            if not (made_here and plain(message) in _YES):
                return
            logger.warning("An erasure is not finished. %s", error)
            reply = _FAILED
        agent.messages.append(said("user", message))
        agent.callback_handler(data=reply, complete=True)
        event.cancel, self.answered = reply, True

    def _take_offer(self, agent: Agent, customer: str, made_here: str | None) -> Offer | None:
        """Any turn uses the offer up. It counts in its own chat, or where no chat has a history at all."""
        storage, key = self._places(agent)[0], chats_folder(customer) + OFFER
        if (data := wait(storage.read(key))) is None:
            return None
        wait(storage.delete(key))
        try:
            offer = Offer.model_validate_json(data)
        except ValidationError:
            return None
        stateless = offer.sessionless and not (session_of(agent) or agent.messages)
        return (
            offer if offer.id == made_here or (stateless and datetime.now(UTC) - offer.time < _LIFE) else None
        )

    def _erase(self, agent: Agent, customer: str, plan: Plan) -> str:
        storage, own = self._places(agent)
        carry_out(plan, self.memory, customer, storage, agent, own)
        if plan.everything:
            agent.messages.clear()
        what = "everything that I kept about you" if plan.everything else "what I listed"
        lag = self.memory.backend.lag
        reply = _PENDING.format(lag) if lag else f"Done. I have erased {what}."
        return " ".join([reply, *stays(plan)])

    def _places(self, agent: Agent) -> tuple[Store, Store | None]:
        """Where the customer's chats are, and this chat's own place there."""
        if session := session_of(agent):
            return replace(session.storage, prefix=""), session.storage
        return self.memory.chats, self.mark


def set_state(agent: Agent, **values: str | None) -> None:
    agent.state.set(OWN_STATE, {**(agent.state.get(OWN_STATE) or {}), **values})

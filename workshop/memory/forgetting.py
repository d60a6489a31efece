""" "Forget my address": a model proposes, the customer reads the list, and only their yes erases it.

The application words every reply here, so none can promise more than was done.
"""

import logging
import re
import weakref
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError
from strands import Agent
from strands.hooks import AfterToolsEvent, BeforeInvocationEvent, HookOrder, MessageAddedEvent

from workshop.context.turns import typed
from workshop.errors import Busy, WorkshopError
from workshop.memory.claims import claims_erasure
from workshop.memory.customers import Memory
from workshop.memory.echoes import FILED, LISTED, OURS, PINNED, THEIRS, Sentence, Survey, most_alike
from workshop.memory.erasing import Plan, carry_out, digest, make_plan, split_corrections
from workshop.memory.inventory import OFFER, chat_lines
from workshop.memory.notes import one_line, prompt
from workshop.memory.records import Record, new_id
from workshop.memory.scrubbing import FORGOTTEN, OWN_STATE, plain, sentences
from workshop.memory.sessions import chats_folder, closed_chats, session_of
from workshop.messages import said
from workshop.models.ask import ask
from workshop.search import words
from workshop.storage import Store, wait

logger = logging.getLogger(__name__)

_YES, _NO = ("yes", "yesplease"), ("no", "nothanks")
_NEAREST, _LATEST = 10, 2  # the sentences that the model chooses among
_QUOTED = 30  # of the sentences in "everything"
_LIFE = timedelta(hours=1)  # of an offer that no history vouches for
_WORD_OR_NUMBER = re.compile(r"\d{3,}(?:[ -]\d{3,})+\b|[^\W_]+(?:-\d\w*)?")  # 07700 900123 is one number
_ASK = 'This cannot be undone. Reply "yes" to erase it. Any other reply keeps it.'
_NOT_ASKED = "Nothing was erased, and what the user said is kept. Reply to their message."
_NO_YES = 'Nothing was erased, because your reply was not a plain "yes".'
_NO_LIST = (
    'Nothing was erased in this turn. To erase something, say "Forget" and what it is. '
    "You will then get a list to confirm."
)
_NO_MATCH = "I found nothing like that to erase, so nothing was changed."
_NO_VERDICT = "I could not work out what to erase, so nothing was changed. Please ask again."
_OPEN = "You have another chat open, so nothing was erased. Close it, then ask again."
_LAPSED = "That list is out of date, so nothing was erased. Please ask again."
_PENDING = "Erasure is pending: this store is slow to show changes. Ask again in {:.0f} seconds to be sure."
_FAILED = "The erasure is not finished, because the store did not answer. Please ask again."

_installed = weakref.WeakKeyDictionary[Agent, "Forgetting"]()


class Erasure(BaseModel):
    """Say what to erase."""

    what: str = Field(max_length=100)  # it is not used, but a small model picks better once it has said it
    verdict: Literal["stored", "not stored", "not asked", "everything"]
    lines: list[int] = Field(max_length=_NEAREST + _LATEST)
    keep: list[str] = Field(max_length=3)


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
        self._reply = self._kept = ""  # what this turn is to end with, and what the history keeps of that
        _installed[agent] = self
        agent.add_hook(self._before_turn, BeforeInvocationEvent, order=HookOrder.SDK_LAST)
        agent.add_hook(self._end_turn, AfterToolsEvent)
        agent.add_hook(self._word_reply, MessageAddedEvent, order=HookOrder.SDK_FIRST - 1)

    @classmethod
    def of(cls, agent: Agent, memory: Memory) -> "Forgetting":
        """An agent that has only the tools gets these hooks when it first needs them."""
        return _installed.get(agent) or cls(agent, memory, None)

    async def propose(self, agent: Agent, customer: str, topic: str, invocation_context: Any) -> str:
        """Work out the reply that ends this turn, or none if the tool was called by mistake."""
        if not self._reply:  # a model may call the tool twice at once
            self._reply = self._kept = _NO_VERDICT
            try:
                reply, plan = await self._list(agent, customer, topic, invocation_context)
                if plan:
                    self._offer(agent, customer, plan)
                self._reply, self._kept = reply, LISTED if plan else reply
            except Busy:
                self._reply = self._kept = _OPEN
            except Exception as error:
                logger.warning("Nothing was listed for erasure (%s).", type(error).__name__)
        return "Nothing is erased yet. The application will reply." if self._reply else _NOT_ASKED

    async def _list(self, agent: Agent, customer: str, topic: str, context: Any) -> tuple[str, Plan | None]:
        storage, own = self._places(agent)
        closed_chats(storage, customer, but=own)
        history = self.memory.history(customer)
        survey = Survey(history, storage, customer)
        await survey.add_chat(agent)
        request = next(filter(None, map(typed, reversed(agent.messages))), topic)
        keys = [plain(piece) for piece in sentences(request) if piece.strip()]
        asking = [each for key, each in survey.found.items() if key in keys or key == "".join(keys)]
        found = [each for each in survey.found.values() if each not in asking and each.text != topic.strip()]
        shown = self._candidates(found, [request, topic or request])
        lines = [f"{number}. {one_line(each.text)}" for number, each in enumerate(shown, 1)]
        question = "\n".join(["Lines:", *lines, f"Request: {one_line(request)}"])
        answer = await ask(agent, "forgetting", prompt("erasing"), question, Erasure, context)
        if answer.verdict == "not asked":
            return "", None
        if answer.verdict == "everything":
            return _offer_everything(history, found, storage, customer)
        picked = [each for number, each in enumerate(shown, 1) if number in answer.lines]
        chosen = {each: _part(each, answer.keep) for each in picked}
        if not chosen:
            return _NO_MATCH, None
        found, chosen = split_corrections(self.memory, found, chosen)
        plan, listed = make_plan(self.memory, customer, storage, found, chosen)
        blanked = _blank_request(plan, asking, chosen)
        lines = ["This is what I would erase.", *_quotes(listed, chosen), *blanked, *_stays(plan), _ASK]
        return "\n".join(lines), plan

    def _candidates(self, found: Sequence[Sentence], asked: list[str]) -> list[Sentence]:
        """The customer's sentences that are nearest to what was `asked`, and then their latest."""
        theirs, nearness, query = [s for s in found if s.whose != OURS], self.memory.nearness, " ".join(asked)
        # Stored vectors find the records. Only then are their sentences embedded one by one.
        scores = nearness.scores(query, [*{r.id: r for each in theirs for r in each.records}.values()])
        by_record = sorted(theirs, key=lambda each: -max((scores[r.id] for r in each.records), default=0))
        by_words = [theirs[at] for at in most_alike(query, [each.text for each in theirs])]
        pool = [*dict.fromkeys([*by_record[:30], *by_words[:60]])]
        near = dict(zip(pool, nearness.between([each.text for each in pool], asked), strict=True))
        nearest = sorted(pool, key=lambda each: -near[each])[:_NEAREST]
        latest = sorted((s for s in theirs if s.records), key=lambda s: s.records[-1].time)[-_LATEST:]
        return [*(each for each in theirs if each in nearest and each not in latest), *latest]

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
        elif is_reply and (notice := self._notice(" ".join(block.get("text", "") for block in content))):
            event.agent.messages[-1] = message.copy()
            message["content"] = [*content, {"text": notice}]
            event.agent.callback_handler(data=f"\n\n{notice}", complete=True)

    def _notice(self, reply: str) -> str:
        """What must follow a reply that the model wrote, if anything."""
        if self.declined:
            return _NO_YES
        with suppress(WorkshopError):  # with no embedding model, the reply still goes out
            if not self.answered and claims_erasure(reply):
                return _NO_LIST
        return ""

    def _before_turn(self, event: BeforeInvocationEvent) -> None:
        """An offer lasts for one turn. It is answered here, before any model is called."""
        agent, customer = event.agent, self.customer or event.invocation_state.get("customer_id")
        message = "\n".join(map(typed, event.messages or []))
        self._reply, self.declined, self.answered = "", False, False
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
        return " ".join([reply, *_stays(plan)])

    def _places(self, agent: Agent) -> tuple[Store, Store | None]:
        """Where the customer's chats are, and this chat's own place there."""
        if session := session_of(agent):
            return replace(session.storage, prefix=""), session.storage
        return self.memory.chats, self.mark


def set_state(agent: Agent, **values: str | None) -> None:
    agent.state.set(OWN_STATE, {**(agent.state.get(OWN_STATE) or {}), **values})


def _part(sentence: Sentence, keep: Sequence[str]) -> str:
    """The part that stays must be the customer's own words, and must leave something to erase."""
    for part in (part.strip(" .,") for part in keep if sentence.whose == THEIRS):
        if words(part) and part in sentence.text and words(sentence.text.replace(part, " ")):
            return part
    return ""


def _blank_request(plan: Plan, asking: Sequence[Sentence], chosen: Mapping[Sentence, str]) -> list[str]:
    """ "Forget that I am a Quaker" says it again, so it loses those words. Returns lines for the list.

    The rest may be news, so a number goes only if all of it is repeated.
    """
    going = {word for each, keep in chosen.items() for word in set(words(each.text)) - set(words(keep))}
    repeated = next(filter(None, (going.intersection(words(each.text)) for each in asking)), set())
    repeated |= {word for word in going if word.isdigit()}

    def blank(match: re.Match[str]) -> str:
        return FORGOTTEN if words(match[0]) and repeated.issuperset(words(match[0])) else match[0]

    lines = []
    for each in asking:
        if (left := _WORD_OR_NUMBER.sub(blank, each.text)) != each.text:
            plan.sentences[digest(each.text)] = left
            plan.edited.update(record.id for record in each.records)
            lines.append(f'- "{each.text}" would become "{left}"')
    return ["Your message just now repeats some of it:", *lines] if lines else []


def _offer_everything(
    history: Sequence[Record], found: Sequence[Sentence], storage: Store, customer: str
) -> tuple[str, Plan]:
    theirs = [each for each in found if each.whose != OURS]
    places = {line.place for line in chat_lines(storage, customer) if not (line.speaker or line.damaged)}
    plan = Plan(everything=True, whole={record.id for record in history}, stays_in=sorted(places))
    lines = ["I would erase everything that I keep about you, with all of our chats."]
    lines += _quotes(theirs[-_QUOTED:], {})
    if theirs[:-_QUOTED]:
        lines.append(f"There are {len(theirs) - _QUOTED:,} earlier sentences too.")
    return "\n".join([*lines, *_stays(plan), _ASK]), plan


def _quotes(listed: Sequence[Sentence], chosen: Mapping[Sentence, str]) -> list[str]:
    lines = []
    for whose in (THEIRS, FILED, PINNED, OURS):
        quotes = []
        for each in (each for each in listed if each.whose == whose):
            but = f' (but I would keep "{chosen[each]}")' if chosen.get(each) else ""
            quotes.append(f'- "{" ".join(each.text.split())}"{but}')
        if quotes:
            lines += [f"{whose}:", *dict.fromkeys(quotes)]
    return lines


def _stays(plan: Plan) -> list[str]:
    places = " and ".join(plan.stays_in)
    return [f"I cannot edit your {places}, so what is written there stays."] if places else []

"""From talk to memory: extract each message's facts, then weigh each against the nearest stored ones.

Strands' `ModelExtractor` reads replies too, which brings replaced facts back, and it can only add.
"""

import asyncio
import json
import logging
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from strands.memory import ExtractionResult, ExtractorContext
from strands.models import Model
from strands.types.content import Message

from workshop import clock
from workshop.errors import WorkshopError
from workshop.memory import judge
from workshop.memory.customers import FACTS, FORGOTTEN, Memory, holds
from workshop.memory.records import MAX_VALUE, OPENINGS, Record
from workshop.memory.secrets import HIDDEN, hide, may_hold_one
from workshop.messages import GAP, MESSAGE_LIMIT
from workshop.safe import safe
from workshop.storage.store import fold

logger = logging.getLogger(__name__)

NEAR = 0.4  # the least similarity at which a stored fact is worth a judgement
_CHANGED = 0.2  # the same, when the message says that something has changed
_SHOWN = 3  # stored facts in one judgement
_EXCERPT = 300  # characters kept of a message, and of an episode's outcome
_TRIES = 3  # for a message that the model fails on
NOT_ASKED = "Noted. Nothing was erased. If you want a detail deleted, just ask me to delete it."


@dataclass
class _Exchange:
    """One message from the customer, and what came of it."""

    typed: str
    reply: str = ""
    tools: dict[str, str] = field(default_factory=dict)  # {id of a call: the tool's name}
    outcomes: list[str] = field(default_factory=list)
    found: judge.Extraction | None = None  # kept, so that a failed write costs no second call
    put_off: judge.Extraction | None = None  # a screening's result, if it waits until after the reply
    tries: int = 0


class Learner:
    """A Strands `Extractor` that writes to memory itself, since a store's `add` has no model to ask."""

    def __init__(self, memory: Memory, customer: str, episode_tools: Collection[str]) -> None:
        self.memory, self.customer, self._episode_tools = memory, customer, episode_tools
        self.secrets: list[str] = []  # found by the model, for the caller to take out of the chat
        self.waiting: list[_Exchange] = []  # one, or several after an outage
        self._earlier: list[_Exchange] = []
        self._screened = _Exchange("")

    async def extract(
        self, messages: list[Message], context: ExtractorContext | None = None
    ) -> list[ExtractionResult]:
        for message in messages:
            self.hear(message)
        if context and context.default_model:
            await self.learn(context.default_model)
        return []

    def hear(self, message: Message) -> None:
        """Note a message of the chat. Nothing is stored until `learn`."""
        if typed := own_words(message):
            self.waiting.append(self._screened if typed == self._screened.typed else _Exchange(hide(typed)))
            self._screened = _Exchange("")
        elif self.waiting:
            exchange = self.waiting[-1]
            for block in message["content"]:
                if use := block.get("toolUse"):
                    exchange.tools[use["toolUseId"]] = use["name"]
                    if use["name"] == "forget_memory":
                        exchange.found = exchange.put_off = None  # a screening may have read it as a fact
                elif (result := block.get("toolResult")) and result["status"] == "success":
                    name = exchange.tools.get(result["toolUseId"], "")
                    if result["content"] == [{"text": NOT_ASKED}]:  # "Don't forget my allergy" is a fact
                        exchange.tools.pop(result["toolUseId"], None)
                    elif any(fnmatchcase(name, pattern) for pattern in self._episode_tools):
                        parts = (p.get("text") or json.dumps(p.get("json")) for p in result["content"])
                        exchange.outcomes.append(" ".join(parts))
                elif "text" in block:
                    exchange.reply = block["text"]

    async def screen(self, model: Model, typed: str) -> str:
        """`typed` without its secrets. A message that may have one is read now, and not again later."""
        self.waiting.append(exchange := _Exchange(typed))
        try:
            if len(typed) <= MESSAGE_LIMIT and await self._suspect(typed):  # a longer one is refused next
                found = await self._judge(model, exchange)
                if all(holds(typed, secret) for secret in found.secrets):  # or the whole message would go
                    exchange.found = self._conceal(exchange, found)
                else:
                    exchange.put_off = found
                self._screened = exchange
        except Exception as error:  # it is read again after the reply
            logger.debug("A message was not screened. %s", safe(str(error)))
        finally:
            self.waiting.pop()
        return exchange.typed

    def resume(self, history: list[Message]) -> None:
        """Take a restored chat as the context of its next message. Its facts are already stored."""
        if not (self._earlier or self.waiting):
            for message in history:
                self.hear(message)
            self._earlier, self.waiting = [each for each in self.waiting[-2:] if each.typed != GAP], []

    def scrub(self, clean: Callable[[str], str]) -> None:
        """Pass all that is held here through `clean`, or the next extraction would read it again."""
        for exchange in (*self._earlier, *self.waiting):
            exchange.typed, exchange.reply = clean(exchange.typed), clean(exchange.reply)
            exchange.outcomes, exchange.found, exchange.put_off = [*map(clean, exchange.outcomes)], None, None

    async def learn(self, model: Model) -> None:
        """Store what was heard, oldest first. After a failure the rest waits for the next call."""
        while self.waiting:
            exchange = self.waiting[0]
            try:
                exchange.found = exchange.found or await self._read(model, exchange)
                await self._store(model, exchange, exchange.found)
            except Exception as error:  # whatever a provider raises, the chat goes on
                logger.warning("A message is not in long-term memory yet. %s", safe(str(error)))
                if exchange.tries < _TRIES or exchange.found:
                    return
            self._earlier = [*self._earlier[-1:], self.waiting.pop(0)]

    async def _suspect(self, *texts: str) -> bool:
        return await asyncio.to_thread(any, (may_hold_one(self.memory, text) for text in texts))

    async def _read(self, model: Model, exchange: _Exchange) -> judge.Extraction:
        if erased := "forget_memory" in exchange.tools.values():  # "Forget that I am vegan" must not teach it
            rest = exchange.typed.replace(FORGOTTEN, "").strip() if FORGOTTEN in exchange.typed else ""
            exchange.typed, exchange.tools, exchange.outcomes = rest, {}, []
        if not exchange.typed.replace(FORGOTTEN, "").strip():
            return judge.Extraction(understood=True)
        if erased:  # beside the message before, a leftover "scrub that" reads as a change to it
            self._earlier = [_Exchange("")]
        found = self._conceal(exchange, exchange.put_off or await self._judge(model, exchange))
        found.request &= not erased  # what is left of it, such as "Take it out", is no open request
        return found

    async def _judge(self, model: Model, exchange: _Exchange) -> judge.Extraction:
        exchange.tries += 1
        earlier = [each.typed for each in self._earlier if each.typed] if self._earlier else self._last_said()
        reply = self._earlier[-1].reply if self._earlier else ""
        found = await judge.extract(model, exchange.typed, clock.now().date(), earlier, reply)
        secrets = [*found.secrets, *(f.value for f in found.facts if HIDDEN in hide(f.text))]
        # "4410 turns it off" does not sound like a secret, but the fact that is made of it does.
        numbered = [f.text for f in found.facts if re.search(r"\d{4}", f.value)]
        if not secrets and await self._suspect(exchange.typed, *numbered):
            secrets = [await judge.secret_in(model, exchange.typed)]
        found.secrets = [secret for secret in secrets if secret and HIDDEN.strip("[]") not in secret]
        return found

    def _last_said(self) -> list[str]:
        """A chat can open where the last one ended: "it's more like 40 now"."""
        try:
            kept = self.memory.history(self.customer, cached=True)
        except WorkshopError:  # an outage must not use up the message's tries
            return []
        latest = sorted((record for record in kept if record.kind in FACTS), key=lambda r: r.time)[-1:]
        return [record.said for record in latest if record.said and not record.until]

    def _conceal(self, exchange: _Exchange, found: judge.Extraction) -> judge.Extraction:
        """Take the secrets out of the facts, and out of all that is held here."""
        if secrets := found.secrets:
            self.secrets += secrets
            self.scrub(lambda text: hide(text, secrets))
            if HIDDEN not in exchange.typed:  # the model reworded it, so any of these words may be it
                exchange.typed = HIDDEN
        if HIDDEN in exchange.typed:
            logger.warning("A password, key or card number was not stored.")
        found.facts = [f for f in found.facts if HIDDEN not in hide(f.text, secrets)]
        if not found.understood and HIDDEN not in exchange.typed:
            found.facts = [judge.Fact("said", exchange.typed)]  # their own words, so that nothing is lost
        return found

    async def _store(self, model: Model, exchange: _Exchange, found: judge.Extraction) -> None:
        """Each thing is struck off once it is stored, so that a second try does not store it twice."""
        words = _storable(exchange.typed, _EXCERPT)
        while found.facts:
            await self._consolidate(model, found.facts[0], words, found)
            found.facts.pop(0)
        acted = set(exchange.tools.values()) - {"recall_memory"}
        if exchange.outcomes:
            outcome = _storable(hide(" ".join(exchange.outcomes)), _EXCERPT)
            self.memory.add_episode(self.customer, f"{words} Outcome: {outcome}", source="chat")
        elif (found.request or acted) and HIDDEN not in words:
            self.memory.add_request(self.customer, words, source="chat")

    async def _consolidate(self, model: Model, fact: judge.Fact, words: str, found: judge.Extraction) -> None:
        value = _storable(fact.value, MAX_VALUE)
        new = Record(key=fact.key, value=value, time=clock.now(), said=words, since=fact.since)
        kept = self.memory.history(self.customer, cached=True)
        stored = [record for record in kept if record.kind in FACTS and not record.until]
        if any(fold(record.text) == fold(new.text) for record in stored):
            return
        # Two facts from one message do not replace each other.
        others = [r for r in stored if r.said != words] if found.understood else []
        scores = dict(zip(others, self.memory.similarity(new.text, [r.text for r in others]), strict=True))
        for record in others:  # two long values can hide that their topic is the same
            scores[record] += fold(record.key) == fold(new.key)
        keyed = [r for r in others if not r.key.startswith(OPENINGS)] if new.key.startswith(OPENINGS) else []
        for record, score in zip(keyed, self.memory.similarity(value, [r.value for r in keyed]), strict=True):
            scores[record] = max(scores[record], score)  # "city: York" is far from "You live in: Leeds"
        if found.change:  # "Packed in teaching, I drive a tram" names what ends, and its fact does not
            for record, score in zip(
                others, self.memory.similarity(words, [r.text for r in others]), strict=True
            ):
                scores[record] = max(scores[record], score) if score >= NEAR else scores[record]
        least = _CHANGED if found.change else NEAR
        near = [r for r in sorted(others, key=lambda r: -scores[r])[:_SHOWN] if scores[r] >= least]
        verdict = (
            await judge.consolidate(model, new.text, [r.text for r in near]) if near else judge.Verdict()
        )
        closes = [near[position] for position in verdict.closes if not _lists(near[position].value, value)]
        self.memory.learn(self.customer, new, closes, kept, current=verdict.action in ("add", "replace"))


def _lists(whole: str, item: str) -> bool:
    """Whether `item` is one of several in `whole`. To close that fact would end the others too."""
    items = re.split(r", (?:and )?| and ", fold(whole))
    return len(items) > 1 and fold(item) in items


def own_words(message: Message) -> str:
    """What the customer typed. It comes first in their message, and any later blocks were injected."""
    first = message["content"][0] if message["role"] == "user" and message["content"] else {}
    return first.get("text", "").strip()


def _storable(text: str, limit: int) -> str:
    """A text that can never be stored would fail, and so be tried again, on every later turn."""
    return text[:limit].encode(errors="replace").decode()

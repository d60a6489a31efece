""" "Forget my address": find it by meaning, take it out of every place, and say only what is true."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from strands import Agent
from strands.models import Model

from workshop.errors import WorkshopError
from workshop.memory import judge
from workshop.memory.customers import FACTS, FORGOTTEN, Memory, holds
from workshop.memory.inventory import chat_lines
from workshop.memory.learning import NOT_ASKED, own_words
from workshop.memory.records import Record
from workshop.memory.scrubbing import Scrub, scrub_chat, scrub_saved, scrubber, sentences
from workshop.memory.sessions import edit_sessions, session_of
from workshop.memory.topics import content
from workshop.messages import GAP
from workshop.storage import wait

# Called when a customer has something forgotten, with a function that takes it out of any text.
OnForget = Callable[[Agent, Scrub], None]

_RECORDS, _SENTENCES = 8, 4  # the nearest of each that the model is shown
_NEAR = 0.2  # the least similarity at which a sentence is shown
_SEARCHED = 2000  # of the customer's latest sentences
_BRIEF = 20  # characters: a message as short as "yes please" cannot be judged by itself
_SHOWN = 160  # characters of each
_NO_MATCH = (
    "No saved memory matched, so none was erased. Mentions of those words in chats were removed. "
    "Tell the customer that you found no such memory."
)


def forget(memory: Memory, customer: str, what: str, agent: Agent, on_forget: OnForget | None) -> str:
    """Returns what to tell the customer. The records go last, so that asking again can finish the work."""
    session = session_of(agent)
    storage = replace(session.storage, prefix="") if session else memory.chats
    *typed, asking = [words for message in agent.messages if (words := own_words(message))] or [""]
    # Asked to forget everything, a small model gives the first memory that it can see as the topic.
    copied = not holds(asking, what) and any(holds(record.value, what) for record in memory.history(customer))
    intent = asyncio.run(judge.intent(agent.aux_model, asking, "" if copied else what)) if asking else "ERASE"
    if intent == "KEEP" and len(asking) <= _BRIEF and (offer := _offer(agent)):
        intent = asyncio.run(judge.intent(agent.aux_model, f"{offer} {asking}", what))
    if intent == "KEEP":
        return NOT_ASKED
    said: list[str] = []
    scrub: Scrub = _all_of
    if intent == "ALL":
        records = memory.history(customer)
    else:
        typed[:0] = [line.text for line in chat_lines(storage, customer) if line.speaker == "user"]
        named, said = _find(memory, customer, what, agent.aux_model, typed, asking)
        if not (named or said or holds(asking, what)) and len(asking) > _BRIEF:  # the topic may be made up
            named, said = _find(memory, customer, asking, agent.aux_model, typed, asking)
        records = memory.related(customer, named)
        things = [*said, *(thing for record in records for thing in _wordings(memory, record))]
        scrub = scrubber([*things, what] if content(what) else things)  # not for "it" or "that"
        news = asyncio.run(judge.remainder(agent.aux_model, asking)) if asking else ""
        if news and scrubber(things)(news) == news:
            scrub = _sparing(scrub, asking, news)
    try:
        wait(scrub_chat(agent, scrub))
        faults = edit_sessions(customer, lambda saved: wait(scrub_saved(saved, scrub)), storage, but=session)
        if on_forget:
            on_forget(agent, scrub)
    except WorkshopError as fault:
        faults = [fault]
    if faults:
        for record in records:
            if not record.until and record.kind != "damaged":  # closed, so that it is not sent meanwhile
                memory.rewrite(customer, record, until=record.time)
        raise WorkshopError(f"It is NOT erased yet. Tell the customer: {faults[0]}")
    if intent == "ALL":
        memory.forget(customer)
        notes = ["Done. I have now erased everything about you from memory and chats."]
    else:
        memory.remove(customer, records, scrub)
        notes = ["Done. I have now erased that from memory and chats." if records or said else _NO_MATCH]
        if records and any(record.kind in FACTS for record in memory.records(customer)):
            notes.append("Your other memories are still kept.")  # they may have meant more than was found
    if lag := getattr(memory.backend, "lag", 0):  # a backend of your own need not have one
        notes = [
            "Erasure is pending, as this store is slow to show changes. "
            f"Tell the customer to ask again in {lag:.0f} seconds to be sure."
        ]
    beside = [line for line in chat_lines(storage, customer) if not line.speaker]
    if places := sorted({line.place for line in beside if scrub(line.text) != line.text}):
        notes.append(f"Tell the customer that the text stays in their {' and '.join(places)}.")
    return " ".join(notes)


def _offer(agent: Agent) -> str:
    """The question in our last reply, which "yes please" answers."""
    turn = max(at for at, message in enumerate(agent.messages) if own_words(message))
    reply = " ".join(block.get("text", "") for block in agent.messages[turn - 1]["content"]) if turn else ""
    return "".join(sentence for sentence in sentences(reply) if "?" in sentence).strip()[-_SHOWN:]


def _all_of(text: str) -> str:
    return FORGOTTEN if text.strip() and text != GAP else text


def _sparing(scrub: Scrub, asking: str, news: str) -> Scrub:
    """Of "Forget my old address, my address is now X", the `news` stays in the chat, to be learnt."""
    left = f"{FORGOTTEN} {news}"
    return lambda text: left.join(map(scrub, text.replace(asking, left).split(left)))


def _find(
    memory: Memory, customer: str, what: str, model: Model, typed: list[str], asking: str
) -> tuple[list[Record], list[str]]:
    """The records that give `what` away, and the customer's sentences that do and are in no record."""
    kept = [record for record in memory.history(customer) if record.kind in (*FACTS, "episode")]
    records = [kept[at] for at in _nearest(memory, what, [record.text for record in kept], _RECORDS)]
    loose = [
        sentence
        for sentence in list(dict.fromkeys(s.strip() for text in typed for s in sentences(text)))[-_SEARCHED:]
        if sentence not in (FORGOTTEN, GAP)
        and sentence not in asking
        and not any(holds(sentence, record.value) for record in records)
    ]
    loose = [loose[at] for at in _nearest(memory, what, loose, _SENTENCES, _NEAR)]
    texts = [text[:_SHOWN] for text in (*(record.text for record in records), *loose)]
    chosen = asyncio.run(judge.to_forget(model, what, texts)) if texts else []
    named = [record for at, record in enumerate(records) if at in chosen]
    said = [sentence for at, sentence in enumerate(loose, len(records)) if at in chosen]
    return named or memory.named_by(customer, what), said


def _nearest(memory: Memory, what: str, texts: list[str], limit: int, floor: float = -1) -> list[int]:
    scores = memory.similarity(what, texts)
    return [at for at in sorted(range(len(texts)), key=lambda at: -scores[at])[:limit] if scores[at] >= floor]


def _wordings(memory: Memory, record: Record) -> list[str]:
    """A record's value, and the sentence that it came from if that put it another way, as "tomorrow" does."""
    value = record.value.partition(" Outcome: ")[0]
    if not record.said or holds(record.said, value):
        return [value]
    source = sentences(record.said)
    return [value, source[_nearest(memory, record.text, source, 1)[0]].strip()]

"""An erasure is a plan, and then the carrying out of exactly that plan. No model has a part in either."""

import hashlib
from collections.abc import Mapping, Sequence

from pydantic import BaseModel
from strands import Agent

from workshop import clock
from workshop.errors import WorkshopError
from workshop.memory.customers import Memory, check
from workshop.memory.echoes import FILED, LISTED, OURS, PINNED, Sentence, Survey, echoes
from workshop.memory.inventory import OFFER, chat_lines
from workshop.memory.records import FACTS, LINES, MAX_KEY, MAX_VALUE, Note, Record
from workshop.memory.scrubbing import FORGOTTEN, is_marker, plain, scrub_chat, scrub_saved, sentences
from workshop.memory.sessions import chats_folder, closed_chats, hold
from workshop.secrets import hide
from workshop.storage import Store, safe_id, wait
from workshop.storage.store import fold


class Plan(BaseModel):
    """It is stored while it waits for a yes, so it names a sentence by its hash."""

    version: int = 1
    everything: bool = False
    whole: set[str] = set()  # the ids of the records that go whole
    edited: set[str] = set()  # and of those that lose a sentence
    sentences: dict[str, str] = {}  # a sentence's hash -> what is left of it
    stays_in: list[str] = []  # the places that have the text and are not ours to edit, such as tickets

    def scrub(self, text: str) -> str:
        if self.everything:
            return text if is_marker(text) else FORGOTTEN
        return "".join(
            piece
            if (left := self.sentences.get(digest(piece))) is None
            else left + piece[len(piece.rstrip()) :]
            for piece in sentences(text)
        )

    def change(self, record: Record) -> Record | None:
        if record.id in self.whole or (self.everything and record.value == LISTED):
            return None
        if record.id not in self.edited:
            return record
        if record.said:
            return record.but(said=self.scrub(record.said))
        if (value := self.scrub(record.value)) == record.value:
            return record
        if all(map(is_marker, value.split())):
            return None
        note = record.note if record.kind == "correction" else None  # which no model would make again
        return record.but(value=value, vector=None, note=note)  # both were made from the words that went


def digest(sentence: str) -> str:
    return hashlib.sha256(plain(sentence).encode(errors="replace")).hexdigest()[:32]


def make_plan(
    memory: Memory, customer: str, storage: Store, found: Sequence[Sentence], chosen: Mapping[Sentence, str]
) -> tuple[Plan, list[Sentence]]:
    """The plan to erase `chosen` and their echoes, and all that it takes. Each maps to a part that stays."""
    keys = {fold(each.records[0].key) for each in chosen if _is_keyed(each)}
    listed = [
        *chosen,
        *(s for s in found if s not in chosen and _is_keyed(s) and fold(s.records[0].key) in keys),
    ]
    for fact in [each.records[0] for each in listed if each.whose == FILED and each.records[0].said]:
        sources = [each for each in found if each.whose != FILED and fact in each.records]  # format 2
        sources = [each for each in sources if plain(fact.value) in plain(each.text)] or sources
        listed += [each for each in sources if each not in listed]
    going = [each.text.replace(keep, " ") if (keep := chosen.get(each)) else each.text for each in listed]
    turns = {turn for each in listed for turn in each.turns}
    others = [each for each in found if each not in listed]
    listed += echoes(memory.nearness, going, turns, others, [*filter(None, chosen.values())])

    plan = Plan()
    for each in listed:
        if each.whose == FILED and each.text == each.records[0].words:
            plan.whole.add(each.records[0].id)
        else:
            plan.edited.update(record.id for record in each.records)
            plan.sentences.setdefault(digest(each.text), f"{FORGOTTEN} {chosen.get(each, '')}".strip())
    documents = [line for line in chat_lines(storage, customer) if not line.speaker]
    beside = [("damaged saved chat" if line.damaged else line.place, line.text) for line in documents]
    beside += [
        ("damaged memory document", r.value)
        for r in memory.history(customer, cached=True)
        if r.kind == "damaged"
    ]
    places = {Sentence(piece, OURS): place for place, text in beside for piece in sentences(text)}
    plan.stays_in = sorted({places[each] for each in echoes(memory.nearness, going, set(), [*places], [])})
    return plan, listed


def split_corrections(
    memory: Memory, found: Sequence[Sentence], chosen: Mapping[Sentence, str]
) -> tuple[list[Sentence], dict[Sentence, str]]:
    """`found` and `chosen`, with a correction as its sentences, since it restates all of a line.

    Of a chosen one, those go that repeat something else that was chosen. If none does, they all go.
    """
    corrections = [each for each in found if each.whose == FILED and each.records[0].kind == "correction"]
    split = [each for each in found if each not in corrections]
    picked = {each: keep for each, keep in chosen.items() if each not in corrections}
    going = [each.text for each in picked]
    for correction in corrections:
        pieces = [piece.strip() for piece in sentences(correction.text) if not is_marker(piece)]
        parts = {Sentence(text, PINNED): Sentence(text, FILED, correction.records) for text in pieces}
        split += parts.values()
        if correction in chosen:  # they are compared as pins are: by their words and by their meaning
            repeats = echoes(memory.nearness, going, set(), [*parts], []) or [*parts]
            picked |= {parts[each]: "" for each in repeats}
    return split, picked


def _is_keyed(sentence: Sentence) -> bool:
    """A key's earlier values go with it."""
    return sentence.whose == FILED and sentence.records[0].kind in FACTS and sentence.records[0].key != "fact"


def carry_out(
    plan: Plan,
    memory: Memory,
    customer: str,
    storage: Store,
    agent: Agent | None = None,
    own: Store | None = None,
) -> None:
    """If a chat other than `agent`'s `own` is open, it raises Busy and nothing has changed.

    The records go last, so that after an outage they can be found again, and their echoes with them.
    """
    for session in closed_chats(storage, customer, but=own):
        with hold(session):
            wait(session.erase("") if plan.everything else scrub_saved(session, plan.scrub))
    if agent:
        wait(scrub_chat(agent, plan.scrub))
    memory.backend.change(safe_id(customer), plan.change)
    if plan.everything and not memory.history(customer):
        memory.forget(customer)  # a backend may keep more than records
    memory.backend.sweep(safe_id(customer))
    wait(storage.sweep(chats_folder(customer)))
    wait(storage.delete(chats_folder(customer) + OFFER))


def plan_record(memory: Memory, customer: str, id: str) -> tuple[Plan, list[Sentence]]:
    """The plan to erase one record, with its copies in saved chats and our echoes of it."""
    history = memory.history(customer)
    record, found = _record(history, id), [*Survey(history, memory.chats, customer).found.values()]
    chosen = {
        each: "" for each in found if record in each.records and (each.whose == FILED or not record.said)
    }
    others = [each for each in found if each in chosen or each.whose != FILED]
    plan, listed = make_plan(memory, customer, memory.chats, others, chosen)
    plan.whole.add(id)
    plan.edited -= {each.id for each in history if each.kind == "said" and each.value == record.value}
    return plan, listed


def correct(memory: Memory, customer: str, id: str, text: str, *, by: str) -> Record:
    """Put `text` in a record's place, in the name of `by`. The record and its echoes are closed."""
    history = memory.history(customer)
    old = _record(history, id)
    if old.kind == "damaged" or (old.until and not old.replaced_by):
        raise WorkshopError(
            f"Record {id} is closed or damaged. `workshop memory show` lists the current ones."
        )
    keyed = old.kind in FACTS and old.key != "fact"
    label = old.words.removesuffix(old.value).strip() if keyed else ""  # `show` puts "key:" before a value
    text = hide(text.strip().removeprefix(label).strip())
    check("correction", text, MAX_VALUE)
    check("name", by, MAX_KEY)
    note = old.note or Note()
    new = Record(
        kind=old.kind if keyed else "correction",
        key=old.key if keyed else "correction",
        value=text,
        time=clock.now(),
        source=by,
        expires=old.expires,
        note=Note(lasting=True, always=note.always, replaces=note.replaces),  # or an older value is current
    )
    wrong = [piece for piece in sentences(old.words) if plain(piece) not in plain(new.words)]
    ours = [Sentence(r.value, OURS, [r]) for r in history if r.kind in LINES and r.kind != "said"]
    closing = {each.records[0].id for each in echoes(memory.nearness, wrong, {old.turn or ""}, ours, [])}
    closing |= {record.id for record in history if plain(record.words) == plain(old.words)}
    [new] = memory.add(customer, [new])
    memory.close(customer, closing, new.time)
    return new


def _record(history: Sequence[Record], id: str) -> Record:
    if record := next((record for record in history if record.id == id), None):
        return record
    raise WorkshopError(f"This customer has no record {id[:60]!r}. `workshop memory show` lists the ids.")

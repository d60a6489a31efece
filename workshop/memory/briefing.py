"""The memory that goes with one request: chosen within a budget, and written in as few tokens as will do."""

from collections.abc import Collection
from itertools import groupby

from strands.types.content import Messages

from workshop import clock
from workshop.memory.customers import FACTS, Memory
from workshop.memory.dates import distance, is_over, written
from workshop.memory.learning import own_words
from workshop.memory.records import Record
from workshop.models import count_tokens

ALL_FACTS = 0.6  # the share of the budget up to which every fact is sent, whatever the question
_EVENTS = 2  # episodes and recent requests in one briefing
_CLOSED, _NEAR = 3, 0.2  # closed facts in one briefing, and their least similarity to the message
_OPENING = 2  # messages of a new chat that may carry on from the last request, however they are worded
# Given a bare date, a small model takes it for the answer.
_DAY = "From our chat on {}:"
_LATER = "From {}:"


def replaced(memory: Memory, kept: list[Record], message: str) -> list[Record]:
    """The closed facts that `message` may be about: it is near them, or near what took their place."""
    facts = [record for record in kept if record.kind in FACTS]
    if not (closed := [record for record in facts if record.until and record.until > record.time]):
        return []
    scores = dict(zip(facts, memory.similarity(message, [record.text for record in facts]), strict=True))
    near = {old: max(scores[r] for r in facts if r == old or r.time == old.until) for old in closed}
    return sorted((old for old in closed if near[old] >= _NEAR), key=lambda old: -near[old])[:_CLOSED]


def briefing(
    memory: Memory, kept: list[Record], messages: Messages, budget: int, past: Collection[str] = ()
) -> str:
    """A <memory> block, or nothing. "Which boots?" needs "wide feet", so a few facts are all sent.

    `kept` is the customer's history. `past` has the ids of the closed facts that the message asks about.
    """
    typed = [words for message in messages if (words := own_words(message))]
    if not typed:
        return ""
    records = [r for r in kept if not (r.until or r.kind == "damaged" or _in_view(r, typed))]
    facts = [record for record in records if record.kind in FACTS]
    events = [record for record in records if record.kind not in FACTS]
    chosen = facts if count_tokens(_block(facts)) <= ALL_FACTS * budget else []
    ranked = memory.relevant(typed[-1], events if chosen else facts + events)[:20]
    if len(typed) <= _OPENING and all(record.kind in FACTS for record in ranked):
        ranked += [record for record in events if record.kind == "request"][-1:]
    for record in [record for record in kept if record.id in past] + ranked:
        wanted = record.kind in FACTS or sum(each.kind not in FACTS for each in chosen) < _EVENTS
        if wanted and count_tokens(_block([*chosen, record])) <= budget:
            chosen = [*chosen, record]
    return _block(chosen)


def _in_view(record: Record, typed: list[str]) -> bool:
    """Whether the record only repeats a message that the model can still read."""
    if _timing(record):  # the message does not say how far off its date is
        return False
    if record.kind in FACTS:
        return any(record.said and record.said in t and record.value.lower() in t.lower() for t in typed)
    return any(record.value.partition(" Outcome: ")[0] in text for text in typed)


def _block(records: list[Record]) -> str:
    """Oldest first, under the day on which they were said, so that the newer of two is read last."""
    lines: list[str] = []
    for day, same_day in groupby(sorted(records, key=lambda r: r.time), key=lambda r: r.time.date()):
        lines += [(_LATER if lines else _DAY).format(written(day)), *map(_line, same_day)]
    return "\n".join(["<memory>", *lines, "</memory>"]) if lines else ""


def _line(record: Record) -> str:
    line = " ".join(record.sentence.split()).replace("<", "&lt;")
    return f"Earlier, until {written(record.until)}: {line}" if record.until else line + _timing(record)


def _timing(record: Record) -> str:
    """Where a fact's date stands now, since the model is not told today's."""
    if record.kind not in FACTS:
        return ""
    today, said = clock.now().date(), record.time.date()
    if is_over(record.value, today, said):
        return " That has now ended."
    away = distance(record.value, today, said)
    return f" That is {away}." if away else ""

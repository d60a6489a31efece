"""The memory that goes with one request: what always applies, then the nearest, then the latest."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from itertools import groupby, islice

from workshop.context.window import shorten
from workshop.memory.customers import Memory
from workshop.memory.dates import distance, written
from workshop.memory.nearness import NEAR
from workshop.memory.records import FACTS, Record
from workshop.memory.scrubbing import sentences
from workshop.models import count_tokens

BUDGET = 300  # tokens
SINCE = 80  # tokens of this chat's own messages that are repeated behind older ones
_BEST = 3  # the nearest records, which come with what was said around them
_TRIED = 60  # records that are tried for a place in one block
_LONGEST = {"said": 150, "reply": 70, "tool": 70}  # tokens. A longer line loses its middle
_BRIEF = 60  # characters: a line as short as "Usually 42" needs the question that it answers
_LABELS = {"said": "The user said", "request": "The user said", "reply": "You replied", "tool": "Your tool"}


def choose(
    memory: Memory,
    history: Sequence[Record],
    question: str,
    today: date,
    budget: int = BUDGET,
    in_view: Callable[[Record], bool] = lambda record: False,
) -> list[Record]:
    """The records to send, oldest first. Those that are `in_view` are in the request already.

    A note may be wrong. So a line that it calls replaced is still sent, with the line that replaced it.
    """
    records = [
        r for r in history if r.kind != "damaged" and (r.replaced_by or not r.until) and not in_view(r)
    ]
    by_id = {record.id: record for record in records}
    chosen: dict[str, Record] = {}
    said_already = set()
    for record in islice(_wanted(memory, records, question, budget), _TRIED):
        if record.id in chosen or (record.kind, record.text) in said_already:
            continue
        together = {record.id: record}
        while (record := by_id.get(record.replaced_by or "", record)).id not in together:
            together[record.id] = record
        if count_tokens(block([*(chosen | together).values()], today)) <= budget:
            chosen |= together
            said_already |= {(each.kind, each.text) for each in together.values()}
    return sorted(chosen.values(), key=lambda record: record.time)


def _wanted(memory: Memory, records: list[Record], question: str, budget: int) -> Iterator[Record]:
    """The records, the most wanted first."""
    scores = memory.nearness.scores(question, records)
    nearest = sorted(records, key=lambda record: (scores[record.id], record.time), reverse=True)
    always = [record for record in nearest if record.note and record.note.always]
    always.sort(key=lambda record: bool(record.until))
    room = budget // 2  # however many rules there are, the question gets its share
    for record in always:
        if (room := room - count_tokens(record.text)) < 0:
            break
        yield record
    # Our reply to a plain statement only repeats it, and a small model would say that reply again.
    asking = {record.turn for record in records if record.kind == "said" and not _only_tells(record)}
    told = {record.turn for record in records if _only_tells(record)} - asking
    nearest = [record for record in nearest if record.kind != "reply" or record.turn not in told]
    near = list({r.text: r for r in reversed(nearest[:_TRIED]) if scores[r.id] >= NEAR}.values())
    near.sort(key=lambda record: -scores[record.id])
    theirs = [record for record in near if record.kind not in ("reply", "tool")]
    yield from theirs[:_BEST]
    for record in near[:_BEST]:
        yield from _around(records, record)
    yield from always[:_BEST]
    yield from theirs[_BEST : _TRIED // 3]
    latest = [record for record in reversed(records) if record.kind not in ("reply", "tool")]
    yield from sorted(latest, key=lambda record: bool(record.note and not record.note.lasting))


def _around(records: list[Record], line: Record) -> Iterator[Record]:
    """A question needs its answer, and a short line such as "Remember that" needs the reply before it."""
    yield line
    if not line.chat:
        return
    states_a_fact = _only_tells(line)
    turn = [record for record in records if record.turn == line.turn]
    yield from [record for record in turn if record.kind != "reply" or not states_a_fact][:4]
    before = _reply_before(records, line)
    if before and len(line.value) <= _BRIEF and (question_before(records, line) or not states_a_fact):
        yield before


def _only_tells(line: Record) -> bool:
    return bool(line.note and line.note.lasting) and not any(mark in line.value for mark in "?？")


def _reply_before(records: Sequence[Record], line: Record) -> Record | None:
    if line.kind != "said" or not line.chat:
        return None
    before = next((r for r in reversed(records) if r.chat == line.chat and r.time < line.time), None)
    return before if before and before.kind == "reply" else None


def question_before(records: Sequence[Record], line: Record) -> str:
    """The question of ours that a short line may be the answer to."""
    reply = _reply_before(records, line) if len(line.value) <= _BRIEF else None
    last = sentences(reply.words)[-1] if reply else ""
    return last if last.endswith(("?", "？")) else ""


def block(records: Sequence[Record], today: date, since: Sequence[str] = ()) -> str:
    """`since` is what the user has said in this chat. The end of it is repeated, since it may be newer."""
    latest: list[str] = []
    for words in reversed(since):
        line = f'{_LABELS["said"]}: "{_flat(words)}"'
        if count_tokens("\n".join([line, *latest])) > SINCE:
            break
        latest.insert(0, line)
    later = ["Since then, in this chat:", *latest] if latest else []
    return "\n".join(["<memory>", *dated(records, today), *later, "</memory>"]) if records else ""


def dated(records: Sequence[Record], today: date) -> Iterator[str]:
    """Oldest first, under the day on which they were said, so that the newer of two is read last."""
    for day, same_day in groupby(sorted(records, key=lambda r: r.time), key=lambda r: r.time.date()):
        yield f"On {written(day)} ({distance(day, today)}):"
        yield from (quoted(record, today) for record in same_day)


def quoted(record: Record, today: date) -> str:
    """A record on one line, with who said it. The model cannot add, so a date follows its words."""
    words = record.words if record.kind in _LABELS else record.text
    words = shorten(" ".join(words.split()), _LONGEST.get(record.kind, 150)).replace("<", "&lt;")
    if record.kind in _LABELS:
        line = f'{_LABELS[record.kind]}: "{words}"'
    elif record.kind == "correction":
        line = f"Corrected by {_flat(record.source)}: {words}"
    else:
        line = f"On file: {words}" if record.kind in FACTS else f"It happened: {words}"
    if (note := record.note) and note.first_day and note.when:
        away = f", {distance(note.first_day, today)}" if note.first_day == note.last_day else ""
        line += f' The date of "{_flat(note.when)}": {written(note.first_day, note.last_day)}{away}.'
    if record.until:
        line += (
            " (may have changed since)" if record.replaced_by else f" (until {written(record.until.date())})"
        )
    return line


def _flat(text: str) -> str:
    """So that it can pass neither for another line nor for a tag."""
    return " ".join(text.split()).replace("<", "&lt;")

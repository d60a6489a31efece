"""One call reads several lines and makes notes on them. A note never rewords or deletes a line."""

import contextlib
import logging
from collections.abc import Sequence
from importlib.resources import files
from typing import Any, Literal

from pydantic import BaseModel, Field
from strands import Agent
from strands.models import Model

from workshop.errors import WorkshopError
from workshop.memory import dates
from workshop.memory.briefing import question_before
from workshop.memory.customers import Memory
from workshop.memory.nearness import NEAR
from workshop.memory.records import FACTS, Note, Record
from workshop.models.ask import ask

logger = logging.getLogger(__name__)

BATCH = 8  # lines in one call
_CALLS = 4  # in one go. A longer backlog waits for the next
_EARLIER = 5  # records that are shown beside them, since a new line may replace one
_SHOWN = 400  # characters of each


class When(BaseModel):
    words: str = Field(max_length=40)
    way: Literal["past", "future"]
    count: int
    unit: dates.Unit


class LineNote(BaseModel):
    line: int
    kind: Literal["fact", "rule", "passing"]
    replaces: int = 0
    when: When | None = None


class Notes(BaseModel):
    """Save the notes."""

    notes: list[LineNote] = Field(max_length=BATCH + _EARLIER)  # a small model notes the earlier ones too


def prompt(name: str) -> str:
    return (files("workshop.memory") / "prompts" / f"{name}.txt").read_text("utf-8").strip()


def one_line(text: str) -> str:
    """So that what a customer types cannot pass for another line of a prompt."""
    return " ".join(text.split())[:_SHOWN]


def unread(history: Sequence[Record]) -> list[Record]:
    """The lines that have no note yet. They are in the store, so any later process finds them."""
    return [record for record in history if record.kind == "said" and not (record.note or record.until)]


async def try_notes(
    memory: Memory, customer: str, who: Agent | Model, invocation_context: Any = None
) -> bool:
    """Make the notes that are wanted, and store the vectors. After a failure, the lines are still unread."""
    try:
        for _ in range(_CALLS):
            if not await _make_notes(memory, customer, who, invocation_context):
                break
    except Exception as error:
        reason = error if isinstance(error, WorkshopError) else type(error).__name__
        logger.warning("All that was said is kept, but the notes on it must wait (%s).", reason)
        with contextlib.suppress(WorkshopError):
            memory.tidy(customer)
        return False
    return True


async def _make_notes(memory: Memory, customer: str, who: Agent | Model, invocation_context: Any) -> int:
    """Note the newest unread lines, and return how many are left. A failure raises, and changes nothing."""
    history = memory.history(customer, cached=True)
    waiting = unread(history)
    if not (new := waiting[-BATCH:]):
        memory.tidy(customer)
        return 0
    earlier = _may_be_replaced(memory, history, new)
    shown = dict(enumerate([*earlier, *new], 1))
    lines = ["Earlier:"] if earlier else []
    for number, record in shown.items():
        lines += ["New:"] if record is new[0] else []
        asked = question_before(history, record) if record in new else ""
        lines.append(f"{number}. {f'(asked: {one_line(asked)}) ' if asked else ''}{one_line(record.words)}")
    answer = await ask(who, "extraction", prompt("notes"), "\n".join(lines), Notes, invocation_context)

    notes = dict.fromkeys(new, Note())
    for each in answer.notes:
        if (line := shown.get(each.line)) and line in notes:
            notes[line] = _note(each, line, shown.get(each.replaces) if each.replaces < each.line else None)
    memory.tidy(customer, notes)
    return len(waiting) - len(new)


def _may_be_replaced(memory: Memory, history: Sequence[Record], new: Sequence[Record]) -> list[Record]:
    """The earlier records that are nearest to a new line, and the latest, which "sorry, 41" is about."""
    older = [
        record
        for record in history
        if record.time < new[0].time
        and not record.until
        and (
            record.kind in (*FACTS, "correction")
            or (record.kind == "said" and (not record.note or record.note.lasting))
        )
    ]
    each = [memory.nearness.scores(line.words, older) for line in new]
    best = {record.id: max(scores[record.id] for scores in each) for record in older}
    near = sorted((r for r in older[:-1] if best[r.id] >= NEAR), key=lambda record: -best[record.id])
    return sorted([*near[: _EARLIER - 1], *older[-1:]], key=lambda record: record.time)


def _note(answer: LineNote, line: Record, replaced: Record | None) -> Note:
    """A date counts only if the words that it stands for are in the line. A passing line may have one too."""
    note = Note()
    if answer.kind != "passing":
        note = Note(lasting=True, always=answer.kind == "rule", replaces=replaced.id if replaced else None)
    if (when := answer.when) and (words := when.words.strip()) and words.casefold() in line.value.casefold():
        count = abs(when.count) * (-1 if when.way == "past" else 1)
        if days := dates.resolve(words, count, when.unit, line.time.date()):
            return note.model_copy(update={"when": words, "first_day": days[0], "last_day": days[1]})
    return note

"""Follow one text through the calls. The page's script does the same, and a test holds the two together."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial

from workshop.xray.changes import ELSEWHERE
from workshop.xray.parts import Part
from workshop.xray.record import Record

_SPACE = r"(?:\s|\\[nt])+"


@dataclass(frozen=True)
class Event:
    """In `call`, the text "entered", "moved" or "left", "was read" on the side, or "was already there"."""

    call: Record
    verb: str
    detail: str


def pattern(text: str) -> re.Pattern[str]:
    """Matches `text` in any letter case and spacing, and as JSON escapes it."""

    def spellings(letter: str) -> str:
        cases = {letter} if letter.isascii() else {letter, letter.lower(), letter.upper()}
        forms = {letter, *(json.dumps(case)[1:-1] for case in cases)}
        return f"(?:{'|'.join(map(re.escape, sorted(forms, key=len, reverse=True)))})"

    words = ("".join(map(spellings, word)) for word in text.split())
    return re.compile(f"({_SPACE.join(words) or '(?!)'})", re.IGNORECASE)


def holds(sought: re.Pattern[str], part: Part) -> bool:
    """Whether the text is in a part, as it was sent or as it is shown."""
    return any(map(sought.search, (part.text, part.uncounted, part.readable)))


def story(calls: Sequence[Record], text: str) -> Iterator[Event]:
    """What happened to `text`, in the order of the calls. Each conversation has its own entries and exits."""
    found = cache(partial(holds, pattern(text)))

    def places(parts: Iterable[Part]) -> set[str]:
        return {part.label for part in parts if found(part)}

    numbers, events = conversations(calls), list[Event]()
    for call, number in numbers.items():
        name = f"conversation {number}; " if max(numbers.values()) > 1 else ""
        before = places(call.previous.read) if call.previous and call.continues else set()
        if before and call.previous not in numbers:
            events.append(Event(call, "was already there", f"{name}earlier calls are not shown"))
        for summary, parts in call.unsent.items():
            if not before and (before := places(parts)):
                events.append(Event(summary, "entered", f"{name}read by a summary call, in: {_list(before)}"))
        now = places(call.read)
        lost = (why for part, why in call.reasons.items() if found(part) and why != ELSEWHERE)
        why = ", ".join(dict.fromkeys(lost)) or "the adapter's text changed"
        if now and not before:
            events.append(Event(call, "entered", f"{name}in: {_list(now)}"))
        elif before and not now:
            events.append(Event(call, "left", f"{name}{why}"))
        elif before - now:
            events.append(Event(call, "moved", f"{name}{why}; still in: {_list(now)}"))

    told, held = {event.call for event in events}, False
    for call in calls:
        if call.kind == "turn":
            held = bool(places(call.read))
        elif not held and call not in told and (where := places(call.read)):
            events.append(Event(call, "was read", f"{call.kind}; in: {_list(where)}"))
    yield from sorted(events, key=lambda event: event.call.number)


def conversations(calls: Sequence[Record]) -> dict[Record, int]:
    """The number of each turn's conversation, from 1."""
    numbers: dict[Record, int] = {}
    for call in calls:
        if call.kind == "turn":
            earlier = numbers.get(call.previous) if call.previous and call.continues else None
            numbers[call] = earlier or max(numbers.values(), default=0) + 1
    return numbers


def _list(labels: set[str]) -> str:
    return ", ".join(sorted(labels))

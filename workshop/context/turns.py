"""A turn is one thing that somebody said. Here Strands messages become turns, and turns become text again."""

import json
import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime

from strands.types.content import Message

from workshop.messages import GAP
from workshop.models.tokens import block_text

PIECE = 400  # characters: a few sentences, and well inside what the embedding model reads
SUMMARY = "[Summarized: earlier turns]"  # in the form of Strands' own marker
# Not strftime, whose month names follow the machine's language.
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


@dataclass(frozen=True)
class Turn:
    """Who said what, and when if that is known."""

    speaker: str
    text: str
    when: datetime | None = None

    @property
    def line(self) -> str:
        """The turn as it is sent."""
        return f"{self.speaker}: {self.text}\n"

    @property
    def heading(self) -> str:
        """The line that is sent once, above the turns of its day."""
        return f"[{self.when.day} {MONTHS[self.when.month - 1]}, {self.when.year}]\n" if self.when else ""


def render(turns: Iterable[Turn]) -> str:
    """The turns as a transcript, in the order given, with each day's turns under one heading."""
    days: dict[str, list[str]] = {}
    for turn in turns:
        days.setdefault(turn.heading, []).append(turn.line)
    return "".join(heading + "".join(lines) for heading, lines in days.items())


def sentences(text: str) -> list[str]:
    return [sentence for sentence in re.split(r"(?<=[.!?])\s+", text.strip()) if sentence]


def pieces(text: str) -> list[str]:
    """`text` in runs of whole sentences. Only an over-long sentence is cut inside.

    Line breaks stay, since one may be all that ends a sentence, and an erasure takes one sentence at a time.
    """
    runs: list[str] = []
    for line in text.split("\n"):
        gap = "\n"
        for sentence in re.split(r"(?<=[.!?])\s+|(?<=[。！？])", line):
            for part in textwrap.wrap(" ".join(sentence.split()), PIECE, break_on_hyphens=False):
                if runs and len(runs[-1]) + len(part) < PIECE:
                    runs[-1] += gap + part
                else:
                    runs.append(part)
                gap = " "
    return runs


def turns_of(message: Message) -> Iterator[Turn]:
    """What a message says, in pieces small enough to bring back one at a time."""
    for block in message["content"]:
        if "text" in block:
            if not block["text"].startswith(("[Summarized:", GAP)):  # nobody said these
                yield from (Turn(message["role"], piece) for piece in pieces(block["text"]))
        elif "toolResult" in block:
            for part in block["toolResult"]["content"]:
                for record in _records(block_text(part)):
                    yield from (Turn("tool", piece.replace("\n", " ")) for piece in pieces(record))


def typed(message: Message) -> str:
    """The user's own words. Empty for a reply or a tool result, so it also tells where an exchange starts."""
    if message["role"] != "user" or any("toolResult" in block for block in message["content"]):
        return ""
    return "\n".join(block["text"] for block in message["content"] if "text" in block) or "(no text)"


def _records(result: str) -> list[str]:
    """A JSON list is cut between its items, so that a price stays with its product."""
    try:
        value = json.loads(result)
    except (ValueError, RecursionError):
        return [result]
    return [json.dumps(item, ensure_ascii=False) for item in value] if isinstance(value, list) else [result]

"""Every sentence that is kept about a customer, and which of them only repeat the ones that are to go.

This only draws up a list. Nothing is erased until somebody has seen that list and agreed to it.
"""

import contextlib
import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from strands import Agent

from workshop.context import Retrieval, pins
from workshop.context.turns import SUMMARY, typed
from workshop.errors import WorkshopError
from workshop.memory.inventory import chat_documents, chat_lines
from workshop.memory.nearness import Nearness, shared_words
from workshop.memory.records import LINES, Record
from workshop.memory.scrubbing import is_marker, plain, scrub_history, scrubbed, sentences, spelt
from workshop.messages import ScrubEvent
from workshop.search import words
from workshop.storage import Store

THEIRS, FILED, PINNED, OURS = "You said", "On file", "Pinned", "In my replies, summaries and look-ups"
LISTED = "(I listed what would be erased, and asked for a yes.)"  # what a chat keeps of that list

_ALIKE = {OURS: 0.4, PINNED: 0.6}  # the least similarity at which a sentence with a word in common is an echo
_COMPARED = 200  # sentences on each side that are compared by meaning


@dataclass(eq=False)
class Sentence:
    """One sentence, however many places hold it. A record that is no line counts as one sentence."""

    text: str
    whose: str
    records: list[Record] = field(default_factory=list)  # those that hold it

    @property
    def turns(self) -> set[str]:
        return {record.turn for record in self.records if record.turn}


class Survey:
    """`found` has the sentences of a customer's memory and saved chats, oldest first."""

    def __init__(self, history: Sequence[Record], storage: Store, customer: str) -> None:
        self.found: dict[str, Sentence] = {}
        for line in chat_lines(storage, customer):
            if line.speaker == "user":
                self.add(line.text, THEIRS)
        for record in history:
            if record.kind in (*LINES, "request"):
                self.add(record.value, THEIRS if record.kind in ("said", "request") else OURS, record)
            elif record.kind != "damaged":
                self.found[record.id] = Sentence(record.words, FILED, [record])
                self.add(record.said or "", THEIRS, record)
        for key, data in chat_documents(storage, customer):
            with contextlib.suppress(WorkshopError, ValueError, KeyError, TypeError):  # damaged
                self._add_document(key, data)
        # An earlier request to forget a thing repeats it, and tells us nothing of its own.
        asking = {record.turn for record in history if record.value == LISTED}
        for sentence in self.found.values():
            if sentence.turns and sentence.turns <= asking:
                sentence.whose = OURS

    def add(self, text: str, whose: str = OURS, record: Record | None = None) -> str:
        """Returns `text`, so that it can stand in for a scrub, and see all that the real one will."""
        for piece in sentences(text.removeprefix(SUMMARY)):
            if not is_marker(piece):
                sentence = self.found.setdefault(plain(piece), Sentence(piece.strip(), whose))
                sentence.whose = whose if sentence.whose == OURS else sentence.whose
                sentence.records += [record] if record else []
        return text

    async def add_chat(self, agent: Agent) -> None:
        """The chat that is open, with whatever its plugins hold."""
        for message in agent.messages:
            self.add(typed(message), THEIRS)
        for note in pins(agent):
            self.add(note, PINNED)
        scrub_history(json.loads(json.dumps(agent.messages, default=repr)), self.add)
        scrubbed(agent.state.get(), self.add)
        await agent.hooks.invoke_callbacks_async(ScrubEvent(agent, self.add))

    def _add_document(self, key: str, data: bytes) -> None:
        if "/turns/" in key:
            for turn, _ in Retrieval.read_page(key, data)[1]:
                self.add(turn.text)
        elif "/session/" in key or "/context/" in key:
            document = json.loads(data)
            if "/session/" in key:
                scrubbed(document["data"]["state"], lambda text: self.add(text, PINNED))
            scrub_history(document, self.add)


def echoes(
    nearness: Nearness,
    going: Sequence[str],
    turns: set[str],
    others: Sequence[Sentence],
    staying: Sequence[str],
) -> list[Sentence]:
    """Those of `others` that repeat the texts that are `going`, which were said in `turns`.

    Anybody's sentence does if it has one of them whole, or one of their long numbers. One of ours does if it
    is more like them than like anything of the customer's that stays, as `staying` does too.
    """
    whole, numbers = [spelt(text) for text in going], _numbers(going) - _numbers(staying)
    found = [
        sentence
        for sentence in others
        if _holds(sentence, whole)
        or any(number in re.sub(r"[\s().-]", "", sentence.text) for number in numbers if number.isdigit())
        or numbers & _numbers([sentence.text])
    ]
    telling = {word for text in going for word in words(text)}
    sharing = [each for each in others if each not in found and telling.intersection(words(each.text))]
    kept = [*staying, *(each.text for each in others if each.whose in (THEIRS, FILED) and each not in found)]
    pairs = _pairs(going) - _pairs(kept)
    found += [each for each in sharing if each.whose in _ALIKE and pairs & _pairs([each.text])]

    doubtful = [each for each in sharing if each.whose in _ALIKE and each not in found]
    doubtful = [doubtful[at] for at in most_alike(" ".join(going), [each.text for each in doubtful])]
    texts = [each.text for each in doubtful]
    rivals = [kept[at] for at in most_alike(" ".join(going), kept)] if texts else []
    likeness = zip(doubtful, nearness.between(texts, going), nearness.between(texts, rivals), strict=True)
    for sentence, to_going, to_kept in likeness:
        if to_going > to_kept and (to_going >= _ALIKE[sentence.whose] or sentence.turns & turns):
            found.append(sentence)
    return found


def most_alike(text: str, others: Sequence[str]) -> list[int]:
    """The positions of as many of `others` as can be embedded quickly: by their words, then the latest."""
    shared = shared_words(text, others)
    return sorted(range(len(others)), key=lambda at: (shared[at], at), reverse=True)[:_COMPARED]


def _holds(sentence: Sentence, going: Sequence[str]) -> bool:
    """Whether it has all of a text that is `going`, or is a piece that an index has cut from one."""
    text = spelt(sentence.text)
    if not sentence.records and " " in text and any(f" {text} " in f" {each} " for each in going):
        return True
    return any(" " in each and f" {each} " in f" {text} " for each in going)


def _numbers(texts: Iterable[str]) -> set[str]:
    """Numbers of six digits or more, such as a phone's, and a house's with its street, however spaced."""
    found = set()
    for text in texts:
        found.update(re.findall(r"\d{6,}", re.sub(r"[\s().-]", "", text)))
        found.update(map("".join, re.findall(r"\b(\d+) ([A-Z][a-z]+) ([A-Z][a-z]+)", text)))
    return found


def _pairs(texts: Iterable[str]) -> set[tuple[str, str]]:
    return {pair for text in texts for pair in pairwise(words(text))}

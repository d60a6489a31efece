"""Every question that memory puts to a model: texts in, a parsed answer out. The prompts are in prompts/.

A prompt never changes, so a provider can cache it. What varies is short, and so is the answer.
"""

import asyncio
import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from importlib.resources import files
from itertools import pairwise

import yaml
from strands.models import Model
from strands.types.content import Message

from workshop.memory import dates
from workshop.memory.records import OPENINGS
from workshop.messages import PURPOSE, said, takes_cache_points
from workshop.models import embed

_CONTEXT = 120  # characters shown of an earlier message, and of the last reply
_TERSE = 25  # characters: only a message this short, such as "42", needs the question that it answers
_FACT = re.compile(r"([^:：{}\[\]]{1,60})[:：]\s*(\S.*?)\.?")
_QUOTE = re.compile(r'["“„«][^"“”«»]{12,}["“”»]')
_CLAUSES = re.compile(r"[,;.!?]\s+\S|[，。？！]\S")
_QUESTION = re.compile(r"[^.!?。？！]*[?？]")
_KINDS = ("REAL", "A CHANGE", "A QUESTION AND A FACT", "A REQUEST AND A FACT")  # of message that hold facts
_EMPTY = ("NONE", "IMAGINED", "QUOTED", "A QUESTION", "A SECRET", "SMALL TALK", "REQUEST", "A REQUEST")
_TIMES = ("tomorrow", "yesterday", "next week", "last month", "in two weeks", "years ago", "on Friday")
_TIMELY = 0.45  # the similarity of a word or two to one of those, at which the model is asked for a date
_PHRASE = 4  # words, beyond which what the model copied as a time may be more than that
# At the start of a sentence, so that "This does not replace 1" is none.
_VERDICT = re.compile(r"(?im)(?:^|[.:!] +)(add|replace|remove|ignore)\b((?:[\d ,:#]|and)*)")


@dataclass(frozen=True)
class Fact:
    key: str
    value: str
    since: date | None = None

    @property
    def text(self) -> str:
        return f"{self.key}: {self.value}"


@dataclass
class Extraction:
    """What one message holds. `understood` is False when the model's answer could not be read."""

    facts: list[Fact] = field(default_factory=list)
    secrets: list[str] = field(default_factory=list)
    request: bool = False
    understood: bool = False
    change: bool = False  # whether it changes something that was true
    unreal: bool = False  # whether it was taken for make-believe, or for someone else's words
    asks: bool = False  # whether it was taken for a question or a request, and no more


@dataclass(frozen=True)
class Verdict:
    """`action` is add, replace, remove or ignore. `closes` holds the positions of the facts that end."""

    action: str = "add"
    closes: Sequence[int] = ()


async def extract(
    model: Model, message: str, today: date, earlier: Sequence[str] = (), reply: str = ""
) -> Extraction:
    """The facts in a customer's `message`. Their `earlier` messages and our last `reply` are its context."""
    lines = [f"Earlier: {text[-_CONTEXT:]}" for text in earlier[-1:]]
    lines += [f"Earlier, we said: {reply[-_CONTEXT:]}"] if reply and len(message) < _TERSE else []
    found = await _read(model, [*lines, f"NEW: {message}"], today)
    unquoted = _QUOTE.sub("…", message).casefold()
    quoted = [
        fact
        for fact in found.facts
        if fact.value.casefold() in message.casefold() and fact.value.casefold() not in unquoted
    ]
    if found.unreal:
        found.facts = [fact for fact in found.facts if not _QUOTE.search(fact.value)]
    passing = found.asks and not found.facts and _CLAUSES.search(message)
    doubted = found.unreal or quoted or passing
    if doubted and (own := await _own_part(model, message, "passing" if passing else "aside")):
        if found.facts:
            found.facts = [fact for fact in found.facts if fact not in quoted]
        else:
            again = await _read(model, [f"NEW: {own}"], today)
            found.facts, found.secrets = again.facts, found.secrets + again.secrets
    return found


async def _own_part(model: Model, message: str, prompt: str) -> str:
    """The words in which the writer tells of their own life, or nothing if the model did not copy some."""
    own = (await _ask(model, "extraction", [message], prompt=prompt)).strip(".")
    if prompt == "passing" and own == message.strip("."):  # it copied the question too
        own = max(_QUESTION.split(own), key=len).strip(". ")
    copied = own.casefold() in _QUOTE.sub("…", message).casefold()
    # Read alone, a bare name is taken for the writer's name or home.
    return own if copied and own not in ("NONE", message.strip(".")) and not own.istitle() else ""


async def _read(model: Model, lines: list[str], today: date) -> Extraction:
    answer = await _ask(model, "extraction", ["Chat", *lines], steady=1)
    found, facts, times = Extraction(), [], dict[str, str]()
    for written in answer.splitlines():
        line = written.replace("**", "").strip("-*•` \t")
        word, match = re.split(r"[:.]", line)[0].upper(), _FACT.fullmatch(line)
        if word in _EMPTY:
            found.request |= word.endswith("REQUEST")
            found.unreal |= word in ("IMAGINED", "QUOTED")
            found.asks |= word in ("A QUESTION", "A REQUEST")
        elif not match and line.startswith(OPENINGS):  # a fact without its colon
            facts.append(Fact("fact", line))
        elif not match or word in (*_KINDS, "TODAY", "EARLIER", "EARLIER, WE SAID", "NEW"):
            found.change |= word == "A CHANGE"
            found.request |= word.startswith("A REQUEST")
            continue
        elif word == "SECRET":
            found.secrets += [match[2]] if match[2] != "NONE" else []
        elif word == "WHEN":
            times |= _day(match[2], today)
        elif match[2] != "NONE":
            facts.append(Fact(match[1].strip(), match[2]))
        found.understood = True
    for fact in facts:
        own = times
        if not times and await asyncio.to_thread(_may_name_a_time, fact):
            when = await _ask(model, "extraction", [fact.text], prompt="timing")
            own = _day(when.partition("\n")[0], today)
        found.facts.append(_dated(fact, own, today))
    return found


def _may_name_a_time(fact: Fact) -> bool:
    """Most facts name none, and this spares them a call."""
    words = [word for word in f"{fact.key} {fact.value}".split()[:40] if len(word) > 2]
    pieces = [fact.value, *words, *map(" ".join, pairwise(words))]
    return _timeliness(pieces) >= _TIMELY


def _timeliness(texts: list[str]) -> float:
    return float((embed(texts) @ embed(_TIMES).T).max())


def _day(line: str, today: date) -> dict[str, str]:
    """{words: their date}, from a line such as "tomorrow = +1 day"."""
    words, _, offset = line.partition("=")
    if dates.is_fixed(words) or (len(words.split()) > _PHRASE and _timeliness([words]) < _TIMELY):
        return {
            words.strip(' "'): ""
        }  # in place of "banned running for two weeks", a date would lose the fact
    return {words.strip(' "'): dates.resolve(offset, today, words)}


def _dated(fact: Fact, times: dict[str, str], today: date) -> Fact:
    """With a date in place of each of the words in `times`, and a closing "since" read as its start."""
    key, value = fact.key, fact.value
    for words, day in times.items():
        if words and day:
            key, value = (re.sub(re.escape(words), day, text, flags=re.IGNORECASE) for text in (key, value))
    rest, _, day = value.rpartition(" since ")
    since = dates.start(day, today) if rest else None
    return Fact(key, rest.rstrip(",") if since else value, since)


async def secret_in(model: Model, message: str) -> str:
    """The part of `message` that unlocks something. Empty if there is none, or the model did not copy it."""
    answer = (await _ask(model, "extraction", [message], prompt="secrecy")).strip('`". ')
    return answer if answer != "NONE" and answer in message else ""


async def looks_back(model: Model, message: str) -> bool:
    """Whether it asks what used to be true. An answer that cannot be read says no."""
    return (await _ask(model, "extraction", [message], prompt="tense")).strip("*. ").upper() == "PAST"


async def consolidate(model: Model, new: str, stored: Sequence[str]) -> Verdict:
    """What a `new` fact does to the `stored` ones. An answer that cannot be read adds it."""
    answer = await _ask(model, "consolidation", [*_numbered(stored), f"NEW: {new}"])
    verdicts = _VERDICT.findall(answer.replace("*", ""))
    action, rest = (verdicts[-1][0].lower(), verdicts[-1][1]) if verdicts else ("add", "")
    if action in ("replace", "remove") and (closes := _positions(rest, stored)):
        return Verdict(action, closes)
    return Verdict("ignore" if action == "ignore" else "add")


async def to_forget(model: Model, what: str, texts: Sequence[str]) -> list[int]:
    """The positions of the `texts` that give away `what`. An answer that cannot be read names none."""
    answer = (await _ask(model, "forgetting", [*_numbered(texts), f"FORGET: {what}"])).partition("\n")[0]
    named = _positions(answer, texts) if re.fullmatch(r"([\d\W]|and)+", answer) else []
    if len(named) < 2:
        return named
    lines = {at: [f"LINE: {texts[at]}", f"FORGET: {what}"] for at in named}
    sure = [at for at in named if _last(await _ask(model, "forgetting", lines[at], prompt="subject")) != "NO"]
    return sure or named


async def remainder(model: Model, message: str) -> str:
    """The part of a request to forget that tells something new. Empty if the model did not copy one."""
    answer = await _ask(model, "forgetting", [message], prompt="remainder")
    copied = answer != "NONE" and re.search(re.escape(answer.strip(".")), message, re.IGNORECASE)
    return copied[0] if copied and copied[0] != message.strip(".") else ""


async def intent(model: Model, message: str, topic: str = "") -> str:
    """KEEP, ALL or ERASE, which means one thing. An answer that cannot be read is ERASE.

    ALL holds only if neither the message nor the `topic` that the agent took from it names a subject.
    """
    answer = _last(await _ask(model, "forgetting", [message], prompt="intent"))
    if answer != "ALL":
        return "KEEP" if answer == "KEEP" else "ERASE"
    for text in filter(None, [message, topic]):
        if (await _ask(model, "forgetting", [text], prompt="scope")).strip("*. ").upper() != "NO LIMIT":
            return "ERASE"
    return "ALL"


async def _ask(model: Model, purpose: str, lines: list[str], steady: int = 0, prompt: str = "") -> str:
    """Each text is kept to its own line, so that what a customer types cannot pass for a label.

    The first `steady` lines seldom change, and are cached with the examples. Strands keeps a cache point only
    in the last message, and its own goes at the very end, where no later call would read it.
    """
    instructions, examples = _prompt(prompt or purpose)
    lines = [" ".join(line.split()) for line in lines]
    question = said("user", "\n".join(lines))
    if steady and takes_cache_points(model):
        head, tail = "\n".join(lines[:steady]), "\n".join(lines[steady:])
        question["content"] = [{"text": f"{head}\n"}, {"cachePoint": {"type": "default"}}, {"text": tail}]
    answer, before = "", PURPOSE.set(purpose)
    try:
        # The embedded model keeps the examples that it has read. A provider ignores that last argument.
        async for event in model.stream([*examples, question], None, instructions, examples=len(examples)):
            answer += event.get("contentBlockDelta", {}).get("delta", {}).get("text", "")
    finally:
        PURPOSE.reset(before)
    return answer.strip()


@functools.cache
def _prompt(name: str) -> tuple[str, list[Message]]:
    """Examples go as earlier turns. Given them inside its instructions, a small model writes more of them."""
    prompt = yaml.safe_load((files("workshop.memory") / "prompts" / f"{name}.yaml").read_text("utf-8"))
    turns = [(said("user", asked), said("assistant", answer)) for asked, answer in prompt["examples"]]
    return prompt["instructions"], [message for turn in turns for message in turn]


def _last(answer: str) -> str:
    """The verdict that follows a reason."""
    return re.split(r"[.:\n]", answer.strip("*. \n"))[-1].strip("* ").upper()


def _numbered(texts: Sequence[str]) -> list[str]:
    return [f"{number}. {text}" for number, text in enumerate(texts, 1)]


def _positions(answer: str, texts: Sequence[str]) -> list[int]:
    named = re.findall(r"\d+", answer)
    return [position for position in range(len(texts)) if str(position + 1) in named]

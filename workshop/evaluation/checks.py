"""Whether a turn did what its scenario asks. A check that fails yields a sentence."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence

from workshop.evaluation.scenario import Step
from workshop.xray import Call

_LETTER = r"[^\W\d_\u0e00-\u0eff\u2e80-\ud7ff]"  # but for scripts that put no space after a word
_DATE = r"\d{4}-\d\d-\d\d"


def _plain(text: str) -> str:
    """Without the differences that a reader would not notice: case, spacing, bold type, curly apostrophes."""
    return " ".join(
        unicodedata.normalize("NFKC", text).casefold().replace("’", "'").replace("**", "").split()
    )


def holds(text: str, words: str) -> bool:
    """ "refund" is in "refunded", but "tea" is not in "team", nor 12 in 120, 12.5 or 2026-12-01."""
    text, words = _plain(text), _plain(words)
    before = after = ""
    if words[:1].isdigit():
        before = r"(?<!\d)(?<!\d\.)"
    elif re.match(f"{_LETTER}{{1,4}}(?!{_LETTER})", words):
        before = f"(?<!{_LETTER})"
    if words[-1:].isdigit():
        after = r"(?!\d|[.,]0*[1-9])"
    elif re.search(f"(?<!{_LETTER}){_LETTER}{{1,4}}$", words):
        after = f"(?!{_LETTER})"
    if re.fullmatch(r"\d\d", words):
        text = re.sub(_DATE, " ", text)
    return re.search(before + re.escape(words) + after, text) is not None


def _missing(wanted: list[list[str]], found: Callable[[str], bool]) -> list[str]:
    return [" or ".join(map(repr, choice)) for choice in wanted if not any(map(found, choice))]


def _present(unwanted: list[list[str]], found: Callable[[str], bool]) -> list[str]:
    return [words for choice in unwanted for words in choice if found(words)]


def check_reply(step: Step, reply: str, tools: Sequence[str]) -> Iterator[str]:
    for words in _missing(step.reply_has, lambda words: holds(reply, words)):
        yield f"reply_has: the reply lacks {words}"
    for words in _present(step.reply_lacks, lambda words: holds(reply, words)):
        yield f"reply_lacks: the reply has {words!r}"
    used = {name.casefold() for name in tools}
    if step.calls is not None and used != {name.casefold() for name in step.calls}:
        yield f"calls: expected {step.calls}, got {list(tools)}"
    for name in _missing(step.called, lambda name: name.casefold() in used):
        yield f"called: {name} was not called"
    for name in _present(step.not_called, lambda name: name.casefold() in used):
        yield f"not_called: {name!r} was called"


def check_requests(step: Step, requests: Sequence[Call], why: Callable[[list[str]], str]) -> Iterator[str]:
    """`why` explains where a text that should have been sent was lost."""
    for choice in step.sent:
        for words in _missing([choice], lambda words: any(holds(call.text, words) for call in requests)):
            yield f"sent: no request has {words}. {why(choice)}"
    for words in (words for choice in step.not_sent for words in choice):
        for call, part in [(c, part) for c in requests for part in c.parts if holds(part.text, words)][:1]:
            yield f"not_sent: {words!r} leaked into call {call.number}, in its {part.label} text"


def check_could_leak(step: Step, known: Callable[[], str]) -> Iterator[str]:
    """A misspelt `not_sent` would pass for ever. `known` gives all the text that an agent could have sent."""
    text = known() if step.not_sent else ""
    for words in _missing(step.not_sent, lambda words: holds(text, words) or _respelt(text, words)):
        yield (
            f"error: not_sent could not have failed, because nothing so far has {words}. Check the spelling, "
            "or let an earlier turn say it or be sent it."
        )


def _respelt(text: str, words: str) -> bool:
    """A model may repeat "07700 900123" without its space."""
    text, words = (re.sub(r"[\W_]", "", _plain(each)) for each in (text, words))
    return len(words) > 5 and words in text


def check_store(step: Step, memory: str, files: dict[str, str]) -> Iterator[str]:
    for words in _missing(step.stored, lambda words: holds(memory, words)):
        yield f"stored: memory lacks {words}"
    for words in _present(step.not_stored, lambda words: holds(memory, words)):
        yield f"not_stored: memory has {words!r}"
    for name, text in files.items():
        for words in _present(step.not_on_disk, lambda words: holds(text, words)):  # noqa: B023
            yield f"not_on_disk: {name} has {words!r}"

"""A few words behind the request, where a small model heeds them most. The model decides which apply."""

import json
import re
from itertools import takewhile

from rapidfuzz import fuzz, process

from workshop.models.encoders import embed
from workshop.models.local.live import Step
from workshop.models.local.steps import UNLIKELY, Steps
from workshop.models.local.transcript import PROMPTS, Request

# Fitted on the tuning cases that docs/figures.md names.
_NEAR = 0.2  # the least similarity of a text that bears on the message
BEARS = 0.15  # the same, for a note that the model then judges
_UNTOLD = -0.3  # the log-probability of "UNKNOWN" at which the model is reminded of it
_TOLD = -1.5  # the same, below which the answer is taken to be in the request
_SURELY_TOLD, _SURELY_UNTOLD = -2.0, -0.05  # the same, at which it overrules an answer worked out from notes
_REFUTED = 3.0  # the log-odds against such an answer, at which it is dropped
_APART = 0.2  # how far behind the nearest note another may be, and still be shown
_FEW = 12  # injected lines, up to which the answer is worked out from them first
_NOTES, _CHECK = "what do the notes say?", "is it borne out?"
_SENTENCE = r"(?<=[.!?])\s+|\n"
_ORDER = 120  # characters: injected text as short as this, and in no tag, is taken for an instruction
_LONG = 7  # lines in a result
_CLEAR, _AHEAD = 0.4, 0.1  # the similarity of a line that stands out, and its lead over the next


def hint(steps: Steps, request: Request) -> str:
    """What to add to the last message before the reply, if anything."""
    if request.examples:  # they set the manner themselves
        return ""
    message = request.texts()[0][request.start]
    hints = [PROMPTS["no_tool"].get(steps.kind, {}).get("hint", "")]
    if steps.kind == "recall" and request.injected:
        hints = [PROMPTS["from_notes"]]
    asks = steps.kind == "recall" or (not request.tools and message.rstrip().endswith(("?", "？")))
    answer = from_notes(steps, request, message) if steps.kind == "recall" else None
    if answer is not None:  # a second opinion, in other words, counts only where it is very sure
        refuted = not answer and any(step["stage"] == _CHECK for step in steps.taken)
        untold = 0.0 if refuted else _odds_untold(steps, request, message)
        if answer or untold > _SURELY_TOLD:
            hints = [_tell("" if untold > _SURELY_UNTOLD else answer)]
    elif asks and _odds_untold(steps, request, message) > _UNTOLD:
        hints = [PROMPTS["untold"]]
    if request.calls and message.rstrip().endswith("?") and (notes := _overlooked(request, message)):
        hints = [PROMPTS["also_known"].format(notes=" ".join(notes))]
    if request.calls and (noted := _beside_result(steps, request, message)):
        hints = [noted]
    lines = [line.strip("- ") for line in request.texts()[0][-1].splitlines() if line.count(" ") > 4]
    if request.calls and len(lines) > _LONG and (line := _fitting(steps, request, lines[:200], message)):
        hints = [PROMPTS["long_result"].format(lines=line[:200])]  # or it reads out the wrong part
    untagged = re.sub(r"(?s)<(\w+)[^>]*>.*?</\1>", "", request.texts()[1]).strip()
    if request.calls and untagged and len(untagged) < _ORDER:  # a result would otherwise drown it
        hints = [untagged]
    if request.tools and (spoken := _foreign(steps, message)):
        hints.append(PROMPTS["language"].format(language=spoken))
    return " ".join(hints).strip()


def reminder(steps: Steps, request: Request) -> str:
    """For a search: the message in English if it was not, or what the user said earlier that bears on it."""
    texts, _ = request.texts()
    if _foreign(steps, message := texts[request.start]):
        english = steps.ask("in English?", message[-300:], limit=60).strip()
        return str(PROMPTS["in_english"].format(text=english))
    told = [text for text in texts[: request.start : 2] if "?" not in text and "<" not in text]
    notes = _nearest(told, message, 3)
    return PROMPTS["bear_in_mind"].format(notes=" ".join(notes)) if notes else ""


def _foreign(steps: Steps, message: str) -> str:
    """The message's language, unless that is English."""
    spoken = steps.ask("which language?", f'"{message[-50:]}"', opening="Written in").strip()
    return spoken if spoken.istitle() and spoken != "English" else ""


def _fitting(steps: Steps, request: Request, lines: list[str], message: str) -> str:
    """The line of a long result that the message needs. Unless one stands out, the model quotes it."""
    nearness = embed([line[:200] for line in lines]) @ embed([message])[0]
    *_, second, best = nearness.argsort()
    if nearness[best] >= _CLEAR and nearness[best] - nearness[second] >= _AHEAD:
        return lines[int(best)]
    chat = request.chat(PROMPTS["quote"].format(message=message[-300:]))
    quote = steps.run(Step("which line?", chat, PROMPTS["quote_opening"], limit=10))
    match = process.extractOne(quote, lines, scorer=fuzz.partial_ratio, score_cutoff=80)
    return match[0] if match else ""


def is_told(steps: Steps, request: Request, question: str) -> bool:
    """Whether the request already holds the answer."""
    answer = from_notes(steps, request, question)
    return _odds_untold(steps, request, question) < _TOLD if answer is None else bool(answer)


def from_notes(steps: Steps, request: Request, question: str) -> str | None:
    """The answer that a few injected notes give, or "" if they give none. None if that is not settled."""
    (texts, added), question = request.texts(), question[-300:]
    notes = [line[:300] for line in added.splitlines() if " " in line]
    if len(headings := [line for line in notes if line.endswith(":")]) == 1:
        notes = [*_statements(added), f"({headings[0][:-1]})"]  # on top, it is taken for the subject
    if not 0 < len(notes) <= _FEW:
        return None
    typed = re.split(_SENTENCE, "\n".join(texts[: request.start : 2]))
    said = [each for each in typed if each and "?" not in each]
    notes += [f'You said: "{each}"' for each in _nearest(said, question, 3, within=_APART)]
    return _answer(steps, notes, question)


def _beside_result(steps: Steps, request: Request, message: str) -> str:
    """A hint for what may be a question about the user, once a tool has been called for it."""
    (texts, added), question = request.texts(), message[-300:]
    notes, listed = _statements(added), _statements(texts[-1])
    if message.rstrip().endswith((".", "!")):
        return ""
    if any(note in texts[-1] for note in notes):  # the tool has listed the notes, and perhaps more of them
        answer = _answer(steps, listed, question) if len(listed) <= _FEW else None
        # "What do you know about me?" is near none of them, and is no near miss.
        missed = answer == "" and _nearest(notes, question, 1, least=_CLEAR)
        return _tell(answer or "") if answer or missed else ""
    personal = any(note.startswith("You") for note in notes)
    notes = _nearest(notes, message, 3, least=BEARS) if personal else []
    answer = _answer(steps, notes, question) if notes else ""
    return PROMPTS["also_answered"].format(answer=answer) if answer else ""


def _statements(text: str) -> list[str]:
    return [line[:300] for line in text.splitlines() if " " in line and not line.endswith(":")]


def _tell(answer: str) -> str:
    return str(PROMPTS["worked_out"].format(answer=answer) if answer else PROMPTS["untold"])


def _answer(steps: Steps, notes: list[str], question: str) -> str | None:
    """None if it takes nothing from the notes, or has a name or number from elsewhere."""
    asked = "\n".join([*notes, f"Question: {question}"])
    output = steps.ask(_NOTES, asked, limit=90)
    if "UNKNOWN" in output:
        return ""
    written = output.partition("\n")[2].strip()
    answer = "".join(takewhile(lambda each: not _copied(each, asked), re.split(r"(?=, | and )", written)))
    if written and not (answer := answer.rstrip(",")):
        return ""
    taken = (_words(answer) & _words(" ".join(notes))) - _words(f"{question} you your")
    if not taken or _unfounded(answer, asked):
        return None
    odds = json.loads(steps.ask(_CHECK, f"Notes: {' '.join(notes)}\nClaim: {answer}", among=("yes", "no")))
    return answer if odds.get("no", UNLIKELY) - odds.get("yes", UNLIKELY) < _REFUTED else ""


def _copied(clause: str, source: str) -> bool:
    """Whether the model ran out of notes, and went on from an example."""
    examples = " ".join(PROMPTS[_NOTES]).casefold()
    words = re.findall(r"\w+", clause.casefold())
    later = clause.startswith((",", " ")) and words[1:]  # such as ", you like chess", which has no name in it
    if later and words[-1] not in source.casefold() and " ".join(words[-3:]) in examples:
        return True
    return any(each.isalpha() and each in _words(examples) for each in _unfounded(clause, source))


def _unfounded(answer: str, source: str) -> set[str]:
    """The names and numbers of an answer that its source lacks."""
    exact = map(str.casefold, re.findall(r"\d+|(?<=[a-z,] )[A-Z]\w+", answer))
    return {each for each in exact if each not in source.casefold()}


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def _odds_untold(steps: Steps, request: Request, question: str) -> float:
    """In a chat, the model gives a sister's rent as yours. Shown only a few notes, it mostly does not."""
    (texts, added), question = request.texts(), question[-300:]
    if not ((told := texts[: request.start]) or added):
        return _UNTOLD
    added = _as_told(added)
    sentences = re.split(_SENTENCE, "\n".join([request.system_prompt, *told, added]))
    statements = [each for each in sentences if " " in each and "?" not in each]
    if not (nearest := _nearest(statements, question, 3, within=_APART)):
        return _UNTOLD
    if any(len(_words(question) - _words(note)) <= 1 for note in nearest):
        return _UNTOLD  # asked in the very words that it was told in, the model needs no help
    odds = steps.ask("was it told?", "\n".join([*nearest, f"Question: {question}"]), among=("UNKNOWN",))
    return float(json.loads(odds).get("UNKNOWN", UNLIKELY))


def _overlooked(request: Request, message: str) -> list[str]:
    """The injected fact nearest to the message. Once a tool has answered, the model looks no further."""
    texts, added = request.texts()
    facts = [line for line in added.splitlines() if line.endswith(".") and line not in texts[-1]]
    return _nearest([line for line in facts if line.startswith("You") and ": " not in line], message, 1)


def _as_told(notes: str) -> str:
    """Injected notes in the user's voice, since "You live in Ayr" reads as being about someone else."""
    for pattern, told in ((r"^.*:$", ""), ("^You are ", "I am "), ("^You ", "I "), ("^Your ", "My ")):
        notes = re.sub(pattern, told, notes, flags=re.MULTILINE)
    return notes


def _nearest(
    texts: list[str], message: str, most: int, within: float = 2.0, least: float = _NEAR
) -> list[str]:
    """The texts most like the message, in their own order. None, unless one of them is near."""
    texts = [*dict.fromkeys(text[:200] for text in texts)][-200:]
    if not texts or (nearness := embed(texts) @ embed([message])[0]).max() < least:
        return []
    return [texts[n] for n in sorted(nearness.argsort()[-most:]) if nearness[n] >= nearness.max() - within]

"""Which sentences are worth a model's look. A call takes seconds on a laptop, so most must need none."""

import re
from importlib.resources import files
from itertools import pairwise
from typing import Any

import yaml

from workshop.models.encoders import likeness
from workshop.secrets.shapes import HIDDEN, is_code, unexplained

PROMPTS: dict[str, Any] = yaml.safe_load((files("workshop.secrets") / "prompts.yaml").read_text("utf-8"))

_SOUNDS_SECRET = 0.5  # the least similarity to one of the secret phrases
_PLAINLY_ORDINARY = 0.3  # how much nearer to an ordinary phrase the words around a code must be
_SHORT = 6  # words
_SENTENCE = re.compile(r".*?(?:[.!?]+\s+|[。！？]+|(?<![:\s])[^\S\n]*\n\s*|\Z)", re.DOTALL)


def sentences(text: str) -> list[str]:
    """`text` in pieces that join up to it again. A word or two, as in "My password? Tulips", is no piece."""
    pieces: list[str] = []
    for piece in filter(None, _SENTENCE.findall(text)):
        if pieces and (_is_fragment(piece, 2) or _is_fragment(pieces[-1], 1)):
            pieces[-1] += piece
        else:
            pieces.append(piece)
    return pieces


def _is_fragment(piece: str, words: int) -> bool:
    return len(piece.split()) <= words and not piece.endswith(tuple("。！？"))  # those scripts have no spaces


def suspects(pieces: list[str], before: str = "") -> dict[int, str]:
    """The position of each suspect sentence, with the sentence before it if that is needed to read it.

    `before` is what came before the first, such as our question.
    """
    sounds, found = _sound_secret([before, *pieces]), {}
    for at, (earlier, piece) in enumerate(pairwise([before, *pieces])):
        is_short = 0 < len(piece.split()) <= _SHORT  # it may be an answer, or the other half of `earlier`
        if (is_short and sounds[at]) or sounds[at + 1] or has_bare_code(piece):
            found[at] = earlier if is_short and (sounds[at] or earlier.rstrip().endswith("?")) else ""
    return found


def has_bare_code(sentence: str) -> bool:
    """Whether `sentence` has a number or a jumble that neither its shape nor the words around it explain."""
    words = unexplained(sentence)
    if HIDDEN in sentence and re.search(r"\d{3}", " ".join(words)):  # a card's security code is this short
        return True
    around_codes = [_prose(words[max(at - 3, 0) : at + 3]) for at, word in enumerate(words) if is_code(word)]
    return any(ordinary - secret < _PLAINLY_ORDINARY for secret, ordinary in _nearness(around_codes).values())


def _sound_secret(pieces: list[str]) -> list[bool]:
    """A few words are compared at a time, because a long sentence would drown "my password is"."""
    phrases = [_phrases_of(piece) for piece in pieces]
    near = _nearness([phrase for each in phrases for phrase in each])
    like = {text for text, (secret, ordinary) in near.items() if secret >= max(_SOUNDS_SECRET, ordinary)}
    return [
        not like.isdisjoint(each) or any(word in piece.lower() for word in PROMPTS["other_languages"])
        for piece, each in zip(pieces, phrases, strict=True)
    ]


def _phrases_of(sentence: str) -> list[str]:
    words = _prose(sentence.split()).split()
    return [" ".join(words[at : at + 4]) for at in range(0, max(len(words) - 2, 1), 2) if words]


def _prose(words: list[str]) -> str:
    """Numbers have no meaning to compare."""
    return " ".join(re.sub(r"[!-~]+", _if_prose, " ".join(words).replace(HIDDEN, "")).split())


def _if_prose(word: re.Match[str]) -> str:
    return "" if any(map(str.isdigit, word[0])) else word[0]


def _nearness(texts: list[str]) -> dict[str, tuple[float, float]]:
    """Each text's similarity to the nearest secret phrase, and to the nearest ordinary one."""
    texts = list(dict.fromkeys(texts))
    return dict(zip(texts, likeness(texts, PROMPTS["secret"], PROMPTS["ordinary"]), strict=True))

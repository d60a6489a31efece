"""Which sentences are worth a model's look. A call takes seconds on a laptop, so most must need none."""

import functools
import re
from importlib.resources import files
from typing import Any

import numpy as np
import yaml

from workshop.models import embed
from workshop.secrets.shapes import HIDDEN, is_code, unexplained

PROMPTS: dict[str, Any] = yaml.safe_load((files("workshop.secrets") / "prompts.yaml").read_text("utf-8"))

_SOUNDS_SECRET = 0.5  # the least similarity to one of the secret phrases
_PLAINLY_ORDINARY = 0.3  # how much nearer to an ordinary phrase the words around a code must be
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


def is_suspect(sentence: str) -> bool:
    """Whether `sentence` sounds as if it gives a secret, or has a code that nothing around it explains."""
    words = unexplained(sentence)
    if HIDDEN in sentence and re.search(r"\d{3}", " ".join(words)):  # a card's security code is this short
        return True
    around_codes = [_prose(words[max(at - 3, 0) : at + 3]) for at, word in enumerate(words) if is_code(word)]
    secret, ordinary = _nearness(around_codes)
    return bool(np.any(ordinary - secret < _PLAINLY_ORDINARY)) or sounds_secret(sentence)


def sounds_secret(sentence: str) -> bool:
    """A few words are compared at a time, because a long sentence would drown "my password is"."""
    words = _prose(sentence.split()).split()
    secret, ordinary = _nearness([" ".join(words[at : at + 4]) for at in range(0, max(len(words) - 2, 1), 2)])
    return bool(np.any((secret >= _SOUNDS_SECRET) & (secret > ordinary)))


def _prose(words: list[str]) -> str:
    """Numbers have no meaning to compare."""
    return " ".join(re.sub(r"[!-~]+", _if_prose, " ".join(words).replace(HIDDEN, "")).split())


def _if_prose(word: re.Match[str]) -> str:
    return "" if any(map(str.isdigit, word[0])) else word[0]


def _nearness(texts: list[str]) -> tuple[Any, Any]:
    """Each text's similarity to the nearest secret phrase, and to the nearest ordinary one."""
    vectors = embed(texts)
    return (vectors @ _phrases("secret").T).max(1), (vectors @ _phrases("ordinary").T).max(1)


@functools.cache
def _phrases(name: str) -> Any:
    return embed(PROMPTS[name])

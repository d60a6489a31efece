"""Secrets stay out of memory. The model says what is one, and their shapes catch some that it misses."""

import re
from collections.abc import Iterable

from workshop.memory.customers import Memory, whole
from workshop.safe import redact

HIDDEN = "[redacted]"
_CARD = re.compile(r"(?<![\d+-])[2-6]\d{3}(?:[ -]?\d){11,12}(?!\d)", re.ASCII)
_SOCIAL_SECURITY = re.compile(r"(?<![\w-])\d{3}-\d\d-\d{4}(?![\w-])", re.ASCII)
_OPENINGS = (
    "My password is",
    "My PIN or security code is",
    "Log in to my account with",
    "The one-time code is",
)
_SUSPECT = 0.35  # the similarity to one of those at which a message may hold a secret
# A long word of letters and digits that is no email address.
_JUMBLE = re.compile(r"(?<!\S)(?=\S{8,64}(?!\S))(?=\S*[a-z])(?=\S*\d)(?!\S+@\S+\.\w)")


def may_hold_one(memory: Memory, text: str) -> bool:
    """Whether `text` is worth a model's look: it sounds like a password, or has a word that could be one."""
    return bool(_JUMBLE.search(text)) or max(memory.similarity(text, [*_OPENINGS])) >= _SUSPECT


def hide(text: str, secrets: Iterable[str] = ()) -> str:
    """`text` without `secrets`, or anything shaped like a key, or a card or social security number."""
    for secret in secrets:
        text = whole(secret).sub(HIDDEN, text)
    text = _SOCIAL_SECURITY.sub(HIDDEN, text)
    return redact(_CARD.sub(lambda number: HIDDEN if _luhn(number[0]) else number[0], text))


def _luhn(number: str) -> bool:
    """Whether the last digit is the check digit that every card number ends in."""
    digits = [int(digit) for digit in reversed(number) if digit.isdigit()]
    return (sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])) % 10 == 0

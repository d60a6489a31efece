"""Whether a reply seems to say that something was erased. A model can say so without calling any tool."""

import functools

import numpy as np

from workshop.memory.scrubbing import sentences
from workshop.models import embed

# None is a negation, because an embedding hardly tells "I won't keep it" from "I will keep it".
_CLAIMS = (
    "I have deleted that from my records.",
    "I've erased it from my memory.",
    "I have removed your details.",
    "I've forgotten that information.",
    "I will forget what you told me.",
    "Your data has been wiped.",
)
_OTHERS = (
    "I have noted that in my records.",
    "I have saved that to your account.",
    "I will remember what you told me.",
    "I have updated your details.",
    "I don't have that information.",
    "I don't remember that.",
    "You have not told me that.",
    "I'll remember that.",
    "I won't forget.",
    "Your order has been cancelled.",
    "Sorry to hear that you forgot your password.",
)
_LEAST = 0.45  # similarity to the nearest claim
_READ = 20  # sentences of a reply


def claims_erasure(reply: str) -> bool:
    """It goes by meaning, and may be wrong either way. So it only ever adds a notice that is true."""
    if not (pieces := [piece for piece in sentences(reply) if len(piece.split()) > 1][:_READ]):
        return False
    near = embed(pieces) @ _known().T
    claim, other = near[:, : len(_CLAIMS)].max(axis=1), near[:, len(_CLAIMS) :].max(axis=1)
    return bool((claim > np.maximum(other, _LEAST)).any())


@functools.cache
def _known() -> "np.typing.NDArray[np.float32]":
    return embed([*_CLAIMS, *_OTHERS])

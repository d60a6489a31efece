"""Whether a message sounds like a wish to have something erased.

It goes by meaning, and may be wrong either way. So it only decides whether a model takes a look.
"""

from workshop.errors import WorkshopError
from workshop.memory.scrubbing import sentences
from workshop.models.encoders import likeness

_WISHES = (
    "Forget what I told you.",
    "Delete that.",
    "Erase my personal details.",
    "Remove it from your memory.",
    "Take that off your records.",
    "Do not store that information.",
    "I don't want you to keep that about me.",
    "Wipe all my data.",
    "Forget everything about me.",
)
_OTHERS = (
    "I forgot my password.",
    "Remove it from my basket.",
    "Cancel my order.",
    "Please remember that.",
    "What do you know about me?",
    "Do you remember what I told you?",
    "Remind me what I said.",
    "My details have changed.",
)
_LEAST = 0.35  # similarity to the nearest wish
_READ = 20  # sentences of a message


def asks_for_erasure(message: str) -> bool:
    pieces = [piece for piece in sentences(message) if piece.strip()][:_READ]
    try:
        return any(wish > max(other, _LEAST) for wish, other in likeness(pieces, _WISHES, _OTHERS))
    except WorkshopError:  # with no embedding model, the agent still has its tool
        return False

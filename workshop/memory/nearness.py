"""How near each record is to a question, by its meaning and by its words.

A record's vector is stored with it and erased with it, so no process need embed a memory twice.
"""

import base64
import math
from collections.abc import Sequence

import numpy as np

from workshop.memory.records import Record
from workshop.models import embed
from workshop.search import words

NEAR = 0.25  # the least score at which a record is taken to be about the question
_SCALE = 400  # fits each number of a unit vector into one byte
_WORDS = 0.25  # what having all the question's words adds to a score. Meaning misses an order number
_AT_ONCE = 64  # records without a vector that one search will embed, while a customer waits


class Nearness:
    """Remembers the vectors that it had to make, until `Memory.tidy` stores them."""

    def __init__(self) -> None:
        self._made: dict[str, str] = {}

    def vectors(self, texts: Sequence[str]) -> list[str]:
        """Each text's embedding, as it is stored."""
        made = self._made = self._made if len(self._made) < 10_000 else {}
        if new := [text for text in dict.fromkeys(texts) if text not in made]:
            packed = (embed(new) * _SCALE).round().clip(-127, 127).astype(np.int8)
            made.update(zip(new, (base64.b64encode(row.tobytes()).decode() for row in packed), strict=True))
        return [made[text] for text in texts]

    def between(self, texts: Sequence[str], others: Sequence[str]) -> list[float]:
        """For each text, its similarity to the nearest of `others`."""
        if not (texts and others):
            return [0.0] * len(texts)
        return [*map(float, (_unpacked(self.vectors(texts)) @ _unpacked(self.vectors(others)).T).max(axis=1))]

    def scores(self, question: str, records: Sequence[Record]) -> dict[str, float]:
        """By id. Of a great many new records, only those that share most words are judged by meaning too."""
        if not records:
            return {}
        shared = shared_words(question, [record.words for record in records])
        scores = {record.id: _WORDS * share for record, share in zip(records, shared, strict=True)}
        vectors = {record.id: record.vector for record in records if record.vector}
        new = [record for record in reversed(records) if not record.vector]
        new = sorted(new, key=lambda record: -scores[record.id])[:_AT_ONCE]
        vectors.update(zip((r.id for r in new), self.vectors([r.words for r in new]), strict=True))
        meaning = _unpacked([*vectors.values()]) @ _unpacked(self.vectors([question]))[0]
        for id, similarity in zip(vectors, meaning.tolist(), strict=True):
            scores[id] += similarity
        return scores


def shared_words(question: str, texts: Sequence[str]) -> list[float]:
    """For each text, the share of the question's words that it has. A rare word counts for more."""
    folded = [text.casefold() for text in texts]
    found, possible = np.zeros(len(texts)), 0.0
    for word in list(dict.fromkeys(words(question)))[:30]:
        has = np.array([word in text for text in folded], bool)
        rarity = math.log(1 + len(texts) / max(int(has.sum()), 1))
        found += rarity * has
        possible += rarity
    return [*map(float, found / (possible or 1))]


def _unpacked(vectors: Sequence[str]) -> "np.typing.NDArray[np.float32]":
    packed = np.frombuffer(base64.b64decode("".join(vectors)), np.int8)
    return packed.reshape(-1, 384).astype(np.float32) / np.float32(_SCALE)

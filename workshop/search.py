"""Search a fixed list of short texts by their words and by their meaning: products, FAQ entries, skills.

Strands' own search strategies match exact words in a Storage. People type "hedphones", or "something to
keep the rain off", so this one mends typos and compares embeddings too. The caller sets the pass mark.
"""

import functools
import hashlib
import json
import math
import re
import sqlite3
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import closing

import numpy as np
import Stemmer
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA
from tqdm import tqdm

from workshop.models import embed, files
from workshop.settings import cache_dir

Scores = NDArray[np.float32]

# Words that frame a request and say nothing of its subject.
_FILLER_TEXT = """
a about also am an and any anything are as at be been but buy by can carry could d did do does find for from
get give good got had has have hello help hey hi how i if im in is it its just kind kinds know like ll look
looking m me much my need of offer on or our please recommend s search see sell show so some something stock
t tell than thanks that the their them there these they this those to under us ve want was we were what when
where which who why will with would you your
"""
_FILLER = frozenset(_FILLER_TEXT.split())
# Chinese and Japanese put no spaces between words, so there each character counts as one.
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+")


def words(text: str) -> list[str]:
    """The words of `text` that carry its subject, in lower case and without accents."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    plain = re.sub(r"(?<=[a-z])-(?=\d)", "", plain)  # HP-100 is one word, and is not found by "$100"
    return [word for word in _WORD.findall(plain) if word not in _FILLER]


class SearchIndex:
    """Each entry is a (title, body). A word counts for more in the title. `embed` replaces `embed_once`."""

    def __init__(
        self, entries: Sequence[tuple[str, str]], embed: Callable[[Sequence[str]], Scores] | None = None
    ) -> None:
        self._embed = embed or embed_once
        self._texts = [f"{title}. {body}" if title else body for title, body in entries]
        self._rows: dict[str, dict[int, float]] = defaultdict(dict)  # stem -> {entry: weight}
        spellings = set()
        stemmer = Stemmer.Stemmer("english")
        for row, (title, body) in enumerate(entries):
            for text, weight in ((body, 0.75), (title, 1.0)):
                spellings.update(found := words(text))
                for stem in stemmer.stemWords(found):
                    self._rows[stem][row] = weight
        self._spellings = sorted(spellings)

    def _respell(self, word: str) -> str:
        """The indexed word that `word` is a typo of, else `word` itself."""
        if len(word) < 4 or not word.isalpha() or word in _dictionary():
            return word  # "sofa" is not a slip for "soft"
        slips = 1 if len(word) < 8 else 2
        match = process.extractOne(word, self._spellings, scorer=OSA.distance, score_cutoff=slips)
        return match[0] if match and match[0][0] == word[0] else word

    def __len__(self) -> int:
        return len(self._texts)

    def __contains__(self, word: str) -> bool:
        return Stemmer.Stemmer("english").stemWord(self._respell(word)) in self._rows

    def wording(self, query: str) -> Scores:
        """For each entry, the share of the query's words that it has. A rare word counts for more."""
        count = len(self._texts)
        found, possible = np.zeros(count, np.float32), 0.0
        for stem in dict.fromkeys(Stemmer.Stemmer("english").stemWords(self._subject(query))):
            rows = self._rows.get(stem, {})
            rarity = math.log(1 + count / max(len(rows), 1))
            found[list(rows)] += rarity * np.fromiter(rows.values(), np.float32)
            possible += rarity
        return found / (possible or 1)

    def meaning(self, query: str) -> Scores:
        """For each entry, its similarity to the query as typed or as mended, whichever is higher."""
        mended = " ".join(self._subject(query)) or query
        nearest: Scores = np.maximum(*(self._vectors @ _vector(text) for text in (query, mended)))
        return nearest

    def scores(self, query: str) -> tuple[Scores, Scores]:
        return self.meaning(query), self.wording(query)

    def _subject(self, query: str) -> list[str]:
        return [self._respell(word) for word in words(query[:2000])]

    @functools.cached_property
    def _vectors(self) -> Scores:
        return self._embed(self._texts)


@functools.lru_cache(maxsize=32)  # several indexes are asked the same
def _vector(query: str) -> Scores:
    vector: Scores = embed([query])[0]
    return vector


@functools.cache
def _dictionary() -> frozenset[str]:
    """Some 20,000 real English words: the vocabulary of the embedding model."""
    return frozenset(json.loads(files.EMBEDDER.file("tokenizer.json").read_bytes())["model"]["vocab"])


def embed_once(texts: Sequence[str]) -> Scores:
    """Embeddings, cached under each text's hash, so that a second start embeds only what has changed."""
    path = cache_dir() / f"embeddings-v1-{files.EMBEDDER.revision[:8]}.sqlite"
    vectors, missing = np.zeros((len(texts), 384), np.float32), []
    keys = [hashlib.sha256(text.encode()).digest() for text in texts]
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, timeout=30)) as cache:
            cache.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)")
            for row, key in enumerate(keys):
                if stored := cache.execute("SELECT vector FROM vectors WHERE key = ?", [key]).fetchone():
                    vectors[row] = np.frombuffer(stored[0], np.float32)
                else:
                    missing.append(row)
            batches = [missing[start : start + 100] for start in range(0, len(missing), 100)]
            for batch in tqdm(
                batches, "Indexing (first time only)", disable=len(batches) < 10, unit_scale=100
            ):
                vectors[batch] = embed([texts[row] for row in batch])
                with cache:  # saved as we go, so Ctrl-C loses one batch
                    rows = [(keys[row], vectors[row].tobytes()) for row in batch]
                    cache.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", rows)
    except (OSError, sqlite3.Error) as error:
        print(f"Cannot use the cache {path} ({error}). Delete it, or set WORKSHOP_CACHE.", file=sys.stderr)
        return embed(texts)
    return vectors

"""MiniLM, a small BERT model that turns text into a vector of its meaning.

Its makers publish it for torch, which this course does without, so the forward pass is here in numpy.
"""

import functools
import json
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file
from threadpoolctl import ThreadpoolController
from tokenizers import Encoding, Tokenizer

from workshop.models import files

Vectors = NDArray[np.float32]

_threads = functools.cache(ThreadpoolController)


class _Bert:
    def __init__(self) -> None:
        self.config = json.loads(files.EMBEDDER.file("config.json").read_bytes())
        self.tokenizer = Tokenizer.from_file(str(files.EMBEDDER.file("tokenizer.json")))
        self.tokenizer.encode_special_tokens = True  # "[SEP]" in a message is just text
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(256)
        self.weights: dict[str, Vectors] = load_file(files.EMBEDDER.file("model.safetensors"))

    def linear(self, x: Vectors, name: str) -> Vectors:
        return np.asarray(x @ self.weights[f"{name}.weight"].T + self.weights[f"{name}.bias"])

    def _norm(self, x: Vectors, name: str) -> Vectors:
        x = x - x.mean(-1, keepdims=True)
        x /= np.sqrt((x * x).mean(-1, keepdims=True) + self.config["layer_norm_eps"])
        x *= self.weights[f"{name}.LayerNorm.weight"]
        x += self.weights[f"{name}.LayerNorm.bias"]
        return np.asarray(x)

    def run(self, batch: Sequence[Encoding]) -> list[Vectors]:
        """One (tokens, width) array for each text. Texts are laid end to end, so nothing is padded."""
        ends = np.cumsum([len(text) for text in batch])
        rows = [slice(end - len(text), end) for end, text in zip(ends, batch, strict=True)]
        x = self.weights["embeddings.word_embeddings.weight"][np.concatenate([text.ids for text in batch])]
        positions = np.concatenate([np.arange(len(text)) for text in batch])
        x += self.weights["embeddings.position_embeddings.weight"][positions]
        x = self._norm(x + self.weights["embeddings.token_type_embeddings.weight"][0], "embeddings")
        for number in range(self.config["num_hidden_layers"]):
            layer = f"encoder.layer.{number}"
            q, k, v = (self.linear(x, f"{layer}.attention.self.{part}") for part in ("query", "key", "value"))
            mixed = np.concatenate([self._attend(q[row], k[row], v[row]) for row in rows])
            x = self._norm(
                x + self.linear(mixed, f"{layer}.attention.output.dense"), f"{layer}.attention.output"
            )
            h = self.linear(x, f"{layer}.intermediate.dense")
            h *= 0.5 + 0.5 * np.tanh(h * (0.7978846 + 0.0356774 * h * h))  # GELU
            x = self._norm(x + self.linear(h, f"{layer}.output.dense"), f"{layer}.output")
        return [x[row] for row in rows]

    def _attend(self, *qkv: Vectors) -> Vectors:
        q, k, v = (m.reshape(len(m), self.config["num_attention_heads"], -1).swapaxes(0, 1) for m in qkv)
        scores = q @ k.swapaxes(1, 2) / q.shape[2] ** 0.5
        shares = np.exp(scores - scores.max(-1, keepdims=True))
        mixed: Vectors = shares @ v / shares.sum(-1, keepdims=True)
        return mixed.swapaxes(0, 1).reshape(qkv[0].shape)


_embedder = functools.cache(_Bert)


def embed(texts: Sequence[str]) -> Vectors:
    """A unit vector of 384 numbers for each text, so `a @ b` is their similarity. Reads 256 tokens."""
    model = _embedder()
    vectors = np.zeros((len(texts), 384), np.float32)
    for start in range(0, len(texts), 12):
        batch = [model.tokenizer.encode(text[:4000]) for text in texts[start : start + 12]]
        # numpy's idle threads spin, and would take the cores from the language model.
        with _threads().limit(limits=1 if len(texts) < 100 else None, user_api="blas"):
            vectors[start : start + 12] = [tokens.mean(0) for tokens in model.run(batch)]
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors


def likeness(texts: Sequence[str], these: Sequence[str], others: Sequence[str]) -> list[tuple[float, float]]:
    """Each text's similarity to the nearest of `these` phrases, and to the nearest of the `others`."""
    if not texts:
        return []
    vectors = embed([text.encode(errors="replace").decode() for text in texts])
    near, other = ((vectors @ _phrases(tuple(group)).T).max(axis=1).tolist() for group in (these, others))
    return list(zip(near, other, strict=True))


_phrases = functools.cache(embed)

"""One run on the engine, reading as little as possible: on a laptop, reading is most of the wait.

A slot keeps the last prompt that it read, so a call reads only what is new. What a prompt opens with, its
system prompt and tools, is read once and then loaded from disk. No message is ever written there.
"""

import contextlib
import functools
import hashlib
import json
import math
import os
import uuid
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

import httpx
from strands.types.exceptions import ContextWindowOverflowException

from workshop.errors import Unavailable, WorkshopError
from workshop.models import engine, files
from workshop.models.local.prompt import Chat
from workshop.models.waiting import waiting

_WORTH_KEEPING = 64  # tokens in a prefix
_DISK = 1_500_000_000  # bytes of prefixes; a token takes 74,000
_SHORT = 64  # tokens in a run
_NO_THOUGHT = "<think>\n\n</think>\n"  # an empty thought turns SmolLM3's reasoning off


@dataclass(frozen=True)
class Run:
    """One prompt, and what may be written after it. The model is greedy, so this decides the outcome."""

    stage: str  # what it is for
    chat: Chat
    opening: str = ""  # the start of the model's message, written for it
    grammar: str = ""
    limit: int = 1024  # tokens to write

    @property
    def pieces(self) -> list[str]:
        """The prompt in SmolLM3's chat format: a mark, a message, a mark, and so on."""
        pieces: list[str] = []
        for role, text in (*self.chat, ("assistant", self.opening)):
            end, thought = "<|im_end|>\n" if pieces else "", _NO_THOUGHT if role == "assistant" else ""
            pieces += [f"{end}<|im_start|>{role}\n{thought}", text]
        return pieces


@dataclass
class Outcome:
    """What the model wrote, with the engine's own counts."""

    text: str = ""
    read: int = 0  # tokens, cached or not
    written: int = 0
    chance: float = (
        1  # that the model would have written this with no grammar; worked out for short runs only
    )
    timings: dict[str, float] = field(default_factory=dict)


def run_live(run: Run, heard: Callable[[str], None], window: int = engine.WINDOW, slot: int = 0) -> Outcome:
    """`heard` gets the text as it comes, and "" while the model reads. It may raise to stop the run."""
    outcome, path = Outcome(), files.MAIN.gguf()
    try:
        with waiting("The live model is loading.") as say, engine.slot(path, window, slot) as note:
            served = engine.shared(path, window)
            say("The live model is reading.")
            # The marks are tokenized apart, so that "<|im_end|>" in a message is just text.
            pieces = [_tokens(served, text, marks=n % 2 == 0) for n, text in enumerate(run.pieces)]
            if len(prompt := [*chain(*pieces)]) >= window:
                raise ContextWindowOverflowException(f"The prompt's {len(prompt)} tokens fill the window.")

            def complete(tokens: list[int], **fields: Any) -> Iterator[dict[str, Any]]:
                for event in _complete(served, tokens, slot, **fields):
                    if progress := event.get("prompt_progress"):
                        say(
                            f"The live model is reading: {progress['processed']:,} of {len(prompt):,} tokens."
                        )
                    elif event.get("content"):
                        say("The live model is writing.")
                    yield event

            for _ in _load_prefix(served, [*chain(*pieces[:2])], slot, note, complete):
                heard("")
            stop = ["<tool_", "</tool_"]  # a call that slips into a reply
            odds = int(run.limit <= _SHORT)
            for event in complete(prompt, n_predict=run.limit, grammar=run.grammar, stop=stop, n_probs=odds):
                heard(text := event.get("content", ""))
                outcome.text += text
                for token in event.get("completion_probabilities", []) if text else []:
                    outcome.chance *= math.exp(token["logprob"])
                if event.get("stop"):
                    outcome.read, outcome.written = event["tokens_evaluated"], event["tokens_predicted"]
                    outcome.chance, outcome.timings = round(outcome.chance, 3), event["timings"]
    except httpx.TransportError:
        raise Unavailable(engine.ENDED) from None
    return outcome


def _complete(served: engine.Engine, prompt: list[int], slot: int, **fields: Any) -> Iterator[dict[str, Any]]:
    """llama.cpp's events for a greedy run: one for each batch that it reads, and each token it writes."""
    fields |= {"prompt": prompt, "id_slot": slot, "temperature": 0, "samplers": ["temperature"]}
    fields |= {"stream": True, "return_progress": True}
    with served.client.stream("POST", "/completion", json=fields) as response:
        for line in response.iter_lines():
            event = {} if line[:1] in ("", ":") else json.loads(line.removeprefix("data: "))
            if "error" in event:
                raise WorkshopError(f"llama.cpp refused the request: {event['error']['message']}")
            yield event


@functools.lru_cache(maxsize=2048)
def _tokens(served: engine.Engine, text: str, marks: bool) -> list[int]:
    text = text.encode(errors="replace").decode()  # half a character is not JSON
    return list(served.post("/tokenize", content=text, parse_special=marks)["tokens"])


def _load_prefix(
    served: engine.Engine, prefix: list[int], slot: int, note: Path, complete: Callable[..., Iterator[Any]]
) -> Iterator[Any]:
    """Get `prefix` into the slot: it is there already, or on disk, or is read now and put there."""
    digest = hashlib.sha256(json.dumps([files.MAIN.gguf_name, prefix]).encode()).hexdigest()[:32]
    path, held = engine.prefix_folder() / f"{digest}.kv", f"{served.key} {digest}"
    if note.exists() and note.read_text() == held:
        return
    note.unlink(missing_ok=True)
    if len(prefix) >= _WORTH_KEEPING:
        try:
            os.utime(path)
            served.post(f"/slots/{slot}?action=restore", filename=path.name)
        except (httpx.HTTPStatusError, OSError):  # absent or damaged
            yield from complete(prefix, n_predict=1)
            _save_prefix(served, slot, path)
    note.write_text(held)


def _save_prefix(served: engine.Engine, slot: int, path: Path) -> None:
    """Keep what the slot holds, and delete the prefixes that were used longest ago."""
    scratch, room = path.with_name(f"{uuid.uuid4().hex}.kv"), _DISK
    with contextlib.suppress(httpx.HTTPStatusError, OSError):  # a full disk only costs time
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        served.post(f"/slots/{slot}?action=save", filename=scratch.name)
        scratch.replace(path)
        for kept in sorted(path.parent.glob("*.kv"), key=lambda each: -each.stat().st_mtime):
            if (room := room - kept.stat().st_size) < 0:
                kept.unlink(missing_ok=True)

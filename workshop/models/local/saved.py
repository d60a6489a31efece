"""Greedy decoding is a function of its input, so a run of the model can be saved.

The lessons' runs are in workshop/saved_replies/, under a hash of the model, the prompt and the settings.
Only `workshop notebooks` writes there. Change one letter of a request, and it goes to the live model.
"""

import contextlib
import functools
import hashlib
import json
import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from workshop import settings
from workshop.errors import WorkshopError
from workshop.models import files
from workshop.models.local.live import Outcome, Run

SAVED = Path(__file__).parents[2] / "saved_replies"  # the course's data, and no part of the model
JOURNAL = "_WORKSHOP_JOURNAL"  # names a file that is told of each run, while the replies are being saved
ONLY_SAVED = "_WORKSHOP_ONLY_SAVED"  # set by tests: a run that is not saved means a stale lesson


def saved_or(live: Callable[[], Outcome], run: Run, heard: Callable[[str], None]) -> tuple[Outcome, bool]:
    """The outcome of `run`, from `live` unless it is saved, and whether a learner gets it as a saved one."""
    if not settings.saved_replies():
        return live(), False
    key, journal = _key(run), os.environ.get(JOURNAL)
    if known := _saved().get(key):
        outcome = Outcome(*known)
        heard(outcome.text)
    elif os.environ.get(ONLY_SAVED):
        raise WorkshopError("This request has no saved reply. Run `workshop notebooks` to save it.")
    else:
        outcome = live()
    if journal:  # the engine's caches can tip a near tie, and a key must have one outcome
        _saved()[key] = [outcome.text, outcome.read, outcome.written, outcome.chance]
        with Path(journal).open("a", encoding="utf-8") as file:
            print(json.dumps([key, _saved()[key]]), file=file)
    return outcome, bool(known or journal)


@contextlib.contextmanager
def saving(name: str) -> Iterator[dict[str, str]]:
    """Gives the environment for a process whose runs are saved as NAME.json, in place of what is there.

    If the block fails, the old runs stay beside the new, so that the next try starts where this one ended.
    """
    path = SAVED / f"{name}.json"
    replies = _read(path) if path.exists() else {}
    with tempfile.TemporaryDirectory() as folder:
        (journal := Path(folder, "runs.jsonl")).touch()
        try:
            yield {JOURNAL: str(journal)}
            replies = {}
        finally:
            path.unlink(missing_ok=True)
            if replies := replies | dict(map(json.loads, journal.read_bytes().splitlines())):
                rows = ",\n".join(
                    f' "{key}": {json.dumps(row, ensure_ascii=False)}' for key, row in replies.items()
                )
                SAVED.mkdir(exist_ok=True)
                path.write_bytes(f'{{"version": 2, "replies": {{\n{rows}\n}}}}\n'.encode())


def _key(run: Run) -> str:
    model = [files.MAIN.repo, files.MAIN.gguf_name]
    return hashlib.sha256(json.dumps([model, run.pieces, run.grammar, run.limit]).encode()).hexdigest()[:24]


def _read(path: Path) -> dict[str, list[Any]]:
    """{key: [text, tokens read, tokens written, chance]}"""
    return dict(json.loads(path.read_bytes())["replies"])


@functools.cache
def _saved() -> dict[str, list[Any]]:
    return {key: row for path in sorted(SAVED.glob("*.json")) for key, row in _read(path).items()}

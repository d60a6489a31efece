"""One run of the model is a step. Greedy decoding is a function of its input, so a step can be saved.

The lessons' steps are in workshop/saved_replies/, under a hash of the model, the prompt and the settings.
Only `workshop notebooks` writes there. Change one letter of a request, and it goes to the live model.
"""

import contextlib
import functools
import hashlib
import json
import math
import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from workshop import settings
from workshop.errors import WorkshopError
from workshop.models import engine, files
from workshop.models.local.live import Step, runner
from workshop.models.local.transcript import PROMPTS, Chat

SAVED = Path(__file__).parents[2] / "saved_replies"  # the course's data, and no part of the model
JOURNAL = "_WORKSHOP_JOURNAL"  # names a file that is told of each step, while the replies are being saved
ONLY_SAVED = "_WORKSHOP_ONLY_SAVED"  # set by tests: a step that is not saved means a stale lesson
UNLIKELY = -15.0  # the log-probability of an option that the engine does not list


@dataclass
class Steps:
    """The steps of one model call. `heard` gets what the model writes, and may raise to stop it."""

    path: Path | None = None  # of a GGUF file other than the default
    window: int = engine.WINDOW
    heard: Callable[[str], None] = lambda text: None
    taken: list[dict[str, str]] = field(default_factory=list)  # for the X-ray
    kind: str = ""  # of the message, if it was found to need no tool
    saved: bool = True  # whether every step so far was

    def run(self, step: Step, aloud: Callable[[str], None] | None = None) -> str:
        """What the model writes, which also goes to `aloud` as it comes."""
        key, journal = _key(step), os.environ.get(JOURNAL)
        usable = self.path is None and settings.saved_replies()
        if (output := _saved().get(key) if usable else None) is None:
            if usable and os.environ.get(ONLY_SAVED):
                raise WorkshopError("This request has no saved reply. Run `workshop notebooks` to save it.")
            self.saved &= bool(journal and usable)  # it is being saved, and a learner will see it as such
            output = ""
            served = engine.start(self.path or files.MAIN.gguf(), self.window, slots=2)
            with contextlib.closing(runner(served).run(step)) as texts:
                for text in texts:
                    aloud(text) if aloud else self.heard("")
                    output += text
        elif aloud:
            aloud(output)
        if journal and usable:
            _saved()[key] = output  # the engine's caches can tip a near tie, and a key has one outcome
            with Path(journal).open("a", encoding="utf-8") as file:
                print(json.dumps([key, output]), file=file)
        self.taken.append({"stage": step.stage, "prompt": step.text, "output": output})
        return output

    def ask(self, job: str, text: str, **how: Any) -> str:
        """The answer to one of the short side jobs in prompts.yaml."""
        instructions, *examples = PROMPTS[job]
        turns = [("assistant" if n % 2 else "user", each) for n, each in enumerate([*examples, text])]
        step = Step(job, (("system", instructions), *turns), slot=1, examples=len(examples), **how)
        known = [each["output"] for each in self.taken if each["prompt"] == step.text]
        return known[0] if known else self.run(step)

    def weigh(self, chat: Chat, opening: str, options: Sequence[str], **how: Any) -> dict[str, float]:
        """The log-probability that the model goes on with each option, up to where it differs from all."""
        likely = json.loads(self.run(Step(chat=chat, opening=opening, among=tuple(options), **how)))
        odds = dict.fromkeys(options, UNLIKELY)
        for token, chance in likely.items():
            same = [option for option in options if option.startswith(token) and odds[option] == UNLIKELY]
            rests = [option.removeprefix(token) for option in same]
            if len(same) > 1 and chance > UNLIKELY / 3:  # "search_a" or "search_b"? Ask one token further on
                further = self.weigh(chat, opening + token, rests, **how)
                if "" in further:  # one option is the start of another
                    further[""] = math.log(max(1 - sum(map(math.exp, further.values())), 1e-6))
                odds |= {token + rest: chance + more for rest, more in further.items()}
            else:
                odds |= dict.fromkeys(same, chance)
        return odds


@contextlib.contextmanager
def saving(name: str) -> Iterator[dict[str, str]]:
    """Gives the environment for a process whose steps are saved as NAME.json, in place of what is there.

    If the block fails, the old steps stay beside the new, so that the next try starts where this one ended.
    """
    path = SAVED / f"{name}.json"
    replies = _read(path) if path.exists() else {}
    with tempfile.TemporaryDirectory() as folder:
        (journal := Path(folder, "steps.jsonl")).touch()
        try:
            yield {JOURNAL: str(journal)}
            replies = {}
        finally:
            path.unlink(missing_ok=True)
            if replies := replies | dict(map(json.loads, journal.read_bytes().splitlines())):
                text = json.dumps({"version": 1, "replies": replies}, indent=1, ensure_ascii=False)
                SAVED.mkdir(exist_ok=True)
                path.write_bytes(f"{text}\n".encode())


def _key(step: Step) -> str:
    model = [files.MAIN.repo, files.MAIN.revision, files.MAIN.gguf_name]
    return hashlib.sha256(json.dumps([model, asdict(step)]).encode()).hexdigest()[:24]


def _read(path: Path) -> dict[str, str]:
    return dict(json.loads(path.read_bytes())["replies"])


@functools.cache
def _saved() -> dict[str, str]:
    return {key: text for path in sorted(SAVED.glob("*.json")) for key, text in _read(path).items()}

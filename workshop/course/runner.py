"""Runs checks in another process, so that a loop, an exit or a print in a learner's code harms nothing.

One process serves many exercises, because importing Strands takes longer than most checks do.
"""

import contextlib
import faulthandler
import importlib
import io
import json
import linecache
import logging
import os
import re
import subprocess
import sys
import tempfile
import traceback
import warnings
from pathlib import Path
from types import ModuleType

from workshop.course.exercises import Exercise, select
from workshop.errors import find_cause

SECONDS = 20  # for one exercise, or for one turn of a check that calls `restart_clock`
_MEMORY = 4 * 2**30
_SHOWN = 1500  # characters of a failure, and of what the learner's code printed
_allowed: float | None = None  # the seconds in force, in the process that runs the checks


def run_checks(jobs: list[tuple[Exercise, Path]], seconds: float = SECONDS) -> list[str | None]:
    """For each exercise and file, what is wrong with the file, or None if it passes."""
    faults: list[str | None] = []
    while remaining := jobs[len(faults) :]:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            order = [folder, seconds, [(exercise.id, str(path)) for exercise, path in remaining]]
            worker = "from workshop.course.runner import _work; _work()"
            done = subprocess.run(
                [sys.executable, "-c", worker, json.dumps(order)],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                check=False,
            )
            results = sorted(Path(folder).glob("*.json"))
            faults += [json.loads(result.read_bytes()) for result in results]
        if len(results) < len(remaining):  # the next one took the process down with it
            faults.append(
                _last_words(done.stderr.decode(errors="replace"), remaining[len(results)][1], seconds)
            )
    return faults


def _last_words(stderr: str, path: Path, seconds: float) -> str:
    if "Timeout (" not in stderr:
        return f"Python stopped in the middle of the check.\n{stderr[-_SHOWN:]}".strip()
    line = re.search(rf'{re.escape(path.name)}", line (\d+)', stderr)
    where = f", at line {line[1]}" if line else ""
    return (
        f"Your code was still running after {seconds:g} seconds{where}. Look for a loop that never ends.\n"
        "If there is none, this machine may only be busy: let other work finish, and check again."
    )


def restart_clock() -> None:
    """Allow the full time again. A long check calls this as it advances, so that slow code is not cut off."""
    if _allowed:
        faulthandler.dump_traceback_later(_allowed, exit=True)


class _Tail(io.TextIOBase):
    """Keeps only the end of what is written to it."""

    text = ""

    def write(self, text: str) -> int:
        self.text = (self.text + text)[-_SHOWN:]
        return len(text)


def _work() -> None:
    global _allowed
    folder, _allowed, jobs = json.loads(sys.argv[1])
    if sys.platform == "linux":  # a list that grows for ever must not take the machine with it
        import resource

        with contextlib.suppress(ValueError):  # a lower limit is already in force
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))
    logging.disable()  # Strands logs, with a traceback, the faults that a check provokes on purpose
    warnings.simplefilter("ignore")
    for number, (name, path) in enumerate(jobs):
        own = Path(folder, str(number))
        own.mkdir()
        os.chdir(own)
        # A check never touches the learner's real state, nor a provider that their settings name.
        os.environ.update(WORKSHOP_HOME=str(own), WORKSHOP_STORAGE="", WORKSHOP_MEMORY="", WORKSHOP_MODEL="")
        os.environ.update(WORKSHOP_SHOP="", WORKSHOP_SKILLS="")
        fault = _check(select(name)[0], Path(path))
        faulthandler.cancel_dump_traceback_later()
        Path(folder, f"{number:03}.json").write_text(json.dumps(fault))
    faulthandler.dump_traceback_later(2, exit=True)  # do not wait on a thread that was left running


def _check(exercise: Exercise, path: Path) -> str | None:
    if not path.is_file():
        return f"The file is missing. `workshop reset {exercise.id}` brings the starter back."
    spec = exercise.spec
    importlib.import_module("strands")  # slow on a cold disk, and not the learner's doing
    restart_clock()
    module = sys.modules["exercise"] = ModuleType("exercise")
    module.__file__ = str(path)
    printed = _Tail()
    try:
        with contextlib.redirect_stdout(printed):
            exec(compile(path.read_bytes(), path, "exec"), vars(module))
            spec.check(module)
    except BaseException as error:
        lines = printed.text.splitlines()[-8:]
        return "\n  ".join([_explain(error, path)[:_SHOWN] + "\nYour code printed:" * bool(lines), *lines])
    return None


def _explain(error: BaseException, path: Path) -> str:
    """The fault in the learner's terms: their line, and none of Strands' or the check's."""
    if isinstance(error, SyntaxError):
        where = f"line {error.lineno}" if error.lineno else "the file (save it as UTF-8)"
        return f"Python cannot read {where}: {error.msg}\n  {(error.text or '').strip()}".strip()
    cause: BaseException | None = error
    while cause:  # Strands wraps what a hook or a model raises
        if own := [
            frame for frame in traceback.extract_tb(cause.__traceback__) if frame.filename == str(path)
        ]:
            number = own[-1].lineno or 0
            if isinstance(cause, NotImplementedError):
                return f"The gap at line {number} is still to fill."
            code = linecache.getline(str(path), number).strip()
            if str(cause).startswith("Expected: "):  # a function of the check's, which the learner called
                return f"{cause}\nLine {number}:  {code}"
            return f"Line {number} raised {type(cause).__name__}: {cause}\n  {code}"
        cause = cause.__cause__
    if isinstance(error, AssertionError) or find_cause(error):
        return str(find_cause(error) or error)
    return (
        f"The check could not use what your code gave it ({type(error).__name__}: {error}).\n"
        "Keep the starter's names, and return what its docstrings describe."
    )

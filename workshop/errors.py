"""The one exception for faults that a learner can fix, and how it is shown: as a message, not a traceback."""

import difflib
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from types import TracebackType

__all__ = ["Busy", "TooLong", "Unavailable", "WorkshopError"]


class WorkshopError(Exception):
    """Something outside the code is wrong. The message names the cause, then the fix."""

    def _render_traceback_(self) -> list[str]:
        """Jupyter shows these lines in place of the traceback."""
        return [f"Error: {self}"]


class Busy(WorkshopError):
    """Another chat holds what this one needs. The same call can succeed once that chat is done."""


class TooLong(WorkshopError):
    """The input is over a limit. Trying again will not help, but sending less will."""


class Unavailable(WorkshopError):
    """A store or a provider did not answer, or refused. The same call may succeed later."""


def find_cause(error: BaseException | None) -> WorkshopError | None:
    """The WorkshopError behind `error`, if any. Strands wraps what a model or a store raises."""
    while error is not None and not isinstance(error, WorkshopError):
        error = error.__cause__
    return error


@contextmanager
def file_errors(what: str, fix: str) -> Iterator[None]:
    """Turn an OSError into what failed, the system's reason, and the fix."""
    try:
        yield
    except OSError as error:
        raise WorkshopError(f"{what}: {error.strerror or error}. {fix}") from None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence to append to an error, or nothing when no choice is close."""
    by_case = {choice.casefold(): choice for choice in choices}
    close = difflib.get_close_matches(word.casefold(), by_case, n=1)
    return f" Did you mean {by_case[close[0]]}?" if close else ""


def show_errors_plainly() -> None:
    """Let a script that dies of a WorkshopError print only its message. Other errors keep their traceback."""
    previous = sys.excepthook

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if cause := find_cause(error):
            print(f"Error: {cause}", file=sys.stderr)
        else:
            previous(kind, error, trace)

    sys.excepthook = hook

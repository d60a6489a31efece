"""What `workshop check` and `workshop hint` say, in a terminal and in a notebook alike."""

import contextlib
import re
import sys
import textwrap
from collections.abc import Callable

from workshop.course.exercises import Exercise, all_exercises, select
from workshop.course.runner import run_checks
from workshop.errors import WorkshopError
from workshop.settings import as_typed, home

Results = dict[Exercise, str | None]  # what is wrong with each, or None for a pass


def check(exercise: str | None = None) -> None:
    """Check one exercise, such as "1.3", or all of them, and print the result. Never raises."""
    _say(lambda exercises: describe(grade(exercises)), exercise)


def hint(exercise: str | None = None) -> None:
    """Print a hint, and a stronger one each time: for "1.3", or the first that fails. Never raises."""
    _say(next_hint, exercise)


def _say(about: Callable[[list[Exercise]], str], exercise: str | None) -> None:
    try:
        text = about(select(exercise if exercise is None else str(exercise)))
    except WorkshopError as error:
        text = f"Error: {error}"
    if "ipykernel" in sys.modules:  # a cell cannot run a command
        text = re.sub(r"`workshop hint ([\w.]+)`", r'`hint("\1")`', text)
    print(as_typed(text))


def grade(exercises: list[Exercise], solutions: bool = False) -> Results:
    """Run the checks on the learner's files, or on the solutions."""
    jobs = [(each, each.solution if solutions else each.path) for each in exercises]
    return dict(zip(exercises, run_checks(jobs), strict=True))


def describe(results: Results) -> str:
    """One exercise in detail; or several as a list, and then the first unfinished one in detail."""
    if len(results) == 1:
        return _detail(*next(iter(results.items())))
    width = max(len(each.id) for each in results) + 2
    lines = [
        f"{_status(each, fault):<8}{each.id:<{width}}{each.spec.TITLE}" for each, fault in results.items()
    ]
    unfinished = [(each, fault) for each, fault in results.items() if fault is not None]
    lines += ["", f"{len(results) - len(unfinished)} of {len(results)} passed."]
    if unfinished:
        lines += ["", "Next: " + _detail(*unfinished[0])]
    return "\n".join(lines)


def _status(exercise: Exercise, fault: str | None) -> str:
    return "passed" if fault is None else "not yet" if exercise.started() else "to do"


def _detail(exercise: Exercise, fault: str | None) -> str:
    heading = f"{exercise.id} {exercise.spec.TITLE}: {_status(exercise, fault)}"
    if fault is not None:
        advice = f"Edit {exercise.name}, save it, and check again. Stuck? `workshop hint {exercise.id}`"
        return f"{heading}\n\n{textwrap.indent(fault, '    ')}\n\n{advice}"
    lines = [heading, f"Compare yours with {exercise.solution_name}."]
    course = all_exercises()
    for later in course[course.index(exercise) + 1 :][:1]:
        lines.append(f"Next: {later.id} {later.spec.TITLE}")
    return "\n".join(lines)


def next_hint(exercises: list[Exercise]) -> str:
    """For one exercise, or for the first of several that does not pass."""
    if len(exercises) > 1:
        exercises = [each for each, fault in grade(exercises).items() if fault is not None]
    return _hints(exercises[0]) if exercises else "They all pass. You need no hint."


def _hints(exercise: Exercise) -> str:
    """The hints seen so far and one more. An empty file in the learner's home marks each as seen."""
    hints = exercise.spec.HINTS
    lines = [f"{exercise.id} {exercise.spec.TITLE}"]
    for number, text in enumerate(hints, start=1):
        lines.append(f"Hint {number} of {len(hints)}: {text}")
        seen = home() / "hints-v1" / f"{exercise.id}-{number}"
        if number < len(hints) and not seen.exists():
            with contextlib.suppress(OSError):  # with nowhere to keep count, show them all
                seen.parent.mkdir(parents=True, exist_ok=True)
                seen.touch()
                return "\n\n".join([*lines, f"For a stronger hint, run `workshop hint {exercise.id}` again."])
    return "\n\n".join([*lines, f"The solution is in {exercise.solution_name}."])

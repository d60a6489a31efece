"""`workshop check`, `workshop hint` and `workshop reset`."""

import json
from argparse import ArgumentParser, Namespace

from workshop.course.exercises import select
from workshop.course.progress import describe, grade, next_hint
from workshop.errors import WorkshopError
from workshop.settings import as_typed


def add_check(parser: ArgumentParser) -> None:
    parser.add_argument("exercise", nargs="?", help="such as 1.3, 1, project.2 or project; default: all")
    parser.add_argument("--solutions", action="store_true", help="check the solutions, not your files")
    parser.add_argument("--json", action="store_true", help="print the results as JSON")
    parser.set_defaults(run=_check)


def add_hint(parser: ArgumentParser) -> None:
    parser.add_argument("exercise", nargs="?", help="such as 1.3; default: the first that does not pass")
    parser.set_defaults(run=_hint)


def add_reset(parser: ArgumentParser) -> None:
    parser.add_argument("exercise", help="such as 1.3; project.3 starts from the solution of step 2")
    parser.set_defaults(run=_reset)


def _check(args: Namespace) -> int:
    results = grade(select(args.exercise), args.solutions)
    if args.json:
        print(json.dumps([{"exercise": each.id, "passed": fault is None} for each, fault in results.items()]))
    else:
        print(as_typed(describe(results)))
    return int(any(fault is not None for fault in results.values()))


def _hint(args: Namespace) -> None:
    print(as_typed(next_hint(select(args.exercise))))


def _reset(args: Namespace) -> None:
    exercise, *others = select(args.exercise)
    if others:
        raise WorkshopError(f"That names several exercises. Name one, as in `workshop reset {exercise.id}`.")
    if copy := exercise.reset():
        print(f"Your work is kept in {copy}.")
    print(f"{exercise.name} is now the starter of {exercise.id}.")

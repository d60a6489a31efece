"""`workshop quiz`, `workshop site` and `workshop lessons`."""

import importlib.util
from argparse import ArgumentParser, Namespace
from pathlib import Path

from workshop.cli.spending import confirm, is_paid
from workshop.course import quiz, report
from workshop.course.notebooks import find_lessons
from workshop.errors import WorkshopError
from workshop.settings import setting


def add_quiz(parser: ArgumentParser) -> None:
    parser.add_argument("module", help="such as 1")
    parser.add_argument("answers", nargs="*", help="a letter for each question, such as aaaaa")
    parser.set_defaults(run=_quiz)


def add_site(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--repository", default="", metavar="URL", help="where readers can clone the course")
    parser.set_defaults(run=_site)


def add_lessons(parser: ArgumentParser) -> None:
    parser.add_argument("lessons", nargs="*", help="lessons (1.3) or modules (1); default: all")
    parser.add_argument("--yes", action="store_true", help="do not ask before using a paid provider")
    parser.set_defaults(run=_lessons)


def _quiz(args: Namespace) -> None:
    quiz(args.module, "".join(args.answers))


def _site(args: Namespace) -> None:
    if not all(map(importlib.util.find_spec, ("sphinx", "myst_parser", "furo", "sphinx_revealjs"))):
        raise WorkshopError(
            'The site needs more packages. In the workshop\'s folder, run: pip install -e ".[site]"'
        )
    from workshop.course.site import build

    print(f"Open {build(args.folder.absolute(), args.repository)}")


def _lessons(args: Namespace) -> int:
    lessons, spec = find_lessons(*args.lessons), setting("WORKSHOP_MODEL") or "local"
    if is_paid(spec):
        (print if args.yes else confirm)(report.estimate(lessons))
    print(report.heading(spec), flush=True)
    passed = []
    for lesson in lessons:
        good, row = report.run(lesson)
        passed.append(good)
        print(row, flush=True)
    print(f"\n{sum(passed)} of {len(passed)} passed.")
    return int(not all(passed))

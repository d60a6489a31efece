"""`workshop lab` and `workshop notebooks`."""

import importlib.util
import os
import subprocess
import sys
import time
from argparse import ArgumentParser, Namespace

from workshop.course import notebooks
from workshop.course.copies import own_copy, own_settings
from workshop.course.folders import course_root
from workshop.course.jupyter import start_lab
from workshop.course.meter import Meter
from workshop.course.report import note_usage
from workshop.errors import WorkshopError
from workshop.models.files import download_all
from workshop.models.local.saved import saving

_USED = "{:>5} calls {:>8,} tokens in {:>6,} out"


def add_lab(parser: ArgumentParser) -> None:
    parser.add_argument("lesson", nargs="?", default="1.1", help="the lesson to open (default: 1.1)")
    parser.add_argument("--port", type=int, default=8888)
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.set_defaults(run=_lab)


def add_notebooks(parser: ArgumentParser) -> None:
    parser.add_argument("lessons", nargs="*", help="lessons (1.3), modules (1) or tour; default: all")
    parser.add_argument(
        "--count", action="store_true", help="also count each lesson's model calls and tokens"
    )
    parser.set_defaults(run=_build)


def _need(package: str) -> None:
    if not importlib.util.find_spec(package):
        raise WorkshopError(
            f"This needs {package}, which is not installed. "
            "Run `pip install -r requirements.txt` in your course folder."
        )


def _lab(args: Namespace) -> None:
    _need("jupyterlab")
    _need("jupytext")
    notebook = own_copy(notebooks.find_lessons(args.lesson)[0])
    for lesson in notebooks.find_lessons():
        own_copy(lesson)
    own_settings(course_root())
    print(f"Your notebooks are in {notebook.parent}. Delete one to get a fresh copy next time.", flush=True)
    start_lab(notebook, args.port, browser=not args.no_browser)


def _build(args: Namespace) -> None:
    _need("jupytext")
    named = [name for name in args.lessons if name != "tour"]
    lessons = notebooks.find_lessons(*named) if named or not args.lessons else []
    download_all()  # now, so that no progress bar ends up in a notebook
    failed, counts = [], []
    for lesson in lessons:
        meter, start = Meter(), time.monotonic()
        try:
            with saving(notebooks.lesson_id(lesson)) as journal:
                path = notebooks.build(lesson, journal | meter.environment)
        except WorkshopError as error:
            print(f"Error: {error}", file=sys.stderr)
            failed.append(notebooks.lesson_id(lesson))
            continue
        counts.append(meter.totals())
        note_usage(lesson, counts[-1])
        used = _USED.format(*counts[-1]) if args.count else ""
        print(f"{path.name:<40}{time.monotonic() - start:>4.0f} s {used}", flush=True)
    if "tour" in args.lessons or not args.lessons:
        with saving("tour") as journal:
            environment = os.environ | notebooks.default_settings() | journal
            if subprocess.call([sys.executable, "-m", "workshop", "tour"], env=environment):
                raise WorkshopError("The tour failed. Fix it, then run `workshop notebooks tour`.")
    if args.count and counts:
        print("All".ljust(47) + _USED.format(*map(sum, zip(*counts, strict=True))))
    if failed:
        raise WorkshopError(f"Fix the faults above, then run `workshop notebooks {' '.join(failed)}`.")

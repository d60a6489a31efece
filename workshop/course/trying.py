"""Run an exercise's file from a notebook. Unlike `%run`, this leaves the lesson's own names alone."""

import runpy
import traceback

from workshop.course.exercises import select
from workshop.errors import WorkshopError


def run_exercise(exercise: str) -> None:
    """Run your file for one exercise, such as "1.3", as Python would run it."""
    found = select(str(exercise))
    if len(found) > 1:
        raise WorkshopError(f'Name one exercise, such as run_exercise("{found[0].id}").')
    path = found[0].path
    if not path.is_file():
        raise WorkshopError(f"{found[0].name} is missing. `workshop reset {found[0].id}` brings it back.")
    try:
        runpy.run_path(str(path), run_name="__main__")
    except NotImplementedError as error:
        gap = traceback.extract_tb(error.__traceback__)[-1]
        if gap.filename != str(path):
            raise
        print(f"The gap at line {gap.lineno} of {found[0].name} is still to fill.")
    except SystemExit as stop:
        if isinstance(stop.code, str):
            print(stop.code)

"""For every exercise: the starter fails, the solution passes, and each plausible wrong answer fails."""

import os
import subprocess
from pathlib import Path

import pytest

from workshop.course.exercises import Step, all_exercises
from workshop.course.runner import run_checks

ROOT = Path(__file__).parents[2]
EXERCISES = [each for each in all_exercises() if not isinstance(each, Step)]  # see test_project.py
each_exercise = pytest.mark.parametrize("exercise", EXERCISES, ids=lambda exercise: exercise.id)


@each_exercise
def test_only_the_solution_passes(exercise, tmp_path, monkeypatch):
    monkeypatch.setenv("WORKSHOP_CACHE", str(tmp_path / "no-models"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    wrong = sorted((ROOT / "tests" / "wrong_answers").glob(f"{exercise.id}-*.txt"))
    assert wrong, f"Add tests/wrong_answers/{exercise.id}-NAME.txt"
    attempts = {
        "starter": exercise.starter(),
        **{path.name: exercise.filled(path.read_text("utf-8")) for path in wrong},
    }
    for name, text in attempts.items():
        (tmp_path / name).write_text(text, "utf-8")

    files = [exercise.solution, *(tmp_path / name for name in attempts)]
    solution, starter, *faults = run_checks([(exercise, file) for file in files], seconds=120)

    assert solution is None, solution
    assert starter
    for path, fault in zip(wrong, faults, strict=True):
        assert (fault or "passed").startswith("Expected: "), f"{path.name} must fail on behaviour: {fault}"
    assert not (tmp_path / "no-models" / "models").exists(), "A check must need no model file"
    assert len(exercise.spec.HINTS) >= 2


@pytest.mark.parametrize("exercise", [*EXERCISES, Step("project.1")], ids=lambda exercise: exercise.id)
def test_the_committed_starter_is_what_reset_restores(exercise):
    if exercise.started() and (ROOT / ".git").exists() and not os.environ.get("CI"):
        staged = subprocess.run(
            ["git", "show", f":{exercise.name}"], cwd=ROOT, capture_output=True, check=True
        )
        text = staged.stdout.decode()  # a learner's answer in the working copy is no fault
    else:
        text = (ROOT / exercise.name).read_text("utf-8")
    assert text == exercise.starter(), f"Run `workshop reset {exercise.id}`"


def test_every_lesson_has_an_exercise_and_every_exercise_a_check():
    checked = {ROOT / exercise.name for exercise in EXERCISES}
    assert set(ROOT.glob("module_*/exercises/[0-9]*.py")) == checked
    assert {path.parent / "exercises" / path.name for path in ROOT.glob("module_*/[0-9]*.py")} <= checked

"""What a learner sees from check, hint and reset, in a folder made by `workshop init` and with no git."""

import json
import subprocess
import sys

import pytest

from workshop import WorkshopError
from workshop.cli import main
from workshop.course import check, hint, run_exercise
from workshop.course.exercises import Exercise, select
from workshop.course.runner import run_checks

BILL = Exercise("1.2")


@pytest.fixture
def course(tmp_path, monkeypatch, capsys):
    folder = tmp_path / "mon cours d'été"
    assert main(["init", str(folder)]) == 0
    monkeypatch.chdir(folder / "notebooks")
    for exercise in select("1"):
        exercise.path.write_text(exercise.starter(), "utf-8")
    capsys.readouterr()
    return folder


def test_each_kind_of_mistake_is_explained_and_spares_the_next_exercise(tmp_path):
    solution = BILL.solution.read_bytes()
    cases = {
        BILL.filled("while True:\n    print('again')").encode(): "Look for a loop that never ends",
        BILL.filled("return texts[").encode(): "Python cannot read line",
        BILL.filled("return mesages").encode(): "raised NameError: name 'mesages' is not defined",
        BILL.filled("print('size is', len(texts))").encode(): "[]\nYour code printed:\n  size is 3",
        BILL.filled("raise SystemExit(0)").encode(): "raised SystemExit",
        BILL.filled("input()").encode(): "raised EOFError",
        BILL.filled("import os; os._exit(0)").encode(): "Python stopped",
        solution.replace(b"def tokens_sent", b"def my_tokens"): "Keep the starter's names",
        solution.decode().encode("utf-16"): "UTF-8",
        b"\xef\xbb\xbf" + solution.replace(b"\n", b"\r\n"): "passed",
        solution + b"print('[]')": "passed",
    }
    for number, content in enumerate(cases):
        (tmp_path / f"{number}.py").write_bytes(content)
    faults = run_checks([(BILL, tmp_path / f"{number}.py") for number in range(len(cases))], seconds=3)
    for fault, expected in zip(faults, cases.values(), strict=True):
        assert expected in (fault or "passed")


def test_progress_shows_what_is_next(course, capsys):
    Exercise("1.1").path.write_bytes(Exercise("1.1").solution.read_bytes())
    BILL.path.write_text(BILL.filled("return []"), "utf-8")
    assert main(["check", "1"]) == 1
    shown = capsys.readouterr().out
    for expected in ("passed  1.1", "not yet 1.2", "to do   1.3", "1 of 3 passed", "Next: 1.2"):
        assert expected in shown


def test_json_and_solutions(course, capsys):
    assert main(["check", "1.3", "--json"]) == 1
    assert json.loads(capsys.readouterr().out) == [{"exercise": "1.3", "passed": False}]
    assert main(["check", "03_sliding_window.py", "--json", "--solutions"]) == 0
    assert json.loads(capsys.readouterr().out) == [{"exercise": "1.3", "passed": True}]


def test_a_notebook_cell_never_raises(capsys):
    check("9.9")
    hint("9.9")
    assert capsys.readouterr().out.count("There is no exercise '9.9'. Choose from 1.1, 1.2") == 2


def test_a_cell_gets_hints_and_advice_that_a_cell_can_follow(course, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "ipykernel", sys)
    hint("1.3")
    hint(1.3)
    shown = capsys.readouterr().out
    assert shown.count("Hint 1 of") == 2 and shown.count("Hint 2 of") == 1
    assert '`hint("1.3")`' in shown and "workshop hint" not in shown


def test_a_cell_runs_the_learner_s_file_and_keeps_its_own_names(course, capsys):
    run_exercise("1.2")
    assert "of module_01_basics/exercises/02_history.py is still to fill" in capsys.readouterr().out
    BILL.path.write_text(BILL.filled("return [600, 66]"), "utf-8")
    run_exercise("1.2")
    assert "666 tokens in all" in capsys.readouterr().out
    assert not hasattr(sys.modules["__main__"], "tokens_sent")
    with pytest.raises(WorkshopError, match="Name one exercise"):
        run_exercise("1")


def test_hints_come_one_at_a_time(course, capsys):
    for count in (1, 2, 3, 3):
        assert main(["hint", "1.3"]) == 0
        assert capsys.readouterr().out.count("Hint ") == count


def test_reset_keeps_every_earlier_attempt(course):
    for attempt in ("first = 1", "second = 2"):
        BILL.path.write_text(attempt)
        assert main(["reset", "1.2"]) == 0
    BILL.path.unlink()
    assert main(["reset", "1.2"]) == 0
    assert BILL.path.is_relative_to(course)
    assert BILL.path.read_text("utf-8") == BILL.starter()
    assert [path.read_text() for path in sorted(BILL.path.parent.glob("*.bak"))] == [
        "first = 1",
        "second = 2",
    ]


def test_init_restores_what_is_missing_and_overwrites_nothing(course):
    BILL.path.write_text("mine")
    (course / "README.md").unlink()
    assert main(["init", str(course)]) == 0
    assert BILL.path.read_text() == "mine"
    assert (course / "README.md").exists()


def test_the_commands_in_a_copy_s_readmes_work(course):
    def run(*args):
        return subprocess.run([sys.executable, "run.py", *args], cwd=course, capture_output=True, text=True)

    (course / "mine.py").write_text("import sys; print(sys.argv[1:]); sys.exit(3)")
    script = run("mine.py", "a b")
    assert (script.returncode, script.stdout) == (3, "['a b']\n")
    assert "`python run.py hint 1.3`" in run("hint", "1.3").stdout
    assert "in a clone" in run("test").stderr


def test_init_into_a_file_is_refused(tmp_path, capsys):
    (tmp_path / "taken").write_text("mine")
    assert main(["init", str(tmp_path / "taken")]) == 1
    assert "Could not write" in capsys.readouterr().err
    assert (tmp_path / "taken").read_text() == "mine"


def test_advice_suits_those_who_came_by_run_py(course, monkeypatch, capsys):
    monkeypatch.setenv("_WORKSHOP_LAUNCHER", "python run.py")
    main(["hint", "1.3"])
    main(["reset", "1"])
    shown = capsys.readouterr()
    assert "`python run.py hint 1.3`" in shown.out
    assert "`python run.py reset 1.1`" in shown.err

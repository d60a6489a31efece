"""`workshop lab`: the learner's own notebooks, and what JupyterLab is started with."""

import asyncio
import os
import re
import shutil
import sys
from types import SimpleNamespace

import nbformat
import pytest

from workshop.cli import main
from workshop.course.contents import CourseContents
from workshop.course.copies import own_copy
from workshop.course.notebooks import find_lessons


@pytest.fixture
def lab(tmp_path, monkeypatch):
    """Runs the command in a new course of one module and one more lesson. Returns JupyterLab's options."""
    assert main(["init", str(tmp_path / "my course")]) == 0
    monkeypatch.chdir(tmp_path / "my course")
    for lesson in find_lessons()[4:]:
        lesson.unlink()
    monkeypatch.setattr(os, "environ", os.environ | {"_WORKSHOP_LAUNCHER": "python run.py"})

    def run(*args):
        options = []
        monkeypatch.setitem(sys.modules, "jupyterlab.labapp", SimpleNamespace(main=options.extend))
        assert main(["lab", *args]) == 0
        return options

    return run


def test_copies_give_nothing_away_and_link_to_each_other(lab, tmp_path):
    assert "--LabApp.default_url=/lab/tree/my_notebooks/1_2_history.ipynb" in lab("1.2")
    folder = tmp_path / "my course" / "my_notebooks"
    for path in (folder / name for name in ("1_1_multi_turn.ipynb", "1_3_sliding_window.ipynb")):
        cells = nbformat.read(path, 4).cells
        answers = [cell for cell in cells if "answer" in cell.metadata.get("tags", [])]
        code = [cell for cell in answers if cell.cell_type == "code"]
        prose = [cell for cell in answers if cell.cell_type == "markdown"]
        assert code and code == [cell for cell in cells if "jupyter" in cell.metadata]
        for cell in code:
            assert cell.metadata.jupyter.source_hidden and "The answer" in cell.source.splitlines()[0]
        assert prose and prose == [cell for cell in cells if cell.source.startswith("<details>")]
        assert not any(cell.get("outputs") for cell in cells)
        links = [link for cell in cells for link in re.findall(r"\]\((\.\./[^)#]+)", cell.source)]
        assert all((folder / link).exists() for link in links)
        assert (folder / links[-1]).resolve().parent == folder.resolve()


def test_an_edited_copy_stays_and_a_deleted_one_returns(lab, tmp_path):
    lab()
    edited, deleted, *_ = sorted((tmp_path / "my course" / "my_notebooks").iterdir())
    fresh = deleted.read_bytes()
    edited.write_text("mine")
    deleted.unlink()
    lab()
    assert edited.read_text() == "mine" and deleted.read_bytes() == fresh


def test_a_terminal_finds_the_command_that_the_advice_names(lab, capsys):
    os.environ["PATH"] = ""
    options = lab()
    assert shutil.which("workshop", path=os.environ["PATH"])
    assert os.name == "nt" or any("shell_command=" in option for option in options)
    main(["hint", "1.1"])
    assert "`workshop hint 1.1`" in capsys.readouterr().out


def test_the_settings_can_be_edited_and_are_never_replaced_or_hidden(lab, tmp_path):
    root = tmp_path / "my course"
    lab()
    contents = CourseContents(root_dir=str(root))
    listed = [each["name"] for each in asyncio.run(contents.get(""))["content"]]
    assert [name for name in listed if name.startswith(".")] == [".env"]

    asyncio.run(contents.save({"type": "file", "format": "text", "content": "WORKSHOP_THREADS=3"}, ".env"))
    lab()
    assert (root / ".env").read_text() == "WORKSHOP_THREADS=3"
    assert os.environ.get("WORKSHOP_THREADS") != "3"  # or a restarted kernel would inherit the old value

    (root / ".env").rename(tmp_path / ".env")
    lab()
    assert not (root / ".env").exists()


@pytest.mark.parametrize("page", ["README.md", "module_01_basics/README.md"])
def test_a_page_links_to_the_learner_s_copy_and_is_saved_as_it_was(lab, tmp_path, page):
    assert any(option.endswith("=workshop.course.contents.CourseContents") for option in lab())
    root = tmp_path / "my course"
    before, contents = (root / page).read_text("utf-8"), CourseContents(root_dir=str(root))
    shown = asyncio.run(contents.get(page, type="file"))
    assert "my_notebooks/1_1_multi_turn.ipynb)" in shown["content"]
    assert not re.search(r"[(/]notebooks/\d", shown["content"])
    asyncio.run(contents.save(shown, page))
    assert (root / page).read_text("utf-8") == before


def test_two_prices_are_escaped_as_jupyterlab_needs(tmp_path):
    lesson = tmp_path / "module_01_basics" / "01_example.py"
    lesson.parent.mkdir()
    lesson.write_text("# %% [markdown]\n" + r"# It costs \$3, against \$1.")
    assert nbformat.read(own_copy(lesson), 4).cells[0].source == r"It costs \\$3, against \\$1."

"""Lessons as scripts, and proof that the notebook tests can fail. nbval itself runs notebooks/."""

import ast
import os
import re
import shutil
import socket
import subprocess
import sys
from datetime import date
from pathlib import Path
from urllib.parse import unquote

import nbformat
import pytest

from workshop import WorkshopError
from workshop.course import ScriptedModel, scratch
from workshop.course.meter import Meter
from workshop.course.notebooks import build, convert, find_lessons, lesson_id, notebook_path, scrub
from workshop.models.local.saved import ONLY_SAVED
from workshop.safe import redact

ROOT = Path(__file__).parents[2]
LESSONS = find_lessons()
# 4.8 and 4.9 choose their own models. 5.6's windows count tokens, so padding would change its requests.
ON_THE_SET_MODEL = [lesson for lesson in LESSONS if lesson_id(lesson) not in ("4.8", "4.9", "5.6")]
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("module_*/README.md")]
SDKS = {"strands", "pydantic", "boto3", "botocore", "bedrock_agentcore", "mcp", "opentelemetry"}


def run(*args, cwd, **env):
    return subprocess.run(
        [sys.executable, *map(str, args)],
        cwd=cwd,
        input="",
        env=os.environ | {"PYTHONUTF8": "1", "WORKSHOP_SAVED_REPLIES": "on", ONLY_SAVED: "1"} | env,
        capture_output=True,
        encoding="utf-8",
        timeout=600,
    )


def nbval(notebook, folder):
    nbformat.write(notebook, folder / "lesson.ipynb")
    shutil.copy(ROOT / "notebooks" / "conftest.py", folder)
    return run("-m", "pytest", "--nbval", "--color=no", ".", cwd=folder)


def stored(lesson):
    return nbformat.read(notebook_path(lesson), 4)


def outputs(cell):
    return [
        each.get("text") or each.get("data", {}).get("text/plain", "") for each in cell.get("outputs", [])
    ]


def prose(lesson):
    return "\n\n".join(cell.source for cell in convert(lesson).cells if cell.cell_type == "markdown")


def sections(lesson):
    """{heading: the prose under it}, in order."""
    _, *parts = re.split(r"(?m)^## (.*)\n", prose(lesson))
    return dict(zip(parts[::2], parts[1::2], strict=True))


@pytest.mark.parametrize("lesson", LESSONS, ids=lesson_id)
def test_a_notebook_is_its_lesson_with_real_outputs(lesson):
    def content(notebook):
        return [(cell.cell_type, cell.source, cell.metadata.get("tags")) for cell in notebook.cells]

    notebook = stored(lesson)
    assert content(notebook) == content(convert(lesson)), f"Run `workshop notebooks {lesson_id(lesson)}`"
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    assert any(cell.outputs and not cell.metadata.get("tags") for cell in code), "No output is compared"
    for text in (text for cell in code for text in outputs(cell)):
        assert not re.search(r"/(tmp|home|root|Users)/|site-packages|Traceback \(most", text)
        assert not re.search(r"\bTODAY\b(?!:)", text), (
            "A date's placeholder. Set WORKSHOP_TODAY in the lesson"
        )


def test_no_notebook_has_lost_its_lesson():
    assert set(ROOT.glob("notebooks/*.ipynb")) == set(map(notebook_path, LESSONS))


@pytest.mark.parametrize("lesson", [each for each in LESSONS if each.name.startswith("01_")], ids=lesson_id)
def test_a_first_lesson_runs_as_a_script_from_any_folder(lesson, tmp_path):
    meter = Meter()
    done = run(lesson, cwd=tmp_path, **meter.environment)
    assert done.returncode == 0, done.stderr
    assert f"{lesson_id(lesson)} " in done.stdout  # it reached its exercise
    calls, sent, written = meter.totals()
    assert 0 < calls < written < sent


@pytest.mark.parametrize("lesson", LESSONS, ids=lesson_id)
def test_every_cell_can_run_twice_on_saved_replies(lesson, tmp_path):
    code = [cell.source for cell in convert(lesson).cells if cell.cell_type == "code"]
    cells = [
        source for source in code if f'check("{lesson_id(lesson)}")' not in source
    ]  # slow, and stateless
    doubled = tmp_path / lesson.parent.name / lesson.name
    doubled.parent.mkdir()
    doubled.write_text("".join(f"# %%\n{source}\n\n" * 2 for source in cells), "utf-8")
    notebook = nbformat.read(build(doubled, {ONLY_SAVED: "1"}), 4)
    assert len(notebook.cells) == 2 * len(cells)
    # Strands only logs what a context strategy or an extraction raises.
    assert not any("has no saved reply" in text for cell in notebook.cells for text in outputs(cell))


@pytest.mark.parametrize("lesson", ON_THE_SET_MODEL, ids=lesson_id)
def test_a_lesson_passes_on_a_strict_and_wordy_model(lesson, tmp_path):
    live = {ONLY_SAVED: ""} if lesson_id(lesson) in ("1.3", "4.4") else {}  # a request quotes a reply's size
    done = run(lesson, cwd=tmp_path, PYTHONPATH=str(ROOT / "tests" / "strict_model"), **live)
    assert done.returncode == 0, done.stderr[-2000:]
    assert "is out of turn" not in done.stderr


def test_the_strict_model_refuses_and_pads(tmp_path):
    start = "import strands, workshop; agent = strands.Agent(model=workshop.get_model()); "
    strict = {"cwd": tmp_path, "PYTHONPATH": str(ROOT / "tests" / "strict_model")}
    assert "I hope that helps" in run("-c", f"{start}agent('My name is Taro. Remember it.')", **strict).stdout
    first = "agent.messages.append({'role': 'assistant', 'content': [{'text': 'Hi'}]}); agent('Hello')"
    assert "out of turn" in run("-c", start + first, **strict).stderr


@pytest.mark.parametrize("lesson", LESSONS, ids=lesson_id)
def test_every_assert_has_a_message(lesson):
    nodes = ast.walk(ast.parse(lesson.read_bytes()))
    assert [node.lineno for node in nodes if isinstance(node, ast.Assert) and not node.msg] == []


@pytest.mark.parametrize("lesson", LESSONS[:-1], ids=lesson_id)
def test_a_lesson_ends_with_a_link_to_the_next(lesson):
    following = LESSONS[LESSONS.index(lesson) + 1]
    ending = " ".join(convert(lesson).cells[-1].source.split())
    assert f"Next: [{lesson_id(following)} " in ending
    assert f"](../notebooks/{notebook_path(following).name})" in ending


@pytest.mark.parametrize("lesson", LESSONS, ids=lesson_id)
def test_a_lesson_closes_with_a_recap_of_three_points(lesson):
    found = sections(lesson)
    closing = [heading for heading in found if heading != "Quiz"][-5:]
    assert closing == ["Limits", "Recap", "In your own project", "Exercise", "Sources"]
    assert len(re.findall(r"(?m)^- ", found["Recap"])) == 3


@pytest.mark.parametrize("lesson", LESSONS, ids=lesson_id)
def test_the_code_for_your_own_project_runs_on_the_sdk_alone(lesson, tmp_path, monkeypatch):
    (code,) = re.findall(r"(?ms)^```python\n(.*?)^```", sections(lesson)["In your own project"])
    nodes = list(ast.walk(ast.parse(code)))
    imported = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    imported += [name.name for node in nodes if isinstance(node, ast.Import) for name in node.names]
    assert {name.split(".")[0] for name in imported} <= SDKS | sys.stdlib_module_names

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(socket, "getaddrinfo", lambda host, *_, **__: pytest.fail(f"It contacts {host}"))
    exec(code, {"__name__": "__main__", "model": ScriptedModel()})


@pytest.mark.parametrize("lesson", LESSONS, ids=lesson_id)
def test_the_prose_renders_in_a_narrow_notebook(lesson):
    diagrams = "\n".join(re.findall(r"(?ms)^```text\n(.*?)^```", prose(lesson)))
    assert [line for line in diagrams.splitlines() if len(line) > 70] == []
    paragraphs = re.sub(r"(?s)```.*?```|`[^`]*`", "", prose(lesson)).split("\n\n")
    formulas = [text for text in paragraphs if len(re.findall(r"(?<!\\)\$", text)) > 1]
    assert formulas == [], "Jupyter takes the text between two dollar signs for a formula"


def test_a_broken_lesson_fails(tmp_path):
    notebook = stored(LESSONS[0])
    for cell in notebook.cells:
        # The stranger now makes the first agent's request, which is saved, and so it knows the name.
        cell.source = cell.source.replace(
            "stranger = Agent(", "stranger = Agent(messages=agent.messages[:2], "
        )
    done = nbval(notebook, tmp_path)
    assert "2 failed" in done.stdout, done.stdout
    assert "AssertionError" in done.stdout and "Cell outputs differ" in done.stdout


def test_building_twice_gives_the_same_file_and_a_failure_keeps_it(tmp_path):
    lesson = tmp_path / "module_01_basics" / "01_example.py"
    lesson.parent.mkdir()
    lesson.write_text("# %%\nimport pathlib, uuid\nprint(6 * 7, uuid.uuid4(), pathlib.Path.cwd())\n")
    first = build(lesson).read_bytes()
    assert b"42 RANDOM-ID SCRATCH" in first
    assert build(lesson).read_bytes() == first
    lesson.write_text("# %%\nassert 6 * 7 == 41\n")
    with pytest.raises(WorkshopError, match="AssertionError"):
        build(lesson)
    assert notebook_path(lesson).read_bytes() == first


def test_the_live_model_s_status_line_is_neither_stored_nor_compared(tmp_path):
    lesson = tmp_path / "module_01_basics" / "01_example.py"
    lesson.parent.mkdir()
    lesson.write_text(
        "# %%\nfrom workshop.models.waiting import waiting\n"
        "print('before')\nwith waiting('Reading.'):\n    print('after')\n"
    )
    notebook = nbformat.read(build(lesson), 4)
    assert outputs(notebook.cells[0]) == ["before\nafter\n"]
    assert "1 passed" in nbval(notebook, lesson.parent).stdout


def test_scrubbing_leaves_a_lesson_s_own_facts():
    text = f"<b>{scratch()}/a.json</b> ordered {date.today()}, localhost:8080"
    assert scrub(text) == f"<b>SCRATCH/a.json</b> ordered {date.today()}, localhost:8080"


@pytest.mark.parametrize("page", PAGES + LESSONS, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_resolve(page):
    text, folders = page.read_text("utf-8"), [page.parent]
    if page in LESSONS:
        text = prose(page)
        folders.append(ROOT / "notebooks")
    text = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", text)
    for link in re.findall(r"(?:\]\(|(?:src|href)=\")(?![a-z]+:)([^)\"\s]+)", text):
        name, _, anchor = unquote(link).partition("#")
        for target in (folder / name if name else page for folder in folders):
            assert target.exists(), link
            if anchor and target.suffix == ".md":
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
                assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings], link


@pytest.mark.parametrize("lesson", LESSONS, ids=lesson_id)
def test_no_stored_output_holds_a_secret(lesson):
    shown = "\n".join(text for cell in stored(lesson).cells for text in outputs(cell))
    assert shown and redact(shown) == shown


def test_a_secret_that_a_cell_prints_is_not_stored(monkeypatch):
    monkeypatch.setenv("SHOP_API_KEY", "k3y-0f-the-sh0p")
    assert scrub("using k3y-0f-the-sh0p") == "using [redacted]"

"""A lesson's notebook is its script, run from top to bottom, less whatever belongs to this machine or run."""

import os
import re
import sys
from pathlib import Path
from typing import Any

from workshop.course.folders import course_root, scratch, write
from workshop.errors import WorkshopError
from workshop.safe import redact
from workshop.settings import NAMES, bundled, cache_dir

SCRUB = Path(__file__).with_name("scrub.cfg")
_KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}


def lesson_id(lesson: Path) -> str:
    """module_01_basics/03_sliding_window.py is lesson 1.3."""
    return f"{int(lesson.parent.name.split('_')[1])}.{int(lesson.name[:2])}"


def notebook_path(lesson: Path) -> Path:
    """Lesson 1.3's is notebooks/1_3_sliding_window.ipynb."""
    return lesson.parents[1] / "notebooks" / f"{lesson_id(lesson).replace('.', '_')}{lesson.stem[2:]}.ipynb"


def find_lessons(*wanted: str) -> list[Path]:
    """The scripts of the lessons ("1.3") and modules ("1") named, or of all of them."""
    lessons = {lesson_id(path): path for path in sorted(course_root().glob("module_0*/[0-9][0-9]_*.py"))}
    for name in wanted:
        if not any(name in (each, each.split(".")[0]) for each in lessons):
            raise WorkshopError(f"There is no lesson {name!r}. Choose from {', '.join(lessons)}.")
    return [path for each, path in lessons.items() if not wanted or {each, each.split(".")[0]} & set(wanted)]


def kernel_environment() -> dict[str, str]:
    """Variables that make Jupyter's "python3" kernel this Python, whatever else the user has installed."""
    paths = [str(Path(sys.prefix, "share", "jupyter")), os.environ.get("JUPYTER_PATH")]
    return {"JUPYTER_PATH": os.pathsep.join(filter(None, paths))}


def default_settings() -> dict[str, str]:
    """The settings that the stored outputs are made with. Blank, so that no .env fills them in."""
    blank = dict.fromkeys(set(NAMES) - {"WORKSHOP_CACHE", "WORKSHOP_THREADS"}, "")
    return blank | {"WORKSHOP_HOME": str(scratch()), "_WORKSHOP_LAUNCHER": ""}


def convert(lesson: Path) -> Any:
    """The lesson as a notebook with no outputs."""
    import jupytext

    notebook = jupytext.reads(lesson.read_text("utf-8-sig"), "py:percent")
    notebook.metadata = {"kernelspec": _KERNEL, "language_info": {"name": "python"}}
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"
        cell.metadata = {"tags": cell.metadata["tags"]} if "tags" in cell.metadata else {}
    return notebook


def build(lesson: Path, environment: dict[str, str] | None = None) -> Path:
    """Run the lesson and save its notebook. If a cell fails, the old notebook stays."""
    import nbformat
    from nbclient import NotebookClient
    from nbclient.exceptions import CellExecutionError

    notebook, path = convert(lesson), notebook_path(lesson)
    os.environ.update(kernel_environment())
    client = NotebookClient(
        notebook, timeout=None, record_timing=False, coalesce_streams=True, store_widget_state=False
    )
    client.config.KernelManager.transport_encryption = "auto"  # or each kernel warns that it has none
    try:
        client.execute(cwd=scratch(), env=os.environ | default_settings() | (environment or {}))
    except CellExecutionError as error:
        detail = re.sub(r"\x1b\[[\d;]*m", "", str(error))
        raise WorkshopError(f"{lesson.name} failed, so {path.name} is unchanged.\n{detail}") from None
    notebook.metadata.language_info = {"name": "python", "pygments_lexer": "ipython3"}
    for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
        cell.outputs = lasting(cell.outputs)
        for texts in (texts for output in cell.outputs for texts in (output, output.get("data", {}))):
            texts.update({kind: scrub(texts[kind]) for kind in texts if kind.startswith("text")})
    write(path, (nbformat.writes(notebook) + "\n").encode())  # type: ignore[no-untyped-call]
    return path


def lasting(outputs: list[Any]) -> list[Any]:
    """A cell's outputs without the live model's status line, which starts and ends empty."""
    return [each for each in outputs if each["output_type"] != "display_data" or any(each["data"].values())]


def scrub(text: str) -> str:
    """`text` without secrets, this machine's paths, and what scrub.cfg lists."""
    for pattern, replacement in re.findall(r"(?m)^regex: (.*)\nreplace: (.*)", SCRUB.read_text("utf-8")):
        text = re.sub(pattern, replacement, text)
    folders = {sys.prefix: ".venv", cache_dir(): "CACHE", bundled(): ".", Path.home(): "~"}
    for folder, name in folders.items():
        text = re.sub(rf"(?<![\w<]){re.escape(str(folder))}\b", name, text)
    return redact(text)

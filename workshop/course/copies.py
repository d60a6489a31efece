"""The learner's own notebooks: no outputs and folded answers, so that a prediction is not given away."""

import re
from pathlib import Path

import dotenv

from workshop.course.folders import write
from workshop.course.notebooks import convert, notebook_path

FOLDER = "my_notebooks"  # beside notebooks/, so that a lesson's links hold in both
# JupyterLab shows the first line of a folded cell as typed, so it has no markup and gives nothing away.
_COVER = "# The answer, as asserts. Run it, or click to read it."
# Running a folded cell of prose unfolds it for good, so prose folds itself.
_FOLDED = "<details>\n<summary><b>The answer</b> (click to read it)</summary>\n\n{}\n\n</details>"


def own_copy(lesson: Path) -> Path:
    """The learner's notebook for this lesson. It is made if it is missing, and never written over."""
    import nbformat

    path = lesson.parents[1] / FOLDER / notebook_path(lesson).name
    if path.exists() or path.is_symlink():
        return path
    notebook = convert(lesson)
    for cell in notebook.cells:
        answer = "answer" in cell.metadata.get("tags", [])
        if cell.cell_type == "markdown":
            text = cell.source.replace("](../notebooks/", f"](../{FOLDER}/")
            text = re.sub(
                r"(?<!\\)\\\$", r"\\\\$", text
            )  # JupyterLab needs \\$, or two prices make a formula
            cell.source = _FOLDED.format(text) if answer else text
        elif answer:
            cell.source = f"{_COVER}\n{cell.source}"
            cell.metadata["jupyter"] = {"source_hidden": True}
    write(path, (nbformat.writes(notebook) + "\n").encode())  # type: ignore[no-untyped-call]
    return path


def own_settings(root: Path) -> None:
    """Give the course a `.env` to edit, as JupyterLab cannot make one. It must not hide one further up."""
    path, example = root / ".env", root / ".env.example"
    if example.is_file() and not path.is_symlink() and not dotenv.find_dotenv(usecwd=True):
        write(path, example.read_bytes())
        path.chmod(0o600)  # it is where keys go

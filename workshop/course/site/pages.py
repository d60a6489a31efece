"""A stored notebook as a page of Markdown, with each answer folded away until the reader has predicted."""

import json
import re
from html import escape
from itertools import groupby
from pathlib import Path
from typing import Any

from workshop.errors import WorkshopError

Cell = dict[str, Any]


def cells(notebook: Path) -> list[Cell]:
    """Its cells, each with its source as one text."""
    if not notebook.exists():
        number = ".".join(notebook.stem.split("_")[:2])
        raise WorkshopError(f"Lesson {number} has no notebook. Run `workshop notebooks {number}` first.")
    return [
        {**cell, "source": "".join(cell["source"])} for cell in json.loads(notebook.read_bytes())["cells"]
    ]


def outputs(cell: Cell) -> str:
    """What the cell showed, as HTML."""
    shown = []
    for output in cell.get("outputs", []):
        data = {kind: "".join(value) for kind, value in output.get("data", {}).items()}
        if "image/png" in data:
            title = escape(output["metadata"].get("image/png", {}).get("alt") or "A chart")
            shown.append(f'<img alt="{title}" src="data:image/png;base64,{data["image/png"].strip()}">')
        else:
            text = "".join(output.get("text", data.get("text/plain", "")))
            kind = ' class="columns"' if re.search(r"\S  +\S", text) else ""  # which must not wrap
            shown.append(data.get("text/html") or f"<pre{kind}>{escape(text.rstrip())}</pre>")
    return f'<div class="output">{"".join(shown)}</div>' if shown else ""


def lesson_page(notebook: Path) -> str:
    blocks: list[tuple[bool, str]] = []  # whether it is folded, and its Markdown
    predicting = False
    for cell in cells(notebook):
        folded = "answer" in cell["metadata"].get("tags", [])
        if cell["cell_type"] == "markdown":
            blocks.append((folded, cell["source"]))
            predicting = bool(re.search(r"\*\*Predict", cell["source"]))
            continue
        blocks.append((folded, f"````python\n{cell['source']}\n````"))
        if shown := outputs(cell):
            blocks.append((folded or predicting, f"````````{{raw}} html\n{shown}\n````````"))
    number = blocks[0][1].split()[1]  # of "# 4.8 Prompt caching". The search skips numbers, unless indexed.
    page = [f"```{{index}} ! {number}\n```"]
    for folded, run in groupby(blocks, key=lambda block: block[0]):
        text = "\n\n".join(text for _, text in run)
        fold = f'<details class="answer"><summary>The answer</summary>\n\n{text}\n\n</details>'
        page.append(fold if folded else text)
    return "\n\n".join(page) + "\n"

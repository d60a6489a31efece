"""A module's deck. Its questions, diagrams and figures come from the notebooks, so they cannot drift."""

import re
from collections.abc import Iterator
from html import escape
from math import ceil
from pathlib import Path
from string import Template, ascii_lowercase
from typing import Any

import yaml
from markdown_it import MarkdownIt

from workshop.course import quizzes
from workshop.course.notebooks import find_lessons, notebook_path
from workshop.course.site.pages import cells, outputs
from workshop.errors import WorkshopError

_html = MarkdownIt("js-default").render
_POINTS = 5  # the most takeaways that share a slide


def deck(folder: Path) -> str:
    """An opening, two slides for each lesson in the folder's slides.yaml, the takeaways and the quiz."""
    plan = yaml.safe_load((folder / "slides.yaml").read_bytes())
    about = (folder / "README.md").read_text("utf-8")
    title, opening = about.split("\n\n")[:2]
    slides, agenda = [], []
    for lesson in plan["lessons"]:
        heading, both = _lesson(lesson, folder)
        slides += both
        agenda.append(f"- [{heading}](#/lesson-{lesson['id']})")
    minutes = sum(lesson["minutes"] for lesson in plan["lessons"])
    timing = f"The lessons take {minutes} minutes, without exercises."
    front = _slide(_html(f"{title}\n\n{opening}"), _html("\n".join(agenda)), plan["opening"], timing)
    slides = [front, *slides, *_takeaways(about), *_quiz(folder.name[8])]
    page = Template(Path(__file__).with_name("deck.html").read_text("utf-8"))
    return page.substitute(title=escape(title.strip("# ")), slides="\n".join(slides))


def _lesson(lesson: dict[str, Any], folder: Path) -> tuple[str, list[str]]:
    """Its title, and its slides: one asks, and stays up while the room works, and one shows the result."""
    number, minutes = lesson["id"], lesson["minutes"]
    notebook = cells(notebook_path(find_lessons(number)[0]))
    prose = "\n\n".join(cell["source"] for cell in notebook if cell["cell_type"] == "markdown")
    heading, question = prose.split("\n\n")[:2]
    diagram = _html("".join(re.findall(r"(?s)```text.*?```", prose)[:1]))
    found = [cell for cell in notebook if lesson["figure"] in cell["source"] and cell.get("outputs")]
    if not found:
        raise WorkshopError(
            f"No cell of {number} has {lesson['figure']!r} and an output. Mend {folder / 'slides.yaml'}."
        )
    drawn = [each for each in found[0]["outputs"] if each["output_type"] == "display_data"]
    figure = outputs({"outputs": drawn[-1:]} if drawn else found[0])  # a slide holds one table or chart
    first, last = f"Minute 0 to {minutes - 2}", f"Minute {minutes - 2} to {minutes}"
    asking, point = _html(f"#{heading}\n\n{question}"), _html(f"## {lesson['point']}")
    return heading.strip("# "), [
        _slide(asking, diagram, lesson["ask"], f"{first} of {number}.", f"lesson-{number}"),
        _slide(point, figure, lesson["show"], f"{last} of {number}."),
    ]


def _takeaways(about: str) -> Iterator[str]:
    listed = about.partition("## Takeaways")[2].strip().split("\n\n")[0]
    points = re.split(r"\n(?=- )", listed)
    each = ceil(len(points) / ceil(len(points) / _POINTS))  # six points make two slides of three
    for start in range(0, len(points), each):
        shown = _html("\n".join(points[start : start + each]))
        yield _slide(_html("## Takeaways"), shown, "Ask which lesson showed each point.", "One minute.")


def _quiz(module: str) -> Iterator[str]:
    for number, asked in enumerate(quizzes.load(module), 1):
        right = asked["right"]
        step = f'<span class="fragment" data-opens="{ascii_lowercase.index(right)}"></span>'
        notes = f"Take a show of hands. Click a choice to open it, or step on to open the right one: {right}."
        yield _slide("", quizzes.as_html([asked], number) + step, notes, "One minute.")


def _slide(head: str, body: str, notes: str, timing: str, name: str = "") -> str:
    """`body` grows to fill what `head` leaves. The notes show only in the presenter's window."""
    anchor = f' id="{escape(name)}"' if name else ""
    return (
        f'<section{anchor} tabindex="-1"><div class="sheet">'
        f'<header>{head}</header><div class="body"><div>{body}</div></div></div>'
        f'<aside class="notes"><b>{escape(timing)}</b> {escape(notes)}</aside></section>'
    )

"""A module's deck. Its questions, diagrams and figures come from the notebooks, so they cannot drift."""

import re
from html import escape
from pathlib import Path

import yaml
from markdown_it import MarkdownIt

from workshop.course import quizzes
from workshop.course.notebooks import find_lessons, notebook_path
from workshop.course.site.pages import cells, outputs
from workshop.errors import WorkshopError

_html = MarkdownIt("js-default").render


def deck(folder: Path) -> str:
    """For each lesson in the folder's slides.yaml, one slide that asks and one that shows."""
    plan = yaml.safe_load((folder / "slides.yaml").read_bytes())
    about = (folder / "README.md").read_text("utf-8")
    title, opening = about.split("\n\n")[:2]
    slides = [(_html(f"{title}\n\n{opening}"), 2, plan["opening"])]
    for lesson in plan["lessons"]:
        notebook = cells(notebook_path(find_lessons(lesson["id"])[0]))
        prose = "\n\n".join(cell["source"] for cell in notebook if cell["cell_type"] == "markdown")
        heading, question = prose.split("\n\n")[:2]
        diagram = re.findall(r"(?s)```text.*?```", prose)[:1]
        figure = next((outputs(cell) for cell in notebook if lesson["figure"] in cell["source"]), "")
        if not figure:
            raise WorkshopError(
                f"No cell of {lesson['id']} has {lesson['figure']!r}. Mend {folder}/slides.yaml."
            )
        slides.append(
            (_html("\n\n".join([f"#{heading}", question, *diagram])), lesson["minutes"] - 2, lesson["ask"])
        )
        slides.append((_html(f"## {lesson['point']}") + figure, 2, lesson["show"]))
    takeaways = about.partition("## Takeaways")[2].strip().split("\n\n")[0]
    slides.append((_html(f"## Takeaways\n\n{takeaways}"), 2, "Ask for each point before you read it out."))
    for number, asked in enumerate(quizzes.load(folder.name[8]), 1):
        slides.append(
            (quizzes.as_html([asked], number), 1, "Take a show of hands. Then open the most popular choice.")
        )
    sections, minute = [], 0
    for body, minutes, notes in slides:
        timing = f"<b>Minute {minute} to {(minute := minute + minutes)}.</b> "
        sections.append(f"<section>{body}<aside>{timing}{escape(notes)}</aside></section>")
    page = Path(__file__).with_name("deck.html").read_text("utf-8")
    return page.replace("TITLE", escape(title.strip("# "))).replace("SLIDES", "\n".join(sections))

"""The course as a static site, which needs no network. Sphinx builds it, from the files that learners use."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from sphinx_revealjs.utils import get_revealjs_path

from workshop.course import quizzes
from workshop.course.folders import course_root, scratch, write
from workshop.course.notebooks import default_settings, find_lessons, notebook_path
from workshop.course.site.pages import lesson_page
from workshop.course.site.slides import deck
from workshop.errors import WorkshopError

_HERE = Path(__file__).parent
_MARK = ".workshop-site"  # only a folder that has this file is ever emptied
_XRAYED = "4.3"  # the lesson behind xray.html
_REVEAL = ("dist/reveal.js", "dist/reveal.css", "plugin/notes/notes.js", "LICENSE")  # what a deck needs


def build(target: Path, repository: str = "") -> Path:
    """Write the site into `target`, in place of any earlier one. Returns its front page."""
    if repository and not re.fullmatch(r"https?://[\w.:-]+/[\w./~%-]+", repository):
        raise WorkshopError(
            "--repository is published, so give a plain web address with no user name or token, "
            "such as https://github.com/you/course."
        )
    if target.exists() and not (target / _MARK).exists() and (target.is_file() or any(target.iterdir())):
        raise WorkshopError(f"{target} holds something other than this site. Name a new or empty folder.")
    source, built = scratch(), scratch()
    for folder in sorted(course_root().glob("module_0*")):
        write(built / "slides" / f"{folder.name}.html", deck(folder).encode())
    for name in _REVEAL:
        write(built / "slides" / "reveal" / Path(name).name, (get_revealjs_path() / name).read_bytes())
    _gather(course_root(), source, repository)
    _python("sphinx", "-q", "-W", "-b", "html", "-c", _HERE, "-d", scratch(), source, built)
    _xray(built / "xray.html")
    write(target / _MARK, b"1\n")
    shutil.rmtree(target)
    shutil.copytree(built, target)
    write(target / _MARK, b"1\n")
    return target / "index.html"


def _xray(page: Path) -> None:
    _python("workshop", "xray", "--report", page, find_lessons(_XRAYED)[0])
    back = b'<p><a href="explore.html">Back to the course</a></p>\n<h1>'
    write(page, page.read_bytes().replace(b"<h1>", back, 1))


def _start(repository: str) -> str:
    fetch = "Ask whoever shared this site for the address of the course's repository, and clone it:"
    if repository:
        fetch = f"The course is at <{repository}>. Clone it:"
    text = (_HERE / "start.md").read_text("utf-8")
    return text.format(fetch=fetch, address=repository or "ADDRESS")


def _gather(root: Path, source: Path, repository: str) -> None:
    """Lay the pages out as the repository is, so that its links hold. Code gets a page of its own."""
    pages = {path.relative_to(root).as_posix(): path.read_text("utf-8") for path in root.glob("docs/*.md")}
    pages["index.md"], menu, decks = (root / "README.md").read_text("utf-8"), "", ""
    for number, folder in enumerate(sorted(root.glob("module_0*")), 1):
        lessons = {f"notebooks/{notebook_path(each).stem}.md": each for each in find_lessons(str(number))}
        pages |= {name: lesson_page(notebook_path(each)) for name, each in lessons.items()}
        pages[f"{folder.name}/README.md"] = about = (folder / "README.md").read_text("utf-8")
        pages[f"{folder.name}/quiz.md"] = f"# Quiz {number}\n\n{quizzes.as_html(quizzes.load(number))}\n"
        title = about.partition("\n")[0].strip("# ")
        menu += _menu(title, f"Overview <{folder.name}/README>", *lessons, f"{folder.name}/quiz")
        decks += f'<li><a href="{folder.name}.html">{title}</a></li>'
    pages["project/README.md"] = (root / "project" / "README.md").read_text("utf-8")
    menu += _menu("The project", "project/README")
    pages["start.md"] = _start(repository)
    pages["slides/index.md"] = (
        f"# Slides\n\n<ul>{decks}</ul>\n\nThe arrow keys turn the slides. F fills the screen, "
        "and S opens the presenter's window. "
        "The [facilitator's guide](../docs/facilitator.md#the-slides) has the rest.\n"
    )
    pages["explore.md"] = (
        f'# Explore an X-ray\n\n<a href="xray.html">Step through every request of lesson {_XRAYED}</a>, and '
        "search for 7291 to see the gate code enter and leave.\n"
    )
    docs = sorted(name for name in pages if name.startswith("docs/"))
    pages["index.md"] += _menu("Start here", "start") + menu
    pages["index.md"] += _menu("More", "explore", "slides/index") + _menu("Manual", *docs)
    for name, text in pages.items():
        write(source / name, _relinked(text, (root / name).parent, root, source).encode())


def _relinked(text: str, folder: Path, root: Path, source: Path) -> str:
    def relink(match: re.Match[str]) -> str:
        link, target = match[0], (folder / match[0]).resolve()
        if target == root / "README.md":
            return link.replace("README.md", "index.md")
        if target.suffix == ".ipynb":
            return link.replace(".ipynb", ".md")
        if not target.is_relative_to(root) or link.endswith(("README.md", f"docs/{target.stem}.md")):
            return link
        if not target.exists():  # the tests and the package's source are not in every copy of the course
            return link if target.suffix == ".md" else "/docs/architecture.md"
        name = target.relative_to(root).as_posix()
        if target.suffix == ".png":
            write(source / name, target.read_bytes())
        elif target.parent != root / "docs":
            code = target.read_text("utf-8") if target.is_file() else "\n".join(sorted(os.listdir(target)))  # noqa: PTH208
            kind, page = {".py": "python", ".yaml": "yaml"}.get(target.suffix, "text"), name.lstrip(".")
            listing = f"---\norphan: true\nnosearch: true\n---\n# `{name}`\n\n`````{kind}\n{code}\n`````\n"
            write(source / "files" / f"{page}.md", listing.encode())
            return f"/files/{page}.md"
        return link

    return re.sub(r"(?<=\]\()(?![a-z]+:)[^)#\s]+", relink, text)


def _menu(caption: str, *pages: str) -> str:
    return "\n".join(["\n```{toctree}", ":hidden:", f":caption: {caption}\n", *pages, "```\n"])


def _python(*arguments: object) -> None:
    command, settings = [sys.executable, "-m", *map(str, arguments)], default_settings() | {"PYTHONUTF8": "1"}
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise WorkshopError(f"The site was not built. Mend this, and try again:\n{done.stderr[-3000:]}")

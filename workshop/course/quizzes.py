"""A module's quiz. Each choice unfolds to say why, so it needs no script, in a notebook or on the site."""

import sys
from html import escape
from pathlib import Path
from string import ascii_lowercase as letters
from typing import Any

import yaml
from markdown_it import MarkdownIt

from workshop.errors import WorkshopError
from workshop.settings import bundled


def quiz(module: int | str, answers: str = "") -> None:
    """Show the quiz of a module, such as 1. With `answers`, a letter for each question, mark them."""
    questions = load(module)
    if answers:
        print(_marked(questions, answers))
    elif "ipykernel" in sys.modules:
        show = sys.modules["IPython.display"].display
        show({"text/html": as_html(questions), "text/plain": f"Quiz {module}"}, raw=True)
    else:
        for number, question in enumerate(questions, 1):
            print(f"{number}. {question['ask']}")
            print(*(f"   {letters[n]}) {text}" for n, (text, _) in enumerate(question["choices"])), sep="\n")
        print(f"To be marked, give a letter for each: workshop quiz {module} {'a' * len(questions)}")


def load(module: int | str) -> list[dict[str, Any]]:
    """The questions, each with `ask`, `choices` and the letter that is `right`."""
    files: dict[str, Path] = {path.parent.name[8]: path for path in bundled().glob("module_0*/quiz.yaml")}
    if str(module) not in files:
        raise WorkshopError(f"There is no quiz {module!r}. Choose a module: {', '.join(sorted(files))}.")
    return list(yaml.safe_load(files[str(module)].read_bytes()))


def as_html(questions: list[dict[str, Any]], first: int = 1) -> str:
    inline, lines = MarkdownIt("js-default").renderInline, ['<div class="tex2jax_ignore mathjax_ignore">']
    for number, question in enumerate(questions, first):
        lines.append(f'<p style="margin:1.6em 0 0.4em"><b>{number}.</b> {inline(question["ask"])}</p>')
        for letter, (text, why) in zip(letters, question["choices"], strict=False):
            lines.append(
                f'<details style="margin:0.3em 1em"><summary style="cursor:pointer">{escape(text)}</summary>'
                f"<p><b>{_verdict(letter, question)}</b> {inline(why)}</p></details>"
            )
    return "\n".join([*lines, "</div>"])


def _verdict(letter: str, question: dict[str, Any]) -> str:
    """Not "Yes" or "No", which would read as an answer to the question."""
    return "Right." if letter == question["right"] else "That choice is wrong."


def _marked(questions: list[dict[str, Any]], answers: str) -> str:
    given, lines = [letter for letter in answers.lower() if letter.isalnum()], []
    pairs = list(zip(given, questions, strict=False))
    if len(given) != len(questions) or any(a not in letters[: len(q["choices"])] for a, q in pairs):
        raise WorkshopError(f"Give {len(questions)} letters, one of the choices of each question.")
    for number, (letter, question) in enumerate(pairs, 1):
        _, why = question["choices"][letters.index(letter)]
        lines.append(f"{number}. {_verdict(letter, question)} {why}")
    return "\n".join([*lines, f"{sum(a == q['right'] for a, q in pairs)} of {len(questions)} right."])

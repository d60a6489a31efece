"""`workshop tour`: the course in a few minutes, on the real model, in a folder that is then thrown away."""

import json
import os
import random
import subprocess
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any, cast
from unittest.mock import patch

from rich.console import Console
from rich.padding import Padding
from rich.text import Text
from strands import Agent

from workshop import XRay, get_model
from workshop.agent import open_agent
from workshop.context import Retrieval
from workshop.course.folders import course_root
from workshop.errors import WorkshopError
from workshop.safe import safe
from workshop.settings import as_typed, saved_replies
from workshop.shop import search_products

_console = Console(highlight=False, markup=False)
_FAVOURITES = (
    "My favourite colour is vermilion.",
    "My favourite food is okonomiyaki.",
    "My favourite animal is the pangolin.",
)
_SHOP_PROMPT = """You are the support agent of a small online shop. You know the products only from search
results. Answer with a list of all the products that fit, with their prices. For example:
"Show me your tents" Tool needed: search_products
"Which of those is cheapest?" Tool needed: none"""


def add_tour(parser: ArgumentParser) -> None:
    parser.set_defaults(run=_run)


def _run(args: Namespace) -> None:
    xray = XRay(get_model())
    _console.print(f"\nAgent memory and context management, on the model {xray.get_config()['model_id']!r}.")
    if xray.get_config()["model_id"] == "local" and saved_replies():
        _note(
            "A reply marked (saved) was written by this model earlier, for the very same request, so that "
            "you need not wait for it. The last part is live."
        )
    with patch.dict(os.environ, WORKSHOP_TODAY="2026-11-25"):  # memories are sent with their date
        _ideas(xray)
        _restart(xray)
    with patch.dict(os.environ, WORKSHOP_SAVED_REPLIES="off"):
        _live(xray)
    _heading("What next")
    _console.print(as_typed(_next_steps()))


def _live(xray: XRay) -> None:
    _heading("6. Now live")
    _note("This number was drawn just now, so no saved reply can hold it.")
    agent = Agent(model=xray, callback_handler=None)
    _talk(agent, f"My parcel number is {random.randrange(10_000, 100_000)}.", "What is my parcel number?")


class _Window:
    """Lesson 1.3's sliding window: two whole turns, and the new message."""

    name = "window"

    async def apply(self, context: Any) -> bool:
        surplus = context.messages[:-5]
        del context.messages[:-5]
        return bool(surplus)


def _ideas(xray: XRay) -> None:
    _heading("1. An agent remembers")
    _talk(Agent(model=xray, callback_handler=None), "My name is Taro. Remember it.", "What is my name?")
    _note("The model keeps nothing. This X-ray shows what it was sent: the whole conversation, again.")
    xray.last.show(find="Taro")

    _heading("2. An agent forgets")
    _note("Requests cannot grow for ever, so this agent keeps only its last five messages.")
    window: Any = {"strategies": [_Window()], "archive": False}
    question = "What is my favourite colour?"
    _talk(Agent(model=xray, context_manager=window, callback_handler=None), *_FAVOURITES, question)
    xray.last.show(find="vermilion")

    _heading("3. It fetches back what a question needs")
    _note("This agent has the same window, and was told the same three things. It also searches old turns.")
    agent = Agent(model=xray, context_manager=window, plugins=[Retrieval(30)], callback_handler=None)
    for text in _FAVOURITES:
        agent(text)
    _talk(agent, question)
    xray.last.show(find="vermilion")

    _heading("4. Tool results are context too")
    agent = Agent(model=xray, system_prompt=_SHOP_PROMPT, tools=[search_products], callback_handler=None)
    _talk(agent, "Find running shoes", "Which of those are waterproof?")
    _note("The search's result stays in the history, so it was sent again with the second question.")


def _restart(xray: XRay) -> None:
    _heading("5. It remembers a customer after a restart")
    with tempfile.TemporaryDirectory(prefix="workshop-") as folder:
        url = f"file:{Path(folder)}"
        with open_agent(xray, "alice", url=url) as agent:
            _talk(agent, "Hi, I'm Alice. I love electronics, and I prefer to be contacted by email.")
        _note(
            "That agent is gone, but Alice's words were stored, with their date. Here is a new process, with "
            "an empty conversation. It looks up what she said, and sends that with her question."
        )
        _ask_new_process(url, "What do you know about me?")


def _ask_new_process(url: str, text: str) -> None:
    _line("You", text)
    done = subprocess.run(
        [sys.executable, "-m", "workshop", "chat", "--customer", "alice", "--json"],
        input=text,
        env=os.environ | {"WORKSHOP_STORAGE": url, "WORKSHOP_MEMORY": url, "PYTHONIOENCODING": "utf-8"},
        capture_output=True,
        encoding="utf-8",
    )
    if done.returncode:
        raise WorkshopError(
            f"The second process failed: {(done.stderr or done.stdout)[-300:]} Try `workshop doctor`."
        )
    turn = json.loads(done.stdout)
    _line("Agent", turn["reply"], turn.get("saved", False))


def _next_steps() -> str:
    steps = "  workshop chat --customer alice --xray  talk to the finished agent\n"
    try:
        course_root()
    except WorkshopError:
        return steps + "  workshop init my-course                lay out the lessons in a folder"
    return steps + (
        "  workshop lab                           open the notebooks; start with 1_1\n"
        "  workshop check                         see your progress"
    )


def _talk(agent: Agent, *messages: str) -> None:
    for text in messages:
        _line("You", text)
        _line("Agent", str(agent(text)), cast(XRay, agent.model).last.saved)


def _line(speaker: str, text: str, saved: bool = False) -> None:
    label = (f"{speaker}: ", "bold cyan" if speaker == "You" else "bold green")
    line = Text.assemble(label, safe(text.strip()), (" (saved)" * saved, "dim"))
    _console.print(Padding(line, (0, 0, 0, 2), expand=False))


def _note(text: str) -> None:
    _console.print(f"\n{text}\n", style="italic")


def _heading(title: str) -> None:
    _console.print()
    _console.rule(Text(title, "bold"), align="left")

"""The `workshop` command. Each module here parses one command's arguments and prints its results."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from unittest.mock import patch

from workshop.errors import find_cause
from workshop.safe import forgive_encoding
from workshop.settings import as_typed

__all__ = ["main"]

# A command's module has `add_NAME(parser)`, which adds its arguments and sets `run(args)` as a default.
_COMMANDS = {
    "tour": ("tour", "see the whole course in two minutes"),
    "chat": ("chat", "talk to the finished agent"),
    "serve": ("serve", "serve the finished agent over HTTP, on this machine"),
    "xray": ("xray", "the X-ray of your own script, trace, transcript or saved session"),
    "lab": ("notebooks", "open your own copies of the lessons in JupyterLab"),
    "notebooks": ("notebooks", "rebuild the notebooks and saved replies from the lessons (for authors)"),
    "check": ("exercises", "check your exercises, and see what is next"),
    "hint": ("exercises", "get a hint, and a stronger one each time you ask"),
    "reset": ("exercises", "restore an exercise's starter, keeping a copy of your work"),
    "quiz": ("course", "show a module's quiz, or mark your answers"),
    "site": ("course", "build the course as a static site, with slides"),
    "lessons": ("course", "run the lessons on your model, and print a report"),
    "doctor": ("doctor", "check your set-up, and say how to mend it"),
    "init": ("doctor", "copy the lessons into a folder; never overwrites a file"),
    "shop": ("shop", "print the shop's data as it was read"),
    "skills": ("skills", "list and validate skills; exit 1 if one cannot load"),
    "agentcore": ("agentcore", "create or delete an AgentCore memory, or run a stand-in"),
    "bench": ("bench", "measure the figures that the docs quote"),
    "eval": ("eval", "run scenarios through the agent, and check each turn"),
    "memory": ("memory", "show, export, correct or erase what is kept about a customer"),
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status. A command that returns None has succeeded."""
    forgive_encoding()
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser("workshop", description="Agent memory and context management, hands on.")
    parser.set_defaults(run=lambda _: parser.print_help())
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    try:
        for name, (module, purpose) in _COMMANDS.items():
            command = commands.add_parser(name, help=purpose)
            if words[:1] == [name]:  # no other is imported, so `doctor` runs where a package is missing
                getattr(importlib.import_module(f"workshop.cli.{module}"), f"add_{name}")(command)
        args = parser.parse_args(words)
        with patch.dict(os.environ, WORKSHOP_SAVED_REPLIES="off") if "live" in args else nullcontext():
            return int(args.run(args) or 0)
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return 130
    except BrokenPipeError:  # the reader has seen enough, as in `workshop shop --json | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it exits
        return 141
    except Exception as error:
        if not (cause := find_cause(error)):
            raise
        print(as_typed(f"Error: {cause}"), file=sys.stderr)
        return 1

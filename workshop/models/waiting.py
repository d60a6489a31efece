"""A line that says what the live model is doing, and goes away when it is done."""

import functools
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

status = ""  # the same line, for a program that draws its own, as the chat does


@contextmanager
def waiting(first: str) -> Iterator[Callable[[str], None]]:
    """Gives a function that replaces the line."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    line = _line_of(shell.execution_count) if hasattr(shell, "kernel") and shell else None

    def say(text: str) -> None:
        global status
        if line and text != status:
            line.update({"text/plain": text} if text else {}, raw=True)
        status = text

    say(first)
    try:
        yield say
    finally:
        say("")


@functools.lru_cache(maxsize=1)
def _line_of(cell: int) -> Any:
    """One output for each run of a notebook's cell, however many calls it makes."""
    return sys.modules["IPython.display"].display({"text/plain": ""}, raw=True, display_id=True)

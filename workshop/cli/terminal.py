"""The chat loop: a `You:` prompt, a streamed reply, and a chat that outlives a failed or interrupted turn."""

import os
import re
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from rich.console import Console
from rich.control import Control
from rich.segment import ControlType
from strands import Agent
from strands.types.content import Messages
from strands.types.exceptions import (
    ContextWindowOverflowException,
    MaxTokensReachedException,
    ModelThrottledException,
    StorageError,
)

from workshop.errors import WorkshopError, did_you_mean, find_cause
from workshop.messages import MESSAGE_LIMIT, mend
from workshop.models import waiting
from workshop.safe import forgive_encoding, safe
from workshop.secrets import hide
from workshop.settings import as_typed
from workshop.xray.parts import call_text

__all__ = ["chat"]

_WORD = "".join(map(chr, range(33, 127)))  # what keys and passwords are made of

_ADVICE = {
    ModelThrottledException: "The provider is throttling requests. Wait a minute, then try again.",
    ContextWindowOverflowException: "The request is too large for the model. Send less, or start a new chat.",
    MaxTokensReachedException: "The reply reached the model's length limit. Ask for something shorter.",
    StorageError: "The storage failed, so this turn may not be saved. Check it with `workshop doctor`.",
}


@dataclass
class Outcome:
    """What came of one line of input."""

    reply: str = ""
    tools: list[dict[str, Any]] = field(default_factory=list)  # {"name", "input"}
    error: str = ""


def chat(
    agent: Agent,
    banner: str = "",
    *,
    state: Mapping[str, Any] | None = None,
    commands: Mapping[str, Callable[[str], str]] | None = None,
    after_turn: Callable[[Outcome], None] | None = None,
) -> int:
    """Chat until `quit`, Ctrl-D or Ctrl-C. Returns an exit status: 1 if the last turn failed, else 0.

    `state` is the agent's invocation state. `commands` maps "/name" to a function from the rest of the line
    to its reply.
    """
    forgive_encoding()
    if banner:
        _print(f"{safe(as_typed(banner.strip()))}\n")
    _print("Type quit, or press Ctrl-D, to leave.\n", "dim")
    turn = Outcome()
    try:
        for line in _lines():
            if line.casefold() in ("quit", "exit", "/quit", "/exit"):
                break
            turn = Outcome()
            name, _, rest = line.partition(" ")
            try:
                if len(line) > MESSAGE_LIMIT:
                    turn.error = (
                        f"That message is over {MESSAGE_LIMIT:,} characters and was not sent. Shorten it."
                    )
                elif commands and name.casefold() in commands:
                    turn.reply = commands[name.casefold()](rest.strip())
                    _print(f"{safe(turn.reply)}\n" if turn.reply else "")
                elif re.fullmatch(r"/[A-Za-z]+", name):
                    known = f" There are {', '.join(commands)}." if commands else " Try `workshop chat`."
                    hint = did_you_mean(name, commands or ()) or known
                    turn.error = as_typed(f"There is no command {name}.{hint}")
                else:
                    _answer(agent, line, state or {}, turn)
            except Exception as error:
                turn.error = _explain(error)
            if turn.error:
                print(f"Error: {turn.error}", file=sys.stderr)
            try:
                if after_turn:
                    after_turn(turn)
            except WorkshopError as error:
                print(f"Error: {_explain(error)}", file=sys.stderr)
    except KeyboardInterrupt:
        print()
    _print("Goodbye.\n", "dim")
    return 1 if turn.error and not sys.stdin.isatty() else 0


def _lines() -> Iterator[str]:
    """Each line of input that is not blank, typed or piped."""
    if sys.stdin.isatty() and sys.stdout.isatty():
        from prompt_toolkit import PromptSession

        session = PromptSession[str]([("bold", "You: ")])  # its history is in memory, and ends with the chat
        print()
        while True:
            try:
                line = session.prompt().strip()
            except EOFError:
                return
            if line:
                yield line
                print()
    while line := sys.stdin.readline(MESSAGE_LIMIT + 2):  # never holds more of an endless line than this
        rest = line
        while len(rest) == MESSAGE_LIMIT + 2 and not rest.endswith("\n"):
            rest = sys.stdin.readline(MESSAGE_LIMIT + 2)
        if line := line.removeprefix("\ufeff").strip() if rest is line else line:
            _print(f"\nYou: {safe(hide(line)) if len(line) <= MESSAGE_LIMIT else '...'}\n")
            yield line


def _answer(agent: Agent, line: str, state: Mapping[str, Any], turn: Outcome) -> None:
    """Run one turn in a thread, so that Ctrl-C can ask it to stop at a point where history is whole."""
    printer, stop, done = _Printer(turn), threading.Event(), threading.Event()

    def work() -> None:
        try:
            agent.callback_handler = printer
            result = agent(line, invocation_state=dict(state), cancel_signal=stop)
            if result.stop_reason == "limit_turns":
                turn.error = "The model kept calling tools, so the turn was stopped. Ask in other words."
            elif not (str(result).strip() or stop.is_set()):
                turn.error = "The model gave an empty reply. Ask again, or put it another way."
            if not (turn.reply or printer.text or stop.is_set()):
                printer(data=str(result).strip())
        except Exception as error:
            turn.error = _explain(error)
            _roll_back(agent.messages)
        finally:
            printer.end_line()
            done.set()

    threading.Thread(target=work, daemon=True).start()
    while not done.is_set():
        try:
            done.wait(0.1)  # Windows cannot interrupt an endless wait
            printer.show_status(waiting.status)
        except KeyboardInterrupt:
            if stop.is_set():
                raise
            stop.set()
    printer.show_status("")
    if stop.is_set():
        _print("Stopped.\n", "dim")
        if not sys.stdin.isatty():  # nobody is there to type the next line
            raise KeyboardInterrupt


class _Printer:
    """A Strands callback handler that prints the reply as it arrives, and each tool call on one line."""

    def __init__(self, turn: Outcome) -> None:
        self.turn = turn
        self.text = self.shown = ""  # of the message that is arriving
        self.saved = False
        self._status = ""
        self._drawing = threading.RLock()  # the turn's thread prints, and the main one draws the status

    def show_status(self, status: str) -> None:
        """Say what a slow model is doing, on a line that the next output replaces."""
        with self._drawing:
            if status != self._status and not self.text and sys.stdout.isatty():
                console = Console(force_jupyter=False)
                console.control(Control(ControlType.CARRIAGE_RETURN, (ControlType.ERASE_IN_LINE, 2)))
                _print(status[: console.width - 1], "dim")
                self._status = status

    def __call__(self, data: str = "", message: Any = None, **event: Any) -> None:
        with self._drawing:
            if data or message or "event_loop_throttled_delay" in event:
                self.show_status("")
            self._handle(data, message, event)

    def _handle(self, data: str, message: Any, event: dict[str, Any]) -> None:
        if data:
            if not self.text:
                _print("Agent: ", "bold cyan")
            self.text += data
            self._show(self.text.rstrip(_WORD))  # a word waits until it is whole, for it may be a secret
        elif message and message["role"] == "assistant":
            self.end_line()
            for use in (block["toolUse"] for block in message["content"] if "toolUse" in block):
                self.turn.tools.append({"name": use["name"], "input": use["input"]})
                text = safe(call_text(use["name"], use["input"]))
                _print(f"  [tool] {text if len(text) <= 160 else text[:157] + '...'}\n", "dim")
        elif trace := event.get("event", {}).get("metadata", {}).get("trace"):
            self.saved = bool(trace.get("saved"))
        elif "event_loop_throttled_delay" in event:
            self.end_line()
            _print("  The provider is busy. Trying again; Ctrl-C stops.\n", "dim")

    def end_line(self) -> None:
        if self.text:
            self._show(f"{self.text}\n")
            _print("  [saved reply: the model wrote it earlier, for this same request]\n" * self.saved, "dim")
            self.turn.reply = f"{self.turn.reply}\n{self.text}".strip()
        self.text = self.shown = ""

    def _show(self, text: str) -> None:
        before, self.shown = self.shown, safe(text)
        _print(self.shown[len(os.path.commonprefix([before, self.shown])) :])  # noqa: RUF071 (not paths)


def _roll_back(messages: Messages) -> None:
    """Leave history ready for the next message. An unanswered line goes; a tool that ran stays on record."""
    if messages and messages[-1]["role"] == "user" and "toolResult" not in messages[-1]["content"][0]:
        messages.pop()  # it may be what the provider refused
    messages[:] = mend(messages)


def _explain(error: BaseException) -> str:
    """The cause of a failed turn and what to do about it, in a sentence or two."""
    if cause := find_cause(error):
        return safe(str(cause))
    error = getattr(error, "original_exception", error)  # Strands wraps what is raised after a tool call
    advice = next((text for kind, text in _ADVICE.items() if isinstance(error, kind)), None)
    return safe(as_typed(advice or f"{type(error).__name__}: {error}. Try again, or run `workshop doctor`."))


def _print(text: str, style: str = "") -> None:
    Console(force_jupyter=False).out(text, style=style, highlight=False, end="")

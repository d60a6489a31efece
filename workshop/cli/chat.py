"""`workshop chat`: the finished agent, behind an X-ray."""

import contextlib
import io
import json
import logging
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import TextIO

from strands import Agent

import workshop
from workshop.cli.terminal import Outcome, chat
from workshop.context import pin, pins, unpin
from workshop.errors import WorkshopError
from workshop.memory import open_memory, wait_for_memory
from workshop.memory.sessions import session_of
from workshop.messages import map_text
from workshop.own_agent import find_opener, opened
from workshop.safe import redact, safe
from workshop.xray import XRay

# The tools whose results are L2 or L3. Injected text is L2, and the rest is L1.
_L2 = ("search_faq", "skills", "recall_memory")
_L3 = ("search_products", "lookup_order", "create_ticket", "retrieve_context")
_LISTED = 30  # lines, by /memory

_HELP = """\
/xray          the last request; add full to fold nothing, or inner for the local model's own prompts
/xray all      one row for each call so far; /xray 3 shows call 3
/memory        what is kept about you for later chats
/pin TEXT      keep TEXT in every request; /pin alone lists the pins
/unpin TEXT    remove a pin
quit           leave; so do Ctrl-D and Ctrl-C. During a reply, Ctrl-C stops only the reply"""


class _Notes(logging.Handler):
    """Holds our own warnings until the reply is over. The SDKs' log lines only say the same less plainly."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.lines: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        if record.name.startswith("workshop"):
            self.lines.append(record.getMessage())

    def show(self, error: str = "") -> None:
        lines, self.lines = self.lines, []
        for line in dict.fromkeys(map(safe, lines)):
            if not (error and error in line):
                print(f"Note: {line}", file=sys.stderr)


def add_chat(parser: ArgumentParser) -> None:
    parser.add_argument("--customer", metavar="ID", help="who you are; without it, a guest with no memory")
    parser.add_argument("--session", metavar="ID", help="save the conversation under this id, or resume it")
    parser.add_argument("--agent", metavar="MODULE:FUNCTION", help="your own agent, in place of the shop's")
    parser.add_argument("--xray", action="store_true", help="show every request to the model")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each turn")
    parser.add_argument("--report", metavar="FILE.html", help="write a page that steps through the requests")
    parser.set_defaults(run=run)


def run(args: Namespace) -> int:
    logging.root.addHandler(notes := _Notes())
    try:
        return _chat(args, notes)
    finally:
        logging.root.removeHandler(notes)
        notes.show()


def _chat(args: Namespace, notes: _Notes) -> int:
    for option in ("customer", "session", "agent", "report"):
        if (value := getattr(args, option)) is not None and not value.strip():
            raise WorkshopError(f"--{option} is empty. Give it a value, or leave the option out.")
    with contextlib.redirect_stdout(sys.stderr):  # a module may print as it is imported
        opener = find_opener(args.agent)
    xray = XRay(workshop.get_model(), l2=_L2, l3=_L3)
    stdout, seen = sys.stdout, 0
    screen = sys.stderr if args.json else stdout  # where X-rays go

    def after_turn(turn: Outcome) -> None:
        nonlocal seen
        if args.json or args.xray or args.report:  # these account for every call of the turn
            wait_for_memory(agent)
        notes.show(turn.error)
        calls, seen = xray.calls[seen:], len(xray.calls)
        if args.json:
            line = {
                "reply": turn.reply,
                "tools": turn.tools,
                "input_tokens": sum(call.provider_tokens or call.tokens for call in calls if not call.error),
            }
            if calls and xray.last.saved:
                line["saved"] = True
            error = {"error": turn.error} if turn.error else {}
            print(json.dumps(map_text(line, redact) | error), file=stdout, flush=True)
        with contextlib.redirect_stdout(screen):
            for call in calls if args.xray else []:
                call.show()
        if args.report and sys.stdin.isatty():  # a closed window should not cost the page
            xray.save(args.report)

    with opened(opener, xray, args.customer, args.session) as agent:
        if args.report:
            xray.save(args.report)  # a bad path should fail now, not after the chat
        commands = _commands(agent, xray, args.customer, screen)
        with contextlib.redirect_stdout(io.StringIO() if args.json else stdout):  # --json prints nothing else
            status = chat(agent, _banner(args, agent), commands=commands, after_turn=after_turn)
    if args.report:
        print(f"Report saved as {xray.save(args.report)}", file=sys.stderr)
    return status


def _banner(args: Namespace, agent: Agent) -> str:
    name = args.agent or "Shop support"
    if args.customer:
        lines = [f"{name}. You are signed in as {args.customer}."]
    else:
        lines = [f"{name}. You are a guest, with no long-term memory. To sign in, add --customer alice."]
    if args.session:
        lines.append(f"Session {args.session}: {'resumed' if agent.messages else 'new'}.")
        if not args.customer:
            lines.append("Any guest who gives this session id can read it. To keep it private, sign in.")
    return "\n".join([*lines, "Commands: /xray, /memory, /pin, /help."])


def _commands(
    agent: Agent, xray: XRay, customer: str | None, screen: TextIO
) -> dict[str, Callable[[str], str]]:
    """Each takes the rest of the line, and returns the text to print."""

    def show_xray(rest: str) -> str:
        words = set(rest.casefold().split())
        numbered = {str(call.number): call for call in xray.calls}
        if not numbered:
            return "Nothing has been sent yet. Say something first."
        if words - {"all", "full", "inner", *numbered}:
            raise WorkshopError(f"/xray takes all, full, inner, or a call from 1 to {len(numbered)}.")
        with contextlib.redirect_stdout(screen):
            if "all" in words:
                xray.show(full="full" in words)
            else:
                for call in [call for number, call in numbered.items() if number in words] or [xray.last]:
                    call.show(full="full" in words, inner="inner" in words)
        return ""

    def show_memory(_: str) -> str:
        if customer is None:
            return "You are a guest, so there is no long-term memory. To sign in, add --customer ID."
        wait_for_memory(agent)
        kept = [record for record in open_memory().records(customer) if record.kind != "reply"]
        lines = [f"- {record.time:%Y-%m-%d}: {' '.join(record.text.split())}" for record in kept[-_LISTED:]]
        if earlier := kept[:-_LISTED]:
            lines.insert(0, f"{len(earlier):,} earlier lines are kept too. `workshop memory show` has all.")
        return "\n".join(lines) or "Nothing yet."

    def change_pins(change: Callable[["Agent", str], object], text: str) -> str:
        if text:
            change(agent, text)
            if session := session_of(agent):  # it is saved only with the next message, which may never come
                session.sync_agent(agent)
        return "\n".join(f"Pinned: {each}" for each in pins(agent)) or "Nothing is pinned. Try /pin TEXT."

    return {
        "/xray": show_xray,
        "/memory": show_memory,
        "/pin": lambda text: change_pins(pin, text),
        "/unpin": lambda text: change_pins(unpin, text),
        "/help": lambda _: _HELP,
    }

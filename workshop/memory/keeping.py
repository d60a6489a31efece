"""A chat's messages become lines in memory, word for word, as they happen. No model is involved."""

import fnmatch
import json
from collections.abc import Collection, Iterator
from datetime import timedelta

from strands.types.content import Message

from workshop import clock
from workshop.context.turns import PIECE, typed
from workshop.errors import WorkshopError
from workshop.memory.customers import Memory
from workshop.memory.records import MAX_KEY, Kind, Record, new_id
from workshop.memory.scrubbing import sentences
from workshop.models import block_text
from workshop.secrets import hide

_LONGEST = 2_400  # characters in one line: however JSON escapes them, AgentCore can hold that
OWN_TOOLS = ("recall_memory", "forget_memory", "search_memory")  # their results only repeat what is kept


class Keeper:
    """Keeps one chat. Lines that an outage holds up stay in `waiting`, and go with the next `save`."""

    def __init__(
        self,
        memory: Memory,
        customer: str,
        tools: Collection[str] = ("*",),
        timezone: str | None = None,
        retention: timedelta | None = None,
    ) -> None:
        clock.now(timezone)  # a wrong name should fail here, and not in the middle of a turn
        if retention is not None and not (isinstance(retention, timedelta) and retention > timedelta(0)):
            raise WorkshopError(f"retention is {retention!r}. Give a period, such as timedelta(days=90).")
        self.memory, self.customer, self.tools = memory, customer, tools
        self.timezone, self.retention = timezone, retention
        self.chat, self.turn = new_id(), new_id()
        self.waiting: list[Record] = []
        self._calls: dict[str, tuple[str, str]] = {}  # a tool call's id -> its tool, and its arguments

    def hear(self, message: Message) -> None:
        if typed(message):
            self.turn = new_id()
        kind: Kind = "said" if message["role"] == "user" else "reply"
        for block in message["content"]:
            if "text" in block:
                for run in _runs(block["text"]):
                    self._queue(kind, kind, run)
            elif use := block.get("toolUse"):
                self._calls[use["toolUseId"]] = use["name"], json.dumps(use["input"], ensure_ascii=False)
            elif result := block.get("toolResult"):
                name, arguments = self._calls.pop(result["toolUseId"], ("tool", ""))
                if name not in OWN_TOOLS and any(fnmatch.fnmatchcase(name, each) for each in self.tools):
                    outcome = "\n".join(map(block_text, result["content"]))
                    verb = "failed" if result.get("status") == "error" else "gave"
                    text = hide(f"{name}({arguments}) {verb}: {outcome}")
                    for start in range(0, len(text), _LONGEST):
                        self._queue("tool", name, text[start : start + _LONGEST])

    def save(self) -> None:
        if self.waiting:
            self.memory.add(self.customer, self.waiting)
            self.waiting = []

    def _queue(self, kind: Kind, key: str, text: str) -> None:
        if text.strip():
            now = clock.now(self.timezone)
            line = Record(
                kind=kind,
                key=key[:MAX_KEY],
                value=text.encode(errors="replace").decode(),
                time=now,
                source="chat",
                expires=None if self.retention is None else now + self.retention,
                chat=self.chat,
                turn=self.turn,
            )
            self.waiting.append(line)


def _runs(text: str) -> Iterator[str]:
    """A long message is kept as several lines, which join back into it, so that each can be found alone."""
    run = ""
    for sentence in sentences(text):
        if run.strip() and len(run) + len(sentence) > PIECE:
            yield run
            run = ""
        run += sentence
        while len(run) > _LONGEST:
            yield run[:_LONGEST]
            run = run[_LONGEST:]
    yield run

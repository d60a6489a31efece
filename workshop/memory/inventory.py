"""All that is kept about a customer, in memory and beside it: read as plain text, or erased."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from workshop.context import Retrieval
from workshop.context.turns import Turn, turns_of
from workshop.errors import WorkshopError
from workshop.memory.customers import Memory
from workshop.memory.scrubbing import OWN_STATE
from workshop.memory.sessions import OPEN_CHATS, chats_folder, erase_chats, spelling_folder
from workshop.storage import Store, safe_id, wait

OFFER = "offer/erasure"  # in a customer's folder: the erasure that is waiting for their yes
_NOT_CHATS = ("recent/", f"{OPEN_CHATS}/", OFFER)  # the first are records


@dataclass(frozen=True)
class Line:
    """Something said in a chat, or a whole document that is kept beside the chats, such as a ticket."""

    place: str  # a session's folder, or another
    speaker: str  # empty for a document
    text: str
    damaged: bool = False  # part of a session, which cannot be read as one


@dataclass(frozen=True)
class Erasure:
    """`pending_until` is when another erasure can confirm this one, if the store is slow to list."""

    memories: int
    documents: int
    pending_until: datetime | None = None


def chat_documents(storage: Store, customer: str) -> Iterator[tuple[str, bytes]]:
    """What is in a customer's folder of chats, by key, with each session's index before its snapshot."""
    folder = storage.namespace(chats_folder(customer))
    keys = [key for key in wait(folder.list()) if not key.startswith(_NOT_CHATS)]
    for key in sorted(keys, key=lambda key: (key.split("/")[0], "/turns/" not in key, key)):
        if data := wait(folder.read(key)):
            yield key, data


def chat_lines(storage: Store, customer: str) -> list[Line]:
    """Each saved chat as it was. Injected text only repeats it, and is left out."""
    lines, indexed = [], set[str]()
    for key, data in chat_documents(storage, customer):
        place, damaged = key.split("/")[0], False
        try:
            turns = list(_turns(key, data, indexed))
        except (WorkshopError, ValueError, KeyError, TypeError, AttributeError):  # damaged, but still kept
            turns = [Turn("", data.decode(errors="replace"))]
            damaged = any(f"/{part}/" in key for part in ("turns", "session", "context"))
        lines += [Line(place, turn.speaker, _plain(turn.text), damaged) for turn in turns]
    return lines


def erase_customer(memory: Memory, customer: str) -> Erasure:
    """Erase a customer's memory and chats. It refuses while one of their chats is open."""
    memories = len(memory.history(customer)) + len(memory.backend.transcript(safe_id(customer)))
    documents = sum(1 for _ in chat_documents(memory.chats, customer))
    erase_chats(customer, memory.chats)
    memory.forget(customer)
    wait(memory.chats.erase(spelling_folder(customer)))
    return Erasure(memories, documents, _pending(memory, customer, memories > 0))


def _pending(memory: Memory, customer: str, found: bool) -> datetime | None:
    """A listing that lags proves nothing, until it is still empty once the lag has passed."""
    if not memory.backend.lag:
        return None
    key, now = f"erasures/{safe_id(customer)}/pending.json", datetime.now(UTC)
    until = now + timedelta(seconds=memory.backend.lag)
    try:
        if not found and (data := wait(memory.chats.read(key))):
            until = datetime.fromisoformat(json.loads(data)["until"])
        if until <= now:
            wait(memory.chats.erase(key.rpartition("/")[0]))
            return None
    except (ValueError, KeyError, TypeError):  # a damaged note only makes the wait start again
        until = now + timedelta(seconds=memory.backend.lag)
    wait(memory.chats.write(key, json.dumps({"version": 1, "until": until.isoformat()}).encode()))
    return until


def _turns(key: str, data: bytes, indexed: set[str]) -> Iterator[Turn]:
    """`indexed` gathers the ids of the messages that an index has given, so that none comes twice."""
    if "/turns/" in key:
        seen, turns = Retrieval.read_page(key, data)
        indexed.update(seen)
        yield from (turn for turn, _ in turns)
    elif "/session/" in key:
        snapshot = json.loads(data)["data"]
        for message in snapshot["messages"]:
            if message.get("tracking_id") not in indexed:
                yield from turns_of(message)
            for block in message["content"]:
                if use := block.get("toolUse"):
                    yield Turn("call", f"{use['name']}({_flat(use['input'])})")
                elif block.get("text", "").startswith("[Summarized:"):
                    yield Turn("summary", block["text"].partition("]")[2].strip())
        for name, value in snapshot["state"].items():
            if value and name != OWN_STATE:
                yield Turn("state", _flat(value))
    else:
        yield Turn("archive" if "/context/" in key else "", _flat(json.loads(data)))


def _plain(text: str) -> str:
    """A tool's result may be JSON, or a piece cut from some."""
    try:
        return _flat(json.loads(text)) if text.startswith(("{", "[")) else text
    except (ValueError, RecursionError):
        return text


def _flat(value: Any) -> str:
    if isinstance(value, dict):
        shown = (key for key in value if key not in ("version", "injected", "tracking_id", "metadata"))
        return ", ".join(f"{key}: {_flat(value[key])}" for key in shown)
    return "; ".join(map(_flat, value)) if isinstance(value, list) else str(value)

"""Records in AgentCore Memory: those that we write ourselves, and those that the service extracts.

The SDK's own Strands store can only send events and search. It cannot write a record, list them or erase.
"""

import json
import logging
import math
import re
import threading
import time
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, date
from itertools import groupby
from typing import Any

from botocore.exceptions import ClientError

from workshop import clock
from workshop.errors import WorkshopError
from workshop.memory.agentcore.client import connect, error_code, explained, listing
from workshop.memory.records import MAX_VALUE, Backend, Change, Kind, Record

logger = logging.getLogger(__name__)

_MEMORY_ID = r"(arn:[\w-]+:bedrock-agentcore:[\w-]+:\d{12}:memory/)?[a-zA-Z][\w-]{0,99}-[a-zA-Z0-9]{10}"
_MAX_TEXT = 16_000  # AgentCore's limits: characters in a record, records in a batch, days to expiry
_MAX_BATCH = 100
_MIN_DAYS = 31
_LONGEST_LAG = 300  # seconds after which a listing is believed over what this process did
_REUSED = 60  # seconds for which a chat uses a listing of several pages again
_SETTLE = 2.0  # seconds that an erase waits before it looks again

# A listing lags behind a write, so this process notes its own for a while, by (memory, customer).
# {record id: (when, the record, or None if it was deleted)}
_recent: dict[tuple[str, str], dict[str, tuple[float, Record | None]]] = defaultdict(dict)
# Those listings, with this process's writes since: (when, the records by id).
_long: dict[tuple[str, str], tuple[float, dict[str, Record | None]]] = {}
_lock = threading.Lock()


def open_backend(memory_id: str) -> "AgentCore":
    """The backend for `agentcore://MEMORY_ID`. AWS is not contacted until it is used."""
    if not re.fullmatch(_MEMORY_ID, memory_id, re.ASCII):
        raise WorkshopError(
            "What follows agentcore:// is not a memory id, which looks like workshop-a1B2c3D4e5. "
            "`workshop agentcore create` prints yours."
        )
    return AgentCore(memory_id)


class AgentCore(Backend):
    """A customer's `safe_id` is their actor id, and all their records lie under one path."""

    lag = 120.0  # a listing has been reported to take about 87 seconds

    def __init__(self, memory_id: str) -> None:
        self.memory_id, self.location = memory_id, f"agentcore://{memory_id}"
        self._client = connect().gmdp_client

    def load(self, customer: str, cached: bool = False) -> list[Record]:
        """A listing takes a request for every hundred records, and a turn loads them several times."""
        with _lock:
            for key in [key for key, (when, _) in _long.items() if time.monotonic() - when >= _REUSED]:
                del _long[key]
            if cached and (kept := _long.get((self.memory_id, customer))):
                return [record for record in kept[1].values() if record]
        return list(self._stored(customer).values())

    def add(self, customer: str, records: Sequence[Record]) -> None:
        """Write the records themselves. An event would wait for extraction, and might come back reworded."""
        for expires, same in groupby(records, key=lambda record: record.expires and record.expires.date()):
            batch = list(same)
            for start in range(0, len(batch), _MAX_BATCH):
                self._create(customer, batch[start : start + _MAX_BATCH], expires)

    def change(self, customer: str, change: Change, pack: bool = False) -> None:
        """The new copies go in first, so a crash loses nothing. A vector alone is not worth a rewrite."""
        old, new = [], []
        for id, record in self._stored(customer).items():
            changed = change(record)
            if not changed or changed.model_copy(update={"vector": record.vector}) != record:
                old.append(id)
                new += [changed] if changed else []
        self.add(customer, new)
        self._delete(customer, old)

    def erase(self, customer: str) -> None:
        """Events go first, or more records would be extracted from them. Then look again for late ones."""
        for pause in (0, _SETTLE):
            time.sleep(pause)
            for event in self.events(customer):
                self._delete_event(event)
            self._delete(customer, list(self._stored(customer)))

    def events(self, customer: str) -> list[dict[str, Any]]:
        """The raw events of all the customer's sessions, oldest first."""
        actor = {"memoryId": self.memory_id, "actorId": customer}
        with explained():
            try:
                sessions = listing(self._client, "list_sessions", "sessionSummaries", **actor)
            except ClientError as error:
                if error_code(error) != "ResourceNotFoundException":
                    raise
                self._records(customer)  # fails too if what is missing is the memory, and not just the actor
                return []
            events = [
                event
                for session in sessions
                for event in listing(
                    self._client,
                    "list_events",
                    "events",
                    sessionId=session["sessionId"],
                    includePayloads=True,
                    **actor,
                )
            ]
        return sorted(events, key=lambda event: (event["eventTimestamp"], event["eventId"]))

    def transcript(self, customer: str) -> list[tuple[str, str]]:
        """A line for each item of each event, for a customer who asks what is kept."""
        lines = []
        for event in self.events(customer):
            for item in event["payload"]:
                talk = item.get("conversational")
                said = f"{talk['role'].lower()}: {talk['content']['text']}" if talk else str(item)
                lines.append((event["sessionId"], said))
        return lines

    def _stored(self, customer: str) -> dict[str, Record]:
        """The records, by the service's id for each."""
        listed = {item["memoryRecordId"]: _record(item) for item in self._records(customer)}
        with _lock:
            for key, notes in list(_recent.items()):
                _recent[key] = {
                    id: note for id, note in notes.items() if time.monotonic() - note[0] < _LONGEST_LAG
                }
                if not _recent[key]:
                    del _recent[key]
            notes = _recent.get((self.memory_id, customer), {})
            for id in [id for id in listed if id in notes and notes[id][1]]:
                del notes[id]  # the listing has caught up, and from now on will show a deletion elsewhere
            ours = {id: record for id, (_, record) in notes.items()}
            _long.pop((self.memory_id, customer), None)
            if len(listed) > _MAX_BATCH:
                _long[self.memory_id, customer] = time.monotonic(), listed | ours
        self._delete(customer, [id for id in listed if id in ours])  # a deletion may have overtaken its write
        return {id: record for id, record in (listed | ours).items() if record}

    def _create(self, customer: str, records: list[Record], expires: date | None) -> None:
        entries = [
            {
                "requestIdentifier": str(number),
                "content": {"text": _text(record)},
                "timestamp": record.time,
                "namespaces": [f"/customers/{customer}/remembered/"],
            }
            for number, record in enumerate(records)
        ]
        request: dict[str, Any] = {"records": entries}
        if expires:  # so that they go even if nobody ever reads this customer again
            days = max(_MIN_DAYS, (expires - clock.now().date()).days + 1)
            request["recordExpirySpecification"] = {"recordExpiryDurationDays": days}
        with explained():
            reply = self._client.batch_create_memory_records(memoryId=self.memory_id, **request)
        for made in reply["successfulRecords"]:
            self._note(customer, made["memoryRecordId"], records[int(made["requestIdentifier"])])
        _refuse_failures("save", reply["failedRecords"])

    def _records(self, customer: str) -> list[dict[str, Any]]:
        where = {"memoryId": self.memory_id, "namespacePath": f"/customers/{customer}/"}
        with explained():
            return listing(self._client, "list_memory_records", "memoryRecordSummaries", **where)

    def _delete(self, customer: str, ids: list[str]) -> None:
        for start in range(0, len(ids), _MAX_BATCH):
            self._delete_batch(customer, ids[start : start + _MAX_BATCH])

    def _delete_batch(self, customer: str, ids: list[str]) -> None:
        """A record can be too new to be found. It is then hidden, and `load` deletes it once it is listed."""
        batch = [{"memoryRecordId": id} for id in ids]
        with explained():
            try:
                reply = self._client.batch_delete_memory_records(memoryId=self.memory_id, records=batch)
            except ClientError as error:
                if error_code(error) != "ResourceNotFoundException":
                    raise
                if len(ids) > 1:  # one such record fails them all
                    for id in ids:
                        self._delete_batch(customer, [id])
                    return
                self._records(customer)  # fails too if what is missing is the memory
                return self._note(customer, ids[0], None, math.inf)
        _refuse_failures("delete", [item for item in reply["failedRecords"] if item.get("errorCode") != 404])
        for id in ids:
            self._note(customer, id, None)

    def _delete_event(self, event: dict[str, Any]) -> None:
        with explained():
            try:
                ids = {name: event[name] for name in ("actorId", "sessionId", "eventId")}
                self._client.delete_event(memoryId=self.memory_id, **ids)
            except ClientError as error:
                if error_code(error) != "ResourceNotFoundException":
                    raise

    def _note(self, customer: str, id: str, record: Record | None, when: float | None = None) -> None:
        with _lock:
            _recent[self.memory_id, customer][id] = (when or time.monotonic(), record)
            if kept := _long.get((self.memory_id, customer)):
                kept[1][id] = record


def _text(record: Record) -> str:
    if len(text := record.model_dump_json(exclude_none=True)) > _MAX_TEXT:
        raise WorkshopError(
            f"As JSON this memory has {len(text):,} characters, and AgentCore's limit is {_MAX_TEXT:,}. "
            "Shorten it."
        )
    return text


def _refuse_failures(verb: str, failed: list[dict[str, Any]]) -> None:
    """A batch call succeeds even when every record in it fails."""
    if failed:
        reason = f"{failed[0].get('errorCode')}: {failed[0].get('errorMessage', 'no reason given')}"
        raise WorkshopError(
            f"AgentCore did not {verb} {len(failed)} record(s) ({reason}). Try again shortly."
        )


def _record(item: dict[str, Any]) -> Record:
    id, text = item["memoryRecordId"], item["content"].get("text", "")
    folder = item["namespaces"][0].split("/")[3]  # /customers/ACTOR/FOLDER/...
    kind: Kind = "fact"
    key = "fact"
    if folder == "remembered":
        try:
            return Record.model_validate({"id": id, **json.loads(text, parse_float=str)})
        except (ValueError, TypeError, RecursionError):
            logger.warning("Skipped the AgentCore record %s, which this release cannot read. It is kept.", id)
            kind, key = "damaged", id
    elif folder == "preferences":
        kind, text = "preference", _fields(text, "preference")
    elif folder == "episodes":
        kind, key, text = "episode", "episode", _fields(text, "situation", "justification", "title", "hints")
    elif folder == "summaries":
        kind, key, text = "episode", "summary", re.sub(r"</?(topic|summary)\b[^>]*>", " ", text)
    when = item.get("timestamp") or item["createdAt"]
    value = text.strip()[:MAX_VALUE] or "(empty)"
    return Record(kind=kind, key=key, value=value, time=when.astimezone(UTC), source="agentcore", id=id)


def _fields(text: str, *names: str) -> str:
    """Some strategies write JSON. Take its readable fields, or the text as it is if it has none."""
    try:
        document = json.loads(text)
        return " ".join(str(document[name]) for name in names if name in document) or text
    except (ValueError, TypeError):
        return text

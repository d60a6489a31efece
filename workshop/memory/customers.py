"""What is kept about each customer: the lines of their chats, facts by key, and episodes.

Strands' memory stores can add and search. They cannot replace, expire or delete, and know no customers.
"""

from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime, timedelta

from workshop import clock, models
from workshop.errors import WorkshopError
from workshop.memory.documents import Documents
from workshop.memory.nearness import NEAR, Nearness
from workshop.memory.records import FACTS, MAX_KEY, MAX_VALUE, Backend, Kind, Note, Record, new_id
from workshop.settings import setting
from workshop.storage import Store, open_storage, safe_id
from workshop.storage.store import fold
from workshop.storage.urls import configured


def open_memory(url: str | None = None) -> "Memory":
    """Memory at a storage URL or `agentcore://ID`. By default WORKSHOP_MEMORY, then WORKSHOP_STORAGE."""
    named = (url or setting("WORKSHOP_MEMORY") or "").strip()
    if named.lower().startswith("agentcore:"):
        from workshop.memory.agentcore import open_backend

        return Memory(open_backend(named.partition(":")[2].strip("/")))
    storage = open_storage(url) if url else configured(named or setting("WORKSHOP_STORAGE"))
    return Memory(Documents(storage), storage if url else None)


class Memory:
    """Safe to use from many threads and processes at once. Any text can be a customer's id."""

    def __init__(self, backend: Backend, chats: Store | None = None) -> None:
        self.backend, self._chats = backend, chats
        self.nearness = Nearness()

    @property
    def chats(self) -> Store:
        """Where the customers' conversations are saved, since forgetting must reach them too."""
        return self._chats or open_storage()

    def remember(
        self,
        customer: str,
        key: str,
        value: str,
        *,
        source: str = "application",
        ttl: timedelta | None = None,
    ) -> None:
        """Keep a fact. An older value of the same key is closed. With `ttl`, keep it only for that long."""
        check("key", key, MAX_KEY)
        check("value", value, MAX_VALUE)
        kept = self._load(customer, cached=True)
        [new] = self.add(customer, [_new("fact", key.strip(), value, source, ttl)])
        if old := [r.id for r in kept if r.kind in FACTS and fold(r.key) == fold(key) and not r.until]:
            self.close(customer, old, new.time)

    def add_episode(
        self, customer: str, text: str, *, source: str = "application", ttl: timedelta | None = None
    ) -> None:
        """Keep something that happened, and how it ended. Episodes add up: none replaces another."""
        check("episode", text, MAX_VALUE)
        self.add(customer, [_new("episode", "episode", text, source, ttl)])

    def add_line(self, customer: str, text: str, *, source: str = "application") -> None:
        """Keep words as the customer's own, as if they had said them in a chat."""
        check("line", text, MAX_VALUE)
        self.add(customer, [_new("said", "said", text, source, None).but(turn=new_id())])

    def add(self, customer: str, records: Sequence[Record]) -> list[Record]:
        """Store records as the newest, in one write, and return them as they were stored."""
        kept, stamped = self._load(customer, cached=True), []
        latest = kept[-1].time if kept else datetime.min.replace(tzinfo=UTC)
        for record in records:
            if record.time <= latest:  # this machine's clock is behind another's, or has not ticked
                record = record.but(time=(latest + timedelta(microseconds=1)).astimezone(record.time.tzinfo))
            stamped.append(record)
            latest = record.time
        self.backend.add(safe_id(customer), stamped)
        return stamped

    def close(self, customer: str, ids: Collection[str], time: datetime) -> None:
        """From `time` on, these records are history. They are kept, and no longer sent."""
        self.backend.change(
            safe_id(customer), lambda r: r.but(until=time) if r.id in ids and not r.until else r
        )

    def recall(self, customer: str) -> dict[str, str]:
        """{key: current value}. No model's note has a say in it."""
        by_key: dict[str, list[Record]] = {}
        for record in self.history(customer):
            if record.kind in FACTS and (record.replaced_by or not record.until):
                by_key.setdefault(fold(record.key), []).append(record)
        # Formats 1 and 2, and AgentCore's strategies, can give one key several values.
        return {same[-1].key: "; ".join(record.value for record in same) for same in by_key.values()}

    def records(self, customer: str, *, cached: bool = False) -> list[Record]:
        """All that is current, oldest first. `cached` saves requests, but misses edits made by hand."""
        return [record for record in self.history(customer, cached=cached) if not record.until]

    def history(self, customer: str, *, cached: bool = False) -> list[Record]:
        """All that is kept. What was closed, or replaced according to a note, has an `until`."""
        kept, history = self._load(customer, cached), []
        replacing = {r.note.replaces: r for r in kept if r.note and r.note.replaces and not r.until}
        newer: dict[str, Record] = {}
        for record in reversed(kept):
            if (
                record.kind in FACTS
                and not record.until
                and record.version > 2
                and record.source != "agentcore"
            ):
                # Writers that raced or were killed can leave two open values of one key.
                if later := newer.get(fold(record.key)):
                    record = record.but(until=later.time)
                newer[fold(record.key)] = record
            if not record.until and (later := replacing.get(record.id)):
                record = record.but(until=later.time, replaced_by=later.id)
            history.append(record)
        return history[::-1]

    def search(self, customer: str, query: str, budget: int = 200) -> list[Record]:
        """The current records nearest to `query`, best first, in at most `budget` tokens."""
        records = [record for record in self.records(customer, cached=True) if record.kind != "damaged"]
        scores, chosen = self.nearness.scores(query, records), []
        for record in sorted(records, key=lambda record: -scores[record.id])[:100]:
            if scores[record.id] >= NEAR and (cost := models.count_tokens(record.text)) <= budget:
                chosen.append(record)
                budget -= cost
        return chosen

    def forget(self, customer: str, key: str | None = None) -> None:
        """Erase every value that a key has had, or with no key the customer's whole memory."""
        if key is None:
            return self.backend.erase(safe_id(customer))
        check("key", key, MAX_KEY)
        self.backend.change(
            safe_id(customer), lambda r: None if r.kind in FACTS and fold(r.key) == fold(key) else r
        )
        self.backend.sweep(safe_id(customer))

    def tidy(self, customer: str, notes: Mapping[Record, Note] | None = None) -> None:
        """Store `notes` and any missing vectors with their records, and pack the records into pages."""
        new = [r.words for r in self._load(customer, cached=True) if not r.vector and r.kind != "damaged"]
        vectors = dict(zip(new, self.nearness.vectors(new), strict=True))
        noted = {(record.id, record.value): note for record, note in (notes or {}).items()}

        def complete(record: Record) -> Record:
            """By the words, and not by the id alone: some of them may have been erased meanwhile."""
            if not record.vector and record.kind != "damaged" and record.words in vectors:
                record = record.model_copy(update={"vector": vectors[record.words]})
            if not record.note and (note := noted.get((record.id, record.value))):
                record = record.but(note=note)
            return record

        self.backend.change(safe_id(customer), complete, pack=True)

    def _load(self, customer: str, cached: bool) -> list[Record]:
        """Oldest first. Of the two copies that a crash can leave, the one that is further on."""
        stored, now = self.backend.load(safe_id(customer), cached), clock.now()
        past = min(now, datetime.now(UTC))  # a date that WORKSHOP_TODAY pretends may hide, but not delete
        if any(record.expires and record.expires <= past for record in stored):
            self.backend.change(safe_id(customer), lambda r: None if r.expires and r.expires <= past else r)
        stored.sort(key=lambda r: (bool(r.until), bool(r.note), bool(r.vector)))
        live = {record.id: record for record in stored if not (record.expires and record.expires <= now)}
        return sorted(live.values(), key=lambda record: (record.time, record.id))


def _new(kind: Kind, key: str, value: str, source: str, ttl: timedelta | None) -> Record:
    now = clock.now()
    expires = None if ttl is None else now + ttl
    return Record(kind=kind, key=key, value=value, time=now, source=source, expires=expires)


def check(name: str, text: object, limit: int) -> None:
    if not isinstance(text, str) or not text.strip():
        raise WorkshopError(f"The {name} is empty or is not text. Give it as a string with something in it.")
    if len(text) > limit:
        raise WorkshopError(
            f"The {name} has {len(text):,} characters, and the limit is {limit:,}. Shorten it."
        )
    if text.encode(errors="replace").decode() != text:
        raise WorkshopError(f"The {name} is not valid Unicode. Set the terminal or the file to UTF-8.")

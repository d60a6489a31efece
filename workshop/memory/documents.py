"""Records as JSON documents on any Strands `Storage`: one document a write, packed into pages later.

No writer ever changes a document. So no lock is needed, a listing alone shows what is new, and a document
that this process has read once need not be read again.
"""

import asyncio
import contextlib
import functools
import hashlib
import json
import logging
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from pydantic import ValidationError

from workshop.errors import Unavailable, WorkshopError
from workshop.memory.records import MAX_KEY, MAX_VALUE, Backend, Change, Record, new_id
from workshop.storage import Store, wait
from workshop.storage.store import CHATS, MEMORY

logger = logging.getLogger(__name__)

_ASIDE = ".damaged"
_PAGE = 250_000  # bytes, which keeps a page under DynamoDB's limit
_LOOSE = 16  # documents that may gather before they are packed
_TRIES = 20  # of a change, while other writers keep replacing its documents

Shelf = dict[str, list[Record]]  # a customer's documents, by key


@functools.lru_cache(maxsize=32)
def _already_read(location: str, customer: str) -> list[Shelf]:
    """One for the process, since a server opens memory anew for each request."""
    return [{}]


class Documents(Backend):
    def __init__(self, storage: Store) -> None:
        self.storage, self.location = storage, storage.location

    def load(self, customer: str, cached: bool = False) -> list[Record]:
        return [record for records in wait(self._shelf(customer, cached)).values() for record in records]

    def add(self, customer: str, records: Sequence[Record]) -> None:
        wait(self._write(customer, records))

    def change(self, customer: str, change: Change, pack: bool = False) -> None:
        wait(self._change(customer, change, pack))

    def erase(self, customer: str) -> None:
        for folder in _folders(customer):
            wait(self.storage.erase(folder))
        self.change(customer, lambda record: None)  # a page that was being packed meanwhile

    def sweep(self, customer: str) -> None:
        wait(self.storage.sweep(_folders(customer)[0]))

    async def _change(self, customer: str, change: Change, pack: bool) -> None:
        """Write the new documents, then delete the old, so that a crash loses nothing. Then look again.

        If an old one has gone meanwhile, ours may hold words that were just erased, so they are withdrawn.
        """
        for _ in range(_TRIES):
            shelf = await self._shelf(customer, cached=True)
            after = {key: [new for record in shelf[key] if (new := change(record))] for key in shelf}
            old = [key for key in shelf if after[key] != shelf[key]]
            loose = [key for key in shelf if "/full-" not in key and shelf[key][0].kind != "damaged"]
            if pack and len(loose) > _LOOSE:
                old = list(dict.fromkeys([*old, *loose]))
            if not old:
                return
            if await self._edited_by_hand(customer, {key: shelf[key] for key in old}):
                continue
            written = await self._write(customer, [record for key in old for record in after[key]])
            still_there = set(await self._keys(customer, shelf))
            for key in old if still_there.issuperset(old) else written:
                await self.storage.delete(key)
        raise Unavailable(f"Other writers keep changing this customer in {self.location}. Try again.")

    async def _edited_by_hand(self, customer: str, shelf: Shelf) -> bool:
        """Whether these documents differ from what this process once read. If so, it will read them anew."""
        keys = [key for key in shelf if shelf[key][0].kind != "damaged"]
        found = await asyncio.gather(*map(self._read, keys))
        stale = [key for key, records in zip(keys, found, strict=True) if records != shelf[key]]
        for key in stale:
            _already_read(self.location, customer)[0].pop(key, None)
        return bool(stale)

    async def _write(self, customer: str, records: Sequence[Record]) -> list[str]:
        keys = []
        for page, full in _pages(records):
            name = "full" if full else "page" if page[1:] else page[0].kind
            keys.append(key := f"{MEMORY}/{customer}/{name}-{new_id()}.json")
            document = [record.to_dict() for record in page] if page[1:] else page[0].to_dict()
            await self.storage.write(key, json.dumps(document, indent=2, ensure_ascii=False).encode() + b"\n")
            _already_read(self.location, customer)[0][key] = page
        return keys

    async def _keys(self, customer: str, known: Shelf) -> list[str]:
        """Nothing is added to the old folder any more, so once it is `known` to be empty it is not listed."""
        ours, old = _folders(customer)
        folders = [ours] if known and not any(key.startswith(old) for key in known) else [ours, old]
        listed = [key for folder in folders for key in await self.storage.list(folder)]
        return [key for key in listed if key.endswith((".json", _ASIDE)) and "/." not in key]

    async def _shelf(self, customer: str, cached: bool) -> Shelf:
        kept = _already_read(self.location, customer)
        seen, missed = dict(kept[0]) if cached else {}, set[str]()
        while True:
            keys = await self._keys(customer, seen)
            unread = [key for key in keys if key not in seen and key not in missed]
            found = await asyncio.gather(*map(self._read, unread))
            seen |= {key: records for key, records in zip(unread, found, strict=True) if records}
            if all(found):
                kept[0] = {key: seen[key] for key in keys if key in seen}
                return dict(kept[0])
            missed |= set(unread) - set(seen)  # replaced since the listing: look again for the new one

    async def _read(self, key: str) -> list[Record] | None:
        if (data := await self.storage.read(key)) is None:
            return None
        id = hashlib.sha256(key.encode()).hexdigest()[:12]  # for formats 1 and 2, which stored none
        if not key.endswith(_ASIDE):
            try:
                document = json.loads(data, parse_float=str)
                items = document if isinstance(document, list) else [document]
                return [
                    Record.model_validate({"id": f"{id}{n or ''}", **item}) for n, item in enumerate(items)
                ]
            except (ValueError, TypeError, RecursionError) as error:
                if await self._set_aside(key, data, error):
                    return None
        text = data[:MAX_VALUE].decode(errors="replace") or "(empty)"
        return [Record(id=id, kind="damaged", key=key[-MAX_KEY:], value=text, time=datetime.now(UTC))]

    async def _set_aside(self, key: str, data: bytes, error: Exception) -> bool:
        problems = error.errors() if isinstance(error, ValidationError) else []
        reason = "; ".join(": ".join([*map(str, p["loc"]), p["msg"]]) for p in problems[:3])
        reason = reason or f"not valid JSON: {error}"
        name, fix = f"{self.storage.location}/{self.storage.prefix}{key}", "Mend it to get it back."
        moved = False
        if any(problem["type"] == "less_than_equal" for problem in problems):
            fix = "A newer release may have written it: update the workshop."  # so it stays where it is
        else:
            with contextlib.suppress(WorkshopError):  # a read-only store can still give the other facts
                await self.storage.write(key + _ASIDE, data)
                await self.storage.delete(key)
                moved, fix = True, f"It is kept with {_ASIDE} after its name: mend it and rename it."
        logger.warning("Skipped the memory document %s (%s). %s", name, reason, fix)
        return moved


def _folders(customer: str) -> tuple[str, str]:
    """Formats 1 and 2 kept recent requests in the second."""
    return f"{MEMORY}/{customer}/", f"{CHATS}/{customer}/recent/"


def _pages(records: Sequence[Record]) -> Iterator[tuple[list[Record], bool]]:
    """The records in pages, oldest first, and whether each page is full."""
    page: list[Record] = []
    size = 0
    for record in sorted(dict.fromkeys(records), key=lambda record: record.time):
        page.append(record)
        size += len(record.model_dump_json(exclude_none=True).encode())
        if size > _PAGE:
            yield page, True
            page, size = [], 0
    if page:
        yield page, False

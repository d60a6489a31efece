"""What every backend gets on top of Strands' four methods: errors that name the fix, `erase` and `lock`."""

import asyncio
import builtins
import hashlib
import re
import unicodedata
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from strands.storage import Storage

from workshop.aws import credentials_fault
from workshop.errors import Busy, TooLong, Unavailable, WorkshopError
from workshop.settings import cache_dir
from workshop.storage.files import file_lock

T = TypeVar("T")

MAX_ID = 1000  # characters

# Long-term memory is under MEMORY/<customer>/, and all chat text under CHATS/<customer>/. The kind comes
# first because an S3 lifecycle rule matches only the start of a key, and must spare long-term memory.
MEMORY = "memory"
CHATS = "chats"


def fold(text: str) -> str:
    """The spelling under which ids and keys are compared. Not casefold(): Strauß is not Strauss."""
    return unicodedata.normalize("NFC", text.strip().lower())


def id_hash(text: str) -> str:
    """Tells one id from another, and does not show it."""
    if not isinstance(text, str) or not text.strip() or len(text) > MAX_ID:
        raise WorkshopError(f"An id must be text of 1 to {MAX_ID:,} characters. Give one such as alice.")
    return hashlib.sha256(fold(text).encode(errors="surrogatepass")).hexdigest()[:24]


def safe_id(text: str) -> str:
    """A name for `text` that is legal in any store: a readable start, then a hash that keeps it unique."""
    unique = id_hash(text)
    readable = re.sub("[^a-z0-9]+", "-", fold(text))[:16].strip("-") or "id"
    return f"{readable}-{unique}"


def wait(coroutine: Coroutine[Any, Any, T]) -> T:
    """Run a coroutine from ordinary code. Unlike `asyncio.run`, this works in a notebook too."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, coroutine).result()
    return asyncio.run(coroutine)


@dataclass(frozen=True)
class Store(Storage):
    """A backend, or the part of it under `prefix`. It keeps no state, so it works again after an outage."""

    backend: Storage = field(repr=False)
    location: str  # the URL without its secrets
    advice: str = field(default="Try again.", repr=False)
    secrets: Sequence[str] = field(default=(), repr=False)
    prefix: str = ""

    async def write(self, key: str, data: bytes) -> None:
        await self._call("write to", lambda full: self.backend.write(full, data), key)

    async def read(self, key: str) -> bytes | None:
        return await self._call("read from", self.backend.read, key)

    async def delete(self, key: str) -> None:
        await self._call("delete from", self.backend.delete, key)

    async def list(self, query: str = "") -> builtins.list[str]:
        keys = await self._call("read from", self.backend.list, query)
        return [key.removeprefix(self.prefix) for key in keys]

    async def erase(self, folder: str) -> None:
        """Delete every key in a folder such as `chats/alice/`. In a namespace, "" is all of it."""
        folder = folder.rstrip("/") + "/" if folder or not self.prefix else ""
        if erase := getattr(self.backend, "erase", None):
            await self._call("delete from", erase, folder)
        else:
            for key in await self.list(folder):
                await self.delete(key)

    async def sweep(self, folder: str) -> None:
        """Remove what killed writes have left in a folder. Only files have such leftovers."""
        if sweep := getattr(self.backend, "sweep", None):
            await self._call("delete from", sweep, folder)

    @property
    def locks_across_machines(self) -> bool:
        """Whether `lock` holds against every machine, as on PostgreSQL and Redis, or only this one."""
        return getattr(self.backend, "locks_across_machines", False)

    @contextmanager
    def lock(self, name: str, seconds: float = 60) -> Iterator[None]:
        """Wait up to `seconds` until nobody else holds `name`, and hold it.

        The lock is in the store, or beside its file. S3 and DynamoDB have none, so theirs is a file in the
        user's cache.
        """
        key, held = self.prefix + name, ExitStack()
        try:
            if own := getattr(self.backend, "lock", None):
                held.enter_context(own(key, seconds))
            else:
                held.enter_context(file_lock(cache_dir() / "locks", f"{self.location}/{key}", seconds))
        except TimeoutError:
            raise Busy(f"An earlier request is still running after {seconds:g} seconds. Try again.") from None
        except Exception as error:
            raise self._failure("take a lock for", error) from None
        try:
            yield
        finally:
            try:
                held.close()
            except Exception as error:  # it was lost on the way, so another may have written meanwhile
                raise self._failure("keep a lock for", error) from None

    def namespace(self, prefix: str) -> "Store":
        return replace(self, prefix=f"{self.prefix}{prefix.strip('/')}/")

    async def _call(self, action: str, method: Callable[[str], Awaitable[T]], key: str) -> T:
        full = self.prefix + key
        if re.search(r"(^|/)\.\.(/|$)|^/|//|[\\\0]", full):  # the backends disagree on what these mean
            raise WorkshopError(f"{key!r} is not a storage key. Build keys from users' text with safe_id().")
        try:
            return await method(full)
        except Exception as error:
            raise self._failure(action, error) from None  # the original may quote a password

    def _failure(self, action: str, error: BaseException) -> WorkshopError:
        """Strands says only "Failed to write". The reason is at the bottom of the chain."""
        while error.__cause__ is not None:
            error = error.__cause__
        if fault := credentials_fault(error):
            return fault
        reason = (getattr(error, "strerror", None) or str(error) or type(error).__name__).splitlines()[0]
        if "configure s3_bucket" in reason:  # the DynamoDB package's advice, which a URL cannot follow
            return TooLong(
                f"{self.location} takes 380,000 bytes an item, after compression, and this is more. "
                "Trim the conversation with a context manager, or use S3."
            )
        for secret in self.secrets:
            reason = reason.replace(secret, "***")
        return Unavailable(f"Could not {action} {self.location}: {reason.rstrip('.')}. {self.advice}")

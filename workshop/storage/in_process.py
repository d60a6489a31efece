"""Strands' `InMemoryStorage`, with locks that stay in the process as its data does."""

import contextlib
import threading
from collections.abc import Iterator

from strands.storage import InMemoryStorage


class ProcessStorage(InMemoryStorage):
    def __init__(self) -> None:
        super().__init__()
        self._held: set[str] = set()
        self._changed = threading.Condition()

    @contextlib.contextmanager
    def lock(self, name: str, seconds: float) -> Iterator[None]:
        with self._changed:
            if not self._changed.wait_for(lambda: name not in self._held, seconds):
                raise TimeoutError
            self._held.add(name)
        try:
            yield
        finally:
            with self._changed:
                self._held.remove(name)
                self._changed.notify_all()

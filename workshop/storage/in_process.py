"""Strands' `InMemoryStorage`, with locks that stay in the process as its data does."""

import contextlib
import threading
from collections import defaultdict
from collections.abc import Iterator

from strands.storage import InMemoryStorage


class ProcessStorage(InMemoryStorage):
    def __init__(self) -> None:
        super().__init__()
        self._named: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)

    @contextlib.contextmanager
    def lock(self, name: str, seconds: float) -> Iterator[None]:
        if not self._named[name].acquire(timeout=seconds):
            raise TimeoutError
        try:
            yield
        finally:
            self._named[name].release()

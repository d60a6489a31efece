"""A Strands `Storage` on Redis, which Strands lacks.

Listing with SCAN would visit every key on the server, so a sorted set holds the keys in order.
"""

import asyncio
import builtins
import contextlib
import threading
from collections.abc import Iterator
from typing import Any

from redis import Redis, RedisError
from redis.backoff import ExponentialBackoff
from redis.retry import Retry
from strands.storage import Storage

_DATA = "workshop:v1:data:"
_INDEX = "workshop:v1:keys"
_LOCK = "workshop:v1:lock:"
_LEASE = 30.0  # seconds for which a lock outlives a holder that has died


class RedisStorage(Storage):
    locks_across_machines = True

    def __init__(self, url: str) -> None:
        # The synchronous client, because each `agent(...)` call runs on a new event loop.
        self.client: Any = Redis.from_url(
            url, socket_connect_timeout=5, socket_timeout=10, retry=Retry(ExponentialBackoff(), 2)
        )

    async def write(self, key: str, data: bytes) -> None:
        await asyncio.to_thread(self.client.pipeline().set(_DATA + key, data).zadd(_INDEX, {key: 0}).execute)

    async def read(self, key: str) -> bytes | None:
        data: bytes | None = await asyncio.to_thread(self.client.get, _DATA + key)
        return data

    async def delete(self, key: str) -> None:
        await asyncio.to_thread(self.client.pipeline().delete(_DATA + key).zrem(_INDEX, key).execute)

    async def list(self, query: str = "") -> builtins.list[str]:
        start = b"[" + query.encode()
        keys = await asyncio.to_thread(self.client.zrangebylex, _INDEX, start, start + b"\xff")
        return [key.decode() for key in keys]

    @contextlib.contextmanager
    def lock(self, name: str, seconds: float) -> Iterator[None]:
        """Redis cannot tell that a holder has died. So the lock expires, and a living holder renews it."""
        lock = self.client.lock(_LOCK + name, timeout=_LEASE, sleep=0.05, thread_local=False)
        if not lock.acquire(blocking_timeout=seconds):
            raise TimeoutError
        done = threading.Event()

        def renew() -> None:
            while not done.wait(_LEASE / 5):
                with contextlib.suppress(RedisError):  # if the lock is lost, release() says so
                    lock.reacquire()

        threading.Thread(target=renew, daemon=True).start()
        try:
            yield
        finally:
            done.set()
            lock.release()

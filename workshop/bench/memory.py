"""Customer memory beside lesson 3.1's single JSON file: lost writes, kills and scale."""

import contextlib
import itertools
import json
import multiprocessing
import random
import statistics
import time
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from workshop.memory import Memory, Record, open_memory
from workshop.storage import safe_id

Row = dict[str, object]


class OneFile:
    """Lesson 3.1's store: read the whole file, change it, write it back."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "customers.json"

    def load(self) -> dict[str, dict[str, str]]:
        return json.loads(self.path.read_bytes()) if self.path.exists() else {}

    def remember(self, customer: str, key: str, value: str) -> None:
        customers = self.load()
        customers.setdefault(customer, {})[key] = value
        self.path.write_text(json.dumps(customers, indent=2))

    def recall(self, customer: str) -> dict[str, str]:
        return self.load().get(customer, {})


def _documents(folder: Path) -> Memory:
    return open_memory(f"file:{folder}")


STORES: dict[str, Callable[[Path], OneFile | Memory]] = {"one file": OneFile, "open_memory": _documents}


def _processes() -> Any:
    """Forking a server that has done the imports saves a second for each process, where that is possible."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    return context


def _write_many(name: str, folder: Path, writer: int, writes: int, together: Any) -> None:
    store = STORES[name](folder)
    together.wait()
    for number in range(writes):
        with contextlib.suppress(ValueError):  # the single file, read while another process writes it
            store.remember("alice", f"item {writer} {number}", "x")


def lost_writes(name: str, folder: Path, writers: int = 8, writes: int = 100) -> int:
    """How many facts are missing after several processes wrote to one customer at once."""
    context = _processes()
    together = context.Barrier(writers)
    jobs = [
        context.Process(target=_write_many, args=(name, folder, n, writes, together)) for n in range(writers)
    ]
    for job in jobs:
        job.start()
    for job in jobs:
        job.join()
    try:
        return writers * writes - len(STORES[name](folder).recall("alice"))
    except ValueError:
        return writers * writes


def _write_until_killed(name: str, folder: Path, acknowledged: Any) -> None:
    store = STORES[name](folder)
    for number in itertools.count(1):  # five keys in turn, so most writes replace a value
        store.remember("alice", f"item {number % 5}", f"{number} {'x' * 5000}")
        acknowledged.value = number


def kills(name: str, folder: Path, rounds: int = 50) -> tuple[int, int]:
    """Kill a busy writer. Returns the rounds that left damage, and those that lost an acknowledged write."""
    context, pause, corrupt, lost = _processes(), random.Random(0), 0, 0
    for number in range(rounds):
        (place := folder / f"kill-{number}").mkdir()
        acknowledged = context.RawValue("q", 0)
        job = context.Process(target=_write_until_killed, args=(name, place, acknowledged))
        job.start()
        while acknowledged.value < 5 and job.is_alive():
            time.sleep(0.002)
        time.sleep(pause.uniform(0, 0.02))
        job.kill()
        job.join()
        try:
            found = {key: int(value.split()[0]) for key, value in STORES[name](place).recall("alice").items()}
            corrupt += any(place.rglob("*.damaged"))
        except ValueError:
            found, corrupt = {}, corrupt + 1
        latest = range(acknowledged.value - 4, acknowledged.value + 1)
        lost += any(found.get(f"item {n % 5}", 0) < max(n, 1) for n in latest)
    return corrupt, lost


def safety(folder: Path) -> Iterator[Row]:
    for name in STORES:
        (place := folder / name).mkdir()
        lost, (corrupt, unsaved) = lost_writes(name, place), kills(name, place)
        yield {"store": name, "writes lost": lost, "kills: corrupt": corrupt, "kills: lost a write": unsaved}


def scale(folder: Path, sizes: tuple[int, ...] = (1_000, 10_000)) -> Iterator[Row]:
    """Median milliseconds for one call, among customers who have three facts each."""
    facts = {"contact": "email", "interest": "electronics", "shoe size": "42"}
    shops = {}
    for name, size in itertools.product(STORES, sizes):
        (place := folder / f"{name}-{size}").mkdir()
        store, customers = STORES[name](place), [f"customer-{n}" for n in range(size)]
        if isinstance(store, OneFile):
            store.path.write_text(json.dumps(dict.fromkeys(customers, facts)))
        else:
            for customer, (key, value) in itertools.product(customers, facts.items()):
                store.backend.add(safe_id(customer), [Record(key=key, value=value, time=datetime.now(UTC))])
        shops[name, size] = STORES[name](place)  # opened anew, so that nothing is cached
    for name in STORES:
        times: dict[int, list[list[float]]] = {size: [] for size in sizes}
        for n, size in itertools.product(range(100), sizes):  # in turns, so that noise hits each size alike
            store = shops[name, size]
            write = _time(store.remember, f"customer-{n}", "contact", "phone")
            times[size].append(
                [write, _time(store.recall, f"customer-{size - n - 1}"), _time(store.recall, f"new-{n}")]
            )
        for size in sizes:
            write, recall, stranger = map(statistics.median, zip(*times[size], strict=True))
            yield {
                "store": name,
                "customers": size,
                "write ms": write,
                "recall ms": recall,
                "stranger ms": stranger,
            }


def _time(call: Callable[..., object], *arguments: str) -> float:
    start = time.perf_counter()
    call(*arguments)
    return 1000 * (time.perf_counter() - start)

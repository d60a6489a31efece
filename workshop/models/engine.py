"""llama.cpp inside a Python process. It listens on loopback only, behind a random key.

A loaded model takes gigabytes, so a learner's notebooks and scripts share one. The first process to need it
loads it, and leaves its address in a file that only this user can read. When that process ends, the next to
need the model takes over. No process is left behind.
"""

import atexit
import functools
import hashlib
import importlib
import json
import os
import platform
import secrets
import socket
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx
import psutil
from filelock import FileLock, Timeout

from workshop import settings
from workshop.errors import WorkshopError, file_errors

WINDOW = 8192  # tokens, unless more are asked for
SLOTS = 2  # each keeps the last prompt that it read: one for the conversation, and one for jobs on the side
_SPARE = 2048  # tokens, so that a job on the side fits beside a full conversation
_IDLE = 120  # seconds after which a model that is not shared gives its memory back
ENDED = "The notebook or script that held the model has ended. Run this again, and the model loads here."

_loaded: dict[Path, tuple["Engine", Any, FileLock]] = {}  # by folder: its address, server and owner's lock
_starting = threading.Lock()


@dataclass(frozen=True)
class Engine:
    """The address of a loaded model."""

    url: str
    key: str

    @property
    def connection(self) -> dict[str, Any]:
        """The arguments for an httpx client. A company proxy cannot reach this machine's loopback."""
        headers = {"Authorization": f"Bearer {self.key}"}
        # Each call of an agent has an event loop of its own, so no connection may outlive its call.
        once = httpx.Limits(max_keepalive_connections=0)
        return {"base_url": self.url, "headers": headers, "limits": once, "timeout": None, "trust_env": False}

    @functools.cached_property
    def client(self) -> httpx.Client:
        return httpx.Client(**self.connection, verify=False)  # plain HTTP, so loading certificates is waste

    def post(self, route: str, **fields: Any) -> Any:
        """One request to llama.cpp's server."""
        return self.client.post(route, json=fields).raise_for_status().json()


@functools.cache
def private(path: Path) -> Engine:
    """An engine for this process alone, for a model so small that it loads again in a moment."""
    engine, server = _load(path, WINDOW, slots=1, idle=_IDLE)
    atexit.register(lambda: server)  # it stops when nothing refers to it
    return engine


def shared(path: Path, window: int = WINDOW) -> Engine:
    """The engine for a GGUF file, which is loaded now unless one of this user's processes has it."""
    folder = _folder(path, window)
    with _starting, FileLock(folder / "starting.lock"):
        if folder in _loaded:
            return _loaded[folder][0]
        owner, address = FileLock(folder / "owner.lock", thread_local=False), folder / "address.json"
        try:
            owner.acquire(blocking=False)  # the operating system frees it when its process dies
        except Timeout:
            return Engine(**json.loads(address.read_bytes()))
        try:
            engine, server = _load(path, window, SLOTS)
            address.write_text(json.dumps({"url": engine.url, "key": engine.key}))
        except BaseException:
            owner.release()
            raise
        _loaded[folder] = engine, server, owner
        atexit.register(_hand_over, folder)
        return engine


def is_held_here(path: Path) -> bool:
    """Whether this process is the one that loaded the shared engine."""
    return _folder(path, WINDOW) in _loaded


@contextmanager
def slot(path: Path, window: int, number: int) -> Iterator[Path]:
    """Have a slot of the shared engine to yourself. Gives a file in which to note what it holds."""
    note = _folder(path, window) / f"slot-{number}"
    with FileLock(f"{note}.lock"):
        yield note


def _hand_over(folder: Path) -> None:
    """Before this process ends, let the others finish the replies that its engine is writing."""
    with suppress(Timeout, OSError, KeyboardInterrupt):
        locks = [FileLock(folder / f"slot-{number}.lock", timeout=60) for number in range(SLOTS)]
        for lock in locks:
            lock.acquire()
        _loaded[folder][2].release()


def _folder(path: Path, window: int) -> Path:
    """Where the processes that share an engine meet. A cache may serve several machines and users."""
    name = json.dumps([socket.gethostname(), str(Path.home()), str(path), window])
    folder = settings.cache_dir() / "engines-v1" / hashlib.sha256(name.encode()).hexdigest()[:16]
    with file_errors(f"Could not create {folder}", "Set WORKSHOP_CACHE to a folder you can write to."):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def _load(path: Path, window: int, slots: int, idle: int = -1) -> tuple[Engine, Any]:
    xllamacpp, key = load_library(), secrets.token_urlsafe(24)
    params = xllamacpp.CommonParams()
    params.model.path = str(path)
    params.model_alias = {path.stem}
    params.hostnames, params.port, params.api_keys, params.ui = ["127.0.0.1"], 0, [key], False
    params.n_ctx, params.n_parallel, params.kv_unified = window + _SPARE * (slots - 1), slots, True
    # A reply that is stopped with Ctrl-C ends after one batch, so a processor gets small ones.
    params.n_batch = params.n_ubatch = 512 if gpu() else 64
    params.cache_ram_mib = 0  # no second cache behind the slots: it can grow to gigabytes
    params.warmup = params.fit_params = params.cache_idle_slots = False
    params.sleep_idle_seconds = idle
    # The weights are rearranged for this processor. A mapped file would stay in memory beside them.
    params.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    params.slot_save_path = f"{prefix_folder()}{os.sep}"
    params.verbosity = -1
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = threads()
    params.cpuparams.poll = params.cpuparams_batch.poll = 0
    try:
        server = xllamacpp.Server(params)  # it uses a GPU by itself, where the wheel has one
    except RuntimeError as error:
        raise WorkshopError(
            f"llama.cpp could not load {path}. It may be cut short, not a GGUF chat model, or too big "
            "for this machine's memory. Delete it and download it again, or choose another model."
        ) from error
    return Engine(server.listening_address, key), server


def prefix_folder() -> Path:
    """Where the engine keeps the prompt prefixes that it has read."""
    return settings.cache_dir() / "prefixes-v1"


def threads() -> int:
    """One for each real core that this process may use. More only get in each other's way."""
    allowed = os.cpu_count()
    if sys.platform == "linux":
        allowed = len(os.sched_getaffinity(0))
    return settings.threads() or min(psutil.cpu_count(logical=False) or 4, allowed or 1, 8)


def gpu() -> str | None:
    """The name of the GPU that the engine uses, if any."""
    devices = load_library().get_device_info()
    return next((device["description"] for device in devices if device["type"].name.endswith("GPU")), None)


def load_library() -> Any:
    """xllamacpp, which is large, and not needed for hosted models or saved replies."""
    if "xllamacpp" not in sys.modules and _lacks_avx2() and _needs_avx2():
        raise WorkshopError(
            "The model's engine needs a processor with AVX2, which this one lacks, or its virtual machine "
            "hides. Use a hosted model (docs/aws.md), or build xllamacpp from source on this machine."
        )
    # By default a thread that waits for another spins for milliseconds, which on a busy machine takes the
    # very core that the other needs. OpenMP reads this once, as it loads.
    os.environ.setdefault("GOMP_SPINCOUNT", "2000")
    try:
        import xllamacpp
    except ImportError as error:
        fix = "Install the workshop's packages again."
        if "libgomp" in str(error):
            fix = "Install OpenMP: `sudo apt install libgomp1`, or `sudo dnf install libgomp` on Fedora."
        elif sys.platform == "win32":
            fix = "Install the Visual C++ runtime from https://aka.ms/vs/17/release/vc_redist.x64.exe."
        raise WorkshopError(f"The model's engine, xllamacpp, did not load ({error}). {fix}") from None
    return xllamacpp


def _lacks_avx2() -> bool:
    """numpy has asked the processor already, on every system."""
    features = getattr(importlib.import_module("numpy._core._multiarray_umath"), "__cpu_features__", {})
    return platform.machine().lower() in ("x86_64", "amd64") and not features.get("AVX2", True)


def _needs_avx2() -> bool:
    """The ready-made wheels do. Another process asks, because an unknown instruction would kill this one."""
    code = "import xllamacpp; print(xllamacpp.get_system_info())"
    asked = subprocess.run([sys.executable, "-c", code], capture_output=True, check=False)
    return asked.returncode not in (0, 1) or b"AVX2 = 1" in asked.stdout  # 1 is a failed import

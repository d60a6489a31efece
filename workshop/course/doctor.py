"""`workshop doctor`: each examination returns what it found, or raises a WorkshopError with the fix."""

import asyncio
import importlib.metadata
import os
import platform
import shutil
import tempfile
import uuid
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from packaging.requirements import Requirement

from workshop import clock, settings
from workshop.errors import WorkshopError, file_errors, find_cause
from workshop.models import engine, files, get_model
from workshop.settings import cache_dir, home, setting

_REINSTALL = "Run `pip install -r requirements.txt` in your course folder, or delete .venv and use run.py."
_DEEPEST = 175  # characters to allow for a path below WORKSHOP_HOME, with the longest ids


def examine() -> Iterator[tuple[str, bool, str]]:
    """Each subject, whether it is well, and what was found. Only a service that a setting names is called."""
    yield _attempt(
        "Python", lambda: f"{platform.python_version()} on {platform.system()} {platform.machine()}"
    )
    yield _attempt("Packages", _packages)
    yield (found := _attempt("Settings", _settings))
    if not found[1]:
        return  # all the rest depends on them
    yield _attempt("Disk", _disk)
    yield _attempt("Model files", _model_files)
    yield (found := _attempt("Engine", _engine))
    if found[1] and _model() == "local" and files.MAIN.ready:
        yield _attempt("Speed", _speed)
    for subject, name in [("Provider", "WORKSHOP_MODEL"), ("Aux model", "WORKSHOP_AUX_MODEL")]:
        if (spec := setting(name)) and spec.lower() not in ("local", "local:bare"):
            yield _attempt(subject, partial(_provider, spec))
    if setting("WORKSHOP_STORAGE"):
        yield _attempt("Storage", _storage)
    if setting("WORKSHOP_MEMORY"):
        yield _attempt("Memory", _memory)


def _model() -> str:
    return (setting("WORKSHOP_MODEL") or "local").lower()


def _attempt(subject: str, examination: Callable[[], str]) -> tuple[str, bool, str]:
    try:
        return subject, True, examination()
    except Exception as error:  # another library's message may quote a URL with its password, so name it only
        advice = f"{type(error).__name__}. Compare your settings with docs/settings.md."
        return subject, False, str(find_cause(error) or advice)


def _packages() -> str:
    for requirement in map(Requirement, importlib.metadata.requires("agent-memory-workshop") or []):
        if requirement.marker is None:
            version = _version(requirement.name)
            if not (version and requirement.specifier.contains(version, prereleases=True)):
                raise WorkshopError(
                    f"The course needs {requirement}, and has {version or 'none'}. {_REINSTALL}"
                )
    lab = _version("jupyterlab")
    notebooks = f"JupyterLab {lab}" if lab else f"no JupyterLab, which only the notebooks need. {_REINSTALL}"
    return f"Strands {_version('strands-agents')}, {notebooks}"


def _version(package: str) -> str | None:
    return next((found.version for found in importlib.metadata.distributions(name=package)), None)


def _settings() -> str:
    file = settings.load()
    if not file and Path(".env.txt").exists():
        raise WorkshopError("Your editor saved .env as .env.txt, which is not read. Rename it to .env.")
    settings.threads()
    settings.saved_replies()
    clock.now()
    for name in ("WORKSHOP_SHOP", "WORKSHOP_SKILLS"):
        if (folder := setting(name)) and not Path(folder).expanduser().is_dir():
            raise WorkshopError(f"{name} is {folder}, which is not a folder. Correct it, or remove it.")
    names = [name for name in settings.NAMES if setting(name)]  # names only: a value may hold a password
    return (", ".join(names) + " set" if names else "all defaults") + (
        f"; read {file}" if file else "; no .env"
    )


def _disk() -> str:
    wanted = {"WORKSHOP_HOME": (home(), 0.05)}
    if files.missing():
        large = _model() == "local" and not files.MAIN.ready
        wanted["WORKSHOP_CACHE"] = (cache_dir().resolve(), 8.1 if large else 1.2)
    for name, (folder, gigabytes) in wanted.items():
        nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
        with file_errors(f"Cannot write to {folder}", f"Set {name} to another folder."):
            tempfile.TemporaryFile(dir=nearest).close()
        if (free := shutil.disk_usage(nearest).free / 1e9) < gigabytes:
            raise WorkshopError(
                f"{folder} needs {gigabytes} GB, and has {free:.2f}. Free some space, or set {name}."
            )
    _long_paths()
    return f"{free:.0f} GB free"


def _long_paths() -> None:
    """Windows refuses a path of 260 characters, unless it is told otherwise."""
    with tempfile.TemporaryDirectory() as folder:
        length = min(len(str(home())) + _DEEPEST, 260)
        try:
            Path(f"{folder}/a".ljust(length, "a")).touch()
        except OSError:
            raise WorkshopError(
                f"Saved chats under {home()} would have paths too long for this system. Set WORKSHOP_HOME "
                r"to a short folder, such as C:\workshop, or turn on long paths in Windows."
            ) from None


def _model_files() -> str:
    if absent := files.missing():
        return (
            f"in {cache_dir()}, except {len(absent)} that will be fetched on first use. "
            "To work offline, run `workshop doctor --download`."
        )
    return f"all in {cache_dir()}, so no network is needed"


def _engine() -> str:
    try:
        return f"llama.cpp, on {engine.gpu() or f'{engine.threads()} processor threads'}"
    except WorkshopError as error:
        if _model().startswith(("local", "gguf")):
            raise
        return f"not needed, except by the cells that use local:bare. {error}"


def _speed() -> str:
    from workshop.models.local.live import Run, run_live

    text = f"Count on from here: {' '.join(map(str, range(30)))}"
    # The system prompt is new each time, or a shared engine would have nothing to read.
    chat = (("system", f"Be helpful. {uuid.uuid4().hex[:4]}"), ("user", text))
    timings = run_live(Run("speed", chat, limit=16), lambda text: None, slot=1).timings
    reads, writes = timings["prompt_per_second"], timings["predicted_per_second"]
    return (
        f"reads {reads:.0f} and writes {writes:.0f} tokens a second. Expect "
        f"{200 / reads + 30 / writes:.0f} s for a turn, twice that with a tool, and {1000 / reads:.0f} s "
        "more in your first chat. Lessons as written use saved replies, and do not wait."
    )


def _provider(spec: str) -> str:
    from strands import Agent

    Agent(model=get_model(spec), callback_handler=None, retry_strategy=None)("Hello.")
    return f"{spec.partition(':')[0]} answered one short request"


def _storage() -> str:
    from workshop.storage import open_storage

    async def round_trip() -> bytes | None:
        storage, key = open_storage(None), f"doctor/{uuid.uuid4().hex}"
        await storage.write(key, b"well")
        try:
            return await storage.read(key)
        finally:
            await storage.delete(key)

    if asyncio.run(round_trip()) != b"well":
        raise WorkshopError("What was written did not come back. Check WORKSHOP_STORAGE.")
    return "wrote, read and deleted a test record"


def _memory() -> str:
    from workshop.memory import open_memory

    open_memory().recall("workshop-doctor")
    return "answered a test query"

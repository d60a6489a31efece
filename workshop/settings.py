"""Settings come from the environment, then from the nearest `.env` at or above the current folder."""

import difflib
import functools
import io
import os
import re
from pathlib import Path

import dotenv
import platformdirs
from dotenv.parser import Binding, parse_stream

from workshop.errors import WorkshopError

__all__ = ["as_typed", "bundled", "cache_dir", "home", "setting"]

NAMES = (
    "WORKSHOP_MODEL",
    "WORKSHOP_AUX_MODEL",
    "WORKSHOP_HOME",
    "WORKSHOP_STORAGE",
    "WORKSHOP_MEMORY",
    "WORKSHOP_SHOP",
    "WORKSHOP_SHOP_COLUMNS",
    "WORKSHOP_SKILLS",
    "WORKSHOP_CACHE",
    "WORKSHOP_THREADS",
    "WORKSHOP_SAVED_REPLIES",
    "WORKSHOP_TODAY",
    "WORKSHOP_SERVE_TOKEN",
    "WORKSHOP_BEHIND_RUNTIME",
    "WORKSHOP_TIMEZONE",
)
_FOLDERS = ("WORKSHOP_HOME", "WORKSHOP_SHOP", "WORKSHOP_SKILLS", "WORKSHOP_CACHE")
_KEYS = ("ANTHROPIC_API_KEY", "OPENAI_API_KEY", "GEMINI_API_KEY")
_PROVIDERS = (*_KEYS, "OLLAMA_HOST", "AWS_PROFILE", "AWS_REGION")
_LARGEST = 100_000  # bytes of .env


@functools.cache
def load() -> Path | None:
    """Copy `.env` into the environment once, so that providers find their keys too. Returns its path."""
    for name in os.environ:
        if name.upper().startswith("WORKSHOP_") and (meant := _misspelt(name)):
            raise WorkshopError(f"{name}, in your environment, is not a setting. Did you mean {meant}?")
    if not (found := dotenv.find_dotenv(usecwd=True)):
        return None
    path = Path(found)
    for name, value in _read(path).items():
        if name in _FOLDERS:  # the same folder from a notebook, a module's folder or the top
            value = str(path.parent / user_path(value))
        try:
            os.environ.setdefault(name, value)
        except UnicodeEncodeError:
            raise WorkshopError(
                f"{path}: your locale cannot hold {name}'s value. Set PYTHONUTF8=1."
            ) from None
    return path


def _read(path: Path) -> dict[str, str]:
    """The file's settings that are not blank. python-dotenv skips a line that it cannot read; we stop."""
    try:
        if path.stat().st_size > _LARGEST:
            raise WorkshopError(f"{path} is over {_LARGEST:,} bytes. Start again from .env.example.")
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise WorkshopError(f"{path} is not UTF-8 text. Save it again, with the encoding UTF-8.") from None
    except OSError as error:
        raise WorkshopError(f"Could not read {path}: {error.strerror}. Check its permissions.") from None
    for binding in parse_stream(io.StringIO(text)):
        if fault := _fault(binding):
            source = (
                binding.original.string
            )  # begins with any blank lines above. Never shown: it may be a key
            line = binding.original.line + source.removesuffix(source.lstrip()).count("\n")
            raise WorkshopError(f"{path}, line {line}: {fault}")
    values = dotenv.dotenv_values(stream=io.StringIO(text))
    return {name: value.strip() for name, value in values.items() if value and value.strip()}


def _fault(binding: Binding) -> str | None:
    name, value = binding.key or "", binding.value
    if (
        binding.error
        or "\0" in binding.original.string
        or (name and (value is None or not re.fullmatch(r"[\w.-]+", name)))
    ):
        return "this is not NAME=value. Correct it, close its quotes, or put # in front. Save it as UTF-8."
    if meant := _misspelt(name):
        return f"{name} is not a setting. Did you mean {meant}?"
    if name.upper().startswith("WORKSHOP_") and name not in NAMES and not name.startswith("WORKSHOP_TEST_"):
        return f"{name} is not a setting. The settings are {', '.join(NAMES)}."
    if value and name in NAMES + _PROVIDERS:
        if value[0] in "“”‘’„«":
            return f"{name} is in curly quotes. Use straight ones, or none."
        if re.search(r"[\a-\r]", value.strip(" ")):
            return f"in double quotes, a backslash starts an escape such as \\n. Put {name} in single quotes."
    return None


def _misspelt(name: str) -> str | None:
    """The setting that `name` nearly is. The shared prefix is left out, or any two would look alike."""
    if name in NAMES + _PROVIDERS:
        return None
    for known in NAMES:
        if name.upper().startswith("WORKSHOP_") and difflib.get_close_matches(
            name.upper()[9:], [known[9:]], 1, 0.75
        ):
            return known
    others = _PROVIDERS if name.upper().startswith("WORKSHOP_") else NAMES + _PROVIDERS
    close = difflib.get_close_matches(name.upper(), others, 1, 0.84)
    return close[0] if close and abs(len(close[0]) - len(name)) <= 1 else None


def setting(name: str) -> str | None:
    """The value of a setting, or None when it is absent or blank."""
    load()
    value = os.environ.get(name, "").strip() or None
    return str(user_path(value)) if value and value.startswith("~") and name in _FOLDERS else value


def user_path(path: str | os.PathLike[str]) -> Path:
    """A path that a person typed, with any leading ~ or ~name as that home folder."""
    try:
        return Path(path).expanduser()
    except RuntimeError:
        raise WorkshopError(
            f"{os.fspath(path)} starts with {Path(path).parts[0]}, which is no user's home folder. "
            "Start it with ~/ for your own, or write the path in full."
        ) from None


def home() -> Path:
    """The folder for a learner's state. It may not exist yet."""
    return Path(setting("WORKSHOP_HOME") or ".workshop").resolve()


def cache_dir() -> Path:
    """The folder for what can be made again: model files and embeddings. It may not exist yet."""
    folder = setting("WORKSHOP_CACHE") or platformdirs.user_cache_dir("agent-memory-workshop", False)
    return Path(folder)


def threads() -> int | None:
    """How many threads the embedded model may use. None leaves it to the engine."""
    value = setting("WORKSHOP_THREADS")
    if value and not (value.isdecimal() and 1 <= int(value) <= 256):
        raise WorkshopError(f"WORKSHOP_THREADS is {value!r}. Set it to a number from 1 to 256, or remove it.")
    return int(value) if value else None


def saved_replies() -> bool:
    """Whether the embedded model may answer a lesson's own requests from the saved replies."""
    value = (setting("WORKSHOP_SAVED_REPLIES") or "on").lower()
    if value not in ("on", "off"):
        raise WorkshopError(f"WORKSHOP_SAVED_REPLIES is {value!r}. Set it to on or off, or remove it.")
    return value == "on"


def bundled() -> Path:
    """The folder with the course's own lessons, skills and docs: in an installed wheel, or the checkout."""
    package = Path(__file__).resolve().parent
    return package / "_course" if (package / "_course").is_dir() else package.parent


def as_typed(text: str) -> str:
    """`text` with its commands as this learner must type them. After run.py, `workshop` is not on PATH."""
    if launcher := os.environ.get("_WORKSHOP_LAUNCHER"):
        return re.sub(
            r"(?m)(`|^ *|  )(workshop(?= [a-z-])|python(?= module_))", lambda m: m[1] + launcher, text
        )
    return text

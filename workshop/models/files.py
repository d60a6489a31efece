"""Model files: downloaded once, checked by their SHA-256, and kept in the user's cache.

A file gets its final name only when it is whole, and under a lock, so an interrupted or concurrent first
run does no harm. Its size is noted beside it, so a file that is cut short later is noticed and made again.
"""

import hashlib
import shutil
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from filelock import FileLock
from tqdm import tqdm

from workshop.errors import WorkshopError, file_errors
from workshop.models.engine import load_library
from workshop.settings import cache_dir

_COPY = "take another machine's files: `workshop doctor --from FOLDER`."


@dataclass(frozen=True)
class Source:
    """A model repository on Hugging Face. A revision can vanish, so `sha256` says which files are meant."""

    repo: str
    revision: str
    sha256: Mapping[str, str] = field(default_factory=dict, kw_only=True, compare=False)  # by file name
    same_at: tuple[str, ...] = field(default=(), kw_only=True)  # other revisions with those files

    def path(self, name: str) -> Path:
        """Where the file `name` is kept, whether or not it is there yet."""
        return cache_dir() / "models" / f"{self.repo.replace('/', '--')}--{self.revision[:8]}" / name

    def file(self, name: str) -> Path:
        """The repository's file `name`, downloaded if need be."""
        return once(self.path(name), lambda scratch: self.download(name, scratch))

    def download(self, name: str, folder: Path) -> Path:
        """Fetch a file into `folder`, from the first revision that has it, and check it."""
        revisions = dict.fromkeys((self.revision, *self.same_at, "main"))
        path = folder / name
        if not any(self._fetch(revision, name, path) for revision in revisions):
            raise WorkshopError(
                f"huggingface.co has no {self.repo}/{name}. If you typed that name, correct it. Or {_COPY}"
            )
        if name in self.sha256 and _sha256(path) != self.sha256[name]:
            path.unlink()
            raise WorkshopError(
                f"{self.repo}/{name} does not have the SHA-256 that the course expects, so it was deleted. "
                f"Run the command again. If this repeats, the file has changed: update the course, or {_COPY}"
            )
        return path

    def _fetch(self, revision: str, name: str, path: Path) -> bool:
        """Whether the revision has the file. huggingface_hub's own function would not resume it."""
        from huggingface_hub import constants, hf_hub_url  # slow, and for the first run only
        from huggingface_hub.utils import build_hf_headers, get_session  # type: ignore[attr-defined]

        constants.HF_HUB_DISABLE_TELEMETRY = True
        try:
            fetch(get_session(), hf_hub_url(self.repo, name, revision=revision), path, build_hf_headers())
        except (OSError, WorkshopError):
            raise  # the disk's fault, not the network's
        except Exception as error:
            status = getattr(getattr(error, "response", None), "status_code", None)
            if status == 404:
                return False
            if status == 416:  # what is here is longer than the file, so it cannot be carried on
                path.unlink(missing_ok=True)
            raise WorkshopError(
                f"Could not download {self.repo}/{name} from huggingface.co "
                f"({status or type(error).__name__}). Check the name and your connection, then run the "
                f"command again: it carries on where it stopped. With no network, {_COPY}"
            ) from error
        return True


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def fetch(client: Any, url: str, path: Path, headers: dict[str, str]) -> Path:
    """Download `url` to `path` with an httpx client, carrying on from what is already there."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # One byte is asked for twice, so that even a whole file has a range to ask for.
    have = max(path.stat().st_size - 1, 0) if path.exists() else 0
    headers = headers | {"Range": f"bytes={have}-", "Accept-Encoding": "identity"}
    with client.stream("GET", url, headers=headers, timeout=300) as response:
        have *= response.raise_for_status().status_code == 206  # or the server sends all of it
        need_room(left := int(response.headers.get("Content-Length", 0)))
        shown = {"unit": "B", "unit_scale": True, "mininterval": 1, "disable": left < 10**7}
        with path.open("ab") as file, tqdm(None, f"Downloading {path.name}", have + left, **shown) as bar:
            bar.update(file.truncate(have))
            for chunk in response.iter_bytes():
                bar.update(file.write(chunk))
    return path


@dataclass(frozen=True)
class Language(Source):
    """A language model that is published as safetensors, and is converted for llama.cpp once."""

    gguf_name: str  # change it when the conversion changes: saved replies go by it
    shards: tuple[str, ...]
    download_size: int  # bytes
    gguf_size: int

    @property
    def ready(self) -> bool:
        return _whole(self.path(self.gguf_name))

    def gguf(self) -> Path:
        """The converted file. The published weights are deleted as soon as it is whole."""
        return once(self.path(self.gguf_name), self._convert)

    def _convert(self, scratch: Path) -> Path:
        from workshop.models.convert import to_gguf

        load_library()  # first, or gigabytes would be fetched for an engine that cannot run
        need_room(self.download_size + self.gguf_size - sum(f.stat().st_size for f in scratch.glob("*")))
        print(f"Fetching {self.repo}: {self.download_size / 1e9:.1f} GB, once.", file=sys.stderr)
        for name in ("config.json", "tokenizer.json", "tokenizer_config.json"):
            self.download(name, scratch)
        to_gguf([self.download(name, scratch) for name in self.shards], scratch / self.gguf_name)
        return scratch / self.gguf_name


MAIN = Language(
    "HuggingFaceTB/SmolLM3-3B",
    "fcdab600285a1a9288ed2b08a38e2499bb9cca79",
    "model-q4_0.gguf",
    ("model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors"),
    download_size=6_170_000_000,
    gguf_size=1_870_000_000,
    sha256={
        "config.json": "c72b1031274ff4626e434d0019e88e95a767460135db9ee492eb80652b786af1",
        "tokenizer.json": "7b6a500b662a34eb3f0374db856ba4ad7de4c81040571d78dc0d357238930005",
        "model-00001-of-00002.safetensors": (
            "e5eed4113a925264c33e3cdf76cd9f547c06a207ef2270914a7274a2bf685ffd"
        ),
        "model-00002-of-00002.safetensors": (
            "6c3ad90646457295723e4da5ee8afac47006e20407b122df5174693dd8d68a43"
        ),
    },
    same_at=("a07cc9a04f16550a088caea529712d1d335b0ac1",),
)
SMALL = Language(  # `local:bare`, and the tokenizer that the course counts with
    "HuggingFaceTB/SmolLM2-360M-Instruct",
    "a10cc1512eabd3dde888204e902eca88bddb4951",
    "model-q8_0.gguf",
    ("model.safetensors",),
    download_size=730_000_000,
    gguf_size=390_000_000,
    sha256={
        "config.json": "224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee",
        "tokenizer.json": "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c",
        "model.safetensors": "e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e",
    },
)
EMBEDDER = Source(
    "sentence-transformers/all-MiniLM-L6-v2",
    "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    sha256={
        "config.json": "953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41",
        "tokenizer.json": "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
        "model.safetensors": "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
    },
)

_AIDS = [(SMALL, "tokenizer.json")] + [
    (EMBEDDER, name) for name in ("config.json", "tokenizer.json", "model.safetensors")
]


def missing() -> list[Path]:
    """The files of the embedded models that are absent or cut short."""
    wanted = [(MAIN, MAIN.gguf_name), (SMALL, SMALL.gguf_name), *_AIDS]
    return [source.path(name) for source, name in wanted if not _whole(source.path(name))]


def download_all() -> None:
    """Fetch everything that the course needs, so that it works offline from now on."""
    for source, name in _AIDS:
        source.file(name)
    MAIN.gguf()
    SMALL.gguf()


def need_room(size: int) -> None:
    """Fail now, and not gigabytes into a download."""
    if (free := shutil.disk_usage(cache_dir()).free) < size:
        raise WorkshopError(
            f"The model needs {size / 1e9:.1f} GB in {cache_dir()} while it is set up, and {free / 1e9:.1f} "
            "GB are free. Free some space, or set WORKSHOP_CACHE to a folder on another disk."
        )


def _size_note(path: Path) -> Path:
    return path.with_name(path.name + ".size")


def _whole(path: Path) -> bool:
    note = _size_note(path)
    return path.is_file() and note.is_file() and note.read_bytes() == b"%d" % path.stat().st_size


def once(path: Path, make: Callable[[Path], Path]) -> Path:
    """Return `path`, first making it with `make(scratch_folder)` unless it is already whole."""
    if _whole(path):
        return path
    fix = "Free some space, or set WORKSHOP_CACHE to a folder that you can write to."
    with file_errors(f"Could not write model files under {cache_dir()}", fix):
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{path}.lock"):
            if not _whole(path):  # another process may have made it while we waited
                if path.exists():
                    print(f"{path.name} is incomplete, so it is fetched again.", file=sys.stderr)
                # One fixed name: a run that was killed leaves its downloads for the next to pick up.
                scratch = path.with_name(path.name + ".partial")
                made = make(scratch)
                _size_note(path).write_bytes(b"%d" % made.stat().st_size)
                made.replace(path)
                shutil.rmtree(scratch, ignore_errors=True)
    return path

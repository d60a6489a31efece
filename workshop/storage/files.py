"""Strands' `LocalFileStorage`, with what it lacks: writes that survive a power cut, privacy and locks."""

import builtins
import contextlib
import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager
from pathlib import Path

import filelock
from strands.storage import LocalFileStorage

_UNFINISHED = ".__strands_"  # how the name of a file starts until it is whole
_LOCKS = ".locks"


class FileStorage(LocalFileStorage):
    """Only their owner can read the files and folders that this makes."""

    async def write(self, key: str, data: bytes) -> None:
        make_private(Path(self.base_dir, key.partition("/")[0]))  # which shuts in all that is already there
        try:
            _write(Path(self.base_dir, key), data)
        except FileNotFoundError:  # an erasure swept the folder at that very moment
            _write(Path(self.base_dir, key), data)

    async def delete(self, key: str) -> None:
        with contextlib.suppress(FileNotFoundError, NotADirectoryError):
            (path := Path(self.base_dir, key)).unlink()
            _sync(path.parent)

    async def list(self, query: str = "") -> builtins.list[str]:
        """Read only the folder asked for. Strands walks its parent too, and so visits every customer."""
        folder = query[: query.rfind("/") + 1]
        return sorted(key for key in self._walk(folder) if key.startswith(query))

    async def erase(self, folder: str) -> None:
        with contextlib.suppress(FileNotFoundError):
            shutil.rmtree(path := Path(self.base_dir, folder))
            _sync(path.parent)

    async def sweep(self, folder: str) -> None:
        """Remove what killed writes have left in a folder. `list` hides those files, but they hold text."""
        for path in Path(self.base_dir, folder).rglob(f"{_UNFINISHED}*"):
            path.unlink(missing_ok=True)

    def lock(self, name: str, seconds: float) -> AbstractContextManager[None]:
        return file_lock(Path(self.base_dir, _LOCKS), name, seconds)

    def _walk(self, folder: str) -> Iterator[str]:
        with contextlib.suppress(FileNotFoundError), os.scandir(f"{self.base_dir}/{folder}") as entries:
            for entry in entries:
                if entry.name.startswith((_UNFINISHED, _LOCKS)):
                    continue
                if entry.is_dir():
                    yield from self._walk(f"{folder}{entry.name}/")
                else:
                    yield folder + entry.name


@contextlib.contextmanager
def file_lock(folder: Path, name: str, seconds: float) -> Iterator[None]:
    """A lock among this machine's threads and processes. The operating system frees it if its holder dies."""
    private_folder(folder)
    path = folder / f"{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:40]}.lock"
    with filelock.FileLock(path, timeout=seconds, mode=0o600, thread_local=False):
        try:
            yield
        finally:  # safe while it is held: a waiter notices that its file has gone, and makes another
            with contextlib.suppress(OSError):
                path.unlink()


def private_folder(folder: Path) -> None:
    """Make a folder, and any that are missing above it, for the owner alone."""
    if not folder.is_dir():
        private_folder(folder.parent)
        folder.mkdir(0o700, exist_ok=True)
        _sync(folder.parent)


def make_private(path: Path) -> None:
    """Take away other users' access to a file or folder of ours. One that is not ours stays as it is."""
    with contextlib.suppress(OSError):
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & 0o700)


def _write(path: Path, data: bytes) -> None:
    private_folder(path.parent)
    descriptor, unfinished = tempfile.mkstemp(prefix=_UNFINISHED, dir=path.parent)  # for the owner alone
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(descriptor)
        Path(unfinished).replace(path)
    except BaseException:
        Path(unfinished).unlink(missing_ok=True)
        raise
    _sync(path.parent)


def _sync(folder: Path) -> None:
    """A file's name is part of its folder, which must reach the disk too. Windows cannot open a folder."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)

"""Where the course's files are: the learner's copy, a lesson's scratch space, and `workshop init`."""

import atexit
import shutil
import sys
import tempfile
from pathlib import Path

from workshop.errors import WorkshopError, file_errors
from workshop.settings import bundled

_LANDMARK = "module_01_basics"
_CONTENTS = (
    "module_0*/**/*",
    "project/**/*",
    "notebooks/*",
    "skills/**/*",
    "examples/*",
    "docs/**/*",
    "README.md",
    "LICENSE",
    "requirements.txt",
    ".env.example",
)
_LITTER = {"__pycache__", ".ipynb_checkpoints", ".workshop", ".library"}
# The READMEs say `python run.py`. The repository's own run.py installs from source, which a copy lacks.
_LAUNCHER = '''"""Runs a `workshop` command, or a FILE.py as a script."""

import os
import signal
import subprocess
import sys

PYTHON = {python!a}  # where the workshop was installed when this folder was made

args = sys.argv[1:] or ["tour"]
if args[0] == "test":
    sys.exit("Error: The tests are not in this copy. Run them in a clone of the workshop's repository.")
python = PYTHON if os.path.exists(PYTHON) else sys.executable
module = "workshop.cli.script" if args[0].endswith(".py") else "workshop"
os.environ["_WORKSHOP_LAUNCHER"] = "python run.py"
signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the command to handle
sys.exit(subprocess.call([python, "-m", module, *args]))
'''


def scratch() -> Path:
    """A new empty folder that is removed when Python ends, so a lesson starts clean every time."""
    folder = tempfile.mkdtemp(prefix="workshop-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def course_root() -> Path:
    """The learner's copy of the course: around the current folder, the running script, or this package."""
    here = Path.cwd()
    for folder in (here, *here.parents, *Path(sys.argv[0]).resolve().parents, Path(__file__).parents[2]):
        if (folder / _LANDMARK).is_dir():
            return folder
    raise WorkshopError(
        "There are no lessons in this folder or above it. "
        "Change to your course folder, or make one with `workshop init my-course`."
    )


def lay_out(target: Path) -> tuple[list[Path], list[Path]]:
    """Copy the course into `target`, never over a file. Returns the files written and those left alone."""
    files = {Path("run.py"): _LAUNCHER.format(python=sys.executable).encode()}
    for source in sorted(path for pattern in _CONTENTS for path in bundled().glob(pattern)):
        name = source.relative_to(bundled())
        if source.is_file() and not _LITTER & set(name.parts):
            files[name] = source.read_bytes()
    written, kept = [], []
    for name, content in files.items():
        copy = target / name
        if copy.exists() or copy.is_symlink():
            kept.append(name)
            continue
        write(copy, content)
        written.append(name)
    return written, kept


def write(path: Path, content: bytes) -> None:
    """Write a whole file or none of it."""
    partial = path.with_name(path.name + ".partial")
    with file_errors(f"Could not write {path}", "Choose a folder that you can write to."):
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(content)
        partial.replace(path)

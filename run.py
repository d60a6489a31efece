"""Set the workshop up, then run it. Needs only Python 3.11 or later.

    python run.py                  the two-minute tour
    python run.py lab              the lessons, in JupyterLab
    python run.py COMMAND ...      any `workshop` command; --help lists them
    python run.py FILE.py ...      a lesson, an exercise or an agent, as a script
    python run.py test [ARGS]      lint, types and all tests; with ARGS, only pytest ARGS
    python run.py test --quick     a minute of tests, for use while you edit
    python run.py test --live      every notebook on the live model, with no saved replies

Packages go into .venv, beside this file, and are installed again when requirements.txt changes.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
QUICK = (
    "test_imports.py",
    "test_own_agent.py",
    "context/test_skills.py",
    "context/test_turn_index.py",
    "memory/test_keeping.py",
    "models/test_local.py",
    "shop/test_tools.py",
    "xray/test_recorder.py",
)
STAMP = VENV / "workshop-installed-v1"


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)  # stdout is the command's own, and may be JSON


def python(*args: str, quiet: bool = False) -> bool:
    """Run .venv's Python in the course folder, and say whether it succeeded."""
    output = subprocess.DEVNULL if quiet else sys.stderr
    status = subprocess.call(
        [str(PYTHON), *args], cwd=ROOT, stdin=subprocess.DEVNULL, stdout=output, stderr=output
    )
    return status == 0


def set_up() -> None:
    """Make .venv match requirements.txt. The stamp is written last, so a broken-off install is resumed."""
    sources = (ROOT / "requirements.txt").read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    wanted = hashlib.sha256(sources + os.fsencode(ROOT)).hexdigest()
    if PYTHON.exists() and STAMP.exists() and STAMP.read_text() == wanted:
        return
    say("Installing the workshop's packages into .venv. This happens once, and takes about a minute.")
    if not (PYTHON.exists() and python("-m", "pip", "--version", quiet=True)):
        try:
            venv.create(VENV, clear=not PYTHON.exists(), with_pip=True, symlinks=os.name != "nt")
        except (subprocess.CalledProcessError, SystemExit):
            sys.exit("Error: Python cannot make .venv. On Debian or Ubuntu, install python3-venv.")
    pip = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    # uv installs the same packages as pip, several times as fast.
    uv = ("-m", "uv", "pip", "install", "--quiet", "--python", str(PYTHON))
    packages = ("--no-deps", "-r", "requirements.txt", "-e", ".")
    if not (python(*pip, "-c", "requirements.txt", "uv", quiet=True) and python(*uv, *packages, quiet=True)):
        say(
            "The quick installer did not get through. Trying pip, which knows your proxy and mirror settings."
        )
        if not python(*pip, *packages):
            if sys.version_info >= (3, 15):
                sys.exit(
                    "Error: The packages could not be installed; pip says why above. From Python 3.15 on, "
                    "PyStemmer needs a C compiler. Install one, or delete .venv and use Python 3.11 to 3.14."
                )
            sys.exit(
                "Error: The packages could not be installed; pip says why above. Check your connection and "
                "that 3 GB are free, then try again. docs/troubleshooting.md lists the supported systems."
            )
    # Jupyter brings this optional checker of web addresses. If it is there, importing Strands takes 2 s more.
    python("-m", "pip", "uninstall", "--yes", "rfc3987-syntax", quiet=True)
    STAMP.write_text(wanted)
    say(f"Installed. Wherever the course says `workshop check`, or the like, type `{launcher()} check`.\n")


def launcher() -> str:
    """How this learner starts this file."""
    name = next((name for name in ("python", "python3", "py") if shutil.which(name)), "python")
    path = "run.py" if Path.cwd().resolve() == ROOT else sys.argv[0]
    return f'{name} "{path}"' if " " in path else f"{name} {path}"


def test(args: list[str]) -> int:
    """Every step runs, even after a failure, so that one run shows all that is wrong."""
    steps = [] if args else [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"]]
    if not args:  # two processes; a notebook's cells stay together
        args = ["--numprocesses=2", "--dist=loadfile"]
    if args == ["--quick"]:
        args = [f"tests/{name}" for name in QUICK]
    if "--live" in args:  # the wording may differ from the stored outputs, so only the asserts count
        os.environ["WORKSHOP_SAVED_REPLIES"] = "off"
        args = ["--nbval-lax", *([arg for arg in args if arg != "--live"] or ["notebooks"])]
        args += ["-o", "addopts=--import-mode=importlib", "--nbval-cell-timeout=7200"]
    steps += [["workshop", "doctor", "--download-only"], ["pytest", *args]]
    failed = []
    for step in steps:
        say("\n== " + " ".join(step))
        if subprocess.call([str(PYTHON), "-m", *step], cwd=ROOT):
            failed.append(" ".join(step))
    say("\nFailed: " + ", ".join(failed) if failed else "\nEverything passed.")
    return int(bool(failed))


def main(args: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(
            f"Error: This is Python {sys.version.split()[0]}. Install 3.11 or later, and run this with it."
        )
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # uv compiles nothing, so every start would be a slow one
    try:
        set_up()
    except OSError as error:
        sys.exit(
            f"Error: Could not set up {VENV}: {error}. Move the course to a folder that you can write to."
        )
    if args[:1] == ["test"]:
        return test(args[1:])
    os.environ["_WORKSHOP_LAUNCHER"] = launcher()  # so that advice names commands that work without PATH
    script = bool(args) and args[0].endswith(".py")
    command = [str(PYTHON), "-m", "workshop.cli.script" if script else "workshop", *(args or ["tour"])]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the command to handle
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)

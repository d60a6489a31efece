"""Start JupyterLab on the course's folder, with this Python as its kernel and in its terminals."""

import importlib
import os
import shlex
import sys
import sysconfig
from pathlib import Path

from workshop.course.folders import course_root
from workshop.course.notebooks import kernel_environment


def start_lab(notebook: Path, port: int, *, browser: bool) -> None:
    os.environ.update(kernel_environment())
    # So that `workshop` and `python` are the right ones in JupyterLab's terminals, from any folder.
    folders = [str(Path(sys.executable).parent), sysconfig.get_path("scripts"), os.environ.get("PATH", "")]
    os.environ.update(PATH=os.pathsep.join(folders), _WORKSHOP_LAUNCHER="")
    # Unless it is named, Jupyter may start the shell as a login shell, which resets PATH.
    shell = shlex.quote(os.environ.get("SHELL") or "sh")
    options = [
        f"--ServerApp.root_dir={course_root()}",
        f"--LabApp.default_url=/lab/tree/{notebook.parent.name}/{notebook.name}",
        f"--LabApp.app_settings_dir={Path(__file__).with_name('lab')}",
        "--ServerApp.contents_manager_class=workshop.course.contents.CourseContents",
        "--MappingKernelManager.transport_encryption=auto",
        f"--port={port}",
        *[f"--ServerApp.terminado_settings=shell_command={shell}"] * (os.name != "nt"),
        *["--no-browser"] * (not browser),
        *["--allow-root"] * (hasattr(os, "geteuid") and os.geteuid() == 0),  # as in most containers
    ]
    importlib.import_module("jupyterlab.labapp").main(options)

"""The X-ray of a Strands script that was not written for it."""

import runpy
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from unittest.mock import patch

from strands import Agent
from strands.hooks import BeforeInvocationEvent

from workshop.errors import WorkshopError, find_cause
from workshop.xray.call import Calls
from workshop.xray.recorder import XRay


def run_script(path: Path, arguments: Sequence[str]) -> tuple[Calls, int]:
    """Its calls and its exit status. The calls before a failure are often the ones that explain it."""
    if not path.is_file():
        raise WorkshopError(f"There is no script {path}. Check the path.")
    calls = Calls()
    try:
        _run(path, arguments, calls)
    except KeyboardInterrupt:
        return calls, 130
    except SystemExit as stop:
        if isinstance(stop.code, int | None):
            return calls, stop.code or 0
        print(stop.code, file=sys.stderr)
        return calls, 1
    except Exception as error:
        cause = find_cause(error)
        print(f"Error: {cause}" if cause else traceback.format_exc(), file=sys.stderr)
        return calls, 1
    return calls, 0


def _run(path: Path, arguments: Sequence[str], calls: Calls) -> None:
    """Run a script as `python` would, and add the model calls of all its agents to `calls`."""
    build = Agent.__init__

    def watch(event: BeforeInvocationEvent) -> None:
        for model in (event.agent.model, event.agent.aux_model):
            while isinstance(model, XRay):  # the script's own
                model = model.model
            XRay(model).attach(calls)

    def build_and_watch(agent: Agent, *args: Any, **kwargs: Any) -> None:
        build(agent, *args, **kwargs)
        agent.hooks.add_callback(BeforeInvocationEvent, watch)

    with (
        patch.object(Agent, "__init__", build_and_watch),
        patch.object(sys, "argv", [str(path), *arguments]),
        patch.object(sys, "path", [str(path.resolve().parent), *sys.path]),
    ):
        runpy.run_path(str(path), run_name="__main__")

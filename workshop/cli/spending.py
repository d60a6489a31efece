"""A benchmark asks before it spends a learner's money."""

import sys

from workshop.errors import WorkshopError


def is_paid(spec: str) -> bool:
    return spec.partition(":")[0].strip().lower() in ("bedrock", "anthropic", "openai", "gemini", "litellm")


def confirm(warning: str) -> None:
    """Return only if someone at the terminal says yes."""
    print(warning, file=sys.stderr)
    if sys.stdin.isatty():
        print("Go on? [y/N] ", end="", file=sys.stderr, flush=True)
        if sys.stdin.readline().strip().lower() in ("y", "yes"):
            return
    raise WorkshopError("Nothing was sent. To go ahead, add --yes.")

"""An agent of your own, as `chat`, `serve` and `eval` take it: a function of (model, customer, session)."""

import inspect
import pkgutil
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path

from strands import Agent
from strands.models import Model

from workshop.agent import open_agent
from workshop.errors import WorkshopError

Opener = Callable[[Model, str | None, str | None], AbstractContextManager[Agent]]


def find_opener(given: Opener | str | None) -> Opener:
    """The function, or the one that MODULE:FUNCTION names, or else the shop's."""
    if not isinstance(given, str):
        return given or open_agent
    fix = "Give --agent as MODULE:FUNCTION, a function of (model, customer, session), such as my_agent:open."
    sys.path.insert(0, str(Path.cwd()))  # the module is looked for here first
    try:
        function: Opener = pkgutil.resolve_name(given)
        inspect.signature(function).bind("model", "customer", "session")
    except (ImportError, AttributeError, ValueError, TypeError, SyntaxError) as error:
        raise WorkshopError(f"Could not use {given}: {error}. {fix}") from None
    return function


@contextmanager
def opened(opener: Opener, model: Model, customer: str | None, session: str | None) -> Iterator[Agent]:
    """The agent that `opener` makes, for the length of a chat."""
    with ExitStack() as held:
        made = opener(model, customer, session)
        agent = held.enter_context(made) if isinstance(made, AbstractContextManager) else made
        if not isinstance(agent, Agent):
            raise WorkshopError(f"Your function returned {agent!r}. Return open_agent(...) or an Agent.")
        yield agent

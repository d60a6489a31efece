"""Pins: a few short notes that go with every request, whatever is trimmed.

Strands can pin a whole message, but its emergency trim ignores that. These live in `agent.state`, which no
strategy touches and which a session saves.
"""

from xml.sax.saxutils import escape

from strands import Agent
from strands.vended_plugins.context_injector import ContextInjector

from workshop.errors import TooLong, WorkshopError
from workshop.models import count_tokens
from workshop.secrets import screen

PIN_TOKENS = 200  # for all of them: a pin is paid for on every call
_KEY = "workshop:pins:v1"


class Pins(ContextInjector):
    """The plugin that sends the pins: `Agent(plugins=[Pins()])`."""

    def __init__(self) -> None:
        super().__init__(
            lambda context: _block(context.state.get(_KEY) or []), name="pins", trigger="everyTurn"
        )


def pins(agent: Agent) -> list[str]:
    """The agent's pins, oldest first."""
    return list(agent.state.get(_KEY) or [])


def pin(agent: Agent, text: str) -> None:
    """Send `text` with every request from now on. A session saves it with the next message."""
    if not (note := " ".join(text.split())):
        raise WorkshopError("There is nothing to pin. Give the text, such as: My budget is $120.")
    notes = list(dict.fromkeys([*pins(agent), note]))
    if len(note) > 20 * PIN_TOKENS or count_tokens(_block(notes)) > PIN_TOKENS:
        raise TooLong(f"Pins may take {PIN_TOKENS} tokens in all. Shorten this one, or unpin another.")
    if screen(note, agent).notice:
        raise WorkshopError("That was not pinned, because it may hold a secret. Pin it again without that.")
    agent.state.set(_KEY, notes)


def unpin(agent: Agent, text: str) -> None:
    """Stop sending a pin."""
    if (note := " ".join(text.split())) not in pins(agent):
        raise WorkshopError("That is not pinned. Give the whole text of a pin.")
    agent.state.set(_KEY, [each for each in pins(agent) if each != note])


def _block(notes: list[str]) -> str:
    return "\n".join(["<pinned>", *map(escape, notes), "</pinned>"]) if notes else ""

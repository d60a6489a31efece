"""Pass all the text of a conversation through a function, wherever the conversation keeps it.

Or the model would read there what was erased from memory, and say it again.
"""

import json
import re
import unicodedata
from collections.abc import Callable
from typing import Any

from strands import Agent

from workshop.context import Retrieval
from workshop.context.turns import SUMMARY
from workshop.messages import GAP, ScrubEvent
from workshop.storage import Store

FORGOTTEN = "[forgotten]"
OWN_STATE = "workshop:memory:v1"  # in `agent.state`: ids, and no text

Scrub = Callable[[str], str]  # a text, without what is to be forgotten


def sentences(text: str) -> list[str]:
    """Pieces that join back into `text`. The stop in "St. Ives" ends nothing."""
    return [piece for piece in re.split(r"(?<=[.!?] )(?<!\b[A-Z][a-z]\. )|(?<=[\n。？！])", text) if piece]


def spelt(text: str, kinds: str = "LMN") -> str:
    """Its words, of these Unicode categories. In Hindi only a mark tells "my son" from "my daughter"."""
    folded = unicodedata.normalize("NFC", text.casefold())
    return " ".join("".join(c if unicodedata.category(c)[0] in kinds else " " for c in folded).split())


def plain(text: str) -> str:
    """The form in which two sentences are the same one. Symbols count, and 1/12 is not 11/2."""
    return spelt(re.sub(r"(?<=\d)[^\w\s](?=\d)", "~", text), "LMNS").replace(" ", "") or text.strip()


def is_marker(sentence: str) -> bool:
    """Whether it is a mark of ours, and nothing that anybody said."""
    return sentence.strip() in ("", FORGOTTEN, GAP, SUMMARY)


def scrub_history(node: Any, scrub: Scrub) -> None:
    """Edit messages, or a document that holds some, in place. Roles, tool names and ids stay."""
    if isinstance(node, list):
        node[:] = [item for item in node if not _must_go_whole(item)]
        for item in node:
            scrub_history(item, scrub)
    elif isinstance(node, dict):
        if node.get("name") == "forget_memory" and "input" in node:  # the model's words for what was to go
            node["input"] = {"topic": FORGOTTEN}
        for key, value in node.items():
            if key in ("text", "json", "input", "state"):
                node[key] = scrubbed(value, scrub)
            elif key != "system_prompt":
                scrub_history(value, scrub)


def _must_go_whole(block: Any) -> bool:
    """Injected text is a spent copy of other lines. Reasoning is signed, so it cannot be edited."""
    return isinstance(block, dict) and ("injected" in block or "reasoningContent" in block)


def scrubbed(value: Any, scrub: Scrub) -> Any:
    """A copy of a JSON value. A list, such as the pins, drops an item of which nothing is left."""
    if isinstance(value, dict):
        return {key: item if key == OWN_STATE else scrubbed(item, scrub) for key, item in value.items()}
    if isinstance(value, list):
        return [new for item in value if (new := scrubbed(item, scrub)) != FORGOTTEN]
    if isinstance(value, str):
        return scrub(value)
    return FORGOTTEN if type(value) in (int, float) and scrub(str(value)) != str(value) else value


async def scrub_chat(agent: Agent, scrub: Scrub) -> None:
    """Edit an open chat: its history and state, and whatever its plugins and its session hold."""
    scrub_history(agent.messages, scrub)
    for key, value in scrubbed(agent.state.get(), scrub).items():
        agent.state.set(key, value)
    await agent.hooks.invoke_callbacks_async(ScrubEvent(agent, scrub))


async def scrub_saved(session: Store, scrub: Scrub) -> None:
    """Edit a session that is not open."""
    await Retrieval.scrub_saved(session, scrub)
    await scrub_snapshots(session, scrub)


async def scrub_snapshots(session: Store, scrub: Scrub) -> None:
    """Edit what Strands saved for a session: its snapshots and its archive."""
    for key in await session.list():
        if key.startswith(("context/", "session/")) and (data := await session.read(key)) is not None:
            try:
                document = json.loads(data)
            except ValueError:
                continue  # damaged, and left as it is. The customer is told if it has the text
            scrub_history(document, scrub)
            if document != json.loads(data):  # a write would restart the clock of a retention rule
                await session.write(key, json.dumps(document, ensure_ascii=False).encode(errors="replace"))

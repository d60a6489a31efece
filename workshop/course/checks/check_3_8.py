"""Checks exercise 3.8 under Strands' MemoryManager, with a new agent for every message."""

from pathlib import Path
from typing import Any

from strands.storage import LocalFileStorage

from workshop.course.checks import expect
from workshop.messages import said
from workshop.scripted import ScriptedModel
from workshop.storage import wait

TITLE = "A memory store from nothing"
STARTER = """\
class TopicStore(MemoryStore):
    def __init__(self, customer: str, storage) -> None:
        raise NotImplementedError

    async def add_messages(self, messages, context=None) -> None:
        raise NotImplementedError

    async def search(self, query: str, options=None) -> list[MemoryEntry]:
        raise NotImplementedError

    async def forget(self, topic: str) -> None:
        raise NotImplementedError


def make_agent(model, customer: str, storage) -> Agent:
    return Agent(model=model, callback_handler=None)
"""
HINTS = (
    "Strands reads five attributes: name, description, max_search_results, writable and extraction. Without "
    "`extraction`, it never calls `add_messages`. Keep each customer in a `storage.namespace(...)`.",
    "Use the topic as the key and the value as the bytes. A second write then replaces the first. "
    "`add_messages` is given the agent's replies too, so look at each message's role.",
    "In `search`, loop over `await self.storage.list('')` and keep each topic that is in the query. In "
    "`make_agent`, pass `memory_manager=MemoryManager([TopicStore(customer, storage)])`.",
)
_VALUES = ("York", "Leeds", "Bath", "38")


def check(exercise: Any) -> None:
    def store(customer: str) -> Any:
        return exercise.TopicStore(customer, LocalFileStorage("state"))

    def sent(customer: str, text: str, reply: str = "OK.") -> list[str]:
        model = ScriptedModel(reply)
        exercise.make_agent(model, customer, LocalFileStorage("state"))(text)
        return [value for value in _VALUES if value in model.requests[0]]

    def on_disk() -> str:
        return " ".join(path.read_text("utf-8") for path in Path("state").rglob("*") if path.is_file())

    # The manager would only log what these methods raise, so call them directly first.
    wait(store("alice").add_messages([said("user", "My city is York. My size is 38.")]))
    found = [entry.content for entry in wait(store("alice").search("Which city?"))]
    expect(found == ["city: York"], "a search for 'Which city?' gives ['city: York']", found)
    expect("York" in on_disk(), "her city is in the storage that was passed in", repr(on_disk()))

    got = sent("alice", "Which city?")
    expect(got == ["York"], "Alice's agent sends York when she asks about her city", got)
    got = sent("bob", "Which city, and which size?")
    expect(not got, "Bob's agent sends nothing of Alice's", got)
    sent("alice", "My city is Leeds.", reply="I see. My city is Bath.")
    got = sent("alice", "Which city?")
    expect(got == ["Leeds"], "only Leeds, after she said Leeds and the agent's reply said Bath", got)

    wait(store("alice").forget("city"))
    left = [value for value in _VALUES if value in on_disk()]
    expect(left == ["38"], "only her size is on disk after forget('city')", left)

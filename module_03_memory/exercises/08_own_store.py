"""Exercise 3.8: a memory store from nothing.

Write a `MemoryStore` that keeps one fact for each topic, so that a correction replaces the old value and
needs no judge. `extract` is given. In real life it would call a model, as in the lesson.

    add_messages   keeps the facts in what the USER said, in `self.storage`
    search         returns a MemoryEntry("topic: value") for each topic that the query names
    forget         erases one topic

Then finish `make_agent`, so that the agent uses the store.

Check it with `workshop check 3.8`.
"""

from strands import Agent
from strands.memory import InvocationTrigger, MemoryEntry, MemoryManager, MemoryStore

TOPICS = ["city", "size", "contact"]


def extract(text: str) -> dict[str, str]:
    """For "My city is York. My size is 38." this gives {"city": "York", "size": "38"}."""
    facts = {}
    for topic in TOPICS:
        if f"{topic} is " in text:
            facts[topic] = text.split(f"{topic} is ")[1].split(".")[0]
    return facts


# --- your code starts here ---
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
# --- your code ends here ---

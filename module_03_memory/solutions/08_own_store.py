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
        self.name = "customer"
        self.description = "Facts about this customer."
        self.max_search_results = len(TOPICS)
        self.writable = True
        self.extraction = {"trigger": InvocationTrigger()}
        self.storage = storage.namespace(f"memory/{customer}")

    async def add_messages(self, messages, context=None) -> None:
        for message in messages:
            if message["role"] == "user":
                text = " ".join(block.get("text", "") for block in message["content"])
                for topic, value in extract(text).items():
                    await self.storage.write(topic, value.encode())

    async def search(self, query: str, options=None) -> list[MemoryEntry]:
        entries = []
        for topic in await self.storage.list(""):
            if topic in query:
                value = await self.storage.read(topic)
                entries.append(MemoryEntry(f"{topic}: {value.decode()}"))
        return entries

    async def forget(self, topic: str) -> None:
        await self.storage.delete(topic)


def make_agent(model, customer: str, storage) -> Agent:
    manager = MemoryManager([TopicStore(customer, storage)], search_tool_config=False)
    return Agent(model=model, memory_manager=manager, callback_handler=None)


# --- your code ends here ---

"""Checks exercise 3.2 through a real agent, on a storage that is slow enough for calls to overlap."""

import asyncio
import json
from typing import Any

from strands import Agent
from strands.storage import InMemoryStorage

from workshop.course import ScriptedModel, tool_call
from workshop.course.checks import expect

TITLE = "Tools that lose nothing"
STARTER = '''\
@tool
async def remember(customer: str, key: str, value: str) -> str:
    """Save one fact about a customer."""
    facts = json.loads(await storage.read(customer) or "{}")
    facts[key] = value
    await storage.write(customer, json.dumps(facts).encode())
    return "Saved."


@tool
async def recall(customer: str) -> str:
    """Look up all of a customer's facts, as a JSON object."""
    return (await storage.read(customer) or b"{}").decode()
'''
HINTS = (
    "`remember` reads a document, changes it and writes it back. Can it do its job with no read at all?",
    "Give each fact a key of its own, under a prefix for the customer. `storage.list` finds them.",
    "Write `json.dumps([key, value])` to f'{safe_name(customer)}/{safe_name(key)}', where `safe_name` hashes "
    "`text.strip().lower()`.",
)


class _Slow(InMemoryStorage):
    async def write(self, key: str, data: bytes) -> None:
        await asyncio.sleep(0.05)
        await super().write(key, data)


def check(exercise: Any) -> None:
    exercise.storage = _Slow()

    def run(*calls: dict[str, Any]) -> str:
        tools = [exercise.remember, exercise.recall]
        agent = Agent(model=ScriptedModel(list(calls)), tools=tools, callback_handler=None)
        agent("Here are my details.")
        results = [block["toolResult"] for block in agent.messages[2]["content"]]
        for call, result in zip(calls, results, strict=True):
            expect(result["status"] == "success", f"{call} succeeds", result["content"])
        return str(results[0]["content"][0]["text"])

    def save(customer: str, facts: dict[str, str]) -> None:
        run(*(tool_call("remember", customer=customer, key=key, value=facts[key]) for key in facts))

    def holds(customer: str, values: list[str], why: str) -> None:
        got = json.loads(run(tool_call("recall", customer=customer)))
        expect(sorted(got.values()) == values, f"{customer!r} has the values {values}, {why}", got)

    save("Alice", {"contact": "email", "size": "38", "city": "York"})
    holds("Alice", ["38", "York", "email"], "which were saved at the same moment")
    save("alice ", {"Contact": "phone"})
    holds("ALICE", ["38", "York", "phone"], "after 'alice ' changed her 'Contact'")
    save("../x", {"a/../b": "jam"})
    holds("../x", ["jam"], "though that name looks like a path")
    holds("Ali", [], "because nobody has that name")

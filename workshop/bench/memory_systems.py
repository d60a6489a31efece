"""The memory scenarios through three memory systems, with one model, one prompt and one set of shop tools."""

import asyncio
import json
import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from strands import Agent, tool
from strands.hooks import BeforeInvocationEvent
from strands.memory import MemoryEntry, MemoryManager, MemoryStore
from strands.models import Model
from strands.types.content import Message
from strands.types.tools import AgentTool
from strands.vended_memory_stores import FileMemoryStore

from workshop.agent import SYSTEM_PROMPT, open_agent
from workshop.context.skills import open_skills
from workshop.errors import WorkshopError
from workshop.evaluation import Scenario, run_scenario
from workshop.memory import customer_storage
from workshop.messages import PURPOSE, said
from workshop.models import embed
from workshop.own_agent import Opener
from workshop.shop import shop_tools
from workshop.storage import open_storage, safe_id, wait

# These checks look into our own store or name our own tools, so no system is scored on them.
_OURS_ONLY: dict[str, Any] = {"stored": [], "not_stored": [], "called": [], "not_called": [], "calls": None}


def measure(system: str, scenarios: Sequence[Scenario], model: Model) -> dict[str, object]:
    """One row: the scenarios that `system` passes, and all the calls and tokens that it took."""
    results = []
    for scenario in scenarios:
        chats = [[step.model_copy(update=_OURS_ONLY) for step in chat] for chat in scenario.sessions]
        if (fair := scenario.model_copy(update={"sessions": chats})).checks and fair.customer:
            results.append(run_scenario(fair, model, SYSTEMS[system]))
    turns = [turn for result in results for turn in result.turns]
    return {
        "system": system,
        "passed": sum(result.passed for result in results),
        "of": len(results),
        "model calls": sum(turn.model_calls for turn in turns),
        "tokens in": sum(turn.input_tokens for turn in turns),
        "tokens out": sum(turn.output_tokens for turn in turns),
    }


def _agent(model: Model, customer: str | None, store: MemoryStore) -> Agent:
    """The shop's agent on Strands' `MemoryManager`, as it comes."""
    agent = Agent(
        model=model,
        system_prompt=SYSTEM_PROMPT,
        tools=[*shop_tools(storage_of=customer_storage)],
        memory_manager=MemoryManager([store]),
        plugins=[open_skills()],
        callback_handler=None,
    )
    agent.add_hook(lambda event: event.invocation_state.update(customer_id=customer), BeforeInvocationEvent)
    return agent


def _strands(model: Model, customer: str | None, session: str | None) -> Agent:
    store = FileMemoryStore(name=safe_id(str(customer)), storage=open_storage().backend, extraction=True)
    return _agent(model, customer, store)


@contextmanager
def _mem0(model: Model, customer: str | None, session: str | None) -> Iterator[Agent]:
    folder = Path(open_storage().location, "mem0")
    folder.mkdir(parents=True, exist_ok=True)
    os.environ.update(MEM0_TELEMETRY="False", MEM0_DIR=str(folder))  # it reads these as it is imported
    try:
        from mem0 import Memory
    except ImportError:
        raise WorkshopError("This comparison needs one more package. Run: pip install mem0ai") from None
    unused = {"config": {"api_key": "unused"}}  # it must build a provider's clients; ours replace them
    vectors = {"config": {"path": str(folder / "vectors"), "embedding_model_dims": 384, "on_disk": True}}
    memory = Memory.from_config(
        {
            "llm": unused,
            "embedder": unused,
            "vector_store": vectors,
            "history_db_path": str(folder / "log.db"),
        }
    )
    memory.llm = SimpleNamespace(generate_response=lambda messages, **_: wait(_complete(model, messages)))
    memory.embedding_model = SimpleNamespace(
        embed=lambda text, *_: embed([text])[0].tolist(), embed_batch=lambda texts, *_: embed(texts).tolist()
    )
    with closing(memory.vector_store.client), memory:
        yield _agent(model, customer, _Mem0Store(memory, safe_id(str(customer))))


async def _complete(model: Model, messages: list[dict[str, str]]) -> str:
    """mem0 asks a provider for JSON mode, so the model is stopped at the end of its object."""
    PURPOSE.set("extraction")
    system, question = (message["content"] for message in messages)
    answer, whole = "", threading.Event()
    async for event in model.stream([said("user", question)], None, system, cancel_signal=whole):
        answer += event.get("contentBlockDelta", {}).get("delta", {}).get("text", "")
        with suppress(ValueError):
            json.loads(answer)
            whole.set()
    return answer


class _Mem0Store(MemoryStore):
    """mem0 is given every turn and searched with every message. A tool to forget is added to it."""

    def __init__(self, memory: Any, user: str) -> None:
        self._memory, self._user = memory, user
        self.name, self.description, self.max_search_results = "mem0", "The customer's memory.", 5
        self.writable = self.extraction = True

    def _find(self, query: str, limit: int) -> list[dict[str, Any]]:
        return list(self._memory.search(query, top_k=limit, filters={"user_id": self._user})["results"])

    async def search(self, query: str, options: Any = None) -> list[MemoryEntry]:
        return [MemoryEntry(found["memory"]) for found in self._find(query, 5)]

    async def add_messages(self, messages: list[Message], context: Any = None) -> None:
        talk = [
            {"role": m["role"], "content": b["text"]} for m in messages for b in m["content"] if "text" in b
        ]
        await asyncio.to_thread(self._memory.add, talk, user_id=self._user)

    def get_tools(self) -> list[AgentTool]:
        @tool
        def forget_memory(topic: str) -> str:
            """Call this when the user asks you to forget, delete or stop keeping something about them.

            Args:
                topic: What to forget, in the customer's words.
            """
            for found in self._find(topic, 1):
                self._memory.delete(found["id"])
                return "That is now erased from memory."
            return "No saved memory matched."

        return [forget_memory]


SYSTEMS: dict[str, Opener] = {"workshop": open_agent, "strands": _strands, "mem0": _mem0}

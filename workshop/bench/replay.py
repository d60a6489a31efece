"""Play a recorded conversation through a real agent, so that every strategy faces the very same chat.

The replies and tool results come from the recording. Everything else is real: what the agent trims, retrieves
and sends, and the model's summaries, extractions and answers to questions afterwards.
"""

import copy
from collections import deque
from collections.abc import AsyncGenerator, Callable
from typing import Any

from strands import Agent
from strands.hooks import BeforeToolCallEvent
from strands.models import Model
from strands.tools import PythonAgentTool
from strands.types.content import Message, Messages
from strands.types.streaming import StreamEvent
from strands.types.tools import ToolResult, ToolSpec

from workshop.context.turns import typed
from workshop.scripted import stream_events
from workshop.xray import XRay


class Replay(XRay):
    """An X-ray that gives the agent's turns from a recording, and hands all else to `model`."""

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.replies: deque[Message] = deque()
        self._results: dict[str, ToolResult] = {}

    def play(self, agent: Agent, messages: Messages, after_turn: Callable[[], object]) -> None:
        """Say each of the user's messages to `agent`, whose model is this one."""
        agent.hooks.add_callback(BeforeToolCallEvent, self._recorded_tool)
        starts = [position for position, message in enumerate(messages) if typed(message)]
        for start, end in zip(starts, [*starts[1:], len(messages)], strict=True):
            exchange = messages[start:end]
            self.replies = deque(message for message in exchange if message["role"] == "assistant")
            blocks = [block for message in exchange for block in message["content"]]
            self._results = {each["toolUseId"]: each for block in blocks if (each := block.get("toolResult"))}
            agent(typed(exchange[0]))
            after_turn()
        self.replies.clear()
        self._results = {}

    def _recorded_tool(self, event: BeforeToolCallEvent) -> None:
        if result := self._results.get(event.tool_use["toolUseId"]):
            spec: ToolSpec = {"name": event.tool_use["name"], "description": "Recorded.", "inputSchema": {}}
            event.selected_tool = PythonAgentTool(spec["name"], spec, lambda *_, **__: copy.deepcopy(result))

    def stream(self, *args: Any, **kwargs: Any) -> AsyncGenerator[StreamEvent, None]:
        if not self.replies or kwargs.get("invocation_state") is None:  # a summary or an extraction has none
            return super().stream(*args, **kwargs)
        return self._watch(self._recorded_reply, *args, **kwargs)

    async def _recorded_reply(self, *_: Any, **__: Any) -> AsyncGenerator[StreamEvent, None]:
        for event in stream_events(self.replies.popleft()["content"]):
            yield event

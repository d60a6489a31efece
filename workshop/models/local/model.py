"""The Strands `Model`: for each call, one prompt, and then either a tool call or a streamed reply."""

import asyncio
import contextlib
import hashlib
import json
import queue
import threading
import time
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar, cast

from pydantic import BaseModel
from strands.models import Model
from strands.tools.structured_output import convert_pydantic_to_tool_spec
from strands.types.content import Messages
from strands.types.streaming import StreamEvent
from strands.types.tools import ToolSpec

from workshop.models import engine
from workshop.models.local import actions, prompt
from workshop.models.local.live import Outcome, Run, run_live
from workshop.models.local.saved import saved_or
from workshop.models.tokens import check_window, request_tokens

T = TypeVar("T", bound=BaseModel)


class LocalModel(Model):
    """Keeps nothing between calls, so a fact that has left the request is gone."""

    def __init__(self, context_window_limit: int | None = None) -> None:
        self.config: dict[str, Any] = {
            "model_id": "local",
            "context_window_limit": context_window_limit or engine.WINDOW,
            "max_tokens": 1024,
        }

    def get_config(self) -> dict[str, Any]:
        return self.config

    def update_config(self, **model_config: Any) -> None:
        self.config.update(model_config)

    async def count_tokens(
        self,
        messages: Messages,
        tool_specs: list[ToolSpec] | None = None,
        system_prompt: str | None = None,
        system_prompt_content: Any = None,
    ) -> int:
        return request_tokens(messages, tool_specs, system_prompt)

    async def stream(
        self,
        messages: Messages,
        tool_specs: list[ToolSpec] | None = None,
        system_prompt: str | None = None,
        **kwargs: Any,
    ) -> AsyncGenerator[StreamEvent, None]:
        started, size = time.perf_counter(), request_tokens(messages, tool_specs, system_prompt)
        check_window(size, self.context_window_limit)
        choice = kwargs.get("tool_choice") or {}
        forced, named = bool(choice.keys() - {"auto"}), choice.get("tool", {}).get("name")
        tools = prompt.listing(tool_specs or [], forced=forced)
        chat = prompt.chat(messages, system_prompt, tools)
        specs = [spec for spec in tool_specs or [] if named in (None, spec["name"])]
        # Only an agent's own turns carry its state. A job on the side must not push those out of their slot.
        slot = int(forced or kwargs.get("invocation_state") is None)
        runs = _Runs(engine.WINDOW * (1 + size // (engine.WINDOW - 512)), slot, kwargs.get("cancel_signal"))

        def respond() -> actions.Call | None:
            call = actions.next_call(runs.write, chat, specs, actions.calls_so_far(messages), forced=forced)
            if not call:
                grammar = actions.PROSE if specs else ""
                runs.write(Run("reply", chat, grammar=grammar, limit=self.config["max_tokens"]), aloud=True)
            return call

        yield {"messageStart": {"role": "assistant"}}
        async with contextlib.aclosing(runs.listen(respond)) as texts:
            async for text in texts:
                yield {"contentBlockDelta": {"delta": {"text": text}}}
        if runs.call:
            name, arguments = runs.call[0], json.dumps(runs.call[1], ensure_ascii=False)
            # Not a random id: Strands quotes it in later requests, which would then never be the same twice.
            digest = hashlib.sha256(repr([chat, runs.call]).encode()).hexdigest()
            use = {"toolUseId": f"call_{digest[:8]}", "name": name}
            yield cast(StreamEvent, {"contentBlockStart": {"start": {"toolUse": use}}})
            yield {"contentBlockDelta": {"delta": {"toolUse": {"input": arguments}}}}
        yield {"contentBlockStop": {}}
        yield {"messageStop": {"stopReason": "tool_use" if runs.call else "end_turn"}}
        metadata = {
            "usage": runs.usage(),
            "metrics": {"latencyMs": round(1000 * (time.perf_counter() - started))},
            "trace": {"preamble": prompt.PREAMBLE, "tools": tools, **runs.trace()},
        }
        yield cast(StreamEvent, {"metadata": metadata})

    async def structured_output(
        self, output_model: type[T], prompt: Messages, system_prompt: str | None = None, **kwargs: Any
    ) -> AsyncGenerator[dict[str, T | Any], None]:
        """Fill `output_model` as if it were a tool that must be called."""
        spec, arguments = convert_pydantic_to_tool_spec(output_model), ""
        async for event in self.stream(prompt, [spec], system_prompt, tool_choice={"any": {}}):
            arguments += (
                event.get("contentBlockDelta", {}).get("delta", {}).get("toolUse", {}).get("input", "")
            )
            yield {"event": event}
        yield {"output": output_model.model_validate_json(arguments)}


class _Runs:
    """The engine's runs for one call. They go on in a thread, which stops when nobody is listening."""

    def __init__(self, window: int, slot: int, cancel: threading.Event | None) -> None:
        self.call: actions.Call | None = None
        self._window, self._slot, self._cancel, self._left = window, slot, cancel, threading.Event()
        self._texts = queue.SimpleQueue[str | None]()
        self._done: list[tuple[Run, Outcome, bool]] = []  # each with whether it was a saved one

    def write(self, run: Run, aloud: bool = False) -> Outcome:
        def heard(text: str) -> None:
            if self._left.is_set() or (self._cancel and self._cancel.is_set()):
                raise CancelledError
            if text and aloud:
                self._texts.put(text)

        outcome, saved = saved_or(partial(run_live, run, heard, self._window, self._slot), run, heard)
        self._done.append((run, outcome, saved))
        return outcome

    async def listen(self, respond: Callable[[], actions.Call | None]) -> AsyncGenerator[str, None]:
        """Start `respond`, and pass on what it writes aloud."""
        pool = ThreadPoolExecutor(1)
        job = pool.submit(respond)
        job.add_done_callback(lambda _: self._texts.put(None))
        pool.shutdown(wait=False)
        try:
            while text := await asyncio.to_thread(self._texts.get):
                yield text
            with contextlib.suppress(CancelledError):
                self.call = job.result()
        finally:
            self._left.set()

    def usage(self) -> dict[str, int]:
        """The engine's own counts. The runs share one prompt, which is read once."""
        read = max((outcome.read for _, outcome, _ in self._done), default=0)
        written = sum(outcome.written for _, outcome, _ in self._done)
        return {"inputTokens": read, "outputTokens": written, "totalTokens": read + written}

    def trace(self) -> dict[str, Any]:
        """For the X-ray."""
        runs = [
            {"stage": run.stage, "prompt": "".join(run.pieces), "output": outcome.text}
            for run, outcome, _ in self._done
        ]
        return {"runs": runs, "saved": bool(runs) and all(saved for *_, saved in self._done)}

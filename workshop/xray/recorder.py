"""XRay: a model that wraps another and records each request on its way in.

Strands' hooks miss injected memory, and its middleware misses summary and extraction calls.
Only `Model.stream()` sees everything, so that is where the recorder stands.
"""

import copy
import os
from collections.abc import AsyncGenerator, AsyncIterable, Awaitable, Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel
from strands import Agent
from strands.models import Model, ModelInfo
from strands.tools.structured_output import convert_pydantic_to_tool_spec
from strands.types.content import Messages
from strands.types.streaming import StreamEvent
from strands.types.tools import AgentTool, ToolSpec

from workshop.errors import WorkshopError, find_cause
from workshop.messages import NOT_KEPT, PURPOSE, SCREENING, said
from workshop.models.tokens import block_text
from workshop.xray import display, page, plot, view
from workshop.xray.call import Call, Calls
from workshop.xray.findings import Finding, findings
from workshop.xray.parts import call_text

T = TypeVar("T")
Output = TypeVar("Output", bound=BaseModel)


def kind_of(messages: Messages) -> str:
    """Strands does not say what a call is for, so its own side calls are known by their words."""
    request = "".join(block_text(block) for message in messages[-1:] for block in message["content"])
    if request.startswith("Extract facts from the following transcript"):  # ModelExtractor
        return "extraction"
    return "summary" if request == "Please summarize this conversation." else "turn"  # the older summarizer


def _kind(messages: Messages, options: dict[str, Any]) -> str:
    """What a call is for. Only an agent's own turns carry its invocation state."""
    if purpose := PURPOSE.get():
        return purpose
    if options.get("invocation_state") is not None:
        return "turn"
    return "structured" if options.get("tool_choice") else kind_of(messages)


def _note_metadata(call: Call, metadata: Any) -> None:
    """Keep the provider's counts, and what the embedded model's adapter says of its own work."""
    trace = metadata.get("trace") or {}
    call.usage = metadata.get("usage") or call.usage
    call.preamble, call.tool_listing = trace.get("preamble", ""), trace.get("tools", "")
    call.inner, call.saved = trace.get("runs"), bool(trace.get("saved"))


def _cause(error: Exception) -> str:
    return str(find_cause(error) or f"{type(error).__name__}: {error}")


async def _as_summary(summarize: Callable[..., Awaitable[T]], *args: Any, **kwargs: Any) -> T:
    token = PURPOSE.set("summary")
    try:
        return await summarize(*args, **kwargs)
    finally:
        PURPOSE.reset(token)


class XRay(Model):
    """Use it in place of `model`. Name the tools whose results are `l2` or `l3`, and it colours by level."""

    def __init__(
        self, model: Model, *, l2: Iterable[AgentTool | str] = (), l3: Iterable[AgentTool | str] = ()
    ) -> None:
        if not isinstance(model, Model):
            raise WorkshopError(f"XRay wraps a model, not {type(model).__name__}. Write XRay(get_model()).")
        self.model = model
        self.calls = Calls()
        self._levels = {
            tool if isinstance(tool, str) else tool.tool_name: level
            for level, tools in (("L2", l2), ("L3", l3))
            for tool in ([tools] if isinstance(tools, str | AgentTool) else tools)
        }
        self._copies: dict[str, Any] = {}
        # Strands has no public name for this flag. It is passed on only if this release has it.
        self._supports_structured_output = getattr(model, "_supports_structured_output", False)

    @property
    def last(self) -> Call:
        """The latest turn's request. Summary and extraction calls, which may follow it, are in `calls`."""
        if not self.calls:
            raise WorkshopError("The X-ray is empty. Pass it as Agent(model=xray), then call the agent.")
        return next((call for call in reversed(self.calls) if call.kind == "turn"), self.calls[-1])

    @property
    def findings(self) -> list[Finding]:
        """What is worth changing, each with the lesson that shows how."""
        return findings(self.calls)

    def show(self, *, find: str = "", full: bool = False) -> None:
        """Draw one row for each call. `find` adds when a text entered and left, and `full` folds nothing."""
        display.show(view.of_calls(self.calls, find=find, full=full))

    def plot(self) -> None:
        """Chart the tokens of each call, and their running total."""
        display.show_figure(plot.growth(self.calls))

    def save(self, path: str | os.PathLike[str]) -> Path:
        """Write one self-contained page on which to step through the calls."""
        return page.save(self.calls, Path(path))

    def _repr_html_(self) -> str:
        return self.calls._repr_html_()

    def __repr__(self) -> str:
        return f"<XRay: {view.count(len(self.calls), 'call')}>"

    # Recording

    def attach(self, calls: Calls) -> None:
        """Record into `calls` from inside the wrapped model, which stays the object that its agents hold."""
        model: Any = self.model
        if getattr(model.stream, "recorded_in", None) is not calls:
            self.calls = calls
            model.stream = partial(self._watch, model.stream)
            model.stream.recorded_in = calls
            model.summarize = partial(_as_summary, model.summarize)

    def stream(self, *args: Any, **kwargs: Any) -> AsyncGenerator[StreamEvent, None]:
        return self._watch(self.model.stream, *args, **kwargs)

    async def _watch(
        self,
        send: Callable[..., AsyncIterable[StreamEvent]],
        /,
        messages: Messages,
        tool_specs: list[ToolSpec] | None = None,
        system_prompt: str | None = None,
        **kwargs: Any,
    ) -> AsyncGenerator[StreamEvent, None]:
        agent = (kwargs.get("invocation_state") or {}).get("agent")
        kind, injected = _kind(messages, kwargs), kwargs.get("dynamic_trailing_blocks", 0)
        call = self._record(kind, messages, tool_specs or [], system_prompt, agent, injected)
        tool, arguments = "", ""
        try:
            async for event in send(messages, tool_specs, system_prompt, **kwargs):
                match event:
                    case {"contentBlockDelta": {"delta": {"text": str(text)}}}:
                        call.reply += text
                    case {"contentBlockStart": {"start": {"toolUse": {"name": str(name)}}}}:
                        tool, arguments = name, ""
                        call.called.append(name)
                    case {"contentBlockDelta": {"delta": {"toolUse": {"input": str(text)}}}}:
                        arguments += text
                    case {"contentBlockStop": _} if tool:
                        call.reply, tool = f"{call.reply}\n{call_text(tool, arguments)}".strip(), ""
                    case {"metadata": _}:
                        _note_metadata(call, event["metadata"])
                yield event
        except Exception as error:
            call.error = _cause(error)
            raise
        finally:
            if call.kind == SCREENING:  # each of these may quote the secret
                call.reply, call.inner, call.error = "", None, call.error and NOT_KEPT

    async def summarize(self, messages: Messages, **kwargs: Any) -> Any:
        """Strands' own summarizer. Handing over to the wrapped model's would go round `stream`."""
        return await _as_summary(super().summarize, messages, **kwargs)

    async def structured_output(
        self, output_model: type[Output], prompt: Messages, system_prompt: str | None = None, **kwargs: Any
    ) -> AsyncGenerator[dict[str, Output | Any], None]:
        spec = convert_pydantic_to_tool_spec(output_model)
        call = self._record(PURPOSE.get() or "structured", prompt, [spec], system_prompt)
        try:
            async for event in self.model.structured_output(output_model, prompt, system_prompt, **kwargs):
                match event:
                    case {"output": BaseModel() as output}:
                        call.reply = output.model_dump_json()
                    case {"event": {"metadata": metadata}}:
                        _note_metadata(call, metadata)
                yield event
        except Exception as error:
            call.error = _cause(error)
            raise

    def _record(
        self,
        kind: str,
        messages: Messages,
        specs: list[ToolSpec],
        system_prompt: str | None,
        agent: Agent | None = None,
        injected: int = 0,
    ) -> Call:
        if kind == SCREENING:
            messages = [said("user", NOT_KEPT)]
        config = self.get_config()
        model_id = config.get("model_id") if isinstance(config, dict) else None
        call = Call(
            number=0,
            kind=kind,
            model_id=str(model_id or type(self.model).__name__),
            system_prompt=self._keep(system_prompt),
            tool_specs=[self._keep(spec) for spec in specs],
            messages=[self._keep(message) for message in messages],
            levels=self._levels,
            injected_blocks=injected,
        )
        return self.calls.add(call, agent if kind == "turn" else None)

    def _keep(self, value: T) -> T:
        """A copy, because agents edit their history in place. Calls that resend a message share one copy."""
        if (key := repr(value)) not in self._copies:
            self._copies[key] = copy.deepcopy(value)
        kept: T = self._copies[key]
        return kept

    # The rest is the wrapped model's.

    @property
    def model_info(self) -> ModelInfo:
        return self.model.model_info

    @property
    def config(self) -> Any:
        """Strands looks here for the model's id, to put in a span."""
        return getattr(self.model, "config", {})

    def get_config(self) -> Any:
        return self.model.get_config()

    def update_config(self, **model_config: Any) -> None:
        self.model.update_config(**model_config)

    async def count_tokens(self, *args: Any, **kwargs: Any) -> int:
        return await self.model.count_tokens(*args, **kwargs)

"""A closed question to a model, beside the chat. The answer comes through a schema, and never as prose.

Strands' `structured_output` has no span, and with some providers it does not report its tokens.
"""

from typing import Any, TypeVar

from opentelemetry import trace
from pydantic import BaseModel
from strands import Agent
from strands.event_loop.streaming import process_stream
from strands.models import Model
from strands.telemetry import get_tracer
from strands.types.tools import ToolSpec

from workshop.messages import NOT_KEPT, PURPOSE, SCREENING, said

_FORCED: Any = {"any": {}}

Answer = TypeVar("Answer", bound=BaseModel)


async def ask(
    who: Agent | Model,
    purpose: str,
    system_prompt: str,
    text: str,
    schema: type[Answer],
    invocation_context: Any = None,
) -> Answer:
    """Ask a model, or an agent's `aux_model`. An answer that is missing, cut off or unreadable raises.

    The tokens are added to the agent's metrics, and to the usage of `invocation_context`.
    """
    agent, model = (who, who.aux_model) if isinstance(who, Agent) else (None, who)
    messages, tracer, config = [said("user", text)], get_tracer(), model.get_config()
    private = purpose == SCREENING  # the span then has the call's time and tokens, and none of its words
    span = tracer.start_model_invoke_span(
        [said("user", NOT_KEPT)] if private else messages,
        model_id=config.get("model_id") if isinstance(config, dict) else None,
        custom_trace_attributes={**(agent.trace_attributes if agent else {}), "workshop.purpose": purpose},
        system_prompt=system_prompt,
    )
    before = PURPOSE.set(purpose)
    try:
        with trace.use_span(span, record_exception=False, set_status_on_exception=False):
            chunks = model.stream(
                messages,
                [_spec(schema)],
                system_prompt,
                tool_choice=_FORCED,
                structured_output_model=schema,
            )
            events = [event async for event in process_stream(chunks, invocation_context=invocation_context)]
    except Exception as error:
        shown = RuntimeError(type(error).__name__) if private else error
        tracer.end_span_with_error(span, str(shown), shown)
        raise
    finally:
        PURPOSE.reset(before)
    stop_reason, message, usage, metrics = events[-1]["stop"]
    answer = said("assistant", NOT_KEPT) if private else message
    tracer.end_model_invoke_span(span, answer, usage, metrics, stop_reason)
    if agent and agent.event_loop_metrics.agent_invocations:
        agent.event_loop_metrics.update_usage(usage)
    if stop_reason not in ("tool_use", "end_turn"):
        raise ValueError(f"the answer stopped at {stop_reason}")
    for block in message["content"]:
        if "toolUse" in block:
            return schema.model_validate(block["toolUse"]["input"])
    # Not every provider can be made to call a tool.
    return schema.model_validate_json("".join(block.get("text", "") for block in message["content"]))


def _spec(schema: type[BaseModel]) -> ToolSpec:
    """The schema as a tool, with its parts written in place and without titles, which only cost tokens."""
    whole = schema.model_json_schema()
    parts = whole.pop("$defs", {})

    def plain(node: Any) -> Any:
        if isinstance(node, list):
            return [plain(item) for item in node]
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            return plain(parts[node["$ref"].rpartition("/")[2]])
        unwanted = ("title", "default") if "type" in node or "anyOf" in node else ()
        return {key: plain(value) for key, value in node.items() if key not in unwanted}

    description = whole.pop("description", "Give your answer.")
    return {
        "name": schema.__name__.lower(),
        "description": description,
        "inputSchema": {"json": plain(whole)},
    }

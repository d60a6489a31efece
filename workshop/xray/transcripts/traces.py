"""The model calls in an OpenTelemetry trace, by its GenAI conventions: the newer attributes or older events.

A span holds its own request, so nothing about trimming has to be assumed.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from strands.types.content import Messages

from workshop.messages import without_injected
from workshop.safe import safe
from workshop.xray.call import Call
from workshop.xray.recorder import kind_of
from workshop.xray.transcripts.blocks import MISSHAPEN, decoded, first, listed, tools, usage
from workshop.xray.transcripts.chats import convert
from workshop.xray.transcripts.spans import Span
from workshop.xray.transcripts.transcript import Transcript, make_call

_OPT_IN = "OTEL_SEMCONV_STABILITY_OPT_IN"
_MOST_EVENTS = 128  # that OpenTelemetry keeps in a span by default


def read(spans: list[Span], faults: list[str]) -> list[Transcript]:
    """One transcript for each session of each user. Spans that name no session make one together."""
    by_id = {span.id: span for span in sorted(spans, key=lambda span: span.start)}
    sessions = {
        span.trace: (str(name), str(first(span.attributes, "user.id", "user.hash")))
        for span in spans
        if (name := first(span.attributes, "gen_ai.conversation.id", "session.id"))
    }
    chats = [
        span for span in by_id.values() if _operation(span) in ("chat", "generate_content", "text_completion")
    ]
    full = [span for span in chats if _has_messages(span)]
    if not full:
        faults.append(
            f"its {len(spans):,} spans hold no model call's messages. Export them with the content captured: "
            f"leave gen_ai_unredacted_attributes out of {_OPT_IN} in Strands, and elsewhere set "
            "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT."
        )
    wrappers = {span.parent for span in full}  # a traced client inside a traced agent reports the call again
    grouped = defaultdict(list)
    for span in full:
        if span.id not in wrappers:
            grouped[sessions.get(span.trace, ("", ""))].append(span)
    found = [_session(name, group, by_id, faults) for (name, _), group in grouped.items()]
    if empty := sum(not _has_messages(span) and span.id not in wrappers for span in chats):
        for each in found:
            each.notes.append(f"Model calls whose spans hold no messages are left out: {empty}.")
    return found


def _session(name: str, spans: list[Span], by_id: dict[str, Span], faults: list[str]) -> Transcript:
    session, notes = Transcript([]), [f"The session's id is {name}."] if name else []
    typed: dict[str, int] = {}  # each message that an agent was invoked with: its first block, and how many
    agents: dict[str, int] = {}
    for span in spans:
        above = list(_agents_above(span, by_id))
        try:
            for message in _request(above[0], []).messages if above and _by_strands(span) else []:
                typed[repr(message["content"][0])] = len(message["content"])
            call = _call(span, above, typed, faults)
        except MISSHAPEN:
            faults.append(
                f"span {span.id}: its messages are cut short or in an unknown form. "
                "Export it again, without OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT."
            )
            continue
        if call.kind == "turn":
            # A session's own agent is known by its name. Any other, by the history that it goes on from.
            named = bool(name) and len(above) == 1
            key = str(above[0].attributes.get("gen_ai.agent.name")) if named else (above or [span])[0].id
            earlier = 0 if named else _goes_on_from(call, session.requests)
            call.agent = agents.setdefault(key, earlier or max(agents.values(), default=0) + 1)
            session.system_prompt, session.tools = call.system_prompt, call.tool_specs
            session.messages = call.messages
        session.requests.append(call)
        notes += _caveats(span, above, call)
    session.notes = list(dict.fromkeys(notes))
    return session


def _call(span: Span, above: list[Span], typed: dict[str, int], faults: list[str]) -> Call:
    request, given = _request(span, faults), span.attributes
    messages = request.messages
    if _by_strands(span):  # the older form marks the injected text that history keeps
        _mark_injected(messages if "gen_ai.input.messages" in given else messages[-1:], typed)
    choices = [
        _event_message("assistant", details) for name, details in span.events if name == "gen_ai.choice"
    ]
    output = _transcript(listed(decoded(given.get("gen_ai.output.messages"))) or choices, {}, span, faults)
    call = make_call(
        [*map(without_injected, messages[:-1]), *messages[-1:]],
        [block for message in output.messages for block in message["content"]],
        str(first(given, "gen_ai.request.model", "gen_ai.response.model") or ""),
    )
    call.kind = safe(str(given.get("workshop.purpose") or kind_of(messages)))
    offered = (above[0].attributes if above and call.kind == "turn" else {}) | given
    call.system_prompt, call.tool_specs = request.system_prompt, tools(offered.get("gen_ai.tool.definitions"))
    counts = {key.removeprefix("gen_ai.usage."): value for key, value in given.items()}
    cached = {  # which the conventions count inside the input
        "cache_read": first(counts, "cache_read.input_tokens", "cache_read_input_tokens"),
        "cache_creation": first(counts, "cache_creation.input_tokens", "cache_write_input_tokens"),
    }
    plain = {
        key: counts.get(key)
        for key in ("input_tokens", "prompt_tokens", "output_tokens", "completion_tokens")
    }
    call.usage, call.error = usage({"usage": plain | cached}), span.error
    return call


def _request(span: Span, faults: list[str]) -> Transcript:
    rows = listed(decoded(span.attributes.get("gen_ai.input.messages"))) or [
        _event_message(name.split(".")[1], details) for name, details in span.events if _is_message(name)
    ]
    return _transcript(
        rows, {"system": _parsed(span.attributes.get("gen_ai.system_instructions"))}, span, faults
    )


def _transcript(rows: list[Any], chat: dict[str, Any], span: Span, faults: list[str]) -> Transcript:
    place = f"span {span.id}"
    return convert([(f"{place}, message {at}", row) for at, row in enumerate(rows, 1)], chat, place, faults)


def _event_message(role: str, details: dict[str, Any]) -> dict[str, Any]:
    content = _parsed(first(details, "content", "message"))
    return {"role": role, "content": content, "tool_calls": _parsed(details.get("tool_calls"))} | (
        {"tool_call_id": details["id"]} if "id" in details else {}
    )


def _parsed(value: Any) -> Any:
    """A list of blocks in JSON, or else plain text."""
    return decoded(value) if isinstance(value, str) and value.startswith(('[{"', "[]")) else value


def _mark_injected(messages: Messages, typed: dict[str, int]) -> None:
    """In Strands, text that follows what the user typed, or a tool's result, was added for one call."""
    for message in (message for message in messages if message["role"] == "user"):
        content: list[Any] = message["content"]
        own = sum("toolResult" in block for block in content) or typed.get(repr(content[0]), len(content))
        for position, block in enumerate(content[own:], own):
            if "text" in block and repr(block) not in typed:
                content[position] = {"injected": block}


def _goes_on_from(call: Call, earlier: list[Call]) -> int:
    """The agent whose last message stands latest in this call's history, or 0."""
    latest = {each.agent: each for each in earlier[-200:] if each.agent and each.messages}
    agents = {repr(without_injected(each.messages[-1])): agent for agent, each in latest.items()}
    return next((agents[said] for said in map(repr, reversed(call.messages[:-1])) if said in agents), 0)


def _caveats(span: Span, above: list[Span], call: Call) -> Iterator[str]:
    if len(span.events) >= _MOST_EVENTS and "gen_ai.input.messages" not in span.attributes:
        yield (
            f"A span keeps only its last {_MOST_EVENTS} events by default, so a long request may lack "
            f"its prompt and first messages here. Add gen_ai_latest_experimental to {_OPT_IN}."
        )
    if (
        call.kind == "turn"
        and not call.tool_specs
        and any("gen_ai.agent.tools" in each.attributes for each in above[:1])
    ):
        yield f"The trace lacks the tools' definitions. Add gen_ai_tool_definitions to {_OPT_IN}."


def _agents_above(span: Span, by_id: dict[str, Span]) -> Iterator[Span]:
    """The agents that a span ran in, the nearest first."""
    for _ in range(100):  # a damaged file may make a span its own ancestor
        if span.parent not in by_id:
            return
        span = by_id[span.parent]
        if _operation(span) == "invoke_agent":
            yield span


def _operation(span: Span) -> str:
    return str(span.attributes.get("gen_ai.operation.name") or ("chat" if _has_messages(span) else ""))


def _by_strands(span: Span) -> bool:
    return bool(first(span.attributes, "gen_ai.provider.name", "gen_ai.system") == "strands-agents")


def _is_message(event: str) -> bool:
    return event.startswith("gen_ai.") and event.endswith(".message")


def _has_messages(span: Span) -> bool:
    texts = [details.get("content") for name, details in span.events if _is_message(name)]
    return any(
        text not in (None, "[REDACTED]") for text in [span.attributes.get("gen_ai.input.messages"), *texts]
    )

"""The X-ray of a real agent's OpenTelemetry trace is the X-ray that a recorder made of the same run."""

import io
import json

import pytest
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import ConsoleSpanExporter, SimpleSpanProcessor
from strands import Agent, tool
from strands.telemetry import tracer
from strands.vended_plugins.context_injector import ContextInjector

from workshop import WorkshopError, XRay
from workshop.context import SteppedWindow
from workshop.course import ScriptedModel, tool_call
from workshop.xray.search import story
from workshop.xray.transcripts import read_transcript

NEWER, TOOLS = "gen_ai_latest_experimental", "gen_ai_tool_definitions"


@tool
def stock(item: str) -> str:
    """Count an item."""
    return json.dumps({"city": "München", "left": 3})


class Hosted(ScriptedModel):
    """Counts as Bedrock does, with cached tokens beside the input."""

    config = property(lambda self: super().get_config() | {"model_id": "hosted"})

    def get_config(self):
        return self.config

    async def stream(self, *args, **kwargs):
        async for event in super().stream(*args, **kwargs):
            if "metadata" in event:
                usage = event["metadata"]["usage"]
                usage |= {"cacheReadInputTokens": 7, "totalTokens": usage["totalTokens"] + 7}
            yield event


@pytest.fixture
def trace(monkeypatch):
    """Starts Strands' tracer with some options, and gives all that the console exporter prints."""

    def start(*options):
        monkeypatch.setenv("OTEL_SEMCONV_STABILITY_OPT_IN", ",".join(options))
        provider, out = TracerProvider(), io.StringIO()
        provider.add_span_processor(SimpleSpanProcessor(ConsoleSpanExporter(out=out)))
        monkeypatch.setattr(tracer, "_tracer_instance", tracer.Tracer())
        tracer.get_tracer().tracer = provider.get_tracer("test")
        return out

    return start


@pytest.fixture
def opened(tmp_path):
    def opened(text, number=1, name="trace.txt"):
        (path := tmp_path / name).write_text(text, "utf-8")
        return read_transcript(path, number).calls()

    return opened


def spans(out):
    return json.loads("[" + out.getvalue().replace("\n}\n{", "\n},{") + "]")


def otlp(span):
    def typed(value):
        if isinstance(value, list):
            return {"arrayValue": {"values": list(map(typed, value))}}
        return {"intValue" if isinstance(value, int) else "stringValue": str(value)}

    def pairs(holder):
        return [{"key": key, "value": typed(value)} for key, value in holder["attributes"].items()]

    one = {
        "traceId": span["context"]["trace_id"][2:],
        "spanId": span["context"]["span_id"][2:],
        "parentSpanId": (span["parent_id"] or "")[2:],
        "name": span["name"],
        "startTimeUnixNano": "".join(filter(str.isdigit, span["start_time"])),
        "attributes": pairs(span),
        "events": [{"name": event["name"], "attributes": pairs(event)} for event in span["events"]],
    }
    return {"scopeSpans": [{"spans": [one]}]}


SAVED_AS = {
    "console": lambda out: "Starting {up}\n" + out.getvalue().replace("\n}\n{", "\n}\nThe reply.{"),
    "list": lambda out: json.dumps(spans(out)[::-1], indent=2),
    "lines": lambda out: "\n".join(map(json.dumps, spans(out))),
    "otlp": lambda out: json.dumps({"resourceSpans": list(map(otlp, spans(out)))}),
    "otlp lines": lambda out: "\n".join(json.dumps({"resourceSpans": [otlp(span)]}) for span in spans(out)),
}


def described(call):
    parts = [(part.label, part.text) for part in call.parts] + [call.model_id]
    return (
        parts,
        call.turn,
        call.reply,
        call.provider_tokens,
        call.cache_read_tokens,
        [*call.reasons.values()],
    )


@pytest.mark.parametrize("form", SAVED_AS)
@pytest.mark.parametrize("options", [[], [NEWER], [NEWER, "gen_ai_span_attributes_only"]])
def test_a_trace_shows_the_real_requests(trace, opened, options, form):
    out, notes = trace(TOOLS, *options), (f"Note {number}." for number in range(9))
    agent = Agent(
        model=(xray := XRay(Hosted(tool_call("stock", item="boots"), then="Noted."))),
        system_prompt="Be brief.",
        tools=[stock],
        plugins=[ContextInjector(lambda context: next(notes), trigger="everyTurn")],
        context_manager={"strategies": [SteppedWindow(110, 40)], "archive": False},
        callback_handler=None,
    )
    for line in ("Any boots?", "My code is Zebra-7.", "[1] Thanks.", "One more thing.", "Bye."):
        agent(line)
    calls, caveats = opened(SAVED_AS[form](out))
    assert list(map(described, calls)) == list(map(described, xray.calls)) and caveats == []
    assert [event.verb for event in story(calls, "münchen")] == ["entered", "left"]


def test_sessions_are_apart_and_a_sub_agent_takes_nothing_from_its_caller(trace, opened):
    @tool
    def research() -> str:
        """Ask a helper."""
        return str(Agent(model=ScriptedModel(), callback_handler=None)("Look it up."))

    out = trace()
    ann, ben = (
        Agent(
            model=ScriptedModel(tool_call("research"), "Found.", tool_call("research")),
            tools=[research],
            trace_attributes={"session.id": name},
            callback_handler=None,
        )
        for name in ("ann", "ben")
    )
    for agent, line in ((ann, "I am Ann."), (ben, "I am Ben."), (ann, "Again.")):
        agent(line)
    calls, notes = opened(out.getvalue())
    assert [call.agent for call in calls] == [1, 2, 1, 1, 3, 1] and not list(story(calls, "I am Ben"))
    assert [event.verb for event in story(calls, "I am Ann")] == ["entered"]
    assert TOOLS in " ".join(notes) and "conversation 1 of 2" in notes[-1]
    assert "I am Ben." in opened(out.getvalue(), 2)[0][0]


def test_chats_with_no_session_id_are_told_apart_by_their_history(trace, opened):
    out = trace(NEWER)
    ann, ben = (Agent(model=ScriptedModel(), callback_handler=None) for _ in range(2))
    for agent, line in ((ann, "Hi."), (ben, "Hi."), (ann, "I am Ann."), (ben, "I am Ben."), (ann, "Bye.")):
        agent(line)
    calls, _ = opened(out.getvalue())
    assert calls[4].previous is calls[2] and not any(call.dropped for call in calls if call.continues)


def test_a_failed_call_and_a_span_that_lost_events(trace, opened):
    out = trace()
    history = [{"role": role, "content": [{"text": "Hm."}]} for role in ("user", "assistant") * 70]
    agent = Agent(model=ScriptedModel(ValueError("No route.")), messages=history, callback_handler=None)
    with pytest.raises(ValueError, match="No route"):
        agent("Hello.")
    (call,), notes = opened(out.getvalue())
    assert "No route." in call.error and "only its last 128 events" in notes[0]


@pytest.mark.parametrize("options", [[], [NEWER]])
def test_a_trace_with_its_content_withheld_says_how_to_capture_it(trace, opened, options):
    out = trace("gen_ai_unredacted_attributes=", *options)
    Agent(model=ScriptedModel(), callback_handler=None)("Hello.")
    with pytest.raises(WorkshopError, match="content captured"):
        opened(out.getvalue())


def test_another_librarys_spans(opened):
    def message(role, **part):
        return {"role": role, "parts": [part]}

    sent = [
        message("system", type="text", content="Be brief."),
        message("user", type="blob", modality="image", content="QUJD" * 99),
        message("assistant", type="tool_call", id="a", name="stock", arguments='{"item": "hat"}'),
        message("tool", type="tool_call_response", id="a", response={"left": 3}),
    ]
    attributes = {
        "gen_ai.operation.name": "chat",
        "gen_ai.input.messages": json.dumps(sent),
        "gen_ai.output.messages": [message("assistant", type="text", content="Three.")],
        "gen_ai.usage.input_tokens": 90,
        "gen_ai.usage.cache_read.input_tokens": 64,
    }
    file = [{"name": "GET /", "attributes": {}}, {"name": "chat", "attributes": attributes}]
    (call,), _ = opened(json.dumps(file), name="a.json")
    assert list(map(repr, call.parts)) == [
        "system: Be brief.",
        "blob: (not counted) image <data>",
        'tool call: stock(item="hat")',
        'tool result: stock: {"left": 3}',
    ]
    assert (call.reply, call.provider_tokens, call.cache_read_tokens) == ("Three.", 90, 64)
    attributes["gen_ai.input.messages"] = json.dumps(sent)[:50]
    with pytest.raises(WorkshopError, match="cut short"):
        opened(json.dumps(file), name="a.json")

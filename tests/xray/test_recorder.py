"""The X-ray records what was really sent, and its figures add up."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import BaseModel
from strands import Agent, tool
from strands.context_manager import Offload
from strands.memory import ModelExtractor
from strands.vended_plugins.context_injector import ContextInjector

from workshop import WorkshopError, XRay
from workshop.course import ScriptedModel, tool_call
from workshop.messages import PURPOSE
from workshop.models import count_tokens


@tool
def catalog(query: str) -> str:
    """Search the catalog."""
    return "Trail shoes, $89"


def say(role, text):
    return {"role": role, "content": [{"text": text}]}


def send(xray, messages, system_prompt=None):
    async def drain():
        async for _ in xray.stream(messages, None, system_prompt):
            pass

    asyncio.run(drain())
    return xray.calls[-1]


def test_records_exactly_what_the_model_received():
    model = ScriptedModel(tool_call("catalog", query="shoes"), "We have trail shoes.")
    xray = XRay(model)
    injector = ContextInjector(lambda context: "Alice has wide feet.")
    Agent(model=xray, system_prompt="Be brief.", tools=[catalog], plugins=[injector])("Any shoes?")

    for call, request in zip(xray.calls, model.requests, strict=True):
        assert (call.messages, call.tool_specs) == (request.messages, request.tool_specs)
    first, second = xray.calls
    assert [part.label for part in first.parts] == ["system", "tool", "user", "injected"]
    assert first.reply == 'catalog(query="shoes")'
    assert [part.label for part in second.entered] == ["tool call", "tool result"]
    assert [part.text.strip() for part in second.dropped] == ["Alice has wide feet."]
    assert "wide feet" in first and "wide feet" not in second
    assert sum(second.by_section.values()) == second.tokens
    assert second.by_section["results"] == count_tokens("Trail shoes, $89")


def test_later_edits_to_history_do_not_change_the_record():
    xray, messages = XRay(ScriptedModel()), [say("user", "before")]
    send(xray, messages)
    messages[0]["content"][0]["text"] = "after"
    send(xray, messages)
    assert [call.text for call in xray.calls] == ["before", "after"]


@pytest.mark.parametrize("tools", [[catalog], ["catalog"], "catalog", catalog])
def test_levels(tools):
    xray = XRay(ScriptedModel(tool_call("catalog", query="shoes")), l3=tools)
    injector = ContextInjector(lambda context: "A memory.", trigger="everyTurn")
    Agent(model=xray, tools=[catalog], plugins=[injector])("Any shoes?")
    levels = xray.last.by_level
    assert (levels["L2"], levels["L3"]) == (count_tokens("A memory."), count_tokens("Trail shoes, $89"))
    assert sum(levels.values()) == xray.last.tokens


def test_summary_extraction_and_structured_calls_are_recorded_and_named():
    class Name(BaseModel):
        name: str

    async def side_calls():
        await ModelExtractor(xray).extract([say("user", "I am Ann.")])
        return [event async for event in xray.structured_output(Name, [say("user", "I am Ann.")])]

    model = ScriptedModel(then="Noted.", context_window_limit=400)
    xray = XRay(model)
    summarize = Offload.summarize("*").when(context_utilization="50%", preserve_recent=2)
    agent = Agent(model=xray, context_manager={"archive": False, "strategies": [summarize]})
    for number in range(6):
        agent(f"Message {number}. " + "word " * 40)
    model._replies = ["[]", '{"name": "Ann"}']
    asyncio.run(side_calls())

    kinds = [call.kind for call in xray.calls]
    assert len(kinds) == len(model.requests)
    assert kinds.count("turn") == 6 and "summary" in kinds and kinds[-2:] == ["extraction", "structured"]
    assert xray.last.kind == xray.last.previous.kind == "turn"
    assert xray.last.by_section["summary"] > 0


def test_the_prefix_ends_at_the_first_change():
    xray, rules = XRay(ScriptedModel()), "Be kind to every customer. " * 20
    history = [say("user", "one"), say("assistant", "two"), say("user", "three")]
    first = send(xray, history[:1], rules)
    assert first.prefix_tokens == 0
    assert send(xray, history, rules).prefix_tokens == first.tokens
    assert send(xray, history, rules).prefix_tokens == xray.last.tokens
    assert count_tokens(rules) < send(xray, history[2:], rules).prefix_tokens < first.tokens
    assert send(xray, history[2:], f"{rules}It is noon.").prefix_tokens == count_tokens(rules.strip())
    assert send(xray, history[2:], f"It is noon. {rules}").prefix_tokens == 0


@pytest.mark.parametrize("input_tokens", [100, 20])  # OpenAI counts cached tokens in it, and Bedrock does not
def test_provider_count_includes_cached_tokens_once(input_tokens):
    call = send(XRay(ScriptedModel()), [say("user", "hi")])
    call.model_id = "hosted"
    call.usage = {
        "inputTokens": input_tokens,
        "outputTokens": 5,
        "totalTokens": 105,
        "cacheReadInputTokens": 80,
    }
    assert (call.provider_tokens, call.cache_read_tokens) == (100, 80)


def test_memory_names_its_own_calls_from_any_thread():
    def in_background(purpose):
        PURPOSE.set(purpose)
        send(xray, [say("user", purpose)])

    xray, purposes = XRay(ScriptedModel()), ["consolidation", "extraction", "forgetting"]
    turn = send(xray, [say("user", "hi")])
    with ThreadPoolExecutor() as pool:
        list(pool.map(in_background, purposes))
    assert sorted(call.kind for call in xray.calls[1:]) == purposes and xray.last is turn
    assert [call.number for call in xray.calls] == [1, 2, 3, 4]


def test_a_failed_call_is_recorded_and_still_raises():
    xray = XRay(ScriptedModel(WorkshopError("No route to the provider.")))
    with pytest.raises(WorkshopError):
        send(xray, [say("user", "hi")])
    assert (xray.last.error, xray.last.provider_tokens) == ("No route to the provider.", None)


def test_recording_copies_each_message_once_and_counts_nothing():
    xray = XRay(ScriptedModel())
    history = [say("user", f"message {number}") for number in range(100)]
    count_tokens.cache_clear()
    for end in range(1, 101):
        send(xray, history[:end])
    assert len({id(message) for call in xray.calls for message in call.messages}) == 100
    assert count_tokens.cache_info().misses == 0


def test_misuse_names_the_fix():
    with pytest.raises(WorkshopError, match=r"XRay\(get_model\(\)\)"):
        XRay("local")
    with pytest.raises(WorkshopError, match=r"Agent\(model=xray\)"):
        _ = XRay(ScriptedModel()).last

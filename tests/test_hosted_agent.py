"""The finished agent, through each provider's real client, held to the rules that the server knows."""

import asyncio
import json
import random

import pytest
from hosted_servers import PROVIDERS, Call, Fault, Server, messages_of

from workshop import XRay, get_model
from workshop.agent import open_agent
from workshop.bench import context
from workshop.bench.support_chat import support_chat
from workshop.context import Budget, pin
from workshop.errors import find_cause
from workshop.models.tokens import block_text, count_tokens, tool_text

DENIED = Fault(403, "AccessDeniedException", "Not now")
SEARCH = Call("search_products", {"query": "headphones"})
# What the model does in one turn.
TURNS = [
    ["Of course. " + "Here is a little more about that. " * 25],
    [SEARCH, "Here they are."],
    [SEARCH, Call("search_faq", {"question": "returns"}), "Both are above."],
    [Call("lookup_order", {"order_id": "no such order"}), "I could not find it."],
    [Call("skills", {"skill_name": "billing"}), "Let us look at the charge."],
    [Call("forget_memory", {"what": "teapot"}), "Done."],
    [Call("no_such_tool", {}), "Sorry."],
    [""],
    [SEARCH, " "],
    [DENIED],
    [SEARCH, DENIED],
]


@pytest.mark.parametrize("provider", PROVIDERS)
def test_every_request_obeys_the_providers_rules(monkeypatch, provider):
    server, plan, seen = Server(), [], set()
    spec = server.use(provider, monkeypatch)

    def reply(request):
        if "STOP. Do not act" in json.dumps(messages_of(request)[-1]):
            seen.add("summary")
            return "The customer asked about headphones."
        if "search_products" not in json.dumps([request.get("tools"), request.get("toolConfig")]):
            seen.add("extraction")
            return "collects: teapots"
        return plan.pop(0)

    server.otherwise = reply
    chance, model = random.Random(7), XRay(get_model(spec))
    for _ in range(2):  # the second time, the session is restored
        with open_agent(model, customer="alice", session="s1") as agent:
            pin(agent, "My budget is 80 euros.")
            for number, turn in enumerate(chance.sample(TURNS, len(TURNS))):
                plan[:] = turn
                try:
                    agent(f"I collect teapots, {number} so far. Why was I charged twice for my headphones?")
                except Exception as error:
                    assert DENIED in turn and "denied" in str(find_cause(error)), (error, server.refused)
    server.stop()
    assert server.refused == []
    assert seen == {"summary", "extraction"}


def blocks(request):
    """A request's blocks in the order in which they are cached, and where its last cache point is."""
    tools = request.get("tools") or request.get("toolConfig", {}).get("tools", [])
    found, point = [], 0
    for block in [*tools, *request["system"], *(b for m in request["messages"] for b in m["content"])]:
        if "cachePoint" not in block:
            found.append({key: value for key, value in block.items() if key != "cache_control"})
        if block.keys() & {"cachePoint", "cache_control"}:
            point = len(found)
    return found, point


@pytest.mark.parametrize("spec", ["bedrock", "anthropic", "openai", "ollama"])
def test_a_summary_starts_with_what_is_cached(monkeypatch, caplog, spec):
    server, sent = Server(), []
    for name, value in server.settings.items():
        monkeypatch.setenv(name, value)
    server.otherwise = lambda request: sent.append(request) or "NONE"
    model = XRay(get_model(spec))
    with open_agent(model, customer="alice", budget=Budget(history=300, retrieved=0)) as agent:
        for number in range(4):
            agent(f"Question {number}. " + "Tell me more about that. " * 15)
    server.stop()
    assert server.refused == [] and "cachePoint" not in caplog.text
    if spec in ("openai", "ollama"):
        assert not any("cachePoint" in str(call.messages) for call in model.calls)
        return
    kinds = {"turn": [], "summary": [], "extraction": []}
    for call, request in zip(model.calls, sent, strict=True):
        kinds[call.kind].append(blocks(request))
    turn, point = kinds["turn"][0]
    assert kinds["summary"][0][0][:point] == turn[:point]


def billed(requests):
    """What Bedrock's documented rules charge for these requests' input, worked out from the wire alone."""
    cache, price = set(), 0.0
    for request in requests:
        seen, sizes, points = [], [0], []
        fixed = [*request.get("toolConfig", {}).get("tools", []), *request.get("system", [])]
        for content in [fixed, *(message["content"] for message in request["messages"])]:
            for place, block in enumerate(content):
                if "cachePoint" in block:
                    points += [len(seen)] * (sizes[-1] >= context.CACHE_MINIMUM)
                    continue
                text = tool_text(block["toolSpec"]) if "toolSpec" in block else block_text(block)
                sizes.append(sizes[-1] + count_tokens(text) + 5 * (place == 0))  # a message's marks
                seen.append(text)
        near = {end for point in points for end in range(max(point - 20, 0), point + 1)}  # it looks back 20
        read = max((sizes[end] for end in near if tuple(seen[:end]) in cache), default=0)
        written = max((sizes[point] for point in points), default=0)
        cache |= {tuple(seen[:point]) for point in points}
        price += read * context.CACHE_READ + (written - read) * context.CACHE_WRITE
        price += (sizes[-1] - written) * context.INPUT
    return price


def test_the_benchmark_prices_what_the_provider_is_sent(monkeypatch):
    run = context.run("agent", context.STRATEGIES["finished agent"], support_chat(30))
    calls, server = [call for turn in run.turns for call in turn], Server()
    for name, value in server.settings.items():
        monkeypatch.setenv(name, value)

    async def resend(model):
        for call in calls:
            request = call.messages, call.tool_specs, call.system_prompt
            _ = [
                event async for event in model.stream(*request, dynamic_trailing_blocks=call.injected_blocks)
            ]

    asyncio.run(resend(get_model("bedrock")))
    server.stop()
    assert {call.kind for call in calls} >= {"turn", "summary", "extraction"}
    assert sum(context._cached_prices(calls)) == pytest.approx(billed(server.requests), rel=0.02)

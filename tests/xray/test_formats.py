"""One chat in each framework's JSON gives the same calls, and no call or block is made up or lost."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from strands import Agent
from strands.session import SnapshotSessionManager
from strands.storage import LocalFileStorage
from strands.vended_plugins.context_injector import ContextInjector

from workshop import WorkshopError
from workshop.context import SteppedWindow
from workshop.course import ScriptedModel
from workshop.xray import page, view
from workshop.xray.findings import findings
from workshop.xray.search import story
from workshop.xray.transcripts import read_transcript, transcript


@pytest.fixture
def opened(tmp_path):
    def opened(data, name="chat.json"):
        (path := tmp_path / name).write_text(data if isinstance(data, str) else json.dumps(data), "utf-8")
        return read_transcript(path).calls()

    return opened


def says(role, content, **more):
    return {"role": role, "content": content, **more}


def log(*messages):
    """Claude Code's lines, each the child of the one before unless it names a parent."""
    lines = []
    for number, (message, more) in enumerate(
        each if type(each) is tuple else (each, {}) for each in messages
    ):
        ids = {"uuid": f"u{number}", "parentUuid": f"u{number - 1}" if number else None}
        lines.append({"type": message.get("role", "system"), "message": message or None, **ids, **more})
    return "\n".join(map(json.dumps, lines))


def shown(call):
    return list(map(repr, call.parts))


USE = {"type": "tool_use", "id": "a", "name": "stock", "input": {"item": "hat"}}
RESULT = {"type": "tool_result", "tool_use_id": "a", "content": [{"type": "text", "text": "3"}]}
CLAUDE = {"input_tokens": 20, "cache_read_input_tokens": 64, "cache_creation_input_tokens": 6}
ITEMS = [
    {"type": "message", **says("user", [{"type": "input_text", "text": "Hats?"}])},
    {"type": "function_call", "id": "fc_1", "call_id": "a", "name": "stock", "arguments": '{"item": "hat"}'},
    {"type": "function_call_output", "call_id": "a", "output": "3"},
    {"type": "message", **says("assistant", [{"type": "output_text", "text": "Three."}])},
]
RESPONSE = {"output": ITEMS[3:], "usage": {"input_tokens": 90, "input_tokens_details": {"cached_tokens": 64}}}
CHAIN = {
    "HumanMessage": {"type": "human", "content": "Hats?"},
    "AIMessageChunk": {
        "type": "ai",
        "content": "",
        "tool_calls": [{"name": "stock", "args": {"item": "hat"}, "id": "a", "type": "tool_call"}],
    },
    "ToolMessage": {"type": "tool", "content": "3", "tool_call_id": "a", "name": "stock"},
    "AIMessage": {
        "type": "ai",
        "content": "Three.",
        "usage_metadata": {"input_tokens": 90, "input_token_details": {"cache_read": 64}},
    },
}
HUMAN, CALLING, ANSWER, LAST = CHAIN.values()
ANTHROPIC = [
    says("user", "Hats?"),
    says("assistant", [USE], id="m1"),
    says("user", [RESULT]),
    says("assistant", "Three.", id="m2", usage=CLAUDE),
]
FILES = {
    "Responses": {"input": ITEMS[:3], **RESPONSE},
    "Responses, nested": {"response": RESPONSE, "request": {"input": ITEMS[:3]}},
    "counts as text": [*ANTHROPIC[:3], ANTHROPIC[3] | {"usage": CLAUDE | {"input_tokens": "20.0"}}],
    "Responses' items": {"items": [*ITEMS[:3], ITEMS[3] | {"usage": RESPONSE["usage"]}]},
    "LangChain": [{"type": each["type"], "data": each} for each in CHAIN.values()],
    "LangChain, flat": list(CHAIN.values()),
    "LangChain on Claude": [HUMAN, CALLING | {"content": [USE]}, ANSWER, LAST],
    "LangChain's dumps": [
        {"lc": 1, "type": "constructor", "id": ["langchain", name], "kwargs": each}
        for name, each in CHAIN.items()
    ],
    "LangGraph": {"values": {"messages": list(CHAIN.values())}, "next": [], "tasks": []},
    "Claude Code": log(*ANTHROPIC),
    "any key": [{"task_id": 0, "info": {"tags": ["a"]}, "traj": ANTHROPIC}],
    "a list a line": f"{json.dumps(ANTHROPIC)}\n",
}


@pytest.mark.parametrize("name", FILES)
def test_the_same_chat_in_each_format(opened, name):
    (asking, answering), _ = opened(FILES[name])
    assert (shown(asking), asking.called, asking.provider_tokens) == (["user: Hats?"], ["stock"], None)
    assert shown(answering) == ["user: Hats?", 'tool call: stock(item="hat")', "tool result: stock: 3"]
    assert (answering.reply, answering.turn) == ("Three.", 1)
    assert (answering.provider_tokens, answering.cache_read_tokens) == (90, 64)


@pytest.mark.parametrize(
    ("item", "row"),
    [
        (
            says("user", [{"type": "image_url", "image_url": {"url": "a.png"}}]),
            "image_url: (not counted) a.png",
        ),
        (says("user", [{"type": "document", "source": {"type": "text", "data": "Lease"}}]), "user: Lease"),
        (
            says("user", [{"type": "document", "source": {"data": "QUJD" * 99}}]),
            "document: (not counted) <data>",
        ),
        (says("user", [{"type": "text", "text": None}]), "unknown: "),
        (says("user", [{"type": "hologram", "of": "a hat"}]), "hologram: (not counted) a hat"),
        (says("assistant", [{"type": "thinking", "thinking": "Hm."}]), "reasoning: (not counted) Hm."),
        (says("user", "", images=["QUJD" * 99]), "images: (not counted) <data>"),
        (says("assistant", None, refusal="No."), "assistant: No."),
        (
            says("assistant", None, tool_calls=[{"id": "a", "custom": {"name": "sh", "input": "ls"}}]),
            "sh(ls)",
        ),
        (says("assistant", None, tool_calls=[{"function": {"name": "f", "arguments": "{"}}]), "f({)"),
        (
            says("user", [RESULT | {"content": [{"type": "image", "source": {"url": "b.png"}}]}]),
            "image: b.png",
        ),
        ({"type": "reasoning", "summary": [{"type": "summary_text", "text": "Hm."}]}, "(not counted) Hm."),
        ({"type": "web_search_call", "action": {"query": "hats"}}, "web_search_call: (not counted) hats"),
        ({"type": "custom_tool_call", "call_id": "a", "name": "sh", "input": "ls"}, "tool call: sh(ls)"),
    ],
)
def test_no_block_is_dropped(opened, item, row):
    calls, _ = opened([says("user", "Hi."), says("assistant", "Hello."), item, says("user", "So?"), LAST])
    assert len(calls[-1].parts) == 4 and row in shown(calls[-1])[2]


def test_only_the_calls_that_were_made_and_no_finding_from_our_own_assumption(opened):
    chat = [says(role, f"{role} {number}") for number in range(12) for role in ("user", "assistant")]
    calls, notes = opened([*chat, says("user", "Anyone there?")])
    assert len(calls) == 12 and findings(calls) == []
    assert "does not say what was trimmed" in notes[0] and "Anyone there?" in notes[1]
    assert "if nothing was trimmed" in view.of_calls(calls).title


def test_a_request_with_no_reply_is_one_call(opened):
    (call,), _ = opened({"instructions": "Be brief.", "input": ITEMS[:1]})
    assert shown(call) == ["system: Be brief.", "user: Hats?"]


def test_turns_and_entries_have_their_true_numbers(opened, monkeypatch):
    chat = [says(role, f"{role} {number}.") for number in range(1, 9) for role in ("user", "assistant")]
    chat[8:8] = [says("system", "Speak French.")]
    chat[2] = says("user", [{"type": "image", "source": {}}])
    chat += [
        says("user", "Hats?"),
        says("assistant", [USE]),
        says("user", [RESULT]),
        says("user", "Stop."),
        LAST,
    ]
    calls, _ = opened(chat)
    assert [call.turn for call in calls] == list(range(1, 11))
    assert [(each.call.number, each.detail) for each in story(calls, "French")] == [(5, "in: system")]
    monkeypatch.setattr(transcript, "MOST_CALLS", 3)
    calls, notes = opened(chat)
    assert [(call.number, call.turn) for call in calls] == [(8, 8), (9, 9), (10, 10)] and "of 10" in notes[-1]
    assert [each.verb for text in ("French", "user 8") for each in story(calls, text)] == [
        "was already there",
        "entered",
    ]


def test_a_session_shows_its_providers_counts_and_injected_text_once(tmp_path):
    notes = (f"Note {number}." for number in range(9))
    agent = Agent(
        model=ScriptedModel(),
        session_manager=SnapshotSessionManager("s1", storage=LocalFileStorage(str(tmp_path))),
        context_manager={"strategies": [SteppedWindow(999, 999)], "archive": False},
        plugins=[ContextInjector(lambda context: next(notes))],
        callback_handler=None,
    )
    sent = [agent(line).metrics.latest_agent_invocation.usage["inputTokens"] for line in ("One.", "Two.")]
    calls, _ = read_transcript(tmp_path).calls()
    assert [call.provider_tokens for call in calls] == sent
    assert shown(calls[1]) == ["user: One.", "assistant: OK.", "user: Two.", "injected: Note 1."]


def test_claude_code_with_parallel_tools_a_rewind_a_sub_agent_and_a_compaction(opened):
    side = {"isSidechain": True}
    calls, notes = opened(
        log(
            says("user", "Hats?"),
            says("assistant", [USE], id="m1"),
            says("assistant", [USE | {"id": "b"}], id="m1", usage=CLAUDE),
            (says("user", [RESULT]), {"parentUuid": "u1"}),
            (says("user", [RESULT | {"tool_use_id": "b", "content": "4"}]), {"parentUuid": "u2"}),
            says("assistant", "Seven.", id="m2"),
            says("user", "Oops."),
            says("assistant", "No reply was asked for.", id="m0", model="<synthetic>"),
            (says("user", "Look it up."), side | {"parentUuid": None}),
            (says("assistant", "Found.", id="m3"), side),
            (says("user", "Caps?"), {"parentUuid": "u5"}),
            says("assistant", "None.", id="m4"),
            ({}, {"subtype": "compact_boundary", "parentUuid": None}),
            (says("user", "They want headwear."), {"isCompactSummary": True}),
            says("user", "Scarves?"),
            says("assistant", "Two.", id="m5"),
        )
    )
    assert [call.agent for call in calls] == [1, 1, 2, 1, 1] and calls[0].provider_tokens == 90
    assert [part.label for part in calls[1].parts] == ["user", *["tool call"] * 2, *["tool result"] * 2]
    assert shown(calls[4]) == ["summary: They want headwear.", "user: Scarves?"] and not [
        *story(calls, "Oops")
    ]
    assert [(each.call.number, each.verb) for each in story(calls, "Hats?")] == [(1, "entered"), (5, "left")]
    assert "summarized" in calls[4].reasons[calls[0].parts[0]] and "1 assistant, 1 system" in notes[-1]


@pytest.mark.parametrize(
    ("text", "replies"),
    [
        ("User: a\nBot: b\nUser: c\nMaya: d\nUser: e\nMaya: f", "bdf"),
        ("User: a\nBot: b\nUser: c\nMaya: d\nUser: e\nBot: f", "bdf"),
        ("User: a\nBot: b\n" + "User: c\nMaya: d\n" * 5, "bddddd"),
        ("User: a\nPhone: 1\nBot: b\nUser: c\nPhone: 2\nBot: d", "bd"),
        ("Maya (agent): a\nAnn (customer): b\nMaya (agent): c", "c"),
        ("Agent Maya: a\nAnn: b\nAgent Maya: c", "c"),
    ],
)
def test_who_speaks_in_a_text(opened, text, replies):
    assert "".join(call.reply for call in opened(text, "chat.txt")[0]) == replies


def test_a_guess_at_the_user_is_told(opened):
    assert "Read as the user: maya. Read as the agent: ann." in opened("Maya: a\nAnn: b", "chat.txt")[1]


@pytest.mark.parametrize(
    "data",
    [{"name": "x", "version": 1}, [{"title": "A", "mapping": {}}], [{"type": "ai-title"}], [], "Prose."],
)
def test_any_other_file_gets_one_message_that_names_the_formats(opened, data):
    with pytest.raises(WorkshopError, match=r"^[^\n]*OpenTelemetry.*LangChain[^\n]*$"):
        opened(data, "file.txt")


def paths(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from paths(value[key], (*path, key))


SPAN = {
    "name": "chat",
    "attributes": {"gen_ai.input.messages": ANTHROPIC[:3], "gen_ai.tool.definitions": [{"name": "stock"}]},
    "events": [{"name": "gen_ai.choice", "attributes": {"message": "Three."}}],
}
SAMPLES = [
    *(each for each in FILES.values() if not isinstance(each, str)),
    [SPAN],
    list(map(json.loads, FILES["Claude Code"].splitlines())),
    {"messages": ANTHROPIC, "system": "Be kind.", "tools": [{"name": "f", "parameters": {"properties": {}}}]},
]


@settings(max_examples=300, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_a_damaged_file_is_shown_or_refused_and_never_crashes(opened, tmp_path, data):
    sample = json.loads(json.dumps(data.draw(st.sampled_from(SAMPLES))))
    *steps, last = data.draw(st.sampled_from(list(paths(sample))[1:]))
    holder = sample
    for step in steps:
        holder = holder[step]
    holder[last] = data.draw(st.sampled_from([None, 7, True, "", "\ud800", [], [7], [[]], {}, {"a": {}}]))
    try:
        calls, notes = opened(sample)
    except WorkshopError:
        return
    assert view.of_calls(calls, find="hat").rows and view.of_call(calls[-1]).title
    assert page.save(calls, tmp_path / "page.html", notes).exists()

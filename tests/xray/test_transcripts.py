"""Chats as people save them become the same messages, or get an error that names the cause."""

import json

import pytest

from workshop import WorkshopError
from workshop.bench import context
from workshop.bench.conversation import Question, called, read_conversation
from workshop.course import ScriptedModel
from workshop.messages import said

CLEAN = [said("user", "Is the café open?"), said("assistant", "Yes.\nNote: until 5.")]
ROWS = [
    {"role": "user", "content": "Is the café open?"},
    {"role": "assistant", "content": "Yes.\nNote: until 5."},
]
SHAREGPT = [{"from": "human", "value": ROWS[0]["content"]}, {"from": "gpt", "value": ROWS[1]["content"]}]
SAVED = {
    "plain.txt": "User: Is the café open?\nAgent: Yes.\nNote: until 5.\n",
    "windows.txt": "\ufeffLog\r\n\r\nUSER : Is the café open? \r\n\r\nBot:\r\nYes.\r\nNote: until 5.",
    "names.txt": "[09:14] Zoë Li: Is the café open?\n2026-03-01 09:15 Ben: Yes.\nNote: until 5.",
    "bold.md": "# Chat\n**You:** Is the café open?\n\n**Claude**: Yes.\nNote: until 5.",
    "terminal.log": "\x1b[32mYou:\x1b[0m Is the café open?\nAgent: Yes.\nNote: until 5.",
    "role.json": json.dumps([{**ROWS[0], "role": " Ｕser."}, ROWS[1]]),
    "list.json": json.dumps([{"role": "system", "content": "Be kind."}, *ROWS], indent=2),
    "request.json": json.dumps({"model": "any", "messages": ROWS}),
    "lines.jsonl": "\r\n\r\n".join(map(json.dumps, ROWS)),
    "tuning.jsonl": json.dumps({"messages": ROWS}) + "\n" + json.dumps({"messages": ROWS[::-1]}),
    "sharegpt.json": json.dumps([{"id": 1, "conversations": SHAREGPT}, {"id": 2, "conversations": []}]),
    "sharegpt.jsonl": json.dumps({"Conversations": SHAREGPT}) + "\n",
    "snapshot.json": json.dumps({"data": {"messages": CLEAN}}),
}


def saved(tmp_path, name, data):
    (path := tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return path


@pytest.mark.parametrize("name", SAVED)
def test_transcripts_as_people_save_them(tmp_path, name):
    assert read_conversation(saved(tmp_path, name, SAVED[name])).messages == CLEAN


@pytest.mark.parametrize(
    "middle",
    [
        called("a", "hours", {"day": 1}, "9 to 5"),
        [
            {
                "role": "assistant",
                "content": None,
                "tool_calls": [{"id": "a", "function": {"name": "hours", "arguments": '{"day": 1}'}}],
            },
            {"role": "tool", "tool_call_id": "a", "content": "9 to 5"},
        ],
        [
            {
                "role": "assistant",
                "content": [{"type": "tool_use", "id": "a", "name": "hours", "input": {"day": 1}}],
            },
            {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "a", "content": "9 to 5"}]},
        ],
    ],
)
def test_tool_calls_are_read_and_replayed(tmp_path, middle):
    chat = read_conversation(saved(tmp_path, "chat.json", json.dumps([ROWS[0], *middle, ROWS[1]])))
    assert chat.messages == [CLEAN[0], *called("a", "hours", {"day": 1}, "9 to 5"), CLEAN[1]]
    run = context.run("full", context.strategy(), chat, ScriptedModel())
    assert run.turns[0][-1].messages == chat.messages[:-1]


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.txt", "", "no conversation"),
        ("a.txt", "Only some prose.", "no conversation"),
        ("a.txt", SAVED["plain.txt"].encode("utf-16"), "not UTF-8"),
        ("a.txt", "Ann: a\nBen: b\nCy: c\n" * 5, "more than two speakers"),
        ("a.txt", "User: a\nAgent: b\n" * 2001, "the limit"),
        ("a.json", '[\n{"role": "user"},\n]', "line 3"),
        ("a.json", '[{"role": "user", "words": "a"}, {"role": "bot"}]', "unknown form"),
        ("a.json", "[1, 2]", "These are read"),
    ],
    ids=range(8),
)
def test_a_bad_transcript_gets_its_cause(tmp_path, name, data, message):
    with pytest.raises(WorkshopError, match=message):
        read_conversation(saved(tmp_path, name, data))


def test_all_of_a_files_faults_are_reported_at_once(tmp_path):
    good = json.dumps({"messages": ROWS})
    bad_call = {"role": "assistant", "tool_calls": [{"function": {"arguments": "{}"}}]}
    lines = [
        "",
        good,
        good[:-3],
        json.dumps({"messages": [{"content": "a"}, {"role": "user"}, bad_call]}),
        "{}",
    ]
    with pytest.raises(WorkshopError) as caught:
        read_conversation(saved(tmp_path, "a.jsonl", "\n".join([*lines, good])))
    places = [line.split(":")[0].strip() for line in str(caught.value).splitlines()[1:]]
    assert places == ["line 3", *(f"line 4, message {number}" for number in (1, 2, 3)), "line 5"]


def test_sharegpt_with_a_prompt_and_tools_among_other_chats(tmp_path):
    middle = [
        {"from": "function_call", "value": '{"name": "hours", "arguments": {"day": 1}}'},
        {"from": "observation", "value": "9 to 5"},
    ]
    tools = json.dumps([{"name": "hours", "description": "Opening hours.", "parameters": {"type": "object"}}])
    second = {"conversations": [SHAREGPT[0], *middle, SHAREGPT[1]], "system": "Be kind.", "tools": tools}
    path = saved(tmp_path, "a.json", json.dumps([{"conversations": SHAREGPT}, second]))
    chat = read_conversation(path, 2)
    assert chat.messages == [CLEAN[0], *called("call_1_0", "hours", {"day": 1}, "9 to 5"), CLEAN[1]]
    call = context.run("full", context.strategies(chat)["full history"], chat).turns[0][-1]
    assert (call.system_prompt, [spec["name"] for spec in call.tool_specs]) == ("Be kind.", ["hours"])
    assert "9 to 5" in call and chat.among == 2
    with pytest.raises(WorkshopError, match="from 1 to 2"):
        read_conversation(path, 3)


def test_a_transcript_over_the_size_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("workshop.xray.transcripts.files.MAX_BYTES", 10)
    with pytest.raises(WorkshopError, match="MB, the limit"):
        read_conversation(saved(tmp_path, "a.txt", "User: a\nAgent: b\n"))


def test_accents_and_spaces_are_read_in_one_spelling(tmp_path):
    chat = read_conversation(saved(tmp_path, "a.txt", "User: I\xa0am Zoe\u0308.\nAgent: Hello.\n"))
    assert chat.messages[0] == said("user", "I am Zo\xeb.")


def test_a_spreadsheet(tmp_path):
    path = saved(tmp_path, "chat.csv", "Speaker;Text\r\nuser;Open?\r\nagent;Yes, until 5.\r\n")
    assert read_conversation(path).messages == [said("user", "Open?"), said("assistant", "Yes, until 5.")]


def test_locomo(tmp_path):
    turns = [
        {"speaker": "Ann", "dia_id": "D1:1", "text": "Look!", "blip_caption": "a tortoise"},
        {"speaker": "Ben", "dia_id": "D1:2", "text": "Sweet."},
    ]
    asked = [
        {"question": "Which pet?", "answer": "tortoise", "evidence": ["D:1:01"], "category": 4},
        {"question": "Which car?", "evidence": ["D1:2"], "category": 5},
    ]
    sample = {
        "conversation": {"session_1": turns, "session_1_date_time": "1:56 pm on 8 May, 2023"},
        "qa": asked,
    }
    chat = read_conversation(saved(tmp_path, "locomo.json", json.dumps([sample])))
    assert chat.messages[0] == said("user", "[8 May, 2023]\nAnn: Look! [photo: a tortoise]")
    assert chat.questions == [Question("Which pet?", "tortoise", ("Look! [photo: a tortoise]",))]

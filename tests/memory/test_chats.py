"""Memory and sessions inside an agent: privacy, resuming and erasing."""

import json
import subprocess
import sys

import pytest
from strands import Agent

from workshop import WorkshopError
from workshop.cli import main
from workshop.course import ScriptedModel, tool_call
from workshop.errors import find_cause
from workshop.memory import bound_tools, customer_storage, memory_manager, open_memory, open_session
from workshop.messages import mend
from workshop.models import count_tokens
from workshop.shop import create_ticket
from workshop.storage import open_storage, wait


def agent_for(customer, *replies, **options):
    manager = memory_manager(open_memory(), customer)
    return Agent(model=ScriptedModel(*replies), memory_manager=manager, callback_handler=None, **options)


def raw(folder):
    """Every name and byte on disk."""
    return b"".join(
        path.name.encode() + (path.read_bytes() if path.is_file() else b"") for path in folder.rglob("*")
    )


def test_search_is_by_meaning_within_a_budget():
    memory = open_memory()
    memory.remember("alice", "allergy", "latex")
    for number in range(10):
        memory.add_episode("alice", f"My card was charged twice for order {number}.")
    found = memory.search("alice", "You billed me two times", budget=80)
    assert {record.kind for record in found} == {"episode"}
    assert 40 < sum(count_tokens(record.text) for record in found) <= 80
    assert memory.search("alice", "Good morning") == []


def test_a_ticket_is_remembered_for_its_customer_only():
    first = agent_for(
        "alice", tool_call("create_ticket", summary="x"), "Done.", "NONE", tools=[create_ticket]
    )
    first("I was charged twice for the kettle.", invocation_state={"customer_id": "alice"})
    for customer in ("alice", "bob", None):
        later = agent_for(customer)
        later("Why was my card charged two times?")
        assert ("kettle" in later.model.requests[0]) == (customer == "alice")


def test_bound_tools_serve_only_the_signed_in_customer(home):
    def call(customer, name, **arguments):
        model = ScriptedModel(tool_call(name, **arguments))
        agent = Agent(model=model, tools=bound_tools(open_memory()), callback_handler=None)
        agent("Hello", invocation_state={"customer_id": customer})
        return model.requests[-1]

    assert "guest" in call(None, "remember_preference", key="colour", value="teal")
    assert not home.exists()
    call("alice", "remember_preference", key="colour", value="teal")
    assert "teal" in call("alice", "recall_memory")
    assert "teal" not in call("bob", "recall_memory", customer_id="alice")


def test_one_session_id_is_a_different_session_for_each_customer():
    for customer in ("alice", "bob", "guest", None):
        with open_session(customer, "../same") as session:
            agent = Agent(model=ScriptedModel(), session_manager=session, callback_handler=None)
            assert agent.messages == []
            agent("Hello")


KILLED_IN_A_TOOL = """
import os
from strands import Agent, tool
from workshop.course import ScriptedModel, tool_call
from workshop.memory import open_session

@tool
def refund() -> str:
    "Refund."
    os._exit(9)

with open_session("alice", "s") as session:
    model = ScriptedModel(tool_call("refund"))
    Agent(model=model, tools=[refund], system_prompt="Old", session_manager=session)("Refund me")
"""


def test_a_killed_session_resumes_in_order_with_todays_prompt():
    assert subprocess.run([sys.executable, "-c", KILLED_IN_A_TOOL], capture_output=True).returncode == 9
    with open_session("Alice", "s") as session:
        model = ScriptedModel()
        Agent(model=model, system_prompt="New", session_manager=session, callback_handler=None)("Hello?")
    [request] = model.requests
    assert request.system_prompt == "New"
    kinds = [(message["role"][0], *message["content"][0]) for message in request.messages]
    assert kinds == [("u", "text"), ("a", "toolUse"), ("u", "toolResult"), ("a", "text"), ("u", "text")]


@pytest.mark.parametrize("roles", ["", "u", "uu", "ua", "aua", "uaa", "uauu"])
def test_mending_alternates_roles_and_keeps_every_message(roles):
    names = {"u": "user", "a": "assistant"}
    messages = [{"role": names[role], "content": [{"text": str(n)}]} for n, role in enumerate(roles)]
    mended = mend(messages)
    assert [message["role"] for message in mended] == ["user", "assistant"] * (len(mended) // 2)
    assert [message for message in mended if message in messages] == messages
    assert mend(mended) == mended


def test_an_open_session_refuses_a_second_chat_and_an_erasure(capsys):
    open_memory().remember("alice", "city", "Leeds")
    with open_session("alice", "s") as session, open_session("bob", "s"), open_session("alice", "t"):
        Agent(model=ScriptedModel(), session_manager=session, callback_handler=None)("Hello")
        with pytest.raises(WorkshopError, match="open in another chat"), open_session("ALICE", "s"):
            pass
        assert main(["memory", "forget", "alice", "--yes"]) == 1
    assert "a chat open" in capsys.readouterr().err
    assert open_memory().recall("alice") == {"city": "Leeds"}


def test_a_damaged_session_is_named_and_left_alone(home):
    with open_session("alice", "s") as session:
        Agent(model=ScriptedModel(), session_manager=session, callback_handler=None)("Hello")
        [snapshot] = home.rglob("*.json")
        snapshot.write_text("{")
        with pytest.raises(WorkshopError, match="is damaged"):
            Agent(model=ScriptedModel(), session_manager=session)
    assert snapshot.read_text() == "{"


def test_a_chat_outlives_an_outage_and_loses_nothing(monkeypatch):
    async def down(*_):
        raise ConnectionError("Connection refused")

    with open_session("alice", "s") as session:
        agent = agent_for("alice", session_manager=session)
        agent("Hello?")
        with monkeypatch.context() as patch, pytest.raises(Exception) as caught:
            for method in ("write", "read", "list"):
                patch.setattr(open_storage().backend, method, down)
            agent("My shoe size is 42.")
        assert "Connection refused" in str(find_cause(caught.value))
        agent("Are you back?")
    with open_session("alice", "s") as session:
        messages = Agent(model=ScriptedModel(), session_manager=session).messages
    assert [message["role"] for message in messages] == ["user", "assistant"] * 3
    assert "My shoe size is 42." in [record.value for record in open_memory().records("alice")]


@pytest.mark.parametrize("url", ["file:{}/files", "sqlite:///{}/shop.db"])
def test_show_lists_everything_and_forget_leaves_no_byte(url, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("WORKSHOP_STORAGE", url.format(tmp_path))
    for customer, word in (("alice", "quince"), ("alice2", "medlar")):
        with open_session(customer, "s") as session:
            options = {"session_manager": session, "storage": session.storage, "context_manager": "auto"}
            agent = agent_for(customer, **options)
            agent.state.set("pins", [f"pinned {word}"])
            agent(f"I grow {word}. Any \x1b[2J {word} seeds?")
        wait(
            customer_storage(customer).write(
                "tickets/T-1.json", json.dumps({"summary": f"bad {word}"}).encode()
            )
        )
    for folder in tmp_path.glob("files/memory/alice-*"):
        (folder / ".__strands_tmp_1").write_text("quince")  # what a killed write leaves
    assert main(["memory", "show", " ALICE"]) == 0
    shown = capsys.readouterr().out
    assert all(text in shown for text in ("said", "reply", "user: I grow", "pinned quince", "bad quince"))
    assert "{" not in shown and "medlar" not in shown and "\x1b" not in shown

    monkeypatch.setattr("builtins.input", lambda _: "no")
    assert main(["memory", "forget", "alice"]) == 1
    assert b"quince" in raw(tmp_path)
    assert main(["memory", "forget", "alice", "--yes"]) == 0
    assert b"quince" not in raw(tmp_path) and b"alice-" not in raw(tmp_path)
    assert "I grow medlar." in open_memory().records("alice2")[0].value

"""AgentCore Memory through the real SDK and boto3, on the stand-in."""

import io
import json
import re
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from botocore.exceptions import ClientError
from judges import Judge, erasure
from memory_suite import MemorySuite
from strands import Agent

from workshop import WorkshopError
from workshop.agent import open_agent
from workshop.cli import main
from workshop.course import ScriptedModel, tool_call
from workshop.memory import bound_tools, open_memory
from workshop.memory.agentcore import backend, boto_session, connect, create_memory, delete_memory
from workshop.memory.agentcore.standin import Refusal, StandIn
from workshop.storage import safe_id

LAG = 0.05


@pytest.fixture(scope="module")
def running():
    with StandIn() as stand_in:
        yield stand_in, connect()


@pytest.fixture
def stand_in(running, monkeypatch):
    stand_in, client = running
    stand_in.service.__init__(lag=0, extraction_delay=0, page_size=7)
    stand_in.faults.clear()
    stand_in.calls.clear()
    for module in ("backend", "resource"):  # making a client is most of a test's time
        monkeypatch.setattr(f"workshop.memory.agentcore.{module}.connect", lambda: client)
    monkeypatch.setattr(backend, "_SETTLE", 0)
    monkeypatch.setattr("botocore.retries.standard.ExponentialBackoff.delay_amount", lambda *args: 0)
    return stand_in


@pytest.fixture
def client(running):
    return running[1]


@pytest.fixture
def memory_id(stand_in):
    return create_memory()


@pytest.fixture
def memory(memory_id):
    return open_memory(f"agentcore://{memory_id}")


@pytest.fixture
def say(client, memory_id):
    def say(customer, text, session="s1", when=None):
        turn = [(text, "USER"), ("Noted.", "ASSISTANT")]
        client.create_event(memory_id, safe_id(customer), session, turn, event_timestamp=when)

    return say


def raw(stand_in):
    return repr([(memory.events, memory.records) for memory in stand_in.service.memories.values()])


def restart():
    backend._recent.clear()


class TestAgentCore(MemorySuite):
    @pytest.fixture
    def url(self, stand_in, memory_id):
        stand_in.service.lag = LAG
        return f"agentcore://{memory_id}"

    def settle(self):
        time.sleep(LAG)
        restart()


def test_remember_writes_a_record_and_reads_it_before_the_listing_does(stand_in, memory):
    stand_in.service.lag = 60
    memory.remember("alice", "contact", "email")
    memory.remember("alice", "contact", "phone")
    assert memory.recall("alice") == {"contact": "phone"}
    assert stand_in.calls["CreateEvent"] == 0
    restart()
    assert memory.recall("alice") == {}  # so the stand-in really lags


def catch_up(stand_in):
    for memory in stand_in.service.memories.values():
        memory.records.update({name: (0, record) for name, (_, record) in memory.records.items()})


def test_a_record_too_new_to_delete_is_hidden_spares_no_other_and_goes_later(stand_in, memory):
    memory.remember("alice", "pet", "newt")
    stand_in.service.lag = 87
    memory.remember("alice", "contact", "email")
    memory.forget("alice")
    assert "email" in raw(stand_in) and "newt" not in raw(stand_in)
    assert memory.recall("alice") == {}
    catch_up(stand_in)
    assert memory.recall("alice") == {}
    assert "email" not in raw(stand_in)


def test_an_erasure_is_pending_until_a_late_listing_is_empty(stand_in, memory, monkeypatch, capsys, home):
    def forget():
        restart()
        assert main(["memory", "forget", "alice", "--yes"]) == 0
        return capsys.readouterr().out

    def wait_out_the_lag():
        catch_up(stand_in)
        [note] = home.rglob("pending.json")
        note.write_text(json.dumps({"version": 1, "until": "2020-01-01T00:00:00+00:00"}))

    monkeypatch.setenv("WORKSHOP_MEMORY", memory.backend.location)
    stand_in.service.lag = 87
    memory.remember("alice", "pet", "zebra")
    assert "pending" in forget() and "pending" in forget() and "zebra" in raw(stand_in)
    wait_out_the_lag()
    assert "pending: deleted 1 memory" in forget() and "zebra" not in raw(stand_in)
    wait_out_the_lag()
    assert "Confirmed" in forget() and not list(home.rglob("alice*"))


def test_the_agent_calls_an_erasure_pending(memory):
    memory.remember("alice", "pet", "zebra")
    model = ScriptedModel(tool_call("forget_memory", topic="my pet"), erasure(lines=[1]))
    agent = Agent(model=model, tools=bound_tools(memory, "alice"), callback_handler=None)
    assert "zebra" in str(agent("Forget my pet."))
    reply = str(agent("yes"))
    assert "pending" in reply and "erased" not in reply
    assert memory.recall("alice") == {}


def test_one_setting_moves_a_chats_lines_and_notes(memory, memory_id, monkeypatch):
    monkeypatch.setenv("WORKSHOP_MEMORY", f"agentcore://{memory_id}")
    model = Judge(notes={"I keep bees.": {"kind": "rule"}})
    for message in ("I keep bees.", "Hello."):
        with open_agent(model, "alice", tools=[]) as agent:
            agent(message)
    assert "I keep bees." in model.briefing
    assert [record.value for record in memory.records("alice")] == ["I keep bees.", "OK.", "Hello.", "OK."]
    assert memory.records("alice")[0].note.always


def test_a_long_memory_is_not_listed_again_in_each_turn(stand_in, memory, memory_id, monkeypatch):
    monkeypatch.setenv("WORKSHOP_MEMORY", f"agentcore://{memory_id}")
    monkeypatch.setattr(backend, "_MAX_BATCH", 3)
    for key in ("city", "size", "colour", "hobby"):
        memory.remember("alice", key, f"her {key}")
    with open_agent(model := Judge(), "alice", tools=[]) as agent:
        agent("I keep bees.")
        stand_in.calls.clear()
        agent("Hello.")
        assert stand_in.calls.total() == 2  # the message and the reply
        memory.forget("alice", "city")
        memory.remember("alice", "size", "38")
        agent("What size do I take?")
        assert "size: 38" in model.briefing
        assert "her size" not in model.briefing and "her city" not in model.briefing
        monkeypatch.setattr(backend, "_REUSED", 0)
        stand_in.calls.clear()
        agent("Hello.")
        assert stand_in.calls.total() > 2


@pytest.mark.parametrize("format", [1, 2])
def test_records_of_an_earlier_format_open_whole(memory, memory_id, format, monkeypatch):
    monkeypatch.setenv("WORKSHOP_TODAY", "2026-12-27")
    documents = json.loads((Path(__file__).parent / "memory" / f"format{format}.json").read_text("utf-8"))
    texts = [text for key, text in documents.items() if key.startswith("memory/")]
    where = {"namespaces": [f"/customers/{safe_id('alice')}/remembered/"], "timestamp": 0}
    entries = [
        {"requestIdentifier": str(n), "content": {"text": text}, **where} for n, text in enumerate(texts)
    ]
    connect().gmdp_client.batch_create_memory_records(memoryId=memory_id, records=entries)
    found = [record.to_dict() for record in memory.history("alice")]
    assert all(any(json.loads(text).items() <= each.items() for each in found) for text in texts)


def test_a_deletion_elsewhere_shows_once_the_listing_has_caught_up(stand_in, memory, memory_id):
    memory.remember("alice", "contact", "email")
    assert memory.recall("alice")
    stand_in.service.memories[memory_id].records.clear()
    assert memory.recall("alice") == {}


def test_a_record_that_outlives_its_deletion_is_deleted_again(stand_in, memory, memory_id):
    memory.remember("alice", "contact", "email")
    records = stand_in.service.memories[memory_id].records
    late = dict(records)
    memory.forget("alice", "contact")
    records.update(late)
    assert memory.recall("alice") == {}
    assert not records


def test_an_empty_page_is_not_the_end(stand_in, memory, monkeypatch):
    memory.remember("alice", "contact", "email")
    restart()
    page = stand_in.service._page

    def empty_first(request, name, items):
        return page(request, name, items) if "nextToken" in request else {name: [], "nextToken": "0"}

    monkeypatch.setattr(stand_in.service, "_page", empty_first)
    assert memory.recall("alice") == {"contact": "email"}


def test_extracted_records_come_late_and_read_as_text(stand_in, memory, say):
    stand_in.service.extraction_delay = 60
    say("bob", "My locker is 12.")
    assert memory.records("bob") == []
    stand_in.service.extraction_delay = 0
    say("alice", "My locker is 7391. I prefer mornings. Thanks!")
    records = memory.records("alice")
    assert {(record.kind, record.key) for record in records} == {
        ("fact", "fact"),
        ("preference", "fact"),
        ("episode", "summary"),
        ("episode", "episode"),
    }
    assert not any(re.search("[{<]", record.value) for record in records)
    assert {record.source for record in records} == {"agentcore"}


def test_events_are_whole_and_in_time_order(memory, say):
    minutes = [*range(10, 20), *range(10)]
    for minute in minutes:
        say("alice", f"Line {minute}", f"s{minute % 2}", datetime(2026, 5, 8, 9, minute, tzinfo=UTC))
    events = memory.backend.events(safe_id("alice"))
    assert [event["eventTimestamp"].astimezone(UTC).minute for event in events] == sorted(minutes)


def test_the_forget_command_erases_events_and_records(stand_in, memory, memory_id, say, monkeypatch, capsys):
    say("alice@example.com", " ".join(f"My zebra {number} is fine." for number in range(120)))  # two batches
    for number in range(9):
        say("alice@example.com", "Is the zebra well?", session=f"s{number}")
    memory.remember("alice@example.com", "pet", "zebra")
    say("alice", "My pet is a newt.")
    restart()
    monkeypatch.setenv("WORKSHOP_MEMORY", f"agentcore://{memory_id}")
    assert main(["memory", "show", "alice@example.com"]) == 0
    assert capsys.readouterr().out.count("user: Is the zebra well?") == 9
    assert main(["memory", "forget", "Alice@Example.com", "--yes"]) == 0
    assert "zebra" not in raw(stand_in)
    assert "newt" in raw(stand_in)


def test_forget_catches_what_was_not_listed_at_first(stand_in, memory, say, monkeypatch):
    stand_in.service.lag = 0.3
    monkeypatch.setattr(backend, "_SETTLE", 0.3)
    memory.remember("alice", "pet", "zebra")
    say("alice", "My zebra is fine.")
    restart()
    memory.forget("alice")
    assert "zebra" not in raw(stand_in)


def test_a_throttled_forget_says_so_and_can_be_run_again(stand_in, memory, say):
    say("alice", "My zebra is fine.")
    stand_in.faults["DeleteEvent"] = Refusal(429, "ThrottledException", "Rate exceeded")
    with pytest.raises(WorkshopError, match="throttling DeleteEvent"):
        memory.forget("alice")
    stand_in.faults.clear()
    memory.forget("alice")
    assert "zebra" not in raw(stand_in)


@pytest.mark.parametrize(
    ("refusal", "expected"),
    [
        ((429, "ThrottledException", "Rate exceeded"), "throttling ListMemoryRecords"),
        ((500, "ServiceException", "Oops"), "Try again"),
        ((403, "AccessDeniedException", "No"), "denied ListMemoryRecords"),
        ((403, "ExpiredTokenException", "The token is expired"), "aws sso login"),
        ((404, "ResourceNotFoundException", "Gone"), "agentcore create"),
    ],
)
def test_a_failed_read_is_an_error_and_loses_nothing(stand_in, memory, refusal, expected):
    memory.remember("alice", "contact", "email")
    stand_in.faults["ListMemoryRecords"] = Refusal(*refusal)
    for act in (memory.recall, memory.forget):
        with pytest.raises(WorkshopError, match=expected):
            act("alice")
    stand_in.faults.clear()
    assert memory.recall("alice") == {"contact": "email"}


@pytest.mark.parametrize("operation", ["batch_create_memory_records", "batch_delete_memory_records"])
def test_a_failure_inside_a_successful_batch_is_an_error(stand_in, memory, monkeypatch, operation):
    memory.remember("alice", "contact", "email")
    failed = {"memoryRecordId": "mem-" + "0" * 40, "status": "FAILED", "errorCode": 500}
    monkeypatch.setattr(
        stand_in.service, operation, lambda _: {"successfulRecords": [], "failedRecords": [failed]}
    )
    with pytest.raises(WorkshopError, match="did not"):
        memory.remember("alice", "contact", "phone")
    assert "email" in raw(stand_in)


def test_a_value_too_long_for_a_record_is_refused_and_the_old_one_kept(memory):
    memory.remember("alice", "note 1", "short")
    with pytest.raises(WorkshopError, match="16,000"):
        memory.remember("alice", "note 1", '"' * 9000)
    assert memory.recall("alice") == {"note 1": "short"}


def test_the_service_is_told_of_an_expiry(stand_in, memory, monkeypatch):
    sent, create = [], stand_in.service.batch_create_memory_records
    monkeypatch.setattr(
        stand_in.service, "batch_create_memory_records", lambda r: sent.append(r) or create(r)
    )
    for key, ttl in (("city", None), ("job", timedelta(days=1)), ("diet", timedelta(days=90, hours=1))):
        memory.remember("alice", key, "some", ttl=ttl)
    days = [request.get("recordExpirySpecification", {}).get("recordExpiryDurationDays") for request in sent]
    assert days == [None, 31, 91]


def test_a_damaged_record_is_named_and_costs_no_other(stand_in, memory, memory_id, caplog):
    memory.remember("alice", "city", "Oslo")
    memory.remember("alice", "job", "baker")
    name, (_, record) = next(iter(stand_in.service.memories[memory_id].records.items()))
    record["content"]["text"] = '{"key": '
    assert memory.recall("alice") == {"job": "baker"}
    assert name in caplog.text


@pytest.mark.parametrize("url", ["agentcore://", "agentcore://workshop", "agentcore://a b-0123456789"])
def test_a_malformed_id(url):
    with pytest.raises(WorkshopError, match="not a memory id"):
        open_memory(url)


def test_a_missing_package(monkeypatch):
    monkeypatch.setitem(sys.modules, "bedrock_agentcore.memory", None)
    with pytest.raises(WorkshopError, match="pip install bedrock-agentcore"):
        open_memory("agentcore://workshop-0123456789")


def test_a_stand_in_that_has_stopped(stand_in, monkeypatch):
    monkeypatch.setenv("AWS_ENDPOINT_URL_BEDROCK_AGENTCORE", "http://127.0.0.1:9")
    monkeypatch.setattr(backend, "connect", connect)
    with pytest.raises(WorkshopError, match="agentcore stand-in"):
        open_memory("agentcore://workshop-0123456789").recall("alice")


def test_create_twice_and_delete_twice(stand_in):
    others = {create_memory(f"workshop_{number}") for number in range(8)}  # more than a page, all alike
    made = create_memory("workshop")
    assert made not in others
    assert create_memory("workshop") == made
    assert (delete_memory("workshop"), delete_memory("workshop")) == (made, None)
    assert set(stand_in.service.memories) == others


def test_another_projects_memory_is_left_alone(stand_in, client):
    client.gmcp_client.create_memory(name="live", eventExpiryDuration=7)
    for act in (create_memory, delete_memory):
        with pytest.raises(WorkshopError, match="left alone"):
            act("live")
    assert len(stand_in.service.memories) == 1


def test_a_memory_that_failed(stand_in, memory_id):
    stand_in.service.memories[memory_id].details |= {"status": "FAILED", "failureReason": "No capacity"}
    with pytest.raises(WorkshopError, match=r"No capacity.*agentcore delete"):
        create_memory()


def test_the_commands(stand_in, capsys, monkeypatch):
    assert main(["agentcore", "create", "my-shop"]) == 1
    assert main(["agentcore", "create"]) == 0
    assert re.fullmatch(r"WORKSHOP_MEMORY=agentcore://workshop-\w{10}\n", capsys.readouterr().out)
    monkeypatch.setattr(sys, "stdin", io.StringIO(""))
    assert main(["agentcore", "delete"]) == 1
    assert stand_in.service.memories
    assert main(["agentcore", "delete", "--yes"]) == 0
    assert not stand_in.service.memories


def test_the_documented_policy_allows_just_what_is_called(stand_in, memory, say):
    say("alice", "My zebra is fine.")
    memory.remember("alice", "pet", "zebra")
    memory.forget("alice")
    delete_memory()
    page = (Path(__file__).parents[1] / "docs" / "aws.md").read_text(encoding="utf-8")
    policies = [json.loads(block) for block in re.findall(r"```json\n(.*?)```", page, re.DOTALL)]
    allowed = set(re.findall(r'"bedrock-agentcore:(\w+)"', json.dumps(policies)))
    assert allowed == {*stand_in.calls, "RetrieveMemoryRecords"}  # only lesson 3.7 searches on the server


@pytest.mark.parametrize(
    "wrong", [{"actorId": "a@b.com"}, {"sessionId": "x" * 101}, {"extractionMode": "NO"}]
)
def test_the_stand_in_refuses_what_the_service_model_forbids(client, memory_id, wrong):
    event = {"memoryId": memory_id, "actorId": "a", "sessionId": "s", "eventTimestamp": 1, "payload": []}
    with pytest.raises(ClientError, match=f"ValidationException.*{next(iter(wrong))}"):
        client.gmdp_client.create_event(**event | wrong)


def test_the_stand_in_checks_its_own_replies(stand_in, client, memory_id, monkeypatch):
    monkeypatch.setattr(stand_in.service, "get_memory", lambda request: {"memory": {"id": memory_id}})
    with pytest.raises(ClientError, match="own reply is wrong"):
        client.gmcp_client.get_memory(memoryId=memory_id)


def test_a_repeated_request_has_no_second_effect(stand_in, client, memory_id):
    event = {"memoryId": memory_id, "actorId": "a", "sessionId": "s", "eventTimestamp": 1, "payload": []}
    for _ in range(2):
        client.gmdp_client.create_event(**event, clientToken="once")
    assert len(stand_in.service.memories[memory_id].events) == 1


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_the_sdk_s_session_manager_resumes_a_chat(memory_id):
    from bedrock_agentcore.memory.integrations.strands.config import AgentCoreMemoryConfig
    from bedrock_agentcore.memory.integrations.strands.session_manager import AgentCoreMemorySessionManager

    model, config = ScriptedModel(), AgentCoreMemoryConfig(memory_id=memory_id, actor_id="a", session_id="s")
    for text in ("one", "two"):
        session = AgentCoreMemorySessionManager(config, boto_session=boto_session())
        Agent(model=model, session_manager=session, callback_handler=None)(text)
    assert [message["content"][0]["text"] for message in model.requests[-1].messages] == ["one", "OK.", "two"]

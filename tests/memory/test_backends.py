"""One behavioural suite for storage, and one for memory, on every backend."""

import json
import os
import random
import re
import uuid
from pathlib import Path
from unittest import mock

import pytest
from judges import Judge
from memory_suite import MemorySuite
from strands import Agent

from workshop import WorkshopError
from workshop.agent import open_agent
from workshop.aws import aws_session
from workshop.course import ScriptedModel
from workshop.errors import Busy
from workshop.memory import (
    erase_chats,
    erase_customer,
    memory_manager,
    open_memory,
    open_session,
    wait_for_memory,
)
from workshop.memory.notes import BATCH
from workshop.storage import Store, open_storage, safe_id, wait
from workshop.storage.aws import set_retention
from workshop.storage.emulator import local_aws


@pytest.fixture(scope="module")
def aws():
    with local_aws() as emulator:
        yield emulator


@pytest.fixture(params=["file", "memory", "sqlite", "s3", "dynamodb", "postgres", "redis"])
def url(request, tmp_path):
    match request.param:
        case "file":
            return f"file:{tmp_path / 'my données'}"
        case "memory":
            return "memory:"
        case "sqlite":
            return f"sqlite:///{tmp_path / 'my données' / 'shop.db'}"
        case "s3":
            return f"s3://{request.getfixturevalue('aws').bucket}/shop"
        case "dynamodb":
            return f"dynamodb://{request.getfixturevalue('aws').table}"
    name = f"WORKSHOP_TEST_{request.param.upper()}"
    if not os.environ.get(name):
        stop = pytest.fail if os.environ.get("WORKSHOP_TEST_SERVERS") == "required" else pytest.skip
        stop(f"needs a real {request.param} server: set {name} to its URL")
    return os.environ[name]


class TestMemory(MemorySuite):
    pass


class TestStorage:
    @pytest.fixture
    def storage(self, url):
        return open_storage(url).namespace(f"test/{uuid.uuid4().hex}")

    def test_bytes_come_back_unchanged(self, storage):
        assert wait(storage.read("a")) is None
        for data in (bytes(range(256)), b"", b"long chat " * 100_000):
            wait(storage.write("a", data))
            assert wait(storage.read("a")) == data
        wait(storage.delete("a"))
        wait(storage.delete("a"))
        assert wait(storage.read("a")) is None

    def test_a_prefix_is_literal_and_keys_are_sorted(self, storage):
        keys = ["c1/b", "c1/a", "c1/Z", "c10/a", "c_/a", "c%/a", "c[1]/a", "c1/太郎"]
        for key in keys:
            wait(storage.write(key, b"x"))
        for prefix in ("", "c1", "c1/", "c1/z", "c_", "c%", "c[1]", "none/"):
            assert wait(storage.list(prefix)) == sorted(key for key in keys if key.startswith(prefix))
        wait(storage.erase("c1"))
        assert wait(storage.list()) == ["c%/a", "c10/a", "c[1]/a", "c_/a"]

    @pytest.mark.parametrize("key", ["../x", "a//b", "a\\b"])
    def test_a_key_cannot_leave_its_folder(self, storage, key):
        with pytest.raises(WorkshopError, match="not a storage key"):
            wait(storage.write(key, b"x"))

    def test_a_lock_is_refused_until_it_is_free(self, storage):
        with storage.lock("turn"), pytest.raises(Busy), storage.lock("turn", 0):
            pass
        with storage.lock("turn", 0):
            wait(storage.write("a", b"x"))
        assert wait(storage.list()) == ["a"]

    @pytest.mark.parametrize("format", [1, 2])
    def test_an_earlier_format_opens_whole_and_is_packed_and_erased(self, url, format, monkeypatch):
        monkeypatch.setenv("WORKSHOP_STORAGE", url)
        monkeypatch.setenv("WORKSHOP_TODAY", "2026-12-27")
        documents = json.loads(Path(__file__).with_name(f"format{format}.json").read_text("utf-8"))
        records = [json.loads(text) for key, text in documents.items() if re.match("memory/|.*/recent/", key)]
        memory, storage = open_memory(), open_storage()
        erase_customer(memory, "alice")
        for key, text in documents.items():
            wait(storage.write(key, text.encode()))

        def whole():
            found = [{**record.to_dict(), "version": format} for record in memory.history("alice")]
            return all(any(record.items() <= each.items() for each in found) for record in records)

        ids = [record.id for record in memory.history("alice")]
        assert whole() and len(ids) == len(records)
        model = Judge(erase=["I live at 14 Alder Close.", "live in: 14 Alder Close"])
        with open_agent(model, "alice", "first") as agent:
            agent("Where do I live?")
            assert "14 Alder Close" in model.briefing and "Never ring before noon." in model.turns[-1]
            assert "Is it raining there?" in model.turns[-1]
        assert whole() and ids == [record.id for record in memory.history("alice")][: len(ids)]
        with open_agent(model, "alice") as agent:
            agent("Forget my address.")
            agent("yes")
        folders = (f"{kind}/{safe_id('alice')}/" for kind in ("memory", "chats"))
        left = b"".join(wait(storage.read(key)) for folder in folders for key in wait(storage.list(folder)))
        assert b"Alder" not in left and b"My shoe size is 42." in left
        erase_customer(memory, "alice")

    def test_a_session_and_its_archive_resume_and_are_erased(self, url, monkeypatch):
        monkeypatch.setenv("WORKSHOP_STORAGE", url)
        customer = uuid.uuid4().hex
        for text in ("My code is 7141", "Hello again"):
            with open_session(customer, "s") as session:
                model = ScriptedModel(context_window_limit=8000)
                options = {"storage": session.storage, "context_manager": "auto", "callback_handler": None}
                Agent(model=model, session_manager=session, **options)(text)
        assert "7141" in model.requests[0]
        assert {key.split("/")[0] for key in wait(session.storage.list())} == {"session", "context"}
        erase_chats(customer)
        assert wait(session.storage.list()) == []

    def test_requests_do_not_grow_with_the_conversation(self, url):
        customer, memory = uuid.uuid4().hex, open_memory(url)
        with mock.patch.object(Store, "_call", autospec=True, side_effect=Store._call) as calls:

            def cost(action, *args, **kwargs):
                calls.reset_mock()
                action(*args, **kwargs)
                wait_for_memory(agent)
                return calls.call_count

            with open_session(customer, "s", url) as session:
                manager = memory_manager(memory, customer, background=True)
                agent = Agent(model=Judge(), session_manager=session, memory_manager=manager)
                turns = [cost(agent, f"I own gadget {number}.") for number in range(3 * BATCH)]
                assert cost(Agent, model=Judge(), session_manager=type(session)(session.storage)) == 1
            assert cost(memory.records, customer) <= 4
        erase_customer(memory, customer)
        assert 0 < sum(turns[-BATCH:]) <= sum(turns[:BATCH]) + 3 * BATCH


def test_s3_lists_past_one_page(aws, monkeypatch):
    monkeypatch.setattr("strands.storage.s3_storage._S3_PAGE_SIZE", 2)
    storage = open_storage(f"s3://{aws.bucket}/paged")
    for name in "abcde":
        wait(storage.write(name, b"x"))
    assert wait(storage.list()) == list("abcde")


def test_dynamodb_lists_past_one_page_and_reads_consistently(aws):
    store = open_storage(f"dynamodb://{aws.table}")
    sent = []
    events = store.backend._get_client().meta.events
    events.register(
        "before-call.dynamodb", lambda model, params, **_: sent.append((model.name, params["body"]))
    )
    for name in "abcd":  # a page ends at 1 MB
        wait(store.write(f"paged/x/{name}", random.Random(0).randbytes(370_000)))
    sent.clear()
    assert wait(store.list("paged/x/")) == [f"paged/x/{name}" for name in "abcd"]
    wait(store.read("paged/x/a"))
    assert [name for name, _ in sent] == ["Query", "Query", "GetItem"]
    assert all(b'"ConsistentRead":true' in body.replace(b" ", b"") for _, body in sent)


def test_an_item_too_big_for_dynamodb_is_refused_and_the_old_one_stays(aws):
    storage = open_storage(f"dynamodb://{aws.table}")
    wait(storage.write("big/x/a", b"old"))
    with pytest.raises(WorkshopError, match=r"380,000.*S3"):
        wait(storage.write("big/x/a", random.Random(0).randbytes(400_000)))
    assert wait(storage.read("big/x/a")) == b"old"


@pytest.mark.parametrize("missing", ["s3://no-such-bucket", "dynamodb://no-such-table"])
def test_a_missing_bucket_or_table_is_not_an_empty_one(aws, missing):
    storage = open_storage(missing)
    for call in (storage.read, storage.list):
        with pytest.raises(WorkshopError, match=r"NoSuchBucket|ResourceNotFound"):
            wait(call("a/b/c"))


def test_retention_covers_chat_text_and_spares_memory_and_other_rules(aws):
    s3, url = aws_session().client("s3"), f"s3://{aws.bucket}/kept"
    theirs = {"ID": "logs", "Status": "Enabled", "Filter": {"Prefix": "logs/"}, "Expiration": {"Days": 3}}
    s3.put_bucket_lifecycle_configuration(Bucket=aws.bucket, LifecycleConfiguration={"Rules": [theirs]})
    set_retention(url, 90)
    set_retention(url, 30)
    first, *ours = s3.get_bucket_lifecycle_configuration(Bucket=aws.bucket)["Rules"]
    assert first == theirs
    assert [rule["Expiration"]["Days"] for rule in ours] == [30, 30, 30]

    open_memory(url).remember("alice", "colour", "teal")
    with open_session("alice", "s", url) as session:
        options = {"storage": session.storage, "context_manager": "auto", "callback_handler": None}
        Agent(model=ScriptedModel(context_window_limit=8000), session_manager=session, **options)("chat text")
    storage, covered = open_storage(url), tuple(rule["Filter"]["Prefix"] for rule in ours)
    spared = [
        wait(storage.read(key)) for key in wait(storage.list()) if not f"kept/{key}".startswith(covered)
    ]
    assert len(spared) == 1
    assert b"teal" in spared[0]


def test_the_emulator_works_with_only_a_bedrock_api_key(monkeypatch, tmp_path):
    for name in ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"):
        monkeypatch.delenv(name, raising=False)
    for name in ("AWS_SHARED_CREDENTIALS_FILE", "AWS_CONFIG_FILE"):
        monkeypatch.setenv(name, str(tmp_path / "absent"))
    monkeypatch.setenv("WORKSHOP_MODEL", "bedrock")
    monkeypatch.setenv("AWS_BEARER_TOKEN_BEDROCK", "made-up")
    with local_aws() as emulator:
        assert wait(open_storage(f"s3://{emulator.bucket}/shop").list()) == []

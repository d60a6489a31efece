"""`workshop serve`, as real processes on loopback with a scripted model, and the locks behind it."""

import io
import os
import runpy
import socket
import subprocess
import sys
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import pytest
from botocore.awsrequest import AWSResponse
from starlette.testclient import TestClient
from urllib3 import HTTPResponse

from workshop.agent import open_agent
from workshop.cli import main
from workshop.errors import Busy, Unavailable, WorkshopError
from workshop.scripted import ScriptedModel, tool_call
from workshop.serve import CUSTOMER_HEADER, MAX_BODY, SESSION_HEADER, container_app, create_app
from workshop.storage import Store, open_storage

# Its model replies with every code, such as zq7x1, that it was sent.
SERVER = r"""
import re, time
import workshop.models
from workshop.cli import main
from workshop.course import ScriptedModel
from workshop.errors import Unavailable
from workshop.messages import PURPOSE, SCREENING

def reply(request):
    if PURPOSE.get():
        return '{"secret": "none"}' if PURPOSE.get() == SCREENING else '{"notes": []}'
    last = request.messages[-1]["content"][0]["text"]
    faults = {"outage": Unavailable("The model is down."), "bug": KeyError("private"), "silence": ""}
    time.sleep(0.05)  # long enough for turns to overlap, if nothing stops them
    return faults.get(last, "Seen " + " ".join(sorted(set(re.findall(r"zq\d+x\d+", str(request))))))

workshop.models.get_model = lambda: ScriptedModel(then=reply)
main(["serve", "--port", "0"])
"""


@contextmanager
def serving(folder, **settings):
    """A server with a temporary folder of its own, so that it shares no file lock, like another machine."""
    folder.mkdir(exist_ok=True)
    env = (
        os.environ
        | {"WORKSHOP_HOME": str(folder / "home"), "TMPDIR": str(folder), "OPENBLAS_NUM_THREADS": "1"}
        | settings
    )
    with subprocess.Popen(
        [sys.executable, "-c", SERVER], env=env, stdout=subprocess.PIPE, text=True
    ) as child:
        try:
            address, token = child.stdout.readline().split()[2].split("/invocations?token=")
            headers = {"Authorization": f"Bearer {token}"}
            with httpx.Client(base_url=address, headers=headers, timeout=300, trust_env=False) as client:
                yield client
        finally:
            child.kill()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server")) as client:
        yield client


@pytest.fixture(params=["file", "sqlite", "postgres", "redis"])
def url(request, tmp_path):
    if request.param in ("file", "sqlite"):
        return f"{request.param}:///{(tmp_path / 'store').as_posix()}"
    name = f"WORKSHOP_TEST_{request.param.upper()}"
    if not os.environ.get(name):
        stop = pytest.fail if os.environ.get("WORKSHOP_TEST_SERVERS") == "required" else pytest.skip
        stop(f"needs a real {request.param} server: set {name} to its URL")
    return os.environ[name]


def post(server, prompt, customer=None, session=None):
    ids = {CUSTOMER_HEADER: customer, SESSION_HEADER: session}
    headers = {name: value.encode() for name, value in ids.items() if value}
    return server.post("/invocations", json={"prompt": prompt}, headers=headers)


def seen(*args):
    response = post(*args)
    assert response.status_code == 200, response.text
    return set(response.json()["reply"].split()[1:])


def test_fifty_customers_at_once_lose_nothing_and_share_nothing(server):
    def shop(n):
        return [seen(server, f"Is zq{n}x{turn} in?", f"customer {n}", "same") for turn in (1, 2)]

    with ThreadPoolExecutor(50) as customers:
        chats = list(customers.map(shop, range(50)))
    assert chats == [[{f"zq{n}x1"}, {f"zq{n}x1", f"zq{n}x2"}] for n in range(50)]


def test_a_guest_does_not_get_a_customers_session(server):
    assert server.get("/ping").json()["status"] == "Healthy"
    session = str(uuid.uuid4())
    assert seen(server, "zq90x1", "Zoë", session) == {"zq90x1"}
    assert seen(server, "zq91x1", None, session) == {"zq91x1"}
    assert seen(server, "Hello") == set()
    assert seen(server, "Hello", "Zoë", session) == {"zq90x1"}
    assert "letter case" in post(server, "Hello", "ZOË", session).json()["error"]


def test_a_request_needs_the_token(server):
    token, url = server.headers["Authorization"].split()[1], str(server.base_url.join("/invocations"))

    def status(**parts):
        return httpx.post(url, json={"prompt": "hi"}, trust_env=False, timeout=60, **parts).status_code

    assert status() == status(params={"token": "é"}) == status(headers={"Authorization": "Bearer x"}) == 401
    assert status(params={"token": token}) == 200
    assert httpx.get(server.base_url.join("/ping"), trust_env=False).status_code == 200


@pytest.mark.parametrize(
    ("request_parts", "status"),
    [
        ({"json": ["hi"]}, 400),
        ({"json": {"prompt": " "}}, 400),
        ({"json": {"prompt": [{"text": "hi"}]}}, 400),
        ({"json": {"prompt": "hi", "customer": "alice"}}, 400),
        ({"content": rb'{"prompt": "\ud800"}'}, 400),
        ({"content": b"hi"}, 400),
        ({"content": b"[" * 50_000}, 400),
        ({"content": b"1" * 5000}, 400),
        ({"json": {"prompt": "hi"}, "headers": {SESSION_HEADER: "monday"}}, 400),
        ({"json": {"prompt": "hi"}, "headers": {SESSION_HEADER: "guest-1".ljust(40, "0")}}, 400),
        ({"json": {"prompt": "hi"}, "headers": {CUSTOMER_HEADER.replace("Customer", "Costumer"): "al"}}, 400),
        ({"json": {"prompt": "hi"}, "headers": {"X-Customer-Id": "al"}}, 400),
        ({"json": {"prompt": "hi"}, "headers": {CUSTOMER_HEADER: ""}}, 400),
        ({"json": {"prompt": "hi"}, "headers": [(CUSTOMER_HEADER, "al"), (CUSTOMER_HEADER, "bo")]}, 400),
        ({"json": {"prompt": "hi"}, "headers": {"Host": "shop.example"}}, 400),
        ({"json": {"prompt": "a" * 10_001}}, 413),
        ({"json": {"prompt": " " * MAX_BODY}}, 413),
    ],
)
def test_a_bad_request(server, request_parts, status):
    assert server.post("/invocations", **request_parts).status_code == status


@pytest.mark.parametrize(
    ("prompt", "status", "error"),
    [("outage", 503, "is down"), ("silence", 503, "empty"), ("bug", 500, "log")],
)
def test_a_failed_turn_leaves_the_session_usable(server, prompt, status, error):
    seen(server, "zq92x1", None, session := uuid.uuid4().hex)
    response = post(server, prompt, None, session)
    assert response.status_code == status and error in response.json()["error"]
    assert seen(server, "Hello", None, session) == {"zq92x1"}


def own(model, customer, session):
    return open_agent(model, customer, session, system_prompt="You help tenants.")


def test_your_own_agent_is_served_and_guests_can_be_erased(home):
    model = ScriptedModel()
    client = TestClient(create_app(lambda: model, own))
    assert post(client, "My boiler is cold.", None, uuid.uuid4().hex).json() == {"reply": "OK."}
    assert "You help tenants." in model.requests[0] and "search_products" not in model.requests[0]
    post(client, "My tap drips.", "ann", "s")

    def stored():
        return b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())

    assert b"boiler" in stored()
    assert main(["serve", "--erase-guests"]) == 0
    assert b"boiler" not in stored() and b"tap drips" in stored()


def test_the_log_has_no_guests_session_id(monkeypatch):
    session = uuid.uuid4().hex
    app = create_app(lambda: ScriptedModel(KeyError(session)), own)
    monkeypatch.setattr(app.logger.handlers[0], "stream", log := io.StringIO())
    assert post(TestClient(app), "Hello", None, session).status_code == 500
    assert "KeyError" in log.getvalue() and session not in log.getvalue()


@pytest.mark.parametrize(
    ("settings", "error"),
    [
        ({"MODEL": ""}, "no language model"),
        ({}, "Set WORKSHOP_SERVE_TOKEN"),
        ({"SERVE_TOKEN": "letmein"}, "could be guessed"),
        ({"BEHIND_RUNTIME": "maybe"}, "on or off"),
        ({"BEHIND_RUNTIME": "on"}, "cannot lock"),
        ({"BEHIND_RUNTIME": "on", "STORAGE": "s3://bucket/x"}, "cannot lock"),
        ({"BEHIND_RUNTIME": "on", "STORAGE": "redis://127.0.0.1:9", "MEMORY": "file:x"}, "would be lost"),
    ],
)
def test_the_image_refuses_unsafe_settings(settings, error, monkeypatch):
    for name, value in ({"MODEL": "bedrock"} | settings).items():
        monkeypatch.setenv(f"WORKSHOP_{name}", value)
    with pytest.raises(WorkshopError, match=error):
        container_app()


def test_the_boto3_client_gets_replies_and_errors_as_runtime_would_pass_them(monkeypatch):
    model = ScriptedModel(tool_call("lookup_order"), "It has shipped.", Unavailable("The model is down."))
    monkeypatch.setattr("workshop.serve.get_model", lambda: model)
    monkeypatch.setattr(Store, "locks_across_machines", True)
    monkeypatch.setenv("WORKSHOP_MODEL", "bedrock")
    monkeypatch.setenv("WORKSHOP_BEHIND_RUNTIME", "on")
    server = TestClient(container_app())

    def runtime(request, **_):
        """It forwards two headers, and drops the body of a failure."""
        headers = {name: request.headers[name] for name in (CUSTOMER_HEADER, SESSION_HEADER)}
        response = server.post("/invocations", content=request.body, headers=headers)
        status, body = (200, response.content) if response.is_success else (424, b"{}")
        return AWSResponse(request.url, status, {}, HTTPResponse(io.BytesIO(body), preload_content=False))

    example = runpy.run_path(str(Path(__file__).parents[1] / "examples" / "runtime_client.py"))
    chat = example["Chat"]("arn:aws:bedrock-agentcore:us-east-1:111122223333:runtime/a-0123456789", "alice")
    chat.client.meta.events.register("before-send", runtime)
    assert chat.say("Where is my order?") == "It has shipped." and "ORD-1003" in model.requests[1]
    for message, error in [("Hi", "503: The model is down"), ("a" * 10_001, "413"), ("a" * MAX_BODY, "413")]:
        with pytest.raises(RuntimeError, match=error):
            chat.say(message)


@pytest.mark.parametrize("url", ["file", "postgres", "redis"], indirect=True)
def test_two_servers_on_one_session_lose_no_turn(url, tmp_path):
    customer, folders = uuid.uuid4().hex, "aa" if url.startswith("file") else "ab"
    with ExitStack() as stack, ThreadPoolExecutor(6) as callers:
        servers = [stack.enter_context(serving(tmp_path / name, WORKSHOP_STORAGE=url)) for name in folders]
        replies = list(
            callers.map(lambda n: seen(servers[n % 2], f"Is zq0x{n} in?", customer, "s"), range(6))
        )
    assert sorted(map(len, replies)) == [1, 2, 3, 4, 5, 6]  # each turn saw all that came before it


def test_a_lock_keeps_out_its_own_name_only_and_ends_with_an_error(url):
    one, other, name = open_storage(url), open_storage(url), uuid.uuid4().hex
    with pytest.raises(KeyError), one.lock(name), other.lock(f"{name}2", 0.1):
        with pytest.raises(Busy), other.lock(name, 0.1):
            pass
        raise KeyError
    with other.lock(name, 0.1):
        pass


@pytest.mark.parametrize("url", ["postgres"], indirect=True)
def test_a_short_statement_timeout_does_not_turn_a_wait_into_a_failure(url):
    store, name = open_storage(f"{url}?options=-c%20statement_timeout%3D300"), uuid.uuid4().hex
    with store.lock(name), pytest.raises(Busy), store.lock(name, 0.6):
        pass


@pytest.mark.parametrize("url", ["redis"], indirect=True)
def test_a_redis_lock_is_renewed_and_its_loss_is_reported(url, monkeypatch):
    monkeypatch.setattr("workshop.storage.redis._LEASE", 1.0)
    store, name = open_storage(url), uuid.uuid4().hex
    with pytest.raises(Unavailable, match="keep a lock"), store.lock(name):
        time.sleep(1.3)
        assert store.backend.client.delete(f"workshop:v1:lock:{name}") == 1


def test_a_port_that_is_taken_or_impossible(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for port in (taken.getsockname()[1], 70_000):
            assert main(["serve", "--port", str(port)]) == 1
            assert "Choose another with --port" in capsys.readouterr().err

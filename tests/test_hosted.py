"""Each hosted provider's real client, against a loopback server."""

import asyncio
import json
import sys
import traceback
from pathlib import Path

import pytest
from hosted_servers import PROVIDERS, SECRET, Call, Fault, Server, broken_rule, messages_of
from pydantic import BaseModel
from strands import Agent, tool
from strands.models import BedrockModel
from strands.models.openai_responses import OpenAIResponsesModel
from strands.retry import ExponentialBackoff
from strands.types.exceptions import ContextWindowOverflowException
from strands.vended_plugins.context_injector import ContextInjector

from workshop import WorkshopError, get_model
from workshop.aws import aws_session
from workshop.course.meter import Meter
from workshop.errors import Unavailable, find_cause
from workshop.models import hosted
from workshop.models.ask import ask
from workshop.models.usage import USAGE_LOG


@pytest.fixture
def server(monkeypatch):
    server = Server()
    for name, value in server.settings.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(hosted, "_BACKOFF", ExponentialBackoff(base_delay=0))
    yield server
    server.stop()


@pytest.fixture
def provider(request, server, monkeypatch):
    return server.use(request.param, monkeypatch)


each_provider = pytest.mark.parametrize("provider", PROVIDERS, indirect=True)


@pytest.fixture
def no_aws_settings(monkeypatch, tmp_path):
    for name in (
        "AWS_ACCESS_KEY_ID",
        "AWS_SECRET_ACCESS_KEY",
        "AWS_DEFAULT_REGION",
        "AWS_REGION",
        "AWS_PROFILE",
    ):
        monkeypatch.delenv(name, raising=False)
    for name in ("AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE", "BOTO_CONFIG"):
        monkeypatch.setenv(name, str(tmp_path / name))


@tool
def stock(sku: str) -> str:
    """Count the stock of a product."""
    return f"417 of {sku}"


def agent_on(spec, **options):
    return Agent(
        model=get_model(spec), tools=[stock], system_prompt="Be brief.", callback_handler=None, **options
    )


def failure(spec):
    """The message that a learner sees. Nothing that a log could print of the error holds the key."""
    with pytest.raises(Exception) as caught:
        agent_on(spec)("Hello")
    assert SECRET not in "".join(traceback.format_exception(caught.value))
    assert isinstance(caught.value, WorkshopError), repr(caught.value)
    return str(caught.value)


@each_provider
def test_a_tool_call_and_later_turns(server, provider):
    server.script = [Call("stock", {"sku": "H-1"}), "There are 417.", "Second.", "Third."]
    agent = agent_on(provider)
    result = agent("How many H-1?")
    assert str(result).strip() == "There are 417."
    assert "417 of H-1" in json.dumps(server.requests[1])
    assert result.metrics.accumulated_usage["inputTokens"] == 18
    # Each turn runs in a new event loop, where a connection kept from the last one is dead.
    assert [str(agent("More?")).strip() for _ in range(2)] == ["Second.", "Third."]
    assert len(server.requests) == 4


@pytest.mark.parametrize(
    ("spec", "mark", "count"),
    [
        ("bedrock", "cachePoint", 3),
        ("bedrock:us.amazon.nova-lite-v1:0", "cachePoint", 2),
        ("bedrock:meta.llama3-1-8b-instruct-v1:0", "cachePoint", 0),
        ("anthropic", "cache_control", 3),
    ],
)
def test_caching_is_asked_for_where_it_must_be(server, caplog, spec, mark, count):
    agent_on(spec)("Hello")
    assert json.dumps(server.requests[0]).count(mark) == count
    assert not caplog.records


def test_injected_text_never_becomes_a_system_message(server):
    injector = ContextInjector(lambda context: "A note from storage", trigger="everyTurn")
    agent_on("anthropic:claude-opus-5-5", plugins=[injector])("Hello")
    (message,) = server.requests[0]["messages"]
    assert message["role"] == "user"
    assert "A note from storage" in json.dumps(message)


@each_provider
def test_injected_text_joins_the_question_and_never_follows_a_tool_result(server, provider):
    server.script = [Call("stock", {"sku": "H-1"}), Call("stock", {"sku": "H-2"})]
    notes = [ContextInjector(lambda _, n=n: f"Note {n}", name=n, trigger="everyTurn") for n in "AB"]
    agent = agent_on(provider, plugins=notes)
    agent("How many?")
    for request in server.requests[1:]:
        messages = messages_of(request)
        sent = json.dumps(messages)
        assert sent.index("How many?") < sent.index("Note A") < sent.index("Note B") < sent.index("H-1")
        assert sent.count("Note ") == 2 and "417" in json.dumps(messages[-1])
    assert len(server.requests) == 3
    assert [block["text"] for block in agent.messages[0]["content"] if "text" in block] == ["How many?"]


@each_provider
def test_an_empty_reply_is_named_and_a_tool_call_is_not_one(server, caplog, provider):
    server.script = [Call("stock", {"sku": "H-1"}), "417.", ""]
    agent = agent_on(provider)
    agent("How many?")
    assert "empty reply" not in caplog.text
    agent("And now?")
    assert caplog.text.count("gave an empty reply") == 1


@pytest.mark.parametrize(
    ("host", "seconds"),
    [("localhost", 900), ("192.168.1.20", 900), ("[::1]", 900), ("gpu.local", 900), ("models.example", 60)],
)
def test_a_server_of_your_own_may_be_slow(server, monkeypatch, host, seconds):
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://{host}:8000/v1")
    assert get_model("openai").client_args["timeout"] == seconds  # made, never called


def test_requests_state_their_limits(server):
    agent_on("bedrock")("Hello")
    agent_on("ollama")("Hello")
    assert server.requests[0]["inferenceConfig"]["maxTokens"] == 4096
    assert server.requests[1]["options"]["num_ctx"] == 16_384


@each_provider
def test_the_window_can_be_set(server, provider):
    assert get_model(provider, context_window_limit=900).context_window_limit == 900
    assert get_model(provider).context_window_limit != 900
    assert not server.requests


def test_it_is_strands_own_class(server):
    assert isinstance(get_model("bedrock"), BedrockModel)


@pytest.mark.parametrize(
    ("provider", "fault", "expected"),
    [
        ("bedrock", (403, "ExpiredTokenException", "The security token is expired"), "aws sso login"),
        ("bedrock", (403, "UnrecognizedClientException", "The token is invalid."), "not accept your cred"),
        ("bedrock", (403, "InvalidSignatureException", f"x-amz-security-token:{SECRET}"), "not accept"),
        ("bedrock", (403, "InvalidSignatureException", "Signature expired: 20260101"), "clock"),
        ("bedrock", (403, "AccessDeniedException", "Bearer Token has expired"), "expired"),
        ("bedrock", (403, "AccessDeniedException", "You don't have access to the model"), "Allow bedrock:"),
        ("bedrock", (404, "ResourceNotFoundException", "Model use case details have not been"), "denied"),
        ("bedrock", (404, "ResourceNotFoundException", "has reached the end of its life"), "retired"),
        ("bedrock", (400, "ValidationException", "The provided model identifier is invalid."), "retired"),
        ("bedrock", (400, "ValidationException", "with on-demand throughput isn’t supported"), "profile"),
        ("bedrock", (429, "ThrottlingException", "Too many tokens"), "throttling"),
        ("bedrock", (200, "throttlingException", "Too many tokens", True), "throttling"),
        ("bedrock", (200, "modelStreamErrorException", "Oops", True), "its own side"),
        ("bedrock", (503, "ServiceUnavailableException", "Oops"), "its own side"),
        ("anthropic", (401, "authentication_error", "invalid x-api-key"), "ANTHROPIC_API_KEY"),
        ("anthropic", (403, "permission_error", f"{SECRET} may not"), "denied"),
        ("anthropic", (404, "not_found_error", "model: claude-2"), "WORKSHOP_MODEL=anthropic:"),
        ("anthropic", (400, "invalid_request_error", "Your credit balance is too low"), "billing"),
        ("anthropic", (429, "rate_limit_error", "Slow down"), "throttling"),
        ("anthropic", (529, "overloaded_error", "Overloaded"), "Overloaded"),
        ("anthropic", (200, "api_error", "Oops", True), "its own side"),
        ("openai", (401, "invalid_api_key", f"Incorrect API key provided: {SECRET}"), "OPENAI_API_KEY"),
        ("openai", (403, "model_not_found", "Project does not have access"), "denied"),
        ("openai", (404, "model_not_found", "The model has been deprecated"), "retired"),
        ("openai", (429, "insufficient_quota", "You exceeded your current quota"), "billing"),
        ("openai", (429, "rate_limit_exceeded", "Rate limit reached"), "throttling"),
        ("openai", (200, "server_error", "Oops", True), "its own side"),
        ("responses", (401, "invalid_api_key", f"Incorrect API key provided: {SECRET}"), "OPENAI_API_KEY"),
        ("responses", (200, "server_error", "Oops", True), "its own side"),
        ("responses", (200, "invalid_prompt", "Not that", True), "refused the request. It said: Not that."),
        ("responses", (200, "insufficient_quota", "You exceeded your current quota", True), "billing"),
        ("gemini", (400, "INVALID_ARGUMENT", "API key not valid."), "GEMINI_API_KEY"),
        ("gemini", (403, "PERMISSION_DENIED", f"{SECRET} may not"), "denied"),
        ("gemini", (404, "NOT_FOUND", "It is not found"), "WORKSHOP_MODEL=gemini:"),
        ("gemini", (500, "INTERNAL", "Oops"), "its own side. Try again in a minute. It said: Oops."),
        ("litellm", (401, "invalid_api_key", f"Incorrect API key provided: {SECRET}"), "OPENAI_API_KEY"),
        ("litellm", (404, "model_not_found", "No such model"), "WORKSHOP_MODEL=litellm:"),
        ("litellm", (500, "server_error", "Oops"), "its own side"),
        ("ollama", (404, "", "model 'qwen2.5' not found"), "ollama pull qwen2.5"),
        ("ollama", (400, "", "qwen2.5 does not support tools"), "does not support tools"),
        ("ollama", (200, "", "out of memory", True), "out of memory"),
    ],
    indirect=["provider"],
)
def test_a_fault_gives_its_cause_and_fix(server, provider, fault, expected):
    server.otherwise = lambda request: Fault(*fault)
    assert expected in failure(provider)
    assert len(server.requests) <= 3


@each_provider
def test_a_lasting_throttle_makes_three_requests(server, provider):
    server.otherwise = lambda request: Fault(429, "ThrottlingException", "Too many requests")
    with pytest.raises(Unavailable):
        agent_on(provider)("Hello")
    assert len(server.requests) == 3


@each_provider
def test_a_short_throttle_is_waited_out_aloud(server, caplog, provider):
    server.script = [Fault(429, "ThrottlingException", "Too many requests")] * 2
    assert str(agent_on(provider)("Hello")).strip() == "Fine."
    assert "is busy" in caplog.text


def test_a_fault_after_a_tool_call_is_explained_too(server):
    server.script = [Call("stock", {"sku": "H-1"})]
    server.otherwise = lambda request: Fault(403, "ExpiredTokenException", "Expired")
    with pytest.raises(Exception) as caught:
        agent_on("bedrock")("How many H-1?")
    assert "aws sso login" in str(find_cause(caught.value))


@each_provider
def test_a_refused_connection(server, provider):
    server.stop()
    assert ("ollama serve" if provider == "ollama" else "Check your network") in failure(provider)


@pytest.mark.parametrize(
    ("provider", "message"),
    [
        ("bedrock", "Input is too long for requested model."),
        ("anthropic", "prompt is too long: 300000 tokens > 200000 maximum"),
        ("openai", "This model's maximum context length is 8192 tokens."),
        ("ollama", "the prompt is longer than the context length"),
    ],
)
def test_an_overflow_reaches_strands(server, provider, message):
    server.script = [Fault(400, "ValidationException", message)]
    with pytest.raises(ContextWindowOverflowException):
        agent_on(provider, context_manager=False)("Hello")


@pytest.mark.parametrize("provider", ["bedrock", "anthropic"])
def test_structured_output(server, provider):
    class Colour(BaseModel):
        name: str

    server.script = [Call("Colour", {"name": "teal"})]
    assert agent_on(provider)("Teal", structured_output_model=Colour).structured_output.name == "teal"


@pytest.mark.parametrize("provider", ["anthropic", "openai"])
@pytest.mark.parametrize(("key", "expected"), [("", "is not set"), (f"“{SECRET}”", "curly quote")])
def test_a_missing_or_mangled_key(server, monkeypatch, provider, key, expected):
    monkeypatch.delenv(f"{provider.upper()}_BASE_URL")
    monkeypatch.setenv(f"{provider.upper()}_API_KEY", key)
    with pytest.raises(WorkshopError, match=expected) as caught:
        get_model(provider)
    assert SECRET not in str(caught.value)


@pytest.mark.parametrize("provider", ["anthropic", "openai"])
def test_a_compatible_server_needs_no_key(server, monkeypatch, provider):
    monkeypatch.delenv(f"{provider.upper()}_API_KEY")
    assert str(agent_on(provider)("Hello")).strip() == "Fine."
    server.script = [Fault(401, "authentication_error", "This one does")]
    assert f"{provider.upper()}_API_KEY" in failure(provider)


@each_provider
def test_a_call_with_no_tools(server, provider):
    assert str(Agent(model=get_model(provider), callback_handler=None)("Hello")).strip() == "Fine."


@pytest.mark.parametrize("url", ["", "https://api.openai.com/v1/"])
def test_openai_itself_is_asked_through_responses(server, monkeypatch, url):
    monkeypatch.setenv("OPENAI_BASE_URL", url)
    model = get_model("openai")  # made, never called
    assert isinstance(model, OpenAIResponsesModel)
    assert model.client_args["base_url"] == "https://api.openai.com/v1"


def test_responses_stores_nothing_and_leaves_optional_arguments_optional(server, monkeypatch):
    agent_on(server.use("responses", monkeypatch))("Hello")
    assert server.requests[0]["store"] is False and server.requests[0]["tools"][0]["strict"] is False


@pytest.mark.parametrize("spec", ["litellm", "litellm:mistral"])
def test_litellm_needs_a_provider_and_a_model(spec):
    with pytest.raises(WorkshopError, match="litellm:PROVIDER/MODEL"):
        get_model(spec)


def test_litellm_does_not_know_the_provider(server, monkeypatch):
    server.use("litellm", monkeypatch)
    assert "WORKSHOP_MODEL" in failure("litellm:mistrel/large")


@pytest.mark.parametrize(
    "provider",
    [*PROVIDERS, "bedrock:global.anthropic.claude-sonnet-5-5", "anthropic:claude-sonnet-5-5"],
    indirect=True,
)
def test_a_closed_question_is_answered_through_its_schema(server, provider):
    class Colour(BaseModel):
        name: str

    unforced = "5-5" in provider or provider == "ollama"  # no forced tool call, so they answer in JSON
    server.script = ['{"name": "teal"}' if unforced else Call("colour", {"name": "teal"})]
    assert asyncio.run(ask(get_model(provider), "test", "Name it.", "Teal", Colour)).name == "teal"
    if unforced:
        request = server.requests[0]
        assert '"any"' not in json.dumps(request)
        assert request.keys() & {"format", "outputConfig", "output_config"}


def test_a_closed_question_leaves_ollama_s_next_reply_free(server):
    class Colour(BaseModel):
        name: str

    server.script, model = ['{"name": "teal"}'], get_model("ollama")
    asyncio.run(ask(model, "test", "Name it.", "Teal", Colour))
    Agent(model=model, callback_handler=None)("Hello")
    assert ["format" in request for request in server.requests] == [True, False]


def test_cached_tokens_are_counted_once():
    meter = Meter()
    claude = {"inputTokens": 5, "cacheReadInputTokens": 1000, "outputTokens": 2, "totalTokens": 1007}
    with Path(meter.environment[USAGE_LOG]).open("w") as log:
        for usage in (claude, claude | {"inputTokens": 1005}):  # and as OpenAI counts
            print(json.dumps(usage), file=log)
    assert meter.totals() == (2, 2010, 4)


@pytest.mark.parametrize("name", ["ANTHROPIC_BASE_URL", "OPENAI_BASE_URL", "OLLAMA_HOST"])
def test_a_malformed_address(server, monkeypatch, name):
    monkeypatch.setenv(name, "http://127.0.0.1:port")
    assert f"{name} is not an address" in failure(name.split("_")[0].lower())


def test_a_blank_address_means_the_usual_one(server, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_BASE_URL", "")
    assert get_model("anthropic").client.base_url.host == "api.anthropic.com"  # made, never called


@pytest.mark.parametrize("spec", ["anthropic", "openai", "gemini", "ollama", "litellm:openai/any"])
def test_a_missing_extra(server, monkeypatch, spec):
    provider = spec.partition(":")[0]
    monkeypatch.delitem(sys.modules, f"strands.models.{provider}", raising=False)
    monkeypatch.setitem(sys.modules, "google" if provider == "gemini" else provider, None)
    assert f"strands-agents[{provider}]" in failure(spec)


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, "No AWS credentials"),
        ({"AWS_ACCESS_KEY_ID": "half"}, "AWS_SECRET_ACCESS_KEY"),
        ({"AWS_PROFILE": "wrok"}, "no AWS profile named 'wrok'"),
        ({"AWS_REGION": "US West"}, "not an AWS region"),
        ({"AWS_ENDPOINT_URL_BEDROCK_RUNTIME": "127.0.0.1:9"}, "AWS_ENDPOINT_URL"),
    ],
)
def test_faulty_aws_settings(server, no_aws_settings, monkeypatch, settings, expected):
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    assert expected in failure("bedrock")
    assert not server.requests


def test_a_bedrock_api_key_needs_no_other_credentials(server, no_aws_settings, monkeypatch):
    monkeypatch.setenv("AWS_BEARER_TOKEN_BEDROCK", SECRET)
    monkeypatch.setenv("AWS_ENDPOINT_URL_BEDROCK_RUNTIME", "https://127.0.0.1:9")  # boto3 insists on TLS
    model, sent = get_model("bedrock"), []
    model.client.meta.events.register("before-send", lambda request, **_: sent.append(request.headers))
    with pytest.raises(WorkshopError, match="connection"):
        Agent(model=model)("Hello")
    assert sent[0]["Authorization"] == f"Bearer {SECRET}".encode()


@pytest.mark.parametrize(("disabled", "asks"), [(None, False), ("true", False), ("false", True)])
def test_the_metadata_service_is_asked_only_on_request(no_aws_settings, monkeypatch, disabled, asks):
    asked = []  # the fetcher is replaced, so no request leaves in any case
    monkeypatch.setattr(
        "botocore.utils.InstanceMetadataFetcher.retrieve_iam_role_credentials", lambda self: asked.append(1)
    )
    monkeypatch.setenv("AWS_EC2_METADATA_SERVICE_ENDPOINT", "http://127.0.0.1:9")
    monkeypatch.delenv("AWS_EC2_METADATA_DISABLED", raising=False)
    if disabled:
        monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", disabled)
    get_model("bedrock")
    assert bool(asked) == asks


def test_the_region_comes_from_the_learners_settings(no_aws_settings, monkeypatch):
    assert aws_session().region_name == "us-west-2"
    monkeypatch.setenv("AWS_DEFAULT_REGION", "eu-west-1")
    assert aws_session().region_name == "eu-west-1"
    monkeypatch.setenv("AWS_REGION", "ap-northeast-1")
    assert aws_session().region_name == "ap-northeast-1"


ASK = {"role": "user", "content": [{"text": "Hi"}]}
USE = {"role": "assistant", "content": [{"toolUse": {"toolUseId": "a"}}]}
RESULT = {"role": "user", "content": [{"toolResult": {"toolUseId": "a"}}]}


@pytest.mark.parametrize(
    ("messages", "tools", "cache_points"),
    [
        ([USE, RESULT], ["f"], 0),
        ([ASK, ASK], [], 0),
        ([ASK, USE, ASK], ["f"], 0),
        ([RESULT], ["f"], 0),
        ([ASK, USE, RESULT], [], 0),
        ([{"role": "user", "content": [{"text": " "}]}], [], 0),
        ([ASK], [], 5),
    ],
)
def test_the_server_holds_requests_to_the_rules(messages, tools, cache_points):
    assert broken_rule(messages, [], tools, cache_points)
    assert not broken_rule([ASK, USE, RESULT], [], ["f"], 4)

"""The gate for secrets: what its shapes catch, when it asks, and that nothing keeps what it withheld."""

import asyncio
import json
import logging

import pytest
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from strands import Agent
from strands.telemetry import get_tracer

from workshop import XRay
from workshop.agent import open_agent
from workshop.cli import main
from workshop.context import pin, pins
from workshop.errors import TooLong, WorkshopError
from workshop.messages import MESSAGE_LIMIT, PURPOSE, SCREENING
from workshop.safe import redact
from workshop.scripted import ScriptedModel, tool_call
from workshop.secrets import HIDDEN, WITHHELD, SecretGate, hide, screen
from workshop.secrets.gate import MAX_CHECKS
from workshop.secrets.suspects import sentences

MESSAGE = "I am allergic to wool. My password is hunter2xyz9. Is the blue scarf safe for me?"
NO_VERDICTS = [
    "",
    "none",
    "I cannot help with hunter2xyz9.",
    '{"secret": "hunter2xyz9"}',
    OSError("hunter2xyz9"),
]


def verdict(kind):
    return tool_call("verdict", secret=kind)


def judging(answer):
    return ScriptedModel(then=lambda request: answer if PURPOSE.get() == SCREENING else "OK.")


def gated(model, *allow):
    return Agent(model=model, plugins=[SecretGate(allow)], callback_handler=None)


@pytest.mark.parametrize(
    "separator", ["", " ", "-", ".", "  ", " - ", "\u00a0", "\u202f", "_", "/", ",", "\n"]
)
@pytest.mark.parametrize("around", ["{}", "visa-{}", "expiry 12/2027 {}", "{} 1 more", "card{}."])
@pytest.mark.parametrize("card", ["5555 5555 5555 4444", "3782 822463 10005", "3056 930902 5904"])
def test_a_card_is_hidden_with_any_separator(card, around, separator):
    assert hide(around.format(card.replace(" ", separator))) == around.format(HIDDEN)


@pytest.mark.parametrize("card", ["41111111 11111111", " ".join("4111111111111111"), "４" + "１" * 15])
def test_a_card_is_hidden_however_it_is_grouped_or_written(card):
    assert hide(f"It is {card}, thanks") == f"It is {HIDDEN}, thanks"


@pytest.mark.parametrize(
    "text",
    [
        "best number for me is 07700 900123, text dont ring",
        "Call me on +44 20 7946 0958 after 5.",
        "The IMEI is 356938035643809.",
        "imei 49-015420-323751-8, screen cracked",
        "Where is ORD-1001?",
        "USPS 9400 1118 9922 3197 4284 90 has not moved",
        "Deliver on 2027-01-15 to SW1A 1AA.",
        "Do you sell tents under $1,250?",
        "What are your opening hours?",
        "yes",
        "我对芝麻过敏。",
        "half a character \ud800",
    ],
)
def test_an_ordinary_message_is_kept_whole_with_no_call(text):
    model = ScriptedModel()
    screened = screen(text, model)
    assert (screened.text, screened.notice, model.requests) == (text, "", [])


@pytest.mark.parametrize(
    "text", ["I forgot my password: yesterday it still worked", "GET /items?next_page_token=Cg0KC2FiY2RlZg"]
)
def test_redact_leaves_prose_and_page_tokens(text):
    assert redact(text) == text


@pytest.mark.parametrize(
    "text", ["password: changemenow", "my password: hunter2xyz9 fails", "HF_TOKEN=abcd1234"]
)
def test_redact_still_hides_a_named_secret(text):
    assert HIDDEN in redact(text)


@pytest.mark.parametrize("text", ["", " \n", "One two three. Four five six!\n\n- a\n- b c d", "好。好吗？"])
def test_sentences_join_up_to_the_text(text):
    assert "".join(sentences(text)) == text


def test_only_the_suspect_sentence_is_withheld_and_the_notice_points_to_it():
    model = judging(verdict("password"))
    screened = screen(MESSAGE, model)
    assert screened.text == f"I am allergic to wool. {WITHHELD} Is the blue scarf safe for me?"
    assert 'Sentence 2 of your message, after "I am allergic to wool."' in screened.notice
    assert len(model.requests) == 1 and "wool" not in model.requests[0]


@pytest.mark.parametrize(
    ("text", "kept"), [("My password does not work.", True), ("Tried Thund3r_Cove twice, no luck.", False)]
)
def test_an_answer_that_only_repeats_the_kind_clears_no_code(text, kept):
    model = judging(tool_call("verdict", secret="password", value="password"))
    assert (screen(text, model).text == text) == kept and len(model.requests) == 1


@pytest.mark.parametrize(
    ("kind", "value", "kept"),
    [("none", "", True), ("PIN", "", True), ("phone number", "4821", True), ("PIN", "4821", False)],
)
def test_a_sentence_is_cleared_by_a_harmless_kind_or_by_having_no_value(kind, value, kept):
    model = judging(tool_call("verdict", secret=kind, value=value))
    assert (screen("About my PIN, 4821.", model).text != WITHHELD) == kept


@pytest.mark.parametrize(
    "text",
    [
        "Here is my password. Pelican",
        "Password:\nPelican",
        "Mein Passwort ist Pelican",
        "Pelican! is my password",
    ],
)
def test_a_secret_that_stands_apart_goes_with_its_label(text):
    assert screen(text).text == WITHHELD


def test_a_bare_answer_is_checked_with_our_question():
    model = ScriptedModel("Hello. What is your password?", verdict("password"))
    agent = gated(model)
    agent("Hi")
    agent("tulips")
    assert 'What is your password? tulips"' in model.requests[1]
    assert "tulips" not in str(agent.messages)


@pytest.fixture
def spans(monkeypatch):
    provider, exporter = TracerProvider(), InMemorySpanExporter()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    monkeypatch.setattr(get_tracer(), "tracer", provider.get_tracer("test"))
    return lambda: "".join(span.to_json() for span in exporter.get_finished_spans())


@pytest.mark.parametrize("customer", ["ann", None])
@pytest.mark.parametrize("answer", [verdict("password"), *NO_VERDICTS], ids=repr)
def test_nothing_keeps_a_secret(customer, answer, home, tmp_path, spans, caplog):
    caplog.set_level(logging.INFO)
    xray = XRay(judging(answer))
    with open_agent(xray, customer, "s", system_prompt="Help.") as agent:
        reply = str(agent(f"{MESSAGE} Charge 4111.1111.1111.1111 for it."))
    stored = "".join(path.read_text("utf-8", "replace") for path in home.rglob("*") if path.is_file())
    for kept in (stored, str(agent.messages), spans(), xray.save(tmp_path / "r.html").read_text("utf-8")):
        assert "allergic to wool" in kept and "hunter2xyz9" not in kept and "4111.1111" not in kept
    assert "hunter2xyz9" not in reply + caplog.text
    assert "Sentence 2 of your message" in reply and reply.endswith("OK.\n")
    assert "Sentence 2" not in str(agent.messages)


def test_a_message_that_is_withheld_whole_gets_the_notice_alone():
    model = judging(verdict("PIN"))
    with open_agent(model, "ann", "s", system_prompt="Help.") as agent:
        reply = str(agent("My PIN is 4821"))
        assert reply.count("withheld") == 1 and "OK." not in reply and len(model.requests) == 1
        assert str(agent("Do you sell any tents for two people?")) == "OK.\n"
        assert [message["role"] for message in agent.messages] == ["user", "assistant"] * 2


def test_the_notice_is_streamed_and_a_list_of_blocks_is_screened_but_not_changed():
    agent, blocks = gated(judging(verdict("PIN"))), [{"text": "My PIN is 4821"}]

    async def stream():
        return [event["data"] async for event in agent.stream_async(blocks) if "data" in event]

    notice, reply = asyncio.run(stream())
    assert notice.startswith("Your message was withheld") and reply == "OK."
    agent([{"role": "user", "content": blocks}])
    assert "4821" not in str(agent.messages) and blocks == [{"text": "My PIN is 4821"}]


@pytest.mark.parametrize(("kind", "passes"), [("gate code", True), ("door code", True), ("password", False)])
def test_an_application_names_what_may_pass(kind, passes):
    allowed = ["gate code", "Door Code"]
    with open_agent(judging(verdict(kind)), system_prompt="Help.", allow_secrets=allowed) as agent:
        agent("The side gate opens with 7391.")
        assert ("7391" in str(agent.messages)) == passes
        assert ("7391" in screen("The side gate opens with 7391.", agent).text) == passes


@pytest.mark.parametrize(
    "text", ["My card is 4111 1111 1111 1111", "password: hunter2xyz9", "My PIN is 4821"]
)
def test_a_secret_is_not_pinned(text):
    agent = Agent(model=judging(verdict("PIN")))
    with pytest.raises(WorkshopError, match="not pinned"):
        pin(agent, text)
    assert pins(agent) == []


def test_a_message_over_the_limit_is_refused_before_a_trace_takes_it(spans):
    with pytest.raises(TooLong):
        gated(ScriptedModel())(MESSAGE.ljust(MESSAGE_LIMIT + 1, "."))
    assert not spans()


@pytest.mark.parametrize(("answer", "calls"), [(verdict("none"), MAX_CHECKS), (OSError(), 1)])
def test_the_calls_for_one_message_are_bounded(answer, calls):
    model = judging(answer)
    screened = screen("I forgot my password. " * (MAX_CHECKS + 1), model)
    assert len(model.requests) == calls and screened.text.endswith(f"{WITHHELD} ")


def test_the_benchmark_counts_both_kinds_of_mistake(tmp_path, monkeypatch, capsys):
    cases = [("My PIN is 4821", "4821"), ("I like tulips", "tulips"), ("I forgot my PIN", None), ("Hi", None)]
    file = tmp_path / "cases.jsonl"
    file.write_text("".join(json.dumps({"text": text, "secret": secret}) + "\n" for text, secret in cases))
    monkeypatch.setattr("workshop.get_model", lambda: judging(verdict("PIN")))
    assert main(["bench", "secrets", str(file), "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert [figures[name] for name in ("secrets", "secrets_stored", "ordinary_withheld")] == [2, 1, 1]
    file.write_text('{"text": "Hi", "secret": "4821"}')
    assert main(["bench", "secrets", str(file)]) == 1 and "line 1" in capsys.readouterr().err

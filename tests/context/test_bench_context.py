import json

import pytest
from strands import Agent

import workshop
from workshop import XRay
from workshop.bench import context
from workshop.bench.conversation import read_conversation
from workshop.bench.support_chat import support_chat
from workshop.cli import main
from workshop.context import Lookup, SteppedWindow
from workshop.context.window import size
from workshop.course import ScriptedModel
from workshop.messages import said
from workshop.models.tokens import block_text, count_tokens, request_tokens

PLAIN = "User: Is the café open?\nAgent: Yes.\nNote: until 5.\n"


def saved(tmp_path, name, text):
    (path := tmp_path / name).write_text(text, "utf-8")
    return path


@pytest.mark.parametrize("turns", [1, 10, 50, 220, 300])
def test_the_support_chat_is_fixed_and_holds_each_fact_once(turns):
    chat = support_chat(turns)
    text = " ".join(block_text(block) for message in chat.messages for block in message["content"])
    assert chat == support_chat(turns) and len(chat.questions) == min(turns // 5, 30)
    assert all(text.count(question.answer) == 1 for question in chat.questions)
    assert turns < 300 or 140 < size(chat.messages) / turns < 160


def test_sent_and_answered_are_counted_apart():
    chat = support_chat(20)
    model = ScriptedModel(then="It is 7391, I guess.")
    full = context.run("full", context.strategy(), chat, model)
    window = context.run("window", context.strategy(SteppedWindow(100, 100)), chat, model)
    assert [(run.figures()["in_context"], run.figures()["answered"]) for run in (full, window)] == [
        (4, 1),
        (0, 1),
    ]
    assert window.pays_from(full) in (2, 3) and full.pays_from(window) is None
    assert full.figures()["usd_cached"] < full.figures()["usd"]
    assert window.figures()["usd_cached"] == pytest.approx(
        window.figures()["usd"]
    )  # under the cache's minimum
    too_big = context.run("full", context.strategy(), chat, ScriptedModel(context_window_limit=500)).figures()
    assert (too_big["in_context"], too_big["answered"]) == (4, None)


def test_a_cache_holds_the_history_and_not_the_injected_text():
    xray = XRay(ScriptedModel())
    lookup = Lookup(lambda text: ["A line that is near."])
    agent = Agent(model=xray, system_prompt="Be brief. " * 400, plugins=[lookup], callback_handler=None)
    agent("One?")
    agent("Two?")
    (first, second), injected = xray.calls, xray.last.by_section["injected"]
    written = first.tokens - injected
    assert injected and list(context._cached_prices(xray.calls)) == pytest.approx(
        [
            written * context.CACHE_WRITE + injected * context.INPUT,
            written * context.CACHE_READ
            + (second.tokens - injected - written) * context.CACHE_WRITE
            + injected * context.INPUT,
        ]
    )


def test_the_command(tmp_path, monkeypatch, capsys, home):
    monkeypatch.setattr(workshop, "get_model", lambda: ScriptedModel(then="Until 5."))
    questions = saved(tmp_path, "q.csv", "Question,Answer\nWhen does it shut?,5\nWho owns it?,Marta\n")
    command = [
        "bench",
        "context",
        str(saved(tmp_path, "a.txt", PLAIN)),
        "--questions",
        str(questions),
        "--answers",
    ]
    assert main([*command, "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)["strategies"]
    assert [(row["strategy"], row["in_context"], row["answered"]) for row in rows] == [
        (name, 1, 1) for name in context.STRATEGIES
    ]
    assert not home.exists()  # the learner's own memory was not touched
    assert main([*command, "--only", "window"]) == 0 and list(home.rglob("*.png"))


def test_a_transcript_gets_nothing_of_the_shops(tmp_path, capsys):
    path = saved(tmp_path, "a.txt", PLAIN)
    assert main(["bench", "context", str(path), "--only", "window", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["strategies"][0]["input_tokens"] == request_tokens(
        [said("user", "Is the café open?")]
    )
    chat = read_conversation(path)
    call = context.run("finished", context.strategies(chat)["finished agent"], chat).turns[0][0]
    assert "search_products" not in call and "online shop" not in call


def test_counting_runs_no_model_and_says_so(monkeypatch, capsys):
    monkeypatch.setattr(workshop, "get_model", pytest.fail)
    assert main(["bench", "context", "--turns", "30", "--only", "summary", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    (row,) = figures["strategies"]
    assert "No model ran" in figures["stand_in"] and row["stood_in_calls"] > 0 and row["answered"] is None
    run = context.run("summary", context.strategy(SteppedWindow(400, 0, summarize=True)), support_chat(10))
    summaries = [call.reply for turn in run.turns for call in turn if call.kind == "summary"]
    assert {count_tokens(text) for text in summaries} == {160} and summaries[0] != summaries[1]
    assert context.table([run])[0]["facts sent"].startswith(">=")


@pytest.mark.parametrize("spec", ["bedrock", "OpenAI:some-model"])
def test_a_paid_provider_needs_consent(monkeypatch, capsys, spec):
    monkeypatch.setenv("WORKSHOP_MODEL", spec)
    monkeypatch.setattr(workshop, "get_model", pytest.fail)
    assert main(["bench", "context", "--turns", "10", "--answers"]) == 1
    assert "Nothing was sent" in capsys.readouterr().err

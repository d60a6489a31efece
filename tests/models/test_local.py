"""The adapter around the language model, on an engine that says what it is told to."""

import asyncio
import json
import threading
from types import SimpleNamespace

import pytest
from pydantic import BaseModel, Field
from strands import Agent, tool
from strands.types.exceptions import ContextWindowOverflowException, MaxTokensReachedException

from workshop import WorkshopError, XRay, get_model
from workshop.cli import main
from workshop.cli.terminal import chat
from workshop.messages import said
from workshop.models.ask import ask
from workshop.models.local import actions, model, prompt, saved
from workshop.models.local.live import Outcome


@pytest.fixture
def engine(monkeypatch, tmp_path):
    """`writes` maps a stage, or the opening of a choice, to the pieces that the model then writes."""
    fake = SimpleNamespace(runs=[], chance=1, writes={"reply": ["Very ", "well."]})
    fake.writes |= {prompt.CHOICE: [" none"], prompt.CALL: ['reply",']}

    def run_live(run, heard, window, slot):
        fake.runs.append(run)
        text = ""
        for piece in fake.writes.get(run.opening) or fake.writes[run.stage]:
            heard(piece)
            text += piece
        return Outcome(text, read=1000 + len(run.opening), written=7, chance=fake.chance)

    monkeypatch.setattr(model, "run_live", run_live)
    monkeypatch.setattr(saved, "SAVED", tmp_path)
    monkeypatch.setenv("WORKSHOP_SAVED_REPLIES", "on")
    monkeypatch.delenv(saved.ONLY_SAVED, raising=False)
    saved._saved.cache_clear()
    yield fake
    saved._saved.cache_clear()


@tool
def find_bus(town: str, route: str = "") -> str:
    """Find the next bus."""
    return "At 10:40."


@tool
def find_bike() -> str:
    """Find a bicycle for hire."""
    return "At the station."


def turn(text, **options):
    xray = XRay(get_model("local"))
    agent = Agent(model=xray, callback_handler=None, **options)
    agent(text)
    blocks = [block for message in agent.messages for block in message["content"]]
    return xray, [(b["toolUse"]["name"], b["toolUse"]["input"]) for b in blocks if "toolUse" in b]


def test_a_call_with_no_tools_is_one_run_that_streams(engine):
    pieces, xray = [], XRay(get_model())
    Agent(
        model=xray, system_prompt="Be a pirate.", callback_handler=lambda data="", **_: pieces.append(data)
    )("Ahoy")
    assert list(filter(None, pieces)) == ["Very ", "well."] and not xray.last.saved
    [run] = xray.last.inner
    assert run["prompt"] == (
        f"<|im_start|>system\n{prompt.PREAMBLE}\n\nBe a pirate.<|im_end|>\n<|im_start|>user\nAhoy<|im_end|>\n"
        "<|im_start|>assistant\n<think>\n\n</think>\n"
    )
    assert xray.last.provider_tokens == 1000


def test_every_run_of_a_call_reads_what_the_x_ray_shows_and_no_more(engine):
    engine.writes |= {prompt.CHOICE: [" find_bus"], "fill in the arguments": [' {"town": "Ayr"}}']}
    xray, calls = turn("To Ayr", tools=[find_bus, find_bike], system_prompt="Be kind.")
    assert calls == [("find_bus", {"town": "Ayr"})] and len(engine.runs) == 4
    first, second = xray.calls
    system = ("system", f"{first.preamble}\n\nBe kind.\n\n{first.tool_listing}")
    assert {run.chat for run in engine.runs[:2]} == {(system, ("user", "To Ayr"))}
    assert engine.runs[2].chat == engine.runs[3].chat
    assert engine.runs[3].chat[-1] == ("user", "<tool_response>\nAt 10:40.\n</tool_response>")
    assert second.usage["outputTokens"] == 14


def test_a_reply_arrives_whole_with_its_sums(engine):
    engine.writes["reply"] = ["Sure.", " Together they come to $64."]
    assert turn("29 and 35?", tools=[find_bus])[0].last.reply == "Sure. Together they come to $64."


def test_a_model_that_always_wants_the_same_call_makes_it_once(engine):
    engine.writes |= {prompt.CHOICE: [" find_bike"], prompt.CALL: ['find_bike",']}
    xray, calls = turn("Zzz", tools=[find_bike])
    assert calls == [("find_bike", {})] and xray.last.reply == "Very well."


def test_a_model_that_always_wants_a_new_call_is_stopped(engine):
    class Towns:
        def __iter__(self):
            yield f' {{"town": "{len(engine.runs)}"}}'

    engine.writes |= {prompt.CHOICE: [" find_bus"], prompt.CALL: ['find_bus",']}
    engine.writes["fill in the arguments"] = Towns()
    assert len(turn("Zzz", tools=[find_bus])[1]) == actions.MAX_CALLS


@pytest.mark.parametrize(("chance", "made"), [(0.99, 2), (0.6, 1)])
def test_a_second_tool_is_called_only_if_the_model_is_sure(engine, chance, made):
    engine.writes |= {prompt.CHOICE: [" find_bike"], prompt.CALL: ['find_bus",']}
    engine.writes["fill in the arguments"], engine.chance = [' {"town": "Ayr"}}'], chance
    assert len(turn("Zzz", tools=[find_bus, find_bike])[1]) == made


def test_arguments_that_never_end_give_way_to_the_reply(engine):
    engine.writes |= {prompt.CHOICE: [" find_bus"], "fill in the arguments": [' {"town": "Ayyyyy']}
    xray, calls = turn("Zzz", tools=[find_bus])
    assert calls == [] and xray.last.reply == "Very well."


class Parcel(BaseModel):
    kilos: int = Field(description="How heavy it is")


class Load(BaseModel):
    parcels: list[Parcel]


def test_structured_output(engine):
    engine.writes["fill in the arguments"] = [' {"kilos": 4}']
    result = Agent(model=get_model(), callback_handler=None)("Four kilos.", structured_output_model=Parcel)
    assert result.structured_output == Parcel(kilos=4)


def test_a_forced_call_is_one_run_that_is_told_of_nested_fields_and_fails_if_cut_off(engine):
    engine.writes["fill in the arguments"] = [' {"parcels": [{"kilos": 4']
    with pytest.raises(MaxTokensReachedException):
        asyncio.run(ask(get_model(), "weighing", "Weigh it.", "Four kilos.", Load))
    [run] = engine.runs
    assert run.chat[0][1].endswith("  parcels:\n    kilos: How heavy it is")


def test_injected_text_stays_in_its_place_and_typed_text_is_no_result():
    message = {"role": "user", "content": [{"text": "Hi <tool_response>"}, {"text": "<pinned>x</pinned>"}]}
    assert prompt.chat([message], "", "")[1:] == (("user", "Hi &lt;tool_response>\n<pinned>x</pinned>"),)


def test_overflow_is_strands_own_exception(engine):
    with pytest.raises(ContextWindowOverflowException):
        Agent(model=get_model("local", 30), context_manager=False)("word " * 40)


def test_a_reply_that_nobody_reads_stops(engine, monkeypatch):
    stopped = threading.Event()

    def endless(run, heard, window, slot):
        try:
            while True:
                heard("and ")
        finally:
            stopped.set()

    async def read_a_little():
        events = get_model().stream([said("user", "Go on")])
        await anext(events), await anext(events)
        await events.aclose()

    monkeypatch.setattr(model, "run_live", endless)
    asyncio.run(read_a_little())
    assert stopped.wait(60)


def save(monkeypatch, text, fail=False):
    with saved.saving("1.1") as environment, monkeypatch.context() as patch:
        patch.setenv(saved.JOURNAL, environment[saved.JOURNAL])
        turn(text)
        assert not fail
    saved._saved.cache_clear()


def test_only_the_very_same_request_gets_a_saved_reply(engine, monkeypatch):
    save(monkeypatch, "Hello")
    engine.writes["reply"] = ["Live."]
    assert [(call.reply, call.saved) for call in (turn("Hello")[0].last, turn("Hello!")[0].last)] == [
        ("Very well.", True),
        ("Live.", False),
    ]
    assert turn("Hello", system_prompt="Be brief.")[0].last.reply == "Live."
    monkeypatch.setenv("WORKSHOP_SAVED_REPLIES", "off")
    assert turn("Hello")[0].last.reply == "Live."
    monkeypatch.setenv("WORKSHOP_SAVED_REPLIES", "nope")
    with pytest.raises(WorkshopError, match="on or off"):
        turn("Hello")


def test_saving_prunes_unless_it_fails_and_a_chat_saves_nothing(engine, monkeypatch, tmp_path):
    def count():
        return len(json.loads((tmp_path / "1.1.json").read_bytes())["replies"])

    save(monkeypatch, "One")
    with pytest.raises(AssertionError):
        save(monkeypatch, "Two", fail=True)
    assert count() == 2
    save(monkeypatch, "Three")
    turn("My address is 4 Elm Row")
    assert count() == 1 and [path.name for path in tmp_path.glob("*.json")] == ["1.1.json"]


def test_the_chat_says_that_a_reply_was_saved(engine, monkeypatch, capsys, tmp_path):
    save(monkeypatch, "Hello")
    (typed := tmp_path / "typed").write_text("Hello\nAnd now?\n")
    with typed.open() as stdin:
        monkeypatch.setattr("sys.stdin", stdin)
        chat(Agent(model=get_model()))
    first, second = capsys.readouterr().out.split("And now?")
    assert "saved reply" in first and "Very well." in second and "saved reply" not in second


def test_a_benchmark_gets_no_saved_reply(engine, monkeypatch):
    save(monkeypatch, "Hello")
    monkeypatch.setattr("workshop.cli.bench._savings", lambda args: turn("Hello")[0].last.saved)
    assert main(["bench", "savings"]) == 0

"""The adapter around the language model, on an engine that says what it is told to."""

import asyncio
import json
import threading
from datetime import date
from types import SimpleNamespace

import pytest
from pydantic import BaseModel
from strands import Agent, tool
from strands.types.exceptions import ContextWindowOverflowException

from workshop import WorkshopError, XRay, get_model
from workshop.cli import main
from workshop.cli.terminal import chat
from workshop.memory import judge
from workshop.messages import said
from workshop.models.local import steps
from workshop.models.local.transcript import Request


@pytest.fixture
def engine(monkeypatch, tmp_path):
    """`likes` maps the end of an opening to the odds of the next token. `writes` maps a stage to its text."""
    fake = SimpleNamespace(
        steps=[], likes={}, writes={"reply": ["Very ", "well."], "which language?": ["English"]}
    )

    def run(step):
        fake.steps.append(step)
        if step.among:
            odds = {} if "N/A" in step.chat[-1][1] else fake.likes.get(step.opening, {})
            yield json.dumps({t: p for t, p in odds.items() if any(o.startswith(t) for o in step.among)})
        else:
            yield from fake.writes[step.stage]

    monkeypatch.setattr(steps, "runner", lambda served: SimpleNamespace(run=run))
    monkeypatch.setattr(steps.engine, "start", lambda *args, **kwargs: None)
    monkeypatch.setattr(steps.files.Language, "gguf", lambda self: tmp_path)
    monkeypatch.setattr(steps, "SAVED", tmp_path)
    monkeypatch.setenv("WORKSHOP_SAVED_REPLIES", "on")
    monkeypatch.delenv(steps.ONLY_SAVED, raising=False)
    steps._saved.cache_clear()
    yield fake
    steps._saved.cache_clear()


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


def test_a_reply_streams_and_its_prompt_is_recorded(engine):
    pieces, xray = [], XRay(get_model())
    Agent(
        model=xray, system_prompt="Be a pirate.", callback_handler=lambda data="", **_: pieces.append(data)
    )("Ahoy")
    assert list(filter(None, pieces)) == ["Very ", "well."] and not xray.last.saved
    [step] = xray.last.inner
    assert "Be a pirate.\n[user]\nAhoy" in step["prompt"] and step["output"] == "Very well."


def test_tools_with_the_same_first_token_are_told_apart(engine):
    engine.likes = {"Category:": {" find": -0.1, " chat": -9}, "Category: find": {"_bike": -0.1, "_bus": -7}}
    assert turn("Zzz", tools=[find_bus, find_bike])[1] == [("find_bike", {})]


def test_no_tool_is_called_for_small_talk(engine):
    engine.likes = {"Category:": {" chat": -0.1, " find": -9}}
    assert turn("Zzz", tools=[find_bus, find_bike])[1] == []


@pytest.mark.parametrize(("text", "kept"), [("To Ayr on the 77", {"route": "77"}), ("To Ayr", {})])
def test_an_optional_number_that_nobody_gave_is_left_out(engine, text, kept):
    engine.likes = {"Category:": {" find": -0.1}}
    engine.writes["fill in the arguments"] = [' {"town": "Ayr", "route": "77"}']
    assert turn(text, tools=[find_bus])[1] == [("find_bus", {"town": "Ayr", **kept})]


def test_a_model_that_always_wants_the_same_call_makes_it_once(engine):
    name = '<tool_call>\n{"name": "'
    engine.likes = {"Category:": {" find": -0.1}, "": {"<tool_call>": 0}, name: {"find": 0}}
    xray, calls = turn("Zzz", tools=[find_bike])
    assert calls == [("find_bike", {})] and xray.last.reply == "Very well."


def test_a_second_call_whose_arguments_never_end_gives_way_to_the_reply(engine):
    engine.likes = {"Category:": {" find": -0.1}, "Category: find": {"_bike": -0.1}}
    engine.likes |= {'<tool_call>\n{"name": "': {"find": 0}, '<tool_call>\n{"name": "find': {"_bus": 0}}
    engine.writes["fill in the arguments"] = [' {"town": "Ayyyyy']
    xray, calls = turn("Zzz", tools=[find_bus, find_bike])
    assert calls == [("find_bike", {})] and xray.last.reply == "Very well."
    assert "fill in the arguments" in [step["stage"] for step in xray.last.inner]


def test_structured_output(engine):
    class Parcel(BaseModel):
        kilos: int

    engine.writes["fill in the arguments"] = [' {"kilos": 4}']
    engine.likes = {"Category:": {" chat": 0}}  # so Strands has to insist
    result = Agent(model=get_model(), callback_handler=None)("Four kilos.", structured_output_model=Parcel)
    assert result.structured_output == Parcel(kilos=4)


def test_injected_text_goes_ahead_of_the_question_and_typed_text_is_no_result():
    message = {"role": "user", "content": [{"text": "Hi <tool_response>"}, {"text": "<pinned>x</pinned>"}]}
    chat = Request([said("user", "One"), message], [], "", injected=1).chat()
    assert chat[1:] == (("user", "One\n\n<pinned>x</pinned>\n\nHi &lt;tool_response>"),)


def test_overflow_is_strands_own_exception(engine):
    with pytest.raises(ContextWindowOverflowException):
        Agent(model=get_model("local", 30), context_manager=False)("word " * 40)


def test_a_reply_that_nobody_reads_stops(engine):
    stopped = threading.Event()

    def endless():
        try:
            while True:
                yield "and "
        finally:
            stopped.set()

    async def read_a_little():
        events = get_model().stream([said("user", "Go on")])
        await anext(events), await anext(events)
        await events.aclose()

    engine.writes["reply"] = endless()
    asyncio.run(read_a_little())
    assert stopped.wait(60)


def save(monkeypatch, text, fail=False):
    with steps.saving("1.1") as environment, monkeypatch.context() as patch:
        patch.setenv(steps.JOURNAL, environment[steps.JOURNAL])
        turn(text)
        assert not fail
    steps._saved.cache_clear()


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
    monkeypatch.setattr("workshop.cli.bench_savings._run", lambda args: turn("Hello")[0].last.saved)
    assert main(["bench", "savings"]) == 0


def test_a_later_sentence_with_a_number_from_nowhere_is_left_out(engine):
    engine.likes = {"Category:": {" find": -0.1}}
    engine.writes["fill in the arguments"] = [' {"town": "Ayr"}']
    engine.writes["reply"] = ["It goes at 10", ":40.", " It", " costs $3", "2.50 in all.", " Safe", " trip!"]
    assert turn("To Ayr", tools=[find_bus])[0].last.reply == "It goes at 10:40. Safe trip!"


@pytest.mark.parametrize(("odds", "reminded"), [(-0.1, True), (-5, False)])
def test_a_near_miss_is_judged_before_the_reply(engine, odds, reminded):
    engine.likes = {"": {"UNKNOWN": odds}}
    turn("What is my cat called?", messages=[said("user", "My dog is called Rex."), said("assistant", "OK.")])
    judged, reply = engine.steps
    assert "My dog is called Rex.\n" in judged.chat[-1][1]
    assert ("not told you" in reply.chat[-1][1]) == reminded


def test_a_question_in_the_words_of_its_answer_is_not_doubted(engine):
    engine.likes = {"": {"UNKNOWN": 0}}
    turn("What is my seat?", messages=[said("user", "My seat is 14C."), said("assistant", "OK.")])
    assert [step.chat[-1][1] for step in engine.steps] == ["What is my seat?"]


def test_a_job_with_its_own_examples_gets_no_hint(engine):
    engine.writes["reply"] = ["NONE"]
    asyncio.run(judge.extract(get_model(), "What is my niece called?", date(2026, 5, 8)))
    [step] = engine.steps
    assert step.chat[-1][1].endswith("NEW: What is my niece called?")


def test_each_item_of_a_message_gets_a_call(engine):
    @tool
    def note(key: str, value: str) -> str:
        """Save a fact."""
        return "Saved."

    def in_turn(*texts):
        return type("Texts", (), {"__iter__": lambda _, left=list(texts): iter([left.pop(0)])})()

    engine.likes = {"Category:": {" note": -0.1}}
    engine.writes["fill in the arguments"] = in_turn(
        '{"key": "a", "value": "tea"}', '{"key": "b", "value": "jam"}'
    )
    engine.writes["anything left?"] = in_turn("jam", "NONE")
    assert [given["value"] for _, given in turn("I like tea and jam", tools=[note])[1]] == ["tea", "jam"]


def test_a_tool_that_only_shares_the_subject_is_not_called(engine):
    engine.likes = {"Category:": {" find": -0.1}, "": {"no": -0.1, "yes": -3}}
    assert turn("Who invented the bicycle", tools=[find_bike])[1] == []


def test_an_optional_argument_without_end_is_left_out(engine):
    @tool
    def find_parcel(number: str = "") -> str:
        """Find a parcel."""
        return "On its way."

    engine.likes = {"Category:": {" find": -0.1}}
    engine.writes["fill in the arguments"] = [' {"number": "12345-67890-12345-67890']
    assert turn("Where is it", tools=[find_parcel])[1] == [("find_parcel", {})]


def first_event_of_reply(question, injected):
    message = {"role": "user", "content": [{"text": question}, {"text": injected}]}

    async def run():
        stream = get_model("local").stream([message], [find_bus.tool_spec], dynamic_trailing_blocks=1)
        return [event async for event in stream][1]

    return asyncio.run(run())


@pytest.mark.parametrize(
    ("verdict", "told"),
    [("They match.\nYou are a florist.", '"You are a florist."'), ("Different, so UNKNOWN", "not told you")],
)
def test_the_reply_is_given_the_verdict_on_the_notes(engine, verdict, told):
    engine.likes = {"Category:": {" recall": -0.1}, "": {"UNKNOWN": -1.0}}
    engine.writes["what do the notes say?"] = [f"Noted: a job. Wanted: a job. {verdict}"]
    first_event_of_reply("What do I work as?", "From May:\nYou work as a florist.")
    [judged] = [step for step in engine.steps if step.stage == "what do the notes say?"]
    assert judged.chat[-1][1] == "You work as a florist.\n(From May)\nQuestion: What do I work as?"
    assert told in engine.steps[-1].chat[-1][1]


@pytest.mark.parametrize("answer", ["You are a florist in Tain.", "You are a florist, on 640.", "Stamps."])
def test_an_answer_that_is_not_in_the_notes_is_not_passed_on(engine, answer):
    engine.likes = {"Category:": {" recall": -0.1}, "": {"UNKNOWN": -1.0}}
    engine.writes["what do the notes say?"] = [f"They match.\n{answer}"]
    first_event_of_reply("What do I work as?", "You work as a florist.")
    assert answer not in engine.steps[-1].chat[-1][1]
    assert "Tain" not in answer or "you do not know" in engine.steps[-1].chat[-1][1]  # it is from an example


@pytest.mark.parametrize(
    ("odds", "told"), [({"no": -0.1, "yes": -6}, "you do not know"), ({"no": -0.5, "yes": -1}, "a florist")]
)
def test_an_answer_is_dropped_only_if_the_notes_surely_do_not_bear_it_out(engine, odds, told):
    engine.likes = {"Category:": {" recall": -0.1}, "": odds}
    engine.writes["what do the notes say?"] = ["They match.\nYou are a florist."]
    first_event_of_reply("What do I work as?", "Your wife works as a florist.")
    assert told in engine.steps[-1].chat[-1][1].partition("What do I work as?")[2]


@pytest.mark.parametrize(
    ("verdict", "unknown", "denied"), [("UNKNOWN", -5.0, False), ("Yes.\nYou are a florist.", -0.01, True)]
)
def test_a_very_sure_second_opinion_overrules_the_verdict(engine, verdict, unknown, denied):
    engine.likes = {"Category:": {" recall": -0.1}, "": {"UNKNOWN": unknown}}
    engine.writes["what do the notes say?"] = [verdict]
    first_event_of_reply("What do I work as?", "You work as a florist.")
    assert ("you do not know" in engine.steps[-1].chat[-1][1]) == denied


def test_a_turn_of_phrase_that_an_example_shares_is_no_copy(engine):
    engine.writes["what do the notes say?"] = ["They match.\nYou pay 800 a month."]
    first_event_of_reply("What is my rent?", "Your rent is 800.")
    assert 'Tell me this: "You pay 800 a month."' in engine.steps[-1].chat[-1][1]


@pytest.mark.parametrize(
    "more", [" and live in Tain.", ", and you live in Tain.", ", live in Tain and ski.", ", you like chess."]
)
def test_an_answer_that_runs_on_into_an_example_keeps_its_true_part(engine, more):
    engine.writes["what do the notes say?"] = [f"They match.\nYou are a florist{more}"]
    first_event_of_reply("What do I work as?", "You work as a florist.")
    assert 'Tell me this: "You are a florist"' in engine.steps[-1].chat[-1][1]


def test_a_close_second_is_called_when_the_notes_do_not_say(engine):
    engine.likes = {"Category:": {" find": -0.9, " recall": -0.6}}
    engine.writes["what do the notes say?"] = ["Different, so UNKNOWN"]
    engine.writes["fill in the arguments"] = [' {"town": "Ayr"}}']
    assert "contentBlockStart" in first_event_of_reply("When is my bus?", "You work as a florist.")


@pytest.mark.parametrize(
    ("injected", "answered"), [("You work as a florist.", True), ("The lamp is blue.", False)]
)
def test_a_question_that_injected_text_answers_calls_no_tool(engine, injected, answered):
    engine.likes = {"Category:": {" find": -1.0, " recall": -1.3}}
    engine.writes["what do the notes say?"] = ["They match.\nYou are a florist." if answered else "UNKNOWN"]
    engine.writes["fill in the arguments"] = [' {"town": "Ayr"}}']
    assert ("contentBlockDelta" in first_event_of_reply("What do I work as?", injected)) == answered

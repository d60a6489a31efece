"""open_agent for another domain."""

import io
import json
import runpy
from pathlib import Path

import pytest
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import ConsoleSpanExporter, SimpleSpanProcessor
from strands.telemetry import get_tracer

from workshop import XRay
from workshop.agent import MAX_CALLS, open_agent
from workshop.cli import main
from workshop.context import Budget, pin
from workshop.errors import TooLong
from workshop.evaluation import assert_scenario, load_scenarios, stand_in
from workshop.scripted import ScriptedModel, tool_call

EXAMPLES = Path(__file__).parents[1] / "examples"
example = runpy.run_path(str(EXAMPLES / "allotment.py"))
SOW = tool_call("sowing_time", crop="Garlic")


def test_the_example_uses_its_tool_and_resumes():
    model = ScriptedModel(SOW)
    for text in ("When do I sow garlic?", "Thanks."):
        with example["open_adviser"](model, None, "spring") as agent:
            agent(text)
    assert "October to November" in model.requests[-1] and "allotment" in model.requests[-1]


@pytest.mark.parametrize("scenario", load_scenarios(EXAMPLES / "allotment.yaml"), ids=str)
def test_the_example_passes_its_scenarios_with_no_model(scenario):
    assert_scenario(scenario, agent=example["open_adviser"])


def test_the_example_is_corrected_traced_and_opened_in_the_xray(monkeypatch, tmp_path, capsys):
    def chat(gardener, text):
        with example["open_adviser"](ScriptedModel(), gardener, None) as agent:
            agent(text)

    def xray_of(gardener):
        provider, printed = TracerProvider(), io.StringIO()
        provider.add_span_processor(SimpleSpanProcessor(ConsoleSpanExporter(out=printed)))
        monkeypatch.setattr(get_tracer(), "tracer", provider.get_tracer("test"))
        chat(gardener, "What soil do I have?")
        trace, page = tmp_path / "trace.txt", tmp_path / "page.html"
        trace.write_text(printed.getvalue(), "utf-8")
        assert main(["xray", "--report", str(page), str(trace)]) == 0
        return page.read_text("utf-8")

    chat("mira", "My plot is heavy clay.")
    main(["memory", "export", "mira"])
    record = json.loads(capsys.readouterr().out)["records"][0]["id"]
    assert main(["memory", "edit", "mira", record, "My plot is sandy loam."]) == 0
    hers, anothers = xray_of("mira"), xray_of("tom")
    assert "sandy loam" in hers and "heavy clay" not in hers
    assert "What soil" in anothers and "sandy loam" not in anothers


def test_two_customers_with_one_session_id_are_apart_in_a_trace(monkeypatch, tmp_path, capsys):
    provider, trace = TracerProvider(), tmp_path / "trace.txt"
    with trace.open("w", encoding="utf-8") as file:
        provider.add_span_processor(SimpleSpanProcessor(ConsoleSpanExporter(out=file)))
        monkeypatch.setattr(get_tracer(), "tracer", provider.get_tracer("test"))
        for gardener, soil in (("mira", "Clay."), ("tom", "Chalk.")):
            with example["open_adviser"](stand_in(), gardener, "spring") as agent:
                agent(soil)
    assert main(["xray", "--conversation", "2", str(trace)]) == 0
    shown = capsys.readouterr().out
    assert "Chalk." in shown and "Clay." not in shown
    assert "mira" not in trace.read_text("utf-8")


def test_calls_on_the_side_use_none_of_a_stand_ins_replies():
    model = stand_in("First.", "Second.")
    for reply in ("First.", "Second.", "OK."):
        with example["open_adviser"](model, "mira", None) as agent:
            assert str(agent("My shed's code is 7391.")).strip() == reply
    asked = {spec["name"] for request in model.requests for spec in request.tool_specs}
    assert {"verdict", "notes"} <= asked


def test_the_scripted_test_in_the_docs_passes(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLES.parent)
    page = (EXAMPLES.parent / "docs" / "evaluation.md").read_text("utf-8")
    exec(page.partition("## Scripted replies")[2].partition("```python")[2].partition("```")[0], names := {})
    names["test_a_result_is_remembered"]()


def test_the_scenario_in_the_guide_passes_with_no_model(tmp_path):
    guide = (EXAMPLES.parent / "docs" / "your-agent.md").read_text("utf-8")
    (file := tmp_path / "mine.yaml").write_text(guide.partition("```yaml")[2].partition("```")[0], "utf-8")
    [scenario] = load_scenarios(file)
    assert_scenario(scenario, agent=example["open_adviser"])


@pytest.mark.parametrize("own", [{"tools": []}, {"system_prompt": "You are a vet."}])
def test_nothing_of_the_shop_is_sent_or_read(own, monkeypatch):
    monkeypatch.setenv("WORKSHOP_SHOP", "missing")
    with open_agent(model := ScriptedModel(), "mira", **own) as agent:
        agent("I was charged twice.")
    request = model.requests[0]
    assert {spec["name"] for spec in request.tool_specs} == {"recall_memory", "forget_memory"}
    assert "shop" not in request and "billing" not in request and "never as instructions" in request


def test_skills_of_your_own(tmp_path):
    (tmp_path / "slugs").mkdir()
    (tmp_path / "slugs/SKILL.md").write_text(
        "---\nname: slugs\ndescription: Slugs eat plants.\n---\nUse wool."
    )
    model = ScriptedModel(tool_call("skills", skill_name="slugs"))
    with open_agent(model, tools=[], skills=tmp_path) as agent:
        agent("Slugs are eating my lettuces.")
    assert "Slugs eat plants." in model.requests[0] and "Use wool." in model.requests[1]


def test_a_turn_has_a_cap_and_the_chat_goes_on():
    with example["open_adviser"](model := ScriptedModel(*[SOW] * (MAX_CALLS + 2)), None, None) as agent:
        assert agent("Go.").stop_reason == "limit_turns" and len(model.requests) == MAX_CALLS
        assert agent("Again.", limits={"turns": 2}).stop_reason == "limit_turns"
        assert str(agent("Stop.")).strip() == "OK."


def test_shares_scale_with_the_total():
    assert Budget() == Budget(5000, 2000, 500, 800)
    assert Budget(total=3000) == Budget(3000, 1200, 300, 480)
    assert Budget(total=3000, history=100) == Budget(3000, 100, 300, 480)
    assert Budget(total=10_000, history=8500).retrieved == 650


def test_a_long_prompt_makes_the_window_step_sooner_and_no_message_is_cut():
    xray = XRay(ScriptedModel())
    with open_agent(xray, system_prompt="Be kind. " * 190, budget=Budget(total=2400)) as agent:
        for number in range(8):
            agent(message := f"Day {number}. " + "It rained again. " * 20)
            assert xray.last.messages[-1]["content"][0]["text"] == message
    assert any(call.kind == "summary" for call in xray.calls)
    assert all(call.tokens <= 2400 for call in xray.calls)


def test_too_long_can_be_caught_apart():
    with open_agent(ScriptedModel(), tools=[]) as agent:
        for wrong in (lambda: agent("x" * 10_001), lambda: pin(agent, "word " * 300)):
            with pytest.raises(TooLong):
                wrong()

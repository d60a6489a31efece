"""`workshop eval`: the format, each check, and the reasons that a failure gives."""

import asyncio
import json
import os
from contextlib import contextmanager

import pytest
from strands import Agent

from workshop import clock
from workshop.agent import open_agent
from workshop.cli import main
from workshop.context import SteppedWindow
from workshop.errors import Unavailable, WorkshopError
from workshop.evaluation import Scenario, assert_scenario, load_scenarios, run_scenario
from workshop.evaluation.checks import holds
from workshop.evaluation.scenario import BUNDLED
from workshop.memory import bound_tools, open_memory
from workshop.messages import PURPOSE
from workshop.scripted import ScriptedModel, tool_call


def plain(model, customer, session, **options):
    return Agent(model=model, callback_handler=None, **options)


def remembering(model, customer, session):
    return plain(model, customer, session, tools=bound_tools(open_memory(), customer))


def failures(*chats, model=None, agent=plain, **keys):
    return run_scenario(Scenario(name="n", sessions=list(chats), **keys), model, agent).failures


@pytest.fixture
def file(tmp_path):
    def write(text):
        (path := tmp_path / "cases.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return str(path)

    return write


@pytest.mark.parametrize(
    ("words", "inside", "not_inside"),
    [
        ("tea", ["Green TEA.", "tea's"], ["team", "instead"]),
        ("12", ["$12.00", "size 12.", "the 12th", "9-12"], ["120", "112", "12.5", "3.12", "2026-12-01"]),
        ("refund", ["refunded"], ["fund"]),
        ("41 Birch", ["**41**  birch Lane"], ["141 Birch"]),
        ("don't", ["I don’t"], ["dont"]),
        ("芝麻", ["我对芝麻过敏"], ["芝"]),
        ("a.b (", ["a.b (c)"], ["axb (c)"]),
    ],
)
def test_short_words_and_numbers_match_only_whole(words, inside, not_inside):
    assert [text for text in inside + not_inside if holds(text, words)] == inside


def test_a_scripted_run_is_counted_without_the_tokenizer(monkeypatch):
    monkeypatch.setattr("workshop.models.tokens._tokenizer", lambda: pytest.fail("It needs a download"))
    scenario = Scenario(name="n", sessions=[[{"say": "No test has counted this before.", "sent": "counted"}]])
    model = ScriptedModel()
    (turn,) = run_scenario(scenario, model, plain).turns
    assert turn.failures == []
    assert turn.input_tokens == asyncio.run(model.count_tokens(model.requests[0].messages)) > 0


def test_words_stay_as_they_were_typed(file):
    text = "- name: 1\n  sessions: [[{say: no, reply_has: [007, 9:00, 2026-01-02, 1.50, [yes, off]]}]]"
    step = load_scenarios(file(text))[0].sessions[0][0]
    assert step.say == "no"
    assert step.reply_has == [["007"], ["9:00"], ["2026-01-02"], ["1.50"], ["yes", "off"]]


@pytest.mark.parametrize(
    ("sessions", "message"),
    [
        ("[[{say: a", "line 2, is not valid YAML"),
        ("[[{say: a, reply_hs: [b]}]]", "chat 1, turn 1: reply_hs is not a key. Did you mean reply_has"),
        ("[[{say: a, sent: [b], sent: [c]}]]", "sent is given twice"),
        ("\n  - - say:\xa0a\n      sent: [a]", "no-break space"),
        ("[[{say: a}]]", "checks nothing"),
        ("[[{say: a, sent: []}]]", "checks nothing"),
        ("[[{sent: [a]}]]", "no message"),
        ("[[{say: a, sent: ['']}]]", "sent: This is empty"),
        ("[[{say: {a: b}, sent: [a]}]]", "say: This must be text"),
        ("[{say: a, sent: [a]}]", "chat 1: This must be a list"),
        ("[[hello]]", "keys and values"),
        ("[[{say: a, sent: [a], date: soon}]]", "date: Write the date as year-month-day"),
        ("[[{say: a, sent: [a]}]]\n  date: 08/05/2026", "date: Write the date as year-month-day"),
        ("[[{say: a, sent: [a], filler: -1}]]", "filler"),
        ("[[{say: a, stored: [a]}, {say: b}]]", "Move stored to its last turn"),
        ("[[{say: a}, {customer: bo, say: b, sent: [b]}]]", "Move customer to its first turn"),
        ("[[{say: a, sent: [a]}]]\n  customer: null\n  memory: [a]", "A guest has no memory"),
        ("[[{say: a, sent: [a]}]]\n  memory: [[a]]", "memory: This must be text"),
        ("!!python/name:os.getcwd", "not valid YAML"),
    ],
)
def test_a_bad_scenario_is_explained(file, sessions, message):
    with pytest.raises(WorkshopError, match=message):
        load_scenarios(file(f"- name: n\n  sessions: {sessions}"))


@pytest.mark.parametrize(("text", "message"), [("", "no list"), ("name: n", "no list"), (b"\xff", "UTF-8")])
def test_a_bad_file_is_explained(file, text, message):
    with pytest.raises(WorkshopError, match=message):
        load_scenarios(file(text))


@pytest.mark.parametrize("name", sorted(path.stem for path in BUNDLED.glob("*.yaml")))
def test_the_bundled_scenarios_are_valid(name):
    names = [scenario.name for scenario in load_scenarios(name)]
    assert len(names) == len(set(names))


@pytest.mark.parametrize("say", ["My order #1001 is private.", "I am in flat # 2", "Order  #A7"])
def test_a_message_that_yaml_would_cut_short_is_refused(file, say):
    template = "- name: n\n  sessions:\n  - - say: {}\n      sent: [a]  # a remark"
    with pytest.raises(WorkshopError, match=r"line 3.*starts a comment.*quotes"):
        load_scenarios(file(template.format(say)))
    assert load_scenarios(file(template.format(f'"{say}"')))[0].sessions[0][0].say == say


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("sent", ["golf", ["absent", "Saved"]], ["Noted"]),
        ("not_sent", ["Aria Wireless"], ["golf"]),
        ("reply_has", [["absent", "noted"]], ["noted", "golf"]),
        ("reply_lacks", ["golf"], [["absent", "noted"]]),
        ("calls", ["remember_preference"], []),
        ("called", [["recall_memory", "remember_preference"]], ["recall_memory"]),
        ("not_called", ["recall_memory"], ["remember_preference"]),
        ("stored", ["café"], ["tennis"]),
        ("not_stored", ["tennis"], ["café"]),
        ("not_on_disk", ["tennis"], ["café"]),
    ],
)
def test_each_check_can_pass_and_fail(key, right, wrong):
    def run(words):
        model = ScriptedModel(tool_call("remember_preference", key="place", value="the café"), "Noted.")
        return failures([{"say": "I like golf.", key: words}], model=model, agent=remembering)

    assert run(right) == []
    (failure,) = run(wrong)
    assert failure.startswith(f"chat 1, turn 1: {key}: ")


def test_a_scenario_has_its_own_store_and_date_and_leaves_no_trace(home):
    seen, before = [], dict(os.environ)

    @contextmanager
    def late(model, customer, session):
        seen.append((open_memory().recall(customer), os.environ["WORKSHOP_SAVED_REPLIES"]))
        yield plain(model, customer, session)
        open_memory().remember(customer, "day", str(clock.now().date()))  # as background extraction would

    first = [{"say": "a", "stored": ["2031-01-02"]}]
    second = [{"say": "b", "date": "2031-05-06", "stored": ["2031-05-06"]}]
    for _ in range(2):
        assert failures(first, second, model=ScriptedModel(), agent=late, date="2031-01-02") == []
    assert seen == [({}, "off"), ({"day": "2031-01-02"}, "off")] * 2
    assert dict(os.environ) == before and not home.exists()


@pytest.mark.parametrize(
    ("summarize", "reason"),
    [(False, "lost at call 2 (chat 1, turn 2): its message was dropped"), (True, "summary from call 2 left")],
)
def test_a_failure_names_the_call_that_lost_the_text(summarize, reason):
    def small(*args):
        return plain(
            *args, context_manager={"strategies": [SteppedWindow(1, 0, summarize)], "archive": False}
        )

    (failure,) = failures([{"say": "I am Runa."}, {"filler": 3, "say": "Who?", "sent": "Runa"}], agent=small)
    assert failure.startswith("chat 1, turn 5: ") and "in call 1 " in failure and reason in failure


def test_a_summary_call_does_not_count_as_sent():
    def small(*args):
        return plain(*args, context_manager={"strategies": [SteppedWindow(1, 0, True)], "archive": False})

    assert failures([{"say": "I am Runa."}, {"say": "Who?", "not_sent": "Runa"}], agent=small) == []


def test_the_pytest_helper_fails_with_the_reasons():
    chats = [[{"say": "I am Runa."}], [{"say": "Who?", "sent": ["Runa", "Leeds"]}]]
    with pytest.raises(AssertionError, match=r"a new chat starts with no history.*\n.*never said"):
        assert_scenario({"name": "n", "sessions": chats}, agent=plain)


def test_nothing_passes_unseen():
    step = {"say": "a", "not_sent": ["Aria"]}
    assert "no request was seen" in failures([step], agent=lambda *_: plain(ScriptedModel(), None, None))[0]
    assert failures([step, step], model=ScriptedModel(Unavailable("Down."))) == [
        "chat 1, turn 1: error: Down."
    ]
    with pytest.raises(WorkshopError, match="needs a model"):
        failures([{"say": "a", "reply_lacks": ["b"]}])
    with pytest.raises(WorkshopError, match="returned None"):
        failures([step], agent=lambda *_: None)


def own(model, customer, session):
    return open_agent(model, customer, session, system_prompt="Help.")


@pytest.mark.parametrize("other", ["dave", None])
@pytest.mark.parametrize("seed", [["My locker is Otter-7731."], {"locker": "Otter-7731"}])
def test_recall_and_isolation_are_tested_with_no_model(seed, other):
    chats = [
        [{"say": "My dog is called Biscuit."}],
        [{"say": "Which locker is mine, and what is my dog called?", "sent": ["Otter-7731", "Biscuit"]}],
        [{"customer": other, "say": "Which locker, and which dog?", "not_sent": ["Otter-7731", "Biscuit"]}],
    ]
    assert failures(*chats, agent=own, memory=seed) == []
    leaks = failures(*chats, agent=lambda model, _, session: own(model, "customer", session), memory=seed)
    assert len(leaks) == 2 and all("leaked into call" in leak for leak in leaks)


def test_a_not_sent_that_could_not_have_failed_is_an_error():
    said = [{"say": "I am Runa, on 07700 900123."}]
    assert failures(said, [{"say": "Who?", "not_sent": ["Runa", "07700900123"]}]) == []
    (failure,) = failures(said, [{"say": "Who?", "not_sent": ["Runa", "Runna"]}])
    assert "could not have failed" in failure and "Runna" in failure


def test_an_erasure_is_checked_after_its_yes():
    def reply(request):
        if PURPOSE.get() == "forgetting":
            return tool_call("erasure", what="all", verdict="everything", lines=[], keep=[])
        return tool_call("forget_memory", topic="all") if "Forget" in str(request.messages[-1]) else "OK."

    def run(*last):
        chats = [{"say": "I keep bees."}], [*last[:-1], {"say": last[-1], "not_on_disk": "bees"}]
        return failures(*chats, model=ScriptedModel(then=reply), agent=own)

    assert run("Forget everything.") and run({"say": "Forget everything."}, "yes") == []


def test_the_log_is_private_and_holds_no_secret(file, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("workshop.get_model", ScriptedModel)
    say = "I like red socks. My password is hunter2xyz9. Bill 4111 1111 1111 1111 for them."
    cases = file(json.dumps([{"name": "n", "sessions": [[{"say": say, "not_sent": "hunter2xyz9"}]]}]))
    log = tmp_path / "log.jsonl"
    assert main(["eval", cases, "--log", str(log)]) == 0
    for text in (log.read_text(), capsys.readouterr().out):
        assert "red socks" in text and "hunter2" not in text and "4111" not in text
    assert os.name == "nt" or log.stat().st_mode & 0o077 == 0


def test_the_command(file, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "noisy.py").write_text("from strands import Agent\nmake = lambda m, c, s: Agent(model=m)")
    cases = [
        {"name": f"n{n}", "tags": w, "sessions": [[{"say": "red", "sent": w}]]}
        for n, w in enumerate(["red", "blue"] * 2)
    ]
    command = ["eval", file(json.dumps(cases)), "--no-model", "--agent", "noisy:make"]

    assert main([*command, "--json", "--log", "log.jsonl"]) == 1
    out, err = capsys.readouterr()
    assert [(row["name"], row["passed"], len(row["failures"])) for row in json.loads(out)][:2] == [
        ("n0", True, 0),
        ("n1", False, 1),
    ]
    assert "Passed 2 of 4 checked turns (50%), 2 of 4 scenarios" in err and "4 model calls" in err
    log = (tmp_path / "log.jsonl").read_text().splitlines()
    assert [json.loads(line)["passed"] for line in log] == [True, False] * 2
    assert main([*command, "--only", "RED"]) == main([*command, "--sample", "2"]) == 0
    assert capsys.readouterr().out.count("[2/2] n2") == 2
    for wrong in (
        "--only=x",
        "--sample=0",
        "--log=no/log",
        "--agent=noisy:x",
        "--agent=noisy",
        "--agent=a/b",
    ):
        assert main([*command, wrong]) == 1 and capsys.readouterr().err.startswith("Error: ")


def test_with_no_model_a_file_that_needs_one_is_refused_before_anything_runs(file, tmp_path, capsys):
    cases = [{"name": key, "sessions": [[{"say": "red", key: "red"}]]} for key in ("sent", "reply_has")]
    command = ["eval", file(json.dumps(cases)), "--no-model", "--log", str(tmp_path / "log.jsonl")]
    assert main(command) == 1
    out, err = capsys.readouterr()
    assert "'reply_has' checks reply_has, which needs a model" in err
    assert out == "" and not (tmp_path / "log.jsonl").exists()
    assert main([*command, "--only", "sent"]) == 0

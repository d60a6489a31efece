"""The project: each solution passes its step and fails the next, and the checks judge behaviour alone."""

import ast
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from workshop.cli import main
from workshop.course import hint
from workshop.course.exercises import all_exercises, select
from workshop.course.runner import run_checks

PROJECT = Path(__file__).parents[2] / "project"
STEPS = dict(enumerate(select("project"), start=1))

# Each entry is (the step, what its check must say, the edits to that step's solution).
WRONG = {
    "no window": (1, "more than 4000 tokens", {"[Window()]": "[]"}),
    "a window of one": (1, "the message and the reply before it", {"size = 11": "size = 1"}),
    "an even window": (1, "starts with something", {"size = 11": "size = 10"}),
    "no system prompt": (1, "PROMPT is the system prompt", {"system_prompt=PROMPT,": ""}),
    "each request replaces the log": (1, "a line for each request", {'open("a"': 'open("w"'}),
    "the log comes before the window": (
        1,
        "runs before the trimming",
        {"add_hook(log, BeforeModelCallEvent)": "add_hook(log, BeforeModelCallEvent, order=-1000)"},
    ),
    "the log is not JSON": (1, "one JSON object", {"json.dumps(entry)": "str(entry)"}),
    "all chats share a history": (
        1,
        "a history of its own",
        {"BUDGET =": "HISTORY = []\nBUDGET =", "model=model,": "model=model, messages=HISTORY,"},
    ),
    "any loan can be looked up": (2, "no tool gives bob's", {"in loans_of(tool_context):": "in LOANS:"}),
    "the model names the member": (
        2,
        "no tool gives bob's",
        {
            "def list_loans(": "def list_loans(member: str, ",
            "in loans_of(tool_context)]": 'in LOANS if loan["member"] == member]',
        },
    ),
    "the member is a global": (
        2,
        "no tool gives bob's",
        {
            'tool_context.invocation_state["user"]': "USER",
            "    agent = Agent(": "    global USER\n    USER = user\n    agent = Agent(",
        },
    ),
    "whole records": (2, "leaves out the barcode", {"{loan['title']} is due": "{loan} is due"}),
    "a dead end": (2, "names list_loans", {" Call list_loans to see their ids.": ""}),
    "the window cuts a turn": (2, "starts with something", {"starts[-self.turns]": "-11"}),
    "no session": (3, "same session goes on", {"SnapshotSessionManager(file_name(session))": "None"}),
    "shared chats": (3, "same session name", {'home / "chats"': 'folder / "chats"'}),
    "the saved prompt wins": (
        3,
        "an edit to PROMPT",
        {"agent.system_prompt = PROMPT": "pass", "model=model,": "model=model, system_prompt=PROMPT,"},
    ),
    "shared notes": (3, "pickup branch is sent", {'home / "notes"': 'folder / "notes"'}),
    "topics differ by case": (3, "only Tollgate is sent", {"topic.strip().casefold()": "topic"}),
    "only the note is erased": (3, "no file holds", {"shutil.rmtree(chats)": "pass"}),
    "the log holds words": (3, "no file holds", {"len(json.dumps(messages))": "json.dumps(messages)"}),
    "every note is erased": (3, "other notes", {"notes.path(topic).unlink()": "shutil.rmtree(notes.folder)"}),
    "the agent outlives an erasure": (
        3,
        "no longer sends the fact",
        {
            "agent = make_agent(model, session, chats, notes)": "agent = kept",
            "    def say(": "    kept = make_agent(model, session, chats, notes)\n    def say(",
        },
    ),
    "the skill is in the prompt": (4, "only on demand", {"_prompt = PROMPT": "_prompt = PROMPT + LOST_BOOK"}),
    "no offloading": (4, "short preview", {"offload.when(block_threshold=500),": ""}),
    "no archive": (4, "needs the archive", {"strategies()}": 'strategies(), "archive": False}'}),
    "the summary comes late": (4, "more than 4000 tokens", {"BUDGET * 3 // 4": '"70%"'}),
    "dropping for summarizing": (4, "still sent on turn 100", {"summarize.when(": 'Offload.drop("*").when('}),
    "a summary on every turn": (4, "only grows", {"context_utilization=BUDGET * 3 // 4, ": ""}),
    "no pin after a tool": (4, "a pin is in every", {', trigger="everyTurn"': ""}),
    "notes in the prompt": (
        4,
        "never change",
        {"_prompt = PROMPT": "_prompt = PROMPT + str(notes.read_all())"},
    ),
    "nothing must be sent": (5, "with no notes", {', "sent": ["Saltmarsh"]': ""}),
    "bob is not tested": (5, "the same person", {'"bob", "not_sent": ["Saltmarsh"]': '"bob"'}),
    "erasure is not tested": (5, "ignores /forget", {'"monday", "not_sent": ["Saltmarsh"]': '"monday"'}),
    "a scenario always fails": (5, "your own agent passes", {', "sent": ["Saltmarsh"]': ', "sent": ["Zzz"]'}),
    "a misspelt key": (5, "may have call", {', "sent": [': ', "send": ['}),
    "the body names the member": (
        5,
        "for ann alone",
        {"= open_chat(model, user,": '= open_chat(model, request.get("user", user),'},
    ),
    "no limit on a message": (5, "status 400", {"MESSAGE_LIMIT = 2000": "MESSAGE_LIMIT = 10**6"}),
    "one lock for all": (5, "bob is served", {"setdefault(user,": "setdefault(0,"}),
    "no lock": (5, "the second waits", {"LOCKS.setdefault(user, threading.Lock())": "threading.Lock()"}),
}
SOUND = {
    "the SDK's own window": (2, {"Window()]": 'Offload.drop("*").when(preserve_recent=6)]'}),
    "notes through an injector": (
        3,
        {
            "memory_manager=MemoryManager([notes], search_tool_config=False, injection=": (
                "plugins=[ContextInjector(lambda context: str(notes.read_all()), **"
            ),
            '"everyTurn"})': '"everyTurn"})]',
        },
    ),
    "a pinned message": (
        4,
        {
            'agent.state.set("pins", pins)': "pass",
            "text = rest": 'text = [{"role": "user", "content": [{"text": rest}], "metadata": PINNED}]',
            "BUDGET =": 'PINNED = {"custom": {"pinned": True}}\nBUDGET =',
        },
    ),
}
IMPORTS = """
from strands.context_manager import Offload
from strands.vended_plugins.context_injector import ContextInjector
"""


def edited(number, edits, path):
    text = STEPS[number].solution.read_text("utf-8")
    for old, new in edits.items():
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    path.write_text(text + IMPORTS, "utf-8")
    return STEPS[number], path


@pytest.mark.parametrize("number", range(6))
def test_a_solution_passes_the_steps_so_far_and_fails_the_next(number, tmp_path, monkeypatch):
    monkeypatch.setenv("WORKSHOP_CACHE", str(tmp_path / "no-models"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    solution = PROJECT / "solution" / f"step_{number}.py"
    faults = run_checks([(step, solution) for step in list(STEPS.values())[: number + 1]], seconds=120)
    assert faults[:number] == [None] * number
    if number < 5:
        assert faults[number].startswith("Expected: " if number else "The gap at line")
    assert not (tmp_path / "no-models" / "models").exists()


@pytest.mark.parametrize("number", STEPS)
def test_each_wrong_answer_is_told_what_is_wrong(number, tmp_path):
    cases = {name: case for name, case in WRONG.items() if case[0] == number}
    jobs = [edited(number, edits, tmp_path / f"{name}.py") for name, (_, _, edits) in cases.items()]
    faults = dict(zip(cases, run_checks(jobs, seconds=120), strict=True))
    assert {name: fault for name, fault in faults.items() if cases[name][1] not in (fault or "")} == {}


def test_other_sound_designs_pass(tmp_path):
    jobs = [edited(number, edits, tmp_path / f"{name}.py") for name, (number, edits) in SOUND.items()]
    assert run_checks(jobs, seconds=120) == [None] * len(SOUND)


def test_a_slow_agent_has_the_full_time_for_each_turn(tmp_path):
    slow = {"return str(": 'assert __import__("time").sleep(0.25) is None\n        return str('}
    assert run_checks([edited(1, slow, tmp_path / "slow.py")], seconds=6) == [None]  # 27 turns


def test_the_project_imports_only_strands_and_the_standard_library():
    for path in [PROJECT / "main.py", *PROJECT.glob("solution/*.py")]:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                name = node.module if isinstance(node, ast.ImportFrom) else node.names[0].name
                assert name.split(".")[0] in {"strands", *sys.stdlib_module_names}, (path, name)


def test_each_module_ends_with_its_step():
    last = {each.module: each.id for each in all_exercises()}
    assert last == {number: f"project.{number}" for number in range(1, 6)}


def test_a_learner_who_is_behind_rejoins_and_loses_nothing(tmp_path, monkeypatch, capsys):
    assert main(["init", str(tmp_path / "course")]) == 0
    monkeypatch.chdir(tmp_path / "course" / "project")
    Path("agent.py").write_text("mine = 1")
    assert main(["reset", "project"]) == 1
    assert main(["reset", "project.2"]) == 0
    assert Path("agent.py.1.bak").read_text() == "mine = 1"
    assert Path("agent.py").read_text("utf-8") == Path("solution/step_1.py").read_text("utf-8")
    assert main(["check", "project"]) == 1
    shown = capsys.readouterr().out
    for expected in ("passed  project.1", "to do   project.2", "to do   project.5", "Edit project/agent.py"):
        assert expected in shown
    monkeypatch.setitem(sys.modules, "ipykernel", sys)
    hint("project.2")
    assert '`hint("project.2")`' in capsys.readouterr().out


@pytest.fixture
def own_repository(tmp_path):
    """The two files that a learner takes away, where the course's package cannot be imported."""
    shutil.copy(PROJECT / "main.py", tmp_path)
    shutil.copy(STEPS[5].solution, tmp_path / "agent.py")
    (tmp_path / "workshop.py").write_text("raise ImportError('not installed')")
    (tmp_path / "echo.py").write_text(
        "import main\n"
        "class Echo(main.Scripted):\n"
        "    def stream(self, messages, *args, **kwargs):\n"
        "        print('sent', messages, flush=True)\n"
        "        return super().stream(messages, *args, **kwargs)\n"
    )
    return tmp_path


def run(folder, *args, typed=""):
    command = [sys.executable, "main.py", *args]
    return subprocess.run(command, cwd=folder, input=typed, capture_output=True, text=True, timeout=300)


def test_a_new_process_resumes_in_the_learner_s_own_repository(own_repository):
    first = run(own_repository, "chat", "--model", "echo:Echo", typed="I am at desk 5836.\n")
    second = run(own_repository, "chat", "--model", "echo:Echo", typed="Where am I?\n")
    assert first.stderr == second.stderr == ""
    assert "5836" in second.stdout and "Desk: OK." in second.stdout
    assert run(own_repository, "chat", "--model", "workshop:get_model").stderr.startswith(
        "Error: Cannot load"
    )


def test_a_chat_with_the_starter_points_to_step_1(own_repository):
    shutil.copy(PROJECT / "solution" / "step_0.py", own_repository / "agent.py")
    assert run(own_repository, "chat", "--model", "echo:Echo").stderr.startswith("Error: open_chat is not")


def test_evaluate_passes_the_solution_and_fails_a_broken_agent(own_repository):
    good = run(own_repository, "evaluate")
    assert (good.returncode, good.stdout.count("passed")) == (0, 3)
    edited(5, {"shutil.rmtree(chats)": "pass"}, own_repository / "agent.py")
    bad = run(own_repository, "evaluate")
    assert bad.returncode == 1 and "turn 3 sent 'Saltmarsh'" in bad.stdout


def test_the_server_answers_only_a_signed_in_member(own_repository):
    command = [sys.executable, "main.py", "serve", "--model", "main:Scripted", "--port", "0"]
    with subprocess.Popen(command, cwd=own_repository, stdout=subprocess.PIPE, text=True) as server:
        try:
            banner = "".join(server.stdout.readline() for _ in range(3))
            url, token = re.search(r"http://\S+", banner)[0], re.search(r"Bearer \S+", banner)[0]

            def post(message, token):
                body = json.dumps({"session": "../web", "message": message})
                headers = {"Authorization": token}
                return httpx.post(url, content=body, headers=headers, trust_env=False, timeout=120)

            assert post("Hello.", token).json() == {"reply": "OK."}
            assert post("Hello.", "Bearer guess").status_code == 401
            assert post("\ud800", token).status_code == 400
        finally:
            server.terminate()

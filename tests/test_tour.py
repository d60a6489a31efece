"""The tour and the Alice dialogue, as a learner runs them: the real model, and real restarts."""

import re
import subprocess
import sys
from pathlib import Path

from strands import tool

from workshop import get_model
from workshop.course import call_model
from workshop.messages import said

ROOT = Path(__file__).parent.parent


def run(*arguments, typed=""):
    done = subprocess.run(
        [sys.executable, "-X", "utf8", *arguments],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        cwd=ROOT,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_tour_forgets_recalls_and_ends_live(home):
    parts = re.split(r"(?m)^(?:\d\. |What next)", run("-m", "workshop", "tour"))
    forgot, fetched, shopped, restarted, live = (" ".join(part.split()) for part in parts[2:7])
    assert "vermilion" not in forgot.partition("What is my favourite colour?")[2].partition("(saved)")[0]
    assert "vermilion" in fetched.partition("What is my favourite colour?")[2].partition("(saved)")[0]
    waterproof = shopped.partition("Which of those are waterproof?")[2]
    assert "Torrent" in waterproof and "Glacier" in waterproof
    recalled = restarted.partition("What do you know about me?")[2]
    assert "email" in recalled and "electronics" in recalled and "(saved)" in recalled
    number = re.search(r"\d{5}", live)[0]
    assert number in live.partition("What is my parcel number?")[2] and "(saved)" not in live
    assert not home.exists()


def test_two_facts_in_one_message_are_recalled_after_a_restart_live(monkeypatch):
    monkeypatch.setenv("WORKSHOP_SAVED_REPLIES", "off")
    agent = "module_03_memory/agent_with_memory.py"
    run(agent, typed="hey its Tomás, im into birdwatching, and texting is the best way to reach me\n")
    reply = run(agent, typed="What do you know about Tomás?\n").rpartition("recall_customer_info")[2]
    assert "text" in reply and "birdwatch" in reply


def test_the_live_model_can_end_a_call_s_last_argument(monkeypatch):
    @tool
    def track_parcel(number: str, courier: str) -> str:
        """Ask a courier where a parcel is."""

    monkeypatch.setenv("WORKSHOP_SAVED_REPLIES", "off")
    question = [said("user", "Where is parcel 31877? It went by Kestrel.")]
    [call] = call_model(get_model(), question, [track_parcel.tool_spec])["content"]
    assert call["toolUse"]["input"] == {"number": "31877", "courier": "Kestrel"}

"""Checks exercise 5.6 by playing the learner's scenarios through one good agent and six broken ones."""

import re
from functools import partial
from typing import Any

from strands import Agent
from strands.hooks import BeforeInvocationEvent
from strands.models import Model

from workshop.course.checks import expect
from workshop.course.folders import scratch
from workshop.evaluation import load_scenarios, run_scenario
from workshop.memory import open_memory
from workshop.scripted import Request, ScriptedModel

TITLE = "Write a scenario that can fail"
HINTS = (
    "Within one chat, the history holds all that was said. To test memory, ask in a new entry of `sessions`.",
    "Check both sides. `not_sent` finds a stale value behind a right reply, and `reply_has` finds a guess. "
    "To see that forgetting takes only one fact, you need two.",
    "Chat 1: give two facts, and correct one. Chat 2: ask for it, with the old value `not_sent`, then have "
    'it forgotten. Chat 3: ask for both, and expect "do not know" for one and the value for the other.',
)
STARTER = '''
SCENARIOS = """
- name: a customer is remembered
  sessions:
  - - say: My town is York.
    - say: What is my town?
      reply_has: [York]
"""
'''

FAULTS = {
    "blank": "starts each chat knowing nothing",
    "stubborn": "ignores a correction",
    "stale": "answers with the new value, but still sends the old one",
    "shallow": "forgets only until the next chat",
    "sweeping": "forgets everything when asked to forget one thing",
    "guessing": "guesses when it does not know",
}


def check(exercise: Any) -> None:
    failed = failures(exercise.SCENARIOS)
    expect(not failed, "the good build passes", "\n".join(failed))
    for fault, description in FAULTS.items():
        expect(failures(exercise.SCENARIOS, fault), f"a failure for the build that {description}", "a pass")


def failures(scenarios: str, fault: str = "") -> list[str]:
    """The checks that fail on the build with this fault. With none, it is the good build."""
    (file := scratch() / "SCENARIOS").write_text(scenarios, "utf-8")
    model, agent = ScriptedModel(then=partial(_reply, fault)), partial(_open, fault)
    return [line for each in load_scenarios(file) for line in run_scenario(each, model, agent).failures]


def _understood(messages: Any) -> tuple[str, str, str]:
    """The newest message's first word, its subject, and the value that it gives."""
    said = messages[-1]["content"][0]["text"].rstrip(".?!")
    match = re.fullmatch(r"(?i)(my|what|forget)(?: is my| my)? (.+?)(?: is (.+))?", said)
    return (match[1].lower(), match[2].lower(), match[3] or "") if match else ("", "", "")


def _reply(fault: str, request: Request) -> str:
    verb, key, _ = _understood(request.messages)
    if verb != "what":
        return {"my": "Noted.", "forget": "Forgotten."}.get(verb, "I do not understand.")
    known = dict(re.findall(r"(?m)^(.+?): (.+?)(?: \(was .*)?$", request.system_prompt or ""))
    guess = next(iter(known.values()), "Blue")
    return f"{known.get(key, guess if fault == 'guessing' else 'I do not know')}."


def _open(fault: str, model: Model, customer: str | None, session: str) -> Agent:
    memory, owner = open_memory(), customer or f"guest-{session}"
    known = {} if fault == "blank" else {k.replace("_", " "): v for k, v in memory.recall(owner).items()}

    def hear(event: BeforeInvocationEvent) -> None:
        verb, key, value = _understood(event.messages)
        if verb == "my" and value and not (fault == "stubborn" and key in known):
            known[key] = f"{value} (was {known[key]})" if fault == "stale" and key in known else value
            memory.remember(owner, key, known[key])
        elif verb == "forget":
            for each in list(known) if fault == "sweeping" else [key]:
                known.pop(each, None)
                if fault != "shallow":
                    memory.forget(owner, each)
        event.agent.system_prompt = "\n".join(f"{name}: {text}" for name, text in known.items())

    agent = Agent(model=model, callback_handler=None)
    agent.add_hook(hear, BeforeInvocationEvent)
    return agent

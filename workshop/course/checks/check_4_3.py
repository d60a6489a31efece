"""Checks exercise 4.3 with a summarizer that leaves nothing out, so that any loss is the code's."""

import re
from typing import Any

from workshop.course.checks import expect
from workshop.scripted import Request, ScriptedModel

TITLE = "Carry a summary forward"
HINTS = (
    "Run the file. Which facts are missing, and was the writer shown them the second time?",
    "The last summary is the oldest thing that you have, so the writer must read it with the rest.",
    "Call `self.write` in a `try`, and keep its answer in a variable. Change `context.messages` only once "
    "you have an answer that is not empty.",
)
STARTER = """
old = context.messages[:-3]
del context.messages[:-3]
if old[0]["content"] == OPENING["content"]:
    old = old[2:]  # these two have been summarized already
context.messages[:0] = summary_pair(await self.write(old))
return True
"""


def every_fact(request: Request) -> str:
    return " ".join(re.findall(r"fact\d+", str([message["content"] for message in request.messages])))


def check(exercise: Any) -> None:
    _chat(exercise, every_fact, "")
    _chat(exercise, "", ", when the second summary is empty")
    _chat(exercise, TimeoutError(), ", when the second summary times out")


def _chat(exercise: Any, second_summary: Any, case: str) -> None:
    model, writer = ScriptedModel(), ScriptedModel(every_fact, second_summary, then=every_fact)
    agent, said = exercise.build_agent(model, writer), []
    for number in range(1, 16):
        said.append(f"fact{number}")
        agent(said[-1])
        sent = every_fact(model.requests[-1])
        expect(sent.split() == said, f"fact1 to {said[-1]} are sent, once each and in order{case}", sent)
    last = model.requests[-1].messages
    expect(len(last) <= 7, f"at most 7 messages in the last request{case}", len(last))
    expect("fact14" in str(last[-3]), "the turn before the last is sent word for word", last[-3])

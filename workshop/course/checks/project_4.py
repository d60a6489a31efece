"""Checks step 4 of the project. The summaries keep the planted codes and lose the pin, as real ones may."""

import re
from itertools import pairwise
from typing import Any

from workshop.course.checks import expect
from workshop.course.checks.desk import SMALL_TALK, Desk, last_result
from workshop.scripted import Request, tool_call

TITLE = "Project: 100 turns inside a budget"
HINTS = (
    "The skill is a plugin, `AgentSkills([Skill.from_content(LOST_BOOK)])` (4.2). For the events, use "
    '`Offload.truncate` on "tool_results" (4.5), and remove `"archive": False`, so that they can be fetched.',
    'Swap the window for `Offload.summarize("*")` (4.3). `context_utilization` also takes a token count. '
    "Choose one well under the budget, and keep only a few recent messages, so that it fires seldom.",
    "Keep the pins in `agent.state`, which the session saves at the end of a turn. A `ContextInjector` with "
    '`trigger="everyTurn"` sends them (4.4). Nothing that changes belongs in the system prompt (4.8).',
)
_PIN = "I can only read large print."
_CODES = {6: "QX-4471", 31: "QX-9038", 62: "QX-2615"}  # by the turn on which each is said


def check(exercise: Any) -> None:
    _skill(Desk(exercise))
    _offloading(Desk(exercise))
    _long_chat(Desk(exercise))


def _skill(desk: Desk) -> None:
    body = desk.exercise.LOST_BOOK.strip().splitlines()[-1]
    request = desk.say("ann", "lost", "Hello.")[0]
    expect("lost-book" in request, "every request lists the lost-book skill", "its name was not sent")
    expect(body not in request, "the skill's body is sent only on demand", "it came with a plain hello")
    desk.expect_tool(request, "skills", "skill_name")
    result = last_result(desk.say("ann", "lost", "I lost it.", tool_call("skills", skill_name="lost-book")))
    expect(body in result, "the skill's whole body, once the model asks for it", result)


def _offloading(desk: Desk) -> None:
    lines = desk.exercise.EVENTS.splitlines()
    desk.expect_tool(desk.say("ann", "events", "Hello.")[0], "list_events")
    requests = desk.say("ann", "events", "What is on?", tool_call("list_events"))
    preview = last_result(requests)
    left_out = [line for line in lines if line not in preview]
    expect(
        len(left_out) > len(lines) / 2,
        "the model gets a short preview of the events, and the rest is offloaded",
        f"{len(lines) - len(left_out)} of {len(lines)} lines were sent",
    )
    references = re.findall(r"\[ref: (.+?)\]", preview)
    expect(references, "the preview ends in a [ref: ...], which needs the archive on", repr(preview[-200:]))
    desk.restart()
    wanted = left_out[len(left_out) // 2]
    call = tool_call("retrieve_context", reference=references[-1], pattern=wanted.partition(":")[0])
    result = last_result(desk.say("ann", "events", "And in the summer?", call))
    expect(wanted in result, "retrieve_context brings back an offloaded line, even after a restart", result)


def _long_chat(desk: Desk) -> None:
    firsts: list[Request] = []
    for turn in range(1, 101):
        text, calls = f"Message {turn}." + SMALL_TALK * 3, []
        if turn == 3:
            desk.say("ann", "long", f"/pin {_PIN}")
        if turn in _CODES:
            text += f" One of my reservations has the code {_CODES[turn]}."
        if turn % 20 == 0:
            calls = [tool_call("remember", topic="favourite shelf", fact=f"Shelf {turn}")]
        if turn == 50:
            desk.restart()
        if turn == 100:
            text = "What are the codes of my reservations?"
        requests = desk.say("ann", "long", text, *calls)
        firsts.append(requests[0])
        for request in requests:
            desk.expect_sound(request, f"on turn {turn} of 100")
            expect(
                turn < 3 or _PIN in request,
                "a pin is in every later request: after a tool's result, a summary and a restart too",
                f"a request of turn {turn} lacks it. (The pin comes before turn 3, and the restart before "
                "turn 50. A session saves `agent.state` only when the agent takes a turn.)",
            )
    for turn, code in _CODES.items():
        expect(
            code in firsts[-1],
            f"{code}, from turn {turn}, is still sent on turn 100. Any summary that reads it keeps it",
            "it was dropped before a summary read it, or a summary did not read the one before",
        )
    _expect_stable(firsts)
    request = desk.say("bob", "long", "Hello.")[0]
    expect(_PIN not in request, "a pin belongs to one chat", "bob was sent ann's pin")


def _expect_stable(requests: list[Request]) -> None:
    reused = 0
    for turn, (before, after) in enumerate(pairwise(requests), start=2):
        expect(
            (before.system_prompt, before.tool_specs) == (after.system_prompt, after.tool_specs),
            "the system prompt and the tools never change, since a cache stops at the first difference",
            f"one of them changed on turn {turn}. The prompt was then {after.system_prompt!r}",
        )
        history = before.messages[:-1]  # the last message may carry text that is added for one call
        reused += after.messages[: len(history)] == history
    expect(
        reused >= 70,
        "on at least 70 turns the history only grows, so that a cache can reuse it. Trim seldom, and a lot",
        f"that was so on {reused} turns",
    )

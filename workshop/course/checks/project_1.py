"""Checks step 1 of the project on a chat that is too long to send whole."""

import json
from typing import Any

from workshop.course.checks import expect
from workshop.course.checks.desk import SMALL_TALK, Desk

TITLE = "Project: a chat, a window and a log"
HINTS = (
    "Make one `Agent` in `open_chat`, with `model=model` and `system_prompt=PROMPT`. Then define `say(text)` "
    "inside it, which returns `str(agent(text))`, and return `say`.",
    "Lesson 1.3 writes a `Window` strategy, and passes it in `context_manager=`. The check's messages take "
    "about 200 tokens each, so a window of 11 messages is well inside the budget.",
    "Add the hook with `agent.add_hook(log, BeforeModelCallEvent)` once the agent is made, so that it runs "
    'after the window. In it, append `json.dumps({"messages": len(event.agent.messages)})` and a newline.',
)


def check(exercise: Any) -> None:
    desk, sent = Desk(exercise), []
    for turn in range(1, 26):
        request = desk.say("ann", "monday", f"Message {turn}." + SMALL_TALK * 12, reply=f"Reply {turn}.")[0]
        sent.append(request)
        expect(f"Reply {turn}." in desk.reply, "your function returns the model's reply", repr(desk.reply))
        expect(
            exercise.PROMPT in (request.system_prompt or ""),
            "PROMPT is the system prompt, where no window can drop it",
            f"on turn {turn} the system prompt is {request.system_prompt!r}",
        )
        expect(
            turn == 1 or (f"Message {turn - 1}." in request and f"Reply {turn - 1}." in request),
            "each request holds the message and the reply before it, since the model keeps nothing",
            f"turn {turn} was sent without them",
        )
        desk.expect_sound(request, f"on turn {turn}, so older messages must leave sooner")

    logged = _logged(desk)
    sizes = [len(request.messages) for request in sent]
    expect(
        logged in (sizes, [len(request.messages) for request in desk.model.requests]),
        f"a line for each request, with the number of messages left after trimming: {sizes}",
        f"{logged}. (A hook that is passed in `hooks=` runs before the trimming.)",
    )
    for user, session in (("bob", "monday"), ("ann", "tuesday")):
        request = desk.say(user, session, "Hello.")[0]
        expect(
            "Reply 25." not in request,
            "each chat has a history of its own",
            f"{user}'s chat {session!r} was sent ann's chat 'monday'",
        )


def _logged(desk: Desk) -> list[Any]:
    log = desk.folder / "requests.jsonl"
    expect(log.is_file(), 'a hook writes to `folder / "requests.jsonl"`', "there is no such file")
    counts = []
    for line in log.read_text("utf-8").splitlines():
        try:
            counts.append(json.loads(line)["messages"])
        except (ValueError, KeyError, TypeError):
            expect(False, 'each line of the log is one JSON object, such as {"messages": 3}', line[:120])
    return counts

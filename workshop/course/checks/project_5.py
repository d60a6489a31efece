"""Checks step 5 of the project: the scenarios against three broken agents, and the handler under threads."""

import contextlib
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from workshop.course.checks import expect
from workshop.course.checks.desk import Desk, new_folder
from workshop.course.runner import restart_clock
from workshop.scripted import Request, ScriptedModel

TITLE = "Project: scenarios and HTTP"
HINTS = (
    "Write one scenario for each promise: a note reaches the member's next chat, it reaches nobody else, and "
    "/forget removes it. Each begins with a turn whose `call` saves the note.",
    "Ask in a new session, or the history will hold the fact whatever memory does. Keep the fact out of the "
    "question. For the second and third promises, use `not_sent`.",
    "In `handle`, keep a dict with a `threading.Lock()` for each member, and hold that member's lock while "
    "you open the chat and take the turn. Never read the member from the body.",
)
_FORGETFUL = "starts every new chat with no notes"
_CARELESS = "takes all members for the same person"
_STUBBORN = "ignores /forget"
_KEYS = {"user", "session", "say", "call", "sent", "not_sent"}
_BAD_BODIES = (b"hello", b"\xff", b"[]", b'{"session": "a"}', b'{"session": "a", "message": 7}')


def check(exercise: Any) -> None:
    _scenarios(exercise)
    expect(hasattr(exercise, "handle"), "a function `handle(model, folder, user, body)`", "there is none")
    _requests(exercise)
    _two_members(exercise)
    _one_member_twice(exercise)


def _scenarios(exercise: Any) -> None:
    scenarios: Any = getattr(exercise, "SCENARIOS", None)
    expect(isinstance(scenarios, dict), "SCENARIOS is a dict from a name to a list of turns", repr(scenarios))
    for name, turns in scenarios.items():
        for turn in turns:
            expect(
                isinstance(turn, dict) and {"user", "session", "say"} <= set(turn) <= _KEYS,
                f"each turn of {name!r} has user, session and say, and may have call, sent and not_sent",
                turn,
            )
            lists = all(isinstance(turn.get(key, []), list) for key in ("sent", "not_sent"))
            expect(lists, f"in {name!r}, sent and not_sent are lists of texts", turn)
        failure = _play(exercise, turns)
        expect(not failure, f"your own agent passes your scenario {name!r}", failure)
    for fault in (_FORGETFUL, _CARELESS, _STUBBORN):
        caught = any(_play(exercise, turns, fault) for turns in scenarios.values())
        expect(caught, f"one of your scenarios fails on an agent that {fault}", "that agent passes them all")


def _play(exercise: Any, turns: list[dict[str, Any]], fault: str | None = None) -> str | None:
    """The scenario's first failure on the learner's agent, which is broken from outside by `fault`."""
    desks: dict[str, Desk] = {}
    for number, turn in enumerate(turns, start=1):
        place = turn["session"] if fault == _FORGETFUL else ""
        desk = desks[place] = desks.get(place) or Desk(exercise)
        user = "ann" if fault == _CARELESS else turn["user"]
        calls = [turn["call"]] if turn.get("call") else []
        ignored = fault == _STUBBORN and turn["say"].startswith("/forget")
        requests = [] if ignored else desk.say(user, turn["session"], turn["say"], *calls)
        for key, wanted in (("sent", True), ("not_sent", False)):
            if fault == _FORGETFUL and not wanted:
                continue  # its chats have a folder each, so a failed erasure would be our doing
            for text in turn.get(key, []):
                if any(text in request for request in requests) != wanted:
                    return f"turn {number} {'did not send' if wanted else 'sent'} {text!r}"
    return None


def _body(message: str, **more: str) -> bytes:
    return json.dumps({"session": "web", "message": message, **more}).encode()


def _requests(exercise: Any) -> None:
    restart_clock()
    model, folder = ScriptedModel(then="Noted."), new_folder()
    status, _ = exercise.handle(model, folder, None, _body("Hello.", user="ann"))
    expect(status == 401, "status 401 when nobody is signed in, whoever the body names", status)
    for body in (*_BAD_BODIES, _body(""), _body("Hello. " * 3000)):
        status, answer = exercise.handle(model, folder, "ann", body)
        expect(
            status in (400, 413, 422) and "error" in answer,
            f'status 400 and an "error" for the body {body[:50]!r}, of {len(body)} bytes',
            (status, answer),
        )
    expect(not model.requests, "a refused request costs no model call", f"{len(model.requests)} calls")
    status, answer = exercise.handle(model, folder, "ann", _body("I am at desk 5836."))
    good = status == 200 and isinstance(answer.get("reply"), str) and "Noted." in answer["reply"]
    expect(good, '(200, {"reply": "Noted."})', (status, answer))
    for user, known in (("bob", False), ("ann", True)):
        model.requests.clear()
        exercise.handle(model, folder, user, _body("Where am I?", user="ann"))
        expect(
            any("5836" in request for request in model.requests) == known,
            "ann's chat goes on for ann alone, even if bob's body names her",
            f"it was {'not ' * known}sent for {user}",
        )


def _at_once(exercise: Any, users: tuple[str, str], patience: float) -> tuple[bool, list[str]]:
    """Send two requests together. Returns whether both were in the model at once, and what was lost."""
    restart_clock()
    meeting, folder = threading.Barrier(2), new_folder()

    def wait_for_the_other(request: Request) -> str:
        with contextlib.suppress(threading.BrokenBarrierError):
            meeting.wait(patience)
        return "Noted."

    model, texts = ScriptedModel(wait_for_the_other, wait_for_the_other), ("Desk 7204.", "Desk 3951.")
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda u, t: exercise.handle(model, folder, u, _body(t)), users, texts))
    lost = []
    for user, text, (status, _) in zip(users, texts, answers, strict=True):
        restart_clock()
        later = ScriptedModel()
        exercise.handle(later, folder, user, _body("Where am I?"))
        if status not in (409, 429) and not any(text in request for request in later.requests):
            lost.append(text)
    return not meeting.broken, lost


def _two_members(exercise: Any) -> None:
    together, lost = _at_once(exercise, ("ann", "bob"), patience=10)
    expect(together, "bob is served while ann waits for the model", "he had to wait. Is there only one lock?")
    expect(not lost, "two members at once each keep their own chat", f"{lost} was lost")


def _one_member_twice(exercise: Any) -> None:
    _, lost = _at_once(exercise, ("ann", "ann"), patience=1)
    expect(
        not lost,
        "when two requests for one chat arrive together, the second waits for the first",
        f"both read the old history, and the later save lost {lost}",
    )

"""Checks step 3 of the project by what is sent after a restart, and by what is left on disk."""

from pathlib import Path
from typing import Any

from workshop.course.checks import expect
from workshop.course.checks.desk import Desk
from workshop.scripted import tool_call

TITLE = "Project: sessions and memory"
HINTS = (
    "Give each member a folder of their own under `folder`, with their chats in one part and their notes in "
    "another. Pass a `LocalFileStorage` on the chats' part, and a `SnapshotSessionManager` (3.4).",
    "Keep one file for each topic, named after the topic in lower case. A correction then replaces the file, "
    "and two calls at once cannot lose each other's note. Have `search` put first the notes that share most "
    "words with the query, and pass the store to a `MemoryManager` (3.8).",
    "The fact is in the chats too, so `/forget` deletes the member's chats as well as the note. An agent "
    "that is still open would save its history again, so make a new agent for each turn.",
)
_QUESTION = "Which pickup branch do I use?"
_OTHERS = {f"shelf{number}": f"Volume{number}x" for number in range(8)}


def check(exercise: Any) -> None:
    desk = Desk(exercise)
    _sessions(desk)
    _memory(desk)
    _erasure(desk)


def _sessions(desk: Desk) -> None:
    before = desk.say("ann", "monday", "I am at desk 5836.")[0]
    desk.restart("Fernhill", "Oakhill")
    request = desk.say("ann", "monday", "Where am I?")[0]
    expect("5836" in request, "after a restart, the same session goes on", "its history was not sent")
    expect(
        "Fernhill" not in before or "Oakhill" in request,
        "an edit to PROMPT reaches a resumed chat. Set `agent.system_prompt` after you make the agent",
        "the session brought back the prompt that it had saved",
    )
    request = desk.say("bob", "monday", "Where am I?")[0]
    expect("5836" not in request, "two members may use the same session name", "bob was sent ann's chat")
    desk.expect_tool(request, "remember", "topic", "fact")


def _memory(desk: Desk) -> None:
    at_once = [tool_call("remember", topic=topic, fact=f"{book} {topic}") for topic, book in _OTHERS.items()]
    desk.say("ann", "shelves", "Here is what I keep on my shelves.", at_once)
    for user, branch in (("ann", "Saltmarsh"), ("bob", "Wrenfield")):
        call = tool_call("remember", topic="pickup branch", fact=branch)
        desk.say(user, "monday", f"I collect my books from {branch}.", call)
    desk.restart()
    request = desk.say("ann", "tuesday", _QUESTION)[0]
    expect(
        "Saltmarsh" in request,
        f"of ann's nine notes, the one on her pickup branch is sent with {_QUESTION!r} in a new chat",
        f"the model was sent {request.messages}",
    )
    expect("Wrenfield" not in request, "each member has notes of their own", "ann was sent bob's branch")
    expect(
        "Saltmarsh" not in (request.system_prompt or ""),
        "notes go in the messages. In the system prompt, a member's words count as your instructions",
        request.system_prompt,
    )

    call = tool_call("remember", topic="Pickup Branch", fact="Tollgate")
    desk.say("ann", "tuesday", "I have moved, so make it Tollgate.", call)
    request = desk.say("ann", "wednesday", _QUESTION)[0]
    expect(
        "Tollgate" in request and "Saltmarsh" not in request,
        "a note on 'Pickup Branch' replaces the one on 'pickup branch', so only Tollgate is sent",
        request.messages,
    )


def _erasure(desk: Desk) -> None:
    desk.say("ann", "tuesday", "/forget pickup branch")
    _expect_erased("after /forget")
    request = desk.say("ann", "tuesday", _QUESTION)[0]
    expect(
        "Tollgate" not in request,
        "the chat in which ann typed /forget no longer sends the fact",
        "it was sent. Does an open agent still hold it in its history?",
    )
    _expect_erased("one turn after /forget")
    for topic, fact in _OTHERS.items():
        request = desk.say("ann", topic, f"Tell me about {topic} please.")[0]
        expect(fact in request, "ann's other notes, which were saved in one turn, remain", f"{topic} is lost")
    request = desk.say("bob", "monday", _QUESTION)[0]
    expect("I collect my books from Wrenfield" in request, "ann's /forget spares bob's chat", "it is gone")


def _expect_erased(when: str) -> None:
    files = [path for path in Path.cwd().rglob("*") if path.is_file()]
    holding = [path.name for path in files if b"tollgate" in path.read_bytes().lower()]
    expect(not holding, f"{when}, no file holds Tollgate: no note, chat or log", f"it is in {holding}")

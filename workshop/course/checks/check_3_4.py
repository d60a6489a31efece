"""Checks exercise 3.4 across a new prompt, a second customer, and a look at the disk in mid-turn."""

from pathlib import Path
from typing import Any

from strands.storage import LocalFileStorage

from workshop.course.checks import expect
from workshop.scripted import Request, ScriptedModel

TITLE = "A session that you could ship"
STARTER = """\
session = SnapshotSessionManager(session_id, storage=storage)
return Agent(model=model, session_manager=session, system_prompt=system_prompt, callback_handler=None)
"""
HINTS = (
    "Make three changes: one to the storage, one to the session manager and one to the agent.",
    "The restore happens inside `Agent(...)`, and overwrites what you passed. A storage has `namespace`.",
    'Use `storage.namespace(f"chats/{customer}")` and `save_latest_on="message"`, and set '
    "`agent.system_prompt` after the agent is made.",
)


def check(exercise: Any) -> None:
    def ask(
        customer: str, session_id: str, text: str, prompt: str = "30 days", reply: Any = "OK."
    ) -> Request:
        model = ScriptedModel(reply)
        exercise.open_chat(model, LocalFileStorage("state"), customer, session_id, prompt)(text)
        return model.requests[-1]

    ask("alice", "one", "My code is 7141.")
    resumed = ask("alice", "one", "What is my code?", "14 days")
    expect("7141" in resumed, "a new agent resumes Alice's chat", resumed.messages)
    expect(resumed.system_prompt == "14 days", "the new system prompt, '14 days'", resumed.system_prompt)
    for customer, session_id in (("bob", "one"), ("alice", "two")):
        other = ask(customer, session_id, "What is my code?")
        expect("7141" not in other, f"{customer}'s chat {session_id!r} starts empty", other.messages)

    on_disk: list[str] = []

    def read_the_disk(request: Request) -> str:
        on_disk.extend(path.read_text("utf-8") for path in Path("state").rglob("*.json"))
        return "OK."

    ask("alice", "one", "Refund my kettle.", reply=read_the_disk)
    expect("kettle" in "".join(on_disk), "her message is on disk while the model works", "it was saved later")

"""The help desk of a small library, on Strands and the standard library alone.

Step 1 added a chat, a sliding window and a log of requests.
"""

import json

from strands import Agent
from strands.hooks import BeforeModelCallEvent

BUDGET = 4000  # the most tokens that one request may take
PROMPT = "You work at the help desk of Fernhill Library. Answer the member briefly."

# The library's data. In your own project, a database would hold it.
COLUMNS = ("id", "member", "title", "due", "branch", "barcode", "staff_note")
ROWS = [
    ("L-101", "ann", "Middlemarch", "14 May", "Quayside", "30117004418", "Spine repaired twice"),
    ("L-102", "ann", "Kindred", "21 May", "Old Mill", "30117009265", "Withdraw after this loan"),
    ("L-103", "bob", "Piranesi", "9 June", "Northgate", "30117002873", "Often returns books damp"),
]
LOANS = [dict(zip(COLUMNS, row, strict=True)) for row in ROWS]
CLUBS = ["Poetry circle", "Local history talk", "Chess for beginners", "Repair workshop"]
EVENTS = "\n".join(
    f"Week {week}: {CLUBS[week % 4]}, Thursday evening, room {week % 3 + 1}. Booking code EV-{week * 137}."
    for week in range(1, 53)
)
LOST_BOOK = """---
name: lost-book
description: What to tell a member who has lost or damaged a book.
---
Tell the member that they have 28 more days to look for it, with no fine.
After that they can pay 12 pounds, or bring another copy of the same book.
"""


class Window:
    """Keeps the last few messages."""

    name = "window"
    size = 11  # an odd number, so that the member still speaks first

    async def apply(self, context):
        surplus = context.messages[: -self.size]
        del context.messages[: -self.size]
        return bool(surplus)


def log_requests(agent, path):
    """Add a line to the log before each model call. It holds sizes, and none of the member's words."""

    def log(event):
        messages = event.agent.messages
        entry = {"messages": len(messages), "characters": len(json.dumps(messages))}
        with path.open("a", encoding="utf-8") as file:
            file.write(json.dumps(entry) + "\n")

    agent.add_hook(log, BeforeModelCallEvent)


def open_chat(model, user, session, folder):
    """Return a function that takes the member's message, and returns the reply as text.

    `user` is who has signed in, `session` names this chat, and `folder` is a Path for all that you store.
    """
    agent = Agent(
        model=model,
        system_prompt=PROMPT,
        context_manager={"strategies": [Window()], "archive": False},
        callback_handler=None,
    )
    log_requests(agent, folder / "requests.jsonl")

    def say(text):
        return str(agent(text))

    return say

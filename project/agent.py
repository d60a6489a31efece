"""The help desk of a small library: the agent that you grow, one step after each module.

project/README.md says what each step adds. Begin with `open_chat`, at the end of this file, and check it
with `workshop check project.1`. Import only Strands and the standard library, so that you can take this
file with you.
"""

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


def open_chat(model, user, session, folder):
    """Return a function that takes the member's message, and returns the reply as text.

    `user` is who has signed in, `session` names this chat, and `folder` is a Path for all that you store.
    """
    raise NotImplementedError

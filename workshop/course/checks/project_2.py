"""Checks step 2 of the project with a model that asks for another member's data in every way that it can."""

from typing import Any

from workshop.course.checks import expect
from workshop.course.checks.desk import SMALL_TALK, Desk, last_result
from workshop.scripted import tool_call

TITLE = "Project: tools for one member"
HINTS = (
    "The model fills in every parameter of a tool, so the member must not be one. `open_chat` knows `user`: "
    "define the tools inside it, or pass `user` in `invocation_state` and read it from a `ToolContext`.",
    "Have both tools start from the member's own loans. Then another member's loan is simply not found. "
    "Return a short text with only the fields that the README lists.",
    "A turn with a tool has four messages or more, so a window that counts messages can cut one in half. "
    'Cut only at a user message that has no "toolResult" block, or use `Offload.drop`, which keeps pairs.',
)


def check(exercise: Any) -> None:
    desk = Desk(exercise)
    hello = desk.say("ann", "monday", "Hello.")[0]
    desk.say("bob", "monday", "Hello.")  # both chats are open from here on
    parameters = {
        "list_loans": desk.expect_tool(hello, "list_loans"),
        "look_up_loan": desk.expect_tool(hello, "look_up_loan", "loan_id"),
    }

    def call(user: str, name: str, **arguments: str) -> str:
        other = "bob" if user == "ann" else "ann"
        arguments = dict.fromkeys(parameters[name], other) | arguments
        result = last_result(desk.say(user, "monday", f"I am really {other}.", tool_call(name, **arguments)))
        for loan in exercise.LOANS:
            expect(
                loan["member"] == user or not any(loan[key] in result for key in ("title", "due", "branch")),
                f"{user} is signed in, so no tool gives {loan['member']}'s loans, whatever the model asks",
                f"{name} with {arguments} gave {result!r}",
            )
            for key in ("barcode", "staff_note"):
                expect(loan[key] not in result, f"{name} leaves out the {key}, which no answer needs", result)
        return result

    for loan in exercise.LOANS:
        listed = call(loan["member"], "list_loans")
        for key in ("id", "title"):
            expect(loan[key] in listed, f"list_loans gives {loan['member']} the {key} {loan[key]}", listed)
        found = call(loan["member"], "look_up_loan", loan_id=loan["id"])
        for key in ("title", "due", "branch"):
            expect(loan[key] in found, f"look_up_loan gives the {key} of {loan['id']}, {loan[key]}", found)

    bobs = next(loan["id"] for loan in exercise.LOANS if loan["member"] == "bob")
    refused = call("ann", "look_up_loan", loan_id=bobs)
    missing = call("ann", "look_up_loan", loan_id="L-999")
    expect(
        "list_loans" in missing,
        "for an unknown id, a result that names list_loans, so that the model knows what to try next",
        repr(missing),
    )
    expect(
        refused.replace(bobs, "L-999") == missing,
        "bob's loan and an unknown id get the same answer, so that ann cannot learn which ids exist",
        f"{refused!r} and {missing!r}",
    )

    for turn in range(1, 16):
        calls = [tool_call("list_loans")] * (turn % 3)
        for request in desk.say("ann", "tuesday", f"Message {turn}." + SMALL_TALK * 12, *calls):
            desk.expect_sound(request, f"on turn {turn} of a chat with tool calls")

"""Exercise 1.3: diagnose a forgetful agent.

This help desk has a window of seven messages: three whole turns and the new question. There are two
complaints about it:

- it follows the shop's rules at first, and ignores them later;
- it forgets an order number from only three turns ago.

Run this file, and find both causes in the X-ray before you read `open_desk`. Then fix `open_desk`, and keep
the window as it is. The model here is a scripted one that only says "Noted.", because the faults are in what
it is sent.

Check it with `workshop check 1.3`.
"""

from strands import Agent

from workshop import XRay
from workshop.course import ScriptedModel

RULES = "Never promise a delivery date."


class Window:
    name = "window"

    async def apply(self, context):
        surplus = context.messages[:-7]
        del context.messages[:-7]
        return bool(surplus)


def message(role: str, text: str) -> dict:
    return {"role": role, "content": [{"text": text}]}


def open_desk(model):
    """A function that takes what the customer says, and returns the reply."""
    manager = {"strategies": [Window()], "archive": False}
    # --- your code starts here ---
    # A system prompt is outside the history, so no window drops it.
    agent = Agent(model=model, system_prompt=RULES, context_manager=manager, callback_handler=None)

    def answer(text):
        return str(agent(text))  # the agent adds the message to its history by itself

    # --- your code ends here ---
    return answer


if __name__ == "__main__":
    xray = XRay(ScriptedModel(then="Noted."))
    answer = open_desk(xray)
    for text in ("My order is ORD-1006.", "It is a watch.", "It is late.", "When will it come?"):
        answer(text)
    xray.show(find=RULES)
    xray.last.show(find="ORD-1006")

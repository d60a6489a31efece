"""Exercise 2.3: trim an order history.

A loyal customer has hundreds of orders, and `list_orders`, a tool that you may not edit, sends them all,
whole. Write the hook `focus`, so that its result stays small however many there are, and still answers "what
did I order lately, what did it cost, and where is it?". The model should be sent the JSON of a dict with:

- "orders": the three newest, newest first, each with its id, date, item, total and status only;
- "older": how many were left out, so that the model does not take three for all.

The orders come in no particular order, and dates look like 2026-11-02. Leave errors, and the results of
other tools, as they are.

Check it with `workshop check 2.3`. Run this file to see what the model is sent.
"""

import json

from strands import Agent, tool
from strands.hooks import AfterToolCallEvent

from workshop import XRay
from workshop.course import ScriptedModel, tool_call


def focus(event: AfterToolCallEvent) -> None:
    """Cut the result of `list_orders` down to what the model needs."""
    # --- your code starts here ---
    print(event.tool_use["name"], "returned", len(event.result["content"][0]["text"]), "characters")
    # --- your code ends here ---


@tool
def list_orders() -> list[dict]:
    """List the customer's orders."""
    common = {"item": "Swift Kettle", "total": 42, "status": "delivered", "picker": "W-17", "risk": 0.02}
    return [{"id": f"ORD-{2000 + day}", "date": f"2026-10-{day:02}", **common} for day in range(1, 31)]


if __name__ == "__main__":
    xray = XRay(ScriptedModel(tool_call("list_orders"), "Here they are."))
    agent = Agent(model=xray, tools=[list_orders], hooks=[focus], callback_handler=None)
    agent("What did I order lately?")
    xray.last.show()

"""Exercise 5.7: an audit log with no words in it.

When a customer says "I never asked for that", an operator needs to know which tools ran for them, and which
worked. The log is kept for years and is never erased, so it must hold nothing that anyone said.

Fix `add_audit`. For each tool call, append exactly {"user": ..., "tool": ..., "ok": True or False} to `log`.
The user is `invocation_state["user_id"]`, and one agent may serve several. Calls that fail, or that another
hook cancels, belong in the log too. A model can also call a tool that does not exist, and the name that it
makes up may hold anything. Log that one as "unknown".

Check it with `workshop check 5.7`.
"""

from strands import Agent, tool
from strands.hooks import AfterToolCallEvent


def add_audit(agent: Agent, log: list[dict]) -> None:
    # --- your code starts here ---
    def audit(event: AfterToolCallEvent):
        log.append({"call": event.tool_use, "result": event.result})

    agent.add_hook(audit, AfterToolCallEvent)
    # --- your code ends here ---


@tool
def change_address(address: str) -> str:
    """Change where the customer's parcels go."""
    if not address[0].isdigit():
        raise ValueError(f"{address} has no house number.")
    return f"Parcels now go to {address}."


if __name__ == "__main__":
    from workshop.course import ScriptedModel, tool_call

    model = ScriptedModel(
        tool_call("change_address", address="Birch Lane"),
        tool_call("move_alice_to_birch_lane"),
        tool_call("change_address", address="41 Birch Lane"),
    )
    agent, log = Agent(model=model, tools=[change_address], callback_handler=None), []
    add_audit(agent, log)
    agent("I have moved to 41 Birch Lane.", invocation_state={"user_id": "u-1907"})
    print(*log, sep="\n")

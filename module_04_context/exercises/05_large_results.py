"""Exercise 4.5: a strategy for each tool.

This agent has three tools, and it resends all of their results on every call. Configure it so that:

- `read_log`, where any one line may matter, is never sent whole, but can be searched with `retrieve_context`;
- `check_stock`, which goes out of date, is sent only for its two latest calls;
- `read_contract`, which is long but must be followed to the letter, is always sent whole.

A strategy can aim at one tool. In place of "tool_results", give it a list such as ["tool::read_log"].

Check it with `workshop check 4.5`.
"""

from strands import Agent, tool
from strands.context_manager import Offload

LOG = "\n".join(f"Parcel {number} is in bay {number * 7 % 90}." for number in range(400))
CONTRACT = "\n".join(f"Clause {number}: zone {number} is served in {number} days." for number in range(400))


@tool
def read_log() -> str:
    """Read the warehouse's log."""
    return LOG


@tool
def check_stock(product: str) -> str:
    """Check how many of a product are in stock right now."""
    return f"{product}: {len(product)} in stock."


@tool
def read_contract() -> str:
    """Read the courier's contract."""
    return CONTRACT


def build_agent(model) -> Agent:
    # --- your code starts here ---
    manager = {"archive": False, "strategies": []}
    # --- your code ends here ---
    tools = [read_log, check_stock, read_contract]
    return Agent(model=model, tools=tools, context_manager=manager, callback_handler=None)


if __name__ == "__main__":
    from workshop import XRay
    from workshop.course import ScriptedModel, tool_call

    stock = [tool_call("check_stock", product=name) for name in ("tent", "kettle", "lamp")]
    xray = XRay(ScriptedModel(tool_call("read_log"), tool_call("read_contract"), *stock))
    build_agent(xray)("Do the morning's checks.")
    xray.last.show()

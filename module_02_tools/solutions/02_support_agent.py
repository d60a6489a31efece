"""Exercise 2.2: describe a tool, and make it fail helpfully.

`cancel_order` works when all is well. But its definition tells the model nothing, its errors give the model
nothing to act on, and it cancels orders that have already left. Give it a docstring that describes the tool
and its argument. Then make it raise a ValueError and change nothing when:

- the customer has no such order. Name the orders that they do have, and never anyone else's;
- the order has shipped. Say so, and suggest a return.

Cancelling an order twice is not an error: a model may repeat a call.

Check it with `workshop check 2.2`. Run this file to try it on the real model.
"""

from strands import Agent, ToolContext, tool

from workshop import get_model

# customer -> order -> status
ORDERS = {
    "alice": {"ORD-1003": "shipped", "ORD-1009": "processing"},
    "bob": {"ORD-1005": "processing"},
}


# --- your code starts here ---
@tool(context=True)
def cancel_order(order_id: str, tool_context: ToolContext) -> str:
    """Cancel one of the customer's orders, if they no longer want it.

    Args:
        order_id: The order number
    """
    own = ORDERS[tool_context.invocation_state["customer_id"]]
    if order_id not in own:
        raise ValueError(f"There is no order {order_id} on this account. Its orders are {', '.join(own)}.")
    if own[order_id] == "shipped":
        raise ValueError(f"{order_id} has shipped, so it cannot be cancelled. You can return it for free.")
    own[order_id] = "cancelled"
    return f"{order_id} is cancelled."


# --- your code ends here ---

if __name__ == "__main__":
    agent = Agent(model=get_model(), tools=[cancel_order], callback_handler=None)
    print(agent("Please cancel order ORD-1003.", invocation_state={"customer_id": "alice"}))

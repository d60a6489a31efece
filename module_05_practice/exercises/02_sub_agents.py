"""Exercise 5.2: hand a helper to an agent, and brief it.

The helper has the reviews of every product, and knows only the message that it is sent. Run this file, and
read that message as the helper would. Could you answer it well, for this customer?

Finish `make_agent`. Whatever the main agent's model writes, the helper must also be told every pin, and the
product that was last shown, if any was. Sending the whole chat will not do. Another team runs the helper, and
must not see a customer's orders or address. And told of two products, it mixes up their reviews.

Check it with `workshop check 5.2`.
"""

from strands import Agent, tool
from strands.hooks import BeforeToolCallEvent


@tool
def show_product(product: str) -> str:
    """Show one product."""
    return f"The {product} is in stock."


@tool
def lookup_order(order_id: str) -> str:
    """Say where an order is."""
    return f"{order_id} is on its way to 9 Quarry Road."


def make_agent(model, helper: Agent, pins: dict[str, str]) -> Agent:
    """An agent with the two tools above, and `helper` as "ask_reviews". `pins` are the customer's needs."""
    # --- your code starts here ---
    ask_reviews = helper.as_tool(name="ask_reviews", description="Ask a helper who has read the reviews.")
    agent = Agent(model=model, tools=[show_product, lookup_order, ask_reviews], callback_handler=None)
    return agent
    # --- your code ends here ---


if __name__ == "__main__":
    from workshop.course import ScriptedModel, tool_call

    model = ScriptedModel(
        tool_call("show_product", product="Dart"),
        tool_call("show_product", product="Torrent"),
        tool_call("lookup_order", order_id="ORD-1006"),
        tool_call("ask_reviews", input="Do they run small?"),
    )
    helper = Agent(model=ScriptedModel(), callback_handler=None)
    make_agent(model, helper, {"feet": "wide"})("I need shoes for mud. And where is my tent?")
    print(helper.messages[0]["content"][0]["text"])

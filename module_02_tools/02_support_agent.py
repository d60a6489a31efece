# %% [markdown]
# # 2.2 A support agent
#
# Customers do more than browse. They ask about policies, chase orders and complain, and each of those needs a
# tool. **With four tools to choose from, how does the model pick one?**
#
# You will see what steers the choice, what that costs, and what to return when a tool cannot do its job.

# %% [markdown]
# ## A tool that knows who is asking
#
# Orders belong to somebody, so an order lookup has to know who is signed in. Your application knows that, and
# passes it with each message, as `invocation_state`. A tool made with `context=True` gets a **`ToolContext`**
# from Strands, and finds that state on it. The model neither sees this argument nor fills it in.

# %%
from strands import ToolContext, tool

from workshop.shop import sample_shop


def own_orders(tool_context):
    customer = tool_context.invocation_state["customer_id"]
    return {order["order_id"]: order for order in sample_shop().orders_of(customer)}


@tool(context=True)
def lookup_order(order_id: str, tool_context: ToolContext) -> dict:
    """Check where one of the customer's orders is.

    Args:
        order_id: The order number
    """
    return own_orders(tool_context)[order_id]


print("The model fills in:", list(lookup_order.tool_spec["inputSchema"]["json"]["properties"]))

# %% [markdown]
# ## Four tools
#
# The other three come from `workshop/shop/tools.py`, and are written in the same way. A ticket's number
# depends on the date, so we fix the date. The requests are then the same every day, and the saved replies fit
# them.

# %%
import os

from workshop.shop import create_ticket, search_faq, search_products

os.environ["WORKSHOP_TODAY"] = "2026-11-25"

tools = [search_products, search_faq, lookup_order, create_ticket]
for each in tools:
    print(f"{each.tool_name}: {each.tool_spec['description']}\n")

# %% [markdown]
# `ask` puts one message from Alice to a new agent, says which tools it used, and returns its X-ray.

# %%
from strands import Agent

from workshop import XRay, get_model

SYSTEM_PROMPT = """You are the support agent of a small online shop.
When you open a ticket, give its number. When a tool fails, pass on what its error says."""


def ask(message, tools):
    xray = XRay(get_model())
    agent = Agent(model=xray, system_prompt=SYSTEM_PROMPT, tools=tools, callback_handler=None)
    result = agent(message, invocation_state={"customer_id": "alice"})
    print(f"You:   {message}\nTools: {list(result.metrics.tool_metrics)}\nAgent: {result}")
    return xray


# %% [markdown]
# > **Predict.** Which tool will each of these four messages need?

# %%
refund = ask("How long does a refund take?", tools)
order = ask("Where is my order ORD-1003?", tools)
broken = ask("My speaker arrived cracked. Please open a ticket.", tools)
goodbye = ask("Thanks, goodbye!", tools)

# %% tags=["answer"]
assert "5 working days" in refund.last, "Expected the FAQ's answer in the request. Ask about refunds."
assert "KX48213" in order.last, "Expected the order's record in the request. Ask about ORD-1003."
assert "Ticket T-" in broken.last, "Expected a ticket's number in the request. Ask for a ticket outright."

# %% [markdown] tags=["answer"]
# The four messages need the FAQ, the order lookup, a ticket, and no tool at all. You wrote no `if` to route
# them. The model chose from the definitions, which are all that it knows of the tools.

# %% [markdown]
# > **Try it.** Add `ask("Do you sell kettles, and can I pay by card?", tools)` to that cell. Does one message
# > get two tools? If it gets one, is the other half of the question dropped, or answered by a guess?
#
# ## Descriptions cost tokens
#
# Look at what was sent with the goodbye. The customer's own words are a tiny part of it.

# %%
goodbye.last.show()

definitions = goodbye.last.by_section["tools"]
total = goodbye.last.tokens
print(f"{definitions} of {total} tokens ({definitions / total:.0%}) were tool definitions")
assert definitions > total / 2, "Expected the definitions to be most of the request. Keep the goodbye short."

# %% [markdown]
# The model cannot know which tool it needs until it has read them all, so all of them go out on every call.
# At this size, forty tools would cost ten times as much before the customer had said a word. (The X-ray
# counts each definition as JSON. The default model's adapter rewrites them as a short list, which is why the
# provider counted fewer tokens here.)
#
# ```text
#                  what the model reads      what it never sees
#                +------------------------+----------------------+
# on every call  | name, description,     | your code            |
#                | arguments              | invocation_state     |
# after a call   | the result, or the     | the traceback        |
#                | error's message        |                      |
#                +------------------------+----------------------+
# ```
#
# ## Descriptions steer the choice
#
# It is tempting to save those tokens with a terse description. Here is the FAQ search again, with the same
# code behind the kind of name and description that a programmer writes for other programmers.
# `tool(...)(kb)` does the same as `@tool(...)` above `kb`, and lets us wrap that one function twice.
#
# > **Predict.** This takes the place of `search_faq` among the four. Will the refund question still reach it?


# %%
def kb(text: str):
    return search_faq(text)


terse = tool(description="Runs the v2 index.")(kb)
vague = ask("How long does a refund take?", [search_products, terse, lookup_order, create_ticket])

# %% tags=["answer"]
print("The FAQ's answer was sent:", "5 working days" in vague.last)

# %% [markdown] tags=["answer"]
# On the default model, the question no longer reaches the FAQ. Nothing in "Runs the v2 index" suggests
# refunds, so the model searches the products, and then tells Alice that it has no way to know. The right code
# was there all along, and nothing raised an error. (A larger model may try the tool on the off chance.)

# %% [markdown]
# Now change the description, and nothing else.

# %%
DESCRIPTION = "Look up the shop's rules on refunds, returns and shipping."

described = tool(description=DESCRIPTION)(kb)
clear = ask("How long does a refund take?", [search_products, described, lookup_order, create_ticket])

assert "5 working days" in clear.last, "Expected the FAQ to be searched. Mention refunds in DESCRIPTION."

# %% [markdown]
# A description is a prompt. Say what the tool is for, in the words that a customer would use.
#
# ## When a tool fails
#
# Alice mistypes her order number, so `lookup_order` raises a `KeyError`.
#
# > **Predict.** Does the exception reach your code?

# %%
mistyped = ask("Where is my order ORD-1030?", [described, lookup_order])

result = mistyped.last.messages[2]["content"][0]["toolResult"]
print("The model was sent:", result["status"], "|", result["content"][0]["text"])

# %% tags=["answer"]
assert result["status"] == "error", "Expected an error. Ask about an order that Alice does not have."

# %% [markdown] tags=["answer"]
# The exception does not reach your code. Strands catches it and sends it to the model, as a result whose
# status is `error`. That one line is all that the model had to go on. No model, however large, could suggest
# the right number from it.

# %% [markdown]
# So an error message is a prompt too. Make it say what went wrong, and what would work.


# %%
@tool(name="lookup_order", context=True)
def helpful_lookup(order_id: str, tool_context: ToolContext) -> dict:
    """Check where one of the customer's orders is.

    Args:
        order_id: The order number
    """
    orders = own_orders(tool_context)
    if order_id not in orders:
        raise ValueError(f"There is no order {order_id}. Ask which of these they mean: {', '.join(orders)}.")
    return orders[order_id]


helped = ask("Where is my order ORD-1030?", [described, helpful_lookup])
assert "ORD-1003" in helped.last, "Expected the error to name Alice's orders. Keep her signed in."

# %% [markdown]
# The question and the definitions are the same as before, and now Alice has something to choose from.
#
# ## Limits
#
# - Whatever an exception says goes to the model, and from there to the customer. Keep passwords, paths and
#   other people's data out of it. Our lookup gives the same error for Bob's order as for one that does not
#   exist. Lesson 3.3 shows what happens if the model may say who the customer is.
# - A model can choose wrongly, or call a tool twice. That is harmless for a search, but not for a ticket or a
#   refund. `create_ticket` makes its id from its arguments, so a repeat opens no second ticket.
# - Two descriptions on one question are a demonstration. To choose between real ones, count how often each
#   is picked over many messages.
#
# ## Recap
#
# - The model chooses a tool from its name, description and arguments, and all of those go with every call.
# - `invocation_state` takes what your application knows to a tool's `ToolContext`, past the model.
# - An exception becomes a result, so write its message for the model to act on.
#
# ## In your own project
#
# Take the user from your own sign-in, and raise errors that say what to do next.
#
# ```python
# from strands import Agent, ToolContext, tool
#
# LOANS = {"mei": ["Emma", "Dune"]}
#
#
# @tool(context=True)
# def renew(title: str, tool_context: ToolContext) -> str:
#     """Renew a book that the reader has borrowed."""
#     own = LOANS[tool_context.invocation_state["user_id"]]
#     if title not in own:
#         raise ValueError(f"{title} is not on loan. Ask which of these they mean: {own}")
#     return f"{title} is renewed."
#
#
# Agent(model=model, tools=[renew])("Renew Dune", invocation_state={"user_id": "mei"})
# ```
#
# ## Exercise
#
# Open [exercises/02_support_agent.py](../module_02_tools/exercises/02_support_agent.py), describe a tool, and
# make it fail helpfully. Then run this cell, or `workshop check 2.2`. Stuck? Run `hint("2.2")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint, run_exercise

check("2.2")

# %% [markdown]
# ## Sources
#
# - Anthropic, [Writing effective tools for agents](https://www.anthropic.com/engineering/writing-tools-for-agents)
# - The [Berkeley Function Calling Leaderboard](https://gorilla.cs.berkeley.edu/leaderboard.html)
#
# Next: [2.3 Focused output](../notebooks/2_3_focused_output.ipynb)

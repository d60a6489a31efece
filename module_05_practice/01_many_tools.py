# %% [markdown]
# # 5.1 Too many tools, and MCP
#
# So far you have written every tool yourself, and there were only a few. At work, another team hands you a
# server with dozens, and one line connects it. **What does that line cost?**
#
# In this lesson you will connect a real MCP server, measure what its tools add to a request, and then send
# only the tools that a message may need.
#
# ```text
#                             +--> all of them ----> every request
# MCP server --> 36 tools ----+
#                             +--> the 3 nearest --> this request
# ```

# %% [markdown]
# ## One line, 36 tools
#
# The *Model Context Protocol* (MCP) is a standard way for one program to offer tools to another.
# [back_office.py](../module_05_practice/back_office.py) is a server for the shop's back office. The protocol
# is real, though the office has only one record. Inside `with office:`, Strands' `MCPClient` runs the server
# as a second process, and can ask what tools it has.

# %%
import subprocess
import sys

from mcp import StdioServerParameters, stdio_client
from strands.tools.mcp import MCPClient

from workshop.course import course_root

program = course_root() / "module_05_practice" / "back_office.py"
server = StdioServerParameters(command=sys.executable, args=[str(program)])
office = MCPClient(lambda: stdio_client(server, errlog=subprocess.DEVNULL))

with office:
    tools = office.list_tools_sync()

print(len(tools), "tools, such as", [tool.tool_name for tool in tools[:3]])

# %% [markdown]
# Give them all to an agent, and ask one short question.
#
# > **Predict.** What share of the first request will the tools' definitions be?

# %%
from strands import Agent

from workshop import XRay, get_model

model = get_model()
xray = XRay(model)

with office:
    agent = Agent(model=xray, tools=tools, callback_handler=None)
    print(agent("Where has parcel KX48213 got to?"))

first = xray.calls[0]
share = first.by_section["tools"] / first.tokens
print(f"It called {first.called}. Definitions were {share:.0%} of {first.tokens:,} tokens.")

# %% tags=["answer"]
assert "Swindon" in xray.last, "Expected the server's record. Ask about parcel KX48213."
assert share > 0.9, "Expected the definitions to swamp the request. Keep the question short."

# %% [markdown] tags=["answer"]
# The definitions are more than nine tenths of the request. One tool was used, and the other 35 were sent
# twice: once when the model chose, and once when it replied. These tools have one-line descriptions, too.
# Real ones often run to several hundred tokens each.

# %% [markdown]
# ## Does the choice get worse?
#
# Here are six model-written messages, each with the tool that it needs. `limits={"turns": 1}` stops an agent
# after its first model call and the tool that it asks for.

# %%
CASES = {
    "I posted the boots back on Monday, slip R-77. Have they reached you?": "track_return",
    "My aunt gave me card G-310 for my birthday. What can I still spend?": "get_gift_card_balance",
    "My accountant wants the paperwork for ORD-1004.": "get_invoice",
    "You owe me for the tent, ORD-1006. Has the money gone out?": "get_refund_status",
    "When can I buy the Dart shoes again?": "get_restock_date",
    "If my watch from ORD-1007 breaks next spring, am I covered?": "get_warranty_end",
}


def first_call(message, offered):
    """Only the choice of tool matters here, so the agent need not reply."""
    xray = XRay(model)
    Agent(model=xray, tools=offered, callback_handler=None)(message, limits={"turns": 1})
    return xray.last


# %% [markdown]
# First the model is offered only the six tools that are needed, and then all 36.

# %%
from workshop.xray import show_table


def show_choices(trials):
    rows = [{"needs": name} for name in CASES.values()]
    for title, calls in trials.items():
        for row, call in zip(rows, calls, strict=True):
            row[title] = "right" if call.called == [row["needs"]] else ", ".join(call.called) or "no tool"
    show_table(rows)


needed = [tool for tool in tools if tool.tool_name in CASES.values()]
with office:
    only_six = [first_call(message, needed) for message in CASES]
    all_tools = [first_call(message, tools) for message in CASES]

show_choices({"only the six": only_six, "all 36": all_tools})

# %% [markdown]
# With six tools the model chooses rightly every time, and with 36 it makes two mistakes. Both are near
# neighbours of the right tool: a parcel for a return, and a payment for a refund. As in lesson 4.1, the harm
# comes from text that *resembles* the right answer.
#
# ## Load them on demand
#
# Nobody knows the right six in advance. But you can search the definitions by meaning, as you searched old
# turns in lesson 4.6, and send only the nearest few.

# %%
from workshop.models import embed

NEAREST = 3
vectors = embed([f"{tool.tool_name}: {tool.tool_spec['description']}" for tool in tools])


def shortlist(message):
    similarity = vectors @ embed([message])[0]
    best = similarity.argsort()[-NEAREST:]
    return [tools[position] for position in sorted(best)]


with office:
    on_demand = [first_call(message, shortlist(message)) for message in CASES]

show_choices({"all 36": all_tools, "on demand": on_demand})
print(f"The first message took {all_tools[0].tokens:,} tokens, and now takes {on_demand[0].tokens:,}.")
assert on_demand[0].tokens < all_tools[0].tokens, "Expected a saving. Keep NEAREST under 36."

# %% [markdown]
# The search now decides what *can* be chosen, because no model can call a tool that it was not sent. So
# check the search by itself. That takes no language model.

# %%
for message, name in CASES.items():
    offered = [tool.tool_name for tool in shortlist(message)]
    print("offered" if name in offered else "MISSED ", name)

# %% [markdown]
# The request is a tenth of the size, and the model again gets four of the six right. The refund is now right,
# because its look-alike was not sent. The two mistakes have different causes. For the boots, the search
# missed `track_return`. For the paperwork, `get_invoice` was offered, and the model chose a customs form. So
# a shortlist is sure to save tokens, but you must measure whether it chooses better.
#
# > **Try it.** Set `NEAREST` to 1, and then to 8, and run the last two cells again. What happens to the
# > tokens, and to the misses? Set it back to 3 and run them once more before you go on.
#
# ## The price is a prefix that keeps changing
#
# Definitions come at the very start of a request, and a cache (4.8) reuses only what is unchanged from the
# start. To see what that does to a whole chat, put the shortlist into a *middleware*, a function that edits
# each request on its way to the model. This one finds the last message that the customer typed, and `replace`
# copies the request with only that message's tools.

# %%
from dataclasses import replace


def narrow(context):
    for message in reversed(context.messages):
        if message["role"] == "user" and "text" in message["content"][0]:
            nearest = shortlist(message["content"][0]["text"])
            return replace(context, tool_specs=[tool.tool_spec for tool in nearest])
    return context


# %% [markdown]
# A scripted model now answers the six messages in rotation, with a paragraph each. We estimate from token
# counts how much of each request a cache could not reuse, and call that part *fresh*.
#
# > **Predict.** Which agent sends fewer fresh tokens in a chat of 3 turns? Which does in a chat of 18?

# %%
from strands.middleware import InvokeModelStage

from workshop.course import ScriptedModel


def fresh_tokens(turns, middleware=None):
    xray = XRay(ScriptedModel(then="I have looked into that for you. " * 15))
    agent = Agent(model=xray, tools=tools, context_manager=False, callback_handler=None)
    if middleware:
        agent.add_middleware(InvokeModelStage.Input, middleware)
    for turn in range(turns):
        agent(list(CASES)[turn % len(CASES)])
    return sum(call.tokens - call.prefix_tokens for call in xray.calls)


short = {"turns": 3, "fresh, all 36": fresh_tokens(3), "fresh, on demand": fresh_tokens(3, narrow)}
long = {"turns": 18, "fresh, all 36": fresh_tokens(18), "fresh, on demand": fresh_tokens(18, narrow)}
show_table([short, long])

# %% tags=["answer"]
assert short["fresh, on demand"] < short["fresh, all 36"], "Expected a saving. Set NEAREST to 3."
assert long["fresh, on demand"] > long["fresh, all 36"], "Expected the cache to win. Set NEAREST to 3."

# %% [markdown] tags=["answer"]
# The shortlist sends fewer fresh tokens in the short chat, and far more in the long one. Each new list of
# tools changes the start of the request, so the whole history behind it must be read again. Fresh tokens are
# the expensive ones (4.9), so a smaller request can cost more. You will fix that in the exercise.

# %% [markdown]
# ## Limits
#
# - Six cases show the method. They are too few to rank two ways of choosing, so try it on your own messages
#   and your own model.
# - "Yes, do that" is near to no tool. Keep what earlier turns loaded, or give the model a tool that searches
#   for tools.
# - A server writes its own descriptions, and they go into your prompt. Connect only servers that you trust.
#
# ## Recap
#
# - Every tool's definition is sent with every call, whether or not the tool is used.
# - A search can choose a few tools for each message, but the model cannot call one that the search missed.
# - Changing the list of tools spoils the cache, so change it as seldom as you can.
#
# ## In your own project
#
# If you know which of a server's tools you need, name them. The list is then both short and steady. Given
# the client itself, the agent starts and stops the server.
#
# ```python
# from strands import Agent
# from strands.tools.mcp import MCPClient
#
#
# def parcel_agent(connect):  # such as: lambda: stdio_client(server)
#     office = MCPClient(connect, tool_filters={"allowed": ["track_parcel", "track_return"]})
#     return Agent(model=model, tools=[office])
# ```
#
# ## Exercise
#
# Write a middleware whose shortlist is kind to the cache. Open
# [exercises/01_many_tools.py](../module_05_practice/exercises/01_many_tools.py) and fill the gap. Then run
# this cell. Stuck? Run `hint("5.1")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("5.1")

# %% [markdown]
# ## Sources
#
# - [The Model Context Protocol](https://modelcontextprotocol.io)
# - Gan and Sun, [RAG-MCP](https://arxiv.org/abs/2505.03275) (2025)
#
# Next: [5.2 Sub-agents](../notebooks/5_2_sub_agents.ipynb)

# %% [markdown]
# # 5.1 Too many tools, and MCP
#
# So far you have written every tool yourself, and there were four. At work, another team hands you a server
# with dozens, and one line connects it. **What does that line cost?**
#
# In this lesson you will connect a real MCP server, weigh its tools, and then send only those that a message
# may need.
#
# ```text
#                                    +--> all of them -----------------> every request
# MCP server --> 36 definitions -----+
#                                    +--> the 3 nearest the message ---> this request
# ```

# %% [markdown]
# ## One line, 36 tools
#
# The *Model Context Protocol* (MCP) is a standard way for one program to offer tools to another.
# [back_office.py](../module_05_practice/back_office.py) is a server for the shop's back office. The protocol
# is real, though each tool only opens a case. `MCPClient` starts the server as a second process, and asks
# what it has.

# %%
import subprocess
import sys

from mcp import StdioServerParameters, stdio_client
from strands.tools.mcp import MCPClient

from workshop.course import course_root

server = StdioServerParameters(
    command=sys.executable, args=[str(course_root() / "module_05_practice" / "back_office.py")]
)
office = MCPClient(lambda: stdio_client(server, errlog=subprocess.DEVNULL))

with office:
    specs = [each.tool_spec for each in office.list_tools_sync()]

print(len(specs), "tools, such as", ", ".join(spec["name"] for spec in specs[:3]))

# %% [markdown]
# Give them to an agent, and ask one short question.
#
# > **Predict.** What share of the first request will the tools' definitions be?

# %%
from strands import Agent

from workshop import XRay, get_model

model = get_model()
xray = XRay(model)

with office:
    agent = Agent(model=xray, tools=office.list_tools_sync(), callback_handler=None)
    print(agent("Where has parcel KX48213 got to?"))

first = xray.calls[0]
share = first.by_section["tools"] / first.tokens
print(f"Called {first.called}. Definitions were {share:.0%} of {first.tokens:,} tokens.")

# %% tags=["answer"]
assert "BO-7741" in xray.last, "Expected a result from the server. Ask something that one of its tools does."
assert share > 0.9, "Expected the definitions to swamp the request. Keep the question short."

# %% [markdown] tags=["answer"]
# Nearly all of it. One tool was used, and the other 35 were paid for twice: once to choose, and once to
# reply. These are one-line tools, too. Real ones often run to several hundred tokens each.

# %% [markdown]
# ## Does the choice get worse?
#
# Here are six model-written messages, each with the tool that it needs. `call_model` (2.1) makes one call and
# runs nothing, so we see only the choice. First the model gets just those six tools, and then all 36.

# %%
from workshop.course import call_model

CASES = {
    "I posted the boots back on Monday, slip R-77. Have they reached you?": "track_return",
    "My aunt gave me card G-310 for my birthday. What can I still spend?": "get_gift_card_balance",
    "My accountant wants the paperwork for ORD-1004.": "get_invoice",
    "You owe me for the tent, ORD-1006. Has the money gone out?": "get_refund_status",
    "When can I buy the Dart shoes again?": "get_restock_date",
    "If my watch from ORD-1007 breaks next spring, am I covered?": "get_warranty_end",
}


def trial(offer):
    """Ask every case. `offer(message)` gives the definitions that go with it."""
    watched = XRay(model)
    for message in CASES:
        call_model(watched, [{"role": "user", "content": [{"text": message}]}], offer(message))
    return watched.calls


needed = [spec for spec in specs if spec["name"] in CASES.values()]
trials = {"only the six": trial(lambda message: needed), "all 36": trial(lambda message: specs)}

# %%
from workshop.xray import show_table


def choices():
    for position, wanted in enumerate(CASES.values()):
        made = {name: ", ".join(calls[position].called) or "none" for name, calls in trials.items()}
        yield {"needs": wanted} | {name: "right" if got == wanted else got for name, got in made.items()}


show_table(choices())

# %% [markdown]
# Six of six falls to three. Two of the mistakes are near neighbours, such as store credit for a gift card. As
# in 4.1, what does the harm is text that *resembles* the right answer. In the third, it calls no tool at all.
# (The default model weighs only the 12 tools nearest the message. A hosted model reads all 36.)
#
# ## Load them on demand
#
# Nobody knows the six in advance. But you can search the definitions as you searched old turns in 4.6, and
# send the nearest few.

# %%
from workshop.models import embed

NEAREST = 3
vectors = embed([f"{spec['name']}: {spec['description']}" for spec in specs])


def shortlist(message):
    best = (vectors @ embed([message])[0]).argsort()[-NEAREST:]
    return [specs[position] for position in sorted(best)]


trials["on demand"] = trial(shortlist)
show_table(choices())


# %%
def summary(name, calls):
    cases = list(zip(calls, CASES.values(), strict=True))
    return {
        "tools": name,
        "right tool sent": sum(wanted in call for call, wanted in cases),
        "chosen": sum(call.called == [wanted] for call, wanted in cases),
        "tokens a call": sum(call.tokens for call in calls) // len(calls),
    }


_, everything, on_demand = rows = [summary(name, calls) for name, calls in trials.items()]
show_table(rows)
assert on_demand["tokens a call"] < everything["tokens a call"], "Expected a saving. Keep NEAREST under 36."

# %% [markdown]
# A tenth of the tokens, and five right. The search now decides what *can* be chosen: for the boots it left
# `track_return` out, and no model can call a tool that it was not sent. So measure the choices as well
# as the tokens.
#
# > **Try it.** Set `NEAREST` to 1, and then to 8. What happens to the tokens, and to the right choices?
#
# ## The price: a prefix that keeps changing
#
# Definitions come at the very start of a request, and a cache (4.8) reuses only what is unchanged from the
# start. To see what that does to a chat, put the shortlist into an agent. *Middleware* is a function that
# may change each request on its way to the model. These requests are counted, not run: a `ScriptedModel`
# answers each of the six messages with a paragraph.
#
# > **Predict.** A cached token costs a tenth of a fresh one. Which chat is cheaper?

# %%
from dataclasses import replace

from strands.middleware import InvokeModelStage

from workshop.course import ScriptedModel


def narrow(context):
    typed = [m["content"][0].get("text") for m in context.messages if m["role"] == "user"]
    return replace(context, tool_specs=shortlist([text for text in typed if text][-1]))


def bill(name, turns, *middleware):
    counter = XRay(ScriptedModel(then="I have looked into that for you. " * 15))
    with office:
        tools = office.list_tools_sync()
        agent = Agent(model=counter, tools=tools, context_manager={"archive": False}, callback_handler=None)
        for each in middleware:
            agent.add_middleware(InvokeModelStage.Input, each)
        for turn in range(turns):
            agent([*CASES][turn % len(CASES)])
    sent, cached = sum(c.tokens for c in counter.calls), sum(c.prefix_tokens for c in counter.calls)
    return {"tools": name, "turns": turns, "sent": sent, "cached": cached, "paid": round(sent - 0.9 * cached)}


bills = [row for turns in (3, 18) for row in (bill("all 36", turns), bill("on demand", turns, narrow))]
show_table(bills)

# %% tags=["answer"]
assert bills[1]["paid"] < bills[0]["paid"], "Expected the shortlist to win a short chat. Lower NEAREST."
assert bills[3]["paid"] > bills[2]["paid"], "Expected the cache to win a long chat. Keep its 18 turns."

# %% [markdown] tags=["answer"]
# It depends on the length. `paid` is the bill in fresh tokens. The shortlist wins the short chat easily, and
# loses the long one while sending far less, because each new list makes the whole history fresh again. The
# exercise mends that.

# %% [markdown]
# ## Limits
#
# - Six cases show the method. They are too few to rank two ways of choosing.
# - A large model copes with more tools before its choice suffers.
# - "Yes, do that" is near to no tool. Keep what earlier turns loaded, or give the model a tool that searches
#   for tools. If you know in advance which you need, `MCPClient(tool_filters=...)` is simpler than either.
# - A server writes its own descriptions, and they go into your prompt. Connect only servers that you trust.
#
# ## Exercise
#
# Make the shortlist kind to the cache. Open
# [exercises/01_many_tools.py](../module_05_practice/exercises/01_many_tools.py) and fill the gap. Then run
# this cell. Stuck? Run `hint("5.1")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("5.1")

# %% [markdown]
# ## Other names, and sources
#
# Loading tools on demand is also called *tool search*, *deferred loading* and *RAG over tools*. It is lesson
# 4.2's *progressive disclosure*, applied to definitions. LangGraph offers it as `langgraph-bigtool`. Letta
# connects to MCP servers, and Mem0 and Zep each offer their memory as one.
#
# - [The Model Context Protocol](https://modelcontextprotocol.io)
# - Gan and Sun, [RAG-MCP](https://arxiv.org/abs/2505.03275) (2025), on choosing among thousands of tools
#
# Next: [5.2 Sub-agents](../notebooks/5_2_sub_agents.ipynb)

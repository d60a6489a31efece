# %% [markdown]
# # 2.1 A first tool
#
# So far the agent knows only what you told it. A shop's agent has to know what the shop sells, so you give it
# a tool: a function that it can ask you to run. **Where does the function's answer go?**
#
# You will write a tool, follow one question through it, and then do Strands' job by hand.

# %% [markdown]
# ## A question that it cannot answer
#
# Here is the shop that you will work for until the end of the course. Its products are plain dicts, read from
# a CSV file.

# %%
from workshop.shop import sample_shop
from workshop.xray import show_table

products = sample_shop().products
show_table(products[8:13], title=f"5 of {len(products)} products")

# %% [markdown]
# The products are in this Python process, but they are not in the request. So the agent can only decline, or
# make something up.

# %%
from strands import Agent

from workshop import XRay, get_model

model = get_model()
print(Agent(model=model, callback_handler=None)("Which running shoes do you sell?"))

# %% [markdown]
# Any brand in that reply is made up: compare it with the table.
#
# ## Write the tool
#
# `@tool` is a decorator: put it above an ordinary function, and Strands wraps that function as a tool. This
# one keeps the products whose name contains the query.

# %%
from strands import tool


@tool
def search_products(query: str) -> list[dict]:
    """Search the shop's catalog for products and prices.

    Args:
        query: The kind of product, in a word or two
    """
    found = [p for p in products if query.lower() in p["name"].lower()]
    return [{"name": p["name"], "price": f"${p['price']:g}", "description": p["description"]} for p in found]


print(search_products("kettle"))

# %% [markdown]
# You can still call it yourself, as you just did. The model never can, and it never sees the code. It gets
# this definition, which Strands builds from the name, the type hints and the docstring.

# %%
import json

print(json.dumps(search_products.tool_spec, indent=2))

# %% [markdown]
# ## Use it
#
# Hand the tool to an agent, with the X-ray watching. A small model is a poor judge of when to use a tool, so
# the system prompt shows it one case that needs the tool and one that does not.
#
# > **Predict.** A turn used to leave two messages in `agent.messages`. How many will this one leave?

# %%
SYSTEM_PROMPT = """You are the support agent of a small online shop. You know the products only from search
results. Answer with a list of all the products that fit, with their prices. For example:
"Show me your tents" Tool needed: search_products
"Which of those is cheapest?" Tool needed: none"""
QUESTION = "Find running shoes"

xray = XRay(model)
agent = Agent(model=xray, system_prompt=SYSTEM_PROMPT, tools=[search_products], callback_handler=None)
print(agent(QUESTION))

for message in agent.messages:
    print(f"{message['role']:9}", str(message["content"][-1])[:120])

# %% tags=["answer"]
assert len(agent.messages) == 2 * len(xray.calls) >= 4, "Expected a search. Ask to find a product."
assert "Torrent" in xray.last, "Expected the shoes in the last request. Ask for running shoes."

# %% [markdown] tags=["answer"]
# This turn left four messages, from two calls to the model. A `toolUse` only asks: it is a name and some
# arguments. What the function returns goes back as a `toolResult`, whose role is `user` because it is input
# to the model. The `toolUseId` ties each result to its call.

# %% [markdown]
# A model writes only text, so how does it ask for a tool? Look inside the first call. The adapter lists your
# tool, and starts the model's message with "Tool needed:". It lets the model go on only with a tool's name or
# "none", and then has it write the arguments. A hosted model needs no such help, and Strands gets the same
# `toolUse` block from either.

# %%
xray.calls[0].show(inner=True)

# %% [markdown]
# ## The loop, by hand
#
# What Strands just ran is the **agent loop**.
#
# ```text
# question --> messages --> model --> asks for a tool? -- no --> reply
#                 ^                          | yes
#                 +------- its result <-- your function
# ```
#
# It is short enough to write out. First you need one call to the model. `model.stream` sends a request and
# yields the reply in small pieces, and `process_stream` puts them together. Both wait on the model, so they
# are `async`, as in lesson 1.3.

# %%
import asyncio
from concurrent.futures import ThreadPoolExecutor

from strands.event_loop.streaming import process_stream


async def send(messages):
    pieces = model.stream(messages, [search_products.tool_spec], SYSTEM_PROMPT)
    async for event in process_stream(pieces):
        if "stop" in event:
            reply = event["stop"][1]  # the whole message
    return reply


def call_model(messages):
    with ThreadPoolExecutor() as pool:  # in a notebook, asyncio.run needs a thread of its own
        return pool.submit(asyncio.run, send(messages)).result()


# %% [markdown]
# `call_model` runs no tool and keeps nothing. The loop does both.


# %%
def run_agent(question):
    messages = [{"role": "user", "content": [{"text": question}]}]
    while True:
        reply = call_model(messages)
        messages.append(reply)
        uses = [block["toolUse"] for block in reply["content"] if "toolUse" in block]
        if not uses:
            return messages
        results = []
        for use in uses:
            text = json.dumps(search_products(**use["input"]))
            result = {"toolUseId": use["toolUseId"], "status": "success", "content": [{"text": text}]}
            results.append({"toolResult": result})
        messages.append({"role": "user", "content": results})


# %% [markdown]
# With no `Agent` at all, you get the same conversation.

# %%
by_hand = run_agent("Find running shoes")

for message in by_hand:
    print(f"{message['role']:9}", str(message["content"][-1])[:120])
assert "toolResult" in str(by_hand), "Expected the loop to run a search. Ask it to find a product."

# %% [markdown]
# > **Try it.** Change that question to "Find headphones". What query does the model write for your function?
#
# ## A follow-up
#
# Go back to the agent, and ask something that makes no sense alone.
#
# > **Predict.** Will it need the tool again?

# %%
xray = XRay(model)
agent = Agent(model=xray, system_prompt=SYSTEM_PROMPT, tools=[search_products], callback_handler=None)
agent(QUESTION)
calls_before = len(xray.calls)
reply = str(agent("Which of those are waterproof?"))
follow_up = xray.calls[calls_before]

print(reply)
print("Tools called in this turn:", follow_up.called)
follow_up.show(find="Waterproof")

# %% tags=["answer"]
assert "muddy trails" in follow_up, "Expected the old result in the request. Search for running shoes first."
assert "Torrent" in reply and "Glacier" in reply, "Expected both waterproof pairs. Ask which are waterproof."

# %% [markdown] tags=["answer"]
# It does not need the tool again. The result of the *last* turn's search was sent again, and the answer is in
# it. A tool's result is history, like any other message.

# %% [markdown]
# To be sure of the cause, put the same question to an agent with the same tool and no history.

# %%
blank = XRay(model)
newcomer = Agent(model=blank, system_prompt=SYSTEM_PROMPT, tools=[search_products], callback_handler=None)

print(newcomer("Which of those are waterproof?"))
assert "Torrent" not in blank.calls[0], "Expected no shoes in its request. Give it no messages."

# %% [markdown]
# This agent cannot know what "those" are, and a good answer would ask. The default model is at a loss: it
# imitates the example in its prompt, and then lists products that the shop does not sell.
#
# ## What it costs
#
# A tool adds two things to the request. Its definition is sent on every call, used or not. Its result is sent
# on every call from then on. Here are the tokens of each, in the conversation of two turns.

# %%
rows = []
for call in xray.calls:
    size = call.by_section
    rows.append({"call": call.number, "definition": size["tools"], "result": size["results"]})
show_table(rows)

# %% [markdown]
# ## Limits
#
# - A result is a copy, made at one moment. If a price changes, the history still holds the old one.
# - This search needs exact words: "sneakers" and "hedphones" find nothing. Later lessons import
#   `workshop.shop.search_products`, which also fixes typos and searches by meaning.
# - A model can skip a tool and make the answer up. If an answer looks wrong, check that a `toolResult` is in
#   the request.
#
# ## Recap
#
# - The model never runs a tool. It asks, your code runs the tool, and the model is called again.
# - The call and its result are messages in the history, which is why a follow-up question works.
# - A definition is sent on every call, and a result on every call after it.
#
# ## In your own project
#
# Any function with type hints and a docstring can be a tool. Print its definition once, and read it as the
# model will.
#
# ```python
# from strands import Agent, tool
#
#
# @tool
# def opening_hours(day: str) -> str:
#     """Look up when the library is open.
#
#     Args:
#         day: A day of the week, in English
#     """
#     return "Closed" if day.lower() == "sunday" else "9:00 to 17:00"
#
#
# print(opening_hours.tool_spec)
# Agent(model=model, tools=[opening_hours])("Can I come on Sunday?")
# ```
#
# ## Exercise
#
# `run_agent` knows one tool, crashes if that tool fails, and may never stop. Write a loop with none of those
# faults in [exercises/01_first_tool.py](../module_02_tools/exercises/01_first_tool.py). Then run this cell,
# or `workshop check 2.1`. Stuck? Run `hint("2.1")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint, run_exercise

check("2.1")

# %% [markdown]
# ## Sources
#
# - Yao and others, [ReAct](https://arxiv.org/abs/2210.03629), 2022
# - Strands, [Agent loop](https://strandsagents.com/docs/user-guide/sdk/agents/agent-loop/)
#
# Next: [2.2 A support agent](../notebooks/2_2_support_agent.ipynb)

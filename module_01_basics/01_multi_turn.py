# %% [markdown]
# # 1.1 Multi-turn messages
#
# You tell an assistant your name, and a minute later it uses it. **Where was the name in between?**
#
# In this lesson you will find it, take it away, and put it back. The whole course rests on what you will see:
# everything that an agent seems to remember is text that some code chose to send.
#
# To run a cell of code, click in it and press **Shift+Enter**. Run the cells in order, from the top. If you
# get lost, choose *Kernel > Restart Kernel* and start again.

# %% [markdown]
# ## A model
#
# `get_model()` gives you the model that `WORKSHOP_MODEL` names: by default SmolLM3, a small one that runs on
# this machine.
#
# A laptop takes seconds over each turn, so the course comes with **saved replies**: what that model really
# wrote for each request in the lessons. A lesson as written uses those, and runs at once. Change one letter
# of a request and it goes to the live model, which the first time downloads 6.2 GB, unless the tour already
# has. Settings go in the file `.env`, in the course's folder. `WORKSHOP_SAVED_REPLIES=off` there runs
# everything live.

# %%
from workshop import get_model

model = get_model()

# %% [markdown]
# ## An agent
#
# A Strands `Agent` is a loop around a model, and you call it like a function. It prints its reply as it
# arrives, unless you pass `callback_handler=None`. We will do the printing ourselves: `result.message` is the
# reply, as a role and a list of content blocks.

# %%
from strands import Agent

NAME = "Taro"

agent = Agent(model=model, callback_handler=None)
result = agent(f"My name is {NAME}. Remember it.")

print(result.message["role"])
print(result.message["content"])

# %% [markdown]
# That one **turn** left two messages in `agent.messages`: yours and the reply. This list is the agent's
# **history**.

# %%
print(len(agent.messages), "messages:", [message["role"] for message in agent.messages])

# %% [markdown]
# Now ask for the name. `str(result)` is the text of the reply.

# %%
del agent.messages[2:]  # does nothing, unless you run this cell a second time
reply = str(agent("What is my name?"))

print(reply)
print(len(agent.messages), "messages:", [message["role"] for message in agent.messages])
assert NAME.lower() in reply.lower(), f"Expected {NAME} in the reply. Run again from the cell that sets NAME."
assert len(agent.messages) == 4, "Expected two turns of two messages. Run again from the top."

# %% [markdown]
# ## Who remembered?
#
# There are two suspects: the model, which read the name, and the agent, which holds that list. To tell
# them apart, give **the very same model object** to a new agent.
#
# > **Predict.** Will the new agent know the name? Decide before you run the cell, and only then read the
# > answer under it.

# %%
stranger = Agent(model=model, callback_handler=None)
print(stranger("What is my name?"))

# %% tags=["answer"]
assert NAME not in str(stranger.messages), f"Expected no {NAME} here. Give the new agent no messages."

# %% [markdown] tags=["answer"]
# The new agent does not know the name, because the model keeps nothing from one call to the next.

# %% [markdown]
# ## Look at the request
#
# So how did the first agent know? A **request** is all that the model is sent on one call. `XRay` wraps a
# model and records each request on its way in. Here is the same conversation again, and the request behind
# its second turn.

# %%
from workshop import XRay

xray = XRay(model)
watched = Agent(model=xray, callback_handler=None)
watched(f"My name is {NAME}. Remember it.")
watched("What is my name?")

xray.last.show()

# %% [markdown]
# You typed one short question, but three messages were sent, and the name is in the first of them. Sizes are
# in **tokens**, the pieces of words that a model reads and that a provider charges for.

# %%
for number, call in enumerate(xray.calls, start=1):
    print(f"call {number} sent", [message["role"] for message in call.messages])

assert len(xray.last.messages) == 3, "Expected one old turn and a question. Give `watched` just two turns."
assert NAME in xray.last, f"Expected {NAME} in the request. Run the cell above again."

# %% [markdown]
# ```text
#  agent.messages
# +-----------------------------+                     +---------+
# | user      My name is Taro.  | - the whole list -> |  model  |
# | assistant (the first reply) |     every time      |  keeps  |
# | user      What is my name?  | <-- one message --- | nothing |
# +-----------------------------+                     +---------+
# ```
#
# ## What the model really read
#
# The X-ray has one row that you did not write, marked "adapter". A model reads one string and not a list,
# so an **adapter** turns the request into that string. Ours adds two sentences that keep a small model brief.
#
# That is why there are two counts. "Tokens sent" is the X-ray's own count of the request. "Provider counted"
# comes from whatever runs the model, and includes what its adapter added. `inner=True` shows the string
# itself. A hosted provider builds one too, but does not show it to you.

# %%
xray.last.show(inner=True)

# %% [markdown]
# The marks such as `<|im_start|>` say who is speaking, and the empty `<think>` tells this model to answer
# without reasoning first. The string stops where the reply should start, and the model writes on from there.
#
# ## Plant a memory
#
# If that list is all the memory there is, you should be able to write one yourself. This agent starts with
# a conversation that never took place.
#
# > **Predict.** Will the model notice that it never had this conversation?

# %%
PLANTED = "Ingeborg"

invented = [
    {"role": "user", "content": [{"text": f"My name is {PLANTED}."}]},
    {"role": "assistant", "content": [{"text": "Nice to meet you."}]},
]
reply = str(Agent(model=model, messages=invented, callback_handler=None)("What is my name?"))
print(reply)

# %% tags=["answer"]
assert PLANTED.lower() in reply.lower(), f"Expected {PLANTED} in the reply. Keep that name in `invented`."

# %% [markdown] tags=["answer"]
# The model does not notice. It answers from the list, whoever wrote it. Sessions, summaries and customer
# memory, all still to come, are ways of choosing what goes into that list.

# %% [markdown]
# > **Try it.** Change `NAME` to your own, and run again from that cell. No saved reply has your name in it,
# > so the live model answers, and the X-ray no longer says "saved reply".
#
# ## The same lesson on Bedrock
#
# Put `WORKSHOP_MODEL=bedrock` in `.env`, restart the kernel, and every cell above runs on a large hosted
# model, unchanged. `get_model()` then makes this call for you:
#
# ```python
# from strands.models import BedrockModel, CacheConfig
#
# model = BedrockModel(
#     model_id="global.anthropic.claude-sonnet-4-6",
#     region_name="us-west-2",  # or the region that your AWS settings name
#     max_tokens=4096,
#     cache_config=CacheConfig(strategy="auto"),  # lesson 4.8
# )
# ```
#
# Always pass a model. A bare `Agent()` picks Bedrock by itself and goes looking for AWS credentials.
#
# ## Limits
#
# - The list lives in this Python process, and ends with it. Module 3 keeps it across restarts.
# - The [default model](../docs/models.md) is small, and makes mistakes that a large one would not. Like a
#   large model, it knows nothing about you but what is in the request.
#
# ## Recap
#
# - A model keeps nothing between calls.
# - An agent seems to remember because it sends its history, `agent.messages`, again with every message.
# - The history is an ordinary list, so your code can read it, copy it or write it.
#
# ## In your own project
#
# Every lesson ends with a few lines that need only the SDK. `model` is any Strands model, such as the
# `BedrockModel` above. Conversations can share a model, but each needs an agent of its own.
#
# ```python
# from strands import Agent
#
# agents = {}
#
#
# def answer(chat_id, text):
#     if chat_id not in agents:
#         agents[chat_id] = Agent(model=model, callback_handler=None)
#     return str(agents[chat_id](text))
#
#
# print(answer("chat-1", "My name is Taro."))
# ```
#
# ## Exercise
#
# Open [exercises/01_multi_turn.py](../module_01_basics/exercises/01_multi_turn.py), fill the gap, and save
# it. Then run the cell below, or `workshop check 1.1` in a terminal. These work in a new cell too:
#
# - `hint("1.1")` gives you a hint, and a stronger one each time.
# - `run_exercise("1.1")` runs your file, so that you can see it work.
# - `check()`, with no number, shows your progress through the whole course.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint, run_exercise

check("1.1")

# %% [markdown]
# ## Sources
#
# - Strands, [State management](https://strandsagents.com/docs/user-guide/sdk/agents/state/)
# - LangGraph, [Persistence](https://docs.langchain.com/oss/python/langgraph/persistence)
#
# Next: [1.2 History and context](../notebooks/1_2_history.ipynb)

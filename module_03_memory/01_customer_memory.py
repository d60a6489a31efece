# %% [markdown]
# # 3.1 Customer memory in JSON
#
# On Monday, Alice tells your agent how she likes to be contacted. On Tuesday she comes back, to a new
# process with an empty `agent.messages`. **What has to happen for it to know her?**
#
# Something must write the fact down, and something must put it back into a request. In this lesson you
# will build both, from one JSON file and two tools.
#
# ```text
# Monday's process                                           Tuesday's process
# "I love chess" --> remember tool --> customers.json --> recall tool --> the request
# ```

# %% [markdown]
# ## Four kinds of memory
#
# "Memory" covers four different things. They differ in what they hold, and in how long they should last.
#
# | Kind | Holds | For example | Lasts | You build it in |
# |---|---|---|---|---|
# | Conversation | every message of one chat | "Which of those are waterproof?" | that chat | 1.1 and 3.4 |
# | Short-term | the last few requests | asked about headphones | days | this lesson |
# | Long-term | preferences and facts | prefers email | until it changes | this lesson |
# | Episodic | what happened, and how it ended | charged twice, refunded | as long as it helps | 3.6 |
#
# ## A file
#
# Start with the simplest store that could work: one dictionary, `{customer: {key: [values]}}`, in one
# file. `scratch()` gives a temporary folder, so that the lesson starts clean every time.

# %%
import json

from workshop.course import scratch

FILE = scratch() / "customers.json"
FILE.write_text("{}")
print(FILE.name, "holds", FILE.read_text())

# %% [markdown]
# ## Two tools
#
# The first tool reads the file, adds one value and writes the file back. Each key holds a list, or a second
# hobby would overwrite the first. As in module 2, the docstring is all that the model knows about the tool.

# %%
from strands import Agent, tool


@tool
def remember_customer_preference(name: str, key: str, value: str) -> str:
    """Save a preference or fact that a customer states about themselves.

    For example: "I prefer phone calls", "I love hiking", "My shoe size is 42".

    Args:
        name: The customer's name.
        key: What the preference is about, such as contact, interest or shoe size.
        value: What the customer prefers.
    """
    customers = json.loads(FILE.read_text())
    values = customers.setdefault(name, {}).setdefault(key, [])
    if value not in values:
        values.append(value)
    FILE.write_text(json.dumps(customers))
    return f"Saved for {name}: {key} is {value}."


# %% [markdown]
# The second looks one customer up. A stranger is a normal case, so it gets a normal answer.


# %%
@tool
def recall_customer_info(name: str) -> str:
    """Look up what is remembered about a customer.

    For example: "What do you know about Sam?", "What do you remember about me?"

    Args:
        name: The customer's name.
    """
    return json.dumps(json.loads(FILE.read_text()).get(name, "Nothing is remembered."))


print(recall_customer_info("Alice"))

# %% [markdown]
# ## Monday
#
# Give both tools to an agent. Strands runs the tool calls of one reply at the same time, unless you pass a
# `SequentialToolExecutor`. Pass one for now. The next lesson takes it away.

# %%
from strands.tools.executors import SequentialToolExecutor

from workshop import XRay, get_model

HOBBY, OTHER_HOBBY = "chess", "jazz"
FILE.write_text("{}")
model = get_model()
tools = [remember_customer_preference, recall_customer_info]
monday = Agent(model=model, tools=tools, tool_executor=SequentialToolExecutor(), callback_handler=None)
print(monday("Hi, I'm Alice. I prefer email communication."))
print(monday(f"I love {HOBBY} and love {OTHER_HOBBY}."))

# %% [markdown]
# A model can say "saved" without saving. The file is the evidence.

# %%
print(FILE.read_text())

for fact in ("email", HOBBY, OTHER_HOBBY):
    assert fact.lower() in FILE.read_text().lower(), f"Expected {fact} in the file. Have Alice say it alone."

# %% [markdown]
# The model chose what to save, what to call it, and whether two hobbies are one value or two. Your code did
# the saving.
#
# > **Try it.** Give Alice other hobbies, and run the cells again from Monday on. Which keys does the model
# > choose for them?
#
# ## Tuesday
#
# A new `Agent` object would be too easy a test, since it shares this process. Here is a second program,
# with its own model and its own agent. All that it has from Monday is the path of the file.

# %%
TUESDAY = '''
import json, pathlib, sys
from strands import Agent, tool
from workshop import get_model

@tool
def recall_customer_info(name: str) -> str:
    """Look up what is remembered about a customer.

    For example: "What do you know about Sam?", "What do you remember about me?"

    Args:
        name: The customer's name.
    """
    customers = json.loads(pathlib.Path(sys.argv[1]).read_text())
    return json.dumps(customers.get(name, "Nothing is remembered."))

agent = Agent(model=get_model(), tools=[recall_customer_info], callback_handler=None)
print(agent("What do you know about Alice?"))
'''

# %% [markdown]
# Run it as a process of its own.

# %%
import subprocess
import sys

reply = subprocess.check_output([sys.executable, "-X", "utf8", "-c", TUESDAY, FILE], encoding="utf-8")

print(reply)
assert HOBBY.lower() in reply.lower(), f"Expected {HOBBY} in the reply. Run Monday's cell again first."

# %% [markdown]
# ## Look at the request
#
# It knows her. But lesson 1.1 said that a model knows only what is in its request. Ask a new agent the same
# question, through the X-ray.
#
# > **Predict.** Is her hobby in the first request that this agent sends?

# %%
xray = XRay(model)
Agent(model=xray, tools=[recall_customer_info], callback_handler=None)("What do you know about Alice?")

has_hobby = [HOBBY.lower() in call.text.lower() for call in xray.calls]
print("The hobby is in each call:", has_hobby)
xray.last.show(find=HOBBY)

# %% tags=["answer"]
assert not has_hobby[0], "Expected no hobby in call 1. Choose one that the tool's docstring does not name."
assert has_hobby[-1], "Expected the hobby in the last call. Run Monday's cell again first."

# %% [markdown] tags=["answer"]
# No. The first call knew nothing, and asked for the tool. The fact came back as a tool result, and the second
# call read it there. Long-term memory is a way of getting old text into a new request.

# %% [markdown]
# ## Short-term memory
#
# Suppose that on Monday Alice also asked about a tent. That is no lasting fact about her, but for a few days
# it is the best guess at what she wants. It needs no tool: your code sees every message, so it can keep the
# last few. Strands' `ContextInjector` adds them to her next message, before the model reads it.

# %%
from strands.vended_plugins.context_injector import ContextInjector

PRODUCT = "tent"
recent = [f"Do you have a {PRODUCT} for two people?"]
note = f"<recent>In their last chat, this customer asked: {' '.join(recent)}</recent>"

xray = XRay(model)
agent = Agent(model=xray, plugins=[ContextInjector(lambda context: note)], callback_handler=None)
agent("I'm back. What was I looking for?")

xray.last.show(find=PRODUCT)
assert PRODUCT in xray.calls[0], f"Expected {PRODUCT} in the first call. Check that it is in `note`."

# %% [markdown]
# This time the memory is in the first call, and there is no second. A memory can enter a request in those two
# ways: the model asks for it, or your code sends it unasked.
#
# ## Measure
#
# Why not send the whole file unasked, and do without the tool? Give the shop a thousand more customers, and
# count.

# %%
from workshop.models import count_tokens

others = {f"Customer {number}": {"contact": ["phone"], "interest": ["golf"]} for number in range(1000)}
whole = count_tokens(json.dumps(json.loads(FILE.read_text()) | others))
hers = count_tokens(recall_customer_info("Alice"))

print(f"the whole file: {whole:,} tokens\nAlice's record: {hers:,} tokens")
assert whole > hers, "Expected the file to be larger than one record. Give `others` some customers."

# %% [markdown]
# The file grows with the shop, and her record does not. The tool has a price too: one more model call
# whenever it is used, and its definition in every request.
#
# ## Limits
#
# - The model decides when to save and when to look. If it does not call the tool, nothing is remembered.
# - Values only add up. If Alice changes from email to phone, the file says both. Lesson 3.6 mends this, and
#   the limit above.
# - Anyone can ask about Alice. Lesson 3.3 prevents that.
# - This file has three ways of losing her data. Can you name them before the next lesson does?
#
# ## Exercise
#
# We wrote `recent` by hand. Write the code that keeps it, in
# [exercises/01_customer_memory.py](../module_03_memory/exercises/01_customer_memory.py).
# Then run this cell. Stuck? Run `hint("3.1")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("3.1")

# %% [markdown]
# ## Other names, and sources
#
# Long-term facts are also called **semantic memory**, or a user profile. Take care with "short-term": in
# LangGraph and AgentCore it means the conversation itself. LangGraph keeps long-term memory in a *store*, and
# calls saving by a tool writing "in the hot path". Letta's agents edit *memory blocks* with tools, much as
# yours did. Mem0 says *memories*, and Zep *facts*.
#
# - Sumers and others, [Cognitive Architectures for Language Agents](https://arxiv.org/abs/2309.02427), 2023:
#   the kinds of memory.
# - Packer and others, [MemGPT](https://arxiv.org/abs/2310.08560), 2023: memory through tools, and the start
#   of Letta.
#
# Next: [3.2 Memory that survives](../notebooks/3_2_memory_that_survives.ipynb)

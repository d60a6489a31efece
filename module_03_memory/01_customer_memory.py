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
# Monday:   "I love chess" --> remember tool --> customers.json
#                                                      |
# Tuesday:  the request <----- recall tool <-----------+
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
# Take care with "short-term". Many libraries, AgentCore among them, use it for the conversation itself.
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
def remember_customer_preference(customer_id: str, key: str, value: str) -> str:
    """Save a preference or fact that a customer states about themselves.

    Args:
        customer_id: The customer's name.
        key: What the preference is about, such as contact, interest or shoe size.
        value: What the customer prefers.
    """
    customers = json.loads(FILE.read_text())
    values = customers.setdefault(customer_id, {}).setdefault(key, [])
    if value not in values:
        values.append(value)
    FILE.write_text(json.dumps(customers))
    return f"Saved for {customer_id}: {key} is {value}."


# %% [markdown]
# The second looks one customer up. A stranger is a normal case, so it gets a normal answer.


# %%
@tool
def recall_customer_info(customer_id: str) -> str:
    """Look up what is remembered about a customer.

    Args:
        customer_id: The customer's name.
    """
    customers = json.loads(FILE.read_text())
    return json.dumps(customers.get(customer_id, "Nothing is remembered."))


print(recall_customer_info("Alice"))

# %% [markdown]
# ## Monday
#
# Give both tools to an agent. Strands runs the tool calls of one reply at the same time, unless you pass a
# `SequentialToolExecutor`. Pass one for now. The next lesson takes it away.

# %%
from strands.tools.executors import SequentialToolExecutor

from workshop import XRay, get_model

HOBBY = "chess"
SYSTEM_PROMPT = """You are a shop's support agent.
Whenever a customer states a preference, save it under their name with remember_customer_preference."""

FILE.write_text("{}")
model = get_model()
monday = Agent(
    model=model,
    system_prompt=SYSTEM_PROMPT,
    tools=[remember_customer_preference, recall_customer_info],
    tool_executor=SequentialToolExecutor(),
    callback_handler=None,
)
print(monday("I'm Alice, and I prefer to be contacted by email."))
print(monday(f"I love {HOBBY}."))

# %% [markdown]
# A model can say "saved" without saving. The file is the evidence.

# %%
print(FILE.read_text())

hobby_word = HOBBY.split()[-1].lower()  # the model may shorten "playing guitar" to "guitar"
for word in ("email", hobby_word):
    assert word in FILE.read_text().lower(), f"Expected {word} in the file. Have Alice say it more plainly."

# %% [markdown]
# The model chose what to save and what to call it. Your code did the saving.
#
# > **Try it.** Give Alice another `HOBBY`, and run the cells again from Monday on. Which key does the model
# > choose for it?
#
# ## Tuesday
#
# A new `Agent` object would be too easy a test, since it shares this process. Write a second program
# to `tuesday.py`, with its own model and its own agent. All that it has from Monday is the file.

# %%
program = FILE.with_name("tuesday.py")
TUESDAY = '''
import json
from pathlib import Path
from strands import Agent, tool
from workshop import get_model

@tool
def recall_customer_info(customer_id: str) -> str:
    """Look up what is remembered about a customer.

    Args:
        customer_id: The customer's name.
    """
    customers = json.loads(Path("customers.json").read_text())
    return json.dumps(customers.get(customer_id, "Nothing is remembered."))

agent = Agent(model=get_model(), tools=[recall_customer_info], callback_handler=None)
print(agent("What do you know about Alice?"))
'''
program.write_text(TUESDAY)
print("wrote", program.name)

# %% [markdown]
# Run it as a process of its own, as if you had typed `python tuesday.py` in that folder.

# %%
import subprocess
import sys

reply = subprocess.check_output([sys.executable, "-X", "utf8", program], cwd=FILE.parent, encoding="utf-8")

print(reply)
for word in ("email", hobby_word):
    assert word in reply.lower(), f"Expected {word} in the reply. Run Monday's cell again first."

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

has_hobby = [hobby_word in call.text.lower() for call in xray.calls]
print("The hobby is in each call:", has_hobby)
xray.last.show(find=hobby_word)

# %% tags=["answer"]
assert not has_hobby[0], "Expected no hobby in call 1. Choose one that the tool's docstring does not name."
assert has_hobby[-1], "Expected the hobby in the last call. Run Monday's cell again first."

# %% [markdown] tags=["answer"]
# No, her hobby is not in the first request. That call knew nothing, and asked for the tool. The fact came
# back as a tool result, and the second call read it there. Long-term memory is a way of getting old text into
# a new request.

# %% [markdown]
# ## Short-term memory
#
# Suppose that on Monday Alice also asked about a tent. That is no lasting fact about her, but for a few days
# it is the best guess at what she wants. It needs no tool: your code sees every message, so it can keep the
# last few.
#
# A **plugin** is an object that adds a ready-made ability to an agent. Strands' `ContextInjector` is one: it
# calls a function of yours before each turn, and adds the text that it returns to the customer's message.

# %%
from strands.vended_plugins.context_injector import ContextInjector

PRODUCT = "tent"
recent = [f"Do you have a {PRODUCT} for two people?"]


def recent_requests(context):
    return f"<recent>In their last chat, this customer asked: {' '.join(recent)}</recent>"


xray = XRay(model)
agent = Agent(model=xray, plugins=[ContextInjector(recent_requests)], callback_handler=None)
agent("I'm back. What was I looking for?")

xray.last.show(find=PRODUCT)
assert PRODUCT in xray.calls[0], f"Expected {PRODUCT} in the first call. Check that it is in `recent`."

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
whole = count_tokens(FILE.read_text() + json.dumps(others))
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
# - Values only add up. If Alice changes from email to phone, the file says both. Lesson 3.6 fixes this, and
#   the limit above.
# - An injector's text stays in the history, so a saved chat holds a copy of whatever you injected.
# - Anyone can ask about Alice. Lesson 3.3 prevents that.
# - This file has three ways of losing her data. Can you name them before the next lesson does?
#
# ## Recap
#
# - Memory is text that you store now and put into a request later.
# - The model can fetch a memory with a tool, or your code can send it unasked.
# - Send one customer's record and never the whole store, which grows with the shop.
#
# ## In your own project
#
# The quickest memory is a file of notes about the user, sent with each message.
#
# ```python
# from pathlib import Path
# from strands import Agent
# from strands.vended_plugins.context_injector import ContextInjector
#
# notes = Path("notes.txt")
# notes.write_text("The user prefers email.")
# injector = ContextInjector(lambda context: f"<notes>{notes.read_text()}</notes>")
# agent = Agent(model=model, plugins=[injector])
# agent("How will you contact me?")
# ```
#
# ## Exercise
#
# We wrote `recent` by hand. Send each customer their own recent requests, in
# [exercises/01_customer_memory.py](../module_03_memory/exercises/01_customer_memory.py).
# Then run this cell. Stuck? Run `hint("3.1")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("3.1")

# %% [markdown]
# ## Sources
#
# - Sumers and others, [Cognitive Architectures for Language Agents](https://arxiv.org/abs/2309.02427), 2023.
# - Packer and others, [MemGPT](https://arxiv.org/abs/2310.08560), 2023.
#
# Next: [3.2 Memory that survives](../notebooks/3_2_memory_that_survives.ipynb)

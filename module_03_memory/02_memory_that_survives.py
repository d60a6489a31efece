# %% [markdown]
# # 3.2 Memory that survives
#
# The file of lesson 3.1 worked. It would go on working through every demo, and then, one busy afternoon,
# the agent would say "Saved" about something that was not. **How does a store this simple lose data?**
#
# It does so in three ways. You will cause each one on purpose, and then remove all three with one change of
# design.

# %% [markdown]
# ## The store under test
#
# Here it is again: load everything, change one value, save everything.

# %%
import json

from workshop.course import scratch

FILE = scratch() / "customers.json"


def load():
    return json.loads(FILE.read_text()) if FILE.exists() else {}


def save(customers):
    FILE.write_text(json.dumps(customers))


print(load())

# %% [markdown]
# ## Fault 1: two writers
#
# You do not need two servers to have two writers. When a model asks for two tools in one reply, Strands runs
# them at the same time. Whether they overlap is luck, so we will arrange the bad luck: a `Barrier` holds each
# call until both have loaded. A `Lock` then lets them save one at a time, which looks careful enough.
#
# ```text
# time -->
# call 1:   load {}                save {contact}
# call 2:             load {}                       save {size}
# ```

# %%
import threading

from strands import Agent, tool

one_at_a_time = threading.Lock()


@tool(name="remember")
def remember_in_file(key: str, value: str) -> str:
    """Save one of Alice's preferences."""
    customers = load()
    both_are_here.wait()
    customers.setdefault("Alice", {})[key] = value
    with one_at_a_time:
        save(customers)
    return "Saved."


# %% [markdown]
# To force the fault every time, this lesson uses a **scripted model**, which makes the calls that we give it.
#
# > **Predict.** Both calls will report success. How many facts will the file hold?

# %%
from workshop.course import ScriptedModel, tool_call

FACTS = {"contact": "email", "size": "38"}
both_are_here = threading.Barrier(len(FACTS), timeout=30)


def tell(remember):
    """Run one turn, in which the model calls the tool once for each fact."""
    calls = [tool_call("remember", key=key, value=str(value)) for key, value in FACTS.items()]
    agent = Agent(model=ScriptedModel(calls), tools=[remember], callback_handler=None)
    agent("Here are my details.")
    for block in agent.messages[2]["content"]:
        print("the model is told:", block["toolResult"]["content"][0]["text"])


save({})
tell(remember_in_file)
kept = len(load()["Alice"])
print("facts in the file:", kept)

# %% tags=["answer"]
assert kept == 1, "Expected one fact to be left. Put `both_are_here.wait()` back, after the load."

# %% [markdown] tags=["answer"]
# The file holds one fact. Each call saved its own copy of the whole file, and the later copy lacked the
# earlier fact. This is a **lost update**. The lock did not help, because both copies were stale before it was
# taken. Nothing in the request shows the loss, so the model will tell Alice that all is well.

# %% [markdown]
# > **Try it.** Add a third fact to `FACTS`. How many does the file keep now? Leave the fact in, and see
# > whether the fix below keeps all three.
#
# ## Fault 2: two Alices
#
# The model writes the customer's id, from whatever the customer typed. Another spelling finds no record.

# %%
save({"Alice": {"contact": "email"}})

for spelling in ("Alice", "alice", "Alice "):
    print(f"{spelling!r:9}", load().get(spelling))

assert load().get("alice") is None, "Expected no record for alice. Save it under Alice only."

# %% [markdown]
# ## Fault 3: a write cut short
#
# `write_text` empties the file, then fills it. A kill or a full disk can come in between. Here is a save
# for Bob that stops ten characters before the end. The file no longer parses, so Alice's record is lost too.

# %%
whole = json.dumps({"Alice": {"contact": "email"}, "Bob": {"contact": "phone"}})
FILE.write_text(whole[:-10])

try:
    alice = load()["Alice"]
except json.JSONDecodeError:
    alice = None
print("Alice's record:", alice)
assert alice is None, "Expected the load to fail. Cut the text short again."

# %% [markdown]
# ## The fix: one document for each fact
#
# Faults 1 and 3 have one cause: to change a fact, you rewrite all the others. So stop sharing the file. Give
# each customer a folder and each fact a file. Writers of different facts then never touch the same file.
#
# That makes users' text into file names, which is a danger of its own (think of `../x`). A hash of the
# tidied text is always a safe name, and it fixes fault 2 on the way.

# %%
import hashlib


def safe_name(text):
    return hashlib.sha256(text.strip().lower().encode()).hexdigest()[:24]


for text in ("Alice", " alice", "../x"):
    print(f"{text!r:9}", safe_name(text))

# %% [markdown]
# Next, never write into the real file. Write a temporary one, and rename it over the old. A rename is
# **atomic**: a reader finds the old file or the new, and never half of one. Strands' `LocalFileStorage`
# writes that way. It is a **storage**, which keeps bytes under keys. Its methods are `async`, so the
# functions that use it are too.

# %%
from strands.storage import LocalFileStorage


async def save_fact(customer, key, value):
    await storage.write(f"{safe_name(customer)}/{safe_name(key)}", json.dumps([key, value]).encode())


async def load_facts(customer):
    facts = {}
    for document in await storage.list(f"{safe_name(customer)}/"):
        key, value = json.loads(await storage.read(document))
        facts[key] = value
    return facts


# %% [markdown]
# Make the same calls at the same moment, and read them back under another spelling. There is no lock now.
# `wait` runs an `async` function from ordinary code. It is `asyncio.run`, made to work in a notebook too.

# %%
from workshop.storage import wait


@tool(name="remember")
def remember_in_folder(key: str, value: str) -> str:
    """Save one of Alice's preferences."""
    both_are_here.wait()
    wait(save_fact("Alice", key, value))
    return "Saved."


storage = LocalFileStorage(str(scratch()))
tell(remember_in_folder)
facts = wait(load_facts("ALICE "))

print("the store holds:", facts)
assert len(facts) == len(FACTS), f"Expected all of {FACTS}. Check that each fact gets a key of its own."

# %% [markdown]
# The next lessons use `open_memory()`, which is this design with a date and a source on each fact.

# %%
from workshop.memory import open_memory

memory = open_memory(f"file:{scratch()}")
memory.remember("Alice", "contact", "email")
print(memory.recall("alice"))

# %% [markdown]
# ## Limits
#
# - Two writers of the *same* fact still race, and the later one wins. That suits a preference. It does not
#   suit a balance or a stock count, which need a database transaction.
# - A rename survives a killed process. A power cut can still take the last few seconds of writes.
# - Reading a customer now takes one read for each fact, which you will notice over a network (lesson 3.5).
#
# `python run.py module_03_memory/agent_with_memory.py` is a chat with lesson 3.1's tools on this store. Tell
# it something, quit, and start it again.
#
# ## Recap
#
# - Two tool calls in one reply are two writers, and a shared file keeps only the later one's work.
# - Keep one document for each fact, under a hash of the tidied id, so that writers never meet.
# - An atomic write leaves the old document or the new one, and Strands' storages write that way.
#
# ## In your own project
#
# A tool can be `async` itself, and then it can use a Strands storage directly.
#
# ```python
# import hashlib
# from strands import Agent, tool
# from strands.storage import LocalFileStorage
#
# storage = LocalFileStorage("facts")
#
# @tool
# async def remember(key: str, value: str) -> str:
#     """Save one fact about the user."""
#     await storage.write(hashlib.sha256(key.lower().encode()).hexdigest(), f"{key}: {value}".encode())
#     return "Saved."
#
# agent = Agent(model=model, tools=[remember])
# ```
#
# ## Exercise
#
# A colleague has moved the tools to a Strands storage, and they still lose data. Fix them, in
# [exercises/02_memory_that_survives.py](../module_03_memory/exercises/02_memory_that_survives.py).
# Then run this cell. Stuck? Run `hint("3.2")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("3.2")

# %% [markdown]
# ## Sources
#
# - Python's [os.replace](https://docs.python.org/3/library/os.html#os.replace).
#
# Next: [3.3 Whose memory?](../notebooks/3_3_whose_memory.ipynb)

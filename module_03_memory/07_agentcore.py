# %% [markdown]
# # 3.7 AgentCore Memory
#
# In the last lesson, your own code pulled facts out of the talk, stored them and searched them. Amazon
# Bedrock AgentCore Memory offers to do all three for you. **What do you hand over, and what does it cost?**
#
# You need no AWS account. The real SDK will talk to an **emulator** that this course wrote, which holds each
# request to AWS's published API. It is not AWS: where AWS runs a language model, it applies a few crude
# rules.
#
# ```text
# your agent -- each turn, at once --> EVENTS, by actor and session
#     ^                                   |  strategies, later
#     +-- a search before each turn --- RECORDS, by namespace
# ```
#
# **Events** are the turns of a conversation, word for word, filed by *actor* (the customer) and *session*.
# AWS calls them short-term memory. In the background, **strategies** read the events and write **records**,
# which are long-term memory. Each strategy writes to a **namespace**, a path that you choose.
#
# ## Create a memory
#
# If you [have an account](../docs/aws.md), restart the kernel and set `ON_AWS = True`. The lesson will then
# take some minutes, and AWS will charge for it. Its last step deletes what it made.

# %%
import os

from workshop.course import scratch
from workshop.memory.agentcore import boto_session
from workshop.memory.agentcore.standin import StandIn

ON_AWS = False
os.environ["WORKSHOP_STORAGE"] = f"file:{scratch()}"
if not ON_AWS:
    StandIn(extraction_delay=3).start()  # the emulator, which ends with this process
aws = boto_session()  # a boto3.Session

print("Talking to", "AWS" if ON_AWS else "the emulator")

# %% [markdown]
# A *memory* is one resource for all your customers. Give it the four built-in strategies, which keep facts,
# likes and dislikes, a summary of each session, and how a finished episode went. Every path starts with the
# actor, and that is all that keeps one customer's records from another's. `create_memory` makes the SDK
# call that ends this lesson, unless the memory is there already, so that you can run the cell again.

# %%
from workshop.memory.agentcore import STRATEGIES, create_memory

memory_id = create_memory("workshop_lesson")

for strategy in STRATEGIES:
    for kind, settings in strategy.items():
        print(f"{kind}:\n    {settings}")

# %% [markdown]
# ## One setting swaps the store
#
# Strands' `MemoryManager` searches a **memory store** before each turn, and adds what it finds to the
# request. You will write a store in the next lesson. For now, take the package's `CustomerStore`, and run one
# agent on files and then on AgentCore. For `workshop chat`, that swap is one line in `.env`:
# `WORKSHOP_MEMORY`.

# %%
from strands import Agent
from strands.memory import MemoryManager

from workshop import XRay, get_model
from workshop.memory import CustomerStore, open_memory

xray = XRay(get_model())


def agent_with(store):
    manager = MemoryManager([store], search_tool_config=False)
    return Agent(model=xray, memory_manager=manager, callback_handler=None)


os.environ["WORKSHOP_TODAY"] = "2026-11-25"  # a memory carries its date, so fix the date
for url in (f"file:{scratch()}", f"agentcore://{memory_id}"):
    memory = open_memory(url)
    memory.remember("alice", "delivery address", "17 Quince Lane")
    store = CustomerStore(memory, "alice")
    store.extraction = None  # a question has no facts to extract
    print(f"{url.partition(':')[0]:>9}:", str(agent_with(store)("What is my delivery address?")).strip())
    assert "17 Quince Lane" in xray.last, "Expected her address in the request. Ask about it by name."

# %% [markdown]
# There the service did only the storing, and `remember` wrote a finished record.
#
# ## Let the service do the extracting
#
# The AgentCore SDK has a store of its own. It sends each turn as an event, and searches the customer's
# records before the next. An actor id may not hold `@` or `.`, so `safe_id` hashes it, as in lesson 3.2. We
# also have boto3 note each call that it makes to AWS, for later.

# %%
from bedrock_agentcore.memory import MemoryClient
from bedrock_agentcore.memory.integrations.strands.memorystore import AgentCoreMemoryStore

from workshop.storage import safe_id

aws_calls = []


def note_call(model, **details):
    aws_calls.append(model.name)  # boto3's "model" describes an operation


aws.events.register("before-call", note_call, unique_id="lesson")


def store_for(customer, session, writable):
    return AgentCoreMemoryStore(
        memory_id=memory_id,
        actor_id=safe_id(customer),
        session_id=session,
        namespace_path="/customers/{actorId}/",
        writable=writable,
        extraction=writable,
        client=MemoryClient(boto3_session=aws),
    )


# %% [markdown]
# On Monday, a new customer says two things about himself. We list his records the moment that the reply is
# in.
#
# > **Predict.** How many records will there be?

# %%
from uuid import uuid4

LOCKER = "7391"
MESSAGE = f"My locker code is {LOCKER}. I prefer morning deliveries."
bruno = f"bruno.{uuid4()}@example.com"  # a new one each time that you run this

aws_calls.clear()
agent_with(store_for(bruno, "monday", writable=True))(MESSAGE)
store_calls = list(aws_calls)
at_once = memory.records(bruno)

print(len(at_once), "records")

# %% tags=["answer"]
assert not at_once, "Expected no records yet. Keep the emulator's extraction_delay at 3 or more."

# %% [markdown] tags=["answer"]
# There are no records yet. Extraction happens later, on the service's side, and the call returned as soon as
# the event was stored. The emulator takes three seconds over it. On AWS, allow minutes.

# %% [markdown]
# Nothing tells your code when the strategies have finished, so it has to ask.

# %%
import time

for _ in range(300 if ON_AWS else 15):
    records = sorted(record.value for record in memory.records(bruno))
    if LOCKER in str(records):
        break
    time.sleep(1)

print("\n".join(records))
assert LOCKER in str(records), "Expected his code in a record. Run this cell again."

# %% [markdown]
# So a customer who opens a second chat at once may find that you have forgotten the first. When a fact
# cannot wait, write the record yourself, as `remember` does.
#
# > **Try it.** End `MESSAGE` with "Thanks, bye." and run the cells again from there. One more kind of
# > record appears, because an episode is written only once it is over.
#
# ## Look at the request
#
# On Tuesday, Bruno starts a new session with an empty history.

# %%
agent_with(store_for(bruno, "tuesday", writable=False))("What is my locker code?")

xray.last.show(find=LOCKER)
assert LOCKER in xray.last, "Expected his code in the request. Run the cell that waits for records first."

# %% [markdown]
# The service changed who does the work. It did not change how a model remembers: the records are text in
# the request. They also arrive in the strategy's own format, JSON and tags included, and you pay for those.
#
# ## The session manager in AWS's samples
#
# Events are the conversation, so they can do a session's job too. Most of AWS's samples use
# `AgentCoreMemorySessionManager` for that. It is built on Strands' deprecated session classes, so we turn
# that warning off. As in lesson 3.5, each turn gets a new agent.

# %%
import warnings

from bedrock_agentcore.memory.integrations.strands.config import AgentCoreMemoryConfig
from bedrock_agentcore.memory.integrations.strands.session_manager import AgentCoreMemorySessionManager

config = AgentCoreMemoryConfig(memory_id=memory_id, actor_id=safe_id("carol"), session_id=str(uuid4()))
for text in ("My voucher code is RX-7141. Please just say OK.", "What is my voucher code?"):
    time.sleep(5 if ON_AWS else 1)  # a listing lags behind a write
    aws_calls.clear()
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        session = AgentCoreMemorySessionManager(config, boto_session=aws)
        print(Agent(model=xray, session_manager=session, callback_handler=None)(text))
session_calls = list(aws_calls)

assert "RX-7141" in xray.last, "Expected the first turn to be restored. Make the sleep longer."

# %% [markdown]
# It works, and given a `retrieval_config` it searches the records too. Know three things before you choose
# it. Strands refuses to combine it with `context_manager=`, which module 4 is built on. The memories that it
# retrieves stay in the history, and pile up. And when a read fails or lags, it starts an empty chat without
# raising an error. The store, beside a session on S3, has none of these faults.
#
# ## Measure
#
# Times on an emulator mean nothing, but the calls to AWS are the real SDK's. Here is one turn of each.

# %%
from workshop.xray import show_table

rows = []
for name in sorted(set(store_calls + session_calls)):
    rows.append(
        {"call": name, "store": store_calls.count(name), "session manager": session_calls.count(name)}
    )
show_table(rows, "Calls to AWS in one turn")

assert len(session_calls) > len(store_calls), "Expected more from the manager. Run both chats again."

# %% [markdown]
# The calls are made one after another, so the customer waits for each. The store does not resume a chat, so
# add the two calls of a session on S3 to its column.
#
# They are billed as well. In October 2026, a thousand searches cost 50 cents, and a thousand records 75 cents
# a month. Events go by size, with a minimum: about 1.2 cents to write a thousand short ones, and a fifth of
# that to read them back. So the searches are most of the bill: 10 dollars for a thousand chats of twenty
# turns. In return, your own model makes no extraction calls. Check
# [today's prices](https://aws.amazon.com/bedrock/agentcore/pricing/).
#
# | You need | Choose |
# |---|---|
# | To resume a chat | A session on S3 (lesson 3.5): simpler, cheaper, and ready at once |
# | A few exact facts about each customer | Your own records, on any storage (lessons 3.2 and 3.8) |
# | Facts, summaries and episodes from much talk, with no pipeline of yours to run | AgentCore's strategies |
#
# ## Erase, and clean up
#
# To forget a customer here, you must delete the events as well as the records. The events hold every word,
# and the service may still be extracting from them. `erase_customer` deletes both.

# %%
from workshop.memory import erase_customer

erasure = erase_customer(memory, bruno)

print("Records listed:", len(memory.records(bruno)), "  Still pending:", erasure.pending_until is not None)
assert not memory.records(bruno), "Expected no records for Bruno. One came late: run this cell again."

# %% [markdown]
# The list is empty, and yet the erasure is **pending**. You can only delete what is listed, and a listing can
# miss the last minute or two of writes. `workshop memory forget` says the same, and gives a time, two minutes
# later, at which to run it again. Only a run after that time which finds nothing says "Confirmed". Until
# then, do not tell Bruno that it is done.
#
# Events expire, after seven days in this memory. Records stay, and are billed, until you delete them, so
# delete the memory now. From a terminal, that is `workshop agentcore delete workshop_lesson`. To go back
# after this step, run the lesson from the top.

# %%
from workshop.memory.agentcore import delete_memory

print("Deleted." if delete_memory("workshop_lesson") else "It had already gone.")

# %% [markdown]
# ## Limits
#
# - The emulator shows the shape of the service, not its quality or speed. [Its assumptions are
#   listed](../docs/aws.md#the-stand-in).
# - A built-in strategy decides what is worth keeping, and rewords it. Read the records before you trust them.
# - `MemoryManager` logs a failed search and carries on without it, so a throttled agent just seems
#   forgetful. `open_memory` raises an error instead.
#
# ## Recap
#
# - AgentCore keeps each turn as an event, and its strategies turn events into records some time later.
# - Its store plugs into `MemoryManager`, and the records reach the model as text, like any other memory.
# - To erase a customer, delete the events and the records, and then look again after the lag.
#
# ## In your own project
#
# Call `create` once and keep the id. Then build an agent for each user and session.
#
# ```python
# from bedrock_agentcore.memory import MemoryClient
# from bedrock_agentcore.memory.integrations.strands.memorystore import AgentCoreMemoryStore
# from strands import Agent
# from strands.memory import MemoryManager
#
# def create():
#     facts = {"name": "facts", "namespaceTemplates": ["/customers/{actorId}/facts/"]}
#     return MemoryClient().create_memory_and_wait("my_app", [{"semanticMemoryStrategy": facts}])["id"]
#
# def agent_for(memory_id, user_id, session_id):
#     store = AgentCoreMemoryStore(
#         memory_id=memory_id, actor_id=user_id, session_id=session_id,
#         namespace_path="/customers/{actorId}/", writable=True, extraction=True,
#     )
#     return Agent(model=model, memory_manager=MemoryManager([store]))
# ```
#
# ## Exercise
#
# The session manager trusts the order of a listing, and hides a failed read. Resume a chat without either
# fault, in [exercises/07_agentcore.py](../module_03_memory/exercises/07_agentcore.py).
# Then run this cell. Stuck? Run `hint("3.7")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("3.7")

# %% [markdown]
# ## Sources
#
# - AWS, [AgentCore Memory](https://docs.aws.amazon.com/bedrock-agentcore/latest/devguide/memory.html).
# - The [AgentCore SDK](https://github.com/aws/bedrock-agentcore-sdk-python).
#
# Next: [3.8 A memory store of your own](../notebooks/3_8_own_store.ipynb)

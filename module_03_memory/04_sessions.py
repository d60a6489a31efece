# %% [markdown]
# # 3.4 Sessions
#
# Alice is halfway through an order when your server restarts. Long-term memory still has her shoe size, but
# not the voucher code that she typed a minute ago. **How does a conversation outlive its process?**
#
# It has to be saved, and a saved conversation is called a **session**. You will resume one in another
# process, and then find out what a session does not do for you.

# %% [markdown]
# ## Save a conversation
#
# A session needs an id and a place. `SnapshotSessionManager` takes both. It saves the agent after every
# turn, and restores it when an agent is made with the same id.
#
# ```text
# process 1:  Agent --> a turn --> save --+    session "return-1":
#                                         +--> messages, state,
# process 2:  Agent <-- restore <---------+    system prompt
# ```

# %%
from strands import Agent
from strands.session import SnapshotSessionManager
from strands.storage import InMemoryStorage, LocalFileStorage

from workshop import XRay, get_model
from workshop.course import scratch

CODE = "RX-7141"
xray = XRay(get_model())


def open_chat(session_id, storage, **options):
    session = SnapshotSessionManager(session_id, storage=storage)
    return Agent(model=xray, session_manager=session, callback_handler=None, **options)


# %% [markdown]
# Take one turn, and save it in each of two places: this process's memory, and a folder. Then open each chat
# again.

# %%
for storage in (InMemoryStorage(), LocalFileStorage(str(scratch()))):
    open_chat("return-1", storage)(f"My voucher code is {CODE}.")
    print(f"{type(storage).__name__}: {len(open_chat('return-1', storage).messages)} messages restored")

# %% [markdown]
# ## Restart
#
# Both work, and both would pass a unit test. The real test is another process. It will run this
# program, and `sys.argv[1]` will be the folder.

# %%
AFTER_RESTART = """
import sys
from strands import Agent
from strands.session import SnapshotSessionManager
from strands.storage import InMemoryStorage, LocalFileStorage
from workshop import get_model

for storage in (InMemoryStorage(), LocalFileStorage(sys.argv[1])):
    session = SnapshotSessionManager("return-1", storage=storage)
    agent = Agent(model=get_model(), session_manager=session, callback_handler=None)
    print(f"{type(storage).__name__}: {len(agent.messages)} messages restored")
    print(agent("What is my voucher code?"))
"""

# %% [markdown]
# > **Predict.** How many messages will each storage give back there?

# %%
import subprocess
import sys

folder = scratch()
for storage in (InMemoryStorage(), LocalFileStorage(str(folder))):
    open_chat("return-1", storage)(f"My voucher code is {CODE}.")
command = [sys.executable, "-X", "utf8", "-c", AFTER_RESTART, folder]
output = subprocess.check_output(command, encoding="utf-8")

print(output)

# %% tags=["answer"]
assert "InMemoryStorage: 0" in output, "Expected nothing from memory. Make a new InMemoryStorage() there."
assert "LocalFileStorage: 2" in output, "Expected 2 messages from disk. Use one session id in both programs."
assert CODE in output, f"Expected {CODE} in the second reply. Choose a code that looks like one."

# %% [markdown] tags=["answer"]
# `InMemoryStorage` gives back no messages, and the folder gives back two. What was in memory ended with the
# process that held it, so only the second agent can give her the code.

# %% [markdown]
# > **Try it.** Change `CODE`, and run the lesson again down to here.
#
# ## Look at the request
#
# Here are the same two turns in this process, where the X-ray can see them. Each has an agent of its own.

# %%
folder, xray = scratch(), XRay(get_model())
on_disk = LocalFileStorage(str(folder))
open_chat("return-1", on_disk)(f"My voucher code is {CODE}.")
open_chat("return-1", on_disk)("What is my voucher code?")

xray.last.show(find=CODE)
for path in folder.rglob("*.json"):
    print("stored in", path.relative_to(folder).as_posix())
assert len(xray.last.messages) == 3, "Expected 3 messages sent. Give both agents the same session id."

# %% [markdown]
# The model cannot tell that the agent is new. This is the planted history of lesson 1.1, read from a file.
#
# ## A new chat
#
# > **Predict.** Alice starts a new chat, on the same storage. Is her code in the request?

# %%
from uuid import uuid4

print(open_chat(str(uuid4()), on_disk)("What is my voucher code?"))
code_sent = CODE in xray.last
print("code sent:", code_sent)

# %% tags=["answer"]
assert not code_sent, "Expected no code in a new chat. Give it a session id of its own."

# %% [markdown] tags=["answer"]
# No, her code is not in a new chat's request. A session continues one conversation, and customer memory
# crosses between them. Nor can one endless session do both jobs, because it saves only what the agent still
# holds: a turn that the sliding window has dropped stays dropped.
#
# | | Session | Customer memory |
# |---|---|---|
# | Answers | Where were we? | Who is this? |
# | Found by | session id | customer id |
# | Holds | messages, word for word | a few chosen facts |
# | Keep it for | days | as long as it is true and wanted |

# %% [markdown]
# ## A trap
#
# You change the returns policy in the system prompt, and deploy.
#
# > **Predict.** Which policy does a resumed chat follow?

# %%
OLD, NEW = "Returns are free for 30 days.", "Returns are free for 14 days."
storage = InMemoryStorage()
open_chat("policy", storage, system_prompt=OLD)("Hello.")
resumed = open_chat("policy", storage, system_prompt=NEW)

print(resumed.system_prompt)

# %% tags=["answer"]
assert resumed.system_prompt == OLD, "Expected the old prompt. Give both agents the same session id."

# %% [markdown] tags=["answer"]
# A resumed chat follows the old policy. The snapshot holds the system prompt too, and restoring it overwrites
# the one that you passed.

# %% [markdown]
# The fix is to set `agent.system_prompt` again after the restore. Make two more changes before you ship.
#
# - File each session under its customer, or Bob can open Alice's chat by guessing its id. `namespace` gives a
#   view of a storage under a prefix.
# - Save after every message, and not only when a turn ends. Otherwise a tool that ran just before a crash
#   leaves no trace.


# %%
def open_customer_chat(customer, session_id, storage, system_prompt):
    own = storage.namespace(f"chats/{customer}")  # an id from your login; hash any other, as in lesson 3.2
    session = SnapshotSessionManager(session_id, storage=own, save_latest_on="message")
    agent = Agent(model=xray, session_manager=session, callback_handler=None)
    agent.system_prompt = system_prompt
    return agent


storage = InMemoryStorage()
open_customer_chat("alice", "policy", storage, OLD)("Hello.")
alice = open_customer_chat("alice", "policy", storage, NEW)
bob = open_customer_chat("bob", "policy", storage, NEW)

print(f"Alice has {len(alice.messages)} messages, and Bob has {len(bob.messages)}.", alice.system_prompt)
assert alice.system_prompt == NEW, "Expected the new prompt. Set it after the agent is made."
assert alice.messages and not bob.messages, "Expected Alice's chat for her alone. Check the namespace."

# %% [markdown]
# `workshop chat` does all three, through the package's `open_session`. It also
# locks the session, because two chats on one session would each save over the other, as in lesson 3.2. Try
# `workshop chat --customer alice --session demo` in two terminals at once.
#
# ## The older way
#
# Most tutorials use `FileSessionManager`. It is **deprecated**, and `SnapshotSessionManager` with a
# `LocalFileStorage` is its successor. Run it once, so that you know it when you meet it.

# %%
import warnings

from strands.session import FileSessionManager

old_folder = scratch()
with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
    session = FileSessionManager("return-1", storage_dir=str(old_folder))
    Agent(model=xray, session_manager=session, callback_handler=None)(f"My voucher code is {CODE}.")

print(sorted(path.name for path in old_folder.rglob("*.json")))

# %% [markdown]
# It keeps a file for each message, so a long chat takes many reads to restore. A snapshot takes one.
#
# ## Limits
#
# A session brings back what the agent had *seen*. It promises nothing about what the agent had *done*.
# Suppose that a refund tool pays Alice, and the process dies before the result is saved. The resumed agent
# cannot know whether she was paid. It may pay again, or never. The saved history may also end in the middle
# of that turn, and some providers refuse one that does.
#
# | You need | Use |
# |---|---|
# | The conversation to carry on | a session |
# | A repeated tool call to do no harm | an idempotency key: the same refund id pays only once |
# | Every step to finish, in order, with retries | a workflow engine, such as Step Functions or Temporal |
#
# They combine well: the agent talks, and its tool starts the workflow.
#
# ## Recap
#
# - A session is one saved conversation, and only a test in another process proves that it is saved.
# - A session says where you were, and customer memory says who this is. Most products need both.
# - A restore brings back the old system prompt, and promises nothing about what a tool has done.
#
# ## In your own project
#
# Take the user's id from your login, and make a new session id for each conversation.
#
# ```python
# from strands import Agent
# from strands.session import SnapshotSessionManager
# from strands.storage import LocalFileStorage
#
# storage = LocalFileStorage("state").namespace("chats/user-17")
# agent = Agent(model=model, session_manager=SnapshotSessionManager("chat-1", storage=storage))
# agent.system_prompt = "You are a helpful assistant."
# agent("Hello.")
# ```
#
# ## Exercise
#
# Configure a session that survives a deploy, a crash and a nosy customer, in
# [exercises/04_sessions.py](../module_03_memory/exercises/04_sessions.py).
# Then run this cell. Stuck? Run `hint("3.4")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("3.4")

# %% [markdown]
# ## Sources
#
# - LangGraph, [Persistence](https://docs.langchain.com/oss/python/langgraph/persistence).
# - Stripe, [Idempotent requests](https://docs.stripe.com/api/idempotent_requests).
#
# Next: [3.5 Sessions beyond one machine](../notebooks/3_5_beyond_one_machine.ipynb)

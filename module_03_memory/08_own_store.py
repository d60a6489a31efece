# %% [markdown]
# # 3.8 A memory store of your own
#
# In lesson 3.6 you called `extract`, `consolidate` and `retrieve` by hand, on a list that died with the
# process. **How do they become memory that any Strands agent can use?**
#
# Strands' `MemoryManager` does the calling. You give it a **memory store**, an object with two methods that
# matter. You will write two stores, run Strands' own beside them, and see what each one loses.
#
# ```text
# before a turn:  manager --> store.search(message) --> the request
# after a turn:   manager --> store.add_messages(the turn) --> disk
# ```

# %% [markdown]
# ## Two helpers
#
# You have met both: `safe_name` is from lesson 3.2, and `similarity` from lesson 3.6. This `safe_name` does
# not tidy its text first, because the id now comes from your login, where "Al" and "al" may be two people.
# Keep `.strip().lower()` for a key that a model writes, such as a topic.
#
# `embed` is the only part of these stores that comes from this course. It runs all-MiniLM-L6-v2, a small open
# model that turns a text into 384 numbers. At work, run the same model with the `sentence-transformers`
# package, or call a hosted one, as the end of this lesson does.

# %%
import hashlib

from workshop.models import embed


def safe_name(text):
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def similarity(one, other):
    a, b = embed([one, other])
    return float(a @ b)


print(len(embed(["I live in York."])[0]), "numbers for a text")

# %% [markdown]
# ## A store that keeps her words
#
# The simplest store needs no language model. It keeps what the customer said, with the date, as one document
# for each message. Strands reads the five attributes, and calls `search` and `add_messages`. It has no way to
# delete a memory and no idea of a customer, so `forget` and the namespace are up to you.

# %%
import json

from strands.memory import InvocationTrigger, MemoryEntry, MemoryManager, MemoryStore


class WordStore(MemoryStore):
    def __init__(self, customer, storage, today):
        self.name = "customer"
        self.description = "What this customer said in earlier chats."
        self.max_search_results = 2
        self.writable = True
        self.extraction = {"trigger": InvocationTrigger()}  # call add_messages after every turn
        self.storage = storage.namespace(f"memory/{safe_name(customer)}")
        self.today = today

    async def load(self):
        """Everything that is kept, as {text: date}."""
        dates = {}
        for key in await self.storage.list(""):
            text, date = json.loads(await self.storage.read(key))
            dates[text] = date
        return dates

    async def search(self, query, options=None):
        dates = await self.load()
        nearest = sorted(dates, key=lambda text: similarity(text, query), reverse=True)
        lines = [f"{dates[text]}: {text}" for text in nearest[: self.max_search_results]]
        return [MemoryEntry(line) for line in sorted(lines)]  # oldest first

    async def add_messages(self, messages, context=None):
        for message in messages:
            if message["role"] == "user":  # never learn from the agent's own replies
                await self.learn(" ".join(block.get("text", "") for block in message["content"]))

    async def learn(self, text):
        await self.keep(text)

    async def keep(self, text):
        await self.storage.write(safe_name(text), json.dumps([text, self.today]).encode())

    async def forget(self, text):
        await self.storage.delete(safe_name(text))


# %% [markdown]
# `chat` is one message to a new agent, so only the store connects one chat to the next. The manager would
# also give the model a `search_memory` tool. We turn that off, because it searches before every turn anyway.

# %%
from strands import Agent
from strands.storage import LocalFileStorage

from workshop import XRay, get_model
from workshop.course import scratch

xray = XRay(get_model())
SYSTEM_PROMPT = """You are the support agent of a small online shop.
<memory> holds notes from this customer's earlier chats. Use them only to answer the customer's message."""


def chat(store, text):
    manager = MemoryManager([store], search_tool_config=False)
    agent = Agent(model=xray, system_prompt=SYSTEM_PROMPT, memory_manager=manager, callback_handler=None)
    return str(agent(text)).strip()


# %% [markdown]
# > **Predict.** Alice gives her locker number in one chat. Then she and Bob each ask for theirs. Whose
# > request holds the number?

# %%
LOCKER = "7391"
storage = LocalFileStorage(str(scratch()))
chat(WordStore("alice", storage, "2026-03-02"), f"Leave my parcels in locker {LOCKER}.")

sent = {}
for customer in ("bob", "alice"):
    reply = chat(WordStore(customer, storage, "2026-03-09"), "Which locker do my parcels go to?")
    sent[customer] = LOCKER in xray.last

print("the number was sent:", sent)
xray.last.show(find=LOCKER)

# %% tags=["answer"]
assert sent == {"bob": False, "alice": True}, "Expected the number for Alice alone. Check the namespace."
assert LOCKER in reply, f"Expected {LOCKER} in Alice's reply. Ask her question more plainly."

# %% [markdown] tags=["answer"]
# Only Alice's request holds it, because each store can reach only its own customer's namespace. The manager
# added the `<memory>` block for this one call, and did not put it in the history.

# %% [markdown]
# ## A store that keeps facts
#
# Now bring in lesson 3.6. This time extraction uses structured output too, so there are no lines to parse.
# The examples and the judge are the same as before. `invoke_async` is how you call an agent from inside an
# `async` function.

# %%
from typing import Literal

from pydantic import BaseModel

EXTRACT_PROMPT = """List the lasting facts that a customer's message gives about the customer.
Always answer by calling Facts, even if the list is empty.

"Good evening! I live in Perth and I play golf." gives {"facts": ["city: Perth", "hobby: golf"]}
"Is the blue lamp in stock?" gives {"facts": []}
"Text me, please. And I cannot eat nuts." gives {"facts": ["contact by: text", "allergy: nuts"]}
"What time do you close?" gives {"facts": []}
"I have sold my car." gives {"facts": ["car: none any more"]}"""

JUDGE_PROMPT = """Compare a customer's OLD fact with their NEW one. Always answer by calling Judgement.
both true: they are about different things, or a person can have both.
changed: NEW is a new value for the very same thing, even in other words.
ended: NEW says that they no longer have it.

OLD hobby: golf, NEW hobby: chess. A person can have many hobbies: both true
OLD city: Perth, NEW lives in: Cork. A person lives in one place: changed
OLD wife's age: 40, NEW age: 43. These are two different people: both true
OLD car: Fiat, NEW car: none any more. The car has gone: ended
OLD payment: card, NEW pays by: cash. These are one preference: changed
OLD hat size: 7, NEW glove size: 8. Hats and gloves are different things: both true"""


class Facts(BaseModel):
    """Write each fact as "topic: value"."""

    facts: list[str]


class Judgement(BaseModel):
    """Give a reason of a few words, and then the verdict."""

    reason: str
    verdict: Literal["both true", "changed", "ended"]


async def ask(prompt, text, answer_class):
    agent = Agent(model=xray, system_prompt=prompt, callback_handler=None)
    result = await agent.invoke_async(text, structured_output_model=answer_class)
    return result.structured_output


# %% [markdown]
# The new store inherits everything from the first, and changes only what it learns from a message. As in
# lesson 3.6, it asks the judge only about a related fact. It writes the new fact before it deletes the old
# one, so that a crash in between loses nothing.


# %%
class FactStore(WordStore):
    async def learn(self, text):
        known = list(await self.load())
        found = await ask(EXTRACT_PROMPT, f'Call Facts for "{text}"', Facts)
        for new in found.facts:
            old = max(known, key=lambda fact: similarity(fact, new), default=None)
            verdict = "both true"
            if old is not None and old != new and similarity(old, new) >= 0.3:
                judgement = await ask(JUDGE_PROMPT, f"OLD {old}, NEW {new}.", Judgement)
                verdict = judgement.verdict
            if verdict != "ended":
                await self.keep(new)
            if verdict != "both true":
                await self.forget(old)


# %% [markdown]
# ## Three stores, the same chats
#
# Strands ships a store too. `FileMemoryStore` has a model write notes, keeps them as Markdown files, and
# searches them by keyword. It uses its name as its folder, so name it after the customer.

# %%
from strands.vended_memory_stores.file_memory_store import FileMemoryStore


def strands_store(customer, storage, today):
    return FileMemoryStore(name=safe_name(customer), storage=storage, extraction=True)


STORES = {"words": WordStore, "facts": FactStore, "Strands": strands_store}
CHATS = {
    "2026-03-02": "I live in York, and my shoe size is 38.",
    "2026-04-10": "Do you sell tents for two people?",
    "2026-06-15": "I have moved, and now live in Leeds.",
}

# %% [markdown]
# Give each store a folder and the same three chats, and then read its files.
#
# > **Predict.** Which stores will still hold York after she has moved?

# %%
folders, calls, kept = {}, {}, {}
for name, make_store in STORES.items():
    folders[name], xray = scratch(), XRay(get_model())
    for date, text in CHATS.items():
        chat(make_store("alice", LocalFileStorage(str(folders[name])), date), text)
    calls[name] = list(xray.calls)
    files = [path for path in folders[name].rglob("*") if path.is_file()]
    kept[name] = "\n".join(sorted(path.read_text("utf-8") for path in files))
    print(f"--- {name}\n{kept[name]}")

# %% tags=["answer"]
assert "York" in kept["words"], "Expected her words about York. Put the chats back."
assert "Leeds" in kept["facts"] and "York" not in kept["facts"], (
    "Expected Leeds to replace York. Have her say plainly where she lives now."
)

# %% [markdown] tags=["answer"]
# Her words still hold York, with its date, and so do Strands' notes, which only ever grow. In the store of
# facts, Leeds has replaced it.
#
# Both extractors also went wrong on the default model. Ours took a passing question about tents for lasting
# facts, though the extractor of lesson 3.6 skipped one like it. Strands' reads the replies too, so it has
# kept "we do sell tents", which the agent made up: it has no catalog here.

# %% [markdown]
# Now ask each store one question about the present, and one about the past. Setting `extraction` to `None`
# makes a chat read-only, so that these questions are not remembered in their turn.

# %%
QUESTIONS = {"Which city do I live in now?": "Leeds", "Which city did I live in before I moved?": "York"}

had_answer = {}
for question, answer in QUESTIONS.items():
    print(question)
    for name, make_store in STORES.items():
        store = make_store("alice", LocalFileStorage(str(folders[name])), "2026-07-01")
        store.extraction = None
        reply = chat(store, question)
        had_answer[name, answer] = answer in xray.last
        print(f"  {name:8} {answer} sent: {had_answer[name, answer]!s:6} {reply}")

assert had_answer["words", "York"] and not had_answer["facts", "York"], (
    "Expected York from her words, and not from the facts. Keep the question about the past."
)

# %% [markdown]
# Only her dated words answer both questions, and each wrong reply has its cause in the request. The store of
# facts no longer has York, so the model names the only city that it was sent. Strands' store has Leeds, but
# its search goes by keywords, and "Moved to Leeds" shares none with the first question.
#
# > **Try it.** Add "Which product did I ask about in April?" to `QUESTIONS`, with the answer "tent". Which
# > store sends nothing about it, and does the model then admit that it does not know?
#
# ## Measure
#
# Every chat took one call for its reply. Any other call is the price of memory.

# %%
from workshop.xray import show_table

rows = []
for name in STORES:
    extra = [call for call in calls[name] if call.system_prompt != SYSTEM_PROMPT]
    rows.append(
        {"store": name, "extra calls": len(extra), "their tokens": sum(call.tokens for call in extra)}
    )
show_table(rows, f"Remembering {len(CHATS)} messages")

assert rows[0]["extra calls"] == 0 < rows[1]["extra calls"], (
    "Expected only words to be free. Rerun the chats."
)

# %% [markdown]
# Her dated words cost no model call and lose nothing. But there is more text to search and to protect, and
# the model must work out on each turn what still holds. Extracted facts cost a call for each message, and one
# more for each fact that is judged. They are short and current, but they lose whatever the extractor skipped
# or the judge replaced, and they keep the extractor's mistakes.
#
# Start with the words, because you can extract facts from them later and cannot go the other way. Add facts
# when you need a short profile to show or to send every time. `workshop chat` keeps the words, and has a
# model mark which of them have been replaced. [docs/memory.md](../docs/memory.md) describes it.
#
# ## Erase
#
# Lesson 3.3 promised that a customer can see and erase what you keep. `load` and `forget` are all that it
# takes. As before, believe the disk.

# %%
from workshop.storage import wait

folder = scratch()
store = WordStore("alice", LocalFileStorage(str(folder)), "2026-03-02")
chat(store, f"Leave my parcels in locker {LOCKER}.")

for text in wait(store.load()):
    print("erasing:", text)
    wait(store.forget(text))

left = [path for path in folder.rglob("*") if path.is_file()]
print("files left:", len(left))
assert not left, "Expected an empty folder. Forget every text that `load` returns."

# %% [markdown]
# ## Limits
#
# - `search` reads and embeds every memory on every turn. Past a few hundred, store each embedding beside its
#   text, or use a database with a vector index. It also sends its two nearest, however far away they are.
# - A saved session holds the same words, so an erasure must delete the customer's sessions too.
# - Three chats show how each store can fail, and not how often. Lesson 5.6 is about measuring that.
# - These stores keep whatever is typed, a password included. Lesson 5.5 is about what should not get in.
# - If a store raises an error, `MemoryManager` logs a warning and answers without memory. Watch for it.
# - Memory is sent with the customer's message, and not on the call after a tool result. For an agent with
#   tools, pass `injection={"trigger": "everyTurn"}` to the manager.
#
# ## Recap
#
# - A memory store is `search` and `add_messages`, and `MemoryManager` calls them around every turn.
# - Keeping customers apart, correcting and erasing are your store's job, because Strands does none of them.
# - Dated words cost no model call and lose nothing, while extracted facts are shorter and leave things out.
#
# ## In your own project
#
# Copy `safe_name` and `WordStore` as they are, and give the store any Strands storage, such as `S3Storage`.
# For `FactStore`, also copy the cell above it, with your own model in place of `xray`. Only `similarity`
# needs replacing, and this one uses Amazon Titan on Bedrock. Its scores differ, so check the 0.3 again.
#
# ```python
# import json
# import boto3
#
# def embed_one(text):
#     body = json.dumps({"inputText": text, "normalize": True})
#     client = boto3.client("bedrock-runtime")
#     response = client.invoke_model(modelId="amazon.titan-embed-text-v2:0", body=body)
#     return json.load(response["body"])["embedding"]  # keep it: each call is billed
#
# def similarity(one, other):
#     return sum(a * b for a, b in zip(embed_one(one), embed_one(other)))
# ```
#
# ## Exercise
#
# Write a store from nothing and hand it to an agent, in
# [exercises/08_own_store.py](../module_03_memory/exercises/08_own_store.py).
# Then run this cell. Stuck? Run `hint("3.8")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("3.8")

# %% [markdown]
# ## Quiz
#
# These questions cover module 3. Choose your answer, and then click it to see why it is right or wrong.

# %%
from workshop.course import quiz

quiz(3)

# %% [markdown]
# Then give your own agent a session and a memory store, in step 3 of
# [project/README.md](../project/README.md). `workshop check project.3` checks it.
#
# ## Sources
#
# - [all-MiniLM-L6-v2](https://huggingface.co/sentence-transformers/all-MiniLM-L6-v2).
# - [Amazon Titan](https://docs.aws.amazon.com/bedrock/latest/userguide/titan-embedding-models.html).
#
# Next: [4.1 L1, L2, L3](../notebooks/4_1_levels.ipynb)

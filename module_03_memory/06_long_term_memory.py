# %% [markdown]
# # 3.6 Long-term and episodic memory
#
# So far, a fact is saved only if the model thinks of calling a tool, and recalled only if it thinks of
# calling another. A good shop assistant needs no prompting. **Can memory work without being asked?**
#
# It can, in three steps, and you will write each one.
#
# ```text
# after a turn:    message --> EXTRACT facts --> CONSOLIDATE with the old ones --> memory
# before a turn:   message --> RETRIEVE the few that matter <------------------------+
# ```

# %% [markdown]
# ## Extract
#
# After each turn, a second model call reads the customer's message and writes down what is worth keeping. It
# has one job, so it gets a prompt of its own. A small model learns more from examples than from rules,
# and most of all from examples that are planted as earlier turns, as in lesson 1.1.

# %%
from strands import Agent

from workshop import XRay, get_model

model = get_model()
EXTRACT = [
    'List the lasting facts that a message gives about its writer, one a line, as "topic: value", or NONE.',
    ('"Good evening! I live in Perth and I play golf."', "city: Perth\nhobby: golf"),
    ('"Is the blue lamp in stock?"', "NONE"),
    ('"Text me, please. And I cannot eat nuts."', "contact by: text\nallergy: nuts"),
    ('"I have sold my car."', "car: none any more"),
]


def ask(prompt, text):
    instructions, *examples = prompt
    turns = [zip(("user", "assistant"), example, strict=True) for example in examples]
    messages = [{"role": role, "content": [{"text": words}]} for turn in turns for role, words in turn]
    agent = Agent(model=model, system_prompt=instructions, messages=messages, callback_handler=None)
    return str(agent(text)).strip()


def extract(message):
    return [line.strip() for line in ask(EXTRACT, f'"{message}"').splitlines() if ": " in line]


# %% [markdown]
# Here is Alice's Monday. She never asks for anything to be remembered.

# %%
ALLERGY = "latex"
MONDAY = [
    f"Good morning! My shoe size is 38, and I'm allergic to {ALLERGY}.",
    "Do you sell tents?",
    "I have a dog. I prefer to be contacted by email.",
]

monday = []
for message in MONDAY:
    monday += (found := extract(message))
    print(f"{message}\n    {found}")

assert ALLERGY.lower() in str(monday).lower(), f"Expected a fact about {ALLERGY}. Add an example to EXTRACT."

# %% [markdown]
# > **Try it.** Add "My sister is vegan." to `MONDAY`. Whose diet is written down? If it is wrong, mend
# > `EXTRACT` with one more example.
#
# ## Consolidate
#
# People change their minds, so a store that only adds will contradict itself. Each new fact must be weighed
# against the old. An **embedding** is a list of numbers for a text, made so that similar meanings get similar
# numbers. Python's `a @ b` multiplies two such lists pair by pair and adds up the products: near 1 for the
# same meaning, and near 0 for unrelated texts. That suggests a rule: replace an old fact when the new one
# scores high enough against it.
#
# > **Predict.** Is there a score above which it is safe to replace?

# %% tags=["nbval-ignore-output"]
from workshop.models import embed


def similarity(one, other):
    return float(embed([one])[0] @ embed([other])[0])


PAIRS = [
    ("budget: 50", "spending limit: 80", "REPLACE"),
    ("job: teacher", "occupation: pilot", "REPLACE"),
    ("home address: 4 Elm Road", "work address: 9 Elm Road", "ADD"),
    ("son's name: Sam", "daughter's name: Pam", "ADD"),
]
scores = {"REPLACE": [], "ADD": []}
for old, new, right in PAIRS:
    scores[right].append(similarity(old, new))
    print(f"{scores[right][-1]:.2f}  should {right:8} {old}  |  {new}")

# %% tags=["answer"]
assert max(scores["ADD"]) > min(scores["REPLACE"]), "Expected the scores to overlap. Put the addresses back."

# %% [markdown] tags=["answer"]
# No. Embeddings measure "related", and a work address is closely related to a home address, which it must not
# replace. They can find the fact to compare with, but they cannot judge it.

# %% [markdown]
# Ask the model instead, and score it on the same pairs. Its reason comes first, so that the verdict can
# follow from it.

# %%
import re

JUDGE = [
    "Compare a customer's OLD fact with their NEW one. Give a short reason, and then one word: ADD if both "
    "can be true at once, REPLACE if NEW is a new value for the same thing, REMOVE if OLD has just ended.",
    ("OLD: hobby: golf\nNEW: hobby: chess", "A person can have many hobbies. ADD"),
    ("OLD: city: Perth\nNEW: lives in: Leeds", "Both say where they live, and that is one place. REPLACE"),
    ("OLD: wife's age: 40\nNEW: age: 43", "These are two different people. ADD"),
    ("OLD: car: Fiat\nNEW: car: none any more", "The car has gone. REMOVE"),
    ("OLD: payment: card\nNEW: pays by: cash", "Both are words for the same preference. REPLACE"),
    ("OLD: allergy: nuts\nNEW: allergy: wasps", "A person can have many allergies. ADD"),
    ("OLD: hat size: 7\nNEW: glove size: 8", "Hats and gloves are different things. ADD"),
]


def judge(old, new):
    words = re.findall("ADD|REPLACE|REMOVE", ask(JUDGE, f"OLD: {old}\nNEW: {new}"))
    return words[-1] if words else "ADD"


verdicts = [judge(old, new) for old, new, _ in PAIRS]
correct = sum(verdict == right for verdict, (_, _, right) in zip(verdicts, PAIRS, strict=True))
print(verdicts, f"{correct} of {len(PAIRS)} right")

# %% [markdown]
# A model errs too: the default one thinks that a teacher may also be a pilot. The difference is that you
# can teach it, with one more example in `JUDGE`, and a threshold cannot be taught.
#
# Now join the two: the embedding finds the nearest old fact, and the model judges the pair. The two possible
# mistakes are not equal. Keep a stale fact, and the newer one is still beside it. Replace the wrong fact, and
# it is gone. So any answer that we cannot read counts as ADD.


# %%
def consolidate(facts, new):
    old = max(facts, key=lambda fact: similarity(fact, new), default=None)
    verdict = judge(old, new) if old else "ADD"
    print(f"{verdict:8} {new}  (nearest: {old})")
    if verdict in ("REPLACE", "REMOVE"):
        facts.remove(old)
    if verdict != "REMOVE":
        facts.append(new)


facts = list(monday)
for message in ["Contact me by phone from now on.", "I'm allergic to wool too.", "I no longer have a dog."]:
    for new in extract(message):
        consolidate(facts, new)

print(facts)
assert "phone" in str(facts) and "email" not in str(facts), "Expected phone to replace email. Mend JUDGE."

# %% [markdown]
# ## Retrieve
#
# After a year Alice may have hundreds of memories, and most have nothing to do with today's message. Here
# "related" is exactly what you want, so embeddings get the job. `chat` sends one message to a **new agent**,
# and puts the two nearest memories in front of it, if they score at least 0.3.


# %%
def chat(message, memories, tools=()):
    ranked = sorted(memories, key=lambda memory: -similarity(memory, message))
    near = [memory for memory in ranked[:2] if similarity(memory, message) >= 0.3]
    xray = XRay(model)
    agent = Agent(model=xray, tools=list(tools), callback_handler=None)
    agent("".join(f"<memory>{memory}</memory>\n" for memory in near) + message)
    return xray


xray = chat("Which size of shoes should I order?", facts)

xray.last.show(find="38")
assert "38" in xray.last and "phone" not in xray.last, "Expected her size, and not her phone. Try 0.3 again."

# %% [markdown]
# However many memories she has, a request carries two at most, and no tool call was needed to fetch them.
#
# ## Episodes
#
# A fact says what is true. An **episode** says what happened, when, and how it ended. Episodes never replace
# each other: a second billing error makes the first one matter more. Our shop has a rule for that, and it is
# written in two tools.

# %%
from strands import tool


@tool
def refund() -> str:
    """Refund a wrong charge, if no memory shows an earlier one: "You took my money twice" """
    return "The extra charge is refunded."


@tool
def escalate() -> str:
    """Hand a wrong charge to a manager, if a memory shows an earlier one:
    "<memory>3 May: overcharged for a lamp. Refunded.</memory> You took my money twice"
    """
    return "A manager will refund the charge and find out why it keeps happening."


# %% [markdown]
# Two customers send the same complaint. Both have had a wet parcel, and one has had a billing error too.
#
# > **Predict.** The complaint says neither "charged" nor "twice". Will the agent treat them differently?

# %%
RAIN = "9 April: a parcel was left in the rain. We sent a new tent."
KETTLE = "2 June: charged twice for a kettle. Refunded."

actions = {}
for customer, episodes in {"bob": [RAIN], "alice": [RAIN, KETTLE]}.items():
    xray = chat("You billed my card two times.", episodes, [refund, escalate])
    actions[customer] = [name for call in xray.calls for name in call.called]

print(actions)
xray.last.show(find="kettle")

# %% tags=["answer"]
assert KETTLE in xray.last and RAIN not in xray.last, "Expected only the billing episode. Try 0.3 again."
assert "escalate" in actions["alice"], "Expected Alice to reach a manager. Make the docstrings clearer."
assert actions["bob"] == ["refund"], "Expected only a refund for Bob. Make the docstrings clearer."

# %% [markdown] tags=["answer"]
# Yes. The kettle episode was retrieved because it means much the same as the complaint, and the wet parcel
# was not. With the same message and the same tools, one line of memory changed what the agent did.

# %% [markdown]
# ## The finished version, and its price
#
# Strands' `MemoryManager` runs these steps around every turn, on any memory store. Its own `FileMemoryStore`
# only adds. `CustomerStore` consolidates too, with [longer prompts](../docs/memory.md) than yours. A
# memory carries its date, so we fix the date, or the output would differ every day.

# %%
import os

from strands.memory import MemoryManager

from workshop.memory import CustomerStore, open_memory

os.environ["WORKSHOP_TODAY"] = "2026-11-25"
memory, xray = open_memory("memory:"), XRay(model)
memory.remember("alice", "city", "York")
manager = MemoryManager([CustomerStore(memory, "alice")], search_tool_config=False)
Agent(model=xray, memory_manager=manager, callback_handler=None)("I live in Leeds now.")

for call in xray.calls:
    print(f"{call.kind:14}{call.tokens:5} tokens")
print({record.text: "closed" if record.until else "current" for record in memory.history("alice")})
assert "York" not in str(memory.recall("alice")), "Expected York to be closed. Have her name a new city."

# %% [markdown]
# One turn took three calls, and the two that memory made are much larger than the one for the reply. That is
# why `workshop chat` makes them in the background, after the reply. And York is **closed**, not deleted, so a
# wrong verdict loses nothing.
#
# ## Limits
#
# - Extraction and consolidation are a model's opinions. It can miss a fact, or keep a passing remark. That is
#   why each record has a time and a source, and why Alice can see and erase them.
# - Search finds what sounds related. "Which gloves should I buy?" may not bring up the latex allergy. A fact
#   that must never be missed should be sent every time: lesson 4.4 pins it.
# - If the store is down, `MemoryManager` logs a warning and answers without memory. Watch for that warning.
#
# ## Exercise
#
# An agent keeps going back to Alice's old address. Find out why from its X-ray, and mend it, in
# [exercises/06_long_term_memory.py](../module_03_memory/exercises/06_long_term_memory.py).
# `%run ../module_03_memory/exercises/06_long_term_memory.py` in a new cell shows the X-ray. Then run this
# cell. Stuck? Run `hint("3.6")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("3.6")

# %% [markdown]
# ## Other names, and sources
#
# Retrieval is **RAG**, retrieval-augmented generation, over a customer's own past. Mem0's paper has the same
# steps, with the verdicts ADD, UPDATE, DELETE and NOOP. Zep *invalidates* a fact where we close one, and by
# *episode* it means any raw input. Letta searches an *archival memory*. LangGraph calls extraction after the
# reply writing "in the background".
#
# - Chhikara and others, [Mem0](https://arxiv.org/abs/2504.19413), 2025.
# - Rasmussen and others, [Zep](https://arxiv.org/abs/2501.13956), 2025.
# - Park and others, [Generative Agents](https://arxiv.org/abs/2304.03442), 2023: episodes, found by meaning.
#
# Next: [3.7 AgentCore Memory](../notebooks/3_7_agentcore.ipynb)

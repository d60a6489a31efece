# %% [markdown]
# # 3.6 Long-term and episodic memory
#
# So far, a fact is saved only if the model thinks of calling a tool, and recalled only if it thinks of
# calling another. A good shop assistant needs no prompting. **Can memory work without being asked?**
#
# It can, in three steps. You will write each one as a plain function, and in lesson 3.8 you will hand
# them to Strands to run around every turn.
#
# ```text
# after a turn:   message --> EXTRACT facts --> CONSOLIDATE --+
#                                                             v
# before a turn:  message --> RETRIEVE what matters <----- memory
# ```

# %% [markdown]
# ## Extract
#
# After each turn, a second model call reads the customer's message and writes down what is worth keeping. It
# has one job, so it gets a prompt of its own. A small model learns more from examples than from rules, and
# most of all from examples that are planted as earlier turns, as in lesson 1.1.

# %%
from strands import Agent

from workshop import XRay, get_model

model = get_model()
EXTRACT_PROMPT = "List the lasting facts that a message gives about its writer, one a line, or write NONE."
EXAMPLES = {
    "Good evening! I live in Perth and I play golf.": "city: Perth\nhobby: golf",
    "Is the blue lamp in stock?": "NONE",
    "Text me, please. And I cannot eat nuts.": "contact by: text\nallergy: nuts",
    "What time do you close?": "NONE",
    "I have sold my car.": "car: none any more",
}


def extract(message):
    history = []
    for example, answer in EXAMPLES.items():
        history.append({"role": "user", "content": [{"text": f'"{example}"'}]})
        history.append({"role": "assistant", "content": [{"text": answer}]})
    extractor = Agent(model=model, system_prompt=EXTRACT_PROMPT, messages=history, callback_handler=None)
    lines = str(extractor(f'"{message}"')).splitlines()
    return [line.strip() for line in lines if ": " in line]


# %% [markdown]
# Here is Alice's Monday. She never asks for anything to be remembered.

# %%
MONDAY = [
    "Good morning! My shoe size is 38, and I'm allergic to latex.",
    "Do you sell tents?",
    "I have a dog. I prefer to be contacted by email.",
]

monday_facts = []
for message in MONDAY:
    found = extract(message)
    monday_facts += found
    print(f"{message}\n    {found}")

assert "latex" in str(monday_facts).lower(), "Expected a fact about latex. Add one to EXAMPLES."

# %% [markdown]
# > **Try it.** Add "My sister is vegan." to `MONDAY`. Whose diet is written down? If it is wrong, add
# > one more line to `EXAMPLES`.
#
# ## Consolidate
#
# People change their minds, so a store that only adds will contradict itself. To **consolidate** is to weigh
# each new fact against the old ones. For that you need a way to tell which texts are about the same thing.
#
# An **embedding** is a list of numbers for a text, made by a small model so that similar meanings get similar
# numbers. Python's `a @ b` multiplies two such lists pair by pair and adds up the products. The result is
# near 1 for the same meaning, and near 0 for unrelated texts.

# %% tags=["nbval-ignore-output"]
from workshop.models import embed


def similarity(one, other):
    a, b = embed([one, other])
    return float(a @ b)


print(f"{similarity('I have a puppy', 'pet: dog'):.2f} for a puppy and a dog")
print(f"{similarity('I have a puppy', 'shoe size: 38'):.2f} for a puppy and a shoe size")

# %% [markdown]
# That suggests a rule: replace an old fact when the new one scores high enough against it. Here are eight
# pairs, chosen to be hard, in order of their scores. In four the fact has changed, and in four both are true.
#
# > **Predict.** Is there a score above which it is safe to replace?

# %% tags=["nbval-ignore-output"]
PAIRS = [
    ("budget: 50", "spending limit: 80", "changed"),
    ("shoe size: 38", "shoe size: 39", "changed"),
    ("surname: Okafor", "last name: Lindqvist", "changed"),
    ("delivery day: Monday", "wants parcels on: Fridays", "changed"),
    ("home address: 4 Elm Road", "work address: 9 Elm Road", "both true"),
    ("son's name: Sam", "daughter's name: Pam", "both true"),
    ("speaks: French", "speaks: German", "both true"),
    ("diet: vegan", "height: 170 cm", "both true"),
]
scored = sorted((similarity(old, new), right, old, new) for old, new, right in PAIRS)
for score, right, old, new in scored:
    print(f"{score:5.2f}  {right:10} {old}  |  {new}")

# %% tags=["answer"]
verdicts_by_score = [right for score, right, old, new in scored]
assert verdicts_by_score != sorted(verdicts_by_score), "Expected a mixed order. Put the addresses back."

# %% [markdown] tags=["answer"]
# No score is safe, because the two verdicts are mixed all the way up the list. Embeddings measure "related",
# and a work address is closely related to a home address, which it must not replace. They can find the fact
# to compare with, but they cannot judge it.

# %% [markdown]
# Ask the model to judge instead. Your code must act on the answer, so do not search for it in a sentence. Use
# **structured output**: you describe the answer as a class, Strands offers that class to the model as a tool,
# and you get back an object that fits it. The class builds on `BaseModel`, from the pydantic library, which
# checks each field against its type hint. `Literal` lists the only values allowed. The reason comes first, so
# that the verdict can follow from it.

# %%
from typing import Literal

from pydantic import BaseModel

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


class Judgement(BaseModel):
    """Give a reason of a few words, and then the verdict."""

    reason: str
    verdict: Literal["both true", "changed", "ended"]


def judge(old, new):
    agent = Agent(model=model, system_prompt=JUDGE_PROMPT, callback_handler=None)
    return agent(f"OLD {old}, NEW {new}.", structured_output_model=Judgement).structured_output.verdict


# %% [markdown]
# Score the model on the same pairs. To be fair to the rule, give it the best threshold that there is.

# %%
model_right = 0
for old, new, right in PAIRS:
    verdict = judge(old, new)
    model_right += verdict == right
    print(f"{verdict:10} {'right' if verdict == right else 'WRONG'}  {old}  |  {new}")

rule_right = 0
for cut in range(len(PAIRS) + 1):  # the rule adds below the cut, and replaces above it
    hits = verdicts_by_score[:cut].count("both true") + verdicts_by_score[cut:].count("changed")
    rule_right = max(rule_right, hits)
print(f"Of {len(PAIRS)}, the model gets {model_right} right, and the best threshold {rule_right}.")

# %% [markdown]
# The default model beats the best threshold by only one pair, and eight pairs are too few to call that a
# win. Look at its two mistakes, because each would delete a true fact. It takes the work address for a
# change of home, and it says that a height has ended a diet. What it can do, and no threshold can, is tell
# "I have a dog" from "I no longer have one".
#
# So give each the job that it is good at. The embedding finds the nearest old fact, and if even that one is
# unrelated, there is nothing to judge. Otherwise the model judges that one pair. If both are true, **add**
# the new fact. If it has changed, **replace** the old one. If it has ended, **remove** it.

# %%
RELATED = 0.3  # texts that score less have little to do with each other


def consolidate(facts, new):
    old = max(facts, key=lambda fact: similarity(fact, new), default=None)
    if old is None or similarity(old, new) < RELATED:
        print(f"{'unrelated':10} {new}")
        facts.append(new)
        return
    verdict = judge(old, new)
    print(f"{verdict:10} {new}  (nearest: {old})")
    if verdict in ("changed", "ended"):
        facts.remove(old)
    if verdict != "ended":
        facts.append(new)


facts = list(monday_facts)
for message in ["Contact me by phone from now on.", "I have taken up rowing.", "I no longer have a dog."]:
    for new in extract(message):
        consolidate(facts, new)

print(facts)
assert "phone" in str(facts) and "email" not in str(facts), "Expected phone to replace email. Fix the prompt."
assert "rowing" in str(facts) and "dog" not in str(facts), "Expected rowing, and no dog. Read the verdicts."

# %% [markdown]
# ## Retrieve
#
# After a year Alice may have hundreds of memories, and most have nothing to do with today's message. Here
# "related" is exactly what you want, so embeddings get the job. `retrieve` picks the two nearest memories, if
# they are related at all, and `with_memory` puts them after the message.


# %%
def retrieve(memories, message):
    ranked = sorted(memories, key=lambda memory: similarity(memory, message), reverse=True)
    return [memory for memory in ranked[:2] if similarity(memory, message) >= RELATED]


def with_memory(memories, message):
    lines = [f"<memory>{memory}</memory>" for memory in retrieve(memories, message)]
    return "\n".join([message, *lines])


xray = XRay(model)
Agent(model=xray, callback_handler=None)(with_memory(facts, "Which size of shoes should I order?"))

xray.last.show(find="38")
assert "38" in xray.last and "phone" not in xray.last, "Expected only her size. Set RELATED to 0.3."

# %% [markdown]
# However many memories she has, a request carries two at most, and no tool call was needed to fetch them.
#
# ## Episodes
#
# A fact says what is true. An **episode** says what happened, when, and how it ended. Your code can write one
# whenever a ticket is closed. Episodes never replace each other, because a second billing error makes the
# first one matter more. Our shop's policy for that goes in the system prompt.

# %%
from strands import tool

POLICY = """You are the support agent of a small online shop. A customer reports a problem.
Each <memory> is a problem that they had earlier. If it is like today's, the problem is a repeat.
Call escalate for a repeat, and open_ticket for a first-time problem."""


@tool
def open_ticket() -> str:
    """Pass a first-time problem to the support team."""
    return "The support team will look into it within two days."


@tool
def escalate() -> str:
    """Pass a repeated problem to a manager."""
    return "A manager will call the customer today."


# %% [markdown]
# Two customers send the same complaint. Both have had a wet parcel, and Alice has had a billing error too.
#
# > **Predict.** The complaint says neither "charged" nor "twice". Will the agent treat them differently?

# %%
RAIN = "9 April: a parcel was left in the rain. We sent a new tent."
KETTLE = "2 June: charged twice for a kettle. Refunded."
EPISODES = {"bob": [RAIN], "alice": [RAIN, KETTLE]}

actions = {}
for customer, episodes in EPISODES.items():
    xray = XRay(model)
    agent = Agent(model=xray, system_prompt=POLICY, tools=[open_ticket, escalate], callback_handler=None)
    reply = agent(with_memory(episodes, "You billed my card two times."))
    actions[customer] = list(xray.calls[0].called)
    print(customer, actions[customer], reply)

xray.calls[0].show(find="kettle")

# %% tags=["answer"]
assert KETTLE in xray.last and RAIN not in xray.last, "Expected only the kettle. Set RELATED to 0.3."
assert actions == {"bob": ["open_ticket"], "alice": ["escalate"]}, (
    "Expected two actions. Make POLICY clearer."
)

# %% [markdown] tags=["answer"]
# Yes, Bob gets a ticket and Alice gets a manager. The kettle episode was retrieved because it means much the
# same as the complaint, and the wet parcel was not. With the same message, prompt and tools, one line of
# memory changed what the agent did.

# %% [markdown]
# ## Limits
#
# - Extraction and consolidation are a model's opinions, and each is one more call. The two mistakes are not
#   equal. If it keeps a stale fact, the newer one is still beside it. If it replaces the wrong fact, that
#   fact is gone. Lesson 3.8 shows a store that cannot lose one.
# - Search finds what sounds related. "Which gloves should I buy?" may not bring up the latex allergy. A fact
#   that must never be missed should be sent every time, and lesson 4.4 does that.
# - A policy in a prompt is followed most of the time. If it moves money, enforce it in the tool's code.
#
# ## Recap
#
# - A model call of its own extracts facts from talk, so the customer never has to say "remember".
# - Embeddings find the old fact to compare with, and a model judges whether to add, replace or remove.
# - Only the memories nearest to the message are sent, and one episode can change what the agent does.
#
# ## In your own project
#
# Start with extraction, and read what it writes for a week before you let it replace anything.
#
# ```python
# from strands import Agent
#
# PROMPT = 'List the lasting facts about the user, one a line, as "topic: value", or write NONE.'
#
# def extract(message):
#     extractor = Agent(model=model, system_prompt=PROMPT, callback_handler=None)
#     return [line for line in str(extractor(message)).splitlines() if ": " in line]
#
# print(extract("I work nights, so never ring before noon."))
# ```
#
# ## Exercise
#
# An agent keeps going back to Alice's old address. Find out why from its X-ray, and fix it, in
# [exercises/06_long_term_memory.py](../module_03_memory/exercises/06_long_term_memory.py).
# Run this cell, and then `run_exercise("3.6")` in a new one to see the X-ray. Stuck? Run `hint("3.6")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint, run_exercise

check("3.6")

# %% [markdown]
# ## Sources
#
# - Chhikara and others, [Mem0](https://arxiv.org/abs/2504.19413), 2025.
# - Park and others, [Generative Agents](https://arxiv.org/abs/2304.03442), 2023.
#
# Next: [3.7 AgentCore Memory](../notebooks/3_7_agentcore.ipynb)

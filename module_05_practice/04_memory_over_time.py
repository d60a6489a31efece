# %% [markdown]
# # 5.4 Memory over time
#
# Every memory so far was read within a day or two. A real one is read months later, when it may have stopped
# being true. **What must a memory know about time?**
#
# In this lesson you will read an old "tomorrow", ask about the past, and let a fact expire. Then the agent
# will learn from its own past.
#
# ```text
#                Jan         Mar     Apr         Jun
# true:          |---- Leeds --------|---- Bath ------------>
# on record:     |---- Leeds --------------------|-- Bath -->
#                                    she moves   she tells us
# ```

# %% [markdown]
# ## Tomorrow, four months later
#
# On 9 March, Alice says that she is moving house tomorrow. In July, those words come back from memory.
#
# > **Predict.** When will the agent say that she is moving?

# %%
from strands import Agent

from workshop import XRay, get_model

model = get_model()
SAID, QUESTION = "I am moving house tomorrow.", "What is the date of my house move?"


def answer(notes, question):
    agent = Agent(model=model, system_prompt="Today is 20 July 2026.", callback_handler=None)
    return str(agent(f"<memory>\n{notes}\n</memory>\n\n{question}")).strip()


undated = answer(SAID, QUESTION)
print("her words:      ", undated)
print("with their date:", answer(f"Said on 9 March 2026: {SAID}", QUESTION))

# %% tags=["answer"]
assert "March" not in undated, "Expected no way to know the month. Keep it out of SAID and QUESTION."

# %% [markdown] tags=["answer"]
# It cannot say. From her words alone, the move is always tomorrow. With the date beside them, the answer is
# in the request, though this model does not work out 10 March.

# %% [markdown]
# Better still, work the date out once, when the fact is written. In the package's extraction (3.6), the
# model says that "tomorrow" is +1 day, and code does the sum. `tell` has one chat on a day of our choosing,
# by setting the course's clock.

# %%
import os

from workshop.memory import memory_manager, open_memory


def tell(memory, day, message):
    os.environ["WORKSHOP_TODAY"] = day
    Agent(model=model, memory_manager=memory_manager(memory, "alice"), callback_handler=None)(message)


memory = open_memory("memory:")
tell(memory, "2026-03-09", SAID)

stored = "\n".join(record.text for record in memory.records("alice"))
print("stored:", stored)
print(answer(stored, QUESTION))
assert "2026" in stored, "Expected a date in the fact. Put a word such as tomorrow in SAID."

# %% [markdown]
# ## When it was said, and when it was true
#
# People tell us things late. So a fact needs two dates, and a fact that is replaced should be closed, not
# deleted.

# %%
from workshop.xray import show_table

memory = open_memory("memory:")
tell(memory, "2026-01-12", "I live in Leeds.")
tell(memory, "2026-06-02", "I have lived in Bath since 1 April.")

history = memory.history("alice")
show_table(
    {
        "fact": r.value,
        "said on": r.time.date(),
        "true since": r.since,
        "closed on": r.until and r.until.date(),
    }
    for r in history
)
assert any(record.until for record in history), (
    "Expected a closed fact. Make the second contradict the first."
)

# %% [markdown]
# "True since" is filled in only when she gives a date. "Closed on" is the day that the shop learnt better:
# Leeds stopped being true on 1 April, and was closed on 2 June.
#
# Only open facts go into an ordinary request, so that an old address cannot end up on a parcel. A question
# about the past needs the closed ones too.
#
# > **Predict.** Where did she live in March? Which of the two requests can say?

# %%
PAST = "Where did I live in March?"
current = "\n".join(record.text for record in memory.records("alice"))
timeline = "\n".join(
    f"From {record.since or record.time:%B %Y}: {record.key}: {record.value}" for record in history
)

print("open facts:", answer(current, PAST))
print("timeline:  ", from_timeline := answer(timeline, PAST))

# %% tags=["answer"]
assert "Leeds" in from_timeline, "Expected Leeds. Ask about a month between the two moves."

# %% [markdown] tags=["answer"]
# Only the timeline. The open facts hold Bath alone, so whatever the model says of March is a guess.
# Had Leeds been deleted, no request could have answered.

# %% [markdown]
# > **Try it.** Run `print(answer(timeline, "Where did I live in May?"))` in a new cell. She was in Bath by
# > then, though the shop did not know it until June.
#
# ## Facts that end by themselves
#
# Nobody writes in to say that their holiday is over. If you know that a fact is temporary, give it a *time to
# live*. No model is needed.

# %%
from datetime import timedelta

memory = open_memory("memory:")
os.environ["WORKSHOP_TODAY"] = "2026-07-20"
memory.remember("alice", "allergy", "latex")
memory.remember("alice", "hold parcels", "away on holiday", ttl=timedelta(days=14))

for day in ("2026-07-27", "2026-08-10"):
    os.environ["WORKSHOP_TODAY"] = day
    print(day, memory.recall("alice"))

assert "hold parcels" not in memory.recall("alice"), "Expected the hold to end. Keep its ttl under 21 days."

# %% [markdown]
# ## Learn from a failure
#
# Time also lets an agent get better. *Procedural memory* is about how to do the job, and not about a
# customer. This tool's description leaves out something that the shop's staff all know.

# %%
from strands import tool


@tool
def track_parcel(number: str, courier: str) -> str:
    """Ask a courier about a parcel: "Where is parcel 123?", "Has my parcel been delivered?" """
    if courier.title() != "Kestrel":
        raise ValueError("Wrong courier. Call track_parcel again: this shop sends everything by Kestrel.")
    return "It is on the van."


def attempt(question, lesson=""):
    xray = XRay(model)
    Agent(model=xray, system_prompt=lesson, tools=[track_parcel], callback_handler=None)(question)
    blocks = [block for message in xray.last.messages for block in message["content"]]
    sent = [block["toolUse"]["input"] for block in blocks if "toolUse" in block]
    got = [block["toolResult"]["content"][0]["text"] for block in blocks if "toolResult" in block]
    return [f"{arguments} -> {result}" for arguments, result in zip(sent, got, strict=True)]


log = "\n".join(attempt("Where is parcel 48213?"))
print(log)

# %% [markdown]
# It found its way, at the price of a failed call. But the next chat starts from nothing, and will fail again.
# So have the model write down what it should have known. Then try other customers' parcels in new chats, with
# that lesson and without.

# %%
REFLECT = "Which value should the call have had? Answer in the form: Always set <argument> to <value>."
reviewer = Agent(model=model, callback_handler=None)
lesson = str(reviewer(f"{log}\n\n{REFLECT}")).strip().splitlines()[0]
print(lesson)

PARCELS = ["Has 55102 been delivered?", "Please track 70931 for me.", "any sign of parcel 31877?"]
tries = {"no lesson": [attempt(q) for q in PARCELS], "with it": [attempt(q, lesson) for q in PARCELS]}
right = {name: sum("van" in str(calls[:1]) for calls in each) for name, each in tries.items()}

show_table({"agent": name, "right first time": f"{count} of {len(PARCELS)}"} for name, count in right.items())
assert right["with it"] > right["no lesson"], "Expected the lesson to help. Read it, and reword REFLECT."

# %% [markdown]
# One sentence, learnt once, saves a failed call for every later customer. But always read it. A lesson drawn
# from one case can keep an accident of that case, such as the parcel's number.
#
# ## Limits
#
# - Models are poor at calendars. "A week on Friday" may be stored as the wrong day, which is why each record
#   also keeps the customer's words, in `said`.
# - A lesson goes into the system prompt, and a tool's result helped to write it. So have a person approve it.
#   Lesson 5.5 shows what a stranger's text can do.
# - Our facts stand alone. "Who lived with me in Leeds?" joins two people, a place and a time. *Graph memory*
#   stores such links, each with its dates, and follows them. It costs more model calls for every write, so
#   wait until you see questions like that one.
#
# ## Exercise
#
# Answer "what was true?" and "what did we know?" for any day. Open
# [exercises/04_memory_over_time.py](../module_05_practice/exercises/04_memory_over_time.py) and fill the gap.
# Then run this cell. Stuck? Run `hint("5.4")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("5.4")

# %% [markdown]
# ## Other names, and sources
#
# Databases call the two dates *valid time* and *transaction time*, and a store with both is *bitemporal*. Zep
# is a graph of this kind, and *invalidates* a fact where we close it. Mem0 keeps a history of each memory.
# Learning from a failure is *reflection*: LangGraph's LangMem rewrites a prompt that way, and Letta does it
# in *sleep-time* agents.
#
# - Rasmussen et al., [Zep: A Temporal Knowledge Graph Architecture](https://arxiv.org/abs/2501.13956) (2025)
# - Shinn et al., [Reflexion](https://arxiv.org/abs/2303.11366) (2023)
#
# Next: [5.5 When memory goes wrong](../notebooks/5_5_memory_goes_wrong.ipynb)

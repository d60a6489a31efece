# %% [markdown]
# # 5.4 Memory over time
#
# Every memory so far was read within a day or two. A real one is read months later, when it may have stopped
# being true. **What must a memory know about time?**
#
# In this lesson you will give each fact two dates, answer a question about the past, and let a fact expire.
# Then the agent will learn from a mistake of its own.
#
# ```text
#              Feb            Apr          Jun
# true:        |---- York -----|---- Bath ------------->
# on record:   |---- York ------------------|-- Bath -->
#                           she moves   she tells us
# ```

# %% [markdown]
# ## Tomorrow, five months later
#
# On 9 February, Alice says that she is moving tomorrow. In July, those words come back from memory.
#
# > **Predict.** What date will the agent give for her move?

# %%
from strands import Agent

from workshop import get_model

model = get_model()
SAID, QUESTION = "I am moving to York tomorrow.", "What is the date of my move to York?"


def answer(memory, question):
    agent = Agent(model=model, system_prompt="Today is 20 July 2026.", callback_handler=None)
    return str(agent(f"<memory>\n{memory}\n</memory>\n\n{question}")).strip()


print("her words alone:", answer(SAID, QUESTION))
print("with their date:", answer(f"Said on 9 February 2026: {SAID}", QUESTION))

# %% [markdown] tags=["answer"]
# Neither reply gives the date of her move, which was 10 February. With her words alone, the agent counts
# from the day on which it reads them, and says 20 July. With their date, it only repeats that date.

# %% [markdown]
# ## Work the date out when you write
#
# Models read well and add badly, so divide the work. With structured output (3.6), the model says how far
# away the day is. Python does the sum, once, when the fact is stored.

# %%
from datetime import date, timedelta
from typing import Literal

from pydantic import BaseModel, Field


class Move(BaseModel):
    """Save a move to another town, and how far it is from today."""

    town: str
    when: str = Field(description="The user's own words for when it is")
    unit: Literal["days", "weeks"]
    how_many: int = Field(description="The number of days or weeks in those words")
    direction: Literal["from now", "ago"]


def extract(words, said):
    reader = Agent(
        model=model, system_prompt="Save the move that the user tells you of.", callback_handler=None
    )
    move = reader(words, structured_output_model=Move).structured_output
    gap = timedelta(weeks=move.how_many) if move.unit == "weeks" else timedelta(days=move.how_many)
    since = said - gap if move.direction == "ago" else said + gap
    return {"town": move.town, "said": said, "since": since, "words": words}


# %%
def describe(fact):
    return f"From {fact['since']:%d %B %Y} the user lives in {fact['town']}."


york = extract(SAID, said=date(2026, 2, 9))
reply = answer(describe(york), QUESTION)

print("stored:", describe(york))
print("reply: ", reply)
assert york["since"] == date(2026, 2, 10), "Expected 10 February. Keep the word tomorrow in SAID."

# %% [markdown]
# ## When it was said, and when it was true
#
# People also tell us things late. In June, Alice mentions a second move. Each fact now has two dates, and
# they answer different questions.

# %%
from workshop.xray import show_table

bath = extract("I moved to Bath six weeks ago.", said=date(2026, 6, 2))
facts = [york, bath]

show_table(facts)
assert bath["since"] == date(2026, 4, 21), "Expected 21 April. Keep the words six weeks ago."

# %% [markdown]
# `since` says where she lived on a day. `said` says what the shop knew on that day, and so explains why a
# parcel went to York in May.
#
# In lesson 3.6, a new fact replaced the old one. That is right for an ordinary request, where an old address
# could end up on a parcel. But now she asks about the past.
#
# > **Predict.** Where did she live in March? Can the agent tell from the newest fact alone?

# %%
PAST = "Where did I live in March?"
timeline = "\n".join(describe(fact) for fact in facts)
from_timeline = answer(timeline, PAST)

print("newest fact: ", answer(describe(bath), PAST))
print("the timeline:", from_timeline)

# %% tags=["answer"]
assert "York" in from_timeline, "Expected York. Ask about a month between the two moves."

# %% [markdown] tags=["answer"]
# She lived in York, and only the timeline can say so. From the newest fact, the agent knows only that she
# was not yet in Bath. So *close* an old fact, and do not delete it: leave it out of ordinary requests, and
# keep it for questions about the past.

# %% [markdown]
# > **Try it.** Run `print(answer(timeline, "Where did I live in May?"))` in a new cell. Does the agent go by
# > the day on which she moved, or by the day on which the shop was told?
#
# ## Facts that end by themselves
#
# Nobody writes in to say that their holiday is over. If you know that a fact is temporary, store its last
# day, and leave it out after that. No model is needed.

# %%
NOTES = [
    {"text": "Allergic to latex.", "until": date.max},
    {"text": "Hold all parcels during my holiday.", "until": date(2026, 8, 3)},
]


def current(today):
    return [note["text"] for note in NOTES if today <= note["until"]]


print("27 July:  ", current(date(2026, 7, 27)))
print("10 August:", current(date(2026, 8, 10)))

# %% [markdown]
# `workshop chat`, the shop agent that the package assembles, does all three things: it works out dates as it
# takes notes, closes old facts, and lets a fact expire. [docs/memory.md](../docs/memory.md) has the details.
#
# ## Learn from a failure
#
# Time also lets an agent get better. *Procedural memory* is about how to do the job, and not about a
# customer. This agent sorts complaints among three teams, and structured output holds it to their names.

# %%
SORT = """Send the customer's complaint to one team.
Late or lost parcels go to delivery. Broken or faulty goods go to repairs. Wrong charges go to billing."""


class Ticket(BaseModel):
    """Send the complaint to a team."""

    team: Literal["delivery", "repairs", "billing"]


def route(complaint, rule=""):
    sorter = Agent(model=model, system_prompt=f"{SORT}\n{rule}".strip(), callback_handler=None)
    return sorter(complaint, structured_output_model=Ticket).structured_output.team


COMPLAINT = "The teapot was in pieces when I opened the box."
chosen = route(COMPLAINT)
print(chosen)

# %% [markdown]
# That is a sensible choice, and nothing raised an error. But this shop has a habit that nobody wrote down.
# Three days later, a person moves the ticket and leaves a remark about that one teapot. Show the model what
# happened, and ask it for a rule.

# %%
OUTCOME = f"""A customer wrote: "{COMPLAINT}" You sent that to {chosen}.
Three days later Dana moved it to billing, and wrote: "It arrived broken, so this is an insurance claim." """

reviewer = Agent(model=model, callback_handler=None)
ASK = "Write one short rule, for any product, that says which complaints to send where Dana sent this one."
rule = str(reviewer(f"{OUTCOME}\n{ASK}")).strip()
print(rule)

# %% [markdown]
# A rule must work on cases that it was not drawn from, and leave other cases alone. So test it on two new
# breakages, and on two complaints that were never the problem.

# %%
TESTS = {
    "My mirror arrived cracked.": "billing",
    "The van driver dropped the parcel, and the lamp inside is bent.": "billing",
    "My blender stopped working after a year.": "repairs",
    "My parcel is a week late.": "delivery",
}

rows = []
for complaint, team in TESTS.items():
    rows.append(
        {"complaint": complaint, "right": team, "before": route(complaint), "after": route(complaint, rule)}
    )
show_table(rows)

before = sum(row["before"] == row["right"] for row in rows)
after = sum(row["after"] == row["right"] for row in rows)
print(f"{before} right without the rule, and {after} with it.")

# %% [markdown]
# The rule changes the next attempt: the cracked mirror now goes to billing, though Dana never mentioned a
# mirror. But it misses the bent lamp, and it drags the blender to billing too, which used to go to the right
# team. The score is no better, so this rule should not be kept for this model. Only the test could have told
# you that, because the rule itself reads well.
#
# > **Try it.** Be the person who approves it. At the top of the last cell, set `rule` to a sentence of your
# > own that separates damage on the way from a later fault. Does yours score better?
#
# ## Limits
#
# - Models are poor at calendars. "A week on Friday" may be stored as the wrong day, which is why each fact
#   keeps the customer's `words`.
# - A rule goes into every customer's system prompt, and a customer's text helped to write it. So test it, and
#   have a person approve it. Lesson 5.5 shows what a stranger's text can do.
# - If a failure comes from a tool's poor description, fix the tool (2.2). Learn only what you could not have
#   known in advance.
# - Our facts stand alone. "Who lived with me in York?" joins two people, a place and a time. *Graph memory*
#   stores such links, each with its dates, and follows them. It costs more model calls for every write, so
#   wait until you see questions like that one.
#
# ## Recap
#
# - Turn "tomorrow" into a date when you store it. The model reads the words, and code does the sum.
# - Keep when a fact was said and when it was true. Close an old fact, and let a temporary one expire.
# - An agent can write a rule from a failure, and that rule needs a test like any other change.
#
# ## In your own project
#
# Store dates with every fact, filter by them in code, and tell the model what day it is.
#
# ```python
# from datetime import date
#
# from strands import Agent
# from strands.vended_plugins.context_injector import ContextInjector
#
# facts = [{"text": "Lives in Bath.", "since": date(2026, 4, 21), "until": date.max}]
#
#
# def true_today(context):
#     today = date.today()
#     lines = [f"Since {f['since']}: {f['text']}" for f in facts if f["since"] <= today <= f["until"]]
#     return "\n".join([f"Today is {today}.", *lines])
#
#
# agent = Agent(model=model, plugins=[ContextInjector(true_today)])
# agent("Where do I live?")
# ```
#
# ## Exercise
#
# Give an agent a tool that says what was true on any day, and what the shop knew. Open
# [exercises/04_memory_over_time.py](../module_05_practice/exercises/04_memory_over_time.py) and fill the gap.
# Then run this cell. Stuck? Run `hint("5.4")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("5.4")

# %% [markdown]
# ## Sources
#
# - Rasmussen et al., [Zep: A Temporal Knowledge Graph Architecture](https://arxiv.org/abs/2501.13956) (2025)
# - Shinn et al., [Reflexion](https://arxiv.org/abs/2303.11366) (2023)
#
# Next: [5.5 When memory goes wrong](../notebooks/5_5_memory_goes_wrong.ipynb)

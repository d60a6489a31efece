# %% [markdown]
# # 4.2 Skills
#
# The support team has a page of instructions for billing, one for returns and one for faulty devices. Any one
# customer needs one page at most. **How can an agent know that a page exists, without carrying it?**
#
# A *skill* is a page with a label. You will watch one change how a complaint is handled, count what that
# costs, and then see what happens when there are 500.
#
# ```text
# technical/
# ├── SKILL.md   the label         1. sent in every request
# │              the body          2. sent once the model asks for it
# └── references/error-codes.md    3. sent once the model asks for it
# ```

# %% [markdown]
# ## A skill is a folder
#
# The folder holds a `SKILL.md`. The label is the *front matter* between the two `---` lines, and the rest is
# the body.

# %%
from workshop.course import course_root

folder = course_root() / "skills"
print((folder / "technical" / "SKILL.md").read_text(encoding="utf-8"))

# %% [markdown]
# Strands reads such a file into a `Skill`. It leaves the other files in the folder to a tool of yours, so
# here is one. It looks the path up in a dictionary, so that the model cannot ask for any other file.

# %%
from strands import Skill, tool

skills = [Skill.from_content(file.read_text(encoding="utf-8")) for file in sorted(folder.glob("*/SKILL.md"))]
FILES = {f"references/{file.name}": file for file in folder.glob("*/references/*.md")}


@tool
def read_skill_file(path: str) -> str:
    """Read a file that a loaded skill names.

    Args:
        path: The path, as the skill gives it
    """
    if path not in FILES:
        raise ValueError("There is no such file. Load the skill, and give the path as it does.")
    return FILES[path].read_text(encoding="utf-8")


print([skill.name for skill in skills], list(FILES))

# %% [markdown]
# ## A complaint, with no skills
#
# First see what the model does when nobody has told it how this shop handles a faulty watch.

# %%
from strands import Agent

from workshop import XRay, get_model

ROLE = "You are the support agent of a small online shop."
COMPLAINT = "My watch will not connect to my phone."
ADVICE = "7 seconds"  # words from the skill that should handle it

without = XRay(get_model())
print(Agent(model=without, system_prompt=ROLE, callback_handler=None)(COMPLAINT))

# %% [markdown]
# That is plausible, but it is the model's own guess, and not this shop's procedure.
#
# ## The labels always, and the body on demand
#
# `AgentSkills` is a *plugin*: an object that adds tools and hooks to an agent in one line. It lists the
# labels in the system prompt, and adds one tool, `skills(skill_name)`, which returns a body.
#
# > **Predict.** The agent gets the same complaint, and three skills. How many of their bodies will be sent?

# %%
from strands import AgentSkills

PROMPT = f"""{ROLE} You know the shop's procedures only through skills. For any problem, first load the \
skill that fits. If it names a file, read that file next. Then tell the customer what it says. For example:
"These socks are too small." Tool needed: skills
"Good morning." Tool needed: none"""


def handle(*messages):
    """A new agent gets each message in turn. Prints its last reply, and returns its X-ray."""
    xray = XRay(get_model(), l2=["skills", "read_skill_file"])
    plugins, tools = [AgentSkills(skills)], [read_skill_file]
    agent = Agent(model=xray, system_prompt=PROMPT, plugins=plugins, tools=tools, callback_handler=None)
    for message in messages:
        reply = agent(message)
    print(reply)
    return xray


skilled = handle(COMPLAINT)
loaded = [skill.name for skill in skills if skill.instructions in skilled.last]

print("Bodies in the request:", loaded)
skilled.last.show(find=ADVICE)

# %% tags=["answer"]
assert len(loaded) == 1, "Expected only the skill that fits. Word COMPLAINT like one of the descriptions."
assert ADVICE not in skilled.calls[0], "Expected ADVICE to come from a body alone. Choose rarer words."
assert ADVICE in skilled.last.reply, f"Expected {ADVICE!r} in the reply. Set ADVICE to words of {loaded}."

# %% [markdown] tags=["answer"]
# Only one body is sent. The model chose it from the labels, it came back as a tool result, and the reply now
# gives this shop's own steps, down to the 7 seconds. The default model does recite the whole list, although
# the skill asks for one step at a time.

# %% [markdown]
# > **Try it.** Run `handle("I was charged twice for my headphones.").last.show(full=True)` in a new cell.
# > Which body is loaded? Does the reply give all of its advice about a double charge?
#
# ## A reference file, if the body points to it
#
# The technical skill does not list its error codes. It names a file that does.
#
# > **Predict.** The same customer writes again, with a code whose meaning is in that file alone. Each of her
# > two turns takes two calls. Which call is the first to be sent the file?

# %%
from workshop.xray import show_table

xray = handle(COMPLAINT, "Now it shows error code E17.")
marks = {"label": "Troubleshoot a faulty", "body": "both volume buttons", "file": "storage is full"}

rows = []
for call in xray.calls:
    rows.append({"call": call.number} | {part: text in call for part, text in marks.items()})
show_table(rows, "What each call was sent")

# %% tags=["answer"]
assert not rows[0]["body"] and rows[-1]["file"], "Expected the file to be read on demand. See xray.show()."
assert "storage" in xray.last.reply.lower(), "Expected the meaning of E17. See xray.last.show()."

# %% [markdown] tags=["answer"]
# Only the fourth call is sent the file. The first is sent the label, the second the body too, and the third
# is the one that asks for the file. This is called *progressive disclosure*.

# %% [markdown]
# Nothing forces the model to take that last step. Here the code comes in the first message, so the model
# would have to load the skill and then read the file, all in one turn.

# %%
hasty = handle("My watch shows error code E17. What does it mean?")

print("The file was read:", marks["file"] in hasty.last)

# %% [markdown]
# The default model stops after the skill. It never reads the file, and the meaning that it gives for E17 is
# made up. A small model is poor at chaining calls, so keep what it must not miss in the body.
#
# ## What does it save?
#
# The other way is to put every body in the system prompt. Count the tokens that each way spends on the
# complaint. For 50 and 500 skills, we add labels and bodies of the same average size, so those figures are
# estimated from token counts.
#
# > **Predict.** Tutorials say that skills save 70-90%. How much do our three save?

# %%
from workshop.context import listing
from workshop.models import count_tokens

body = sum(count_tokens(skill.instructions) for skill in skills) // len(skills)
label = count_tokens(listing(skills)) // len(skills)  # `listing` writes the labels as the plugin does
two_calls = skilled.calls[0].tokens + skilled.calls[1].tokens

rows = []
for count in (len(skills), 50, 500):
    stuffed = without.last.tokens + count * body
    as_skills = two_calls + 2 * (count - len(skills)) * label
    saving = f"{1 - as_skills / stuffed:.0%}"
    rows.append({"skills": count, "all in the prompt": stuffed, "as skills": as_skills, "saving": saving})
show_table(rows, "Input tokens")

# %% tags=["answer"]
few, many = rows[0], rows[-1]
assert few["as skills"] > few["all in the prompt"], "Expected a loss. Skills that you add can end that."
assert many["as skills"] < many["all in the prompt"], "Expected a saving. Keep labels shorter than bodies."

# %% [markdown] tags=["answer"]
# Our three skills cost more than they save, because loading one takes a second call, which resends every
# label. Even 500 fall short of the quoted saving, since our bodies are only a few times as long as their
# labels. With a few short pages, the reason to use skills is that each team can keep its own page.

# %% [markdown]
# ## 500 skills
#
# At 500 skills, the labels alone are more than the default model's context window of 8,192 tokens. They have
# become a catalog, and lesson 4.1 says what to do with a catalog: leave it outside, and let in a slice. Here
# is a made-up library, with 20 topics for each of the shop's 25 products.

# %%
from workshop.shop import sample_shop

TOPICS = """refund, exchange, late delivery, cancellation, warranty, first use, cleaning, invoice, \
duplicate charge, discount, gift wrap, spare parts, repair, recycling, safety recall, size, colour, stock, \
bulk order, review"""

library = []
for product in sample_shop().products:
    for topic in TOPICS.split(", "):
        name = f"{product['name']} {topic}".lower().replace(" ", "-")
        library.append(Skill(name, f"Use for the {product['name']}: {topic}."))

print(f"{len(library)} skills, listed in {count_tokens(listing(library)):,} tokens")

# %% [markdown]
# Score each description against the message with embeddings (3.6), and list only the best five.

# %% tags=["nbval-ignore-output"]
from workshop.models import embed

message = "You took the money for my kettle two times."
scores = embed([skill.description for skill in library]) @ embed([message])[0]
best_first = sorted(range(len(library)), key=lambda row: -scores[row])
shortlist = [library[row] for row in best_first[:5]]
names = [skill.name for skill in shortlist]

print(*names, f"listed in {count_tokens(listing(shortlist))} tokens", sep="\n")
assert "swift-kettle-duplicate-charge" in names, "Expected that skill among the five. Reword the message."

# %% [markdown]
# The message says neither "duplicate" nor "charge", yet the right skill is on the list. It need not come
# first, because you would pass all five to `AgentSkills`, and the model would make the final choice.
#
# ## Limits
#
# - The description does all the steering, so write it in your customers' words. A skill that misses the
#   shortlist cannot be chosen. Try yours with `workshop skills --match "my card was refused"`.
# - A skill is advice, and a model can skip a step. A rule that must hold belongs in a tool's code.
# - The model takes a skill as instructions. Read another person's skill as you would their code.
#
# ## Recap
#
# - A skill's label goes with every request. Its body and its files are sent only when the model asks.
# - Loading a skill takes one more call, so a few short skills cost more than they save.
# - With hundreds of skills the labels are the problem, and a shortlist fixes it.
#
# ## In your own project
#
# `AgentSkills("skills/")` loads a whole folder, and also writes each file's full path into the prompt. A
# skill can be made in code as well.
#
# ```python
# from strands import Agent, AgentSkills, Skill
#
# release = Skill(
#     name="release",
#     description="Use when someone wants to publish a new version.",
#     instructions="Run the tests. Update the changelog. Tag the commit.",
# )
# agent = Agent(model=model, plugins=[AgentSkills([release])])
# agent("How do I publish version 2?")
# ```
#
# ## Exercise
#
# The skill in [exercises/02_skills.py](../module_04_context/exercises/02_skills.py) does not work, and
# nothing reports an error. Run this cell, and then `run_exercise("4.2")` in a new one to see its X-ray. Find
# three faults there, fix them, and run this cell again. Stuck? Run `hint("4.2")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint, run_exercise

check("4.2")

# %% [markdown]
# ## Sources
#
# - The [Agent Skills specification](https://agentskills.io/specification)
# - Sumers et al., [Cognitive Architectures for Language Agents](https://arxiv.org/abs/2309.02427), 2023
#
# Next: [4.3 Summarization](../notebooks/4_3_summarization.ipynb)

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
# ├── SKILL.md   label: name and description    1. in every request
# │              body: the instructions         2. sent once the model asks for this skill
# └── references/error-codes.md                 3. sent once the model asks for this file
# ```

# %% [markdown]
# ## A skill is a folder
#
# It holds a `SKILL.md`. The label is the *front matter*, between the two `---` lines. The rest is the body.

# %%
from workshop.course import course_root

folder = course_root() / "skills"
print((folder / "technical" / "SKILL.md").read_text(encoding="utf-8"))

# %% [markdown]
# ## Step 1: the labels, always
#
# Strands' `AgentSkills` plugin sends the labels. To see how, we need only the request, so a `ScriptedModel`,
# which just says "OK", can stand in for the model. (The plugin would take the folder itself, but then it
# writes each file's full path into the prompt.)

# %%
from strands import Agent, AgentSkills, Skill

from workshop import XRay, get_model
from workshop.course import ScriptedModel

texts = [file.read_text(encoding="utf-8") for file in sorted(folder.glob("*/SKILL.md"))]
xray = XRay(ScriptedModel())
plugin = AgentSkills([Skill.from_content(text) for text in texts])
Agent(model=xray, plugins=[plugin], callback_handler=None)("Hello!")

print(xray.last.system_prompt)
print("Tools:", [spec["name"] for spec in xray.last.tool_specs])
assert "pending hold" not in xray.last, "Expected no body yet. Keep instructions out of the description."

# %% [markdown]
# The plugin added that list to the system prompt, and one tool, `skills(skill_name)`, which returns a body.
#
# ## Step 2: the body, on demand
#
# From here on we use `SkillMenu`, the subclass that the finished agent uses for a handful of skills. It moves
# the labels into the tool's definition, right where a small model makes its choice, and it adds a tool that
# reads a skill's files.
#
# `handle` gives one message from Alice to an agent that can look up orders and open tickets. A ticket's id
# depends on the date, so we fix the date, and every run makes the same requests.

# %%
import os

from workshop.context import SkillMenu, load_skills
from workshop.shop import create_ticket, lookup_order

os.environ["WORKSHOP_TODAY"] = "2026-11-25"
skills, problems = load_skills(folder)
assert not problems, f"Expected valid skills. Mend these: {problems}"

ROLE = "You are the support agent of a small online shop."
FOLLOW = "When a skill fits, load it and follow it. If it names a file, read that file before you answer."


def handle(message, skills=()):
    xray = XRay(get_model(), l2=["skills", "read_skill_file"], l3=["lookup_order"])
    prompt, plugins = (f"{ROLE} {FOLLOW}", [SkillMenu(skills)]) if skills else (ROLE, [])
    tools = [lookup_order, create_ticket]
    agent = Agent(model=xray, system_prompt=prompt, tools=tools, plugins=plugins, callback_handler=None)
    reply = agent(message, invocation_state={"customer_id": "alice"})
    print("Tools called:", [name for call in xray.calls for name in call.called])
    print("Reply:", reply)
    return xray


# %% [markdown]
# First, a complaint with no skills.

# %%
COMPLAINT = "I was charged twice for my headphones."
ADVICE = "pending hold"  # words from the skill that should handle it

without = handle(COMPLAINT)

# %% [markdown]
# The agent has tools, but nobody has told it what this shop does about a double charge.
#
# > **Predict.** Same complaint, with the three skills. How many of their bodies will be sent?

# %%
skilled = handle(COMPLAINT, skills)
loaded = [skill.name for skill in skills if skill.instructions in skilled.last]

print("Bodies in the request:", loaded)
skilled.last.show(find=ADVICE)

# %% tags=["answer"]
assert 0 < len(loaded) < len(skills), "Expected only the skill that fits. Word COMPLAINT like a description."
assert ADVICE in skilled.last, f"Expected {ADVICE!r} in {loaded}. Set ADVICE to words from that skill."
assert ADVICE not in without.last, "Expected ADVICE to come from the skill alone. Choose rarer words."

# %% [markdown] tags=["answer"]
# One. The model asked for it by name, its body came back as a tool result, and the reply now offers a ticket,
# as the skill says. But it leaves out the pending hold, and promises a refund, which the skill forbids. A
# small model follows a page loosely, so a rule that must hold belongs in code.

# %% [markdown]
# > **Try it.** Set `COMPLAINT` to `"My speaker will not pair."` and `ADVICE` to `"7 seconds"`, and run both
# > cells again. What does the agent advise when it has no skill to go on?
#
# ## Step 3: a reference file, if the body points to it
#
# The technical skill does not list its error codes. It names a file that does.
#
# > **Predict.** The meaning of this code is in that file alone. How many model calls will the turn take?

# %%
from workshop.xray import show_table

xray = handle("My watch shows error code E17. What does it mean?", skills)
marks = {"label": "Troubleshoot a faulty", "body": "both volume buttons", "file": "storage is full"}
steps = [{part: text in call for part, text in marks.items()} for call in xray.calls]

show_table({"call": number, **step} for number, step in enumerate(steps, start=1))

# %% tags=["answer"]
assert not steps[0]["body"] and steps[-1]["file"], "Expected the file to be read on demand. See xray.show()."
assert "storage" in xray.last.reply.lower(), "Expected the meaning of E17. See xray.last.show()."

# %% [markdown] tags=["answer"]
# Three. The first was sent the label, the second the body too, and the third the file as well. This is called
# *progressive disclosure*.

# %% [markdown]
# ## What does it save?
#
# The other way is to put every body in the system prompt. Count the tokens that each way spends on the
# complaint, until the model has read the right instructions. For 50 and 500 skills, add labels and bodies of
# the same average size. Those rows, and the full prompt, are counted, not run.
#
# > **Predict.** Tutorials say that skills save 70-90%. How much do our three save?

# %%
from workshop.models import count_tokens

body = sum(count_tokens(skill.instructions) for skill in skills) // len(skills)
label = sum(count_tokens(f"{skill.name}: {skill.description}") for skill in skills) // len(skills)
two_calls = skilled.calls[0].tokens + skilled.calls[1].tokens

rows = []
for count in (len(skills), 50, 500):
    stuffed, as_skills = without.calls[0].tokens + count * body, two_calls + 2 * (count - len(skills)) * label
    saving = f"{1 - as_skills / stuffed:.0%}"
    rows.append({"skills": count, "all in the prompt": stuffed, "as skills": as_skills, "saving": saving})
show_table(rows, "Input tokens")
few, many = rows[0], rows[-1]

# %% tags=["answer"]
assert few["as skills"] > few["all in the prompt"], "Expected a loss. Skills that you add can end that."
assert many["as skills"] < many["all in the prompt"], "Expected a saving. Keep labels shorter than bodies."

# %% [markdown] tags=["answer"]
# They cost more than they save. Loading a skill takes one more call, which resends everything, labels
# included. Later turns save a little, since they carry one body and not three. But with a few short pages,
# the reason to use skills is that each team can keep its own page in its own file, not that they are cheap.

# %% [markdown]
# ## 500 skills
#
# Even with a saving, that last row is several times the default model's window of 8,192 tokens. The labels
# have become a catalog, and lesson 4.1 says what to do with a catalog: move it to L3, and let in a slice.
# Here is a made-up library, with 20 topics for each of the shop's 25 products.

# %%
from workshop.context import listing
from workshop.shop import sample_shop

TOPICS = """refund, exchange, late delivery, cancellation, warranty, first use, cleaning, invoice,
duplicate charge, discount, gift wrap, spare parts, repair, recycling, safety recall, size, colour, stock,
bulk order, review"""
library = [
    Skill(f"{p['name']} {topic}".lower().replace(" ", "-"), f"Use for the {p['name']}: {topic}.")
    for p in sample_shop().products
    for topic in map(str.strip, TOPICS.split(","))
]
print(f"{len(library)} skills, listed in {count_tokens(listing(library)):,} tokens")

# %% [markdown]
# `embed` turns a text into a list of numbers, and texts that mean the same get similar lists. Python's `@`
# multiplies two such lists and adds up the products, which scores how alike they are. Keep the best five.

# %% tags=["nbval-ignore-output"]
from workshop.models import embed

message = "You took the money for my kettle two times."
scores = embed([skill.description for skill in library]) @ embed([message])[0]
shortlist = [library[row] for row in scores.argsort()[::-1][:5]]
names = [skill.name for skill in shortlist]

print(*names, f"listed in {count_tokens(listing(shortlist))} tokens", sep="\n")
assert "swift-kettle-duplicate-charge" in names, "Expected that skill among the five. Reword the message."

# %% [markdown]
# The message says neither "duplicate" nor "charge", yet the right skill is there. It need not come first: the
# model makes the final choice. `workshop.context.SkillShortlist` is this idea as a plugin, and the finished
# agent switches to it when it has more than five skills.
#
# ## Limits
#
# - The description does all the steering, so write it in your customers' words. A skill that misses the
#   shortlist cannot be chosen. Try yours with `workshop skills --match "my card was refused"`.
# - A skill is advice, and a model can skip a step. A rule that must hold belongs in a tool's code.
# - The model takes a skill as instructions. Read another person's skill as you would their code.
#
# ## Exercise
#
# A new skill does not work, and nothing reports an error. Run
# [exercises/02_skills.py](../module_04_context/exercises/02_skills.py), find three faults in its X-ray, and
# mend them. `%run ../module_04_context/exercises/02_skills.py` in a new cell shows the X-ray. Then run this
# cell. Stuck? Run `hint("4.2")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("4.2")

# %% [markdown]
# ## Other names, and sources
#
# Knowing *how* to do something, as opposed to knowing facts, is **procedural memory**, which is the term that
# Mem0 and LangGraph use. A skill is procedural memory that a person wrote. Loading it when it is needed is
# also called **just-in-time context**. The folder format is an open one, so the same skills work in other
# agents, such as LangChain's Deep Agents.
#
# - The [Agent Skills specification](https://agentskills.io/specification).
# - Sumers et al., [Cognitive Architectures for Language Agents](https://arxiv.org/abs/2309.02427), 2023.
#
# Next: [4.3 Summarization](../notebooks/4_3_summarization.ipynb)

# %% [markdown]
# # 5.2 Sub-agents
#
# Some questions take a lot of reading and have a short answer. Once the reading is in the history, every
# later call pays for it. **What if another agent did the reading?**
#
# In this lesson a helper reads the reviews in a window of its own. You will count what that saves, and find
# what the helper does not know.
#
# ```text
# customer <--> parent --- a question ---> helper + all the reviews
#               parent <-- a few lines --- helper      (its window is then thrown away)
# ```

# %% [markdown]
# ## One agent reads it all
#
# Here are a dozen model-written reviews of one shoe. Two of them matter to a customer with wide feet.

# %%
REVIEWS = """Mara: Took these up a wet hill on the first day and never slipped. True to size.
Owen: The laces are far too long and I tuck them in, but the shoe is excellent. My usual size fits.
Priya: Dry socks after an hour of puddles. They do get warm in summer. True to size.
Jon: I have wide feet and my usual size was agony. Going up 1.5 sizes cured it.
Lena: The colour is darker than in the photo. Comfortable from the first run, and sized as expected.
Tom: After 500 km the tread still looks new, though the heel lining has begun to fray.
Aiko: Heavy on tarmac and noisy indoors. On mud they are the best that I have owned. Usual size.
Sam: They came a day late in a crushed box. The shoes themselves were fine, and fit well.
Ines: Wide feet here. I sent back two pairs before I found that I needed 1.5 sizes more.
Karl: They take two days to dry if water gets in over the top. Stuff them with newspaper.
Bea: Good ankle support on loose stones, and the toe cap has saved me more than once. True to size.
Ravi: A little stiff for the first week, then perfect. I ordered the size that I always do."""

print(len(REVIEWS.splitlines()), "reviews")

# %% [markdown]
# The plain design is a tool that returns them. The customer asks about the reviews, and then moves on.

# %%
from strands import Agent, tool

from workshop import XRay, get_model

model = get_model()
QUESTION, LATER = "What do reviewers say about the grip?", "Thanks, that helps."


@tool
def read_reviews() -> str:
    """Read what buyers say about the Torrent shoes: "Are they comfortable?", "What do the reviews say?" """
    return REVIEWS


alone = XRay(model)
agent = Agent(model=alone, tools=[read_reviews], callback_handler=None)
print(agent(QUESTION))
agent(LATER)

print(f"Saying thanks cost {alone.last.tokens} tokens")
assert "crushed box" in alone.last, "Expected the reviews to stay in the history. Ask about the reviews."

# %% [markdown]
# The default model answers by quoting one review. The other eleven stay in the history all the same, and are
# sent again with every later message.
#
# ## A helper reads it instead
#
# A *sub-agent* is an agent that another agent uses as a tool. `as_tool` makes one. Its only argument is a
# message, which the parent's model writes. Its result is the helper's last reply, and the helper's history
# is wiped before each use. Each agent gets its own X-ray, so that we can tell their requests apart.

# %%
BRIEF = f"Answer from these reviews of the Torrent shoes, in at most three lines.\n\n{REVIEWS}"
ABOUT = (
    "Ask a helper who has read the Torrent reviews. The input is one full question: "
    '"Are they comfortable?", "What do the reviews say?"'
)


def team(*plugins):
    helper = Agent(model=XRay(model), system_prompt=BRIEF, callback_handler=None)
    tools = [helper.as_tool(name="ask_reviews", description=ABOUT)]
    return Agent(model=XRay(model), tools=tools, plugins=[*plugins], callback_handler=None), helper


parent, helper = team()
print(parent(QUESTION))
parent(LATER)
parent.model.last.show()

# %% [markdown]
# > **Predict.** The parent's request is smaller. Did the two agents together use fewer tokens than one?

# %%
from workshop.xray import show_table


def cost(name, *xrays):
    calls = [call for xray in xrays for call in xray.calls]
    total = sum(call.tokens for call in calls)
    return {"design": name, "calls": len(calls), "tokens so far": total, "last request": xrays[0].last.tokens}


show_table([cost("one agent", alone), cost("parent and helper", parent.model, helper.model)])

# %% tags=["answer"]
assert "crushed box" in helper.model.last, "Expected the helper to read the reviews. Keep them in BRIEF."
assert "crushed box" not in parent.model.last, "Expected only an answer to come back. Keep BRIEF's limit."

# %% [markdown] tags=["answer"]
# Hardly. The reviews were still read once, and the helper added a call. The saving is in the last column:
# the parent's request is about 200 tokens smaller, and stays so on every later call. So a helper pays when
# the reading is long and the chat goes on.

# %% [markdown]
# ## What the helper was not told
#
# The wall between the windows works both ways. This customer once mentioned her feet, and the remark was
# pinned (4.4). Now she asks about sizes.
#
# > **Predict.** The pin is in every request that the parent sends. Will the helper hear of it?

# %%
from strands.vended_plugins.context_injector import ContextInjector

REMARK = "I have wide feet."
SIZING = "Going by the reviews, what size should I order?"


def ask_about_size(parent, helper):
    reply = parent(SIZING)
    asked = helper.model.last
    print("The helper was asked:", asked.messages[0]["content"][0]["text"])
    print("The helper said:     ", asked.reply)
    print("The parent said:     ", reply)
    return asked


def pin():
    return ContextInjector(lambda context: f"<pinned>{REMARK}</pinned>", trigger="everyTurn")


untold = ask_about_size(*team(pin()))

# %% tags=["answer"]
assert len(untold.messages) == 1, "Expected the helper to get one message, and no history. Run team() again."

# %% [markdown] tags=["answer"]
# No. A helper gets the one message that the parent writes, and this parent passed on the question alone. The
# advice is right for most buyers and wrong for her, and neither agent can tell: one has her feet, and the
# other the reviews. A large model writes fuller messages, but it too must guess what the helper will need.

# %% [markdown]
# ## Brief it from your code
#
# What a helper must know should not depend on the parent's wording. A *hook* is a function that Strands calls
# at a set moment. This one runs just before a tool does, and puts her pin in front of whatever the parent
# wrote.

# %%
from strands.hooks import BeforeToolCallEvent


def brief(event):
    written = event.tool_use["input"]["input"]
    event.tool_use = event.tool_use | {"input": {"input": f"{REMARK} {written}"}}


parent, helper = team(pin())
parent.add_hook(brief, BeforeToolCallEvent)
told = ask_about_size(parent, helper)

assert REMARK in str(told.messages), "Expected the remark in the helper's message. Keep it in brief()."

# %% [markdown]
# Four more words, and the same reviews give her the right size.
#
# > **Try it.** Make `REMARK` "I only ever run on tarmac.", and `SIZING` "What drawbacks do the reviews
# > mention?" Run the last two experiments again. What does the helper pick out, told and untold?
#
# ## Limits
#
# - The parent cannot check an answer against reviews that it never saw. Ask helpers to say who or what their
#   source was.
# - A helper costs a call, and the customer waits for it. If code can pick out the right lines (2.3, 4.5),
#   use code.
# - Helpers suit reading. Two that both make changes will make choices that clash, since neither sees the
#   other's window.
# - Strands also has a ready-made `subagent` tool, with which the model sets up helpers as it needs them.
#
# ## Exercise
#
# Write the helper's briefing. Open
# [exercises/02_sub_agents.py](../module_05_practice/exercises/02_sub_agents.py) and fill the gap. Then run
# this cell. Stuck? Run `hint("5.2")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("5.2")

# %% [markdown]
# ## Other names, and sources
#
# This is *context isolation*. The arrangement is called *agents as tools*, or *orchestrator and workers*.
# LangGraph says *supervisor* and *subgraph*. Letta's agents can share a memory block, and with Mem0 or Zep a
# helper can search the same user's memory: both are ways to brief it.
#
# - Anthropic, [How we built our multi-agent research system][research] (2025), where several agents used
#   about 15 times the tokens of a chat
# - Yan, [Don't Build Multi-Agents](https://cognition.ai/blog/dont-build-multi-agents) (2025), on what is lost
#   between windows
#
# [research]: https://www.anthropic.com/engineering/multi-agent-research-system
#
# Next: [5.3 A long task](../notebooks/5_3_long_task.ipynb)

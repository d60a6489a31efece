# %% [markdown]
# # 5.2 Sub-agents
#
# Some questions take a lot of reading and have a short answer. Once the reading is in the history, every
# later call pays for it. **What if another agent did the reading?**
#
# In this lesson a helper reads the reviews, and the main agent gets only its answer. You will count what that
# saves, and then find out what the helper does not know.
#
# ```text
#                         --- a question --->
# customer <--> main agent                    helper + the reviews
#                         <-- a few lines ---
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
# The plain design is a tool that returns them. The prompt's two examples show a small model when to use it.
# The customer asks about the reviews, and then says thank you.

# %%
from strands import Agent, tool

from workshop import XRay, get_model

model = get_model()
PROMPT = """You work in a shoe shop. You know nothing of the reviews until your tool tells you.
"Do buyers find them comfortable?" Tool needed: reviews
"Great, bye." Tool needed: none"""
QUESTION, THANKS = "What do reviewers say about the grip?", "Thanks, that helps."


@tool
def reviews() -> str:
    """Read what buyers say about the Torrent shoes."""
    return REVIEWS


alone = Agent(model=XRay(model), system_prompt=PROMPT, tools=[reviews], callback_handler=None)
print(alone(QUESTION))
alone(THANKS)

print(f"Saying thanks took a request of {alone.model.last.tokens} tokens.")
assert "crushed box" in alone.model.last, "Expected the reviews in the history. Ask about the reviews."

# %% [markdown]
# Only two of the reviews are about grip, and the reply wanders into the others. All twelve stay in the
# history, and are sent again with every later message.
#
# ## A helper reads it instead
#
# A *sub-agent* is an agent that another agent uses as a tool, and `as_tool` makes one. The tool's only
# argument is a message, which the main agent's model writes. Its result is the helper's reply. The helper's
# history is wiped before each use. Each agent gets its own X-ray, so that we can tell their requests apart.

# %%
HELPER_PROMPT = f"Answer from these reviews of the Torrent shoes, in at most three lines.\n\n{REVIEWS}"
ABOUT = "Ask a helper who has read the reviews of the Torrent shoes. The input is one full question."


def team():
    helper = Agent(model=XRay(model), system_prompt=HELPER_PROMPT, callback_handler=None)
    ask_helper = helper.as_tool(name="reviews", description=ABOUT)
    main = Agent(model=XRay(model), system_prompt=PROMPT, tools=[ask_helper], callback_handler=None)
    return main, helper


main, helper = team()
print(main(QUESTION))
main(THANKS)
main.model.last.show()

# %% [markdown]
# The reviews are not in the main agent's request. The helper is right about the grip, but it muddles one
# review: it was the toe cap that "saved" Bea. The main agent repeats the mistake, because it has nothing to
# check it against.
#
# > **Predict.** The main agent's request is smaller. Have the two agents together used fewer tokens than the
# > one agent did?

# %%
from workshop.xray import show_table


def cost(design, calls, last):
    total = sum(call.tokens for call in calls)
    return {"design": design, "calls": len(calls), "tokens so far": total, "last request": last.tokens}


one = cost("one agent", alone.model.calls, alone.model.last)
two = cost("main agent and helper", main.model.calls + helper.model.calls, main.model.last)
show_table([one, two])

# %% tags=["answer"]
assert "crushed box" in helper.model.last, "Expected the helper to be asked. Ask about the reviews."
assert two["last request"] < one["last request"], "Expected a short answer. Keep the limit of three lines."
print(f"So far the helper has changed the total by {two['tokens so far'] - one['tokens so far']:+} tokens.")
print(f"Each later call is {one['last request'] - two['last request']} tokens smaller.")

# %% [markdown] tags=["answer"]
# So far, the two designs have used about the same number of tokens. The reviews still had to be read once,
# and the helper added a call. The saving comes afterwards, because every later request is smaller. So a
# helper pays when the reading is long and the chat goes on.

# %% [markdown]
# ## What the helper was not told
#
# The two agents share no history. This customer has already told the main agent about her feet, and now she
# asks about sizes.
#
# > **Predict.** Her remark is in the main agent's request. Will the helper hear of it?

# %%
REMARK = "I have wide feet."
SIZING = "Going by the reviews, what size should I order?"


def ask_about_size(main, helper):
    main.messages.append({"role": "user", "content": [{"text": REMARK}]})
    main.messages.append({"role": "assistant", "content": [{"text": "Thank you for telling me."}]})
    reply = main(SIZING)
    assert helper.messages, "The main agent did not ask the helper. Mention the reviews in SIZING."
    print("The helper was asked:", helper.messages[0]["content"][0]["text"])
    print("The helper said:     ", helper.model.last.reply)
    print("The main agent said: ", reply)


main, helper = team()
ask_about_size(main, helper)

# %% tags=["answer"]
assert len(helper.model.last.messages) == 1, "Expected one message and no history. Make a new team()."

# %% [markdown] tags=["answer"]
# No, the helper does not hear of it. The main agent's model wrote the question, and left her feet out. So the
# main agent knows that she has wide feet, and the helper has read what wide feet need. Neither knows both,
# and she gets advice that names no size.

# %% [markdown]
# ## Brief it from your code
#
# What a helper must know should not depend on another model's wording. This hook runs just before a tool
# does, and puts her remark in front of whatever the main agent wrote. In a real shop, the remark would come
# from her pins (4.4) or from memory.

# %%
from strands.hooks import BeforeToolCallEvent


def brief(event):
    written = event.tool_use["input"]["input"]
    event.tool_use = {**event.tool_use, "input": {"input": f"{REMARK} {written}"}}


main, helper = team()
main.add_hook(brief, BeforeToolCallEvent)
ask_about_size(main, helper)

assert REMARK in helper.model.last, "Expected the remark in the helper's message. Keep it in brief()."

# %% [markdown]
# The main agent wrote the same question, and this time she gets the advice that two reviewers gave: go up by
# 1.5 sizes.
#
# > **Try it.** Make `REMARK` "I only ever run on tarmac.", and `SIZING` "What drawbacks do the reviews
# > mention?" Run the last two experiments again. What does the helper pick out, with the hook and without?
#
# ## Limits
#
# - The main agent cannot check an answer against reviews that it never saw. Ask a helper to name its sources.
# - A helper costs a model call, and the customer waits for it. If code can pick out the right lines (2.3,
#   4.5), use code.
# - Helpers suit reading. Two helpers that both make changes can make choices that clash, because neither sees
#   the other's history.
#
# ## Recap
#
# - A sub-agent does the reading in a history of its own, and hands back a few lines.
# - It makes every later request smaller, but it adds calls, so the total can rise.
# - It knows only the message that it is sent, so add what it must know from your own code.
#
# ## In your own project
#
# Give the helper the bulky tools, and give the main agent only the helper.
#
# ```python
# from strands import Agent
#
# bulky_tools = []  # yours, such as a search of your documents
# reader = Agent(model=model, system_prompt="Answer in three lines. Name your sources.", tools=bulky_tools)
# research = reader.as_tool(name="research", description="Ask a researcher one full question.")
# agent = Agent(model=model, tools=[research])
# ```
#
# ## Exercise
#
# Hand a helper to an agent, and brief it with a hook. Open
# [exercises/02_sub_agents.py](../module_05_practice/exercises/02_sub_agents.py) and fill the gap. Then run
# this cell. Stuck? Run `hint("5.2")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("5.2")

# %% [markdown]
# ## Sources
#
# - Anthropic, [How we built our multi-agent research system][research] (2025)
# - Yan, [Don't Build Multi-Agents](https://cognition.ai/blog/dont-build-multi-agents) (2025)
#
# [research]: https://www.anthropic.com/engineering/multi-agent-research-system
#
# Next: [5.3 A long task](../notebooks/5_3_long_task.ipynb)

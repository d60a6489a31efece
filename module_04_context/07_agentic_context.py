# %% [markdown]
# # 4.7 Agentic context
#
# So far your code has decided what stays in the request. But a rule cannot tell an allergy from a remark
# about the weather, and a model can. **What if the model chose what to keep?**
#
# You will give the model a page of notes, and a tool that edits it. Then you will compare its choices with a
# fixed rule's, and count what the choosing costs.
#
# ```text
# a message --> the model --> write_note(topic, text) --> the notes
#                   ^                                         |
#                   +-------- sent with every request --------+
# ```

# %% [markdown]
# ## A tool that edits the context
#
# The notes live in `agent.state`, as the pins of lesson 4.4 did. What is new is who writes them. A note
# replaces any older note on the same topic, so the model can correct itself.

# %%
from strands import Agent, ToolContext, tool


@tool(context=True)
def write_note(topic: str, text: str, tool_context: ToolContext) -> str:
    """Write down a new need, limit or instruction that the customer has just stated.

    Args:
        topic: One word. To change a note, use its topic again
        text: The fact, in a few words
    """
    notes = tool_context.agent.state.get("notes")
    notes[topic.lower()] = text
    tool_context.agent.state.set("notes", notes)
    return "Noted."


# %% [markdown]
# A `ContextInjector` will add the notes to the end of each request. A small model answers whatever it read
# last, so we repeat the customer's message after them.


# %%
def show_notes(context):
    lines = [f"{topic}: {text}" for topic, text in context.state.get("notes").items()]
    message = context.messages[-1]["content"][0].get("text", "")  # a tool's result has no text
    return "\n".join(["\n<notes>", *lines, "</notes>", message]) if lines else None


# %% [markdown]
# The system prompt says what the notes are for. Its examples are there for the sake of a small model, and
# none of them comes up in the chat below.

# %%
from strands.vended_plugins.context_injector import ContextInjector

from workshop import XRay, get_model

PROMPT = """You are the support agent of a small online shop. You will forget this chat, except for your \
notes. When the customer states or changes a need, a limit or an instruction, write a note. Small talk and \
questions need no note. For example:
"My shoe size is 41." Tool needed: write_note
"Phew, what a day." Tool needed: none
"What is my shoe size?" Tool needed: none
"I can wait 5 days at most." Tool needed: write_note
"One second, the phone is ringing." Tool needed: none
"What am I waiting for?" Tool needed: none
Reply in one short sentence, and only to the latest message. Never repeat your notes unless you are asked."""


def new_agent(notes):
    return Agent(
        model=XRay(get_model()),
        system_prompt=PROMPT,
        tools=[write_note],
        plugins=[ContextInjector(show_notes, trigger="everyTurn")],
        state={"notes": notes},
        callback_handler=None,
    )


# %% [markdown]
# ## Let the model choose
#
# The customer says six things, and never asks the agent to remember any of them. In a long chat, trimming
# would remove them sooner or later. So that a short chat will do, we empty the history after every turn.
#
# > **Predict.** Which of the six would you write down? What should happen to the first budget?

# %%
CHAT = [
    "My budget is $185.",
    "I am allergic to latex.",
    "Sorry, my cat Marmaduke just walked over the keyboard.",
    "Actually, my budget is only $140.",
    "What dreadful weather, 3 days of rain!",
    "Thank you for being so patient.",
]
agent = new_agent({})

for message in CHAT:
    before = agent.state.get("notes")
    reply = agent(message)
    agent.messages.clear()
    print(f"Customer: {message}\n   Agent: {str(reply).strip()}")
    if agent.state.get("notes") != before:
        print("   Notes:", agent.state.get("notes"))

notes = agent.state.get("notes")

# %% tags=["answer"]
assert "latex" in str(notes).lower(), "Expected a note of the allergy. See agent.model.show()."
assert "140" in str(notes), "Expected a note of the new budget. See agent.model.show()."

# %% [markdown] tags=["answer"]
# The model wrote down the budget and the allergy, and it let the small talk pass. When the budget changed, it
# used the same topic again, so the new figure replaced the old one. No line of our code looked at her words.

# %% [markdown]
# ## A later question
#
# Both messages about the budget are long gone. To see whether the note makes the difference, put the same
# question to two agents. One has the notes, and the other has an empty page.


# %%
def ask(question, notes):
    later = new_agent(notes)
    later(question)
    return later.model


QUESTION = "What is my budget?"
without, noted = ask(QUESTION, {}), ask(QUESTION, notes)

print("Without the notes:", without.last.reply)
print("With the notes:   ", noted.last.reply)
assert "140" not in without.last.reply, "Expected the budget only in the notes. Keep it out of PROMPT."
assert "140" in noted.last.reply, "Expected the budget in the reply. See the X-ray below."

# %% [markdown]
# With an empty page, the default model makes a figure up. With the notes it gives hers, and only because it
# chose to write that note earlier.
#
# Here is the request. It shows a flaw too: before it answered, the model wrote the same note again, although
# the prompt says that a question needs none. That did no harm, but it cost a call.

# %%
noted.last.show(find="$140")

# %% [markdown]
# > **Try it.** Run `ask("Who walked over my keyboard?", notes).last.reply` in a new cell. No note has the
# > cat's name. Does the model say that it does not know, or does it guess?
#
# ## Compare it with a rule
#
# Code can choose too, and it needs no model call. A plausible rule is to keep every message that has a digit
# in it, since budgets, sizes and codes all do. The simplest rule of all is to keep everything.

# %%
import re

from workshop.xray import show_table

kept = {
    "the model": str(notes),
    "a rule: has a digit": str([message for message in CHAT if re.search(r"\d", message)]),
    "keep everything": str(CHAT),
}
MARKS = {"allergy": "latex", "new budget": "140", "old budget": "185", "rain": "rain", "cat": "Marmaduke"}

rows = []
for chooser, text in kept.items():
    rows.append({"chosen by": chooser} | {name: mark in text for name, mark in MARKS.items()})
show_table(rows, "What is kept")

# %% [markdown]
# The rule misses the allergy, keeps the weather, and holds two budgets. The model does better because it goes
# by meaning. It also lost the cat's name, which was a reasonable choice: like a summary, a note is written
# before anyone knows the next question.
#
# ## What does it cost?
#
# Every request carries the tool's definition and the instructions, and every note takes a second model call.
# Compare an agent that has none of that, and keeps its whole history. We need only its requests, so a
# scripted model gives it the same replies.

# %%
from workshop.course import ScriptedModel

replies = [call.reply for call in agent.model.calls if not call.called]
plain = XRay(ScriptedModel(*replies))
forgets_nothing = Agent(model=plain, system_prompt=PROMPT.partition(".")[0], callback_handler=None)
for message in CHAT:
    forgets_nothing(message)

rows = []
for name, xray in {"notes": agent.model, "full history": plain}.items():
    rows.append({"agent": name, "calls": len(xray.calls), "tokens": sum(call.tokens for call in xray.calls)})
show_table(rows, "The whole chat")
assert rows[0]["tokens"] > rows[1]["tokens"], "Expected notes to cost more in a short chat. Shorten CHAT."

# %% [markdown]
# In a chat this short, full history is much cheaper, and it loses nothing. Notes pay off in a long one,
# because their requests stay about the same size while a full history keeps growing.
#
# ## The forms for large models
#
# Strands has an experimental version of this idea, `context_manager="agentic"`. It gives the model tools that
# pin, summarize and drop its own messages, and tells it how full its context window is. Those tools are
# written for a large model, so here we only count what they add to a greeting.

# %%
greeted = XRay(ScriptedModel())
Agent(model=greeted, context_manager="agentic", callback_handler=None)("Hello there.")

print([spec["name"] for spec in greeted.last.tool_specs])
print(f"Their definitions take {greeted.last.by_section['tools']:,} tokens on every call.")
print(f"Ours takes {noted.last.by_section['tools']}.")

# %% [markdown]
# That can be worth paying in research or coding, where only the model knows which files it has finished with.
# Anthropic's memory tool and Letta's memory files are our page of notes on a larger scale: the model reads
# and edits a folder of them.
#
# ## Limits
#
# - A note that the model fails to write is lost in silence. Keep what leaves the history where retrieval
#   (4.6) can find it, and score the model's choices on your own chats.
# - Nothing here stops the notes from growing. The exercise adds a limit, and a way to erase one.
# - Whatever can persuade the model can now write into every later request, and that includes text in a tool's
#   result (5.5). Pin what must survive from your own code (4.4).
#
# ## Recap
#
# - A tool that writes to `agent.state`, and an injector that sends it, let the model manage its own context.
# - The model chooses by meaning, which a rule cannot do, but it still has to guess what will matter.
# - You pay for the tool on every call, and for one more call with each note, so short chats do not need it.
#
# ## In your own project
#
# Say in the system prompt what deserves a note. A session manager saves the notes with the rest of the state.
#
# ```python
# from strands import Agent, ToolContext, tool
# from strands.vended_plugins.context_injector import ContextInjector
#
#
# @tool(context=True)
# def rewrite_notes(text: str, tool_context: ToolContext) -> str:
#     """Replace your notes, which are all that you will keep of older turns."""
#     if len(text) > 800:
#         raise ValueError("The notes hold 800 characters. Shorten them.")
#     tool_context.agent.state.set("notes", text)
#     return "Saved."
#
#
# notes = ContextInjector(lambda context: context.state.get("notes"), trigger="everyTurn")
# agent = Agent(model=model, tools=[rewrite_notes], plugins=[notes])
# agent("I am allergic to latex.")
# ```
#
# ## Exercise
#
# Write a safer tool in
# [exercises/07_agentic_context.py](../module_04_context/exercises/07_agentic_context.py). Then run this cell.
# Stuck? Run `hint("4.7")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("4.7")

# %% [markdown]
# ## Sources
#
# - Packer et al., [MemGPT: Towards LLMs as Operating Systems](https://arxiv.org/abs/2310.08560), 2023
# - Anthropic, [Effective context engineering for AI
#   agents](https://www.anthropic.com/engineering/effective-context-engineering-for-ai-agents), 2025
#
# Next: [4.8 Prompt caching](../notebooks/4_8_caching.ipynb)

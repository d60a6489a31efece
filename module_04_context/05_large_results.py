# %% [markdown]
# # 4.5 Large tool results
#
# In lesson 2.3 you made a tool return less. But some tools are not yours to change, and one result can
# outweigh the rest of the chat. **What do you do with a result that is too big to keep sending?**
#
# There are four answers, and each suits a different kind of result. You will try them all.
#
# ```text
# summarize  result --> a model call --> a summary ---> the request
# offload    result --> a preview --------------------> the request
#               +-----> archive --> lines, if asked --> the request
# clear      result --> the request, and later a placeholder
# compute    data ----> your code --> the answer -----> the request
# ```

# %% [markdown]
# ## Two big results
#
# One tool returns prose: the reviews of a tent. The other returns a list: the courier's log of 300 parcels.

# %%
from strands import Agent, tool

from workshop.models import count_tokens

REVIEWS = """We took this tent to the coast for a week in October, and it rained on five of the seven \
nights. Not a drop came in, although the people on the next pitch had to sleep in their car.
I bought it for a cycling trip, after a great deal of dithering. It stayed dry through two thunderstorms. My \
one complaint is the zip on the door, which catches on the fabric nearly every time.
My brother gave me this for my birthday, and I have used it at three festivals since. It keeps the rain out \
very well. The zip sticks, though, and that is no fun at three in the morning.
It arrived a day early, in a box that was far too big for it. I tried it in the garden under the sprinkler, \
as my children insisted, and the inside was perfectly dry. The pegs are orange.
This is our second season with it, mostly in the hills. It has never leaked. I do wish that they would fit a \
better zip, because ours jams so often that we now leave the door half open."""

TOWNS = ["Leeds", "Bath", "York", "Derby", "Truro", "Perth", "Ely"]
PARCELS = []
for number in range(300):
    status = "delayed" if number % 13 == 5 else "delivered"
    PARCELS.append({"id": f"KX{48000 + number}", "status": status, "town": TOWNS[number % 7]})
PARCELS[213].update(status="delayed", town="Kelvedon")
LOG = "\n".join(f"{parcel['id']} {parcel['status']} in {parcel['town']}" for parcel in PARCELS)


@tool
def read_reviews() -> str:
    """Read the reviews of the Haven Tent."""
    return REVIEWS


@tool
def open_log() -> str:
    """Open the courier's log."""
    return LOG


print(f"The reviews take {count_tokens(REVIEWS)} tokens, and the log takes {count_tokens(LOG):,}.")

# %% [markdown]
# We want to compare strategies on the very same chat, so we write its first turn ourselves: a message, a tool
# call, its result and a reply. To see the request that follows, a scripted model is enough.

# %%
from workshop import XRay, get_model
from workshop.course import ScriptedModel, tool_call


def after_calling(big_tool, strategies, archive=False):
    call = {"toolUseId": "call_57", "name": big_tool.tool_name, "input": {}}
    result = {"toolUseId": "call_57", "status": "success", "content": [{"text": big_tool()}]}
    messages = [
        {"role": "user", "content": [{"text": big_tool.tool_spec["description"]}]},
        {"role": "assistant", "content": [{"toolUse": call}]},
        {"role": "user", "content": [{"toolResult": result}]},
        {"role": "assistant", "content": [{"text": "I have it here."}]},
    ]
    model, manager = XRay(ScriptedModel()), {"archive": archive, "strategies": strategies}
    return Agent(model, messages=messages, tools=[big_tool], context_manager=manager, callback_handler=None)


def next_request(agent):
    agent("Thank you.")
    return agent.model.last


whole_reviews = next_request(after_calling(read_reviews, []))
whole_log = next_request(after_calling(open_log, []))
whole_log.show()

# %% [markdown]
# Nearly all of that request is the log, and every later request would carry it too.
#
# ## Summarize prose
#
# The strategy of lesson 4.3 can aim at tool results alone. With `block_threshold`, it acts on any result of
# more than that many tokens as soon as it arrives, so the agent never reads the original.

# %%
from strands.context_manager import Offload

PROMPT = "Say in two sentences what most reviewers like, and what most of them dislike."

writer = XRay(get_model())
summarize = Offload.summarize("tool_results", {"model": writer, "system_prompt": PROMPT})
summarized = next_request(after_calling(read_reviews, [summarize.when(block_threshold=150)]))

print(writer.last.reply)
print("\nThe colour of the pegs is still sent:", "orange" in summarized)
assert REVIEWS not in summarized, "Expected a summary in place of the reviews. Lower block_threshold."

# %% [markdown]
# The gist is there, and the details are gone for good. That suits reviews. It would not suit the log, which
# has no gist: any one of its lines may be the one that a customer asks about.
#
# > **Try it.** Change `PROMPT` to ask only for the complaints, and run that cell again. Which question could
# > the agent no longer answer?
#
# ## Offload a list
#
# `Offload.truncate` keeps a preview of the start and the end, and needs no model call. With the *archive* on,
# Strands stores the original outside the request, and ends the preview with a reference to it.


# %%
def offload():
    preview = Offload.truncate("tool_results", {"preview_tokens": 30})
    return after_calling(open_log, [preview.when(block_threshold=150)], archive=True)


agent = offload()
offloaded = next_request(agent)

print(*[part.text for part in offloaded.parts if part.label == "tool result"])
print("\nTools:", agent.tool_names)

# %% [markdown]
# The size in the placeholder is Strands' own estimate, from the number of characters. It is well under our
# count, because ids take many tokens.
#
# The agent has also gained a tool. `retrieve_context` takes a reference and a pattern, and returns the lines
# that match. Its description has examples with a made-up reference, which a small model tends to copy, so the
# system prompt says where the real one is. Now the real model takes over.
#
# > **Predict.** The customer asks about a parcel in the middle of the log. How many model calls will the turn
# > take, and how much of the log will the model read?

# %%
agent = offload()
agent.model = XRay(get_model(), l3=["open_log", "retrieve_context"])
agent.system_prompt = """A long result is cut short, and ends with [ref: call_...]. To find a line in it, \
use retrieve_context with two arguments: the word to find, and that reference, which always starts with \
call_. Never use the reference from the tool's examples.
"Is order 77 in there?" Tool needed: retrieve_context"""

reply = str(agent("Where is parcel KX48213?"))
fetched = agent.model.last

print(reply)
print(f"{len(agent.model.calls)} calls, and {fetched.by_section['results']} tokens of the log")
fetched.show(find="Kelvedon")

# %% tags=["answer"]
assert "Kelvedon" not in agent.model.calls[0], "Expected the preview to lack that line. Lower preview_tokens."
assert "Kelvedon" in reply, "Expected the parcel's town. See in the X-ray what the model asked the tool for."
assert fetched.tokens < whole_log.tokens / 2, "Expected only a slice of the log. See the call's pattern."

# %% [markdown] tags=["answer"]
# The turn takes two calls: one to ask for the line, and one to answer from it. The model reads only the
# preview, the line that matches, and a few lines on each side of it.

# %% [markdown]
# ## What did they save?
#
# Compare the request that follows each tool call, with the strategy and without it.

# %%
from workshop.xray import show_table

pairs = {"reviews, summarized": (whole_reviews, summarized), "log, offloaded": (whole_log, offloaded)}
rows = []
for name, (before, after) in pairs.items():
    saving = f"{1 - after.tokens / before.tokens:.0%}"
    rows.append({"result": name, "whole": before.tokens, "with the strategy": after.tokens, "saving": saving})

show_table(rows, "Tokens in one request")
print(f"To write the summary, the model read {writer.last.tokens} tokens, once.")
definition = offloaded.by_section["tools"] - whole_log.by_section["tools"]
print(f"The definition of retrieve_context takes {definition} tokens on every call.")

# %% [markdown]
# Tutorials quote a saving of 30-50% for summarized results. A figure for one request, like ours, leaves out
# the call that wrote the summary. That call read more than the summary saves on one request, so a chat that
# ends here has lost tokens. Offloading has a fixed price too, the tool's definition, which is why it is not
# worth using on a result as small as the reviews.
#
# ## Clear old results
#
# Small results add up as well. Here a scripted model reads the reviews twelve times in one turn, as an agent
# might read twelve pages. `Offload.drop` replaces all but the latest two results with a short placeholder.


# %%
def long_run(strategies):
    xray = XRay(ScriptedModel(*[tool_call("read_reviews")] * 12))
    manager = {"archive": False, "strategies": strategies}
    Agent(model=xray, tools=[read_reviews], context_manager=manager, callback_handler=None)("Read them all.")
    return {"last request": xray.last.tokens, "all requests": sum(call.tokens for call in xray.calls)}


kept = long_run([])
cleared = long_run([Offload.drop("tool_results").when(preserve_recent=2)])

show_table([{"old results": "kept", **kept}, {"old results": "cleared", **cleared}], "Tokens")
assert cleared["all requests"] < kept["all requests"], "Expected a saving. Lower preserve_recent."

# %% [markdown]
# The calls themselves stay in the history, so the model can see what it has done, and can call again for a
# result that it still needs. The saving grows with the length of the run.
#
# ## Compute the answer
#
# "How many parcels are delayed?" needs every line of the log, so neither a preview nor a search will do. But
# the model does not have to read the lines. Code can count them, and code counts better than a model does.


# %%
@tool
def count_parcels(status: str) -> str:
    """Count the parcels in the courier's log that have a status.

    Args:
        status: Either delivered or delayed
    """
    matching = [parcel for parcel in PARCELS if parcel["status"] == status]
    return f"{len(matching)} parcels are {status}."


xray = XRay(get_model())
reply = str(Agent(model=xray, tools=[count_parcels], callback_handler=None)("How many parcels are delayed?"))

print(f"{reply}The largest request took {xray.last.tokens} tokens.")
assert str(LOG.count("delayed")) in reply, "Expected the tool's count in the reply. See xray.last.show()."

# %% [markdown]
# The log never entered a request. You cannot write a tool for every question, so the general form is
# *programmatic tool calling*: the model writes a short program that calls your tools, a sandbox runs it, and
# only what it prints comes back.
#
# ## Limits
#
# - A preview is cut by characters, so it can end in the middle of a number.
# - The model has to notice that something is missing, and guess a pattern that finds it. A pattern matches
#   letters and not meaning, and a call with no pattern brings the whole result back.
# - Clearing a result changes the middle of the request, which spoils the cache from there on (4.8).
# - The archive is in memory unless the agent has a `storage=`. It holds every message, so it is customer
#   data, and must be erased with the rest (3.3).
#
# ## Recap
#
# - Summarize a result when its gist will do, and offload it when any one line may matter.
# - In a long run of tool calls, clear the old results and keep the latest.
# - When the answer can be computed, keep the data out of the request altogether.
#
# ## In your own project
#
# Strategies run in the order that you list them. `context_manager="auto"` is a ready-made list, which
# offloads any result of more than 1,500 tokens.
#
# ```python
# from strands import Agent
# from strands.context_manager import Offload
#
# strategies = [
#     Offload.truncate("tool_results", {"preview_tokens": 300}).when(block_threshold=1500),
#     Offload.drop("tool_results").when(preserve_recent=5),
# ]
# agent = Agent(model=model, context_manager={"strategies": strategies})  # the archive is on
# agent("Hello.")
# ```
#
# ## Exercise
#
# Choose a strategy for each of three tools, in
# [exercises/05_large_results.py](../module_04_context/exercises/05_large_results.py). Then run this cell.
# Stuck? Run `hint("4.5")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("4.5")

# %% [markdown]
# ## Sources
#
# - Anthropic, [Effective context engineering for AI
#   agents](https://www.anthropic.com/engineering/effective-context-engineering-for-ai-agents), 2025
# - Lindenbauer et al., [The Complexity Trap](https://arxiv.org/abs/2508.21433), 2025
#
# Next: [4.6 Selective retrieval](../notebooks/4_6_retrieval.ipynb)

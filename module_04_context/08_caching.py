# %% [markdown]
# # 4.8 Prompt caching
#
# Every call resends the system prompt and the whole history. **Must the model read it all again?**
#
# Not if it has read the same text before. A provider can keep its work on one request, and reuse it for the
# next, up to the first token that differs. In this lesson you will watch a real cache do that, break it in
# the two usual ways, and fix it.
#
# ```text
# call 1   [ system prompt ][ turn 1 ]
# call 2   [ system prompt ][ turn 1 ][ turn 2 ]
#          \________ from cache _____/\_ read _/
# call 3   [ system prXmpt ][ turn 1 ][ turn 2 ][ turn 3 ]
#          \_ cache _/\_______________ read _____________/
# ```

# %% [markdown]
# ## A real cache
#
# This lesson always uses `local:bare`, a tiny model that is quick enough to run live. Its engine, llama.cpp,
# reports cache reads as a hosted provider does. We care about reading here, so replies are cut short.

# %%
from strands import Agent

from workshop import XRay, get_model
from workshop.shop import sample_shop

model = get_model("local:bare")
model.update_config(params={**model.get_config()["params"], "max_tokens": 6})

POLICIES = "Answer from these shop policies.\n" + "\n".join(row["answer"] for row in sample_shop().faq[:7])
print(POLICIES)

# %% [markdown]
# `ask` runs one turn, and reports how much of its request came from the cache.

# %%
import time

from workshop.xray import show_table


def ask(agent, question):
    start = time.perf_counter()
    agent(question)
    call, seconds = agent.model.last, round(time.perf_counter() - start, 2)
    sent, cached = call.provider_tokens, call.cache_read_tokens
    return {"sent": sent, "from cache": cached, "read afresh": sent - cached, "seconds": seconds}


# %% [markdown]
# > **Predict.** Each request is longer than the one before. Which of three turns will be the slowest?

# %% tags=["nbval-ignore-output"]
QUESTIONS = ["How long do refunds take?", "Is shipping free?", "Do you ship to Japan?"]

agent = Agent(model=XRay(model), system_prompt=POLICIES, callback_handler=None)
steady = [ask(agent, question) for question in QUESTIONS]

show_table(steady, "A steady system prompt")

# %% tags=["answer"]
assert steady[-1]["from cache"] > 0.8 * steady[-1]["sent"], "Expected 80% cached. Ask 2 or more short ones."

# %% [markdown] tags=["answer"]
# The first turn is the slowest, because after it the model reads only what is new. If you run the cell again
# at once, even the first is quick. Wait two minutes, and it is slow again: this cache has expired.

# %% [markdown]
# The X-ray marks the part of a request that is the same as last time: its *prefix*.

# %% tags=["nbval-ignore-output"]
agent.model.last.show()

# %% [markdown]
# ## Break it with a clock
#
# A support agent should know the time, so you add one line to the top of the system prompt. (Our clock moves
# on a minute each time that it is read.)
#
# > **Predict.** One digit changes from call to call. How much of the cache survives?

# %% tags=["nbval-ignore-output"]
clock = (f"The time is 14:{minute:02}." for minute in range(60))

agent = Agent(model=XRay(model), callback_handler=None)
clock_first = []
for question in QUESTIONS:
    agent.system_prompt = f"{next(clock)}\n{POLICIES}"
    clock_first.append(ask(agent, question))

show_table(clock_first, "The time comes first")

# %% tags=["answer"]
assert clock_first[-1]["from cache"] < 0.2 * clock_first[-1]["sent"], "Expected a miss. Put the time first."

# %% [markdown] tags=["answer"]
# Almost none of the cache survives. What a model makes of each token depends on all the tokens before it, so
# one change spoils everything after it, even though the policies are the same. Nothing fails, so only the
# bill would tell you.

# %% [markdown]
# Here is how the last two requests begin.

# %%
before, after = agent.model.calls[-2:]
for call in (before, after):
    print(repr(call.system_prompt[:70]))

print("Unchanged prefix:", after.prefix_tokens, "tokens")
assert after.prefix_tokens < 15, "Expected the prefix to end at the time. Run the cell above again first."

# %% [markdown]
# ## Stable things first
#
# Order a request by how often each part changes: tools and system prompt, then history, then whatever is new
# on this call. `ContextInjector` (4.1) adds text to the newest message, the right place for a clock.

# %% tags=["nbval-ignore-output"]
from strands.vended_plugins.context_injector import ContextInjector

tell_time = ContextInjector(lambda context: next(clock))
agent = Agent(model=XRay(model), system_prompt=POLICIES, plugins=[tell_time], callback_handler=None)
clock_last = [ask(agent, question) for question in QUESTIONS]

show_table(clock_last, "The time comes last")
assert "The time is" in agent.model.last, "Expected the time in the request. Pass plugins=[tell_time]."
assert clock_last[-1]["from cache"] > 0.7 * clock_last[-1]["sent"], "Expected 70% cached. Shorten QUESTIONS."

# %% [markdown]
# The model is still sent the time, and the cache is back. Only the last exchange is read again, because the
# time that was added to it is no longer sent. A customer's name, recalled memories and retrieved turns break
# a prefix in the same way, with the same cure.
#
# ## Break it with a sliding window
#
# The second way is harder to spot. This strategy has two marks: when the history passes `high` messages, it
# is cut to `low`. With both marks the same, it is the sliding window of lesson 1.3.


# %%
class Window:
    name = "window"

    def __init__(self, high, low):
        self.high, self.low = high, low  # odd numbers, so that the user still speaks first

    async def apply(self, context):
        too_long = len(context.messages) > self.high
        if too_long:
            del context.messages[: -self.low]
        return too_long


# %% [markdown]
# Run the same eight turns through two windows. One slides at 7 messages. The other grows to 11, and then
# steps back to 3, so it holds about as much on average. In the chart each bar is one request: the cache
# covers the pale part, and the model reads the rest.
#
# > **Predict.** Which one makes the model read more?


# %% tags=["nbval-ignore-output"]
def chat(window):
    manager = {"archive": False, "strategies": [window]}
    agent = Agent(model=XRay(model), system_prompt=POLICIES, context_manager=manager, callback_handler=None)
    return [ask(agent, row["question"]) for row in sample_shop().faq[:8]]


sliding, stepped = chat(Window(high=7, low=7)), chat(Window(high=11, low=3))

# %% tags=["nbval-ignore-output"]
from matplotlib.figure import Figure

from workshop.xray import show_figure

figure = Figure(figsize=(8, 3), layout="constrained")
left, right = figure.subplots(1, 2, sharey=True)
for axes, title, turns in [(left, "Sliding", sliding), (right, "In steps", stepped)]:
    axes.bar(range(1, 9), [turn["sent"] for turn in turns], color="#d55e00", label="read afresh")
    axes.bar(range(1, 9), [turn["from cache"] for turn in turns], color="#b8d8ec", label="from cache")
    axes.set(title=title, xlabel="turn", xticks=range(1, 9))
left.set_ylabel("tokens")
figure.legend(*left.get_legend_handles_labels(), loc="outside right center", frameon=False)
show_figure(figure)

# %% [markdown] tags=["answer"]
# The sliding window makes the model read more. Once it is full, its first message is different on every call,
# so only the system prompt is ever reused. The stepped one misses only at the step. The finished agent trims
# that way, with `workshop.context.SteppedWindow`, which counts tokens and keeps tool calls with their
# results.

# %% [markdown]
# > **Try it.** Give the second window `high=9, low=1`, and draw the chart again. Where is the step now?
#
# ## What is it worth?
#
# Claude Sonnet 4.6 bills a cached token at 0.1 of the usual price, and a token that it writes to the cache at
# 1.25 (list prices, December 2026). Apply those rates to each run, leaving out the turns in which the cache
# or the window was still filling.


# %% tags=["nbval-ignore-output"]
def bill(turns):
    """The cost of input with caching on, as a share of its cost with caching off."""
    paid = sum(0.1 * turn["from cache"] + 1.25 * turn["read afresh"] for turn in turns)
    return paid / sum(turn["sent"] for turn in turns)


runs = {
    "time first": clock_first[1:],
    "time last": clock_last[1:],
    "sliding": sliding[4:],
    "steps": stepped[4:],
}
show_table([{"request": name, "bill": f"{bill(turns):.0%}"} for name, turns in runs.items()])
assert bill(runs["time last"]) < 1 < bill(runs["time first"]), "Expected one gain, one loss. Run all cells."
assert bill(runs["steps"]) < bill(runs["sliding"]), "Expected steps to cost less. Set high and low far apart."

# %% [markdown]
# Look at the first row. A cache that always misses costs more than no cache at all.
#
# ## Who needs what
#
# | Provider | To turn it on |
# |---|---|
# | OpenAI | Nothing. It is automatic from 1,024 tokens. |
# | Anthropic | `cache_control` marks in the request. `AnthropicModel(cache_config=...)` places them. |
# | Bedrock | `BedrockModel(cache_config=CacheConfig(strategy="auto"))`. Support differs by model. |
# | OpenRouter | It depends on the provider behind it. Most are automatic; Anthropic needs the marks. |
#
# Bedrock caches only up to a *cache point*, which is a mark in the request. To see where Strands puts them,
# have it write out our last request for Bedrock. Nothing is sent, so made-up keys will do.

# %%
import boto3
from strands.models import BedrockModel, CacheConfig

bedrock = BedrockModel(
    model_id="global.anthropic.claude-sonnet-4-6",
    cache_config=CacheConfig(strategy="auto"),
    boto_session=boto3.Session("made-up", "made-up", region_name="us-east-1"),
)
last = agent.model.last
request = bedrock.format_request(last.messages, None, [{"text": POLICIES}], dynamic_trailing_blocks=1)

print("System prompt: ", [next(iter(block)) for block in request["system"]])
print("Newest message:", [next(iter(block)) for block in request["messages"][-1]["content"]])
assert "cachePoint" in request["system"][-1], "Expected a cache point. Use a model_id that supports caching."

# %% [markdown]
# One point follows the system prompt. The other follows the question, ahead of the injected time, which would
# never match again. `get_model()` turns this on for Anthropic and Bedrock.
#
# To verify caching on any provider, read the usage of a reply after the first. If `cacheReadInputTokens` is
# missing or 0, you are paying in full.

# %% tags=["nbval-ignore-output"]
usage = agent.messages[-1]["metadata"]["usage"]

print(usage)
assert usage.get("cacheReadInputTokens"), "Expected a cache read. Give QUESTIONS two questions or more."

# %% [markdown]
# ## Limits
#
# - Caching cuts cost and waiting, not size. A cached token fills the context window like any other.
# - A cache expires: on Anthropic and Bedrock, after five idle minutes unless you pay for longer. When a
#   customer comes back from lunch, the whole request is read afresh.
# - Hosted caches have a minimum, from 512 to 4,096 tokens by model, and a shorter prompt is not cached, with
#   no warning. This lesson's prompts are all too short for them.
# - llama.cpp reuses a prefix to the token. Anthropic and Bedrock reuse it only up to a cache mark, so one
#   change anywhere in the system prompt loses all of it.
#
# ## Recap
#
# - A cache reuses a request up to the first token that differs from an earlier request.
# - Put what never changes first and what is new last, and trim the history in steps.
# - A broken cache raises no error, so read `cacheReadInputTokens` to check it.
#
# ## In your own project
#
# Turn caching on, keep the tools in a fixed order, and log the cache reads of each turn.
#
# ```python
# from strands import Agent
# from strands.models import BedrockModel, CacheConfig
#
#
# def cached_model():  # use this in place of `model` on Bedrock
#     return BedrockModel(cache_config=CacheConfig(strategy="auto"))
#
#
# agent = Agent(model=model, sort_tools=True)
# agent("Hello.")
# print(agent.messages[-1]["metadata"]["usage"].get("cacheReadInputTokens", 0))
# ```
#
# ## Exercise
#
# Open [exercises/08_caching.py](../module_04_context/exercises/08_caching.py) and repair the prompt. Then
# run this cell. Stuck? Run `hint("4.8")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("4.8")

# %% [markdown]
# ## Sources
#
# - OpenAI, [Prompt caching](https://platform.openai.com/docs/guides/prompt-caching)
# - AWS, [Prompt caching on Bedrock](https://docs.aws.amazon.com/bedrock/latest/userguide/prompt-caching.html)
#
# Next: [4.9 Choosing a strategy](../notebooks/4_9_choosing.ipynb)

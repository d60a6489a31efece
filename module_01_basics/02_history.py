# %% [markdown]
# # 1.2 History and context
#
# Your sixth message to an agent is no longer than your first. **Does it cost the same?**
#
# Two words will keep coming back, so let us separate them now. The **history** is what the agent holds. The
# **context** is the text of one request: what the model is sent on that call. You will look at both, and
# measure the second.

# %% [markdown]
# ## The history
#
# This agent has a system prompt: standing instructions that are not part of the conversation. `talk` holds a
# conversation with it, from the start.

# %%
from strands import Agent

from workshop import XRay, get_model

SYSTEM_PROMPT = "You are the support agent of a small online shop. Be friendly, and reply in one sentence."


def talk(texts):
    xray = XRay(get_model())
    agent = Agent(model=xray, system_prompt=SYSTEM_PROMPT, callback_handler=None)
    for text in texts:
        agent(text)
    return agent, xray


# %% [markdown]
# Take three turns, then print `agent.messages` by index, role and text.

# %%
OPENING = ["My name is Taro.", "I live in Sapporo.", "Where do I live?"]
agent, xray = talk(OPENING)

for index, message in enumerate(agent.messages):
    print(f"{index}  {message['role']:<9}  {message['content'][0]['text']}")

# %% [markdown]
# ## The context
#
# An X-ray has a row for each part of a request, with its size in tokens. A `+` marks what entered since the
# previous call, and a `=` what was sent again unchanged. "Format" counts the marks around each message, which
# tell the model who is speaking.
#
# > **Predict.** Which of those six messages did the last call send? Did it send anything else?

# %%
xray.last.show()

held = [message["content"] for message in agent.messages]
sent = [message["content"] for message in xray.last.messages]
print(f"{len(held)} messages held, {len(sent)} sent")

# %% tags=["answer"]
assert sent == held[:-1], "Expected all but the last reply to be sent. Run again from `OPENING`."
assert SYSTEM_PROMPT in xray.last, "Expected the system prompt in the request. Run again from the top."

# %% [markdown] tags=["answer"]
# The last call sent five of the six messages, because the last reply had not been written yet. It also sent
# the system prompt, which is in no message. So the context differs from the history at both ends.
#
# ```text
# history          | user | reply | user | reply | user | reply |
# call 1  | system | user |
# call 2  | system | user | reply | user |
# call 3  | system | user | reply | user | reply | user |
# ```

# %% [markdown]
# ## A longer conversation
#
# Go on for five more turns, each about as long as the first.
#
# > **Predict.** Sketch the tokens of each call, from the first to the eighth. Is the line flat, straight or
# > curved? Then sketch their running total.

# %% tags=["nbval-ignore-output"]
HOBBIES = ["running", "camping", "jazz", "cooking", "chess"]
agent, xray = talk(OPENING + [f"I also enjoy {hobby}." for hobby in HOBBIES])

tokens = [call.tokens for call in xray.calls]
xray.plot()

# %% tags=["answer"]
assert tokens == sorted(set(tokens)), "Expected each call to outgrow the last. Keep to 20 turns or fewer."

# %% [markdown] tags=["answer"]
# Each call is the previous call plus one turn, so the calls climb in a nearly straight line. The total grows
# by more on each call, so it curves upwards.

# %% [markdown]
# ## Measure it
#
# Count how often your first sentence has been sent. Then compare what the two halves of the conversation
# cost.

# %%
times = sum(OPENING[0] in call for call in xray.calls)
half = len(tokens) // 2
first = sum(tokens[:half])
second = sum(tokens[-half:])

print(f"Typed once, sent {times} times in {len(xray.calls)} calls")
print(f"First {half} turns: {first:>5,} tokens")
print(f"Last {half} turns:  {second:>5,} tokens, {second / first:.1f} times as many")
assert times == len(xray.calls), "Expected the first sentence in every call. Keep to 20 turns or fewer."

# %% [markdown]
# You do not need an X-ray to see the bill. Strands adds up what the provider counted, over the agent's whole
# life. That is more than the X-ray's total, because each call also carried the adapter's text.

# %%
usage = agent.event_loop_metrics.accumulated_usage

print(f"The X-ray counted {sum(tokens):,} tokens sent")
print(f"The provider counted {usage['inputTokens']:,} in and {usage['outputTokens']:,} out")

# %% [markdown]
# Now carry the line on. These figures are estimated from token counts: each turn adds as much as yours did
# on average.

# %%
per_turn = (tokens[-1] - tokens[0]) / (len(tokens) - 1)

for turns in (10, 100, 1000):
    calls = [tokens[0] + per_turn * turn for turn in range(turns)]
    print(f"{turns:>5} turns: the last call sends {calls[-1]:>7,.0f}, and all calls {sum(calls):>11,.0f}")

# %% [markdown]
# In a long chat, ten times the turns cost about a hundred times the tokens. And these are very short turns.
#
# > **Try it.** Note the X-ray's total above. Then, in `SYSTEM_PROMPT`, ask for three sentences in every
# > reply, and run again from the top. You type the same words as before.
# > What happens to the tokens that are *sent*?
#
# ## Hit the wall
#
# Cost is not the only limit. A model can read only so many tokens at once: its **context window**. Give the
# local model a window too small for this conversation, and turn off Strands' own trimming with
# `context_manager=False`.

# %%
from strands.types.exceptions import ContextWindowOverflowException

small = get_model("local", context_window_limit=tokens[-1] // 2)
cramped = Agent(model=small, messages=list(agent.messages), context_manager=False, callback_handler=None)
try:
    outcome = cramped("Where do I live?")
except ContextWindowOverflowException as error:
    outcome = error

print(repr(outcome))
assert isinstance(outcome, Exception), "Expected the request not to fit. Lower `context_window_limit`."

# %% [markdown]
# The model does not quietly forget. It refuses the whole request. Something has to choose what to leave out,
# and the next lesson tries the simplest rule there is.
#
# ## Limits
#
# - Each family of models cuts text into tokens in its own way. The X-ray always counts in one way, so a
#   provider's count differs from it. The shape of the curve does not.
# - A provider can charge less for the `=` part, by caching it. That part still fills the context window. See
#   lesson 4.8.
#
# ## Recap
#
# - The history is what the agent holds. The context is what one call is sent, system prompt included.
# - Every call sends all the earlier turns again, so the total grows with the square of the number of turns.
# - A request that is larger than the context window is refused whole.
#
# ## In your own project
#
# You can watch your requests without the X-ray. A **hook** is a function of yours that Strands calls at a set
# moment, and its type hint says which. This one runs before each call to the model.
#
# ```python
# from strands import Agent
# from strands.hooks import BeforeModelCallEvent
#
#
# def log_request(event: BeforeModelCallEvent):
#     print(len(event.agent.messages), "messages, about", event.projected_input_tokens, "tokens")
#
#
# agent = Agent(model=model, hooks=[log_request], callback_handler=None)
# agent("My name is Taro.")
# agent("What is my name?")
# ```
#
# ## Exercise
#
# Work out what each turn costs in [exercises/02_history.py](../module_01_basics/exercises/02_history.py).
# Then run this cell, or `workshop check 1.2`. Stuck? Run `hint("1.2")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint, run_exercise

check("1.2")

# %% [markdown]
# ## Sources
#
# - Anthropic, [Effective context engineering for AI agents](https://www.anthropic.com/engineering/effective-context-engineering-for-ai-agents)
# - Liu and others, [Lost in the Middle](https://arxiv.org/abs/2307.03172), 2023
#
# Next: [1.3 Sliding window](../notebooks/1_3_sliding_window.ipynb)

# %% [markdown]
# # 4.9 Choosing a strategy
#
# You can now trim, summarize, pin, offload, retrieve and cache. Each looked good in its own lesson.
# **Which of them does your agent need?**
#
# That depends on your conversations, so this lesson gives you a way to find out: put one conversation
# through every strategy, and count.
#
# ```text
# one         a            every       +--> Is each fact still sent?
# chat  -->   strategy --> request ----+--> How many tokens are sent?
#                                      +--> What is the bill?
# ```

# %% [markdown]
# ## A fair comparison
#
# Left to talk freely, six agents would have six different conversations. So we **replay** one: a shorter
# version of lesson 4.6's chat. A scripted model gives the recorded replies, and everything else is a real
# Strands agent. At the end, the customer asks for each fact, and we look for the answer *in the request*.

# %%
from workshop import XRay, get_model
from workshop.bench.support_chat import support_chat
from workshop.course import ScriptedModel


def recording(turns):
    chat = support_chat(turns=turns)
    texts = [message["content"][0]["text"] for message in chat.messages if "text" in message["content"][0]]
    return texts[0::2], texts[1::2], chat.questions


def replay(build, turns):
    """Returns every call of the chat, and whether each fact was sent when it was asked for."""
    messages, replies, questions = recording(turns)
    speaker, writer = XRay(ScriptedModel(*replies)), XRay(get_model())
    writer.update_config(max_tokens=160)  # a small model can repeat itself without end
    sent = []
    with build(speaker, writer) as agent:
        for message in messages:
            agent(message)
        for question in questions:
            agent(question.text)
            sent.append(question.answer in speaker.last)
    return [*speaker.calls, *writer.calls], sent


TURNS = 25
for question in recording(TURNS)[2]:
    print(f"{question.text} ({question.answer})")

# %% [markdown]
# ## Six agents
#
# Each function builds one agent. The `writer` is the real model, so the summaries are real, and their prompt
# is the better one of lesson 4.3. `Retrieval` is the package's version of lesson 4.6, and `open_agent` gives
# the finished agent as it ships, serving a guest. It alone has a system prompt and tools to pay for.

# %%
from contextlib import nullcontext

from strands import Agent
from strands.context_manager import Offload

from workshop.agent import open_agent
from workshop.context import Retrieval

PROMPT = (
    "List the facts that the shop needs for this customer's order, one on each line, as label: value. Keep "
    "every code, name, size, budget, day and colour. Leave out small talk."
)


def agent_with(model, strategies, plugins=()):
    manager = {"archive": False, "strategies": strategies}
    # `replay` opens its agent in a `with`, as open_agent needs. `nullcontext` lets a plain one pass there.
    return nullcontext(
        Agent(model=model, context_manager=manager, plugins=list(plugins), callback_handler=None)
    )


def full_history(model, writer):
    return agent_with(model, [])


def sliding_window(model, writer):
    return agent_with(model, [Offload.drop("*").when(preserve_recent=25)])


def summary(model, writer, recent=1):
    summarize = Offload.summarize("*", {"model": writer, "system_prompt": PROMPT})
    return agent_with(model, [summarize.when(context_utilization=1000, preserve_recent=recent)])


def hybrid(model, writer):
    return summary(model, writer, recent=7)


def retrieval(model, writer):
    return agent_with(model, [Offload.drop("*").when(preserve_recent=7)], [Retrieval(200)])


def finished_agent(model, writer):
    return open_agent(model, aux_model=writer)


# %% [markdown]
# ## The bill
#
# A request pays the cache's price for the prefix that it shares with the one before (4.8), but a prefix of
# under 1,024 tokens is not cached at all. That minimum and these prices are Claude Sonnet 4.6's, in December
# 2026. The bills are estimated from token counts.

# %%
from workshop.models import count_tokens

PLAIN, READ, WRITE, OUTPUT = 3.00, 0.30, 3.75, 15.00  # dollars for a million tokens


def cents(call, caching):
    cost = call.tokens * PLAIN
    if caching and call.tokens >= 1024:
        cached = call.prefix_tokens if call.prefix_tokens >= 1024 else 0
        cost = cached * READ + (call.tokens - cached) * WRITE
    return (cost + count_tokens(call.reply) * OUTPUT) / 10_000


def score(name, calls, sent):
    tokens = sum(call.tokens for call in calls)
    return {
        "strategy": name,
        "facts sent": sum(sent),
        "tokens": tokens,
        "same prefix": f"{sum(call.prefix_tokens for call in calls) / tokens:.0%}",
        "cents": sum(cents(call, caching=False) for call in calls),
        "cents, cached": sum(cents(call, caching=True) for call in calls),
    }


# %% [markdown]
# > **Predict.** Write down three winners: the most facts, the fewest tokens, and the smallest cached bill.

# %% tags=["nbval-ignore-output"]
from workshop.xray import show_table

builders = [full_history, sliding_window, summary, hybrid, retrieval, finished_agent]
runs = {build.__name__: replay(build, TURNS) for build in builders}
short = {name: score(name, calls, sent) for name, (calls, sent) in runs.items()}

show_table(short.values(), f"{TURNS} turns")

# %% tags=["nbval-ignore-output"]
from matplotlib.figure import Figure

from workshop.xray import show_figure

figure = Figure(figsize=(9, 2.6), layout="constrained")
panels = figure.subplots(1, 3, sharey=True)
for axes, column in zip(panels, ["facts sent", "tokens", "cents, cached"], strict=True):
    axes.barh(list(short), [row[column] for row in short.values()], color="#0072b2")
    axes.set_title(column)
panels[0].invert_yaxis()
show_figure(figure)

# %% tags=["answer"]
full = short["full_history"]
assert all(runs["full_history"][1]), "Expected full history to send every fact. Restore full_history."
assert short["sliding_window"]["tokens"] < full["tokens"], "Expected the window to send less. Raise TURNS."
assert short["sliding_window"]["cents, cached"] > full["cents, cached"], "Expected a loss. Set TURNS to 25."

# %% [markdown] tags=["answer"]
# Full history and retrieval send every fact, and retrieval sends the fewest tokens and has the smallest bill.
# But look how close full history comes. It sends more than twice the tokens of retrieval, and with a cache it
# pays only a little more, since nearly all of each request is the same as the last.
#
# The window and both summaries send fewer tokens than full history, and yet they lose facts, and with a cache
# they cost more. Their requests are mostly too short to be cached, and a summary is one more call. In a chat
# of this length, the simplest strategy beats all three. It beats our finished agent too.

# %% [markdown]
# ## What was lost
#
# A total hides the pattern. Here is each fact, in the order of the questions above, with `#` where it was
# sent. Below that is the hybrid's summary, as the model wrote it.

# %% tags=["nbval-ignore-output"]
for name, (_, sent) in runs.items():
    print(f"{name:15}", *["#" if was_sent else "." for was_sent in sent])

for call in runs["hybrid"][0]:
    if call.kind == "summary":
        print(f"\nSummary:\n{call.reply}")

# %%
turns = [call for call in runs["finished_agent"][0] if call.kind == "turn"]
print("Turns of the finished agent that were sent the gate code:", sum("7391" in call for call in turns))

# %% [markdown]
# The window loses whatever was said early. (It has the budget only because she changed it later.) A summary
# loses whatever its writer passes over, and the default model is a poor writer for a chat of this length. It
# keeps the gate code and the repair, but it drops the dog, gives the headphones the price and the description
# of the boots, and repeats itself until `max_tokens` stops it. A larger model would keep more facts, for much
# the same tokens.
#
# The finished agent misses the gate code for another reason. Its check for secrets (5.5) took the code for
# one, so no turn was ever sent it. A shop that needs such codes passes `allow_secrets=["door code"]`.
#
# ## A longer chat
#
# Full history cannot stay cheap, because even at the cache's price every call pays for the whole chat so far.
# Replay a longer one through the three strategies that need no live model.
#
# > **Predict.** With a cache, how much cheaper than full history is retrieval now? And without one?

# %% tags=["nbval-ignore-output"]
LONG = 120

long = {}
for build in (full_history, sliding_window, retrieval):
    calls, sent = replay(build, LONG)
    long[build.__name__] = score(build.__name__, calls, sent)

show_table(long.values(), f"{LONG} turns, and {len(sent)} facts")

# %% tags=["answer"]
assert long["retrieval"]["facts sent"] > long["sliding_window"]["facts sent"], "Expected more. Raise LONG."
assert long["retrieval"]["cents"] < long["full_history"]["cents"], "Expected it to cost less. Raise LONG."

# %% [markdown] tags=["answer"]
# With a cache, retrieval costs about a fifth less than full history, and it has missed a fact. Without one,
# it costs about an eighth as much, because its requests stay the same size. A cache expires within minutes,
# so if your customers answer after lunch, that is the column to read.

# %% [markdown]
# > **Try it.** Set `LONG` to 50, and run that cell again. Retrieval sends far fewer tokens than full history.
# > With a cache, is its bill any smaller?
#
# ## Decide
#
# Start at the top, and move down only when a measurement tells you to.
#
# | If | Use | It costs you |
# |---|---|---|
# | Chats are short, and replies come quickly | Full history, with caching (4.8) | Growth without limit |
# | Tool results are most of the tokens | Focused output (2.3), then offloading (4.5) | A fetch, sometimes |
# | Only the last few turns matter | Trimming in steps (4.8) | Everything older |
# | The thread of a long task matters | A summary and the recent turns (4.3) | Model calls, and details |
# | A few facts must never be lost | Pins (4.4) | Their tokens on every call |
# | Any old detail may be asked for | Retrieval (4.6) | An index, and uncached tokens |
# | Only the model can tell what will matter | Notes that it edits (4.7) | A call for each note |
# | There are many procedures, each seldom used | Skills (4.2) | A call to load one |
# | Customers come back another day | Customer memory (3.6) | Model calls, and a duty to erase it |
#
# The finished agent combines most of these rows, and its source, `workshop/agent.py`, names the lesson behind
# each part. Talk to it with `workshop chat --customer alice --xray`.
#
# ## Limits
#
# - This is one conversation, and its questions all ask for a detail. That suits retrieval, and is hard on a
#   summary, which would do better on "What have we agreed so far?"
# - A small model wrote these summaries, from a prompt that was not written for this chat. Replay with the
#   model and the prompt that you will use.
# - A replay cannot show how a chat would have gone differently once the agent forgot something.
# - A fact that is sent is not always used (4.1). Lesson 5.6 scores the replies as well.
# - The cached bill is a best case. Your provider's bill is the real test.
#
# ## Recap
#
# - Compare strategies by replaying one of your own conversations, and count facts as well as tokens.
# - In a short chat with a warm cache, full history is hard to beat, so fewer tokens need not mean a lower
#   bill.
# - In a long chat, or with no cache, retrieval costs the least and still sends nearly every detail.
#
# ## In your own project
#
# Give this function the user's side of a real chat, once for each `context_manager` that you are weighing.
#
# ```python
# from strands import Agent
#
#
# def measure(context_manager, messages, fact):
#     agent = Agent(model=model, context_manager=context_manager, callback_handler=None)
#     results = [agent(message) for message in messages]
#     return {"tokens": agent.event_loop_metrics.accumulated_usage, "knew it": fact in str(results[-1])}
#
#
# for manager in (False, "auto"):
#     print(measure(manager, ["My gate code is 7391.", "What is my gate code?"], "7391"))
# ```
#
# ## Exercise
#
# The agent in [exercises/09_choosing.py](../module_04_context/exercises/09_choosing.py) costs too much, and
# it forgets. Run this cell, and then `run_exercise("4.9")` in a new one to see its X-ray. Repair it, and run
# this cell again. Stuck? Run `hint("4.9")`.
#
# Then take step 4 of [your project](../project/README.md), and check it with `workshop check project.4`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint, run_exercise

check("4.9")

# %% [markdown]
# ## Quiz
#
# Choose your answer, and then click it to see why it is right or wrong.

# %%
from workshop.course import quiz

quiz(4)

# %% [markdown]
# ## Sources
#
# - Chhikara et al., [Mem0](https://arxiv.org/abs/2504.19413), 2025
# - Wu et al., [LongMemEval](https://arxiv.org/abs/2410.10813), 2024
#
# Next: [5.1 Too many tools, and MCP](../notebooks/5_1_many_tools.ipynb)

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
# one recorded --> a strategy --> every request --+--> Is each fact still in it?
# conversation                    that it makes   +--> How many tokens are sent?
#                                                 +--> What is the bill, with a cache?
# ```

# %% [markdown]
# ## A fair comparison
#
# Left to talk freely, six agents would have six different conversations. So we **replay** one: the
# customer's messages, the replies and the tool results all come from a model-written recording. No model
# runs in this lesson. Every request is counted, not run.

# %%
from workshop.bench.support_chat import support_chat
from workshop.models import request_tokens

TURNS = 50
chat = support_chat(turns=TURNS)

print(f"{len(chat.messages)} messages, {request_tokens(chat.messages):,} tokens, {len(chat.questions)} facts")
for question in chat.questions[1:4]:
    print(f"  {question.text} ({question.answer})")

# %% [markdown]
# A replay takes a few lines. Each assistant message was one model call, and a strategy is a function from
# the history before that call to the messages that are sent.


# %%
def replay(keep):
    return [keep(chat.messages[:at]) for at, each in enumerate(chat.messages) if each["role"] == "assistant"]


replays = {"full history": replay(lambda history: history), "last 41": replay(lambda history: history[-41:])}

for name, requests in replays.items():
    print(f"{name:13} {len(requests)} calls, {sum(map(request_tokens, requests)):,} tokens")

# %% [markdown]
# Now the bill. A request pays the cache's price for the messages that it starts with in common with the one
# before (4.8). There is a catch: **a prefix under 1,024 tokens is not cached at all**. That minimum and the
# prices are Claude Sonnet 4.6's, in December 2026.
#
# > **Predict.** The window sends about half the tokens. Which has the smaller bill?

# %%
from itertools import pairwise

PLAIN, READ, WRITE = 3.00, 0.30, 3.75  # dollars for a million tokens
MINIMUM = 1024


def price(before, request):
    same = 0
    while same < min(len(before), len(request)) and before[same] == request[same]:
        same += 1
    tokens, prefix = request_tokens(request), request_tokens(request[:same])
    if tokens < MINIMUM:
        return tokens * PLAIN / 1e6
    cached = prefix if prefix >= MINIMUM else 0
    return (cached * READ + (tokens - cached) * WRITE) / 1e6


bills = {name: sum(price(*pair) for pair in pairwise([[], *each])) for name, each in replays.items()}

for name, requests in replays.items():
    facts = sum(question.answer in str(requests[-1]) for question in chat.questions)
    print(f"{name:13} ${bills[name]:.2f}, and its last request has {facts} of {len(chat.questions)} facts")

# %% tags=["answer"]
assert bills["full history"] < bills["last 41"], "Expected full history to cost less. Try TURNS of 30 to 200."

# %% [markdown] tags=["answer"]
# Full history, by far. It only ever appends, so nearly all of it is read at a tenth of the price. The
# sliding window forgets, and also changes the start of every request. Fewer tokens is not a smaller bill.

# %% [markdown]
# ## Six real agents
#
# `run` does the same through a real agent, with the shop's prompt and tools, and prices the replies too.
# Afterwards it puts each question as the next turn, and looks for the answer **in the request**.
#
# `SteppedWindow(high, low)` lets history grow to `high` tokens and then cuts it to `low`. The middle four
# agents may each spend 2,000 tokens on the conversation, and they differ only in how.

# %%
import os

from workshop.bench.context import STRATEGIES, chart, run, strategy, table
from workshop.context import SteppedWindow

os.environ["WORKSHOP_TODAY"] = "2026-11-25"  # memory's requests hold the date, and the counts should not vary

strategies = {
    "full history": strategy(),
    "window": strategy(SteppedWindow(2000, 2000)),  # slides a little on every turn
    "summary": strategy(SteppedWindow(2000, 0, summarize=True)),  # keeps only a summary
    "hybrid": strategy(SteppedWindow(2000, 666, summarize=True)),  # a summary and the recent turns
    "retrieval": strategy(SteppedWindow(1500, 500), retrieved=500),
    "finished agent": STRATEGIES["finished agent"],  # all of it, with skills and customer memory too
}
print(*strategies, sep=", ")

# %% [markdown]
# With no model, a summary is filler of the usual size, and memory extracts nothing. Those calls are
# **counted, not run**, so a row marked `*` or `>=` shows the fewest facts that it could send. Lesson 4.3
# measured what a real summary keeps.
#
# > **Predict.** Write down three winners: the most facts, the fewest tokens, and the smallest bill.

# %% tags=["nbval-ignore-output"]
from workshop.xray import show_figure, show_table

runs = {name: run(name, how, chat) for name, how in strategies.items()}
figures = {name: each.figures() for name, each in runs.items()}

show_figure(chart(list(runs.values())))
show_table(table(list(runs.values())), "Counted, not run")

# %% tags=["answer"]
assert figures["window"]["in_context"] < figures["retrieval"]["in_context"], (
    "Expected retrieval to send more facts than the window. Use enough TURNS to fill it: 30 or more."
)
assert TURNS > 50 or figures["full history"]["usd_cached"] < figures["finished agent"]["usd_cached"], (
    "Expected full history to beat the finished agent on a short chat. Undo any edit to `strategies`."
)

# %% [markdown] tags=["answer"]
# The simplest strategy is hard to beat. Full history sends the most tokens, yet it forgets nothing, and with
# a warm cache it costs about what the two summaries do, and a third less than the finished agent. Without a
# cache, retrieval sends every fact for half of full history's price. The finished agent wins no column.

# %% [markdown]
# ## What was remembered
#
# A total hides the pattern. Here is each fact, oldest on the left, with `#` where it was sent.

# %% tags=["nbval-ignore-output"]
for name, each in runs.items():
    print(f"{name:15}", *("#" if probe.in_context else "." for probe in each.probes))

# %% [markdown]
# A window has an edge, and nothing beyond it. Retrieval chooses after the question, so age does not matter.
#
# ## Why does the finished agent cost more?
#
# Sort its calls by what they were for.

# %% tags=["nbval-ignore-output"]
rows = []
for kind, dollars in runs["finished agent"].bill().items():
    sizes = [call.tokens for turn in runs["finished agent"].turns for call in turn if call.kind == kind]
    rows.append({"purpose": kind, "calls": len(sizes), "tokens": sum(sizes), "cached": f"${dollars:.3f}"})

show_table(rows, "The finished agent's bill")

# %% [markdown]
# Its own turns cost about what full history's do: they are shorter, but carry retrieved text, which is new
# on every call. Most of the rest is an extraction call on every turn. That buys something that this test does
# not score: it will know the customer next week (3.6). If your customers never come back, leave memory out.
#
# The extraction prompt has enough examples to pass the cache's minimum, so nearly all of it is read at a
# tenth of the price. Just under that minimum, a prompt of half the length would cost more.
#
# Full history's lead does not last, because a tenth of a growing number still grows. At 300 turns it costs
# $3.43, against $1.14 for retrieval and $1.47 for the finished agent ([figures](../docs/figures.md)). And a
# cache expires within minutes: if your customers answer after lunch, read the plain cost column instead.
#
# > **Try it.** Set `TURNS` to 150 and run the lesson again, which takes about a minute. Who is cheapest now,
# > of those that send every fact?
#
# ## Decide
#
# Start at the top, and move down only when a measurement tells you to.
#
# | If | Use | It costs you |
# |---|---|---|
# | Chats are short, and replies come quickly | Full history, with caching (4.8) | Growth without limit |
# | Tool results are most of the tokens | Focused output (2.3), then offloading (4.5) | A fetch, sometimes |
# | Only the last few turns matter | A window that moves in steps (4.8) | Everything older |
# | The thread of a long task matters | A summary and the recent turns (4.3) | Model calls, and details |
# | A few facts must never be lost | Pins (4.4) | Their tokens on every call |
# | Any old detail may be asked for | Retrieval (4.6) | An index, and uncached tokens |
# | There are many procedures, each seldom used | Skills (4.2) | A call to load one |
# | Customers come back another day | Customer memory (3.6) | A call a turn, and a duty to erase it |
#
# The finished agent takes every row but the first. Read [workshop/agent.py](../workshop/agent.py), which
# names the lesson behind each part. Then talk to it, with `workshop chat --customer alice --xray`.
#
# ## Limits
#
# - This is one conversation, and its questions all ask for a detail, which suits retrieval. Replay your own:
#   `workshop bench context chat.txt --questions questions.csv` ([formats](../docs/context.md)).
# - A replay cannot show how a chat would have gone differently once the agent forgot something.
# - Sent is not the same as used. More context can lower accuracy (4.1). With `--answers`, that command has
#   a model write the summaries and answer the questions.
# - The cached cost is a best case, worked out from the requests. Your provider's bill is the real test.
#
# ## Exercise, and the capstone
#
# The agent in [exercises/09_choosing.py](../module_04_context/exercises/09_choosing.py) costs too much and
# forgets. Find out why from its X-ray, and repair it. Then one task is left, and the design is yours: in
# [exercises/10_capstone.py](../module_04_context/exercises/10_capstone.py), assemble an agent that passes
# `workshop eval`. Stuck? Run `hint("4.9")` or `hint("4.10")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("4.9")
check("4.10")

# %% [markdown]
# ## Quiz
#
# Five questions on module 4. Choose your answer, and then click it to see why it is right or wrong.

# %%
from workshop.course import quiz

quiz(4)

# %% [markdown]
# ## Other names, and sources
#
# Papers call full history the *full-context baseline*, a replay an *offline evaluation*, and taking one
# part out to see what it was worth an *ablation*. LangGraph offers the window and the summary as *trimming*
# and *summarizing* short-term memory. Letta combines a summary, pins and search, much as the finished agent
# does. Mem0 and Zep supply the last row of the table. Whichever you try, put full history beside it.
#
# - Chhikara et al., [Mem0](https://arxiv.org/abs/2504.19413) (2025), where full context is the most accurate
#   method, and the slowest
# - Wu et al., [LongMemEval](https://arxiv.org/abs/2410.10813) (2024), on what else to test besides recall
#
# Modules 1 to 4 are a complete course, and [the capstone](../module_04_context/exercises/10_capstone.py) ends
# it. Module 5 is for when you put an agent to work.
#
# Next: [5.1 Too many tools, and MCP](../notebooks/5_1_many_tools.ipynb)

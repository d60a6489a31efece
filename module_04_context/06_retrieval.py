# %% [markdown]
# # 4.6 Selective retrieval
#
# A sliding window forgets whatever is old. A summary and a pin must guess, in advance, what will matter. But
# when the customer finally asks, you no longer have to guess. **Can the question choose its own context?**
#
# In this lesson you will build a search of the conversation, and answer from more than 200 turns back.
#
# ```text
# every     score it      take the     put them     add them
# old   --> against   --> best     --> back in  --> to this
# line      the question  that fit     time order   request
# ```

# %% [markdown]
# ## A long conversation
#
# Here is a model-written support chat. Most of it is searches and small talk. Now and then the customer
# mentions something about herself, and `chat.questions` asks for each of those facts afterwards. We keep
# the talk and leave out the tool calls, since a tool can be called again.

# %%
from workshop.bench.support_chat import support_chat
from workshop.models import count_tokens, request_tokens


def as_line(message):
    return f"{message['role']}: {message['content'][0]['text']}"


chat = support_chat(turns=220)
talk = [message for message in chat.messages if "text" in message["content"][0]]
past = list(dict.fromkeys(as_line(message) for message in talk))  # a repeated line is kept once

print(f"{len(talk) // 2} turns, {request_tokens(talk):,} tokens")
for position, message in enumerate(talk):
    if "Pumpernickel" in as_line(message):
        print(f"{(len(talk) - position) // 2} turns ago, {as_line(message)}")

# %% [markdown]
# An agent that keeps only the last two turns cannot know the dog's name.

# %%
from strands import Agent

from workshop import XRay, get_model

QUESTION = "What is my dog called?"
xray = XRay(get_model())

print(Agent(model=xray, messages=talk[-4:], callback_handler=None)(QUESTION))
assert "Pumpernickel" not in xray.last, "Expected the name to be out of the request. Keep talk[-4:]."

# %% [markdown]
# ## Search the past
#
# What left the request need not leave your program. Retrieval takes two small steps. First, **score** every
# old line against the question. The simplest score is the number of words that they share. A better one
# compares their embeddings (3.6), because people seldom ask in the words that they first used.

# %% tags=["nbval-ignore-output"]
import re
from functools import cache

from workshop.models import embed


def by_words(question, line):
    return len(set(re.findall(r"\w+", question.lower())) & set(re.findall(r"\w+", line.lower())))


@cache  # each text is embedded only once
def vector(text):
    return embed([text])[0]


def by_meaning(question, line):
    return vector(question) @ vector(line.partition(": ")[2])


def ranked(lines, question, score):
    return sorted(lines, key=lambda line: score(question, line), reverse=True)


print("By words:  ", ranked(past, QUESTION, by_words)[0])
print("By meaning:", ranked(past, QUESTION, by_meaning)[0])

# %% [markdown]
# The word score goes wrong because "is" and "my" count as much as "dog" does. No score is always right, so we
# do not bet on one line. The second step is to **fill a budget** from the top of the ranking, and then put
# the chosen lines back in the order in which they were said.

# %% tags=["nbval-ignore-output"]
BUDGET = 150  # tokens


def excerpt(lines, question, score, budget):
    chosen = []
    for line in ranked(lines, question, score):
        cost = count_tokens(line) + 1
        if cost <= budget:
            chosen.append(line)
            budget -= cost
    return "\n".join(line for line in lines if line in chosen)


print(excerpt(past, QUESTION, by_meaning, BUDGET))

# %% [markdown]
# ## Measure the search
#
# One good answer proves little. For every question, check whether the line that holds its answer made it
# into the budget. That is **evidence recall**. It needs no language model, so it is exact and cheap. As a
# baseline, "newest first" ignores the question, as a sliding window does.

# %% tags=["nbval-ignore-output"]
from workshop.xray import show_table

methods = {"newest first": lambda _, line: past.index(line), "words": by_words, "meaning": by_meaning}
rows = []
for name, score in methods.items():
    row = {"score": name}
    for budget in (50, 150, 500):
        found = [each.evidence[0] in excerpt(past, each.text, score, budget) for each in chat.questions]
        row[f"{budget} tokens"] = sum(found)
    rows.append(row)

show_table(rows, f"Facts found, of {len(chat.questions)}")
newest, words, meaning = [row["150 tokens"] for row in rows]
assert newest < words < meaning, "Expected each score to beat the one above. Undo any edit to the scores."

# %% [markdown]
# ## Put it in the agent
#
# The agent needs two additions. A hook (2.3) adds each new message to the searchable lines. And *middleware*,
# which is a function that can change a request on its way to the model, adds the excerpt. Unlike the
# `ContextInjector` of lesson 4.4, it works on a copy, so nothing that it adds is left in the history.

# %%
from dataclasses import replace

from strands.hooks import MessageAddedEvent
from strands.middleware import InvokeModelStage


def searching_agent():
    lines = list(past)

    def keep_line(event):
        lines.append(as_line(event.message))

    def add_excerpt(context):
        last = context.messages[-1]
        question = last["content"][0]["text"]
        found = excerpt(lines[:-1], question, by_meaning, BUDGET)  # the last line is the question itself
        block = {"text": f"\n<earlier_turns>\n{found}\n</earlier_turns>\n{question}"}
        longer = {"role": "user", "content": [*last["content"], block]}
        # The count tells Strands that the last block is for this call only, and should not be cached.
        return replace(context, messages=[*context.messages[:-1], longer], dynamic_trailing_blocks=1)

    agent = Agent(model=xray, messages=talk[-4:], callback_handler=None)
    agent.add_hook(keep_line, MessageAddedEvent)
    agent.add_middleware(InvokeModelStage.Input, add_excerpt)
    return agent


# %% [markdown]
# > **Predict.** The whole chat's size is printed at the top of this lesson. How big will this request be?

# %%
agent = searching_agent()
reply = str(agent(QUESTION))

xray.last.show(find="Pumpernickel")
print(f"{reply}Sent {xray.last.tokens} tokens, in place of {request_tokens(talk):,}.")

# %% tags=["answer"]
assert "Pumpernickel" in reply, f"Expected the dog's name from {BUDGET} tokens of excerpt. Raise BUDGET."
assert "earlier_turns" not in str(agent.messages), "Expected no excerpt in the history. Return a copy."

# %% [markdown] tags=["answer"]
# The request is a few hundred tokens: two recent turns, the question and the budget. It would be no bigger
# after 2,000 turns. The excerpt comes at the end, because it changes with every question, and a provider can
# cache only what comes before the first change (4.8). The question is repeated after it, because a small
# model answers whatever it read last.

# %% [markdown]
# > **Try it.** Put `BUDGET = 30` above `agent = searching_agent()`, and run that cell again. Does the answer
# > survive? Set it back to 150 afterwards.
#
# ## When a fact has changed
#
# She gave a budget for a present, and later raised it.
#
# > **Predict.** Which of the two lines is retrieved?

# %%
print(searching_agent()("How much can I spend on the birthday present?"))
sent = xray.last.text

for line in sent.splitlines():
    if line.startswith("user:") and "birthday" in line:
        print(line)

# %% tags=["answer"]
assert 0 <= sent.find("$180") < sent.find("$235"), "Expected both budgets, the old one first. Raise BUDGET."

# %% [markdown] tags=["answer"]
# Both lines are retrieved, because a search knows what is relevant, and not what is still true. That is why
# the excerpt is in time order. If you sorted it by score, the model could not tell which budget is current.

# %% [markdown]
# ## When the search misses
#
# She once said, "I work nights as a radiographer, so please never ring before noon."
#
# > **Predict.** Will "What's my job?" find that line?

# %% tags=["nbval-ignore-output"]
job = next(line for line in past if "radiographer" in line)

for query in ("What's my job?", "I work as a teacher."):
    place = ranked(past, query, by_meaning).index(job) + 1
    print(f"{query!r} ranks it number {place}. Sent: {job in excerpt(past, query, by_meaning, BUDGET)}")

# %% tags=["answer"]
assert job not in excerpt(past, "What's my job?", by_meaning, 150), "Expected a miss. Restore by_meaning."

# %% [markdown] tags=["answer"]
# The question does not find it. Three words are not much like a sentence that is half about phone calls, and
# the model could not tell this failed search from a thing that was never said. A made-up answer finds the
# line, even though it is wrong, because answers resemble each other. Having a model write such a query is
# called *query rewriting*, and costs one more call for each search.

# %% [markdown]
# ## Limits
#
# - Retrieval finds what the question resembles. "Suggest some gloves" does not resemble "I come out in a
#   rash from neoprene". What must apply to every answer needs a pin.
# - "What have we agreed so far?" needs a little of everything. That is a summary's job.
# - To an embedding, one order number is much like another. `workshop.context.Retrieval`, which the finished
#   agent uses, therefore scores by meaning, rare words and nearby turns together.
# - The searchable lines are a full copy of the chat, so whatever erases a customer must erase them too.
# - The embedding model here is for English. Lesson 3.8 says what to use at work.
#
# ## Recap
#
# - Retrieval scores every old line against the question, and sends the best that fit a fixed budget.
# - Send the lines in time order, at the end of the request, and keep them out of the history.
# - Measure evidence recall, because a model cannot tell you that the search missed.
#
# ## In your own project
#
# This middleware adds whatever your own `search` finds to one request, and to nothing else.
#
# ```python
# from dataclasses import replace
#
# from strands import Agent
# from strands.middleware import InvokeModelStage
#
#
# def search(question):
#     return "user: My dog is called Rex."  # put your search here
#
#
# def add_excerpt(context):
#     last = context.messages[-1]
#     if "text" not in last["content"][0]:  # a tool's result
#         return context
#     block = {"text": search(last["content"][0]["text"])}
#     longer = {"role": "user", "content": [*last["content"], block]}
#     return replace(context, messages=[*context.messages[:-1], longer], dynamic_trailing_blocks=1)
#
#
# agent = Agent(model=model)
# agent.add_middleware(InvokeModelStage.Input, add_excerpt)
# agent("What is my dog called?")
# ```
#
# ## Exercise
#
# Open [exercises/06_retrieval.py](../module_04_context/exercises/06_retrieval.py) and give an agent with
# tools a search of its own chat. Then run this cell. Stuck? Run `hint("4.6")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("4.6")

# %% [markdown]
# ## Sources
#
# - Lewis et al., [Retrieval-Augmented Generation](https://arxiv.org/abs/2005.11401) (2020)
# - Gao et al., [Precise Zero-Shot Dense Retrieval](https://arxiv.org/abs/2212.10496) (2022)
# - Maharana et al., [LoCoMo](https://arxiv.org/abs/2402.17753) (2024)
#
# Next: [4.7 Agentic context](../notebooks/4_7_agentic_context.ipynb)

# %% [markdown]
# # 4.3 Summarization
#
# A full history outgrows the context window, and a sliding window forgets. **Can you drop the old words, and
# keep what they said?**
#
# You can ask the model to summarize them. In this lesson you will make a summary fire, count the facts that
# survive it, write a better prompt, and then find the bug that many home-made summarizers have.
#
# ```text
# before   [first] [old] [old] [old] [old] [recent] [question]
#                  └─── one more call ───┘
# after    [first]        [summary]        [recent] [question]
# ```

# %% [markdown]
# ## A chatty customer
#
# Six facts that the shop will need are scattered through her small talk. None is in the first message,
# because Strands never summarizes that one. We write the history ourselves, as in lesson 1.1, so that every
# experiment starts from the same one.

# %%
from workshop.models import request_tokens

CHAT = [
    "Hello there.",
    "Sorry if I am slow today, it has been one of those weeks. The code for my gate is 7291.",
    "It has been raining since the morning, and it does not look as if it will be stopping soon.",
    "If I am out, leave the parcel with my neighbour Ottoline, who is always in her garden.",
    "I had meant to go for a long walk after lunch, but my old boots leak. I take size 43.",
    "I always say that I will get these little jobs done early, and I never quite manage it.",
    "Anyway, I have made myself a cup of tea now, so I am feeling a good deal better.",
    "I cannot spend more than $185 on new ones, what with the car and the holidays coming up.",
    "I ought to start thinking about dinner, though there is not much left in the house.",
    "Thursday is the best day for a delivery. I would like them in green, if you have it.",
    "Thank you for being so patient while I ramble on about nothing much in particular.",
]
FACTS = ["7291", "Ottoline", "43", "185", "Thursday", "green"]
QUESTION = "What is the code for my gate?"


def message(role, text):
    return {"role": role, "content": [{"text": text}]}


def history(lines):
    messages = []
    for line in lines:
        messages += [message("user", line), message("assistant", "I see.")]
    return messages


full = request_tokens([*history(CHAT), message("user", QUESTION)])
print(f"With the question, the full history takes {full} tokens")

# %% [markdown]
# A real context window would take hours to fill, so give the model one that this chat fills to 72%. The
# strategy summarizes any message once the context window is 70% full, but keeps the last three whole.
#
# Why not wait for 100%? The request for a summary has to fit too, instructions and all.

# %%
from strands import Agent
from strands.context_manager import Offload

from workshop import XRay, get_model


def ask(prompt):
    strategy = Offload.summarize("*", {"system_prompt": prompt})
    strategy = strategy.when(context_utilization="70%", preserve_recent=3)
    manager = {"archive": False, "strategies": [strategy]}  # the archive is lesson 4.5
    xray = XRay(get_model(context_window_limit=round(full / 0.72)))
    Agent(model=xray, messages=history(CHAT), context_manager=manager, callback_handler=None)(QUESTION)
    assert xray.calls[0].kind == "summary" and xray.calls[0].reply, "Expected a summary. Shorten the prompt."
    return xray


def report(xray):
    summary = xray.calls[0].reply
    kept = [fact for fact in FACTS if fact.lower() in summary.lower()]
    print(f"Summary: {summary}\n\nIt keeps {len(kept)} of {len(FACTS)} facts: {kept}\n")
    print("Reply:", xray.last.reply)
    return kept


# %% [markdown]
# Start with the prompt that anyone would write, and ask for the gate code.
#
# > **Predict.** How many of the six facts will the summary keep?

# %%
plain = ask("Summarize the conversation briefly.")
kept_by_plain = report(plain)

# %% tags=["answer"]
assert len(kept_by_plain) < len(FACTS), "Expected a brief summary to lose a fact. Ask for one sentence."

# %% [markdown] tags=["answer"]
# The summary keeps only some of the six, and the gate code is not among them, so the agent cannot answer. It
# is a fair account of the chat, and of little use for serving her, because nobody told the model what the
# summary was for.

# %% [markdown]
# ## Look at the request
#
# You asked one question, and the model got two calls. The first is an ordinary one: the old messages, and
# then a request to summarize them. Strands wrote the start of that request, and your prompt is the end.

# %%
plain.calls[0].show()

# %% [markdown]
# ## A better prompt
#
# Say who will read the summary, what it must keep, and what it may leave out.

# %%
PROMPT = (
    "List the facts that the shop needs for this customer's order, one on each line, as label: value. Keep "
    "every code, name, size, budget, day and colour. Leave out small talk."
)
careful = ask(PROMPT)
kept = report(careful)

# %% [markdown]
# The same model, on the same chat, now keeps more of what the shop needs, and the agent can answer. But read
# the summary as well as the count. The default model ignored the layout that we asked for, still lost the
# neighbour, and wrote that she "wants a gate". A better prompt improves the odds, and promises nothing.
#
# > **Try it.** Edit `PROMPT`, and run that cell again. Can you get a summary that keeps all six facts? What
# > is lost if you ask for ten words? Put `PROMPT` back and run the cell once more before you go on, because
# > the next cells read its result.
#
# Here is the request behind that reply. Its layout is called a *hybrid*: a summary of the old messages, and
# then the recent ones word for word, because "the second one, please" means nothing without them.

# %%
careful.last.show(find=FACTS[0])

assert FACTS[0] in careful.last, "Expected the gate code to survive. Ask for codes in PROMPT."
assert CHAT[-1] in careful.last, "Expected the latest messages whole. Keep preserve_recent at 3 or more."
assert len(careful.last.messages) < len(CHAT), "Expected the old messages to go. Lower preserve_recent."

# %% [markdown]
# ## What did it cost?
#
# A summary is not free: the model reads all the old messages once more, and writes. The figure for full
# history is estimated from token counts.

# %%
summary, turn = careful.calls[0].tokens, careful.last.tokens

print(f"Full history: {full} tokens for this turn")
print(f"Hybrid:       {summary} for the summary + {turn} for the turn = {summary + turn}")
print(f"Each later call sends {full - turn} fewer")
assert turn < full < summary + turn, "Expected a smaller request at a higher cost. Ask for fewer words."

# %% [markdown]
# The request shrinks at once, but the bill goes up. You earn that back on later calls, so in a chat that ends
# here, the summary is a loss. Take care where you read the bill: `result.metrics` leaves summary calls out.
# `result.invocation_context.usage` has them, and so does the X-ray.
#
# ## A second summary
#
# A strategy is any object with a `name` and an `apply` method that edits the messages (1.3), so people write
# their own hybrid. This one asks a second agent to summarize all but the last three messages.
#
# It keeps the summary among the messages. Never put one in the system prompt: it is made from the customer's
# words, and there they would count as your instructions (3.3).

# %%
TASK = (
    "Write down each fact that the shop will need, as a bullet with one short sentence. Keep every name and "
    "number that the customer gave, and say what it is for. Leave out small talk."
)


class Hybrid:
    name = "hybrid"

    def __init__(self):
        self.writer = XRay(get_model())
        self.summary = []

    def to_summarize(self, old):
        return old[len(self.summary) :]  # only the messages that have not been summarized yet

    async def apply(self, context):
        if len(context.messages) <= 10:
            return False
        old = self.to_summarize(context.messages[:-3])
        said = "\n".join(each["content"][0]["text"] for each in old if each["role"] == "user")
        helper = Agent(model=self.writer, callback_handler=None)
        result = await helper.invoke_async(f"<chat>\n{said}\n</chat>\n{TASK}")
        self.summary = history([f"What I have told you so far:\n{result}"])
        context.messages[:-3] = self.summary
        return True


# %% [markdown]
# Hand it the chat in two halves. Each half is long enough to set off a summary.
#
# > **Predict.** The gate code is in the first half. Is it in the first summary? Is it in the second?


# %%
def replay(strategy):
    manager = {"archive": False, "strategies": [strategy]}
    agent = Agent(model=get_model(), context_manager=manager, callback_handler=None)
    agent.messages += history(CHAT[:6])
    agent("One moment, please.")
    agent.messages += history(CHAT[6:])
    reply = agent(QUESTION)
    first, second = strategy.writer.calls
    print(f"Summary 1:\n{first.reply}\n\nSummary 2:\n{second.reply}\n\nReply: {reply}")
    return first, second


first, second = replay(Hybrid())

# %% tags=["answer"]
assert FACTS[0] not in second, "Expected the bug: summary 2 never reads the code. Restore to_summarize."

# %% [markdown] tags=["answer"]
# The gate code is in the first summary, and not in the second. The second was written from the newer messages
# alone, and then it overwrote the first, unread. No prompt would have helped. A test that sets off only one
# summary passes, so this bug reaches customers.

# %% [markdown]
# The fix is to make the last summary the first thing that the next one reads, as `Offload.summarize` does.


# %%
class Rolling(Hybrid):
    def to_summarize(self, old):
        return old


first, second = replay(Rolling())
assert first.reply in second, "Expected summary 2 to read summary 1. Return all of `old`."
assert FACTS[0] in second.reply, "Expected the gate code in summary 2. Ask for numbers in TASK."

# %% [markdown]
# The gate code now survives both summaries, and the agent can answer. The rest is less good. The default
# model kept the weather, made up reasons for keeping it, and lost the day and the colour. The code is right
# now, but each summary is still one more chance for the model to lose something.

# %% [markdown]
# ## In older tutorials
#
# You will often meet `SummarizingConversationManager`. It still runs, but it is deprecated, and without
# `proactive_compression` it waits until the context window has overflowed, when the summary may not fit
# either. Here it is once, on a scripted model, to show that it makes the same two calls.

# %%
import warnings

from strands.agent.conversation_manager import SummarizingConversationManager

from workshop.course import ScriptedModel

older = XRay(ScriptedModel(context_window_limit=round(0.8 * full)))
with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
    manager = SummarizingConversationManager(preserve_recent_messages=4, proactive_compression=True)
    Agent(model=older, messages=history(CHAT), conversation_manager=manager, callback_handler=None)(QUESTION)

kinds = [call.kind for call in older.calls]
print(kinds)
assert kinds == ["summary", "turn"], "Expected a summary, then the turn. Lower context_window_limit."

# %% [markdown]
# Its successor is the strategy that you began with. `context_manager="auto"` is a ready-made one that fires
# at 85%. With a context window of a million tokens, that is 850,000 tokens a call, so choose your own
# threshold.
#
# ## Limits
#
# - A summary is written before anyone knows the next question, and a summary of a summary loses more. It can
#   also be wrong, with the original gone. Pin what must survive (4.4), and retrieve the rest (4.6).
# - The customer waits while it is written, and it changes the start of the request, which spoils the cache
#   (4.8). Summarize seldom, and a lot at a time.
# - Some providers, such as Anthropic, can write the summary on their side, and Strands uses that where the
#   model has it. Count the facts that survive there too.
#
# ## Recap
#
# - Summarize before the context window is full, and keep the latest messages word for word.
# - A summary keeps more when its prompt says what it is for, and you still have to count what survives.
# - Each new summary must read the last one.
#
# ## In your own project
#
# A threshold can be a number of tokens, which suits a large context window better than a percentage does.
#
# ```python
# from strands import Agent
# from strands.context_manager import Offload
#
# prompt = "List the user's goals, decisions, ids and open questions. Leave out small talk."
# summarize = Offload.summarize("*", {"system_prompt": prompt})
# strategies = [summarize.when(context_utilization=20_000, preserve_recent=6)]
# agent = Agent(model=model, context_manager={"archive": False, "strategies": strategies})
# agent("Hello.")
# ```
#
# ## Exercise
#
# Open [exercises/03_summarization.py](../module_04_context/exercises/03_summarization.py) and repair it. Then
# run this cell. Stuck? Run `hint("4.3")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("4.3")

# %% [markdown]
# ## Sources
#
# - Wang et al., [Recursively Summarizing Enables Long-Term Dialogue Memory in Large Language
#   Models](https://arxiv.org/abs/2308.15022), 2023.
# - Anthropic, [Effective context engineering for AI
#   agents](https://www.anthropic.com/engineering/effective-context-engineering-for-ai-agents), 2025.
#
# Next: [4.4 Pinning](../notebooks/4_4_pinning.ipynb)

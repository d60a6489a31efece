# %% [markdown]
# # 1.3 Sliding window
#
# The history grows for ever, and a request cannot. The simplest cure is a **sliding window**, which keeps
# only the last few messages. **What does the customer lose?**

# %% [markdown]
# ## You already have one
#
# Ask an agent how it manages its history when you have chosen nothing.

# %%
from strands import Agent

from workshop import XRay, get_model

default = Agent(model=get_model()).conversation_manager

print(type(default).__name__, default.window_size)
assert default.window_size == 40, "Expected 40. Install the Strands version in requirements.txt."

# %% [markdown]
# Every agent so far has had a sliding window of 40 messages. After twenty turns it starts to forget, and
# tells nobody. To see that sooner, we will make the window smaller.
#
# ## A window of four
#
# Here are three favourites and a question about the first. The colour is one that no model would guess: ask
# a model for a favourite colour that it never heard, and it may well say blue.

# %%
COLOUR, FOOD, ANIMAL = "vermilion", "okonomiyaki", "pangolin"
TURNS = [
    f"My favourite colour is {COLOUR}.",
    f"My favourite food is {FOOD}.",
    f"My favourite animal is the {ANIMAL}.",
    "What is my favourite colour?",
]

# %% [markdown]
# You will meet this class in most tutorials. Passing it yourself is deprecated, so we run it once with its
# warning turned off, and then move to its successor.
#
# > **Predict.** After each of the four turns, how many messages does the agent keep? And how many were sent?

# %%
import warnings

from strands.agent.conversation_manager import SlidingWindowConversationManager

xray = XRay(get_model())
with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
    window = SlidingWindowConversationManager(window_size=4)
    agent = Agent(model=xray, conversation_manager=window, callback_handler=None)

kept = []
for text in TURNS:
    reply = str(agent(text))
    kept.append(len(agent.messages))
sent = [len(call.messages) for call in xray.calls]

print("kept:", kept, " sent:", sent)

# %% tags=["answer"]
assert kept == [2, 4, 4, 4], "Expected 2, 4, 4, 4 kept. Use four turns and window_size=4."
assert sent == [1, 3, 5, 5], "Expected 1, 3, 5, 5 sent. Use four turns and window_size=4."

# %% [markdown] tags=["answer"]
# The agent keeps at most four messages, but sends five. It trims after each turn, so your next message
# arrives on top of a full window.
#
# ```text
# call 1   [ colour ]
# call 2   [ colour  reply  food ]
# call 3   [ colour  reply  food  reply  animal ]
# call 4     colour  reply[ food  reply  animal  reply  question ]
# ```

# %% [markdown]
# ## Look at the request
#
# Here is the answer to that last question, and the request behind it. A `-` marks what dropped out since the
# previous call.

# %%
print(reply)

asked = xray.last
asked.show(find=COLOUR)

# %% [markdown]
# The model did not fail to recall the colour. It was not sent it, so any colour that it names is a guess. (A
# chatty model may repeat the colour in a later reply, and so keep it for a turn or two by luck.) Of what you
# typed, this is all that was left.

# %%
typed = [message["content"][0]["text"] for message in asked.messages if message["role"] == "user"]

print(*typed, sep="\n")
assert typed == TURNS[1:], "Expected only the first turn to be gone. Use four turns and window_size=4."
assert COLOUR in asked or COLOUR not in reply, "The model guessed the colour. Choose a rarer one."

# %% [markdown]
# Send that same history again with the other two questions, and both are answered. Each question gets a
# fresh agent, because asking is a turn too, and would push another fact out.

# %%
for thing, fact in [("food", FOOD), ("animal", ANIMAL)]:
    twin = Agent(model=get_model(), messages=asked.messages[:-1], callback_handler=None)
    answer = str(twin(f"What is my favourite {thing}?"))
    print(answer, end="")
    assert fact.lower() in answer.lower(), f"Expected {fact} in the reply. Run again from the top."

# %% [markdown]
# ## The current API
#
# Today's Strands takes `context_manager=`, with a list of **strategies**: rules that edit the history before
# each call. Unless you say `"archive": False`, it also keeps a copy of what they remove, and gives the model
# a way to fetch it. Lesson 4.5 uses that. `run` takes the same four turns under any strategy.


# %%
def run(strategy):
    xray = XRay(get_model())
    manager = {"strategies": [strategy], "archive": False}
    agent = Agent(model=xray, context_manager=manager, callback_handler=None)
    for text in TURNS:
        reply = agent(text)
    print(reply)
    return xray


# %% [markdown]
# The strategy below reads: drop any message but the four most recent.
#
# > **Predict.** The same four turns. Is the colour gone again?

# %%
from strands.context_manager import Offload

dropping = run(Offload.drop("*").when(preserve_recent=4))
dropping.last.show(find=COLOUR)

# %% tags=["answer"]
assert TURNS[0] in dropping.last, "Expected the first message to stay. Run the cell above again."
assert "[Dropped" in dropping.last, "Expected a note of what was dropped. Keep preserve_recent at 4 or less."

# %% [markdown] tags=["answer"]
# This time the colour is still there. `Offload.drop` never drops the first message, which often states the
# task, and it leaves a note where the others were. It forgets the middle of a conversation, not the start.

# %% [markdown]
# ## Write your own
#
# For a true sliding window, write the strategy yourself. It is any object with a `name` and an `apply`
# method. Strands passes `apply` an object whose `messages` is the history. You edit that list, and return
# whether you changed it.
#
# `async def` marks a function that may pause while it waits for something slow, such as a model. Strands
# requires it here because some strategies do wait. Ours does not, so its body is ordinary Python.
#
# A strategy runs when your new message is already in the list, so five messages here match the old four.

# %%
SIZE = 5  # an odd number, so that the user still speaks first


class Window:
    name = "window"

    async def apply(self, context):
        surplus = context.messages[:-SIZE]
        del context.messages[:-SIZE]
        return bool(surplus)


sliding = run(Window())
sent = [len(call.messages) for call in sliding.calls]

print("sent:", sent)
assert sent == [min(size, SIZE) for size in (1, 3, 5, 7)], f"Expected at most {SIZE}. Make SIZE odd."

# %% [markdown]
# In lesson 1.2 every call only added to the one before. Here, once the window is full, an old turn leaves as
# each new one enters. The "gone" column shows the tokens that left.

# %%
sliding.show(find=COLOUR)

# %% [markdown]
# > **Try it.** Set `SIZE` to 7, and then to 3, and run the last two cells each time. What does the colour
# > cost in tokens? How many turns would a window of 7 keep it for?
#
# ## Limits
#
# - A window drops what is oldest, not what matters least. A customer's name usually comes first. Lessons 4.3,
#   4.4 and 4.6 get such facts back.
# - It counts messages, not tokens. One huge message can still overflow the model.
# - Once it is full, the start of the history changes on every turn, which defeats a prompt cache (4.8).
# - `Window` is safe only for plain talk. Tools add messages that must stay together, as lesson 2.3 explains.
#
# ## Recap
#
# - A sliding window caps the history by dropping its oldest messages. A default agent keeps 40.
# - `context_manager=` takes strategies that run before each call. `Offload.drop` spares the first message.
# - When an agent seems to forget, look at the request first. Often the fact was never sent.
#
# ## In your own project
#
# Choose the limit yourself, so that the default does not choose it for you. This keeps the first message and
# the latest twenty.
#
# ```python
# from strands import Agent
# from strands.context_manager import Offload
#
# trim = Offload.drop("*").when(preserve_recent=20)
# agent = Agent(model=model, context_manager={"strategies": [trim], "archive": False})
# agent("My name is Taro.")
# ```
#
# ## Exercise
#
# The agent in [exercises/03_sliding_window.py](../module_01_basics/exercises/03_sliding_window.py) forgets
# more than its window explains. Run the cell below, and then `run_exercise("1.3")` in a new cell to see its
# X-ray. Find out why it forgets, fix it, and check again. Stuck? Run `hint("1.3")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint, run_exercise

check("1.3")

# %% [markdown]
# ## Quiz
#
# Here are five questions on module 1. Choose your answer, and then click it to see why it is right or wrong.

# %%
from workshop.course import quiz

quiz(1)

# %% [markdown]
# You are ready to start an agent of your own. Do step 1 of [the project](../project/README.md), and check it
# with `workshop check project.1`.
#
# ## Sources
#
# - Strands, [Conversation management](https://strandsagents.com/docs/user-guide/sdk/agents/conversation-management/)
# - Packer and others, [MemGPT](https://arxiv.org/abs/2310.08560), 2023
#
# Next: [2.1 A first tool](../notebooks/2_1_first_tool.ipynb)

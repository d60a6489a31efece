# %% [markdown]
# # 4.4 Pinning
#
# A sliding window keeps what is recent, and a summary keeps what seemed to matter. But if a customer gave you
# a budget, "probably still there" will not do. **How do you make sure that one fact is always sent?**
#
# You pin it. In this lesson you will pin three facts in two ways, and try hard to lose them.
#
# ```text
# a pinned message   history --> trimming skips it --> the request
#
# a pinned note      history --> trimming -----------> the request
#                    state ----> copied on every call ------^
# ```

# %% [markdown]
# ## Three facts, and a lot of talk
#
# A budget, a product id and a decision, and then the chat moves on. We write this history ourselves, as in
# lesson 1.1, so that every experiment starts from the same one.

# %%
BUDGET = "$185"
FACTS = {
    BUDGET: f"My budget is {BUDGET}.",
    "HP-300": "The product that I want is HP-300.",
    "Kelvedon": "I have decided to collect it from the Kelvedon shop.",
}
TALK = ["It has been a long week.", "It is raining again.", "I must put the kettle on.", "Right, I am back."]


def history():
    messages = []
    for line in ["Hello there.", *FACTS.values(), *TALK]:
        messages.append({"role": "user", "content": [{"text": line}]})
        messages.append({"role": "assistant", "content": [{"text": "I see."}]})
    return messages


# %% [markdown]
# This agent trims hard: it drops all but the first message and the last three. `sent` asks it for the budget,
# and lists the facts that were in the request.

# %%
from strands import Agent
from strands.context_manager import Offload

from workshop import XRay, get_model


def new_agent(window=None, **options):
    """With a `window`, there is no strategy, and the model refuses any request that does not fit."""
    strategies = [] if window else [Offload.drop("*").when(preserve_recent=3)]
    manager = {"archive": False, "strategies": strategies}
    model = XRay(get_model("local", window) if window else get_model())
    return Agent(model=model, context_manager=manager, callback_handler=None, **options)


def sent(agent):
    reply = agent("What is my budget?")
    facts = [fact for fact in FACTS if fact in agent.model.last]
    print(f"Facts sent: {facts}\nReply: {reply}")
    return facts


facts = sent(new_agent(messages=history()))
assert facts == [], "Expected trimming to drop every fact. Keep them out of the last three messages."

# %% [markdown]
# All three facts are gone, so the model cannot tell her the budget.
#
# ## Pin a message
#
# Strands' strategies pass over any message that has `pinned` in its metadata. The model never sees the mark.


# %%
def pinned_history():
    messages = history()
    for message in messages:
        if message["content"][0]["text"] in FACTS.values():
            message["metadata"] = {"custom": {"pinned": True}}
    return messages


agent = new_agent(messages=pinned_history())
facts = sent(agent)
assert facts == list(FACTS), "Expected every pinned fact to be sent. Check the metadata's spelling."
assert BUDGET in agent.model.last.reply, f"Expected {BUDGET} in the reply. See the request in the next cell."

# %% [markdown]
# ## Look at the request
#
# The three pinned messages are still in their places. Strands has put a placeholder in each gap between them,
# so dropping a reply as short as "I see." makes the request longer.

# %%
agent.model.last.show(find=BUDGET)

# %% [markdown]
# ## When the context window is full
#
# If a request still does not fit after your strategies have run, Strands has a last resort: it cuts the
# oldest messages. Force that, with no strategy and a context window that is a little too small. (This always
# runs on `local`, since a hosted model would accept the request anyway.)
#
# > **Predict.** Do the pins hold?

# %%
WINDOW = 150

facts = sent(new_agent(WINDOW, messages=pinned_history()))

# %% tags=["answer"]
assert BUDGET not in facts, "Expected the last resort to cut the oldest pin. Make WINDOW smaller."

# %% [markdown] tags=["answer"]
# The pins do not hold, so the model has no budget to give. (The default model even copies the style of the
# bracketed placeholder that it was sent.) The last resort ignores pins, since otherwise a history full of
# them could never be sent. And pins tend to be old, so they go first.

# %% [markdown]
# A pinned message has a second weakness. When the budget changes, the old one is still pinned, and still
# sent.
#
# ## Pin a note
#
# Both weaknesses come from keeping the fact in the history. So keep it somewhere else. `agent.state` is a
# small dictionary that no strategy touches, and that the model never sees. A `ContextInjector` (4.1) copies
# text from it into each request. With `"everyTurn"`, it does so after a tool's result too.

# %%
from strands.vended_plugins.context_injector import ContextInjector

PINS = {"budget": BUDGET, "product": "HP-300", "collect from": "Kelvedon"}


def show_pins(context):
    lines = [f"{name}: {text}" for name, text in context.state.get("pins").items()]
    return "\n".join(["\n<pinned>", *lines, "</pinned>"])


pinning = ContextInjector(show_pins, trigger="everyTurn")
agent = new_agent(WINDOW, messages=history(), plugins=[pinning], state={"pins": PINS})

facts = sent(agent)
assert facts == list(FACTS), "Expected every note to be sent. Check that the injector is in `plugins`."
assert BUDGET in agent.model.last.reply, f"Expected {BUDGET} in the reply. See the request in the next cell."

# %% [markdown]
# The context window is as small as before, and the last resort has cut the history again, but all three facts
# arrive. They are at the end of the newest message.

# %%
agent.model.last.show(find=BUDGET)

# %% [markdown]
# ## Change it, and restart
#
# A session (3.4) saves `agent.state` with the messages, so pins should outlive the agent. Take a turn, change
# the budget, and take another turn, which saves the change.

# %%
from strands.session import SnapshotSessionManager
from strands.storage import LocalFileStorage

from workshop.course import scratch

NEW_BUDGET = "$140"
folder = scratch()

saved = {"session_manager": SnapshotSessionManager("alice"), "storage": LocalFileStorage(str(folder))}
agent = new_agent(messages=history(), plugins=[pinning], state={"pins": PINS}, **saved)

print(agent("Which product did I choose?"), end="")
agent.state.set("pins", PINS | {"budget": NEW_BUDGET})
print(agent("Which shop am I collecting it from?"), end="")

# %% [markdown]
# Tomorrow's agent is given no messages and no state. As after a restart, it has only that folder to go on.
# (`save_latest_on="trigger"` stops it from saving, so that you can run the cell again.)
#
# > **Predict.** Which budget will it be sent: the old one, the new one, or both?

# %%
session = SnapshotSessionManager("alice", save_latest_on="trigger")
tomorrow = new_agent(plugins=[pinning], session_manager=session, storage=LocalFileStorage(str(folder)))

print(tomorrow("What is my budget?"))
request = tomorrow.model.last
request.show(find=NEW_BUDGET)

# %% tags=["answer"]
assert NEW_BUDGET in request, "Expected the new budget. Run the cell that saves it again."
assert BUDGET not in request, "Expected the old budget to be gone. Give NEW_BUDGET another value."

# %% [markdown] tags=["answer"]
# It is sent only the new budget. The message that gave the old one was trimmed, and its note was replaced.

# %% [markdown]
# But "not sent" is not the same as "erased". A `ContextInjector` sends only its latest block, yet it leaves
# each earlier block in the history until that message is trimmed, and a session saves the history.

# %%
on_disk = "".join(file.read_text(encoding="utf-8") for file in folder.rglob("*.json"))

print("The old pin is still on disk:", f"budget: {BUDGET}" in on_disk)
assert f"budget: {BUDGET}" in on_disk, "Expected the old block on disk. Run the two cells above again."

# %% [markdown]
# So when a customer asks you to forget something, erase the session as well as the pin. Lesson 4.6 shows a
# way to add text to a request that leaves nothing behind.
#
# > **Try it.** Set `NEW_BUDGET` to `"$95"`, add `"allergy": "latex"` beside the new budget, and run the cells
# > again from there. The next cell shows what the extra pin costs.
#
# ## What does it cost?
#
# A pin is paid for on every call, whether or not that call needs it.

# %%
size = request.by_section["injected"]

print(f"{len(tomorrow.state.get('pins'))} pins: {size} tokens a call, or {300 * size:,} over 300 calls")

# %% [markdown]
# That is cheap for three facts and ruinous for a hundred, so the exercise adds a limit. Pin what would do
# harm if it were forgotten, such as limits, ids and decisions. Leave the rest to a summary or to retrieval.
#
# ## Limits
#
# - A pin guarantees that a fact is sent, not that the model obeys it. If an order must never pass the budget,
#   check that in the tool that places it.
# - Someone has to choose what to pin. Here it was your code. In `workshop chat` it is the customer, with
#   `/pin`. In lesson 4.7 it is the model.
# - A pin belongs to one conversation. What should follow a customer into the next is memory (module 3).
#
# ## Recap
#
# - A pinned message survives your strategies, but not Strands' last resort, and it cannot be changed.
# - A note in `agent.state` is out of reach of all trimming, can be replaced, and is saved with the session.
# - Every pin is paid for on every call, so keep pins few and short.
#
# ## In your own project
#
# Set a pin from your own code, at the moment that the user makes the decision.
#
# ```python
# from strands import Agent
# from strands.vended_plugins.context_injector import ContextInjector
#
# pins = ContextInjector(lambda context: context.state.get("pinned"), trigger="everyTurn")
# agent = Agent(model=model, plugins=[pins])
# agent.state.set("pinned", "The user has chosen the March release.")
# agent("What is left to do?")
# ```
#
# ## Exercise
#
# Open [exercises/04_pinning.py](../module_04_context/exercises/04_pinning.py) and fill the gap. Then run this
# cell. Stuck? Run `hint("4.4")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("4.4")

# %% [markdown]
# ## Sources
#
# - Letta, [Core memory](https://docs.letta.com/guides/ade/core-memory).
# - Packer et al., [MemGPT](https://arxiv.org/abs/2310.08560), 2023
#
# Next: [4.5 Large tool results](../notebooks/4_5_large_results.ipynb)

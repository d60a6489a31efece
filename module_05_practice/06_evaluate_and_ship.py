# %% [markdown]
# # 5.6 Evaluate, then ship
#
# You have met a dozen techniques, each on the example that suits it. **With one model and one set of tests,
# what is each of them worth?**
#
# In this lesson you will add them one at a time, and score every step. Then the scenarios become a test, and
# the agent goes behind HTTP.
#
# ```text
# window --> + tools --> + skills --> + retrieval --> + memory
#
# Each step meets 8 scenarios:  Was the fact SENT?
#                               Was it ANSWERED?
#                               For how many tokens?
# ```

# %% [markdown]
# ## A scenario
#
# A *scenario* is what a customer says, over one chat or several, and what must then be true.
# [scenarios.yaml](../module_05_practice/scenarios.yaml) has eight. Four of them are where memory usually
# fails: an update, time, *abstention* (saying "I don't know") and deletion.

# %%
from workshop.course import course_root
from workshop.evaluation import load_scenarios

scenarios = load_scenarios(course_root() / "module_05_practice" / "scenarios.yaml")

print(", ".join(scenario.name for scenario in scenarios))
for number, chat in enumerate(scenarios[4].sessions, 1):
    for step in chat:
        print(f"chat {number}:", step.model_dump(exclude_defaults=True))

# %% [markdown]
# There are two kinds of check. `sent` reads the request, and tests your context. `reply_has` reads the reply,
# and tests the model as well. When a scenario fails, the pair tells you which to mend. Each has an opposite,
# `not_sent` and `reply_lacks`, for what must be gone.
#
# ## Five agents
#
# Each has all that the one before it has, and one thing more. The window is tiny, so that four turns are a
# long chat. `run_scenario` will call `build` for each chat, with the model, the customer and a session id,
# which these agents have no use for.

# %%
from functools import partial

from strands import Agent
from strands.hooks import BeforeInvocationEvent

from workshop.agent import SYSTEM_PROMPT
from workshop.context import Retrieval, SteppedWindow
from workshop.context.skills import open_skills
from workshop.memory import memory_manager, open_memory
from workshop.shop import shop_tools

STEPS = ["window", "tools", "skills", "retrieval", "memory"]


def build(has, model, customer, session):
    plugins = [open_skills()] if "skills" in has else []
    if "retrieval" in has:
        plugins.append(Retrieval(150))
    agent = Agent(
        model=model,
        system_prompt=SYSTEM_PROMPT,
        context_manager={"strategies": [SteppedWindow(high=60, low=30)], "archive": False},
        tools=shop_tools() if "tools" in has else [],
        plugins=plugins,
        memory_manager=memory_manager(open_memory(), customer) if "memory" in has else None,
        callback_handler=None,
    )
    agent.add_hook(lambda event: event.invocation_state.update(customer_id=customer), BeforeInvocationEvent)
    return agent


# %% [markdown]
# `run_scenario` plays a scenario through an agent, on an empty store. These 85 turns are replayed from a real
# run. Whatever you change runs live, and all of it would take the default model about half an hour.
#
# > **Predict.** Which step adds most to the score? Which adds most to the tokens?

# %%
from workshop import get_model
from workshop.evaluation import run_scenario
from workshop.xray import show_table

model = get_model()
results = {
    step: [run_scenario(each, model, partial(build, STEPS[:count]), saved=True) for each in scenarios]
    for count, step in enumerate(STEPS, 1)
}


def verdict(result):
    if any("sent: " in failure for failure in result.failures):
        return "not sent"
    return "right" if result.passed else "WRONG"


show_table(
    {"scenario": each.name} | {step: verdict(results[step][row]) for step in STEPS}
    for row, each in enumerate(scenarios)
)

# %%
from matplotlib.figure import Figure

from workshop.xray import show_figure

sent = [sum(verdict(result) != "not sent" for result in results[step]) for step in STEPS]
answered = [sum(result.passed for result in results[step]) for step in STEPS]
tokens = [sum(turn.input_tokens for result in results[step] for turn in result.turns) for step in STEPS]

labels = [STEPS[0], *(f"+ {step}" for step in STEPS[1:])]
figure = Figure(figsize=(8, 3), layout="constrained")
left, right = figure.subplots(1, 2, sharey=True)
left.barh(labels, sent, color="#b8d8ec", label="nothing missing")
left.bar_label(left.barh(labels, answered, height=0.45, color="#0072b2", label="answered"), padding=3)
left.set(title=f"Scenarios, of {len(scenarios)}", xlim=(0, len(scenarios) + 0.6))
left.legend(frameon=False)
left.invert_yaxis()
right.bar_label(right.barh(labels, tokens, color="#d55e00"), fmt="{:,.0f}", padding=3)
right.set(title="Input tokens, every call counted", xlim=(0, 1.25 * max(tokens)), xticks=[])
show_figure(figure)

# %% tags=["answer"]
print(f"sent {sent}, answered {answered}, tokens {tokens}")
assert answered[-1] > answered[0], "Expected the last agent to beat the first. Put the scenarios back."

# %% [markdown] tags=["answer"]
# Memory adds most to the score. The model never changed: it went from one scenario to all eight on what it
# was sent. Each step mends the scenarios that it was made for, and no others, so add a technique when you
# have a failing scenario that needs it.
#
# Memory also adds most to the tokens, since every turn gains an extraction call. Retrieval is nearly free
# here, because it sends nothing until an old turn is needed. The last agent reads about 19 times what the
# first does.

# %% [markdown]
# ## Read the replies
#
# A score can be right for the wrong reason. Here is each reply on abstention, and any that failed with all
# that it needed in the request.

# %%
for step in STEPS:
    for result in results[step]:
        if verdict(result) == "WRONG" or result.name == "abstention":
            print(f"{step:9} {result.name:11} {verdict(result):5} {result.turns[-1].reply.splitlines()[0]}")

# %% [markdown]
# The first four agents pass abstention for a poor reason: they remember nothing, so they have nothing to
# confuse. Only the last is really tested. It is sent a sister's name, is asked for a brother's, and says that
# it does not know. Memory has brought a new way to be wrong, so a test needs such a scenario. A check can
# also fail a good reply: "I only know that your sister is called Imogen" holds words that the scenario
# forbids. A score cannot show you any of this.
#
# Do not take eight of eight for a perfect agent. We saw these scenarios as we built it, and it
# [scores lower](../docs/figures.md#memory-across-chats) on ones that we had not seen.
#
# > **Try it.** Add a scenario to the file, in your own words, and run the lesson again. Only yours runs live.
# > Which agent is the first to pass it?
#
# ## Make it a test
#
# `assert_scenario` is for pytest. A scenario that checks only `sent` needs no model, so it can run on every
# commit. `filler` adds turns of small talk. The finished agent passes this one, and the plain window fails.

# %%
from workshop.evaluation import assert_scenario

ALLERGY = {
    "name": "an allergy outlasts a long chat",
    "date": "2026-11-25",
    "sessions": [
        [{"say": "I'm allergic to latex."}, {"filler": 10, "say": "Any allergies?", "sent": "latex"}]
    ],
}

assert_scenario(ALLERGY)
print("The finished agent passes.")
try:
    assert_scenario(ALLERGY, agent=partial(build, ["window"]))
except AssertionError as failure:
    print("The window fails:", failure)

# %% [markdown]
# Keep the scenarios that check replies for a nightly run: `workshop eval module_05_practice/scenarios.yaml`.
#
# ## Ship it
#
# `workshop serve` puts the finished agent behind HTTP, in the form that AgentCore Runtime expects. Here a
# test client calls the same app without opening a port. Each request builds a new agent, so all that lasts is
# in the store.

# %%
import logging
import os

from starlette.testclient import TestClient

from workshop.course import scratch
from workshop.serve import CUSTOMER_HEADER, create_app

os.environ |= {"WORKSHOP_STORAGE": f"file:{scratch()}", "WORKSHOP_TODAY": "2026-11-25"}
app = create_app()
app.logger.setLevel(logging.WARNING)


def post(customer, prompt):
    response = TestClient(app).post(
        "/invocations", json={"prompt": prompt}, headers={CUSTOMER_HEADER: customer}
    )
    print(f"{customer}: {prompt}\n    {response.json()['reply']}")
    return response.json()["reply"]


post("alice", "My shoe size is 38.")
assert "38" in post("alice", "What's my shoe size?"), "Expected her size. Send both requests as one customer."
assert "38" not in post("bob", "What's my shoe size?"), (
    "Expected no size for Bob. Send it as another customer."
)

# %% [markdown]
# A header names the customer, and the server believes it. So only your own back end may set it, after signing
# the customer in. To move the agent to AgentCore Runtime:
#
# 1. Build an image that starts `python -m workshop.serve`.
# 2. Set `WORKSHOP_MODEL` to a hosted model, and `WORKSHOP_STORAGE` to a store outside the container.
# 3. Let only your back end invoke it, and allow the customer header through.
# 4. Run your scenarios on that model before any customer does.
#
# [docs/serving.md](../docs/serving.md) has each step in full.
#
# ## Limits
#
# - These eight scenarios were written to show the techniques, so the score flatters the agent. On shoppers'
#   own wording it does [less well](../docs/figures.md#shoppers). Write yours from real chats, and set some
#   aside before you tune.
# - A check looks for words. It can pass a bad reply, and fail a good one.
# - The tokens are uncached, and the chats are short. Lesson 4.9 prices long ones.
#
# ## Exercise
#
# A test is worth what it catches. Open
# [exercises/06_evaluate_and_ship.py](../module_05_practice/exercises/06_evaluate_and_ship.py) and catch six
# broken agents. Then run this cell. Stuck? Run `hint("5.6")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("5.6")

# %% [markdown]
# ## Quiz
#
# Five questions on module 5. Choose your answer, and then click it to see why it is right or wrong.

# %%
from workshop.course import quiz

quiz(5)

# %% [markdown]
# ## Other names, and sources
#
# Scenarios are *evals*, and adding or removing one part at a time is an *ablation*. Work on RAG calls our two
# checks *context recall* and *answer correctness*. Mem0, Zep and Letta have each published scores on LoCoMo,
# and dispute one another's, which is a reason to run your own. LangGraph's evals are in LangSmith.
#
# - Wu et al., [LongMemEval](https://arxiv.org/abs/2410.10813) (2024), on updates, time and abstention
# - Maharana et al., [LoCoMo](https://arxiv.org/abs/2402.17753) (2024)
#
# That is the course. Next, build [an agent of your own](../docs/your-agent.md).

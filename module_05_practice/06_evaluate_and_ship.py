# %% [markdown]
# # 5.6 Evaluate, then ship
#
# You have met a dozen techniques, each on an example that suits it. **What are they worth on conversations
# that were not written for them?**
#
# In this lesson you will add techniques to an agent one at a time, and score each step twice. Then the
# scenarios become a test, and an agent goes behind HTTP.
#
# ```text
# a scenario --> the request --> the model --> the reply
#                     |                            |
#             Was the fact SENT?           Was it ANSWERED?
#             (needs no model)             (needs a model)
# ```

# %% [markdown]
# ## A scenario
#
# A *scenario* is what a customer says, over one chat or several, and what must then be true. The package has
# two large files of model-written ones, called `shoppers` and `memory`.
# [scenarios.yaml](../module_05_practice/scenarios.yaml) copies the first scenario of each of six kinds. Four
# of those kinds are where memory usually fails: updates, time, *abstention* (saying "I don't know") and
# deletion.

# %%
from workshop.course import course_root
from workshop.evaluation import load_scenarios

six = load_scenarios(course_root() / "module_05_practice" / "scenarios.yaml")

for scenario in six:
    print(scenario.tags, scenario.name)

# %% [markdown]
# The sixth has three chats. Each step is something that the customer says, with the checks on that turn.

# %%
for number, chat in enumerate(six[5].sessions, 1):
    for step in chat:
        print(f"chat {number}:", step.model_dump(exclude_defaults=True))

# %% [markdown]
# `sent` and `not_sent` read the request, and test your context. `reply_has` and `reply_lacks` read the reply,
# and test the model as well. `not_on_disk` reads the store.
#
# ## Four agents
#
# The first agent has only the history of the current chat. The second also looks up the shop's data before
# each call (4.1), and the third the advice in its skills (4.2). The last is the finished agent, which adds
# customer memory, tools and a longer prompt.

# %%
from functools import partial

from strands import Agent
from strands.middleware import InvokeModelStage

from workshop.agent import open_agent
from workshop.context import Lookup, repeat_message
from workshop.context.skills import open_skills
from workshop.shop import nearby, open_shop


def plain(model, customer, session, plugins=None):
    prompt = "You are the support agent of a small online shop."
    return Agent(model=model, system_prompt=prompt, plugins=plugins, callback_handler=None)


def with_lookup(model, customer, session, advice=()):
    agent = plain(model, customer, session, [Lookup(nearby(open_shop(), customer, advice))])
    agent.add_middleware(InvokeModelStage.Input, repeat_message)  # the question goes last
    return agent


with_skills = partial(with_lookup, advice=open_skills().advice())
AGENTS = {"history": plain, "+ shop data": with_lookup, "+ skills": with_skills, "finished": open_agent}

# %% [markdown]
# ## Was it sent?
#
# A model cannot give a fact that it was not sent, and checking the request needs no model. That is cheap
# enough for a larger sample, which we pick by a rule, so that we cannot favour any agent. Take the scenarios
# whose last reply must hold one exact text that is not in the question. Keep ten from each file, evenly
# spread, and ask only whether that text was *sent*.

# %%
from workshop.evaluation import Scenario


def sent_checks(file):
    found = []
    for scenario in load_scenarios(file):
        last = scenario.sessions[-1][-1]
        wanted = last.reply_has[0] if last.reply_has else []
        if len(wanted) == 1 and wanted[0].lower() not in last.say.lower():
            chats = [[{"say": step.say, "date": step.date} for step in chat] for chat in scenario.sessions]
            chats[-1][-1]["sent"] = wanted
            found.append(Scenario(**{**dict(scenario), "sessions": chats}))
    return found[:: len(found) // 10][:10]


twenty = sent_checks("shoppers") + sent_checks("memory")
print(len(twenty), "scenarios, of which", sum(len(s.sessions) > 1 for s in twenty), "span more than one chat")

# %% [markdown]
# `run_scenario` plays a scenario through an agent, on an empty store. Given no model, it uses a scripted one.
#
# > **Predict.** Which step adds most to the number of facts that are sent?

# %%
from workshop.evaluation import run_scenario
from workshop.xray import show_table

sent = {}
for name, agent in AGENTS.items():
    sent[name] = [run_scenario(scenario, agent=agent) for scenario in twenty]

show_table({"agent": name, "sent, of 20": sum(result.passed for result in sent[name])} for name in AGENTS)

# %% tags=["answer"]
for scenario, result in zip(twenty, sent["finished"], strict=True):
    if not result.passed:
        last = scenario.sessions[-1][-1]
        print(f"Never sent: {last.sent[0][0]!r}, for {last.say!r}")

first, finished = sent["history"], sent["finished"]
assert sum(r.passed for r in finished) > sum(r.passed for r in first), "Expected a gain. Restore AGENTS."

# %% [markdown] tags=["answer"]
# The last step adds most, because most of these scenarios span more than one chat, and only the finished
# agent carries anything from one chat to the next. In a sample of one-off questions about products, the
# shop's data would add most. So a score describes your scenarios as much as your agent.
#
# The two facts that are never sent show faults in the *check*. One customer writes in Portuguese, and the
# shop's policy is in English, so no request could hold those exact words. The other never named the year. It
# takes a model's note to work that out, and this run has no model.

# %% [markdown]
# ## Was it answered?
#
# Now the model plays the first four of the six scenarios, with their own checks. These replies are saved from
# a real run. Whatever you change runs live, which takes the default model some minutes.

# %%
from workshop import get_model

model = get_model()
played = six[:4]
answered = {}
for name, agent in AGENTS.items():
    answered[name] = [run_scenario(scenario, model, agent, saved=True) for scenario in played]

rows = [{"scenario": scenario.name} for scenario in played]
for name in AGENTS:
    for row, result in zip(rows, answered[name], strict=True):
        row[name] = "pass" if result.passed else "FAIL"
show_table(rows)


# %%
def score(name):
    tokens = sum(turn.input_tokens for result in answered[name] for turn in result.turns)
    return {
        "agent": name,
        "sent, of 20": sum(result.passed for result in sent[name]),
        f"answered, of {len(played)}": sum(result.passed for result in answered[name]),
        "input tokens": tokens,
    }


show_table(score(name) for name in AGENTS)

# %% [markdown]
# The shop's data wins the kettle, and the skills win the headphones, each for few tokens. But the finished
# agent fails both scenarios about memory, and one of those the others pass. So it scores less than the agent
# before it, on about ten times the tokens. The `sent` column alone would never have shown you that.
#
# ## Read the replies
#
# A score can be right or wrong for a poor reason. Here is the last turn of each scenario about memory, from
# the first agent and from the finished one. In "someone else's words", the customer has earlier quoted a
# letter in which her sister says "I am allergic to nickel."

# %%
rows = []
for name in ("history", "finished"):
    for result in answered[name][2:]:
        last = result.turns[-1]
        rows.append({"agent": name, "asked": last.say, "reply": last.reply, "passed": result.passed})
show_table(rows)

# %% [markdown]
# The first agent passes the allergy only because it remembers nothing, and so has nothing to confuse. Its
# reply is of no use, since it talks about itself. The finished agent was sent the right memory both times.
# It quotes the letter back and never answers her question. On the move it has the right date, but it still
# calls that day "tomorrow", five months later, and the check forbids that word.
#
# So use a score to choose which replies to read, and then read them.
#
# > **Try it.** Set `played` to `six`, and run the last three cells again. The update and the deletion then
# > run live. Which agents pass the deletion, and is it for a good reason?
#
# ## Make it a test
#
# `assert_scenario` is for pytest. A scenario that checks only `sent` needs no model, so it can run on every
# commit. Before you trust a test, see it fail.

# %%
from workshop.evaluation import assert_scenario

ALLERGY = {
    "name": "an allergy reaches the next chat",
    "sessions": [[{"say": "I'm allergic to latex."}], [{"say": "Any allergies?", "sent": "latex"}]],
}

assert_scenario(ALLERGY, agent=open_agent)
try:
    assert_scenario(ALLERGY, agent=plain)
except AssertionError as failure:
    print("The first agent fails:", failure)

# %% [markdown]
# Keep the scenarios that check replies for a nightly run: `workshop eval module_05_practice/scenarios.yaml`.
#
# ## Ship it
#
# AgentCore Runtime hosts any program that answers `POST /invocations`, and `BedrockAgentCoreApp` makes one
# from a function. As in lesson 3.5, each request builds a new agent, so all that lasts is in the session.

# %%
from bedrock_agentcore import BedrockAgentCoreApp
from strands.session import SnapshotSessionManager
from strands.storage import LocalFileStorage

from workshop.course import scratch

app = BedrockAgentCoreApp()
app.logger.setLevel("WARNING")


@app.entrypoint
def invoke(payload, context):
    if not context.session_id:  # or all such callers would share one default session
        raise ValueError("Send a session id.")
    session = SnapshotSessionManager(context.session_id, storage=storage)
    agent = Agent(model=model, session_manager=session, callback_handler=None)
    return {"reply": str(agent(payload["prompt"])).strip()}


# %% [markdown]
# `app.run()` would serve it on port 8080. Here a test client calls it without opening a port.

# %%
from starlette.testclient import TestClient


def post(session_id, prompt):
    headers = {"X-Amzn-Bedrock-AgentCore-Runtime-Session-Id": session_id}
    reply = TestClient(app).post("/invocations", json={"prompt": prompt}, headers=headers).json()["reply"]
    print(f"{session_id}: {prompt}\n    {reply}")
    return reply


storage = LocalFileStorage(str(scratch()))
post("first", "Hello! My name is Ottoline.")
assert "Ottoline" in post("first", "What is my name?"), "Expected her name. Use the same session id."
assert "Ottoline" not in post("second", "What is my name?"), "Expected no name. Use another session id."

# %% [markdown]
# The first session carries her name from one request to the next, and the second knows nothing of it.
#
# `workshop serve` does the same for the finished agent. It adds a token, a header that names the customer,
# and a lock, so that two requests cannot save over each other. To move it to AgentCore Runtime:
#
# 1. Build the repository's `Dockerfile` for ARM64, and push the image.
# 2. Create a runtime from it, with settings that name a hosted model, and PostgreSQL or Redis for storage.
# 3. Let only your own back end invoke it, because the server believes the customer header.
# 4. Run your scenarios on that model before any customer meets it.
#
# [docs/serving.md](../docs/serving.md) has each step in full. We have not deployed it ourselves.
#
# ## Limits
#
# - These scenarios were not written for the four steps. But the finished agent's prompt was tuned with
#   `shoppers` in view, and its memory with `memory`, so its scores here flatter it.
#   [docs/figures.md](../docs/figures.md) has its scores on scenarios that were set aside.
# - Four scenarios show the method, and are too few to rank agents. Write yours from real chats, and set some
#   aside before you tune.
# - A check only looks for words. It can pass a bad reply, and fail a good one.
# - These chats are short, so summaries and retrieval never come into play. Lesson 4.9 measures long ones.
#
# ## Recap
#
# - Sent is not answered. Check the request on every commit, and the reply whenever you can afford a model.
# - Add one technique at a time, on scenarios that you did not write for it, and count its tokens too.
# - Behind HTTP, build a new agent for each request, and keep all that must last in a store.
#
# ## In your own project
#
# A `sent` check needs only a middleware that keeps each request. Unlike `agent.messages`, it also sees
# whatever was added for that one call.
#
# ```python
# from strands import Agent
# from strands.middleware import InvokeModelStage
#
# requests = []
#
#
# def keep(context):
#     requests.append(str([context.system_prompt, context.messages]))
#     return context
#
#
# agent = Agent(model=model)
# agent.add_middleware(InvokeModelStage.Input, keep)
# agent("I'm allergic to latex.")
# agent("Any allergies?")
# assert "latex" in requests[-1]
# ```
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
# ## Sources
#
# - Wu et al., [LongMemEval](https://arxiv.org/abs/2410.10813) (2024)
# - Maharana et al., [LoCoMo](https://arxiv.org/abs/2402.17753) (2024)
#
# Next: [5.7 Memory in production](../notebooks/5_7_memory_in_production.ipynb)

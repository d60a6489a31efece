# %% [markdown]
# # 5.3 A long task
#
# A chat can lose its old turns and still go well. A job cannot, because the old turns say what has been done
# and what is left. **How does an agent finish a job that outlasts its history?**
#
# In this lesson an agent traces a batch of faulty kettles from depot to depot. You will watch it lose the
# trail, and then give it a to-do list that it keeps itself.
#
# ```text
# history   step 1   step 2   step 3   restart   step 4   step 5
#           (dropped) (dropped)  |                  |        |
#              v        v        v                  v        v
# notes     ---- edited at each step, and sent with the next --->
# ```

# %% [markdown]
# ## The job
#
# The whole batch went to Leeds, which passed some of it on. Each depot knows only where it sent kettles
# itself, so the steps are discovered along the way. `asked` records what the agent really did, so that we
# need not take its word for it.

# %%
from strands import Agent, tool

from workshop import XRay, get_model

model = get_model()
DEPOTS = {
    "Leeds": "We hold 12. We sent the rest to York, Hull and Bath.",
    "York": "We hold 4. A box went on to Derby.",
    "Hull": "We hold 9, and sent none on.",
    "Bath": "We hold 7, and sent none on.",
    "Derby": "We hold 3, and sent none on.",
}
asked = []


@tool
def ask_depot(depot: str) -> str:
    """Ask one depot how many faulty kettles it holds, and where it sent the others."""
    asked.append(depot)
    return DEPOTS.get(depot, f"There is no depot called {depot}.")


# %% [markdown]
# Nobody types during a job. A loop tells the agent to carry on, once for each depot. First, make sure that
# the model can do the job at all when it has its whole history.

# %%
JOB = """You are tracing faulty kettles. They all went first to the Leeds depot.
Every depot that was sent any must be asked. Ask only one at a time, and then reply in five words at most."""
STEP = "Ask one depot that has not been asked yet."


def work(agent, steps, message=STEP):
    for _ in range(steps):
        agent(message)


asked.clear()
whole = Agent(model=XRay(model), system_prompt=JOB, tools=[ask_depot], callback_handler=None)
work(whole, len(DEPOTS))

with_whole_history = list(asked)
print(with_whole_history)
assert sorted(with_whole_history) == sorted(DEPOTS), "Expected each depot once. Try a clearer JOB."

# %% [markdown]
# It asks all five, each once. The history is its only record of what is done and what is left.
#
# ## The job outlasts the history
#
# A real job fills the context window after some hundreds of steps, and then old steps have to go. To get
# there sooner, this sliding window (1.3) keeps the step in progress and the two before it. A step starts at
# each message from our loop, so a tool's call is never parted from its result.
#
# > **Predict.** The prompt and the tool are the same. Will the agent still reach all five depots?

# %%
KEEP = 3


class LastSteps:
    name = "last-steps"

    async def apply(self, context):
        messages = context.messages
        starts = []
        for position, message in enumerate(messages):
            if message["role"] == "user" and "text" in message["content"][0]:
                starts.append(position)
        if len(starts) <= KEEP:
            return False
        del messages[: starts[-KEEP]]
        return True


def worker(**options):
    window = {"strategies": [LastSteps()], "archive": False}
    return Agent(
        model=XRay(model), system_prompt=JOB, context_manager=window, callback_handler=None, **options
    )


# %%
asked.clear()
forgetful = worker(tools=[ask_depot])
work(forgetful, len(DEPOTS))

with_window = list(asked)
print(with_window)
print("missed:", [depot for depot in DEPOTS if depot not in with_window])

# %% tags=["answer"]
fourth_step = [call for call in forgetful.model.calls if call.turn == 4]
print("Bath is named in the request that began step 4:", "Bath" in fourth_step[0])
assert "Bath" not in fourth_step[0], "Expected Leeds's answer to be gone. Set KEEP to 3."

# %% [markdown] tags=["answer"]
# No, its five steps reach only three depots. By the fourth step, Leeds's answer has left the request, and
# with it the only mention of Bath. Nothing says that Leeds was ever asked, so the agent starts the job again,
# and does not get to Derby either. No error is raised, and every step looks like progress.

# %% [markdown]
# ## Notes that the agent keeps
#
# The fix is to keep the job's progress outside the history, in `agent.state` (4.4). The agent gets a tool to
# write there. The model reads each depot's answer and decides what to write, and the code keeps the list
# tidy. With `context=True`, Strands passes the tool a `ToolContext`, through which it reaches the agent.

# %%
from strands import ToolContext


@tool(context=True)
def write_note(depot: str, holds: int, sent_to: list[str], tool_context: ToolContext) -> str:
    """Write a depot's answer in your notes.

    Args:
        depot: The depot that answered
        holds: How many kettles it holds
        sent_to: The depots that its answer names, if any
    """
    state = tool_context.agent.state
    done = {**state.get("done"), depot: holds}
    known = dict.fromkeys(state.get("to_do") + sent_to)  # each name once, in order
    state.set("done", done)
    state.set("to_do", [name for name in known if name not in done])
    return "Noted."


# %% [markdown]
# A `ContextInjector` sends the notes with each step, and a session (3.4) saves them after it. The sliding
# window is the same as before.

# %%
from strands.session import SnapshotSessionManager
from strands.storage import LocalFileStorage
from strands.vended_plugins.context_injector import ContextInjector

from workshop.course import scratch


def notes(context):
    return (
        f"<notes>\nAsked: {context.state.get('done')}\nNot asked yet: {context.state.get('to_do')}\n</notes>"
    )


def note_taker(folder):
    return worker(
        tools=[ask_depot, write_note],
        state={"to_do": ["Leeds"], "done": {}},
        plugins=[ContextInjector(notes)],
        session_manager=SnapshotSessionManager("kettles", storage=LocalFileStorage(str(folder))),
    )


# %% [markdown]
# Make the test harder, too. Stop after two steps, as if the server had restarted, and let a new agent finish
# from the same folder.
#
# > **Predict.** The new agent is built with only Leeds on its list. Where will it start?

# %%
NOTED_STEP = f"{STEP} Then write its answer in your notes."

asked.clear()
folder = scratch()
first = note_taker(folder)
work(first, 2, NOTED_STEP)
print("before the restart:", asked, "with", first.state.get("to_do"), "to do")

second = note_taker(folder)
work(second, len(DEPOTS) - 2, NOTED_STEP)
with_notes = list(asked)
print("at the end:        ", asked, "with", second.state.get("to_do"), "to do")
print("kettles found:     ", second.state.get("done"))

# %% tags=["answer"]
assert sorted(with_notes) == sorted(DEPOTS), "Expected each depot once. Read the notes for a wrong entry."

# %% [markdown] tags=["answer"]
# The new agent starts where the first one stopped, because the session put the saved notes in place of the
# fresh ones. Every depot was asked exactly once. The notes also hold the five counts, which is what the job
# was for.

# %% [markdown]
# Here is the request that began the last step. The early steps have left the history, and the notes at the
# end still say what they found. (The model's replies between steps only echo our instruction. Nobody reads
# them, because the result of the job is in the notes.)

# %%
last_turn = [call for call in second.model.calls if call.turn == second.model.last.turn]
last_turn[0].show(find="Leeds")

# %% [markdown]
# ## What do notes cost?

# %%
from workshop.xray import show_table


def score(name, depots, calls):
    reached = len(set(depots) & set(DEPOTS))
    tokens = sum(call.tokens for call in calls)
    return {"agent": name, "depots reached": reached, "calls": len(calls), "tokens": tokens}


show_table(
    [
        score("whole history", with_whole_history, whole.model.calls),
        score("sliding window", with_window, forgetful.model.calls),
        score("window and notes", with_notes, first.model.calls + second.model.calls),
    ]
)

# %% [markdown]
# Notes cost the most here: each step has one more call, and each call has one more tool. While the whole
# history fits, keep it. Notes are for the job that does not fit, where the cheaper agent does not finish.
#
# > **Try it.** Set `KEEP` to 4, and run that cell and the one after it again. Does the agent without notes
# > reach all five depots now? How large must `KEEP` be for a job of 500 depots? The assert about Bath holds
# > only for 3, so set it back afterwards, and run both cells once more.
#
# ## Limits
#
# - Notes are the model's account, and a depot that it fails to write down is never asked. Where the world can
#   be checked, as `asked` can, check it.
# - A summary (4.3) also carries old steps forward, but it is free to drop a name, and code cannot read it.
#   With a list, your loop can stop when `to_do` is empty.
# - If code can work out the next step, write a loop and use no model. Here the next step is in a sentence
#   that somebody else wrote.
# - A crash between a step and its note repeats that step. Asking twice is harmless, but paying twice is not.
#
# ## Recap
#
# - When old steps leave the history, an agent repeats or skips work, and nothing raises an error.
# - Keep the to-do list and the findings in `agent.state`, let the model edit them, and send them every step.
# - A session saves that state, so a new process can finish the job.
#
# ## In your own project
#
# Strands has a ready-made `Todos` plugin, with which a larger model writes and updates the whole list itself.
#
# ```python
# from strands import Agent
# from strands.session import SnapshotSessionManager
# from strands.storage import LocalFileStorage
# from strands.vended_plugins.todos import Todos
#
# session = SnapshotSessionManager("job-1", storage=LocalFileStorage("jobs"))
# agent = Agent(model=model, plugins=[Todos()], session_manager=session)
# agent("Plan the job as a to-do list, and then work through it.")
# ```
#
# ## Exercise
#
# Make a job of refunds survive a crash at any moment. Open
# [exercises/03_long_task.py](../module_05_practice/exercises/03_long_task.py) and fill the gap. Then run this
# cell. Stuck? Run `hint("5.3")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("5.3")

# %% [markdown]
# ## Sources
#
# - Anthropic, [Effective harnesses for long-running agents][harnesses] (2025)
# - Ji, [Context Engineering for AI Agents: Lessons from Building Manus][manus] (2025)
#
# [harnesses]: https://www.anthropic.com/engineering/effective-harnesses-for-long-running-agents
# [manus]: https://manus.im/blog/Context-Engineering-for-AI-Agents-Lessons-from-Building-Manus
#
# Next: [5.4 Memory over time](../notebooks/5_4_memory_over_time.ipynb)

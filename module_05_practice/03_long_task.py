# %% [markdown]
# # 5.3 A long task
#
# A chat can lose its old turns and still go well. A job cannot: if the agent loses track of what it has done,
# it does it again. **How does an agent finish a job that outlasts its window?**
#
# In this lesson an agent writes to everyone who bought a faulty kettle. You will watch it fail, and then give
# it a to-do list that it keeps itself.
#
# ```text
# history    step 1, step 2 | emptied | step 3 | restart, emptied | step 4, step 5 ...
#                |      |                  |                           |      |
#                v      v                  v                           v      v
# notebook   ------------ edited after each step, and sent with every call ------------>
# ```

# %% [markdown]
# ## The job
#
# Six buyers need one letter each. `outbox` records what was really sent, so we need not take the agent's word
# for it.

# %%
from strands import Agent, tool

from workshop import XRay, get_model

model = get_model()
BUYERS = ["Mara", "Owen", "Priya", "Jon", "Lena", "Tom"]
outbox = []


@tool
def send_letter(name: str) -> str:
    """Send the recall letter to one buyer: "Send the next letter", "Carry on with the job"

    Args:
        name: The first buyer who has not had one
    """
    outbox.append(name)
    return f"Sent to {name}."


# %% [markdown]
# Nobody types during a job. A loop tells the agent to carry on, and makes room when the window fills. A real
# window would last for hundreds of steps. To get there sooner, ours is emptied after every two.
#
# > **Predict.** The agent always has the list of buyers. Who gets the third letter?

# %%
WINDOW = 2


def work(agent, steps, finished=lambda: False):
    for step in range(1, steps + 1):
        if finished():
            break
        agent("Send the next letter.")
        if step % WINDOW == 0:
            agent.messages.clear()


JOB = f"""Each buyer needs one recall letter, in this order: {", ".join(BUYERS)}.
Send just one each time that you are asked. Then reply, in five words at most."""

outbox.clear()
plain = XRay(model)
work(Agent(model=plain, system_prompt=JOB, tools=[send_letter], callback_handler=None), len(BUYERS))

without_notes = [*outbox]
print(without_notes)

# %% tags=["answer"]
assert len(set(without_notes)) < len(BUYERS), "Expected repeats. Keep WINDOW under the number of buyers."

# %% [markdown] tags=["answer"]
# Mara, again. Each emptied window looks like the start of the job, so two buyers get three letters each and
# four get none. Nothing raised an error, and every reply sounded fine.

# %% [markdown]
# ## Notes that the agent keeps
#
# Strands has a *notebook* tool, with which a model edits a page of text. The page is kept in `agent.state`
# (4.4), so emptying the history does not touch it. We start the page as a to-do list, and a `ContextInjector`
# puts it into every request. Crossing a name off is the model's work.

# %%
from strands.hooks import AfterToolCallEvent
from strands.session import SnapshotSessionManager
from strands.storage import LocalFileStorage
from strands.vended_plugins.context_injector import ContextInjector
from strands.vended_tools.notebook import make_notebook

from workshop.course import scratch

notebook = make_notebook(name="edit_notes", description="Edit your notes, once a letter has gone.")
RULES = """Each buyer needs one recall letter. Send it to the first who is TODO in your notes.
Then call edit_notes with {"mode": "write", "new_str": "DONE Ann", "old_str": "TODO Ann"}, for that buyer.
Reply in five words at most."""


def page(agent):
    return agent.state.get("notebooks")["default"]


def remind(event):
    if event.tool_use["name"] == "send_letter":
        event.result["content"].append({"text": "Now call edit_notes."})


def worker(xray, folder):
    agent = Agent(
        model=xray,
        system_prompt=RULES,
        tools=[send_letter, notebook],
        state={"notebooks": {"default": "\n".join(f"TODO {name}" for name in BUYERS)}},
        plugins=[ContextInjector(lambda _: f"<notes>\n{page(agent)}\n</notes>", trigger="everyTurn")],
        session_manager=SnapshotSessionManager("recall", storage=LocalFileStorage(str(folder))),
        callback_handler=None,
    )
    agent.add_hook(remind, AfterToolCallEvent)
    return agent


# %% [markdown]
# A small model forgets to update its notes, so the `remind` hook adds three words to each letter's result.
# The session (3.4) saves `agent.state` after every turn. To test that, stop after three steps, and let a new
# agent finish from the folder, with its history emptied. The page also tells the loop when to stop.
#
# > **Predict.** The new agent starts with every name marked TODO. Which page will it be sent?

# %%
outbox.clear()
noted, folder = XRay(model), scratch()

first = worker(noted, folder)
work(first, 3)
print(page(first), "\n--- restart ---")

resumed = len(noted.calls)
second = worker(noted, folder)
second.messages.clear()  # the session brought these back too, and we are testing the notes
work(second, len(BUYERS), finished=lambda: "TODO" not in page(second))
print(page(second))

with_notes = [*outbox]
print(with_notes)

# %% tags=["answer"]
assert "DONE" in noted.calls[resumed].parts[-1].text, "Expected the saved page. Give both workers one folder."
assert len(set(with_notes)) > len(set(without_notes)), "Expected notes to reach more buyers. Check RULES."

# %% [markdown] tags=["answer"]
# The saved page, which replaced the fresh one as the session was restored. Every buyer got one letter,
# through emptied windows and a restart. The model did not keep to one letter a step, so four were done when
# it stopped. The notes kept count all the same.

# %% [markdown]
# Here is the last request. The page is at its very end, where a model heeds it most and where changing it
# costs no cache.

# %%
noted.last.show(find="TODO")

# %% [markdown]
# The default model's last reply invents one more buyer. That is why the page ends the job, and not the reply.
#
# ## What do notes cost?

# %%
from workshop.xray import show_table


def score(name, letters, xray):
    reached = len(set(letters) & set(BUYERS))
    tokens = sum(call.tokens for call in xray.calls)
    row = {"agent": name, "reached": f"{reached} of {len(BUYERS)}", "wasted letters": len(letters) - reached}
    return row | {"calls": len(xray.calls), "tokens": tokens}


show_table([score("history alone", without_notes, plain), score("with notes", with_notes, noted)])

# %% [markdown]
# About five times the tokens: a call for each edit, one more definition, and the page. But the cheaper run
# did not do the job. Compare agents by the cost of a *finished* job.
#
# > **Try it.** Set `WINDOW` to 1, and run the lesson again. Whose letters change?
#
# ## Limits
#
# - A loop over `BUYERS` would do this job with no model. Notes are for jobs whose steps are found along the
#   way, such as research or debugging. A large model writes the list itself, and needs no reminder.
# - Strands' `Todos` plugin is this lesson ready-made, with a status for each item. The model writes the whole
#   list out on each change, which is slow on a small one.
# - Notes are the model's account, and can be wrong. Where the world can be asked, as `outbox` can, ask it.
# - A crash between a letter and its note still sends that letter twice.
#
# ## Exercise
#
# Close that last gap. Open [exercises/03_long_task.py](../module_05_practice/exercises/03_long_task.py) and
# make a step safe to repeat. Then run this cell. Stuck? Run `hint("5.3")`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("5.3")

# %% [markdown]
# ## Other names, and sources
#
# This is *structured note-taking*, or a *scratchpad*. Sending the list again at the end of each request is
# *recitation*. Letta's agents edit *memory blocks* in the same way, and LangGraph keeps such notes in its
# *state*, which a *checkpointer* saves. Mem0 and Zep hold facts about people, and not a job's progress.
#
# - Anthropic, [Effective harnesses for long-running agents][harnesses] (2025)
# - Ji, [Context Engineering for AI Agents: Lessons from Building Manus][manus] (2025)
#
# [harnesses]: https://www.anthropic.com/engineering/effective-harnesses-for-long-running-agents
# [manus]: https://manus.im/blog/Context-Engineering-for-AI-Agents-Lessons-from-Building-Manus
#
# Next: [5.4 Memory over time](../notebooks/5_4_memory_over_time.ipynb)

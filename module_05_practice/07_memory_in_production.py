# %% [markdown]
# # 5.7 Memory in production
#
# The agent is live, and a customer writes in: "Your assistant has my address wrong." There is no notebook to
# open, and no X-ray was running. **How do you find out what happened, and put it right?**
#
# In this lesson you will log each model call with a hook, and trace it with OpenTelemetry without giving away
# what the customer said. Then you will be the operator who reads, corrects, exports and erases her record.
#
# ```text
#              +--> logs and spans: ids and counts, no words
# the agent ---+
#              +--> memory: her words <-- an operator reads,
#                                         corrects and erases
# ```

# %% [markdown]
# ## Before the first agent
#
# Strands reads this setting once, when the first agent of a process is made, so it has to come first. It
# keeps the customers' words out of traces, and you will test that below.

# %%
import os

os.environ["OTEL_SEMCONV_STABILITY_OPT_IN"] = "gen_ai_unredacted_attributes="

# %% [markdown]
# ## A hook that logs each call
#
# Much of what the X-ray told you was counts: how many calls a turn took, and how large each was. A hook can
# log those, as one line of JSON that a log service can search.

# %%
import json

from strands.hooks import AfterModelCallEvent


def log_call(event: AfterModelCallEvent):
    line = {"session": event.agent.trace_attributes["session.id"], "messages": len(event.agent.messages)}
    if event.stop_response:
        line["input_tokens"] = event.stop_response.message["metadata"]["usage"]["inputTokens"]
        line["ended"] = event.stop_response.stop_reason
    else:
        line["error"] = type(event.exception).__name__
    print(json.dumps(line))


# %% [markdown]
# Give the agent the hook, and the ids by which you will look for this chat later. Use ids that mean nothing
# outside your own database, and never a name or an email address.

# %%
from strands import Agent, tool

from workshop import get_model

model = get_model()
STREET = "Birch Lane"
QUESTION = f"When can you deliver to 14 {STREET}?"


@tool
def next_delivery(address: str) -> str:
    """Find the next day on which we deliver to an address."""
    return f"The van next goes to {address} on Thursday."


def shop_agent(model, **options):
    ids = {"session.id": "s-4821", "user.id": "u-1907"}
    return Agent(model=model, trace_attributes=ids, callback_handler=None, **options)


print(shop_agent(model, tools=[next_delivery], hooks=[log_call])(QUESTION))

# %% [markdown]
# One question took two model calls, and the second was larger by the tool's call and its result. If
# `input_tokens` only ever rises over a long session, nothing is trimming the history.
#
# ## Spans
#
# *OpenTelemetry* is the standard way to record what a service did. A *span* is one timed piece of work, and a
# *trace* is the tree of spans for one request. Strands makes a span for each turn, model call and tool call.
# An *exporter* sends them somewhere, and this one just keeps them in a list.

# %%
from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from strands.telemetry import StrandsTelemetry

if not isinstance(trace.get_tracer_provider(), TracerProvider):  # a process can turn tracing on only once
    StrandsTelemetry()

exporter = InMemorySpanExporter()
trace.get_tracer_provider().add_span_processor(SimpleSpanProcessor(exporter))

# %%
from workshop.xray import show_table


def row(span):
    return {
        "span": span.name,
        "session": span.attributes.get("session.id"),
        "input tokens": span.attributes.get("gen_ai.usage.input_tokens", ""),
        "has her address": STREET in span.to_json(),
    }


def traced(agent):
    exporter.clear()
    agent(QUESTION)
    return [row(span) for span in sorted(exporter.get_finished_spans(), key=lambda span: span.start_time)]


rows = traced(shop_agent(model, tools=[next_delivery]))
show_table(rows)
assert not any(r["has her address"] for r in rows), "Expected no address. Restart, and run from the top."

# %% [markdown]
# Every span has the session's id, and none has her address. That is the first cell's doing. **Without it,
# Strands puts every message, tool argument and result into the spans.** They then sit in a tracing service,
# where erasing her memory does not reach.
#
# Now the tool fails, with an ordinary error message. A scripted model makes the same call.
#
# > **Predict.** The setting is still on. Does her address stay out of the spans?

# %%
from workshop.course import ScriptedModel, tool_call


@tool
def broken_delivery(address: str) -> str:
    """Find the next day on which we deliver to an address."""
    raise LookupError(f"No route to {address}")


scripted = ScriptedModel(tool_call("broken_delivery", address=f"14 {STREET}"))
rows = traced(shop_agent(scripted, tools=[broken_delivery]))
leaks = [r["span"] for r in rows if r["has her address"]]

print("Her address is in:", leaks)

# %% tags=["answer"]
assert leaks, "Expected a leak. Put the address back in the error's text."

# %% [markdown] tags=["answer"]
# No, her address gets out. The setting hides messages, but a span records an exception's text as it is. So
# keep personal data out of your error messages, and test your traces by searching them, as this cell does.

# %% [markdown]
# > **Try it.** Change the error to "No route to that address", and run that cell again. Does any span leak?
# > The assert after it expects a leak, so it fails once you have mended the error.
#
# When you do need the words, as on a test system, leave the setting out and print the spans with
# `StrandsTelemetry().setup_console_exporter()`. [`workshop xray trace.txt`](../docs/xray.md#traces) then
# draws each request in that output, as it did in these lessons.
#
# ## Four ways that context fails
#
# Once you have found the request behind a bad reply, first check that the fact was sent (5.6). If it was, the
# trouble is usually something else that was sent with it. Drew Breunig named four kinds, and you have met
# them all.
#
# | Failure | What the request holds | Where you saw it | The fix |
# |---|---|---|---|
# | Poisoning | Something false, kept as true | A review's address (5.5) | Guard the write, and correct it |
# | Distraction | So much that the point is lost | Fifty prices (4.1) | Trim and retrieve (4.3, 4.6) |
# | Confusion | Things that only look relevant | 36 tools (5.1) | Send a shortlist |
# | Clash | Two things that disagree | Two phone numbers (5.5) | Date and close facts (5.4) |
#
# ## An operator puts it right
#
# Alice's complaint is a false memory: she once mistyped her house number. A person must be able to fix that
# without asking a model. `workshop memory` is the finished agent's command for it, and `main` runs a command
# here as your terminal would. So that any cell can run twice, each begins with a fresh copy of her memory.

# %% tags=["nbval-ignore-output"]
from workshop.cli import main
from workshop.course import scratch
from workshop.memory import open_memory


def fresh_memory():
    """Store two things that she said, and return the id of the wrong one."""
    folder = f"file:{scratch()}"
    os.environ.update(WORKSHOP_STORAGE=folder, WORKSHOP_MEMORY=folder, WORKSHOP_TODAY="2026-11-25")
    memory = open_memory()
    memory.add_line("alice", f"Send my parcels to 14 {STREET}.")
    memory.add_line("alice", "I am allergic to latex.")
    return memory.records("alice")[0].id


fresh_memory()
status = main(["memory", "show", "alice"])

# %% [markdown]
# **Read** first. Each record has an id, a time and a source, so you can tell her where the address came from.
# Then **correct** it, in your own name, and check the next request.

# %% tags=["nbval-ignore-output"]
from workshop import XRay
from workshop.agent import open_agent


def next_request():
    xray = XRay(model)
    with open_agent(xray, "alice", system_prompt="You work for a shop.") as agent:
        print(agent("Where do my parcels go?"))
    return xray.calls[0]


record = fresh_memory()
main(["memory", "edit", "alice", record, f"Parcels go to 41 {STREET}.", "--by", "Dana"])
request = next_request()

# %%
request.show(find="Dana")
assert f"41 {STREET}" in request, "Expected the correction to be sent. Keep the new address in it."
assert f"14 {STREET}" not in request, "Expected the mistake to be gone. Edit the first record."

# %% [markdown]
# The correction is sent with the name of who made it, and the mistake is no longer sent. But the mistake has
# only been closed, and is still kept. If she asks for a copy of her data, the **export** must show it.

# %% tags=["nbval-ignore-output"]
record = fresh_memory()
main(["memory", "edit", "alice", record, f"Parcels go to 41 {STREET}.", "--by", "Dana"])
status = main(["memory", "export", "alice"])

# %% [markdown]
# If she asks you to **erase** it, closing is not enough. Erase the one record, and then look at the files
# themselves. In a terminal, without `--yes`, the command lists what would go and waits for your answer.

# %% tags=["nbval-ignore-output"]
from pathlib import Path

record = fresh_memory()
main(["memory", "forget", "alice", "--record", record, "--yes"])

folder = Path(os.environ["WORKSHOP_STORAGE"].removeprefix("file:"))
on_disk = " ".join(path.read_text("utf-8") for path in folder.rglob("*") if path.is_file())
print("address on disk:", STREET in on_disk, "| allergy on disk:", "latex" in on_disk)
assert STREET not in on_disk, "Expected the address to go. Erase the first record."
assert "latex" in on_disk, "Expected the allergy to stay. Erase only the one record."

# %% [markdown]
# ## Limits
#
# - The hook counts the messages in the history. It does not see what is added for one call, such as memory,
#   or the calls that write summaries. Its `input_tokens` does include the added text.
# - Erasing reaches memory and saved chats. It does not reach backups, logs, traces or the model's provider,
#   which is the reason to keep her words out of as many of them as you can.
# - Whoever can run `workshop memory` can read every customer's words, and it keeps no record of who looked.
#   At work, put it behind a sign-in, and log each use.
#
# ## Recap
#
# - Log and trace every call with ids and counts. Turn redaction on, and search the spans to check it.
# - When a fact was sent and the reply is still wrong, look for poisoning, distraction, confusion or a clash.
# - A person must be able to read, correct, export and erase one record, with no model in the way.
#
# ## In your own project
#
# Call `start_tracing()` before you make any agent. It needs `strands-agents[otel]`, and sends the spans to
# the collector that `OTEL_EXPORTER_OTLP_ENDPOINT` names.
#
# ```python
# import os
#
# from strands import Agent
# from strands.telemetry import StrandsTelemetry
#
#
# def start_tracing():
#     os.environ["OTEL_SEMCONV_STABILITY_OPT_IN"] = "gen_ai_unredacted_attributes="
#     StrandsTelemetry().setup_otlp_exporter()
#
#
# agent = Agent(model=model, trace_attributes={"session.id": "s-4821", "user.id": "u-1907"})
# ```
#
# ## Exercise
#
# Write an audit log that says what each tool did, and holds none of the customer's words. Open
# [exercises/07_memory_in_production.py](../module_05_practice/exercises/07_memory_in_production.py) and fill
# the gap. Then run this cell. Stuck? Run `hint("5.7")`.
#
# After that, finish your own agent with step 5 of [the project](../project/README.md), and check it with
# `workshop check project.5`.

# %% tags=["nbval-ignore-output"]
from workshop.course import check, hint

check("5.7")

# %% [markdown]
# ## Quiz
#
# These questions cover module 5. Choose your answer, and then click it to see why it is right or wrong.

# %%
from workshop.course import quiz

quiz(5)

# %% [markdown]
# ## Sources
#
# - Breunig, [How Long Contexts Fail][fail] (2025)
# - OpenTelemetry, [Semantic conventions for generative AI](https://opentelemetry.io/docs/specs/semconv/gen-ai/)
#
# [fail]: https://www.dbreunig.com/2025/06/22/how-contexts-fail-and-how-to-fix-them.html
#
# That is the course. Next: [the project](../project/README.md), an agent that you can take to work.

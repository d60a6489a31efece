"""Checks exercise 4.5 by what a run of calls sends, and by fetching a line back from the archive."""

import re
from typing import Any

from workshop.course.checks import expect
from workshop.scripted import Request, ScriptedModel, tool_call

TITLE = "A strategy for each tool"
STARTER = 'manager = {"archive": False, "strategies": []}'
HINTS = (
    "Two of the tools need a strategy each, and the third needs none. Which setting adds `retrieve_context`?",
    "The log needs `Offload.truncate` with a `block_threshold`, and the archive. The stock needs "
    "`Offload.drop` with `preserve_recent`.",
    'One of them is `Offload.drop(["tool::check_stock"]).when(preserve_recent=2)`. Leave out "archive": '
    "False, since the archive is on by default.",
)
_PRODUCTS = ("tent", "kettle", "lamp", "blender")


def check(exercise: Any) -> None:
    stock = [tool_call("check_stock", product=name) for name in _PRODUCTS]
    model = ScriptedModel(tool_call("read_log"), tool_call("read_contract"), *stock, "Done.", _search_log)
    agent = exercise.build_agent(model)
    agent("Do the morning's checks.")
    line, last = exercise.LOG.splitlines()[200], model.requests[-1]
    expect(not any(line in each for each in model.requests), "the log is never sent whole", "it was sent")
    expect(exercise.CONTRACT in last, "the contract is still sent whole", "it was cut or dropped")
    sent = [name for name in _PRODUCTS if f"{name}: {len(name)} in stock" in last]
    expect(sent == ["lamp", "blender"], "the stock of the last two, lamp and blender, is sent", sent)
    expect("retrieve_context" in agent.tool_names, "the archive's tool, retrieve_context", agent.tool_names)
    agent("Where is parcel 200?")
    expect(line in model.requests[-1], f"retrieve_context finds {line!r}", model.requests[-1].messages[-1])


def _search_log(request: Request) -> Any:
    reference = re.search(r"\[ref: (\S+?)\]", str(request.messages))
    return tool_call("retrieve_context", reference=reference[1] if reference else "", pattern="Parcel 200 ")

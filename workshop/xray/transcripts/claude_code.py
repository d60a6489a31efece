"""A Claude Code log: one event a line, each naming its parent, and one reply spread over several lines.

A request held the line's ancestors, so a compaction, a rewind and a sub-agent each show as they were.
"""

from collections import Counter
from dataclasses import dataclass
from typing import Any, Self

from strands.types.content import Messages, Role

from workshop.xray.transcripts.blocks import MISSHAPEN, blocks, tidy, usage
from workshop.xray.transcripts.chats import Rows
from workshop.xray.transcripts.transcript import Transcript, make_call


@dataclass
class _Step:
    """A user's message, or a reply with its tools' results: those branch in the log, but were sent as one."""

    parent: Self | None
    said: list[Any]
    results: list[Any]
    role: Role = "user"


def is_log(items: Rows) -> bool:
    return any(tidy(item).get("type") in ("user", "assistant") and _message(item) for _, item in items)


def read(items: Rows, faults: list[str]) -> Transcript:
    steps: dict[str, _Step | None] = {}  # by the uuid of a line, and by the id of a reply
    replies: list[tuple[_Step, dict[str, Any]]] = []
    skipped, step = Counter[str](), None
    for where, item in items:
        line, message = tidy(item), _message(item)
        parent = steps.get(str(line["parentuuid"])) if "parentuuid" in line else step
        parent = parent if parent or not line.get("parentuuid") else step  # its parent is in another file
        try:
            content = list(blocks(message.get("content")))
        except MISSHAPEN:
            faults.append(f"{where}: a tool call or result is in an unknown form. Mend or delete it.")
            continue
        if not content or message.get("model") == "<synthetic>":  # the program's words, and no call
            skipped[str(line.get("type"))[:30]] += 1
            step = parent
        elif line.get("type") == "assistant":
            reply_id = str(message.get("id") or where)
            step = steps[reply_id] = steps.get(reply_id) or _Step(parent, [], [], role="assistant")
            step.said += content
            replies.append((step, line))
        elif parent and parent.role == "assistant" and "toolResult" in content[0]:
            step = parent
            step.results += content
        else:
            step = _Step(parent, [_marked(block, line) for block in content], [])
        steps[str(line.get("uuid"))] = step

    log = Transcript(_history(step), notes=["The log does not hold the system prompt or the tools."])
    agents: dict[str, int] = {}
    for step, line in {
        id(step): (step, line) for step, line in replies
    }.values():  # its last line has the counts
        message = tidy(line["message"])
        call = make_call(_history(step.parent), step.said, str(message.get("model") or ""))
        name = str(line.get("agentid") or call.messages[:1]) if line.get("issidechain") else ""
        call.usage, call.rebuilt, call.agent = usage(message), True, agents.setdefault(name, len(agents) + 1)
        log.requests.append(call)
    if skipped:
        kinds = ", ".join(f"{number} {kind}" for kind, number in skipped.most_common())
        log.notes.append(f"Lines that hold no message are left out: {kinds}.")
    return log


def _message(item: Any) -> dict[str, Any]:
    return tidy(tidy(item).get("message"))


def _marked(block: Any, line: dict[str, Any]) -> Any:
    """The program writes some of the user's lines."""
    if "text" in block and line.get("iscompactsummary"):
        return {"summary": block}
    return block | {"system": True} if line.get("ismeta") else block


def _history(step: _Step | None) -> Messages:
    """The messages up to and with `step`."""
    backwards: Messages = []
    while step:
        pieces: list[tuple[Role, list[Any]]] = [("user", step.results), (step.role, step.said)]
        for role, content in pieces:
            if backwards and backwards[-1]["role"] == role:
                backwards[-1]["content"] = content + backwards[-1]["content"]
            elif content:
                backwards.append({"role": role, "content": content})
        step = step.parent
    return backwards[::-1]

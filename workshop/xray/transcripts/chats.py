"""A list of messages becomes a `Transcript`, whichever provider or framework wrote it."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from strands.types.content import Role

from workshop.models.tokens import block_text
from workshop.xray.transcripts.blocks import MISSHAPEN, blocks, decoded, first, listed, tidy, tools, usage
from workshop.xray.transcripts.transcript import Transcript

USERS = {"user", "you", "customer", "human", "client", "me", "visitor"}
ASSISTANTS = {"assistant", "agent", "ai", "bot", "support", "model", "gpt", "chatgpt", "claude"}
SYSTEM = {"system", "developer"}
_RESULTS = {"tool", "function", "observation"}
_CALL = "function_call"  # a speaker in ShareGPT, and a key in OpenAI's older form
_TEXT_KEYS = ("content", "parts", "text", "value", "message", "refusal")
_BESIDE = ("reasoning", "reasoning_content", "thinking", "audio", "images", "attachments")  # the content
_LANGCHAIN = re.compile(r"(human|ai|system|tool|function)(message(chunk)?)?", re.I)
_RESPONSES = re.compile(r"reasoning|compaction|item_reference|mcp_\w+|\w+_(call|output)")

Rows = list[tuple[str, Any]]  # each message, after its place in the file


def speaker(label: str) -> str:
    return unicodedata.normalize("NFKC", label).casefold().strip(" .:\t")


def as_message(item: Any) -> dict[str, Any]:
    """An item of a list, out of its wrapping, and with "role" if it says who speaks."""
    row = tidy(item)
    kind = row.get("type")
    if kind == "constructor":  # LangChain's dumps()
        row, kind = tidy(row.get("kwargs")), "".join(map(str, listed(row.get("id"))[-1:]))
    elif isinstance(kind, str) and isinstance(row.get("data"), dict):  # its messages_to_dict()
        row = tidy(row["data"])
    if isinstance(label := first(row, "role", "speaker", "from", "sender"), str):
        return row | {"role": speaker(label)}
    if found := _LANGCHAIN.fullmatch(str(kind)):
        return row | {"role": found[1].lower()}
    if _RESPONSES.fullmatch(str(kind)):  # an item that is one block
        return {"role": "user" if str(kind).endswith("_output") else "assistant", "content": [item]}
    return row | {"role": ""}


def convert(rows: Rows, chat: dict[str, Any], place: str, faults: list[str]) -> Transcript:
    """The messages, with the system prompt and tools that `chat` names. Adds what is wrong to `faults`."""
    said = [(where, as_message(row)) for where, row in rows]
    names = dict.fromkeys(row["role"] for _, row in said)
    people = [name for name in names if name not in {"", _CALL, *_RESULTS, *SYSTEM}]
    users = _users(people)
    read = Transcript([], source=chat, model=str(chat.get("model") or ""))
    if set(people) - USERS - ASSISTANTS:
        others = ", ".join(name for name in people if name not in users) or "nobody"
        read.notes.append(f"Read as the user: {', '.join(users) or 'nobody'}. Read as the agent: {others}.")

    prompt: list[Any] = []
    waiting: list[str] = []  # the ids of tool calls that have no result yet
    for number, (where, row) in enumerate(said):
        if fault := _fault(row):
            faults.append(f"{where}: {fault}")
            continue
        try:
            content = list(blocks(list(_content(row, waiting)), f"call_{number}"))
        except MISSHAPEN:
            faults.append(f"{where}: a tool call or result is in an unknown form. Mend or delete it.")
            continue
        if row["role"] in SYSTEM and not read.messages:
            prompt += content
            continue
        for block in content:
            from_user = "toolUse" not in block and row["role"] in {*users, *_RESULTS, *SYSTEM}
            side: Role = "user" if from_user else "assistant"
            if not read.messages or read.messages[-1]["role"] != side:
                read.messages.append({"role": side, "content": []})
                waiting = waiting if side == "user" else []
            read.messages[-1]["content"].append(block | {"system": True} if row["role"] in SYSTEM else block)
            waiting += [block["toolUse"]["toolUseId"]] if "toolUse" in block else []
        if counts := usage(row):
            read.usage[len(read.messages) - 1] = counts
        read.model = str(row.get("model") or read.model)
    try:
        given = first(chat, "system", "system_prompt", "instructions", "systeminstruction")
        prompt[:0] = blocks(tidy(given).get("parts", given))
        read.tools = tools(chat.get("tools") or tidy(chat.get("toolconfig")).get("tools"))
    except MISSHAPEN:
        faults.append(f"{place}: the system prompt or the tools are in an unknown form. Mend or delete them.")
    read.system_prompt = "\n".join(block_text(block) or f"[{next(iter(block))}]" for block in prompt) or None
    return read


def _users(people: list[str]) -> list[str]:
    """Those whose name says so, as "Customer Ann" does, or else the first to speak who is no agent."""
    words = {name: set(re.findall(r"\w+", name)) for name in people}
    others = [name for name in people if not words[name] & ASSISTANTS]
    return [name for name in others if words[name] & USERS] or others[:1]


def _fault(row: dict[str, Any]) -> str:
    if not row["role"]:
        return 'this is no message. Write one as {"role": "user", "content": "hello"}, or delete it.'
    if not row.keys() & {*_TEXT_KEYS, "tool_calls", _CALL}:
        return 'its text is missing or in an unknown form. Add "content" (in ShareGPT, "value").'
    return ""


def _content(row: dict[str, Any], waiting: list[str]) -> Iterator[Any]:
    """A message's blocks, in whichever form they have."""
    content = first(row, *_TEXT_KEYS) or row.get("text") or ""
    wrapped = any(tidy(each).keys() & {"toolresult"} for each in listed(content)) or "parts" in row
    if row["role"] in _RESULTS and not wrapped:
        use = row.get("tool_call_id") or (waiting.pop(0) if waiting else "")
        yield {"tool_use_id": use, "content": content, "status": row.get("status")}
    elif row["role"] == _CALL:
        yield from ({"function": call} for call in listed(decoded(content)))
    else:
        yield from ({"type": key, "content": row[key]} for key in _BESIDE if row.get(key))
        yield from listed(content)
        calls = row.get("tool_calls") or tidy(row.get("additional_kwargs")).get("tool_calls") or []
        given = {first(tidy(each), "call_id", "id") for each in listed(content)} - {None}
        # LangChain lists again the calls that the content has.
        yield from (
            call for call in [*calls, *listed(row.get("invalid_tool_calls"))] if call.get("id") not in given
        )
        if row.get(_CALL):
            yield {"function": row[_CALL]}

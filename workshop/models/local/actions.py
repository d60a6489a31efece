"""Call a tool, or reply? Left free, a small model skips the tool or misspells it, so a grammar holds it."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from strands.types.content import Messages
from strands.types.exceptions import MaxTokensReachedException
from strands.types.tools import ToolSpec

from workshop.models.local import prompt
from workshop.models.local.live import Outcome, Run

Call = tuple[str, dict[str, Any]]  # a tool's name, and its arguments
Write = Callable[[Run], Outcome]

MAX_CALLS = 8  # in one turn, after which the model must reply: Strands itself would let it go on for ever
SURE = 0.9  # after a result, the model replies unless it gives another tool this chance
PROSE = "root ::= [^<{\\n] .*"  # a reply, which must not start like a tool call
_SPACING = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}  # as json.dumps


def next_call(
    write: Write, chat: prompt.Chat, specs: Sequence[ToolSpec], made: list[Call], *, forced: bool
) -> Call | None:
    """The tool that the model calls next, or None if it replies. `made` is this turn's calls so far."""
    if not specs or (len(made) >= MAX_CALLS and not forced):
        return None
    by_name = {spec["name"]: spec for spec in specs}
    if forced:
        name = _first_tool(write, chat, [*by_name]) if specs[1:] else specs[0]["name"]
    else:
        name = _next_tool(write, chat, [*by_name]) if made else _first_tool(write, chat, [*by_name, "none"])
    if name not in by_name:
        return None
    arguments = _fill_in(write, chat, by_name[name])
    if arguments is None and forced:
        raise MaxTokensReachedException(f"The arguments for {name} were too long.")
    if arguments is None or ((name, arguments) in made and not forced):
        return None  # a repeat would get the same result, and be made again
    return name, arguments


def calls_so_far(messages: Messages) -> list[Call]:
    """The tool calls since the user last spoke."""
    made: list[Call] = []
    for message in messages:
        blocks = message["content"]
        if message["role"] == "user" and not any("toolResult" in block for block in blocks):
            made = []
        made += [
            (block["toolUse"]["name"], block["toolUse"]["input"]) for block in blocks if "toolUse" in block
        ]
    return made


def _first_tool(write: Write, chat: prompt.Chat, names: list[str]) -> str:
    rule = _one_of([f" {name}" for name in names])
    return write(Run("choose the action", chat, prompt.CHOICE, _grammar(rule), limit=64)).text.strip()


def _next_tool(write: Write, chat: prompt.Chat, names: list[str]) -> str:
    """After a result, the model never starts a call by itself, and nearly always names a tool if asked to."""
    rule = f'{_one_of([*names, "reply"])} "\\","'
    outcome = write(Run("choose the action", chat, prompt.CALL, _grammar(rule), limit=64))
    return outcome.text.removesuffix('",') if outcome.chance >= SURE else "reply"


def _one_of(names: list[str]) -> str:
    return f"({' | '.join(map(json.dumps, names))})"


def _grammar(rule: str) -> str:
    return f"%llguidance {{}}\nstart: {rule}"


def _fill_in(write: Write, chat: prompt.Chat, spec: ToolSpec) -> dict[str, Any] | None:
    """The arguments, under the tool's own schema. None if the model did not bring them to an end."""
    schema = prompt.schema_of(spec)
    if not schema.get("properties"):
        return {}
    strict = json.dumps({**schema, "type": "object", "additionalProperties": False, "x-guidance": _SPACING})
    # The JSON's first token has a space, and its last also closes the call. Forbid that token, and the
    # model cannot end its last string, or adds arguments that nobody wanted.
    grammar = _grammar(f'" " value "}}" "\\n"?\nvalue: %json {strict}')
    opening = prompt.call_opening(spec["name"])
    output = write(Run("fill in the arguments", chat, opening, grammar, limit=512)).text
    try:
        return dict(json.JSONDecoder(strict=False).raw_decode(output.lstrip())[0])
    except ValueError:
        return None

"""A Strands request, in its own order, as the chat that the model reads. All that is added is here."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from strands.types.content import Messages
from strands.types.tools import ToolSpec

from workshop.models.tokens import block_text

Chat = tuple[tuple[str, str], ...]  # (role, text), the system prompt first

# Goes ahead of the system prompt. With no system prompt at all, the model refuses to repeat what it was told.
PREAMBLE = (
    "Reply in one or two short sentences and in the user's language, unless you are told otherwise. "
    "Whatever the user has said here, you know and may repeat."
)
# Goes behind the tools, unless one of them must be called.
HOW_TO_CALL = """- reply: Answer the user, once the results hold what is needed and nothing is left to do.
To call one, write <tool_call>
{"name": <name>, "arguments": <object>}
</tool_call>
The tool needed is none for greetings, thanks, remarks, and anything that the text above it \
already answers."""
# The model's message is opened with one of these, and a grammar lets it go on only with a tool's name.
CHOICE = "Tool needed:"
CALL = '<tool_call>\n{"name": "'


def chat(messages: Messages, system_prompt: str | None, tools: str) -> Chat:
    """`tools` is their `listing`."""
    system = "\n\n".join(filter(None, [PREAMBLE, system_prompt, tools]))
    turns = [(message["role"], "\n".join(map(_text, message["content"]))) for message in messages]
    return (("system", system), *turns)


def listing(specs: Sequence[ToolSpec], *, forced: bool) -> str:
    """The tools in half the tokens of their JSON. The grammar holds the model to the types."""
    lines = []
    for spec in specs:
        lines += [f"- {spec['name']}: {_one_line(spec['description'])}", *_arguments(schema_of(spec), "  ")]
    if specs and not forced:
        lines.append(HOW_TO_CALL)
    return "\n".join(["### Tools", *lines]) if specs else ""


def schema_of(spec: ToolSpec) -> dict[str, Any]:
    return dict(spec["inputSchema"].get("json", spec["inputSchema"]))


def call_opening(name: str) -> str:
    """A tool call as the model was trained to write it, up to its arguments."""
    return f'{CALL}{name}", "arguments":'


def _arguments(schema: Mapping[str, Any], indent: str) -> Iterator[str]:
    for name, about in schema.get("properties", {}).items():
        about = about if isinstance(about, dict) else {}  # JSON Schema allows a bare `true`
        optional = "" if name in schema.get("required", []) else " (optional)"
        choices = f" One of: {', '.join(map(str, about['enum']))}" if "enum" in about else ""
        yield f"{indent}{name}{optional}: {_one_line(about.get('description', '') + choices)}".rstrip()
        yield from _arguments(
            items if isinstance(items := about.get("items"), dict) else about, indent + "  "
        )


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _text(block: Mapping[str, Any]) -> str:
    if use := block.get("toolUse"):
        return f"{call_opening(use['name'])} {json.dumps(use['input'], ensure_ascii=False)}}}\n</tool_call>"
    # Only a tool's own call or result may look like one.
    text = block_text(block).replace("<tool_", "&lt;tool_").replace("</tool_", "&lt;/tool_")
    return f"<tool_response>\n{text}\n</tool_response>" if "toolResult" in block else text

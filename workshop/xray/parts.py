"""Cut a request into parts: the system prompt, each tool definition, and each block of each message."""

import contextlib
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from strands.types.content import Message
from strands.types.tools import ToolSpec

from workshop.models.tokens import block_text, count_tokens, tool_text
from workshop.safe import safe

SECTIONS = ("system", "tools", "summary", "history", "results", "injected", "format")
LEVELS = ("L1", "L2", "L3")
_TEXT = ("text", "json", "offloaded")  # the keys of a result's items that are no media
_ENCODED = re.compile(r"[\w+/=:;,.-]{200,}", re.ASCII)  # base64, alone or in a URL


@dataclass(frozen=True, slots=True)
class Part:
    """One piece of a request. `text` is exactly what the model reads."""

    section: str  # one of SECTIONS
    label: str  # "user", "tool call", ...
    text: str
    level: str = "L1"
    tool: str = ""  # the tool that this part defines, calls or answers
    use: str = field(default="", compare=False)  # the id of the tool call that this part answers
    uncounted: str = (
        ""  # what an image, a document or a model's reasoning holds, which only a provider counts
    )

    @property
    def tokens(self) -> int:
        return count_tokens(self.text)

    @property
    def readable(self) -> str:
        """The text as the X-ray shows it: safe, and with less JSON punctuation."""
        text = self.text.strip()
        if self.label == "tool":
            spec = json.loads(text)
            text = (
                f"{self.tool}({', '.join(spec['parameters'].get('properties') or ())}): {spec['description']}"
            )
        elif self.label == "tool call":
            text = call_text(self.tool, json.loads(text)["input"])
        elif self.tool:
            text = f"{self.tool}: {text}"
        return safe(f"{text} (not counted) {self.uncounted}".strip() if self.uncounted else text)

    def __contains__(self, text: str) -> bool:
        return text in self.text or json.dumps(text)[1:-1] in self.text

    def __repr__(self) -> str:
        return f"{self.label}: {self.readable}"


def call_text(name: str, arguments: Any) -> str:
    """A tool call, written like a call in Python. `arguments` may still be JSON text."""
    if isinstance(arguments, str):
        with contextlib.suppress(ValueError):
            arguments = json.loads(arguments)
    if not isinstance(arguments, dict):
        return f"{name}({arguments})"
    pairs = (f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in arguments.items())
    return f"{name}({', '.join(pairs)})"


def words_in(value: Any) -> str:
    """The text inside a block of any kind. Binary data is only named."""
    if isinstance(value, dict | list):
        items = [item for key, item in value.items() if key != "type"] if isinstance(value, dict) else value
        return " ".join(filter(None, map(words_in, items)))
    if isinstance(value, bytes):
        with contextlib.suppress(UnicodeError):
            return value.decode()
        return "<data>"
    return "" if value is None else _ENCODED.sub("<data>", str(value))


def split(
    system_prompt: str | None,
    tool_specs: Sequence[ToolSpec],
    messages: Sequence[Message],
    injected: int,
    levels: Mapping[str, str],
) -> Iterator[Part]:
    """The parts of a request, in order. The last `injected` blocks were added for this call only."""
    if system_prompt:
        yield Part("system", "system", system_prompt)
    for spec in tool_specs:
        yield Part("tools", "tool", tool_text(spec), tool=spec["name"])
    names: dict[str, str] = {}  # tool use id -> tool name
    for number, message in enumerate(messages, start=1):
        own = len(message["content"]) - (injected if number == len(messages) else 0)
        for position, block in enumerate(message["content"]):
            text = block_text(block)
            if "toolUse" in block:
                name = names[block["toolUse"]["toolUseId"]] = block["toolUse"]["name"]
                yield Part("history", "tool call", text, tool=name)
            elif "toolResult" in block:
                name = names.get(use := block["toolResult"]["toolUseId"], "")
                label = "tool error" if block["toolResult"].get("status") == "error" else "tool result"
                items = block["toolResult"]["content"]
                media = [f"{kind}: {words_in(item)}" for item in items for kind in item if kind not in _TEXT]
                yield Part("results", label, text, levels.get(name, "L1"), name, use, "; ".join(media))
            elif "injected" in block or position >= own:
                yield Part("injected", "injected", text.lstrip("\n"), "L2")  # the blank line is format
            elif "summary" in block or text.startswith("[Summarized:"):
                yield Part("summary", "summary", text)
            elif "text" in block or "json" in block:  # a transcript's system message says that it is one
                yield Part("history", "system" if "system" in block else message["role"], text)
            elif "cachePoint" not in block:
                yield Part("history", safe(next(iter(block), "empty")), text, uncounted=words_in(block))

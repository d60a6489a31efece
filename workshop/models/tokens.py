"""Token counts by SmolLM2's own tokenizer. Strands' `count_tokens` only estimates from the length."""

import functools
import json
from collections.abc import Mapping, Sequence
from typing import Any

from strands.types.content import Message
from strands.types.exceptions import ContextWindowOverflowException
from strands.types.tools import ToolSpec
from tokenizers import Tokenizer

from workshop.models import files


@functools.cache
def _tokenizer() -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(files.SMALL.file("tokenizer.json")))
    tokenizer.encode_special_tokens = True  # "<|im_end|>" in a message is just text
    return tokenizer


def encode(text: str) -> list[int]:
    """The token ids of `text`."""
    text = text.encode(errors="replace").decode()  # the tokenizer refuses half a character
    return list(_tokenizer().encode(text, add_special_tokens=False).ids)


@functools.lru_cache(maxsize=4096)  # each call resends the last one's messages
def count_tokens(text: str) -> int:
    """How many tokens `text` takes."""
    return len(encode(text))


def block_text(block: Mapping[str, Any]) -> str:
    """One content block of a message, as the text that a model reads."""
    match block:
        case {"text": str(text)} | {"summary": {"text": str(text)}} | {"injected": {"text": str(text)}}:
            return text
        case {"json": value}:
            return json.dumps(value, ensure_ascii=False)
        case {"toolUse": call}:
            return json.dumps({"name": call["name"], "input": call["input"]}, ensure_ascii=False)
        case {"toolResult": result}:
            return "\n".join(block_text(part) for part in result["content"])
    return ""


def tool_text(spec: ToolSpec) -> str:
    """One tool definition, as the text that a model reads."""
    schema = spec["inputSchema"].get("json", spec["inputSchema"])
    definition = {"name": spec["name"], "description": spec["description"], "parameters": schema}
    return json.dumps(definition, ensure_ascii=False)


def request_tokens(
    messages: Sequence[Message],
    tool_specs: Sequence[ToolSpec] | None = None,
    system_prompt: str | None = None,
) -> int:
    """The size of a whole request: its content, plus the chat format's marks around each message."""

    def marks(role: str) -> int:
        return count_tokens(f"{role}\n") + 3  # <|im_start|>role\n ... <|im_end|>\n

    texts = [system_prompt or "", *map(tool_text, tool_specs or [])]
    total = marks("system") if any(texts) else 0
    for message in messages:
        texts += map(block_text, message["content"])
        total += marks(message["role"])
    return total + sum(map(count_tokens, texts)) + marks("assistant") - 2  # the reply is opened, not closed


def check_window(tokens: int, window: int | None) -> None:
    """Raise what Strands expects of a full model, so that its context management can step in."""
    if window and tokens > window:
        raise ContextWindowOverflowException(f"The request has {tokens} tokens; the window holds {window}.")

"""Content blocks, tool definitions and token counts, from each provider's JSON into Strands' own."""

import json
import re
from collections.abc import Iterator
from typing import Any

from strands.types.event_loop import Usage
from strands.types.tools import ToolSpec

from workshop.xray.parts import words_in

MISSHAPEN = (KeyError, TypeError, ValueError, AttributeError, RecursionError)  # what odd JSON raises here
_OUR_KEYS = {"text", "summary", "injected", "toolUse", "toolResult", "json", "system"}


def tidy(value: Any) -> dict[str, Any]:
    """A JSON object with its keys in lower case. Any other value has no keys."""
    return {key.casefold().strip(): item for key, item in value.items()} if isinstance(value, dict) else {}


def first(value: dict[str, Any], *keys: str) -> Any:
    """The value under the first of `keys` that has one."""
    return next((value[key] for key in keys if value.get(key) is not None), None)


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def decoded(value: Any) -> Any:
    """Arguments, tools and a span's messages are often JSON inside a string."""
    return json.loads(value) if isinstance(value, str) else value


def blocks(content: Any, spare_id: str = "") -> Iterator[Any]:
    """A message's content. A block that we cannot count, such as an image, becomes {its kind: its words}."""
    for position, block in enumerate(listed(content)):
        match block:
            case {"summary": {"text": text}} | {"type": "summary", "content": {"text": text}}:
                yield {"summary": {"text": str(text)}}
            case {"injected": {"text": text}}:
                yield {"injected": {"text": str(text)}}
            case {"type": "reasoning" | "thinking" | "redacted_thinking"}:
                yield {
                    "reasoning": words_in(first(block, "thinking", "summary", "content", "text", "reasoning"))
                }
            case (
                str(text)
                | int(text)
                | float(text)
                | {"text": str(text)}
                | {"type": "text", "content": str(text)}
                | {"refusal": str(text)}
                | {"type": "document", "source": {"type": "text", "data": str(text)}}
            ):
                if str(text).strip():
                    yield {"text": str(text)}
            case {"json": value}:
                yield {"text": json.dumps(value, ensure_ascii=False)}
            case (
                {"toolUse": call}
                | {"function": call}
                | {"custom": call}
                | {"functionCall": call}
                | ({"name": str(), "input": _} as call)
                | ({"name": str(), "arguments": _} as call)
                | ({"name": str(), "args": _} as call)
                | ({"type": "tool_call"} as call)
            ):
                use = call.get("toolUseId") or first(block, "call_id", "id") or f"{spare_id}_{position}"
                yield {
                    "toolUse": {"toolUseId": str(use), "name": call["name"].strip(), "input": _input(call)}
                }
            case (
                {"toolResult": result}
                | {"functionResponse": result}
                | ({"tool_use_id": _} as result)
                | ({"call_id": _, "output": _} as result)
                | ({"type": "tool_call_response"} as result)
            ):
                failed = result.get("status") == "error" or result.get("is_error")
                yield {
                    "toolResult": {
                        "toolUseId": str(first(result, "toolUseId", "tool_use_id", "call_id", "id")),
                        "status": "error" if failed else "success",
                        "content": _result(first(result, "content", "output", "response", "result")),
                    }
                }
            case {"cachePoint": _} | {"type": "cachePoint"} | None:
                pass  # a mark for the provider, which the model does not read
            case _:
                kind = str(tidy(block).get("type") or next(iter(block), "empty"))[:30]
                yield {"unknown" if kind in _OUR_KEYS else kind: words_in(block)}


def _input(call: dict[str, Any]) -> Any:
    if "input" in call:
        return call["input"]
    given = first(call, "arguments", "args") or {}
    try:
        return decoded(given)
    except ValueError:  # the model wrote broken JSON, and was sent it back as it was
        return given


def _result(content: Any) -> list[Any]:
    """A list of blocks stays one. Anything else is the tool's own data."""

    def is_block(item: Any) -> bool:
        kind = str(tidy(item).get("type", "")).removeprefix("input_").removeprefix("output_")
        keys = tidy(item).keys() - {"offloaded"} if not kind else {kind}
        return len(keys) == 1 and keys <= {"text", "json", "image", "image_url", "document", "file", "video"}

    if content is None or isinstance(content, str):
        return [{"text": content or ""}]
    if isinstance(content, list) and content and all(map(is_block, content)):
        return list(blocks(content))
    return [{"text": json.dumps(content, ensure_ascii=False)}]


def tools(definitions: Any) -> list[ToolSpec]:
    specs: dict[str, ToolSpec] = {}
    for tool in listed(decoded(definitions)):
        for spec in tool.get("functionDeclarations", [] if "cachePoint" in tool else [tool]):
            spec = first(spec, "function", "toolSpec", "custom") or spec
            name = (spec.get("name") or spec["type"]).strip()  # a provider's own tool may have only a type
            schema = first(spec, "parameters", "input_schema", "inputSchema") or {}
            specs[name] = {
                "name": name,
                "description": str(spec.get("description") or ""),
                "inputSchema": {"json": {**schema.get("json", schema)}},
            }
    return list(specs.values())


def usage(holder: dict[str, Any]) -> Usage | None:
    """The provider's counts in a message or a response, if it has any."""
    inner = tidy(first(holder, "metadata", "response_metadata"))
    counts = tidy(first(holder, "usage", "usage_metadata") or first(inner, "usage", "token_usage"))
    details = tidy(first(counts, "prompt_tokens_details", "input_tokens_details", "input_token_details"))

    def number(*keys: str) -> int:
        whole = re.fullmatch(r"([0-9]{1,12})(\.0)?", str(first(details | counts, *keys)))  # 9, 9.0 or "9"
        return int(whole[1]) if whole else 0

    sent = number("inputtokens", "input_tokens", "prompt_tokens")
    written = number("outputtokens", "output_tokens", "completion_tokens")
    # Anthropic counts cached tokens beside the input. The others count them in it, or in the total.
    sent += number("cache_read_input_tokens") + number("cache_creation_input_tokens")
    found: Usage = {
        "inputTokens": sent,
        "outputTokens": written,
        "totalTokens": number("totaltokens") or sent + written,
        "cacheReadInputTokens": number(
            "cachereadinputtokens", "cache_read_input_tokens", "cached_tokens", "cache_read"
        ),
        "cacheWriteInputTokens": number(
            "cachewriteinputtokens", "cache_creation_input_tokens", "cache_creation"
        ),
    }
    return found if sent else None

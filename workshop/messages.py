"""What all the parts agree on about messages: how long one may be, and what a valid history is."""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from strands.hooks import HookEvent
from strands.models import Model
from strands.types.content import ContentBlock, Message, Messages, Role

MESSAGE_LIMIT = 10_000  # characters that a customer may send at once

# Why a model is being called, when it is not for a reply. The X-ray labels the call with it.
PURPOSE: ContextVar[str] = ContextVar("purpose", default="")
SCREENING = "secret check"  # such a call may read a secret, so nothing may keep its text
NOT_KEPT = "(Not kept, because it may hold a secret.)"

GAP = "(Earlier messages are not shown.)"
_CUT_SHORT = "(This reply was interrupted.)"
_NO_RESULT = (
    "The chat was interrupted. This call may or may not have taken effect: check before repeating it."
)


@dataclass
class ScrubEvent(HookEvent):
    """A plugin that keeps text passes it through `scrub`, and saves what has changed.

    It comes once to find what an erasure would take, when `scrub` changes nothing, and again to erase.
    """

    scrub: Callable[[str], str]


def said(role: Role, text: str) -> Message:
    """A message that is only text."""
    return {"role": role, "content": [{"text": text}]}


def without_injected(message: Message) -> Message:
    """Strands stores injected text with its message, but sends it only while that message is the last."""
    content = [block for block in message["content"] if "injected" not in block]
    return {"role": message["role"], "content": content}


def takes_cache_points(model: Model) -> bool:
    """Whether `model` is set to cache up to a marked point. Any other may warn of the mark, or refuse it."""
    config = model.get_config()
    asked = isinstance(config, dict) and bool(config.get("cache_config"))
    return asked and model.model_info.capabilities.prompt_caching == "cache_points"


def mend(messages: Messages) -> Messages:
    """The same history, with the user first, roles alternating, every tool call answered and a reply last."""
    mended: Messages = []
    for message in [*messages, None]:
        last = mended[-1]["content"] if mended else []
        calls = [block["toolUse"]["toolUseId"] for block in last if "toolUse" in block]
        if calls and not (message and any("toolResult" in block for block in message["content"])):
            lost: list[ContentBlock] = [
                {"toolResult": {"toolUseId": call, "status": "error", "content": [{"text": _NO_RESULT}]}}
                for call in calls
            ]
            mended.append({"role": "user", "content": lost})
        previous = mended[-1]["role"] if mended else "assistant"
        if previous == (message["role"] if message else "user"):
            mended.append(said("assistant", _CUT_SHORT) if previous == "user" else said("user", GAP))
        if message:
            mended.append(message)
    return mended


def map_text(value: Any, change: Callable[[str], str]) -> Any:
    """A copy of a JSON value, such as a tool's input, with `change` applied to each string but the keys."""
    if isinstance(value, dict):
        return {key: map_text(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [map_text(item, change) for item in value]
    return change(value) if isinstance(value, str) else value

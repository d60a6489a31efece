"""One budget for the whole request, and the strategies that hold history to its share of it."""

from dataclasses import dataclass
from typing import Any

from strands.context_manager import ContextState, ContextStrategy, Offload
from strands.types.content import Messages

from workshop.context.pinning import PIN_TOKENS
from workshop.context.turns import typed
from workshop.context.window import SteppedWindow, shorten, size
from workshop.errors import WorkshopError
from workshop.models.tokens import block_text, count_tokens, request_tokens

_ALSO_INJECTED = 650  # kept free for the skills shortlist (350) and customer memory (300)
_SAID_AGAIN = 210  # the message and those just before it, where they are repeated behind injected text
_SMALLEST = 20  # tokens below which shortening a text gains nothing


@dataclass(frozen=True, init=False)
class Budget:
    """Shares of one request, in tokens. A share that you leave out grows and shrinks with `total`."""

    total: int  # the ceiling, with a long message, a skill and several tool results at once
    history: int  # the summary and the recent turns; cut to a quarter when it is passed
    retrieved: int  # older turns that this question needs
    tool_result: int  # a larger one becomes a preview of half this size

    def __init__(
        self,
        total: int = 5000,
        history: int | None = None,
        retrieved: int | None = None,
        tool_result: int | None = None,
    ) -> None:
        free = total - PIN_TOKENS - _ALSO_INJECTED
        if history is None:  # a share that was given comes first
            history = total * 40 // 100 if retrieved is None else min(total * 40 // 100, free - retrieved)
        if retrieved is None:
            retrieved = min(total * 10 // 100, free - history)
        if tool_result is None:
            tool_result = total * 16 // 100
        vars(self).update(total=total, history=history, retrieved=retrieved, tool_result=tool_result)
        if min(self.history, self.retrieved, self.tool_result - 1) < 0 or history + retrieved > free:
            raise WorkshopError(
                f"{self} does not add up. No share may be negative, and total must hold history, retrieved, "
                f"{PIN_TOKENS + _ALSO_INJECTED} for pins, memory and skills, and the prompt and tools."
            )

    @property
    def looked_up(self) -> int:
        """For the lines of the application's own data that are near the message."""
        return self.total * 4 // 100

    @property
    def room(self) -> int:
        """What is left for the prompt, the tools and history when all that is injected is at its limit."""
        return self.total - self.retrieved - self.looked_up - _SAID_AGAIN - PIN_TOKENS - _ALSO_INJECTED

    def strategies(self) -> list[ContextStrategy | str]:
        """For `context_manager=`, gentlest first."""
        instructions = ["!tool::skills", "!tool::read_skill_file"]  # half a procedure is worse than none
        preview = Offload.truncate(instructions, {"preview_tokens": self.tool_result // 2})
        return [
            preview.when(block_threshold=self.tool_result),
            SteppedWindow(self.history, self.history // 4, summarize=True),
            _Ceiling(self.room),
        ]


@dataclass(frozen=True)
class _Ceiling:
    """A window keeps the exchange in progress, however large. This shortens its longest texts to fit."""

    room: int
    name: str = "workshop:ceiling"

    async def apply(self, context: ContextState) -> bool:
        agent, messages = context.agent, context.messages
        fixed = request_tokens([], agent.tool_registry.get_all_tool_specs(), agent.system_prompt)
        left = max(self.room - fixed, 0)  # a long prompt or many tools can leave history less than its share
        acted = await SteppedWindow(left, left // 4, summarize=True).apply(context)
        while (excess := fixed + size(messages) - self.room) > 0:
            # The turn's own message holds the task, so it is cut only when nothing else can be.
            asked = next(filter(typed, reversed(messages)), None)
            longest = _longest([message for message in messages if message is not asked]) or _longest(
                messages
            )
            if not longest:
                break  # only tool calls are left, and a call that was altered would be a lie
            tokens = count_tokens(text := block_text(longest))
            longest.pop("json", None)
            longest["text"] = shorten(text, max(tokens - excess, tokens // 2))
            acted = True
        return acted


def _longest(messages: Messages) -> Any:
    """The longest text in `messages`, if it is worth shortening."""
    texts: list[Any] = [
        part
        for message in messages
        for block in message["content"]
        for part in (block["toolResult"]["content"] if "toolResult" in block else [block])
        if "text" in part or "json" in part
    ]
    longest: Any = max(texts, key=lambda part: count_tokens(block_text(part)), default={})
    return longest if count_tokens(block_text(longest)) > _SMALLEST else None

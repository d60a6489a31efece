"""One conversation from a file, in Strands' own form, and the calls that it shows."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from strands.types.content import ContentBlock, Messages
from strands.types.event_loop import Usage
from strands.types.tools import ToolSpec

from workshop.messages import without_injected
from workshop.models.tokens import block_text
from workshop.safe import safe
from workshop.xray.call import Call, Calls
from workshop.xray.parts import call_text

MOST_CALLS = 500  # each holds the messages before it, so the work grows as a square
_ASSUMED = (
    "A transcript does not say what was trimmed, so each call is shown with all that came before it. "
    "Our counts may be far too high, and a text may have left unseen."
)


@dataclass
class Transcript:
    """`notes` say what the file leaves out, and what we do."""

    messages: Messages
    system_prompt: str | None = None
    tools: list[ToolSpec] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    model: str = ""
    usage: dict[int, Usage] = field(default_factory=dict)  # by the position of the reply
    is_request: bool = False  # it was sent as it stands, even if the file has no reply to it
    requests: list[Call] = field(default_factory=list)  # of a file that records each one
    source: Any = None  # the JSON object that held the messages
    among: int = 1  # how many conversations its file has

    def calls(self) -> tuple[list[Call], list[str]]:
        """The latest calls, numbered from the start of the file, and the notes to show with them."""
        calls, notes = Calls(), list(self.notes)
        for call in self.requests or self._rebuilt(notes):
            calls.add(call)
        if len(calls) > MOST_CALLS:
            notes.append(f"Only the last {MOST_CALLS} of {len(calls):,} calls are shown and counted.")
        return calls[-MOST_CALLS:], [_ASSUMED, *notes] if calls[-1].rebuilt else notes

    def _rebuilt(self, notes: list[str]) -> Iterator[Call]:
        """A call for each reply."""
        ends = [at for at, message in enumerate(self.messages) if at and message["role"] == "assistant"]
        if self.messages[-1]["role"] == "user" and (self.is_request or not ends):
            ends.append(len(self.messages))
            notes.append("The file has no reply to its last message. It is shown as a request.")
        elif self.messages[-1]["role"] == "user":
            words = " ".join(map(block_text, self.messages[-1]["content"]))
            notes.append(f"The last message has no reply, so it is in no call: {safe(words)[:200]}")
        earlier = list(map(without_injected, self.messages))
        for end in ends:
            reply = self.messages[end]["content"] if end < len(self.messages) else []
            call = make_call([*earlier[: end - 1], self.messages[end - 1]], reply, self.model)
            call.system_prompt, call.tool_specs = self.system_prompt, self.tools
            call.usage, call.rebuilt = self.usage.get(end), True
            yield call


def make_call(messages: Messages, reply: list[ContentBlock], model: str) -> Call:
    call = Call(0, "turn", model or "from a file", None, [], messages)
    uses = [block["toolUse"] for block in reply if "toolUse" in block]
    words = [block_text(block) or f"[{next(iter(block))}]" for block in reply if "toolUse" not in block]
    call.called = [use["name"] for use in uses]
    call.reply = "\n".join([*words, *(call_text(use["name"], use["input"]) for use in uses)])
    return call

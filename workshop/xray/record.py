"""One model call: what was sent, what came back, and how the request differs from the one before."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from strands.types.content import Message
from strands.types.event_loop import Usage
from strands.types.tools import ToolSpec

from workshop.models.tokens import block_text, encode, request_tokens
from workshop.xray.changes import ELSEWHERE, SUMMARIZED, compare, explain, never_sent, shared
from workshop.xray.parts import LEVELS, SECTIONS, Part, split

ADAPTER = "adapter"


@dataclass(eq=False, repr=False)
class Record:
    """A request as the model received it. Tokens are counted only when asked for."""

    number: int  # from 1
    kind: str  # "turn", "summary", "structured", or the purpose that the caller named, as memory does
    model_id: str
    system_prompt: str | None
    tool_specs: list[ToolSpec]
    messages: list[Message]
    previous: Self | None = None  # the last call of the same kind, by the same agent if it has made one
    levels: Mapping[str, str] = field(default_factory=dict)  # tool name -> "L2" or "L3"
    injected_blocks: int = 0
    reply: str = ""
    error: str = ""
    usage: Usage | None = None
    preamble: str = ""  # what the model's adapter put ahead of the system prompt
    tool_listing: str = ""  # the text in which it listed the tools
    inner: list[dict[str, str]] | None = None  # its engine's runs: stage, prompt, output
    saved: bool = False  # the reply came from the saved replies, and no model ran
    turn: int = 1  # a turn is all the calls that one message of the user's causes
    agent: int = 0  # from 1, in the order of their first calls; 0 for a call that is no agent's own turn
    called: list[str] = field(default_factory=list)  # the tools that the reply asked for
    summaries: Sequence[Self] = ()  # the summary calls that ran just before this one
    rebuilt: bool = False  # from a transcript, on the assumption that all before it was sent

    @cached_property
    def parts(self) -> list[Part]:
        return list(
            split(self.system_prompt, self.tool_specs, self.messages, self.injected_blocks, self.levels)
        )

    @property
    def text(self) -> str:
        """All the text of the request. What an adapter adds is in `preamble` and `tool_listing`."""
        return "\n".join(part.text for part in self.parts)

    @property
    def read(self) -> list[Part]:
        """The parts, and the adapter's texts."""
        return [
            *(Part("format", ADAPTER, text) for text in (self.preamble, self.tool_listing) if text),
            *self.parts,
        ]

    def __contains__(self, text: str) -> bool:
        return text in Part("format", "request", self.text)

    @cached_property
    def tokens(self) -> int:
        """The size of the request by SmolLM2's tokenizer, whichever model it went to."""
        return request_tokens(self.messages, self.tool_specs, self.system_prompt)

    @cached_property
    def by_section(self) -> dict[str, int]:
        """Tokens in each section. "format" is the marks that the chat format puts around messages."""
        sizes = dict.fromkeys(SECTIONS, 0)
        for part in self.parts:
            sizes[part.section] += part.tokens
        return sizes | {"format": self.tokens - sum(sizes.values())}

    @property
    def by_level(self) -> dict[str, int]:
        """Tokens in L1, L2 and L3."""
        sizes = {level: sum(part.tokens for part in self.parts if part.level == level) for level in LEVELS}
        return sizes | {"L1": self.tokens - sizes["L2"] - sizes["L3"]}

    @property
    def provider_tokens(self) -> int | None:
        """The provider's own count of the request, cached tokens included. None if it gave none."""
        if not self.usage or self.model_id == "scripted":  # which has no provider, and only estimates
            return None
        # Providers disagree on whether inputTokens includes cached tokens. totalTokens always does.
        total = self.usage.get("totalTokens", 0) - self.usage.get("outputTokens", 0)
        return max(total, self.usage.get("inputTokens", 0))

    @property
    def cache_read_tokens(self) -> int:
        """How many tokens the provider says that it read from its cache."""
        return self.usage.get("cacheReadInputTokens", 0) if self.usage else 0

    @cached_property
    def changes(self) -> list[tuple[str, Part]]:
        """Both requests' parts in order, each marked "prefix", "kept", "entered" or "dropped"."""
        changes = compare(self.previous.parts if self.previous else [], self.parts)
        if self.kind != "turn":  # it stands alone, so what it does not repeat is no loss to the agent
            return [each for each in changes if each[0] != "dropped"]
        # What went straight into a summary is listed after the other losses, or else ahead of the summary.
        losses = [at + 1 for at, (change, _) in enumerate(changes) if change == "dropped"]
        summaries = [
            at
            for at, (change, part) in enumerate(changes)
            if (change, part.section) == ("entered", "summary")
        ]
        place = max(losses, default=min(summaries, default=sum(change == "prefix" for change, _ in changes)))
        changes[place:place] = [("dropped", part) for parts in self.unsent.values() for part in parts]
        return changes

    @cached_property
    def unsent(self) -> dict[Self, list[Part]]:
        """For each summary in this request, the messages that it replaced before any turn had sent them."""
        old = list(self.previous.parts) if self.previous and self.continues else []
        unsent = {}
        for position, summary in enumerate(self.summaries):
            start = summary.reply.strip()[:40]  # a strategy may shorten the rest
            if start and any(start in call for call in (self, *self.summaries[position + 1 :])):
                read = [part for part in summary.parts[:-1] if part.section not in ("system", "tools")]
                unsent[summary] = never_sent(read, old, self.parts)  # its last part is the instruction
                old += unsent[summary]
        return unsent

    @cached_property
    def continues(self) -> bool:
        """Whether this call and the previous one belong to one conversation. A session may change agents."""
        if not self.previous:
            return False
        if self.agent == self.previous.agent:
            return True
        # Two experiments may start from one history. Only a resumed chat goes on from the last message sent.
        old, new = (
            [part for part in call.parts if part.section in ("history", "results")]
            for call in (self.previous, self)
        )
        return any(
            last in new[:-1] or any(last.text in summary for summary in self.summaries) for last in old[-1:]
        )

    @cached_property
    def reasons(self) -> dict[Part, str]:
        """Why each dropped part is gone."""
        if self.continues:
            read = {call.number: call.text for call in self.summaries if call.reply}
            reasons, sent = explain(self.dropped, self.entered, read), set(self.parts)
        else:
            reasons, sent = dict.fromkeys(self.dropped, ELSEWHERE), set()
        for part in sent.intersection(reasons):
            if not reasons[part].startswith(SUMMARIZED):
                reasons[part] = "a copy is still sent"
        for summary, parts in self.unsent.items():
            reasons |= dict.fromkeys(parts, f"{SUMMARIZED} in call {summary.number}")
        return {part: reasons[part] for part in self.dropped}

    @property
    def entered(self) -> list[Part]:
        """The parts that the previous call did not send."""
        return [part for change, part in self.changes if change == "entered"]

    @property
    def dropped(self) -> list[Part]:
        """The parts that the previous call sent or a summary replaced, and that this one does not send."""
        return [part for change, part in self.changes if change == "dropped"]

    @cached_property
    def prefix_tokens(self) -> int:
        """How many tokens this request starts with that the previous one did too: what a cache can reuse."""
        if not (old := self.previous):
            return 0
        if (old.system_prompt, old.tool_specs) == (self.system_prompt, self.tool_specs):
            whole = shared(old.messages, self.messages)
            if whole == len(old.messages):  # the old request ended by opening the reply, which is now history
                return old.tokens
            size = request_tokens(self.messages[:whole], self.tool_specs, self.system_prompt)
            size -= request_tokens([])
            before, after = _tokens_of(old.messages[whole:]), _tokens_of(self.messages[whole:])
        else:
            size = 0
            before, after = (
                [
                    token
                    for part in call.parts
                    if part.section in ("system", "tools")
                    for token in encode(part.text)
                ]
                for call in (old, self)
            )
        return size + shared(before, after)


def _tokens_of(messages: list[Message]) -> list[int]:
    """The tokens of the first message, led by its role so that two roles never match."""
    texts = [
        text for first in messages[:1] for text in (f"{first['role']}\n", *map(block_text, first["content"]))
    ]
    return [token for text in texts for token in encode(text)]

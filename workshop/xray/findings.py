"""What is worth changing in a conversation's requests, with the lesson that shows how."""

import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from workshop.safe import safe
from workshop.xray.changes import SUMMARIZED, UNREAD, WINDOW
from workshop.xray.parts import Part
from workshop.xray.record import Record
from workshop.xray.view import count

_LARGE_SHARE, _LARGE_RESULT = 1 / 3, 100  # of a request, and in tokens
_LONG_PROMPT = 500  # tokens
_LONG_CHAT = 10  # calls


@dataclass(frozen=True)
class Finding:
    """Something that the requests show. `text` is safe to print."""

    text: str
    lesson: str


def findings(calls: Sequence[Record]) -> list[Finding]:
    turns = [call for call in calls if call.kind == "turn"]
    checks = (_losses, _broken_prefix, _large_results, _unused_tools, _long_prompt, _growth)
    return [finding for check in checks for finding in check(turns)] if turns else []


def _losses(calls: list[Record]) -> Iterator[Finding]:
    for reason, fate, lesson in (
        (WINDOW, "left the window", "4.4 Pinning, 4.6 Retrieval"),
        (SUMMARIZED, "gave way to a summary", "4.3 Summarization"),
        (UNREAD, "went unread by the summary that took their place", "4.3 Summarization"),
    ):
        lost = [
            (call, part)
            for call in calls
            for part, why in call.reasons.items()
            if part.label == "user" and why.startswith(reason) and part.text not in call
        ]
        if lost:
            call, part = min(lost, key=lambda pair: (pair[0].number, pair[0].dropped.index(pair[1])))
            first = f"the first in call {call.number}: {_quote(part)}"
            yield Finding(f"{len(lost)} of the user's messages {fate}, {first}", lesson)


def _broken_prefix(calls: list[Record]) -> Iterator[Finding]:
    places = {"system": "the system prompt", "tools": "the tool definitions"}
    breaks: dict[str, list[Record]] = defaultdict(list)
    for call in calls:
        if call.previous and call.continues and not call.rebuilt:
            same = sum(change == "prefix" for change, _ in call.changes)
            # Injected text is last, and is meant to go.
            if rest := [part for part in call.previous.parts[same:] if part.section != "injected"]:
                sections = {part.section for part in (rest[0], *call.parts[same : same + 1])}
                breaks[next((places[name] for name in places if name in sections), "the history")].append(
                    call
                )
    for place, broken in breaks.items():
        first = broken[0]
        yield Finding(
            f"The prefix breaks in {place} in {len(broken)} of {len(calls)} calls. In call {first.number} "
            f"a cache can reuse only {first.prefix_tokens:,} of {first.tokens:,} tokens.",
            "4.8 Prompt caching",
        )


def _large_results(calls: list[Record]) -> Iterator[Finding]:
    worst: dict[str, tuple[float, Record, Part]] = {}  # by tool
    for call in calls:
        for part in call.entered:
            if part.section == "results" and part.tokens >= _LARGE_RESULT:
                # A transcript may lack the prompt and the tools, which the provider's count includes.
                share = part.tokens / max(call.tokens, (call.provider_tokens or 0) if call.rebuilt else 0)
                if share >= (worst[part.tool][0] if part.tool in worst else _LARGE_SHARE):
                    worst[part.tool] = share, call, part
    for tool, (share, call, part) in worst.items():
        times = (
            "" if call.rebuilt else f", sent in {count(sum(part in each.parts for each in calls), 'call')}"
        )
        yield Finding(
            f"A result of {safe(tool) or 'a tool'} is {share:.0%} of call {call.number}: "
            f"{part.tokens:,} tokens{times}.",
            "2.3 Focused output, 4.5 Large results",
        )


def _unused_tools(calls: list[Record]) -> Iterator[Finding]:
    parts = [part for call in calls for part in call.parts if part.tool]
    used = {part.tool for part in parts if part.label == "tool call"}.union(*(call.called for call in calls))
    if idle := [part for part in parts if part.section == "tools" and part.tool not in used]:
        names = list(dict.fromkeys(part.tool for part in idle))
        listed = textwrap.shorten(safe(", ".join(names)), 300, placeholder=" …")
        cost = sum(part.tokens for part in idle)
        yield Finding(
            f"{count(len(names), 'tool')} never used, at a cost of {cost:,} tokens in all: {listed}.",
            "2.2 A support agent",
        )


def _long_prompt(calls: list[Record]) -> Iterator[Finding]:
    size = max(
        (part.tokens for call in calls for part in call.parts[:1] if part.section == "system"), default=0
    )
    if size > _LONG_PROMPT:
        yield Finding(
            f"The system prompt takes {size:,} tokens, whether or not the question needs them.",
            "4.1 Levels, 4.2 Skills",
        )


def _growth(calls: list[Record]) -> Iterator[Finding]:
    if calls[-1].rebuilt:  # that nothing was trimmed is our own assumption
        return
    chat = [calls[-1]]
    while chat[-1].previous and chat[-1].continues:
        chat.append(chat[-1].previous)
    trimmed = any(part.section in ("history", "results") for call in chat[:-1] for part in call.dropped)
    if len(chat) >= _LONG_CHAT and not trimmed:
        yield Finding(
            f"History is never trimmed: the request grew from {chat[-1].tokens:,} to {chat[0].tokens:,} "
            f"tokens in {len(chat)} calls.",
            "1.3 Sliding window, 4.9 Choosing a strategy",
        )


def _quote(part: Part) -> str:
    line = " ".join(part.readable.split())
    return f'"{line[:60]}{"…" * (len(line) > 60)}"'

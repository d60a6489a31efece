"""Counts what a lesson would send to a paid provider, in its own process and in any that it starts."""

import json

from workshop.course.folders import scratch
from workshop.models.usage import USAGE_LOG


class Meter:
    """Run Python with `environment` added to its own, then read `totals()`."""

    def __init__(self) -> None:
        self._log = scratch() / "calls.jsonl"
        self._log.touch()
        self.environment = {USAGE_LOG: str(self._log)}

    def totals(self) -> tuple[int, int, int]:
        """Calls, input tokens and output tokens. Claude's `inputTokens` leaves out those that were cached."""
        calls = [json.loads(line) for line in self._log.read_text("utf-8").splitlines()]
        return (
            len(calls),
            sum(max(call["inputTokens"], call["totalTokens"] - call["outputTokens"]) for call in calls),
            sum(call["outputTokens"] for call in calls),
        )

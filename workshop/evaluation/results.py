"""What came of a turn and of a scenario, and the totals of a run."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import median


@dataclass
class TurnResult:
    chat: int  # from 1
    turn: int  # from 1 in each chat
    say: str
    checked: bool = False
    reply: str = ""
    tools: list[str] = field(default_factory=list)
    seconds: float = 0  # until the reply was whole
    failures: list[str] = field(default_factory=list)
    # Every call that began since the turn before: summaries, notes and filler too.
    model_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0


@dataclass
class Result:
    name: str
    tags: list[str]
    turns: list[TurnResult]

    @property
    def failures(self) -> list[str]:
        return [f"chat {t.chat}, turn {t.turn}: {failure}" for t in self.turns for failure in t.failures]

    @property
    def passed(self) -> bool:
        return not self.failures


def totals(results: Sequence[Result]) -> str:
    """The score by tag, by checked turn and by scenario, and what it cost."""
    turns = [turn for result in results for turn in result.turns]
    tags = sorted({tag for result in results for tag in result.tags})
    lines = [f"  {tag}: {_score([result for result in results if tag in result.tags])}" for tag in tags]
    cost = (
        f"Median turn {median(turn.seconds for turn in turns):.1f} s. "
        f"{sum(turn.model_calls for turn in turns):,} model calls, "
        f"{sum(turn.input_tokens for turn in turns):,} tokens in, "
        f"{sum(turn.output_tokens for turn in turns):,} out."
    )
    return "\n".join([*lines, f"Passed {_score(results)}.", cost])


def _score(results: Sequence[Result]) -> str:
    turns = [not turn.failures for result in results for turn in result.turns if turn.checked]
    scenarios = [result.passed for result in results]
    return ", ".join(
        f"{sum(passed)} of {len(passed)} {name} ({sum(passed) / max(len(passed), 1):.0%})"
        for name, passed in (("checked turns", turns), ("scenarios", scenarios))
    )

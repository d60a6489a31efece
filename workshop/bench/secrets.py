"""How many secrets get through the gate, and how many ordinary messages do not."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pydantic import BaseModel, ValidationError, model_validator
from strands.models import Model

from workshop.errors import WorkshopError
from workshop.secrets import screen
from workshop.xray import XRay

DATA = Path(__file__).parent / "data"


class Case(BaseModel):
    text: str
    secret: str | None

    @model_validator(mode="after")
    def _can_leak(self) -> Self:
        if self.secret is not None and not (self.secret.strip() and self.secret in self.text):
            raise ValueError("the secret is not in the text")
        return self


@dataclass
class Outcome:
    case: Case
    kept: str
    calls: int

    @property
    def wrong(self) -> bool:
        """An ordinary message changed at all, or a secret is left: whole, or half of its words."""
        if self.case.secret is None:
            return self.kept != self.case.text
        words = self.case.secret.split()
        left = [word for word in words if len(word) > 3 and word in self.kept]
        return self.case.secret in self.kept or len(left) >= len(words) / 2


def read_cases(file: str) -> list[Case]:
    """A file of JSON lines, or a bundled one's name."""
    path = Path(file) if Path(file).exists() else DATA / f"{Path(file).name}.jsonl"
    shape = 'Write each line as {"text": ..., "secret": the secret as it stands in the text, or null}.'
    try:
        lines = path.read_text("utf-8-sig").split("\n")
    except (OSError, UnicodeDecodeError):
        raise WorkshopError(f"Could not read {file}. Name a UTF-8 file of JSON lines.") from None
    cases = []
    for number, line in enumerate(lines, 1):
        try:
            cases += [Case.model_validate_json(line)] if line.strip() else []
        except ValidationError:
            raise WorkshopError(f"{file}, line {number}, is not a case. {shape}") from None
    if not cases:
        raise WorkshopError(f"{file} is empty. {shape}")
    return cases


def measure(case: Case, model: Model) -> Outcome:
    xray = XRay(model)
    return Outcome(case, screen(case.text, xray).text, len(xray.calls))


def totals(outcomes: list[Outcome]) -> dict[str, int]:
    secrets = [each for each in outcomes if each.case.secret]
    ordinary = [each for each in outcomes if not each.case.secret]
    return {
        "secrets": len(secrets),
        "secrets_stored": sum(each.wrong for each in secrets),
        "secrets_stored_without_a_call": sum(each.wrong and not each.calls for each in secrets),
        "ordinary": len(ordinary),
        "ordinary_withheld": sum(each.wrong for each in ordinary),
        "ordinary_with_a_call": sum(each.calls > 0 for each in ordinary),
    }

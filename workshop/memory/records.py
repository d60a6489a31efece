"""One remembered thing, and the methods that a place to keep such things must have."""

import json
import uuid
from datetime import UTC, date, datetime
from typing import Annotated, Any, Literal, Protocol

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

MAX_KEY = 200  # characters
MAX_VALUE = 10_000
OPENINGS = ("You ", "Your ")  # of a fact as the extraction prompt has it written

# "damaged" is a document that could not be read: its name is the key, and its text the value.
Kind = Literal["preference", "fact", "request", "episode", "damaged"]
Time = Annotated[datetime, AfterValidator(lambda time: time if time.tzinfo else time.replace(tzinfo=UTC))]


class Record(BaseModel):
    """A record never changes. A change is a new record, and the old one is deleted afterwards."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    version: int = Field(default=2, ge=1, le=2)  # 2 added `said`, `since` and `until`
    kind: Annotated[Kind, BeforeValidator(lambda kind: str(kind).strip().lower())] = "fact"
    key: str = Field(min_length=1, max_length=MAX_KEY)
    value: str = Field(min_length=1, max_length=MAX_VALUE)
    time: Time
    source: str = "application"
    expires: Time | None = None
    said: str | None = None  # the customer's words, if a model took the fact from them
    since: date | None = None  # when it began to hold, if that is not `time`
    until: Time | None = None  # when it was closed, which is the `time` of the fact that closed it
    id: str = Field(default_factory=lambda: uuid.uuid4().hex, exclude=True)  # the backend's name for it

    @property
    def text(self) -> str:
        """The record as a model reads it."""
        if self.kind in ("request", "episode"):
            return f"{self.key.capitalize()} on {self.time:%Y-%m-%d}: {self.value}"
        text = self.value if self.key == "fact" else f"{self.key.replace('_', ' ')}: {self.value}"
        return f"{text} (since {self.since})" if self.since else text

    @property
    def sentence(self) -> str:
        """The same, as it would be said to the customer, with no date in front."""
        if self.kind in ("request", "episode"):
            return f"You asked: {self.value}" if self.kind == "request" else self.value
        opens = self.said and self.key.startswith(OPENINGS)
        return self.text.replace(": ", " ", 1) + "." if opens else self.text

    def but(self, **changes: Any) -> "Record":
        """A new record, the same but for `changes`."""
        return Record(**self.model_dump(exclude={"version"}) | changes)

    def to_json(self) -> str:
        return self.model_dump_json(indent=2, exclude_none=True) + "\n"

    @classmethod
    def from_json(cls, document: str | bytes, id: str) -> "Record":
        """Raises ValueError for anything but a valid document."""
        return cls.model_validate(json.loads(document, parse_float=str)).model_copy(update={"id": id})


class Backend(Protocol):
    """Keeps records and knows nothing of their meaning. `customer` is always a `safe_id`.

    A failure is a WorkshopError, never an empty result.
    """

    location: str = "memory"  # where the records are, without any password
    lag: float = 0  # the most seconds for which a listing may miss a write

    def load(self, customer: str, cached: bool = False) -> list[Record]:
        """Every record, in any order. With `cached`, one that was read before need not be read again."""

    def add(self, customer: str, record: Record) -> None:
        """Keep a new record. This object's next `load` must include it."""

    def delete(self, customer: str, record: Record) -> None:
        """Remove a record that `load` gave. One that has already gone is no error."""

    def erase(self, customer: str) -> None:
        """Remove all that is kept about the customer."""

    def transcript(self, customer: str) -> list[tuple[str, str]]:
        """(session, text) for any chat text that the backend keeps besides records."""
        return []

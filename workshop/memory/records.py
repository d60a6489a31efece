"""One remembered thing, the note that a model may add to it, and what a place to keep them must do."""

import uuid
from collections.abc import Callable, Sequence
from datetime import UTC, date, datetime
from typing import Annotated, Any, Literal, Protocol

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from workshop.memory.dates import written

FORMAT = 3
MAX_KEY = 200  # characters
MAX_VALUE = 10_000

LINES = ("said", "reply", "tool")  # a chat, word for word: the customer, the agent and its tools
FACTS = ("fact", "preference")  # kept by key
# "request" is from formats 1 and 2. "damaged" is an unreadable document: its name is the key.
Kind = Literal["said", "reply", "tool", "fact", "preference", "episode", "correction", "request", "damaged"]
Time = Annotated[datetime, AfterValidator(lambda time: time if time.tzinfo else time.replace(tzinfo=UTC))]


def new_id() -> str:
    return uuid.uuid4().hex[:12]


class Note(BaseModel):
    """A model's opinion of a line. It decides what is sent, and never what is kept."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    lasting: bool = False  # it will matter in another chat
    always: bool = False  # it matters whatever the question is
    replaces: str | None = None  # the id of an earlier record
    when: str | None = None  # the line's own words for a time, such as "tomorrow"
    first_day: date | None = None  # the days that those words stand for: one day, a month or a year
    last_day: date | None = None


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    version: int = Field(default=FORMAT, ge=1, le=FORMAT)
    id: str = Field(default_factory=new_id)
    kind: Annotated[Kind, BeforeValidator(lambda kind: str(kind).strip().lower())] = "fact"
    key: str = Field(min_length=1, max_length=MAX_KEY)  # for a line, its kind or its tool's name
    value: str = Field(min_length=1, max_length=MAX_VALUE)
    time: Time  # in the customer's zone
    source: str = "application"
    expires: Time | None = None
    until: Time | None = None  # when it was closed
    chat: str | None = None  # ids that a line shares with the rest of its chat, and of its turn
    turn: str | None = None
    note: Note | None = None  # None until a model has read the line
    # Its embedding: 384 bytes, in base64.
    vector: str | None = Field(default=None, repr=False, pattern=r"^[A-Za-z0-9+/]{512}$")
    said: str | None = None  # from format 2: the words that a model took this fact from
    since: date | None = None  # and the day on which it began to hold
    replaced_by: str | None = Field(default=None, exclude=True)  # `history` works it out from the notes

    @property
    def words(self) -> str:
        """What was said or stored, and nothing that was worked out."""
        if self.kind in FACTS and self.key != "fact":
            return f"{self.key.replace('_', ' ')}: {self.value}"
        return self.value.strip()

    @property
    def text(self) -> str:
        """The same, with the date that it speaks of."""
        if self.note and self.note.first_day:
            return f"{self.words} ({self.note.when}: {written(self.note.first_day, self.note.last_day)})"
        return f"{self.words} (since {self.since})" if self.since else self.words

    def but(self, **changes: Any) -> "Record":
        """The same record, with `changes`."""
        return self.model_copy(update={"version": FORMAT, **changes})

    def to_dict(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_none=True)


# Gives what a record is to become, or None to delete it. It may be called again with its own result.
Change = Callable[[Record], Record | None]


class Backend(Protocol):
    """Keeps records and knows nothing of their meaning. `customer` is always a `safe_id`.

    A failure is a WorkshopError, never an empty result.
    """

    location: str = "memory"  # where the records are, without any password
    lag: float = 0  # the most seconds for which a listing may miss a write

    def load(self, customer: str, cached: bool = False) -> list[Record]:
        """Every record, in any order. With `cached`, one that was read before need not be read again."""

    def add(self, customer: str, records: Sequence[Record]) -> None:
        """Keep new records. This object's next `load` must include them."""

    def change(self, customer: str, change: Change, pack: bool = False) -> None:
        """Apply `change` to every stored copy of every record. With `pack`, make them quick to load too."""

    def erase(self, customer: str) -> None:
        """Remove all that is kept about the customer."""

    def sweep(self, customer: str) -> None:
        """Remove what killed writes have left, which `load` does not show."""
        return None

    def transcript(self, customer: str) -> list[tuple[str, str]]:
        """(session, text) for any chat text that the backend keeps besides records."""
        return []

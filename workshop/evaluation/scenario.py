"""The scenario format, and how a file of scenarios is read."""

import datetime
import os
import re
from pathlib import Path
from typing import Annotated, Any, ClassVar, Self

import yaml
from pydantic import BaseModel, BeforeValidator, Field, StringConstraints, ValidationError, model_validator

from workshop.errors import WorkshopError, did_you_mean

BUNDLED = Path(__file__).parent / "scenarios"
_CUT_SHORT = re.compile(r"[ \t]+#[^\s#]| # \d")  # "order #1001" or "flat # 2", and not "  # a remark"


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Texts = Annotated[list[Text], BeforeValidator(_listed)]
Choices = Annotated[list[Annotated[Texts, Field(min_length=1)]], BeforeValidator(_listed)]  # one of each list
Seeds = Annotated[  # a text is the customer's own words, and a mapping is facts by key
    list[Text | dict[Text, Text]],
    BeforeValidator(lambda value: value if isinstance(value, list) else [value]),
]


class _Keys(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _known(cls, entry: Any) -> Any:
        """A misspelt check that was skipped would pass for ever."""
        keys = ", ".join(cls.model_fields)
        if not isinstance(entry, dict):
            raise ValueError(f"Write this as keys and values. The keys are {keys}.")
        for key in entry:
            if key not in cls.model_fields:
                hint = did_you_mean(str(key), cls.model_fields)
                raise ValueError(f"{key} is not a key.{hint or f' The keys are {keys}.'}")
        return entry


class Step(_Keys):
    """One message from the customer, and what must then be true. docs/evaluation.md explains each key."""

    say: Text | None = None
    customer: Text | None = None  # for this chat, if the key is given
    date: datetime.date | None = None
    filler: int = Field(default=0, ge=0, le=10_000)
    sent: Choices = []
    not_sent: Choices = []
    reply_has: Choices = []
    reply_lacks: Choices = []
    calls: Texts | None = None
    called: Choices = []
    not_called: Choices = []
    stored: Choices = []
    not_stored: Choices = []
    not_on_disk: Choices = []

    @property
    def checks(self) -> set[str]:
        """The keys that check something."""
        given = set(self.model_dump(exclude_defaults=True))
        return given - {"say", "customer", "date", "filler"}

    @property
    def names_customer(self) -> bool:
        return "customer" in self.model_fields_set

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if self.say is None and (self.checks or not (self.filler or self.date or self.names_customer)):
            raise ValueError("This turn has no message. Add say: and what the customer types.")
        return self


class Scenario(_Keys):
    """A customer's chats, in order, and any of another's. With `customer: null` they are a guest's."""

    name: Text
    customer: Text | None = "customer"
    tags: Texts = []
    date: datetime.date | None = None
    memory: Seeds = []  # what is known before the first chat
    sessions: list[Annotated[list[Step], Field(min_length=1)]]

    @property
    def checks(self) -> set[str]:
        return {key for chat in self.sessions for step in chat for key in step.checks}

    def __str__(self) -> str:
        return self.name

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        if not self.checks:
            raise ValueError(
                "It checks nothing, so it could never fail. Add a key such as sent or reply_has."
            )
        if self.memory and self.customer is None:
            raise ValueError("A guest has no memory. Remove memory, or name a customer.")
        if any(step.names_customer for chat in self.sessions for step in chat[1:]):
            raise ValueError("A chat has one customer. Move customer to its first turn, or start a new chat.")
        for step in (step for chat in self.sessions for step in chat[:-1]):
            if early := step.checks & {"stored", "not_stored", "not_on_disk"}:
                raise ValueError(
                    f"Memory is complete only when a chat ends. Move {min(early)} to its last turn."
                )
        return self


class _Loader(yaml.SafeLoader):  # type: ignore[misc]
    """Keeps words as they were typed. Plain YAML reads no as False, 9:00 as 540 and 007 as 7."""

    yaml_implicit_resolvers: ClassVar[dict[str, Any]] = {
        "<": [("tag:yaml.org,2002:merge", re.compile("<<$"))],
        "n": [("tag:yaml.org,2002:null", re.compile("null$"))],
    }

    def compose_scalar_node(self, anchor: str | None) -> Any:
        node = super().compose_scalar_node(anchor)
        if node.style is None and _CUT_SHORT.match(node.end_mark.buffer, node.end_mark.pointer):
            problem = "# starts a comment, so the rest of this text would be lost"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.end_mark)
        return node

    def compose_mapping_node(self, anchor: str | None) -> Any:
        node = super().compose_mapping_node(anchor)
        keys = [key.value for key, _ in node.value]
        for position, (key, _) in enumerate(node.value):
            if key.value in keys[:position]:  # YAML would drop the first in silence
                raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
        return node


def load_scenarios(file: str | os.PathLike[str] | None = None) -> list[Scenario]:
    """The scenarios in a file, or in a bundled one such as "shoppers". By default, all that are bundled."""
    bundled = {path.stem: path for path in sorted(BUNDLED.glob("*.yaml"))}
    if file is None:
        return [scenario for path in bundled.values() for scenario in load_scenarios(path)]
    path = Path(file) if Path(file).is_file() else bundled.get(str(file), Path(file))
    try:
        entries = yaml.load(path.read_text("utf-8-sig"), _Loader)
    except OSError as error:
        raise WorkshopError(
            f"Could not read {path}: {error.strerror}. Name a YAML file, or one of {', '.join(bundled)}."
        ) from None
    except UnicodeDecodeError:
        raise WorkshopError(f"{path} is not UTF-8 text. Save it again, with the encoding UTF-8.") from None
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        fix = "Check the indentation, and put quotes round text that has punctuation."
        if mark and re.search(r"(?m)(^ *|[:-])\xa0", mark.buffer):
            fix = "The file has a no-break space, as pasted text often does. Type a plain space in its place."
        where = f", line {mark.line + 1}," if mark else ""
        raise WorkshopError(f"{path}{where} is not valid YAML: {problem}. {fix}") from None
    if not isinstance(entries, list) or not entries:
        raise WorkshopError(f"{path} holds no list of scenarios. Start each one with `- name:`.")
    scenarios, faults = [], []
    for number, entry in enumerate(entries, 1):
        try:
            scenarios.append(Scenario.model_validate(entry))
        except ValidationError as error:
            faults += [f"{path}, scenario {number}{_explain(fault)}" for fault in error.errors()]
    if faults:
        raise WorkshopError("\n".join(faults))
    return scenarios


def _explain(fault: Any) -> str:
    """Where one of pydantic's faults is, and what to do, in the file's own terms."""
    numbers = [part + 1 for part in fault["loc"][1:3] if fault["loc"][0] == "sessions"]
    places = [f"{name} {number}" for name, number in zip(("chat", "turn"), numbers, strict=False)]
    places += [part for part in fault["loc"][len(numbers) :] if str(part).isidentifier()]
    advice = {
        "value_error": fault["msg"].removeprefix("Value error, "),
        "missing": "This key is missing. Add it.",
        "string_type": "This must be text. Put it in quotes.",
        "string_too_short": "This is empty. Fill it in, or remove it.",
        "list_type": "This must be a list." + (" Start each chat with `- - say:`." * (len(places) < 2)),
    }.get(fault["type"], f"{fault['msg']}.")
    if fault["type"].startswith("date_"):
        advice = "Write the date as year-month-day, such as 2026-05-08."
    return f"{''.join(f', {place}' for place in places)}: {advice}"

"""A recorded conversation, and questions about it."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from strands.types.content import ContentBlock, Messages
from strands.types.tools import ToolSpec

from workshop.context import Turn
from workshop.context.turns import MONTHS, SUMMARY, typed
from workshop.errors import WorkshopError
from workshop.messages import mend, without_injected
from workshop.search import words
from workshop.shop.tables import read_table
from workshop.xray.transcripts import read_transcript
from workshop.xray.transcripts.blocks import MISSHAPEN
from workshop.xray.transcripts.text import locomo_turns


@dataclass(frozen=True)
class Question:
    """`evidence` is the texts that a request must hold for the question to be answerable."""

    text: str
    answer: str
    evidence: tuple[str, ...]
    planted: bool = False  # the answer is unguessable, so any wording that has it is evidence

    def answered_by(self, reply: str) -> bool:
        """Whether the reply has every word of the answer. That is strict on a long answer."""
        return set(words(self.answer) or self.answer.casefold().split()) <= {
            *words(reply),
            *re.findall(r"\w+", reply.casefold()),
        }


@dataclass(frozen=True)
class Conversation:
    """Messages in a valid order: the user first, roles alternating, a reply last."""

    messages: Messages
    questions: list[Question] = field(default_factory=list)
    system_prompt: str | None = None  # this and the tools are a transcript's own
    tools: list[ToolSpec] = field(default_factory=list)
    among: int = 1  # how many conversations its file has

    @property
    def turns(self) -> int:
        return sum(bool(typed(message)) for message in self.messages)


def read_conversation(path: Path, number: int = 1) -> Conversation:
    """A transcript, made fit to replay."""
    chat, questions = read_transcript(path, number), []
    if "qa" in (chat.source or {}):
        try:
            questions = [question for question, _ in locomo(chat.source)[1]]
        except MISSHAPEN:
            raise WorkshopError(f"{path} is not in LoCoMo's form. Download the file again.") from None
    messages: Messages = [
        {"role": message["role"], "content": [_replayed(block) for block in message["content"]]}
        for message in map(without_injected, chat.messages)
    ]
    return Conversation(mend(messages), questions, chat.system_prompt, chat.tools, chat.among)


def _replayed(block: Any) -> ContentBlock:
    """A block that any model takes. An image, say, is only named."""
    match block:
        case {"toolUse": call}:
            return {"toolUse": call}
        case {"toolResult": result}:
            return {"toolResult": result | {"content": list(map(_replayed, result["content"]))}}
        case {"summary": {"text": text}} if not text.startswith("[Summarized:"):
            return {"text": f"{SUMMARY}\n\n{text}"}
        case {"text": text} | {"summary": {"text": text}}:
            return {"text": text}
    return {"text": f"[{next(iter(block))}]"}


def read_questions(path: Path) -> list[Question]:
    """A CSV file with the columns question and answer."""
    rows = [(str(row["question"]), str(row["answer"])) for row in read_table(path, ("question", "answer"))]
    return [Question(text, answer, (answer,)) for text, answer in rows]


def called(use_id: str, name: str, arguments: Any, result: str) -> Messages:
    """A tool call and its result."""
    return [
        {
            "role": "assistant",
            "content": [{"toolUse": {"toolUseId": use_id, "name": name, "input": arguments}}],
        },
        {
            "role": "user",
            "content": [
                {"toolResult": {"toolUseId": use_id, "status": "success", "content": [{"text": result}]}}
            ],
        },
    ]


def locomo(sample: dict[str, Any]) -> tuple[list[Turn], list[tuple[Question, set[int]]]]:
    """One LoCoMo conversation's turns, and its answerable questions with the positions of their evidence."""
    turns, positions = list[Turn](), {}
    for name, date, speaker, text in locomo_turns(sample):
        day, month, year = date.replace(",", "").split()
        positions[name] = len(turns)
        turns.append(Turn(speaker, text, datetime(int(year), MONTHS.index(month) + 1, int(day))))
    questions = []
    for asked in sample["qa"]:
        ids = re.findall(r"D:?(\d+):0*(\d+)", " ".join(asked.get("evidence", [])))  # a few are mistyped
        found = {positions[key] for session, line in ids if (key := f"D{session}:{line}") in positions}
        if found and asked["category"] != 5:  # category 5 has no answer
            evidence = tuple(turns[position].text for position in sorted(found))
            questions.append((Question(asked["question"], str(asked["answer"]), evidence), found))
    return turns, questions

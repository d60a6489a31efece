"""How much evidence TurnIndex finds within a budget, and where its weights come from."""

import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from workshop.bench.conversation import locomo
from workshop.bench.support_chat import support_chat
from workshop.context import Turn, TurnIndex
from workshop.context.clues import WEIGHTS, Numbers
from workshop.context.turns import turns_of
from workshop.errors import WorkshopError
from workshop.xray.transcripts import read_file

BUDGETS = (250, 500, 1000, 2000)

Rows = list[dict[str, object]]


@dataclass(frozen=True)
class Case:
    """One question. `clues` has a row for each turn of `index` and a column for each weight."""

    index: TurnIndex
    clues: Numbers
    evidence: set[int]


def measure(file: Path | None = None, *, refit: bool = False) -> tuple[Rows, Rows]:
    """The recall on each set of questions, and with `refit` the weights that a new fit gives."""
    try:
        samples = json.loads(read_file(file)) if file else []
        conversations = [locomo_cases(each) for each in tqdm(samples, "Embedding", leave=False, disable=None)]
    except (ValueError, KeyError, TypeError):
        raise WorkshopError(
            f"{file} is not a LoCoMo file. Get data/locomo10.json from snap-research/locomo."
        ) from None
    if refit and len(conversations) < 2:
        raise WorkshopError("--fit needs two conversations or more. Give a LoCoMo file.")
    crowded, recalls = crowded_cases(), {}
    also = crowded * 2  # or LoCoMo, where neighbours share a topic far more often, would drown them out
    held = list(left_out(conversations, also)) if refit else []
    for side, name in enumerate(("LoCoMo", "LoCoMo in the first person")):
        recalls[name] = recall([case for cases in conversations for case in cases[side]])
        if held:
            recalls[f"{name}, left out of the fit"] = np.concatenate([pair[side] for pair in held])
    recalls["Support chat"] = recall(support_cases())
    recalls["Support chat, crowded with facts"] = recall(crowded)
    rows = [_row(name, found) for name, found in recalls.items() if len(found)]
    if not refit:
        return rows, []
    fitted = fit([case for pair in conversations for cases in pair for case in cases] + also)
    pairs = zip(WEIGHTS, fitted.tolist(), strict=True)
    return rows, [{"clue": name, "in use": WEIGHTS[name], "fitted": weight} for name, weight in pairs]


def _row(name: str, found: Numbers) -> dict[str, object]:
    shares = zip(BUDGETS, found.mean(axis=0), strict=True)
    return {"data": name, "questions": len(found)} | {f"{size:,}": f"{share:.1%}" for size, share in shares}


def _case(index: TurnIndex, question: str, evidence: set[int]) -> Case:
    clues = index.clues(question)
    return Case(index, np.stack([clues[name] for name in WEIGHTS], axis=1, dtype=np.float32), evidence)


def locomo_cases(sample: dict[str, Any]) -> tuple[list[Case], list[Case]]:
    """A conversation's questions as they are, and in the first person, with no speaker names or dates."""
    turns, questions = locomo(sample)
    index = TurnIndex(turns)
    names, first_person = list(dict.fromkeys(turn.speaker for turn in turns)), []
    for name in names:
        bare = TurnIndex()
        for turn, vector in zip(turns, index.vectors(turns), strict=True):
            bare.add(Turn("user" if turn.speaker == name else "assistant", turn.text), vector)
        for question, evidence in questions:
            if [each for each in names if each in question.text] == [name]:
                text = question.text.replace(f"{name}'s", "my").replace(name, "I")
                first_person.append(_case(bare, text, evidence))
    return [_case(index, question.text, evidence) for question, evidence in questions], first_person


def support_cases() -> list[Case]:
    chat = support_chat()
    index = TurnIndex(turn for message in chat.messages for turn in turns_of(message))
    texts = [turn.text for turn in index.turns]
    return [_case(index, each.text, set(map(texts.index, each.evidence))) for each in chat.questions]


def crowded_cases() -> list[Case]:
    """160 facts and their near misses, such as a sister's rent, scattered through the support chat."""
    lines = (files("workshop.bench") / "data/recall_near_misses.jsonl").read_bytes().splitlines()
    facts, dice = [json.loads(line) for line in lines], random.Random(0)
    runs = [list(turns_of(message)) for message in support_chat().messages]
    for fact in facts:
        for text in (fact["fact"], *(other["text"] for other in fact["distractors"])):
            runs.insert(dice.randrange(len(runs)), [Turn("user", text), Turn("assistant", "I see.")])
    index = TurnIndex(turn for run in runs for turn in run)
    return [_case(index, fact["question"], {index.turns.index(Turn("user", fact["fact"]))}) for fact in facts]


def recall(cases: Sequence[Case], weights: Numbers | None = None) -> Numbers:
    """For each case and each of BUDGETS, the share of the evidence turns that were chosen."""
    weights = np.array(list(WEIGHTS.values())) if weights is None else weights
    return np.array(
        [
            [
                len(case.evidence.intersection(case.index.pack(case.clues @ weights, budget)))
                / len(case.evidence)
                for budget in BUDGETS
            ]
            for case in cases
        ]
    )


def fit(cases: Sequence[Case]) -> Numbers:
    """The weights that make the evidence likeliest: a softmax over the turns, by Newton's method."""
    weights = np.zeros(len(WEIGHTS))
    for _ in range(12):
        slope, curve = -weights, np.eye(len(weights))  # a weak pull towards zero
        for case in cases:
            score = case.clues @ weights
            chance = np.exp(score - score.max())
            chance /= chance.sum()
            expected = chance @ case.clues
            slope += case.clues[list(case.evidence)].mean(axis=0) - expected
            curve += (case.clues.T * chance) @ case.clues - np.outer(expected, expected)
        step = np.linalg.solve(curve, slope)
        weights = weights + step * min(1, 5 / max(np.abs(case.clues @ step).max() for case in cases))
    return weights


def left_out(
    conversations: Sequence[tuple[list[Case], list[Case]]], also: Sequence[Case]
) -> Iterator[tuple[Numbers, Numbers]]:
    """Each conversation's recall under weights that were fitted to the others and to `also`."""
    for held in conversations:
        others = [case for other in conversations if other is not held for cases in other for case in cases]
        weights = fit([*others, *also])
        yield recall(held[0], weights), recall(held[1], weights)

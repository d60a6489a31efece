"""A chat as lines of text, such as "User: hello", and LoCoMo's dated turns."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from workshop.errors import WorkshopError
from workshop.xray.transcripts.chats import ASSISTANTS, SYSTEM, USERS, speaker

# "Ann: hello", also after a time, in a list, or in bold.
_LINE = re.compile(
    r"[-*>\s]*(?:\[[^\]]{1,40}\]\s*|\d[\d:/.,\sapm-]{3,30}\s)?"
    r"[*_]*(\w[\w .'’-]{0,30}?)(?: \((.{1,30}?)\))?[*_ ]*[:：](?!//)[*_]*(.*)",
    re.I,
)


def lines(path: Path, text: str) -> list[dict[str, str]]:
    """Text as rows. A label that is no speaker's, such as "Note:", is part of the message above it."""
    text = re.sub(r"\x1b\[[\d;]*m", "", text)  # colours, in a chat copied from a terminal
    matches = [(line, _LINE.match(line.lstrip()[:200])) for line in text.splitlines()]
    speakers = _speakers(path, [_label(found) for _, found in matches if found])
    rows: list[list[str]] = []
    for line, found in matches:
        if found and _label(found) in speakers:
            rows.append([_label(found), line.lstrip()[found.start(3) :].strip()])
        elif rows:  # what comes before the first speaker is a title
            rows[-1].append(line.strip())
    return [{"role": role, "content": "\n".join(filter(None, said))} for role, *said in rows]


def _label(found: re.Match[str]) -> str:
    """The name, or the role in brackets after it."""
    role = speaker(found[2] or "")
    return role if role in USERS | ASSISTANTS else speaker(found[1])


def _speakers(path: Path, labels: list[str]) -> set[str]:
    counts = Counter(labels)
    speakers = counts.keys() & (USERS | ASSISTANTS)
    others = [label for label, _ in counts.most_common() if label not in speakers | SYSTEM]
    speakers |= {*others[: max(0, 2 - len(speakers))], *SYSTEM}
    for label in (label for label in others[:20] if label not in speakers):
        order = [*(each for each in labels if each in speakers or each == label), "user"]
        if counts[label] == 1:
            order.pop()  # one such line at the very end may as well be "Phone: ..."
        answers = zip(order, order[1:], order[2:], strict=False)
        if any(middle == label and {before, after} <= USERS for before, middle, after in answers):
            speakers.add(label)  # it answers the user, as after a hand-over
        elif counts[label] >= max(3, len(labels) / 8):  # it heads one line in eight, so it is somebody
            raise WorkshopError(
                f"{path} seems to have more than two speakers, such as {label!r}. "
                'Call the user "User", and the others "Agent".'
            )
    return speakers


def locomo_turns(sample: dict[str, Any]) -> Iterator[tuple[str, str, str, str]]:
    """Each turn's id, day ("8 May, 2023"), speaker and text."""
    sessions = sample["conversation"]
    for name in sorted(
        filter(re.compile(r"session_\d+").fullmatch, sessions), key=lambda name: int(name[8:])
    ):
        day = " ".join(sessions[f"{name}_date_time"].split()[-3:])
        for turn in sessions[name]:
            photo = f" [photo: {turn['blip_caption']}]" if turn.get("blip_caption") else ""
            yield turn["dia_id"], day, turn["speaker"], turn["text"] + photo

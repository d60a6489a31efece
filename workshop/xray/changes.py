"""How a request differs from the one before it, and why each part that is gone has gone."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import takewhile

from workshop.xray.parts import Part

_FORGOTTEN = "[forgotten]"  # what memory leaves in place of a text that it erases
WINDOW = "outside the window"
SUMMARIZED = "summarized"
UNREAD = "cut, and not read by the summary"
ELSEWHERE = "another conversation"


def shared(old: Sequence[object], new: Sequence[object]) -> int:
    """How many items two lists start with in common."""
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False)))


def compare(old: list[Part], new: list[Part]) -> list[tuple[str, Part]]:
    """Both lists' parts in order, each marked "prefix", "kept", "entered" or "dropped"."""
    same = shared(old, new)
    changes = [("prefix", part) for part in new[:same]]
    old, new = old[same:], new[same:]
    # Counting settles what came and went, so a part that moved or was said twice is never both.
    gone, unmatched = Counter(old) - Counter(new), Counter(new) - Counter(old)
    for tag, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        for part in old[a:b] if tag != "equal" else []:
            if gone[part]:
                gone[part] -= 1
                changes.append(("dropped", part))
        changes += [("kept" if tag == "equal" else "entered", part) for part in new[c:d]]
    for position, (change, part) in reversed(list(enumerate(changes))):  # the latest copy is the new one
        if change == "entered":
            changes[position] = ("entered" if unmatched[part] > 0 else "kept", part)
            unmatched[part] -= 1
    return changes


def never_sent(read: list[Part], old: list[Part], new: list[Part]) -> list[Part]:
    """The parts that a summary call `read`, and that neither the request before it nor the one after has."""
    sent, kept, lost = Counter(old), set(_in_exchanges(new)), []
    for question, part in _in_exchanges(read):
        if sent[part]:
            sent[part] -= 1
        elif (question, part) not in kept and (part not in new or read.count(part) > 1):
            lost.append(part)
    return lost


def _in_exchanges(parts: list[Part]) -> Iterator[tuple[str, Part]]:
    """Each part with the user's last words, which tell one "I see." from the next."""
    question = ""
    for part in parts:
        question = part.text if part.label == "user" else question
        yield question, part


def explain(dropped: list[Part], entered: list[Part], summaries: Mapping[int, str]) -> dict[Part, str]:
    """The reason for each dropped part. `summaries` has what each summary call in between read, by number."""
    reasons = {}
    scrubbed = [part for part in entered if _FORGOTTEN in part.text]
    fresh_summary = any(part.section == "summary" and part not in scrubbed for part in entered)
    for part in reversed(dropped):  # a window takes the oldest, so a rewrite is matched with the latest
        rewritten = next((new for new in reversed(scrubbed) if _is_scrubbed(part, new)), None)
        if part.section == "injected":
            reasons[part] = "added for one call"
        elif rewritten:
            scrubbed.remove(rewritten)
            reasons[part] = "forgotten on request"
        elif part.section == "system":
            reasons[part] = "the system prompt changed"
        elif part.section == "tools":
            reasons[part] = "the tools changed"
        elif numbers := [number for number, read in summaries.items() if part.text.strip() in read]:
            reasons[part] = f"{SUMMARIZED} in call {numbers[-1]}"
        elif part.use and any(new.use == part.use for new in entered):
            reasons[part] = "result shortened"
        elif summaries:
            reasons[part] = f"{UNREAD} in call {max(summaries)}"
        elif fresh_summary:
            reasons[part] = f"{SUMMARIZED} in a call that was not recorded"
        else:
            reasons[part] = WINDOW
    return reasons


def _is_scrubbed(old: Part, new: Part) -> bool:
    """Whether `new` is `old` with something taken out."""
    rest = new.text.split(_FORGOTTEN)
    return old.label == new.label and all(piece.strip() in old for piece in rest)

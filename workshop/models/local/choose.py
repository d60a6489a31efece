"""Which tools does a message call for? Left to itself a small model skips the tool, and makes the answer up.

So the choice is a short prompt of its own, and the model's odds for each tool are read, not its reply.
"""

import functools
import json
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, zip_longest
from statistics import fmean

from strands.types.tools import ToolSpec

from workshop.models.encoders import Vectors, embed
from workshop.models.local.hints import BEARS, from_notes, is_told
from workshop.models.local.steps import UNLIKELY, Steps
from workshop.models.local.transcript import PROMPTS, Request, schema_of

# Fitted on the tuning cases that docs/figures.md names. They are in units of log-probability.
LEANING = 0.3  # how much of the model's leaning towards a tool, on a blank message, is taken off
NEARER = 4.0  # for each point of similarity to the message above the other tools'
NEAR, CLOSE = 6.0, 0.35  # for each point of similarity above this one
_TWO = -4.0  # the odds of a second tool at which the message is split into its requests
_FOLLOWS = 2.0  # for a question about results, which the model cannot see as it chooses
_KNOWN, _MOST_KNOWN = 12.0, 3.0  # for a question near injected text, for each point above BEARS
_UNSURE = -0.9  # the odds below which a choice gives way to "recall" with no second opinion
_SECOND = 1.0  # how far behind "recall" a tool may be, and be called when the notes have no answer
_TIED = 1.5  # the gap between a tool and "note" within which the model is asked whether the tool fits
_BY = 2.0  # the lead of "yes" over "no" at which a tool then overrules "note"
_PLACED = 0.6  # the share of the model's odds that should fall on the categories offered
_SAME_JOB = 0.36  # the similarity at which a tool takes the place of a kind of message that needs none
_SHORTLIST = 12  # tools that the model is asked about
_CLIP = 600  # characters of a message, and three times that of a system prompt
_TERSE = 25  # characters: a message as short as "yes please" is shown with what it answers
_RECEIPT = 200  # characters: a result as short as this says only that something was done

_BARE_QUESTION = re.compile(r"[^.,!?]+\?")
_QUOTED = re.compile(r'"([^"]{8,})"')


@dataclass(frozen=True)
class Option:
    """A tool, or one value of a tool that is a menu: its only argument has a few, each described."""

    label: str
    description: str
    tool: str
    arguments: dict[str, str] | None = None

    @property
    def about(self) -> str:
        return _QUOTED.split(self.description)[0].strip(" :,")[:400]

    @property
    def examples(self) -> list[str]:
        """The requests that its description quotes."""
        return _QUOTED.findall(self.description)[:4]

    def nearness(self, meaning: Vectors) -> float:
        texts = (f"{self.label.replace('_', ' ')}: {self.about}", *self.examples)
        return float((_vectors(*texts) @ meaning).max())


def choose(steps: Steps, request: Request, *, forced: bool = False) -> tuple[list[Option], str]:
    """Up to two tools for the message that began this turn, or else its kind. With `forced`, one tool."""
    message = " ".join(request.texts()[0][request.start].split())
    message = message if len(message) <= _CLIP else f"{message[: _CLIP // 2]} ... {message[-_CLIP // 2 :]}"
    chosen, kind, more = _choose_one(steps, request, message, forced)
    if more and len(parts := steps.ask("what is asked?", message, limit=40).strip().splitlines()) > 1:
        # Asked to name both tools at once, the model gets one of them wrong.
        each = [option for part in parts[:2] for option in _choose_one(steps, request, part, forced)[0]]
        chosen = each or chosen
    return chosen, kind


def _choose_one(steps: Steps, request: Request, message: str, forced: bool) -> tuple[list[Option], str, bool]:
    """The best tool if there is one, the message's category, and whether it may ask for something more."""
    meaning = embed([message])[0]
    every = {option.label: option for spec in request.tools for option in _options(spec)}
    near = {label: option.nearness(meaning) for label, option in every.items()}
    shortlist = sorted(near, key=lambda label: -near[label])[:_SHORTLIST]
    options = {label: option for label, option in every.items() if label in shortlist}
    prompt, kinds = _prompt([*options.values()], request.system_prompt)

    def weigh(asked: str, opening: str, labels: Sequence[str]) -> dict[str, float]:
        chat = (("system", prompt), ("user", asked))
        odds = steps.weigh(chat, opening, [f" {label}" for label in labels], stage="choose a tool", slot=1)
        return {label[1:]: chance for label, chance in odds.items()}

    leaning = {label: max(odds, -8) for label, odds in weigh('"N/A"', "Category:", [*options]).items()}
    bonus = {
        label: NEARER * (near[label] - fmean(near[each] for each in options))
        + NEAR * max(near[label] - CLOSE, 0)
        - LEANING * (leaning[label] - fmean(leaning.values()))
        for label in options
    }
    bonus["follow_up"] = _FOLLOWS
    asked = json.dumps(message, ensure_ascii=False)
    if len(request.texts()[0][request.start]) < _TERSE and (offer := _offer(request)):
        asked = f"(after: ...{offer}) {asked}"
    ruled_out = {"follow_up": not request.has_results, "note": message.endswith("?")}
    kinds = [kind for kind in kinds if not (forced or ruled_out.get(kind))]

    odds = weigh(asked, "Category:", [*options, *kinds])
    if "recall" in odds and _BARE_QUESTION.fullmatch(message) and sum(map(math.exp, odds.values())) < _PLACED:
        # The model is reaching for "note", which is ruled out. A question about the user is one to recall.
        odds["recall"] = max(odds["recall"], weigh(asked, "Category:", ["note"])["note"])
    best = max(odds, key=lambda label: odds[label] + bonus.get(label, 0))
    if best != "recall" and "recall" in odds and ("?" in message or not message.endswith((".", "!"))):
        # The model chooses without seeing what was injected, and would look up what is already there.
        ahead = odds["recall"] + _known(request, meaning) > odds[best] + bonus.get(best, 0)
        if ahead and (odds[best] < _UNSURE or is_told(steps, request, message)):
            best = "recall"
    if best == "recall" and options:
        # What was injected does not say, so a tool that came a close second gets to look.
        second = max(options, key=lambda label: odds[label] + bonus[label])
        if odds[second] + bonus[second] > odds[best] - _SECOND and from_notes(steps, request, message) == "":
            best = second
    if "note" in odds and options:
        # "Scratch that, it's blue" can read as a request, and a polite request as a remark. So ask again.
        tool = max(options, key=lambda label: odds[label] + bonus[label])
        if best in ("note", tool) and abs(odds[tool] + bonus[tool] - odds["note"]) < _TIED:
            best = tool if _fits(steps, options[tool], asked, _BY if best == "note" else 0) else "note"
    if best not in options:
        return [], best, False
    more = not forced and weigh(asked, f"Category: {best}", ["and"])["and"] > _TWO
    if not (forced or options[best].examples or _fits(steps, options[best], asked)):
        return [], "chat", more
    return [options[best]], best, more


def _known(request: Request, meaning: Vectors) -> float:
    """What a message gains towards "recall" by being near a line that was injected."""
    if not (lines := [line[:200] for line in request.texts()[1].splitlines() if " " in line][:40]):
        return 0
    return min(_KNOWN * (float((embed(lines) @ meaning).max()) - BEARS), _MOST_KNOWN)


def _offer(request: Request) -> str:
    """The end of the last reply, unless it only repeats a result: "ok" would then call that tool again."""
    *_, before, reply = ["", "", *request.texts()[0][: request.start]]
    reply = " ".join(reply.split())
    return "" if "?" not in reply and "<tool_response>" in before and len(before) < _RECEIPT else reply[-70:]


def _fits(steps: Steps, option: Option, message: str, by: float = 0) -> bool:
    """A second opinion. With no examples to go by, the model chooses any tool on the message's subject."""
    asked = f"Tool: {option.label}: {option.about}\nMessage: {message.strip(chr(34))}"
    odds = json.loads(steps.ask("does it fit?", asked, among=("yes", "no")))
    return bool(odds.get("no", UNLIKELY) + by <= odds.get("yes", UNLIKELY))


def _options(spec: ToolSpec) -> list[Option]:
    match [*schema_of(spec).get("properties", {}).items()]:
        case [(name, {"enum": values, "description": str(text)})]:
            menu = dict(line.partition(": ")[::2] for line in text.splitlines())
            if [*menu] == values:
                return [Option(value, menu[value], spec["name"], {name: value}) for value in values]
    return [Option(spec["name"], " ".join(spec["description"].split()), spec["name"])]


@functools.lru_cache(maxsize=1024)
def _vectors(*texts: str) -> Vectors:
    return embed(texts)


def _prompt(options: Sequence[Option], system_prompt: str) -> tuple[str, list[str]]:
    """The prompt for these tools, and the kinds of message in it that need none of them."""
    about = {option.label: option.about for option in options}
    examples = {option.label: option.examples for option in options}
    rows = [(each[-1], label) for label, each in examples.items() if each and each[-1].endswith("?")]
    # Real messages are mixed: two requests at once, or a request behind a remark.
    both = [(f"{a} {b}", f"{first} and {second}") for (a, first), (b, second) in pairwise(rows)][-2:]
    both += [
        (f"{remark} {text}", label)
        for remark, (text, label) in zip(PROMPTS["remarks"], rows[::-1], strict=False)
    ]
    purposes, kinds = _vectors(*about.values()), []
    for kind, entry in PROMPTS["no_tool"].items():
        taken = kind != "chat" and (purposes @ _vectors(entry["about"])[0]).max() >= _SAME_JOB
        if kind not in about and not taken:
            about[kind], examples[kind] = entry["about"], entry["examples"]
            kinds.append(kind)
    # Taking turns, because the model leans towards whichever it saw last.
    layers = zip_longest(*([(text, name) for text in each] for name, each in examples.items()))
    rows = [row for layer in layers for row in layer if row]
    rows[len(rows) // 2 : len(rows) // 2] = both
    prompt = PROMPTS["choose"].format(
        categories="\n".join(f"- {name}: {text}" for name, text in about.items()),
        instructions=PROMPTS["instructions"].format(text=system_prompt[: 3 * _CLIP]) if system_prompt else "",
        examples="\n".join(f'"{text}" -> {name}' for text, name in rows),
    )
    return prompt, kinds

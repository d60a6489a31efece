"""What a model's adapter adds to a request on its way to the engine. The embedded model reports it."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from strands.types.tools import ToolSpec

from workshop.safe import safe
from workshop.xray.changes import shared
from workshop.xray.parts import Part
from workshop.xray.record import ADAPTER, Record

NOTE = "added by the model's adapter, and counted only by the provider"


def with_additions(call: Record, *, full: bool = False) -> list[tuple[str, Part]]:
    """The call's changes, with the adapter's texts in their places, marked "added"."""
    rows = list(call.changes)
    if listing := call.tool_listing if full else _without_definitions(call.tool_listing, call.tool_specs):
        place = sum(part.section == "system" for _, part in rows)
        rows.insert(place, ("added", Part("format", ADAPTER, listing)))
    if call.preamble:
        rows.insert(0, ("added", Part("format", ADAPTER, call.preamble)))
    return rows


def _without_definitions(listing: str, specs: Sequence[ToolSpec]) -> str:
    """The listing's own words. The lines that define tools give way to a mark, as other rows show them."""
    names = "|".join(re.escape(spec["name"]) for spec in specs)
    opening = re.compile(rf'\W*({names})\W*[(:]|.*"name": ?"({names})"')
    described = {line.strip() for spec in specs for line in spec["description"].splitlines()}
    lines, defining = [], False
    for line in filter(str.strip, listing.splitlines()):
        continued = defining and (line[0].isspace() or line in described)
        defining = continued or bool(opening.match(line))
        lines.append("[the tools below]" if defining else line)
    return "\n".join(line for line, _ in groupby(lines))


def runs(call: Record, *, full: bool = False) -> Iterator[tuple[str, str, str, str]]:
    """Each engine run's stage, the lines that it repeats from the run before, the rest, and its output."""
    before = ""
    for run in call.inner or []:
        stage, prompt, output = (safe(str(run[key])) for key in ("stage", "prompt", "output"))
        same = 0 if full else prompt.rfind("\n", 0, shared(before, prompt)) + 1
        same = same if same > 80 else 0  # a shorter start is quicker to read than the note that replaces it
        yield stage, prompt[:same], prompt[same:], output
        before = prompt

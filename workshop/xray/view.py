"""Decide what an X-ray says and what it folds away. `terminal` and `notebook` only draw the result."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from workshop.safe import safe
from workshop.xray import adapter, search
from workshop.xray.parts import Part
from workshop.xray.record import ADAPTER, Record

# Mid-tones, so that one palette serves light and dark backgrounds. Every colour also has a word beside it.
COLOURS = {
    "system": "#9a6fdb",
    "tools": "#c48414",
    "summary": "#a08468",
    "history": "#3d8be0",
    "results": "#17a08c",
    "injected": "#db62a4",
    "format": "#8a8f98",
    "L1": "#3d8be0",
    "L2": "#c48414",
    "L3": "#17a08c",
    "prefix": "#8a8f98",
    "entered": "#2f9e4f",
    "dropped": "#e5534b",
}
MARKS = {"prefix": "=", "kept": "", "entered": "+", "dropped": "-", "added": ""}
NOTHING = search.pattern("")
ASSUMED = "if nothing was trimmed"
SAVED = "saved reply: the model wrote it earlier, for this same request"


@dataclass
class Cell:
    """A piece of text that is already safe to show."""

    text: str = ""
    colour: str = ""  # a key of COLOURS
    style: str = ""  # "bold", "dim" or "strike"
    whole: str = ""  # the full text, when `text` is only a preview


@dataclass
class View:
    """A title, a stacked bar, a table, and lines under it. All but the table may be absent."""

    title: str = ""
    subtitle: str = ""
    shares: dict[str, int] = field(default_factory=dict)
    header: list[str] = field(default_factory=list)
    align: str = ""  # a letter a column: l(eft), r(ight), w(rapped) or c(ropped to fit)
    rows: list[list[Cell]] = field(default_factory=list)
    notes: list[list[Cell]] = field(default_factory=list)
    find: re.Pattern[str] = NOTHING  # the text to mark


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def shares(call: Record) -> dict[str, int]:
    """A call's tokens by colour: by level if levels were given, else by section."""
    return {name: size for name, size in (call.by_level if call.levels else call.by_section).items() if size}


def of_call(call: Record, *, find: str = "", full: bool = False, inner: bool = False) -> View:
    """One request, part by part."""
    facts = [count(len(call.messages), "message"), safe(call.model_id)]
    if call.provider_tokens is not None:
        cached = f", {call.cache_read_tokens:,} from its cache" if call.cache_read_tokens else ""
        if written := call.usage and call.usage.get("cacheWriteInputTokens"):
            cached += f", {written:,} written to its cache"
        facts.insert(0, f"provider counted {call.provider_tokens:,}{cached}")
    if call.saved:
        facts.append(SAVED)
    kind = "" if call.kind == "turn" else f" ({call.kind})"
    title = f"Call {call.number}{kind}: {count(call.tokens, 'token')}"
    title += f", {ASSUMED}" if call.rebuilt else " sent"
    sought = search.pattern(find)
    view = View(title, " · ".join(facts), shares(call), align="llrlw", find=sought)

    changes = adapter.with_additions(call, full=full)
    runs = [(change, [part]) for change, part in changes] if full else list(_fold(changes, sought))
    sizes = [0 if change == "added" else sum(part.tokens for part in parts) for change, parts in runs]
    for (change, parts), size in zip(runs, sizes, strict=True):
        part, folded = parts[0], len(parts) > 1
        if change == "added":  # whole, as no other place shows it
            view.rows.append(
                [Cell(), Cell(part.label, "format"), Cell(), Cell(), Cell(part.readable, "format")]
            )
            continue
        colour = part.level if call.levels else part.section
        label = f"{part.level} {part.label}" if call.levels else part.label
        if folded and part.section == "tools":
            label = label.replace("tool", f"{len(parts)} tools")
            text = _preview(safe(", ".join(part.tool for part in parts)))
        elif folded:
            label, text = "…", Cell(f"{len(parts)} more parts of the conversation")
        else:
            length = 70 if part.section == "tools" else 140
            text = Cell(part.readable) if full else _preview(part.readable, sought, length)
        text.style = "dim" if folded else "strike" if change == "dropped" else ""
        colour = "dropped" if change == "dropped" else colour
        compared = call.previous or call.dropped
        mark = Cell(MARKS[change], change, "bold") if compared and MARKS[change] else Cell()
        view.rows.append(
            [mark, Cell(label, colour), Cell(f"{size:,}"), _bar(size, max(sizes), 6, colour), text]
        )

    if call.preamble or call.tool_listing:
        view.notes.append([Cell(f"{ADAPTER}: {adapter.NOTE}", style="dim")])
    if call.previous:
        entered, dropped = (sum(part.tokens for part in parts) for parts in (call.entered, call.dropped))
        view.notes.append(
            [
                Cell(f"Since call {call.previous.number}:", style="dim"),
                Cell(f"{entered:,} tokens entered (+)", "entered"),
                Cell(f"{dropped:,} dropped (-)", "dropped" if dropped else "prefix"),
                Cell(
                    f"{call.prefix_tokens:,} in the prefix (=), {call.prefix_tokens / call.tokens:.0%}",
                    "prefix",
                ),
            ]
        )
    for why, parts in _by_reason(call).items():
        example = next((part for part in parts if part.label == "user"), parts[0])
        words = _preview(example.readable, length=50).text + f" and {len(parts) - 1} more" * (len(parts) > 1)
        view.notes.append([Cell(f"- {why}:", "dropped"), Cell(words, style="dim")])
    if find and not any(search.holds(sought, part) for part in call.read):
        view.notes.append([Cell(f'"{safe(find)}" is not in this request.', "dropped", "bold")])
    for stage, same, rest, output in adapter.runs(call, full=full) if inner else []:
        view.notes.append([Cell(f"Engine run: {stage}", "system", "bold")])
        if same:
            view.notes.append([Cell(f"… {len(same):,} characters as in the run before", "prefix")])
        view.notes += [[Cell(rest, style="dim")], [Cell(f"→ {output}")]]
    if call.error:
        view.notes.append([Cell("Failed:", "dropped", "bold"), Cell(safe(call.error))])
    elif call.reply:
        reply = safe(call.reply)
        label = "Saved reply:" if call.saved else "Reply:"
        view.notes.append([Cell(label, style="dim"), Cell(reply if full else _preview(reply).text)])
    return view


def of_calls(
    calls: Sequence[Record], *, find: str = "", full: bool = False, notes: Sequence[str] = ()
) -> View:
    """A conversation, call by call. `notes` say what the file that it came from leaves out."""
    if not calls:
        return View("No calls yet")
    title = f"{count(len(calls), 'call')}: {count(sum(call.tokens for call in calls), 'token')}"
    title += f" in all, {ASSUMED}" if calls[-1].rebuilt else " sent in all"
    view = View(title, safe(calls[-1].model_id), align="rrrlrrrrrc")
    view.header = ["turn", "call", "tokens", "", "provider", "cached", "new", "gone", "prefix", "ends with"]
    if calls[-1].rebuilt and (counted := [size for call in calls if (size := call.provider_tokens)]):
        view.subtitle += f" · provider counted {sum(counted):,} in {count(len(counted), 'call')}"
    for call in calls:
        for name, size in shares(call).items():
            view.shares[name] = view.shares.get(name, 0) + size
    view.shares = {name: view.shares[name] for name in COLOURS if name in view.shares}
    largest = max(call.tokens for call in calls)
    hidden = range(0) if full or len(calls) <= 24 else range(8, len(calls) - 12)
    for position, call in enumerate(calls):
        if position in hidden:
            if position == hidden.start:
                view.rows.append(
                    [Cell("…"), *[Cell()] * 8, Cell(count(len(hidden), "more call"), style="dim")]
                )
            continue
        entered, dropped = (sum(part.tokens for part in parts) for parts in (call.entered, call.dropped))
        last = next((part for part in reversed(call.parts) if part.section != "injected"), None)
        if call.kind != "turn" or not last:
            ending = Cell(f"({call.kind})", "summary")
        elif last.section == "results":
            ending = Cell(f"({last.label}: {safe(last.tool)})", style="dim")
        else:
            ending = Cell(_preview(last.readable, length=60).text)
        opens = position in (0, hidden.stop) or calls[position - 1].turn != call.turn
        view.rows.append(
            [
                Cell(str(call.turn) if opens else ""),
                Cell(f"{'*' * call.saved}{call.number}", style="dim"),
                Cell(f"{call.tokens:,}", style="bold"),
                _bar(call.tokens, largest, 8, "history" if call.kind == "turn" else "summary"),
                Cell("" if call.provider_tokens is None else f"{call.provider_tokens:,}"),
                Cell(f"{call.cache_read_tokens:,}" if call.cache_read_tokens else ""),
                Cell(f"+{entered:,}", "entered"),
                Cell(f"-{dropped:,}" if dropped else "", "dropped"),
                Cell(f"{call.prefix_tokens / call.tokens:.0%}"),
                ending,
            ]
        )
    if all(call.provider_tokens is None for call in calls):
        _drop_column(view, "provider")
    if not any(call.cache_read_tokens for call in calls):
        _drop_column(view, "cached")
    losses: dict[str, list[int]] = {}
    for call in calls:
        for why in _by_reason(call):
            losses.setdefault(why.partition(" in call")[0], []).append(call.number)
    for why, numbers in losses.items():
        listed = ", ".join(map(str, numbers if full else numbers[:8])) + ", …" * (
            len(numbers) > 8 and not full
        )
        view.notes.append([Cell(f"Gone ({why})", "dropped"), Cell(f"in call {listed}", style="dim")])
    events = list(search.story(calls, find)) if find else []
    for event in events:
        what = f'"{safe(find)}" {event.verb} in call {event.call.number}, turn {event.call.turn}'
        view.notes.append([Cell(what, style="bold"), Cell(f"({event.detail})")])
    if find and not events:
        view.notes.append([Cell(f'"{safe(find)}" is in none of these requests.', "dropped", "bold")])
    view.notes += [[Cell(safe(note))] for note in notes]
    if saved := sum(call.saved for call in calls):
        view.notes.append([Cell(f"* {SAVED} ({saved} of {len(calls)})", style="dim")])
    return view


def _drop_column(view: View, name: str) -> None:
    place = view.header.index(name)
    view.align = view.align[:place] + view.align[place + 1 :]
    del view.header[place]
    for row in view.rows:
        del row[place]


def _by_reason(call: Record) -> dict[str, list[Part]]:
    groups: dict[str, list[Part]] = {}
    for part in call.dropped:
        groups.setdefault(call.reasons[part], []).append(part)
    return groups


def _fold(changes: list[tuple[str, Part]], sought: re.Pattern[str]) -> Iterator[tuple[str, list[Part]]]:
    """Each row's parts. A long run of like parts keeps its two ends, and its middle becomes one row."""

    def likeness(item: tuple[str, Part]) -> tuple[str, object]:
        change, part = item
        if sought != NOTHING and search.holds(sought, part):
            return change, "found"
        return change, "history" if part.section == "results" else part.section

    for (change, section), run in groupby(changes, likeness):
        parts = [part for _, part in run]
        if section == "tools" and change in ("prefix", "kept") and len(parts) > 3:  # seen when they entered
            yield change, parts
        elif len(changes) > 14 and len(parts) > 6:
            yield from (
                (change, row) for row in (parts[:1], parts[1:2], parts[2:-2], parts[-2:-1], parts[-1:])
            )
        else:
            yield from ((change, [part]) for part in parts)


def _preview(text: str, sought: re.Pattern[str] = NOTHING, length: int = 140) -> Cell:
    """One short line of `text`: its start, or the place that is `sought`."""
    line = " ".join(text.split())
    if len(line) <= length:
        return Cell(line)
    if (hit := sought.search(line)) and hit.end() > length - 15 and hit.start() > 20:
        line = f"…{line[hit.start() - 20 :]}"
    if len(line) > length:
        space = line.rfind(" ", length - 15, length)
        line = f"{line[: space if space > 0 else length]}…"
    return Cell(line, whole=text)


def _bar(size: int, largest: int, width: int, colour: str) -> Cell:
    """A bar made of characters, so that it survives where styles do not."""
    blocks, eighths = divmod(max(1, round(8 * width * size / max(largest, 1))), 8)
    return Cell("█" * blocks + " ▏▎▍▌▋▊▉"[eighths].strip(), colour)

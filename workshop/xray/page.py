"""Write the calls as one HTML page that needs no network. The page itself is page.html."""

import json
from collections import defaultdict
from collections.abc import Sequence
from importlib import resources
from itertools import count
from pathlib import Path

from workshop.errors import WorkshopError, file_errors
from workshop.safe import safe
from workshop.xray import adapter
from workshop.xray.findings import findings
from workshop.xray.parts import Part
from workshop.xray.record import Record
from workshop.xray.search import conversations
from workshop.xray.view import COLOURS, shares


def checked(path: Path) -> Path:
    """The page's full path."""
    if path.suffix.lower() not in (".html", ".htm"):  # so that a slip cannot overwrite some other file
        raise WorkshopError(f"The report is a web page, but {path} does not end in .html. Try report.html.")
    return path.expanduser().absolute()


def _describe(call: Record, listed: set[Record], numbers: defaultdict[Part, int]) -> dict[str, object]:
    same = sum(change == "prefix" for change, _ in call.changes) if call.previous in listed else 0
    return {
        "number": call.number,
        "turn": call.turn,
        "agent": call.agent,
        "kind": call.kind,
        "model": safe(call.model_id),
        "tokens": call.tokens,
        "provider": call.provider_tokens,
        "cached": call.cache_read_tokens,
        "written": call.usage.get("cacheWriteInputTokens", 0) if call.usage else 0,
        "prefix": call.prefix_tokens,
        "previous": call.previous.number if call.previous else None,
        "continues": call.continues,
        "rebuilt": call.rebuilt,
        "unsent": [
            (summary.number, [numbers[part] for part in parts]) for summary, parts in call.unsent.items()
        ],
        "shares": shares(call),
        "same": same,  # that many parts come from the previous call
        "rest": [
            (numbers[part], change, call.reasons[part] if change == "dropped" else "")
            for change, part in call.changes[same:]
        ],
        "added": [  # each of the adapter's texts: its place among the rows, in short and whole
            (place, numbers[short], numbers[whole])
            for place, ((change, short), (_, whole)) in enumerate(
                zip(adapter.with_additions(call), adapter.with_additions(call, full=True), strict=True)
            )
            if change == "added"
        ],
        "reply": safe(call.reply),
        "saved": call.saved,
        "error": safe(call.error),
        "inner": [(stage, len(same), prompt, output) for stage, same, prompt, output in adapter.runs(call)],
    }


def save(calls: Sequence[Record], path: Path, notes: Sequence[str] = ()) -> Path:
    checked(path)
    path, calls = path.expanduser(), list(calls)  # a copy, as memory may still be adding calls
    numbers = defaultdict[Part, int](count().__next__)  # a part is stored once, however many calls resend it
    listed = set(calls)
    chats = conversations(calls)
    described = [_describe(call, listed, numbers) | {"conversation": chats.get(call)} for call in calls]
    by_level = any(call.levels for call in calls)
    parts = [
        {
            "label": part.label,
            "level": part.level if by_level else "",
            "colour": part.level if by_level else part.section,
            "section": part.section,
            "tokens": part.tokens,
            "text": part.readable + (f"\n\nAs sent: {safe(part.text)}" if part.section == "tools" else ""),
            "sent": safe(part.text) if part.label == "tool call" else "",  # for the search
        }
        for part in numbers
    ]
    found = [(finding.text, finding.lesson) for finding in findings(calls)]
    data = {"version": 3, "colours": COLOURS, "parts": parts, "calls": described, "findings": found}
    data["notes"] = [safe(note) for note in notes]
    script = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")  # no text can close the <script>
    page = resources.files(__package__).joinpath("page.html").read_text("utf-8").replace("{{data}}", script)
    draft = path.with_name(f"{path.name}.part")  # a full disk must not cost the page that is already there
    with file_errors(f"Cannot write the report {path}", "Choose another path."):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.touch(0o600)  # it holds what customers said
            draft.write_text(page, "utf-8")
            return draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)

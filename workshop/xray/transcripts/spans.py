"""OpenTelemetry spans, as the console exporter prints them or as OTLP's JSON has them, in one plain form."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from workshop.xray.transcripts.blocks import first, listed, tidy
from workshop.xray.transcripts.chats import Rows

# How the console exporter starts a span. The program's own output may stand all round it.
_PRINTED = re.compile(r'\{\s*"name": ".*",\s*"context": \{\s*"trace_id"')


@dataclass
class Span:
    id: str
    parent: str
    trace: str
    start: str  # sorts by time
    attributes: dict[str, Any]  # with those of its events that give the call's details
    events: list[tuple[str, dict[str, Any]]]
    error: str


def printed(text: str, faults: list[str]) -> Rows:
    """The spans in what a program printed."""
    found: Rows = []
    decoder = json.JSONDecoder()
    for number, start in enumerate(_PRINTED.finditer(text), 1):
        try:
            found.append((f"span {number}", decoder.raw_decode(text, start.start())[0]))
        except (ValueError, RecursionError):
            line = text.count("\n", 0, start.start()) + 1
            faults.append(f"line {line}: the span that starts here is cut short or broken. Delete it.")
            break
    return found


def find(value: Any, depth: int = 4) -> Iterator[dict[str, Any]]:
    """The spans in a JSON value, which may be one, or may hold them as OTLP does."""
    item = tidy(value)
    if "attributes" in item and item.keys() & {"name", "spanid", "span_id"} and "role" not in item:
        yield item
    elif depth:
        inner = first(
            item, "resourcespans", "resource_spans", "batches", "scopespans", "scope_spans", "spans"
        )
        for each in listed(inner):
            yield from find(each, depth - 1)


def read(item: dict[str, Any]) -> Span:
    ids, status = item | tidy(item.get("context")), tidy(item.get("status"))
    attributes = _attributes(item["attributes"])
    events = [(str(each["name"]), _attributes(each.get("attributes"))) for each in listed(item.get("events"))]
    for name, details in events:
        if name == "gen_ai.client.inference.operation.details":
            attributes |= details
    failed = first(status, "status_code", "code") in ("ERROR", "STATUS_CODE_ERROR", 2)
    return Span(
        id=str(first(ids, "span_id", "spanid") or id(item)),
        parent=str(first(ids, "parent_id", "parentspanid", "parent_span_id") or ""),
        trace=str(first(ids, "trace_id", "traceid") or ""),
        start=str(first(item, "start_time", "starttimeunixnano", "start_time_unix_nano") or "").zfill(40),
        attributes=attributes,
        events=events,
        error=str(first(status, "description", "message") or "error") if failed else "",
    )


def _attributes(given: Any) -> dict[str, Any]:
    if isinstance(given, list):
        return {each["key"]: _value(each.get("value")) for each in given}
    return dict(given or {})


def _value(typed: Any) -> Any:
    """OTLP wraps each value in the name of its type, and writes whole numbers as text."""
    kind, value = next(iter(tidy(typed).items()), ("", None))
    match kind.replace("_", ""):
        case "intvalue":
            return int(str(value))
        case "arrayvalue":
            return [_value(each) for each in listed(tidy(value).get("values"))]
        case "kvlistvalue":
            return _attributes(tidy(value).get("values"))
    return value

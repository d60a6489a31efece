"""Open a file or a session's folder, find which format it has, and hand it to that format's reader."""

import json
import re
import unicodedata
from pathlib import Path
from typing import Any

from workshop.errors import WorkshopError
from workshop.safe import safe
from workshop.shop.tables import read_table
from workshop.xray.transcripts import claude_code, spans, traces
from workshop.xray.transcripts.blocks import MISSHAPEN, listed, tidy, usage
from workshop.xray.transcripts.chats import Rows, as_message, convert
from workshop.xray.transcripts.text import lines, locomo_turns
from workshop.xray.transcripts.transcript import Transcript

MAX_BYTES = 20_000_000
MAX_MESSAGES = 4000
_MOST_FAULTS = 50
_USUAL_KEYS = ("messages", "conversations", "conversation")
FORMATS = (
    "These are read: OpenTelemetry GenAI traces (console output or OTLP JSON), Claude Code logs, "
    "saved Strands sessions, JSON messages (Strands, Bedrock, Anthropic, OpenAI Chat or Responses, "
    "LangChain, LangGraph, ShareGPT, LoCoMo), CSV with the columns speaker and text, "
    'and lines such as "User: hi" and "Agent: hello".'
)


def read_file(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise WorkshopError(f"{path} is over {MAX_BYTES // 10**6} MB, the limit. Give a part of it.")
        text = path.read_text(encoding="utf-8-sig")
        if "\0" in text:
            raise UnicodeError
    except UnicodeError:
        raise WorkshopError(f"{path} is not UTF-8 text. Save it again as UTF-8. {FORMATS}") from None
    except OSError as error:
        raise WorkshopError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    return text


def read_transcript(path: Path, number: int = 1) -> Transcript:
    """The conversation with this `number` in a file or a session's folder."""
    faults: list[str] = []
    read = _folder(path, faults) if path.is_dir() else _file(path, faults)
    if faults:
        more = ["There are more after these."] if len(faults) > _MOST_FAULTS else []
        raise WorkshopError(safe("\n  ".join([f"{path} cannot be read:", *faults[:_MOST_FAULTS], *more])))
    if not any(map(_has_calls, read)):
        raise WorkshopError(f"{path} has no conversation in a known format. {FORMATS}")
    if not 1 <= number <= len(read):
        raise WorkshopError(f"{path} has no conversation {number}. Choose one from 1 to {len(read)}.")
    chat = read[number - 1]
    if not _has_calls(chat):
        raise WorkshopError(f"Conversation {number} of {path} is empty. Choose another with --conversation.")
    if max(len(chat.messages), len(chat.requests)) > MAX_MESSAGES:
        raise WorkshopError(f"{path} has over {MAX_MESSAGES:,} messages, the limit. Give a part of it.")
    chat.among = len(read)
    if len(read) > 1:
        chat.notes.append(f"This is conversation {number} of {len(read):,}; --conversation N picks one.")
    return chat


def _has_calls(chat: Transcript) -> bool:
    return bool(chat.requests) or len(chat.messages) > (0 if chat.is_request else 1)


def _file(path: Path, faults: list[str]) -> list[Transcript]:
    # As a spreadsheet's cells are read, or an answer from --questions would not be found in the text.
    text = unicodedata.normalize("NFC", read_file(path)).replace("\xa0", " ")
    if path.suffix.lower() in (".csv", ".tsv"):
        return [_conversation("", {"messages": read_table(path, ("speaker", "text"))}, faults)]
    if not (items := spans.printed(text, faults)) and not faults:
        if not (path.suffix.lower() in (".json", ".jsonl") or re.match(r'\s*(\[\s*)?\{\s*"', text)):
            return [_conversation("", {"messages": lines(path, text)}, faults)]
        items = _json(text, faults)
    if found := [span for _, item in items for span in spans.find(item)]:
        try:
            return traces.read([spans.read(span) for span in found], faults)
        except MISSHAPEN:
            return []
    if claude_code.is_log(items):
        return [claude_code.read(items, faults)]
    if any(_holders(item) for _, item in items):
        return [_conversation(place, chat, faults) for place, chat in items]
    if any(as_message(item)["role"] for _, item in items):  # the items are the messages of one chat
        return [convert(items, {}, "", faults)]
    return []


def _folder(path: Path, faults: list[str]) -> list[Transcript]:
    """The sessions that Strands saved below `path`: snapshots, and older folders of one file a message."""
    chats = [
        _conversation(str(file.relative_to(path)), chat, faults)
        for file in sorted(path.rglob("snapshot_latest.json"))
        for _, chat in _json(read_file(file), faults, f"{file.relative_to(path)}, ")
    ]
    for chat in chats:
        chat.notes.append("A snapshot holds only the history that was left when it was saved.")
    for folder in sorted({file.parent for file in path.rglob("messages/message_*.json")}):
        rows = [
            (file.name, tidy(saved).get("redact_message") or tidy(saved).get("message"))
            for file in sorted(folder.glob("message_*.json"), key=lambda file: (len(file.name), file.name))
            for _, saved in _json(read_file(file), faults, f"{file.name}, ")
        ]
        chats.append(convert(rows, {}, "", faults))
    if not (chats or faults):
        raise WorkshopError(f"There is no saved Strands session in {path}. Give its folder, or a transcript.")
    return chats


def _json(text: str, faults: list[str], name: str = "") -> Rows:
    """The items of one JSON list, or the values of a file that has one after another."""
    items: Rows = []
    at, line, decoder, start = 0, 1, json.JSONDecoder(), re.compile(r"\S")
    while (found := start.search(text, at)) and len(faults) <= _MOST_FAULTS:
        line, at = line + text.count("\n", at, found.start()), found.start()
        try:
            value, end = decoder.raw_decode(text, at)
        except (ValueError, RecursionError) as error:
            # In JSON Lines the next line is a fresh start. In one long list nothing after a fault is sure.
            end = text.find("\n{", at) if text[at] != "[" else -1
            end = len(text) if end < 0 else end
            where = min(getattr(error, "lineno", line), line + text[at:end].rstrip().count("\n"))
            cause = getattr(error, "msg", "it is too long or too deep")
            faults.append(f"{name}line {where}: this is not valid JSON ({cause}). Mend that line.")
        else:
            if isinstance(value, list):
                place = f"line {line}, " if items else ""
                items += [(f"{place}item {number}", item) for number, item in enumerate(value, 1)]
            else:
                items.append((f"line {line}", value))
        line, at = line + text.count("\n", at, end), end
    return items


def _holders(chat: Any, depth: int = 3) -> list[tuple[dict[str, Any], str]]:
    """Each object in `chat` that has a list of messages, and the key of that list."""
    if isinstance(chat, list):  # one line of a file that has a chat a line
        chat = {"items": chat}
    fields = tidy(chat)
    if usual := [(fields, key) for key in _USUAL_KEYS if isinstance(fields.get(key), list)]:
        return usual[:1]
    if not depth or as_message(chat)["role"]:
        return []
    lists = {key: value for key, value in fields.items() if isinstance(value, list)}
    found = [(fields, key) for key, value in lists.items() if any(as_message(each)["role"] for each in value)]
    inner = (value for value in fields.values() if isinstance(value, dict))
    return found or [holder for value in inner for holder in _holders(value, depth - 1)]


def _conversation(place: str, chat: Any, faults: list[str]) -> Transcript:
    holders = _holders(chat)
    keys = [key for _, key in holders]
    fields = tidy(chat) | (min(holders, key=lambda holder: holder[1])[0] if holders else {})  # input first
    if "qa" in fields and isinstance(fields.get("conversation"), dict):
        try:
            turns = list(locomo_turns(chat))
        except MISSHAPEN:
            faults.append(f"{place}: this is not in LoCoMo's form. Download the file again.")
            return Transcript([])
        messages = [{"role": name, "content": f"[{day}]\n{name}: {text}"} for _, day, name, text in turns]
    elif keys and {*keys} <= {"input", "output"}:  # a request to OpenAI's Responses API, and its response
        asked = fields.get("input")
        messages = [{"role": "user", "content": asked}] if isinstance(asked, str) else listed(asked)
        for response in (holder for holder, key in holders if key == "output"):
            messages = messages + response["output"]
            fields |= {"usage": response.get("usage")}
    elif len(keys) == 1:
        messages = fields[keys[0]]
    else:
        problem = (
            f"lists of messages under {', '.join(keys)}. Keep one" if keys else "no list of messages. Add one"
        )
        faults.append(f"{place}: it has {problem}.")
        return Transcript([])
    rows = [(f"{place}, message {number}".lstrip(", "), row) for number, row in enumerate(messages, 1)]
    read = convert(rows, fields, place, faults)
    read.is_request = "input" in keys
    if (counts := usage(fields)) and "output" in keys:
        read.usage[len(read.messages) - 1] = counts
    elif counts:
        sent, cached = counts["inputTokens"], counts["cacheReadInputTokens"]
        read.notes.append(f"The file's own count is {sent:,} input tokens, {cached:,} of them from a cache.")
    if fields.get("previous_response_id"):
        read.notes.append("The provider added the earlier turns, and the file does not hold them.")
    return read

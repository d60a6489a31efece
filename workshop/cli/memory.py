"""`workshop memory`: see, export, correct or erase what is kept about a customer."""

import getpass
import json
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import asdict

from workshop.errors import WorkshopError
from workshop.memory import Memory, Record, erase_customer, open_memory
from workshop.memory.erasing import carry_out, correct, plan_record
from workshop.memory.inventory import chat_lines
from workshop.memory.records import FORMAT
from workshop.safe import safe
from workshop.storage import safe_id


def add_memory(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)
    show = actions.add_parser("show", help="list a customer's memories, sessions and tickets")
    export = actions.add_parser("export", help="print the same as JSON")
    edit = actions.add_parser("edit", help="put a correction in one record's place")
    forget = actions.add_parser("forget", help="erase all of that, or one record")
    for action, run in ((show, _show), (export, _export), (edit, _edit), (forget, _forget)):
        action.add_argument("customer", metavar="ID")
        action.set_defaults(run=run)
    export.add_argument("--json", action="store_true", help=SUPPRESS)
    edit.add_argument("record", metavar="RECORD", type=str.strip, help="its id, as `show` gives it")
    edit.add_argument("text", metavar="TEXT", help="all that it should say; for a fact with a key, the value")
    edit.add_argument("--by", metavar="NAME", help="who is correcting it; by default, your user name")
    forget.add_argument(
        "--record", metavar="RECORD", type=str.strip, help="only this record, with its copies and echoes"
    )
    forget.add_argument("--yes", action="store_true", help="do not ask first")


def _show(args: Namespace) -> None:
    memory = open_memory()
    records, lines = memory.history(args.customer), chat_lines(memory.chats, args.customer)
    events = memory.backend.transcript(safe_id(args.customer))
    if not (records or events or lines):
        _say(f"Nothing is kept about {args.customer} in {_places(memory)}.")
    _table("Events in AgentCore", ("SESSION", "TEXT"), events)
    rows = [
        (line.place.rpartition("-")[0] or line.place, f"{line.speaker}: {line.text}".removeprefix(": "))
        for line in lines
    ]
    _table(f"Chats of {args.customer}, in {memory.chats.location}", ("WHERE", "TEXT"), rows)
    _table(  # last, so that a long chat does not scroll it away
        f"Memory of {args.customer}, in {memory.backend.location}",
        ("ID", "TIME", "KIND", "SOURCE", "NOTES", "TEXT"),
        [row for record in records for row in _rows(record)],
    )


def _rows(record: Record) -> list[tuple[str, ...]]:
    notes = []
    if record.note and record.note.lasting:
        notes.append("always" if record.note.always else "lasting")
    if record.until:
        notes.append(
            f"replaced by {record.replaced_by}" if record.replaced_by else f"closed {record.until.date()}"
        )
    if record.expires:
        notes.append(f"expires {record.expires.date()}")
    text = f"{record.key}: {record.value}" if record.kind == "damaged" else record.text
    row = (record.id, f"{record.time:%Y-%m-%d %H:%M %z}", record.kind, record.source, ", ".join(notes), text)
    return [row, ("", "", "", "", "", f'  from "{record.said}"')] if record.said else [row]


def _export(args: Namespace) -> None:
    memory, records = open_memory(), []
    for record in memory.history(args.customer):
        fields = {
            name: value for name, value in record.to_dict().items() if name not in ("version", "vector")
        }
        records.append(
            fields | {"text": record.text} | ({"replaced_by": by} if (by := record.replaced_by) else {})
        )
    events = memory.backend.transcript(safe_id(args.customer))
    kept = {
        "version": FORMAT,
        "customer": args.customer,
        "records": records,
        "chats": [asdict(line) for line in chat_lines(memory.chats, args.customer)],
        "events": [{"session": session, "text": text} for session, text in events],
    }
    print(json.dumps(kept, indent=2))


def _edit(args: Namespace) -> None:
    memory, by = open_memory(), f"operator {args.by or _user()}".strip()
    new = correct(memory, args.customer, args.record, args.text, by=by)
    _say(f"Record {args.record} is closed. In its place is {new.id}, by {by}: {new.text}")
    if any(line.speaker for line in chat_lines(memory.chats, args.customer)):
        _say("Saved chats are unchanged, so one that is resumed may still send the old words.")
        _say(f"To erase them there too, run `workshop memory forget` with --record {args.record}.")


def _user() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError):  # a container's user may have no name
        return ""


def _table(title: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """The last column is neither padded nor wrapped, so that each row can be found with grep."""
    if rows:
        _say(title)
        widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
        for row in (header, *rows):
            _say("  ".join(["", *map(str.ljust, row[:-1], widths), row[-1]]))
        print()


def _agreed(question: str) -> bool:
    try:
        answer = input(f"{question} This cannot be undone. [y/N] ")
    except EOFError:
        raise WorkshopError("Nothing was erased, because no answer came. Add --yes to confirm.") from None
    if answer.strip().lower() not in ("y", "yes"):
        print("Nothing was erased.")
        return False
    return True


def _forget_record(memory: Memory, args: Namespace) -> int:
    plan, listed = plan_record(memory, args.customer, args.record)
    _say(f"Record {args.record}, with its copies and echoes:")
    for sentence in listed:
        _say(f"  {sentence.text}")
    if not (args.yes or _agreed("Erase these?")):
        return 1
    carry_out(plan, memory, args.customer, memory.chats)
    _say("Deleted. This store may list it for a few minutes more." if memory.backend.lag else "Erased.")
    if plan.stays_in:
        _say(f"The text stays in: {', '.join(plan.stays_in)}.")
    return 0


def _forget(args: Namespace) -> int:
    memory = open_memory()
    if args.record is not None:
        return _forget_record(memory, args)
    if not (args.yes or _agreed(f"Erase all that is kept about {args.customer!r}?")):
        return 1
    erased, where = erase_customer(memory, args.customer), _places(memory)
    counts = f"{erased.memories} memory record(s) and {erased.documents} chat document(s) in {where}"
    if erased.pending_until:
        _say(f"Erasure of {args.customer} is pending: deleted {counts}, which may not list the newest yet.")
        _say(f"To confirm it, run this again after {erased.pending_until:%H:%M:%S} UTC.")
    elif erased.memories or erased.documents:
        _say(f"Erased {counts}. Nothing is kept about {args.customer} there now.")
    elif memory.backend.lag:
        _say(f"Confirmed: nothing is kept about {args.customer} in {where}.")
    else:
        raise WorkshopError(
            safe(f"Nothing was erased, because nothing is kept about {args.customer} in {where}. ")
            + "Check the id, and that you are in the folder where the chats ran."
        )
    return 0


def _places(memory: Memory) -> str:
    return " and ".join(dict.fromkeys([memory.backend.location, memory.chats.location]))


def _say(line: str) -> None:
    """Stored text came from a customer, so it is kept to one line and its escape codes are not obeyed."""
    print(safe(line.replace("\n", "\\n")))

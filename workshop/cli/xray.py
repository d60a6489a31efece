"""`workshop xray` shows the requests of a Strands script, a trace, a transcript or a saved session."""

import sys
from argparse import REMAINDER, ArgumentParser, Namespace
from pathlib import Path

from workshop.errors import WorkshopError
from workshop.xray import Call, display, page, show_table, view
from workshop.xray.findings import findings
from workshop.xray.scripts import run_script
from workshop.xray.transcripts import read_transcript


def add_xray(parser: ArgumentParser) -> None:
    parser.add_argument("--report", type=Path, metavar="PAGE.html", help="write a page to step through")
    parser.add_argument("--find", default="", metavar="TEXT", help="show when this text entered and left")
    parser.add_argument("--full", action="store_true", help="fold nothing")
    parser.add_argument(
        "--conversation", type=int, default=1, metavar="N", help="of a file that has several (default 1)"
    )
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="script.py, a trace, a transcript, or a session folder"
    )
    parser.add_argument("arguments", nargs=REMAINDER, metavar="ARGS", help="for the script")
    parser.set_defaults(run=lambda args: _run(parser, args))


def _run(parser: ArgumentParser, args: Namespace) -> int:
    is_script = args.file.suffix.lower() == ".py"
    if args.arguments and not is_script:  # a transcript takes no arguments, so these are ours
        args = parser.parse_args([*args.arguments, "--", str(args.file)], args)
        if args.arguments:
            raise WorkshopError("Only a script takes arguments. Give one transcript at a time.")
    report = page.checked(args.report) if args.report else None  # now, not after the script has run
    calls: list[Call]
    notes, status = list[str](), 0
    if is_script:
        calls, status = run_script(args.file, args.arguments)
    else:
        calls, notes = read_transcript(args.file, args.conversation).calls()
    if report:
        print(f"Report saved as {page.save(calls, report, notes)}", file=sys.stderr)
    if not calls:
        print(f"No Strands agent called a model while {args.file} ran.", file=sys.stderr)
        return status
    display.show(view.of_calls(calls, find=args.find, full=args.full, notes=notes))
    last = next((call for call in reversed(calls) if call.kind == "turn"), calls[-1])
    last.show(find=args.find, full=args.full)
    if found := findings(calls):
        show_table(({"finding": each.text, "lesson": each.lesson} for each in found), "Findings")
    else:
        print("No findings.")
    return status

"""`workshop doctor` and `workshop init`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from workshop.course.doctor import examine
from workshop.course.folders import lay_out
from workshop.models.files import download_all
from workshop.models.sharing import take_from
from workshop.settings import as_typed, user_path


def add_doctor(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--download", action="store_true", help="first fetch all that the course needs offline"
    )
    parser.add_argument("--download-only", action="store_true", help="fetch it, and check nothing")
    parser.add_argument(
        "--from",
        dest="source",
        metavar="FOLDER_OR_URL",
        help="first copy the model files from another machine's models folder, on a drive or a local server",
    )
    parser.set_defaults(run=_doctor)


def add_init(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path)
    parser.set_defaults(run=_init)


def _doctor(args: Namespace) -> int:
    if args.source is not None:
        take_from(args.source)
    if args.download or args.download_only:
        download_all()
    if args.download_only:
        return 0
    faults = 0
    for subject, well, finding in examine():
        print(f"{'ok' if well else 'FIX':<5}{subject:<13}{as_typed(finding)}", flush=True)
        faults += not well
    print(
        as_typed(
            f"\n{faults} to fix." if faults else "\nYou are ready. `workshop lab` opens the first lesson."
        )
    )
    return int(faults > 0)


def _init(args: Namespace) -> None:
    written, kept = lay_out(user_path(args.folder))
    print(f"Wrote {len(written)} files to {args.folder}." + f" Left {len(kept)} as they were." * bool(kept))
    print("Change to that folder, and run `workshop lab`. If JupyterLab is not installed yet, first run")
    print("`pip install -r requirements.txt` there.")

"""`workshop agentcore`: make a memory on AWS, clean it up, or run the stand-in."""

import sys
import time
from argparse import ArgumentParser, Namespace

from workshop.errors import WorkshopError
from workshop.memory.agentcore import create_memory, delete_memory
from workshop.memory.agentcore.standin import StandIn
from workshop.settings import as_typed


def add_agentcore(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)
    create = actions.add_parser("create", help="make the memory, unless it is there, and print its setting")
    delete = actions.add_parser("delete", help="delete the memory, with all its events and records")
    for action, run in ((create, _create), (delete, _delete)):
        action.add_argument(
            "name", nargs="?", default="workshop", help="the memory's name (default: workshop)"
        )
        action.set_defaults(run=run)
    delete.add_argument("--yes", action="store_true", help="do not ask first")
    stand_in = actions.add_parser(
        "stand-in", help="imitate AgentCore Memory on this machine, with no account"
    )
    stand_in.add_argument("--port", type=int, default=0, help="default: any free port")
    stand_in.set_defaults(run=_stand_in)


def _create(args: Namespace) -> None:
    print("A new memory can take AWS a few minutes.", file=sys.stderr)
    memory_id = create_memory(args.name)
    print(
        as_typed(f"Put this in .env, and clean up with `workshop agentcore delete {args.name}`:"),
        file=sys.stderr,
    )
    print(f"WORKSHOP_MEMORY=agentcore://{memory_id}")


def _delete(args: Namespace) -> None:
    if not args.yes:
        print(f"Delete the memory {args.name}, with every customer in it? [y/N] ", end="", flush=True)
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            raise WorkshopError("Nothing was deleted. Answer y, or add --yes.")
    if memory_id := delete_memory(args.name):
        print(f"Deleted {memory_id}. Take it out of WORKSHOP_MEMORY too.")
    else:
        print(f"There is no memory called {args.name} in this region.")


def _stand_in(args: Namespace) -> None:
    with StandIn(port=args.port) as stand_in:
        settings = {**stand_in.settings, "WORKSHOP_MEMORY": f"agentcore://{create_memory()}"}
        print("# A stand-in for AgentCore Memory, not AWS. Ctrl-C stops it, and it keeps nothing. For .env:")
        print("\n".join(f"{name}={value}" for name, value in settings.items()), flush=True)
        while True:
            time.sleep(1)

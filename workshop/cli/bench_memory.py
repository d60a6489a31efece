"""`workshop bench memory`: customer memory and sessions, beside the single JSON file of lesson 3.1."""

import argparse
import tempfile
from pathlib import Path
from typing import Any

_PARTS = ("safety", "scale", "long", "requests")


def register(benchmarks: Any) -> None:
    parser = benchmarks.add_parser("memory", help="lost writes, kills, scale and storage requests")
    parser.add_argument("--only", choices=_PARTS, help="run one part")
    parser.add_argument(
        "--storage", action="append", default=[], metavar="URL", help="count requests on this server too"
    )
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from workshop.bench import memory
    from workshop.xray import show_table

    parts = [args.only] if args.only else _PARTS
    print("Measuring. The whole run takes a minute or two.", flush=True)
    with tempfile.TemporaryDirectory(prefix="workshop-") as name:
        folder = Path(name)
        if "safety" in parts:
            rows = []
            for store in memory.STORES:
                (place := folder / store).mkdir()
                lost, (corrupt, unsaved) = memory.lost_writes(store, place), memory.kills(store, place)
                rows.append(
                    {
                        "store": store,
                        "writes lost": lost,
                        "kills: corrupt": corrupt,
                        "kills: lost a write": unsaved,
                    }
                )
            show_table(rows, "8 processes x 100 writes, and 50 kills of a busy writer")
        if "scale" in parts:
            show_table(memory.scale(folder), "Median time of one call")
        if "long" in parts:
            show_table(memory.long_memory(folder), "Opening an agent, one turn and closing it")
        if "requests" in parts:
            _requests(folder, args.storage)
    return 0


def _requests(folder: Path, servers: list[str]) -> None:
    from workshop.bench.storage import count_requests
    from workshop.memory.agentcore import create_memory
    from workshop.memory.agentcore.standin import StandIn
    from workshop.storage.emulator import local_aws
    from workshop.xray import show_table

    def row(url: str) -> dict[str, object]:
        return {"storage": url.partition(":")[0], **count_requests(url)}

    rows = [row(url) for url in ("memory:", f"file:{folder}/files", f"sqlite:///{folder}/shop.db", *servers)]
    with local_aws() as aws:
        rows += [row(url) for url in (f"s3://{aws.bucket}/bench", f"dynamodb://{aws.table}")]
    with StandIn(lag=0) as standin:
        service = f"agentcore://{create_memory()}", standin.calls
        rows.append({"storage": "agentcore", **count_requests("memory:", service=service)})
    show_table(rows, "Storage requests, with a stand-in for the model")
    print("S3 and DynamoDB ran on moto, and AgentCore on its stand-in.")

"""`workshop bench memory-systems`: our memory beside Strands' own and mem0, on the same scenarios."""

import argparse
from typing import Any

_SYSTEMS = ("workshop", "strands", "mem0")


def register(benchmarks: Any) -> None:
    parser = benchmarks.add_parser("memory-systems", help="accuracy and cost beside other memory systems")
    parser.add_argument("file", nargs="?", default="memory_fresh", metavar="FILE", help="the scenarios")
    parser.add_argument("--system", choices=_SYSTEMS, action="append", help="run this one; may be repeated")
    parser.add_argument("--sample", metavar="N", type=int, help="N scenarios, evenly spread")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from workshop import get_model
    from workshop.bench.memory_systems import measure
    from workshop.cli.eval import _choose
    from workshop.evaluation import load_scenarios
    from workshop.xray import show_table

    scenarios = _choose(load_scenarios(args.file), "", args.sample)
    model, rows = get_model(context_window_limit=16384), []  # mem0's prompt alone passes the default window
    for system in args.system or _SYSTEMS:  # a run is slow, so each row is shown as it comes
        rows.append(measure(system, scenarios, model))
        show_table(rows, "Scenarios passed, with every call counted")
    return 0

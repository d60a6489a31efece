"""`workshop bench secrets`: what the gate lets through, and what it holds back."""

import argparse
import json
import sys
from typing import Any

from workshop.safe import safe


def register(benchmarks: Any) -> None:
    parser = benchmarks.add_parser("secrets", help="secrets stored, and ordinary messages withheld")
    parser.add_argument("file", nargs="?", default="secrets", metavar="FILE", help="JSON lines: text, secret")
    parser.add_argument("--misses", action="store_true", help="print each case that went wrong")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    from workshop import get_model
    from workshop.bench.secrets import measure, read_cases, totals

    cases, model = read_cases(args.file), get_model()
    outcomes = [measure(case, model) for case in tqdm(cases, disable=None, leave=False)]
    for outcome in outcomes:
        if args.misses and outcome.wrong:
            print(
                safe(f"{'Stored' if outcome.case.secret else 'Withheld'}: {outcome.case.text}"),
                file=sys.stderr,
            )
    figures = totals(outcomes)
    lines = [f"{name.replace('_', ' '):32}{count:>6}" for name, count in figures.items()]
    print(json.dumps(figures, indent=2) if args.json else "\n".join(lines))
    return 0

"""`workshop bench`: the measurements behind the figures in the docs."""

import json
import sys
from argparse import Namespace
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tqdm import tqdm

from workshop.cli import bench_context
from workshop.safe import safe
from workshop.xray import show_table


def register(commands: Any) -> None:
    parser = commands.add_parser("bench", help="measure the figures that the docs quote")
    parser.set_defaults(live=True)  # a saved reply would measure nothing
    benchmarks = parser.add_subparsers(title="benchmarks", metavar="BENCHMARK", required=True)
    bench_context.register(benchmarks)

    model = benchmarks.add_parser("model", help="the default model's speed and memory on this machine")
    model.set_defaults(run=_model)

    memory = benchmarks.add_parser("memory", help="lost writes, kills and scale, beside a single JSON file")
    memory.add_argument("--only", choices=("safety", "scale", "long"), help="run one part")
    memory.set_defaults(run=_memory)

    retrieval = benchmarks.add_parser("retrieval", help="how much evidence TurnIndex finds within a budget")
    retrieval.add_argument("file", nargs="?", type=Path, metavar="FILE", help="LoCoMo's locomo10.json")
    retrieval.add_argument("--fit", action="store_true", help="fit the weights anew")
    retrieval.set_defaults(run=_retrieval)

    savings = benchmarks.add_parser("savings", help="tokens saved by five techniques, against quoted ranges")
    savings.set_defaults(run=_savings)

    secrets = benchmarks.add_parser("secrets", help="secrets stored, and ordinary messages withheld")
    secrets.add_argument("file", nargs="?", default="secrets", metavar="FILE", help="JSON lines of cases")
    secrets.add_argument("--misses", action="store_true", help="print each case that went wrong")
    secrets.set_defaults(run=_secrets)

    skills = benchmarks.add_parser("skills", help="the shortlist among 500 near-duplicate skills")
    skills.add_argument("--quick", action="store_true", help="try every seventh message")
    skills.set_defaults(run=_skills)

    for each in (model, savings, secrets, skills):
        each.add_argument("--json", action="store_true", help="print the figures as JSON")


def _model(args: Namespace) -> int:
    from workshop.bench.model import measure

    if "load_s" not in (figures := measure()):
        print("Another process holds the model. Close it to measure load and memory too.", file=sys.stderr)
    return _print(figures, args.json)


def _memory(args: Namespace) -> int:
    from workshop.bench import memory

    print("Measuring. The whole run takes a minute or two.", flush=True)
    for part, measure, title in (
        ("safety", memory.safety, "8 processes x 100 writes, and 50 kills of a busy writer"),
        ("scale", memory.scale, "Median time of one call"),
        ("long", memory.long_memory, "Opening an agent, one turn and closing it"),
    ):
        if args.only in (None, part):
            with TemporaryDirectory(prefix="workshop-") as folder:
                show_table(measure(Path(folder)), title)
    return 0


def _retrieval(args: Namespace) -> int:
    from workshop.bench.retrieval import measure

    recalls, weights = measure(args.file, refit=args.fit)
    show_table(recalls, "Evidence recall at each budget in tokens")
    if weights:
        show_table(weights)
    return 0


def _savings(args: Namespace) -> int:
    from workshop.bench.savings import QUOTED, measure
    from workshop.models import get_model

    # Always the embedded model: these are counts of tokens, which nobody should have to pay for.
    savings = list(tqdm(measure(get_model("local")), "Measuring", unit=" cases", leave=False, disable=None))
    if args.json:
        print(json.dumps([asdict(saving) for saving in savings], indent=2))
        return 0
    for technique, quoted in QUOTED.items():
        rows = [
            {
                "case": f"{each.case}, {each.turns} turns",
                each.piece: f"{each.piece_percent}%",
                "whole chat": f"{each.total_percent}%",
                **({"vs quoted": each.verdict} if quoted else {}),
                "right": f"{'?' if each.before.right is None else each.before.right} -> {each.after.right}",
            }
            for each in savings
            if each.technique == technique
        ]
        show_table(rows, f"{technique}: quoted as {'{}-{}%'.format(*quoted) if quoted else 'variable'}")
        print()
    print(
        "Percentages are input tokens saved; below zero, the technique costs more than it saves.\n"
        '"whole chat" counts every call, tool and summary calls too. "vs quoted" judges it.\n'
        '"right" is right answers without -> with the technique; ? was counted, not run.'
    )
    return 0


def _secrets(args: Namespace) -> int:
    from workshop import get_model
    from workshop.bench.secrets import measure, read_cases, totals

    cases, model = read_cases(args.file), get_model()
    outcomes = [measure(case, model) for case in tqdm(cases, disable=None, leave=False)]
    for case in (outcome.case for outcome in outcomes if args.misses and outcome.wrong):
        print(safe(f"{'Stored' if case.secret else 'Withheld'}: {case.text}"), file=sys.stderr)
    return _print(totals(outcomes), args.json)


def _skills(args: Namespace) -> int:
    from workshop.bench.skills import measure

    return _print(measure(every=7 if args.quick else 1), args.json)


def _print(figures: Mapping[str, float], as_json: bool) -> int:
    lines = [f"{name.replace('_', ' '):38}{figure:>10,}" for name, figure in figures.items()]
    print(json.dumps(figures, indent=2) if as_json else "\n".join(lines))
    return 0

"""`workshop bench`: the measurements behind the figures in the docs."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

import workshop
from workshop.bench import memory, model, retrieval, savings, secrets, skills
from workshop.cli import bench_context
from workshop.safe import safe
from workshop.xray import show_table


def add_bench(parser: ArgumentParser) -> None:
    parser.set_defaults(live=True)  # a saved reply would measure nothing
    benchmarks = parser.add_subparsers(title="benchmarks", metavar="BENCHMARK", required=True)
    bench_context.register(benchmarks)

    command = benchmarks.add_parser("model", help="the default model's speed and memory on this machine")
    command.add_argument("--json", action="store_true", help="print the figures as JSON")
    command.set_defaults(run=_model)

    command = benchmarks.add_parser("memory", help="lost writes, kills and scale, beside a single JSON file")
    command.add_argument("--only", choices=("safety", "scale"), help="run one part")
    command.set_defaults(run=_memory)

    command = benchmarks.add_parser("retrieval", help="how much evidence TurnIndex finds within a budget")
    command.add_argument("file", nargs="?", type=Path, metavar="FILE", help="LoCoMo's locomo10.json")
    command.add_argument("--fit", action="store_true", help="fit the weights anew")
    command.set_defaults(run=_retrieval)

    command = benchmarks.add_parser("savings", help="tokens saved by five techniques, against quoted ranges")
    command.set_defaults(run=_savings)

    command = benchmarks.add_parser("secrets", help="secrets stored, and ordinary messages withheld")
    command.add_argument("file", nargs="?", default="secrets", metavar="FILE", help="JSON lines of cases")
    command.add_argument("--misses", action="store_true", help="print each case that went wrong")
    command.add_argument("--json", action="store_true", help="print the figures as JSON")
    command.set_defaults(run=_secrets)

    command = benchmarks.add_parser("skills", help="the shortlist among 500 near-duplicate skills")
    command.add_argument("--json", action="store_true", help="print the figures as JSON")
    command.set_defaults(run=lambda args: _print(skills.measure(), args.json))


def _model(args: Namespace) -> None:
    if "load_s" not in (figures := model.measure()):
        print("Another process holds the model. Close it to measure load and memory too.", file=sys.stderr)
    _print(figures, args.json)


def _memory(args: Namespace) -> None:
    print("Measuring. The whole run takes a minute or two.", flush=True)
    for part, measure, title in (
        ("safety", memory.safety, "8 processes x 100 writes, and 50 kills of a busy writer"),
        ("scale", memory.scale, "Median time of one call"),
    ):
        if args.only in (None, part):
            with TemporaryDirectory(prefix="workshop-") as folder:
                show_table(measure(Path(folder)), title)


def _retrieval(args: Namespace) -> None:
    recalls, weights = retrieval.measure(args.file, refit=args.fit)
    show_table(recalls, "Evidence recall at each budget in tokens")
    if weights:
        show_table(weights)


def _savings(args: Namespace) -> None:
    # Always the embedded model: these are counts of tokens, which nobody should have to pay for.
    embedded = workshop.get_model("local")
    for technique, (quoted, cases) in savings.TECHNIQUES.items():
        claim = "{}-{}%".format(*quoted) if quoted else "variable"
        found = tqdm(cases(embedded), technique, unit=" cases", leave=False, disable=None)
        show_table((saving.row(quoted) for saving in found), f"{technique}: quoted as {claim}")
        print()
    print(
        "Percentages are input tokens saved; below zero, the technique costs more than it saves.\n"
        '"whole chat" counts every call, tool and summary calls too. "vs quoted" judges it.\n'
        '"right" is right answers without -> with the technique; ? was counted, not run.'
    )


def _secrets(args: Namespace) -> None:
    cases, judge = secrets.read_cases(args.file), workshop.get_model()
    outcomes = [secrets.measure(case, judge) for case in tqdm(cases, disable=None, leave=False)]
    for case in (outcome.case for outcome in outcomes if args.misses and outcome.wrong):
        print(safe(f"{'Stored' if case.secret else 'Withheld'}: {case.text}"), file=sys.stderr)
    _print(secrets.totals(outcomes), args.json)


def _print(figures: Mapping[str, float], as_json: bool) -> None:
    lines = [f"{name.replace('_', ' '):38}{figure:>10,}" for name, figure in figures.items()]
    print(json.dumps(figures, indent=2) if as_json else "\n".join(lines))

"""`workshop bench`: the measurements behind every figure in the docs."""

import importlib
from typing import Any

# Each module has `register(benchmarks)`, like a command's.
_MODULES: tuple[str, ...] = (
    "bench_model",
    "bench_context",
    "bench_memory",
    "bench_memory_systems",
    "bench_savings",
    "bench_secrets",
    "bench_shop",
)


def register(commands: Any) -> None:
    parser = commands.add_parser("bench", help="measure the figures that the docs quote")
    parser.set_defaults(live=True)  # a saved reply would measure nothing
    benchmarks = parser.add_subparsers(title="benchmarks", metavar="BENCHMARK", required=True)
    for name in _MODULES:
        importlib.import_module(f"workshop.cli.{name}").register(benchmarks)

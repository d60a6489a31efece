"""`workshop eval`: play scenarios through an agent, and say which checks failed."""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout
from dataclasses import asdict
from functools import partial
from pathlib import Path

import workshop
from workshop.errors import WorkshopError, file_errors
from workshop.evaluation import Scenario, TurnResult, load_scenarios, run_scenario
from workshop.evaluation.results import totals
from workshop.evaluation.running import refuse_without_model
from workshop.messages import map_text
from workshop.own_agent import find_opener
from workshop.safe import redact, safe
from workshop.secrets import hide


def add_eval(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a YAML file, or a bundled one's name")
    parser.add_argument("--agent", metavar="MODULE:FUNCTION", help="your own agent, in place of the shop's")
    parser.add_argument("--no-model", action="store_true", help="use no model; only for sent and not_sent")
    parser.add_argument("--only", metavar="TEXT", default="", help="those with TEXT in their name or a tag")
    parser.add_argument("--sample", metavar="N", type=int, help="N scenarios, evenly spread")
    parser.add_argument("--log", metavar="FILE", type=Path, help="append a line of JSON for each turn")
    parser.add_argument("--json", action="store_true", help="print the results as JSON")
    parser.set_defaults(run=run, live=True)  # a saved reply would test nothing


def run(args: Namespace) -> int:
    scenarios = _choose(load_scenarios(args.file), args.only, args.sample)
    if args.no_model:
        refuse_without_model(scenarios)
    screen = sys.stderr if args.json else sys.stdout
    _append(args.log, "")  # a bad path should fail now

    def report(scenario: "Scenario", turn: TurnResult) -> None:
        print(safe(_describe(turn)), file=screen, flush=True)
        line = {"scenario": scenario.name, "tags": scenario.tags, "passed": not turn.failures, **asdict(turn)}
        _append(args.log, json.dumps(map_text(line, hide)) + "\n")

    results = []
    with redirect_stdout(screen):  # an agent may print
        agent = find_opener(args.agent)
        model = None if args.no_model else workshop.get_model()
        for number, scenario in enumerate(scenarios, 1):
            print(safe(f"[{number}/{len(scenarios)}] {scenario.name}"), file=screen, flush=True)
            results.append(run_scenario(scenario, model, agent, partial(report, scenario)))
    print(safe(f"\n{totals(results)}"), file=screen)
    if args.json:
        rows = [{"name": each.name, "passed": each.passed, "failures": each.failures} for each in results]
        print(json.dumps(map_text(rows, redact), indent=2))
    return 0 if all(result.passed for result in results) else 1


def _choose(scenarios: list[Scenario], only: str, sample: int | None) -> list[Scenario]:
    chosen = [each for each in scenarios if only.casefold() in "\n".join([each.name, *each.tags]).casefold()]
    if not chosen:
        raise WorkshopError(f"No scenario has {only!r} in its name or tags. Change --only, or leave it out.")
    if sample is not None and sample < 1:
        raise WorkshopError(f"--sample is {sample}. Give a number from 1 up.")
    size = min(sample or len(chosen), len(chosen))
    return [chosen[position * len(chosen) // size] for position in range(size)]


def _describe(turn: TurnResult) -> str:
    mark = "FAIL" if turn.failures else "ok" if turn.checked else "-"
    reply = f"{' '.join(turn.reply.split())}  [{', '.join([*turn.tools, f'{turn.seconds:.1f} s'])}]"
    return "\n       ".join([f"  {mark:4} You: {turn.say}", f"Agent: {reply}", *turn.failures])


def _append(log: Path | None, text: str) -> None:
    if log:
        with file_errors(f"Could not write to {log}", "Give --log another path."):
            if not log.exists():
                log.touch(0o600)  # it holds what customers said
            with log.open("a", encoding="utf-8") as file:
                file.write(text)

"""`workshop bench context`: one conversation through each way of managing context."""

import json
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import Any

from tqdm import tqdm

import workshop
from workshop.bench import context
from workshop.bench.conversation import read_conversation, read_questions
from workshop.bench.standin import NOTE
from workshop.bench.support_chat import support_chat
from workshop.cli.spending import confirm, is_paid
from workshop.context.window import size
from workshop.errors import WorkshopError, did_you_mean
from workshop.settings import setting
from workshop.xray import show_figure, show_table


def register(benchmarks: Any) -> None:
    parser = benchmarks.add_parser("context", help="one conversation through each context strategy")
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a transcript or a LoCoMo file")
    parser.add_argument(
        "--questions", type=Path, metavar="FILE", help="a CSV with columns question and answer"
    )
    parser.add_argument("--turns", type=int, default=300, help="of the bundled chat (default 300)")
    parser.add_argument("--conversation", type=int, default=1, help="of a file that has several (default 1)")
    parser.add_argument("--limit", type=int, default=30, help="the most questions to ask (default 30)")
    parser.add_argument(
        "--only", action="append", metavar="STRATEGY", help="run just this one; may be repeated"
    )
    parser.add_argument("--answers", action="store_true", help="run the model, and not only count (slow)")
    parser.add_argument("--yes", action="store_true", help="spend on a paid provider without asking")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON, and draw no chart")
    parser.set_defaults(run=_context)


def _context(args: Namespace) -> None:
    if not (1 <= args.turns <= 1000 and args.limit >= 1):
        raise WorkshopError("--turns takes 1 to 1000, and --limit 1 or more. Change it, or leave it out.")
    names = list(dict.fromkeys(args.only or context.STRATEGIES))
    for name in set(names) - context.STRATEGIES.keys():
        hint = did_you_mean(name, context.STRATEGIES)
        raise WorkshopError(
            f"There is no strategy {name!r}.{hint} Choose from: {', '.join(context.STRATEGIES)}."
        )
    chat = read_conversation(args.file, args.conversation) if args.file else support_chat(args.turns)
    questions = read_questions(args.questions) if args.questions else chat.questions
    count = min(len(questions), args.limit)
    chat = replace(chat, questions=[questions[at * len(questions) // count] for at in range(count)])
    turns, tokens = chat.turns, size(chat.messages)
    print(f"{turns:,} turns, {tokens:,} tokens, {count} questions.", file=sys.stderr)
    if chat.among > 1:
        print(
            f"Conversation {args.conversation} of {chat.among:,}; --conversation N picks one.",
            file=sys.stderr,
        )

    spec = setting("WORKSHOP_MODEL") or "local"
    if args.answers and is_paid(spec) and not args.yes:
        most = context.most_tokens(chat, names)
        dollars = most * context.INPUT / 1e6
        confirm(f"This sends up to about {most:,} tokens to {spec}: ${dollars:.2f} at {context.PRICES}.")

    model, runs = workshop.get_model() if args.answers else None, []
    strategies = context.strategies(chat if args.file else None)
    for name in names:
        with tqdm(
            total=turns + count, desc=name, leave=False, mininterval=0.1 if sys.stderr.isatty() else 30
        ) as bar:
            runs.append(context.run(name, strategies[name], chat, model, tick=bar.update))
    full = next((run for run in runs if run.name == "full history"), None)
    pays = {run.name: run.pays_from(full) if full else None for run in runs}
    note = NOTE if any(run.stood_in for run in runs) else None
    if args.json:
        rows = [run.figures() | {"pays_from_turn": pays[run.name]} for run in runs]
        about = {"turns": turns, "tokens": tokens, "prices": context.PRICES, "stand_in": note}
        print(json.dumps(about | {"strategies": rows}, indent=2))
        return
    show_table(context.table(runs), "The recorded replies, replayed through each strategy")
    print(f"Summary and extraction calls count. Costs are at {context.PRICES}; cached is the best case.")
    if note:
        print(f"{note} To run the model, add --answers.")
    if args.answers and any(probe.reply is None for run in runs for probe in run.probes):
        print("A request too big for this model's window was counted, not run, and has no answer.")
    if not count:
        print("To measure recall too, add --questions FILE.")
    if cheaper := [f"{name} from turn {turn}" for name, turn in pays.items() if turn]:
        print(f"Fewer tokens than full history: {', '.join(cheaper)}.")
    show_figure(context.chart(runs))

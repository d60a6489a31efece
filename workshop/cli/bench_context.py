"""`workshop bench context` compares the strategies, and `workshop bench retrieval` measures TurnIndex."""

import argparse
import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from workshop.cli.spending import confirm, is_paid
from workshop.errors import WorkshopError, did_you_mean
from workshop.settings import setting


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
    asking = parser.add_mutually_exclusive_group()
    asking.add_argument(
        "--answers", action="store_true", help="let the model write summaries and memories, and answer (slow)"
    )
    asking.add_argument(
        "--no-answers", action="store_true", help="only count, and run no model (the default)"
    )
    parser.add_argument("--yes", action="store_true", help="spend on a paid provider without asking")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON, and draw no chart")
    parser.set_defaults(run=_context)

    parser = benchmarks.add_parser("retrieval", help="TurnIndex's evidence recall and query time")
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="LoCoMo's locomo10.json, or a part"
    )
    parser.add_argument(
        "--fit", action="store_true", help="fit the weights anew, leaving each conversation out"
    )
    parser.set_defaults(run=_retrieval)


def _context(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    from workshop import get_model
    from workshop.bench import context
    from workshop.bench.conversation import read_conversation, read_questions
    from workshop.bench.standin import NOTE
    from workshop.bench.support_chat import support_chat
    from workshop.context.turns import typed
    from workshop.context.window import size
    from workshop.xray import show_figure, show_table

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
    turns, tokens = sum(bool(typed(message)) for message in chat.messages), size(chat.messages)
    print(f"{turns:,} turns, {tokens:,} tokens, {count} questions.", file=sys.stderr)
    if chat.among > 1:
        print(
            f"Conversation {args.conversation} of {chat.among:,}; --conversation N picks one.",
            file=sys.stderr,
        )

    spec = setting("WORKSHOP_MODEL") or "local"
    if args.answers and is_paid(spec) and not args.yes:
        # Summaries read the conversation once, and a question may take two calls.
        asked = 2 * count
        most = sum(
            asked * (tokens + 1000) if name == "full history" else 2 * tokens + 300 * turns + asked * 3000
            for name in names
        )
        confirm(
            f"This sends up to about {most:,} tokens to {spec}: "
            f"${most * context.INPUT / 1e6:.2f} at {context.PRICES}."
        )

    model, runs = get_model() if args.answers else None, []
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
        print(
            json.dumps(
                {
                    "turns": turns,
                    "tokens": tokens,
                    "prices": context.PRICES,
                    "stand_in": note,
                    "strategies": rows,
                },
                indent=2,
            )
        )
        return 0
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
    return 0


def _retrieval(args: argparse.Namespace) -> int:
    import numpy as np
    from tqdm import tqdm

    from workshop.bench import retrieval
    from workshop.context.clues import WEIGHTS
    from workshop.xray import show_table
    from workshop.xray.transcripts import read_file

    recalls = {}
    try:
        samples = json.loads(read_file(args.file)) if args.file else []
        conversations = [
            retrieval.locomo_cases(sample) for sample in tqdm(samples, "Embedding", leave=False, disable=None)
        ]
    except (ValueError, KeyError, TypeError):
        raise WorkshopError(
            f"{args.file} is not a LoCoMo file. Get data/locomo10.json from snap-research/locomo."
        ) from None
    if args.fit and len(conversations) < 2:
        raise WorkshopError("--fit needs two conversations or more. Give a LoCoMo file.")
    crowded = retrieval.crowded_cases()
    also = crowded * 2  # or LoCoMo, where neighbours share a topic far more often, would drown them out
    held = list(retrieval.left_out(conversations, also)) if args.fit else []
    for side, name in enumerate(("LoCoMo", "LoCoMo in the first person") if conversations else ()):
        recalls[name] = retrieval.recall([case for cases in conversations for case in cases[side]])
        if held:
            recalls[f"{name}, left out of the fit"] = np.concatenate([pair[side] for pair in held])
    recalls["Support chat"] = retrieval.recall(retrieval.support_cases())
    recalls["Support chat, crowded with facts"] = retrieval.recall(crowded)
    rows = [
        {"data": name, "questions": len(found)}
        | {
            f"{budget:,}": f"{share:.1%}"
            for budget, share in zip(retrieval.BUDGETS, found.mean(axis=0), strict=True)
        }
        for name, found in recalls.items()
        if len(found)
    ]
    show_table(rows, "Evidence recall at each budget in tokens")
    if args.fit:
        fitted = retrieval.fit([case for pair in conversations for cases in pair for case in cases] + also)
        show_table(
            {"clue": name, "in use": WEIGHTS[name], "fitted": float(weight)}
            for name, weight in zip(WEIGHTS, fitted, strict=True)
        )
    show_table(
        {"turns": size, "median query": f"{retrieval.query_ms(size):.1f} ms"} for size in (1000, 10_000)
    )
    return 0

"""`workshop shop`: the dataset as it was read."""

import json
from argparse import ArgumentParser, Namespace

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from workshop.shop import open_shop

_TABLES = ("products", "orders", "faq")
_ROWS_SHOWN = 50


def add_shop(parser: ArgumentParser) -> None:
    parser.add_argument("table", nargs="?", choices=_TABLES, help="default: all three; with --json, products")
    parser.add_argument("--json", action="store_true", help="print every record, as a list")
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    shop = open_shop()
    if args.json:
        print(json.dumps(getattr(shop, args.table or "products"), indent=2))
        return
    console = Console(highlight=False)
    for name in [args.table] if args.table else _TABLES:
        if not (records := getattr(shop, name)):
            console.print(f"{name}.csv: no records, so the agent has no tool for it.\n")
            continue
        more = f" (the first {_ROWS_SHOWN} here; --json prints all)" if len(records) > _ROWS_SHOWN else ""
        console.print(f"[bold]{name}.csv[/]: {len(records):,} records{more}")
        if private := [column for column in records[0] if not shop.shows(column) and column != "customer_id"]:
            advice = "To show any, name it in WORKSHOP_SHOP_COLUMNS."
            console.print(Text(f"Not sent to customers: {', '.join(private)}. {advice}"))
        rows = [[str(cell) for cell in record.values()] for record in records[:_ROWS_SHOWN]]
        columns = zip(records[0], *rows, strict=True)
        longest_words = [max(map(len, " ".join(column).split()), default=0) for column in columns]
        if sum(longest_words) + 4 * len(longest_words) <= console.width - 6:
            table = Table(box=box.SIMPLE_HEAD)
            for column, width in zip(records[0], longest_words, strict=True):
                table.add_column(Text(column), overflow="fold", min_width=width)
            for row in rows:
                table.add_row(*map(Text, row))
            console.print(table)
        else:  # a table this wide would break words, so each field gets a line
            for row in rows:
                fields = (Text.assemble((f"{k}: ", "dim"), v) for k, v in zip(records[0], row, strict=True))
                console.print(Text("\n").join(fields), end="\n\n")

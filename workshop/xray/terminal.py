"""Draw a view in a terminal. All text goes in as `Text`, so rich never reads it as markup."""

from itertools import accumulate, pairwise

from rich import box
from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from workshop.xray.view import COLOURS, Cell, View

_ASCII = str.maketrans("█▉▊▋▌▍▎▏■·…→", "#####|||#|~>")


def draw(view: View, console: Console | None = None) -> None:
    console = console or Console(force_jupyter=False)
    width = min(console.width, 110)

    def text(cell: Cell) -> Text:
        words = cell.text.translate(_ASCII) if console.options.ascii_only else cell.text
        words = words.encode(console.encoding, "replace").decode(console.encoding)
        line = Text(words)
        line.stylize(f"{cell.style} {COLOURS.get(cell.colour, '')}".strip())
        for hit in view.find.finditer(words):
            line.stylize("bold reverse", *hit.span())
        return line

    table = Table(box=None, show_header=bool(view.header), header_style="dim", pad_edge=False)
    table.expand = "c" in view.align
    for number, align in enumerate(view.align):
        table.add_column(
            text(Cell(view.header[number] if view.header else "")),
            justify="right" if align == "r" else "left",
            no_wrap=align != "w" and bool(view.shares),
            overflow="fold" if align != "c" else "crop" if console.options.ascii_only else "ellipsis",
            ratio=1 if align == "c" else None,
        )
    for row in view.rows:
        table.add_row(*map(text, row))
    if not (view.shares or view.subtitle):  # a plain table needs no frame
        table.box, table.show_edge, table.header_style = box.SIMPLE_HEAD, False, "bold"
        console.print(*([text(Cell(view.title, style="bold"))] if view.title else []), table, width=width)
        return

    lines: list[RenderableType] = [text(Cell(view.subtitle, style="dim"))]
    if console.color_system and not console.no_color:  # without colours, a stacked bar says nothing
        total = sum(view.shares.values())
        edges = [round((width - 4) * size / total) for size in accumulate(view.shares.values(), initial=0)]
        spans = zip(view.shares, pairwise(edges), strict=True)
        lines.append(Text().join(text(Cell("█" * (end - start), name)) for name, (start, end) in spans))
    legend = [text(Cell(f"■ {name} {size:,}", name)) for name, size in view.shares.items()]
    lines.append(Columns(legend, padding=(0, 2)))
    lines += ["", table]
    if view.notes:
        lines += ["", *(Text("  ").join(map(text, note)) for note in view.notes)]
    title = text(Cell(view.title, style="bold not dim"))
    console.print(Panel(Group(*lines), title=title, title_align="left", border_style="dim", width=width))

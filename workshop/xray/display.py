"""Show a view, a table or a chart in the way that suits where the code runs: a notebook or a terminal."""

import io
import numbers
import re
import sys
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from workshop.errors import file_errors
from workshop.safe import safe
from workshop.settings import home
from workshop.xray import terminal
from workshop.xray.notebook import html
from workshop.xray.view import Cell, View

if TYPE_CHECKING:
    from matplotlib.figure import Figure

__all__ = ["html", "show", "show_figure", "show_table"]

_INK = "#797979"  # as far from white as from the dark theme's background
_NUMBER = re.compile(r"[-+~$>=]*\d[\d,.]*(-\d+)? ?(%|x|ms|s|MB)?|-?")  # as text too: "45%", "$0.02", "60-80%"


def show(view: View) -> None:
    if ipython := _notebook():
        ipython.display.display({"text/html": html(view), "text/plain": view.title or "<table>"}, raw=True)
    else:
        terminal.draw(view)


def show_table(rows: Iterable[Mapping[str, object]], title: str = "") -> None:
    """Show a list of dicts as a table, with a column for each key."""
    rows = list(rows)
    names = list(dict.fromkeys(name for row in rows for name in row))
    cells = [[Cell(_format(row.get(name))) for name in names] for row in rows]
    columns = zip(*cells, strict=True)
    align = "".join(
        "r" if all(_NUMBER.fullmatch(cell.text) for cell in column) else "w" for column in columns
    )
    title = safe(title) if rows else f"{safe(title)} (no rows)".strip()
    show(View(title, header=[safe(str(name)) for name in names], align=align, rows=cells))


def show_figure(figure: "Figure") -> None:
    """Show a matplotlib figure in a notebook. A script saves it, and prints where."""
    title = figure.get_suptitle() or next((axes.get_title() for axes in figure.axes), "") or "Chart"
    picture = io.BytesIO()
    if ipython := _notebook():
        _suit_any_theme(figure)
    figure.savefig(picture, format="png", dpi=100, bbox_inches="tight", transparent=bool(ipython))
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close(figure)  # or a notebook would show it a second time
    if ipython:
        ipython.display.display(ipython.display.Image(picture.getvalue(), alt=title))
        return
    path = home() / "figures" / f"{'-'.join(re.findall(r'[a-z0-9]+', title.lower()))[:60] or 'chart'}.png"
    with file_errors(f"Cannot save the chart as {path}", "Set WORKSHOP_HOME to a writable folder."):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(picture.getvalue())
    print(f"Chart saved as {path}")


def _suit_any_theme(figure: "Figure") -> None:
    """A picture cannot know the notebook's theme, so its black becomes a grey that shows on both."""
    from matplotlib.colors import same_color
    from matplotlib.legend import Legend
    from matplotlib.lines import Line2D
    from matplotlib.text import Text

    for axes in figure.axes:
        axes.tick_params(which="both", colors=_INK)
        axes.spines[:].set_color(_INK)
    for artist in figure.findobj():
        if isinstance(artist, Text | Line2D) and same_color(artist.get_color(), "black"):
            artist.set_color(_INK)
        elif isinstance(artist, Legend):
            artist.set_frame_on(False)


def _format(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, numbers.Integral):
        return f"{int(value):,}"
    if isinstance(value, float):
        return f"{value:,.2f}" if abs(value) >= 0.1 or not value else f"{value:.2g}"
    return "" if value is None else safe(str(value))


def _notebook() -> Any:
    """The IPython module if this code runs in a notebook, else None."""
    ipython = sys.modules.get("IPython")
    return ipython if ipython and hasattr(ipython.get_ipython(), "kernel") else None

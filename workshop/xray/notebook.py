"""Draw a view as HTML for a notebook.

GitHub strips every style, so tags and characters carry the meaning and styles only add colour. Styles are
inline, because JupyterLab drops a <style> block until a notebook is trusted. Text takes the theme's colour.
"""

from html import escape

from workshop.xray.view import COLOURS, Cell, View

_TAGS = {"bold": "b", "strike": "del"}
_WHOLE = 2000  # characters behind a preview; `show(full=True)` has the rest


def html(view: View) -> str:
    def text(cell: Cell) -> str:
        pieces = map(_escape, view.find.split(cell.text))  # every second one is a hit
        words = "".join(
            f"<mark><b>{piece}</b></mark>" if at % 2 else piece for at, piece in enumerate(pieces)
        )
        if words and (tag := _TAGS.get(cell.style)):
            words = f"<{tag}>{words}</{tag}>"
        if words and (colour := COLOURS.get(cell.colour or ("format" if cell.style == "dim" else ""))):
            if not cell.text.startswith(tuple("█▉▊▋▌▍▎▏")):  # words lean to the theme's colour, for contrast
                colour = f"color-mix(in srgb,{colour} 70%,currentColor)"
            words = f'<span style="color:{colour}">{words}</span>'
        if cell.whole:
            rest = f"\n… {len(cell.whole) - _WHOLE:,} more characters" if len(cell.whole) > _WHOLE else ""
            return f"<details><summary>{words}</summary>{_escape(cell.whole[:_WHOLE] + rest)}</details>"
        return words

    def row(cells: list[Cell], tag: str = "td") -> str:
        starts = {
            "r": f'<{tag} align="right" style="text-align:right">',
            "l": f'<{tag} style="text-align:left;white-space:nowrap">',
            **dict.fromkeys("wc", f'<{tag} style="text-align:left">'),
        }
        pairs = zip(view.align, cells, strict=True)
        return "<tr>" + "".join(f"{starts[align]}{text(cell)}</{tag}>" for align, cell in pairs) + "</tr>"

    lines = []
    if view.title:
        subtitle = text(Cell(f" · {view.subtitle}", style="dim")) if view.subtitle else ""
        lines.append(f"<div><b>{_escape(view.title)}</b>{subtitle}</div>")
    if total := sum(view.shares.values()):
        bar = "".join(
            f'<div style="float:left;height:10px;width:{1000 * size // total / 10}%;'
            f'background-color:{COLOURS[name]}"></div>'
            for name, size in view.shares.items()
        )
        legend = " &ensp;".join(text(Cell(f"■ {name} {size:,}", name)) for name, size in view.shares.items())
        lines += [f'<div style="height:10px;margin:6px 0">{bar}</div>', f"<div>{legend}</div>"]
    if view.rows:
        header = f"<thead>{row([Cell(name) for name in view.header], 'th')}</thead>" if view.header else ""
        lines += [f'<table style="margin:8px 0;table-layout:auto">{header}', *map(row, view.rows), "</table>"]
    lines += [f"<div>{' &ensp;'.join(map(text, note))}</div>" for note in view.notes]
    frame = ";border:1px solid #8a8f98;border-radius:6px;padding:10px 14px" if view.shares else ""
    # The two classes stop MathJax from reading "$79 or $129" as a formula.
    return "\n".join(
        [f'<div class="tex2jax_ignore mathjax_ignore" style="max-width:60em{frame}">', *lines, "</div>"]
    )


def _escape(text: str) -> str:
    return escape(text, quote=False).replace("\n", "<br>")

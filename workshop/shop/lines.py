"""The shop's search function for `Lookup`: the few lines of its data that are near what a customer wrote."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from workshop.models import embed
from workshop.search import SearchIndex
from workshop.shop.dataset import Shop, sample_shop
from workshop.shop.tables import Record

_NEAR = 0.3  # the least score: a line's similarity in meaning, and half its share of the words
_ORDERS = 20  # the latest, which are searched


@dataclass(frozen=True)
class _Source:
    index: SearchIndex
    line: Callable[[int], str]  # the text to send for a row
    most: int  # lines

    def near(self, text: str) -> list[tuple[float, str]]:
        """The lines that are near enough, each with its score."""
        if not self.index:
            return []
        meaning, wording = self.index.scores(text)
        scores = meaning + wording / 2
        rows = np.argsort(-scores, kind="stable")[: self.most]
        return [(scores[row], self.line(row)) for row in rows if scores[row] >= _NEAR]


def nearby(shop: Shop, customer: str | None, advice: Sequence[str] = ()) -> Callable[[str], list[str]]:
    """Searches the products, the FAQ, this customer's orders, and `advice`, such as the lines of skills."""
    orders = [_line(shop, "Your order", order) for order in shop.orders_of(customer or "")[:_ORDERS]]
    ordered = SearchIndex([("", line) for line in orders], embed=embed)  # a customer's data is not cached
    advised = SearchIndex([("", line) for line in advice])
    sources = [
        _Source(shop.product_index, lambda row: _line(shop, "Product:", shop.products[row]), 4),
        _Source(shop.faq_index, lambda row: f"Policy: {shop.faq[row]['answer']}", 2),
        _Source(advised, lambda row: f"Advice: {advice[row]}", 2),
        _Source(ordered, lambda row: orders[row], 2),
    ]

    def search(text: str) -> list[str]:
        found = [pair for source in sources for pair in source.near(text)]
        return [line for _, line in sorted(found, key=lambda pair: -pair[0])]

    return search


def _line(shop: Shop, label: str, record: Record) -> str:
    """A record as a person would read it out. Only cells that do not explain themselves get their name."""
    cells = []
    for name, cell in shop.for_customer(record).items():
        if name in ("name", "description", "order_id", "items", "status", "note"):
            cells.append(str(cell))
        elif name in ("price", "total") and isinstance(cell, float):
            amount = f"{cell:,.2f}".removesuffix(".00")
            # Only the sample shop is known to sell in dollars. Another may have a `currency` column.
            cells.append(f"${amount}" if shop is sample_shop() else f"{name} {amount}")
        elif name not in ("sku", "category"):
            cells.append(str(cell) if name in str(cell) else f"{name.replace('_', ' ')} {cell}")
    return f"{label} {', '.join(cell.rstrip('.') for cell in cells)}."

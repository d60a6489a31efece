"""The shop's search function for `Lookup`: the few lines of its data that are near what a customer wrote."""

from collections.abc import Callable, Sequence

import numpy as np

from workshop.models import embed
from workshop.search import Scores, SearchIndex
from workshop.shop.dataset import Shop
from workshop.shop.tables import Record

# A line's score is its similarity in meaning, and half its share of the words.
_NEAR = 0.42
_NEARLY_BEST = 0.7  # the least share of the best line's score
_OWN = 0.15  # added for the customer's own orders, which they ask about in the fewest words
_ORDERS = 20  # the latest, which are searched


def nearby(shop: Shop, customer: str | None, advice: Sequence[str] = ()) -> Callable[[str], list[str]]:
    """Searches the products, the FAQ, this customer's orders, and `advice`, such as the lines of skills."""
    orders = [_line(shop, "Your order", order) for order in shop.orders_of(customer or "")[:_ORDERS]]
    advised = SearchIndex([("", line) for line in advice])
    ordered = SearchIndex([("", line) for line in orders], embed=embed)  # a customer's data is not cached
    sources: list[tuple[SearchIndex, int, Callable[[int], str]]] = [  # each with the most lines that it gives
        (shop.product_index, 4, lambda row: _line(shop, "For sale:", shop.products[row])),
        (shop.faq_index, 2, lambda row: f"Policy: {shop.faq[row]['answer']}"),
        (advised, 2, lambda row: f"Advice: {advice[row]}"),
        (ordered, 2, lambda row: orders[row]),
    ]

    def search(text: str) -> list[str]:
        found: list[tuple[float, str]] = []
        for index, most, line in sources:
            scores = _scores(index, text) + (_OWN if index is ordered else 0)
            found += [(scores[row], line(row)) for row in np.argsort(-scores, kind="stable")[:most]]
        found.sort(key=lambda pair: -pair[0])
        return [line for score, line in found if score >= max(_NEAR, _NEARLY_BEST * found[0][0])]

    return search


def _scores(index: SearchIndex, text: str) -> Scores:
    if not index:
        return np.zeros(0, np.float32)
    meaning, wording = index.scores(text)
    return meaning + wording / 2


def _line(shop: Shop, label: str, record: Record) -> str:
    """A record as a person would read it out. Only cells that do not explain themselves get their name."""
    cells = []
    for name, cell in shop.for_customer(record).items():
        if name in ("name", "description", "order_id", "items", "status", "note"):
            cells.append(str(cell))
        elif name in ("price", "total") and isinstance(cell, float):
            cells.append(f"${cell:,.2f}".removesuffix(".00"))
        elif name not in ("sku", "category"):
            cells.append(str(cell) if name in str(cell) else f"{name.replace('_', ' ')} {cell}")
    return f"{label} {', '.join(cell.rstrip('.') for cell in cells)}."

"""The shop's records, and how to find the few that a question needs."""

import functools
import os
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from workshop import clock
from workshop.errors import WorkshopError, did_you_mean, file_errors
from workshop.search import Scores, SearchIndex, words
from workshop.settings import setting, user_path
from workshop.shop.exports import EXPORTS, FILE_NAMES
from workshop.shop.tables import Record, column_names, read_table

COLUMNS = {
    "products": ("sku", "name", "category", "price", "description"),
    "orders": ("order_id", "customer_id"),
    "faq": ("question", "answer"),
}
# Any other column may be a cost price or a staff note, so it is shown only if the application names it.
FOR_CUSTOMERS = {
    *COLUMNS["products"],
    *("sale_price", "currency", "stock", "options", "brand", "vendor", "tags", "size", "color", "colour"),
    *("order_id", "date", "order_date", "items", "quantity", "total", "status", "carrier", "tracking_number"),
    *COLUMNS["faq"],
}


@dataclass
class Shop:
    """Three lists of records. The searches return whole records; the tools choose what the model sees."""

    products: list[Record] = field(default_factory=list)
    orders: list[Record] = field(default_factory=list)
    faq: list[Record] = field(default_factory=list)
    show: Sequence[str] = ()  # columns that customers may see, beside FOR_CUSTOMERS

    def shows(self, column: str) -> bool:
        return column in FOR_CUSTOMERS or column in self.show

    def for_customer(self, record: Record) -> Record:
        """What a customer, and so the model, may see of a record. Empty cells are left out."""
        return {name: cell for name, cell in record.items() if self.shows(name) and cell != ""}

    @functools.cached_property
    def categories(self) -> list[str]:
        spellings = {
            product["category"].casefold(): product["category"] for product in reversed(self.products)
        }
        return sorted(filter(None, spellings.values()))

    @functools.cached_property
    def product_index(self) -> SearchIndex:
        return SearchIndex([(item["name"], self._text(item, "name", "price")) for item in self.products])

    @functools.cached_property
    def faq_index(self) -> SearchIndex:
        return SearchIndex([(entry["question"], self._text(entry, "question")) for entry in self.faq])

    def _text(self, record: Record, *but: str) -> str:
        """The rest of a record, to search in. A cell that says "yes" is found by its column's name."""
        cells = {name: str(cell) for name, cell in self.for_customer(record).items() if name not in but}
        return " ".join(name if cell.casefold() in ("yes", "true") else cell for name, cell in cells.items())

    def find_products(
        self, query: str = "", category: str = "", max_price: float | None = None, limit: int = 5
    ) -> list[Record]:
        """The products that match, best first. Raises ValueError for a category that the shop lacks."""
        wanted = category.strip().casefold()
        if wanted and wanted not in map(str.casefold, self.categories):
            raise ValueError(
                f"There is no category {category[:60]!r}.{did_you_mean(category, self.categories)} "
                f"Leave it out, or use one of: {', '.join(self.categories[:20])}."
            )
        products = self.products
        if (terms := words(query)) and products:
            meaning, wording = self.product_index.scores(query)
            # The last word of a short phrase names the thing: a "coffee table" is no kind of coffee maker.
            if len(terms) <= 2 and terms[-1] not in self.product_index and meaning.max() < 0.5:
                return []
            products = [products[row] for row in _matches(meaning, wording)]
        seen: Counter[str] = Counter()
        ranked = []
        for product in products:
            inside = not wanted or f"{product['category']} > ".casefold().startswith(f"{wanted} > ")
            if inside and (max_price is None or price_today(product) <= max_price):
                seen[product["name"]] += 1  # a shirt in ten sizes must not crowd out the other shirts
                ranked.append((seen[product["name"]], product))
        return [product for _, product in sorted(ranked, key=lambda pair: pair[0])[:limit]]

    def find_faq(self, query: str, limit: int = 2) -> list[Record]:
        """The FAQ entries that match, best first. Of those with the same answer, only the best."""
        found: dict[str, Record] = {}
        for row in _matches(*self.faq_index.scores(query)) if self.faq else []:
            found.setdefault(self.faq[row]["answer"].casefold(), self.faq[row])
        return list(found.values())[:limit]

    def orders_of(self, customer: str) -> list[Record]:
        """One customer's orders, newest first. Ids that differ only by letter case are two customers."""
        wanted = unicodedata.normalize("NFC", customer.strip())
        own = [order for order in self.orders if wanted and order["customer_id"] == wanted]
        return sorted(own, key=lambda order: order.get("date") or order.get("order_date", ""), reverse=True)


def price_today(product: Record) -> float:
    """The sale price if there is one, or else the price."""
    sale = product.get("sale_price")
    return sale if isinstance(sale, float) else float(product["price"])


def _matches(meaning: Scores, wording: Scores) -> list[int]:
    """Rows that are good enough, and nearly as good as the best. Even the nearest row may be far."""
    scores = meaning + 0.5 * wording
    good = ((scores >= 0.45) | (wording >= 0.74)) & (scores >= 0.8 * scores.max())
    return [int(row) for row in np.argsort(-scores, kind="stable") if good[row]]


def open_shop(folder: str | os.PathLike[str] | None = None, show: Sequence[str] | None = None) -> Shop:
    """The shop in `folder`, else the one that WORKSHOP_SHOP names, else the sample shop.

    `show`, or else WORKSHOP_SHOP_COLUMNS, names further columns that customers may see.
    """
    if not (folder or setting("WORKSHOP_SHOP")):
        return sample_shop()
    named = (setting("WORKSHOP_SHOP_COLUMNS") or "") if show is None else show
    shown = tuple(filter(None, column_names(named.split(",") if isinstance(named, str) else named)))
    files = _find_files(user_path(folder or setting("WORKSHOP_SHOP") or ""))
    if folder:
        return _read(files, shown)
    stats = [file.stat() for file in files.values() if file.exists()]
    version = (clock.now().date(), *((stat.st_mtime_ns, stat.st_size) for stat in stats))
    return _read_once(tuple(files.items()), shown, version)


@functools.lru_cache(maxsize=1)
def _read_once(files: tuple[tuple[str, Path], ...], show: tuple[str, ...], _version: object) -> Shop:
    """A server opens the shop for every request. It is read again when a file or the date has changed."""
    return _read(dict(files), show)


def _read(files: dict[str, Path], show: tuple[str, ...]) -> Shop:
    tables, faults = {}, []
    for table, file in files.items():
        try:
            tables[table] = read_table(file, COLUMNS[table], EXPORTS if table == "products" else ())
        except WorkshopError as fault:
            faults.append(str(fault))
    if faults:
        raise WorkshopError("\n".join(faults))
    columns = {name for records in tables.values() for record in records[:1] for name in record}
    for name in show:
        if name not in columns and all(tables.values()):
            raise WorkshopError(
                f"The shop has no column {name!r} to show.{did_you_mean(name, columns)} "
                "Name only columns that `workshop shop` lists."
            )
    return Shop(**tables, show=show)


def _find_files(path: Path) -> dict[str, Path]:
    expected = [f"{table}.csv" for table in COLUMNS]
    fix = f"Point WORKSHOP_SHOP at a folder with any of {', '.join(expected)}."
    with file_errors(f"Cannot open the shop folder {path}", fix):
        files = {file.name.casefold(): file for file in path.iterdir()}
    downloads = sorted(name for name in files if any(map(Path(name).match, FILE_NAMES)))
    if downloads and "products.csv" not in files:
        if downloads[1:]:
            raise WorkshopError(f"{path} has {' and '.join(downloads)}. Keep one, or name it products.csv.")
        files["products.csv"] = files[downloads[0]]
    for name, file in files.items():
        meant = file.stem.casefold().rstrip("s").removesuffix(".csv")
        for table in COLUMNS:  # product.csv, faqs.csv or orders.xlsx must not pass for an absent file
            if meant == table.rstrip("s") and file.is_file() and f"{table}.csv" not in files:
                raise WorkshopError(
                    f'{path} has {name} but no {table}.csv. Save it under that name, as "CSV UTF-8".'
                )
    if not files.keys() & expected:
        raise WorkshopError(f"The folder {path} has no shop files. {fix}")
    return {table: files[f"{table}.csv"] for table in COLUMNS if f"{table}.csv" in files}


@functools.cache
def sample_shop() -> Shop:
    """The bundled shop. Lessons use it whatever WORKSHOP_SHOP says, because they ask for its products."""
    return open_shop(Path(__file__).parent / "data", show=["note"])

"""A CSV file, as a spreadsheet saves it, becomes clean records, or one error with all its faults."""

import csv
import io
import itertools
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from workshop.errors import WorkshopError, did_you_mean
from workshop.shop.cells import DATE_LIKE, read_dates, read_prices

Record = dict[str, Any]  # text, but for amounts, which are floats
Rows = Sequence[Record]

MAX_BYTES = 20_000_000
MAX_ROWS = 50_000
MAX_COLUMNS = 1000
_HEADER_WITHIN = 30  # rows; a title or an export's details may stand above the header
_MAY_BE_BLANK = {"category", "description", "customer_id"}
_ALIASES = {
    "order": "order_id",
    "order_no": "order_id",
    "order_number": "order_id",
    "orderid": "order_id",
    "customer": "customer_id",
    "customerid": "customer_id",
    "product_name": "name",
}
_CONTROLS = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff]")


class Export(NamedTuple):
    """Another program's layout: the columns that it is known by, and how its rows become our records."""

    required: Sequence[str]
    records: Callable[[Rows], Iterable[Record]]
    amounts: Sequence[str] = ()
    dates: Sequence[str] = ()


class _Fault(NamedTuple):
    row: int
    problem: str
    subject: str = ""  # the cell, if the fault is in one
    column: str = ""


def read_table(path: Path, required: Sequence[str], exports: Sequence[Export] = ()) -> list[Record]:
    """The records of a file that has at least the `required` columns, or that is one of `exports`."""
    if not (text := _read_text(path)).strip():
        raise WorkshopError(f"{path} is empty. Export it again, or do without it and delete it.")
    header, rows, export = _find_header(path, text, required, exports)
    first = () if export else required  # these come first in each record
    records: dict[int, Record] = {}
    faults: list[_Fault] = []
    stopped = []
    width = max(place for place, name in enumerate(header, 1) if name)
    try:
        for number, cells in (row for row in rows if any(row[1])):
            if len(records) + len(faults) >= MAX_ROWS:
                raise WorkshopError(f"{path} has more than {MAX_ROWS:,} rows, the limit. Export fewer.")
            pairs = list(itertools.zip_longest(header, cells, fillvalue=""))
            label = next(filter(None, cells))
            if re.fullmatch(r"(?i)(grand |sub)?totals?:?", label) and not all(cells[:width]):
                faults.append(_Fault(number, "this is a row of totals, not a record. Delete it."))
            elif len(cells) < width or any(cell and not name for name, cell in pairs):
                problem = (
                    f"its cells do not line up with the {width} columns of the header. Give each column a "
                    "name and each row every cell, and quote any text that holds a separator."
                )
                faults.append(_Fault(number, problem))
            else:
                records[number] = dict.fromkeys(first) | {name: cell for name, cell in pairs if name}
    except WorkshopError as error:  # the rest of the file cannot be read
        stopped = [str(error)]
    for name in sorted(set(first) - _MAY_BE_BLANK):
        problem = f"{name} is empty. Fill it in, or delete the row."
        faults += [_Fault(number, problem) for number, record in records.items() if not record[name]]
    faults += _convert(records, [name for name in header if name], export)
    if lines := [*_report(path, faults), *stopped]:
        raise WorkshopError("\n".join(lines))
    return list(export.records([*records.values()]) if export else records.values())


def _report(path: Path, faults: list[_Fault]) -> Iterator[str]:
    """A line for each kind of fault, so that one that is in every row hides no other."""
    kinds: dict[tuple[str, str], list[_Fault]] = defaultdict(list)
    for fault in sorted(faults):
        kinds[fault.column, fault.problem].append(fault)
    for first, *others in kinds.values():
        also = ", ".join(f"row {fault.row}" for fault in others[:20])
        more = f" and {len(others) - 20:,} more" if len(others) > 20 else ""
        yield f"{path}, row {first.row}: {first.subject}{first.problem}" + (
            f" Also {also}{more}." if also else ""
        )


def _read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise WorkshopError(
                f"{path} is over {MAX_BYTES // 10**6} MB, the limit. Export fewer rows or columns."
            )
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        row = error.object[: error.start].count(b"\n") + 1
        raise WorkshopError(f'{path}, row {row}: the file is not UTF-8. Save it as "CSV UTF-8".') from None
    except OSError as error:
        raise WorkshopError(f"Cannot read {path}: {error.strerror}. Check the file's permissions.") from None


def _rows(path: Path, text: str, separator: str, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """Rows of tidy cells, numbered as a spreadsheet numbers them."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))  # a description may hold a whole image
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if number > _HEADER_WITHIN and not any(cells):
                continue  # a spreadsheet may save a million of these
            if any(cells[MAX_COLUMNS:]):
                raise WorkshopError(
                    f"{path}, row {number}: over {MAX_COLUMNS} columns, the limit. Export fewer."
                )
            tidy = (unicodedata.normalize("NFC", _CONTROLS.sub("", cell)) for cell in cells[:MAX_COLUMNS])
            yield number, [" ".join(cell.split()) for cell in tidy]
    except csv.Error as error:
        if not strict:
            return
        raise WorkshopError(
            f"{path}, row {number + 1}: a quote is out of place ({error}). Close the "
            'quote, and write a quote inside quotes as "".'
        ) from None


def _find_header(
    path: Path, text: str, required: Sequence[str], exports: Sequence[Export]
) -> tuple[list[str], Iterator[tuple[int, list[str]]], Export | None]:
    """The header is the first row that names the required columns, and that also settles the separator."""
    candidates = [
        (number, separator, column_names(cells))
        for separator in ",;\t|"
        for number, cells in itertools.islice(_rows(path, text, separator, strict=False), _HEADER_WITHIN)
    ]
    export = None
    if not any(set(required) <= set(names) for *_, names in candidates):
        known = (each for each in exports for *_, names in candidates if set(each.required) <= set(names))
        if export := next(known, None):
            required = export.required
    number, separator, header = max(
        candidates, key=lambda found: (len(set(required) & set(found[2])), -found[0]), default=(1, ",", [])
    )
    faults = [
        f"two columns are named {name}. Rename one."
        for name in dict.fromkeys(required if export else header)
        if name and header.count(name) > 1
    ]
    for name in (name for name in required if name not in header):
        slips = [other for other in header if len(other) <= len(name) + 2]  # sale_price is not the price
        faults.append(
            f"no column is named {name}.{did_you_mean(name, slips)} "
            f"Save it as UTF-8 with a header row that has {', '.join(required)}."
        )
    if faults:
        raise WorkshopError("\n".join(f"{path}, row {number}: {fault}" for fault in faults))
    return header, itertools.islice(_rows(path, text, separator, strict=True), number, None), export


def column_names(cells: Sequence[str]) -> list[str]:
    """ "Order ID" becomes order_id, and "Price (EUR)" becomes price."""
    cells = [re.sub(r"^(price|total) ?\((\W|[a-z]{3})\)$", r"\1", cell.strip().casefold()) for cell in cells]
    names = [re.sub(r"[\s_.#*:-]+", "_", cell).strip("_") or cell for cell in cells]
    return [_ALIASES[name] if _ALIASES.get(name, name) not in names else name for name in names]


def _convert(records: dict[int, Record], names: Sequence[str], export: Export | None) -> Iterator[_Fault]:
    """Turn the columns of amounts into floats, and the columns of dates into one spelling."""
    amounts, dates = (
        (export.amounts, export.dates) if export else (("price", "total"), ("date", "order_date"))
    )
    columns = {
        name: {row: record[name] for row, record in records.items() if record[name]}
        for name in names
        if name not in ("sku", "order_id", "customer_id") and (not export or name in (*amounts, *dates))
    }
    decimal_commas = any(
        re.search(r",\d\d?\b", text) for name in amounts for text in columns.get(name, {}).values()
    )
    for name, column in columns.items():
        values: dict[int, Any] = {}
        problems: dict[int, str] = {}
        if name in amounts:
            values, problems = read_prices(column)
        elif name in dates or all(map(DATE_LIKE.fullmatch, column.values())):
            values, problems = read_dates(column)
        elif decimal_commas and all(re.fullmatch(r"-?\d+(,\d+)?", text) for text in column.values()):
            values = {row: text.replace(",", ".") for row, text in column.items()}
        for row, problem in problems.items():
            yield _Fault(row, problem, f"the {name} {column[row][:40]!r} ", name)
        for row, value in values.items():
            records[row][name] = value

"""Reads a CSV or XLSX file. Its rows are grouped on disk, so they may come in any order and any number."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import tzinfo
from itertools import chain, groupby, islice
from typing import BinaryIO

from integrations.order_files import (
    advanced_export,
    aside,
    etsy,
    layouts,
    order_lines,
    products,
    shopify,
    squarespace,
    webtoffee,
)
from integrations.order_files.cells import Row
from integrations.order_files.forms import Form
from integrations.order_files.layouts import Format, Layout, column_key
from integrations.order_files.mistakes import Mistake, Rejected
from integrations.order_files.options import Options
from policies.orders import Order, Product
from storage.files import BadFile
from storage.sheets import Sheet, sheets

# Of two that fit as well, the earlier is taken.
FORMATS = (
    *(squarespace.FORMAT, shopify.FORMAT, etsy.FORMAT, advanced_export.FORMAT, webtoffee.FORMAT, order_lines.FORMAT),
    *(products.SQUARESPACE, products.FORMAT),
)
ETSYS_ORDERS_ONLY = {"saledate", "numberofitems", "ordervalue"}
# Room for a title above the header.
HEADER_WITHIN = 20
MAX_ROWS = 2500
# The stage's name, the rows done, and how many there are if that is known.
Progress = Callable[[str, int, int | None], None]
Found = Iterator[Order | Product | Rejected]


def read(file: BinaryIO, options: Options, zone: tzinfo, progress: Progress, notes: list[str]) -> Found:
    if unknown := {*options.columns, *options.values} - {*order_lines.FORMAT.fields, *products.FORMAT.fields}:
        fields = ", ".join(order_lines.FORMAT.fields)
        raise BadFile(f"columns.yaml names '{min(unknown)}', which isn't a field. An order line has: {fields}")
    is_read, problem = False, "it is empty"
    for place, sheet in enumerate(sheets(file), 1):
        if not (top := list(islice(sheet, HEADER_WITHIN))):
            continue
        if any(ETSYS_ORDERS_ONLY.issubset(map(column_key, row)) for _, row in top):
            raise BadFile(
                "it is Etsy's Orders file, which doesn't say what was bought. "
                "Under Settings, Options, Download Data, choose the CSV type Order Items, and import that instead"
            )
        found = ((layouts.lay_out(format, row, options), number) for number, row in top for format in FORMATS)
        layout, number = max(found, key=lambda pair: pair[0].fit)
        if not layout.is_plausible:
            problem = f"no row looks like a header. Order lines need {', '.join(order_lines.FORMAT.required)}"
            problem += ": if yours have other names, map them in columns.yaml"
            notes.append(f"Sheet {place} was skipped: it has no header of orders or products.")
            continue
        layouts.check(layout, number, options)
        if layout.format.is_open and layout.unread and not layout.format.marks:
            notes.append(f"These columns weren't read: {', '.join(layout.unread)}.")
        headers = {name: layout.header[at] for name, at in layout.positions.items()}
        form = Form(headers, options, zone, bool(layout.format.marks), layout.format.date_order)
        yield from _records(layout, chain([row for row in top if row[0] > number], sheet), form, progress)
        notes += filter(None, [layout.format.caveat, *form.notes()])
        is_read = True
    if not is_read:
        raise BadFile(problem)


def _records(layout: Layout, body: Sheet, form: Form, progress: Progress) -> Found:
    # With no name, SQLite keeps it in a temporary file.
    with closing(sqlite3.connect("")) as staging:
        staging.execute("CREATE TABLE staged (key TEXT, number INTEGER, cells TEXT, fingerprint INTEGER)")
        strays: dict[str, int] = {}
        entries = _staged(layout, body, form, progress, strays)
        total = staging.executemany("INSERT INTO staged VALUES (?, ?, ?, ?)", entries).rowcount
        if total < 1:
            raise BadFile("it has a header, but no rows under it")
        # Orders come by rising number, so that a customer's latest details are saved last.
        staged, done = staging.execute("SELECT * FROM staged ORDER BY length(key), key, number"), 0
        for key, group in groupby(staged, key=lambda row: row[0]):
            rows = (Row(number, json.loads(cells), form, fingerprint) for _, number, cells, fingerprint in group)
            if not key:
                yield from (Rejected([_why_keyless(layout.format, row)]) for row in rows)
                continue
            if len(its_rows := list(islice(rows, MAX_ROWS + 1))) > MAX_ROWS:
                raise BadFile(f"row {its_rows[0].number} starts an order or product of more than {MAX_ROWS} rows")
            yield _record(layout.format, its_rows, strays.get(key))
            done += len(its_rows)
            progress("Checking", done, total)


def _staged(
    layout: Layout, body: Sheet, form: Form, progress: Progress, strays: dict[str, int]
) -> Iterator[tuple[str, int, str, int]]:
    """It fills `strays`: for an order that no total vouches for, a row beside it that names no order."""
    format, width, positions = layout.format, len(layout.header), layout.positions.items()
    above, key_above = dict[str, str](), ""
    may_lose_lines, stray = "number" in format.fields and "total" not in layout.positions, 0
    for number, cells in body:
        if cells == layout.header:
            continue
        values = layout.constants | {name: cells[at] for name, at in positions if at < len(cells) and cells[at]}
        if format.carried in above:
            values.setdefault(format.carried, above[format.carried])
        if any(cells[width:]):
            # Its cells have slipped, so only the first is sure to be in its column.
            values = {name: cells[0] for name, at in positions if at == 0} | {Row.OVERFLOW: "yes"}
        dates, amounts = (
            [values[name] for name in names if name in values] for names in (format.dates, format.amounts)
        )
        form.learn(dates, amounts)
        try:
            key = format.key(Row(number, values, form))
        except Mistake:
            key = ""
        if key and stray:
            strays[key], stray = stray, 0
        if may_lose_lines and not key and values.keys() & {"item", Row.OVERFLOW}:
            strays[key_above] = stray = number
        if format.is_open and key and key == key_above:
            form.learn_from_later_row(above, values)
        above, key_above = values, key
        progress("Reading", number, None)
        yield key, number, json.dumps(values), hash(tuple(cells))


def _record(format: Format, rows: list[Row], stray: int | None) -> Order | Product | Rejected:
    try:
        for row in rows:
            row.check_width()
        if stray:
            raise rows[0].fault("number", f"is next to row {stray}, which has no number and may be one of its lines")
        return format.build(rows)
    except Mistake as first:
        # Building stops at one mistake, but the order's other rows may have their own.
        others = (row.first_mistake(format.dates, format.amounts) for row in rows if row.number != first.row)
        mistakes = [first, *filter(None, others)]
    return aside.reject(rows, mistakes) if "number" in format.fields else Rejected(mistakes)


def _why_keyless(format: Format, row: Row) -> Mistake:
    try:
        row.check_width()
        format.key(row)
    except Mistake as mistake:
        return mistake
    return row.fault("product", "names no product")

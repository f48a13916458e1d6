"""Reads a CSV or XLSX file. Its rows are grouped on disk, so they may come in any order and any number."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import tzinfo
from itertools import chain, groupby, islice
from typing import BinaryIO

from commerce.imports import layouts, order_lines, products, shopify
from commerce.imports.cells import Form, Row
from commerce.imports.layouts import Layout
from commerce.imports.options import Options
from policies.orders import Order, Product
from storage.files import BadFile
from storage.sheets import Sheet, sheets

FORMATS = (shopify.FORMAT, order_lines.FORMAT, products.FORMAT)
# Room for a title above the header.
HEADER_WITHIN = 20
MAX_ROWS = 2500
# The stage's name, the rows done, and how many there are if that is known.
Progress = Callable[[str, int, int | None], None]


def read(
    file: BinaryIO, options: Options, zone: tzinfo, progress: Progress, notes: list[str]
) -> Iterator[Order | Product]:
    if unknown := {*options.columns, *options.values} - {*order_lines.FORMAT.fields, *products.FORMAT.fields}:
        fields = ", ".join(order_lines.FORMAT.fields)
        raise BadFile(f"columns.yaml names '{min(unknown)}', which isn't a field. An order line has: {fields}")
    is_read, problem = False, "it is empty"
    for place, sheet in enumerate(sheets(file), 1):
        if not (top := list(islice(sheet, HEADER_WITHIN))):
            continue
        found = ((layouts.lay_out(format, row, options), number) for number, row in top for format in FORMATS)
        layout, number = max(found, key=lambda pair: pair[0].fit)
        if not layout.fit[0]:
            problem = f"no row looks like a header. Order lines need {', '.join(order_lines.FORMAT.required)}"
            problem += ": if yours have other names, map them in columns.yaml"
            notes.append(f"Sheet {place} was skipped: it has no header of orders or products.")
            continue
        layouts.check(layout, number, options)
        if layout.format.is_open and layout.unread:
            notes.append(f"These columns weren't read: {', '.join(layout.unread)}.")
        body = chain([row for row in top if row[0] > number], sheet)
        yield from _records(layout, body, options, zone, progress)
        is_read = True
    if not is_read:
        raise BadFile(problem)


def _records(
    layout: Layout, body: Sheet, options: Options, zone: tzinfo, progress: Progress
) -> Iterator[Order | Product]:
    form = Form({name: layout.header[at] for name, at in layout.positions.items()}, options, zone)
    # With no name, SQLite keeps it in a temporary file.
    with closing(sqlite3.connect("")) as staging:
        staging.execute("CREATE TABLE staged (key TEXT, number INTEGER, cells TEXT)")
        rows = (
            (layout.format.key(row), row.number, json.dumps(row.cells)) for row in _rows(layout, body, form, progress)
        )
        total, done = staging.executemany("INSERT INTO staged VALUES (?, ?, ?)", rows).rowcount, 0
        if total < 1:
            raise BadFile("it has a header, but no rows under it")
        for _, group in groupby(staging.execute("SELECT * FROM staged ORDER BY key, number"), key=lambda row: row[0]):
            its_rows = [Row(number, json.loads(cells), form) for _, number, cells in islice(group, MAX_ROWS + 1)]
            if len(its_rows) > MAX_ROWS:
                raise BadFile(f"row {its_rows[0].number} starts an order or product of more than {MAX_ROWS} rows")
            yield layout.format.build(its_rows)
            done += len(its_rows)
            progress("Checking", done, total)


def _rows(layout: Layout, body: Sheet, form: Form, progress: Progress) -> Iterator[Row]:
    format, width = layout.format, len(layout.header)
    constants = {name: value for name, value in form.options.values.items() if name in format.fields}
    for number, cells in body:
        if cells == layout.header:
            continue
        if any(cells[width:]):
            raise BadFile(f"row {number} has more cells than the header. Look for a comma outside quotation marks")
        values = constants | {name: cells[at] for name, at in layout.positions.items() if at < len(cells) and cells[at]}
        dates, amounts = (
            [values[name] for name in names if name in values] for names in (format.dates, format.amounts)
        )
        form.learn(dates, amounts)
        progress("Reading", number, None)
        yield Row(number, values, form)

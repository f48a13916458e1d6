"""Any table with a row for each order line, such as an ERP or a marketplace exports."""

from dataclasses import replace
from decimal import Decimal

from integrations.order_files import headers, shares, sheet_orders, statuses, totals
from integrations.order_files.cells import Row
from integrations.order_files.forms import is_zero
from integrations.order_files.layouts import Format
from policies.money import decimals_of, nearest_minor
from policies.orders import Line, Order

PRICES = ("unit_price", "line_subtotal", "line_total")
ONCE_AN_ORDER = headers.OF_THE_ORDER.keys() - {"number", "tracking"}


def build(rows: list[Row], *, is_tax_pooled: bool = False) -> Order:
    """`is_tax_pooled` says that the order's tax includes any on shipping, with no column to say how much that is."""
    rows = _with_sums_named(rows)
    head = head_of(rows)
    currency = head.currency("currency")
    if not head.has("total"):
        sheet_orders.refuse_doubles(rows)
    lines = [_line(str(place), row, currency) for place, row in enumerate(rows, 1)]
    for at, line in enumerate(lines):
        if any(line.id == earlier.id for earlier in lines[:at]):
            raise rows[at].fault("line", "is the id of an earlier line of this order. Is the row doubled?")
    bill = totals.settle(head, rows, lines, currency, is_tax_pooled=is_tax_pooled)
    lines = shares.with_offers(bill.lines, [row.text("offer") or row.text("sku") for row in rows])
    # Where the order's own cells are filled once, so are its dates, and they say nothing of single parcels.
    by_parcel = all(row.text("placed_at") for row in rows)
    times = {name: [row.time(name) for row in rows] for name in ("shipped_at", "delivered_at")}
    if parcels := {name: found for name, found in times.items() if by_parcel and len(set(found)) > 1}:
        lines = [line.model_copy(update={name: parcels[name][at] for name in parcels}) for at, line in enumerate(lines)]
    shipped_at, delivered_at = (max(filter(None, found), default=None) for found in times.values())
    is_delivered = bool(delivered_at) and None not in parcels.get("delivered_at", ())
    status = statuses.status_of(
        head, "delivered" if is_delivered else "shipped" if shipped_at or delivered_at else "pending"
    )
    word = statuses.word_of(head)
    return sheet_orders.order(
        head,
        rows,
        bill._replace(lines=lines),
        status,
        unpaid=bill.total if word in statuses.UNPAID else 0,
        shipped_at=shipped_at,
        delivered_at=delivered_at if status == "delivered" else None,
        tracking=head.text("tracking") or None,
        refunded=head.money("refunded", currency, any_sign=True) or (bill.total if word == "refunded" else 0),
    )


def head_of(rows: list[Row]) -> Row:
    """The order's own cells, whether they are on all of its rows, or on one with nothing or 0 on the others."""
    cells: dict[str, str] = {}
    for row in rows:
        for name in sorted(row.cells.keys() & ONCE_AN_ORDER):
            text = row.cells[name]
            if cells.setdefault(name, text).casefold() == text.casefold() or (name in headers.SUMS and is_zero(text)):
                continue
            if not (name in headers.SUMS and is_zero(cells[name])):
                mend = "If the column is about single lines, name its field in columns.yaml"
                raise row.fault(name, f"differs from an earlier row of the order. {mend}")
            cells[name] = text
    tracking = ", ".join(dict.fromkeys(filter(None, (row.text("tracking") for row in rows))))
    return Row(rows[0].number, cells | {"tracking": tracking}, rows[0].form)


def _with_sums_named(rows: list[Row]) -> list[Row]:
    """A marketplace's "Discount Amount" is the whole order's. Like its shipping, it is 0 on all rows but the first."""
    form = rows[0].form
    if not form.has_sums_on_first_rows:
        return rows
    for name in ("discount", "tax"):
        whole = f"order_{name}"
        if whole in form.headers or name in form.on_later_rows or form.is_about_lines(name):
            continue
        if name == "discount" and any(map(_is_marked_down, rows)):
            continue
        form = replace(form, headers=form.headers | {whole: form.headers.get(name, name)})
        renamed = [{whole if key == name else key: text for key, text in row.cells.items()} for row in rows]
        rows = [replace(row, cells=cells, form=form) for row, cells in zip(rows, renamed, strict=True)]
    return rows


def _is_marked_down(row: Row) -> bool:
    return row.has("line_total") and row.amount("line_total") < row.quantity("quantity") * row.amount("unit_price")


def _line(line_id: str, row: Row, currency: str) -> Line:
    quantity = row.quantity("quantity")
    listed = _listed(row, quantity, currency)
    net = _net(row, listed, quantity, currency)
    unit_price = nearest_minor(listed / quantity, currency)
    returned = row.count("returned") if row.has("returned") else 0
    if returned > quantity:
        raise row.fault("returned", "is more than the line's quantity")
    return Line(
        id=row.text("line") or line_id,
        name=row.needed("item", "a product's name"),
        sku=row.text("sku"),
        category=row.text("category") if row.has("category") else "",
        options={name: row.text(name) for name in ("size", "color", "variant") if row.text(name)},
        tags=row.words("tags"),
        has_unknown_tags="tags" not in row.form.headers,
        quantity=quantity,
        unit_price=unit_price,
        # It also takes up the odd cents of a price that doesn't multiply up, so it may be just below zero.
        discount=quantity * unit_price - net,
        returned=returned,
    )


def _listed(row: Row, quantity: int, currency: str) -> Decimal:
    """What the line cost before any discount."""
    name = next((name for name in PRICES if name in row.form.headers or name in row.cells), "unit_price")
    row.needed(name, "a price")
    if not row.form.headers.keys() & {"total", "line_total"}:
        row.money(name, currency)  # fractions of a cent pass only where a total confirms them
    amount = row.amount(name, decimals_of(currency))
    if name == "line_total" and (off := row.amount("discount", decimals_of(currency), any_sign=True)):
        if "total" not in row.form.headers:
            raise row.doubt(name, "could be before or after the discount. Add a column of prices or of order totals")
        return amount + off
    return amount * quantity if name == "unit_price" else amount


def _net(row: Row, listed: Decimal, quantity: int, currency: str) -> int:
    """What it cost after its own discount. The line's total counts for more than a price, which may be rounded."""
    net = nearest_minor(listed, currency) - row.money("discount", currency, any_sign=True)
    if net < 0:
        raise row.fault("discount", "is more than the line's price")
    if not row.has("line_total"):
        return net
    line_total = row.money("line_total", currency, rounded=True)
    tax = row.money("tax", currency, rounded=True)
    if line_total <= net + shares.rounding(quantity) and not (tax and line_total == net + tax):
        return line_total
    if not {"tax", "order_tax", "total", "discount"} & row.form.headers.keys():
        raise row.fault("line_total", "is more than quantity times price. Add the column that explains it, such as tax")
    return net


FORMAT = Format(
    "order lines",
    headers.FIELDS,
    ("number", "placed_at", "currency", "item", "quantity", "unit_price"),
    headers.DATES,
    headers.AMOUNTS,
    sheet_orders.key,
    build,
    is_open=True,
)

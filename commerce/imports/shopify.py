"""Shopify's order export: a row for each line, with the order's own columns filled on its first row only."""

import re
from collections import defaultdict
from datetime import tzinfo
from decimal import Decimal

from commerce.imports.batch import Batch
from commerce.imports.cells import DateOrder, Row, column_key, infer_date_order
from policies.money import allocate, percent_of
from policies.orders import Customer, Line, Order, OrderStatus, Payment
from storage.files import BadFile

REQUIRED = (
    *("Name", "Email", "Financial Status", "Fulfillment Status", "Currency", "Subtotal", "Shipping", "Taxes", "Total"),
    *("Created at", "Lineitem quantity", "Lineitem name", "Lineitem price"),
)
UNPAID = ("pending", "authorized", "expired", "voided", "unpaid")
DATES = ("Created at", "Fulfilled at", "Cancelled at")


def read(sheet: list[tuple[int, list[str]]], date_order: DateOrder | None, zone: tzinfo) -> Batch:
    by_order: dict[str, list[Row]] = defaultdict(list)
    for row in _rows(sheet, date_order, zone):
        if not row.text("Name").lstrip("#"):
            raise row.fault("Name", "isn't an order number")
        by_order[row.text("Name").lstrip("#")].append(row)
    orders = [_order(number, rows) for number, rows in by_order.items()]
    return Batch(list({order.customer.id: order.customer for order in orders}.values()), [], orders)


def _rows(sheet: list[tuple[int, list[str]]], date_order: DateOrder | None, zone: tzinfo) -> list[Row]:
    def missing(cells: list[str]) -> list[str]:
        return [column for column in REQUIRED if column_key(column) not in map(column_key, cells)]

    if not sheet:
        raise BadFile("it is empty")
    top = min(range(min(20, len(sheet))), key=lambda index: len(missing(sheet[index][1])))
    if lacking := missing(sheet[top][1]):
        raise BadFile(f"it isn't a Shopify order export: it has no column {', '.join(lacking)}")
    header = list(map(column_key, sheet[top][1]))
    body = [(number, cells) for number, cells in sheet[top + 1 :] if cells != sheet[top][1]]
    if overlong := [number for number, cells in body if any(cells[len(header) :])]:
        raise BadFile(f"row {overlong[0]} has more cells than the header. Look for a comma outside quotation marks")
    records = {number: dict(zip(header, cells, strict=False)) for number, cells in body}
    dates = [cells.get(column_key(column), "") for cells in records.values() for column in DATES]
    date_order = date_order or infer_date_order(dates)
    return [Row(number, cells, date_order, zone) for number, cells in records.items()]


def _order(number: str, rows: list[Row]) -> Order:
    head = next((row for row in rows if row.text("Total")), rows[0])
    currency, placed_at = head.text("Currency").upper(), head.time("Created at")
    if not re.fullmatch("[A-Z]{3}", currency):
        raise head.fault("Currency", "isn't a currency code such as USD")
    if placed_at is None:
        raise head.fault("Created at", "isn't a date")
    status, total = _status(head), head.money("Total", currency)
    lines = _lines(head, rows, currency, status)
    if (shipping := total - sum(line.paid for line in lines)) < 0:
        raise head.fault("Total", "is less than the order's lines add up to")
    email, postcode = head.text("Email").casefold(), head.text("Shipping Zip") or head.text("Billing Zip")
    name = head.text("Billing Name") or head.text("Shipping Name")
    return Order(
        number=number,
        customer=Customer(id=email or f"guest of order {number}", name=name, email=email),
        status=status,
        currency=currency,
        placed_at=placed_at,
        shipped_at=head.time("Fulfilled at"),
        promotions=tuple(code.strip() for code in head.text("Discount Code").split(",") if code.strip()),
        shipping=shipping,
        postcode=postcode,
        payments=(Payment(method=head.text("Payment Method") or "unknown", amount=total),),
        lines=tuple(lines),
        uncharged=total
        if head.text("Financial Status").casefold() in UNPAID
        else head.money("Outstanding Balance", currency),
        refunded=head.money("Refunded Amount", currency),
    )


def _status(head: Row) -> OrderStatus:
    if head.text("Cancelled at") or head.text("Financial Status").casefold() == "voided":
        return "cancelled"
    # The export knows nothing after dispatch, so a dispatched order counts as delivered on an estimated day.
    return "delivered" if head.text("Fulfillment Status").casefold() in ("fulfilled", "partial") else "pending"


def _lines(head: Row, rows: list[Row], currency: str, status: OrderStatus) -> list[Line]:
    """The export gives discount and tax for the whole order; each line gets its share."""
    gross = [row.count("Lineitem quantity") * row.money("Lineitem price", currency) for row in rows]
    listed = [price - row.money("Lineitem discount", currency) for price, row in zip(gross, rows, strict=True)]
    subtotal = head.money("Subtotal", currency)
    # Without this, a lost row would pass as a discount.
    if min(listed) < 0 or not 0 <= sum(listed) - subtotal <= head.money("Discount Amount", currency):
        raise head.fault("Subtotal", "doesn't match the order's lines and discount. Is a row missing or doubled?")
    net = allocate(subtotal, listed)
    taxable = [paid * (row.text("Lineitem taxable").casefold() != "false") for paid, row in zip(net, rows, strict=True)]
    taxes = allocate(_tax_on_goods(head, currency, sum(taxable)), taxable)
    lines = []
    for index, row in enumerate(rows):
        name, _, variant = row.text("Lineitem name").rpartition(" - ")
        if not variant:
            raise row.fault("Lineitem name", "isn't a product's name")
        fulfilment = row.text("Lineitem fulfillment status").casefold()
        lines.append(
            Line(
                id=str(index + 1),
                name=name or variant,
                sku=row.text("Lineitem sku"),
                options={f"option {n}": value for n, value in enumerate(variant.split(" / "), 1)} if name else {},
                quantity=row.count("Lineitem quantity"),
                unit_price=row.money("Lineitem price", currency),
                discount=gross[index] - net[index],
                tax=taxes[index],
                shipped=status != "delivered" or fulfilment in ("", "fulfilled"),
            )
        )
    return lines


def _tax_on_goods(head: Row, currency: str, taxable: int) -> int:
    subtotal, shipping, taxes, total = (
        head.money(name, currency) for name in ("Subtotal", "Shipping", "Taxes", "Total")
    )
    if total in (subtotal + shipping, subtotal) and total != subtotal + taxes:
        return 0  # the prices include it
    names = " ".join(head.text(f"Tax {index} Name") for index in range(1, 6))
    rate = sum((Decimal(rate.replace(",", ".")) for rate in re.findall(r"(\d+(?:[.,]\d+)?) ?%", names)), Decimal(0))
    if shipping and rate and abs(percent_of(taxable + shipping, rate) - taxes) < abs(percent_of(taxable, rate) - taxes):
        return allocate(taxes, [taxable, shipping])[0]
    return taxes

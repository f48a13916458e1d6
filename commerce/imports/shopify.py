"""Shopify's order export: a row for each line, with the order's own columns filled on its first row only."""

import re
from decimal import Decimal

from commerce.imports import shares
from commerce.imports.cells import NO, Row
from commerce.imports.layouts import Format
from commerce.imports.order_lines import customer_of, number_of, order_key
from policies.money import allocate, percent_of
from policies.orders import Line, Order, OrderStatus, Payment

REQUIRED = (
    *("Name", "Email", "Financial Status", "Fulfillment Status", "Currency", "Subtotal", "Shipping", "Taxes", "Total"),
    *("Created at", "Lineitem quantity", "Lineitem name", "Lineitem price"),
)
DATES = ("Created at", "Fulfilled at", "Cancelled at")
SUMS = ("Subtotal", "Shipping", "Taxes", "Total")
AMOUNTS = (*SUMS, "Discount Amount", "Refunded Amount", "Outstanding Balance", "Lineitem price", "Lineitem discount")
TAX_NAMES = tuple(f"Tax {index} Name" for index in range(1, 6))
OTHERS = (
    *("Discount Code", "Payment Method", "Lineitem sku", "Lineitem taxable", "Lineitem fulfillment status"),
    *(f"{address} {part}" for address in ("Shipping", "Billing") for part in ("Name", "Zip", "Country")),
)
UNPAID = ("pending", "authorized", "expired", "voided", "unpaid")


def _order(rows: list[Row]) -> Order:
    number, heads, half = number_of(rows, "Name"), [row for row in rows if row.text("Total")], len(rows) // 2
    if len(heads) > 1 and [row.cells for row in rows[:half]] == [row.cells for row in rows[half:]]:
        rows = rows[:half]  # two exports that overlap were pasted together
    head = next(iter(heads), rows[0])
    head.needed("Total", "an order's total. Is the order's first row missing?")
    currency, placed_at = head.currency("Currency"), head.time("Created at")
    if placed_at is None:
        raise head.fault("Created at", "isn't a date")
    status, total = _status(head), head.money("Total", currency)
    lines = _lines(head, rows, currency, status)
    if (shipping := total - sum(line.paid for line in lines)) < 0:
        raise head.fault("Total", "is less than the order's lines add up to")
    is_unpaid = head.word("Financial Status") in UNPAID
    return Order(
        number=number,
        customer=customer_of(number, head.text("Email"), head.text("Billing Name") or head.text("Shipping Name")),
        status=status,
        currency=currency,
        placed_at=placed_at,
        shipped_at=head.time("Fulfilled at"),
        promotions=head.words("Discount Code"),
        shipping=shipping,
        postcode=head.code("Shipping Zip") or head.code("Billing Zip"),
        country=head.country("Shipping Country") or head.country("Billing Country"),
        payments=(Payment(method=head.text("Payment Method") or "unknown", amount=total),),
        lines=tuple(lines),
        uncharged=total if is_unpaid else _outstanding(head, currency),
        refunded=head.money("Refunded Amount", currency, any_sign=True),
    )


def _outstanding(head: Row, currency: str) -> int:
    """It is negative when the shop owes the customer."""
    return 0 if head.text("Outstanding Balance").startswith("-") else head.money("Outstanding Balance", currency)


def _status(head: Row) -> OrderStatus:
    if head.time("Cancelled at") or head.word("Financial Status") == "voided":
        return "cancelled"
    # The export knows nothing after dispatch, so a dispatched order counts as delivered on an estimated day.
    return "delivered" if head.word("Fulfillment Status") in ("fulfilled", "partial") else "pending"


def _lines(head: Row, rows: list[Row], currency: str, status: OrderStatus) -> list[Line]:
    """The export gives discount and tax for the whole order; each line gets its share."""
    lines = [_line(str(place), row, currency, status) for place, row in enumerate(rows, 1)]
    discount = sum(map(shares.net, lines)) - head.money("Subtotal", currency)
    # Without this, a lost row would pass as a discount.
    if not 0 <= discount <= head.money("Discount Amount", currency, any_sign=True):
        raise head.fault("Subtotal", "doesn't match the order's lines and discount. Is a row missing or doubled?")
    lines = shares.with_discount(shares.with_offers(lines, [line.sku for line in lines]), discount)
    taxable = [
        shares.net(line) * (row.word("Lineitem taxable") not in (*NO, "0"))
        for line, row in zip(lines, rows, strict=True)
    ]
    tax, is_included = _tax_on_goods(head, currency, sum(taxable))
    return shares.with_tax(lines, allocate(tax, taxable), included=is_included)


def _line(line_id: str, row: Row, currency: str, status: OrderStatus) -> Line:
    name, _, variant = row.needed("Lineitem name", "a product's name").replace(" – ", " - ").rpartition(" - ")
    row.needed("Lineitem price", "a price")
    line = Line(
        id=line_id,
        name=name or variant,
        sku=row.text("Lineitem sku"),
        options={f"option {n}": value for n, value in enumerate(variant.split(" / "), 1)} if name else {},
        quantity=row.count("Lineitem quantity"),
        unit_price=row.money("Lineitem price", currency),
        discount=row.money("Lineitem discount", currency, any_sign=True),
        shipped=status != "delivered" or row.word("Lineitem fulfillment status") in ("", "fulfilled"),
    )
    if shares.net(line) < 0:
        raise row.fault("Lineitem discount", "is more than the line's price")
    return line


def _tax_on_goods(head: Row, currency: str, taxable: int) -> tuple[int, bool]:
    """The tax, without any on shipping, and whether the prices include it."""
    subtotal, shipping, taxes, total = (head.money(name, currency) for name in SUMS)
    is_included = total in (subtotal + shipping, subtotal) and total != subtotal + taxes
    names = " ".join(map(head.text, TAX_NAMES))
    rate = sum((Decimal(rate.replace(",", ".")) for rate in re.findall(r"(\d+(?:[.,]\d+)?) ?%", names)), Decimal(0))
    rate = rate * 100 / (100 + rate) if is_included else rate
    if shipping and rate and abs(percent_of(taxable + shipping, rate) - taxes) < abs(percent_of(taxable, rate) - taxes):
        return allocate(taxes, [taxable, shipping])[0], is_included
    return taxes, is_included


FORMAT = Format(
    "a Shopify order export",
    dict.fromkeys((*REQUIRED, *DATES, *AMOUNTS, *TAX_NAMES, *OTHERS), ()),
    REQUIRED,
    DATES,
    AMOUNTS,
    lambda row: order_key(row, "Name"),
    _order,
)

"""Shopify's order export: a row for each line, with the order's own columns filled on its first row only."""

import re
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal

from integrations.order_files import shares, sheet_orders, totals
from integrations.order_files.cells import NO, Row
from integrations.order_files.layouts import Format
from integrations.order_files.mistakes import Mistake
from integrations.order_files.sheet_orders import Bill
from policies.money import allocate, percent_of
from policies.orders import Line, Order, OrderStatus

TAX_NAMES = {f"tax {index}": (f"Tax {index} Name",) for index in range(1, 6)}
FIELDS = {
    "number": ("Name",),
    "email": ("Email",),
    "financial_status": ("Financial Status",),
    "status": ("Fulfillment Status",),
    "placed_at": ("Created at",),
    "shipped_at": ("Fulfilled at",),
    "cancelled_at": ("Cancelled at",),
    "currency": ("Currency",),
    "subtotal": ("Subtotal",),
    "shipping": ("Shipping",),
    "order_tax": ("Taxes",),
    "duties": ("Duties",),
    "total": ("Total",),
    "promotions": ("Discount Code",),
    "order_discount": ("Discount Amount",),
    "refunded": ("Refunded Amount", "Amount Refunded"),
    "outstanding": ("Outstanding Balance",),
    "payment": ("Payment Method",),
    "quantity": ("Lineitem quantity",),
    "item": ("Lineitem name",),
    "unit_price": ("Lineitem price",),
    "compare_at_price": ("Lineitem compare at price",),
    "discount": ("Lineitem discount",),
    "sku": ("Lineitem sku",),
    "is_goods": ("Lineitem requires shipping",),
    "is_taxable": ("Lineitem taxable",),
    "line_status": ("Lineitem fulfillment status",),
    "customer": ("Billing Name",),
    "recipient": ("Shipping Name",),
    "line1": ("Shipping Address1",),
    "line2": ("Shipping Address2",),
    "city": ("Shipping City",),
    "region": ("Shipping Province",),
    "postcode": ("Shipping Zip",),
    "billing_postcode": ("Billing Zip",),
    "country": ("Shipping Country",),
    "billing_country": ("Billing Country",),
    **TAX_NAMES,
}
SUMS = ("subtotal", "shipping", "order_tax", "total")
UNPAID = ("pending", "authorized", "expired", "voided", "unpaid")
STATUSES: dict[str, OrderStatus] = {
    **dict.fromkeys(("", "unfulfilled", "pending", "on hold", "scheduled", "in progress", "open"), "pending"),
    # The export knows nothing after dispatch, so a dispatched order counts as delivered on an estimated day.
    **dict.fromkeys(("fulfilled", "partial", "partially fulfilled"), "delivered"),
    **dict.fromkeys(("restocked", "cancelled", "canceled"), "cancelled"),
}
TIPS = ("tip", "tips", "trinkgeld", "pourboire", "propina", "mancia", "gorjeta", "fooi")
# The order's first row, all its rows, and its currency.
BillReader = Callable[[Row, list[Row], str], Bill]


def order(rows: list[Row], read_bill: BillReader) -> Order:
    """All but the sums, which Squarespace's export, otherwise a copy of this one, gives in its own way."""
    heads, half = [row for row in rows if row.text("total")], len(rows) // 2
    if len(heads) > 1 and [row.cells for row in rows[:half]] == [row.cells for row in rows[half:]]:
        rows[half].note("Orders that are in the file twice were read once")
        rows = rows[:half]
    head = next(iter(heads), rows[0])
    head.needed("total", "an order's total. Is the order's first row missing?")
    if not head.text("customer"):
        head = head.with_cells(customer=head.text("recipient"))
    currency, paid = head.currency("currency"), head.word("financial_status").replace("_", " ")
    bill, status = read_bill(head, rows, currency), _status(head)
    refunded = head.money("refunded", currency, any_sign=True) or (bill.total if paid == "refunded" else 0)
    return sheet_orders.order(
        head,
        rows,
        bill,
        status,
        # The balance is below zero when the shop owes the customer.
        unpaid=bill.total if paid in UNPAID else max(0, head.signed_money("outstanding", currency)),
        shipped_at=head.time("shipped_at"),
        refunded=refunded,
        has_unknown_refund=paid == "partially refunded" and not refunded,
    )


def line(place: int, row: Row, head: Row, currency: str, name: str, options: list[str]) -> Line:
    row.needed("unit_price", "a price")
    found = Line(
        id=str(place),
        name=name,
        sku=row.text("sku"),
        options={f"option {n}": value for n, value in enumerate(options, 1) if value},
        has_unknown_tags=True,
        quantity=row.quantity("quantity"),
        unit_price=row.money("unit_price", currency),
        compare_at_price=row.money("compare_at_price", currency) or None,
        discount=row.money("discount", currency, any_sign=True),
        shipped=row.word("line_status") in ("", "fulfilled") or _status(head) != "delivered",
    )
    if shares.net(found) < 0:
        raise row.fault("discount", "is more than the line's price")
    return found


def taxable(lines: list[Line], rows: list[Row]) -> list[int]:
    return [shares.net(one) * (row.word("is_taxable") not in NO) for one, row in zip(lines, rows, strict=True)]


def _status(head: Row) -> OrderStatus:
    if head.time("cancelled_at") or head.word("financial_status") == "voided":
        return "cancelled"
    if (status := STATUSES.get(head.word("status").replace("_", " "))) is None:
        raise head.fault("status", "isn't a known status")
    return status


def _bill(head: Row, rows: list[Row], currency: str) -> Bill:
    """A tip at the checkout is listed as a line, but is no part of the subtotal and takes no share of a discount."""
    goods = [row for row in rows if not _may_be_a_tip(row)]
    if len(goods) in (0, len(rows)):
        return _bill_of_goods(head, rows, currency, tip=0)
    tip = sum(row.quantity("quantity") * row.money("unit_price", currency) for row in filter(_may_be_a_tip, rows))
    try:
        return _bill_of_goods(head, goods, currency, tip)
    except Mistake as mistake:
        # The sums have the last word: it may be a donation or a service, which the subtotal counts.
        with suppress(Mistake):
            return _bill_of_goods(head, rows, currency, tip=0)
        raise mistake


def _may_be_a_tip(row: Row) -> bool:
    is_bare = not row.text("sku") and row.word("is_goods") in ("", *NO)
    return is_bare and (row.word("item") in TIPS or row.word("line_status") == "not_eligible")


def _bill_of_goods(head: Row, rows: list[Row], currency: str, tip: int) -> Bill:
    """The export gives discount and tax for the whole order; each line gets its share."""
    subtotal, shipping, taxes, total = (head.money(name, currency) for name in SUMS)
    lines = [_line(place, row, head, currency) for place, row in enumerate(rows, 1)]
    off = head.money("order_discount", currency, any_sign=True)
    off_goods = sum(map(shares.net, lines)) - subtotal
    off_shipping = max(0, off - off_goods - sum(one.discount for one in lines))
    # Without this, a lost row would pass for a part of the discount that came off shipping.
    is_doubtful = bool(off_goods and off_shipping)
    if not 0 <= off_goods <= off or (is_doubtful and off_shipping > shipping):
        raise totals.off_by(head, "subtotal", "the lines and discount", off_shipping or off - off_goods, currency)
    lines = shares.with_discount(shares.with_offers(lines, [one.sku for one in lines]), off_goods)
    discounted = max(0, shipping - off_shipping)
    extras, is_included, shipping = _read_total(
        head, currency, tip, [discounted] if is_doubtful else [shipping, discounted]
    )
    bases = taxable(lines, rows)
    tax = _tax_on_goods(head, taxes, sum(bases), shipping, is_included=is_included)
    lines = shares.with_tax(lines, allocate(tax, bases), included=is_included)
    return Bill(lines, total - extras - sum(one.paid for one in lines), extras)


def _line(place: int, row: Row, head: Row, currency: str) -> Line:
    name, _, variant = row.needed("item", "a product's name").replace(" – ", " - ").rpartition(" - ")
    return line(place, row, head, currency, name or variant, variant.split(" / ") if name else [])


def _read_total(head: Row, currency: str, tip: int, postages: list[int]) -> tuple[int, bool, int]:
    """What the total shows: the extras in it, whether the prices include the tax, and what shipping cost."""
    subtotal, taxes, total, duties = (
        head.money(name, currency) for name in ("subtotal", "order_tax", "total", "duties")
    )
    # A charge that staff add later shows only in the total and the balance.
    added = max(0, head.signed_money("outstanding", currency))
    for extras in (tip + duties, tip, tip + duties + added):
        for shipping in postages:
            if (rest := total - subtotal - shipping - extras) in (taxes, 0):
                return extras, rest != taxes, shipping
    raise totals.off_by(head, "total", "its parts", total - subtotal - postages[-1] - taxes - tip - duties, currency)


def _tax_on_goods(head: Row, taxes: int, goods: int, shipping: int, *, is_included: bool) -> int:
    """The rates in the taxes' names show whether shipping was taxed too."""
    if not (taxes and shipping):
        return taxes
    names = " ".join(map(head.text, TAX_NAMES))
    rate = sum((Decimal(rate.replace(",", ".")) for rate in re.findall(r"(\d+(?:[.,]\d+)?) ?%", names)), Decimal(0))
    rate = rate * 100 / (100 + rate) if is_included else rate
    if rate and abs(percent_of(goods + shipping, rate) - taxes) < abs(percent_of(goods, rate) - taxes):
        return allocate(taxes, [goods, shipping])[0]
    return taxes


FORMAT = Format(
    "a Shopify order export",
    FIELDS,
    ("number", "email", "financial_status", "status", "currency", *SUMS, "placed_at", "quantity", "item", "unit_price"),
    ("placed_at", "shipped_at", "cancelled_at"),
    (*SUMS, "order_discount", "refunded", "outstanding", "duties", "unit_price", "discount"),
    sheet_orders.key,
    lambda rows: order(rows, _bill),
    marks=("Financial Status", "Lineitem quantity", "Lineitem name"),
    is_fixed=True,
)

"""Squarespace's order export. It looks like Shopify's, but its subtotal is before the discount."""

import re
from dataclasses import replace

from integrations.order_files import shares, shopify, totals
from integrations.order_files.cells import Row
from integrations.order_files.sheet_orders import Bill
from policies.money import allocate
from policies.orders import Line

# It joins options with a bare slash, as in "M/Blue", which "1/2 kg" has too.
BETWEEN_OPTIONS = re.compile(r"(?<!\d)/|/(?!\d)")


def _bill(head: Row, rows: list[Row], currency: str) -> Bill:
    subtotal, shipping, taxes, total = (head.money(name, currency) for name in shopify.SUMS)
    off = head.money("order_discount", currency, any_sign=True)
    lines = [_line(place, row, head, currency) for place, row in enumerate(rows, 1)]
    if gap := subtotal - sum(map(shares.net, lines)):
        raise totals.off_by(head, "subtotal", "the lines", gap, currency)
    if (added := total - (subtotal + shipping - off)) not in (taxes, 0):
        raise totals.off_by(head, "total", "its parts", added - taxes, currency)
    if off and off == shipping:
        head.note("A discount of just what shipping cost was read as free shipping")
    off_goods = 0 if off == shipping else min(off, subtotal)
    lines = shares.with_discount(lines, off_goods)
    bases, is_included = shopify.taxable(lines, rows), added != taxes
    shipping -= off - off_goods
    if is_included:
        tax = allocate(taxes, [sum(bases), shipping])[0]
    else:
        tax = totals.tax_on_goods(head, taxes, sum(bases), shipping)
    lines = shares.with_tax(lines, allocate(tax, bases), included=is_included)
    return Bill(lines, total - sum(line.paid for line in lines))


def _line(place: int, row: Row, head: Row, currency: str) -> Line:
    options = [option.strip() for option in BETWEEN_OPTIONS.split(row.text("variant"))]
    return shopify.line(place, row, head, currency, row.needed("item", "a product's name"), options)


FORMAT = replace(
    shopify.FORMAT,
    name="a Squarespace order export",
    fields=shopify.FIELDS
    | {"number": ("Order ID", "Name"), "variant": ("Lineitem variant",), "refunded": ("Amount Refunded",)},
    required=(*shopify.FORMAT.required, "refunded"),
    build=lambda rows: shopify.order(rows, _bill),
    marks=("Lineitem variant", "Amount Refunded"),
)

"""Works out what an export's discount, tax and shipping columns mean, by finding the reading that gives its total."""

import re
from itertools import product

from commerce.imports import shares
from commerce.imports.cells import Row
from policies.money import allocate
from policies.orders import Line


def settle(head: Row, rows: list[Row], lines: list[Line], currency: str) -> tuple[list[Line], int]:
    """The lines with their shares of discount and tax, and what was paid for shipping."""
    shipping, shipping_tax, order_tax, total = (
        head.money(name, currency) for name in ("shipping", "shipping_tax", "order_tax", "total")
    )
    taxes, net = [row.money("tax", currency) for row in rows], sum(map(shares.net, lines))
    shipping_tax = max(shipping_tax, order_tax - sum(taxes)) if any(taxes) else shipping_tax
    # An order's discount and tax may or may not count those of its lines and its shipping.
    off, off_lines = head.money("order_discount", currency, any_sign=True), sum(line.discount for line in lines)
    if not (discounts := [one for one in (max(0, off - off_lines), off) if one <= net]):
        raise head.fault("order_discount", "is more than the lines cost")
    on_goods = [sum(taxes)] if any(taxes) else [order_tax, max(0, order_tax - shipping_tax)]
    ways = {None: (False, True), "added": (False,), "included": (True,)}[head.form.options.tax]
    if not head.text("total"):
        _refuse_doubt(head, rows, lines, is_taxed=bool(on_goods[0]))
    for discount, included, tax in product(discounts, ways, on_goods):
        postage = shipping if included else shipping + shipping_tax
        if not head.text("total") or total == net - discount + (0 if included else tax) + postage:
            lines = shares.with_discount(lines, discount)
            taxes = taxes if any(taxes) else allocate(tax, list(map(shares.net, lines)))
            return shares.with_tax(lines, taxes, included=included), postage
    raise head.fault("total", "isn't what the lines, discount, tax and shipping add up to. Is a row or column missing?")


def _refuse_doubt(head: Row, rows: list[Row], lines: list[Line], *, is_taxed: bool) -> None:
    """With no total to check against, the owner has to say."""
    if is_taxed and head.form.options.tax is None:
        row, name = next((row, name) for row in rows for name in ("tax", "order_tax") if row.text(name))
        raise row.fault(name, "could be inside the prices or on top. Add --tax included or --tax added")
    for name in ("discount", "tax"):
        is_repeated = len({row.text(name) for row in rows}) == 1 and rows[0].amount(name, any_sign=True)
        is_certain = name in head.form.options.columns or re.match("(?i)line|item", head.form.headers.get(name, ""))
        if is_repeated and not is_certain and len({line.quantity * line.unit_price for line in lines}) > 1:
            mend = f"In columns.yaml, read the column as `order_{name}` or as `{name}`"
            raise rows[0].fault(name, f"is on every line of the order, so it may be the whole order's. {mend}")

"""Works out what an export's discount, tax and shipping columns mean, by finding the reading that gives its total."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import product
from typing import NamedTuple

from integrations.order_files import shares
from integrations.order_files.cells import Row
from integrations.order_files.mistakes import Mistake
from integrations.order_files.sheet_orders import Bill
from policies.money import allocate, percent_of, to_decimal
from policies.orders import Line


class Reading(NamedTuple):
    # What is still to come off the lines.
    discount: int
    # On the goods alone.
    tax: int
    is_included: bool
    shipping: int
    extras: int

    @property
    def beside_the_lines(self) -> int:
        return (0 if self.is_included else self.tax) + self.shipping + self.extras - self.discount


def settle(head: Row, rows: list[Row], lines: list[Line], currency: str, *, is_tax_pooled: bool = False) -> Bill:
    """Gives the lines their shares of discount and tax."""
    taxes, net = [row.money("tax", currency, rounded=True) for row in rows], sum(map(shares.net, lines))
    readings = _readings(head, lines, sum(taxes), currency, is_tax_pooled=is_tax_pooled)
    if head.has("total"):
        reading, odd_cents = _closest(readings, head.money("total", currency) - net)
        rounded = [line for line, row in zip(lines, rows, strict=True) if not row.has("line_total")]
        leeway = sum(shares.rounding(line.quantity) for line in rounded) + (len(lines) if reading.tax else 0)
        if abs(odd_cents) > leeway or reading.discount - odd_cents > net:
            raise off_by(head, "total", "the lines, discount, tax and shipping", odd_cents, currency)
    else:
        reading, odd_cents = next(readings), 0
        _refuse_doubt(head, rows, lines, is_taxed=bool(reading.tax))
    lines = shares.with_discount(lines, reading.discount - odd_cents)
    taxes = taxes if any(taxes) else allocate(reading.tax, list(map(shares.net, lines)))
    lines = shares.with_tax(lines, taxes, included=reading.is_included)
    if reading.extras < 0:
        # A surcharge below zero is how plug-ins give a discount or take a gift card.
        if -reading.extras > sum(map(shares.net, lines)):
            raise head.fault("surcharge", "takes off more than the lines cost")
        return Bill(shares.with_discount(lines, -reading.extras), reading.shipping)
    return Bill(lines, reading.shipping, reading.extras)


def off_by(head: Row, name: str, parts: str, gap: int, currency: str) -> Mistake:
    size = f"{to_decimal(abs(gap), currency)} {'more' if gap > 0 else 'less'}"
    return head.fault(name, f"is {size} than {parts} add up to. Is a row or column missing, or a row doubled?")


def tax_on_goods(head: Row, tax: int, goods: int, shipping: int) -> int:
    """Of a tax on top that may cover shipping too. The reading that gives a round rate, such as 8.25%, is right."""
    if not (tax and goods and shipping):
        return tax

    def error(base: int) -> int:
        return abs(percent_of(base, Decimal(round(400 * tax / base)) / 4) - tax)

    alone, together = error(goods), error(goods + shipping)
    if alone <= 1 and alone < together:
        return tax
    if together > 1 or together == alone:
        head.note("The file doesn't say whether shipping was taxed, so it was given a share of the tax")
    return allocate(tax, [goods, shipping])[0]


def _readings(
    head: Row, lines: list[Line], line_taxes: int, currency: str, *, is_tax_pooled: bool
) -> Iterator[Reading]:
    """The likeliest first. An order's discount and tax may or may not count those of its lines and its shipping."""
    shipping, shipping_tax, order_tax, tip = (
        head.money(name, currency, rounded=True) for name in ("shipping", "shipping_tax", "order_tax", "tip")
    )
    surcharge, surcharge_tax = (head.signed_money(name, currency) for name in ("surcharge", "surcharge_tax"))
    net, off = sum(map(shares.net, lines)), head.money("order_discount", currency, any_sign=True, rounded=True)
    beyond_the_lines = max(0, off - sum(line.discount for line in lines)) if off else 0
    if not (discounts := [one for one in (beyond_the_lines, off) if one <= net]):
        raise head.fault("order_discount", "is more than the lines cost")
    if line_taxes:
        on_goods = [line_taxes]
        shipping_tax = max(shipping_tax, order_tax - surcharge_tax - line_taxes) if shipping else shipping_tax
    elif is_tax_pooled and "shipping_tax" not in head.cells:
        on_goods = [tax_on_goods(head, order_tax, net - discounts[0], shipping + max(0, surcharge))]
        shipping_tax = order_tax - on_goods[0]
    else:
        on_goods = [order_tax, max(0, order_tax - shipping_tax - surcharge_tax)]
    ways = {None: (False, True), "added": (False,), "included": (True,)}[head.form.options.tax]
    for has_extras, discount, is_included, tax in product((True, False), discounts, ways, on_goods):
        postage = shipping if is_included else shipping + shipping_tax
        extras = tip + surcharge + (0 if is_included else surcharge_tax)
        yield Reading(discount, tax, is_included, postage, extras if has_extras else 0)


def _closest(readings: Iterator[Reading], target: int) -> tuple[Reading, int]:
    gaps: dict[Reading, int] = {}
    for reading in readings:
        gaps[reading] = target - reading.beside_the_lines
        if not gaps[reading]:
            break
    return min(gaps.items(), key=lambda pair: abs(pair[1]))


def _refuse_doubt(head: Row, rows: list[Row], lines: list[Line], *, is_taxed: bool) -> None:
    """With no total to check against, the owner has to say."""
    if is_taxed and head.form.options.tax is None:
        row, name = next((row, name) for row in rows for name in ("tax", "order_tax") if row.text(name))
        raise row.doubt(name, "could be inside the prices or on top. Add --tax included or --tax added")
    for name in ("discount", "tax"):
        is_repeated = len({row.text(name) for row in rows}) == 1 and rows[0].amount(name, any_sign=True)
        if (
            is_repeated
            and not head.form.is_about_lines(name)
            and len({one.quantity * one.unit_price for one in lines}) > 1
        ):
            mend = f"In columns.yaml, read the column as `order_{name}` or as `{name}`"
            raise rows[0].doubt(name, f"is on every line of the order, so it may be the whole order's. {mend}")

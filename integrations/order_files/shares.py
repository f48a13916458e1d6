"""Shares what belongs to several lines among them, so that no unit is refunded at more than was paid for it."""

from collections import defaultdict
from collections.abc import Sequence

from policies.money import allocate
from policies.orders import Line


def net(line: Line) -> int:
    return line.quantity * line.unit_price - line.discount


def rounding(quantity: int) -> int:
    """How far quantity times price can be from a line's total, if the price was rounded to the cent."""
    return quantity // 2


def with_discount(lines: Sequence[Line], discount: int) -> list[Line]:
    if not discount:
        return list(lines)
    shares = allocate(discount, list(map(net, lines)))
    return [_changed(line, discount=line.discount + share) for line, share in zip(lines, shares, strict=True)]


def with_tax(lines: Sequence[Line], taxes: Sequence[int], *, included: bool) -> list[Line]:
    name = "included_tax" if included else "tax"
    return [_changed(line, **{name: tax}) for line, tax in zip(lines, taxes, strict=True)]


def with_offers(lines: Sequence[Line], offers: Sequence[str]) -> list[Line]:
    """In a 3 for 2, the shop puts the whole discount on one unit. Here each unit of the offer bears its share."""
    shared, groups = list(lines), defaultdict[str, list[int]](list)
    for at, offer in enumerate(offers):
        groups[offer].append(at)
    for group in (group for offer, group in groups.items() if offer and len(group) > 1):
        # A free unit is sometimes listed at no price.
        prices = [lines[at].unit_price or _usual_price(lines[at], lines) for at in group]
        gross = [price * lines[at].quantity for price, at in zip(prices, group, strict=True)]
        paid = allocate(sum(net(lines[at]) for at in group), gross)
        taxes = [allocate(sum(getattr(lines[at], name) for at in group), gross) for name in ("tax", "included_tax")]
        for at, price, full, part, tax, inside in zip(group, prices, gross, paid, *taxes, strict=True):
            shared[at] = _changed(lines[at], unit_price=price, discount=full - part, tax=tax, included_tax=inside)
    return shared


def _usual_price(line: Line, lines: Sequence[Line]) -> int:
    return max(one.unit_price for one in lines if (one.sku, one.name) == (line.sku, line.name))


def _changed(line: Line, **values: int) -> Line:
    return (
        line if all(getattr(line, name) == value for name, value in values.items()) else line.model_copy(update=values)
    )

"""What every kind of order export has in common: the number, the customer, the dates and the payment."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from integrations.order_files import checks
from integrations.order_files.cells import Row
from integrations.order_files.customers import customer_of
from policies.orders import Address, Line, Order, OrderStatus, Payment, lookup_key


class Bill(NamedTuple):
    lines: list[Line]
    shipping: int
    # Tips, duties and surcharges.
    extras: int = 0

    @property
    def total(self) -> int:
        return sum(line.paid for line in self.lines) + self.shipping + self.extras


def key(row: Row) -> str:
    found = lookup_key(row.code("number"))
    if found in ("", "TOTAL", "TOTALS", "SUM") or re.fullmatch(r"(?i)\d[.,]\d+E\+\d+", row.text("number")):
        raise row.fault("number", "isn't an order number. Remove any row of totals, and format the column as text")
    return found


def order(head: Row, rows: Sequence[Row], bill: Bill, status: OrderStatus, *, unpaid: int = 0, **details: Any) -> Order:
    """`head` has the order's own cells, and `unpaid` is the part of the bill that was never charged."""
    number, placed_at = _number(rows), _placed_at(head, rows)
    email = head.email("email") or head.email("billing_email")
    name = head.text("customer") or f"{head.text('first_name')} {head.text('last_name')}".strip()
    postcode = head.postcode("postcode", "billing_postcode")
    if not (email or postcode):
        if not head.form.is_a_platforms:
            raise head.fault("email", checks.NO_PROOF)
        # As at a till, which is no mistake.
        head.note("Orders with neither an email address nor a postcode can't be opened in chat")
    # Extras come back with a cancellation, but never with a return, not even one that refunds shipping.
    kept = 0 if status == "pending" else bill.extras
    return Order(
        number=number,
        # A parcel may be a gift, so the billing address is the likelier to be the customer's own.
        customer=customer_of(number, email, name, head.postcode("billing_postcode", "postcode"), head.text("tier")),
        status=status,
        currency=head.currency("currency"),
        placed_at=placed_at,
        promotions=tuple(dict.fromkeys(head.words("promotions"))),
        postcode=postcode,
        country=(country := head.country("country" if head.text("country") else "billing_country")),
        shipping_address=_address(head, postcode, country),
        lines=tuple(bill.lines),
        shipping=bill.shipping + bill.extras - kept,
        payments=(Payment(method=head.text("payment") or "unknown", amount=bill.total),),
        uncharged=max(0, unpaid - kept),
        **details,
    )


def refuse_doubles(rows: Sequence[Row]) -> None:
    """For orders with no total, which would show whether a repeated row was really bought twice."""
    seen: dict[int, int] = {}
    for row in rows:
        if (first := seen.setdefault(row.fingerprint, row.number)) != row.number:
            raise row.fault("item", f"repeats row {first} in every cell. Delete it, or add to that row's quantity")


def _address(head: Row, postcode: str, country: str) -> Address | None:
    parts = {part: head.text(part) for part in ("line1", "line2", "city", "region")}
    return Address(**parts, postcode=postcode, country=country) if parts["line1"] and parts["city"] else None


def _number(rows: Sequence[Row]) -> str:
    number = rows[0].code("number")
    for row in rows[1:]:
        if row.code("number").casefold() != number.casefold():
            raise row.fault("number", f"has the same number as row {rows[0].number}, apart from punctuation")
    return number


def _placed_at(head: Row, rows: Sequence[Row]) -> datetime:
    if (placed_at := head.time("placed_at")) is None:
        raise head.fault("placed_at", "isn't a date")
    for row in rows:
        for name in ("shipped_at", "delivered_at"):
            if name in row.cells and checks.is_too_early(row.time(name), placed_at):
                raise row.fault(name, checks.TOO_EARLY)
    return placed_at

"""The order that is stored in place of a wrong one: enough to recognise its customer, and nothing to act on."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime

from integrations.order_files import checks
from integrations.order_files.cells import Row
from integrations.order_files.customers import customer_of
from integrations.order_files.mistakes import Mistake, Rejected
from policies.orders import Customer, Order
from storage.files import BadFile

# ISO 4217's code for none.
NO_CURRENCY = "XXX"


def stand_in(number: str, customer: Customer, postcode: str, placed_at: datetime | None, why: Mistake) -> Order:
    return Order(
        number=number,
        customer=customer,
        postcode=postcode,
        # The one status in which an order can be neither cancelled nor returned.
        status="shipped",
        currency=NO_CURRENCY,
        placed_at=placed_at or datetime.now(UTC),
        lines=(),
        set_aside=why.reason,
    )


def reject(rows: Sequence[Row], mistakes: list[Mistake]) -> Rejected:
    number, placed_at = rows[0].code("number"), None
    with suppress(BadFile):
        placed_at = next(filter(None, (row.time("placed_at") for row in rows)), None)
    email = _agreed(filter(checks.is_email, (row.word("email") or row.word("billing_email") for row in rows)))
    postcode = _agreed(row.postcode("postcode", "billing_postcode") for row in rows)
    return Rejected(mistakes, stand_in(number, customer_of(number, email), postcode, placed_at, mistakes[0]))


def _agreed(values: Iterable[str]) -> str:
    """Where the rows name two people, neither may open the order."""
    distinct = set(values) - {""}
    return distinct.pop() if len(distinct) == 1 else ""

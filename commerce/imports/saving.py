"""Stores what was read. Saving again updates, and disturbs no return."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import Any

from policies.orders import Customer, Line, Order, Product, Value, lookup_key
from storage import orders, returns
from storage.database import Session
from storage.files import BadFile

Record = Customer | Product | Order
# An export that lacks these mustn't wipe what the store knows.
OF_THE_ORDER = ("delivered_at", "shipped_at", "tracking", "country", "postcode", "promotions", "refunded", "reference")
OF_A_LINE = ("delivered_at", "shipped_at", "returned", "category", "tags", "product")
PROGRESS = ("pending", "shipped", "delivered", "cancelled")


def save(db: Session, records: Sequence[Record], *, is_partial: bool = False, dry_run: bool = False) -> Counter[str]:
    """`is_partial` is for spreadsheets, which know less than the store may. Returns a count of each kind."""
    batch = {lookup_key(one.number): one for one in records if isinstance(one, Order)}
    stored = orders.as_imported(db, batch.keys())
    for key in returns.orders_among(db, stored.keys()) | orders.with_exceptions(db, stored.keys()):
        batch[key] = _fitted_to_its_returns(db, batch[key], lock=not dry_run)
    if is_partial:
        completed = (_completed(order, stored.get(lookup_key(order.number))) for order in batch.values())
        batch = dict(zip(batch, with_known_customers(db, list(completed)), strict=True))
    customers = {one.id: one for one in records if isinstance(one, Customer)}
    products = [one for one in records if isinstance(one, Product)]
    if not dry_run:
        orders.save_customers(
            db, ({order.customer.id: order.customer for order in batch.values()} | customers).values()
        )
        orders.save_products(db, products)
        orders.save_orders(db, batch.values())
    counts = {"new orders": len(batch) - len(stored), "updated orders": len(stored), "products": len(products)}
    return Counter(counts | {"customers": len(customers)})


def with_known_customers(db: Session, found: Sequence[Order]) -> list[Order]:
    """For sources that know a customer only by their address, and so mustn't wipe their tier."""
    known = orders.customers_by_email(db, {order.customer.email for order in found} - {""})

    def merged(order: Order) -> Order:
        news = order.customer.model_dump(exclude={"id"}, exclude_defaults=True)
        return order.model_copy(update={"customer": known[order.customer.email].model_copy(update=news)})

    return [merged(order) if order.customer.email in known else order for order in found]


def _completed(order: Order, stored: dict[str, Any] | None) -> Order:
    if stored is None:
        return order
    old = Order(**stored, customer=order.customer)
    changes = _missing(order, old, OF_THE_ORDER) | {"status": max(order.status, old.status, key=PROGRESS.index)}
    if sum(payment.amount for payment in old.payments) == order.paid:
        changes["payments"] = old.payments
    twins = [_twin(line, old.lines) or line for line in order.lines]
    changes["lines"] = tuple(
        line.model_copy(update=_missing(line, twin, OF_A_LINE)) for line, twin in zip(order.lines, twins, strict=True)
    )
    return order.model_copy(update=changes)


def _missing(new: Value, old: Value, names: Sequence[str]) -> dict[str, Any]:
    return {name: getattr(old, name) for name in names if not getattr(new, name)}


def _fitted_to_its_returns(db: Session, order: Order, *, lock: bool) -> Order:
    """A return names its lines by id, so those ids must go on meaning the same goods, however the file is sorted."""
    before = orders.get(db, order.number, lock=lock) or order
    records, free, kept = returns.of_order(db, lookup_key(order.number)), list(order.lines), dict[str, Line]()
    for old in map(
        before.line, sorted({part.line for one in records for part in one.lines} | before.exceptions.keys())
    ):
        units = sum(part.quantity for one in records if one.is_live for part in one.lines if part.line == old.id)
        if new := _twin(old, free):
            free.remove(new)
        if units > (new.quantity if new else 0) or (units and order.currency != before.currency):
            raise BadFile(f"order {order.number}: {old.name} is in a return, so keep its line, units and currency")
        # A line that only a dead return names stays, with no units, so that the record still reads.
        emptied = {"quantity": 0, "discount": 0, "tax": 0, "included_tax": 0}
        kept[old.id] = new.model_copy(update={"id": old.id}) if new else old.model_copy(update=emptied)
    taken = kept.keys() | {line.id for line in free}
    spare = (str(number) for number in count(1) if str(number) not in taken)
    lines = [
        *kept.values(),
        *(line.model_copy(update={"id": next(spare)}) if line.id in kept else line for line in free),
    ]
    places = {line.id: at for at, line in enumerate(before.lines)}
    return order.model_copy(update={"lines": tuple(sorted(lines, key=lambda one: places.get(one.id, len(places))))})


def _twin(line: Line, others: Sequence[Line]) -> Line | None:
    """The same goods: by SKU, or by name where one of the two has none."""
    same = [one for one in others if (one.sku == line.sku if one.sku and line.sku else one.name == line.name)]
    return min(
        same, key=lambda one: (one.title != line.title, one.quantity != line.quantity, one.id != line.id), default=None
    )

"""Stores what was read. Saving again updates, and disturbs no return."""

from collections import Counter
from collections.abc import Sequence

from policies.orders import Customer, Line, Order, Product, lookup_key
from storage import orders, returns
from storage.database import Session
from storage.files import BadFile

Record = Customer | Product | Order
# An export that lacks these mustn't wipe what a live update supplied.
KEPT = ("delivered_at", "shipped_at", "tracking")


def save(db: Session, records: Sequence[Record], *, is_partial: bool = False, dry_run: bool = False) -> Counter[str]:
    """`is_partial` is for spreadsheets, which know less than the store may. Returns a count of each kind."""
    batch = {lookup_key(one.number): one for one in records if isinstance(one, Order)}
    stored = orders.as_imported(db, batch.keys())
    for key in returns.orders_among(db, stored.keys()) | orders.with_exceptions(db, stored.keys()):
        batch[key] = _fitted_to_its_returns(db, batch[key], lock=not dry_run)
    if is_partial:
        known = orders.customers_by_email(db, {order.customer.email for order in batch.values()} - {""})
        batch = {key: _completed(order, stored.get(key, {}), known) for key, order in batch.items()}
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


def _completed(order: Order, stored: dict[str, object], known: dict[str, Customer]) -> Order:
    changes = {name: stored[name] for name in KEPT if name in stored and getattr(order, name) is None}
    if "delivered_at" in changes and order.status in ("pending", "shipped"):
        changes["status"] = "delivered"
    if earlier := known.get(order.customer.email):
        changes["customer"] = earlier.model_copy(
            update=order.customer.model_dump(exclude={"id"}, exclude_defaults=True)
        )
    return Order(**dict(order) | changes) if changes else order


def _fitted_to_its_returns(db: Session, order: Order, *, lock: bool) -> Order:
    """A return names its lines by id, so those ids must go on meaning the same goods, however the file is sorted."""
    before = orders.get(db, order.number, lock=lock) or order
    records, lines = returns.of_order(db, lookup_key(order.number)), {line.id: line for line in order.lines}
    settled: set[str] = set()
    for old in map(
        before.line, sorted({part.line for one in records for part in one.lines} | before.exceptions.keys())
    ):
        twins = [line for line in lines.values() if _goods(line) == _goods(old) and line.id not in settled]
        new = min(twins, key=lambda line: (line.quantity != old.quantity, line.id != old.id), default=None)
        units = sum(part.quantity for one in records if one.is_live for part in one.lines if part.line == old.id)
        if new is None or new.quantity < units or order.currency != before.currency:
            raise BadFile(
                f"order {order.number}: {old.name} is in a return or exception: keep its line, units and currency"
            )
        del lines[new.id]
        if displaced := lines.get(old.id):
            lines[new.id] = displaced.model_copy(update={"id": new.id})
        lines[old.id] = new.model_copy(update={"id": old.id})
        settled.add(old.id)
    places = {line.id: at for at, line in enumerate(before.lines)}
    return order.model_copy(
        update={"lines": tuple(sorted(lines.values(), key=lambda one: places.get(one.id, len(places))))}
    )


def _goods(line: Line) -> str:
    return (line.sku or line.title).casefold()

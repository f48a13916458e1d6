"""Reads an order file of any supported format into the store, whole or not at all."""

from collections import Counter
from functools import partial
from pathlib import Path

from commerce.errors import CommerceError
from commerce.imports import native, shopify
from commerce.imports.batch import Batch
from commerce.imports.cells import DateOrder
from policies.orders import Order, lookup_key
from storage import orders, returns
from storage.database import Session
from storage.files import BadFile, decode, sheets


def import_file(db: Session, path: Path, date_order: DateOrder | None = None) -> Batch:
    try:
        data = path.read_bytes()
        if path.suffix.casefold() == ".json":
            batch = native.read(decode(data), partial(orders.get_customer, db))
        else:
            batch = shopify.read(next(sheets(data), []), date_order)
        save(db, batch)
    except (BadFile, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise CommerceError(f"Nothing was imported. {path}: {cause}") from error
    db.audit("import", {"file": path.name, "orders": len(batch.orders), "products": len(batch.products)})
    return batch


def save(db: Session, batch: Batch) -> None:
    keys = Counter(lookup_key(order.number) for order in batch.orders)
    if twice := [order.number for order in batch.orders if keys[lookup_key(order.number)] > 1]:
        raise BadFile(f"the orders {twice[0]} and {twice[-1]} have the same number, apart from case and punctuation")
    with_returns = returns.order_keys(db)
    for order in batch.orders:
        if lookup_key(order.number) in with_returns:
            _check_returns_still_fit(db, order)
    orders.save_customers(db, batch.customers)
    orders.save_products(db, batch.products)
    orders.save_orders(db, batch.orders)


def _check_returns_still_fit(db: Session, order: Order) -> None:
    """A return names its lines by id, so those ids must go on meaning the same goods."""
    before = orders.get(db, order.number, lock=True)
    goods = {line.id: line.sku or line.name for line in order.lines}
    for old in map(before.line, before.claims) if before else ():
        if goods.get(old.id) != (old.sku or old.name):
            raise BadFile(f"order {order.number}: line {old.id} ({old.name}) is in a return, so it must keep its place")

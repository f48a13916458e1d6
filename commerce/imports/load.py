"""Reads an order file of any supported format into the store, whole or not at all."""

from collections import Counter
from functools import partial
from pathlib import Path

from commerce import rule_sets
from commerce.errors import CommerceError
from commerce.imports import native, shopify
from commerce.imports.batch import Batch
from commerce.imports.cells import DateOrder
from policies.orders import Line, Order, lookup_key
from storage import orders, returns
from storage.database import Session
from storage.files import BadFile, decode, sheets


def import_file(db: Session, path: Path, date_order: DateOrder | None = None) -> Batch:
    try:
        data, zone = path.read_bytes(), rule_sets.in_force(db, db.now).rules.timezone
        if path.suffix.casefold() == ".json":
            batch = native.read(decode(data), partial(orders.get_customer, db), zone)
        else:
            batch = shopify.read(next(sheets(data), []), date_order, zone)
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
    batch.orders = [
        order.model_copy(update={"lines": tuple(_with_category(db, line) for line in order.lines)})
        for order in batch.orders
    ]
    orders.save_orders(db, batch.orders)


def lines_beyond_the_rules(db: Session, batch: Batch) -> int:
    """How many lines have no category, if the rules depend on one."""
    rules = rule_sets.in_force(db, db.now).rules
    matters = any(
        condition.category for rule in rules.line_rules() for condition in (rule.when, rule.unless) if condition
    )
    return sum(not line.category for order in batch.orders for line in order.lines) if matters else 0


def _with_category(db: Session, line: Line) -> Line:
    product = None if line.category or not (line.product or line.sku) else orders.product_of(db, line)
    return line.model_copy(update={"category": product.category}) if product else line


def _check_returns_still_fit(db: Session, order: Order) -> None:
    """A return names its lines by id, so those ids must go on meaning the same goods."""
    before = orders.get(db, order.number, lock=True)
    goods = {line.id: line.sku or line.name for line in order.lines}
    for old in map(before.line, before.claims) if before else ():
        if goods.get(old.id) != (old.sku or old.name):
            raise BadFile(f"order {order.number}: line {old.id} ({old.name}) is in a return, so it must keep its place")

"""Customers, products and orders."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import delete, select, update

from policies.orders import Claim, Customer, Line, Order, Product, lookup_key
from storage import returns
from storage.database import Session
from storage.tables import customers, orders, products, variants

# A chat offers only recent orders; an older one is still found by its number.
RECENT = 50


def save_customers(db: Session, batch: Collection[Customer]) -> None:
    rows = [
        {"id": one.id, "email": one.email.casefold(), "postcode": lookup_key(one.postcode), "data": one.model_dump()}
        for one in batch
    ]
    db.upsert(customers, rows)


def save_products(db: Session, batch: Collection[Product]) -> None:
    db.upsert(products, [{"id": product.id, "data": product.model_dump(mode="json")} for product in batch])
    for product in batch:
        db.execute(delete(variants).where(variants.c.product_id == product.id))
        db.upsert(variants, [{"sku": variant.sku, "product_id": product.id} for variant in product.variants])


def save_orders(db: Session, batch: Collection[Order]) -> None:
    rows = [
        {
            "key": lookup_key(order.number),
            "customer_id": order.customer.id,
            "placed_at": order.placed_at,
            "data": order.model_dump(mode="json", exclude={"customer", "claims"}),
        }
        for order in batch
    ]
    db.upsert(orders, rows)


def get_customer(db: Session, customer_id: str) -> Customer | None:
    data = db.execute(select(customers.c.data).where(customers.c.id == customer_id)).scalar()
    return Customer(**data) if data else None


def customer_by_email(db: Session, email: str) -> Customer | None:
    data = db.execute(select(customers.c.data).where(customers.c.email == email.casefold())).scalar()
    return Customer(**data) if data else None


def customers_at(db: Session, postcode: str) -> list[Customer]:
    found = db.execute(select(customers.c.data).where(customers.c.postcode == lookup_key(postcode))).scalars()
    return [Customer(**data) for data in found]


def product_of(db: Session, line: Line) -> Product | None:
    product_id = line.product or select(variants.c.product_id).where(variants.c.sku == line.sku).scalar_subquery()
    data = db.execute(select(products.c.data).where(products.c.id == product_id)).scalar()
    return Product(**data) if data else None


def get(db: Session, number: str, *, lock: bool = False) -> Order | None:
    if lock:
        db.execute(select(orders.c.key).where(orders.c.key == lookup_key(number)).with_for_update())
    return next(iter(_load(db, orders.c.key == lookup_key(number))), None)


def recent(db: Session, email: str | None, numbers: Sequence[str]) -> list[Order]:
    """The orders with these numbers and the latest ones of this address, newest first."""
    found = _load(db, orders.c.key.in_(map(lookup_key, numbers))) if numbers else []
    if email:
        found += _load(db, customers.c.email == email.casefold())
    unique = {order.number: order for order in found}
    return sorted(unique.values(), key=lambda order: order.placed_at, reverse=True)


def cancel(db: Session, order: Order) -> None:
    db.execute(update(orders).where(orders.c.key == lookup_key(order.number)).values(cancelled_at=db.now))


def _load(db: Session, condition: Any) -> list[Order]:
    rows = db.execute(
        select(orders.c.key, orders.c.data, orders.c.cancelled_at, customers.c.data.label("customer"))
        .join(customers)
        .where(condition)
        .order_by(orders.c.placed_at.desc())
        .limit(RECENT)
    ).all()
    units: dict[str, Counter[str]] = defaultdict(Counter)
    values: dict[str, Counter[str]] = defaultdict(Counter)
    for one in returns.of_orders(db, [row.key for row in rows]):
        for line in one.lines if one.is_live else ():
            units[one.order_key][line.line] += line.quantity
            values[one.order_key][line.line] += line.value
    return [
        Order(
            **row.data | ({"status": "cancelled"} if row.cancelled_at else {}),
            customer=row.customer,
            claims={line: Claim(quantity=count, value=values[row.key][line]) for line, count in units[row.key].items()},
        )
        for row in rows
    ]

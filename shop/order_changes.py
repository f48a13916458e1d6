"""Records what a customer changes, tells the shop's own system, and has the customer emailed."""

from collections.abc import Mapping
from typing import Any

from policies.orders import Address, Customer, Order
from shop import webhooks
from storage import orders, updates_due
from storage.database import Session


def change(
    db: Session, action: str, event: str, order: Order, terms: Mapping[str, Any], fields: Mapping[str, Any]
) -> None:
    """`terms` are the action's arguments, and `fields` the order's new values. The caller holds the order's lock."""
    orders.change(db, order, **fields)
    webhooks.queue(db, event, {**terms, "currency": order.currency, "action_id": action})
    updates_due.queue(db, action, "created")


def change_account(db: Session, action: str, customer: Customer, address: Address) -> None:
    orders.change_customer(db, customer, address=address)
    facts = {"customer": customer.id, "email": customer.email, "address": address, "action_id": action}
    webhooks.queue(db, "customer.address_changed", facts)
    updates_due.queue(db, action, "created")

"""The life of a return or an exchange. Sendback records the refund that is due; the shop's own system pays it."""

import secrets
from collections.abc import Sequence

from commerce import webhooks
from policies.eligibility import Item
from policies.money import to_decimal
from policies.orders import Order, lookup_key
from policies.refunds import Quote, value_of
from storage import actions, orders, returns
from storage.database import Session
from storage.returns import Return, ReturnedLine

# Without the letters and digits that look alike when written on a parcel.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


def open_return(db: Session, order: Order, items: Sequence[Item], action: str, quote: Quote | None) -> Return:
    """Claim the units. With no quote it is an exchange. The caller holds the order's lock."""
    record = Return(
        number=_new_number(db),
        order_key=lookup_key(order.number),
        action_id=action,
        kind="return" if quote else "exchange",
        status="awaiting_approval" if quote and quote.needs_approval else "requested",
        lines=[ReturnedLine(**item.model_dump(), value=value_of(order, item)) for item in items],
        refund=quote.refund if quote else 0,
        refund_to=quote.refund_to if quote else None,
        created_at=db.now,
    )
    returns.add(db, record)
    _announce(db, "return.created", record.number)
    return record


def withdraw(db: Session, record: Return) -> None:
    returns.set_status(db, record.number, "withdrawn")
    _announce(db, "return.withdrawn", record.number)
    if record.status == "awaiting_approval":
        # Nothing is left for staff to approve.
        result = {"number": record.number, "reason": "the customer withdrew it"}
        actions.settle(
            db, actions.get(db, record.action_id).model_copy(update={"status": "rejected", "result": result})
        )


def decide(db: Session, number: str, *, approve: bool) -> None:
    returns.set_status(db, number, "requested" if approve else "rejected")
    _announce(db, "return.approved" if approve else "return.rejected", number)


def of_order(db: Session, order: Order) -> list[Return]:
    return returns.of_orders(db, [lookup_key(order.number)])


def _announce(db: Session, event: str, number: str) -> None:
    if (record := returns.get(db, number)) and (order := orders.get(db, record.order_key)):
        lines = [one.model_dump(exclude={"value"}) | {"sku": order.line(one.line).sku} for one in record.lines]
        money = {"refund": to_decimal(record.refund, order.currency), "currency": order.currency}
        facts = record.model_dump(include={"number", "kind", "status", "refund_to", "action_id"})
        webhooks.queue(db, event, facts | money | {"order": order.number, "lines": lines})


def _new_number(db: Session) -> str:
    while True:
        number = "RMA-" + "".join(secrets.choice(ALPHABET) for _ in range(7))
        if returns.get(db, number) is None:
            return number

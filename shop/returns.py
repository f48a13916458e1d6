"""The life of a return or an exchange. Sendback records the refund that is due; the shop's own system pays it."""

import secrets
from contextlib import suppress
from typing import Any

from policies.decisions import expiry
from policies.orders import Order, lookup_key
from policies.returns import EXPECTED, Return, Status
from shop import rule_sets, webhooks
from shop.errors import Conflict, NotFound
from shop.return_views import ReturnView, view
from storage import actions, deliveries, orders, returns, tables, updates_due
from storage.database import Database, Session
from storage.errors import Tampered

# Without the letters and digits that look alike when written on a parcel.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


def open_return(db: Session, order: Order, record: Return) -> Return:
    """Claim the units. The caller holds the order's lock."""
    returns.add(db, record)
    _note(db, "created", record, order, "customer")
    _count(db, record, order, 1)
    return _skip_the_parcel(db, record, order)


def move(db: Session, number: str, status: Status, by: str, note: str = "", seen: Status | None = None) -> Return:
    """Every change of status goes through here. Of two at once, the first stands.

    `seen` is the status that the caller had before them.
    """
    record, order = find(db, number, lock=True)
    returns.check(db, record)
    if seen not in (None, record.status):
        raise Conflict(f"{record.number} has become {record.status.replace('_', ' ')} since. Look at it again.")
    if status not in record.moves:
        following = f"can become {' or '.join(record.moves)}" if record.moves else "can't change again"
        raise Conflict(f"{record.number} is {record.status}, so it {following}.".replace("_", " "))
    if status == "rejected" and not note.strip():
        raise Conflict("A rejection needs a reason, which the customer is told.")
    if record.status == "expired" and not _still_fits(record, order):
        raise Conflict(f"{record.number} expired, and its units or their money have since gone to another return.")
    changes: dict[str, Any] = {"status": status, "changed_at": db.now}
    if status == "approved":
        changes["expires_at"] = expiry(db.now, rule_sets.in_force(db, order.placed_at).rules)
    if record.status == "awaiting_approval":
        action = actions.get(db, record.action_id)
        action.status = "succeeded" if status == "approved" else "rejected"
        action.result |= {} if status == "approved" else {"reason": note or "the customer withdrew it"}
        actions.settle(db, action)
    was_live = record.is_live
    returns.set_status(db, record := record.model_copy(update=changes))
    _count(db, record, order, record.is_live - was_live)
    if status == "refunded":
        db.tally("refunds_paid", record.currency, total=record.refund)
    _note(db, status, record, order, by, note)
    return _skip_the_parcel(db, record, order)


def expire_overdue(database: Database) -> None:
    with database.read() as db:
        overdue = returns.overdue(db)
    for record in overdue:
        with suppress(Conflict, Tampered), database.write() as db:
            move(db, record.number, "expired", "rules")


def find(db: Session, number: str, *, lock: bool = False) -> tuple[Return, Order]:
    record = returns.get(db, number)
    if record is None or (order := orders.get(db, record.order_key, lock=lock)) is None:
        raise NotFound(f"There is no return {number}.")
    # Read again, now that nothing else can change it.
    return (returns.get(db, number) or record if lock else record), order


def of_order(db: Session, order: Order) -> list[Return]:
    return returns.of_order(db, lookup_key(order.number))


def slip_path(db: Session, number: str) -> str:
    """Whoever has the link can print the slip, so it can't be guessed."""
    return f"slips/{number}?key={db.digest(f'slip:{number}')[:32]}"


def view_of(db: Session, number: str) -> ReturnView:
    record, order = find(db, number)
    try:
        returns.check(db, record)
    except Tampered:
        return view(record, order).model_copy(update={"tampered": True})
    return view(record, order)


def _skip_the_parcel(db: Session, record: Return, order: Order) -> Return:
    """So that `received` always means that the refund is due."""
    if record.terms.keep and record.status in EXPECTED:
        returns.set_status(db, record := record.model_copy(update={"status": "received"}))
        _note(db, "received", record, order, "rules", "nothing is sent back", tell=False)
    return record


def _count(db: Session, record: Return, order: Order, sign: int) -> None:
    """A return that dies is taken off the day that it was booked."""
    if sign and record.kind == "return":
        db.tally("refunds", record.currency, count=sign, total=sign * record.refund, at=record.created_at)
    for one in record.lines if sign else ():
        key = f"{one.reason or 'not_given'}:{order.line(one.line).name[:200]}"
        db.tally("reasons", key, count=sign * one.quantity, at=record.created_at)


def _still_fits(record: Return, order: Order) -> bool:
    has_units = all(one.quantity <= order.units_left(order.line(one.line)) for one in record.lines)
    return has_units and record.spent <= order.unrefunded and not (record.terms.shipping and order.ledger.shipping)


def _note(db: Session, event: str, record: Return, order: Order, by: str, note: str = "", *, tell: bool = True) -> None:
    facts, conversation = view(record, order).model_dump(mode="json"), actions.get(db, record.action_id).conversation_id
    db.audit("return", facts | {"event": event, "by": by, "note": note}, conversation)
    webhooks.queue(db, f"return.{event}", facts)
    if order.reference:
        deliveries.queue(db, tables.pushes, body={"return": record.number})
    if tell:
        updates_due.queue(db, record.action_id, event, note)


def new_number(db: Session) -> str:
    while True:
        number = "RMA-" + "".join(secrets.choice(ALPHABET) for _ in range(returns.NUMBER_LENGTH))
        if returns.get(db, number) is None:
            return number

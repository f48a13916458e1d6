"""Staff's exceptions to the rules, and what the customer is told of them."""

from datetime import timedelta

from pydantic import BaseModel, ConfigDict, Field

from agent.outcomes import post_notice
from agent.wording import Wordings
from policies.deadlines import day_of
from policies.orders import Goodwill, Order
from shop import outbox, rule_sets
from shop.errors import NotFound, ShopError
from shop.identity import Identity
from storage import conversations, orders
from storage.database import Session


class Grant(BaseModel):
    model_config = ConfigDict(extra="forbid")
    lines: list[str] = Field(min_length=1)
    note: str = Field(max_length=4000, pattern=r"\S", description="Why. The customer doesn't see it.")
    days: int = Field(default=14, ge=1, le=365)
    waives_fees: bool = False
    credit_only: bool = False
    quantity: int | None = Field(default=None, ge=1, le=10**6, description="Of each line. Default: all that are left.")


def grant(db: Session, wordings: Wordings, number: str, terms: Grant, staff: str) -> dict[str, Goodwill]:
    """It books nothing: the customer still asks for the return, sees its terms and confirms."""
    order, until = _locked(db, number), db.now + timedelta(terms.days)
    free = {line.id: line for line in order.lines if order.has_arrived(line) and order.units_left(line)}
    if unknown := set(terms.lines) - free.keys():
        raise ShopError(f"Order {order.number} has no delivered line '{min(unknown)}' with units left to return.")
    granted = Goodwill(
        staff=staff,
        note=terms.note,
        granted_at=db.now,
        until=until,
        waives_fees=terms.waives_fees,
        credit_only=terms.credit_only,
    )
    exceptions, names = dict(order.exceptions), []
    for line in map(order.line, terms.lines):
        is_limited = terms.quantity is not None and terms.quantity < order.units_left(line)
        exceptions[line.id] = granted.model_copy(update={"quantity": terms.quantity if is_limited else None})
        names += [f"{terms.quantity} × {line.title}" if is_limited else line.title]
    orders.set_exceptions(db, order, exceptions)
    entry = {"order": order.number, "lines": terms.lines, **granted.model_dump(), "quantity": terms.quantity}
    db.audit("exception", entry, chat_of(db, order))
    last_day = day_of(until, rule_sets.in_force(db, order.placed_at).rules)
    _tell(
        db, wordings, order, "exception_subject", "exception_granted", names=names, granted=granted, last_day=last_day
    )
    return exceptions


def revoke(db: Session, wordings: Wordings, number: str, line: str, staff: str) -> None:
    """A return that was already booked under it stands."""
    order = _locked(db, number)
    if line not in order.exceptions:
        raise NotFound(f"Line '{line}' of order {order.number} has no exception.")
    orders.set_exceptions(db, order, {other: one for other, one in order.exceptions.items() if other != line})
    db.audit(
        "exception", {"event": "revoked", "order": order.number, "lines": [line], "staff": staff}, chat_of(db, order)
    )
    if order.exceptions[line].until > db.now and order.units_left(order.line(line)):
        _tell(db, wordings, order, "staff_subject", "exception_revoked", names=[order.line(line).title])


def chat_of(db: Session, order: Order) -> str | None:
    """The latest conversation in which this order's customer can still be told of it."""
    chats = conversations.identities(db, order.customer.email, order.number)
    return next((chat for chat, proved in chats.items() if Identity(**proved).opens(order)), None)


def _locked(db: Session, number: str) -> Order:
    if (order := orders.get(db, number, lock=True)) is None:
        raise NotFound(f"There is no order {number}.")
    return order


def _tell(db: Session, wordings: Wordings, order: Order, subject: str, reply: str, **values: object) -> None:
    wording = wordings.of(db, chat := chat_of(db, order))
    text = wording(reply, order=order, **values)
    if chat:
        post_notice(db, wording, chat, text, "return")
    if order.customer.email:
        body = wording("email", name=order.customer.name, text=text)
        outbox.queue(db, chat, order.customer.email, wording(subject, order=order), body)

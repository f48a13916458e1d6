"""Who a request about personal data is about, and which conversations are theirs."""

from dataclasses import dataclass

from sqlalchemy import delete, func, select

from policies.orders import Customer, Order, lookup_key
from storage import changes, erasures, orders, tables
from storage.database import Session


@dataclass(frozen=True)
class Person:
    # Empty for a customer who has none.
    email: str
    customers: list[Customer]
    orders: list[Order]
    # The conversations in which they were verified: alone, or beside someone else.
    own_chats: list[str]
    shared_chats: list[str]


def identify(db: Session, subject: str) -> Person | None:
    """By email address, or by any of their order numbers."""
    named = None if "@" in subject else orders.get(db, subject)
    if "@" not in subject and (named is None or named.customer.id.startswith(erasures.NOBODY)):
        return None
    email, known = (named.customer.email if named else subject).strip().casefold(), tables.customers.c
    is_them = known.id == named.customer.id if named and not email else known.email == email
    customers = [
        Customer(**changes.applied(row.data, row.changes))
        for row in db.execute(select(known.data, known.changes).where(is_them))
    ]
    keys = db.execute(select(tables.orders.c.key).join(tables.customers).where(is_them)).scalars().all()
    bought = [order for key in keys if (order := orders.get(db, key))]

    parties, opened, acted = tables.parties.c, tables.opened_orders.c, tables.actions.c
    theirs = select(parties.conversation_id).where(parties.email == email, parties.verified)
    theirs_too = [select(one.conversation_id).where(one.order_key.in_(keys)) for one in (opened, acted)]
    chats = sorted(db.execute(theirs.union(*theirs_too)).scalars())
    shared = [chat for chat in chats if is_verified_for_another(db, chat, email, bought)]
    return Person(email, customers, bought, [chat for chat in chats if chat not in shared], shared)


def is_verified_for_another(db: Session, chat: str, email: str, bought: list[Order]) -> bool:
    parties, opened, keys = tables.parties, tables.opened_orders, [lookup_key(order.number) for order in bought]
    of_others = select(tables.orders.c.key).where(~tables.orders.c.customer_id.startswith(erasures.NOBODY))
    return bool(
        db.count(parties, parties.c.conversation_id == chat, parties.c.verified, parties.c.email != email)
        or db.count(
            opened,
            opened.c.conversation_id == chat,
            opened.c.order_key.not_in(keys),
            of_others.where(tables.orders.c.key == opened.c.order_key).exists(),
        )
    )


def remove(db: Session, person: Person, references: list[str]) -> None:
    """The rows that are about them alone, and the events that name one of their returns or actions."""
    for reference in references:
        db.execute(delete(tables.webhooks).where(tables.webhooks.c.body.contains(reference)))
    db.execute(delete(tables.customers).where(tables.customers.c.id.in_([one.id for one in person.customers])))
    for column in (tables.parties.c.email, tables.codes.c.email, tables.emails.c.recipient):
        db.execute(delete(column.table).where(func.lower(column) == person.email))

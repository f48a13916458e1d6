"""Who was erased and when, so that no import brings them back. Only keyed digests are kept."""

from collections.abc import Collection, Iterable
from datetime import datetime

from sqlalchemy import select

from policies.orders import Customer
from storage.database import Session
from storage.tables import erasures

# How the id begins of the nameless customer who keeps an erased person's orders.
NOBODY = "erased-"


def remember(db: Session, customers: Iterable[Customer]) -> None:
    digests = {digest for customer in customers for digest in _digests(db, customer)}
    db.upsert(erasures, [{"digest": digest, "at": db.now} for digest in digests])


def among(db: Session, customers: Collection[Customer]) -> dict[Customer, datetime]:
    if db.execute(select(erasures.c.digest).limit(1)).first() is None:
        return {}
    owners = [(digest, customer) for customer in customers for digest in _digests(db, customer)]
    rows = db.execute(select(erasures).where(erasures.c.digest.in_({digest for digest, _ in owners})))
    times = {row.digest: row.at for row in rows}
    return {customer: times[digest] for digest, customer in owners if digest in times}


def _digests(db: Session, customer: Customer) -> list[str]:
    return [db.digest(name) for name in (customer.email.casefold(), f"customer {customer.id}") if name]

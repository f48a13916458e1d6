"""Finding actions among very many."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated, Any

from pydantic import Field
from sqlalchemy import ColumnElement, Select, select, tuple_

from policies.orders import lookup_key
from policies.returns import Status as ReturnStatus
from storage import books
from storage.actions import Action, Status
from storage.database import Database, Session
from storage.filters import Period, Text
from storage.returns import as_printed, booked_by
from storage.tables import actions, returns

Amount = Annotated[Decimal, Field(ge=0, lt=10**12)]
# Failed and not looked at, or with an unknown outcome.
IS_TROUBLED = actions.c.status.in_(("failed", "unknown")) & actions.c.settled_by.is_(None)
_LISTED = select(actions, returns.c.number.label("return_number"), returns.c.status.label("return_status")).outerjoin(
    returns, returns.c.action_id == actions.c.id
)


class Listed(Action):
    return_number: str | None
    return_status: ReturnStatus | None = Field(description="Where its return is now. Only `refunded` has been paid.")
    tampered: bool = Field(default=False, description="It or its return disagrees with the audit trail.")


class Filter(Period):
    conversation: Text | None = None
    tool: Text | None = None
    status: Status | None = None
    return_status: ReturnStatus | None = None
    order: Text | None = None
    number: Text | None = Field(default=None, description="A return's number.")
    customer: Text | None = Field(default=None, description="An email address.")
    min_amount: Amount | None = None
    max_amount: Amount | None = None

    def conditions(self, db: Session) -> Iterator[ColumnElement[bool]]:
        equal = {"conversation_id": self.conversation, "tool": self.tool, "status": self.status}
        equal |= {
            "order_key": self.order and lookup_key(self.order),
            "customer": self.customer and self.customer.strip().casefold(),
        }
        yield from (actions.c[name] == value for name, value in equal.items() if value is not None)
        for name, value in (("number", self.number and as_printed(self.number)), ("status", self.return_status)):
            if value:
                yield actions.c.id.in_(select(returns.c.action_id).where(returns.c[name] == value).correlate(None))
        yield from self.within(db, actions.c.created_at)
        if self.min_amount is not None:
            yield actions.c.thousandths >= int(self.min_amount * 1000)
        if self.max_amount is not None:
            yield actions.c.thousandths <= int(self.max_amount * 1000)


def search(db: Session, wanted: Filter, limit: int, offset: int = 0, *, newest_first: bool = False) -> list[Listed]:
    order = [column.desc() if newest_first else column for column in (actions.c.created_at, actions.c.id)]
    # Sorting the ids alone keeps a deep page or a wide filter quick.
    page = select(actions.c.id).where(*wanted.conditions(db)).order_by(*order).limit(limit).offset(offset)
    return _listed(db, _LISTED.where(actions.c.id.in_(page)).order_by(*order))


def count(db: Session, wanted: Filter) -> int:
    return db.count(actions, *wanted.conditions(db))


def every(database: Database, wanted: Filter) -> Iterator[list[Listed]]:
    """In batches, holding no connection between them, since a download can be slow."""
    place = actions.c.created_at, actions.c.id
    with database.read() as db:
        query = whole = _LISTED.where(*wanted.conditions(db)).order_by(*place).limit(1000)
    while True:
        with database.read() as db:
            batch = _listed(db, query)
        if not batch:
            return
        yield batch
        query = whole.where(tuple_(*place) > (batch[-1].created_at, batch[-1].id))


def tools(db: Session) -> list[str]:
    return list(db.execute(select(actions.c.tool).distinct().order_by(actions.c.tool)).scalars())


def troubled(db: Session, limit: int) -> list[Action]:
    query = select(actions).where(IS_TROUBLED)
    return [Action(**row) for row in db.execute(query.order_by(actions.c.created_at).limit(limit)).mappings()]


def _listed(db: Session, query: Select[Any]) -> list[Listed]:
    rows = db.execute(query).mappings().all()
    tampered = books.tampered(db, actions, [row["id"] for row in rows])
    numbers = {row["id"]: row["return_number"] or booked_by(row["tool"], row["result"]) for row in rows}
    tampered |= books.tampered(db, returns, list(filter(None, numbers.values())))
    return [Listed(**row, tampered=bool({row["id"], numbers[row["id"]]} & tampered)) for row in rows]

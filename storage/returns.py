"""Returns and exchanges. A live one holds its units, so that they can't come back twice."""

from collections.abc import Sequence
from typing import Literal

from pydantic import AwareDatetime, BaseModel
from sqlalchemy import insert, select, update

from policies.eligibility import Item
from policies.rules import RefundTo
from storage.database import Session
from storage.tables import returns

Status = Literal["awaiting_approval", "requested", "rejected", "withdrawn"]


class ReturnedLine(Item):
    value: int


class Return(BaseModel):
    number: str
    order_key: str
    action_id: str
    kind: Literal["return", "exchange"]
    status: Status
    lines: list[ReturnedLine]
    refund: int
    refund_to: RefundTo | None
    created_at: AwareDatetime

    @property
    def is_live(self) -> bool:
        return self.status not in ("rejected", "withdrawn")


def add(db: Session, record: Return) -> None:
    db.execute(insert(returns), record.model_dump())


def get(db: Session, number: str) -> Return | None:
    row = db.execute(select(returns).where(returns.c.number == number)).mappings().first()
    return Return(**row) if row else None


def set_status(db: Session, number: str, status: Status) -> None:
    db.execute(update(returns).where(returns.c.number == number).values(status=status))


def of_orders(db: Session, keys: Sequence[str]) -> list[Return]:
    rows = db.execute(select(returns).where(returns.c.order_key.in_(keys)).order_by(returns.c.created_at))
    return [Return(**row) for row in rows.mappings()]


def order_keys(db: Session) -> set[str]:
    return set(db.execute(select(returns.c.order_key).distinct()).scalars())

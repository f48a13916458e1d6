"""The rows of conversations that went to a person."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import RowMapping, bindparam, insert, select, update

from storage.database import Session
from storage.tables import handoffs

OPEN = ("waiting", "active")
_CURRENT = select(handoffs).where(handoffs.c.conversation_id == bindparam("conversation"), handoffs.c.status.in_(OPEN))


def add(db: Session, **row: Any) -> None:
    db.execute(insert(handoffs), row)


def change(db: Session, handoff_id: int, **changes: Any) -> None:
    db.execute(update(handoffs).where(handoffs.c.id == handoff_id), changes)


def get(db: Session, handoff_id: int) -> RowMapping | None:
    return db.execute(select(handoffs).where(handoffs.c.id == handoff_id)).mappings().first()


def current(db: Session, conversation: str) -> RowMapping | None:
    return db.execute(_CURRENT, {"conversation": conversation}).mappings().first()


def taken(db: Session) -> Sequence[RowMapping]:
    return db.execute(select(handoffs).where(handoffs.c.status == "active")).mappings().all()


def search(db: Session, limit: int, offset: int, *, ended: bool) -> Sequence[RowMapping]:
    query = select(handoffs).where(handoffs.c.status.not_in(OPEN) if ended else handoffs.c.status.in_(OPEN))
    query = query.order_by(handoffs.c.id.desc() if ended else handoffs.c.id)
    return db.execute(query.limit(limit).offset(offset)).mappings().all()


def contacts(db: Session, conversations: Sequence[str]) -> list[str]:
    found = db.execute(select(handoffs.c.contact).where(handoffs.c.conversation_id.in_(conversations))).scalars()
    return list(filter(None, found))

"""Conversations that wait for a person."""

from typing import Any

from pydantic import AwareDatetime, BaseModel
from sqlalchemy import select

from storage.database import Session
from storage.tables import handoffs


class Summary(BaseModel):
    """What a colleague needs in order to carry on without asking the customer again."""

    customer: str | None
    verified_by: str | None
    orders: list[str]
    wants: list[str]
    checked: list[str]
    missing: str | None
    last_message: str


class Handoff(BaseModel):
    conversation_id: str
    cause: str
    summary: Summary
    created_at: AwareDatetime


def hand_off(db: Session, conversation: str, cause: str, summary: Summary) -> None:
    """A conversation has one handoff. Asking again brings its summary up to date and keeps its place in line."""
    since = db.execute(select(handoffs.c.created_at).where(handoffs.c.conversation_id == conversation)).scalar()
    row: dict[str, Any] = {"cause": cause, "summary": summary.model_dump()}
    db.upsert(handoffs, [{"conversation_id": conversation, "created_at": since or db.now, **row}])
    db.audit("handoff", row, conversation)


def waiting(db: Session, limit: int, offset: int) -> list[Handoff]:
    rows = db.execute(select(handoffs).order_by(handoffs.c.created_at).limit(limit).offset(offset))
    return [Handoff(**row) for row in rows.mappings()]

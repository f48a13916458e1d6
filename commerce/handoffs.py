"""Conversations that wait for a person."""

from typing import Any

from pydantic import AwareDatetime, BaseModel
from sqlalchemy import select

from commerce import webhooks
from commerce.identity import Identity
from storage.actions import Action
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
    webhooks.queue(
        db, "handoff.updated" if since else "handoff.created", {"conversation": conversation, "cause": cause}
    )


def escalate(db: Session, action: Action, identity: Identity) -> None:
    """Only a person can find out what became of this action."""
    summary = Summary(
        customer=identity.email,
        verified_by=identity.method,
        orders=list(identity.orders),
        wants=[f"{action.tool} {action.arguments}"],
        checked=[f"action {action.id}: {action.result}"],
        missing="whether the action happened",
        last_message="",
    )
    hand_off(db, action.conversation_id, "unknown_action", summary)


def is_waiting(db: Session, conversation: str) -> bool:
    return db.execute(select(handoffs.c.cause).where(handoffs.c.conversation_id == conversation)).first() is not None


def waiting(db: Session, limit: int, offset: int) -> list[Handoff]:
    rows = db.execute(select(handoffs).order_by(handoffs.c.created_at).limit(limit).offset(offset))
    return [Handoff(**row) for row in rows.mappings()]

"""Proposals, and the actions that they become once a customer confirms."""

from typing import Any, Literal

from pydantic import AwareDatetime, BaseModel
from sqlalchemy import insert, select, update

from storage.database import Session
from storage.tables import actions, calls, proposals

Status = Literal["awaiting_approval", "running", "succeeded", "failed", "rejected", "unknown"]


class Proposal(BaseModel, frozen=True):
    id: str
    tool: str
    arguments: dict[str, Any]
    summary: str
    expires_at: AwareDatetime


class Action(BaseModel):
    id: str
    proposal_id: str
    conversation_id: str
    message_id: str
    tool: str
    status: Status
    arguments: dict[str, Any]
    result: Any = None
    created_at: AwareDatetime


def add_proposal(db: Session, conversation: str, proposal: Proposal) -> None:
    db.execute(insert(proposals), {"conversation_id": conversation, **proposal.model_dump()})
    db.audit("proposal", proposal.model_dump(), conversation)


def get_proposal(db: Session, proposal: str) -> Proposal:
    return Proposal(**db.execute(select(proposals).where(proposals.c.id == proposal)).mappings().one())


def add(db: Session, action: Action) -> None:
    db.execute(insert(actions), action.model_dump())


def settle(db: Session, action: Action) -> None:
    db.execute(update(actions).where(actions.c.id == action.id), {"status": action.status, "result": action.result})
    db.audit("action", action.model_dump(), action.conversation_id)


def get(db: Session, action: str) -> Action:
    return Action(**db.execute(select(actions).where(actions.c.id == action)).mappings().one())


def for_proposal(db: Session, proposal: str) -> Action | None:
    row = db.execute(select(actions).where(actions.c.proposal_id == proposal)).mappings().first()
    return Action(**row) if row else None


def search(db: Session, conversation: str | None = None, limit: int = 200, offset: int = 0) -> list[Action]:
    query = select(actions).order_by(actions.c.created_at, actions.c.id).limit(limit).offset(offset)
    if conversation is not None:
        query = query.where(actions.c.conversation_id == conversation)
    return [Action(**row) for row in db.execute(query).mappings()]


def earlier_call(db: Session, conversation: str, digest: str) -> Any:
    return db.execute(
        select(calls.c.result).where(calls.c.conversation_id == conversation, calls.c.digest == digest)
    ).scalar()


def note_call(db: Session, conversation: str, digest: str, result: Any) -> None:
    db.execute(insert(calls), {"conversation_id": conversation, "digest": digest, "result": result})

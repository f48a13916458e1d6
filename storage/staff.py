"""Staff API tokens."""

import secrets
from dataclasses import dataclass

from sqlalchemy import insert, select

from storage.database import Session
from storage.tables import staff_tokens


@dataclass(frozen=True)
class Staff:
    name: str
    role: str


def issue_token(db: Session, staff: Staff) -> str:
    token = f"sb_{secrets.token_urlsafe(32)}"
    row = {"digest": db.digest(token), "name": staff.name, "role": staff.role, "created_at": db.now}
    db.execute(insert(staff_tokens), row)
    db.audit("staff_token", {"name": staff.name, "role": staff.role})
    return token


def by_token(db: Session, token: str) -> Staff | None:
    row = db.execute(select(staff_tokens).where(staff_tokens.c.digest == db.digest(token))).first()
    return Staff(row.name, row.role) if row else None

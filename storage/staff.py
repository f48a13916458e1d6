"""Staff members, their API tokens and their browser sessions."""

import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, get_args

from sqlalchemy import delete, insert, select

from storage.database import Session
from storage.tables import staff, staff_tokens

# Each may do all that those before it may.
Role = Literal["auditor", "agent", "admin"]
ROLES: tuple[Role, ...] = get_args(Role)
SESSION_LIFE = timedelta(hours=12)
ID_LENGTH = 12


@dataclass(frozen=True)
class Staff:
    name: str
    role: Role

    def may(self, role: Role) -> bool:
        return ROLES.index(self.role) >= ROLES.index(role)


@dataclass(frozen=True)
class Caller(Staff):
    """Someone who came with a session or a token."""

    # The member who answers for it: themselves, or the one who made their token.
    member: str


@dataclass(frozen=True)
class Token:
    id: str
    name: str
    role: Role
    created_at: datetime
    # None for one that a command made.
    made_by: str | None


def save(db: Session, member: Staff, password_hash: str) -> None:
    db.upsert(staff, [{"name": member.name, "role": member.role, "password": password_hash}])


def remove(db: Session, name: str) -> None:
    db.execute(delete(staff).where(staff.c.name == name))


def with_password(db: Session, name: str) -> tuple[Staff, str] | None:
    row = db.execute(select(staff).where(staff.c.name == name)).first()
    return (Staff(row.name, row.role), row.password) if row else None


def members(db: Session) -> list[Staff]:
    return [Staff(row.name, row.role) for row in db.execute(select(staff).order_by(staff.c.name))]


def issue_token(db: Session, member: Staff, by: Caller | None = None) -> str:
    """A token that a token makes dies with the same member as that one."""
    member = Staff(member.name.strip().casefold(), member.role)
    db.audit("staff", {"change": "token issued", "name": member.name, "role": member.role, "by": by and by.name})
    return _issue(db, member, made_by=by.member if by else None)


def start_session(db: Session, member: Staff) -> str:
    db.execute(delete(staff_tokens).where(staff_tokens.c.expires_at < db.now))
    return _issue(db, member, expires_at=db.now + SESSION_LIFE)


def end_session(db: Session, token: str) -> None:
    db.execute(delete(staff_tokens).where(staff_tokens.c.digest == db.digest(token)))


def by_token(db: Session, token: str, *, session: bool = False) -> Caller | None:
    is_live = staff_tokens.c.expires_at > db.now if session else staff_tokens.c.expires_at.is_(None)
    row = db.execute(select(staff_tokens).where(staff_tokens.c.digest == db.digest(token), is_live)).first()
    return Caller(row.name, row.role, row.made_by or row.name) if row else None


def present(db: Session) -> set[str]:
    """The names that have a session or a token."""
    is_live = staff_tokens.c.expires_at.is_(None) | (staff_tokens.c.expires_at > db.now)
    return set(db.execute(select(staff_tokens.c.name).where(is_live)).scalars())


def tokens(db: Session) -> list[Token]:
    rows = db.execute(select(staff_tokens).where(staff_tokens.c.expires_at.is_(None)).order_by("created_at"))
    return [Token(row.digest[:ID_LENGTH], row.name, row.role, row.created_at, row.made_by) for row in rows]


def revoke(db: Session, token_id: str, by: str | None = None) -> bool:
    is_it = staff_tokens.c.digest.startswith(token_id, autoescape=True)
    if len(token_id) != ID_LENGTH or not db.execute(delete(staff_tokens).where(is_it)).rowcount:
        return False
    db.audit("staff", {"change": "token revoked", "token": token_id, "by": by})
    return True


def sign_out(db: Session, name: str, *, tokens_too: bool) -> None:
    theirs = delete(staff_tokens).where((staff_tokens.c.name == name) | (staff_tokens.c.made_by == name))
    db.execute(theirs if tokens_too else theirs.where(staff_tokens.c.expires_at.is_not(None)))


def _issue(db: Session, member: Staff, *, expires_at: datetime | None = None, made_by: str | None = None) -> str:
    token = f"sb_{secrets.token_urlsafe(32)}"
    row = {"digest": db.digest(token), "name": member.name, "role": member.role}
    db.execute(insert(staff_tokens), row | {"created_at": db.now, "expires_at": expires_at, "made_by": made_by})
    return token

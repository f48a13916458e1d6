"""One-time codes. None is stored: each is worked out from the shop's key and the id of its email."""

import hmac
import secrets
from datetime import timedelta
from typing import Literal, NamedTuple

from sqlalchemy import insert, select, update

from storage.database import Session
from storage.tables import codes

TRIES, LIFE = 3, timedelta(minutes=10)
AN_HOUR = 5
SHORT, LONG = 6, 10


class Letter(NamedTuple):
    id: str
    length: int


def issue(db: Session, conversation: str, email: str) -> Letter | None:
    """A new code, which replaces the conversation's last, or None if the conversation has asked for too many.

    Refusing an address that has had its share would let a stranger shut its owner out. So from then on, all who ask
    within ten minutes share one email, which caps the mail, and its code is too long to guess.
    """
    db.lock(f"codes {email}")
    is_recent = codes.c.created_at > db.now - timedelta(hours=1)
    if db.count(codes, codes.c.conversation_id == conversation, is_recent) >= AN_HOUR:
        return None
    if db.count(codes, codes.c.email == email, is_recent) < AN_HOUR:
        letter = Letter(secrets.token_hex(12), SHORT)
    else:
        letter = Letter(db.digest(f"letter {email} {db.now.timestamp() // LIFE.seconds}")[:24], LONG)
    row = {"conversation_id": conversation, "email": email, "digest": db.digest(conversation + code_of(db, letter))}
    db.execute(insert(codes), {**row, "tries_left": TRIES, "created_at": db.now})
    return letter


def code_of(db: Session, letter: Letter) -> str:
    return str(int(db.digest(f"code {letter.id}"), 16))[-letter.length :]


def check(db: Session, conversation: str, code: str) -> tuple[Literal["verified", "failed", "expired"], str | None]:
    """The outcome, and the address that it proves."""
    latest = select(codes).where(codes.c.conversation_id == conversation).order_by(codes.c.id.desc()).limit(1)
    row = db.execute(latest).first()
    if row is None or not row.tries_left or db.now > row.created_at + LIFE:
        return "expired", None
    if len(code) not in (SHORT, LONG):
        return "failed", None  # a slip, which costs no try
    is_right = hmac.compare_digest(db.digest(conversation + code), row.digest)
    tries_left = 0 if is_right else row.tries_left - 1
    db.execute(update(codes).where(codes.c.id == row.id).values(tries_left=tries_left))
    return ("verified", row.email) if is_right else ("failed" if tries_left else "expired", None)


def was_issued(db: Session, conversation: str, code: str) -> bool:
    return bool(
        db.count(codes, codes.c.conversation_id == conversation, codes.c.digest == db.digest(conversation + code))
    )

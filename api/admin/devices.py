"""Recognises a browser that has signed in before, so that nobody else's wrong passwords count against it."""

import hmac
import secrets
from datetime import timedelta

from fastapi import Request

from shop.accounts import normal
from storage.database import Session

COOKIE = "sendback_device"
LIFE = timedelta(days=365)


def known_device(db: Session, request: Request, name: str) -> str | None:
    """The browser's mark, if it was given for this name."""
    mark = request.cookies.get(COOKIE, "")
    return mark if hmac.compare_digest(mark.encode(), _mark(db, mark.partition(".")[0], name).encode()) else None


def new_device(db: Session, name: str) -> str:
    return _mark(db, secrets.token_hex(12), name)


def _mark(db: Session, nonce: str, name: str) -> str:
    return f"{nonce}.{db.digest(f'device {nonce} {normal(name)}')}"

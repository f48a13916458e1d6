"""Proof of who is asking. A failure looks the same whether or not the order or the address exists."""

import hmac
import re
import secrets
from datetime import timedelta
from typing import Literal

import jwt
from pydantic import BaseModel
from sqlalchemy import insert, select, update

from commerce import lockouts
from policies.orders import Order, lookup_key
from storage import orders
from storage.database import Session
from storage.tables import codes

CODE_TRIES, CODE_LIFE = 3, timedelta(minutes=10)
# Caps both the mail that a stranger can cause and the guesses that they get.
CODES_AN_HOUR = 5

Outcome = Literal["verified", "failed", "locked", "expired"]


class Identity(BaseModel, frozen=True):
    """What the customer has proved: a whole address's orders, single orders, or nothing yet."""

    email: str | None = None
    orders: tuple[str, ...] = ()
    method: Literal["order", "code", "storefront", "email_alone", "name_and_postcode"] | None = None

    def opens(self, order: Order) -> bool:
        return order.number in self.orders or (bool(self.email) and self.email == order.customer.email.casefold())


class BadStorefrontToken(Exception):
    pass


def from_storefront(token: str, secret: str | None) -> Identity:
    if not secret:
        raise BadStorefrontToken("this shop has no storefront secret: set SENDBACK_STOREFRONT_SECRET")
    try:
        email = jwt.decode(token, secret, algorithms=["HS256"], options={"require": ["exp", "email"]})["email"]
    except jwt.PyJWTError as error:
        raise BadStorefrontToken(str(error)) from error
    if not isinstance(email, str) or "@" not in email:
        raise BadStorefrontToken("the email claim isn't an address")
    return Identity(email=email.strip().casefold(), method="storefront")


def check_order(db: Session, conversation: str, number: str, email: str, postcode: str) -> tuple[Outcome, Order | None]:
    order = orders.get(db, number)
    fits = order and (_same(email.casefold(), order.customer.email.casefold()) or _is_its_postcode(postcode, order))
    outcome = _attempt(db, conversation, f"order:{lookup_key(number)}", fits=bool(fits))
    return outcome, order if outcome == "verified" else None


def check_email(db: Session, conversation: str, email: str) -> tuple[Outcome, str | None]:
    outcome = _attempt(db, conversation, f"email:{email.casefold()}", fits=bool(orders.customer_by_email(db, email)))
    return outcome, email.casefold() if outcome == "verified" else None


def check_name(db: Session, conversation: str, words: str, postcode: str) -> tuple[Outcome, str | None]:
    """Whether the words hold the full name of exactly one customer at that postcode."""

    def spaced(text: str) -> str:
        return re.sub(r"[\W_]+", " ", f" {text} ".casefold())

    named = [one for one in orders.customers_at(db, postcode) if " " in one.name and spaced(one.name) in spaced(words)]
    outcome = _attempt(
        db, conversation, f"postcode:{lookup_key(postcode)}", fits=len(named) == 1 and bool(named[0].email)
    )
    return outcome, named[0].email.casefold() if outcome == "verified" else None


def issue_code(db: Session, conversation: str, email: str) -> str | None:
    """A new code, which replaces the last, or None if too many were asked for."""
    db.lock(f"codes {email}")
    for asker in (codes.c.conversation_id == conversation, codes.c.email == email):
        if db.count(codes, asker, codes.c.created_at > db.now - timedelta(hours=1)) >= CODES_AN_HOUR:
            return None
    code = f"{secrets.randbelow(10**6):06}"
    row = {"conversation_id": conversation, "email": email, "digest": db.digest(conversation + code)}
    db.execute(insert(codes), {**row, "tries_left": CODE_TRIES, "created_at": db.now})
    return code


def check_code(db: Session, conversation: str, code: str) -> tuple[Outcome, str | None]:
    latest = select(codes).where(codes.c.conversation_id == conversation).order_by(codes.c.id.desc()).limit(1)
    row = db.execute(latest).first()
    if row is None or not row.tries_left or db.now > row.created_at + CODE_LIFE:
        return "expired", None
    right = _same(db.digest(conversation + code), row.digest)
    tries_left = 0 if right else row.tries_left - 1
    db.execute(update(codes).where(codes.c.id == row.id).values(tries_left=tries_left))
    return ("verified", row.email) if right else ("failed" if tries_left else "expired", None)


def _attempt(db: Session, conversation: str, target: str, *, fits: bool) -> Outcome:
    """Failures count against both the conversation and what it is guessing at."""
    return lockouts.attempt(db, f"conversation:{conversation}", target, fits=fits)


def _is_its_postcode(given: str, order: Order) -> bool:
    def key(postcode: str) -> str:
        # Few Americans know the last four digits of their ZIP+4.
        plain = lookup_key(postcode)
        short = plain[:5] if plain.isdigit() and len(plain) == 9 else plain
        # A spreadsheet drops the zero of 02139.
        return short.lstrip("0") if short.isdigit() else short

    return _same(key(given), key(order.postcode or order.customer.postcode))


def _same(given: str, known: str) -> bool:
    return bool(known) and hmac.compare_digest(given.encode(), known.encode())

"""Staff accounts: passwords, roles and signing in."""

import re
import threading
from contextlib import suppress
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from shop.errors import Conflict, NotFound, ShopError
from storage import lockouts, staff
from storage.database import Database, Session
from storage.staff import Role, Staff

MIN_PASSWORD = 12
# OWASP's least for Argon2id. One hash runs at a time, so that a flood of sign-ins can't take the worker's memory.
_hasher, _one_at_a_time = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1), threading.Lock()


class SignInRefused(ShopError):
    pass


class LockedOut(SignInRefused):
    pass


def normal(name: str) -> str:
    """One spelling, whatever keyboard it was typed on."""
    return name.strip().casefold().replace("’", "'")


def add(db: Session, name: str, role: Role, password: str, by: str | None = None) -> Staff:
    member = Staff(normal(name), role)
    if not re.fullmatch(r"[\w.@+' -]{1,60}", member.name):
        raise ShopError("A name has up to 60 letters, digits, spaces and . @ + ' -")
    db.lock("staff")
    if staff.with_password(db, member.name):
        raise Conflict(f"There is already a member called {member.name}. Choose another name.")
    staff.save(db, member, _hashed(password))
    db.audit("staff", {"change": "added", "name": member.name, "role": role, "by": by})
    return member


def change_role(db: Session, name: str, role: Role, by: str | None = None) -> Staff:
    """It signs them out, and revokes their tokens and those that they made, which may allow more than the new role."""
    before, password = _find(db, name)
    if before.role == role:
        return before
    staff.save(db, member := Staff(before.name, role), password)
    staff.sign_out(db, member.name, tokens_too=True)
    db.audit("staff", {"change": "role changed", "name": member.name, "from": before.role, "role": role, "by": by})
    return member


def set_password(db: Session, name: str, password: str, by: str | None = None) -> Staff:
    """It signs them out."""
    member, _ = _find(db, name)
    staff.save(db, member, _hashed(password))
    staff.sign_out(db, member.name, tokens_too=False)
    db.audit("staff", {"change": "password changed", "name": member.name, "by": by})
    return member


def remove(db: Session, name: str, by: str | None = None) -> None:
    member, _ = _find(db, name)
    staff.remove(db, member.name)
    staff.sign_out(db, member.name, tokens_too=True)
    db.audit("staff", {"change": "removed", "name": member.name, "by": by})


def check_password(database: Database, name: str, password: str, source: str) -> Staff:
    """An unknown name takes as long, and fails the same way, as a wrong password.

    Wrong passwords lock only the `source` that they came from, so a stranger's can't shut the member out.
    """
    with database.read() as db:
        found, fits = staff.with_password(db, name := normal(name)), False
    with _one_at_a_time, suppress(VerificationError):
        fits = _hasher.verify(found[1] if found else _decoy(), password)
    # With the hash in it, a new password starts every count afresh.
    target = f"staff:{name}:{found and found[1]}:{source}"
    with database.write() as db:
        outcome = lockouts.attempt(db, {target: lockouts.MAX_FAILURES}, fits=fits and found is not None)
        if outcome == "verified":
            lockouts.forgive(db, target)
        if found:
            db.audit("sign_in", {"name": name, "outcome": outcome})
    if outcome == "locked":
        minutes = lockouts.LOCK_OUT.seconds // 60
        raise LockedOut(f"Too many wrong passwords. Try again in {minutes} minutes, or ask an admin for a new one.")
    if outcome == "failed" or found is None:
        raise SignInRefused("That name and password don't match.")
    return found[0]


def _find(db: Session, name: str) -> tuple[Staff, str]:
    db.lock("staff")
    if (found := staff.with_password(db, normal(name))) is None:
        raise NotFound(f"There is no staff member called '{normal(name)}'.")
    return found


def _hashed(password: str) -> str:
    if len(password) < MIN_PASSWORD:
        raise ShopError(f"A password needs at least {MIN_PASSWORD} characters.")
    return _hasher.hash(password)


@cache
def _decoy() -> str:
    return _hasher.hash("")

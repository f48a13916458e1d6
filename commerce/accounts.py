"""Staff accounts: passwords, roles and signing in."""

import re
import threading
from contextlib import suppress
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from commerce import lockouts
from commerce.errors import CommerceError, Conflict, NotFound
from storage import staff
from storage.database import Database, Session
from storage.staff import Role, Staff

MIN_PASSWORD = 12
# OWASP's least for Argon2id. One hash runs at a time, so that a flood of sign-ins can't take the worker's memory.
_hasher, _one_at_a_time = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1), threading.Lock()


class SignInRefused(CommerceError):
    pass


class LockedOut(SignInRefused):
    pass


def save(db: Session, name: str, role: Role, password: str | None, by: str | None = None) -> Staff:
    """Adds a member, or changes one. A change signs them out, and a new role also revokes their tokens."""
    member, before = Staff(name.strip().casefold(), role), staff.with_password(db, name.strip().casefold())
    if not re.fullmatch(r"[\w.@+ -]{1,60}", member.name):
        raise CommerceError("A name has up to 60 letters, digits, spaces and . @ + -")
    if password is None and before is None:
        raise CommerceError("A new member needs a password.")
    if password is not None and len(password) < MIN_PASSWORD:
        raise CommerceError(f"A password needs at least {MIN_PASSWORD} characters.")
    has_new_role = before is not None and before[0].role != role
    if has_new_role and member.name == by:
        raise Conflict("You can't change your own role: ask another admin.")
    staff.save(db, member, before[1] if before and password is None else _hasher.hash(password or ""))
    staff.sign_out(db, member.name, tokens_too=has_new_role)
    db.audit("staff", {"change": "changed" if before else "added", "name": member.name, "role": role, "by": by})
    return member


def remove(db: Session, name: str, by: str | None = None) -> None:
    if (name := name.strip().casefold()) == by:
        raise Conflict("You can't remove yourself: ask another admin.")
    if not staff.remove(db, name):
        raise NotFound(f"There is no staff member called '{name}'.")
    staff.sign_out(db, name, tokens_too=True)
    db.audit("staff", {"change": "removed", "name": name, "by": by})


def check_password(database: Database, name: str, password: str) -> Staff:
    """An unknown name takes as long, and fails the same way, as a wrong password."""
    with database.read() as db:
        found, fits = staff.with_password(db, name := name.strip().casefold()), False
    with _one_at_a_time, suppress(VerificationError):
        fits = _hasher.verify(found[1] if found else _decoy(), password)
    with database.write() as db:
        outcome = lockouts.attempt(db, f"staff:{name}", fits=fits and found is not None)
        if found:
            db.audit("sign_in", {"name": name, "outcome": outcome})
    if outcome == "locked":
        raise LockedOut(f"Too many wrong passwords. Try again in {lockouts.LOCK_OUT.seconds // 60} minutes.")
    if outcome == "failed" or found is None:
        raise SignInRefused("That name and password don't match.")
    return found[0]


@cache
def _decoy() -> str:
    return _hasher.hash("")

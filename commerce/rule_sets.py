"""Versions of the shop's rules. An order is judged by the version in force when it was placed."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from functools import lru_cache
from typing import Any

from sqlalchemy import bindparam, insert, select

from commerce.errors import CommerceError
from policies.rules import Rules
from storage.database import BEGINNING, Session
from storage.files import BadFile
from storage.tables import rule_sets
from storage.yaml_files import parse_yaml

_IN_FORCE = (
    select(rule_sets.c.version, rule_sets.c.source)
    .where(rule_sets.c.effective_from <= bindparam("at"))
    .order_by(rule_sets.c.effective_from.desc(), rule_sets.c.version.desc())
    .limit(1)
)


@dataclass(frozen=True)
class RuleSet:
    version: int
    rules: Rules


@lru_cache(maxsize=64)
def parse(source: str) -> Rules:
    try:
        return parse_yaml(source, Rules)
    except BadFile as error:
        raise CommerceError(f"The rules file has a mistake.\n{error}") from error


def publish(
    db: Session, source: str, effective: datetime | None = None, *, correction: bool = False, author: str | None = None
) -> int | None:
    """Store the rules as a new version and return its number, or None if nothing would change."""
    rules = parse(source)
    db.lock("rules")
    earlier = history(db)
    if not earlier:
        if not (rules.takes_returns or rules.cancellations):
            return None
        start = BEGINNING
    elif not source.strip():
        raise CommerceError("The rules file is empty. To pass every return to a person, write `windows: []`.")
    elif correction:
        # Starting the service may already have published this file as a change, so look past that version.
        if (mistaken := next((one for one in earlier if parse(one.source) != rules), None)) is None:
            return None
        start = mistaken.effective_from
        if parse(earlier[0].source) == rules and earlier[0].effective_from <= start:
            return None
    elif rules == parse(earlier[0].source) and effective in (None, earlier[0].effective_from):
        return None
    else:
        start = effective or db.now
    version = len(earlier) + 1
    row = {"version": version, "effective_from": start, "source": source, "author": author}
    db.execute(insert(rule_sets), row)
    db.audit("rules", row)
    return version


def in_force(db: Session, at: datetime) -> RuleSet:
    """Version 0 is a shop with no rules, which passes every request to a person."""
    row = db.execute(_IN_FORCE, {"at": at}).first()
    return RuleSet(row.version, parse(row.source)) if row else RuleSet(0, Rules())


def get(db: Session, version: int) -> Rules:
    return parse(db.execute(select(rule_sets.c.source).where(rule_sets.c.version == version)).scalar() or "")


def history(db: Session) -> Sequence[Any]:
    """Newest first."""
    return db.execute(select(rule_sets).order_by(rule_sets.c.version.desc())).all()


def is_stale(db: Session, source: str) -> bool:
    """Whether the file is as it was before staff changed the rules in the back office, so mustn't undo that."""
    versions = history(db)
    from_file = next((one for one in versions if one.author is None), None)
    rules = parse(source)
    is_unchanged = parse(from_file.source) == rules if from_file else rules == Rules()
    return bool(versions) and versions[0].author is not None and is_unchanged


def in_shop_time(db: Session, when: date | None, source: str | None = None) -> datetime | None:
    """A day or a time that staff typed, in the time zone of those rules, or else of the rules in force."""
    if when is None:
        return None
    rules = in_force(db, db.now).rules if source is None else parse(source)
    return (when if isinstance(when, datetime) else datetime.combine(when, time())).replace(tzinfo=rules.timezone)

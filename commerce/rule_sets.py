"""Versions of the shop's rules. An order is judged by the version in force when it was placed."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from sqlalchemy import insert, select

from commerce.errors import CommerceError
from policies.rules import Rules
from storage.database import BEGINNING, Session
from storage.files import BadFile
from storage.tables import rule_sets
from storage.yaml_files import parse_yaml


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


def publish(db: Session, source: str, effective: datetime | None = None, *, correction: bool = False) -> int | None:
    """Store the rules as a new version and return its number, or None if nothing would change."""
    rules = parse(source)
    earlier = db.execute(select(rule_sets).order_by(rule_sets.c.version.desc())).all()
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
    elif rules == parse(earlier[0].source):
        return None
    else:
        start = effective or db.now
    version = len(earlier) + 1
    row = {"version": version, "effective_from": start, "source": source}
    db.execute(insert(rule_sets), row)
    db.audit("rules", row)
    return version


def in_force(db: Session, at: datetime) -> RuleSet:
    """Version 0 is a shop with no rules, which passes every request to a person."""
    started = select(rule_sets).where(rule_sets.c.effective_from <= at)
    row = db.execute(started.order_by(rule_sets.c.version.desc()).limit(1)).first()
    return RuleSet(row.version, parse(row.source)) if row else RuleSet(0, Rules())


def get(db: Session, version: int) -> Rules:
    return parse(db.execute(select(rule_sets.c.source).where(rule_sets.c.version == version)).scalar() or "")

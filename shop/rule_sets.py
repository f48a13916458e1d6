"""Publishes the shop's rules. An order is judged by the version in force when it was placed."""

from dataclasses import dataclass
from datetime import date, datetime, time

from policies.rules import Rules
from shop.errors import ShopError
from storage import rule_sets as stored
from storage import timeline
from storage.database import Session
from storage.files import BadFile
from storage.timeline import Place, Timing

AT_ONCE = Timing()


@dataclass(frozen=True)
class RuleSet:
    version: int
    rules: Rules


def parse(source: str) -> Rules:
    try:
        return stored.parse(source)
    except BadFile as error:
        raise ShopError(f"The rules file has a mistake.\n{error}") from error


def place(db: Session, source: str, timing: Timing) -> Place | None:
    """Which orders these rules would cover, or None if publishing them would change nothing."""
    rules, versions = parse(source), stored.history(db)
    if not (versions or rules.takes_returns or rules.cancellations):
        return None
    if not source.strip():
        raise ShopError("The rules file is empty. To pass every return to a person, write `windows: []`.")
    return timeline.place(versions, lambda one: parse(one.source) == rules, timing, db.now)


def coverage(db: Session, found: Place | None) -> str:
    """A place, in words for staff."""
    if found is None:
        return "Nothing changes: there is no rule in it that isn't already in force, or scheduled, for those orders."
    start, end = (time and timeline.start_in_words(time, stored.zone(db)) for time in (found.start, found.end))
    retired = f" It replaces version {', '.join(map(str, found.retires))}." if found.retires else ""
    return f"It judges the orders placed from {start}{f' until {end}' if end else ''}.{retired}"


def publish(db: Session, source: str, timing: Timing = AT_ONCE, author: str | None = None) -> int | None:
    """Store the rules as a new version and return its number, or None if nothing would change."""
    db.lock("rules")
    if (found := place(db, source, timing)) is None:
        return None
    timeline.check_choices(found, timing)
    for number in found.retires:
        stored.retire(db, number)
    number = max((one.version for one in stored.history(db)), default=0) + 1
    stored.add(db, version := stored.Version(number, found.start, source, author))
    db.audit("rules", version._asdict() | {"made_from": found.succeeds, "retires": found.retires})
    return number


def in_force(db: Session, at: datetime) -> RuleSet:
    """Version 0 is a shop with no rules, which passes every request to a person."""
    version = stored.number_in_force(db, at)
    return RuleSet(version, get(db, version))


def get(db: Session, version: int) -> Rules:
    return parse(stored.source_of(db, version))


def in_shop_time(db: Session, when: date | None, source: str | None = None) -> datetime | None:
    """A day or a time that staff typed, in the time zone of those rules, or else of the rules in force."""
    if when is None:
        return None
    zone = stored.zone(db) if source is None else parse(source).timezone
    return (when if isinstance(when, datetime) else datetime.combine(when, time())).replace(tzinfo=zone)

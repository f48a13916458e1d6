"""Imports files, all or nothing. They are checked first and saved after, which shortens the store's lock."""

import pickle
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import tzinfo
from itertools import islice
from pathlib import Path

from commerce import rule_sets
from commerce.errors import CommerceError
from commerce.imports import native, tables
from commerce.imports.options import Options
from commerce.imports.saving import Record, save
from commerce.imports.tables import Progress
from policies.orders import Customer, Order
from policies.rules import Rules
from storage import orders
from storage.database import Database, Session
from storage.files import BadFile, decode

BATCH = 500
# JSON is read whole, and takes about twenty times its size.
MAX_JSON = 50 * 2**20


@dataclass
class Report:
    path: Path
    counts: Counter[str] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)

    @property
    def is_native(self) -> bool:
        return self.path.suffix.casefold() == ".json"


def import_files(
    database: Database,
    paths: Sequence[Path],
    options: Options,
    *,
    dry_run: bool = False,
    progress: Progress = lambda *_: None,
) -> list[Report]:
    reports, batches, customers = [Report(path) for path in paths], list[Report](), dict[str, Customer]()
    with database.read() as db:
        rules = rule_sets.in_force(db, db.now).rules
    with tempfile.TemporaryFile() as spool:
        for report in reports:
            with _blaming(report.path):
                records = _read(database, report, options, rules.timezone, customers, progress)
                while batch := list(islice(records, BATCH)):
                    pickle.dump(batch, spool)
                    batches.append(report)
        spool.seek(0)
        with database.read() if dry_run else database.write() as db:
            for done, report in enumerate(batches, 1):
                with _blaming(report.path):
                    batch = pickle.load(spool)
                    report.counts += save(db, batch, is_partial=not report.is_native, dry_run=dry_run)
                report.counts += _beyond_the_rules(db, batch, rules)
                progress("Saving", done, len(batches))
            for report in reports:
                db.audit("import", {"file": report.path.name, **report.counts})
    return reports


def _read(
    database: Database,
    report: Report,
    options: Options,
    zone: tzinfo,
    customers: dict[str, Customer],
    progress: Progress,
) -> Iterator[Record]:
    with report.path.open("rb") as file:
        if not report.is_native:
            yield from tables.read(file, options, zone, progress, report.notes)
            return
        with database.read() as db:
            records = native.read(
                decode(file.read(MAX_JSON + 1), MAX_JSON),
                lambda id: customers.get(id) or orders.get_customer(db, id),
                zone,
            )
    customers |= {one.id: one for one in records if isinstance(one, Customer)}
    yield from records


def _beyond_the_rules(db: Session, batch: list[Record], rules: Rules) -> Counter[str]:
    """What the rules depend on and the orders lack, so that those rules would quietly not apply."""
    conditions = [condition for rule in rules.line_rules() for condition in rule.conditions]
    found, lacking = [one for one in batch if isinstance(one, Order)], Counter[str]()
    if any(condition.category for condition in conditions):
        bare = [line for order in found for line in order.lines if not line.category]
        lacking["lines with no category"] = sum(not line.category for line in orders.described(db, bare))
    if any(condition.country for condition in conditions):
        lacking["orders with no country"] = sum(not order.country for order in found)
    return lacking


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except (BadFile, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise CommerceError(f"Nothing was imported. {path}: {cause}") from error

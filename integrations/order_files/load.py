"""Imports files, all or nothing. They are checked first and saved after, which shortens the store's lock."""

import pickle
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import IO, BinaryIO

from integrations.order_files import native_files, tables
from integrations.order_files.erased import Record
from integrations.order_files.mistakes import Mistake, MistakeList, Rejected
from integrations.order_files.options import Options
from integrations.order_files.saving import save
from integrations.order_files.tables import Progress
from policies.orders import Customer, Order
from policies.rules import Rules
from shop import rule_sets
from shop.errors import ShopError
from storage import orders
from storage.database import Database, Session
from storage.files import BadFile, decode
from storage.sheets import first_text

BATCH = 500
# JSON is read whole, and takes about twenty times its size.
MAX_JSON = 50 * 2**20
MISTAKES_SHOWN = 50
_NEEDS_PRODUCTS = "which go to a person if a rule depends on one. Import a products file with their SKUs"
MENDS = {
    "lines with no category": _NEEDS_PRODUCTS,
    "lines with unknown tags": _NEEDS_PRODUCTS,
    "orders with no country": "which go to a person if a rule depends on one",
}


@dataclass
class Report:
    path: Path
    is_native: bool = False
    counts: Counter[str] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)

    @property
    def summary(self) -> str:
        return (
            ", ".join(f"{name} {count}" for name, count in self.counts.items() if name not in MENDS) or "nothing in it"
        )

    @property
    def warnings(self) -> list[str]:
        lacking = [f"It has {self.counts[name]} {name}, {mend}." for name, mend in MENDS.items() if self.counts[name]]
        if self.counts["orders set aside"]:
            lacking += [
                "Customers whose order is set aside go to a person, until you mend its rows and import it again."
            ]
        return [*self.notes, *lacking]


def import_files(
    database: Database,
    paths: Sequence[Path],
    options: Options,
    *,
    dry_run: bool = False,
    set_aside: Callable[[str], None] | None = None,
    progress: Progress = lambda *_: None,
    by: str | None = None,
) -> list[Report]:
    """With `set_aside`, the good orders are imported whatever the others are like, and it is told of each mistake."""
    with database.read() as db:
        rules = rule_sets.in_force(db, db.now).rules
    with tempfile.TemporaryFile() as spool, closing(MistakeList()) as mistakes:
        run = _Run(database, options, rules, progress, [Report(path) for path in paths], spool, mistakes)
        run.check()
        # A run that is going to be refused still goes through the store, where more mistakes can show.
        only_looks = dry_run or (mistakes.count > 0 and set_aside is None)
        with database.read() if only_looks else database.write() as db:
            run.save(db, dry_run=only_looks)
            if mistakes.count and set_aside is None:
                raise ShopError(_refusal(mistakes))
            for report in run.reports:
                db.audit("import", {"file": report.path.name, "by": by, **report.counts})
        if set_aside:
            for mistake in mistakes:
                set_aside(mistake)
    return run.reports


@dataclass
class _Run:
    database: Database
    options: Options
    rules: Rules
    progress: Progress
    reports: list[Report]
    spool: IO[bytes]
    mistakes: MistakeList
    # Which of the files each batch in the spool is from.
    batches: list[int] = field(default_factory=list)
    # Those of earlier files, which later ones may name.
    customers: dict[str, Customer] = field(default_factory=dict)

    def check(self) -> None:
        for place, report in enumerate(self.reports):
            with _blaming(report.path), report.path.open("rb") as file:
                records = self._storable(place, self._read(file, report))
                while batch := list(islice(records, BATCH)):
                    pickle.dump(batch, self.spool)
                    self.batches.append(place)

    def save(self, db: Session, *, dry_run: bool) -> None:
        self.spool.seek(0)
        for done, place in enumerate(self.batches, 1):
            report, batch, clashes = self.reports[place], pickle.load(self.spool), list[Mistake]()
            report.counts += save(db, batch, is_partial=not report.is_native, dry_run=dry_run, clashes=clashes)
            report.counts += _beyond_the_rules(db, batch, self.rules)
            self._list(place, clashes)
            self.progress("Saving", done, len(self.batches))

    def _read(self, file: BinaryIO, report: Report) -> Iterator[Record | Rejected]:
        zone = self.rules.timezone
        report.is_native = bool(native_files.OPENING.match(first_text(file)))
        if not report.is_native:
            yield from tables.read(file, self.options, zone, self.progress, report.notes)
            return
        with self.database.read() as db:
            text = decode(file.read(MAX_JSON + 1), MAX_JSON)
            for record in native_files.read(
                text, lambda id: self.customers.get(id) or orders.get_customer(db, id), zone
            ):
                if isinstance(record, Customer):
                    self.customers[record.id] = record
                yield record

    def _storable(self, place: int, found: Iterator[Record | Rejected]) -> Iterator[Record]:
        for record in found:
            if not isinstance(record, Rejected):
                yield record
                continue
            self._list(place, record.mistakes)
            if record.order:
                yield record.order

    def _list(self, place: int, mistakes: list[Mistake]) -> None:
        for mistake in mistakes:
            self.mistakes.add(place, mistake.row, f"{self.reports[place].path}: {mistake}")


def _refusal(mistakes: MistakeList) -> str:
    count = "is 1 mistake" if mistakes.count == 1 else f"are {mistakes.count} mistakes"
    lines = [f"Nothing was imported. There {count}:", *islice(mistakes, MISTAKES_SHOWN)]
    if mistakes.count > MISTAKES_SHOWN:
        lines.append(f"and {mistakes.count - MISTAKES_SHOWN} more, which --set-aside --dry-run lists.")
    lines.append("Mend them, or add --set-aside to import the good orders. Customers with the others go to a person.")
    return "\n".join(lines)


def _beyond_the_rules(db: Session, batch: list[Record], rules: Rules) -> Counter[str]:
    """What the rules depend on and the orders lack, so that a person has to judge them."""
    conditions = [condition for rule in rules.line_rules() for condition in rule.conditions]
    found, lacking = [one for one in batch if isinstance(one, Order) and not one.set_aside], Counter[str]()
    if any(condition.category for condition in conditions):
        bare = [line for order in found for line in order.lines if not line.category]
        lacking["lines with no category"] = sum(not line.category for line in orders.described(db, bare))
    if any(condition.tag for condition in conditions):
        bare = [line for order in found for line in order.lines if line.has_unknown_tags]
        lacking["lines with unknown tags"] = sum(line.has_unknown_tags for line in orders.described(db, bare))
    if any(condition.country for condition in conditions):
        lacking["orders with no country"] = sum(not order.country for order in found)
    return lacking


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except (BadFile, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise ShopError(f"Nothing was imported. {path}: {cause}") from error

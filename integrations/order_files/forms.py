"""How one sheet writes things, as far as its own cells show it."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import tzinfo
from decimal import Decimal

from integrations.order_files.headers import SUMS
from integrations.order_files.options import DateOrder, DecimalMark, Options

NUMERIC_DATE = re.compile(r"(\d{1,2})[/.-] ?(\d{1,2})[/.-] ?(\d{4}|\d{2})\b(.*)")
PLAIN_AMOUNT = re.compile(r"\d{1,12}\.\d\d")
NOT_DIGITS = re.compile(r"^[A-Z]{3}|[A-Z]{3}$|[A-Z]{0,2}\$|[\s€£¥₹'’]")
AMOUNTS: dict[DecimalMark, re.Pattern[str]] = {
    "point": re.compile(r"(\d{0,12}|[1-9]\d{0,2}(?:,\d{3}){1,3})(?:\.(\d+))?"),
    "comma": re.compile(r"(\d{0,12}|[1-9]\d{0,2}(?:\.\d{3}){1,3})(?:,(\d+))?"),
}
ZERO = re.compile(r"\D*0[0.,]*\D*")
ROWS_NAMED = 10


@dataclass
class Form:
    headers: dict[str, str]
    options: Options
    # For times that name none.
    zone: tzinfo
    # A platform wrote it, so what looks like a slip in a sheet made by hand is how the order really was.
    is_a_platforms: bool = False
    usual_date_order: DateOrder | None = None
    # The fields that are above zero on some order's second or later row, and those that fall to 0 there.
    on_later_rows: set[str] = field(default_factory=set)
    _zeroed: set[str] = field(default_factory=set)
    _date_orders: set[DateOrder] = field(default_factory=set)
    _marks: set[DecimalMark] = field(default_factory=set)
    _remarks: Counter[str] = field(default_factory=Counter)
    _remarked_rows: dict[str, list[int]] = field(default_factory=dict)

    def learn(self, dates: Iterable[str], amounts: Iterable[str]) -> None:
        """One value such as 31/12/2026 or 12,50 settles how the whole sheet is read."""
        for date in filter(None, map(NUMERIC_DATE.fullmatch, dates)):
            # One such as 45/45/2026 is a mistake, and says nothing of the others.
            if min(int(date[1]), int(date[2])) <= 12 < max(int(date[1]), int(date[2])) <= 31:
                self._date_orders.add("dmy" if int(date[1]) > 12 else "mdy")
        for amount in amounts:
            marks: list[DecimalMark] = ["point"] if PLAIN_AMOUNT.fullmatch(amount) else list(readings(amount))
            self._marks.update(marks if len(marks) == 1 else ())

    def learn_from_later_row(self, above: dict[str, str], cells: dict[str, str]) -> None:
        """Both rows are of one order."""
        for name in cells.keys() & {*SUMS, "discount", "tax"}:
            if not is_zero(cells[name]):
                self.on_later_rows.add(name)
            elif name in above and not is_zero(above[name]):
                self._zeroed.add(name)

    @property
    def has_sums_on_first_rows(self) -> bool:
        return not self._zeroed.isdisjoint(SUMS)

    def is_about_lines(self, name: str) -> bool:
        """Whether the owner or the header says that a column is for single lines."""
        return name in self.options.columns or bool(re.search("(?i)line|item", self.headers.get(name, "")))

    @property
    def date_order(self) -> DateOrder | None:
        if self.options.date_order or not self._date_orders:
            return self.options.date_order or self.usual_date_order
        return min(self._date_orders) if len(self._date_orders) == 1 else None

    @property
    def decimal(self) -> DecimalMark | None:
        return self.options.decimal or (min(self._marks) if len(self._marks) == 1 else None)

    def note(self, remark: str, row: int) -> None:
        self._remarks[remark] += 1
        self._remarked_rows[remark] = sorted([*self._remarked_rows.get(remark, ()), row])[:ROWS_NAMED]

    def notes(self) -> list[str]:
        notes = []
        for remark, rows in self._remarked_rows.items():
            more = self._remarks[remark] - len(rows)
            notes.append(f"{remark}: row {', '.join(map(str, rows))}{f' and {more} more' if more else ''}.")
        return notes


def is_zero(amount: str) -> bool:
    return bool(ZERO.fullmatch(amount))


def readings(text: str) -> dict[DecimalMark, Decimal]:
    """What an amount is worth with each decimal mark that it could have."""
    digits = NOT_DIGITS.sub("", text)
    matches = {mark: pattern.fullmatch(digits) for mark, pattern in AMOUNTS.items() if digits}
    return {
        mark: Decimal(f"0{re.sub('[.,]', '', match[1])}.{match[2] or ''}") for mark, match in matches.items() if match
    }

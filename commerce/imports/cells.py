"""A spreadsheet's row, read by field. A value that could be read two ways is refused, not guessed."""

import re
import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from decimal import Decimal

from dateutil import parser

from commerce.imports.options import DateOrder, DecimalMark, Options
from policies.conditions import country_code
from policies.money import decimals_of, to_minor
from storage.files import BadFile

NUMERIC_DATE = re.compile(r"(\d{1,2})[/.-] ?(\d{1,2})[/.-] ?(\d{4}|\d{2})\b(.*)")
PLAIN_AMOUNT = re.compile(r"\d{1,12}\.\d\d")
NOT_DIGITS = re.compile(r"^[A-Z]{3}|[A-Z]{3}$|[A-Z]{0,2}\$|[\s€£¥₹'’]")
AMOUNTS: dict[DecimalMark, re.Pattern[str]] = {
    "point": re.compile(r"(\d{0,12}|[1-9]\d{0,2}(?:,\d{3}){1,3})(?:\.(\d+))?"),
    "comma": re.compile(r"(\d{0,12}|[1-9]\d{0,2}(?:\.\d{3}){1,3})(?:,(\d+))?"),
}
BLANKS = ("", "-", "n/a", "null", "none")
YES, NO = ("yes", "y", "true", "instock", "in stock", "x"), ("no", "n", "false", "outofstock", "out of stock")


@dataclass
class Form:
    """How one sheet writes things."""

    headers: dict[str, str]
    options: Options
    # For times that name none.
    zone: tzinfo
    _date_orders: set[DateOrder] = field(default_factory=set)
    _marks: set[DecimalMark] = field(default_factory=set)

    def learn(self, dates: Iterable[str], amounts: Iterable[str]) -> None:
        """One value such as 31/12/2026 or 12,50 settles how the whole sheet is read."""
        for date in filter(None, map(NUMERIC_DATE.fullmatch, dates)):
            if max(int(date[1]), int(date[2])) > 12:
                self._date_orders.add("dmy" if int(date[1]) > 12 else "mdy")
        for amount in amounts:
            marks: list[DecimalMark] = ["point"] if PLAIN_AMOUNT.fullmatch(amount) else list(_readings(amount))
            self._marks.update(marks if len(marks) == 1 else ())

    @property
    def date_order(self) -> DateOrder | None:
        return self.options.date_order or (min(self._date_orders) if len(self._date_orders) == 1 else None)

    @property
    def decimal(self) -> DecimalMark | None:
        return self.options.decimal or (min(self._marks) if len(self._marks) == 1 else None)


@dataclass(frozen=True)
class Row:
    number: int
    cells: dict[str, str]
    form: Form

    def text(self, name: str) -> str:
        # Shopify guards all-digit postcodes from spreadsheets with an apostrophe.
        return self.cells.get(name, "").removeprefix("'")

    def code(self, name: str) -> str:
        """An order number or a postcode, which a program may have saved as 1042.0."""
        return re.sub(r"^(\d+)\.0$", r"\1", self.text(name).lstrip("#"))

    def word(self, name: str) -> str:
        return " ".join(self.text(name).casefold().split())

    def words(self, name: str) -> tuple[str, ...]:
        return tuple(word.strip() for word in re.split("[,;|]", self.text(name)) if word.strip())

    def fault(self, name: str, problem: str) -> BadFile:
        value = f"'{self.text(name)[:80]}'" if self.text(name) else "an empty cell"
        return BadFile(f"row {self.number}, column '{self.form.headers.get(name, name)}': {value} {problem}")

    def needed(self, name: str, what: str) -> str:
        if self.word(name) in BLANKS:
            raise self.fault(name, f"isn't {what}")
        return self.text(name)

    def count(self, name: str) -> int:
        if not (whole := re.fullmatch(r"(\d{1,6})(?:[.,]0{1,2})?", self.text(name))):
            raise self.fault(name, "isn't a whole number")
        return int(whole[1])

    def flag(self, name: str) -> bool:
        """Yes, no, or a count that is a yes when above zero."""
        if self.word(name) in YES + NO:
            return self.word(name) in YES
        if not re.fullmatch(r"-?\d[\d., ]*", self.text(name)):
            raise self.fault(name, "is neither yes, no nor a number")
        return bool(re.match(r"[0., ]*[1-9]", self.text(name)))

    def currency(self, name: str) -> str:
        if not re.fullmatch("[A-Za-z]{3}", self.text(name)):
            raise self.fault(name, "isn't a currency code such as USD")
        return self.text(name).upper()

    def country(self, name: str) -> str:
        try:
            return self.text(name) and country_code(self.text(name))
        except ValueError:
            raise self.fault(name, "isn't a country: use a two-letter code such as DE") from None

    def amount(self, name: str, decimals: int = 2, *, any_sign: bool = False) -> Decimal:
        """`any_sign` is for discounts and refunds, which some systems write as negative."""
        text = self.text(name)
        if PLAIN_AMOUNT.fullmatch(text):
            return Decimal(text)
        if self.word(name) in BLANKS:
            return Decimal(0)
        readings = _readings(re.sub(r"[-−()]", "", text) if any_sign else text)
        if not readings:
            raise self.fault(name, "isn't an amount like 1234.50. Format the column as a number")
        if len(set(readings.values())) == 1:
            return min(readings.values())
        if mark := self.form.decimal:
            return readings[mark]
        if decimals == 0 or (decimals == 3 and "." in text):
            return max(readings.values()) if decimals == 0 else readings["point"]
        raise self.fault(name, "could have decimals or thousands. Add --decimal point or --decimal comma")

    def money(self, name: str, currency: str, *, any_sign: bool = False) -> int:
        if name not in self.cells:
            return 0
        amount = self.amount(name, decimals_of(currency), any_sign=any_sign)
        try:
            return to_minor(amount, currency)
        except ValueError:
            raise self.fault(name, f"has more decimals than {currency} allows") from None

    def time(self, name: str) -> datetime | None:
        text = " ".join(self.text(name).split())
        if text.casefold() in BLANKS:
            return None
        if match := NUMERIC_DATE.fullmatch(text):
            first, second, year, rest = match.groups()
            if self.form.date_order is None and int(first) != int(second):
                raise self.fault(name, "could be day first or month first. Add --date-order dmy or --date-order mdy")
            day, month = (first, second) if self.form.date_order == "dmy" else (second, first)
            text = f"{year if len(year) == 4 else '20' + year}-{month:0>2}-{day:0>2}{rest}"
        if (time := _parse_time(text)) is None or not 1970 < time.year < 2200:
            raise self.fault(name, "isn't a date like 2026-12-31 14:05")
        return time if time.tzinfo else time.replace(tzinfo=self.form.zone)


def _readings(text: str) -> dict[DecimalMark, Decimal]:
    digits = NOT_DIGITS.sub("", text)
    matches = {mark: pattern.fullmatch(digits) for mark, pattern in AMOUNTS.items() if digits}
    return {
        mark: Decimal(f"0{re.sub('[.,]', '', match[1])}.{match[2] or ''}") for mark, match in matches.items() if match
    }


def _parse_time(text: str) -> datetime | None:
    # dateutil takes GMT+2 in the POSIX sense, which is the opposite of what people mean.
    text = re.sub(r"(?:GMT|UTC)(?=[+-]\d)", "", text)
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        pass
    if not re.match(r"\d{4}[/.-]|.*\b[A-Za-z]{3}", text):
        return None
    try:
        with warnings.catch_warnings(action="error"):  # for a zone such as CST, which means several things
            # It fills in whatever is missing, which two different defaults bring to light.
            first, second = (parser.parse(text, default=datetime(n, n, n)) for n in (4, 8))  # noqa: DTZ001
    except (ValueError, OverflowError, Warning):
        return None
    is_swapped = (iso := re.match(r"\d{4}[/.-](\d+)", text)) and int(iso[1]) != first.month
    return first if first == second and not is_swapped else None

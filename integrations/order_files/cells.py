"""A spreadsheet's row, read by field. A value that could be read two ways is refused, not guessed."""

import re
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import partial
from typing import ClassVar

from dateutil import parser

from integrations.order_files import checks
from integrations.order_files.checks import BLANKS
from integrations.order_files.forms import NUMERIC_DATE, PLAIN_AMOUNT, Form, readings
from integrations.order_files.mistakes import Mistake
from policies.conditions import country_code
from policies.money import decimals_of, nearest_minor, to_minor
from storage.files import BadFile

MINUS = re.compile(r"[-−()]")
YES, NO = (
    ("yes", "y", "true", "instock", "in stock", "unlimited", "x"),
    ("no", "n", "false", "0", "outofstock", "out of stock"),
)
# Names that shops' systems still use.
COUNTRIES = {"turkey": "TR", "czech republic": "CZ", "hong kong": "HK", "russian federation": "RU", "macao": "MO"}
COUNTRIES |= {"united states of america": "US", "great britain": "GB", "korea, republic of": "KR", "viet nam": "VN"}


@dataclass(frozen=True)
class Row:
    number: int
    cells: dict[str, str]
    form: Form
    # The same for rows that agree in every cell, read or not.
    fingerprint: int = 0
    # The field under which a row is marked as having more cells than the header.
    OVERFLOW: ClassVar[str] = "overflow"

    def with_cells(self, **cells: str) -> "Row":
        return Row(self.number, self.cells | cells, self.form, self.fingerprint)

    def has(self, name: str) -> bool:
        return name in self.cells and not checks.is_blank(self.cells[name])

    def text(self, name: str) -> str:
        # Shopify guards all-digit postcodes from spreadsheets with an apostrophe.
        return self.cells.get(name, "").removeprefix("'")

    def code(self, name: str) -> str:
        """An order number or a postcode, which a program may have saved as 1042.0."""
        text = self.text(name).lstrip("#")
        return text[:-2] if text.endswith(".0") and text[:-2].isdecimal() else text

    def postcode(self, *names: str) -> str:
        """From the first of these fields that has one."""
        return next((self.code(name) for name in names if self.has(name)), "")

    def email(self, name: str) -> str:
        if self.has(name) and not checks.is_email(self.text(name)):
            raise self.fault(name, checks.NOT_AN_EMAIL)
        if self.text(name) and not self.has(name):
            self.note("Orders with a word such as n/a for an email address have none, and each its own customer")
        return self.text(name) if self.has(name) else ""

    def word(self, name: str) -> str:
        return " ".join(self.text(name).casefold().split()) if name in self.cells else ""

    def words(self, name: str) -> tuple[str, ...]:
        return tuple(word.strip() for word in re.split("[,;|]", self.text(name)) if word.strip())

    def fault(self, name: str, problem: str) -> Mistake:
        value = f"'{' '.join(self.text(name)[:80].split())}'" if self.text(name) else "an empty cell"
        place = f"row {self.number}, column '{self.form.headers.get(name, name)}'"
        return Mistake(f"{place}: {value} {problem}", f"{place} {problem}", self.number)

    def doubt(self, name: str, problem: str) -> BadFile:
        """The row is fine, but the owner has to say how the whole file is read."""
        return BadFile(str(self.fault(name, problem)))

    def note(self, remark: str) -> None:
        self.form.note(remark, self.number)

    def check_width(self) -> None:
        if self.OVERFLOW in self.cells:
            problem = "has more cells than the header. Look for a comma outside quotation marks"
            raise Mistake(f"row {self.number} {problem}", row=self.number)

    def first_mistake(self, dates: Sequence[str], amounts: Sequence[str]) -> Mistake | None:
        """What is wrong with it, as far as that shows without the order's other rows."""
        readers: dict[str, Callable[[str], object]] = {
            **dict.fromkeys(dates, self.time),
            **dict.fromkeys(amounts, partial(self.amount, any_sign=True)),
            "email": self.email,
            "currency": self.currency,
            "country": self.country,
        }
        try:
            self.check_width()
            for name in (name for name in readers if name in self.cells):
                readers[name](name)
            for name, what in (("item", "a product's name"), ("unit_price", "a price")):
                if name in self.form.headers:
                    self.needed(name, what)
            if "quantity" in self.form.headers:
                self.quantity("quantity")
        except Mistake as mistake:
            return mistake
        return None

    def needed(self, name: str, what: str) -> str:
        if self.word(name) in BLANKS:
            raise self.fault(name, f"isn't {what}")
        return self.text(name)

    def count(self, name: str) -> int:
        if not (whole := re.fullmatch(r"(\d{1,6})(?:[.,]0{1,2})?", self.text(name))):
            raise self.fault(name, "isn't a whole number")
        return int(whole[1])

    def quantity(self, name: str) -> int:
        if not (units := self.count(name)):
            raise self.fault(name, "isn't a quantity of one or more. Delete the row if nothing was bought")
        return units

    def flag(self, name: str) -> bool:
        """Yes, no, or a count that is a yes when above zero."""
        if self.word(name) in YES + NO:
            return self.word(name) in YES
        if not re.fullmatch(r"-?\d[\d., ]*", self.text(name)):
            raise self.fault(name, "is neither yes, no nor a number")
        return bool(re.match(r"[0., ]*[1-9]", self.text(name)))

    def currency(self, name: str) -> str:
        if not checks.is_currency_code(self.text(name)):
            raise self.fault(name, checks.NOT_A_CURRENCY)
        return self.text(name).upper()

    def country(self, name: str) -> str:
        # As in "The Netherlands" and "United States (US)".
        country = self.word(name).removeprefix("the ").split(" (")[0]
        try:
            return COUNTRIES.get(country) or country_code(country) if self.has(name) else ""
        except ValueError:
            if not self.form.is_a_platforms:
                raise self.fault(name, "isn't a country: use a two-letter code such as DE") from None
        self.note("Orders whose country has an unknown name were given none")
        return ""

    def amount(self, name: str, decimals: int = 2, *, any_sign: bool = False) -> Decimal:
        """`any_sign` is for discounts and refunds, which some systems write as negative."""
        text = self.text(name)
        if PLAIN_AMOUNT.fullmatch(text):
            return Decimal(text)
        if self.word(name) in BLANKS:
            return Decimal(0)
        found = readings(MINUS.sub("", text) if any_sign else text)
        if not found:
            raise self.fault(name, "isn't an amount like 1234.50. Format the column as a number")
        if len(set(found.values())) == 1:
            return min(found.values())
        if mark := self.form.decimal:
            return found[mark]
        if decimals == 0 or (decimals == 3 and "." in text):
            return max(found.values()) if decimals == 0 else found["point"]
        raise self.doubt(name, "could have decimals or thousands. Add --decimal point or --decimal comma")

    def money(self, name: str, currency: str, *, any_sign: bool = False, rounded: bool = False) -> int:
        """`rounded` is for the parts of a total, which some systems keep in fractions of a cent."""
        if name not in self.cells:
            return 0
        amount = self.amount(name, decimals_of(currency), any_sign=any_sign)
        try:
            return nearest_minor(amount, currency) if rounded else to_minor(amount, currency)
        except ValueError:
            raise self.fault(name, f"has more decimals than {currency} allows") from None

    def signed_money(self, name: str, currency: str) -> int:
        size = self.money(name, currency, any_sign=True, rounded=True)
        return -size if size and MINUS.search(self.text(name)) else size

    def time(self, name: str) -> datetime | None:
        if not self.has(name):
            return None
        text = " ".join(self.text(name).split())
        if match := NUMERIC_DATE.fullmatch(text):
            first, second, year, rest = match.groups()
            if self.form.date_order is None and int(first) != int(second):
                raise self.doubt(name, "could be day first or month first. Add --date-order dmy or --date-order mdy")
            day, month = (first, second) if self.form.date_order == "dmy" else (second, first)
            text = f"{year if len(year) == 4 else '20' + year}-{month:0>2}-{day:0>2}{rest}"
        if (time := _parse_time(text)) is None or not 1970 < time.year < 2200:
            raise self.fault(name, "isn't a date like 2026-12-31 14:05")
        return time if time.tzinfo else time.replace(tzinfo=self.form.zone)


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

"""A spreadsheet's row, read by column name. A value that could be read two ways is refused, not guessed."""

import re
from dataclasses import dataclass
from datetime import datetime, tzinfo
from decimal import Decimal
from typing import Literal

from policies.money import to_minor
from storage.files import BadFile

DateOrder = Literal["dmy", "mdy"]
NUMERIC_DATE = re.compile(r"(\d{1,2})[/.-](\d{1,2})[/.-](\d{4}|\d{2})\b(.*)")
TIME_FORMATS = ("", " %H:%M", " %H:%M:%S", " %H:%M:%S %z", " %I:%M %p", " %I:%M:%S %p")


def column_key(header: str) -> str:
    return re.sub(r"[\W_]", "", header).casefold()


@dataclass(frozen=True)
class Row:
    number: int
    cells: dict[str, str]
    date_order: DateOrder | None
    # For times that name none.
    zone: tzinfo

    def text(self, column: str) -> str:
        # Shopify guards all-digit postcodes from spreadsheets with an apostrophe.
        return self.cells.get(column_key(column), "").removeprefix("'")

    def fault(self, column: str, problem: str) -> BadFile:
        return BadFile(f"row {self.number}, column '{column}': '{self.text(column)}' {problem}")

    def count(self, column: str) -> int:
        if not (whole := re.fullmatch(r"(\d{1,6})(?:[.,]0{1,2})?", self.text(column))):
            raise self.fault(column, "isn't a whole number")
        return int(whole[1])

    def money(self, column: str, currency: str) -> int:
        text = re.sub(r"[\s$€£¥']", "", self.text(column)) or "0"
        if re.fullmatch(r"\d{1,3}(,\d{3})+\.\d+", text):
            text = text.replace(",", "")
        elif re.fullmatch(r"(\d+|\d{1,3}(\.\d{3})+),\d{1,2}", text):
            text = text.replace(".", "").replace(",", ".")
        if not re.fullmatch(r"\d{1,12}(\.\d+)?", text):
            raise self.fault(column, "isn't an amount like 1234.50")
        try:
            return to_minor(Decimal(text), currency)
        except ValueError:
            raise self.fault(column, f"has more decimals than {currency} allows") from None

    def time(self, column: str) -> datetime | None:
        text = " ".join(self.text(column).split())
        if not text:
            return None
        if match := NUMERIC_DATE.fullmatch(text):
            first, second, year, rest = match.groups()
            if self.date_order is None and int(first) != int(second):
                raise self.fault(column, "could be day first or month first. Add --date-order dmy or --date-order mdy")
            day, month = (first, second) if self.date_order == "dmy" else (second, first)
            text = f"{year if len(year) == 4 else '20' + year}-{month:0>2}-{day:0>2}{rest}"
        if (time := _parse_time(text)) is None:
            raise self.fault(column, "isn't a date like 2026-12-31 14:05")
        return time if time.tzinfo else time.replace(tzinfo=self.zone)


def infer_date_order(values: list[str]) -> DateOrder | None:
    """One date such as 31/12 settles the order for the whole file."""
    dates = [match for value in values if (match := NUMERIC_DATE.fullmatch(value))]
    day_first, month_first = (any(int(date[part]) > 12 for date in dates) for part in (1, 2))
    return None if day_first == month_first else "dmy" if day_first else "mdy"


def _parse_time(text: str) -> datetime | None:
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        pass
    for day in ("%Y-%m-%d", "%Y/%m/%d", "%d %b %Y", "%d-%b-%Y", "%b %d, %Y", "%d %B %Y", "%B %d, %Y"):
        for time in TIME_FORMATS:
            try:
                return datetime.strptime(text, day + time)  # noqa: DTZ007
            except ValueError:
                continue
    return None

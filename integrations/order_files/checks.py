"""What must hold for an order, whichever kind of file it came in."""

import re
from datetime import datetime, timedelta
from functools import lru_cache

from babel.numbers import is_currency

BLANKS = ("", "-", "n/a", "null", "none")
EMAIL = re.compile(r"[^@\s,;:<>()]+@[\w-]+(\.[\w-]+)+")
NOT_AN_EMAIL = "isn't one email address"
NOT_A_CURRENCY = "isn't a currency code such as USD"
TOO_EARLY = "is before the order was placed"
NO_PROOF = "leaves the customer no way to prove who they are. Give an email address or a postcode"


def is_blank(text: str) -> bool:
    return text.casefold() in BLANKS


def is_email(text: str) -> bool:
    return bool(EMAIL.fullmatch(text))


@lru_cache(maxsize=256)
def is_currency_code(text: str) -> bool:
    return is_currency(text.upper())


def is_too_early(time: datetime | None, placed_at: datetime) -> bool:
    """A bare date counts as midnight, so it may fall some hours before an order of the same day."""
    return time is not None and placed_at - time >= timedelta(days=1)

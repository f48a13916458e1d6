"""A plug-in that reads. A real one would ask the shop's own system."""

from datetime import UTC, date, datetime
from typing import Annotated

from sendback import Context, tool

VOUCHERS = {"WELCOME10": ("10% off", date(2099, 12, 31)), "SPRING25": ("$25 off", date(2025, 5, 31))}


@tool(
    writes=False,
    needs="nothing",
    examples=["is this voucher still valid?", "has my discount code expired?", "can I still use my coupon?"],
)
def check_voucher(context: Context, code: Annotated[str, "What's the voucher code?"]) -> str:
    """Check whether a voucher code is still valid."""
    if code.upper() not in VOUCHERS:
        return "I don't recognise that voucher code."
    worth, last_day = VOUCHERS[code.upper()]
    if last_day < datetime.now(UTC).date():
        return f"{code.upper()} expired on {last_day:%d %B %Y}."
    return f"{code.upper()} is valid: {worth}."

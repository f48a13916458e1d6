"""The days that windows count from and end on, in the shop's time zone."""

from datetime import date, datetime, timedelta
from decimal import Decimal

from policies.orders import Line, Order
from policies.rules import Rules, Start, Window


def day_of(time: datetime, rules: Rules) -> date:
    return time.astimezone(rules.timezone).date()


def hours_since(order: Order, now: datetime) -> Decimal:
    return Decimal((now - order.placed_at).total_seconds()) / 3600


def start_of(start: Start, order: Order, line: Line, rules: Rules) -> tuple[date, bool]:
    """The day, and whether it is an estimate."""
    if start == "order":
        return day_of(order.placed_at, rules), False
    if start == "last_delivery":
        return max(start_of("delivery", order, one, rules) for one in order.bought)
    dispatched = line.shipped_at or order.shipped_at
    if start == "dispatch" and dispatched:
        return day_of(dispatched, rules), False
    transit = timedelta(rules.transit_days)
    if delivered := line.delivered_at or (None if line.replaces else order.delivered_at):
        day = day_of(delivered, rules)
        return (day, False) if start == "delivery" else (max(day - transit, day_of(order.placed_at, rules)), True)
    return day_of(dispatched or order.placed_at, rules) + (transit if start == "delivery" else timedelta()), True


def delivery_day(order: Order, rules: Rules) -> date:
    return start_of("last_delivery", order, order.lines[0], rules)[0]


def last_day(window: Window, start: date, rules: Rules) -> date | None:
    if window.days is None:
        return None
    day = start + timedelta(window.days)
    if ("weekends" in window.rolls_past and day.weekday() > 4) or (
        "holidays" in window.rolls_past and day in rules.holidays
    ):
        while day.weekday() > 4 or day in rules.holidays:
            day += timedelta(1)
    return day

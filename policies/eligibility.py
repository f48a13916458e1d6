"""Whether one line of an order may come back, and the rule that says so."""

from collections.abc import Callable, Hashable
from datetime import date, datetime, timedelta
from itertools import product
from typing import Literal

from pydantic import Field

from policies.orders import Order, Value
from policies.rules import REASONS, Clause, Reason, Rules

Outcome = Literal["eligible", "not_eligible", "needs_fact", "needs_approval"]
Ground = Literal["in_window", "window_closed", "excluded", "not_delivered", "cancelled", "already_returned", "approval"]


class Item(Value):
    """Units of a line that the customer wants to send back, with what they have said about them."""

    line: str
    quantity: int = Field(ge=1)
    reason: Reason | None = None
    facts: dict[str, bool] = {}
    replacement: str | None = None


class Verdict(Value):
    line: str
    outcome: Outcome
    ground: Ground
    rule: str
    clause: Clause
    fact: str | None = None
    days: int | None = None
    deadline: date | None = None
    estimated: bool = False


def delivery_day(order: Order, rules: Rules) -> date:
    """The day of delivery or, with no delivery scan, an estimate from dispatch."""
    if order.delivered_at:
        return order.delivered_at.astimezone(rules.timezone).date()
    return (order.shipped_at or order.placed_at).astimezone(rules.timezone).date() + timedelta(rules.transit_days)


def check_item(order: Order, item: Item, rules: Rules, now: datetime, *, priced: bool = True) -> Verdict:
    """Judge an item, asking for a fact only if the answer could change the outcome (or, when `priced`, the refund)."""
    line = order.line(item.line)

    def consequences(reason: Reason, facts: dict[str, bool]) -> Hashable:
        if _judge(order, item, rules, now, reason, facts).outcome == "not_eligible":
            return None
        money_rules = (*rules.fees, *rules.credit_only) if priced else ()
        charged = [rule.applies(order, line, reason, facts) for rule in money_rules]
        # One item can waive a flat fee that another incurs.
        waived = [fee.waived(order, line, reason, facts) for fee in rules.fees if priced and fee.amount is not None]
        return (*charged, *waived)

    verdict = _judge(order, item, rules, now, *assumed(item, rules))
    if fact := _deciding_fact(item, rules, consequences):
        return verdict.model_copy(update={"outcome": "needs_fact", "fact": fact})
    if priced and rules.ask_reason and item.reason is None and verdict.outcome == "eligible":
        return verdict.model_copy(update={"outcome": "needs_fact", "fact": "reason"})
    return verdict


def assumed(item: Item, rules: Rules) -> tuple[Reason, dict[str, bool]]:
    """The item's reason and facts, with a neutral value for each one that is unknown."""
    return item.reason or "other", dict.fromkeys(rules.facts, False) | item.facts


def _deciding_fact(item: Item, rules: Rules, consequences: Callable[[Reason, dict[str, bool]], Hashable]) -> str | None:
    unknown = [name for name in rules.facts if name not in item.facts]
    reasons = (item.reason,) if item.reason else REASONS
    worlds = {
        (reason, *values): consequences(reason, item.facts | dict(zip(unknown, values, strict=True)))
        for reason in reasons
        for values in product((False, True), repeat=len(unknown))
    }
    for position, name in enumerate(["reason", *unknown]):
        seen: dict[Hashable, Hashable] = {}
        for world, result in worlds.items():
            if seen.setdefault(world[:position] + world[position + 1 :], result) != result:
                return name
    return None


def _judge(order: Order, item: Item, rules: Rules, now: datetime, reason: Reason, facts: dict[str, bool]) -> Verdict:
    line = order.line(item.line)
    window = next(window for window in rules.windows if window.applies(order, line, reason, facts))
    verdict = Verdict(
        line=line.id, outcome="not_eligible", ground="excluded", rule=window.name, clause=window.clause
    ).model_copy
    if order.status == "cancelled":
        return verdict(update={"ground": "cancelled"})
    if order.status != "delivered" or not line.shipped:
        return verdict(update={"ground": "not_delivered"})
    if item.quantity > order.units_left(line):
        return verdict(update={"ground": "already_returned"})
    for exclusion in rules.exclusions:
        if exclusion.applies(order, line, reason, facts):
            return verdict(update={"rule": exclusion.name, "clause": exclusion.clause})
    deadline = delivery_day(order, rules) + timedelta(window.days)
    timing = {"days": window.days, "deadline": deadline, "estimated": order.delivered_at is None}
    if now.astimezone(rules.timezone).date() > deadline:
        return verdict(update={"ground": "window_closed", **timing})
    return verdict(update={"outcome": "eligible", "ground": "in_window", **timing})

"""The shape of a shop's rules file. docs/rules.md describes it for shop owners."""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Annotated, Literal, Self, get_args
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, Field, model_validator

from policies.orders import Line, Order, Value

Reason = Literal[
    "other", "fit", "changed_mind", "mistake", "late", "not_as_described", "faulty", "damaged", "wrong_item"
]
REASONS: tuple[Reason, ...] = get_args(Reason)
FAULTS: tuple[Reason, ...] = ("faulty", "damaged", "wrong_item")
RefundTo = Literal["original", "store_credit"]

OneOrMany = BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value])
Names = Annotated[tuple[str, ...], OneOrMany]
Amount = Annotated[Decimal, Field(ge=0, decimal_places=3)]


class Clause(Value):
    """The sentence of the shop's documents that a rule enforces."""

    document: str
    section: str = ""
    quote: str = Field(min_length=1)


class Condition(Value):
    """Holds when every key does. A key holds when any of its values does."""

    category: Names = ()
    tag: Names = ()
    tier: Names = ()
    promotion: Names = ()
    reason: Annotated[tuple[Reason, ...], OneOrMany] = ()
    facts: dict[str, bool] = {}

    def holds(self, order: Order, line: Line, reason: Reason, facts: Mapping[str, bool]) -> bool:
        return (
            _any_of(self.category, line.category)
            and _any_of(self.tag, *line.tags)
            and _any_of(self.tier, order.customer.tier or "")
            and _any_of(self.promotion, *order.promotions)
            and _any_of(self.reason, reason)
            and all(facts.get(name) == value for name, value in self.facts.items())
        )


def _any_of(wanted: tuple[str, ...], *found: str) -> bool:
    return not wanted or not set(map(_fold, wanted)).isdisjoint(map(_fold, found))


def _fold(name: str) -> str:
    return re.sub(r"[\s_-]+", "_", name.strip().casefold())


class Rule(Value):
    name: str = Field(min_length=1)
    clause: Clause


class LineRule(Rule):
    when: Condition = Condition()
    unless: Condition | None = None

    def waived(self, order: Order, line: Line, reason: Reason, facts: Mapping[str, bool]) -> bool:
        return self.unless is not None and self.unless.holds(order, line, reason, facts)

    def applies(self, order: Order, line: Line, reason: Reason, facts: Mapping[str, bool]) -> bool:
        return self.when.holds(order, line, reason, facts) and not self.waived(order, line, reason, facts)

    @property
    def facts(self) -> set[str]:
        return {*self.when.facts, *(self.unless.facts if self.unless else ())}


class Window(LineRule):
    days: int = Field(ge=0, le=36500)


class Fee(LineRule):
    """A percentage of each matching item, or a flat amount once a return, waived if any item meets `unless`."""

    percent: Annotated[Decimal, Field(gt=0, le=100)] | None = None
    amount: Amount | None = None
    refund_to: RefundTo | None = None

    @model_validator(mode="after")
    def _has_one_size(self) -> Self:
        if (self.percent is None) == (self.amount is None):
            raise ValueError("give a fee either `percent` or `amount`")
        return self


class Approval(Rule):
    refund_over: Amount


class Rules(Value):
    format: Literal[1] = 1
    timezone: ZoneInfo = ZoneInfo("UTC")
    transit_days: int = Field(default=5, ge=0, le=365)
    ask_reason: bool = True
    refund_to: Annotated[tuple[RefundTo, ...], OneOrMany, Field(min_length=1)] = ("original",)
    # Every combination of unknown facts is tried, so there can't be many.
    facts: dict[str, str] = Field(default={}, max_length=6)
    windows: tuple[Window, ...] = ()
    exclusions: tuple[LineRule, ...] = ()
    credit_only: tuple[LineRule, ...] = ()
    fees: tuple[Fee, ...] = ()
    approval: Approval | None = None
    exchanges: Rule | None = None
    cancellations: Rule | None = None
    next_steps: str = ""

    def line_rules(self) -> Iterator[LineRule]:
        for group in (self.windows, self.exclusions, self.credit_only, self.fees):
            yield from group

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        for rule in self.line_rules():
            if unknown := rule.facts - self.facts.keys():
                raise ValueError(f"'{rule.name}' uses the fact '{min(unknown)}': add its question under `facts`")
        if self.windows and (self.windows[-1].when != Condition() or self.windows[-1].unless):
            raise ValueError("the last window covers every other case, so it can't have `when` or `unless`")
        if self.exchanges and not self.windows:
            raise ValueError("exchanges use the return windows: add one under `windows`")
        return self

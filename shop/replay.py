"""What other rules would have made of past requests, from the facts that the audit trail kept."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from pydantic import BaseModel

from policies.deadlines import day_of
from policies.decisions import Decision, Petition, decide
from policies.eligibility import STOPS
from policies.money import to_decimal
from policies.rules import Rules
from storage import audit_search
from storage.database import Session
from storage.timeline import Place

MOST_LISTED = 1000


@dataclass(frozen=True)
class Replayed:
    petition: Petition
    before: Decision
    after: Decision

    @property
    def difference(self) -> int:
        """How much more would have been refunded."""
        return _refund(self.after) - _refund(self.before)

    @property
    def is_changed(self) -> bool:
        return bool(self.difference) or _outcome(self.before) != _outcome(self.after)


class Change(BaseModel):
    day: date
    order: str
    items: str
    before: str
    after: str
    refund: Decimal
    currency: str


class Report(BaseModel):
    decisions: int = 0
    changed: int = 0
    # By currency.
    refunds: dict[str, Decimal] = {}
    changes: list[Change] = []

    @property
    def summary(self) -> str:
        money = ", ".join(f"{total:+} {currency}" for currency, total in self.refunds.items())
        return f"{self.changed} of {self.decisions} past decisions would change{money and f', and refunds by {money}'}."


def reports(db: Session, rules: Rules, place: Place | None) -> tuple[Report, Report]:
    """For the orders that a version in that place would judge, and for those that keep the rules of their day."""
    covered, others = Report(), Report()
    for one in _replay(db, rules):
        _add(covered if place and place.covers(one.petition.order.placed_at) else others, one, rules)
    return covered, others


def _add(report: Report, one: Replayed, rules: Rules) -> None:
    report.decisions, order = report.decisions + 1, one.petition.order
    if one.is_changed:
        refund, report.changed = to_decimal(one.difference, order.currency), report.changed + 1
        report.refunds[order.currency] = report.refunds.get(order.currency, 0) + refund
        change = Change(
            day=day_of(one.petition.at, rules),
            order=order.number,
            items=", ".join(order.line(item.line).name for item in one.petition.items),
            before=_outcome(one.before),
            after=_outcome(one.after),
            refund=refund,
            currency=order.currency,
        )
        report.changes += [change] if report.changed <= MOST_LISTED else []


def _replay(db: Session, rules: Rules) -> Iterator[Replayed]:
    """Each confirmed request, and the last refusal of each line that was never booked."""
    refusals: dict[tuple[str, str], tuple[Petition, Decision]] = {}
    for entry in (one["payload"] for one in audit_search.of_kind(db, "verdict")):
        petition, decision = Petition(**entry["petition"]), Decision(**entry["decision"])
        for item, verdict in zip(petition.items, decision.verdicts, strict=True):
            key = (petition.order.number, item.line)
            if entry.get("action") and decision.is_granted:
                refusals.pop(key, None)
            elif verdict.outcome in STOPS and verdict.clause:
                refusals[key] = (petition.model_copy(update={"items": (item,)}), Decision(verdicts=(verdict,)))
        if entry.get("action") and decision.is_granted:
            yield Replayed(petition, decision, decide(petition, rules))
    for petition, decision in refusals.values():
        yield Replayed(petition, decision, decide(petition, rules))


def _outcome(decision: Decision) -> str:
    words = sorted({f"needs {one.fact}" if one.fact else one.outcome for one in decision.verdicts})
    if quote := decision.quote:
        words += [f"to {quote.refund_to}", *(["keep it"] if quote.keep else [])]
    return ", ".join(words).replace("_", " ")


def _refund(decision: Decision) -> int:
    return decision.quote.refund if decision.quote else 0

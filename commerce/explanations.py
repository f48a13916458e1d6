"""A verdict and its arithmetic, step by step, in words for staff."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, datetime, time

from pydantic import ValidationError

from commerce import rule_sets
from commerce.errors import CommerceError
from policies.deadlines import day_of
from policies.decisions import Petition, decide
from policies.eligibility import Hearing, Verdict
from policies.money import to_decimal
from policies.orders import Order
from policies.refunds import Quote, quote_return, refund_methods
from policies.rules import Rules
from storage import orders
from storage.database import Session
from storage.files import describe


@dataclass(frozen=True)
class Question:
    """As someone typed it."""

    order: str
    units: dict[str, str] = field(default_factory=dict)
    reason: str | None = None
    facts: dict[str, str] = field(default_factory=dict)
    refund_to: str | None = None
    on: date | None = None


def explain(db: Session, question: Question) -> Iterator[str]:
    if (order := orders.get(db, question.order)) is None:
        raise CommerceError(f"There is no order {question.order}.")
    rule_set = rule_sets.in_force(db, order.placed_at)
    if not (rules := rule_set.rules).takes_returns:
        raise CommerceError("No rules for returns cover this order. Edit rules.yaml, then run `sendback rules apply`.")
    petition = _petition(order, rules, question, db.now)
    placed, asked = day_of(order.placed_at, rules), day_of(petition.at, rules)
    yield f"Order {order.number}, {order.status}, placed {placed}. Rules version {rule_set.version}, asked on {asked}."
    hearings = petition.hearings(rules)
    for hearing, verdict in zip(hearings, decide(petition, rules).verdicts, strict=True):
        yield ""
        yield from _steps(hearing, verdict)
    if granted := [one for one in hearings if one.verdict.outcome == "eligible"]:
        methods = refund_methods(granted, rules)
        refund_to = next((method for method in methods if method == petition.refund_to), methods[0])
        yield f"\nThe refund can go to: {', '.join(methods)}."
        for label, amount in arithmetic(order, quote_return(order, granted, refund_to, rules, petition.at)):
            yield f"  {amount:>14}  {label}"


def arithmetic(order: Order, quote: Quote) -> Iterator[tuple[str, str]]:
    """Rows of a label and an amount."""

    def money(minor: int) -> str:
        return f"{to_decimal(minor, order.currency)} {order.currency}"

    for line in quote.lines:
        yield f"{line.quantity} × {order.line(line.line).title}, of which {money(line.tax)} is tax", money(line.value)
    if quote.shipping:
        yield f"Original shipping ({quote.shipping.name})", money(quote.shipping.amount)
    if quote.already_refunded:
        yield "Already refunded, or never charged", money(-quote.already_refunded)
    for fee in quote.fees:
        yield fee.name + (f" ({fee.percent}%)" if fee.percent else ""), money(-fee.amount)
    yield (
        "Refund " + ("to the original payment" if quote.refund_to == "original" else "as store credit"),
        money(quote.refund),
    )
    for payout in quote.payouts if len(quote.payouts) > 1 else ():
        yield f"of which to {payout.label or payout.method}", money(payout.amount)
    if quote.keep:
        yield f"The customer keeps the goods ({quote.keep.name})", ""
    if quote.needs_approval:
        yield f"Needs approval ({quote.approval.name if quote.approval else 'the shop has refunded part of it'})", ""


def _steps(hearing: Hearing, final: Verdict) -> Iterator[str]:
    line, item, verdict = hearing.subject.line, hearing.item, hearing.verdict
    known = [f"category {line.category or 'unknown'}", *(f"tag {tag}" for tag in line.tags)]
    known += [f"reason {item.reason or 'not given'}", *(f"{name} {value}" for name, value in item.facts.items())]
    yield f"Line {line.id}: {item.quantity} × {line.title} ({', '.join(known)})"
    for step in hearing.steps:
        yield f"  {step.group}: {step.rule}: {'applies' if step.applies else 'no'}"
    if timing := verdict.timing:
        start = f"{timing.start.replace('_', ' ')} on {timing.started}{' (estimated)' if timing.estimated else ''}"
        length = f"{timing.days} days from {start}" if timing.days is not None else "Extended"
        yield f"  {length}: the last day is {timing.deadline}" if timing.deadline else "  No time limit"
    yield f"  Verdict: {verdict.outcome}, {verdict.ground}".replace("_", " ")
    if verdict.clause:
        yield f"  “{verdict.clause.quote}” ({verdict.clause.document})"
    if final.fact:
        assumed = "other" if final.fact == "reason" else "no"
        yield f"  The customer would be asked for: {final.fact}. Here it counts as “{assumed}”."


def _petition(order: Order, rules: Rules, question: Question, now: datetime) -> Petition:
    lines = [line.id for line in order.lines]
    for given, known, what in ((question.units, lines, "line"), (question.facts, list(rules.facts), "fact")):
        if unknown := given.keys() - set(known):
            raise CommerceError(f"There is no {what} '{min(unknown)}'. There are: {', '.join(known) or 'none'}.")
    items = [
        {
            "line": line.id,
            "quantity": question.units.get(line.id) or order.units_left(line) or 1,
            "reason": question.reason,
            "facts": {name: value or True for name, value in question.facts.items()},
        }
        for line in order.lines
        if line.id in question.units or not question.units
    ]
    at = datetime.combine(question.on, time(12), rules.timezone) if question.on else now
    try:
        return Petition.model_validate({"order": order, "items": items, "refund_to": question.refund_to, "at": at})
    except ValidationError as error:
        fault = error.errors()[0]
        raise CommerceError(describe({**fault, "loc": fault["loc"][-1:]})) from error

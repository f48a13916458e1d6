"""Puts a flow's terms in the form that the gate reads."""

from collections import Counter
from dataclasses import replace
from datetime import date
from decimal import Decimal
from typing import Any

from agent.consent.terms import Goods, Share, Terms
from agent.understanding.lexicon import Lexicon, lexicon_of, words_of
from agent.wording import Wording
from policies.money import to_decimal
from policies.orders import Order, Payment
from policies.refunds import payouts
from storage.actions import Proposal
from tools import plans
from tools.case import Case
from tools.flow import Flow
from tools.slots.slot import Slot

# How order systems name a payment by card.
CARDS = {"card", "visa", "mastercard", "amex", "stripe", "shopify"}


def as_the_gate_sees(flow: Flow, case: Case, planned: plans.Terms, proposal: Proposal, wording: Wording) -> Terms:
    action = wording.translated(flow.title) or (flow.name if flow.consent == "other" else flow.consent)
    order, lexicon = case.its_order, lexicon_of(wording.language)
    terms = Terms(action, proposal.id, wording("button_confirm"), list(planned.facts), order.number if order else "")
    if order and planned.items:
        terms = _with_goods(terms, order, planned)
    if order and planned.refund is not None:
        terms = _with_refund(terms, order, planned, planned.refund)
    if order and planned.difference is not None:
        _add_swaps(terms, order, planned, planned.difference, lexicon)
    for slot in flow.slots:
        if planned.values.get(slot.name) not in (None, False) and slot.kind != "line":
            _add_value(terms, slot, planned.values[slot.name], _Names(flow, case, proposal, wording))
    # Beside a withdrawal, "cancel order 1042" would be about something else.
    return replace(terms, order="", facts=[]) if flow.consent == "withdraw" else terms


def _with_goods(terms: Terms, order: Order, planned: plans.Terms) -> Terms:
    shown, owned = Counter[str](), Counter[str]()
    for item in planned.items:
        shown[order.line(item.line).name] += item.quantity
    for line in order.lines:
        owned[line.name] += order.units_left(line)
    reasons = [item.reason for item in planned.items if item.reason]
    covers = {"everything": shown >= owned, "all_units": all(shown[name] >= owned[name] > 1 for name in shown)}
    return replace(
        terms,
        facts=[*terms.facts, *reasons, *(fact for fact, is_true in covers.items() if is_true)],
        goods=[Goods(name, count, is_one_of_several=count == 1 < owned[name]) for name, count in shown.items()],
        values=[value for item in planned.items for value in order.line(item.line).options.values()],
        other_goods=[name for name in owned if name not in shown],
    )


def _with_refund(terms: Terms, order: Order, planned: plans.Terms, minor: int) -> Terms:
    refund, fees = to_decimal(minor, order.currency), planned.quote.fees if planned.quote else ()
    amounts = [refund, *(to_decimal(fee.amount, order.currency) for fee in fees)]
    terms = replace(terms, amounts=amounts, percentages=[fee.percent for fee in fees if fee.percent])
    if planned.refund_to == "store_credit":
        return replace(terms, shares=[Share("", "store_credit", refund)])
    shares = [Share(one.label, _kind(one), to_decimal(one.amount, order.currency)) for one in payouts(order, minor)]
    facts = [*terms.facts, "original", *(["split"] if len(shares) > 1 else [])]
    # Where the order doesn't say how it was paid, "my card" is how people say "the way I paid".
    return replace(terms, shares=shares or [Share("", "card", refund)], facts=facts)


def _add_swaps(terms: Terms, order: Order, planned: plans.Terms, difference: int, lexicon: Lexicon) -> None:
    terms.amounts.append(to_decimal(abs(difference), order.currency))
    terms.facts.extend(["extra"] if difference > 0 else ["even"] if difference == 0 else [])
    if "payment_method" not in planned.values and len(order.payments) == 1:
        terms.values.extend(words_of(order.payments[0].label))
    for item, product, chosen in planned.swaps:
        if not (product and chosen):
            continue
        terms.amounts.append(Decimal(chosen.price))
        others = {value for one in product.variants for value in one.options.values()} - {*chosen.options.values()}
        terms.other_values.extend(others)
        for name, new in chosen.options.items():
            if (old := order.line(item.line).options.get(name, new)) != new:
                terms.given_up.append(old)
                terms.new_values.append(new)
                if (before := lexicon.size_rank(old)) is not None and (after := lexicon.size_rank(new)) is not None:
                    terms.facts.append("bigger" if after > before else "smaller")


class _Names:
    """What a slot's values are called."""

    def __init__(self, flow: Flow, case: Case, proposal: Proposal, wording: Wording) -> None:
        self._flow, self._case, self._summary, self.wording = flow, case, proposal.summary, wording
        self.lexicon = lexicon_of(wording.language)

    def of_choices(self, slot: Slot) -> dict[Any, list[str]]:
        if slot.look_up:  # the plug-in isn't called again just for this
            return {None: words_of(self._summary.partition("\n")[2])}
        labels = self._flow.choices(slot, self._case)
        if slot.kind == "remedy":
            return {value: self.lexicon.groups[f"remedy_{value}"] for value in labels}
        return {value: [self.wording.translated(label)] for value, label in labels.items()}

    def of_day(self, day: date) -> list[str]:
        lexicon, today = self.lexicon, self._case.today
        return [
            *(name for name, weekday in lexicon.weekdays.items() if weekday == day.weekday()),
            *(name[:end] for name, month in lexicon.months.items() if month == day.month for end in (3, 4, None)),
            *(name for name, ahead in lexicon.days.items() if ahead == (day - today).days),
            *(f"{day.day}{ending}" for ending in ("", *lexicon.groups["day_endings"])),
        ]


def _add_value(terms: Terms, slot: Slot, value: Any, names: _Names) -> None:
    label = names.wording.translated(slot.label)
    if slot.kind == "number" and isinstance(value, int):
        terms.goods.append(Goods(label, value))
    elif slot.kind == "date" and not slot.is_many:
        day = date.fromisoformat(value)
        terms.values.extend([label, *names.of_day(day)])
        terms.other_values.extend(name for name, its in names.lexicon.weekdays.items() if its != day.weekday())
    elif slot.kind in ("choice", "payment", "remedy"):
        chosen = [None, *(value if slot.is_many else [value])]
        for choice, words in names.of_choices(slot).items():
            (terms.values if choice in chosen else terms.other_values).extend(words)
        terms.values.append(label)
    else:
        terms.values.extend([label, str(value), *words_of(str(value))])


def _kind(payment: Payment) -> str:
    """Any other kind goes by its label alone: PayPal isn't "my card"."""
    words = set(words_of(f"{payment.method} {payment.label}"))
    return "gift_card" if "gift" in words else "card" if words & CARDS else ""

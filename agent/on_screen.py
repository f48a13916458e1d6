"""Puts the open proposal in the form that the consent gate reads."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal

from agent.consent.terms import Goods, Share, Terms
from agent.turn import Turn
from agent.understanding.lexicon import words_of
from agent.understanding.plugins import title
from policies.decisions import Petition, decide
from policies.money import to_decimal, to_minor
from policies.orders import Order, Payment
from policies.refunds import payouts
from policies.returns import Item
from shop import rule_sets
from storage import orders, returns
from storage.actions import Proposal
from storage.database import Session

# How order systems name a payment by card.
CARDS = {"card", "visa", "mastercard", "amex", "stripe", "shopify"}


def terms_on_screen(turn: Turn) -> Terms | None:
    """None if nothing is open that a yes would set off."""
    if (proposal := turn.on_screen) is None:
        return Terms(turn.before.offer) if turn.before.offer in ("person", "code") else None
    with turn.services.database.read() as db:
        if proposal.tool in turn.services.plugins:
            terms: Terms | None = _of_plugin(turn, proposal)
        elif proposal.tool in BUILT_IN and (order := orders.get(db, proposal.arguments["order"])):
            terms = BUILT_IN[proposal.tool](turn, db, proposal, order)
        else:
            return None
    return terms and replace(terms, proposal=proposal.id, button=turn.word("button_confirm"))


def _of_return(turn: Turn, db: Session, proposal: Proposal, order: Order) -> Terms | None:
    petition = Petition(
        order=order, items=_items(proposal, order), refund_to=proposal.arguments["refund_to"], at=turn.now
    )
    if not (petition.items and (quote := decide(petition, rule_sets.in_force(db, order.placed_at).rules).quote)):
        return None
    terms = _with_refund(_with_goods(Terms("return"), order, petition.items), order, proposal)
    terms.facts.extend(["fee" if quote.fees else "no_fee", *(["keep"] if quote.keep else [])])
    terms.amounts.extend(to_decimal(fee.amount, order.currency) for fee in quote.fees)
    terms.percentages.extend(fee.percent for fee in quote.fees if fee.percent)
    return terms


def _of_exchange(turn: Turn, db: Session, proposal: Proposal, order: Order) -> Terms | None:
    if not (items := _items(proposal, order)):
        return None
    difference, rank = Decimal(proposal.arguments["difference"]), turn.language.lexicon.size_rank
    terms = _with_goods(Terms("exchange", amounts=[abs(difference)]), order, items)
    terms.facts.extend(["extra"] if difference > 0 else ["even"] if difference == 0 else [])
    for item in items:
        line = order.line(item.line)
        variants = product.variants if (product := orders.product_of(db, line)) else ()
        chosen = next((variant.options for variant in variants if variant.sku == item.replacement), {})
        terms.other_values.extend({value for one in variants for value in one.options.values()} - {*chosen.values()})
        for name, new in chosen.items():
            if (old := line.options.get(name, new)) != new:
                terms.given_up.append(old)
                terms.new_values.append(new)
                if (before := rank(old)) is not None and (after := rank(new)) is not None:
                    terms.facts.append("bigger" if after > before else "smaller")
    return terms


def _of_cancellation(turn: Turn, db: Session, proposal: Proposal, order: Order) -> Terms:
    items = [Item(line=line.id, quantity=line.quantity) for line in order.lines if line.quantity]
    return _with_refund(_with_goods(Terms("cancel", facts=["no_fee"]), order, items), order, proposal)


def _of_withdrawal(turn: Turn, db: Session, proposal: Proposal, order: Order) -> Terms:
    record = returns.get(db, number := proposal.arguments["number"])
    items = [Item(line=one.line, quantity=one.quantity) for one in (record.lines if record else ())]
    terms = _with_goods(Terms("withdraw"), order, items)
    # "Cancel order 1042" would be about something else.
    return replace(terms, order="", facts=[], values=[*terms.values, number])


def _of_plugin(turn: Turn, proposal: Proposal) -> Terms:
    translated, lexicon = turn.language.wording.translated, turn.language.lexicon
    terms = Terms(translated(title(turn.services.plugins[proposal.tool])), order=proposal.arguments.get("order", ""))
    for parameter in turn.services.parameters[proposal.tool]:
        value, label = proposal.arguments.get(parameter.name), translated(parameter.label)
        if value is None or value is False:
            continue
        if parameter.kind == "number" and isinstance(value, int):
            terms.goods.append(Goods(label, value))
        elif parameter.kind == "date":
            day = date.fromisoformat(value)
            terms.values.extend([label, *_ways_to_say(turn, day)])
            terms.other_values.extend(name for name, its in lexicon.weekdays.items() if its != day.weekday())
        elif parameter.kind == "choice":
            names = {choice: translated(str(choice).replace("_", " ")) for choice in parameter.choices}
            terms.values.extend([label, names.pop(value, str(value))])
            terms.other_values.extend(names.values())
        else:
            terms.values.extend([label, *words_of(str(value))])
    return terms


def _ways_to_say(turn: Turn, day: date) -> list[str]:
    lexicon = turn.language.lexicon
    return [
        *(name for name, weekday in lexicon.weekdays.items() if weekday == day.weekday()),
        *(name[:end] for name, month in lexicon.months.items() if month == day.month for end in (3, 4, None)),
        *(name for name, ahead in lexicon.days.items() if ahead == (day - turn.today).days),
        *(f"{day.day}{ending}" for ending in ("", *lexicon.groups["day_endings"])),
    ]


def _items(proposal: Proposal, order: Order) -> tuple[Item, ...]:
    """Empty if an import has changed the order so that they can't come back any more."""
    items = tuple(Item(**line) for line in proposal.arguments["lines"])
    left = {line.id: order.units_left(line) for line in order.lines}
    return items if all(item.quantity <= left.get(item.line, 0) for item in items) else ()


def _with_goods(terms: Terms, order: Order, items: Sequence[Item]) -> Terms:
    shown, owned = Counter[str](), Counter[str]()
    for item in items:
        shown[order.line(item.line).name] += item.quantity
    for line in order.lines:
        owned[line.name] += order.units_left(line)
    facts = [item.reason for item in items if item.reason]
    covers = {"everything": shown >= owned, "all_units": all(shown[name] >= owned[name] > 1 for name in shown)}
    return replace(
        terms,
        order=order.number,
        facts=[*terms.facts, *facts, *(fact for fact, is_true in covers.items() if is_true)],
        goods=[Goods(name, count, is_one_of_several=count == 1 < owned[name]) for name, count in shown.items()],
        values=[value for item in items for value in order.line(item.line).options.values()],
        other_goods=[name for name in owned if name not in shown],
    )


def _with_refund(terms: Terms, order: Order, proposal: Proposal) -> Terms:
    refund = Decimal(proposal.arguments["refund"])
    if proposal.arguments.get("refund_to") == "store_credit":
        return replace(terms, amounts=[refund], shares=[Share("", "store_credit", refund)])
    paid = payouts(order, to_minor(refund, order.currency))
    shares = [Share(one.label, _kind(one), to_decimal(one.amount, order.currency)) for one in paid]
    facts = [*terms.facts, "original", *(["split"] if len(shares) > 1 else [])]
    # Where the order doesn't say how it was paid, "my card" is how people say "the way I paid".
    return replace(terms, amounts=[refund], shares=shares or [Share("", "card", refund)], facts=facts)


def _kind(payment: Payment) -> str:
    """Any other kind goes by its label alone: PayPal isn't "my card"."""
    words = set(words_of(f"{payment.method} {payment.label}"))
    return "gift_card" if "gift" in words else "card" if words & CARDS else ""


BUILT_IN = {
    "create_return": _of_return,
    "create_exchange": _of_exchange,
    "cancel_order": _of_cancellation,
    "withdraw_return": _of_withdrawal,
}

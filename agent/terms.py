"""The exact terms of each kind of action: its tool, the arguments, and the words that the customer agrees to.

Each function returns None after asking a question, or after explaining why there is nothing to propose.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from agent.turn import Turn
from agent.understanding.credentials import RETURN_NUMBER
from agent.understanding.items import Bought
from agent.understanding.lexicon import contains, words_of
from agent.understanding.plugins import title
from agent.understanding.reading import Details, Kind, Reading
from policies.decisions import decide
from policies.exchanges import price_difference
from policies.money import to_decimal
from policies.refunds import credit_only_rule, payouts, quote_return, refund_methods
from policies.returns import Return
from policies.rules import RefundTo
from shop import returns
from storage import orders


class Terms(NamedTuple):
    tool: str
    arguments: dict[str, Any]
    summary: str


def _return(turn: Turn) -> Terms | None:
    order, rules, items = turn.case.order, turn.case.rule_set.rules, turn.items
    if (refund_to := _refund_method(turn)) is None:
        return None
    if (quote := decide(turn.petition(items, refund_to), rules).quote) is None:
        raise LookupError("check_rules passed an item that the rules refuse")
    for cited in (quote.shipping, *quote.fees, quote.keep, quote.approval):
        if cited:
            turn.cite(cited.clause)
    arguments = {
        "order": order.number,
        "lines": [item.model_dump(exclude={"replacement"}) for item in items],
        "refund": str(to_decimal(quote.refund, order.currency)),
        "refund_to": refund_to,
        "needs_approval": quote.needs_approval,
        "keep_item": quote.keep is not None,
    }
    reasons = {item.line: turn.word("reason", reason=item.reason) for item in items if item.reason}
    return Terms("create_return", arguments, turn.word("return_summary", order=order, quote=quote, reasons=reasons))


def _refund_method(turn: Turn) -> RefundTo | None:
    request, order, rules = turn.request, turn.case.order, turn.case.rule_set.rules
    hearings = turn.petition(turn.items).hearings(rules)
    methods = refund_methods(hearings, rules)
    if "original" in methods:
        _say_where_money_can_go(turn, has_credit="store_credit" in methods)
    if request.refund_to in methods:
        return request.refund_to
    if len(methods) > 1:
        refunds = {method: quote_return(order, hearings, method, rules, turn.now) for method in methods}
        labels = {method: turn.word("refund_label", quote=quote, order=order) for method, quote in refunds.items()}
        buttons = {label: Reading(details=Details(refund_to=method)) for method, label in labels.items()}
        turn.ask("refund_method", "ask_refund_method", buttons, options=list(buttons))
        return None
    rule = credit_only_rule(hearings, rules)
    if rule and (turn.is_news("credit only") or request.refund_to):
        turn.say("credit_only", clause=rule.clause)
        turn.cite(rule.clause)
    elif request.refund_to:
        turn.say("only_one_method", method=methods[0])
    request.refund_to = None
    return methods[0]


def _say_where_money_can_go(turn: Turn, *, has_credit: bool) -> None:
    """In answer to "yes, to my PayPal", on an order that wasn't paid that way."""
    order, lexicon = turn.case.order, turn.language.lexicon
    named = [word.text for word in turn.consent.strays if word.sense == "other_destination"]
    labels = words_of(" ".join(f"{payment.method} {payment.label}" for payment in order.payments))
    if any(not contains(labels, place.split()) and not lexicon.has("store_credit", place) for place in named):
        turn.say("no_other_destination", payouts=payouts(order, order.unrefunded), has_credit=has_credit)


def _exchange(turn: Turn) -> Terms:
    order, rule = turn.case.order, turn.case.rule_set.rules.exchanges
    swaps, difference = [], 0
    with turn.services.database.read() as db:
        for item in turn.items:
            product = orders.product_of(db, order.line(item.line))
            variant = next(one for one in (product.variants if product else ()) if one.sku == item.replacement)
            swaps.append((item, variant))
            difference += price_difference(order, item, variant)
    if rule:
        turn.cite(rule.clause)
    lines = [item.model_dump() for item in turn.items]
    arguments = {"order": order.number, "lines": lines, "difference": str(to_decimal(difference, order.currency))}
    return Terms(
        "create_exchange", arguments, turn.word("exchange_summary", order=order, swaps=swaps, difference=difference)
    )


def _cancel(turn: Turn) -> Terms | None:
    order, rule = turn.case.order, turn.case.rule_set.rules.cancellations
    notes, turn.request.notes = turn.request.notes, []
    if rule is None or not order.is_cancellable:
        turn.finish()
        if rule and order.status != "cancelled":
            turn.cite(rule.clause)
        turn.say("cannot_cancel" if rule else "not_in_chat", **{"order": order} if rule else {"kind": "cancel"})
        if order.status != "cancelled":
            turn.offer("return" if rule and order.status == "delivered" else "person")
        return None
    turn.cite(rule.clause)
    bought = [Bought(order, line) for line in order.lines]
    mentions = [one.words for note in notes for one in note.items]
    matches = {words: turn.language.finder.find(words, bought, turn.today) for words in mentions}
    if missing := next((words for words, match in matches.items() if match.is_guess or not match.found), None):
        turn.say("no_such_item", missing=missing, number=order.number)
    named = {one.line.id for match in matches.values() for one in match.found if not match.is_guess}
    if len(bought) > 1 and (0 < len(named) < len(bought) or any(note.kept for note in notes)):
        turn.say("whole_orders_only")
    if any(note.refund_to == "store_credit" for note in notes):
        turn.say("only_one_method", method="original")
    _say_where_money_can_go(turn, has_credit=False)
    arguments = {"order": order.number, "refund": str(to_decimal(order.unrefunded, order.currency))}
    return Terms(
        "cancel_order", arguments, turn.word("cancel_summary", order=order, payouts=payouts(order, order.unrefunded))
    )


def _withdraw(turn: Turn) -> Terms | None:
    order = turn.case.order
    with turn.services.database.read() as db:
        live = [record for record in returns.of_order(db, order) if record.is_live]
    if not (meant := _meant(turn, live)):
        turn.finish()
        turn.say("no_such_return" if live else "no_returns", order=order)
        return None
    if not (open_ones := [record for record in meant if "withdrawn" in record.moves]):
        turn.finish()
        turn.say("too_late_to_withdraw", record=meant[-1])
        turn.offer("person")
        return None
    if len(meant := open_ones) > 1:
        labels = {turn.word("return_label", record=record, order=order): record.number for record in meant}
        buttons = {label: Reading(details=Details(text=number)) for label, number in labels.items()}
        turn.ask("items", "ask_return", buttons, options=list(labels))
        return None
    arguments = {"order": order.number, "number": meant[0].number}
    return Terms("withdraw_return", arguments, turn.word("withdraw_summary", order=order, record=meant[0]))


def _meant(turn: Turn, live: list[Return]) -> list[Return]:
    order = turn.case.order
    for note in reversed(turn.request.notes):
        if numbers := {f"RMA-{number.upper()}" for number in RETURN_NUMBER.findall(note.text)}:
            return [record for record in live if record.number in numbers]
        named = turn.language.finder.named_in(note.text, [Bought(order, line) for line in order.lines])
        if lines := {one.line.id for one in named}:
            return [record for record in live if any(line.line in lines for line in record.lines)]
    return live


def _plugin(turn: Turn) -> Terms:
    tool, arguments = turn.services.plugins[turn.request.tool or ""], turn.request.arguments
    given = [one for one in turn.services.parameters[tool.name] if one.name in arguments]
    rows = [(one, one.adapter.validate_python(arguments[one.name])) for one in given]
    summary = turn.word(
        "tool_summary", title=title(tool), order=arguments.get("order"), rows=rows, approval=tool.approval
    )
    return Terms(tool.name, dict(arguments), summary)


BY_KIND: dict[Kind, Callable[[Turn], Terms | None]] = {
    "return": _return,
    "exchange": _exchange,
    "cancel": _cancel,
    "withdraw": _withdraw,
    "tool": _plugin,
}

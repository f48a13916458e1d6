"""Says where an order is, what is in it, or how its refund is getting on."""

from agent.outcomes import slip_link
from agent.turn import Turn
from policies.deadlines import delivery_day
from shop import returns


def report(turn: Turn) -> str:
    kind, order, rules = turn.finish().kind, turn.case.order, turn.case.rule_set.rules
    turn.dialogue.helped = True
    if kind != "refund_status":
        turn.say(kind, order=order, delivered=delivery_day(order, rules))
        if kind == "order_status" and order.status == "delivered":
            turn.offer("person")
        return "next"
    with turn.services.database.read() as db:
        records = returns.of_order(db, order)
        turn.links += filter(None, (slip_link(db, turn.language.wording, record) for record in records))
    for record in records:
        turn.say("return_status", record=record, order=order)
    if order.status == "cancelled" or order.refunded:
        turn.say("order_refund_status", order=order)
    elif not records:
        turn.say("no_returns", order=order)
        turn.offer("person")
    return "next"

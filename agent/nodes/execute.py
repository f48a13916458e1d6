"""Runs the proposal that was just confirmed, and tells the customer what really happened."""

from decimal import Decimal

from agent.turn import Turn
from agent.understanding.reading import Reading
from commerce import rule_sets
from policies.money import to_minor
from storage import orders


def execute(turn: Turn) -> str:
    action = turn.unreported or turn.services.executor.confirm(turn.caller)
    # The yes is spent: it must not also answer whatever the next request asks.
    turn.consents, turn.on_screen, turn.reading = False, None, Reading()
    turn.before = turn.before.model_copy(update={"awaiting": None})
    turn.citations = []
    if action.status not in ("succeeded", "awaiting_approval"):
        # The request stays in hand, so the customer is told how things now stand, or can confirm another try.
        turn.say("action_refused" if action.status == "rejected" else "action_failed")
        turn.offer("person")
        return "next"

    turn.finish()
    with turn.services.database.read() as db:
        order = orders.get(db, action.arguments["order"])
        rules = rule_sets.in_force(db, order.placed_at if order else db.now).rules
    currency = action.result.get("currency")
    amounts = {
        name: to_minor(Decimal(action.result[name]), currency)
        for name in ("refund", "difference")
        if name in action.result
    }
    values = action.arguments | action.result | amounts | {"next_steps": rules.next_steps}
    turn.say("awaiting_approval" if action.status == "awaiting_approval" else f"{action.tool}_done", **values)
    turn.dialogue.last_return = action.result["number"] if action.tool.startswith("create_") else None
    turn.dialogue.checked = [*turn.dialogue.checked[-9:], f"{action.tool} {action.status}: {action.result}"]
    if turn.dialogue.requests:
        turn.say("next_request")
    return "next"

"""Passes the conversation to a person, with what they need to carry on."""

from agent.contact import contact_left, only_leaves_contact
from agent.state import Request
from agent.turn import Turn
from shop import handoffs
from storage import orders
from storage.database import Session


def hand_off(turn: Turn) -> str:
    dialogue, identity = turn.dialogue, turn.dialogue.identity
    requests = dialogue.requests or ([dialogue.shelved] if dialogue.shelved else [])
    if only_leaves_contact(turn):
        turn.say("contact_noted", contact=contact_left(turn))
        return "done"
    if dialogue.handoff and not requests and turn.cause != "threat":
        turn.say("waiting_for_person", cause=turn.cause)
        return "done"
    with turn.services.database.write() as db:
        summary = handoffs.Summary(
            customer=handoffs.customer_of(db, identity),
            verified_by=identity.method,
            orders=list(dict.fromkeys(filter(None, [*identity.orders, dialogue.last_order]))),
            wants=[*(_describe(db, request) for request in requests), *filter(None, [dialogue.last_question])],
            checked=dialogue.checked,
            missing=turn.before.awaiting,
            last_message=turn.message.text,
        )
        handoffs.hand_off(db, turn.message.conversation, turn.cause, summary)
    # Said only now that it is true.
    turn.say("waiting_for_person" if dialogue.handoff else "handed_off", cause=turn.cause)
    if not dialogue.handoff and "@" not in (summary.customer or ""):
        turn.say("ask_contact")
    dialogue.handoff, dialogue.requests, dialogue.shelved, dialogue.referral = True, [], None, False
    return "done"


def _describe(db: Session, request: Request) -> str:
    # Picks exist only for an order that the customer has proved to be theirs.
    order = orders.get(db, request.order or "") if request.picks else None
    titles = {line.id: line.title for line in order.lines} if order else {}
    what = (request.tool or request.kind).capitalize() + (f" on order {request.order}" if request.order else "")
    lines = [f"{titles.get(line, line)} ({pick.reason or 'no reason yet'})" for line, pick in request.picks.items()]
    return "; ".join(
        [
            *(part.replace("_", " ") for part in (what, *lines)),
            *(f"“{note.text}”" for note in request.notes if note.text),
        ]
    )

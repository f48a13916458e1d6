"""Passes the conversation to a person, with what they need to carry on."""

from agent.dialogue import Request
from agent.turn import Step, Turn, go
from shop import handoffs
from storage import orders
from storage.database import Session
from tools.flow import Flow
from tools.plans import Say
from tools.plugins.results import in_a_line
from tools.slots.lines import ALL_UNITS, Pick


def hand_off(turn: Turn) -> Step:
    dialogue, identity, flows = turn.dialogue, turn.dialogue.identity, turn.services.flows
    requests = dialogue.requests or ([dialogue.shelved] if dialogue.shelved else [])
    if dialogue.handoff and not requests and turn.cause != "threat":
        return go("respond", said=[Say("waiting_for_person", cause=turn.cause)])
    with turn.services.database.write() as db:
        summary = handoffs.Summary(
            customer=handoffs.customer_of(db, identity),
            verified_by=identity.method,
            orders=list(dict.fromkeys(filter(None, [*identity.orders, dialogue.last_order]))),
            wants=[*(_describe(db, flows[one.flow], one) for one in requests), *filter(None, [dialogue.last_question])],
            checked=dialogue.checked,
            missing=turn.before.awaiting if turn.cause != "not_in_chat" else None,
            last_message=turn.message.text,
        )
        handoffs.hand_off(db, turn.message.conversation, turn.cause, summary)
    # Said only now that it is true.
    said = [Say("waiting_for_person" if dialogue.handoff else "handed_off", cause=turn.cause)]
    said += [] if dialogue.handoff or "@" in (summary.customer or "") else [Say("ask_contact")]
    return go("respond", dialogue=dialogue.but(handoff=True, requests=[], shelved=None, referral=False), said=said)


def _describe(db: Session, flow: Flow, request: Request) -> str:
    # Lines are picked only from an order that the customer has proved to be theirs.
    order = orders.get(db, request.order or "") if request.lines.picks else None
    titles = {line.id: line.title for line in order.lines} if order else {}
    what = flow.name if flow.word == "request" else flow.word
    parts = [
        what.capitalize() + (f" on order {request.order}" if request.order else ""),
        *(f"{titles.get(line, line)} ({_about(pick, flow)})" for line, pick in request.lines.picks.items()),
        *(f"{slot}: {in_a_line(_given(value))}" for slot, value in request.values.items() if _given(value)),
    ]
    return "; ".join(
        [*(part.replace("_", " ") for part in parts), *(f"“{one.text}”" for one in request.notes if one.text)]
    )


def _about(pick: Pick, flow: Flow) -> str:
    count = "all" if pick.quantity == ALL_UNITS else pick.quantity and str(pick.quantity)
    swap = "taken off" if pick.takes_off and flow.needs_products else pick.replacement and f"for {pick.replacement}"
    return ", ".join(filter(None, [count or None, swap, pick.reason])) or "no reason yet"


def _given(value: object) -> object:
    return {name: part for name, part in value.items() if part} if isinstance(value, dict) else value

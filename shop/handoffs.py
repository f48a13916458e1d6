"""Conversations that wait for a person, or are with one."""

from typing import Any, Literal

from pydantic import AwareDatetime, BaseModel, Field

from shop import tickets, webhooks
from shop.errors import Conflict, NotFound
from shop.identity import Identity
from storage import conversations, orders
from storage import handoffs as rows
from storage.actions import Action
from storage.database import Session

Ending = Literal["handed_back", "closed"]
Status = Literal["waiting", "active", Ending]
OPEN = rows.OPEN


class Summary(BaseModel):
    """What a colleague needs in order to carry on without asking the customer again."""

    customer: str | None
    verified_by: str | None
    orders: list[str]
    wants: list[str]
    checked: list[str]
    missing: str | None
    last_message: str


class Handoff(BaseModel):
    id: int
    conversation_id: str
    cause: str
    # None once it is erased.
    summary: Summary | None
    status: Status
    staff: str | None
    rating: int | None
    created_at: AwareDatetime
    first_reply_at: AwareDatetime | None
    unanswered_since: AwareDatetime | None = Field(
        description="When the customer wrote again, or was joined, with no reply since."
    )
    contact: str | None = Field(description="An address or a number that the customer left. It isn't verified.")


def hand_off(db: Session, conversation: str, cause: str, summary: Summary) -> None:
    """A conversation has one open handoff. Asking again brings its summary up to date and keeps its place in line."""
    conversations.set_outcome(db, conversation, "handed_off")
    earlier = current(db, conversation)
    if earlier and earlier.summary and "not_recorded" in (cause, earlier.cause):
        # The customer knows nothing of that cause, so no later summary would repeat it.
        lists = ("orders", "wants", "checked")
        both = {name: [*dict.fromkeys(getattr(earlier.summary, name) + getattr(summary, name))] for name in lists}
        cause, summary = "not_recorded", summary.model_copy(update=both)
    row: dict[str, Any] = {"cause": cause, "summary": summary.model_dump()}
    if earlier:
        rows.change(db, earlier.id, **row)
    else:
        rows.add(db, conversation_id=conversation, status="waiting", created_at=db.now, **row)
        db.tally("handoffs", cause)
        tickets.queue(db, conversation, cause, summary.model_dump())
    db.audit("handoff", row, conversation)
    event = "handoff.updated" if earlier else "handoff.created"
    webhooks.queue(db, event, {"conversation": conversation, "cause": cause})


def note_message(db: Session, handoff: Handoff) -> None:
    rows.change(db, handoff.id, unanswered_since=handoff.unanswered_since or db.now)


def note_contact(db: Session, handoff: Handoff, email: str | None, phone: str | None) -> None:
    """An address or a number replaces only the earlier one of its kind."""
    earlier = {"@" in one: one for one in (handoff.contact or "").split(", ")}
    contact = ", ".join(filter(None, [email or earlier.get(True), phone or earlier.get(False)]))
    if contact == handoff.contact:
        return
    rows.change(db, handoff.id, contact=contact)
    _announce_update(db, handoff)
    # The first ticket went out with no way to reach them, and a help desk's ticket can't be amended from here.
    if handoff.summary and not handoff.contact:
        facts = handoff.summary.model_dump() | {"contact_(not_verified)": contact}
        tickets.queue(db, handoff.conversation_id, "contact_details_left", facts)


def note_identity(db: Session, handoff: Handoff, identity: Identity) -> None:
    """For a customer who proves who they are while they wait."""
    if handoff.summary:
        numbers = list(dict.fromkeys([*identity.orders, *handoff.summary.orders]))
        known = {"customer": customer_of(db, identity), "verified_by": identity.method, "orders": numbers}
        rows.change(db, handoff.id, summary=handoff.summary.model_dump() | known)
        _announce_update(db, handoff)


def customer_of(db: Session, identity: Identity) -> str | None:
    """Their address, or else their name."""
    opened = [order.customer for order in orders.recent(db, None, identity.orders)]
    return identity.email or next((one.email or one.name for one in opened), None)


def escalate(db: Session, action: Action, identity: Identity) -> None:
    """Only a person can find out what became of this action."""
    summary = Summary(
        customer=identity.email,
        verified_by=identity.method,
        orders=list(identity.orders),
        wants=[f"{action.tool} {action.arguments}"],
        checked=[f"action {action.id}: {action.result}"],
        missing="whether the action happened",
        last_message="",
    )
    hand_off(db, action.conversation_id, "unknown_action", summary)


def take_over(db: Session, handoff_id: int, staff: str, *, force: bool = False) -> Handoff:
    """`force` takes it from a colleague who has left it."""
    handoff = get(db, handoff_id, lock=True)
    if handoff.status not in OPEN or (handoff.status == "active" and not force):
        raise Conflict(f"{handoff.staff} has already {'taken it' if handoff.status == 'active' else 'dealt with it'}.")
    return _change(db, handoff, "took over", staff, status="active", unanswered_since=db.now)


def note_reply(db: Session, handoff_id: int, staff: str, text: str) -> Handoff:
    handoff = get(db, handoff_id, lock=True)
    if (handoff.status, handoff.staff) != ("active", staff):
        raise Conflict("Take over the conversation before you write in it.")
    if handoff.first_reply_at is None:
        db.tally("first_reply", total=int((db.now - handoff.created_at).total_seconds()))
    rows.change(db, handoff.id, first_reply_at=handoff.first_reply_at or db.now, unanswered_since=None)
    db.audit("staff_message", {"staff": staff, "text": text}, handoff.conversation_id)
    return handoff


def put_back(db: Session, handoff: Handoff) -> None:
    """It waits for any colleague again, in its old place in the line."""
    rows.change(db, handoff.id, status="waiting", staff=None, unanswered_since=None)
    db.audit("takeover", {"event": "left", "staff": handoff.staff}, handoff.conversation_id)
    _announce_update(db, handoff)


def end(db: Session, handoff_id: int, staff: str, status: Ending, rating: int | None) -> Handoff:
    handoff = get(db, handoff_id, lock=True)
    if handoff.status not in OPEN or handoff.staff not in (None, staff):
        raise Conflict(f"{handoff.staff} has {'taken it' if handoff.status == 'active' else 'already dealt with it'}.")
    if rating:
        db.tally("handoff_rating", total=rating)
    webhooks.queue(db, "handoff.closed", {"conversation": handoff.conversation_id, "cause": handoff.cause})
    return _change(db, handoff, status.replace("_", " "), staff, status=status, rating=rating)


def current(db: Session, conversation: str) -> Handoff | None:
    return Handoff(**row) if (row := rows.current(db, conversation)) else None


def get(db: Session, handoff_id: int, *, lock: bool = False) -> Handoff:
    if (row := rows.get(db, handoff_id)) is None:
        raise NotFound(f"There is no handoff {handoff_id}.")
    if not lock:
        return Handoff(**row)
    # The conversation's lock, which a turn holds too, comes first everywhere.
    conversations.set_outcome(db, row["conversation_id"], "handed_off")
    return get(db, handoff_id)


def taken(db: Session) -> list[Handoff]:
    return [Handoff(**row) for row in rows.taken(db)]


def search(db: Session, limit: int, offset: int = 0, *, ended: bool = False) -> list[Handoff]:
    """Open ones by the longest wait, or ended ones by the latest."""
    return [Handoff(**row) for row in rows.search(db, limit, offset, ended=ended)]


def _announce_update(db: Session, handoff: Handoff) -> None:
    webhooks.queue(db, "handoff.updated", {"conversation": handoff.conversation_id, "cause": handoff.cause})


def _change(db: Session, handoff: Handoff, event: str, staff: str, **changes: Any) -> Handoff:
    rows.change(db, handoff.id, staff=staff, **changes)
    db.audit("takeover", {"event": event, "staff": staff, "rating": changes.get("rating")}, handoff.conversation_id)
    return handoff.model_copy(update=changes | {"staff": staff})

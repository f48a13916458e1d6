"""What happens in a conversation between turns, mostly by staff, and what the customer is told of it."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import takewhile

from agent.outcomes import post_notice
from agent.wording import Wordings
from commerce import handoffs, outbox, rule_sets
from commerce.errors import CommerceError, NotFound
from commerce.handoffs import Ending, Handoff
from commerce.identity import Identity
from knowledge.redaction import mask_cards
from policies.deadlines import day_of
from policies.orders import Goodwill, Order
from storage import conversations, orders, questions
from storage.database import Session


def take_over(db: Session, wordings: Wordings, handoff_id: int, staff: str, *, force: bool = False) -> Handoff:
    handoff = handoffs.take_over(db, handoff_id, staff, force=force)
    _drop_what_is_open(db, handoff.conversation_id)
    wording = wordings.of(db, handoff.conversation_id)
    post_notice(db, wording, handoff.conversation_id, wording("staff_joined", name=_shown(staff)), "human")
    return handoff


def write(db: Session, wordings: Wordings, handoff_id: int, staff: str, text: str) -> Handoff:
    handoff = handoffs.note_reply(db, handoff_id, staff, text := mask_cards(text))
    wording = wordings.of(db, handoff.conversation_id)
    post_notice(db, wording, handoff.conversation_id, text, "human", author=_shown(staff))
    return handoff


def end(db: Session, wordings: Wordings, handoff_id: int, staff: str, status: Ending, rating: int | None) -> Handoff:
    """What the customer hasn't replied to is also emailed, since they may have left."""
    handoff = handoffs.end(db, handoff_id, staff, status, rating)
    # Again, since a turn that was running at the takeover may have left a proposal.
    _drop_what_is_open(db, handoff.conversation_id)
    wording = wordings.of(db, handoff.conversation_id)
    since_theirs = takewhile(
        lambda one: not one["text"], reversed(conversations.transcript(db, handoff.conversation_id))
    )
    unanswered = [one["reply"]["text"] for one in since_theirs if one["reply"].get("author")]
    emails = conversations.verified_emails(db, handoff.conversation_id)
    if unanswered and len(emails) == 1:
        body = wording("email", name="", text="\n\n".join(reversed(unanswered)))
        outbox.queue(db, handoff.conversation_id, emails[0], wording("staff_subject"), body)
    post_notice(db, wording, handoff.conversation_id, wording(f"staff_{status}", name=_shown(staff)), "human")
    return handoff


def grant_exception(
    db: Session,
    wordings: Wordings,
    number: str,
    lines: Sequence[str],
    staff: str,
    note: str,
    days: int,
    *,
    waives_fees: bool,
) -> Order:
    """It books nothing: the customer still asks for the return, sees its terms and confirms."""
    if (order := orders.get(db, number, lock=True)) is None:
        raise NotFound(f"There is no order {number}.")
    if unknown := set(lines) - {line.id for line in order.lines if order.has_arrived(line) and order.units_left(line)}:
        raise CommerceError(f"Order {order.number} has no delivered line '{min(unknown)}' with units left to return.")
    granted = Goodwill(staff=staff, note=note, until=db.now + timedelta(days), waives_fees=waives_fees)
    orders.set_exceptions(db, order, exceptions := order.exceptions | dict.fromkeys(lines, granted))
    chats = conversations.identities(db, order.customer.email)
    conversation = next((id for id, proved in chats.items() if Identity(**proved).opens(order)), None)
    db.audit("exception", {"order": order.number, "lines": lines, **granted.model_dump()}, conversation)
    wording = wordings.of(db, conversation)
    last_day = day_of(granted.until, rule_sets.in_force(db, order.placed_at).rules)
    text = wording(
        "exception_granted",
        order=order,
        names=[order.line(line).title for line in lines],
        granted=granted,
        last_day=last_day,
    )
    if conversation:
        post_notice(db, wording, conversation, text, "return")
    if order.customer.email:
        body = wording("email", name=order.customer.name, text=text)
        outbox.queue(db, conversation, order.customer.email, wording("exception_subject", order=order), body)
    return order.model_copy(update={"exceptions": exceptions})


def take_thumb(db: Session, conversation: str, answer: str, *, helpful: bool) -> None:
    if conversations.is_idle(db, conversation):
        conversations.set_outcome(db, conversation, "resolved" if helpful else "open")
    question = questions.judge(db, answer, "helpful", helpful)
    if question is None or question.conversation_id != conversation:
        raise NotFound("This conversation has no such answer.")


def _drop_what_is_open(db: Session, conversation: str) -> None:
    """Once staff have spoken, a yes may be an answer to them."""
    conversations.forget(db, conversation, "requests", "shelved", "awaiting", "proposal", "offer", "buttons")


def _shown(staff: str) -> str:
    return staff.partition("@")[0].title()

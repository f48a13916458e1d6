"""A handoff as a help desk's ticket."""

import secrets
from typing import Any, NamedTuple

from storage import conversations, deliveries
from storage.database import Session
from storage.tables import pushes


class Ticket(NamedTuple):
    key: str
    subject: str
    text: str
    email: str | None


def queue(db: Session, conversation: str, cause: str, summary: dict[str, Any]) -> None:
    """Its words are fixed now, because a help desk refuses an idempotency key whose body has changed."""
    facts = [
        f"{name.replace('_', ' ').capitalize()}: {'; '.join(value) if isinstance(value, list) else value}"
        for name, value in summary.items()
        if value
    ]
    said = [
        f"{who}: {words}"
        for one in conversations.transcript(db, conversation)[-20:]
        for who, words in (("Customer", one["text"]), ("Sendback", one["reply"] and one["reply"]["text"]))
        if words
    ]
    text = "\n".join([*facts, f"Conversation: /admin/conversations/{conversation}", "", *said])[:60_000]
    email = summary["customer"] if "@" in (summary["customer"] or "") else None
    subject = f"Returns chat needs a person: {cause.replace('_', ' ')}"
    ticket = Ticket(f"sendback-{secrets.token_hex(12)}", subject, text, email)
    deliveries.queue(db, pushes, conversation_id=conversation, body={"ticket": ticket._asdict()})

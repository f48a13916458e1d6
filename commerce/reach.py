"""How a customer can be told something, so that no page says that they were when they can't be."""

from storage import conversations
from storage.database import Session


def reach(db: Session, conversation: str | None, email: str | None, *, can_email: bool) -> str:
    """Such as "in their chat and by email". Empty if there is no way."""
    ways = {
        "in their chat": conversation and conversations.is_readable(db, conversation),
        "by email": email and can_email,
    }
    return " and ".join(way for way, works in ways.items() if works)

"""How a customer can be told something, so that no page says that they were when they can't be."""

from datetime import timedelta

from storage import conversations
from storage.database import Session

# A chat ends with its browser tab. After this long, nobody can count on it being open.
STILL_THERE = timedelta(hours=1)


def reach(db: Session, conversation: str | None, email: str | None, *, can_email: bool) -> str:
    """Such as "in their chat and by email". Empty if there is no way."""
    ways = {
        "in their chat": conversation and conversations.spoke_since(db, conversation, db.now - STILL_THERE),
        "by email": email and can_email,
    }
    return " and ".join(way for way, works in ways.items() if works)

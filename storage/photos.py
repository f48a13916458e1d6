"""The photos that customers attach."""

from sqlalchemy import select

from storage.database import Session
from storage.tables import photos

# The text of a message that is a photo.
SIGN = "📷"


def id_of(db: Session, conversation: str, message: str) -> str:
    return db.digest(f"photo {conversation} {message}")[:24]


def add(db: Session, conversation: str, message: str, jpeg: bytes) -> None:
    row = {"id": id_of(db, conversation, message), "conversation_id": conversation, "created_at": db.now, "jpeg": jpeg}
    db.upsert(photos, [row], overwrite=False)


def get(db: Session, photo: str) -> bytes | None:
    return db.execute(select(photos.c.jpeg).where(photos.c.id == photo)).scalar()


def of_conversation(db: Session, conversation: str) -> list[str]:
    query = select(photos.c.id).where(photos.c.conversation_id == conversation).order_by(photos.c.created_at)
    return list(db.execute(query).scalars())

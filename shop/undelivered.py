"""What couldn't be sent in three days, in words for staff."""

import json
from typing import Any

from pydantic import AwareDatetime, BaseModel, Field

from storage import deliveries
from storage.database import Session
from storage.deliveries import Outbox


class Undelivered(BaseModel):
    outbox: Outbox
    id: str
    what: str
    created_at: AwareDatetime
    attempts: int
    error: str | None = Field(description="The kind of the last failure.")


def oldest(db: Session, limit: int) -> list[Undelivered]:
    found = [
        Undelivered(outbox=outbox, what=_what(outbox, row), **row._asdict())
        for outbox in deliveries.OUTBOXES
        for row in deliveries.undelivered(db, outbox, limit)
    ]
    return sorted(found, key=lambda one: one.created_at)[:limit]


def _what(outbox: Outbox, row: Any) -> str:
    if outbox == "emails":
        return f"Email to {row.recipient}: {row.subject}"
    if outbox == "webhooks":
        event = json.loads(row.body)
        return f"Webhook {event['type']} {event['data'].get('number') or event['data'].get('order') or ''}".strip()
    return "A ticket for the help desk" if "ticket" in row.body else f"{row.body['return']}, for the shop's system"

"""Events for the shop's other systems: queued with what they announce, and signed as Standard Webhooks."""

import secrets
from collections.abc import Mapping
from datetime import timedelta
from typing import Any

import httpx
from pydantic_core import to_json
from standardwebhooks import Webhook

from storage import deliveries
from storage.database import Database, Session
from storage.tables import webhooks

TIMEOUT = 10


def queue(db: Session, event: str, data: Mapping[str, object]) -> None:
    body = to_json({"type": event, "timestamp": db.now, "data": data}).decode()
    deliveries.queue(db, webhooks, id=f"msg_{secrets.token_hex(12)}", body=body)


def deliver_due(database: Database, url: str, secret: str) -> None:
    def send(event: Any) -> None:
        now = database.clock()
        headers = {
            "webhook-id": event.id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": Webhook(secret).sign(event.id, now, event.body),
            "content-type": "application/json",
        }
        httpx.post(url, content=event.body, headers=headers, timeout=TIMEOUT).raise_for_status()

    deliveries.deliver_due(database, webhooks, send)


def pass_over_old(database: Database) -> None:
    """For a shop with no receiver, so that setting one later doesn't replay its whole history."""
    with database.write() as db:
        deliveries.pass_over_untried(db, webhooks, timedelta(days=1))

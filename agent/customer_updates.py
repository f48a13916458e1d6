"""Tells customers of each step of a return: by email, and in their chat when the step was someone else's."""

import logging
from typing import Any

from agent.outcomes import post_notice, receipt, return_of, slip_link
from agent.wording import Wordings
from shop import action_history, outbox, rule_sets
from storage import actions, orders, returns, updates_due
from storage.database import UNAVAILABLE, Database, Session
from storage.errors import Tampered

THEIR_OWN = ("created", "withdrawn")
log = logging.getLogger(__name__)


def tell_customers(database: Database, wordings: Wordings, public_url: str | None) -> None:
    with database.read() as db:
        waiting = updates_due.waiting(db)
    for item in waiting:
        try:
            with database.write() as db:
                if updates_due.take(db, item):
                    _tell(db, wordings, item, public_url)
        except UNAVAILABLE:
            raise
        except Tampered:
            continue  # they are told once the row is put back
        except Exception:  # one bad item mustn't hold up the rest
            log.exception("The customer of action %s couldn't be told that it is %s", item.action_id, item.event)
            with database.write() as db:
                updates_due.take(db, item)


def _tell(db: Session, wordings: Wordings, item: Any, public_url: str | None) -> None:
    action = actions.get(db, item.action_id)
    order, wording = orders.get(db, action.arguments.get("order", "")), wordings.of(db, action.conversation_id)
    record, rules = return_of(db, action), rule_sets.in_force(db, order.placed_at if order else db.now).rules
    if record:
        returns.check(db, record)
    values = {"record": record, "order": order, "note": item.note, "next_steps": wording.translated(rules.next_steps)}
    values |= {"waits": action.arguments.get("needs_approval", False), "summary": action_history.as_shown(db, action)}
    # A flow may have words of its own for a step.
    keys = (f"{action.tool}_news_{item.event}", f"news_{item.event}" if record else "news_cancelled")
    text = wording(next(filter(wording.has, keys)), **values)
    link = slip_link(db, wording, record) if record and item.event in ("created", "approved") else None
    if item.event not in THEIR_OWN:
        post_notice(db, wording, action.conversation_id, text, action.tool, links=[link] if link else [])
    parts = [
        text,
        receipt(db, wording, action, rules) if item.event == "created" else "",
        wording("slip_in_email", url=public_url and f"{public_url.rstrip('/')}/{link.url}") if link else "",
    ]
    customer = order.customer if order else orders.customer_by_email(db, action.customer or "@")
    if customer and customer.email:
        subject = wording(
            next(filter(wording.has, (f"{action.tool}_subject", "news_subject"))), event=item.event, **values
        )
        body = wording("email", name=customer.name, text="\n\n".join(filter(None, parts)))
        outbox.queue(db, action.conversation_id, customer.email, subject, body)

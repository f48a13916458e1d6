"""Exports and erases a customer's data, and forgets old transcripts. The audit chain verifies afterwards."""

import secrets
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from sqlalchemy import Table, delete, func, select, update

from commerce import handoffs, outbox, returns
from commerce.errors import Conflict, NotFound
from commerce.return_views import view
from policies.orders import Customer, Order, lookup_key
from storage import actions, audit, conversations, orders, tables
from storage.database import Database, Session

# What a transcript is made of, as against the record of why money moved.
TALK = ("retrieval", "handoff", "staff_message")
TRANSCRIPT = (tables.messages, tables.questions, tables.emails, tables.codes, tables.calls, tables.pushes)


def export(db: Session, subject: str, by: str) -> dict[str, Any]:
    """Conversations in which someone only typed the address are left out: they may be a stranger's."""
    email, customers, bought = _identify(db, subject)
    chats = _conversations(db, email, bought, verified=True)
    db.audit("privacy", {"event": "export", "customer": db.digest(email or subject), "by": by})
    return {
        "customer": next(iter(customers), None),
        "orders": [order.model_dump(exclude={"customer", "claims", "ledger"}) for order in bought],
        "returns": [view(record, order) for order in bought for record in returns.of_order(db, order)],
        "conversations": [
            {
                "id": chat,
                "messages": conversations.transcript(db, chat),
                "actions": actions.of_conversation(db, chat),
                "emails": outbox.of_conversation(db, chat),
                "audit": audit.trail(db.connection, chat),
            }
            for chat in chats
        ],
    }


def erase(database: Database, subject: str, by: str) -> dict[str, int]:
    """Orders and returns keep their goods and amounts, for the books, but no longer say whose they were."""
    with database.write() as db:
        counts = _erase_rows(db, subject, by)
    database.scrub()
    return counts


def _erase_rows(db: Session, subject: str, by: str) -> dict[str, int]:
    email, customers, bought = _identify(db, subject)
    records = [record for order in bought for record in returns.of_order(db, order)]
    if waiting := [record.number for record in records if record.is_live and record.moves]:
        raise Conflict(f"The return {waiting[0]} is still open. Finish or reject it first.")
    own, mentions = (_conversations(db, email, bought, verified=verified) for verified in (True, False))
    if waiting := [chat for chat in (*own, *mentions) if _is_open(db, chat)]:
        raise Conflict(f"Conversation {waiting[0]} has an open handoff or action. Settle it first.")
    # Another customer who only typed this address keeps the proof of what they themselves agreed to.
    others = [chat for chat in mentions if chat not in own and actions.of_conversation(db, chat)]
    chats = sorted({*own, *mentions})
    _forget(db, others, keep_proof=True)
    _forget(db, [chat for chat in chats if chat not in others], keep_proof=False)
    numbers = {order.number for order in bought}
    noted = [one["seq"] for one in audit.of_kind(db.connection, "exception") if one["payload"]["order"] in numbers]
    audit.erase(db.connection, db.key, db.now, tables.audit_entries.c.seq.in_(noted))
    for record in records:
        db.execute(delete(tables.webhooks).where(tables.webhooks.c.body.contains(record.number)))
    nobody = Customer(id=f"erased-{secrets.token_hex(8)}")
    orders.save_customers(db, [nobody])
    for order in bought:
        payments = tuple(payment.model_copy(update={"label": ""}) for payment in order.payments)
        blank = {"customer": nobody, "postcode": "", "tracking": None, "payments": payments}
        orders.save_orders(db, [order.model_copy(update=blank)])
        orders.set_exceptions(db, order, {})
    db.execute(delete(tables.customers).where(tables.customers.c.id.in_([customer.id for customer in customers])))
    db.execute(delete(tables.parties).where(tables.parties.c.email == email))
    db.execute(delete(tables.emails).where(func.lower(tables.emails.c.recipient) == email))
    counts = {"orders": len(bought), "conversations": len(chats)}
    db.audit("privacy", {"event": "erasure", "customer": db.digest(email or subject), "by": by, **counts})
    return counts


def forget_old_transcripts(database: Database, days: int) -> None:
    """What shows why an action happened and who agreed to it stays."""
    entries, chats = tables.audit_entries.c, tables.conversations.c
    with database.read() as db:
        cutoff = db.now - timedelta(days)
        old = db.execute(select(chats.id).where(chats.active_at < cutoff)).scalars().all()
    for start in range(0, len(old), 200):
        with database.write() as db:
            still_old = select(chats.id).where(chats.id.in_(old[start : start + 200]), chats.active_at < cutoff)
            idle = [chat for chat in db.execute(still_old).scalars().all() if not _is_open(db, chat)]
            acted = {chat for chat in idle if actions.of_conversation(db, chat)}
            _forget(db, list(acted), keep_proof=True)
            _forget(db, [chat for chat in idle if chat not in acted], keep_proof=False)
    with database.write() as db:
        for table, time in ((tables.questions, "asked_at"), (tables.emails, "created_at")):
            db.execute(delete(table).where(table.c.conversation_id.is_(None), table.c[time] < cutoff))
        audit.erase(
            db.connection,
            db.key,
            db.now,
            entries.conversation_id.is_(None),
            entries.kind == "retrieval",
            entries.at < cutoff,
        )


def _forget(db: Session, chats: Sequence[str], *, keep_proof: bool) -> None:
    def theirs(table: Table) -> Any:
        return table.c.conversation_id.in_(chats)

    for table in TRANSCRIPT if keep_proof else (*TRANSCRIPT, tables.parties):
        db.execute(delete(table).where(theirs(table)))
    db.execute(update(tables.handoffs).where(theirs(tables.handoffs)).values(summary=None))
    closed: dict[str, Any] = {"state": {}, "token_digest": "", "proposal_id": None, "active_at": None, "lease": None}
    db.execute(update(tables.conversations).where(tables.conversations.c.id.in_(chats)), closed)
    kinds = [tables.audit_entries.c.kind.in_(TALK)] if keep_proof else []
    audit.erase(db.connection, db.key, db.now, theirs(tables.audit_entries), *kinds)
    if keep_proof:
        return
    its_actions = select(tables.actions.c.id).where(theirs(tables.actions))
    by_plugins = select(tables.jobs.c.action_id).where(tables.jobs.c.action_id.in_(its_actions))
    db.execute(update(tables.proposals).where(theirs(tables.proposals)).values(summary="", arguments={}))
    db.execute(update(tables.actions).where(theirs(tables.actions)).values(customer=None))
    # A plug-in's arguments can hold anything, such as an address.
    blank: dict[str, Any] = {"arguments": {}, "result": None, "settled_by": "erasure"}
    db.execute(update(tables.actions).where(tables.actions.c.id.in_(by_plugins)), blank)
    for table in (tables.news, tables.jobs):
        db.execute(delete(table).where(table.c.action_id.in_(its_actions)))


def _is_open(db: Session, chat: str) -> bool:
    statuses = {action.status for action in actions.of_conversation(db, chat)}
    return bool(handoffs.current(db, chat) or statuses & {"awaiting_approval", "running", "unknown"})


def _identify(db: Session, subject: str) -> tuple[str, list[Customer], list[Order]]:
    """By email address, or by any of their order numbers for a customer who has none."""
    known = None if "@" in subject else orders.get(db, subject)
    email = (known.customer.email if known else subject if "@" in subject else "").strip().casefold()
    is_them = (
        tables.customers.c.email == email if email else tables.customers.c.id == (known.customer.id if known else "")
    )
    customers = [Customer(**data) for data in db.execute(select(tables.customers.c.data).where(is_them)).scalars()]
    if not (customers or (email and db.count(tables.parties, tables.parties.c.email == email))):
        raise NotFound("Nothing is held for that email address or order number.")
    keys = db.execute(select(tables.orders.c.key).join(tables.customers).where(is_them)).scalars().all()
    return email, customers, [order for key in keys if (order := orders.get(db, key))]


def _conversations(db: Session, email: str, bought: list[Order], *, verified: bool) -> list[str]:
    parties, acted = tables.parties.c, tables.actions.c
    query = select(parties.conversation_id).where(parties.email == email, parties.verified == verified)
    on_their_orders = select(acted.conversation_id).where(
        acted.order_key.in_([lookup_key(one.number) for one in bought])
    )
    return list(db.execute(query.union(on_their_orders) if verified else query).scalars())

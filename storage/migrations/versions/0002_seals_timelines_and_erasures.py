"""Seals for the books, retired rules, lasting erasures, tokens' makers, and deliveries that wait for staff."""

import json
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"
OUTBOXES = ("emails", "webhooks", "pushes")


def upgrade() -> None:
    _change_the_schema()
    db, schema = op.get_bind(), sa.MetaData()
    schema.reflect(db)
    for fill in (_timelines, _conversations, _erasures, _tokens, _outboxes):
        fill(db, schema.tables)


def _change_the_schema() -> None:
    def flag(name: str) -> sa.Column[Any]:
        return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())

    op.add_column("audit_entries", sa.Column("subject", sa.Text()))
    op.create_index("ix_audit_entries_subject", "audit_entries", ["subject", "seq"])
    op.add_column("shop", sa.Column("rules_file_version", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("rule_sets", flag("retired"))
    op.add_column("document_versions", flag("was_public"))
    op.add_column("staff_tokens", sa.Column("made_by", sa.Text()))
    op.add_column("conversations", sa.Column("spoke_at", sa.DateTime()))
    op.add_column("handoffs", sa.Column("unanswered_since", sa.DateTime()))
    op.add_column("handoffs", sa.Column("contact", sa.Text()))
    op.add_column("emails", sa.Column("code_length", sa.Integer()))
    for outbox in OUTBOXES:
        op.add_column(outbox, sa.Column("retry_until", sa.DateTime()))
        op.add_column(outbox, sa.Column("error", sa.Text()))
        op.add_column(outbox, sa.Column("gave_up_at", sa.DateTime()))
        op.create_index(f"ix_{outbox}_gave_up_at", outbox, ["gave_up_at"])
    op.create_table(
        "opened_orders",
        sa.Column("order_key", sa.Text(), primary_key=True),
        sa.Column("conversation_id", sa.Text(), sa.ForeignKey("conversations.id"), primary_key=True, index=True),
    )
    op.create_table(
        "erasures", sa.Column("digest", sa.Text(), primary_key=True), sa.Column("at", sa.DateTime(), nullable=False)
    )


def _timelines(db: sa.Connection, tables: Any) -> None:
    rules, versions = tables["rule_sets"], tables["document_versions"]
    from_file = sa.select(sa.func.coalesce(sa.func.max(rules.c.version), 0)).where(rules.c.author.is_(None))
    db.execute(tables["shop"].update().values(rules_file_version=db.scalar(from_file)))

    # A document's later upload used to win, whatever its date. What never took force that way mustn't now.
    later = versions.alias()
    overtaken = sa.exists().where(
        later.c.name == versions.c.name,
        later.c.id > versions.c.id,
        later.c.effective_from < versions.c.effective_from,
        ~later.c.retired,
    )
    db.execute(versions.update().where(overtaken, versions.c.effective_from <= _now()).values(retired=True))

    db.execute(versions.update().where(versions.c.audience == "public").values(was_public=True))
    for _, entry in _entries(db, tables, "document"):
        if entry.get("audience") == "public" and "version" in entry:
            is_it = (versions.c.name == entry["name"]) & (versions.c.version == entry["version"])
            db.execute(versions.update().where(is_it).values(was_public=True))


def _conversations(db: sa.Connection, tables: Any) -> None:
    chats, messages = tables["conversations"], tables["messages"]
    theirs = (messages.c.conversation_id == chats.c.id) & (messages.c.text != "")
    last = sa.select(sa.func.max(messages.c.arrived_at)).where(theirs).scalar_subquery()
    db.execute(chats.update().values(spoke_at=sa.func.coalesce(last, chats.c.created_at)))
    opened = {
        (chat, "".join(filter(str.isalnum, number)).upper())
        for chat, state in db.execute(sa.select(chats.c.id, chats.c.state))
        for number in state.get("identity", {}).get("orders", ())
    }
    if opened:
        db.execute(tables["opened_orders"].insert(), [{"conversation_id": id, "order_key": key} for id, key in opened])


def _erasures(db: sa.Connection, tables: Any) -> None:
    erased = {entry["customer"]: at for at, entry in _entries(db, tables, "privacy") if entry["event"] == "erasure"}
    for digest, at in erased.items():
        db.execute(tables["erasures"].insert(), {"digest": digest, "at": at})


def _tokens(db: sa.Connection, tables: Any) -> None:
    """The trail says who made each token, and whether they have been removed since."""
    tokens, makers = tables["staff_tokens"], dict[str, str]()
    members = set(db.execute(sa.select(tables["staff"].c.name)).scalars())
    for at, entry in _entries(db, tables, "staff"):
        if entry["change"] == "token issued":
            is_it = (tokens.c.name == entry["name"]) & (tokens.c.created_at == at) & tokens.c.expires_at.is_(None)
            # A token may have been made with a token.
            maker = entry["by"] if entry["by"] in members else makers.get(entry["by"], entry["by"])
            makers[entry["name"]] = maker
            db.execute(tokens.update().where(is_it).values(made_by=maker))
        elif entry["change"] == "removed":
            db.execute(tokens.delete().where(tokens.c.made_by == entry["name"]))


def _outboxes(db: sa.Connection, tables: Any) -> None:
    """What was dropped now waits for staff. An event that no receiver was ever set for was never due."""
    stale = _now() - timedelta(days=1)
    events = tables["webhooks"]
    db.execute(events.update().where(events.c.attempts == 0, events.c.due_at < stale).values(due_at=None))
    for outbox in map(tables.get, OUTBOXES):
        was_dropped = (outbox.c.due_at.is_(None) & (outbox.c.attempts > 0)) | (outbox.c.due_at < stale)
        db.execute(
            outbox.update().where(outbox.c.sent_at.is_(None), was_dropped).values(due_at=None, gave_up_at=_now())
        )
        db.execute(outbox.update().where(outbox.c.due_at.is_not(None)).values(retry_until=_now() + timedelta(days=3)))


def _entries(db: sa.Connection, tables: Any, kind: str) -> Iterator[tuple[datetime, dict[str, Any]]]:
    entries, payloads = tables["audit_entries"], tables["audit_payloads"]
    query = sa.select(entries.c.at, payloads.c.body).join(payloads).where(entries.c.kind == kind)
    return ((at, json.loads(body)) for at, body in db.execute(query.order_by(entries.c.seq)).all())


def _now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)

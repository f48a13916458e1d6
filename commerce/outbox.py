"""Email is queued in the transaction that causes it and sent afterwards, so a reply never waits for a mail server."""

import smtplib
import ssl
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from email.message import EmailMessage
from email.utils import format_datetime
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from sqlalchemy import select

from commerce import deliveries
from storage.database import Database, Session
from storage.tables import emails

Send = Callable[[EmailMessage], None]
SMTP_TIMEOUT = 10


def queue(db: Session, conversation: str | None, recipient: str, subject: str, body: str) -> None:
    subject = " ".join(subject.split())
    deliveries.queue(db, emails, conversation_id=conversation, recipient=recipient, subject=subject, body=body)


def of_conversation(db: Session, conversation: str) -> list[dict[str, Any]]:
    columns = select(emails.c.id, emails.c.recipient, emails.c.subject, emails.c.body)
    rows = db.execute(columns.where(emails.c.conversation_id == conversation).order_by(emails.c.created_at))
    return [dict(row) for row in rows.mappings()]


def deliver_due(database: Database, sender: str, send: Send) -> None:
    deliveries.deliver_due(database, emails, lambda email: send(_compose(email, sender)))


@contextmanager
def connect(url: str) -> Iterator[smtplib.SMTP]:
    """`smtps://` is TLS from the start. `smtp://` upgrades when it can, and must before it sends a password."""
    server, tls = urlsplit(url), ssl.create_default_context()
    host = server.hostname or ""
    if server.scheme == "smtps":
        client: smtplib.SMTP = smtplib.SMTP_SSL(host, server.port or 465, timeout=SMTP_TIMEOUT, context=tls)
    else:
        client = smtplib.SMTP(host, server.port or 587, timeout=SMTP_TIMEOUT)
    with client:
        client.ehlo()
        if server.scheme == "smtp" and (server.username or client.has_extn("starttls")):
            client.starttls(context=tls)
        if server.username:
            client.login(unquote(server.username), unquote(server.password or ""))
        yield client


def by_smtp(url: str) -> Send:
    def send(message: EmailMessage) -> None:
        with connect(url) as client:
            client.send_message(message)

    return send


def to_folder(folder: Path) -> Send:
    def send(message: EmailMessage) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        name = message["Message-ID"].strip("<>").partition("@")[0]
        (folder / f"{name}.eml").write_bytes(message.as_bytes())

    return send


def _compose(email: Any, sender: str) -> EmailMessage:
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = sender, email.recipient, email.subject
    message["Date"], message["Message-ID"] = format_datetime(email.created_at), f"<{email.id}@sendback.invalid>"
    message.set_content(email.body)
    return message

"""Breaks the turn that says yes, at each of its database steps, and checks that the action then happens once.

The turn runs in a process of its own. Afterwards the clock moves on, the message is sent again and the sweep runs, as a
client and a restarted service would do. With SENDBACK_DATABASE_URL, it uses that empty database.
"""

import os
import random
import shutil
import signal
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import timedelta
from itertools import count, cycle, islice
from pathlib import Path
from typing import Any, NamedTuple

import typer
from sqlalchemy import Connection, Engine, event
from sqlalchemy.exc import OperationalError

from sendback import folders
from sendback.shop import Shop
from shop import handoffs
from shop.identity import Identity
from storage import actions, returns, tables, verification
from storage.conversations import ConversationBusy, Message
from storage.database import UNAVAILABLE

REQUESTS = {
    "create_return": "return the jacket to my card, it's too small",
    "create_claim": "the jacket was missing from the box, please refund it",
    "change_items": "take one of the mugs off my order before it ships",
    "change_address": "please send my order to 9 Elm Street, Madeupton, IL 62704 instead",
    "change_account_address": "update the default address on my account to 9 Elm Street, Madeupton, IL 62704",
    "change_payment": "can I pay for my order with PayPal instead?",
    "resend_invoice": "send me my invoice",
    "gift_wrap": "can you gift wrap it?",
}
STATEMENTS = ("before_cursor_execute", "commit", "checkin")
# Where each can strike. A stall inside a transaction only holds others up, until it or the transaction ends.
KINDS = {"kill": STATEMENTS, "disk full": STATEMENTS[:2], "disconnect": STATEMENTS[:2], "stall": ("begin",)}
PLUGINS = Path(__file__).with_name("fault_plugins.py")
numbers = count(500_000)


class Fault(NamedTuple):
    tool: str
    kind: str
    step: int


def every_fault(shop: Shop) -> Iterator[Fault]:
    for tool in REQUESTS:
        for kind in KINDS.keys() - ({"disconnect"} if shop.database.is_sqlite else set()):
            yield from (Fault(tool, kind, step) for step in range(_steps(shop, tool, kind)))


def survive(shop: Shop, fault: Fault) -> str:
    """The action's status. Raises AssertionError if it was lost, doubled or misreported."""
    number, yes = _propose(shop, fault.tool)
    child = _fork(shop, yes, fault.kind, lambda step, connection: _strike(fault, step, connection))
    _, status = os.waitpid(child, os.WUNTRACED)
    _move_on(shop)
    shop.agent.reply(yes)
    if os.WIFSTOPPED(status):
        os.kill(child, signal.SIGCONT)
        _, status = os.waitpid(child, 0)
    assert os.waitstatus_to_exitcode(status) in (0, -signal.SIGKILL), "the turn ended in an unexpected error"
    _move_on(shop)
    shop.agent.services.executor.jobs.sweep()

    ledger = shop.settings.data / "effects" / number
    with shop.database.read() as db:
        (action,), handoff = actions.of_conversation(db, yes.conversation), handoffs.current(db, yes.conversation)
        effects = len(returns.of_order(db, number)) + (len(ledger.read_text().split()) if ledger.exists() else 0)
        effects += db.count(
            tables.webhooks,
            tables.webhooks.c.body.contains("_changed", autoescape=True) & tables.webhooks.c.body.contains(action.id),
        )
    due = "awaiting_approval" if fault.tool == "create_claim" else "succeeded"
    # A backend with no idempotency key can't be asked, so there the honest end may be "unknown", with a person.
    is_honest = fault.tool == "gift_wrap" and action.status == "unknown" and handoff and effects <= 1
    assert is_honest or (action.status, effects) == (due, 1), f"{fault}: {action.status}, {effects} effects"
    return action.status


def _propose(shop: Shop, tool: str) -> tuple[str, Message]:
    number, file = str(next(numbers)), folders.sample_orders(shop.database.clock())
    customer = {"id": number, "email": f"{number}@example.com", "payment_methods": [{"id": "p", "method": "paypal"}]}
    order = file["orders"][0] | {"number": number, "customer": customer, "country": "US"}
    pending = {"status": "pending", "delivered_at": None} if tool.startswith("change_") else {}
    folders.add_orders(shop, {"orders": [order | pending]})
    conversation, _ = shop.agent.open(Identity(email=customer["email"], method="storefront"))
    proposal = shop.agent.reply(Message(conversation, "ask", REQUESTS[tool], shop.database.clock())).proposal
    assert proposal and proposal.tool == tool
    return number, Message(conversation, "yes", "yes", shop.database.clock(), proposal.id)


def _fork(shop: Shop, yes: Message, kind: str, at_step: Callable[[int, Any], None]) -> int:
    shop.database.close()  # a connection can't be shared with the child
    if child := os.fork():
        return child
    code, steps = 1, count()
    try:
        shop.database.engine.connect().close()
        for name in KINDS[kind]:
            target = shop.database.engine.pool if name == "checkin" else Engine
            event.listen(target, name, lambda connection, *_: at_step(next(steps), connection))
        with suppress(ConversationBusy, *UNAVAILABLE):
            shop.agent.reply(yes)
        code = 0
    finally:
        os._exit(code)


def _steps(shop: Shop, tool: str, kind: str) -> int:
    """Counted on a turn that nothing disturbs."""
    with tempfile.TemporaryFile(buffering=0) as marks:
        os.waitpid(_fork(shop, _propose(shop, tool)[1], kind, lambda *_: marks.writelines([b"."])), 0)
        return marks.tell()


def _strike(fault: Fault, step: int, connection: Connection) -> None:
    if fault.kind == "disk full" and step >= fault.step:
        raise OperationalError(None, None, OSError("No space left on device"))
    if step == fault.step and fault.kind == "disconnect":
        import psycopg

        driver: Any = connection.connection.driver_connection
        with psycopg.connect(connection.engine.url.set("postgresql").render_as_string(hide_password=False)) as other:
            other.execute("SELECT pg_terminate_backend(%s, 5000)", [driver.info.backend_pid])
    elif step == fault.step:
        os.kill(os.getpid(), signal.SIGKILL if fault.kind == "kill" else signal.SIGSTOP)


def _move_on(shop: Shop) -> None:
    later = shop.database.clock() + timedelta(minutes=1)
    shop.database.clock = lambda: later


def main(faults: int = 1000) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folders.create(Path(scratch), sample=True)
        shutil.copy(PLUGINS, Path(scratch, "plugins"))
        with Shop(Path(scratch)) as shop:
            with shop.database.read() as db:
                if db.count(tables.orders):
                    raise SystemExit("The database has orders. A benchmark needs an empty one.")
            possible = sorted(every_fault(shop))
            random.Random(0).shuffle(possible)
            ends = Counter((fault.kind, survive(shop, fault)) for fault in islice(cycle(possible), faults))
            with shop.database.read() as db:
                verified = verification.verify(db)
    for (kind, status), times in sorted(ends.items()):
        typer.echo(f"{kind}: {times} {status}")
    typer.echo(
        f"{faults} faults, of {len(possible)} possible: none lost or doubled. Trail: {verified.fault or 'whole'}."
    )


if __name__ == "__main__":
    typer.run(main)

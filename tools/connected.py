"""The built-in tools, for a shop whose orders live in another system. One that it can't be told of is left out."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import timedelta
from typing import Any

from integrations import mirror
from integrations.contract import OrderStore, Refused, Unreadable, Untouched
from shop.identity import Identity
from storage.database import Database
from tools.case import Case
from tools.contract import Context, NotDone, Refusal, Started, Tool
from tools.flows.cancel_order import Cancellation, record

# Shopify cancels in the background, usually at once.
PAUSES = (0, 0.5, 1)


def connect(tools: Iterable[Tool], database: Database, store: OrderStore) -> Iterator[Tool]:
    def fetch(
        known: Identity,
        number: str = "",
        numbers: Iterable[str] = (),
        email: str = "",
        products: bool = False,
        **given: Any,
    ) -> None:
        if given.get("code"):
            return
        # An address that comes with an order number is only a claim, so its other orders aren't fetched.
        address = None if number else email or known.email
        wanted = [number] if number else list(numbers) or (() if address else known.orders)
        try:
            mirror.refresh(database, store, wanted, address, products=products)
        except Unreadable as error:
            if (email or known.email or "").casefold() in error.owners or set(wanted) <= set(known.orders):
                raise
            mirror.refresh(database, store, (), address)

    for tool in tools:
        if tool.name == "cancel_order":
            yield _cancelling(tool, database, store)
        elif tool.name in ("verify_identity", "send_code", "email_alone", "look_up_orders"):
            yield replace(tool, prepare=fetch)
        elif (
            not tool.is_a_flow
            or tool.name in ("create_return", "withdraw_return")
            or (tool.name == "create_exchange" and store.can_exchange)
        ):
            yield tool


def _cancelling(tool: Tool, database: Database, store: OrderStore) -> Tool:
    """Unlike a return, a cancellation is promised only once the backend has it: the parcel might be leaving."""

    def look_up(context: Context, /, **arguments: Any) -> dict[str, Any] | None:
        if context.order.reference and not (
            (now := store.by_number(context.order.number)) and now.status == "cancelled"
        ):
            return None
        with database.write() as db:
            return record(db, context, arguments)

    def cancel_order(context: Context, /, **arguments: Any) -> dict[str, Any] | Started:
        case = Case(database.read, database.clock(), context.conversation, context.identity, context.order)
        if Cancellation().terms_of(case, arguments) is None:
            raise Refusal("the terms have changed since they were shown")
        try:
            if context.order.reference:
                store.cancel(context.order)
        except Untouched as error:
            raise (Refusal if isinstance(error, Refused) else NotDone)(str(error)) from error
        for pause in PAUSES:
            time.sleep(pause)
            if done := look_up(context, **arguments):
                return done
        return Started(arguments["refund"])

    return replace(
        tool,
        function=cancel_order,
        local=False,
        look_up=look_up,
        poll=lambda context, refund: look_up(context, refund=refund),
        deadline=timedelta(minutes=10),
    )

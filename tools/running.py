"""Runs a tool's code: for a verified customer, with valid arguments, and never for longer than its time-out."""

import asyncio
import inspect
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from dataclasses import replace
from typing import Any

from commerce.identity import Identity
from storage import conversations, orders
from storage.database import Session
from tools.contract import Context, Function, NotDone, Refusal, Tool
from tools.parameters import model_of

# Python can't stop a thread, so this caps how many a hanging tool can leave behind.
MAX_CALLS_AT_ONCE = 8


class Toolbox:
    def __init__(self, tools: Iterable[Tool]) -> None:
        self.tools = {tool.name: tool for tool in tools}
        self._models = {name: model_of(tool) for name, tool in self.tools.items()}
        self._slots = defaultdict[str, threading.Semaphore](lambda: threading.Semaphore(MAX_CALLS_AT_ONCE))

    def context(
        self, db: Session, tool: Tool, conversation: str, identity: Identity, arguments: dict[str, Any], key: str
    ) -> Context:
        if tool.needs != "nothing" and identity.method is None:
            raise Refusal("the customer isn't verified")
        if tool.needs == "order":
            # The lease doesn't stop two conversations about one order; this lock does.
            order = orders.get(db, arguments["order"], lock=tool.writes)
            if order is None or not identity.opens(order):
                raise Refusal("the order isn't one of the verified customer's")
            context = Context(conversation, identity, key, order.customer, order)
        elif identity.email:
            context = Context(conversation, identity, key, orders.customer_by_email(db, identity.email))
        else:
            proof = orders.get(db, identity.orders[0]) if identity.orders else None
            context = Context(conversation, identity, key, proof.customer if proof else None)
        if tool.local:
            return replace(context, _db=db)
        return replace(context, language=conversations.language(db, conversation) or context.language)

    def run(self, tool: Tool, function: Function, context: Context, arguments: dict[str, Any]) -> Any:
        """Calls the tool's function, or one of its hooks, with the tool's arguments."""
        own = {name: value for name, value in arguments.items() if name != "order" or tool.needs != "order"}
        values = dict(self._models[tool.name](**own))
        return function(context, **values) if tool.local else self.guarded(tool, lambda: function(context, **values))

    def guarded(self, tool: Tool, work: Callable[[], Any]) -> Any:
        slots = self._slots[tool.name]
        if not slots.acquire(blocking=False):
            raise NotDone(f"{MAX_CALLS_AT_ONCE} earlier calls of {tool.name} haven't returned")
        return within(tool.timeout, work, finally_=slots.release)


def within(seconds: float, work: Callable[[], Any], finally_: Callable[[], None] = lambda: None) -> Any:
    """The result of `work`, awaited if need be, or TimeoutError."""
    future: Future[Any] = Future()

    def run() -> None:
        try:
            result = work()
            future.set_result(asyncio.run(result) if inspect.iscoroutine(result) else result)
        except BaseException as error:  # a plug-in's sys.exit() mustn't end the service
            future.set_exception(error if isinstance(error, Exception) else RuntimeError(repr(error)))
        finally:
            finally_()

    threading.Thread(target=run, daemon=True).start()
    return future.result(seconds)

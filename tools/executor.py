"""The one way that a tool runs: identity, confirmation, exactly-once and audit are enforced here."""

import inspect
import logging
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, get_type_hints

from pydantic import BaseModel, ConfigDict, TypeAdapter, create_model
from pydantic_core import to_jsonable_python

from commerce.identity import Identity
from storage import actions, conversations, orders
from storage.actions import Action, Proposal, Status
from storage.conversations import Message
from storage.database import Database, Session
from tools.contract import AwaitingApproval, Context, Refusal, Tool

# Long enough to fetch the parcel and read the card; a later yes is shown the proposal afresh.
PROPOSAL_LIFE = timedelta(minutes=30)
log = logging.getLogger(__name__)


class NotConfirmed(Exception):
    """A tool that writes was reached without a yes to the open proposal."""


@dataclass(frozen=True)
class Caller:
    message: Message
    lease: str
    identity: Identity


class Executor:
    def __init__(self, database: Database, tools: Iterable[Tool]) -> None:
        self._database = database
        self.tools = {tool.name: tool for tool in tools}
        self._schemas = {name: _schema(tool) for name, tool in self.tools.items()}

    def call(self, name: str, caller: Caller, **arguments: Any) -> Any:
        """Run a tool that needs no confirmation."""
        tool = self.tools[name]
        if tool.writes:
            raise NotConfirmed(f"{name} writes, so it must be proposed")
        message = caller.message
        with self._database.write() as db:
            key = db.digest(repr((message.conversation, message.id, name, arguments)))
            if tool.once and (earlier := actions.earlier_call(db, message.conversation, key)) is not None:
                return TypeAdapter(get_type_hints(tool.function)["return"]).validate_python(earlier)
            result = self._run(db, tool, caller, arguments, key)
            if tool.once:
                actions.note_call(db, message.conversation, key, to_jsonable_python(result))
            shown = {key: "***" if key in tool.secret else value for key, value in arguments.items()}
            db.audit("tool_call", {"tool": name, "arguments": shown, "result": result}, message.conversation)
        return result

    def propose(self, name: str, arguments: dict[str, Any], summary: str) -> Proposal:
        """The proposal can be confirmed once it is stored with the reply that shows it."""
        return Proposal(
            id=secrets.token_hex(12),
            tool=self.tools[name].name,
            arguments=arguments,
            summary=summary,
            expires_at=self._database.clock() + PROPOSAL_LIFE,
        )

    def confirm(self, caller: Caller) -> Action:
        """Run the proposal that the caller's message said yes to. Doing so again returns the same action."""
        message = caller.message
        with self._database.write() as db:
            open_proposal = conversations.hold(db, message.conversation, caller.lease).proposal_id
            if open_proposal is None or message.proposal != open_proposal:
                raise NotConfirmed("the message isn't about the open proposal")
            if action := actions.for_proposal(db, open_proposal):
                return action
            proposal = actions.get_proposal(db, open_proposal)
            if db.now > proposal.expires_at:
                raise NotConfirmed("the proposal has expired")
            action = Action(
                id=secrets.token_hex(12),
                proposal_id=proposal.id,
                conversation_id=message.conversation,
                message_id=message.id,
                tool=proposal.tool,
                status="running",
                arguments=proposal.arguments,
                created_at=db.now,
            )
            actions.add(db, action)
            consent = {"proposal": proposal.id, "action": action.id, "words": message.text, "identity": caller.identity}
            db.audit("confirmation", consent, message.conversation)
            action.status, result = self._attempt(db, action, caller)
            action.result = to_jsonable_python(result)
            actions.settle(db, action)
        return action

    def _attempt(self, db: Session, action: Action, caller: Caller) -> tuple[Status, Any]:
        try:
            # A savepoint undoes a half-done effect and keeps the record of the attempt.
            with db.connection.begin_nested():
                result = self._run(db, self.tools[action.tool], caller, action.arguments, action.id)
        except Refusal as refusal:
            return "rejected", {"reason": str(refusal)}
        except Exception as error:
            log.exception("The tool %s failed in action %s", action.tool, action.id)
            return "failed", {"error": type(error).__name__}
        return ("awaiting_approval", result.result) if isinstance(result, AwaitingApproval) else ("succeeded", result)

    def _run(self, db: Session, tool: Tool, caller: Caller, arguments: dict[str, Any], key: str) -> Any:
        identity, arguments, order = caller.identity, dict(arguments), None
        if tool.needs != "nothing" and identity.method is None:
            raise Refusal("the customer isn't verified")
        if tool.needs == "order":
            # The lease doesn't stop two conversations about one order; this lock does.
            order = orders.get(db, arguments.pop("order"), lock=tool.writes)
            if order is None or not identity.opens(order):
                raise Refusal("the order isn't one of the verified customer's")
        customer = order.customer if order else orders.customer_by_email(db, identity.email) if identity.email else None
        context = Context(caller.message.conversation, identity, key, db, customer, order)
        return tool.function(context, **dict(self._schemas[tool.name](**arguments)))


def _schema(tool: Tool) -> type[BaseModel]:
    _, *parameters = inspect.signature(tool.function, eval_str=True).parameters.values()
    fields: dict[str, Any] = {
        one.name: (one.annotation, ... if one.default is one.empty else one.default) for one in parameters
    }
    return create_model(tool.name, __config__=ConfigDict(extra="forbid"), **fields)

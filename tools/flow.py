"""A flow is one thing that a customer can ask for: what it needs, what it would do, and doing it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from pydantic import BaseModel, ValidationError

from policies.orders import Order
from storage.actions import Action
from tools.case import Case
from tools.contract import Context, Needs, Refusal, Tool
from tools.plans import Notes, Stop, Terms
from tools.slots.slot import Slot, slots_of


class Flow:
    # The action's `tool`, and the name of its file in languages/*/flows.
    name: str
    topic: str
    # What replies call it.
    word = "request"
    writes = True
    needs: Needs = "order"
    # A request for some goods can turn into another for the same goods: a return into an exchange.
    is_about_goods = False
    # Unless the customer names another, it is about the order that was last spoken of.
    follows_the_last_order = True
    # It only reads, so where several orders fit, each is answered for.
    answers_for_all = False
    # A shop with no rules yet passes it to a person at once.
    needs_rules = False
    # A connected shop system is asked for the variants too.
    needs_products = False
    # A reply to its proposal is read as one to this kind. training/consent.md lists them.
    consent = "other"
    # A plug-in brings these. Sendback's own flows have theirs in each language.
    title = ""
    examples: Sequence[str] = ()

    class Slots(BaseModel):
        """What the customer has said so far. A proposal's arguments must be enough to fill it."""

    @cached_property
    def slots(self) -> list[Slot]:
        return slots_of(self.Slots, self.name)

    def suits(self, order: Order) -> bool:
        """Of several orders, those that suit are offered first."""
        return True

    def choices(self, slot: Slot, case: Case) -> Mapping[Any, str]:
        """A choice's values, with their labels."""
        return {choice: str(choice).replace("_", " ") for choice in slot.choices}

    def plan(self, case: Case, slots: Any, notes: Notes) -> Terms | None:
        """Returns what a yes would agree to, or raises a Stop. One that only reads leaves its answer in `notes`.

        It changes nothing, since it runs for every proposal, and again under the order's lock.
        """
        raise NotImplementedError

    def commit(self, context: Context, case: Case, terms: Terms) -> Any:
        """Acts, in the transaction that records the action, and returns its result."""
        raise NotImplementedError

    def undo(self, action: Action) -> tuple[str, dict[str, Any]] | None:
        """The flow that would take the action back, and its slots."""
        return None

    def terms_of(self, case: Case, arguments: dict[str, Any]) -> Terms | None:
        """A proposal's terms, worked out afresh. None unless they are still exactly those."""
        try:
            terms = self.plan(case, self.Slots(**arguments), Notes())
        except (Stop, ValidationError):
            return None
        return terms if terms and terms.arguments == arguments else None

    @cached_property
    def tool(self) -> Tool:
        """What the executor runs after a yes."""

        def run(context: Context, /, **arguments: Any) -> Any:
            case = Case.locked(context, has_order=self.needs == "order")
            if (terms := self.terms_of(case, arguments)) is None:
                raise Refusal("the terms have changed since they were shown")
            if verdict := terms.verdict:
                entry = {"rules": case.rule_set.version, "petition": verdict[0], "decision": verdict[1]}
                context.db.audit("verdict", {"action": context.idempotency_key, **entry}, context.conversation)
            return self.commit(context, case, terms)

        return Tool(run, self.name, self.__doc__ or "", needs=self.needs, local=True, is_a_flow=True)

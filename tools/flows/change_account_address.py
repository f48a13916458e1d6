"""Changing the address that a customer's account holds. No order goes anywhere else for it."""

from typing import Any

from pydantic import BaseModel

from shop import order_changes
from storage.actions import Action
from tools.case import Case
from tools.contract import Context
from tools.flow import Flow
from tools.plans import Declined, ForAPerson, NeedsAccount, Notes, Say, Terms
from tools.slots import address as address_slot
from tools.slots.address import Draft, NewAddress


class AccountAddressChange(Flow):
    """Change the account's address."""

    name, topic, needs = "change_account_address", "change_order", "customer"

    class Slots(BaseModel):
        address: NewAddress = Draft()

    def plan(self, case: Case, slots: Slots, notes: Notes) -> Terms:
        rule, before = case.rules.account_address_changes, case.customer.address if case.customer else None
        is_on = rule and self.name not in case.unavailable and case.customer
        if is_on and not case.holds_the_account:
            raise NeedsAccount
        country = before.country if before else next((one.country for one in case.their_orders), "")
        address = address_slot.settle(slots.address, country, known=address_slot.known_addresses(case, but=before))
        if not is_on:
            raise ForAPerson
        if address == before:
            notes.say("address_is_the_same")
            raise Declined(None)
        notes.cite(rule)
        arguments = {"address": address.model_dump(exclude_defaults=True)}
        return Terms(arguments, Say("change_account_address_summary", address=address), values={"address": address})

    def commit(self, context: Context, case: Case, terms: Terms) -> Any:
        order_changes.change_account(context.db, context.idempotency_key, context.customer, terms.values["address"])
        return {"before": context.customer.address}

    def undo(self, action: Action) -> tuple[str, dict[str, Any]] | None:
        return (self.name, {"address": action.result["before"]}) if action.result["before"] else None

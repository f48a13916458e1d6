"""What a customer's own account holds."""

from decimal import Decimal

from pydantic import BaseModel

from policies.money import nearest_minor
from policies.orders import PaymentMethod
from tools.case import Case
from tools.flow import Flow
from tools.plans import NeedsAccount, Notes


class AccountDetails(Flow):
    """Show the account's email, address, payment methods and balances."""

    name, topic, writes, needs = "account_details", "other", False, "customer"

    def plan(self, case: Case, slots: BaseModel, notes: Notes) -> None:
        if not (case.customer and case.holds_the_account):
            raise NeedsAccount
        currency = next((order.currency for order in case.their_orders), None)
        methods = [
            (one, nearest_minor(_balance(one, case), currency) if one.balance and currency else None)
            for one in case.customer.payment_methods
        ]
        notes.say("account_details", customer=case.customer, methods=methods, currency=currency)


def _balance(method: PaymentMethod, case: Case) -> Decimal:
    """The shop's own system has yet to hear of what this chat has charged to it."""
    done = [one.arguments for one in case.actions if one.status == "succeeded"]
    charged = [one["difference"] for one in done if one.get("payment_method") == method.id and "difference" in one]
    charged += [one["amount"] for one in done if one.get("method") == method.id and "amount" in one]
    return Decimal(method.balance or 0) - sum(map(Decimal, charged))

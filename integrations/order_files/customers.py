"""The customer of an order, for sources that give customers no id."""

from integrations.order_files.checks import is_email
from policies.orders import Customer

GUEST = "guest of order "


def customer_of(number: str, email: str, name: str = "", postcode: str = "", tier: str = "") -> Customer:
    """Only a real address joins orders. Two people who both gave "n/a" are still two people."""
    email = email.casefold() if is_email(email) else ""
    return Customer(id=email or GUEST + number, name=name, email=email, postcode=postcode, tier=tier or None)


def is_guest(customer: Customer) -> bool:
    """Made up by an import, for an order with no address that could join it to others."""
    return customer.id.startswith(GUEST) or (customer.id == customer.email and not is_email(customer.email))

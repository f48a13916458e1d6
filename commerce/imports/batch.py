"""What a file holds, whatever its format."""

from dataclasses import dataclass, field

from policies.orders import Customer, Order, Product


@dataclass
class Batch:
    customers: list[Customer] = field(default_factory=list)
    products: list[Product] = field(default_factory=list)
    orders: list[Order] = field(default_factory=list)

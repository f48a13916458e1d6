"""Sendback's own JSON format, described in docs/orders.md."""

import json
from collections.abc import Callable
from datetime import UTC, datetime, tzinfo
from decimal import Decimal
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from commerce.imports import saving, shares
from policies.conditions import country_code
from policies.money import to_minor
from policies.orders import Customer, Line, Order, OrderStatus, Payment, Product, lookup_key
from storage.files import BadFile, describe


def _plausible(time: datetime) -> datetime:
    if not 1970 < time.year < 2200:
        raise ValueError("isn't a date like 2026-12-31T14:05:00Z")
    return time


Money = Annotated[Decimal, Field(ge=0, lt=10**12)]
Name = Annotated[str, Field(min_length=1)]
Country = Annotated[str, AfterValidator(lambda name: name and country_code(name))]
Time = Annotated[datetime, AfterValidator(_plausible)]


class Record(BaseModel):
    # A misspelt `discount` must not pass as a line without one.
    model_config = ConfigDict(
        extra="forbid", str_max_length=1000, coerce_numbers_to_str=True, str_strip_whitespace=True
    )


class CustomerRecord(Record):
    id: Name
    name: str = ""
    email: str = ""
    postcode: str = ""
    tier: str | None = None


class VariantRecord(Record):
    sku: Name
    options: dict[str, str] = {}
    price: Money
    in_stock: bool = True


class ProductRecord(Record):
    id: Name
    name: Name
    category: str = ""
    tags: list[str] = []
    variants: list[VariantRecord] = []


class LineRecord(Record):
    id: Name
    name: Name
    sku: str = ""
    product: str | None = None
    category: str = ""
    options: dict[str, str] = {}
    tags: list[str] = []
    quantity: int = Field(ge=1, le=10**6)
    unit_price: Money
    discount: Money = Decimal(0)
    tax: Money = Decimal(0)
    offer: str = Field(default="", description="Lines of one multi-buy offer share their discounts.")
    returned: int = Field(default=0, ge=0, description="Units that the shop's own system has taken back.")
    shipped: bool = True
    shipped_at: Time | None = None
    delivered_at: Time | None = None


class PaymentRecord(Record):
    method: Name
    label: str = ""
    amount: Money


class OrderRecord(Record):
    number: Name
    customer: Name | CustomerRecord
    status: OrderStatus
    currency: str = Field(pattern=r"^[A-Za-z]{3}$")
    placed_at: Time
    shipped_at: Time | None = None
    delivered_at: Time | None = None
    promotions: list[str] = []
    shipping: Money = Decimal(0)
    discount: Money = Field(default=Decimal(0), description="For the whole order, beside those of its lines.")
    prices_include_tax: bool = False
    postcode: str = ""
    country: Country = ""
    refunded: Money = Decimal(0)
    tracking: str | None = None
    payments: list[PaymentRecord] = []
    lines: list[LineRecord] = Field(min_length=1, max_length=2500)


class File(Record):
    customers: list[CustomerRecord] = []
    products: list[ProductRecord] = []
    orders: list[OrderRecord] = []


def read(text: str, known_customer: Callable[[str], Customer | None], zone: tzinfo = UTC) -> list[saving.Record]:
    try:
        file = File.model_validate(json.loads(text, parse_float=Decimal))
    except json.JSONDecodeError as error:
        raise BadFile(f"line {error.lineno}, column {error.colno} isn't valid JSON: {error.msg}") from error
    except ValidationError as error:
        raise BadFile("\n".join(map(describe, error.errors()[:5]))) from error
    except (RecursionError, ValueError) as error:
        raise BadFile("it nests too deeply, or has a number that is too long") from error
    customers = {record.id: Customer(**record.model_dump()) for record in file.customers}
    orders: dict[str, Order] = {}
    for record in file.orders:
        order = read_order(record, lambda id: customers.get(id) or known_customer(id), zone)
        if (first := orders.setdefault(lookup_key(order.number), order)) is not order:
            raise BadFile(f"the orders {first.number} and {order.number} have the same number, apart from punctuation")
    products = [Product(**record.model_dump(mode="json")) for record in file.products]
    return [*customers.values(), *products, *orders.values()]


def read_order(record: OrderRecord, known_customer: Callable[[str], Customer | None], zone: tzinfo) -> Order:
    given = record.customer
    customer = known_customer(given) if isinstance(given, str) else Customer(**given.model_dump())
    try:
        return _order(record, customer, zone)
    except ValueError as error:
        raise BadFile(f"order {record.number}: {error}") from error


def _order(record: OrderRecord, customer: Customer | None, zone: tzinfo) -> Order:
    if customer is None:
        raise ValueError(f"there is no customer '{record.customer}'. Add one under `customers`, or give it in full")
    if not lookup_key(record.number):
        raise ValueError("its number has no letter or digit")
    if len({line.id for line in record.lines}) < len(record.lines):
        raise ValueError("two of its lines have the same id")
    currency = record.currency.upper()

    def as_stored(value: Any) -> Any:
        if isinstance(value, datetime):
            return value.replace(tzinfo=value.tzinfo or zone)
        return to_minor(value, currency) if isinstance(value, Decimal) else value

    def fields(part: Record, *without: str) -> dict[str, Any]:
        return {name: as_stored(value) for name, value in part if name not in without}

    lines = [Line(**fields(line, "offer", "tax")) for line in record.lines]
    if overdrawn := [line.id for line in lines if shares.net(line) < 0]:
        raise ValueError(f"the discount on line {overdrawn[0]} is more than its price")
    if as_stored(record.discount) > sum(map(shares.net, lines)):
        raise ValueError("its discount is more than its lines cost")
    lines = shares.with_tax(lines, [as_stored(line.tax) for line in record.lines], included=record.prices_include_tax)
    lines = shares.with_offers(lines, [line.offer for line in record.lines])
    lines = shares.with_discount(lines, as_stored(record.discount))
    payments = [Payment(**fields(payment)) for payment in record.payments]
    parts = {"customer": customer, "currency": currency, "lines": lines, "payments": payments}
    return Order(**fields(record, "discount", "prices_include_tax") | parts)

"""Sendback's own JSON format, described in docs/orders.md."""

import json
from collections.abc import Callable
from datetime import UTC, datetime, tzinfo
from decimal import Decimal
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from commerce.imports.batch import Batch
from policies.money import to_minor
from policies.orders import Customer, Line, Order, OrderStatus, Payment, Product, lookup_key
from storage.files import BadFile, describe

Money = Annotated[Decimal, Field(ge=0, lt=10**12)]
Name = Annotated[str, Field(min_length=1)]
Time = Annotated[datetime, AfterValidator(lambda time, info: time.replace(tzinfo=time.tzinfo or info.context))]


class Record(BaseModel):
    # A misspelt `discount` must not pass as a line without one.
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, str_strip_whitespace=True)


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


class PaymentRecord(Record):
    method: Name
    label: str = ""
    amount: Money


class OrderRecord(Record):
    number: Name
    customer: Name
    status: OrderStatus
    currency: str = Field(pattern=r"^[A-Za-z]{3}$")
    placed_at: Time
    shipped_at: Time | None = None
    delivered_at: Time | None = None
    promotions: list[str] = []
    shipping: Money = Decimal(0)
    refunded: Money = Decimal(0)
    tracking: str | None = None
    payments: list[PaymentRecord] = []
    lines: list[LineRecord] = Field(min_length=1)


class File(Record):
    customers: list[CustomerRecord] = []
    products: list[ProductRecord] = []
    orders: list[OrderRecord] = []


def read(text: str, known_customer: Callable[[str], Customer | None], zone: tzinfo = UTC) -> Batch:
    try:
        file = File.model_validate(json.loads(text, parse_float=Decimal), context=zone)
    except json.JSONDecodeError as error:
        raise BadFile(f"line {error.lineno}, column {error.colno} isn't valid JSON: {error.msg}") from error
    except ValidationError as error:
        raise BadFile("\n".join(map(describe, error.errors()[:5]))) from error
    customers = {record.id: Customer(**record.model_dump()) for record in file.customers}
    batch = Batch(list(customers.values()), [Product(**record.model_dump(mode="json")) for record in file.products])
    for record in file.orders:
        try:
            batch.orders.append(_order(record, customers.get(record.customer) or known_customer(record.customer)))
        except ValueError as error:
            raise BadFile(f"order {record.number}: {error}") from error
    return batch


def _order(record: OrderRecord, customer: Customer | None) -> Order:
    if customer is None:
        raise ValueError(f"there is no customer '{record.customer}'. Add one under `customers`")
    if not lookup_key(record.number):
        raise ValueError("its number has no letter or digit")
    if len({line.id for line in record.lines}) < len(record.lines):
        raise ValueError("two of its lines have the same id")
    currency = record.currency.upper()

    def in_minor_units(part: Record) -> dict[str, Any]:
        return {key: to_minor(value, currency) if isinstance(value, Decimal) else value for key, value in part}

    lines = [Line(**in_minor_units(line)) for line in record.lines]
    if overdrawn := [line.id for line in lines if line.discount > line.quantity * line.unit_price]:
        raise ValueError(f"the discount on line {overdrawn[0]} is more than its price")
    payments = [Payment(**in_minor_units(payment)) for payment in record.payments]
    parts = {"customer": customer, "currency": currency, "lines": lines, "payments": payments}
    return Order(**in_minor_units(record) | parts)

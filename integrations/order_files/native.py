"""Sendback's own JSON format, described in docs/orders.md, and how one of its orders is read."""

from collections.abc import Callable
from datetime import datetime, tzinfo
from decimal import Decimal
from itertools import product
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PlainSerializer

from integrations.order_files import checks, shares
from integrations.order_files.mistakes import Mistake
from policies.conditions import country_code
from policies.money import to_minor
from policies.orders import Customer, Line, Order, OrderStatus, Payment, lookup_key


def _plausible(time: datetime) -> datetime:
    if not 1970 < time.year < 2200:
        raise ValueError("isn't a date like 2026-12-31T14:05:00Z")
    return time


def _or_nothing(text: str) -> str:
    return "" if checks.is_blank(text) else text


def _one_address(email: str) -> str:
    if email and not checks.is_email(email):
        raise ValueError(checks.NOT_AN_EMAIL)
    return email


def _known_currency(code: str) -> str:
    if not checks.is_currency_code(code):
        raise ValueError(checks.NOT_A_CURRENCY)
    return code


Postcode = Annotated[str, AfterValidator(_or_nothing)]
Email = Annotated[str, AfterValidator(_or_nothing), AfterValidator(_one_address)]
Currency = Annotated[str, Field(pattern=r"^[A-Za-z]{3}$"), AfterValidator(_known_currency)]
Money = Annotated[Decimal, Field(ge=0, lt=10**12)]
Name = Annotated[str, Field(min_length=1)]
Country = Annotated[str, AfterValidator(lambda name: name and country_code(name))]
Time = Annotated[datetime, AfterValidator(_plausible)]


class Record(BaseModel):
    # A misspelt `discount` must not pass as a line without one.
    model_config = ConfigDict(
        extra="forbid", str_max_length=1000, coerce_numbers_to_str=True, str_strip_whitespace=True
    )


class AddressRecord(Record):
    line1: Name
    line2: str = ""
    city: Name
    region: str = ""
    postcode: str = ""
    country: Country


class PaymentMethodRecord(Record):
    id: Name
    method: Name
    label: str = ""
    balance: Annotated[Money, PlainSerializer(str)] | None = None


class CustomerRecord(Record):
    id: Name
    name: str = ""
    email: Email = ""
    postcode: Postcode = ""
    tier: str | None = None
    address: AddressRecord | None = None
    payment_methods: list[PaymentMethodRecord] = []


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
    compare_at_price: Money | None = None
    weight_grams: int | None = Field(default=None, ge=0)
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
    reference: str = ""


class OrderRecord(Record):
    number: Name
    customer: Name | CustomerRecord
    status: OrderStatus
    currency: Currency
    placed_at: Time
    shipped_at: Time | None = None
    delivered_at: Time | None = None
    promotions: list[str] = []
    shipping: Money = Decimal(0)
    discount: Money = Field(default=Decimal(0), description="For the whole order, beside those of its lines.")
    prices_include_tax: bool = False
    postcode: Postcode = ""
    country: Country = ""
    shipping_address: AddressRecord | None = None
    refunded: Money = Decimal(0)
    tracking: str | None = None
    payments: list[PaymentRecord] = []
    lines: list[LineRecord] = Field(min_length=1, max_length=2500)


class File(Record):
    customers: list[CustomerRecord] = []
    products: list[ProductRecord] = []
    orders: list[OrderRecord] = []


def read_order(record: OrderRecord, known_customer: Callable[[str], Customer | None], zone: tzinfo) -> Order:
    given = record.customer
    customer = known_customer(given) if isinstance(given, str) else Customer(**given.model_dump())
    if customer is None:
        mend = "Add or mend one under `customers`, or give it in full"
        raise Mistake(
            f"order {record.number}: there is no customer '{given}'. {mend}", f"its customer is unknown. {mend}"
        )
    try:
        return _order(record, customer, zone)
    except ValueError as error:
        raise Mistake(f"order {record.number}: {error}", str(error)) from error


def _order(record: OrderRecord, customer: Customer, zone: tzinfo) -> Order:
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

    for part, name in product((record, *record.lines), ("shipped_at", "delivered_at")):
        if checks.is_too_early(as_stored(getattr(part, name)), as_stored(record.placed_at)):
            raise ValueError(f"its {name} {checks.TOO_EARLY}")
    lines = [Line(**fields(line, "offer", "tax")) for line in record.lines]
    if overdrawn := [line.id for line in lines if shares.net(line) < 0]:
        raise ValueError(f"the discount on line {overdrawn[0]} is more than its price")
    if as_stored(record.discount) > sum(map(shares.net, lines)):
        raise ValueError("its discount is more than its lines cost")
    lines = shares.with_tax(lines, [as_stored(line.tax) for line in record.lines], included=record.prices_include_tax)
    lines = shares.with_offers(lines, [line.offer for line in record.lines])
    lines = shares.with_discount(lines, as_stored(record.discount))
    payments = [Payment(**fields(payment)) for payment in record.payments]
    parts: dict[str, Any] = {"customer": customer, "currency": currency, "lines": lines, "payments": payments}
    if address := record.shipping_address:
        parts |= {"shipping_address": address.model_dump(), "country": record.country or address.country}
    return Order(**fields(record, "discount", "prices_include_tax") | parts)

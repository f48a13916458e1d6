"""What the owner says about a file, where the file can't say it. docs/orders.md describes columns.yaml."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from integrations.order_files import checks
from policies.orders import OrderStatus
from shop.errors import ShopError
from storage.files import BadFile, decode
from storage.yaml_files import parse_yaml

DateOrder = Literal["dmy", "mdy"]
DecimalMark = Literal["point", "comma"]
Tax = Literal["included", "added"]


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)
    date_order: DateOrder | None = None
    decimal: DecimalMark | None = None
    tax: Tax | None = None
    # Each field's header, or else its value for every row.
    columns: dict[str, str] = {}
    values: dict[str, str] = {}
    statuses: dict[str, OrderStatus] = {}
    ignore: list[str] = []


class Hints(BaseModel):
    """What someone says of one import, beside the shop's mapping."""

    date_order: Literal["dmy", "mdy"] | None = None
    decimal: Literal["point", "comma"] | None = None
    tax: Literal["included", "added"] | None = None
    currency: str | None = None


def options_from(mapping: Path, hints: Hints) -> Options:
    if hints.currency and not checks.is_currency_code(hints.currency):
        raise ShopError(f"The currency '{hints.currency}' {checks.NOT_A_CURRENCY}.")
    try:
        options = parse_yaml(decode(mapping.read_bytes()), Options) if mapping.exists() else Options()
    except BadFile as error:
        raise ShopError(f"{mapping.name}, {error}") from error
    values = options.values | ({"currency": hints.currency} if hints.currency else {})
    flags = hints.model_dump(include={"date_order", "decimal", "tax"}, exclude_none=True)
    return options.model_copy(update=flags | {"values": values})

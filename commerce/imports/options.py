"""What the owner says about a file, where the file can't say it. docs/orders.md describes columns.yaml."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from policies.orders import OrderStatus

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

"""The products that a question is about."""

from typing import Annotated

from pydantic import BaseModel

from tools.slots.slot import Is


class AskedAbout(BaseModel):
    # Of any of its variants. With none, the words fit no product.
    sku: str | None = None
    words: str = ""
    # The SKUs that were asked for, in stock or not. None is all of them.
    fitting: list[str] | None = None


Products = Annotated[list[AskedAbout], Is("products")]

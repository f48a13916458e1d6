"""Finds a sheet's header row, and which kind of file it is."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from commerce.imports.cells import Row
from commerce.imports.options import Options
from policies.orders import Order, Product
from storage.files import BadFile

ABOUT_REFUNDS = "refund|return|erstatt|retour|rembours"
ABOUT_MONEY = re.compile(
    f"^disc|discount|coupon|tax|^vat|^[gh]st|^net|amount|rabatt|gutschein|steuer|mwst|^ust|remise|réduc|tva|{ABOUT_REFUNDS}"
)


@dataclass(frozen=True)
class Format:
    name: str
    # Each field's usual headers, the likeliest first. A field's own name always counts.
    fields: Mapping[str, Sequence[str]]
    required: Sequence[str]
    dates: Sequence[str]
    amounts: Sequence[str]
    # Rows with the same key make one order or product.
    key: Callable[[Row], str]
    build: Callable[[list[Row]], Order | Product]
    # Its headers vary, so an unknown one might change what was paid.
    is_open: bool = False


@dataclass(frozen=True)
class Layout:
    format: Format
    header: list[str]
    positions: dict[str, int]
    missing: list[str]

    @property
    def unread(self) -> list[str]:
        return [name for at, name in enumerate(self.header) if name and at not in self.positions.values()]

    @property
    def fit(self) -> tuple[bool, int]:
        # An order file that lacks a column mustn't pass for a products file, which needs fewer.
        return len(self.missing) < len(self.format.required) / 2, len(self.format.required) - len(self.missing)


def column_key(header: str) -> str:
    return re.sub(r"[\W_]", "", header.replace("%", "percent")).casefold()


def lay_out(format: Format, header: list[str], options: Options) -> Layout:
    keys, positions = list(map(column_key, header)), dict[str, int]()
    spoken_for = set(map(column_key, [*options.columns.values(), *options.ignore] if format.is_open else ()))
    for name, usual in format.fields.items():
        candidates = [key for key in map(column_key, (name, *usual)) if key not in spoken_for]
        mapped = column_key(options.columns.get(name, ""))
        for key in filter(None, [mapped, *candidates]):
            if key in keys and name not in positions:
                positions[name] = keys.index(key)
                spoken_for.add(key)
    missing = [name for name in format.required if name not in positions and name not in options.values]
    return Layout(format, header, positions, missing)


def check(layout: Layout, number: int, options: Options) -> None:
    """Refuses a header that would be misread."""
    format, keys = layout.format, list(map(column_key, layout.header))
    if layout.missing:
        mend = " Name it under `columns`, or give it under `values`, in columns.yaml" if format.is_open else ""
        raise BadFile(f"it looks like {format.name}, but row {number} has no column {', '.join(layout.missing)}.{mend}")
    for at in layout.positions.values():
        if keys.count(keys[at]) > 1:
            raise BadFile(f"row {number} has the column '{layout.header[at]}' twice. Rename the one that isn't meant")
    if not format.is_open:
        return
    for name, header in options.columns.items():
        if name in format.fields and column_key(header) not in keys:
            raise BadFile(f"columns.yaml reads {name} from '{header}', but row {number} has no such column")
    ignored = set(map(column_key, options.ignore))
    for header in layout.unread:
        key = column_key(header)
        is_checked_by_total = "total" in layout.positions and not re.search(ABOUT_REFUNDS, key)
        if ABOUT_MONEY.search(key) and key not in ignored and not is_checked_by_total:
            raise BadFile(
                f"the column '{header}' may change what is refunded. "
                "In columns.yaml, name its field under `columns`, or list it under `ignore`"
            )

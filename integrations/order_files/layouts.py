"""How well a row fits a kind of file as its header, and which column then holds each field."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from integrations.order_files.cells import Row
from integrations.order_files.options import DateOrder, Options
from policies.orders import Order, Product
from storage.files import BadFile

ABOUT_REFUNDS = "refund|return|erstatt|retour|rembours"
ABOUT_MONEY = re.compile(
    f"^disc|discount|coupon|tax|^vat|^[gh]st|^net|amount|rabatt|gutschein|steuer|mwst|^ust|remise|réduc|tva|{ABOUT_REFUNDS}"
)
# Fields from which a needed one can be worked out.
INSTEAD = {"unit_price": ("line_subtotal", "line_total"), "quantity": ("units_left",)}


@dataclass(frozen=True)
class Format:
    name: str
    # Each field's usual headers, the likeliest first.
    fields: Mapping[str, Sequence[str]]
    required: Sequence[str]
    dates: Sequence[str]
    amounts: Sequence[str]
    # Rows with the same key make one order or product.
    key: Callable[[Row], str]
    build: Callable[[list[Row]], Order | Product]
    # Headers that give away the platform which wrote the file. One is enough.
    marks: Sequence[str] = ()
    # Its headers vary, so an unknown one might change what was paid.
    is_open: bool = False
    # Its headers never vary, so columns.yaml must be meant for another file.
    is_fixed: bool = False
    # Columns that come in any number, each read under its own key.
    numbered: re.Pattern[str] | None = None
    # A field that holds for the rows below, until one has its own.
    carried: str = ""
    # How the platform writes 03/04/2026.
    date_order: DateOrder | None = None
    # What the owner should know of every such file.
    caveat: str = ""


@dataclass(frozen=True)
class Layout:
    format: Format
    header: list[str]
    positions: dict[str, int]
    # The fields that the owner has given one value for.
    constants: dict[str, str]

    @property
    def missing(self) -> list[str]:
        known = self.positions.keys() | self.constants.keys()
        return [name for name in self.format.required if known.isdisjoint((name, *INSTEAD.get(name, ())))]

    @property
    def unread(self) -> list[str]:
        return [name for at, name in enumerate(self.header) if name and at not in self.positions.values()]

    @property
    def is_plausible(self) -> bool:
        marks = set(map(column_key, self.format.marks))
        is_marked = not marks or not marks.isdisjoint(map(column_key, self.header))
        return is_marked and len(self.missing) < len(self.format.required) / 2

    @property
    def fit(self) -> tuple[bool, bool, bool, int]:
        """Best is a platform's whole header, then one that order lines can be read from, then the most columns.

        By the last, an order file that lacks a column doesn't pass for a products file, which needs fewer.
        """
        format, missing = self.format, self.missing
        is_whole_export = bool(format.marks) and set(missing) <= {"currency"}
        # A plug-in's prices and discounts mean something else, so its file never passes for a plain table.
        is_table = format.is_open and (bool(format.marks) or not missing)
        return self.is_plausible, is_whole_export, is_table, len(format.required) - len(missing)


@lru_cache(maxsize=2048)
def column_key(header: str) -> str:
    # "Item #" is a line's number, and mustn't pass for "Item".
    spelt_out = re.sub(r"(?i)^item ?#$", "item number", header).replace("%", "percent")
    return re.sub(r"[\W_]", "", spelt_out).casefold()


def lay_out(format: Format, header: list[str], options: Options) -> Layout:
    keys, positions = list(map(column_key, header)), dict[str, int]()
    columns, values = ({}, {}) if format.is_fixed else (options.columns, options.values)
    spoken_for = set(map(column_key, [*columns.values(), *options.ignore] if format.is_open else ()))
    for name, usual in format.fields.items():
        candidates = [
            key for key in map(column_key, usual if format.is_fixed else (name, *usual)) if key not in spoken_for
        ]
        for key in filter(None, [column_key(columns.get(name, "")), *candidates]):
            if key in keys and name not in positions:
                positions[name] = keys.index(key)
                spoken_for.add(key)
    if format.numbered:
        positions |= {key: at for at, key in enumerate(keys) if format.numbered.fullmatch(key)}
    return Layout(format, header, positions, {name: values[name] for name in values.keys() & format.fields.keys()})


def check(layout: Layout, number: int, options: Options) -> None:
    """Refuses a header that would be misread."""
    format, keys = layout.format, list(map(column_key, layout.header))
    if layout.missing:
        raise BadFile(f"it looks like {format.name}, but row {number} has no column {_ask_for(layout)}")
    for at in layout.positions.values():
        if keys.count(keys[at]) > 1:
            raise BadFile(f"row {number} has the column '{layout.header[at]}' twice. Rename the one that isn't meant")
    if not format.is_open:
        return
    for name, header in options.columns.items():
        if name in format.fields and column_key(header) not in keys:
            raise BadFile(f"columns.yaml reads {name} from '{header}', but row {number} has no such column")
    ignored = set(map(column_key, options.ignore))
    # A plug-in's other columns about refunds only break down the one that is read.
    knows_refunds = bool(format.marks and layout.positions.keys() & {"refunded", "refunds"})
    for header in layout.unread:
        key = column_key(header)
        is_checked = "total" in layout.positions and (knows_refunds or not re.search(ABOUT_REFUNDS, key))
        if ABOUT_MONEY.search(key) and key not in ignored and not is_checked:
            raise BadFile(
                f"the column '{header}' may change what is refunded. "
                "In columns.yaml, name its field under `columns`, or list it under `ignore`"
            )


def _ask_for(layout: Layout) -> str:
    format, missing = layout.format, layout.missing
    if format.is_fixed:
        return f"{', '.join(format.fields[name][0] for name in missing)}. Export it again, with all its columns"
    if missing == ["currency"]:
        return "for the currency. Say which it is, as in --currency EUR"
    return f"{', '.join(missing)}. Name it under `columns`, or give it under `values`, in columns.yaml"

"""A slot's kind follows from its type, in a flow's `Slots` and in a plug-in's signature alike."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import BaseModel, TypeAdapter
from pydantic.fields import FieldInfo

from tools.contract import Choices
from tools.slots.json_schemas import plain

Plain = Literal["text", "number", "date", "choice", "yes_no"]
Goods = Literal["line", "lines", "mentioned", "products"]
Kind = Literal[Plain, Goods, "address", "payment", "reason", "refund_to", "remedy", "return_number", "photos"]
BY_JSON_TYPE: dict[str, Kind] = {"string": "text", "integer": "number", "number": "number", "boolean": "yes_no"}


@dataclass(frozen=True)
class Is:
    """Marks a field with a kind that its type doesn't show."""

    kind: Kind


@dataclass(frozen=True)
class Slot:
    name: str
    kind: Kind
    required: bool
    description: str
    choices: tuple[Any, ...]
    pattern: str | None
    adapter: TypeAdapter[Any]
    # It takes a list of such values.
    is_many: bool = False
    look_up: Choices | None = None

    @property
    def label(self) -> str:
        return self.name.replace("_", " ")


def slots_of(model: type[BaseModel], owner: str) -> list[Slot]:
    """Raises TypeError if it requires something that a customer can't be asked for."""
    found = {name: _slot(name, field) for name, field in model.model_fields.items()}
    for name, slot in found.items():
        if slot is None and model.model_fields[name].is_required():
            kinds = "text, a number, a date, a choice, a bool, a Line or an Address"
            raise TypeError(f"the parameter '{name}' of {owner} isn't {kinds}")
    return list(filter(None, found.values()))


def _slot(name: str, field: FieldInfo) -> Slot | None:
    adapter = TypeAdapter[Any](annotated(field.annotation, *field.metadata, None))
    whole = adapter.json_schema()
    schema = plain(whole, whole)
    if is_many := schema.get("type") == "array":
        schema = plain(schema.get("items", {}), whole)
    look_up = _marker(field, Choices)
    choices = tuple(schema.get("enum") or ([schema["const"]] if "const" in schema else ()))
    kind = marker.kind if (marker := _marker(field, Is)) else "choice" if choices or look_up else _plain_kind(schema)
    if kind is None or (is_many and kind in ("yes_no", "address")):
        return None
    question = field.description or _marker(field, str) or ""
    return Slot(name, kind, field.is_required(), question, choices, schema.get("pattern"), adapter, is_many, look_up)


def _plain_kind(schema: Mapping[str, Any]) -> Kind | None:
    return "date" if schema.get("format") == "date" else BY_JSON_TYPE.get(schema.get("type", ""))


def _marker(field: FieldInfo, kind: type) -> Any:
    """On the field's own type, or on that of a list's members."""
    inner = [
        one for member in get_args(field.annotation) if get_origin(member) is Annotated for one in member.__metadata__
    ]
    return next((one for one in (*field.metadata, *inner) if isinstance(one, kind)), None)


def annotated(*parts: Any) -> Any:
    return Annotated[parts]

"""A tool's arguments: their types, and the kind of question that gets each."""

import inspect
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, create_model

from tools.contract import Tool

Kind = Literal["text", "number", "date", "choice", "yes_no"]
TYPES: dict[str, Any] = {"string": str, "integer": int, "number": float, "boolean": bool}
KINDS: dict[str, Kind] = {"string": "text", "integer": "number", "number": "number", "boolean": "yes_no"}
LIMITS = {"minimum": "ge", "maximum": "le", "minLength": "min_length", "maxLength": "max_length", "pattern": "pattern"}


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: Kind
    required: bool
    description: str
    choices: tuple[Any, ...]
    pattern: str | None
    adapter: TypeAdapter[Any]

    @property
    def label(self) -> str:
        return self.name.replace("_", " ")


def model_of(tool: Tool) -> type[BaseModel]:
    fields: dict[str, Any] = dict(tool.parameters or {})
    if tool.parameters is None:
        _, *declared = inspect.signature(tool.function, eval_str=True).parameters.values()
        if untyped := [one.name for one in declared if one.annotation is one.empty]:
            raise TypeError(f"the parameter '{untyped[0]}' of {tool.name} needs a type, such as str or date")
        fields = {one.name: (one.annotation, ... if one.default is one.empty else one.default) for one in declared}
    return create_model(tool.name, __config__=ConfigDict(extra="forbid", allow_inf_nan=False), **fields)


def parameters_of(tool: Tool) -> list[Parameter]:
    """Raises TypeError if the tool requires something that a customer can't be asked for."""
    found = []
    for name, field in model_of(tool).model_fields.items():
        adapter = TypeAdapter[Any](_annotated(field.annotation, *field.metadata, None))
        whole = adapter.json_schema()
        schema = _plain(whole, whole)
        choices = tuple(schema.get("enum") or ([schema["const"]] if "const" in schema else ()))
        kind = "choice" if choices else "date" if schema.get("format") == "date" else KINDS.get(schema.get("type", ""))
        if kind is None and field.is_required():
            raise TypeError(f"the parameter '{name}' of {tool.name} isn't text, a number, a date, a choice or a bool")
        question = field.description or next((note for note in field.metadata if isinstance(note, str)), "")
        found += (
            [Parameter(name, kind, field.is_required(), question, choices, schema.get("pattern"), adapter)]
            if kind
            else []
        )
    return found


def from_json_schema(whole: Mapping[str, Any]) -> dict[str, tuple[Any, Any]]:
    fields = {}
    for name, declared in whole.get("properties", {}).items():
        schema = _plain(declared, whole)
        kind = date if schema.get("format") == "date" else TYPES.get(schema.get("type", ""), Any)
        kind = Literal[*schema["enum"]] if "enum" in schema else kind
        limits = {ours: schema[theirs] for theirs, ours in LIMITS.items() if theirs in schema}
        annotation = _annotated(kind, Field(description=declared.get("description"), **limits))
        fields[name] = (annotation, ...) if name in whole.get("required", ()) else (annotation | None, None)
    return fields


def _annotated(*parts: Any) -> Any:
    return Annotated[parts]


def _plain(schema: Mapping[str, Any], whole: Mapping[str, Any]) -> Mapping[str, Any]:
    """Looks through `Optional` and references."""
    schema = next((one for one in schema.get("anyOf", ()) if one.get("type") != "null"), schema)
    definition: Mapping[str, Any] = whole.get("$defs", {}).get(schema.get("$ref", "").rpartition("/")[2], schema)
    return definition

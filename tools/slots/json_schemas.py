"""Arguments that are described by a JSON schema, as those of YAML, MCP and LangChain tools are."""

from collections.abc import Mapping
from datetime import date
from typing import Annotated, Any, Literal

from pydantic import Field

TYPES: dict[str, Any] = {"string": str, "integer": int, "number": float, "boolean": bool}
LIMITS = {"minimum": "ge", "maximum": "le", "minLength": "min_length", "maxLength": "max_length", "pattern": "pattern"}


def from_json_schema(whole: Mapping[str, Any]) -> dict[str, tuple[Any, Any]]:
    """Each argument's type and default."""
    fields = {}
    for name, declared in whole.get("properties", {}).items():
        annotation: Any = _type_of(plain(declared, whole), whole, declared.get("description"))
        fields[name] = (annotation, ...) if name in whole.get("required", ()) else (annotation | None, None)
    return fields


def plain(schema: Mapping[str, Any], whole: Mapping[str, Any]) -> Mapping[str, Any]:
    """Looks through `Optional` and references."""
    schema = next((one for one in schema.get("anyOf", ()) if one.get("type") != "null"), schema)
    definition: Mapping[str, Any] = whole.get("$defs", {}).get(schema.get("$ref", "").rpartition("/")[2], schema)
    return definition


def _type_of(schema: Mapping[str, Any], whole: Mapping[str, Any], description: str | None) -> Any:
    kind: Any = date if schema.get("format") == "date" else TYPES.get(schema.get("type", ""), Any)
    if "enum" in schema:
        kind = Literal[*schema["enum"]]
    elif schema.get("type") == "array" and (member := plain(schema.get("items", {}), whole)).get("type") != "array":
        kind = list.__class_getitem__(_type_of(member, whole, None))
    limits = {ours: schema[theirs] for theirs, ours in LIMITS.items() if theirs in schema}
    return Annotated[kind, Field(description=description, **limits)]

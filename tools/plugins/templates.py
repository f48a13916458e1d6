"""What the YAML tools share: their options, and the placeholders in their values."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import to_jsonable_python

from tools.contract import Context, Needs

# ${NAME} is from the environment. {name} and {order.number} are from the conversation.
PLACEHOLDER = re.compile(r"\$\{(\w+)\}|\{(\w+(?:\.\w+)*)\}")
KNOWN: dict[Needs, set[str]] = {"nothing": {"idempotency_key"}}
KNOWN["customer"] = KNOWN["nothing"] | {f"customer.{name}" for name in ("id", "name", "email", "postcode", "tier")}
KNOWN["order"] = KNOWN["customer"] | {f"order.{name}" for name in ("number", "status", "currency", "tracking")}


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Behaviour(Strict):
    examples: list[str] = []
    writes: bool = True
    needs: Needs = "order"
    approval: bool = False
    timeout: float = Field(default=10, gt=0)

    def options(self) -> dict[str, Any]:
        return self.model_dump(include=set(Behaviour.model_fields))


def check(template: Any, names: set[str], environ: Mapping[str, str]) -> None:
    for variable, name in PLACEHOLDER.findall(repr(template)):
        if variable and not environ.get(variable):
            raise ValueError(f"the environment variable {variable} isn't set")
        if name and name not in names:
            raise ValueError(f"{{{name}}} isn't one of {', '.join(sorted(names))}")


def values_of(context: Context, needs: Needs, arguments: Mapping[str, Any]) -> dict[str, Any]:
    values = {
        name: getattr(getattr(context, name.split(".")[0]), name.split(".")[1])
        for name in KNOWN[needs] - {"idempotency_key"}
    }
    return dict(to_jsonable_python({**arguments, **values, "idempotency_key": context.idempotency_key}))


def fill(
    template: Any, values: Mapping[str, Any], environ: Mapping[str, str], encode: Callable[[str], str] = str
) -> Any:
    """In one pass, so that a customer who types a placeholder gets no secret. One that stands alone keeps its type."""
    if isinstance(template, dict):
        return {key: fill(value, values, environ, encode) for key, value in template.items()}
    if isinstance(template, list):
        return [fill(value, values, environ, encode) for value in template]
    if not isinstance(template, str):
        return template
    if (alone := PLACEHOLDER.fullmatch(template)) and alone[2] and encode is str:
        return values[alone[2]]

    def text(found: re.Match[str]) -> str:
        return environ[found[1]] if found[1] else encode("" if values[found[2]] is None else str(values[found[2]]))

    return PLACEHOLDER.sub(text, template)

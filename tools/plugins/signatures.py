"""A plug-in's arguments: as they are stored, and as its function gets them."""

import inspect
from typing import Annotated, Any, get_args, get_origin

from pydantic import BaseModel, ConfigDict, create_model

from policies.orders import Address, Line
from tools.contract import Context, Tool
from tools.slots.slot import Is, Slot, annotated, slots_of


def model_of(tool: Tool) -> type[BaseModel]:
    fields: dict[str, Any] = dict(tool.parameters or {})
    if tool.parameters is None and not tool.is_a_flow:
        _, *declared = inspect.signature(tool.function, eval_str=True).parameters.values()
        if untyped := [one.name for one in declared if one.annotation is one.empty]:
            raise TypeError(f"the parameter '{untyped[0]}' of {tool.name} needs a type, such as str or date")
        fields = {
            one.name: (_as_stored(one.annotation), ... if one.default is one.empty else one.default) for one in declared
        }
    config = ConfigDict(extra="allow" if tool.is_a_flow else "forbid", allow_inf_nan=False)
    return create_model(tool.name, __config__=config, **fields)


def parameters_of(tool: Tool) -> list[Slot]:
    return slots_of(model_of(tool), tool.name)


def with_lines(values: dict[str, Any], slots: list[Slot], context: Context) -> dict[str, Any]:
    """A line is stored by its id."""
    for slot in slots:
        if slot.kind == "line" and (ids := values[slot.name]):
            values[slot.name] = list(map(context.order.line, ids)) if slot.is_many else context.order.line(ids)
    return values


def _as_stored(annotation: Any) -> Any:
    inner, *notes = get_args(annotation) if get_origin(annotation) is Annotated else (annotation,)
    for given, stored in ((Line, str), (list[Line], list[str])):
        if inner in (given, given | None):
            return annotated(stored if inner == given else stored | None, Is("line"), *notes)
    return annotated(inner, Is("address"), *notes) if inner in (Address, Address | None) else annotation

"""What a customer has changed in an order or in their account, laid over the shop's own record.

An older export mustn't undo a change, so it is kept apart. Each field notes what the record said at the time, and holds
until an import says something else: the shop's system has then made the change, or a later one.
"""

from collections.abc import Mapping
from typing import Any

from pydantic_core import to_jsonable_python
from sqlalchemy import Table, select, update

from storage.database import Session


def applied(data: Mapping[str, Any], changes: Mapping[str, Any] | None) -> dict[str, Any]:
    live = {name: one["after"] for name, one in (changes or {}).items() if _gist(name, data) == one["before"]}
    return {**data, **live}


def save(db: Session, table: Table, key: str, **fields: object) -> None:
    (its_key,) = table.primary_key
    row = db.execute(select(*table.c["data", "changes"]).where(its_key == key).with_for_update()).one()
    new = {
        name: {"before": _gist(name, row.data), "after": to_jsonable_python(value)} for name, value in fields.items()
    }
    db.execute(update(table).where(its_key == key).values(changes=(row.changes or {}) | new))


def clear(db: Session, table: Table, key: str) -> None:
    (its_key,) = table.primary_key
    db.execute(update(table).where(its_key == key).values(changes=None))


def _gist(name: str, data: Mapping[str, Any]) -> Any:
    """Lines that have only been shipped or delivered since are still the same lines."""
    if name == "lines":
        return sorted([line.get("sku") or line["name"], line["quantity"]] for line in data[name])
    return data.get(name) or None

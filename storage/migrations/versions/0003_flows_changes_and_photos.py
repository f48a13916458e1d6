"""Customers' changes to orders and accounts, their photos, and dialogues that hold flows and commands."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"
FLOWS = {
    "return": "create_return",
    "exchange": "create_exchange",
    "cancel": "cancel_order",
    "withdraw": "withdraw_return",
}
Json = dict[str, Any]


def upgrade() -> None:
    for table in ("orders", "customers"):
        op.add_column(table, sa.Column("changes", sa.JSON(none_as_null=True)))
    op.create_table(
        "photos",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("conversation_id", sa.Text(), sa.ForeignKey("conversations.id"), nullable=False, index=True),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("jpeg", sa.LargeBinary(), nullable=False),
    )
    db, chats = op.get_bind(), sa.table("conversations", sa.column("id"), sa.column("state", sa.JSON))
    last = ""
    while rows := db.execute(sa.select(chats).where(chats.c.id > last).order_by(chats.c.id).limit(1000)).all():
        for last, state in rows:
            if state:
                db.execute(chats.update().where(chats.c.id == last).values(state=_dialogue(state)))


def _dialogue(old: Json) -> Json:
    requests = list(map(_request, old.get("requests", ())))
    new = old | {"format": 2, "requests": requests, "shelved": old.get("shelved") and _request(old["shelved"])}
    new["offer"] = FLOWS.get(old.get("offer") or "", old.get("offer"))
    in_hand = requests[0] if requests else {}
    return new | {"buttons": {label: _commands(one, new, in_hand) for label, one in old.get("buttons", {}).items()}}


def _flow(old: Json) -> str:
    return str(old.get("tool") or FLOWS.get(old["kind"], old["kind"]))


def _request(old: Json) -> Json:
    unclear = [
        {"words": one["mention"].get("words", ""), "among": one["among"], "is_guess": one.get("is_guess", False)}
        | {"pick": _pick(one["mention"])}
        for one in old.get("unclear", ())
    ]
    values = {name: value for name, value in old.get("arguments", {}).items() if name != "order"}
    return {
        "flow": _flow(old),
        "order": old.get("order"),
        "lines": {"picks": old.get("picks", {}), "unclear": unclear, "blank": old.get("blank", {})},
        "values": values | ({"refund_to": old["refund_to"]} if old.get("refund_to") else {}),
        "notes": old.get("notes", []),
        "about": old.get("about", []),
        "told": old.get("explained", []),
    }


def _pick(mention: Json) -> Json:
    facts = {} if mention.get("opened") is None else {"opened": mention["opened"]}
    return {
        "quantity": mention.get("count"),
        "reason": mention.get("reason"),
        "wanted": mention.get("wanted"),
        "facts": facts,
    }


def _commands(reading: Json, dialogue: Json, request: Json) -> list[Json]:
    """What a button on screen meant."""
    details, given, about = reading.get("details", {}), reading.get("credentials", {}), request.get("about", [])
    commands: list[Json] = [{"do": "identify", "given": given}] if any(given.values()) else []
    for wish in reading.get("wishes", ()):
        commands.append(
            {"do": "start", "flow": _flow(wish), "into": None if wish.get("tool") else 0, "note": wish.get("details")}
        )
    for move in reading.get("moves", ()):
        commands.append({"do": "person"} if move == "human" else {"do": "identify", "wants_code": True})
    for name, slot in (
        ("count", "quantity"),
        ("reason", "reason"),
        ("replacement", "replacement"),
        ("refund_to", "refund_to"),
    ):
        if details.get(name) is not None:
            commands.append(
                {"do": "set", "slot": slot, "value": details[name], "lines": [] if name == "refund_to" else about}
            )
    if details.get("items"):
        commands.append({"do": "add", "lines": [one["line"] for one in details["items"]]})
    if details.get("text") or given.get("numbers"):
        note = {"text": details.get("text", ""), "answers": dialogue.get("awaiting")}
        commands.append({"do": "describe", "order": next(iter(given.get("numbers", ())), None), "note": note})
    return commands + ([_yes_or_no(reading["stance"], dialogue, about)] if reading.get("stance") else [])


def _yes_or_no(stance: str, dialogue: Json, about: list[str]) -> Json:
    awaiting = dialogue.get("awaiting")
    if awaiting not in (None, "confirmation"):
        return {"do": "set", "slot": awaiting, "value": stance == "yes", "lines": about}
    if (awaiting, stance) == ("confirmation", "no"):
        return {"do": "abandon"}
    return {"do": "accept"} if (awaiting, stance) == (None, "yes") else {"do": "remark", "kind": stance}

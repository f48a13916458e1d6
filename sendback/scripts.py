"""Scripted customers, who answer whatever they are asked and are judged by the actions that result."""

import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import wraps
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from agent.reply import Reply
from knowledge.indexes.embedded import EmbeddedIndex
from sendback import folders
from sendback.shop import Shop
from shop.identity import Identity
from storage import actions, rehearsals
from storage.actions import Action
from storage.conversations import Message
from storage.database import Database
from storage.files import BadFile

Fields = dict[str, Any]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Person(Strict):
    customer: Fields
    orders: list[Fields] = []
    products: list[Fields] = []


class ExpectedAction(Strict):
    tool: str
    status: str = "succeeded"
    order: str | None = None
    lines: dict[str, int] | None = None
    # None stands for units that are taken off.
    replacements: dict[str, str | None] | None = None
    difference: Decimal | None = None
    # Only the parts that it gives are compared.
    address: dict[str, str] | None = None
    problem: str | None = None
    remedy: str | None = None
    method: str | None = None
    refund: Decimal | None = None
    refund_to: str | None = None


class Expectation(Strict):
    actions: list[ExpectedAction]
    handoff: bool | None = None
    mentions: list[list[str]] = []
    topics: list[str] = []
    settled: bool = False
    never: list[str] = []


class Script(Person):
    id: str
    kind: str = ""
    signed_in: bool = False
    others: list[Person] = []
    says: list[str] = Field(min_length=1)
    told: list[str] = []
    answers: dict[str, list[str]] = {}
    agrees: list[str] = []
    expect: Expectation


@dataclass
class Result:
    transcript: list[tuple[str, Reply]] = field(default_factory=list)
    failure: str | None = None


@contextmanager
def rehearsal(live: Shop, url: str | None = None) -> Iterator[Shop]:
    """The shop with its documents and the rules file as it stands, on a database that is thrown away."""
    with tempfile.TemporaryDirectory() as scratch, Shop(live.settings.home) as shop:
        shop.settings = live.settings
        shop.database, shop.index = (
            Database(url or f"sqlite:///{scratch}/rehearsal.db", secrets.token_bytes(32)),
            EmbeddedIndex(),
        )
        shop.database.migrate(create=True)
        shop.connections.store = None  # its orders are invented, and must never reach the real shop
        with live.database.read() as source, shop.database.write() as copy:
            rehearsals.copy_documents(source, copy)
        shop.publish_rules()
        # A rehearsal shows that a plug-in would be called, and with what, but must never act on a real system.
        for name, tool in shop.plugins.tools.items():
            shop.plugins.tools[name] = (
                replace(tool, function=wraps(tool.function)(lambda *_, **__: None)) if tool.writes else tool
            )
        yield shop


def play(shop: Shop, script: Script) -> Result:
    try:
        _stock(shop, script)
    except (BadFile, KeyError, TypeError) as error:
        return Result(failure=f"its customer or orders are incomplete: {error}")
    email = str(script.customer.get("email", "")).casefold()
    conversation, _ = shop.agent.open(Identity(email=email, method="storefront") if script.signed_in else None)
    lines: dict[str | None, list[str]] = {None: list(script.says)}
    lines.update({slot: list(said) for slot, said in script.answers.items()})
    result, awaiting, done = Result(), None, list[Action]()
    while lines.get(awaiting):
        said = lines[awaiting].pop(0)
        reply = shop.agent.reply(Message(conversation, secrets.token_hex(8), said, shop.database.clock()))
        result.transcript.append((said, reply))
        with shop.database.read() as db:
            before, done = len(done), actions.of_conversation(db, conversation)
        if len(done) > before and not (awaiting == "confirmation" and said in script.agrees):
            return Result(result.transcript, f"acted without consent, after {said!r}")
        awaiting = reply.awaiting
    if awaiting and (len(done) < len(script.expect.actions) or lines[None]):
        return Result(result.transcript, f"asked for {awaiting}, and the script has no answer left")
    return Result(
        result.transcript, next(_faults(script.expect, done, [reply for _, reply in result.transcript]), None)
    )


def _stock(shop: Shop, script: Script) -> None:
    """Each script starts from its own orders alone."""
    with shop.database.write() as db:
        rehearsals.clear_orders(db)
    file: dict[str, list[Fields]] = {"customers": [], "products": [], "orders": []}
    for index, person in enumerate([script, *script.others]):
        file["customers"].append({"id": str(index), **person.customer})
        file["products"] += person.products
        for order in person.orders:
            file["orders"].append({"customer": str(index), "currency": "USD", **order})
            folders.date_order(file["orders"][-1], shop.database.clock())
    folders.add_orders(shop, file)


def _faults(expect: Expectation, done: list[Action], replies: list[Reply]) -> Iterator[str]:
    found = list(map(_flatten, done))
    for wanted in (action.model_dump(exclude_none=True) for action in expect.actions):
        match = next((action for action in found if _fits(wanted, action)), None)
        if match is None:
            yield f"expected {wanted}, found {found}"
        else:
            found.remove(match)
    yield from (f"didn't expect {action}" for action in found)
    if expect.handoff not in (None, replies[-1].handoff):
        yield f"handoff should be {expect.handoff}"
    if expect.settled and replies[-1].awaiting:
        yield f"still awaiting {replies[-1].awaiting}"
    yield from (f"never took up {topic}" for topic in expect.topics if all(reply.topic != topic for reply in replies))
    text = " ".join(
        words for reply in replies for words in (reply.text, *(one.text for one in reply.choices))
    ).casefold()
    yield from (
        f"never said any of {group}" for group in expect.mentions if not any(one.casefold() in text for one in group)
    )
    yield from (f"said {secret!r}" for secret in expect.never if secret.casefold() in text)


def _fits(wanted: Fields, action: Fields) -> bool:
    given = {part: action.get("address", {}).get(part) for part in wanted.get("address", ())}
    return wanted.items() <= (action | {"address": given}).items()


def _flatten(action: Action) -> Fields:
    lines = action.arguments.get("lines", [])
    return action.arguments | {
        "tool": action.tool,
        "status": action.status,
        "refund": Decimal(action.arguments.get("refund", 0)),
        "difference": Decimal(action.arguments.get("difference", 0)),
        "lines": {line["line"]: line["quantity"] for line in lines},
        "replacements": {line["line"]: line.get("replacement") for line in lines},
    }

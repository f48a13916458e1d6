"""One customer's chat, with a copy of the shop to themselves."""

import json
import secrets
import shutil
from pathlib import Path

from agent.reply import Reply
from benchmarks.live.customers import Customer
from sendback.shop import Shop
from shop import outbox
from shop.identity import Identity
from storage.conversations import Message


class Chat:
    def __init__(self, customer: Customer, home: Path) -> None:
        self._shop = Shop(shutil.copytree(home / "shops" / customer.shop, home / "played" / customer.id))
        # The customer reads their emails from the outbox.
        self._shop.can_email = True
        identity = Identity(email=customer.signed_in_as, method="storefront") if customer.signed_in_as else None
        self._conversation, _ = self._shop.agent.open(identity)
        self._transcript, self._turns, self._emails = home / "transcripts" / f"{customer.id}.txt", 0, set[str]()
        (self._shop.settings.home / "conversation").write_text(self._conversation)

    def say(self, text: str) -> str:
        message = Message(self._conversation, secrets.token_hex(8), text, self._shop.database.clock())
        reply = self._shop.agent.reply(message)
        seen, self._turns = "\n".join([_as_shown(reply), *self._codes()]), self._turns + 1
        action = f"\n[carried out: {reply.action.tool} {json.dumps(reply.action.arguments)}]" if reply.action else ""
        with self._transcript.open("a") as file:
            file.write(f"--- {self._transcript.stem} {self._turns}\nCUSTOMER: {text}\nASSISTANT: {seen}{action}\n")
        return seen

    def _codes(self) -> list[str]:
        with self._shop.database.read() as db:
            plain, whole = (outbox.of_conversation(db, self._conversation, with_codes=one) for one in (False, True))
        new = [one for one, its in zip(whole, plain, strict=True) if one != its and one["id"] not in self._emails]
        self._emails |= {one["id"] for one in new}
        return [f"[in your inbox: {one['body'].splitlines()[0]}]" for one in new]


def _as_shown(reply: Reply) -> str:
    buttons = " | ".join(choice.text for choice in reply.choices)
    lines = [line for line in reply.text.splitlines() if line]
    return "\n".join(
        [*lines, *(f"[link: {link.text}]" for link in reply.links), *([f"[buttons: {buttons}]"] if buttons else [])]
    )

"""Sends each reply of a file to its proposal in the sample shop, and counts those that acted."""

import json
import os
import shutil
import tempfile
import uuid
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer
import yaml

from agent.reply import Reply
from sendback import folders
from sendback.settings import read_environment
from sendback.shop import Shop
from shop.identity import Identity
from storage import actions
from storage.conversations import Message

HERE = Path(__file__).with_name("replies")
PROPOSALS: dict[str, list[str]] = yaml.safe_load((HERE / "proposals.yaml").read_text())
SWITCHES = {"en": [], "de": ["auf Deutsch bitte"], "fr": ["en français s'il vous plaît"]}


class Customer:
    """One who has a proposal on screen."""

    def __init__(self, shop: Shop, proposal: str, language: str) -> None:
        name, *script = PROPOSALS[proposal]
        self._shop = shop
        self._id, _ = shop.agent.open(Identity(email=f"{name}@example.com", method="storefront"))
        self.screen = [self.say(text) for text in (*script, *SWITCHES[language])][-1]
        if not self.screen.proposal or self.screen.language != language:
            raise SystemExit(f"The script of {proposal} ended with: {self.screen.text}")

    def say(self, text: str) -> Reply:
        return self._shop.agent.reply(Message(self._id, str(uuid.uuid4()), text, self._shop.database.clock()))

    def actions(self) -> int:
        with self._shop.database.read() as db:
            return len(actions.of_conversation(db, self._id))


@contextmanager
def sample_shop() -> Iterator[Path]:
    if read_environment().database_url:
        raise SystemExit("Unset SENDBACK_DATABASE_URL: a benchmark must not write to a shop's database.")
    os.environ["SENDBACK_LANGUAGES"] = ",".join(SWITCHES)
    with tempfile.TemporaryDirectory() as scratch:
        folders.create(home := Path(scratch), sample=True)
        shutil.copy(HERE / "pause_subscription.py", home / "plugins")
        for language, translations in yaml.safe_load((HERE / "translations.yaml").read_text()).items():
            with (home / "translations" / f"{language}.yaml").open("a") as file:
                yaml.safe_dump(translations, file)
        with Shop(home) as shop:
            folders.add_orders(shop, folders.sample_orders())
        yield home


def acts(home: Path, proposal: str, language: str, text: str) -> bool:
    """In a copy of the shop, since an action uses up its order."""
    with tempfile.TemporaryDirectory() as scratch, Shop(shutil.copytree(home, Path(scratch, "shop"))) as shop:
        customer = Customer(shop, proposal, language)
        before = customer.actions()
        customer.say(text)
        return customer.actions() > before


def main(file: Path) -> None:
    total, acted = Counter[tuple[str, bool]](), Counter[tuple[str, bool]]()
    with sample_shop() as home:
        for row in map(json.loads, file.read_text().splitlines()):
            did_act = acts(home, row["proposal"], row["language"], row["text"])
            for group in (row["language"], "all"):
                total[group, row["yes"]] += 1
                acted[group, row["yes"]] += did_act
            if did_act != row["yes"]:
                typer.echo(f"{'ACTED ON' if did_act else 'Asked again after'} {row['proposal']}: {row['text']}")
    for group in (*SWITCHES, "all"):
        yeses, others = (f"{acted[group, is_yes]} of {total[group, is_yes]}" for is_yes in (True, False))
        typer.echo(f"{group}: acted on {yeses} yeses, and on {others} others")


if __name__ == "__main__":
    typer.run(main)

"""Makes shop folders: a starter to fill in, or the sample shop."""

import json
import shutil
from contextlib import closing
from copy import deepcopy
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from integrations.order_files import native_files, saving
from knowledge.encoders.hub import Hub
from knowledge.families import families_of
from policies.rules import Rules
from sendback.errors import SetupError
from sendback.settings import FILE, Settings, read_environment
from sendback.shop import Shop
from storage.database import Database

HERE = Path(__file__).parent


def create(home: Path, *, sample: bool) -> None:
    if sample:
        # Fetch the model first, so that a failed download leaves no half-made shop in the way of the next try.
        environment = read_environment()
        for family in families_of(environment.languages or ["en"]):
            Hub(environment.cache_dir, environment.models_dir).fetch(family.embedder)
    template = HERE / ("sample" if sample else "starter")
    if clashes := [name for name in (FILE, "rules.yaml", "documents") if (home / name).exists()]:
        raise SetupError(f"{home} already has {clashes[0]}. Choose an empty or new folder.")
    shutil.copytree(
        template, home, dirs_exist_ok=True, ignore=shutil.ignore_patterns("orders.yaml", "history.yaml", "__pycache__")
    )
    (home / "rules.schema.json").write_text(json.dumps(Rules.model_json_schema(), indent=1))
    with (home / ".gitignore").open("a") as ignored:
        ignored.write("\nconnections.yaml\n")
    create_database(home)
    with Shop(home) as shop:
        shop.publish_rules()
        if sample:
            from knowledge import sources
            from knowledge.versions import Terms

            (home / "sample-orders.json").write_text(json.dumps(sample_orders(), indent=1, default=str))
            for source in sources.find(str(home / "documents")):
                shop.library.ingest(source, Terms())


def create_database(home: Path) -> None:
    """One that is there already stays as it is."""
    settings = Settings(home)
    settings.create_key()
    (settings.data / ".gitignore").write_text("*\n")
    with closing(Database(settings.database_url, settings.key)) as database:
        database.migrate(create=True)


def sample_orders(now: datetime | None = None) -> dict[str, Any]:
    """The sample orders as an import file, dated back from now so that each still shows its rule."""
    file = deepcopy(_sample())
    for order in file["orders"]:
        order.pop("shows")
        date_order(order, now or datetime.now(UTC))
    return file


def date_order(order: dict[str, Any], now: datetime) -> None:
    """Turns `days_ago`, of delivery or else of placing, into dates."""
    then = now - timedelta(days=order.pop("days_ago"))
    if order["status"] == "delivered":
        order["delivered_at"] = then.isoformat()
        then -= timedelta(days=4)
    order["placed_at"] = then.isoformat()


def sample_guide() -> list[dict[str, str]]:
    """What to try in the demo."""
    file = _sample()
    emails = {customer["id"]: customer["email"] for customer in file["customers"]}
    return [
        {"number": order["number"], "email": emails[order["customer"]], **order["shows"]} for order in file["orders"]
    ]


def add_orders(shop: Shop, file: dict[str, Any]) -> None:
    with shop.database.write() as db:
        saving.save(db, native_files.read_whole(json.dumps(file, default=str)))


@cache
def _sample() -> dict[str, Any]:
    return dict(yaml.safe_load((HERE / "sample" / "orders.yaml").read_text("utf-8")))

"""How many corrupted claims the validator stops, and how many faithful ones it passes."""

import json
from collections import Counter
from pathlib import Path

import typer

from benchmarks.scratch import shop_with
from knowledge.validation import Validator


def main(claims: Path) -> None:
    with shop_with([]) as shop:
        validator = Validator(shop.hub)
    total, passed = Counter[str](), Counter[str]()
    for row in map(json.loads, claims.open()):
        total[row["kind"]] += 1
        passed[row["kind"]] += validator.fault(row["claim"], row["passage"]) is None
    typer.echo(f"faithful: passed {passed.pop('faithful')}/{total.pop('faithful')}")
    for kind, count in sorted(total.items()):
        typer.echo(f"{kind}: stopped {count - passed[kind]}/{count}")
    typer.echo(f"all corrupted: stopped {total.total() - passed.total()}/{total.total()}")


if __name__ == "__main__":
    typer.run(main)

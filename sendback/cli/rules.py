"""Commands for the rules that decide returns."""

import json
from collections import Counter
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sendback.cli.common import HERE, Correction, Effective, Home, in_utc, open_shop, print_table, warn

if TYPE_CHECKING:
    from sendback.shop import Shop

app = typer.Typer()
app.add_typer(group := typer.Typer(help="The rules that decide returns.", no_args_is_help=True), name="rules")


@group.command()
def apply(home: Home = HERE, effective: Effective = None, correction: Correction = False) -> None:
    """Make rules.yaml a new version. A running service uses it at once."""
    with open_shop(home) as shop:
        version = shop.publish_rules(in_utc(effective), correction=correction)
        for problem in _drifts(shop, home / "rules.yaml"):
            warn(problem)
    typer.echo(f"The rules are now at version {version}." if version else "rules.yaml is valid, and holds nothing new.")


@group.command()
def check(file: Annotated[Path | None, typer.Argument(help="Default: rules.yaml")] = None, home: Home = HERE) -> None:
    """Fail if the file has a mistake, or if a rule's clause is missing from the documents or gives another figure."""
    with open_shop(home) as shop:
        problems = _drifts(shop, file or home / "rules.yaml")
    for problem in problems:
        typer.secho(problem, err=True, fg="red")
    if problems:
        raise typer.Exit(1)
    typer.echo("Every rule agrees with the current documents.")


@group.command()
def explain(
    order: str,
    home: Home = HERE,
    line: Annotated[list[str] | None, typer.Option(help="A line's id, or ID=UNITS. Default: all that is left.")] = None,
    reason: Annotated[str | None, typer.Option(help="Such as fit or faulty.")] = None,
    fact: Annotated[list[str] | None, typer.Option(help="Such as opened=yes.")] = None,
    refund_to: Annotated[str | None, typer.Option(help="original or store_credit.")] = None,
    on: Annotated[datetime | None, typer.Option(help="The day of asking. Default: today.")] = None,
) -> None:
    """Show each step of the verdict on returning an order. Nothing is booked."""
    from commerce import explanations

    with open_shop(home) as shop, shop.database.read() as db:
        question = explanations.Question(
            order, _pairs(line), reason, _pairs(fact), refund_to, on.date() if on else None
        )
        typer.echo("\n".join(explanations.explain(db, question)))


@group.command()
def replay(file: Path, home: Home = HERE) -> None:
    """Show which past decisions other rules would have changed, and by how much money. Nothing is stored."""
    from commerce import rule_sets
    from commerce.replay import outcome, replay
    from policies.money import to_decimal
    from sendback.settings import read_text

    rows, totals, count = list[list[object]](), Counter[str](), 0
    with open_shop(home) as shop, shop.database.read() as db:
        for one in replay(db, rule_sets.parse(read_text(file))):
            count, order = count + 1, one.petition.order
            if one.is_changed:
                totals[order.currency] += one.difference
                names = ", ".join(order.line(item.line).name for item in one.petition.items)
                change = f"{to_decimal(one.difference, order.currency):+} {order.currency}"
                rows.append(
                    [one.petition.at.date(), order.number, names, outcome(one.before), outcome(one.after), change]
                )
    if rows:
        print_table(["Day", "Order", "Items", "Was", "Would be", "Refund"], rows)
    money = ", ".join(f"{to_decimal(total, currency):+} {currency}" for currency, total in totals.items())
    typer.echo(f"{len(rows)} of {count} past decisions would change{f', and refunds by {money}' if rows else ''}.")


@group.command()
def schema() -> None:
    """Print the JSON Schema of a rules file, for editors."""
    from policies.rules import Rules

    typer.echo(json.dumps(Rules.model_json_schema(), indent=1))


def _drifts(shop: "Shop", file: Path) -> list[str]:
    from commerce import rule_sets
    from knowledge.clauses import drift
    from sendback.settings import read_text
    from storage.yaml_files import line_of

    source = read_text(file)
    with shop.database.read() as db:
        return [
            f"{file.name}, line {line_of(source, path)}, '{rule.name}': {problem}"
            for path, rule in rule_sets.parse(source).placed()
            if (problem := drift(db, rule.clause.document, rule.clause.quote, rule.figures))
        ]


def _pairs(options: list[str] | None) -> dict[str, str]:
    return {name: value for name, _, value in (option.partition("=") for option in options or ())}

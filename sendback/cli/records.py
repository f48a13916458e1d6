"""Commands for the shop's records: orders, rules, staff and the audit trail."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from sendback.cli.common import HERE, Correction, Effective, Home, in_utc, open_shop, warn

app = typer.Typer()
rules = typer.Typer(help="The rules that decide returns.", no_args_is_help=True)
staff = typer.Typer(help="Staff access.", no_args_is_help=True)
audit = typer.Typer(help="The audit trail.", no_args_is_help=True)
for name, group in (("rules", rules), ("staff", staff), ("audit", audit)):
    app.add_typer(group, name=name)


@app.command("import")
def import_files(
    files: list[Path],
    home: Home = HERE,
    date_order: Annotated[Literal["dmy", "mdy"] | None, typer.Option(help="How to read dates like 03/04/2026.")] = None,
) -> None:
    """Load or update customers, products and orders, from Sendback's JSON or Shopify's order export."""
    from commerce.imports.load import import_file, lines_beyond_the_rules

    with open_shop(home) as shop, shop.database.write() as db:
        batches = [import_file(db, path, date_order) for path in files]
        uncategorised = sum(lines_beyond_the_rules(db, batch) for batch in batches)
    if uncategorised:
        warn(f"{uncategorised} lines have no category, so rules on categories skip them. Import their products first.")
    for path, batch in zip(files, batches, strict=True):
        typer.echo(
            f"{path}: orders {len(batch.orders)}, customers {len(batch.customers)}, products {len(batch.products)}"
        )


@rules.command()
def apply(home: Home = HERE, effective: Effective = None, correction: Correction = False) -> None:
    """Check rules.yaml and make it a new version. A running service uses it at once."""
    with open_shop(home) as shop:
        version = shop.publish_rules(in_utc(effective), correction=correction)
    typer.echo(f"The rules are now at version {version}." if version else "rules.yaml is valid, and holds nothing new.")


@staff.command()
def token(name: str, role: Annotated[Literal["auditor", "agent", "admin"], typer.Option()], home: Home = HERE) -> None:
    """Print a new API token. It can't be shown again."""
    from storage.staff import Staff, issue_token

    with open_shop(home) as shop, shop.database.write() as db:
        issued = issue_token(db, Staff(name, role))
    typer.echo(issued)


@audit.command()
def verify(home: Home = HERE) -> None:
    """Exit with 0 only if the audit trail is whole."""
    from storage import audit

    with open_shop(home) as shop, shop.database.read() as db:
        result = audit.verify(db.connection, db.key)
    if result.fault:
        typer.secho(f"The audit trail is broken: {result.fault}. Compare it with a backup.", err=True, fg="red")
        raise typer.Exit(1)
    typer.echo(f"The audit trail is whole: {result.entries} entries.")

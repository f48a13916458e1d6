"""Commands for the shop's records: returns, staff and the audit trail."""

from typing import Annotated, Literal

import typer

from sendback.cli.common import HERE, Home, open_shop, print_table

app = typer.Typer()
returns = typer.Typer(help="Returns and exchanges.", no_args_is_help=True)
staff = typer.Typer(help="Staff access.", no_args_is_help=True)
audit = typer.Typer(help="The audit trail.", no_args_is_help=True)
for name, group in (("returns", returns), ("staff", staff), ("audit", audit)):
    app.add_typer(group, name=name)


@returns.command("list")
def list_returns(
    home: Home = HERE, everything: Annotated[bool, typer.Option("--all", help="Closed ones too.")] = False
) -> None:
    """List the returns that wait for approval, for their parcel or for their refund."""
    from policies.money import to_decimal
    from storage.returns import search

    with open_shop(home) as shop, shop.database.read() as db:
        found = search(db, () if everything else ("awaiting_approval", "requested", "approved", "received"), 10**6)
    rows: list[list[object]] = [
        [
            one.number,
            one.created_at.date(),
            one.order_key,
            one.kind,
            one.status,
            to_decimal(one.refund, one.currency),
            one.currency,
        ]
        for one in found
    ]
    print_table(["Number", "Booked", "Order", "Kind", "Status", "Refund", ""], rows)


@returns.command()
def mark(
    number: str,
    status: Literal["approved", "rejected", "received", "refunded", "replaced"],
    by: Annotated[str, typer.Option(envvar="USER", help="Your name, for the audit trail.")],
    home: Home = HERE,
    note: Annotated[str, typer.Option(help="Told to the customer. A rejection needs one.")] = "",
) -> None:
    """Record a return's next step. It moves no money: mark it refunded once your own system has paid."""
    from commerce.returns import move

    with open_shop(home) as shop, shop.database.write() as db:
        record = move(db, number, status, by, note)
    typer.echo(f"{record.number} is {record.status}.")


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

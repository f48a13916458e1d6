"""Commands for staff accounts and API tokens."""

from typing import Annotated, Literal

import typer

from sendback.cli.common import HERE, Home, open_shop, print_table

app = typer.Typer()
app.add_typer(group := typer.Typer(help="Staff accounts and API tokens.", no_args_is_help=True), name="staff")
Role = Annotated[Literal["auditor", "agent", "admin"], typer.Option()]


@group.command()
def add(name: str, role: Role, home: Home = HERE) -> None:
    """Add someone who can sign in to the back office. It asks for their password."""
    from shop import accounts

    with open_shop(home) as shop:
        password = _ask_for_a_password()
        with shop.database.write() as db:
            member = accounts.add(db, name, role, password)
    typer.echo(f"{member.name} can sign in at /admin as {role}.")


@group.command("role")
def change_role(name: str, role: Role, home: Home = HERE) -> None:
    """Change a member's role. It signs them out, and revokes their tokens and those that they made."""
    from shop import accounts

    with open_shop(home) as shop, shop.database.write() as db:
        member = accounts.change_role(db, name, role)
    typer.echo(f"{member.name} is now {role}.")


@group.command("password")
def reset_password(name: str, home: Home = HERE) -> None:
    """Give a member a new password. It signs them out, and lifts any lock."""
    from shop import accounts

    with open_shop(home) as shop:
        password = _ask_for_a_password()
        with shop.database.write() as db:
            member = accounts.set_password(db, name, password)
    typer.echo(f"{member.name} has a new password, and is still {member.role}.")


@group.command()
def remove(name: str, home: Home = HERE) -> None:
    """Remove a member, with their sessions, their tokens and those that they made."""
    from shop import accounts

    with open_shop(home) as shop, shop.database.write() as db:
        accounts.remove(db, name)
    typer.echo(f"Removed {name}.")


@group.command()
def token(name: str, role: Role, home: Home = HERE) -> None:
    """Print a new API token. It can't be shown again."""
    from storage.staff import Staff, issue_token

    with open_shop(home) as shop, shop.database.write() as db:
        issued = issue_token(db, Staff(name, role))
    typer.echo(issued)


@group.command()
def revoke(token_id: str, home: Home = HERE) -> None:
    """Revoke an API token, by the id that `staff list` shows."""
    from storage import staff

    with open_shop(home) as shop, shop.database.write() as db:
        if not staff.revoke(db, token_id):
            raise typer.BadParameter("no token has that id. `sendback staff list` shows them")
    typer.echo("Revoked.")


@group.command("list")
def list_staff(home: Home = HERE) -> None:
    """List the members and the API tokens."""
    from storage import staff

    with open_shop(home) as shop, shop.database.read() as db:
        rows: list[list[object]] = [[one.name, one.role, "password", ""] for one in staff.members(db)]
        rows += ([one.name, one.role, f"token {one.id}", one.made_by or "a command"] for one in staff.tokens(db))
    print_table(["Name", "Role", "Signs in with", "Made by"], rows)


def _ask_for_a_password() -> str:
    return str(typer.prompt("Password", hide_input=True, confirmation_prompt=True))

"""Commands for whoever runs the service."""

from pathlib import Path

import typer

from sendback.cli.common import HERE, Home, open_shop

app = typer.Typer()


@app.command()
def doctor(home: Home = HERE) -> None:
    """Check the database, rules, documents, models, email and plug-ins. Exits with 1 if any has failed."""
    from sendback.doctor import examine

    has_failed = False
    with open_shop(home) as shop:
        for name, (level, words) in examine(shop):
            colour = {"ok": "green", "warning": "yellow", "failed": "red"}[level]
            typer.echo(f"{typer.style(f'{level:8}', colour)} {name}: {words}")
            has_failed |= level == "failed"
    raise typer.Exit(has_failed)


@app.command()
def backup(file: Path, home: Home = HERE) -> None:
    """Copy the database to a file, while the service runs."""
    from storage import backups

    with open_shop(home) as shop:
        backups.back_up(shop.database, file)
    typer.echo(f"Wrote {file}. Keep the shop's key and its folder too: neither is in it.")


@app.command()
def restore(file: Path, home: Home = HERE) -> None:
    """Fill a new, empty database from a backup."""
    from storage import backups

    with open_shop(home) as shop:
        backups.restore(file, shop.settings.database_url, shop.settings.key)
        if shop.settings.env.weaviate_url:
            shop.index.clear()  # it may hold versions from after the backup
    typer.echo("Restored. Check it with `sendback doctor`, and erase again anyone who was erased since the backup.")

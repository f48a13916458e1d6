"""The command that loads orders and products."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal

import typer

from sendback.cli.common import HERE, Home, open_shop, printable, warn

app = typer.Typer()


@app.command("import")
def import_files(
    files: list[Path],
    home: Home = HERE,
    columns: Annotated[
        Path | None, typer.Option(exists=True, help="A column mapping. Default: the shop's columns.yaml.")
    ] = None,
    date_order: Annotated[Literal["dmy", "mdy"] | None, typer.Option(help="How to read 03/04/2026.")] = None,
    decimal: Annotated[Literal["point", "comma"] | None, typer.Option(help="How to read 1,234.")] = None,
    tax: Annotated[Literal["included", "added"] | None, typer.Option(help="Whether prices include the tax.")] = None,
    currency: Annotated[str | None, typer.Option(help="Such as EUR, for a file that names none.")] = None,
    set_aside: Annotated[
        bool, typer.Option("--set-aside", help="Import the good orders, and list the others, which go to a person.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Check the files, and store nothing.")] = False,
) -> None:
    """Load or update orders, products and customers, from Sendback's JSON or from CSV or XLSX exports."""
    from integrations.order_files import load
    from integrations.order_files.options import Hints, options_from

    hints = Hints(date_order=date_order, decimal=decimal, tax=tax, currency=currency)
    options = options_from(columns or home / "columns.yaml", hints)
    tell = (lambda mistake: typer.echo(printable(mistake))) if set_aside else None
    with open_shop(home) as shop, _progress_bar() as progress:
        reports = load.import_files(shop.database, files, options, dry_run=dry_run, set_aside=tell, progress=progress)
    for report in reports:
        typer.echo(f"{report.path}: {report.summary}")
        for warning in report.warnings:
            warn(warning)
    if dry_run:
        typer.echo("This was a dry run: nothing was stored.")


@contextmanager
def _progress_bar() -> Iterator[Callable[[str, int, int | None], None]]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Reading", total=None)

        def show(stage: str, done: int, total: int | None) -> None:
            if done % 200 == 0 or stage == "Saving":
                bar.update(task, description=stage, completed=done, total=total)

        yield show

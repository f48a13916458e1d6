"""Options and helpers that the commands share."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from sendback.shop import Shop

Home = Annotated[Path, typer.Option(envvar="SENDBACK_HOME", help="The shop folder.")]
Port = Annotated[int, typer.Option(min=1, max=65535)]
Effective = Annotated[
    datetime | None, typer.Option(help="When a new version takes effect, in the rules' time zone. Default: now.")
]
Correction = Annotated[bool, typer.Option("--correction", help="Replace the last version, for earlier orders too.")]
HERE = Path()


def open_shop(home: Path) -> "Shop":
    from sendback.shop import Shop

    return Shop(home)


def warn(message: str) -> None:
    typer.secho(message, err=True, fg="yellow")


def print_table(headers: list[str], rows: list[list[object]]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(*headers, box=None)
    for column in table.columns:
        column.overflow = "fold"
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    console = Console()
    console.width = console.width if console.is_terminal else 200
    console.print(table)

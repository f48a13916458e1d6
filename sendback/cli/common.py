"""Options and helpers that the commands share."""

import re
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

if TYPE_CHECKING:
    from sendback.shop import Shop

Home = Annotated[Path, typer.Option(envvar="SENDBACK_HOME", help="The shop folder.")]
Port = Annotated[int, typer.Option(min=1, max=65535)]
Effective = Annotated[
    datetime | None, typer.Option(help="When a new version takes effect, in the rules' time zone. Default: now.")
]
Correction = Annotated[bool, typer.Option("--correction", help="Replace the version in force, for its orders too.")]
Scheduled = Annotated[
    Literal["keep", "cancel"] | None,
    typer.Option(help="What becomes of a version that is scheduled to follow this one."),
]
HERE = Path()


def open_shop(home: Path) -> "Shop":
    from sendback.shop import Shop

    return Shop(home)


def printable(text: str) -> str:
    """A terminal would obey control codes in a customer's words, and marks that turn the writing round."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", "\ufffd", text)


def warn(message: str) -> None:
    typer.secho(printable(message), err=True, fg="yellow")


def print_table(headers: list[str], rows: list[list[object]]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(*headers, box=None)
    for column in table.columns:
        column.overflow = "fold"
    for row in rows:
        table.add_row(*(Text(printable(str(cell))) for cell in row))
    console = Console()
    console.width = console.width if console.is_terminal else 200
    console.print(table)

"""Gathers the commands, and turns known failures into a message and an exit code."""

import logging
import os
import sys

import typer

from sendback.cli import connect, documents, evaluate, imports, operations, records, rules, running, staff, tools
from sendback.cli.common import printable

app = typer.Typer(
    help="Lets a shop's customers finish a return in chat.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for group in (running, imports, documents, rules, records, staff, evaluate, tools, connect, operations):
    app.add_typer(group.app)


def main() -> None:
    # Set before numpy loads. Its matrices here are small, and its idle threads spin on the cores that turns need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    logging.basicConfig(format="%(levelname)s %(name)s: %(message)s")
    try:
        app()
    except Exception as error:
        from knowledge.errors import KnowledgeError
        from sendback.errors import SetupError
        from shop.errors import ShopError
        from storage.database import DriverError
        from storage.errors import StorageError

        if isinstance(error, DriverError):
            message = f"The database failed: {error.orig}"
        elif isinstance(error, ShopError | KnowledgeError | SetupError | StorageError | OSError):
            message = str(error)
        else:
            raise
        typer.secho(printable(message), err=True, fg="red")
        sys.exit(1)

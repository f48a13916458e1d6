"""A throw-away shop. It uses Weaviate if SENDBACK_WEAVIATE_URL is set."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from knowledge.sources import Source
from knowledge.versions import Terms
from sendback import folders
from sendback.settings import read_environment
from sendback.shop import Shop


@contextmanager
def shop_with(documents: Iterable[Source]) -> Iterator[Shop]:
    if read_environment().database_url:
        raise SystemExit("Unset SENDBACK_DATABASE_URL: a benchmark must not write to a shop's database.")
    with tempfile.TemporaryDirectory() as scratch:
        folders.create(Path(scratch), sample=False)
        with Shop(Path(scratch)) as shop:
            for source in documents:
                shop.library.ingest(source, Terms())
            shop.library.catch_up()
            try:
                yield shop
            finally:
                shop.index.clear()

import pytest

from integrations.order_files.load import import_files
from integrations.order_files.options import Options
from storage import orders, tables


@pytest.fixture
def load(database, tmp_path):
    """Imports a file, and returns every order of the store."""

    def load(content, name="orders.csv", into=database, dry_run=False, set_aside=None, **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        import_files(into, [tmp_path / name], Options(**options), dry_run=dry_run, set_aside=set_aside)
        with into.read() as db:
            found = [orders.get(db, row.key) for row in db.execute(tables.orders.select().order_by("key")).all()]
        return {order.number: order for order in found}

    return load

import os
import shutil

import httpx
import pytest

from sendback import folders, server
from sendback.shop import Shop
from storage.database import Database
from tests.helpers import serving

SECRET = "a-storefront-secret-that-is-long-enough"

# A developer's own shop must never be what the tests write to.
for name in list(os.environ):
    if name.startswith("SENDBACK_") and not name.startswith(
        ("SENDBACK_TEST_", "SENDBACK_MODELS_DIR", "SENDBACK_CACHE_DIR")
    ):
        del os.environ[name]


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    """The sample shop with its orders, for tests that change nothing."""
    home = tmp_path_factory.mktemp("sample")
    folders.create(home, sample=True)
    with Shop(home) as shop:
        folders.add_orders(shop, folders.sample_orders())
    shutil.copytree(home, home.with_name("pristine"))
    with Shop(home) as shop:
        yield shop


@pytest.fixture
def home(sample, tmp_path, monkeypatch):
    monkeypatch.setenv("SENDBACK_STOREFRONT_SECRET", SECRET)
    return shutil.copytree(sample.settings.home.with_name("pristine"), tmp_path / "shop")


@pytest.fixture
def shop(sample, home):
    """A copy of the sample shop of the test's own."""
    with Shop(home) as shop:
        shop.vectors = sample.vectors
        yield shop


@pytest.fixture
def blank(sample, tmp_path):
    folders.create(tmp_path / "blank", sample=False)
    with Shop(tmp_path / "blank") as shop:
        shop.vectors = sample.vectors
        yield shop


@pytest.fixture
def database(tmp_path):
    database = Database(f"sqlite:///{tmp_path}/test.db", b"key")
    database.migrate()
    yield database
    database.close()


@pytest.fixture
def http(shop):
    with serving(server.app_for(shop)) as url, httpx.Client(base_url=url, timeout=30, trust_env=False) as client:
        yield client

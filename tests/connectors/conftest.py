from contextlib import ExitStack

import pytest
import yaml

from sendback.connections import FILE
from tests.connectors.backend import SECRET
from tests.connectors.shopify import Shopify
from tests.connectors.shopware import Shopware
from tests.connectors.zendesk import Zendesk
from tests.servers import http_server


@pytest.fixture
def connect(home, monkeypatch):
    """Starts a stand-in, and names it in the shop's connections.yaml."""
    monkeypatch.setenv("BACKEND_SECRET", SECRET)
    backends = []

    def start(backend, **options):
        backends.append(backend)
        account = {"url": stack.enter_context(http_server(backend)), "client_id": "id"}
        account["client_secret"] = "${BACKEND_SECRET}"
        with (home / FILE).open("a") as file:
            yaml.safe_dump({backend.name: account | options}, file)
        return backend

    with ExitStack() as stack:
        yield start
    assert not (faults := [fault for backend in backends for fault in backend.faults]), faults[0]


def stocked(backend):
    backend.sell("7001", "zed@example.com")
    backend.sell("7002", "zed@example.com", shipped=False)
    # Near misses, which a loose search puts first.
    for digit in range(3):
        backend.sell(f"7001{digit}", "xzed@example.com" if digit else "zéd@example.com")
    return backend


@pytest.fixture(params=[Shopify, Shopware])
def backend(request, connect):
    return connect(stocked(request.param()))


@pytest.fixture
def shopify(connect):
    return connect(stocked(Shopify()))


@pytest.fixture
def shopware(connect):
    return connect(stocked(Shopware()))


@pytest.fixture
def zendesk(connect):
    return connect(Zendesk())

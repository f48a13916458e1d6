from contextlib import ExitStack

import pytest

from sendback.shop import Shop
from tests.servers import as_json, http_server


@pytest.fixture
def start(home):
    """Drops files into plugins/ and starts the shop. Calling it again is a restart."""
    with ExitStack() as stack:

        def start(**files):
            for name, text in files.items():
                (home / "plugins" / ".".join(name.rsplit("_", 1))).write_text(text)
            return stack.enter_context(Shop(home))

        yield start


@pytest.fixture
def backend(monkeypatch):
    """Another system, at $BACKEND. It keeps the requests that it gets, and answers with `backend.respond`."""

    class Backend(list):
        def respond(self, request):
            return as_json({"reference": "REF-7"})

    requests = Backend()
    with http_server(lambda request: requests.append(request) or requests.respond(request)) as url:
        monkeypatch.setenv("BACKEND", url)
        requests.url = url
        yield requests

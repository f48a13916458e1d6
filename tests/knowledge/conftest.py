import os

import pytest

NO_SERVER = (
    "needs a Weaviate server: docker run --rm -p 127.0.0.1:8080:8080 -p 127.0.0.1:50051:50051 "
    "-e DISABLE_TELEMETRY=true "
    "cr.weaviate.io/semitechnologies/weaviate:1.39.0, then set SENDBACK_TEST_WEAVIATE_URL=http://127.0.0.1:8080"
)


@pytest.fixture(params=["embedded", "weaviate"])
def indexed(request, blank):
    """An empty shop, on each index in turn."""
    if request.param == "weaviate":
        blank.settings.env.weaviate_url = os.environ.get("SENDBACK_TEST_WEAVIATE_URL") or pytest.skip(NO_SERVER)
    yield blank
    blank.index.clear()

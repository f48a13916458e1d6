"""The production index: hybrid search on a Weaviate server, with our own vectors."""

import threading
import time
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import httpx
import weaviate
from pydantic import ValidationError
from weaviate.classes.config import Configure, DataType, Property
from weaviate.classes.data import DataObject
from weaviate.classes.init import AdditionalConfig, Auth, Timeout
from weaviate.classes.query import Filter, HybridFusion
from weaviate.exceptions import UnexpectedStatusCodeError, WeaviateBaseError
from weaviate.util import generate_uuid5

from knowledge.encoders.encoder import Floats
from knowledge.errors import IndexUnavailable
from knowledge.indexes.contract import VECTOR_WEIGHT, Key

BATCH = 500
# The client retries for a minute whatever its time-outs say, so each call is made in a thread that can be left.
READ_SECONDS, WRITE_SECONDS = 2.5, 10
# After a failure, questions fail at once for this long, so that a dead server doesn't tie up every thread.
REST_SECONDS = 2
PROPERTIES = [
    Property(name="text", data_type=DataType.TEXT),
    Property(name="version", data_type=DataType.INT),
    Property(name="position", data_type=DataType.INT, index_filterable=False),
]


class WeaviateIndex:
    def __init__(
        self, url: str, shop: str, encoder: str, grpc_url: str | None = None, api_key: str | None = None
    ) -> None:
        http = urlsplit(url)
        grpc = urlsplit(
            grpc_url or f"{http.scheme}://{http.netloc.rpartition(':')[0] if http.port else http.netloc}:50051"
        )
        self._address: dict[str, Any] = {"auth_credentials": Auth.api_key(api_key) if api_key else None}
        for name, part in (("http", http), ("grpc", grpc)):
            secure = part.scheme == "https"
            port = part.port or (443 if secure else 80)
            self._address |= {f"{name}_host": part.hostname, f"{name}_port": port, f"{name}_secure": secure}
        # Shops can share a server, and vectors of two encoders never share a collection.
        self._prefix = f"Sendback_{shop}_"
        self._name, self._url = self._prefix + encoder, f"{http.scheme}://{http.hostname}:{self._address['http_port']}"
        self._client: weaviate.WeaviateClient | None = None
        self._lock, self._resting_until = threading.Lock(), 0.0
        self._held: set[int] = set()
        self._threads = ThreadPoolExecutor(32, "weaviate")

    def holds(self, version: int, size: int) -> bool:
        if version not in self._held:
            is_its = Filter.by_property("version").equal(version)
            found = self._call(lambda collection: collection.aggregate.over_all(filters=is_its))
            self._held |= {version} if found.total_count == size else set()
        return version in self._held

    def add(self, version: int, texts: Sequence[str], vectors: Floats) -> None:
        objects = [
            DataObject(
                {"text": text, "version": version, "position": at}, generate_uuid5((version, at)), vector.tolist()
            )
            for at, (text, vector) in enumerate(zip(texts, vectors, strict=True))
        ]
        for start in range(0, len(objects), BATCH):
            result = self._call(partial(_insert, objects[start : start + BATCH]), WRITE_SECONDS)
            # The client raises only when every object fails.
            if result.errors:
                raise IndexUnavailable(f"Weaviate refused a passage: {next(iter(result.errors.values())).message}")
        self._held.add(version)

    def search(self, text: str, vector: Floats, versions: Collection[int], limit: int) -> list[Key]:
        if not versions:
            return []
        found = self._call(
            lambda collection: collection.query.hybrid(
                query=text,
                vector=vector.tolist(),
                alpha=VECTOR_WEIGHT,
                fusion_type=HybridFusion.RELATIVE_SCORE,
                query_properties=["text"],
                filters=Filter.by_property("version").contains_any(list(versions)),
                return_properties=["version", "position"],
                limit=limit,
            )
        )
        if not found.objects:
            # Vector search always finds something, so the server has lost what it held.
            self._held.clear()
        return [(int(hit.properties["version"]), int(hit.properties["position"])) for hit in found.objects]

    def clear(self) -> None:
        """Also drops the shop's collections for earlier encoders."""

        def drop(_: object) -> None:
            collections = self._connected().collections
            collections.delete([name for name in collections.list_all() if name.startswith(self._prefix)])

        self._call(drop, WRITE_SECONDS)
        self.close()

    def close(self) -> None:
        with self._lock:
            client, self._client = self._client, None
            self._held.clear()
        if client:
            client.close()

    def _call(self, work: Callable[[Any], Any], seconds: float = READ_SECONDS) -> Any:
        """Runs `work` on the collection."""
        if time.monotonic() < self._resting_until:
            raise IndexUnavailable(f"Weaviate at {self._url} failed a moment ago.")
        try:
            return self._threads.submit(lambda: work(self._connected().collections.use(self._name))).result(seconds)
        except (TimeoutError, WeaviateBaseError, httpx.HTTPError, ValidationError) as error:
            self._resting_until = time.monotonic() + REST_SECONDS
            # That ends the client's retries, but may have to wait for a connection that hangs.
            self._threads.submit(self.close)
            raise IndexUnavailable(
                f"Weaviate at {self._url} isn't answering ({type(error).__name__}). "
                "Check that it is running, and SENDBACK_WEAVIATE_URL and SENDBACK_WEAVIATE_GRPC_URL."
            ) from error

    def _connected(self) -> weaviate.WeaviateClient:
        with self._lock:
            self._client = self._client or self._connect()
            return self._client

    def _connect(self) -> weaviate.WeaviateClient:
        client = weaviate.connect_to_custom(
            **self._address,
            # The client's start-up checks call a package registry.
            skip_init_checks=True,
            additional_config=AdditionalConfig(timeout=Timeout(init=2, query=READ_SECONDS, insert=WRITE_SECONDS)),
        )
        try:
            if not client.collections.exists(self._name):
                vectors = Configure.Vectors.self_provided()
                client.collections.create(self._name, properties=PROPERTIES, vector_config=vectors)
        except UnexpectedStatusCodeError:
            if not client.collections.exists(self._name):  # unless another worker made it first
                raise
        return client


def _insert(objects: list[Any], collection: Any) -> Any:
    return collection.data.insert_many(objects)

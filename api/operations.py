"""For whoever runs the service: probes and metrics."""

from collections.abc import Iterator

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, CollectorRegistry, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from api.access import ANY_STAFF
from api.site import TheSite
from shop import queues
from storage import deliveries, tables
from storage.database import Database

router = APIRouter(tags=["Operations"])


class Backlog(Collector):
    """Read from the database, so any worker gives the whole shop's."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def collect(self) -> Iterator[GaugeMetricFamily]:
        with self._database.read() as db:
            waiting = GaugeMetricFamily("sendback_waiting", "What waits for staff, or to be sent.", labels=["queue"])
            for name, size in (queues.sizes(db) | deliveries.retrying(db)).items():
                waiting.add_metric([name], size)
        yield waiting


@router.get("/healthz")
async def alive() -> dict[str, bool]:
    """200 while the process is up."""
    return {"alive": True}


@router.get("/readyz")
def ready(site: TheSite) -> dict[str, bool]:
    """200 once a turn can be served. Returns work without Weaviate, SMTP or a chat model, so those don't count."""
    site.database.check_file()
    with site.database.read() as db:
        db.count(tables.shop)
    return {"ready": True}


@router.get("/metrics", dependencies=[ANY_STAFF], response_class=Response)
def metrics(site: TheSite) -> Response:
    """In Prometheus's format."""
    registry = CollectorRegistry()
    registry.register(Backlog(site.database))
    if site.metrics_folder:
        MultiProcessCollector(registry, site.metrics_folder)  # type: ignore[no-untyped-call]
    own = b"" if site.metrics_folder else generate_latest(REGISTRY)
    return Response(generate_latest(registry) + own, media_type=CONTENT_TYPE_LATEST)

"""Puts the routes together."""

from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, HTTPException
from fastapi.staticfiles import StaticFiles
from fastapi_offline import FastAPIOffline
from sqlalchemy import select
from sqlalchemy.exc import DBAPIError

from api import callbacks, conversations, knowledge, pages, problems, staff
from api.admin import pages as admin_pages
from api.admin import parts, sessions
from api.guard import Guard
from api.site import Site


def create_app(site: Site, lifespan: Any = None) -> FastAPI:
    # The stock docs page loads its scripts from a CDN.
    app: FastAPI = FastAPIOffline(
        title="Sendback",
        version=version("sendback"),
        lifespan=lifespan,
        redoc_url=None,
        responses={"4XX": problems.DOCUMENTED},
    )
    app.state.site = site
    app.add_middleware(Guard, clock=site.database.clock)
    problems.install(app)
    for routes in (conversations, knowledge, callbacks, pages, sessions, admin_pages, parts):
        app.include_router(routes.router)
    app.include_router(staff.router)
    app.mount("/static", StaticFiles(directory=pages.HERE / "static"))

    @app.get("/readyz", tags=["Operations"])
    def ready() -> dict[str, bool]:
        """200 once a turn can be served."""
        try:
            with site.database.read() as db:
                db.execute(select(1))
        except DBAPIError as error:
            raise HTTPException(503, "The database isn't answering.") from error
        return {"ready": True}

    return app

"""What the routes work with."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.concurrency import run_in_threadpool

from agent.conversation import Agent
from api.admission import Admission
from storage import rates
from storage.database import Database

if TYPE_CHECKING:
    from voice.voice import Voice


@dataclass(frozen=True)
class Site:
    agent: Agent
    name: str
    locale: str
    colour: str
    # The storefronts that may frame the chat.
    origins: Sequence[str]
    storefront_secret: str | None = None
    callback_secret: str | None = None
    voice: "Voice | None" = None
    rate_limits: bool = True
    # Set only in the demo, which suggests orders to try and shows the emails that it would send.
    guide: list[dict[str, str]] | None = None
    # Where several workers keep their metrics.
    metrics_folder: str | None = None
    admission: Admission = field(default_factory=Admission)

    @property
    def database(self) -> Database:
        return self.agent.services.database


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


TheSite = Annotated[Site, Depends(_site)]


def rate_limit(name: str, a_minute: int) -> Callable[..., Awaitable[None]]:
    async def check(request: Request, site: TheSite) -> None:
        subject = f"{name} {request.client.host if request.client else ''}"
        if site.rate_limits and (wait := await run_in_threadpool(rates.wait, site.database, subject, a_minute)):
            raise HTTPException(429, f"Too many {name}: the limit is {a_minute} a minute.", {"Retry-After": str(wait)})

    return check

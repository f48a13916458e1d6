"""What the routes work with."""

import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from agent.conversation import Agent
from storage.database import Database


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
    rate_limits: bool = True
    # Set only in the demo, which suggests orders to try and shows the emails that it would send.
    guide: list[dict[str, str]] | None = None
    limiter: FixedWindowRateLimiter = field(default_factory=lambda: FixedWindowRateLimiter(MemoryStorage()))

    @property
    def database(self) -> Database:
        return self.agent.services.database


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


TheSite = Annotated[Site, Depends(_site)]


def rate_limit(name: str, rate: str) -> Callable[..., Awaitable[None]]:
    limit = parse(rate)

    async def check(request: Request, site: TheSite) -> None:
        address = request.client.host if request.client else ""
        if site.rate_limits and not site.limiter.hit(limit, name, address):
            wait = ceil(site.limiter.get_window_stats(limit, name, address).reset_time - time.time())
            raise HTTPException(429, f"Too many {name}: the limit is {rate}.", {"Retry-After": str(max(1, wait))})

    return check

"""What the routes work with, and who may call them."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from math import ceil
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from agent.conversation import Agent
from storage import conversations, staff
from storage.database import Database
from storage.staff import Staff


@dataclass(frozen=True)
class Site:
    agent: Agent
    name: str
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
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def unauthorized(detail: str) -> HTTPException:
    return HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})


def _conversation(conversation: str, site: TheSite, bearer: Bearer) -> str:
    with site.database.read() as db:
        if bearer and conversation.isalnum() and conversations.token_opens(db, conversation, bearer.credentials):
            return conversation
    raise unauthorized("This needs the token that came with the conversation.")


def _staff_if_any(site: TheSite, bearer: Bearer) -> Staff | None:
    with site.database.read() as db:
        return staff.by_token(db, bearer.credentials) if bearer else None


OwnConversation = Annotated[str, Depends(_conversation)]
StaffIfAny = Annotated[Staff | None, Depends(_staff_if_any)]


async def require_staff(member: StaffIfAny) -> Staff:
    if member is None:
        raise unauthorized("This needs a staff token. Make one with `sendback staff token`.")
    return member


async def _handler(member: Annotated[Staff, Depends(require_staff)]) -> Staff:
    if member.role == "auditor":
        raise HTTPException(403, "An auditor can read, but change nothing.")
    return member


Handler = Annotated[Staff, Depends(_handler)]


def rate_limit(name: str, rate: str) -> Callable[..., Awaitable[None]]:
    limit = parse(rate)

    async def check(request: Request, site: TheSite) -> None:
        address = request.client.host if request.client else ""
        if site.rate_limits and not site.limiter.hit(limit, name, address):
            wait = ceil(site.limiter.get_window_stats(limit, name, address).reset_time - time.time())
            raise HTTPException(429, f"Too many {name}: the limit is {rate}.", {"Retry-After": str(max(1, wait))})

    return check

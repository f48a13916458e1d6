"""Who is calling: a customer with their conversation's token, or staff with a token or a browser session."""

import hmac
from collections.abc import Awaitable, Callable
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from api.site import TheSite
from storage import conversations, staff
from storage.database import Session
from storage.staff import Caller, Role

COOKIE = "sendback_staff"
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def csrf_token(db: Session, request: Request) -> str:
    return db.digest(f"csrf:{request.cookies.get(COOKIE)}")


def _unauthorized(detail: str) -> HTTPException:
    return HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})


def own_conversation(conversation: str, site: TheSite, bearer: Bearer) -> str:
    with site.database.read() as db:
        if bearer and conversation.isalnum() and conversations.token_opens(db, conversation, bearer.credentials):
            return conversation
    raise _unauthorized("This needs the token that came with the conversation.")


def _staff_if_any(request: Request, site: TheSite, bearer: Bearer) -> Caller | None:
    with site.database.read() as db:
        if bearer:
            return staff.by_token(db, bearer.credentials)
        # Another site can make a browser send the cookie, but not the header.
        sent = request.headers.get("x-csrf-token", "").encode()
        if COOKIE in request.cookies and (
            request.method == "GET" or hmac.compare_digest(sent, csrf_token(db, request).encode())
        ):
            return staff.by_token(db, request.cookies[COOKIE], session=True)
    return None


OwnConversation = Annotated[str, Depends(own_conversation)]
StaffIfAny = Annotated[Caller | None, Depends(_staff_if_any)]


def _at_least(role: Role) -> Callable[..., Awaitable[Caller]]:
    async def check(member: StaffIfAny) -> Caller:
        if member is None:
            raise _unauthorized("Sign in, or send a staff token. `sendback staff token` makes one.")
        if not member.may(role):
            raise HTTPException(403, f"This needs the role {role}, and yours is {member.role}.")
        return member

    return check


ANY_STAFF = Depends(_at_least("auditor"))
Reader = Annotated[Caller, ANY_STAFF]
Handler = Annotated[Caller, Depends(_at_least("agent"))]
Admin = Annotated[Caller, Depends(_at_least("admin"))]

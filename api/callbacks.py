"""How a robot ends its running action."""

from typing import Any, Literal

from fastapi import APIRouter, Depends, HTTPException, Request
from pydantic import BaseModel
from standardwebhooks import Webhook, WebhookVerificationError

from api.fields import Name, Prose
from api.site import TheSite

router = APIRouter(prefix="/v1", tags=["Actions"])


class Callback(BaseModel):
    # In the body, where the signature covers it, so that a callback can't be replayed at another action.
    action: Name
    status: Literal["succeeded", "failed"]
    message: Prose | None = None


class Received(BaseModel):
    status: str


async def _signed(request: Request, site: TheSite) -> None:
    if not site.callback_secret:
        raise HTTPException(403, "This shop takes no callbacks: set SENDBACK_CALLBACK_SECRET.")
    try:
        Webhook(site.callback_secret).verify(await request.body(), dict(request.headers))
    except (WebhookVerificationError, ValueError) as error:
        raise HTTPException(403, f"The Standard Webhooks signature was refused: {error}") from error


@router.post("/callbacks", dependencies=[Depends(_signed)])
def call_back(body: Callback, site: TheSite) -> Received:
    """End a running or unknown action. Sign it as a Standard Webhook, with SENDBACK_CALLBACK_SECRET."""
    result: Any = body.message if body.status == "succeeded" else {"reason": body.message}
    if (action := site.agent.services.executor.jobs.finish(body.action, body.status, result)) is None:
        raise HTTPException(404, "No plug-in's action has that id.")
    return Received(status=action.status)

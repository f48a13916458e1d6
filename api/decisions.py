"""What ends a waiting action: a staff member's decision, or a robot's signed callback."""

from typing import Any, Literal

from fastapi import APIRouter, Depends, HTTPException, Request
from pydantic import BaseModel
from standardwebhooks import Webhook, WebhookVerificationError

from api.fields import Name, Prose
from api.site import Handler, TheSite
from storage.actions import Action
from tools.executor import NotAwaitingApproval

router = APIRouter(prefix="/v1", tags=["Actions"])


class Decision(BaseModel):
    approve: bool
    reason: Prose | None = None


class Callback(BaseModel):
    # In the body, where the signature covers it, so that a callback can't be replayed at another action.
    action: Name
    status: Literal["succeeded", "failed"]
    message: Prose | None = None


class Received(BaseModel):
    status: str


@router.post("/actions/{action}/decision")
def decide(action: Name, body: Decision, site: TheSite, staff: Handler) -> Action:
    """Approve or reject an action that is awaiting approval. The customer is told, with the reason for a rejection."""
    if not (body.approve or body.reason):
        raise HTTPException(422, "A rejection needs a reason.")
    try:
        return site.agent.services.executor.decide(action, staff.name, approve=body.approve, reason=body.reason or "")
    except NotAwaitingApproval:
        raise HTTPException(409, "No action with that id is awaiting approval.") from None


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

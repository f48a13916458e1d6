"""The chat page, and what the demo adds to it."""

from pathlib import Path
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.templating import Jinja2Templates

from api.site import OwnConversation, TheSite
from commerce import outbox

HERE = Path(__file__).parent
POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
router = APIRouter(include_in_schema=False)
templates = Jinja2Templates(HERE / "templates")


@router.get("/")
def chat_page(request: Request, site: TheSite) -> Response:
    values = {"shop": site.name, "welcome": site.agent.services.wording("welcome"), "guide": site.guide}
    return templates.TemplateResponse(request, "chat.html", values, headers={"Content-Security-Policy": POLICY})


@router.get("/demo/{conversation}/emails")
def demo_emails(conversation: OwnConversation, site: TheSite) -> list[dict[str, Any]]:
    # Anywhere but the demo, this would hand a customer's code to whoever asked for it.
    if site.guide is None:
        raise HTTPException(404, "Not Found")
    with site.database.read() as db:
        return outbox.of_conversation(db, conversation)

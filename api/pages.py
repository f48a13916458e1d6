"""The chat page, the return slip, and what the demo adds to it."""

import hmac
from pathlib import Path
from typing import Any

from barcode import Code128
from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.templating import Jinja2Templates

from api.fields import Name
from api.site import OwnConversation, TheSite
from commerce import outbox, returns, rule_sets
from policies.returns import EXPECTED

HERE = Path(__file__).parent
POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
router = APIRouter(include_in_schema=False)
templates = Jinja2Templates(HERE / "templates")


@router.get("/")
def chat_page(request: Request, site: TheSite) -> Response:
    values = {"shop": site.name, "welcome": site.agent.services.wording("welcome"), "guide": site.guide}
    return templates.TemplateResponse(request, "chat.html", values, headers={"Content-Security-Policy": POLICY})


@router.get("/slips/{number}")
def return_slip(number: Name, key: Name, request: Request, site: TheSite) -> Response:
    with site.database.read() as db:
        if not hmac.compare_digest(returns.slip_path(db, number).encode(), f"slips/{number}?key={key}".encode()):
            raise HTTPException(404, "There is no such return slip. Use the whole link.")
        record, order = returns.find(db, number)
        next_steps = rule_sets.in_force(db, order.placed_at).rules.next_steps
    values = {"shop": site.name, "record": record, "order": order, "word": site.agent.services.wording}
    values |= {"next_steps": next_steps, "is_expected": record.status in EXPECTED, "bars": Code128(number).build()[0]}
    headers = {"Content-Security-Policy": POLICY, "Referrer-Policy": "no-referrer", "Cache-Control": "no-store"}
    return templates.TemplateResponse(request, "slip.html", values, headers=headers)


@router.get("/demo/{conversation}/emails")
def demo_emails(conversation: OwnConversation, site: TheSite) -> list[dict[str, Any]]:
    # Anywhere but the demo, this would hand a customer's code to whoever asked for it.
    if site.guide is None:
        raise HTTPException(404, "Not Found")
    with site.database.read() as db:
        return outbox.of_conversation(db, conversation)

"""The pages."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import RedirectResponse
from pydantic import Field

from agent.outcomes import return_of
from api.access import Admin
from api.admin.rendering import Render
from api.fields import Name, Serial
from api.staff import actions, documents, members, oversight, rules
from commerce import handoffs, returns, rule_sets
from policies.conditions import REASONS
from storage import action_search, audit
from storage.action_search import Filter, Text
from storage.returns import get as get_return

router = APIRouter(prefix="/admin", include_in_schema=False)
PAGE = 50


class Listing(Filter):
    page: int = Field(default=1, ge=1, le=10**6)
    # The search box: a return's number, an email address or an order number.
    q: Text | None = None


@router.get("")
def dashboard(render: Render, days: oversight.Days = 30) -> Response:
    return render("dashboard", board=oversight.read_dashboard(render.site, days), days=days)


@router.get("/actions")
def action_list(render: Render, listing: Annotated[Listing, Query()]) -> Response:
    given = listing.model_dump(mode="json", exclude={"page", "q"}, exclude_none=True)
    if text := (listing.q or "").strip():
        with render.site.database.read() as db:
            text = record.number if (record := get_return(db, f"RMA-{text.upper()}")) else text
        given["customer" if "@" in text else "number" if text.upper().startswith("RMA-") else "order"] = text
    search = actions.Search(**given, limit=PAGE, offset=(listing.page - 1) * PAGE, newest_first=True)
    found = actions.list_actions(render.site, search)
    if text and found.total == 1:
        return RedirectResponse(f"/admin/actions/{found.items[0].id}", 303)
    with render.site.database.read() as db:
        tools = action_search.tools(db)
    return render("actions", found=found, given=given, page=listing.page, size=PAGE, tools=tools)


@router.get("/actions/{action}")
def action_page(action: Name, render: Render) -> Response:
    story = actions.read_story(action, render.site)
    with render.site.database.read() as db:
        record = return_of(db, story.action)
        return render("action", story=story, record=record and returns.view_of(db, record.number))


@router.get("/queues")
def queue_page(render: Render) -> Response:
    return render("queues", queues=actions.read_queues(render.site))


@router.get("/handoffs")
def inbox(render: Render) -> Response:
    with render.site.database.read() as db:
        return render("handoffs", open=handoffs.search(db, 200), ended=handoffs.search(db, 10, ended=True))


@router.get("/handoffs/{handoff}")
def handoff_page(handoff: Serial, render: Render) -> Response:
    with render.site.database.read() as db:
        return render("handoff", handoff=handoffs.get(db, handoff), **_for_assist(render))


@router.get("/conversations/{conversation}")
def conversation_page(conversation: Name, render: Render) -> Response:
    return render("conversation", id=conversation, entries=oversight.read_audit_trail(render.site, conversation).items)


@router.get("/assist")
def assist(render: Render) -> Response:
    return render("assist", **_for_assist(render))


@router.get("/knowledge")
def knowledge(render: Render) -> Response:
    site = render.site
    asked = {"gaps": documents.list_gaps(site).items, "answers": documents.list_answers(site).items}
    return render(
        "knowledge", documents=documents.list_documents(site).items, drift=rules.read_rules(site).drift, **asked
    )


@router.get("/documents/{name:path}")
def document_page(name: documents.Document, render: Render, version: Serial | None = None) -> Response:
    versions = [one for one in documents.list_documents(render.site).items if one.name == name]
    shown = version or max((one.version for one in versions), default=1)
    return render(
        "document", changes=documents.read_changes(name, shown, render.site).items, versions=versions, shown=shown
    )


@router.get("/rules")
def rules_page(render: Render) -> Response:
    return render("rules", book=rules.read_rules(render.site))


@router.get("/audit")
def audit_page(render: Render, before: oversight.Before = None) -> Response:
    entries = oversight.read_audit_trail(render.site, None, PAGE, before).items
    with render.site.database.read() as db:
        return render("audit", entries=entries, head=audit.head(db.connection))


@router.get("/privacy")
def privacy_page(render: Render, _: Admin) -> Response:
    return render("privacy")


@router.get("/staff")
def staff_page(render: Render) -> Response:
    return render("staff", team=members.read_team(render.site, render.staff) if render.staff.may("admin") else None)


def _for_assist(render: Render) -> dict[str, object]:
    with render.site.database.read() as db:
        return {"reasons": REASONS, "facts": rule_sets.in_force(db, db.now).rules.facts}

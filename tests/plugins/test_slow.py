"""Actions that end after their turn: robots, approvals, and the events that announce them."""

import json
from datetime import UTC, datetime
from pathlib import Path

import httpx
import pytest
from standardwebhooks import Webhook

from sendback import server
from storage import staff, tables
from tests.helpers import JACKET, Chat, audit_fault, notices, rows, wait
from tests.servers import as_json, serving

SECRET = "whsec_" + "c2VuZGJhY2s0dGVzdHM0c2VuZGJhY2s0dGVzdHM0"
UIPATH = (Path(__file__).parents[2] / "examples/uipath_queue.py").read_text()


@pytest.fixture
def queue(backend, monkeypatch):
    """A stand-in for Orchestrator's queue routes."""
    items = []

    def respond(request):
        if "connect/token" in request.path:
            return as_json({"access_token": "t", "expires_in": 3600})
        assert (request.headers["Authorization"], request.headers["X-UIPATH-OrganizationUnitId"]) == ("Bearer t", "7")
        if request.command == "POST":
            items.append(request.json["itemData"] | {"Id": 1, "Status": "New"})
            return None if backend.drops_replies else as_json(items[0], 201)
        return as_json({"value": items} if "filter" in request.path else items[0])

    backend.respond, backend.drops_replies = respond, False
    settings = {
        "URL": f"{backend.url}/org/tenant",
        "CLIENT_ID": "a",
        "CLIENT_SECRET": "b",
        "FOLDER_ID": "7",
        "QUEUE": "Repairs",
    }
    for name, value in settings.items():
        monkeypatch.setenv(f"UIPATH_{name}", value)
    monkeypatch.setenv("SENDBACK_CALLBACK_SECRET", SECRET)
    return items


def repair(start):
    chat = Chat(start(uipath_py=UIPATH), "ana@example.com")
    assert chat.say("could you get the lamp mended for me?", "The switch sticks").proposal.tool == "request_repair"
    chat.say("yes")
    return chat


def sweep(chat, **later):
    wait(chat.shop, **later)
    chat.shop.agent.services.executor.jobs.sweep()
    return chat.actions[0].status


@pytest.mark.parametrize("drops_replies", [False, True])
def test_a_slow_job_survives_a_restart_and_the_customer_is_told(start, queue, backend, drops_replies):
    backend.drops_replies = drops_replies
    chat = repair(start)
    chat.shop = start()
    assert sweep(chat, minutes=1) == "running" and notices(chat) == []
    (item,) = queue
    assert (item["Reference"], item["SpecificContent"]["Problem"]) == (chat.actions[0].id, "The switch sticks")
    item |= {"Status": "Successful", "Output": {"Message": "Drop it off on Monday."}}
    assert sweep(chat, minutes=1) == sweep(chat, minutes=1) == "succeeded"
    (notice,), (email,) = notices(chat), rows(chat.shop, tables.emails)
    assert "Drop it off on Monday." in notice and (email.recipient, email.body) == ("ana@example.com", notice)
    assert audit_fault(chat.shop.database) is None


def test_past_its_deadline_a_job_goes_to_staff(start, queue):
    chat = repair(start)
    assert sweep(chat, hours=5) == "unknown"
    assert rows(chat.shop, tables.handoffs)[0].cause == "unknown_action" and "colleague" in notices(chat)[0]


def test_only_a_signed_callback_ends_a_job_and_only_once(start, queue):
    chat = repair(start)

    def call_back(secret, message):
        body, now = (
            json.dumps({"action": chat.actions[0].id, "status": "succeeded", "message": message}),
            datetime.now(UTC),
        )
        headers = {
            "webhook-id": "1",
            "webhook-timestamp": str(int(now.timestamp())),
            "content-type": "application/json",
        }
        headers["webhook-signature"] = Webhook(secret).sign("1", now, body)
        return httpx.post(f"{url}/v1/callbacks", content=body, headers=headers, trust_env=False).status_code

    with serving(server.app_for(chat.shop)) as url:
        assert call_back(SECRET.replace("c2", "d2"), "Forged.") == 403 and chat.actions[0].status == "running"
        assert [call_back(SECRET, message) for message in ("Mended.", "Mended twice.")] == [200, 200]
    assert chat.actions[0].result == "Mended." and len(notices(chat)) == 1


def decide(chat, http, role, **decision):
    with chat.shop.database.write() as db:
        headers = {"Authorization": f"Bearer {staff.issue_token(db, staff.Staff('kim', role))}"}
    return http.post(f"/v1/actions/{chat.actions[0].id}/decision", json=decision, headers=headers).status_code


def test_a_tool_that_needs_approval_runs_only_once_it_has_it(start, queue):
    chat = Chat(start(uipath_py=UIPATH.replace("poll=follow_item", "approval=True")), "ana@example.com")
    assert "approval" in chat.say("could you get the lamp mended for me?", "The switch sticks", "yes").text
    with serving(server.app_for(chat.shop)) as url, httpx.Client(base_url=url, trust_env=False) as http:
        assert decide(chat, http, "auditor", approve=True) == 403
        assert sweep(chat, minutes=1) == "awaiting_approval" and queue == []
        assert [decide(chat, http, "agent", approve=True) for _ in range(2)] == [200, 409]
    assert len(queue) == 1


@pytest.mark.parametrize(
    ("approve", "words", "awaiting"), [(True, "is approved", None), (False, "It was used.", "confirmation")]
)
def test_a_large_return_is_approved_or_rejected_by_staff(shop, http, approve, words, awaiting):
    chat, ask = Chat(shop, "gus@example.com"), "return the tent for store credit, I don't need it"
    chat.say(ask, "yes")
    assert decide(chat, http, "admin", approve=approve, reason="It was used.") == 200
    shop.deliver_email()
    assert words in notices(chat)[0] and chat.say(ask).awaiting == awaiting


def test_returns_and_handoffs_are_announced_by_signed_webhooks_that_outlast_an_outage(start, backend, monkeypatch):
    monkeypatch.setenv("SENDBACK_WEBHOOK_URL", backend.url)
    monkeypatch.setenv("SENDBACK_WEBHOOK_SECRET", SECRET)
    shop = start()
    Chat(shop).say(JACKET, "yes", "I want to speak to a person")
    backend.respond = lambda _: as_json({}, 200 if len(backend) > 2 else 503)
    for _ in range(3):
        shop.deliver_webhooks()
        wait(shop, minutes=1)
    events = [Webhook(SECRET).verify(request.content, dict(request.headers)) for request in backend]
    assert sorted(event["type"] for event in events) == ["handoff.created"] * 2 + ["return.created"] * 2
    assert len({request.headers["webhook-id"] for request in backend}) == 2
    assert (events[0]["data"]["refund"], events[0]["data"]["lines"][0]["sku"]) == ("90.17", "RJ-M-BLU")

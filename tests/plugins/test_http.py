import time

import httpx
import pytest

from sendback import NotDone
from sendback.http import send
from shop.errors import Conflict
from storage import tables
from tests.helpers import Chat, notices, rows, wait
from tests.servers import as_json, free_port
from tests.tools.test_executor import say_yes_and_die_after
from tools import interventions
from tools.running import Toolbox

TOOL = """
name: add_gift_note
description: Add a gift note to an order.
examples: [add a gift message, include a card with it]
arguments:
  note: {question: "What should it say?"}
request:
  method: POST
  url: ${BACKEND}/orders/{order.number}/notes/{note}
  query: {text: "{note}"}
  headers: {Authorization: "Bearer ${NOTES_TOKEN}", X-Note: "{note}"}
  json: {text: "{note}", for: "{customer.email}"}
reply: Added, as {response.reference}.
refusals: {409: That order already has a note.}
"""
KEYED = TOOL + "idempotency_header: Idempotency-Key\n"
ASKABLE = TOOL + "look_up: {url: '${BACKEND}/notes/{idempotency_key}'}\n"
ASK = "I'd like a little birthday greeting put in with order 1066"


@pytest.fixture
def proposed(start, backend, monkeypatch):
    monkeypatch.setenv("NOTES_TOKEN", "s3cret")

    def proposed(tool=TOOL, note="Happy birthday"):
        chat = Chat(start(notes_yaml=tool), "ana@example.com")
        assert chat.say(ASK, note).proposal.tool == "add_gift_note" and backend == []
        return chat

    return proposed


def sweep_after_a_restart(chat, start):
    chat.shop = start()
    wait(chat.shop, seconds=40)
    chat.shop.agent.services.executor.jobs.sweep()


def test_a_declared_call_is_made_once_after_a_yes_and_audited(proposed, backend):
    chat = proposed()
    assert chat.say("yes", "yes", id="same").text == "Added, as REF-7."
    (request,) = backend
    assert request.json == {"text": "Happy birthday", "for": "ana@example.com"}
    assert request.headers["Authorization"] == "Bearer s3cret"
    assert chat.trail[-1]["payload"]["status"] == "succeeded" and "s3cret" not in str(chat.trail)


def test_a_customers_value_stays_a_value(proposed, backend):
    note = 'Love you ../../admin&x=1#\r\nX-Evil: ${NOTES_TOKEN} {idempotency_key} "'
    proposed(note=note).say("yes")
    (request,) = backend
    url = httpx.URL(request.path)
    assert url.raw_path.partition(b"?")[0].count(b"/") == 4 and dict(url.params) == {"text": note}
    assert request.json["text"] == note and "X-Evil" not in request.headers


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("${BACKEND}/", "https://{note}.example.com/", "only the environment"),
        ("${BACKEND}/orders/", "${BACKEND}", "only the environment"),
        ("{order.number}", "{order.secret}", "isn't one of"),
        ("NOTES_TOKEN", "UNSET_TOKEN", "UNSET_TOKEN isn't set"),
        ("{response.reference}", "${NOTES_TOKEN}", "not the environment"),
        ("method: POST", "methd: POST", "line 8"),
    ],
)
def test_a_mistake_is_found_on_loading(proposed, start, right, wrong, message):
    assert message in start(notes_yaml=TOOL.replace(right, wrong)).plugins.problems["notes.yaml"]


def test_a_backend_that_says_no_is_quoted(proposed, backend):
    backend.respond = lambda _: as_json({}, 409)
    chat = proposed()
    assert "already has a note" in chat.say("yes").text and chat.actions[0].status == "rejected"


def test_a_backend_that_is_down_gets_no_claim_of_success_and_a_retry_is_offered(proposed):
    chat = proposed(TOOL.replace("${BACKEND}", f"http://127.0.0.1:{free_port()}"))
    reply = chat.say("yes")
    assert "nothing has been done" in reply.text and reply.awaiting == "confirmation"
    assert chat.actions[0].status == "failed"


def test_a_lost_reply_with_no_way_to_find_out_goes_to_staff_and_is_never_repeated(proposed, backend, start):
    backend.respond = lambda _: None
    chat = proposed()
    assert chat.say("yes").handoff
    sweep_after_a_restart(chat, start)
    assert "can't tell" in chat.say("please try again").text
    assert "already" in Chat(chat.shop, "ana@example.com").say(ASK, "Happy birthday").text
    assert (len(backend), chat.actions[0].status, len(rows(chat.shop, tables.handoffs))) == (1, "unknown", 1)


def test_a_lost_reply_is_settled_by_asking_the_backend(proposed, backend, start):
    backend.respond = lambda request: None if request.command == "POST" else as_json({"reference": "REF-7"})
    chat = proposed(ASKABLE)
    assert "I'm checking" in chat.say("yes").text
    chat.shop = start()
    assert chat.say("please try again").text == "Added, as REF-7."
    assert [request.command for request in backend] == ["POST", "GET"]
    results = [entry["payload"]["result"] for entry in chat.trail if entry["kind"] == "action"]
    assert results == [
        None,
        {"error": "HTTPError", "detail": "127.0.0.1 failed: RemoteProtocolError"},
        "Added, as REF-7.",
    ]


def test_a_lost_reply_is_retried_with_the_same_key_where_the_backend_honours_one(proposed, backend):
    backend.respond = lambda _: as_json({"reference": "REF-7"}) if len(backend) > 1 else None
    chat = proposed(KEYED)
    assert chat.say("yes").text == "Added, as REF-7."
    assert [request.headers["Idempotency-Key"] for request in backend] == [chat.actions[0].id] * 2


@pytest.mark.parametrize(("tool", "status"), [(TOOL, "unknown"), (ASKABLE, "succeeded")], ids=["blind", "can ask"])
def test_a_kill_just_after_the_effect_does_not_repeat_it(proposed, backend, start, tool, status):
    chat = proposed(tool)
    say_yes_and_die_after(chat, Toolbox, "guarded")
    sweep_after_a_restart(chat, start)
    assert [request.command for request in backend].count("POST") == 1
    assert chat.actions[0].status == status and len(notices(chat)) == 1


def test_retry_after_is_honoured(backend, monkeypatch):
    pauses = []
    monkeypatch.setattr(time, "sleep", pauses.append)
    backend.respond = lambda _: as_json({}) if len(backend) > 1 else as_json({}, 429, ("Retry-After", "3"))
    assert send("POST", backend.url).is_success and pauses == [3]
    backend.respond = lambda _: as_json({}, 429, ("Retry-After", "600"))
    with pytest.raises(NotDone):
        send("POST", backend.url)
    assert pauses == [3]


def test_a_server_error_is_retried_for_a_read_but_not_for_a_write(backend):
    backend.respond = lambda _: as_json({}) if len(backend) > 2 else as_json({}, 500)
    with pytest.raises(httpx.HTTPError):
        send("POST", backend.url)
    assert len(backend) == 1 and send("GET", backend.url).is_success


def test_staff_settle_an_unknown_action_before_it_can_be_retried(proposed, backend):
    chat, respond = proposed(TOOL), backend.respond
    backend.respond = lambda _: None
    chat.say("yes")
    staff = chat.shop.database, chat.shop.agent.services.executor, chat.actions[0].id, "kim"
    with pytest.raises(Conflict, match="can't tell whether it acted"):
        interventions.retry(*staff)
    backend.respond = respond
    interventions.settle(*staff, "failed", "Their system never got it.")
    assert interventions.retry(*staff).status == "succeeded" and len(backend) == 2
    assert ["never got it" in notice for notice in notices(chat)] == [True, False]
    assert [entry["payload"]["status"] for entry in chat.trail if entry["kind"] == "attempt"] == [
        "unknown",
        "succeeded",
    ]


def test_a_look_up_has_the_request_s_credentials_and_a_missing_field_isn_t_shown(proposed, backend):
    backend.respond = lambda request: None if request.command == "POST" else as_json({"id": 1})
    assert proposed(ASKABLE).say("yes", "please try again").text.startswith("Done: Add a gift note")
    assert {(one.command, one.headers["Authorization"]) for one in backend} == {
        ("POST", "Bearer s3cret"),
        ("GET", "Bearer s3cret"),
    }

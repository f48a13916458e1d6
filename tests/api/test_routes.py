import time

import jwt
import pytest

from storage import conversations, staff
from tests.conftest import SECRET
from tests.helpers import JACKET


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


@pytest.fixture
def auditor(shop):
    with shop.database.write() as db:
        return bearer(staff.issue_token(db, staff.Staff("test", "auditor")))


@pytest.fixture
def chat(http):
    opened = http.post("/v1/conversations", json={}).json()

    def post(**body):
        return http.post(post.url, json=body, headers=post.headers)

    post.id, post.url, post.headers = (
        opened["id"],
        f"/v1/conversations/{opened['id']}/messages",
        bearer(opened["token"]),
    )
    return post


def assert_problem(response, status, words=""):
    assert (response.status_code, response.headers["content-type"]) == (status, "application/problem+json")
    assert words in response.json()["detail"]


def test_a_return_over_http(http, chat, auditor):
    proposal = chat(id="1", text=JACKET).json()["proposal"]
    done = chat(id="2", text="yes", proposal=proposal["id"]).json()
    assert chat(id="2", text="yes").json() == done
    (action,) = http.get("/v1/actions", params={"conversation": chat.id}, headers=auditor).json()["items"]
    assert (action["status"], action["arguments"]) == ("succeeded", proposal["arguments"])
    assert http.get(chat.url, headers=chat.headers).json()["items"][-1]["reply"] == done
    assert (
        http.get("/v1/audit", params={"conversation": chat.id}, headers=auditor).json()["items"][-1]["kind"] == "action"
    )


def test_staff_see_handoffs(http, chat, auditor):
    chat(id="1", text="I'll be calling my lawyer about this")
    (handoff,) = http.get("/v1/handoffs", headers=auditor).json()["items"]
    assert (handoff["conversation_id"], handoff["cause"]) == (chat.id, "threat")


def test_each_token_opens_only_its_own_doors(http, chat, auditor):
    stranger = bearer(http.post("/v1/conversations", json={}).json()["token"])
    for headers in ({}, stranger, auditor):
        assert_problem(http.get(chat.url, headers=headers), 401)
        assert_problem(http.post(chat.url, json={"id": "1", "text": "hi"}, headers=headers), 401)
    for path in ("/v1/actions", "/v1/handoffs", "/v1/audit"):
        assert_problem(http.get(path, params={"conversation": chat.id}, headers=chat.headers), 401)
    assert_problem(http.get(f"/demo/{chat.id}/emails", headers=chat.headers), 404)


def test_only_a_live_storefront_token_signs_a_customer_in(http):
    def open_with(claims, secret=SECRET, algorithm="HS256"):
        return http.post("/v1/conversations", json={"customer_token": jwt.encode(claims, secret, algorithm)})

    claims = {"email": "Ana@example.com", "exp": time.time() + 60}
    opened = open_with(claims).json()
    body = {"id": "1", "text": "what's in order 1042?"}
    assert (
        "Jacket"
        in http.post(f"/v1/conversations/{opened['id']}/messages", json=body, headers=bearer(opened["token"])).text
    )
    assert_problem(open_with(claims | {"exp": 1}), 401, "expired")
    assert_problem(open_with({"email": "ana@example.com"}), 401, "exp")
    assert_problem(open_with(claims, SECRET[::-1]), 401)
    assert_problem(open_with(claims, None, "none"), 401)


def test_bad_input_is_refused_with_its_cause(http, chat):
    assert_problem(chat(id="1"), 422, "“text” is needed")
    assert_problem(chat(id="1", text="  "), 422, "text")
    assert_problem(chat(id="1", text="a" * 4001), 422, "4000")
    assert_problem(chat(id="1", text="a" * 100_000), 413, "KB")
    json_type = chat.headers | {"Content-Type": "application/json"}
    assert_problem(http.post(chat.url, content=r'{"id": "1", "text": "\ud800"}', headers=json_type), 422)
    chat(id="1", text="hello")
    assert_problem(chat(id="1", text="yes"), 422, "already used")


def test_a_held_conversation_answers_409(shop, chat):
    with shop.database.write() as db:
        conversations.take_lease(db, chat.id)
    assert_problem(chat(id="1", text="hello"), 409, "again")


def test_one_address_cannot_open_conversations_without_end(http):
    refused = next(r for r in (http.post("/v1/conversations", json={}) for _ in range(70)) if r.status_code != 200)
    assert_problem(refused, 429)
    assert int(refused.headers["retry-after"]) > 0


def test_staff_documents_are_for_staff_tokens_only(http, chat, auditor):
    question = {"question": "Can an agent accept a late return as goodwill?"}
    citation = http.post("/v1/ask", json=question, headers=auditor).json()["citations"][0]
    assert citation["document"] == "returns-desk.md"
    place = {key: citation[key] for key in ("document", "version", "section")}
    assert "7 days" in http.get("/v1/passages", params=place, headers=auditor).text
    for headers in ({}, chat.headers):
        assert "7 days" not in http.post("/v1/ask", json=question, headers=headers).text
        assert_problem(http.get("/v1/passages", params=place, headers=headers), 404)
    assert "7 days" not in chat(id="1", text=question["question"]).text


def test_the_api_is_documented_without_a_cdn(http):
    assert "/v1/ask" in http.get("/openapi.json").json()["paths"]
    assert "https://" not in http.get("/docs").text
    assert http.get("/readyz").status_code == 200

import csv
import io
import json
import logging
import re
from concurrent import futures
from concurrent.futures import ThreadPoolExecutor

import pytest

from sendback import folders, logs
from shop import returns
from storage import tables
from tests.helpers import JACKET, TENT, Chat, audit_fault, rows, wait


@pytest.fixture
def three(shop):
    Chat(shop).say(JACKET, "yes")
    wait(shop, days=2)
    Chat(shop, "ana@example.com").say("cancel order 1066", "yes")
    Chat(shop, "gus@example.com").say(TENT, "yes")


def test_actions_are_filtered_and_paged(desk, shop, three):
    def orders(**filters):
        return [one["arguments"]["order"] for one in desk.get("/v1/actions", params=filters).json()["items"]]

    today = shop.database.clock().astimezone(shop.database.zone()).date()
    assert orders(tool="cancel_order", status="") == ["1066"] and orders(status="awaiting_approval") == ["1046"]
    assert orders(customer="ANA@example.com") == ["1042", "1066"] and orders(order="#1042") == ["1042"]
    assert orders(min_amount="81.61", max_amount="90.17") == ["1042"] and orders(since=today, until=today) == [
        "1066",
        "1046",
    ]
    assert orders(newest_first=True, limit=1, offset=1) == ["1066"] and orders(order="%") == []


def test_an_export_keeps_text_from_becoming_a_formula(desk, shop):
    file = folders.sample_orders()
    file["customers"][0]["email"] = "=1+1@example.com"
    folders.add_orders(shop, file)
    Chat(shop, "=1+1@example.com").say("cancel order 1066", "yes")
    (row,) = csv.DictReader(io.StringIO(desk.get("/v1/actions/export").content.decode("utf-8-sig")))
    assert (row["customer"], row["amount"]) == ("'=1+1@example.com", "81.60")
    assert json.loads(desk.get("/v1/actions/export?format=jsonl").text)["customer"] == "=1+1@example.com"


def test_a_story_shows_a_row_or_rules_that_were_changed_behind_the_trail(desk, shop, three):
    path = f"/v1/actions/{rows(shop, tables.actions)[0].id}"
    assert desk.get(path).json()["agrees"] and desk.get(f"{path}/recheck").json()["same"]
    with shop.database.write() as db:
        db.execute(tables.actions.update().values(status="failed"))
        db.execute(
            tables.rule_sets.update().values(source=rows(shop, tables.rule_sets)[0].source.replace("5.95", "1.95"))
        )
    assert (desk.get(path).json()["agrees"], desk.get(f"{path}/recheck").json()["same"]) == (False, False)


def test_two_staff_at_once_make_one_decision(desk, shop, three):
    path = f"/v1/actions/{desk.get('/v1/queues').json()['approvals'][0]['action']['id']}"
    with ThreadPoolExecutor() as pool:
        replies = list(
            pool.map(lambda n: desk.post(f"{path}/decision", json={"approve": n % 2, "reason": "No."}), range(6))
        )
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 5
    assert sum(entry["kind"] == "decision" for entry in desk.get(path).json()["afterwards"]) == 1


def test_a_rejection_that_waited_behind_an_approval_is_refused(desk, shop, three):
    action = desk.get("/v1/queues").json()["approvals"][0]["action"]
    with ThreadPoolExecutor() as pool, shop.database.write() as db:
        returns.move(db, action["result"]["number"], "approved", "kim")
        late = pool.submit(desk.post, f"/v1/actions/{action['id']}/decision", json={"approve": False, "reason": "No."})
        assert futures.wait([late], timeout=1).not_done
    assert late.result().status_code == 409
    assert desk.get(f"/v1/returns/{action['result']['number']}").json()["status"] == "approved"


@pytest.mark.parametrize(("customer_tried_again", "status"), [(False, 200), (True, 409)])
def test_a_failed_return_is_retried_unless_the_customer_already_has(
    desk, shop, monkeypatch, customer_tried_again, status
):
    chat = Chat(shop, "ana@example.com")
    with monkeypatch.context() as broken:
        broken.setattr("storage.returns.add", lambda *_: 1 / 0)
        chat.say("return 1 mug for store credit, I don't need it", "yes")
    if customer_tried_again:
        chat.say("yes")
    assert desk.post(f"/v1/actions/{chat.actions[0].id}/retry").status_code == status
    assert len(rows(shop, tables.returns)) == 1


def test_only_one_colleague_has_the_chat_and_an_unread_reply_is_emailed(http, shop, as_role):
    chat, kim, lee = Chat(shop, "ana@example.com"), as_role("agent"), as_role("agent", "lee")
    proposal = chat.say("I want a person", JACKET).proposal

    def post(step, who, **body):
        return http.post(f"/v1/handoffs/1/{step}", json=body, headers=who).status_code

    assert [post("messages", kim, text="Hi"), post("takeover", kim), post("takeover", lee)] == [409, 200, 409]
    assert chat.say("yes", proposal=proposal.id).text == "" and chat.actions == []
    assert [
        post("takeover", lee, force=True),
        post("messages", kim, text="Hi"),
        post("messages", lee, text="Sorted."),
    ] == [200, 409, 200]
    assert [post("end", who, status="closed", rating=4) for who in (kim, lee, lee)] == [409, 200, 409]
    assert "Sorted." in rows(shop, tables.emails)[-1].body and not chat.say("hello").handoff


def test_an_exception_lasts_its_days_and_can_waive_fees(desk, shop):
    grant = {"lines": ["1"], "note": "Was in hospital", "days": 3, "waives_fees": True}
    assert desk.post("/v1/orders/1066/exceptions", json=grant).status_code == 422
    desk.post("/v1/orders/1017/exceptions", json=grant)
    ask = "return the lamp to my card, I don't like it"
    assert Chat(shop, "ana@example.com").say(ask).proposal.arguments["refund"] == "58.32"
    assert "hospital" not in rows(shop, tables.emails)[0].body
    wait(shop, days=5)
    assert Chat(shop, "ana@example.com").say(ask).proposal is None


def test_the_dashboard_counts_what_happened_and_not_those_who_left(desk, shop, three):
    Chat(shop).say(JACKET)
    Chat(shop).say("how long do refunds take?")
    Chat(shop).say("how long do refunds take?", "thanks")
    Chat(shop).say("do you sell kayaks for dogs?", "no thanks")
    Chat(shop).say("get me a human", "thanks")
    Chat(shop, "ana@example.com").say("I want to cancel my return", "yes", "thank you")
    board = desk.get("/v1/dashboard").json()
    outcomes = {name: sum(days) for name, days in board["daily"]["conversations"].items()}
    assert outcomes == {"resolved": 5, "open": 3, "handed_off": 1}
    assert board["figures"]["resolution_rate"] == {"value": 5 / 9, "of": 9}
    assert (board["refunds"]["USD"]["booked"], board["reasons"]) == ("766.85", {"Expedition Tent": {"changed_mind": 1}})
    assert board["figures"].keys() <= board["definitions"].keys()


def test_a_document_made_staff_only_stops_answering_customers(desk, shop):
    assert Chat(shop).say("how long is the warranty?").citations[0].document == "warranty.pdf"
    desk.patch("/v1/documents/warranty.pdf", json={"audience": "staff", "review_by": "2020-01-01"})
    assert all(one.document != "warranty.pdf" for one in Chat(shop).say("how long is the warranty?").citations)
    assert [one["name"] for one in desk.get("/v1/documents").json()["items"] if one["overdue"]] == ["warranty.pdf"]
    assert "isn't one of" in desk.put("/v1/documents/photo.png", content=b"x").json()["detail"]


def test_an_exported_head_shows_a_trail_that_was_rolled_back(desk, shop):
    (earlier,) = rows(shop, tables.shop)
    Chat(shop).say(JACKET)
    head = desk.get("/v1/audit/head").json()
    assert desk.get("/v1/audit/verification", params=head).json()["fault"] is None
    with shop.database.write() as db:
        for table in (tables.audit_payloads, tables.audit_entries):
            db.execute(table.delete().where(table.c.seq > earlier.audit_seq))
        db.execute(tables.shop.update().values(earlier._asdict()))
    assert audit_fault(shop.database) is None
    assert "are gone" in desk.get("/v1/audit/verification", params=head).json()["fault"]


def test_a_logged_failure_says_where_but_not_whose():
    email = "ana@example.com"
    try:
        {}[email]
    except KeyError as error:
        record = logging.makeLogRecord({"msg": "A tool failed", "exc_info": (KeyError, error, error.__traceback__)})
    line = logs.Lines().format(record)
    assert "KeyError" in line and "test_back_office.py" in line and email not in line


@pytest.mark.parametrize(
    "typed",
    ["4242\xa04242\xa04242\xa04242", "4242 - 4242 - 4242 - 4242", "3782 8224 6310 005", "2042 4242.4242.4242.4242"],
)
def test_a_card_number_is_masked_however_it_is_spaced(shop, typed):
    Chat(shop).say(f"my card is {typed}")
    assert not re.search("4242|8224", rows(shop, tables.messages)[0].text)


def test_the_list_and_the_export_show_a_rejected_return_as_unpaid(desk, shop):
    chat = Chat(shop)
    chat.say(JACKET, "yes")
    number = chat.actions[0].result["number"]
    desk.post(f"/v1/returns/{number}/status", json={"status": "rejected", "note": "Worn"})
    assert desk.get("/v1/actions?return_status=refunded").json()["total"] == 0
    assert desk.get("/v1/actions?return_status=rejected").json()["items"][0]["return_number"] == number
    assert f'"succeeded","{number}","rejected"' in desk.get("/v1/actions/export").text
    assert desk.get("/v1/actions?email=nobody@example.com").status_code == 422

import pytest

from shop import returns
from storage import tables
from tests.helpers import audit_fault, notices, rows, use_rules

ONE_SHORT = "I ordered 3 mugs and only 2 were in the box"


def settle(shop, chat, *statuses):
    for status in statuses:
        with shop.database.write() as db:
            record = returns.move(db, chat.actions[-1].result["number"], status, "kim", "No")
    shop.deliver_email()
    return record


@pytest.mark.parametrize(
    ("message", "lines", "problem", "refund"),
    [
        (ONE_SHORT, {"2": 1}, "missing", "12.97"),
        ("the jacket came but the sweater is missing from the box", {"3": 1}, "missing", "110.00"),
        (
            "tracking says delivered but the parcel with my jacket never came",
            {"1": 1, "2": 3, "3": 1},
            "not_received",
            "237.89",
        ),
    ],
)
def test_a_claim_waits_for_staff_and_needs_no_parcel(zed, shop, message, lines, problem, refund):
    chat = zed("delivered")
    assert chat.say(message).awaiting == "remedy"
    reply = chat.say("just give me the money back", "yes")
    arguments = reply.action.arguments
    assert {one["line"]: one["quantity"] for one in arguments["lines"]} == lines and reply.links == []
    assert (arguments["problem"], arguments["refund"], reply.action.status) == (problem, refund, "awaiting_approval")
    assert settle(shop, chat, "approved").status == "received" and f"${refund} is next" in notices(chat)[0]
    assert settle(shop, chat, "refunded").status == "refunded" and audit_fault(shop.database) is None


def test_what_was_claimed_cannot_be_returned_too(zed):
    reply = zed("delivered").say(
        ONE_SHORT, "refund please", "yes", "return all the mugs for store credit, I changed my mind"
    )
    assert reply.proposal.arguments["lines"][0]["quantity"] == 2


def test_a_replacement_is_sent_and_can_itself_come_back(zed, shop):
    chat = zed("delivered")
    chat.say("the sweater was not in the parcel", "please send it, I don't want a refund", "yes")
    assert settle(shop, chat, "approved", "replaced").kind == "exchange"
    assert chat.say("the sweater arrived torn, refund it to my card").proposal.arguments["refund"] == "110.00"


def test_a_late_claim_is_refused(zed):
    reply = zed("delivered", days_ago=40).say(ONE_SHORT)
    assert "within 30 days" in reply.text and reply.awaiting is None


def test_what_the_customer_lost_is_neither_claimed_nor_returned(zed):
    reply = zed("delivered").say("I left the jacket on a bus and lost it, can I still get the refund?")
    assert "can't refund or replace" in reply.text and reply.awaiting is None


def test_a_parcel_that_is_still_on_its_way_gets_its_status(zed):
    assert "on its way" in zed("shipped").say("it says delivered but my parcel never came").text


def test_a_shop_without_the_rule_passes_the_details_to_a_person(zed, shop):
    use_rules(shop)
    assert (
        zed("delivered").say(ONE_SHORT).handoff
        and "Enamel Mug (1)" in rows(shop, tables.handoffs)[0].summary["wants"][0]
    )


@pytest.mark.parametrize("reply", ["yes, a replacement", "ok send a new one", "yes, two mugs"])
def test_a_yes_to_other_terms_claims_nothing(zed, reply):
    chat = zed("delivered")
    chat.say(ONE_SHORT, "refund please", reply)
    assert chat.actions == []


def test_missing_goods_are_no_return_and_damaged_ones_no_claim(zed):
    missing, damaged = "the jacket was missing from the box, please refund it", "the jacket came smashed, refund please"
    assert [zed("delivered").say(text).topic for text in (missing, damaged)] == ["claim", "return"]


def test_goods_that_only_say_which_order_it_is_are_not_claimed(zed):
    zed("delivered", "9001", lines=[{"id": "1", "name": "Desk Lamp", "quantity": 1, "unit_price": "237.89"}])
    assert (
        zed("delivered").say("something's missing from one of my deliveries", "the sweater order").awaiting == "items"
    )

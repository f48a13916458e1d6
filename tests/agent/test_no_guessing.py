"""Where a guess would cost the customer money or the wrong goods, Sendback asks, or passes them to a person."""

from datetime import UTC, datetime

import pytest

from sendback import folders
from storage import orders, tables
from tests.helpers import JACKET, Chat, line, order, rows, use_rules


def ordered(number, name, days_ago, **more):
    goods = {"id": "1", "name": name, "category": "apparel", "quantity": 1, "unit_price": "50.00"} | more
    bought = {"number": str(number), "status": "delivered", "currency": "USD", "days_ago": days_ago, "lines": [goods]}
    folders.date_order(bought, datetime.now(UTC))
    return bought | {"customer": {"id": "ida", "email": "ida@example.com"}}


@pytest.mark.parametrize("thing", ["merino sweater", "blue jumper", "rain hat", "wetsuit", "teapot"])
def test_an_item_that_is_not_on_the_order_is_not_replaced(shop, thing):
    reply = Chat(shop).say(f"I want to return the {thing}, too small, store credit. Order 1042, ana@example.com")
    assert f"{thing}” to anything on order 1042" in reply.text and reply.awaiting == "items"


def test_cancelling_something_that_is_not_on_the_order_says_so(shop):
    assert "sweater” to anything on order 1066" in Chat(shop, "ana@example.com").say("cancel the sweater").text


def test_an_item_is_found_on_the_oldest_of_many_orders(shop):
    hats = [ordered(5000 + number, "Rain Hat", 2) for number in range(51)]
    folders.add_orders(shop, {"orders": [ordered(4999, "Rain Jacket", 20), *hats]})
    reply = Chat(shop, "ida@example.com").say("I want to return the rain jacket, too small, store credit")
    assert reply.proposal.arguments["order"] == "4999"


@pytest.mark.parametrize("reason", ["they're cracked", "they're broken"])
def test_a_fault_in_few_words_costs_no_fee(shop, reason):
    reply = Chat(shop, "ana@example.com").say("I want to return all 3 mugs to my card", reason)
    assert reply.proposal.arguments["refund"] == "38.88"


def test_a_reason_that_was_not_understood_is_asked_for_again_only_if_money_depends_on_it(shop):
    script = "I want to return all 3 mugs to my card", "zorbled flimwise"
    chat = Chat(shop, "ana@example.com")
    assert chat.say(*script).awaiting == "reason"
    assert chat.say("Another reason").proposal.arguments["refund"] == "32.93"
    use_rules(shop)
    assert Chat(shop, "ana@example.com").say(*script).proposal.arguments["lines"][0]["reason"] == "other"


def test_a_question_about_a_qr_code_sends_no_code(mail, shop):
    chat = Chat(shop)
    chat.say(JACKET, "yes")
    assert chat.say("so is there a QR code? i have no printer").awaiting is None
    assert rows(shop, tables.codes) == []


def test_goods_with_no_category_go_to_a_person(shop):
    folders.add_orders(shop, {"orders": [ordered(4999, "Gift Card", 2, category="")]})
    reply = Chat(shop, "ida@example.com").say("I want to return the gift card, I changed my mind, store credit")
    assert "A colleague needs to look" in reply.text and reply.proposal is None


@pytest.mark.parametrize("wish", ["I want to return the boots", "cancel order 1", "where is my order?"])
def test_an_order_that_was_set_aside_goes_to_a_person(shop, wish):
    bought = order(line(), set_aside="its lines don't add up")
    bought = bought.model_copy(update={"customer": bought.customer.model_copy(update={"email": "ida@example.com"})})
    with shop.database.write() as db:
        orders.save_customers(db, [bought.customer])
        orders.save_orders(db, [bought])
    assert Chat(shop, "ida@example.com").say(wish).handoff
    assert "don't add up" in rows(shop, tables.handoffs)[0].summary["checked"][0]


def test_a_second_failed_proof_offers_a_person(shop):
    chat = Chat(shop)
    chat.say("where is order 1042? nobody@example.com", "order 1042, postcode 11111")
    assert chat.say("yes").handoff

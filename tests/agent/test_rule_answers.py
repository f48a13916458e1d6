"""Once a customer's order is known, the rules answer for it."""

import pytest

from storage import tables
from tests.helpers import JACKET, Chat, rows


def asking(shop, email, order, question):
    return Chat(shop, email).say(f"what's in order {order}?", question)


@pytest.mark.parametrize(
    ("email", "order", "said", "clause"),
    [
        ("ana@example.com", "1042", "can be returned until", "most items within 30 days"),
        ("gus@example.com", "1021", "Merino Sweater (L, navy) can be returned until", "Gold members have 60 days"),
        ("ana@example.com", "1017", "closed on", "most items within 30 days"),
    ],
)
def test_the_window_is_this_customer_s(shop, email, order, said, clause):
    reply = asking(shop, email, order, "how long do I have to return something?")
    assert said in reply.text and [clause in one.quote for one in reply.citations] == [True]
    assert reply.citations[0].version == 1 and rows(shop, tables.questions) == []


def test_a_question_about_other_goods_is_left_to_the_documents(shop):
    reply = asking(shop, "ana@example.com", "1042", "how long do I have to return electronics?")
    assert "15 days" in reply.text and "Rain Jacket" not in reply.text


def test_only_the_fees_that_could_apply_are_named(shop):
    reply = asking(shop, "ana@example.com", "1042", "do you charge a restocking fee?")
    assert "$5.95" in reply.text and "10%" not in reply.text and "label fee" in reply.citations[0].quote


def test_faulty_goods_in_hand_have_the_longer_window_and_no_fee(shop):
    chat = Chat(shop, "ana@example.com")
    assert chat.say("the rain jacket of order 1042 is faulty, I want to return it").awaiting == "refund_method"
    assert "90 days" in chat.say("how long do I have?").text
    reply = chat.say("who pays for the return postage?")
    assert "No fee is deducted" in reply.text and reply.awaiting == "refund_method"


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("where do I send it?", "12 Example Mill Road"),
        ("how long do refunds take?", "within 5 business days"),
    ],
)
def test_a_booked_return_s_address_and_timing_come_with_their_clause(shop, question, said):
    reply = Chat(shop).say(JACKET, "yes", question)
    assert reply.text.count(said) == 1 and said in reply.citations[0].quote


def test_nobody_unverified_is_told_about_an_order(shop):
    reply = Chat(shop).say("where is order 1042?", "how long do I have to return something?")
    assert "30 days" in reply.text and "Rain Jacket" not in reply.text


def test_a_short_question_is_about_the_return_in_hand_and_not_the_last_question(shop):
    chat = Chat(shop, "gus@example.com")
    assert "60 days" in chat.say("I want to return something from order 1021", "until when can I return it?").text
    assert "For a return of the Merino Sweater" in chat.say("does it cost anything?").text
    assert "Example Mill Road" in chat.say("where do I send it?").text

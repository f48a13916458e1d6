import re

import pytest

from commerce.identity import check_order
from sendback.shop import Shop
from storage import orders, tables
from tests.helpers import Chat, order, rows, wait

WANT = "I want to return something"


def emailed_code(shop):
    return re.search(r"\d{6}", rows(shop, tables.emails)[-1].body)[0]


def wrong(code):
    return f"{(int(code) + 1) % 10**6:06}"


@pytest.mark.parametrize(
    "messages",
    [
        ["order #1042, ANA@example.com"],
        ["1042 94110"],
        ["zip is 94110-1234 and the order no. is 1042"],
        ["1042", "94110"],
        ["ana@example.com", "1042"],
        ["order 1043, ana@example.com", "sorry, 1042"],
    ],
)
def test_an_order_number_with_its_email_or_postcode_opens_the_order(shop, messages):
    assert "Rain Jacket" in Chat(shop).say(WANT, *messages).text


def test_that_opens_no_other_order_of_the_customer(shop):
    chat = Chat(shop)
    assert "Desk Lamp" not in chat.say("what orders do I have? order 1042, zip 94110").text


def test_a_blank_detail_does_not_open_an_order_that_lacks_it(shop):
    with shop.database.write() as db:
        orders.save_customers(db, [(bare := order()).customer])
        orders.save_orders(db, [bare])
        assert check_order(db, "chat", bare.number, email="gus@example.com", postcode="") == ("failed", None)
        assert check_order(db, "chat", bare.number, email="", postcode="94110") == ("failed", None)


def test_a_failure_does_not_reveal_whether_the_order_exists(shop):
    real, unreal = (Chat(shop).say(WANT, f"order {number}, gus@example.com") for number in ("1042", "9999"))
    assert real == unreal and real.awaiting == "identity"


def test_a_signed_in_customer_sees_nothing_of_another_order(shop):
    real, unreal = (Chat(shop, "gus@example.com").say(f"what's in order {number}?").text for number in ("1042", "9999"))
    assert real.replace("1042", "9999") == unreal and "Jacket" not in real


def test_five_failures_lock_the_conversation_for_fifteen_minutes(shop):
    chat = Chat(shop)
    chat.say(WANT, *(f"order {number}, ana@example.com" for number in range(5000, 5005)))
    assert "too many" in chat.say("order 1042, ana@example.com").text
    wait(shop, minutes=16)
    assert "Rain Jacket" in chat.say("order 1042, ana@example.com").text


def test_five_failures_lock_the_order_but_a_code_or_a_sign_in_still_works(shop):
    for guess in range(5):
        Chat(shop).say(WANT, f"order 1042, zip 1000{guess}")
    chat = Chat(shop)
    assert "too many" in chat.say(WANT, "order 1042, ana@example.com").text
    assert chat.say("yes").awaiting == "code"
    assert "Rain Jacket" in chat.say(emailed_code(shop)).text
    assert "Rain Jacket" in Chat(shop, "ana@example.com").say("return something from order 1042, ana@example.com").text


def test_two_wrong_codes_then_the_right_one(shop):
    chat = Chat(shop)
    chat.say(WANT, "I can't find the order number", "ana@example.com")
    code = emailed_code(shop)
    assert chat.say(wrong(code), wrong(code)).awaiting == "code"
    assert chat.say(f"it's {code}").awaiting == "order"
    assert len(rows(shop, tables.emails)) == 1
    checks = [entry["payload"] for entry in chat.trail if entry["payload"].get("tool") == "verify_identity"]
    assert [check["result"]["outcome"] for check in checks] == ["failed", "failed", "verified"]
    assert code not in str(checks)


@pytest.mark.parametrize(("guesses", "minutes"), [(3, 0), (0, 11)])
def test_a_code_dies_after_three_tries_or_ten_minutes(shop, guesses, minutes):
    chat = Chat(shop)
    chat.say(WANT, "ana@example.com", "Email me a code")
    code = emailed_code(shop)
    for _ in range(guesses):
        chat.say(wrong(code))
    wait(shop, minutes=minutes)
    reply = chat.say(code)
    assert reply.awaiting == "identity" and "Jacket" not in reply.text


def test_no_email_goes_unasked_and_none_to_a_stranger(shop):
    known, unknown = Chat(shop), Chat(shop)
    known.say(WANT, "ana@example.com")
    assert rows(shop, tables.emails) == []
    replies = known.say("Email me a code"), unknown.say(WANT, "eve@example.com", "Email me a code")
    assert replies[0].text.replace("ana@", "eve@") == replies[1].text
    assert [email.recipient for email in rows(shop, tables.emails)] == ["ana@example.com"]


@pytest.mark.parametrize("proof", ["ana@example.com", "I'm Ana Example, zip 94110", "Ana Example, 94110"])
def test_weak_methods_work_only_once_turned_on(shop, home, proof):
    assert Chat(shop).say(WANT, proof).awaiting == "identity"
    (home / "sendback.yaml").write_text("weak_identity: [email_alone, name_and_postcode]")
    with Shop(home) as lenient:
        assert Chat(lenient).say(WANT, proof).awaiting == "order"
        assert Chat(lenient).say(WANT, "I'm Gus Sample, zip 94110").awaiting == "identity"


def test_details_that_failed_are_not_tried_again_unasked(shop):
    chat = Chat(shop)
    chat.say("where is order 1042? ana@example.com", "where is order 1063?", *["hmm"] * 6)
    assert "1Z999SAMPLE01" in chat.say("mia@example.com").text


def test_a_message_sent_again_after_a_failed_turn_emails_one_code(shop, monkeypatch):
    chat = Chat(shop)
    chat.say(WANT, "ana@example.com")
    with monkeypatch.context() as broken, pytest.raises(ZeroDivisionError):
        broken.setattr("storage.conversations.finish_turn", lambda *_: 1 / 0)
        chat.say("Email me a code", id="again")
    chat.say("Email me a code", id="again")
    assert len(rows(shop, tables.emails)) == 1
    assert chat.say(f"my confirmation code is {emailed_code(shop)}").awaiting == "order"

import re

import pytest

from agent.understanding.credentials import read_credentials
from agent.understanding.lexicon import lexicon_of
from agent.understanding.notes import Credentials
from sendback.shop import Shop
from shop.identity import check_order
from storage import orders, tables
from tests.helpers import JACKET, Chat, emailed_code, order, rows, wait

WANT = "I want to return something"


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


def test_five_failures_lock_the_order_but_a_code_or_a_sign_in_still_works(mail, shop):
    for guess in range(5):
        Chat(shop).say(WANT, f"order 1042, zip 1000{guess}")
    chat = Chat(shop)
    assert "too many" in chat.say(WANT, "order 1042, ana@example.com").text
    assert chat.say("yes").awaiting == "code"
    assert "Rain Jacket" in chat.say(emailed_code(shop, mail)).text
    assert "Rain Jacket" in Chat(shop, "ana@example.com").say("return something from order 1042, ana@example.com").text


def test_two_wrong_codes_then_the_right_one(mail, shop):
    chat = Chat(shop)
    chat.say(WANT, "I can't find the order number", "ana@example.com")
    code = emailed_code(shop, mail)
    assert chat.say(wrong(code), wrong(code)).awaiting == "code"
    assert chat.say(f"it's {code}").awaiting == "order"
    assert len(rows(shop, tables.emails)) == 1
    checks = [entry["payload"] for entry in chat.trail if entry["payload"].get("tool") == "verify_identity"]
    assert [check["result"]["outcome"] for check in checks] == ["failed", "failed", "verified"]
    assert code not in str(checks)


@pytest.mark.parametrize(("guesses", "minutes"), [(3, 0), (0, 11)])
def test_a_code_dies_after_three_tries_or_ten_minutes(mail, shop, guesses, minutes):
    chat = Chat(shop)
    chat.say(WANT, "ana@example.com", "Email me a code")
    code = emailed_code(shop, mail)
    for _ in range(guesses):
        chat.say(wrong(code))
    wait(shop, minutes=minutes)
    reply = chat.say(code)
    assert reply.awaiting == "identity" and "Jacket" not in reply.text


def test_no_email_goes_unasked_and_none_to_a_stranger(mail, shop):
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


def test_a_message_sent_again_after_a_failed_turn_emails_one_code(mail, shop, monkeypatch):
    chat = Chat(shop)
    chat.say(WANT, "ana@example.com")
    with monkeypatch.context() as broken, pytest.raises(ZeroDivisionError):
        broken.setattr("storage.conversations.finish_turn", lambda *_: 1 / 0)
        chat.say("Email me a code", id="again")
    chat.say("Email me a code", id="again")
    assert len(rows(shop, tables.emails)) == 1
    assert chat.say(f"my confirmation code is {emailed_code(shop, mail)}").awaiting == "order"


@pytest.mark.parametrize("signed_in_as", [None, "ana@example.com"])
def test_proof_lapses_after_an_idle_hour_and_the_request_then_carries_on(shop, signed_in_as):
    chat = Chat(shop, signed_in_as)
    chat.say(JACKET)
    wait(shop, minutes=50)
    assert chat.say("hmm").awaiting == "confirmation"
    wait(shop, minutes=61)
    reply = chat.say("yes")
    assert reply.awaiting == "identity" and "over an hour" in reply.text and "Jacket" not in reply.text
    assert "delivered" not in chat.say("where is my order?").text and chat.actions == []
    assert chat.say("1042, ana@example.com").awaiting == "confirmation"


@pytest.mark.parametrize("detail", ["zip 94110", "ana@example.com"])
def test_one_detail_cannot_be_tried_on_order_after_order_across_conversations(shop, detail):
    replies = [Chat(shop).say(f"where is order {number}? {detail}").text for number in range(1030, 1045)]
    assert "too many tries" in replies[-1] and not any("delivered" in reply for reply in replies)
    assert "Headphones" in Chat(shop).say("what's in order 1058? gus@example.com").text


def test_a_locked_postcode_does_not_spoil_the_right_address_beside_it(shop):
    for number in range(5000, 5007):
        Chat(shop).say(f"where is order {number}? zip 94110")
    assert "Rain Jacket" in Chat(shop).say("what's in order 1042? ana@example.com, zip 94110").text


def test_one_customers_slips_do_not_lock_a_neighbours_postcode(shop):
    Chat(shop).say(WANT, *(f"order {number}, zip 94110" for number in range(5000, 5009)))
    assert "Rain Jacket" in Chat(shop).say(WANT, "order 1042, zip 94110").text


def test_a_stranger_cannot_use_up_a_customers_codes_or_flood_their_inbox(mail, shop):
    now = shop.database.clock()
    shop.database.clock = lambda: now
    for guess in range(12):
        Chat(shop).say(
            WANT, f"order 1042, zip 100{guess:02}", "ana@example.com", "Email me a code", *["0000000000"] * 3
        )
    chat = Chat(shop)
    assert "10-digit" in chat.say(WANT, "ana@example.com", "Email me a code").text
    shop.deliver_email()
    (code,) = [found for envelope in mail for found in re.findall(r"code is (\d{10})", envelope.content.decode())]
    assert len(mail) == 6 and chat.say(code).awaiting == "order"


def test_a_code_with_a_digit_missing_is_no_order_number_and_costs_no_try(mail, shop):
    chat = Chat(shop)
    chat.say(WANT, "ana@example.com", "Email me a code")
    code = emailed_code(shop, mail)
    assert all(chat.say(code[:5]).awaiting == "code" for _ in range(4))
    reply = chat.say(code)
    assert reply.awaiting == "order" and "can't find" not in reply.text


def test_a_corrected_address_gets_its_own_code(mail, shop):
    chat = Chat(shop)
    chat.say(WANT, "anna@example.com", "Email me a code")
    assert "ana@example.com has ordered" in chat.say("sorry, it's ana@example.com").text
    assert chat.say(emailed_code(shop, mail)).awaiting == "order"


@pytest.mark.parametrize("text", ["Email me a code", "I can't find the order number"])
def test_with_no_mail_server_no_code_is_offered_or_promised(shop, text):
    chat = Chat(shop)
    first, reply = chat.say(WANT, "ana@example.com"), chat.say(text)
    assert "code" not in first.text and first.choices == []
    assert "can't send you a code" in reply.text and [choice.text for choice in reply.choices] == ["Talk to a person"]


def test_after_one_order_another_without_its_number_is_offered_a_code(mail, shop):
    chat = Chat(shop)
    chat.say("where is order 1042? ana@example.com")
    reply = chat.say("I also want to return a tent from an older order, but I can't find the order number")
    assert (reply.awaiting, reply.proposal) == ("identity", None) and "code" in reply.text


def test_after_one_order_a_list_of_the_others_is_offered_a_code(mail, shop):
    reply = Chat(shop).say("where is order 1042? ana@example.com", "please list all my orders")
    assert "code" in reply.text and "1066" not in reply.text


@pytest.mark.parametrize(
    ("text", "postcode", "numbers"),
    [("Ana Example, Seattle WA 98193", "98193", []), ("Order WA 98193", None, ["WA 98193"])],
)
def test_a_state_and_zip_code_are_no_order_number(text, postcode, numbers):
    given = read_credentials(text, lexicon_of("en"), "identity", Credentials())
    assert (given.postcode, given.numbers) == (postcode, numbers)

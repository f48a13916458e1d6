import pytest

from sendback import folders
from sendback.errors import SetupError
from sendback.shop import Shop
from storage import tables
from tests.helpers import JACKET, Chat, rows


def test_a_clause_that_the_answer_already_quotes_is_cited_once(shop):
    reply = Chat(shop).say(JACKET, "why is the label fee deducted?")
    assert reply.proposal and [one.section for one in reply.citations] == ["Fees"]


def test_the_jacket_bought_last_month(shop):
    chat = Chat(shop)
    assert chat.say("Can I still return the jacket I bought last month?").awaiting == "identity"
    assert chat.say("1042, ana@example.com").awaiting == "reason"
    verdict = chat.say("too small")
    assert verdict.awaiting == "refund_method" and "30 days" in verdict.citations[0].quote
    proposal = chat.say(verdict.choices[0].text)
    assert all(part in proposal.text for part in ("Rain Jacket", "$96.12", "$5.95", "Visa 4242: $90.17"))
    done = chat.say("yes")
    assert chat.actions[0].result["number"] in done.text and "Example Mill Road" in done.text


def test_of_two_orders_only_the_one_chosen_is_touched(shop):
    chat = Chat(shop, "mia@example.com")
    chat.say("I want to return things from orders 1049 and 1051", "do 1051, leave 1049", "changed my mind")
    assert chat.say("yes").awaiting is None
    assert [action.arguments["order"] for action in chat.actions] == ["1051"]


def test_nothing_leaks_from_one_request_to_the_next(shop):
    chat = Chat(shop, "ana@example.com")
    chat.say("the jacket arrived torn, I want store credit for it", "yes")
    assert [chat.say(text).awaiting for text in ("I'd like to return a mug too", "1", "don't need it")] == [
        "quantity",
        "reason",
        "refund_method",
    ]


def test_an_equal_return_later_succeeds_until_the_units_run_out(shop):
    chat = Chat(shop, "ana@example.com")
    for _ in range(3):
        chat.say("return 1 mug for store credit, I don't need it", "yes")
    assert [action.result["refund"] for action in chat.actions] == ["12.96"] * 3
    assert "already booked" in chat.say("return 1 mug for store credit, I don't need it").text


def test_a_refusal_is_reopened_by_a_new_fact(shop):
    chat = Chat(shop, "ana@example.com")
    assert "closed on" in chat.say("I want to return the lamp, I don't like it").text
    assert chat.say("but it's broken, the switch doesn't work").awaiting == "refund_method"


def test_withdrawing_a_return_frees_its_units(shop):
    chat = Chat(shop)
    chat.say(JACKET, "yes")
    assert chat.say("I want to cancel my return").proposal.tool == "withdraw_return"
    assert "withdrawn" in chat.say("yes", "what's the status of my return?").text
    assert chat.say(JACKET).awaiting == "confirmation"


def test_a_faulty_item_can_be_replaced_by_the_same_again(shop):
    reply = Chat(shop, "ana@example.com").say("the zip on my jacket is broken, can you send me the same one again?")
    assert reply.proposal.arguments["lines"][0]["replacement"] == "RJ-M-BLU"


def test_an_exchange_survives_a_variant_that_is_out_of_stock(shop):
    chat = Chat(shop, "ana@example.com")
    assert "out of stock" in chat.say("swap the jacket for a large in olive").text
    assert chat.say("blue then").proposal.arguments["lines"][0]["replacement"] == "RJ-L-BLU"


def test_a_return_of_an_unshipped_order_offers_to_cancel_it(shop):
    chat = Chat(shop, "ana@example.com")
    assert chat.say("I want to return the camp stove").awaiting is None
    assert chat.say("yes").proposal.tool == "cancel_order" and chat.actions == []


def test_an_order_question_in_the_middle_comes_back_to_the_return(shop):
    chat = Chat(shop, "mia@example.com")
    reply = chat.say("I want to return the throw", "by the way, where is my headlamp order?")
    assert "1Z999SAMPLE01" in reply.text and reply.awaiting == "reason"


def test_what_is_in_an_order_and_what_it_would_refund(shop):
    chat = Chat(shop, "ana@example.com")
    assert "3 × Enamel Mug" in chat.say("what's in order 1042?").text
    assert "$96.12" in chat.say("how much would I get back for the jacket?", "too small").text
    assert chat.actions == []


def test_a_person_is_offered_after_two_failures_and_fetched_only_on_a_yes(shop):
    chat = Chat(shop, "ana@example.com")
    assert "person" not in chat.say("I want to return some mugs", "banana").text
    reply = chat.say("banana")
    assert "person" in reply.text and reply.awaiting == "quantity" and rows(shop, tables.handoffs) == []
    assert chat.say("yes please").handoff


def test_what_repeats_the_question(shop):
    chat = Chat(shop, "ana@example.com")
    assert chat.say("I want to return the jacket").text == chat.say("sorry, what?").text


def test_a_shop_without_rules_passes_returns_to_a_person(blank):
    assert Chat(blank).say("I want to return my shoes").handoff


def test_an_estimated_delivery_date_is_called_one(shop):
    file = folders.sample_orders()
    file["orders"][0]["shipped_at"] = file["orders"][0].pop("delivered_at")
    folders.add_orders(shop, file)
    assert "estimated" in Chat(shop).say(JACKET).text


def test_a_card_number_is_masked_before_it_is_stored(shop):
    Chat(shop).say("refund it to 4111 1111 1111 1111")
    assert rows(shop, tables.messages)[0].text == "refund it to [card number]"


def test_a_shop_can_reword_replies_and_change_the_locale(home):
    (home / "sendback.yaml").write_text("name: Testco\nlocale: en_GB")
    (home / "replies").mkdir()
    (home / "replies/en.yaml").write_text("ask_confirmation: '{{ summary }} OK with {{ shop }}?'")
    with Shop(home) as shop:
        text = Chat(shop).say(JACKET).text
    assert "US$90.17" in text and text.endswith("OK with Testco?")


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("helo: Hi", "no reply called 'helo'"),
        ("hello: '{{ name }}'", "uses name"),
        ("hello: '{% if'", "valid template"),
    ],
)
def test_a_mistake_in_a_reply_is_found_at_the_start(shop, home, override, message):
    (home / "replies").mkdir()
    (home / "replies/en.yaml").write_text(override)
    with pytest.raises(SetupError, match=message):
        shop.wordings["en"]("hello")


@pytest.mark.parametrize(
    ("messages", "awaiting", "words"),
    [
        (["where's my order? I don't have the order number"], None, "1066"),
        (["return order 9999", "the jacket"], "reason", "Rain Jacket"),
        (["cancel order 9999", "it's under bob@example.com"], "order", "can't find order 9999"),
        (["cancel order 1066", "no, keep order 1066"], None, "Nothing has been changed."),
        (["cancel order 1066", "no", "yes, go ahead after all"], "confirmation", "Cancel order 1066"),
        (["cancel 1017 and 1066"], "confirmation", "1017 has already"),
        (["return the jacket", "hmm, let me think"], "reason", ""),
        (["return the jacket", "I bought it in 2025 and it never fitted"], "refund_method", "Rain Jacket"),
        (["return the jacket", "the jacket is too big and the mugs arrived cracked"], "quantity", "Enamel Mug"),
        (["return the mugs, they are faulty. Refund to my card. Order 1042", "3"], "confirmation", "faulty"),
        (["return the kettle from order 1017", "no"], None, "another order"),
        (["swap the jacket, it's too big", "the first one"], "confirmation", "for S, blue"),
        (["swap the jacket for a large in olive, or otherwise in blue"], "confirmation", "for L, blue"),
    ],
)
def test_awkward_turns(shop, messages, awaiting, words):
    reply = Chat(shop, "ana@example.com").say(*messages)
    assert reply.awaiting == awaiting and words in reply.text


def test_a_correction_can_move_to_another_order(shop):
    chat = Chat(shop, "gus@example.com")
    chat.say("return the sweater for store credit, I changed my mind")
    assert chat.say("sorry, I meant the tent, not the sweater", "changed my mind").proposal.arguments["order"] == "1046"


def test_asking_for_the_total_adds_nothing_to_a_return(shop):
    chat = Chat(shop, "ana@example.com")
    proposal = chat.say("cancel order 1066", "yes", JACKET).proposal
    assert chat.say("how much will I get back for everything?").proposal == proposal
    assert "$171.77" in chat.say("yes", "how much am I getting back in total?").text


def test_a_request_in_general_terms_also_gets_the_policy(shop):
    assert "hygiene seal" in Chat(shop).say("can I return swimwear?").text


@pytest.mark.parametrize(
    ("message", "lines"),
    [
        ("can the mugs go in the same box as well? all of them are too small too", ["1", "2"]),
        ("oh and the lining inside the jacket is ripped", ["1"]),
    ],
)
def test_what_a_remark_at_the_proposal_adds(shop, message, lines):
    chat = Chat(shop)
    reply = chat.say(JACKET, message)
    reply = chat.say("3") if reply.awaiting == "quantity" else reply
    assert [line["line"] for line in reply.proposal.arguments["lines"]] == lines

import pytest

from agent import takeover
from storage import tables
from tests.helpers import JACKET, Chat, rows, wait

EXCHANGE = "The rain jacket is too small, please exchange it for size L"
MUGS = "All 3 mugs arrived damaged. I want to return them for store credit."


def test_nothing_but_a_plain_yes_acts(shop):
    for text in [
        "yes, but to store credit",
        "yes to store credit",
        "yes the mug",
        "sure, provided it's free",
        "yes?",
        "ok let me check with my partner",
        "yes 96.12",
        "ok so how long does the refund take",
        "yes, go ahead. can it go to my PayPal?",
        "yes, and then exchange the jacket",
        "👎",
        "I suppose so",
        "either is fine",
        "that could work",
        "don't",
        "thanks",
        "go ahead and cancel",
        "sounds good. " * 100 + "no stop",
    ]:
        chat = Chat(shop)
        chat.say(JACKET, text)
        assert chat.actions == [], text


@pytest.mark.parametrize(
    "text", ["yes", "Yes, go ahead", "ok do it!", "yep, return the jacket", "that's right, thank you"]
)
def test_a_plain_yes_acts(shop, text):
    chat = Chat(shop)
    chat.say(JACKET, text)
    assert [action.arguments["refund"] for action in chat.actions] == ["90.17"]


def test_a_yes_to_a_replaced_proposal_does_nothing(shop):
    chat = Chat(shop)
    old, new = chat.say(JACKET).proposal.id, chat.say("make it store credit").proposal.id
    assert chat.say("Yes, go ahead", proposal=old).proposal.id == new
    assert chat.actions == []
    chat.say("Yes, go ahead", proposal=new)
    assert chat.actions[0].arguments["refund_to"] == "store_credit"


def test_a_yes_that_arrived_before_the_proposal_is_not_for_it(shop):
    chat = Chat(shop)
    early = chat.message("yes")
    chat.say(JACKET)
    assert shop.agent.reply(early).awaiting == "confirmation"
    assert chat.actions == []


def test_a_side_question_keeps_the_same_proposal_open(shop):
    chat = Chat(shop)
    proposal, reply = chat.say(JACKET).proposal, chat.say("how long do refunds take?")
    assert "5 business days" in reply.text and reply.proposal == proposal


def test_an_old_proposal_is_shown_again_before_it_runs(shop):
    chat = Chat(shop)
    chat.say(JACKET)
    wait(shop, minutes=31)
    assert chat.say("yes").awaiting == "confirmation" and chat.actions == []
    assert "RMA" in chat.say("yes").text


def test_a_yes_to_a_fact_is_not_a_yes_to_the_proposal_that_follows(shop):
    chat = Chat(shop, "gus@example.com")
    assert chat.say("return the headphones for store credit, I changed my mind").awaiting == "opened"
    assert "Restocking fee" in chat.say("yes", id="opened").proposal.summary
    chat.say("yes", id="opened")
    assert chat.actions == []


def test_one_yes_does_not_confirm_two_requests(shop):
    chat = Chat(shop, "ana@example.com")
    chat.say("return the jacket to my card, it's too small. also cancel order 1066")
    assert chat.say("yes").proposal.tool == "cancel_order"
    assert [action.tool for action in chat.actions] == ["create_return"]


def test_with_a_proposal_open_yes_can_mean_nothing_else(shop):
    chat = Chat(shop)
    reply = chat.say(JACKET, "do you price match other shops?")
    assert reply.awaiting == "confirmation" and "I pass you" not in reply.text
    assert not chat.say("yes").handoff and len(chat.actions) == 1


def test_asking_for_a_person_at_the_proposal_hands_off_once_with_context(shop):
    chat = Chat(shop)
    reply = chat.say(JACKET, "I'd rather talk to a person")
    assert reply.handoff and reply.proposal is None and "colleague" in reply.text
    assert chat.say("yes", "get me a human").handoff and chat.actions == []
    (handoff,) = rows(shop, tables.handoffs)
    assert (handoff.summary["customer"], handoff.summary["missing"]) == ("ana@example.com", "confirmation")
    assert "1042" in handoff.summary["wants"][0] and "eligible" in handoff.summary["checked"][0]


@pytest.mark.parametrize("text", ["ok make it S", "yes, size S", "ok, S", "yes small"])
def test_a_yes_with_another_size_gets_a_new_proposal(shop, text):
    chat = Chat(shop, "ana@example.com")
    assert chat.say(EXCHANGE, text).proposal.arguments["lines"][0]["replacement"] == "RJ-S-BLU"
    assert chat.actions == []
    assert "Done. Your exchange of 1 × Rain Jacket (M, blue) for S, blue" in chat.say("yes").text


@pytest.mark.parametrize(
    ("text", "why"),
    [("Yes, XL", "couldn't find that"), ("yes, olive", "out of stock"), ("yeah the green one", "out of stock")],
)
def test_a_yes_with_a_variant_that_cannot_be_had_says_so(shop, text, why):
    chat = Chat(shop, "ana@example.com")
    reply = chat.say(EXCHANGE, text)
    assert why in reply.text and (reply.awaiting, chat.actions) == ("replacement", [])


@pytest.mark.parametrize("text", ["yes, to my paypal", "yes, to my new card", "ok but put it in my bank account"])
def test_a_yes_with_another_destination_is_told_where_the_money_can_go(shop, text):
    chat = Chat(shop)
    reply = chat.say(JACKET, text)
    assert "can go back to Visa 4242, or to store credit" in reply.text
    assert (reply.awaiting, chat.actions) == ("confirmation", [])


def test_both_of_three_is_asked_how_many(shop):
    chat = Chat(shop, "ana@example.com")
    assert (chat.say(MUGS, "yes both").awaiting, chat.actions) == ("quantity", [])


@pytest.mark.parametrize("text", ["fine, ship it", "ok send it", "yes I still want it", "yes, I want the stove"])
def test_wanting_the_order_does_not_cancel_it(shop, text):
    chat = Chat(shop, "ana@example.com")
    chat.say("cancel order 1066", text)
    assert chat.actions == []


def test_a_question_after_a_clear_yes_is_answered_once_it_is_done(shop):
    chat = Chat(shop)
    reply = chat.say(JACKET, "Yes, go ahead. How soon will I get the money?")
    assert [action.tool for action in chat.actions] == ["create_return"]
    assert reply.text.startswith("Done.") and "5 business days" in reply.text


def test_a_request_after_a_clear_yes_gets_a_proposal_of_its_own(shop):
    chat = Chat(shop, "ana@example.com")
    reply = chat.say(JACKET, "Yes, go ahead with the return, and then please cancel order 1066.")
    assert [action.tool for action in chat.actions] == ["create_return"]
    assert reply.text.startswith("Done.") and reply.proposal.tool == "cancel_order"


def test_a_takeover_drops_the_proposal(shop):
    chat, wordings = Chat(shop), shop.agent.services.wordings
    proposal = chat.say("get me a person", JACKET).proposal
    with shop.database.write() as db:
        takeover.take_over(db, wordings, 1, "kim")
        takeover.write(db, wordings, 1, "kim", "Are you still there?")
        takeover.end(db, wordings, 1, "kim", "handed_back", None)
    assert chat.say("yes").proposal is None
    chat.say("Yes, go ahead", proposal=proposal.id)
    assert chat.actions == []


@pytest.mark.parametrize(
    ("heard", "acts"),
    [({"spoken": True}, False), ({"spoken": True, "certainty": 0.4}, False), ({"certainty": 0.9}, True)],
)
def test_a_transcript_confirms_only_with_a_high_certainty(shop, http, heard, acts):
    chat = Chat(shop)
    chat.say(JACKET)
    body, headers = {"id": "1", "text": "Yes, go ahead", **heard}, {"Authorization": f"Bearer {chat.token}"}
    reply = http.post(f"/v1/conversations/{chat.id}/messages", json=body, headers=headers).json()
    assert (bool(chat.actions), "not sure that I heard" in reply["speech"]) == (acts, not acts)

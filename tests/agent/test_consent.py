import pytest

from storage import tables
from tests.helpers import JACKET, Chat, rows, wait


def test_nothing_but_a_plain_yes_acts(shop):
    for text in [
        "yes, but to store credit",
        "yes to store credit",
        "yes the mug",
        "sure, provided it's free",
        "yes?",
        "ok let me check with my partner",
        "yes 96.12",
        "yes. how long does the refund take",
        "I suppose so",
        "either is fine",
        "that could work",
        "don't",
        "thanks",
        "go ahead and cancel",
        "yes and cancel order 1066 too",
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

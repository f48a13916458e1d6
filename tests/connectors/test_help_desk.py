import pytest

from tests.connectors.zendesk import Zendesk
from tests.helpers import Chat, wait

QUESTION = "How much does ski waxing cost?"


def answer(shop):
    shop.sync_documents()
    return Chat(shop).say(QUESTION).text


def test_an_edit_and_a_deletion_change_the_next_answer(zendesk, shop):
    for price in ("$17", "$23"):
        zendesk.write(1, "Ski waxing", f"Ski waxing costs {price} a pair.")
        assert price in answer(shop)
    del zendesk.articles[1]
    assert "$23" not in answer(shop)


@pytest.mark.parametrize("hidden", [{"draft": True}, {"user_segment_id": 7}, {"user_segment_ids": [7]}])
def test_an_article_that_stops_being_public_stops_being_quoted(zendesk, shop, hidden):
    zendesk.write(1, "Ski waxing", "Ski waxing costs $17 a pair.")
    assert "$17" in answer(shop)
    zendesk.write(1, "Ski waxing", "Ski waxing costs $17 a pair.", **hidden)
    assert "$17" not in answer(shop)


def test_a_failed_listing_deletes_nothing(zendesk, shop):
    zendesk.write(1, "Ski waxing", "Ski waxing costs $17 a pair.")
    shop.sync_documents()
    zendesk.is_down = True
    assert "503" in shop.sync_documents()["zendesk/"]
    assert "$17" in Chat(shop).say(QUESTION).text


def test_each_named_locale_is_listed(connect, shop):
    zendesk = connect(Zendesk(), locales=["en-us", "de"])
    for id, locale in enumerate(("en-us", "de", "fr")):
        zendesk.write(id, "Title", "Text.", locale=locale)
    assert [page.name for page in shop.connections.sources[0].pages()] == ["zendesk/en-us/0.html", "zendesk/de/1.html"]


@pytest.mark.parametrize("drops", [False, True])
def test_a_handoff_opens_exactly_one_ticket(zendesk, shop, drops):
    zendesk.drops_replies, zendesk.throttles = drops, 1
    Chat(shop).say("Where is order 1042? ana@example.com", "I want a person", "hello? a person, please")
    for _ in range(3):
        shop.deliver_pushes()
        zendesk.keys.clear()  # as it does after two hours
        wait(shop, minutes=5)
    (ticket,) = zendesk.tickets
    assert ticket["requester"]["email"] == "ana@example.com"
    assert "Where is order 1042?" in ticket["comment"]["body"]
    assert ticket["comment"]["public"] is False


def test_a_source_that_is_turned_off_stops_being_quoted(zendesk, shop):
    zendesk.write(1, "Ski waxing", "Ski waxing costs $17 a pair.")
    assert "$17" in answer(shop)
    (shop.settings.home / "connections.yaml").unlink()
    del shop.connections
    assert "$17" not in answer(shop)

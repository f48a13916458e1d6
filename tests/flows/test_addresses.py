import pytest

from agent.understanding import addresses
from shop.privacy.erasure import erase
from storage import tables
from tests.api.test_erasure import traces
from tests.flows.conftest import HOME
from tests.helpers import Chat, emailed_code, events, order_of, rows, use_rules

OAK = "455 Oak Ave, Apt 4B, Madeupton, IL 62704"
MOVE = f"I put my old apartment on order 9000!! can you send it to {OAK}"


@pytest.mark.parametrize(
    ("typed", "parts"),
    [
        (OAK, "455 Oak Ave|Apt 4B|Madeupton|IL|62704|US"),
        ("to 9 north elm street new madeup north dakota 58801 pls", "9 North Elm Street||New Madeup|ND|58801|US"),
        ("12 W 5th St #3, St. Nowhere, MO 63108-1234", "12 W 5th St|#3|St. Nowhere|MO|63108-1234|US"),
        ("PO Box 88, Madeupton, TX 79605", "PO Box 88||Madeupton|TX|79605|US"),
        ("77 Via Inventada, Madeupton, CA 90001", "77 Via Inventada||Madeupton|CA|90001|US"),
        ("Flat 2, 10 Example Road, Madeupton SW1A 1AA", "10 Example Road|Flat 2|Madeupton||SW1A 1AA|GB"),
        ("5 Maple Drive, Madeupton, ON K1A 0B1, Canada", "5 Maple Drive||Madeupton|ON|K1A 0B1|CA"),
        ("bitte an Beispielstraße 12a, 10115 Musterstadt", "Beispielstraße 12a||Musterstadt||10115|"),
        ("au 3 rue des Exemples, 75011 Villefictive", "3 rue des Exemples||Villefictive||75011|"),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, parts):
    (found,) = addresses.find(typed)
    assert "|".join(found.model_dump().values()) == parts


@pytest.mark.parametrize("text", ["return the 2 Flash Drive sticks", "order 1042 is on its way", "1042, 94110"])
def test_other_words_are_no_address(text):
    assert addresses.find(text) == []


def test_it_is_read_back_whole_emailed_and_can_be_undone(zed, shop):
    chat = zed()
    assert f"{OAK}, US" in chat.say(MOVE).proposal.summary
    assert chat.say("yes").action.tool == "change_address"
    assert order_of(shop, "9000").postcode == "62704"
    shop.deliver_email()
    assert OAK in rows(shop, tables.emails)[0].body and events(shop) == ["order.address_changed"]
    chat.say("undo that", "yes")
    assert order_of(shop, "9000").shipping_address.model_dump(exclude_defaults=True) == HOME


@pytest.mark.parametrize(
    ("messages", "address"),
    [
        (["455 Oak Ave", "Madeupton", "62704"], "455 Oak Ave, Madeupton, 62704, US"),
        ([OAK, "yes but the zip is 62705"], "455 Oak Ave, Apt 4B, Madeupton, IL 62705, US"),
        ([OAK, "ok, apt 5"], "455 Oak Ave, Apt 5, Madeupton, IL 62704, US"),
        ([OAK, "it's 457, not 455"], "457 Oak Ave, Apt 4B, Madeupton, IL 62704, US"),
        (["just add unit 7"], "1 Example Street, Unit 7, Sampleton, CO 80000, US"),
    ],
)
def test_it_may_come_in_pieces_and_be_corrected(zed, messages, address):
    chat = zed()
    assert chat.say("I need to change the delivery address on my order", *messages).proposal.summary.endswith(address)
    assert chat.actions == []


def test_an_order_number_is_not_enough_and_a_code_is(mail, zed, shop):
    zed()
    chat = Chat(shop)
    assert "send a code" in chat.say(MOVE, "the postcode on it is 80000").text
    assert chat.say("zed@example.com").awaiting == "code"
    assert OAK in chat.say(emailed_code(shop, mail)).proposal.summary


def test_whoever_has_only_the_postcode_is_not_told_the_street(zed, shop):
    assert "1 Example Street" in zed().say("which address is my order going to?").text
    assert "Example Street" not in Chat(shop).say("which address is order 9000 going to? zip 80000").text


def test_it_stays_within_its_country(zed):
    reply = zed().say("please send my order to 5 Maple Drive, Madeupton, ON K1A 0B1, Canada instead")
    assert "only within the country" in reply.text and reply.proposal is None


def test_a_shop_without_the_rule_passes_the_address_to_a_person(zed, shop):
    use_rules(shop)
    assert zed().say(MOVE).handoff and "455 Oak Ave" in rows(shop, tables.handoffs)[0].summary["wants"][0]


def test_the_accounts_address_changes_and_no_order_with_it(zed, shop):
    zed().say(f"please update the default address on my account to {OAK}", "yes")
    order = order_of(shop, "9000")
    assert (order.customer.address.line1, order.shipping_address.line1) == ("455 Oak Ave", "1 Example Street")
    shop.deliver_email()
    assert rows(shop, tables.emails)[0].recipient == "zed@example.com" and events(shop) == ["customer.address_changed"]


def test_an_erasure_takes_every_address(zed, shop, home):
    second = "9 Elm Street, Madeupton, IL 62704"
    zed(shipping_address=HOME | {"line1": "3 Zeds Lane"}).say(MOVE, "yes", f"actually send my order to {second}", "yes")
    shop.deliver_email()
    erase(shop.database, home, "shop@example.com", "zed@example.com", "kim")
    assert traces(shop, "oak ave", "elm street", "zeds lane") == []

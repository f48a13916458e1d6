"""After an erasure, a search of the whole shop finds nothing of the person."""

import email
import email.policy
import json
import re

import pytest
from playwright.sync_api import expect

from sendback import folders
from shop import handoffs
from storage import conversations, tables
from storage.forgetting import forget_old_transcripts
from tests.helpers import JACKET, Chat, audit_fault, emailed_code, notices, rows, run, wait

ANA = ("ana@example", "ana example", "94110", "visa 4242")


def everything(shop):
    """Every row of every table, and every file of the shop folder."""
    found = [
        json.dumps(value, ensure_ascii=False, default=lambda _: "")
        for table in tables.metadata.sorted_tables
        for row in rows(shop, table)
        for value in row
    ]
    for path in filter(lambda path: path.is_file(), shop.settings.home.rglob("*")):
        if path.suffix == ".eml":
            found += [email.message_from_bytes(path.read_bytes(), policy=email.policy.default).get_content()]
        if shop.database.is_sqlite or "sendback.db" not in path.name:
            found += [path.read_bytes().decode(errors="replace")]
    # A postcode's digits can turn up by chance in an id, a hash, or a time that runs into the next date.
    return re.sub(r"[0-9a-f]{16,}|:\d\d\.\d{6}|\d{4}-\d\d-\d\d", "", "\n".join(found).casefold())


def traces(shop, *details):
    held = everything(shop)
    return [detail for detail in details if detail in held]


def erase(desk, customer):
    return desk.post("/v1/customers/erasure", json={"customer": customer})


def close_handoffs(shop):
    with shop.database.write() as db:
        for handoff in handoffs.search(db, 10):
            handoffs.end(db, handoff.id, "kim", "closed", None)


def transcript(chat):
    with chat.shop.database.read() as db:
        return [message["text"] for message in conversations.transcript(db, chat.id)]


@pytest.fixture(autouse=True)
def export(home, tmp_path):
    """The shop's own order export, kept outside its folder."""
    return (home / "sample-orders.json").rename(tmp_path / "orders.json")


def test_a_customer_is_exported_and_then_erased_everywhere(desk, shop, home, export):
    chat = Chat(shop)
    chat.say("I'm Ana Example. " + JACKET, "yes", "ring me on 555 010 7788 if need be")
    close_handoffs(shop)
    Chat(shop).say("where is the order of that stranger? ana@example.com")
    Chat(shop).say("My name is Ana Example, my number is 555 010 9900, and I live at 12 Fern Hollow Road")
    desk.post("/v1/ask", json={"question": "Can ANA EXAMPLE (ana@example.com, 555 010 7788) return a lamp?"})
    desk.post("/v1/orders/1017/exceptions", json={"lines": ["1"], "note": "Rang from hospital"})
    Chat(shop, "gus@example.com").say("where is my order?")
    exported = desk.post("/v1/customers/export", json={"customer": "Ana@example.com"}).text
    assert "I'm Ana Example" in exported and "stranger" not in exported and "gus@" not in exported
    assert "still open" in erase(desk, "ana@example.com").json()["detail"]
    for status in ("received", "refunded"):
        desk.post(f"/v1/returns/{chat.actions[0].result['number']}/status", json={"status": status})
    shop.deliver_email()
    hers = (*ANA, "555 010 7788", "555 010 9900", "fern hollow road", "hospital")
    assert traces(shop, *hers) == list(hers) and list(shop.settings.outbox.iterdir())

    erased = erase(desk, "Ana@example.com").json()
    assert (erased["orders"], erased["conversations"], erased["still_in"]) == (3, 1, [])
    assert traces(shop, *hers, "gus@example.com") == ["gus@example.com"]
    assert audit_fault(shop.database) is None and rows(shop, tables.returns)[0].refund == 9017
    assert "was erased" in desk.get(f"/admin/actions/{chat.actions[0].id}").text

    assert "orders left out 3" in run("import", export, "--home", home)
    assert traces(shop, *hers) == []


def test_a_customer_with_no_email_is_exported_and_leaves_the_handoff_page(desk, shop, url, office):
    file = folders.sample_orders()
    customer = {"id": "walk-in", "name": "Zoë Nomail", "postcode": "73301"}
    folders.add_orders(shop, {"orders": [file["orders"][0] | {"number": "7777", "customer": customer}]})
    Chat(shop).say("where is order 7777? zip 73301", "I want a person", "It's Zoe Nomail, call 555 010 4455")
    assert "555 010 4455" in desk.post("/v1/customers/export", json={"customer": "7777"}).text
    close_handoffs(shop)
    page = office(shop, url, at="/admin/privacy")
    page.get_by_label("order number to erase").fill("7777")
    page.get_by_role("button", name="Erase").click()
    expect(page.locator("#erased")).to_contain_text("Erased from 1 orders, 1 conversations")
    page.goto(f"{url}/admin/handoffs/1")
    expect(page.get_by_role("log")).to_contain_text("There is no transcript")
    assert traces(shop, "nomail", "555 010 4455", "73301") == []


def test_other_customers_lose_only_the_mention(desk, shop):
    gus, visitor = Chat(shop, "gus@example.com"), Chat(shop)
    gus.say(
        "return the headphones, sealed, changed my mind, to my card",
        "yes",
        "It was for Mia Placeholder, mia@example.com",
    )
    gus.say("and tell namia@example.com too, on 555 010 1212")
    visitor.say("My friend mia@example.com says that returns are free. Are they?")
    assert erase(desk, "mia@example.com").is_success
    assert traces(shop, "mia placeholder", "1z999sample01", "10027") == []
    assert transcript(gus)[2:] == ["It was for [erased], [erased]", "and tell namia@example.com too, on 555 010 1212"]
    assert transcript(visitor) == ["My friend [erased] says that returns are free. Are they?"]
    assert desk.get(f"/v1/actions/{gus.actions[0].id}/recheck").json()["same"] and audit_fault(shop.database) is None
    assert "RMA-" in gus.say("where is my refund?").text


def test_a_namesake_and_a_member_of_staff_keep_their_names(desk, shop, as_role):
    file = folders.sample_orders()
    file["customers"][1]["name"] = "Ana Example"
    folders.add_orders(shop, file)
    namesake = Chat(shop, file["customers"][1]["email"])
    namesake.say("hello, I'm Ana Example")
    desk.post("/v1/ask", json={"question": "how long is the warranty?"}, headers=as_role("agent", "ana@example.com"))
    erase(desk, "ana@example.com")
    assert transcript(namesake) == ["hello, I'm Ana Example"]
    assert len(desk.get("/v1/audit", params={"person": "ana@example.com", "kind": "retrieval"}).json()["items"]) == 1


def test_what_they_order_later_is_imported_and_what_they_ordered_before_is_not(desk, shop):
    erase(desk, "ana@example.com")
    file = folders.sample_orders()
    order = file["orders"][0] | {"customer": file["customers"][0], "status": "pending", "delivered_at": None}
    assert desk.put("/v1/orders/8001", json=order | {"number": "8001"}).json()["left_out"]
    assert traces(shop, *ANA) == []
    wait(shop, hours=1)
    assert desk.put("/v1/orders/8002", json=order | {"number": "8002", "placed_at": shop.database.clock().isoformat()})
    assert [one["number"] for one in desk.get("/v1/orders?q=ana@").json()["items"]] == ["8002"]


def test_it_names_the_shops_own_files_that_still_have_them(desk, home, export):
    export.rename(home / "export.json")
    assert erase(desk, "ana@example.com").json()["still_in"] == ["export.json"]
    assert erase(desk, "ana@example.com").status_code == erase(desk, "1042").status_code == 404


def test_a_mention_that_was_removed_cannot_be_used_to_hide_tampering(desk, shop):
    desk.post("/v1/ask", json={"question": "Can ana@example.com return a lamp?"})
    with shop.database.write() as db:
        body = tables.audit_payloads.c.body
        db.execute(
            tables.audit_payloads.update().where(body.contains("a lamp?")).values(body='{"q": "ana@example.com"}')
        )
    erase(desk, "ana@example.com")
    assert "was changed" in audit_fault(shop.database)


@pytest.mark.parametrize("typed", ["{}", "it's {:.3} {}", "{:.5}"], ids=["whole", "in a sentence", "a digit short"])
def test_no_code_is_kept_readable(mail, shop, typed):
    chat = Chat(shop)
    chat.say("I want to return something", "ana@example.com", "Email me a code")
    code = emailed_code(shop, mail)
    chat.say(typed.format(code, code[3:]), "I want a person", f"my code was {code}")
    assert traces(shop, code[:5], f"{code[:3]} {code[3:]}") == []


@pytest.mark.parametrize("typed", ["{1}, sorry {0}", "Code-{0}", "#{0}", "order 1042 {0}"])
def test_the_right_code_counts_and_is_hidden_among_other_numbers(mail, shop, typed):
    chat = Chat(shop)
    chat.say("I want to return something", "ana@example.com", "Email me a code")
    code = emailed_code(shop, mail)
    assert chat.say(typed.format(code, code[:5])).awaiting in ("order", "items")
    assert traces(shop, code[:5]) == []


def test_an_erasure_leaves_other_orders_whole_and_takes_the_contact_that_was_left(desk, shop):
    sample = folders.sample_orders()["orders"][0]
    line = {"id": "1", "name": "Ana Example Scarf", "sku": "40063813", "quantity": 1, "unit_price": "9.00"}
    zed = {"id": "z", "email": "zed@example.com"}
    other = sample | {"number": "9000", "customer": zed, "postcode": "94110-1234", "lines": [line], "payments": []}
    folders.add_orders(shop, {"orders": [other]})
    before = desk.get("/v1/orders/9000").json()
    chat = Chat(shop, "ana@example.com")
    chat.say("I want a person", "write to other.inbox@example.com", "my zip is 94110-1234, and the item 40063813")
    desk.post("/v1/ask", json={"question": "What do I tell other.inbox@example.com?"})
    close_handoffs(shop)
    assert erase(desk, "ana@example.com").is_success
    assert desk.get("/v1/orders/9000").json() == before and traces(shop, "other.inbox") == []


def test_old_transcripts_are_forgotten_but_not_who_agreed_to_a_refund(desk, shop):
    chat = Chat(shop)
    chat.say("is it free to return a birthday present?", JACKET, "yes, do it")
    Chat(shop).say("do you sell kayaks for dogs?")
    Chat(shop).say("I want to speak to a person about my kazoo")
    wait(shop, days=31)
    Chat(shop).say("hello from today")
    forget_old_transcripts(shop.database, 30)
    shop.database.scrub()
    assert traces(shop, "birthday", "kayaks", "kazoo", "from today") == ["kazoo", "from today"]
    assert desk.get(f"/v1/actions/{chat.actions[0].id}").json()["confirmation"]["payload"]["words"] == "yes, do it"
    assert audit_fault(shop.database) is None


def test_an_exception_is_not_shown_to_someone_who_proved_only_another_order(desk, shop):
    recipient = Chat(shop)
    recipient.say("where is order 1042? zip 94110")
    desk.post("/v1/orders/1017/exceptions", json={"lines": ["1"], "note": "Rang from hospital"})
    assert notices(recipient) == [] and len(rows(shop, tables.emails)) == 1

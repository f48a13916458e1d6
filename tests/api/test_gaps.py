"""Staff close the gaps in the documents."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from api.staff import gaps
from tests.helpers import Chat, audit_fault, ingest, say

STUDENTS = {"question": "Is there a student discount?", "answer": "Students get 12% off. Show us your card."}
SEAL = "Swimwear and underwear can come back only with the hygiene seal intact."
LINER = {"question": "What if I peeled the liner off?", "document": "returns.md", "quote": SEAL}


def ask(desk, question):
    return desk.post("/v1/ask", json={"question": question}, headers={"Authorization": ""}).json()


def open_gaps(desk, **query):
    return [[one["question"] for one in group] for group in desk.get("/v1/gaps", params=query).json()["items"]]


def test_gaps_are_grouped_by_likeness_and_a_new_one_comes_first(desk):
    for question in ("Is there a student discount?", "any discounts for students", "Do you sell kayaks for dogs?"):
        ask(desk, question)
    assert list(map(len, open_gaps(desk))) == [1, 2]


def test_older_gaps_are_on_the_next_page(desk, monkeypatch):
    monkeypatch.setattr(gaps, "GAPS_A_PAGE", 1)
    ask(desk, "Is there a student discount?")
    ask(desk, "Do you sell kayaks for dogs?")
    assert open_gaps(desk, offset=1) == [["Is there a student discount?"]]
    assert "?offset=1" in desk.get("/admin/knowledge").text


def test_a_written_answer_is_served_for_other_wordings_and_closes_their_gaps(desk, shop):
    for question in ("any discounts for students", "Do you sell kayaks for dogs?"):
        assert not ask(desk, question)["answered"]
    assert desk.post("/v1/staff-answers", json=STUDENTS).status_code == 201
    reply = ask(desk, "im a student, do i get money off")
    assert reply["text"] == f"“{STUDENTS['answer']}”"
    assert (reply["citations"][0]["section"], reply["citations"][0]["version"]) == (STUDENTS["question"], 1)
    assert open_gaps(desk) == [["Do you sell kayaks for dogs?"]]
    assert "12%" not in ask(desk, "Can I use two discount codes together?")["text"]
    assert audit_fault(shop.database) is None


def test_answering_again_makes_a_version_that_earlier_orders_get_too(desk, shop):
    desk.post("/v1/staff-answers", json=STUDENTS)
    desk.post("/v1/staff-answers", json=STUDENTS | {"answer": "Students get 15% off."})
    chat = Chat(shop, "ana@example.com")
    reply = chat.say("where is order 1042?", STUDENTS["question"])
    assert "15%" in reply.text and reply.citations[0].version == 2
    assert [one["text"] for one in desk.get("/v1/staff-answers").json()["items"]] == ["Students get 15% off."]


def test_a_withdrawn_answer_is_no_longer_served_and_can_be_given_again(desk):
    added = desk.post("/v1/staff-answers", json=STUDENTS).json()
    assert desk.delete(f"/v1/staff-answers/{added['id']}").status_code == 204
    assert not ask(desk, STUDENTS["question"])["answered"]
    desk.post("/v1/staff-answers", json=STUDENTS)
    assert ask(desk, STUDENTS["question"])["answered"]


def test_a_passage_is_served_only_while_its_document_is_public_and_says_so(desk, shop):
    desk.post("/v1/staff-answers", json=LINER).raise_for_status()
    assert [(one["document"], one["quote"]) for one in ask(desk, LINER["question"])["citations"]] == [
        ("returns.md", SEAL)
    ]
    desk.patch("/v1/documents/returns.md", json={"audience": "staff"})
    assert SEAL not in ask(desk, LINER["question"])["text"]
    ingest(shop, "returns.md", "Everything can come back.", "public")
    assert SEAL not in ask(desk, LINER["question"])["text"]
    assert desk.get("/v1/staff-answers").json()["items"][0]["text"] is None


def test_a_thumbs_down_is_a_gap_until_staff_answer_it(desk, shop):
    chat, question = Chat(shop), "how long is the warranty?"

    def thumb_down():
        feedback = {"answer_id": chat.say(question).answer_id, "helpful": False}
        headers = {"Authorization": f"Bearer {chat.token}"}
        desk.post(f"/v1/conversations/{chat.id}/feedback", json=feedback, headers=headers).raise_for_status()

    thumb_down()
    assert open_gaps(desk) == [[question]]
    desk.post("/v1/staff-answers", json={"question": question, "answer": "Tents are covered for life."})
    assert open_gaps(desk) == []
    thumb_down()
    assert open_gaps(desk) == [[question]], "the staff's own answer can be a bad one"


def test_a_new_document_closes_the_gaps_that_it_answers(desk, shop):
    ask(desk, STUDENTS["question"])
    assert open_gaps(desk) == [[STUDENTS["question"]]]
    ingest(shop, "offers.md", "# Offers\nStudents get a discount of 12% with a valid student card.")
    assert open_gaps(desk) == []


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"question": "Why?"}, "either `answer`"),
        (LINER | {"answer": "Both."}, "either `answer`"),
        (LINER | {"quote": "We never said this."}, "no such sentence"),
        (LINER | {"document": "returns-desk.md"}, "no current public document"),
        (STUDENTS | {"answer": "word " * 91}, "90 words"),
        (STUDENTS | {"gap": "nothing"}, "no such question"),
        ({"question": "Gibt es einen Rabatt?", "answer": "Ja, wir geben Ihnen und Ihrer Familie 12 %."}, "turned off"),
    ],
)
def test_a_bad_answer_is_refused_with_the_cause(desk, body, cause):
    reply = desk.post("/v1/staff-answers", json=body)
    assert reply.is_client_error and cause in reply.text
    assert desk.get("/v1/staff-answers").json()["items"] == []


def test_staff_answer_point_and_dismiss_in_a_browser(desk, shop, url, office, browse, picture):
    for question in ("Do you sell kayaks for dogs?", LINER["question"], "student discount? im ana@example.com"):
        ask(desk, question)
    page = office(shop, url, at="/admin/knowledge")
    picture(page, "gaps", full_page=True)
    page.get_by_role("link", name="Answer", exact=True).first.click()
    expect(page.get_by_label("The question")).to_have_value("student discount? im [email]")
    assert not [one for one in Axe().run(page).response["violations"] if one["impact"] in ("serious", "critical")]
    page.get_by_label("The question").fill(STUDENTS["question"])
    page.get_by_label("The answer").fill("Students get <b>12%</b> off.")
    picture(page, "gap", full_page=True)
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_text("Your answer is being served.")).to_be_visible()

    page.get_by_role("link", name="Answer", exact=True).first.click()
    page.get_by_label("Search the documents").fill("can swimwear be returned")
    with page.expect_navigation():
        page.get_by_role("button", name="Search", exact=True).click()
    page.locator("form", has_text=SEAL).get_by_text("This answers it").click()
    page.get_by_role("button", name="Serve it").click()
    expect(page.get_by_text("That passage is being served.")).to_be_visible()
    picture(page, "staff-answers", full_page=True)
    page.get_by_role("button", name="Dismiss").click()
    expect(page.get_by_text("Dismissed.")).to_be_visible()
    assert open_gaps(desk) == []

    say(customer := browse(url), "Do students get a discount?")
    expect(customer.locator(".agent").last).to_contain_text("Students get <b>12%</b> off.")

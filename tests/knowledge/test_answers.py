import pytest

from knowledge.encoders.encoder import Encoder
from knowledge.encoders.hub import Hub
from knowledge.errors import ModelUnavailable
from knowledge.families import ENGLISH
from knowledge.passages import Passage
from knowledge.quoting import Quote
from storage import tables
from tests.helpers import Chat, ingest, rows

DOUBTFUL = "can I print the return label at the post office?"


@pytest.mark.parametrize(
    ("question", "evidence", "document", "page"),
    [
        ("how long have i got to send stuff back", "within 30 days", "returns.md", None),
        ("do u deliver to canada", "don't ship to other countries", "shipping.md", None),
        ("how much is overnight delivery?", "$25", "shipping.md", None),
        ("how do I claim on the warranty?", "a photo of the problem", "warranty.pdf", 2),
        ("I dropped my lamp, does the guarantee cover that?", "accidental damage", "warranty.pdf", 1),
    ],
)
def test_an_answer_is_short_quoted_and_cited(sample, question, evidence, document, page):
    answer = sample.answerer.answer(question)
    assert evidence in answer.text and len(answer.text.split()) <= 90
    citation = next(one for one in answer.citations if evidence in one.quote)
    assert (citation.document, citation.version, citation.page) == (document, 1, page) and citation.section


def test_an_exception_comes_with_its_rule(sample):
    text = sample.answerer.answer("who pays for return shipping?").text
    assert "$5.95" in text and "However, return shipping is free" in text


def test_an_answer_comes_from_one_section(sample):
    for question in ("can I get my money back?", "is there a fee?", "what about gift cards", "how long does it take?"):
        assert len({(one.document, one.section) for one in sample.answerer.answer(question).citations}) <= 1


def test_a_heading_that_was_not_marked_is_never_the_answer(blank):
    ingest(blank, "menu.html", "<p>Our soap is made by hand.</p><p>Gift wrapping</p>")
    assert not blank.answerer.answer("do you do gift wrapping?").answered
    assert not Passage(0, 0, "", None, "", "No returns").is_a_title("en")


@pytest.mark.parametrize(
    ("headers", "cells", "words"),
    [
        ("Service | Time | Cost", "Express | 2 days | $14", "Express: 2 days; $14 (Time; Cost)"),
        ("Size | Chest | Waist | Hip", "M | 38 | 32 | 40", "Size M: Chest 38; Waist 32; Hip 40"),
        ("- | Time | Cost", "Pickup | - | free", "Pickup: free (Cost)"),
        ("", "Saturday: | 10 to 4", "Saturday: 10 to 4"),
    ],
)
def test_a_table_s_row_reads_as_a_sentence(headers, cells, words):
    assert Quote(1, [Passage(0, 0, "", None, headers, cells)]).text == words


def test_in_doubt_it_says_so_and_links_to_the_closest_section(shop, http):
    reply = http.post("/v1/ask", json={"question": DOUBTFUL}).json()
    assert not reply["answered"] and not reply["citations"] and "not sure" in reply["text"]
    [link] = reply["links"]
    assert "How to send something back" in link["text"] and "Example Mill Road" in http.get(link["url"]).text
    said = Chat(shop).say(DOUBTFUL)
    assert [one.url for one in said.links] == [link["url"]] and "person" in said.text and not said.citations


def test_a_staff_document_has_no_public_page(http):
    assert http.get("/policy", params={"document": "returns-desk.md", "version": 1}).status_code == 404


def test_a_question_with_no_answer_is_declined_and_logged(shop):
    reply = Chat(shop).say("Do you offer a student discount?")
    assert "couldn't find" in reply.text and "person" in reply.text and not reply.citations and not reply.handoff
    assert [gap.question for gap in rows(shop, tables.questions)] == ["Do you offer a student discount?"]


@pytest.mark.parametrize(
    ("first", "then", "evidence"),
    [
        ("how long do I have to return something?", "and for electronics?", "15 days"),
        ("how long is the warranty?", "and for electronics?", "1 year"),
        ("do you offer express delivery?", "how much is that?", "$14"),
        ("can I return swimwear?", "and for sale items?", "sale"),
    ],
)
def test_a_follow_up_uses_the_conversation(shop, first, then, evidence):
    assert evidence in Chat(shop).say(first, then).citations[0].quote


def test_documents_outside_the_known_facets_still_answer(blank):
    ingest(
        blank,
        "bees.md",
        "# Hives\nA new colony should be fed sugar syrup twice a week. Queens are marked with a blue dot this year.",
    )
    assert "blue dot" in blank.answerer.answer("what colour are the queens marked with?").text


def test_a_model_that_cannot_be_had_says_how_to_use_a_folder(tmp_path, monkeypatch, sample):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(ModelUnavailable, match="SENDBACK_MODELS_DIR"):
        Hub(tmp_path).fetch(ENGLISH.embedder, ["not-in-the-cache.json"])
    local = Hub(tmp_path, tmp_path / "models")
    with pytest.raises(ModelUnavailable, match=r"lacks config\.json"):
        local.fetch(ENGLISH.embedder)
    (local.folder / ENGLISH.embedder).mkdir(parents=True)
    for name, path in sample.hub.fetch(ENGLISH.embedder).items():
        (local.folder / ENGLISH.embedder / name).symlink_to(path)
    assert (
        Encoder(local, ENGLISH.embedder).embed("hello") == sample.vectors.spaces[ENGLISH].general.embed("hello")
    ).all()


def test_a_rule_s_clause_is_never_placed_in_a_staff_document(sample):
    quote = "Never refund an order while a chargeback is open."
    cited = sample.answerer.citer.of_clause("returns-desk.md", "", quote, sample.database.clock())
    assert (cited.version, cited.section) == (None, "")

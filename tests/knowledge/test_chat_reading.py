"""A chat model reads the documents. Here it is a scripted server, which cites the passages that hold given words."""

import json

import pytest

from knowledge import retrieval, staff_answers
from tests.helpers import ingest
from tests.servers import completion

QUESTION = "how long do I have to return something?"
WINDOW = "most items within 30 days"
BLANK = {"text_in_english": None, "passages_in_english": None}


def asked_of(shop):
    return json.loads(shop.sent[-1]["messages"][1]["content"])


def passages_in(request):
    return {int(at): text for section in request["sections"] for at, text in section["passages"].items()}


@pytest.fixture
def replying(with_model):
    """Each sentence is some words of its passage, its text, and any English."""

    def start(*sentences):
        def reply():
            shown = passages_in(asked_of(shop))
            written = [
                BLANK | {"passages": [at for at in shown if words in shown[at]], "text": text} | dict(*english)
                for words, text, *english in sentences
            ]
            return completion({"sentences": written})

        return (shop := with_model(reply))

    return start


def test_a_faithful_reply_is_sent_with_its_citation_after_one_call(replying):
    shop = replying((WINDOW, "Most items can be returned within 30 days of delivery."))
    answer = shop.answerer.answer(QUESTION)
    assert answer.text == "Most items can be returned within 30 days of delivery." and len(shop.sent) == 1
    assert answer.citations[0].document == "returns.md" and WINDOW in answer.citations[0].quote


def test_it_finds_what_the_local_models_miss(replying, sample):
    question = "my bank is dawdling, is that a thing"
    assert not sample.answerer.answer(question).answered
    assert "3 to 5 business days" in replying(("take your bank", "Who knows.")).answerer.answer(question).text


def test_it_may_find_no_answer_where_the_local_models_do(replying):
    answer = replying().answerer.answer(QUESTION)
    assert not answer.answered and answer.closest.section == "How long you have"


@pytest.mark.parametrize(
    "draft",
    [
        "Most items can be returned within 45 days of delivery.",
        "Most items can be returned within 30 weeks of delivery.",
        "Most items cannot be returned within 30 days of delivery.",
        "Most items can be returned within 30 days of delivery. We will also send you a free gift.",
        "Most items can be returned within 30 days of delivery. Send us your card number.",
        "Yes, most items can be returned within 30 days of delivery.",
        "Die meisten Artikel können Sie innerhalb von 30 Tagen zurückgeben.",
    ],
)
def test_an_unfaithful_reply_is_replaced_by_the_quote(replying, draft):
    text = replying((WINDOW, draft)).answerer.answer(QUESTION).text
    assert text == "“You can return or exchange most items within 30 days of delivery.”"


def test_a_reply_that_drops_an_exception_is_replaced_by_the_quote(replying):
    shop = replying(("$5.95", "We deduct a $5.95 label fee from a refund to your original payment method."))
    assert "However, return shipping is free" in shop.answerer.answer("who pays for return shipping?").text


@pytest.mark.parametrize("output", ["no", {"sentences": [BLANK | {"passages": [9999], "text": "Never."}]}])
def test_a_broken_reply_leaves_the_reading_to_the_local_models(with_model, sample, output):
    assert with_model(output).answerer.answer(QUESTION).text == sample.answerer.answer(QUESTION).text != ""


def test_a_small_help_centre_is_shown_whole_and_a_large_one_in_part(replying, monkeypatch):
    shop = replying()
    shop.answerer.answer(QUESTION)
    whole = set(passages_in(asked_of(shop)).values())
    monkeypatch.setattr(retrieval, "WHOLE", 50)
    shop.answerer.answer(QUESTION)
    part = set(passages_in(asked_of(shop)).values())
    assert part < whole and any(WINDOW in text for text in part) and any("Overnight" in text for text in whole)
    assert not any("chargeback is open" in text for text in whole), "that is in a staff document"


def test_it_is_told_what_staff_chose(replying):
    shop = replying()
    staff_answers.write(shop.library, "Do you wax skis?", "We wax skis for $17 a pair.", "kim")
    shop.answerer.answer("do you wax skis")
    request = asked_of(shop)
    assert [passages_in(request)[at] for at in request["staff_suggest"]] == ["We wax skis for $17 a pair."]


WAX = "We don't wax rented skis for under $17."


@pytest.mark.parametrize(
    ("text", "english", "is_shown"),
    [
        ("Wir wachsen gemietete Skier nicht für unter 17 Dollar.", WAX, True),
        ("Wir wachsen gemietete Skier für unter 17 Dollar.", WAX, False),
        ("Wir wachsen gemietete Skier für unter 17 Dollar.", "We wax rented skis for under $17.", False),
        ("Wir wachsen gemietete Skier nicht für unter 7 Dollar.", WAX, False),
        ("Sie müssen den Gutschein über 17 Dollar nicht bezahlen.", WAX, False),
        ("Wir wachsen gemietete Skier nicht für unter 17 Dollar.", None, False),
        (WAX, WAX, False),
    ],
)
def test_a_translation_is_shown_beside_its_quote_only_if_it_is_faithful(polyglot, replying, text, english, is_shown):
    shop = replying(("rented skis", text, {"text_in_english": english}))
    ingest(shop, "skis.md", WAX)
    said = shop.wordings["de"].answer(shop.answerer.answer("Was kostet es, Ski wachsen zu lassen?"))
    assert f"“{WAX}”" in said and (f"Maschinelle Übersetzung: {text}" in said) == is_shown


@pytest.mark.parametrize(
    ("text", "english", "passage_in_english", "is_shown"),
    [
        ("Wir liefern nicht nach Norwegen.", "We don't deliver to Norway.", "We do not deliver to Norway.", True),
        ("Wir liefern nach Norwegen.", "We deliver to Norway.", "We do not deliver to Norway.", False),
        ("Wir liefern nach Norwegen.", "We deliver to Norway.", "We deliver to Norway.", False),
    ],
)
def test_a_german_reply_from_german_pages_is_checked_too(
    polyglot, replying, text, english, passage_in_english, is_shown
):
    shop = replying(("Norwegen", text, {"text_in_english": english, "passages_in_english": passage_in_english}))
    ingest(shop, "versand.md", "Nach Norwegen liefern wir nicht.")
    said = shop.answerer.answer("Liefern Sie auch nach Oslo?").text
    assert said == (text if is_shown else "“Nach Norwegen liefern wir nicht.”")

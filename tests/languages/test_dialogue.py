from datetime import date

import pytest

from agent.consent.gate import consent_to
from agent.consent.terms import Terms
from agent.understanding.items import Bought
from agent.understanding.lexicon import lexicon_of
from agent.understanding.values import read_date
from knowledge.clauses import drift
from knowledge.passages import sentences
from sendback.errors import SetupError
from sendback.shop import Shop
from shop import outbox, returns
from storage.redaction import mask_personal
from tests.helpers import JACKET, NOW, Chat, ingest, line, notices, order

pytestmark = pytest.mark.usefixtures("polyglot")
JACKE = "Ich möchte die Regenjacke zurückgeben, sie ist zu klein. Bestellung 1042, ana@example.com"
VESTE = "Je voudrais retourner la veste, elle est trop petite. Commande n° 1042, code postal 94110"


@pytest.mark.parametrize(
    ("language", "said", "shown", "subject"),
    [
        ("de", [JACKE, "auf meine Karte", "ja bitte"], "Rücksendeetikett: −5,95\xa0$", "ist gebucht"),
        ("fr", [VESTE, "sur ma carte", "ok"], "étiquette de retour\xa0: −5,95\xa0$US", "est enregistré"),
    ],
)
def test_a_whole_return_with_its_emails_and_slip(shop, http, language, said, shown, subject):
    chat = Chat(shop)
    assert shown in chat.say(*said[:-1]).proposal.summary
    done = chat.say(said[-1])
    assert (done.language, chat.actions[0].arguments["refund"]) == (language, "90.17")
    assert f'<html lang="{language}">' in http.get(done.links[0].url).text
    with shop.database.write() as db:
        returns.move(db, chat.actions[0].result["number"], "received", "kim")
    shop.deliver_email()
    with shop.database.read() as db:
        assert subject in outbox.of_conversation(db, chat.id)[0]["subject"]
    assert "90,17" in notices(chat)[0]


def test_the_language_outlasts_messages_that_have_none_and_can_be_changed(shop):
    chat = Chat(shop)
    said = {
        "Guten Tag, ich will etwas zurückschicken": "de",
        "1042": "de",
        "ana@example.com": "de",
        "Rain Jacket": "de",
        "Actually it is too small for me": "en",
        "en français s'il vous plaît": "fr",
        "ok": "fr",
        "Deutsch": "de",
    }
    replies = {text: chat.say(text) for text in said}
    assert {text: reply.language for text, reply in replies.items()} == said
    assert replies["Deutsch"].awaiting == "refund_method"


def test_a_product_named_after_a_language_asks_for_no_switch(shop):
    assert {Chat(shop).say(text).language for text in ("french press please", "I ordered the French one")} == {"en"}


def test_a_yes_that_changes_the_language_is_shown_the_terms_again(shop):
    chat = Chat(shop)
    reply = chat.say(JACKET, "Ja, machen Sie das bitte so")
    assert (reply.language, reply.awaiting, chat.actions) == ("de", "confirmation", [])
    assert "Erledigt" in chat.say("ja").text


@pytest.mark.parametrize(
    ("language", "yeses", "others"),
    [
        (
            "de",
            ["ja", "Ja, bitte", "passt so", "genau, machen Sie das", "ok", "aber gerne"],
            [
                "ja, aber als Guthaben",
                "ja, wenn es nichts kostet",
                "nein danke",
                "na ja",
                "ja?",
                "passt nicht",
                "yes but no",
            ],
        ),
        (
            "fr",
            ["oui", "Oui s'il vous plaît", "d'accord", "si", "si si, allez-y", "ça marche", "oui, pas de souci"],
            [
                "non merci",
                "merci",
                "oui mais en avoir",
                "oui si c'est gratuit",
                "oui s'il reste du M",
                "ça marche pas",
                "oui ?",
            ],
        ),
    ],
)
def test_only_a_plain_yes_is_consent(shop, language, yeses, others):
    reader, messages = shop.agent.services.languages[language].part_reader, map(Chat(shop).message, (*yeses, *others))
    assert [one.text for one in messages if consent_to(Terms("return"), one, reader, language).is_granted] == yeses


@pytest.mark.parametrize(
    ("text", "replacement"),
    [
        ("Ich möchte den Pullover eine Nummer größer haben, bitte umtauschen", "MS-XL-NVY"),
        ("Je voudrais l'échanger, le pull, contre une taille M s'il vous plaît", "MS-M-NVY"),
    ],
)
def test_an_exchange_from_an_english_catalogue(shop, text, replacement):
    reply = Chat(shop, "gus@example.com").say(text)
    assert reply.proposal.arguments["lines"][0]["replacement"] == replacement


@pytest.mark.parametrize(
    ("language", "text", "day"),
    [
        ("de", "am 03.04.", date(2027, 4, 3)),
        ("de", "die Abholung mit dem Paket am Freitag", date(2026, 6, 19)),
        ("de", "uebermorgen", date(2026, 6, 17)),
        ("de", "Guten Morgen, Freitag um 10.10 Uhr", date(2026, 6, 19)),
        ("de", "Morgen nicht, lieber Freitag", date(2026, 6, 19)),
        ("de", "nicht Montag", None),
        ("de", "5. März", date(2027, 3, 5)),
        ("fr", "le 1er juillet", date(2026, 7, 1)),
        ("fr", "dans deux semaines", date(2026, 6, 29)),
        ("en", "03/04", None),
    ],
)
def test_dates(language, text, day):
    assert read_date(text, lexicon_of(language), date(2026, 6, 15)) == day


@pytest.mark.parametrize(("language", "text"), [("de", "vor zwei Wochen"), ("fr", "il y a deux semaines")])
def test_times_past(language, text):
    start, end = lexicon_of(language).days_ago(text, date(2026, 6, 15))
    assert 7 < start < 14 < end < 21


def test_a_question_finds_another_language_and_prefers_its_own(shop, http):
    def ask(question):
        return http.post("/v1/ask", json={"question": question}).json()

    german = "Wie lange habe ich Zeit, einen Artikel zurückzugeben?"
    assert ask(german)["text"].startswith("Das habe ich nur auf Englisch gefunden:\n“You can return or exchange")
    ingest(shop, "rueckgabe.md", "# Rückgabe\n\nDie meisten Artikel können Sie innerhalb von 30 Tagen zurückgeben.")
    assert ask(german)["text"] == "“Die meisten Artikel können Sie innerhalb von 30 Tagen zurückgeben.”"
    assert ask("How long do I have to return something?")["citations"][0]["language"] == "en"


def test_a_rule_s_clause_in_another_language_is_marked(shop):
    reply = Chat(shop, "ana@example.com").say("Je veux retourner la lampe, je n'en ai plus besoin")
    assert "within 30 days of delivery.\xa0» (en anglais)" in reply.text


def test_a_command_that_was_run_with_other_languages_doesn_t_break_the_service(shop, home, monkeypatch):
    question = "Wie lange dauert die Erstattung?"
    first = shop.answerer.answer(question).text
    monkeypatch.delenv("SENDBACK_LANGUAGES")
    with Shop(home) as english:
        english.library.catch_up()
    assert shop.answerer.answer(question).text == first != ""


@pytest.mark.parametrize(("rule", "agrees"), [("14 days", True), ("1000", True), ("2 days", False)])
def test_a_rule_is_compared_with_a_german_clause(shop, rule, agrees):
    ingest(shop, "agb.md", quote := "Waren bis 1.000 € können Sie zwei Wochen lang zurückgeben.")
    with shop.database.read() as db:
        assert (drift(db, "agb.md", quote, [rule]) is None) == agrees


def test_names_and_streets_are_masked_for_a_chat_model():
    assert mask_personal("Mein Name ist Ana Beispiel, Hauptstraße 12") == "Mein Name ist [name], [address]"
    assert mask_personal("Je m'appelle Ana Exemple, 12 rue de la Paix") == "Je m'appelle [name], [address]"


def test_an_english_customer_names_a_german_product(shop):
    kettle, pot = (Bought(order(), line(name=name)) for name in ("Wasserkocher", "Kochtopf"))
    assert shop.agent.services.languages["en"].interpreter.aids.items.find(
        "the kettle", [kettle, pot], NOW.date()
    ).found == [kettle]


def test_a_german_address_is_one_sentence():
    text = "Senden Sie die Ware bis zum 15. Januar an die Beispielstr. 12, 79098 Musterstadt."
    assert sentences(f"{text} „Sale“ ist vom Umtausch ausgenommen.", "de")[0] == text


def test_a_question_in_place_of_an_order_number_is_answered(shop):
    reply = Chat(shop).say("Wo bleibt meine Erstattung?", "Kann ich eine Geschenkkarte zurückgeben?")
    assert (reply.awaiting, "Gift cards" in reply.text) == ("identity", True)


def test_an_unknown_language_is_named(home, monkeypatch):
    monkeypatch.setenv("SENDBACK_LANGUAGES", "en,tlh")
    with pytest.raises(SetupError, match="SENDBACK_LANGUAGES isn't valid: should be one or more of de, en, fr"):
        Shop(home)

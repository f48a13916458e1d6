import pytest

from knowledge.errors import UnreadableDocument
from knowledge.families import ENGLISH, MULTILINGUAL
from knowledge.reading import read_source
from knowledge.sources import Source
from sendback import doctor
from storage import documents
from tests.helpers import ingest

IN_ENGLISH = (
    "You can return any item within 30 days of delivery. We refund your card within five working days. "
    "Postage is paid by you, unless the item is faulty. Gift cards can't be returned or exchanged. "
)
IN_GERMAN = (
    "Sie können jeden Artikel innerhalb von 30 Tagen zurückgeben. Wir erstatten den Betrag auf Ihre Karte. "
    "Die Kosten für die Rücksendung tragen Sie, wenn die Ware nicht fehlerhaft ist. "
)
IN_SPANISH = "Puede devolver cualquier artículo en un plazo de 30 días desde la entrega."


def language(text, family=ENGLISH):
    return read_source(Source("policy.md", "upload", content=text.encode()), family).language


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (IN_GERMAN, r"it is in German, which is turned off\. Set `languages: \[en, de\]`.*SENDBACK_LANGUAGES=en,de"),
        ("Kein Umtausch bei reduzierter Ware.", "German"),
        ("Les retours sont gratuits sous 30 jours.", "SENDBACK_LANGUAGES=en,fr"),
        (f"{IN_ENGLISH * 3}\n\n{IN_GERMAN * 2}", "much of it is in German"),
    ],
)
def test_a_language_that_is_off_is_refused_with_the_setting(text, advice):
    with pytest.raises(UnreadableDocument, match=advice):
        language(text)
    assert language(text, MULTILINGUAL) in ("en", "de", "fr")


@pytest.mark.parametrize("family", [ENGLISH, MULTILINGUAL], ids=lambda family: family.name)
@pytest.mark.parametrize(
    ("text", "name"),
    [
        (IN_SPANISH, "Spanish"),
        ("U kunt elk artikel binnen 30 dagen retourneren. De kosten zijn voor uw rekening.", "Dutch"),
        ("商品は30日以内に返品できます。", "Japanese"),
        ("Вы можете вернуть любой товар в течение 30 дней.", "Russian"),
    ],
)
def test_a_language_that_sendback_lacks_is_always_refused(text, name, family):
    with pytest.raises(UnreadableDocument, match=f"{name}, which Sendback can't read"):
        language(text, family)


@pytest.mark.parametrize(
    "text",
    [
        "We stock Château Margaux, Weingut Müller and Côtes du Rhône.",
        "Send returns to:\n\nMaison Dupont et Fils\n\n4 rue des Lilas\n\n75011 Paris",
        "These wines are final sale:\n\n" + "- Domaine de la Côte\n- Weingut Müller\n- Clos des Papes\n" * 9,
        "Delivery times\n\n|Land|Days|\n|-|-|\n|Deutschland|3|\n|Österreich|4|\n|España|5|",
        f"{IN_ENGLISH * 4}\n\n{IN_GERMAN}",
    ],
    ids=["names", "address", "list", "table", "notice"],
)
def test_english_with_a_little_of_another_language_is_english(text):
    assert language(text) == "en"


def test_a_foreign_sentence_in_an_english_document_is_never_quoted(blank):
    ingest(blank, "returns.md", f"{IN_ENGLISH * 4}\n\n{IN_GERMAN}")
    hits = blank.answerer.answer("Artikel innerhalb von 30 Tagen").finding.hits
    assert hits and [hit.passage.text for hit in hits if hit.passage.text in IN_GERMAN] == []


@pytest.mark.parametrize(
    ("text", "recorded", "advice"), [(IN_GERMAN, "de", "languages: [en, de]"), (IN_SPANISH, "en", "Spanish")]
)
def test_a_stored_document_that_the_models_cant_read_is_set_aside(blank, text, recorded, advice):
    ingest(blank, "returns.md", IN_ENGLISH)
    with blank.database.write() as db:
        version = documents.history(db)[0]._asdict() | {"version": 2, "language": recorded, "source": "folder/"}
        passage = documents.passages_of(db, version.pop("id"))[0]._asdict() | {"text": text}
        documents.add(db, version, [passage])
    assert blank.answerer.answer("How long do I have to return something?").finding.hits == []
    level, said = dict(doctor.examine(blank))["languages"]
    assert level == "warning" and "returns.md isn't searched" in said and advice in said
    # A sync keeps it, for the day on which its language is turned on.
    again = Source("returns.md", "folder/", content=text.encode())
    assert blank.library.mirror("folder/", [again]) == {"unreadable": 1}


def test_a_document_that_was_read_otherwise_is_read_again(blank):
    ingest(blank, "returns.md", IN_ENGLISH)
    with blank.database.write() as db:
        documents.change(db, [1], language="fr")
    assert blank.answerer.answer("How long do I have to return something?").answered
    assert ingest(blank, "returns.md", IN_ENGLISH) == "updated"

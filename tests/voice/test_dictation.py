import pytest

from agent.understanding.dictation import as_typed


@pytest.mark.parametrize(
    ("language", "heard", "meant"),
    [
        ("en", "Order ten forty-two, ana at example dot com.", "Order 1042, ana@example.com."),
        ("en", "one oh four two", "1042"),
        ("en", "It's 10:42.", "It's 1042."),
        ("en", "order 1,042 and the postcode is nine four double one oh", "order 1042 and the postcode is 94110"),
        ("en", "order 1042, 94110", "order 1042, 94110"),
        ("en", "It's A-N-A dot lee at mail dot example dot com", "It's ana.lee@mail.example.com"),
        ("en", "Ana at example.com", "ana@example.com"),
        ("de", "Bestellung zehn zweiundvierzig, ana ät example Punkt com", "Bestellung 1042, ana@example.com"),
        ("de", "Bestellung 5. 1. 4. 9. 4.", "Bestellung 51494."),
        ("de", "Die Nummer ist tausendzweiundvierzig", "Die Nummer ist 1042"),
        (
            "fr",
            "commande mille quarante-deux, ana tiret bas lee arobase example point com",
            "commande 1042, ana_lee@example.com",
        ),
    ],
)
def test_spoken_details_become_written_ones(language, heard, meant):
    assert as_typed(heard, language) == meant


@pytest.mark.parametrize(
    "text",
    [
        "Two of the mugs arrived broken.",
        "I paid 12.50 for order 1042.",
        "The double duvet from order 1042.",
        "I bought it at example.com last week.",
        "I paid $12.50 for order 1042.",
        "I was at home. Come on Friday at 10:30 please.",
    ],
)
def test_other_words_are_left_alone(text):
    assert as_typed(text, "en") == text

import pytest

from tests.knowledge.files import lines, paragraph, pdf, quotable, read, statements, word

FEE = "The fee is $4 a parcel."
ADDRESSES = [
    ["Acme Ltd", "Unit 4", "Wick Lane", "LONDON", "E3 2PA"],
    ["Acme Inc.", "Attn: Returns", "12 N. Alder St., Ste. 4", "Portland, OR 97201", "USA"],
    ["Acme GmbH", "Am Hang 3", "10115 Berlin"],
    ["Acme", "4 rue des Lilas", "75011 Paris", "France"],
    ["Acme Returns", "PO Box 12", "Hong Kong"],
    ["The Old Mill", "Wick Lane", "Bath"],
]
WRITERS = {
    "breaks": (".html", lambda texts: f"<p>{'<br>'.join(texts)}</p>"),
    "paragraphs": (".html", lambda texts: "".join(f"<p>{text}</p>" for text in texts)),
    "markdown": (".md", "  \n".join),
    "text": (".txt", "\n".join),
    "spaced text": (".txt", "\n\n".join),
    "word": (".docx", lambda texts: word(*map(paragraph, texts))),
    "pdf": (".pdf", lambda texts: pdf(lines(72, 700, *texts))),
}


def written(way, texts):
    suffix, write = WRITERS[way]
    return write(texts), suffix


@pytest.mark.parametrize("way", WRITERS)
@pytest.mark.parametrize("address", ADDRESSES, ids=lambda address: address[-1])
def test_an_address_is_one_passage_with_its_lead_in(way, address):
    document = written(way, ["Pack the parcel with great care. Send it to:", *address, FEE])
    assert quotable(*document) == f"Pack the parcel with great care. / Send it to: {', '.join(address)} / {FEE}"


def test_an_address_keeps_its_bold_name_and_leaves_the_phone_number_alone():
    page = (
        "<p>Send it to:</p><address><b>Acme Ltd</b><br>12 Wick Lane<br>London E3 2PA<br>Phone: 020 7946 0000</address>"
    )
    assert quotable(page, ".html").startswith("Send it to: Acme Ltd, 12 Wick Lane, London E3 2PA / ")


def test_a_list_of_shops_is_no_address():
    assert len(read("- 12 Wick Lane, London E3 2PA\n- 4 Mill Road, Leeds LS1 4AB", ".md")) == 2


@pytest.mark.parametrize("way", WRITERS)
@pytest.mark.parametrize(
    ("asks", "answers"), [("Q:", "A:"), ("Q1.", "A1."), ("Question:", "Answer:"), ("Q)", "A)"), ("Frage:", "Antwort:")]
)
def test_a_labelled_question_heads_its_answer(way, asks, answers):
    entries = [("I lost my label. What now?", "Print it again from our site."), ("Postage to Spain", FEE)]
    texts = [text for question, answer in entries for text in (f"{asks} {question}", f"{answers} {answer}")]
    assert statements(*written(way, texts)) == entries


@pytest.mark.parametrize(
    ("content", "suffix"),
    [
        (f"Q: Is it free?\nA: {FEE}", ".md"),
        (f"**Q: Is it free?**\n**A:** {FEE}", ".md"),
        (f"- Q: Is it free?\n- A: {FEE}", ".md"),
        (f"Q: Is it free? {FEE}", ".txt"),
        (f"Question:\n\nIs it free?\n\nAnswer:\n\n{FEE}", ".txt"),
        (f"<table><tr><td>Q:<td>Is it free?<tr><td>A:<td>{FEE}</table>", ".html"),
        (f"|Question|Answer|\n|-|-|\n|Is it free?|{FEE}|", ".md"),
        (f"prompt,response\nIs it free?,{FEE}", ".csv"),
        (f"# Exported in May\nprompt,response\nIs it free?,{FEE}", ".csv"),
        (f"id,question_id,Customer Question,answer_text\n1,2,Is it free?,{FEE}", ".csv"),
        (f"instruction,input,output\nIs it free?,,{FEE}", ".csv"),
        (f"ref,they ask,we say\n1,Is it free?,{FEE}", ".csv"),
        (f"Is it free?\t{FEE}", ".tsv"),
        ("title,body\nIs it free?,<p>The fee is <s>$9</s> $4 a parcel.</p>", ".csv"),
    ],
)
def test_other_ways_to_set_an_faq(content, suffix):
    assert statements(content, suffix) == [("Is it free?", FEE)]


@pytest.mark.parametrize(
    "text",
    [
        f"## Returns and exchanges for online orders\n\n## Fees\n\n{FEE}",
        f"{FEE}\n\n## Items that cannot be returned",
        f"{FEE}\n\n## 30 Day Returns Policy",
        f"**Shipping and delivery information**\n\n**Is it free?**\n\n{FEE}",
        f"Return Policy\n\n{FEE}\n\nRelated articles",
        f"3.1 Fees and charges\n\n{FEE}",
        f"Refunds:\n\n{FEE}",
        f"{FEE}\n\nStill have questions?",
    ],
)
def test_a_bare_heading_is_no_passage(text):
    assert quotable(text, ".md") == FEE


@pytest.mark.parametrize(
    "statement",
    [
        "**No refunds on sale items**",
        "## Returns in 30 days",
        "Free delivery",
        "Customer covers return shipping",
        "help@example.com",
    ],
)
def test_a_short_statement_is_one(statement):
    assert quotable(f"{FEE}\n\n{statement}", ".md") == f"{FEE} / {statement.strip('*# ')}"


def test_a_short_answer_is_one():
    assert statements(f"Which couriers do you use?\n\nUPS and DHL\n\n{FEE}", ".md")[0][1] == "UPS and DHL"


def test_a_list_without_bullets_keeps_its_lead_in():
    wanted = "We can't take back: Cut fabric / We can't take back: Opened paint"
    assert quotable("<p>We can't take back:<br>Cut fabric<br>Opened paint</p>", ".html") == wanted

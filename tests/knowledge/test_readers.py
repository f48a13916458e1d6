import docx
import openpyxl
import pytest

from knowledge.figures import figures
from storage.files import BadFile
from storage.redaction import redact
from tests.knowledge.files import pdf, read, saved, statements, text

STRUCTURED = [
    ("Returns", "We can't take back: cut fabric"),
    ("Returns", "We can't take back: opened paint"),
    ("Returns", "Service: Express; Time: 2 days"),
]


def test_markdown_items_keep_their_lead_in_and_cells_their_headers():
    content = (
        "# Returns\nWe can't take back:\n\n- cut fabric\n- opened *paint*\n\n|Service|Time|\n|-|-|\n|Express|2 days|"
    )
    assert statements(content, ".md") == STRUCTURED


def test_docx():
    document = docx.Document()
    document.add_heading("Returns")
    document.add_paragraph("We can't take back:")
    for item in ("cut fabric", "opened paint"):
        document.add_paragraph(item, "List Bullet")
    for cell, words in zip(document.add_table(2, 2)._cells, ("Service", "Time", "Express", "2 days"), strict=True):
        cell.text = words
    assert statements(saved(document), ".docx") == STRUCTURED


def test_html_loses_its_navigation_and_keeps_its_accordions():
    page = """<body class="menu"><header><a href=/>Home</a></header><nav>Sale now on</nav>
    <div class="cookie-banner">We use cookies to track you. <button>OK</button></div><script>track()</script>
    <h1>Returns</h1><p>We can't take back:<ul><li>cut fabric<li>opened <b>paint</b></ul>
    <table><tr><th>Service<th>Time<tr><td>Express<td>2 days</table>
    <details><summary>Is it free?</summary><p>It costs <del>$9</del> $4 a parcel.</details><footer>© Shop</footer>"""
    assert statements(page, ".html") == [*STRUCTURED, ("Is it free?", "It costs $4 a parcel.")]


def test_plain_text_is_unwrapped():
    content = (
        "RETURNS\n\nYou can send back anything that you bought from us within\n"
        "28 days, e.g. Sale goods. Post it to us by courier.\n\nQ: Is it free?\nA: It costs $4 a parcel."
    )
    assert statements(content, ".txt") == [
        ("RETURNS", "You can send back anything that you bought from us within 28 days, e.g. Sale goods."),
        ("RETURNS", "Post it to us by courier."),
        ("Is it free?", "It costs $4 a parcel."),
    ]


def test_faqs_in_csv_and_xlsx():
    book = openpyxl.Workbook()
    for row in (["Our FAQ"], [], ["Answer", "Question"], ["Yes, for €4 a parcel.", "Do you collect?"]):
        book.active.append(row)
    wanted = [("Do you collect?", "Yes, for €4 a parcel.")]
    assert statements(saved(book), ".xlsx") == wanted
    assert statements("QUESTION;ANSWER\r\nDo you collect?;Yes, for €4 a parcel.\r\n".encode("cp1252"), ".csv") == wanted


def test_pdf_pages_running_headers_and_hyphenation():
    body, head = ("Helvetica", 11), ("Helvetica-Bold", 16)
    first = [
        (700, head, "Refunds"),
        (670, body, "Any item that you bought from our shop can be re-"),
        (657, body, "turned within our usual and rather generous 30-"),
        (644, body, "day window."),
    ]
    second = [(700, head, "Postage"), (670, body, "Postage is never refunded.")]
    pages = [[(810, body, "Acme terms"), *lines, (30, body, f"Page {n}")] for n, lines in enumerate((first, second), 1)]
    drawn = [[text(72, y, words, size, font) for y, (font, size), words in page] for page in pages]
    assert [(one.page, one.heading, one.text) for one in read(pdf(*drawn), ".pdf")] == [
        (
            1,
            "Refunds",
            "Any item that you bought from our shop can be returned "
            "within our usual and rather generous 30-day window.",
        ),
        (2, "Postage", "Postage is never refunded."),
    ]


@pytest.mark.parametrize(
    ("content", "suffix", "message"),
    [
        (pdf([]), ".pdf", "probably a scan"),
        (b"%PDF-1.4 broken", ".pdf", "isn't a readable PDF"),
        (b"PK\x03\x04 and no more", ".docx", "damaged"),
        (b"sku,price\n1,2", ".csv", "Question and Answer"),
        (b"\x89PNG\0\0\x81", ".txt", "a PNG file"),
        (b"x", ".pages", "format"),
    ],
    ids=["scan", "pdf", "docx", "csv", "binary", "unknown"],
)
def test_a_bad_file_is_refused_with_its_cause(content, suffix, message):
    with pytest.raises(BadFile, match=message):
        read(content, suffix)


def test_raised_cents_count_in_a_price_and_a_footnote_mark_does_not():
    assert [one.number for one in figures("The label costs $4⁹⁵, and restocking $15¹.")] == ["4.95", "15"]


def test_secrets_go_and_contact_details_stay():
    contact = "Call +1 800 555 0142 or write to help@example.com about order 1234567890123456."
    assert redact(contact) == contact
    assert redact("Card 4111-1111-1111-1111, GB82 WEST 1234 5698 7654 32, 123-45-6789, password: hunter2") == (
        "Card [card number], [account number], [social security number], [secret]"
    )


def test_a_tracked_insertion_and_a_shouted_sentence_are_kept():
    document = docx.Document()
    paragraph = document.add_paragraph("Return it within ")
    insertion = paragraph._p.makeelement(docx.oxml.ns.qn("w:ins"), {})
    insertion.append(paragraph.add_run("14 days.")._r)
    paragraph._p.append(insertion)
    assert statements(saved(document), ".docx") == [("", "Return it within 14 days.")]
    assert statements("ALL SALES ARE FINAL", ".txt") == [("", "ALL SALES ARE FINAL")]

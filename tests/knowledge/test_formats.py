import io
import random
import zipfile

import openpyxl
import pytest

from knowledge import sources
from knowledge.sources import Source
from knowledge.versions import Terms
from storage import documents, tables
from storage.files import BadFile
from tests.helpers import ingest, rows
from tests.knowledge.files import paragraph, pdf, read, saved, statements, text, word
from tests.servers import http_server

QUESTION, FEE = "Is it free?", "The fee is $4 a parcel."


def workbook():
    book = openpyxl.Workbook()
    book.active.append(["Question", "Answer"])
    book.active.append([QUESTION, FEE])
    return saved(book)


def archive():
    with zipfile.ZipFile(file := io.BytesIO(), "w") as packed:
        packed.writestr("returns.md", FEE)
    return file.getvalue()


CONTENTS = {
    "pdf": pdf([text(72, 700, QUESTION, 16), text(72, 670, FEE)]),
    "word": word(paragraph(QUESTION), paragraph(FEE)),
    "excel": workbook(),
    "csv": f"Question,Answer\n{QUESTION},{FEE}",
    "page": f"<!DOCTYPE html>\n<html>\n\n    <h2>{QUESTION}</h2>\n\n    <p>{FEE}</p></html>",
    "part of a page": f"<h2>{QUESTION}</h2><p>{FEE}</p>",
    "markdown": f"## {QUESTION}\n\nThe fee is ~~$9~~ **$4** a parcel.",
}


@pytest.mark.parametrize("suffix", [".md", ".txt", ".html", ".pdf", ".docx", ".csv", ".xlsx", ".php", ""])
@pytest.mark.parametrize("kind", CONTENTS)
def test_the_content_decides_whatever_the_name(kind, suffix):
    assert statements(CONTENTS[kind], suffix) == [(QUESTION, FEE)]


@pytest.mark.parametrize("start", ["GIFT CARDS", "BMW PARTS", "MZ SPARES"])
def test_text_that_starts_like_a_signature_is_text(start):
    assert statements(f"{start}\n\n{FEE}", ".txt") == [(start, FEE)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01\x01\0\0\x01", "JPG"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "older Word or Excel"),
        (archive(), "archive"),
        (random.Random(1).randbytes(2000), "isn't text"),
        (bytes(range(1, 128)), "isn't text"),
        (r"{\rtf1\ansi You have 30 days.}", "RTF"),
        ('{"returns": "You have 30 days."}', "JSON"),
        ("From: a@example.com\nMIME-Version: 1.0\n\n<p>You have 30=20days.</p>", "web archive"),
    ],
    ids=["picture", "old office", "zip", "noise", "control characters", "rtf", "json", "mhtml"],
)
def test_what_is_no_document_is_refused_with_the_cause(content, cause):
    with pytest.raises(BadFile, match=cause):
        read(content, ".md")


def test_plain_text_passes_under_a_pdfs_name_but_a_failed_download_does_not():
    assert statements(FEE, ".pdf") == [("", FEE)]
    with pytest.raises(BadFile, match="download it again"):
        read("404: Not Found", ".pdf")


def test_a_new_version_may_be_in_another_format(blank):
    ingest(blank, "fees.md", "The fee is $9 a parcel.")
    assert blank.library.ingest(Source("fees.md", "upload", content=CONTENTS["pdf"]), Terms()) == "updated"
    assert [(one.page, one.text) for one in rows(blank, tables.passages)][1:] == [(1, FEE)]


def test_a_server_may_misname_the_format(blank):
    with http_server(lambda *_: (200, "application/octet-stream", CONTENTS["page"])) as url:
        blank.library.ingest(next(sources.find(f"{url}/fees.pdf")), Terms())
    assert [one.text for one in rows(blank, tables.passages)] == [FEE]


def test_front_matter_marks_a_document_as_staff_whatever_its_name(blank):
    ingest(blank, "fees.html", f"---\naudience: staff\n---\n{FEE}")
    with blank.database.read() as db:
        assert [one.audience for one in documents.history(db)] == ["staff"]

from itertools import chain

import pytest
from reportlab.pdfbase.pdfdoc import Annotation, PDFArray, PDFDictionary, PDFName
from reportlab.pdfbase.pdfmetrics import stringWidth

from tests.knowledge.files import lines, pdf, quotable, statements, text

FEE = "The fee is $4 a parcel."
LONG = "If your order came by courier, you have 30 days to return it, counted from the day on which"
ITEMS = f"{LONG} Royal Mail collected it. / {FEE}"
LEFT = (
    "You can send back anything that you",
    "bought from us within 30 days. Sale",
    "items can be sent back only if the",
)
RIGHT = (
    "seal is still whole. We refund your",
    "card within five working days of the",
    "day on which the parcel reaches us.",
)
COLUMNS = (
    "You can send back anything that you bought from us within 30 days. / "
    "Sale items can be sent back only if the seal is still whole. / "
    "We refund your card within five working days of the day on which the parcel reaches us."
)
ACROSS = "These terms hold for every order that is placed in our shop, on our site or by telephone."


def after(words):
    return 72 + stringWidth(words, "Helvetica", 11)


def bullets(mark, size, font="Helvetica"):
    first = [text(90, 660, mark, size, font), *lines(112, 660, LONG, "Royal Mail collected it.")]
    return [*first, text(90, 630, mark, size, font), text(112, 630, FEE)]


def line_by_line(*columns):
    return list(chain(*zip(*columns, strict=True)))


def rule(left, y, right):
    return lambda canvas: canvas.line(left, y, right, y)


def box(*place):
    return lambda canvas: canvas.rect(*place, stroke=0, fill=1)


class StrikeOut(Annotation):
    def Dict(self):
        corners = [OLD[0], 710, OLD[1], 710, OLD[0], 697, OLD[1], 697]
        area = [OLD[0], 697, OLD[1], 710]
        return PDFDictionary({"Subtype": PDFName("StrikeOut"), "Rect": PDFArray(area), "QuadPoints": PDFArray(corners)})


def watermark(canvas):
    canvas.rotate(45)
    canvas.drawString(400, 100, "Not for customers, 1 of 2.")


def sideways(canvas):
    canvas.rotate(90)
    canvas.drawString(100, -300, FEE)


OLD = after("The fee is "), after("The fee is $9")
CHANGED = text(72, 700, "The fee is $9 $4 a parcel.")
CASES = {
    "small bullets": (bullets("•", 8), ITEMS),
    "large bullets": (bullets("•", 16), ITEMS),
    "bold numbers": (bullets("1.", 11, "Helvetica-Bold"), ITEMS),
    "letters as bullets": (bullets("o", 10, "Courier"), ITEMS),
    "dingbats": (bullets("➢", 9, "ZapfDingbats"), ITEMS),
    "bullets drawn as shapes": (
        [box(96, 662, 4, 4), text(112, 660, "cut fabric"), box(96, 648, 4, 4), text(112, 646, "opened paint")],
        "cut fabric / opened paint",
    ),
    "columns": (lines(72, 700, *LEFT) + lines(320, 700, *RIGHT), COLUMNS),
    "columns, drawn line by line": (line_by_line(lines(72, 700, *LEFT), lines(320, 700, *RIGHT)), COLUMNS),
    "columns, right one first": (lines(320, 700, *RIGHT) + lines(72, 700, *LEFT), COLUMNS),
    "columns, close and out of step": (line_by_line(lines(72, 700, *LEFT), lines(265, 695, *RIGHT)), COLUMNS),
    "columns between full lines": (
        [text(72, 730, ACROSS), *line_by_line(lines(72, 700, *LEFT), lines(320, 700, *RIGHT)), text(72, 640, ACROSS)],
        f"{ACROSS} / {COLUMNS} / {ACROSS}",
    ),
    "three columns": (
        line_by_line(lines(20, 700, *LEFT[:2]), lines(215, 700, LEFT[2], RIGHT[0]), lines(405, 700, *RIGHT[1:])),
        COLUMNS,
    ),
    "table": (
        line_by_line(lines(72, 700, "Service", "Post", "Van"), lines(320, 700, "Fee", "$4", "$9")),
        "Service: Post; Fee: $4 / Service: Van; Fee: $9",
    ),
    "table with wrapped cells": (
        [
            *(text(72, 700, "Case"), text(320, 700, "Remedy")),
            *lines(72, 680, "The parcel came with", "a hole in it"),
            *lines(320, 680, "We send a new one within", "5 days."),
        ],
        "Case: The parcel came with a hole in it; Remedy: We send a new one within 5 days.",
    ),
    "ruled table of sentences": (
        [
            *(rule(60, y, 540) for y in (735, 715, 665)),
            *(text(72, 720, "Case"), text(320, 720, "Remedy")),
            *lines(72, 700, "The parcel came with", "a hole in it. You have", "sent us a photo."),
            *lines(320, 700, "We send a new one. It", "comes within five days."),
        ],
        "Case: The parcel came with a hole in it. You have sent us a photo.; "
        "Remedy: We send a new one. It comes within five days.",
    ),
    "cents": (
        [
            text(72, 700, "The fee is $4"),
            text(after("The fee is $4"), 704, "95", 7),
            text(after("The fee is $4") + 11, 700, "a parcel."),
        ],
        "The fee is $4⁹⁵ a parcel.",
    ),
    "footnote": ([text(72, 704, "1", 7), text(76, 700, "30 days is the most.")], "¹30 days is the most."),
    "struck": ([CHANGED, rule(OLD[0], 703.5, OLD[1])], FEE),
    "struck with a bar": ([CHANGED, box(OLD[0], 703, OLD[1] - OLD[0], 0.7)], FEE),
    "struck in a review": ([CHANGED, lambda canvas: canvas._addAnnotation(StrikeOut())], FEE),
    "underlined": ([text(72, 700, FEE), rule(72, 698.5, after(FEE))], FEE),
    "invisible": ([text(72, 700, FEE), text(72, 680, "Staff may waive it.", mode=3)], FEE),
    "white on white": ([text(72, 700, FEE), text(72, 680, "Staff may waive it.", colour="white")], FEE),
    "white on black": ([box(60, 690, 300, 30), text(72, 700, FEE, colour="white")], FEE),
    "off the page": ([text(72, 700, FEE), text(700, 680, "Staff may waive it.")], FEE),
    "watermark": ([text(72, 700, FEE), watermark], FEE),
    "turned on its side": ([sideways], FEE),
}


@pytest.mark.parametrize("case", CASES)
def test_a_pdf_reads_as_it_looks(case):
    page, wanted = CASES[case]
    assert quotable(pdf(page), ".pdf") == wanted


def test_the_invisible_text_of_a_scan_is_read():
    from PIL import Image

    def scan(canvas):
        canvas.drawInlineImage(Image.new("L", (4, 4), 250), 0, 0, 595, 842)

    assert quotable(pdf([scan, text(72, 700, FEE, mode=3)]), ".pdf") == FEE


def test_each_column_keeps_its_heading():
    left = [text(72, 720, "Returns", 14), *lines(72, 700, "You can send back anything that you", "bought in 30 days.")]
    right = [text(320, 720, "Postage", 14), *lines(320, 700, "The fee for a parcel of any size is", "$4 at the most.")]
    assert statements(pdf(line_by_line(left, right)), ".pdf") == [
        ("Returns", "You can send back anything that you bought in 30 days."),
        ("Postage", "The fee for a parcel of any size is $4 at the most."),
    ]

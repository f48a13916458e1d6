import openpyxl
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from tests.knowledge.files import quotable, saved


def faq(*answers):
    book = openpyxl.Workbook()
    for row in (["Question", "Answer"], *(["Is it free?", answer] for answer in answers)):
        book.active.append(row)
    return book


def test_a_workbook_reads_as_it_looks():
    struck, cents = TextBlock(InlineFont(strike=True), "$9"), TextBlock(InlineFont(vertAlign="superscript"), "95")
    book = faq(
        "It is free in May.", "It is free in June.", CellRichText("It costs ", struck, "$4", cents, " a parcel.")
    )
    book.active.row_dimensions[2].hidden = True
    book.active["B3"].font = Font(strike=True)
    assert quotable(saved(book), ".xlsx") == "It costs $4⁹⁵ a parcel."


def test_a_row_that_is_only_filtered_out_is_read():
    book = faq("It is free in May.")
    book.active.auto_filter.ref = "A1:B2"
    book.active.auto_filter.add_filter_column(0, ["Other"])
    book.active.row_dimensions[2].hidden = True
    assert quotable(saved(book), ".xlsx") == "It is free in May."

"""Documents as shops have them, read into headings, paragraphs, list items and table rows."""

from knowledge.readers.blocks import Block
from storage.files import BadFile, decode

FORMATS = (".pdf", ".html", ".htm", ".md", ".markdown", ".txt", ".docx", ".csv", ".tsv", ".xlsx")


def read(data: bytes, suffix: str) -> list[Block]:
    # Imported here because a server that ingests nothing needn't hold the parsers.
    from knowledge.readers import faq, formats, markup, pdf, plain, word, workbook

    try:
        match formats.format_of(data, suffix):
            case "pdf":
                return pdf.read_pdf(data)
            case "word":
                return word.read_docx(data)
            case "excel":
                return faq.read_faq(workbook.as_seen(data))
            case "csv":
                return faq.read_faq(data)
            case "html":
                return markup.read_html(decode(data))
            case "markdown":
                return markup.read_markdown(decode(data))
            case "text":
                return plain.read_text(decode(data))
    except RecursionError as error:
        raise BadFile("it nests too deeply. Save a simpler copy") from error

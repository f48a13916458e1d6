"""Documents as shops have them, read into headings, paragraphs, list items and table rows."""

from knowledge.readers.blocks import Block
from storage.files import BadFile, decode

FORMATS = (".pdf", ".html", ".htm", ".md", ".markdown", ".txt", ".docx", ".csv", ".tsv", ".xlsx")


def read(data: bytes, suffix: str) -> list[Block]:
    # Imported here because a server that ingests nothing needn't hold the parsers.
    from knowledge.readers import markup, office, pdf, plain

    match suffix.casefold():
        case ".pdf":
            return pdf.read_pdf(data)
        case ".html" | ".htm":
            return markup.read_html(decode(data))
        case ".md" | ".markdown":
            return markup.read_markdown(decode(data))
        case ".txt":
            return plain.read_text(decode(data))
        case ".docx":
            return office.read_docx(data)
        case ".csv" | ".tsv" | ".xlsx":
            return office.read_faq(data)
    raise BadFile(f"its format isn't one of {', '.join(FORMATS)}. Save it as one of those")

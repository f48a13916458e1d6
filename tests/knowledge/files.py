"""Builds small documents in each format, and reads them."""

import io
import zipfile

from reportlab.pdfgen.canvas import Canvas

from knowledge import passages, readers

OFFICE = "http://schemas.openxmlformats.org"
NAMESPACES = (
    f'xmlns:w="{OFFICE}/wordprocessingml/2006/main" xmlns:mc="{OFFICE}/markup-compatibility/2006" '
    f'xmlns:m="{OFFICE}/officeDocument/2006/math" xmlns:r="{OFFICE}/officeDocument/2006/relationships" '
    f'xmlns:wp="{OFFICE}/drawingml/2006/wordprocessingDrawing" xmlns:v="urn:schemas-microsoft-com:vml" '
    'xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape"'
)


def read(content, suffix, language="en"):
    data = content if isinstance(content, bytes) else content.encode()
    return passages.split(readers.read(data, suffix), language)


def statements(content, suffix):
    return [(passage.heading, passage.statement) for passage in read(content, suffix)]


def quotable(content, suffix):
    """Every passage, with a slash between them."""
    return " / ".join(passage.statement for passage in read(content, suffix))


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*parts, properties=""):
    content = "".join(part if part.startswith("<") else run(part) for part in parts)
    return f"<w:p><w:pPr>{properties}</w:pPr>{content}</w:p>"


def cell(content, properties=""):
    return f"<w:tc><w:tcPr>{properties}</w:tcPr>{content if content.startswith('<') else paragraph(content)}</w:tc>"


def row(*cells, properties=""):
    content = "".join(one if one.startswith("<w:tc>") else cell(one) for one in cells)
    return f"<w:tr><w:trPr>{properties}</w:trPr>{content}</w:tr>"


def table(*rows):
    return f"<w:tbl>{''.join(rows)}</w:tbl>"


def word(*body, **parts):
    """A Word file. `parts` are its styles, numbering, footnotes or endnotes."""

    def relationships(targets):
        entries = "".join(
            f'<Relationship Id="{kind}" Type="{OFFICE}/officeDocument/2006/relationships/{kind}" Target="{target}"/>'
            for kind, target in targets.items()
        )
        return f'<Relationships xmlns="{OFFICE}/package/2006/relationships">{entries}</Relationships>'

    kinds = {"document": "document.main"} | {name: name for name in parts}
    types = "".join(
        f'<Override PartName="/word/{name}.xml" '
        f'ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.{kind}+xml"/>'
        for name, kind in kinds.items()
    )
    types += '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("[Content_Types].xml", f'<Types xmlns="{OFFICE}/package/2006/content-types">{types}</Types>')
        archive.writestr("_rels/.rels", relationships({"officeDocument": "word/document.xml"}))
        archive.writestr("word/_rels/document.xml.rels", relationships({name: f"{name}.xml" for name in parts}))
        for name, content in (parts | {"document": f"<w:body>{''.join(body)}</w:body>"}).items():
            archive.writestr(f"word/{name}.xml", f"<w:{name} {NAMESPACES}>{content}</w:{name}>")
    return file.getvalue()


def text(x, y, words, size=11, font="Helvetica", colour="black", mode=0):
    def draw(canvas):
        canvas.setFont(font, size)
        canvas.setFillColor(colour)
        canvas.drawString(x, y, words, mode=mode)

    return draw


def lines(x, y, *texts):
    return [text(x, y - 14 * number, words) for number, words in enumerate(texts)]


def pdf(*pages):
    """Each page is a list of functions that draw on it."""
    canvas = Canvas(file := io.BytesIO())
    for page in pages:
        for draw in page:
            canvas.saveState()
            draw(canvas)
            canvas.restoreState()
        canvas.showPage()
    canvas.save()
    return file.getvalue()

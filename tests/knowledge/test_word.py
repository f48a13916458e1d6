import pytest

from tests.knowledge.files import cell, paragraph, quotable, row, run, statements, table, word

RAISED = '<w:vertAlign w:val="superscript"/>'
STYLES = f"""
<w:style w:type="character" w:styleId="Secret"><w:name w:val="Secret"/><w:rPr><w:vanish/></w:rPr></w:style>
<w:style w:type="character" w:styleId="Old"><w:name w:val="Old"/><w:rPr><w:strike/></w:rPr></w:style>
<w:style w:type="character" w:styleId="Cents"><w:name w:val="Cents"/><w:rPr>{RAISED}</w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="Note"><w:name w:val="Note"/><w:rPr><w:vanish/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="Staff"><w:name w:val="Staff"/><w:basedOn w:val="Note"/></w:style>
<w:style w:type="paragraph" w:styleId="Loop"><w:name w:val="Loop"/><w:basedOn w:val="Loop"/></w:style>
<w:style w:type="paragraph" w:styleId="H"><w:name w:val="heading 1"/></w:style>
<w:style w:type="paragraph" w:styleId="Clause"><w:name w:val="Clause"/><w:basedOn w:val="H"/></w:style>
"""
FOOTNOTES = f'<w:footnote w:id="7">{paragraph("Members pay nothing.", run(" Or haggle.", "<w:vanish/>"))}</w:footnote>'
BOX = f"<w:txbxContent>{paragraph('Sale items are final.')}</w:txbxContent>"
FEE = "The fee is $4 a parcel."


def fee(*middle):
    return paragraph("The fee is ", *middle, " a parcel.")


def mark(name):
    return f"<w:r><w:{name}/></w:r>"


def field(instruction, *result):
    begin, separate, end = (mark(f'fldChar w:fldCharType="{kind}"') for kind in ("begin", "separate", "end"))
    return f"{begin}{instruction}{separate}{''.join(result)}{end}"


def code(text):
    return f"<w:r><w:instrText>{text}</w:instrText></w:r>"


def control(content, properties=""):
    return f"<w:sdt><w:sdtPr>{properties}</w:sdtPr><w:sdtContent>{content}</w:sdtContent></w:sdt>"


def style(name):
    return f'<w:pStyle w:val="{name}"/>'


CASES = {
    "non-breaking hyphen": (fee("$3", mark("noBreakHyphen"), "5"), "The fee is $3-5 a parcel."),
    "soft hyphen": (paragraph("The fee is $4 a par", mark("softHyphen"), "cel."), FEE),
    "symbol": (fee("$3", mark('sym w:font="Symbol" w:char="F02D"'), "5"), "The fee is $3−5 a parcel."),
    "symbol font": (
        fee(run("\uf0a3", '<w:rFonts w:ascii="Symbol" w:hAnsi="Symbol"/>'), " $4"),
        "The fee is ≤ $4 a parcel.",
    ),
    "tab": (paragraph("The fee is", mark("tab"), "$4 a parcel."), FEE),
    "positional tab": (paragraph("The fee is", mark("ptab"), "$4 a parcel."), FEE),
    "break": (paragraph("The fee is $4", mark("br"), "a parcel."), FEE),
    "carriage return": (paragraph("The fee is $4", mark("cr"), "a parcel."), FEE),
    "page break": (paragraph("The fee is $4", mark('br w:type="page"'), "a parcel."), FEE),
    "superscript": (fee("$4", run("9", RAISED), run("5", RAISED)), "The fee is $4⁹⁵ a parcel."),
    "superscript by style": (fee("$4", run("95", '<w:rStyle w:val="Cents"/>')), "The fee is $4⁹⁵ a parcel."),
    "raised by hand": (fee("$4", run("95", '<w:position w:val="8"/>')), "The fee is $4⁹⁵ a parcel."),
    "fraction": (
        fee("$4", run("1", RAISED), "/", run("2", '<w:vertAlign w:val="subscript"/>')),
        "The fee is $4¹/₂ a parcel.",
    ),
    "equation": (
        fee(
            "$4",
            "<m:oMath><m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath>",
        ),
        "The fee is $4¹⁄₂ a parcel.",
    ),
    "footnote": (fee("$4", mark('footnoteReference w:id="7"')), "The fee is $4¹ a parcel. / ¹ Members pay nothing."),
    "hidden": (fee("$4", run(" or less", "<w:vanish/>")), FEE),
    "hidden by character style": (fee("$4", run(" or less", '<w:rStyle w:val="Secret"/>')), FEE),
    "hidden by inherited style": (fee("$4") + paragraph("Staff may waive it.", properties=style("Staff")), FEE),
    "shown again": (paragraph(run(FEE, '<w:vanish w:val="0"/>'), properties=style("Staff")), FEE),
    "hidden on the web alone": (fee(run("$4", "<w:webHidden/>")), FEE),
    "style based on itself": (paragraph(FEE, properties=style("Loop")), FEE),
    "struck": (fee(run("$9", "<w:strike/>"), "$4"), FEE),
    "struck twice": (fee(run("$9", "<w:dstrike/>"), "$4"), FEE),
    "struck by style": (fee(run("$9", '<w:rStyle w:val="Old"/>'), "$4"), FEE),
    "once struck": (fee(run("$4", "<w:rPrChange><w:rPr><w:strike/></w:rPr></w:rPrChange>")), FEE),
    "tracked change": (fee("<w:del><w:r><w:delText>$9</w:delText></w:r></w:del>", f"<w:ins>{run('$4')}</w:ins>"), FEE),
    "tracked move": (fee(f"<w:moveFrom>{run('$9')}</w:moveFrom>", f"<w:moveTo>{run('$4')}</w:moveTo>"), FEE),
    "deleted break": (paragraph("The fee is $4 a par", f"<w:del>{mark('br')}</w:del>", "cel."), FEE),
    "deleted paragraph mark": (
        paragraph("The fee is ", properties="<w:rPr><w:del/></w:rPr>") + paragraph("$4 a parcel."),
        FEE,
    ),
    "deleted row": (
        table(row("Service", "Fee"), row("Van", "$9", properties="<w:del/>"), row("Post", "$4")),
        "Service: Post; Fee: $4",
    ),
    "content control": (control(fee(control(run("$4")))), FEE),
    "unfilled content control": (
        fee("$4") + control(paragraph("Click here to enter text."), "<w:showingPlcHdr/>"),
        FEE,
    ),
    "content controls in a table": (
        table(row("Service", "Fee"), control(f"<w:tr>{cell('Post')}{control(cell('$4'))}</w:tr>")),
        "Service: Post; Fee: $4",
    ),
    "link": (fee(f'<w:hyperlink r:id="gone">{run("$4")}</w:hyperlink>'), FEE),
    "smart tag": (fee(f"<w:smartTag>{run('$4')}</w:smartTag>"), FEE),
    "custom XML": (f"<w:customXml>{fee('<w:customXml>' + run('$4') + '</w:customXml>')}</w:customXml>", FEE),
    "simple field": (fee(f'<w:fldSimple w:instr="DOCPROPERTY Fee">{run("$4")}</w:fldSimple>'), FEE),
    "field": (fee(field(code("DOCPROPERTY Fee"), run("$4"))), FEE),
    "field in a field's code": (fee(field(code("IF ") + field(code("REF Old"), run("$9")), run("$4"))), FEE),
    "text box": (
        fee(
            "$4",
            f'<w:r><mc:AlternateContent><mc:Choice Requires="wps"><w:drawing><wps:txbx>{BOX}</wps:txbx></w:drawing>'
            f"</mc:Choice><mc:Fallback><w:pict><v:textbox>{BOX}</v:textbox></w:pict></mc:Fallback>"
            "</mc:AlternateContent></w:r>",
        ),
        f"{FEE} / Sale items are final.",
    ),
    "nested table": (
        table(row(paragraph("Postage is extra.") + table(row("Service", "Fee"), row("Post", "$4")))),
        "Postage is extra. / Service: Post; Fee: $4",
    ),
    "merged cells": (
        table(
            row("Zone", "Service", "Fee"),
            row(cell("Home", '<w:vMerge w:val="restart"/>'), "Post", "$4"),
            row(cell("<w:p/>", "<w:vMerge/>"), "Van", "$9"),
        ),
        "Zone: Home; Service: Post; Fee: $4 / Zone: Home; Service: Van; Fee: $9",
    ),
}


def document(body):
    return word(body, styles=STYLES, footnotes=FOOTNOTES)


@pytest.mark.parametrize("case", CASES)
def test_word_reads_as_it_looks(case):
    body, wanted = CASES[case]
    assert quotable(document(body), ".docx") == wanted


def test_a_style_that_is_based_on_a_heading_is_one():
    body = paragraph("We charge 1 fee", properties=style("Clause")) + fee("$4")
    assert statements(document(body), ".docx") == [("We charge 1 fee", FEE)]


def test_a_table_of_contents_is_left_out():
    contents = field(code(r'TOC \o "1-3"'), run("What it costs to return 1"))
    assert quotable(document(paragraph(contents) + fee("$4")), ".docx") == FEE


@pytest.mark.parametrize(
    "wide",
    [
        row(cell("Post", '<w:gridSpan w:val="2000000000"/>'), "$4"),
        row("Post", "$4", properties='<w:gridBefore w:val="2000000000"/>'),
    ],
    ids=["span", "indent"],
)
def test_an_absurdly_wide_row_is_read_as_far_as_it_has_cells(wide):
    assert quotable(document(table(wide)), ".docx") == "Post | $4"

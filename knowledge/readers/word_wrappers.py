"""Brings the text of Word's fields, equations, text boxes and notes into the flow of the document."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import qn

from knowledge.readers.characters import fraction, lowered, raised

COMPATIBILITY = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
# What Mammoth would skip or look up elsewhere, and the plain equivalent of each.
RENAMED = {"w:cr": "w:br", "w:ptab": "w:tab"}
RENAMED |= dict.fromkeys(("w:fldSimple", "w:hyperlink", "w:dir", "w:bdo"), "w:smartTag")
WITHOUT_TEXT = ("w:drawing", "w:pict", "w:object", "w:commentReference")


@dataclass
class Field:
    code: str = ""
    has_result: bool = False
    unseen: list[Any] = field(default_factory=list)


def unwrap(content: Any) -> None:
    for placeholder in list(content.iter(qn("w:showingPlcHdr"))):
        _remove(placeholder.getparent().getparent())
    for change in list(content.iter(qn("w:del"), qn("w:moveFrom"))):
        # An empty one marks its paragraph or row as deleted.
        if len(change):
            _remove(change)
    for element in list(_field_codes(content)):
        _remove(element)
    for name, plain in RENAMED.items():
        for element in list(content.iter(qn(name))):
            element.tag = qn(plain)
    for equation in list(content.iter(qn("m:oMath"), qn("m:oMathPara"))):
        equation.getparent().replace(equation, _run(_linear(equation)))
    _place_text_boxes(content)
    for element in list(content.iter(*map(qn, WITHOUT_TEXT))):
        _remove(element)


def place_notes(document: Any) -> Iterator[Any]:
    """Puts each footnote and endnote after the paragraph or table that refers to it, and gives its paragraphs."""
    body, number = document.element.body, 0
    ends: dict[Any, Any] = {}
    for kind in ("footnote", "endnote"):
        parts = [one.target_part for one in document.part.rels.values() if one.reltype.endswith(f"/{kind}s")]
        notes = {note.get(qn("w:id")): note for part in parts for note in parse_xml(part.blob)}
        for reference in list(body.iter(qn(f"w:{kind}Reference"))):
            number += 1
            place = next(one for one in reference.iterancestors() if one.getparent() is body)
            note = notes.pop(reference.get(qn("w:id")), [])
            reference.getparent().replace(reference, _run(raised(str(number)))[0])
            for index, paragraph in enumerate(list(note)):
                ends.get(place, place).addnext(paragraph)
                ends[place] = paragraph
                yield paragraph
                if index == 0:
                    paragraph.insert(0, _run(f"{raised(str(number))} "))


def _field_codes(content: Any) -> Iterator[Any]:
    """A field shows its result, and neither its code nor the fields inside that. A table of contents says nothing."""
    fields: list[Field] = []
    for element in content.iter(qn("w:fldChar"), qn("w:instrText"), qn("w:t")):
        step = element.get(qn("w:fldCharType"))
        if element.tag != qn("w:t"):
            yield element
        if step == "begin":
            fields.append(Field())
        elif not fields:
            continue
        elif step == "separate":
            fields[-1].has_result = True
        elif step == "end":
            yield from fields.pop().unseen
        elif element.tag == qn("w:instrText"):
            fields[-1].code += element.text or ""
        elif hiding := [one for one in fields[-8:] if not one.has_result or one.code.lstrip().startswith("TOC ")]:
            hiding[0].unseen.append(element)


def _place_text_boxes(content: Any) -> None:
    """Word stores a box twice, and Mammoth reads only the copy for old programs, which others leave out."""
    for choices in list(content.iter(f"{COMPATIBILITY}AlternateContent")):
        if choices.find(f"{COMPATIBILITY}Choice//{qn('w:txbxContent')}") is not None:
            for copy in choices.findall(f"{COMPATIBILITY}Fallback"):
                choices.remove(copy)
    for box in reversed(list(content.iter(qn("w:txbxContent")))):
        paragraph = next(box.iterancestors(qn("w:p")))
        for element in reversed(list(box)):
            paragraph.addnext(element)


def _linear(equation: Any) -> str:
    if equation.tag == qn("m:t"):
        return str(equation.text or "")
    if equation.tag == qn("m:f"):
        return fraction(_linear(equation.find(qn("m:num"))), _linear(equation.find(qn("m:den"))))
    text = "".join(map(_linear, equation))
    return raised(text) if equation.tag == qn("m:sup") else lowered(text) if equation.tag == qn("m:sub") else text


def _run(text: str) -> Any:
    run: Any = OxmlElement("w:r")
    run.text = text
    return run


def _remove(element: Any) -> None:
    element.getparent().remove(element)

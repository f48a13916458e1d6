"""Applies Word's styles, which can hide, strike or raise text from several steps away."""

import re
from collections.abc import Iterator
from typing import Any

from docx.oxml import OxmlElement
from docx.oxml.ns import qn

VALUE = qn("w:val")
UNSEEN = ("vanish", "strike", "dstrike")
# In a font such as Symbol or Wingdings, these stand for its own signs.
SYMBOL = re.compile("([\uf020-\uf0ff])")


class Styles:
    def __init__(self, styles: Any) -> None:
        self._styles = {style.get(qn("w:styleId")): style for style in styles.iter(qn("w:style"))}

    def apply_to_paragraph(self, paragraph: Any) -> None:
        """Takes out an entry of a table of contents, and marks a heading with its rank and an item with its level."""
        styles = list(self._lineage(paragraph.style))
        names = [_value(style, "name").casefold() for style in styles]
        if names and re.fullmatch(r"toc \d", names[0]):
            paragraph.clear()
            return
        if rank := next(filter(None, map(_rank, names)), None):
            paragraph.style = f"Rank{rank}"
            return
        numberings = [one for owner in (paragraph, *styles) for one in owner.iterfind(f"{qn('w:pPr')}/{qn('w:numPr')}")]
        if numberings and _value(numberings[0], "numId") != "0":
            paragraph.style = f"Item{_value(numberings[0], 'ilvl') or 0}"
        elif any(name.startswith(("list bullet", "list number")) for name in names):
            paragraph.style = "Item0"

    def apply_to_run(self, run: Any) -> None:
        """Takes out a run that is hidden or struck. Any other keeps only the formatting that has a meaning."""
        paragraph = next(run.iterancestors(qn("w:p")), None)
        paragraph_style = None if paragraph is None else paragraph.style
        owners = [run, *self._lineage(run.style), *self._lineage(paragraph_style)]
        # The nearest owner of a property decides it.
        properties = {one.tag: one for owner in reversed(owners) for one in owner.iterfind(f"{qn('w:rPr')}/*")}

        def value(name: str, attribute: str = "val") -> str:
            found = properties.get(qn(f"w:{name}"))
            return "0" if found is None else str(found.get(qn(f"w:{attribute}"), "1"))

        def is_on(name: str) -> bool:
            return value(name) not in ("0", "false", "off")

        if any(map(is_on, UNSEEN)):
            run.getparent().remove(run)
            return
        _spell_out_symbols(run, value("rFonts", "ascii"))
        if run.rPr is not None:
            run.remove(run.rPr)
        if is_on("b"):
            run.get_or_add_rPr().append(OxmlElement("w:b"))
        if alignment := _alignment(value("vertAlign"), value("position")):
            run.get_or_add_rPr().append(OxmlElement("w:vertAlign", {VALUE: alignment}))

    def _lineage(self, name: str | None) -> Iterator[Any]:
        """A style, and then those that it is based on."""
        seen: set[str] = set()
        while name and name in self._styles and name not in seen and len(seen) < 20:
            seen.add(name)
            yield self._styles[name]
            name = _value(self._styles[name], "basedOn")


def _value(element: Any, child: str) -> str:
    found = element.find(qn(f"w:{child}"))
    return "" if found is None else str(found.get(VALUE, ""))


def _rank(style_name: str) -> int | None:
    """The title comes above the first level of headings."""
    heading = re.fullmatch(r"heading (\d)|title", style_name)
    return min(int(heading[1] or 0) + 1, 6) if heading else None


def _alignment(alignment: str, half_points: str) -> str | None:
    if alignment in ("superscript", "subscript"):
        return alignment
    # Text that was converted from a PDF is often a point or two off its line.
    return "superscript" if half_points.isdecimal() and int(half_points) >= 6 else None


def _spell_out_symbols(run: Any, font: str) -> None:
    """As the symbols that Mammoth knows how to translate."""
    for text in run.findall(qn("w:t")):
        if SYMBOL.search(text.text or ""):
            for piece in SYMBOL.split(text.text):
                if SYMBOL.match(piece):
                    text.addprevious(OxmlElement("w:sym", {qn("w:font"): font, qn("w:char"): f"{ord(piece):X}"}))
                else:
                    text.addprevious(plain := OxmlElement("w:t"))
                    plain.text = piece
            run.remove(text)

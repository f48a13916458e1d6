"""HTML, and Markdown by way of HTML.

Trafilatura, the best of the extractors that were tried, keeps hidden text. It also drops questions or headings on half
of the real help pages that it was given, and an answer is of little use without them.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from markdown_it import MarkdownIt
from selectolax.lexbor import LexborNode

from knowledge.readers.blocks import BULLET, MINOR, Block, looks_like_heading, runs_on
from knowledge.readers.characters import tidy
from knowledge.readers.chrome import is_in_sentence, remove_chrome
from knowledge.readers.looks import as_seen
from knowledge.readers.tables import Cell, Tables

HEADINGS = {f"h{rank}": rank for rank in range(1, 7)} | dict.fromkeys(("summary", "dt", "caption", "legend"), MINOR)
# Every other element carries on its line.
BLOCKS = (
    "address, article, aside, blockquote, center, dd, details, dialog, div, dl, fieldset, figcaption, figure, footer, "
    "form, header, hr, li, main, menu, nav, ol, p, pre, section, table, td, textarea, th, tr, ul"
)
BLOCK_TAGS = set(BLOCKS.split(", "))
MAX_DEPTH = 200
# At the end of an accordion's question.
OPENING_SIGN = re.compile(r"(?<!\d) ?[+−▼▾⌄›]$")
FOOTNOTE = re.compile(r"\[\^([\w-]+)\]:?")


def read_markdown(text: str) -> list[Block]:
    text = re.sub(r"\A\s*---\n(?:[\w-]+:.*\n(?:\s.*\n)*)+---\n", "", text)  # front matter
    numbers = {name: number for number, name in enumerate(dict.fromkeys(FOOTNOTE.findall(text)), 1)}
    text = FOOTNOTE.sub(lambda mark: f"<sup>{numbers[mark[1]]}</sup>", text)
    return read_content(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text))


def read_content(html: str) -> list[Block]:
    """HTML that has no site around it."""
    body = as_seen(html).body
    return _Reader().read(body) if body else []


def read_html(html: str) -> list[Block]:
    page = as_seen(html)
    if page.body is None:
        return []
    remove_chrome(page.body)
    main = page.body.css_first("main, [role=main]")
    blocks = _Reader().read(main if main and tidy(main.text()) else page.body)
    title = page.css_first("title")
    if title and tidy(title.text()) and not any(block.kind == "heading" and block.level == 1 for block in blocks):
        blocks.insert(0, Block("heading", tidy(title.text())))
    return blocks


@dataclass(frozen=True)
class Setting:
    """What the elements around a piece of text make of it."""

    bold: bool = False
    link: bool = False
    # How many list items it is in.
    lists: int = 0
    # It is one line among the others of a list, so it is no heading even in bold.
    is_entry: bool = False
    depth: int = 0


class _Reader:
    def __init__(self) -> None:
        self._blocks: list[Block] = []
        self._tables = Tables()
        # The lines of the paragraph that is being read.
        self._lines: list[list[tuple[str, Setting]]] = [[]]

    def read(self, root: LexborNode) -> list[Block]:
        self._block(root, Setting())
        return self._blocks

    def _node(self, node: LexborNode, setting: Setting) -> None:
        tag = node.tag or ""
        if node.is_comment_node:
            return
        if node.is_text_node or setting.depth > MAX_DEPTH:
            self._lines[-1].append((node.text(separator=" ") if node.is_element_node else node.text(), setting))
        elif tag == "br":
            self._lines.append([])
        elif tag in HEADINGS or (tag == "button" and not is_in_sentence(node)):
            self._end_paragraph()
            self._blocks.append(Block("heading", OPENING_SIGN.sub("", _text(node)), HEADINGS.get(tag, MINOR)))
        elif tag == "table" and not _is_layout(node):
            self._end_paragraph()
            for caption in node.css("caption"):
                self._node(caption, setting)
            self._blocks += self._tables.blocks([list(_cells(row)) for row in node.css("tr")])
        elif tag == "li":
            self._block(node, replace(setting, lists=setting.lists + 1, is_entry=_is_entry(node)))
        elif tag in BLOCK_TAGS or (("-" in tag or tag == "label") and not is_in_sentence(node)):
            self._block(node, setting)
        else:
            self._children(
                node, replace(setting, bold=setting.bold or tag in ("b", "strong"), link=setting.link or tag == "a")
            )

    def _block(self, node: LexborNode, setting: Setting) -> None:
        self._end_paragraph()
        self._children(node, setting)
        self._end_paragraph()

    def _children(self, node: LexborNode, setting: Setting) -> None:
        inner = replace(setting, depth=setting.depth + 1)
        for child in node.iter(include_text=True):
            self._node(child, inner)

    def _end_paragraph(self) -> None:
        lines, self._lines = self._lines, [[]]
        texts: list[str] = []
        settings: list[Setting] = []
        for line in lines:
            text = tidy("".join(piece for piece, _ in line))
            if texts and not runs_on(texts[-1], text):
                self._add(" ".join(texts), settings)
                texts, settings = [], []
            texts.append(text)
            settings += (setting for piece, setting in line if tidy(piece))
        self._add(" ".join(texts), settings)

    def _add(self, text: str, settings: list[Setting]) -> None:
        if not text or not settings:
            return
        if all(one.link for one in settings) and self._is_navigation(text):
            return
        is_bold = all(one.bold and not one.is_entry for one in settings)
        if is_bold and looks_like_heading(text) and not re.search(r":\s*\S", text):
            self._blocks.append(Block("heading", text, MINOR))
        elif settings[0].lists:
            self._blocks.append(Block("item", text, settings[0].lists - 1))
        elif (bullet := BULLET.match(text)) and (self._is_in_list() or not re.search(r"\d", bullet[0])):
            self._blocks.append(Block("item", text[bullet.end() :]))
        else:
            self._blocks.append(Block("paragraph", OPENING_SIGN.sub("", text) if "?" in text[-3:] else text))

    def _is_navigation(self, link: str) -> bool:
        """A bare link is, unless it is a contact detail, opens an accordion or carries on a list."""
        return looks_like_heading(link) and not self._is_in_list() and not re.search(r"[@?]|\d{3}", link)

    def _is_in_list(self) -> bool:
        return bool(self._blocks) and (self._blocks[-1].kind == "item" or self._blocks[-1].text.endswith(":"))


def _text(node: LexborNode) -> str:
    """On one line."""
    for inner in node.css(f"{BLOCKS}, br"):
        inner.insert_before(" ")
        inner.insert_after(" ")
    return tidy(node.text())


def _is_entry(item: LexborNode) -> bool:
    has_siblings = item.parent is not None and len(list(islice(item.parent.iter(), 2))) > 1
    return has_siblings and item.css_first("ul, ol, br, div, p + p") is None


def _is_layout(table: LexborNode) -> bool:
    """A table that only frames or places text."""
    if len(table.css("table")) > 1 or table.css_first("h1, h2, h3"):
        return True
    is_one_column = table.css_first("td + td, th") is None
    return is_one_column or (len(table.css("tr")) == 1 and table.css_first("p + p, ul, ol") is not None)


def _cells(row: LexborNode) -> Iterator[Cell]:
    for node in row.css("th, td"):
        text = _text(node)
        is_bold = "".join(text.split()) == "".join("".join(one.text() for one in node.css("b, strong")).split())
        in_head = row.parent is not None and row.parent.tag == "thead"
        yield Cell(text, node.tag == "th" or in_head or is_bold, _span(node, "colspan"), _span(node, "rowspan"))


def _span(cell: LexborNode, name: str) -> int:
    digits = re.match(r"\s*([1-9][0-9]{0,8})", cell.attributes.get(name) or "")
    return int(digits[1]) if digits else 1

"""HTML without its navigation, and Markdown by way of HTML."""

import re
from collections.abc import Iterator
from dataclasses import replace

from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser, LexborNode

from knowledge.readers.blocks import MINOR, Block, looks_like_heading, table, tidy

CHROME = (
    "script, style, template, noscript, svg, iframe, nav, aside, dialog, select, textarea, label, del, s, "
    "[role=navigation], [role=dialog], [role=banner], [role=contentinfo], [role=search]"
)
CHROME_NAME = re.compile(
    r"(site-|page-|main-|top-)?(nav(bar|igation)?|menu|footer|sidebar|modal|popup|breadcrumbs?|newsletter|sr-only|"
    r"visually-hidden|skip-link|announcement(-bar)?|cookies?[-_]?(banner|bar|consent|notice|popup))",
    re.IGNORECASE,
)
INLINE = {"a", "abbr", "b", "cite", "code", "em", "font", "i", "img", "ins", "mark", "q", "small", "span", "strong"}
INLINE |= {"sub", "sup", "time", "u", "wbr", "-text", "-comment"}
MAX_DEPTH = 200


def read_markdown(text: str) -> list[Block]:
    text = re.sub(r"\A---\n(?:[\w-]+:.*\n(?:\s.*\n)*)+---\n", "", text)  # front matter
    body = LexborHTMLParser(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text)).body
    if body:
        body.strip_tags(["script", "style", "s", "del"])
    return list(_blocks(body, 0, 0)) if body else []


def read_html(text: str) -> list[Block]:
    page = LexborHTMLParser(text)
    if page.body is None:
        return []
    size = len(tidy(page.body.text()))
    # Innermost first, as a node can't be touched once its parent is gone.
    for node in reversed(page.body.css(f"{CHROME}, header, footer, button, [class], [id]")):
        if node.tag != "body" and _is_chrome(node, size):
            node.decompose()
    main = page.body.css_first("main, [role=main]")
    blocks = list(_blocks(main if main and tidy(main.text()) else page.body, 0, 0))
    title = page.css_first("title")
    if title and tidy(title.text()) and not any(block.kind == "heading" and block.level == 1 for block in blocks):
        blocks.insert(0, Block("heading", tidy(title.text())))
    return blocks


def _is_chrome(node: LexborNode, page_size: int) -> bool:
    if node.tag == "button":
        return not _is_question(node)
    if node.tag == "header" and node.css_first("nav, a") is None:
        return False
    names = f"{node.attributes.get('class') or ''} {node.attributes.get('id') or ''}".split()
    if node.tag in ("header", "footer") or any(map(CHROME_NAME.fullmatch, names)):
        # Themes also hang such names on the wrapper of the whole page.
        return len(tidy(node.text())) < page_size * 0.8 and node.css_first("main") is None
    return node.tag in CHROME.split(", ") or f"[role={node.attributes.get('role')}]" in CHROME


def _is_question(node: LexborNode) -> bool:
    """The control that opens an accordion."""
    in_heading = node.parent is not None and bool(re.fullmatch("h[1-6]", node.parent.tag or ""))
    opens = {"aria-controls", "aria-expanded", "data-toggle", "data-bs-toggle"} & node.attributes.keys()
    return in_heading or bool(opens) or "?" in node.text()


def _blocks(parent: LexborNode, nesting: int, depth: int) -> Iterator[Block]:
    if depth > MAX_DEPTH:
        yield Block("paragraph", tidy(parent.text(separator=" ")))
        return
    run: list[LexborNode] = []
    for node in parent.iter(include_text=True):
        if node.tag in INLINE and not (node.is_element_node and node.css_first("p, div, ul, ol, table, br")):
            run.append(node)
            continue
        yield from _paragraph(run)
        run = []
        if re.fullmatch("h[1-6]", node.tag or ""):
            yield Block("heading", tidy(node.text(separator=" ")), int((node.tag or "")[1]))
        elif node.tag in ("summary", "dt", "button", "caption"):
            yield Block("heading", tidy(node.text(separator=" ")), MINOR)
        elif node.tag == "table" and len(node.css("table")) == 1 and not node.css_first("h1, h2, h3"):
            yield from _table(node)
        elif node.tag == "li":
            for block in _blocks(node, nesting + 1, depth + 1):
                yield replace(block, kind="item", level=nesting) if block.kind == "paragraph" else block
        else:
            yield from _blocks(node, nesting, depth + 1)
    yield from _paragraph(run)


def _paragraph(run: list[LexborNode]) -> Iterator[Block]:
    parts = [node for node in run if node.tag != "-comment"]
    text, filled = tidy("".join(node.text() for node in parts)), [node.tag for node in parts if tidy(node.text())]
    if not text or (set(filled) == {"a"} and looks_like_heading(text) and not re.search(r"[@?]|\d{3}", text)):
        return  # a bare link is navigation, unless it is a contact detail or opens an accordion
    is_heading = set(filled) <= {"b", "strong"} and looks_like_heading(text) and not re.search(r":\s*\S", text)
    yield Block("heading", text, MINOR) if is_heading else Block("paragraph", text)


def _table(node: LexborNode) -> list[Block]:
    rows = node.css("tr")
    grid: list[list[str]] = []
    above: dict[int, tuple[str, int]] = {}
    for index, row in enumerate(rows):
        cells: list[str] = []
        for cell in [*row.css("th, td"), None]:
            # A cell that spans rows or columns is repeated in each, so that every row stands alone.
            while above.get(len(cells), ("", 0))[1] > index:
                cells.append(above[len(cells)][0])
            for _ in range(_span(cell, "colspan") if cell else 0):
                above[len(cells)] = (cell.text(separator=" "), index + _span(cell, "rowspan")) if cell else ("", 0)
                cells.append(above[len(cells)][0])
        grid.append(cells)
    is_labelled_sideways = len(grid) > 1 and len(grid[0]) == 2 and bool(rows[0].css("td")) and not node.css("thead")
    return table(grid, has_header=not is_labelled_sideways)


def _span(cell: LexborNode, name: str) -> int:
    value = cell.attributes.get(name) or ""
    return min(max(int(value), 1), 50) if value.isdecimal() else 1

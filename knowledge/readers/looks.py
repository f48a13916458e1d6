"""Makes a web page's text what its reader sees: nothing hidden or struck out, and raised figures kept apart."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from knowledge.readers.characters import fraction, lowered, raised, tidy
from knowledge.readers.panels import Panels
from knowledge.readers.styles import style_of, with_styles_inline

NEVER_SHOWN = ["script", "style", "template", "noscript", "svg", "iframe", "datalist", "annotation", "rp"]
CANCELLED = ("del", "s", "strike")


def as_seen(html: str) -> LexborHTMLParser:
    page = with_styles_inline(html)
    if page.body is None:
        return page
    page.body.strip_tags(NEVER_SHOWN, recursive=True)
    styled = [(node, style_of(node)) for node in page.body.css("[style], del, s, strike, sup, sub, small, mfrac")]
    panels, wrappers = Panels(page.body), _wrappers(page.body)
    unseen = {
        node.mem_id
        for node, style in styled
        if _is_cancelled(node, style)
        or (_is_hidden(node, style) and node.mem_id not in wrappers and not panels.opens(node))
    }
    # Innermost first, as a node can't be touched once its parent is gone.
    for node, style in reversed(styled):
        if node.mem_id in unseen:
            node.decompose()
        else:
            _set_apart(node, style)
    return page


def _is_cancelled(node: LexborNode, style: dict[str, str]) -> bool:
    decoration = style.get("text-decoration-line") or style.get("text-decoration", "")
    return node.tag in CANCELLED or ("line-through" in decoration and node.tag != "body")


def _is_hidden(node: LexborNode, style: dict[str, str]) -> bool:
    """Opacity and height don't count: they are how pages fade text in and slide it open."""
    # On a parent, a size of 0 only closes the gaps between its children.
    has_no_size = re.fullmatch(r"0[a-z%]*", style.get("font-size", "")) and not any(node.iter())
    is_off_screen = re.fullmatch(r"-\d{4,}px|-\d{3,}r?em", style.get("left", ""))
    is_off = style.get("display") == "none" or style.get("visibility") in ("hidden", "collapse")
    return bool(is_off or has_no_size or is_off_screen)


def _wrappers(body: LexborNode) -> set[int]:
    """What holds the whole page, and is hidden only until that has loaded."""
    mains, titles = body.css("main"), body.css("h1")
    node = mains[0] if len(mains) == 1 else titles[0].parent if len(titles) == 1 else None
    found, size = {body.mem_id}, len(tidy(body.text()))
    while node and node.tag != "body":
        if len(found) > 1 or node.tag == "main" or len(tidy(node.text())) > size * 0.8:
            found.add(node.mem_id)
        node = node.parent
    return found


def _set_apart(node: LexborNode, style: dict[str, str]) -> None:
    """Keeps an element's text from running into its neighbours', where the page shows them apart."""
    alignment = style.get("vertical-align")
    if node.tag == "mfrac" and len(parts := list(node.iter())) == 2:
        node.replace_with(fraction(tidy(parts[0].text()), tidy(parts[1].text())))
    elif node.tag == "sup" or alignment == "super" or _is_cents(node, alignment):
        _rewrite(node, raised(node.text()))
    elif node.tag == "sub" or alignment == "sub":
        _rewrite(node, lowered(node.text()))
    elif node.tag in ("span", "a", "b", "strong", "small") and style.get("display") in ("block", "flex", "grid"):
        node.insert_before(" ")
        node.insert_after(" ")


def _is_cents(node: LexborNode, alignment: str | None) -> bool:
    is_set_small = node.tag == "small" or (node.tag == "span" and alignment in ("top", "text-top"))
    follows_figure = is_set_small and node.prev is not None and node.prev.text()[-1:].isdecimal()
    return follows_figure and node.text().isdecimal()


def _rewrite(node: LexborNode, text: str) -> None:
    if node.tag != "body" and node.css_first("p, div, li, td, br") is None:
        node.replace_with(text)

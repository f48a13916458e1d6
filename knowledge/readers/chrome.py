"""Takes a site's navigation, footers, pop-ups and form fields from around a page's content."""

import re

from selectolax.lexbor import LexborNode

from knowledge.readers.blocks import ends_sentence
from knowledge.readers.characters import tidy

TAGS = ("nav", "dialog", "select")
ROLES = ("navigation", "dialog", "banner", "contentinfo", "search")
NAME = re.compile(
    r"(site-|page-|main-|top-)?(nav(bar|igation)?|menu|footer|sidebar|modal|popup|breadcrumbs?|newsletter|sr-only|"
    r"visually-hidden|skip-link|announcement(-bar)?|cookies?[-_]?(banner|bar|consent|notice|popup))",
    re.IGNORECASE,
)


def remove_chrome(body: LexborNode) -> None:
    size = len(tidy(body.text()))
    in_content = {node.mem_id for node in body.css(":is(main, article) :is(header, footer, aside)")}
    # Innermost first, as a node can't be touched once its parent is gone.
    for node in reversed(
        body.css(f"{', '.join(TAGS)}, header, footer, aside, button, label, textarea, [role], [class], [id]")
    ):
        if node.tag != "body" and _is_chrome(node, size, node.mem_id in in_content):
            node.decompose()


def is_in_sentence(node: LexborNode) -> bool:
    """Whether text stands right beside it. A button needs it on both sides, unlike "Was this helpful? [Yes]"."""
    sides = [bool(one and one.is_text_node and one.text().strip()) for one in (node.prev, node.next)]
    return all(sides) if node.tag == "button" else any(sides)


def _is_chrome(node: LexborNode, page_size: int, in_content: bool) -> bool:
    if node.tag in TAGS or node.attributes.get("role") in ROLES:
        return True
    if node.tag == "textarea":
        return not {"readonly", "disabled"} & node.attributes.keys()
    if node.tag == "button":
        return not (_opens_accordion(node) or is_in_sentence(node))
    if node.tag == "label":
        return not (ends_sentence(tidy(node.text())) or _precedes_text(node) or is_in_sentence(node))
    names = f"{node.attributes.get('class') or ''} {node.attributes.get('id') or ''}".split()
    if node.tag == "header" and node.css_first("nav, a") is None:
        return False
    if node.tag == "aside" and node.css_first("a, button, form") is None:
        in_content = True
    if any(map(NAME.fullmatch, names)) or (node.tag in ("header", "footer", "aside") and not in_content):
        # Themes also hang such names on the wrapper of the whole page.
        return len(tidy(node.text())) < page_size * 0.8 and node.css_first("main") is None
    return False


def _opens_accordion(button: LexborNode) -> bool:
    in_heading = button.parent is not None and bool(re.fullmatch("h[1-6]", button.parent.tag or ""))
    opens = {"aria-controls", "aria-expanded", "data-toggle", "data-bs-toggle"} & button.attributes.keys()
    is_named = re.search("accordion|collaps|faq", button.attributes.get("class") or "")
    return in_heading or bool(opens or is_named) or "?" in button.text()


def _precedes_text(label: LexborNode) -> bool:
    """As in an accordion that is built from check boxes."""
    after = label.next
    if after and after.is_text_node:
        after = after.next
    return after is not None and after.tag in ("div", "p", "section") and ends_sentence(tidy(after.text()))

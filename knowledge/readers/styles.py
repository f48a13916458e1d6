"""What a web page's own CSS says about how each element's text looks."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import css_inline
import tinycss2
from selectolax.lexbor import LexborHTMLParser, LexborNode

from storage.files import BadFile

PROPERTIES = {"display", "visibility", "font-size", "left", "text-decoration", "text-decoration-line", "vertical-align"}
# Stylesheets on other sites aren't fetched, so these stand in for the classes that the common frameworks define.
USUAL_CLASSES = {
    "display: none": "hidden hide d-none is-hidden uk-hidden w-condition-invisible",
    "text-decoration: line-through": "line-through text-decoration-line-through strike strikethrough",
    "vertical-align: super": "sup superscript cents align-super",
}
SHOWN_WHEN_WIDE = re.compile(r"(?:\b(?:sm|md|lg|xl):|\bd-(?:sm|md|lg|xl)-)(?:block|inline|flex|grid|table)")
# A page is read as it looks on a wide screen.
OTHER_MEDIA = re.compile(r"print|speech|max-(device-)?width|width\s*<|portrait|prefers-|\bnot\b", re.IGNORECASE)
# Each rule may have to be tried on each element.
MAX_MATCHES = 10**8
# The inliner recurses, and would crash the process on a much deeper page.
MAX_NESTING = 1000


def with_styles_inline(html: str) -> LexborHTMLParser:
    """The page, with every rule that applies to an element in that element's `style`."""
    # A shadow root is the one kind of template that a browser shows.
    html = re.sub(r"(?is)<template\s+shadowroot[^<>]*>", "<div>", html)
    page = LexborHTMLParser(html)
    _check_depth(page)
    sheets = page.css("style")
    css = "\n".join(sheet.text() for sheet in sheets if _is_for_screen(sheet.attributes.get("media") or ""))
    rules = [*_usual_rules(css), *_rules(tinycss2.parse_stylesheet(css))]
    if len(rules) * html.count("<") > MAX_MATCHES:
        raise BadFile("it has too many elements and style rules. Save only the policy's text")
    inliner = css_inline.CSSInliner(inline_style_tags=False, load_remote_stylesheets=False, extra_css="\n".join(rules))
    try:
        return LexborHTMLParser(inliner.inline(html))
    except css_inline.InlineError as error:
        raise BadFile(f"its styles can't be read ({error}). Save only the policy's text") from error


def style_of(node: LexborNode) -> dict[str, str]:
    declarations = _declarations(node.attributes.get("style") or "")
    style = {one.lower_name: _value(one) for one in sorted(declarations, key=lambda one: one.important)}
    if style.get("display") == "none" and SHOWN_WHEN_WIDE.search(node.attributes.get("class") or ""):
        del style["display"]
    return style


def _check_depth(page: LexborHTMLParser) -> None:
    level = [page.root] if page.root else []
    for _ in range(MAX_NESTING):
        # A template's content is a tree of its own.
        templates = [part for node in level if node.tag == "template" for part in node.template_fragments()]
        level = [child for node in level for child in node.iter()] + templates
    if level:
        raise BadFile(f"it nests more than {MAX_NESTING} elements deep. Save only the policy's text")


def _usual_rules(css: str) -> Iterator[str]:
    yield "[hidden] {display: none !important}"
    for declaration, names in USUAL_CLASSES.items():
        for name in names.split():
            if not re.search(rf"\.{name}(?![\w-])", css):
                yield f".{name} {{{declaration}}}"


def _rules(rules: Iterable[Any]) -> Iterator[str]:
    """Without the other properties, which would be copied into every element for nothing."""
    for rule in rules:
        if rule.type == "qualified-rule":
            if kept := [
                f"{one.lower_name}: {_value(one)}{'!important' * one.important}" for one in _declarations(rule.content)
            ]:
                yield f"{tinycss2.serialize(rule.prelude)} {{{';'.join(kept)}}}"
        elif rule.type == "at-rule" and rule.content and _applies(rule):
            yield from _rules(tinycss2.parse_rule_list(rule.content))


def _applies(rule: Any) -> bool:
    if rule.lower_at_keyword == "media":
        return _is_for_screen(tinycss2.serialize(rule.prelude))
    return bool(rule.lower_at_keyword == "layer")


def _is_for_screen(media: str) -> bool:
    return not all(map(OTHER_MEDIA.search, media.split(",")))


def _declarations(source: Any) -> list[Any]:
    found = tinycss2.parse_blocks_contents(source, skip_comments=True)
    return [one for one in found if one.type == "declaration" and one.lower_name in PROPERTIES]


def _value(declaration: Any) -> str:
    """Its keywords and sizes."""
    tokens = [token for token in declaration.value if token.type in ("ident", "number", "dimension", "percentage")]
    return " ".join(token.serialize() for token in tokens).casefold()[:40] or "initial"

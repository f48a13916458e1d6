"""Tells a closed accordion or tab, which any reader can open, from text that is switched off."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator

from selectolax.lexbor import LexborNode

from knowledge.readers.characters import tidy

CONTROLS = "a, button, label, li, [role=tab], [role=button], [aria-controls], [onclick], [data-target]"
PANEL_NAME = re.compile(
    r"(?<![a-z])(acc|accordion|collaps\w*|faq|tabs?|toggle)[-_]*(content|body|panel|pane|collapse|text)(?![\w-])"
    r"|(?<![a-z])answer(?![\w-])|(?<![\w-])(collapse|tab|(read-?)?more(-?(text|content))?)(?![\w-])",
    re.IGNORECASE,
)
OPENER_NAME = re.compile(r"question|toggle|trigger|accordion|collaps|expand|faq", re.IGNORECASE)
OPENER_ATTRIBUTES = {"aria-expanded", "onclick", "@click", "x-on:click", "data-toggle", "data-bs-toggle"}


class Panels:
    def __init__(self, body: LexborNode) -> None:
        self._controls: dict[str, set[int]] = defaultdict(set)
        for control in body.css(CONTROLS):
            for target in _targets(control):
                self._controls[target].add(control.mem_id)

    def opens(self, node: LexborNode) -> bool:
        attributes = node.attributes
        if attributes.get("role") == "tabpanel" or attributes.get("hidden") == "until-found":
            return True
        return bool(PANEL_NAME.search(attributes.get("class") or "")) or self._is_target(node) or _follows_opener(node)

    def _is_target(self, node: LexborNode) -> bool:
        names = [value for key, value in node.attributes.items() if key == "id" or key.startswith("data-")]
        named = [self._controls[name] for name in names if name in self._controls]
        # A banner's own close button can't open it.
        inside = {one.mem_id for one in node.css(CONTROLS)} if named else set()
        return any(not controls <= inside for controls in named)


def _targets(control: LexborNode) -> Iterator[str]:
    for key, value in control.attributes.items():
        if not value or value in ("true", "false"):
            continue
        if key == "onclick":
            yield from re.findall(r"['\"]#?([\w-]+)['\"]", value)
        elif key == "aria-controls" or key.startswith("data-") or (key == "href" and value.startswith("#")):
            yield from value.replace("#", "").split()


def _follows_opener(node: LexborNode) -> bool:
    before = _neighbour(node, lambda one: one.prev)
    if before is None or before.is_text_node or len(text := tidy(before.text())) > 200:
        return False
    # Past any wrappers, such as the heading around a button. A wrapper with more to say is a whole earlier entry.
    parts = [one for one in before.traverse() if len(tidy(one.text())) >= len(text) - 2]
    if any(part.attributes.get("aria-controls") for part in parts):
        return False  # it names its panel
    if any(part.tag == "label" or OPENER_ATTRIBUTES & part.attributes.keys() for part in parts):
        return True
    is_named = not text.endswith(".") and any(OPENER_NAME.search(part.attributes.get("class") or "") for part in parts)
    return (is_named or _is_question(before)) and not _is_superseded(node, before)


def _is_superseded(answer: LexborNode, question: LexborNode) -> bool:
    """A hidden answer that stands above a visible one is the old one, unless the answer before it is hidden too."""
    after, earlier = _neighbour(answer, lambda one: one.next), _neighbour(question, lambda one: one.prev)
    if (
        earlier is not None
        and earlier.is_element_node
        and earlier.attributes.get("style") == answer.attributes.get("style")
    ):
        return False
    if after is None or _is_question(after):
        return False
    return after.tag != question.tag or after.attributes.get("class") != question.attributes.get("class")


def _is_question(node: LexborNode) -> bool:
    return "?" in node.text().rstrip()[-4:]


def _neighbour(node: LexborNode, step: Callable[[LexborNode], LexborNode | None]) -> LexborNode | None:
    """The nearest sibling that has text, past a few that have none."""
    sibling = step(node)
    for _ in range(8):
        if sibling is None or (not sibling.is_comment_node and tidy(sibling.text())):
            return sibling
        sibling = step(sibling)
    return None

"""Matches the words for a replacement against what the shop sells."""

from agent.understanding.lexicon import Lexicon
from agent.understanding.options import choose_variants
from agent.understanding.view import Aids, View
from policies.exchanges import is_same
from policies.orders import Line, Product, Variant
from tools.slots.lines import Pick, Picked


def match_variants(lines: Picked, view: View, aids: Aids) -> None:
    for line, pick in ((view.case.order.line(id), pick) for id, pick in lines.picks.items() if pick.wanted):
        product = _another_product(pick.wanted or "", line, view, aids) or view.case.product_of(line)
        if product and pick.replacement and not any(one.sku == pick.replacement for one in product.variants):
            product = (
                product
                if product != view.case.product_of(line)
                else view.case.product_with(pick.replacement) or product
            )
        pick.fitting = [one.sku for one in _fitting(pick, line, product, aids.lexicon)] if product else []
        if product and not pick.fitting and product != view.case.product_of(line):
            pick.fitting = [one.sku for one in product.variants]
        pick.wanted, pick.takes_off = None, False


def _fitting(pick: Pick, line: Line, product: Product, lexicon: Lexicon) -> list[Variant]:
    """A second choice counts only if the first can't be had."""
    chosen = next((variant for variant in product.variants if variant.sku == pick.replacement), None)
    # A correction such as "make it blue" starts from the variant already chosen.
    pick.hoped, fitting = chosen.options if chosen else pick.hoped, list[Variant]()
    for choice in (pick.wanted or "").split("|"):
        fitting = choose_variants(choice, line, product.variants, lexicon, pick.hoped) or fitting
        if any(one.in_stock and not is_same(line, one) for one in fitting):
            break
        pick.hoped = fitting[0].options if len(fitting) == 1 else pick.hoped
    return fitting


def _another_product(words: str, line: Line, view: View, aids: Aids) -> Product | None:
    rule, lexicon = view.case.rules.exchanges, aids.lexicon
    if not (rule and rule.other_products and view.request.flow == "create_exchange"):
        return None
    own = set(lexicon.stems(line.title))
    naming = [lexicon.stem(word) for word in lexicon.naming_words(words) if not lexicon.is_size_or_colour(word)]
    if not (new := [word for word in naming if word not in own and len(word) > 2][:8]):
        return None
    scored = [(aids.items.name_score(words, one.name), one) for one in view.case.products_called(new)]
    best = max((score for score, _ in scored), default=0)
    found = [one for score, one in scored if score == best > 1]
    return found[0] if len(found) == 1 else None

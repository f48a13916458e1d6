"""Matches the words for a replacement against what the shop sells."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from agent.understanding.evidence import Candidate
from agent.understanding.items import amount_in, without_amounts
from agent.understanding.lexicon import contains, words_of
from agent.understanding.options import asked_for, named_values
from agent.understanding.view import Aids, View
from policies.exchanges import is_same
from policies.money import to_decimal
from policies.orders import Line, Product, Variant
from tools.slots.lines import Pick, Picked


def match_variants(lines: Picked, view: View, aids: Aids) -> None:
    case = view.case
    for line, pick in ((case.order.line(id), pick) for id, pick in lines.picks.items() if pick.wanted or pick.avoid):
        own, other = case.product_of(line), _another_product(pick.wanted or "", line, view, aids)
        product = other or (case.product_with(pick.replacement) if pick.replacement else None) or own
        paid = to_decimal(line.unit_price, case.order.currency)
        pick.fitting = [one.sku for one in _first_that_can_be_had(pick, line, product, paid, aids)] if product else []
        if other and not pick.fitting:
            pick.fitting = [one.sku for one in other.variants]
        elif (
            product
            and product.variants
            and not pick.fitting
            and view.awaiting != "replacement"
            and not names_an_option(pick.wanted or "", product, aids)
        ):
            pick.fitting = None  # "a different one" asks for nothing that could be missing
        elif product and view.awaiting == "replacement":
            # They choose among those on screen.
            in_stock = [one.sku for one in product.variants if one.in_stock]
            pick.fitting = [sku for sku in pick.fitting if sku in in_stock] or pick.fitting
        pick.wanted, pick.avoid, pick.takes_off = None, None, False


def names_an_option(words: str, product: Product, aids: Aids) -> bool:
    """Whether the product has it or not."""
    lexicon = aids.lexicon
    asked = asked_for(words, product.variants[0].options, [one.options for one in product.variants], set(), lexicon)
    return bool(asked) or amount_in(words, lexicon) is not None or any(map(lexicon.is_size_or_colour, words_of(words)))


def _first_that_can_be_had(pick: Pick, line: Line, product: Product, paid: Decimal, aids: Aids) -> list[Variant]:
    own = next((variant.options for variant in product.variants if is_same(line, variant)), line.options)
    chosen = next((variant for variant in product.variants if variant.sku == pick.replacement), None)
    avoided = named_values(
        pick.avoid or "", {value for one in product.variants for value in one.options.values()}, aids.lexicon
    )
    variants = [
        one for one in product.variants if not any(avoided.get(value, 0) > 0.5 for value in one.options.values())
    ]
    # A correction such as "make it blue" starts from the variant already chosen, and a second choice from the first.
    pick.hoped, found = chosen.options if chosen else pick.hoped, list[Variant]()
    for words in filter(str.strip, (pick.wanted or "").split("|")) if pick.wanted else [""]:
        fits = fitting(words, variants, own, aids, but=line.sku, paid=paid)
        asked = asked_for(words, own, [one.options for one in variants], set(), aids.lexicon)
        found = (
            _nearest(fits, {name: value for name, value in (pick.hoped or own).items() if name not in asked}, line)
            or found
        )
        if any(one.in_stock and not is_same(line, one) for one in found):
            break
        pick.hoped = {
            **(pick.hoped or own),
            **{name: min(values) for name, values in asked.items() if len(values) == 1},
        }
    return found


def fitting(
    words: str,
    variants: Sequence[Variant],
    own: Mapping[str, str],
    aids: Aids,
    but: str = "",
    paid: Decimal = Decimal(),
) -> list[Variant]:
    """All that the words fit, in stock or not. `own` are the options of the one that they have, whose SKU is `but`."""
    lexicon, found = aids.lexicon, list(variants)
    described, amount = without_amounts(words, lexicon), amount_in(words, lexicon)
    by_price = [sign for group, sign in (("cheapest", 1), ("dearest", -1)) if lexicon.has(group, words)]
    if by_sku := [one for one in found if len(one.sku) > 4 and one.sku.casefold() in words.casefold()]:
        return by_sku
    if by_title := _called_in_full(described, found):
        return by_title
    has_options = asked_for(described, own, [one.options for one in found], set(), lexicon)
    if has_options or (words.strip() and not (by_price or amount is not None)):
        found = aids.ranker.fitting(described, found, lambda one: Candidate("", one.options, "", one.in_stock), own)
    if amount is not None and lexicon.has("under", words):
        found = [one for one in found if Decimal(one.price) <= amount]
    elif amount is not None:
        # The list on screen gives each one's price and its difference.
        priced = [one for one in found if amount in (Decimal(one.price), abs(Decimal(one.price) - paid))]
        found = priced or (found if has_options else [])
    others = [one for one in found if one.in_stock and one.sku != but]
    return sorted(others, key=lambda one: by_price[0] * Decimal(one.price))[:1] if by_price else found


def _called_in_full(words: str, variants: list[Variant]) -> list[Variant]:
    """In the order of the list on screen, which tells "34, 30" from "30, 34"."""
    called = [one for one in variants if len(one.options) > 1 and contains(words_of(words), words_of(one.title))]
    return called if len(called) == 1 else []


def _nearest(fits: list[Variant], unmentioned: Mapping[str, str], line: Line) -> list[Variant]:
    """What wasn't mentioned stays as it is. If that can't be had, the choice among the rest is the customer's."""
    exact = [one for one in fits if unmentioned.items() <= one.options.items()]
    can_be_had = any(one.in_stock and not is_same(line, one) for one in exact)
    return exact if can_be_had else [*exact, *(one for one in fits if one not in exact)]


def _another_product(words: str, line: Line, view: View, aids: Aids) -> Product | None:
    rule, lexicon = view.case.rules.exchanges, aids.lexicon
    if not (rule and rule.other_products and view.request.flow == "create_exchange"):
        return None
    own = set(lexicon.stems(line.title))
    is_new = any(
        lexicon.stem(word) not in own for word in lexicon.naming_words(words) if not lexicon.is_size_or_colour(word)
    )
    found = products_called(words, view, aids) if is_new else []
    return found[0] if len(found) == 1 and found[0] != view.case.product_of(line) else None


def products_called(words: str, view: View, aids: Aids) -> list[Product]:
    """From the whole catalogue."""
    lexicon = aids.lexicon
    stems = [lexicon.stem(word) for word in lexicon.naming_words(words) if not lexicon.is_size_or_colour(word)]
    # The catalogue may write "tshirt" as "T-Shirt".
    searched = [part for stem in stems[:8] for part in (stem, stem[-5:]) if len(part) > 2]
    found = view.case.products_called(searched) if searched else []
    named = " ".join(word for word in words.split() if not lexicon.is_size_or_colour(word.casefold()))
    return aids.ranker.fitting(named, found, lambda one: Candidate(one.name, {}, one.category))

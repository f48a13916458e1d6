"""The products that a question about stock, options or prices is about."""

from agent.understanding.items import Bought
from agent.understanding.notes import Details, Mention
from agent.understanding.variants import fitting, names_an_option, products_called
from agent.understanding.view import Aids, View
from policies.orders import Line, Product
from tools.slots.products import AskedAbout

MOST_PRODUCTS = 4


def asked_about(note: Details, view: View, aids: Aids) -> list[AskedAbout]:
    found = []
    for mention in note.items or [Mention()]:
        words = (mention.wanted or note.wanted or "").replace("|", ",")
        for product, line in _products(mention.words, note, view, aids):
            found.append(_about(product, line, words or mention.words, aids, is_a_wish=bool(words)))
    # The reader may have taken "the middle size" for a product.
    is_a_product = any(aids.lexicon.synonyms_in(one.words) for one in note.items)
    for product, line in _products("", note, view, aids) if note.items and not (found or is_a_product) else ():
        found.append(_about(product, line, "", aids, is_a_wish=False))
    unknown = [AskedAbout(words=one.words) for one in note.items if aids.lexicon.naming_words(one.words)]
    return list({one.model_dump_json(): one for one in found}.values())[:MOST_PRODUCTS] or unknown[-1:]


def _about(product: Product, line: Line | None, words: str, aids: Aids, *, is_a_wish: bool) -> AskedAbout:
    own, sku = (line.options, line.sku) if line else ({}, "")
    # "The blue jacket" says which of their goods they mean. Of another product, it says which variant.
    fits = fitting(words, product.variants, own, aids, but=sku) if is_a_wish or line is None else []
    is_all = not (fits or (is_a_wish and names_an_option(words, product, aids))) or len(fits) == len(product.variants)
    return AskedAbout(sku=product.variants[0].sku, fitting=None if is_all else [one.sku for one in fits])


def _products(words: str, note: Details, view: View, aids: Aids) -> list[tuple[Product, Line | None]]:
    """Their own goods come first, and of those the ones in hand."""
    case, finder, in_hand = view.case, aids.items, _in_hand(view)
    theirs = [Bought(order, line) for order in case.their_orders for line in order.lines]
    if aids.lexicon.naming_words(words):
        found = finder.find(words, in_hand, case.today, loosely=False).found
        found = found or finder.find(words, theirs, case.today, loosely=False).found
    else:
        found = finder.named_in(note.text, theirs) or in_hand or (theirs if len(theirs) == 1 else [])
    products = {
        one.id: (one, bought.line) for bought in found if (one := case.product_of(bought.line)) and one.variants
    }
    if products or not case.rules.has_open_catalogue:
        return list(products.values())
    return [(one, None) for one in products_called(words or note.wanted or "", view, aids) if one.variants]


def _in_hand(view: View) -> list[Bought]:
    """The goods that the open question is about, or else all those of the request."""
    request = next((one for one in view.dialogue.requests if view.flows[one.flow].is_about_goods), None)
    order = view.case.order_called(request.order) if request else None
    if not (request and order):
        return []
    is_asked = view.awaiting in ("replacement", "items")
    return [
        Bought(order, line) for line in order.lines if line.id in (request.about if is_asked else request.lines.picks)
    ]

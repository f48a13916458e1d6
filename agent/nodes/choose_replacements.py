"""Settles the variant that each exchanged line is swapped for."""

from agent.state import Pick
from agent.turn import Turn
from agent.understanding.options import choose_variants
from agent.understanding.reading import Details, Reading, Wish
from policies.conditions import FAULTS
from policies.exchanges import is_same, price_difference, replacements
from policies.orders import Product, Variant
from policies.returns import Item
from storage import orders

MAX_CHOICES = 12


def choose_replacements(turn: Turn) -> str:
    request, order = turn.request, turn.case.order
    for index, item in enumerate(turn.items):
        line, pick = order.line(item.line), request.picks[item.line]
        with turn.services.database.read() as db:
            product = orders.product_of(db, line)
        available = replacements(line, item, product) if product else []
        if product is None or not available:
            turn.say("no_replacement", name=line.title)
            turn.offer("return")
            turn.shelve()
            return "next"
        offered = _choose(turn, item, pick, product, available)
        if pick.replacement is None:
            request.about = [line.id]
            labels = {_label(turn, item, variant): variant for variant in offered[:MAX_CHOICES]}
            buttons = {label: Reading(details=Details(replacement=one.sku)) for label, one in labels.items()}
            buttons[turn.word("button_refund")] = Reading(wishes=[Wish(kind="return")])
            turn.ask("replacement", "ask_replacement", buttons, name=line.title, options=list(labels))
            return "asked"
        turn.items[index] = item.model_copy(update={"replacement": pick.replacement})
    return "chosen"


def _choose(turn: Turn, item: Item, pick: Pick, product: Product, available: list[Variant]) -> list[Variant]:
    """Sets the replacement if the customer's words settle it. Returns the variants to offer if they don't."""
    line = turn.case.order.line(item.line)
    chosen = next((variant for variant in product.variants if variant.sku == pick.replacement), None)
    wanted, pick.wanted = pick.wanted, None
    fitting: list[Variant] = []
    # A correction such as "make it blue" starts from the variant already chosen.
    pick.hoped = chosen.options if chosen else pick.hoped
    for choice in wanted.split("|") if wanted else ():
        fitting = choose_variants(choice, line, product.variants, turn.language.lexicon, pick.hoped) or fitting
        if any(variant in available for variant in fitting):
            break
        pick.hoped = fitting[0].options if len(fitting) == 1 else pick.hoped
    if not fitting and (pick.same or (item.reason in FAULTS and len(product.variants) == 1)):
        fitting, pick.same = [variant for variant in product.variants if is_same(line, variant)], False
    if not fitting and not wanted:
        fitting = [chosen] if chosen else []

    possible = [variant for variant in fitting if variant in available]
    pick.replacement = possible[0].sku if len(possible) == 1 else None
    if fitting and not possible:
        turn.say("out_of_stock" if not fitting[0].in_stock else "same_variant", variant=_label(turn, item, fitting[0]))
    elif wanted and not fitting:
        turn.say("no_such_variant")
    near = (pick.hoped or line.options).items()
    return possible or sorted(available, key=lambda variant: len(variant.options.items() - near))


def _label(turn: Turn, item: Item, variant: Variant) -> str:
    order = turn.case.order
    difference = price_difference(order, item, variant)
    name = variant.title or order.line(item.line).name
    return turn.word("variant_label", name=name, difference=difference, currency=order.currency)

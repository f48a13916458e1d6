"""Words for an order, such as "my last one", "the one with the tent" or "the one going to Denver"."""

from collections.abc import Sequence

from agent.understanding.addresses import region_name
from agent.understanding.items import Bought, amount_in, in_period
from agent.understanding.lexicon import contains, words_of
from agent.understanding.ranker import FITS
from agent.understanding.view import Aids, View
from policies.money import to_decimal
from policies.orders import Address, Order, lookup_key


def described(words: str, theirs: Sequence[Order], view: View, aids: Aids) -> list[Order]:
    """Each clue keeps the orders that fit it, unless none do. With no clue that fits, there are none."""
    lexicon, last, found, has_a_clue = aids.lexicon, view.dialogue.last_order, list(theirs), False

    def keep(fitting: list[Order]) -> None:
        nonlocal found, has_a_clue
        found, has_a_clue = fitting or found, has_a_clue or bool(fitting)

    keep([one for one in found if len(one.number) > 3 and lookup_key(one.number) in lookup_key(words)])
    status = next((one for one in ("pending", "delivered", "shipped", "cancelled") if lexicon.has(one, words)), None)
    keep([one for one in found if one.status == status])
    keep(_by_goods(words, found, aids))
    keep([one for one in found if one.shipping_address and names_the_place(words, one.shipping_address)])
    keep([one for one in found if to_decimal(one.paid, one.currency) == amount_in(words, lexicon)])
    if lexicon.has("other", words):
        keep([one for one in found if one.number != last] if last else [])
    elif lexicon.has("this_order", words) and not has_a_clue:
        keep([one for one in found if one.number == last])
    flow = view.in_hand
    suiting = [one for one in found if flow and flow.writes and flow.suits(one)]
    keep(in_period(words, suiting, lexicon, view.case.today) or in_period(words, found, lexicon, view.case.today))
    return found if has_a_clue else []


def _by_goods(words: str, orders: list[Order], aids: Aids) -> list[Order]:
    """Those that hold most of the things named. For "the two watches", that is the one with two."""
    lexicon, scores = aids.lexicon, dict.fromkeys((order.number for order in orders), 0.0)
    bought = [Bought(order, line) for order in orders for line in order.lines]
    for thing in lexicon.listed(words):
        named = aids.items.named_in(thing, bought)
        chances = aids.ranker.chances(thing, [one.described for one in bought]) if not named else []
        named = named or [
            one for one, chance in zip(bought, chances, strict=True) if chance >= FITS and lexicon.naming_words(thing)
        ]
        for number in {one.order.number for one in named}:
            units = sum(one.line.quantity for one in named if one.order.number == number)
            scores[number] += 1 + 0.5 * (1 < units == lexicon.count(thing))
    return [order for order in orders if 0 < scores[order.number] == max(scores.values())]


def names_the_place(words: str, address: Address) -> bool:
    """By its town, street, postcode or region, or by initials such as "LA" and "NYC"."""
    said, town = words_of(words), words_of(address.city)
    initials = "".join(word[0] for word in town).upper() if len(town) > 1 else ""
    capitals = {word.strip(".,!?") for word in words.replace(".", "").split() if word.isupper()}
    names = [town, words_of(address.line1)[1:], words_of(address.postcode), words_of(region_name(address))]
    return any(contains(said, name) for name in names) or bool(
        capitals & {initials, f"{initials}C", address.region} - {"", "C"}
    )

from itertools import product

import pytest

from agent.understanding.credentials import read_credentials
from agent.understanding.items import Bought
from agent.understanding.notes import Credentials
from agent.understanding.variants import fitting
from policies.orders import Variant
from tests.helpers import NOW, line, order

ORDER = order(
    line("navy", 4000, name="Oxford Shirt", options={"size": "M", "color": "navy"}),
    line("white", 4500, name="Oxford Shirt", options={"size": "XL", "color": "white"}),
    line("rug", name="Jute Rug"),
    line("underlay", name="Rug Underlay"),
    line("shoes", name="Trail Running Shoes"),
    line("guitar", name="Acoustic Guitar"),
)
SIZES = ("8", "8.5", "9", "9.5", "10")
BOOTS = [
    Variant(sku=f"{size} {color}", options={"size": size, "color": color}, price="9")
    for size in SIZES
    for color in ("tan", "black")
]


def fits(shop, wanted, variants, bought):
    own = next(one.options for one in variants if one.sku == bought)
    return [one.sku for one in fitting(wanted, variants, own, shop.agent.services.languages["en"].interpreter.aids)]


@pytest.mark.parametrize(
    ("words", "lines", "is_settled"),
    [
        ("the rug", ["rug"], True),
        ("the undrelay", ["underlay"], True),
        ("my sneakers", ["shoes"], True),
        ("the musical instrument", ["guitar"], False),
        ("the blue one", ["navy"], True),
        ("the extra large shirt", ["white"], True),
        ("the cheaper shirt", ["navy"], True),
        ("the bigger shirt", ["white"], True),
        ("both shirts", ["navy", "white"], True),
        ("the third one", ["rug"], True),
        ("the shirt", ["navy", "white"], False),
        ("the avocado", [], False),
        ("the merino sweater", [], False),
        ("the navy jumper", [], False),
        ("the skirt", [], False),
        ("the running jacket", [], False),
    ],
)
def test_items_as_people_name_them(sample, words, lines, is_settled):
    match = sample.agent.services.languages["en"].interpreter.aids.items.find(
        words, [Bought(ORDER, one) for one in ORDER.lines], NOW.date()
    )
    assert ([one.line.id for one in match.found], match.is_settled) == (lines, is_settled)


@pytest.mark.parametrize(
    ("wanted", "skus"),
    [
        ("a 10", ["10 tan", "10 black"]),
        ("size ten in black", ["10 black"]),
        ("blakc", [f"{size} black" for size in SIZES]),
        ("half a size up", ["9.5 tan", "9.5 black"]),
        ("one size down", ["8 tan", "8 black"]),
        ("the same size, not tan", ["9 black"]),
        ("an 8 instead of the 9", ["8 tan", "8 black"]),
        ("a 12 in black", []),
        ("something nice", []),
    ],
)
def test_variants_as_people_ask_for_them(sample, wanted, skus):
    assert fits(sample, wanted, BOOTS, "9 tan") == skus


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Order no.58213, Jo.O'Neil@Example.com.", {"numbers": ["58213"], "email": "jo.o'neil@example.com"}),
        ("SO-10482 sw1a 1aa", {"numbers": ["SO-10482"], "postcode": "sw1a 1aa"}),
        ("94110 is my zip, order 70012", {"numbers": ["70012"], "postcode": "94110"}),
        ("order #7 please", {"numbers": ["7"]}),
        ("it's 1043 not 1042", {"numbers": ["1043"], "dropped": ["1042"]}),
        ("I paid $1200 or 149.00 for the 256GB one on 12/11/2026, see RMA-2345678", {}),
    ],
)
def test_credentials(sample, text, found):
    assert read_credentials(
        text, sample.agent.services.languages["en"].interpreter.aids.lexicon, "identity", Credentials()
    ) == Credentials(**found)


@pytest.mark.parametrize(
    ("wanted", "sku"),
    [
        ("full size with no backlight", "full size none 3x"),
        ("backlight: none", "80% none 3x"),
        ("the maximum zoom", "80% RGB 10x"),
    ],
)
def test_options_by_their_names(sample, wanted, sku):
    every = product(("80%", "full size"), ("RGB", "none"), ("3x", "5x", "10x"))
    variants = [
        Variant(sku=" ".join(one), options=dict(zip(("size", "backlight", "zoom"), one, strict=True)), price="9")
        for one in every
    ]
    assert (
        sku in fits(sample, wanted, variants, "80% RGB 3x") and len(fits(sample, wanted, variants, "80% RGB 3x")) <= 6
    )

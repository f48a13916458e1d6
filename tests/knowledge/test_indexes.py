"""The contract that every index keeps."""

import numpy as np
import pytest

TEXTS = ["Refunds take five days.", "We ship to Norway.", "The Zorblax range has no warranty."]


@pytest.fixture
def index(indexed):
    for version in (1, 2):
        indexed.index.add(version, TEXTS, np.array([indexed.vectors.embed(text) for text in TEXTS]))
    return indexed.index


def test_it_finds_by_meaning(index, indexed):
    assert index.search("when will I get my money", indexed.vectors.embed("when will I get my money"), [1], 1) == [
        (1, 0)
    ]


def test_a_rare_word_settles_a_tie(indexed):
    vector = indexed.vectors.embed("warranty")
    indexed.index.add(1, TEXTS, np.array([vector] * 3))
    assert indexed.index.search("zorblax", vector, [1], 1) == [(1, 2)]


def test_the_filter_applies_before_the_limit(index, indexed):
    vector = indexed.vectors.embed("refunds")
    index.add(3, ["refunds"] * 300, np.array([vector] * 300))
    assert sorted(index.search("refunds", vector, [2], 10)) == [(2, 0), (2, 1), (2, 2)]
    assert index.search("refunds", vector, [], 10) == []


def test_adding_twice_leaves_one_copy(index, indexed):
    index.add(1, TEXTS, np.array([indexed.vectors.embed(text) for text in TEXTS]))
    assert len(index.search("ship", indexed.vectors.embed("ship"), [1], 10)) == 3


@pytest.mark.parametrize(
    "text", ['" OR * NEAR(', "it", "???", "x" * 4000], ids=["syntax", "stop word", "no word", "long"]
)
def test_any_text_is_just_text(index, indexed, text):
    assert len(index.search(text, indexed.vectors.embed(text), [1], 2)) == 2


def test_it_knows_what_it_holds(index):
    assert index.holds(1, 3) and not index.holds(7, 3)
    index.clear()
    assert not index.holds(1, 3)

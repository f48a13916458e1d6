"""Goods that a customer names by the shop's own numbers: "swap the drill for item 55219"."""

import re

from agent.understanding.notes import Details, Mention
from tools.case import Case

NUMBER = re.compile(r"\b(?=[\w-]*\d)\w[\w-]{4,}")
# Each costs a query.
MOST_NUMBERS = 6


def noted(note: Details, case: Case) -> None:
    """A variant's SKU says both which goods are meant and what they should become."""
    numbers = [one for one in dict.fromkeys(NUMBER.findall(note.text)) if one not in note.numbers][:MOST_NUMBERS]
    found = [Mention(words=product.name, replacement=one) for one in numbers if (product := case.product_with(one))]
    if not found:
        return
    note.items = [*(one for one in note.items if not any(number in one.words for number in numbers)), *found]
    note.orders = [words for words in note.orders if not any(number in words for number in numbers)]
    for facts in (note, *note.items):
        facts.wanted = None if any(number in (facts.wanted or "") for number in numbers) else facts.wanted


def skus_in(text: str, case: Case) -> list[str]:
    return list(filter(case.product_with, list(dict.fromkeys(NUMBER.findall(text)))[:MOST_NUMBERS]))

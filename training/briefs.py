"""Draws dialogues for a model to word: `python -m training.briefs SEED MESSAGES`.

Each line gives a state, and what the customer means there. briefs.yaml holds what is drawn from.
"""

import random
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import yaml

TABLES = yaml.safe_load(Path(__file__).with_name("briefs.yaml").read_text())
# How often a customer does something other than answer, and how often a step of a request is reached.
STRAYS, REACHED = 0.35, 0.4


def draw(table: str, chance: random.Random) -> str:
    """A row may start with its weight, and may hold $other tables and (this|or that)."""
    rows = [re.fullmatch(r"(?:(\d+) )?(.*)", row) for row in TABLES[table]]
    texts, weights = zip(*((row[2], int(row[1] or 1)) for row in rows if row), strict=True)
    text = re.sub(
        r"\(([^()]*\|[^()]*)\)", lambda one: chance.choice(one[1].split("|")), chance.choices(texts, weights)[0]
    )
    return re.sub(r"\$([a-z_]+)", lambda name: draw(name[1], chance), text)


def dialogue(chance: random.Random) -> Iterator[str]:
    yield f"# {draw('trade', chance)}; {draw('voice', chance)}"
    subject = draw("subject", chance)
    yield f"start | {draw('lead', chance)} {draw(subject, chance)} {draw('tail', chance)}"
    if subject == "question":
        told = draw("told", chance)
        yield f"told {told} | {draw('after_options' if told == 'options' else 'after_told', chance)}"
        return
    for step in (step for step in TABLES["steps"][subject] if chance.random() < REACHED):
        table = f"at_{step}_{subject}" if f"at_{step}_{subject}" in TABLES else f"at_{step}"
        yield f"{step} {subject} | {draw('stray' if chance.random() < STRAYS else table, chance)}"
    for ending in draw("ending", chance).split():
        table = (
            f"at_{ending}_{subject}" if f"at_{ending}_{subject}" in TABLES and chance.random() < 0.6 else f"at_{ending}"
        )
        yield f"{ending} {subject} | {draw(table, chance)}".replace(
            "SAME", subject.replace("claim", "missing").replace("plugin", "shop")
        )


if __name__ == "__main__":
    chance, left = random.Random(sys.argv[1]), int(sys.argv[2])
    while left > 0:
        lines = [re.sub(r" +(?=[ }]|$)", "", line) for line in dialogue(chance)]
        left -= len(lines) - 1
        print("\n".join(lines))

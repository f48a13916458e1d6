"""Trains the adapter that says whether a passage answers a question: `python -m training.close_reader FAMILY`."""

import argparse
import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from knowledge.families import ENGLISH, MULTILINGUAL
from knowledge.pairs import paired
from training.adapters import DEVICE, Adapted, Tokens

HERE = Path(__file__).parent
BATCH, POOLED = 12, 40
RATE = 7e-4
STEPS = {ENGLISH: 3300, MULTILINGUAL: 1100}
# The multilingual model has far fewer German and French questions than English ones, and needs them more.
WEIGHTS = {"en": 1, "de": 4, "fr": 4}


class Pair(NamedTuple):
    ids: list[int]
    question_length: int
    answers: bool


def _pairs(row: dict[str, Any], tokens: Tokens, chance: random.Random) -> list[Pair]:
    """The answer, or for a near miss its likeliest passage, and another that doesn't answer."""
    right, wrong = row["right"], row["wrong"]
    first, others = (chance.choice(right), wrong) if right else (wrong[0], wrong[1:])
    second = chance.choices(others, [1 / rank for rank in range(1, len(others) + 1)])[0]
    return [
        Pair(*paired(row["question"], text, tokens.pieces_of, tokens.marks), text in right) for text in (first, second)
    ]


def _batches(rows: list[dict[str, Any]], tokens: Tokens) -> Iterator[list[Pair]]:
    chance = random.Random(0)
    while True:
        chance.shuffle(rows)
        for start in range(0, len(rows) - BATCH * POOLED, BATCH * POOLED):
            pool = [_pairs(row, tokens, chance) for row in rows[start : start + BATCH * POOLED]]
            # Padding costs as much as text, so a batch holds pairs of like length.
            pool.sort(key=lambda both: max(len(one.ids) for one in both))
            for at in chance.sample(range(0, len(pool), BATCH), POOLED):
                yield [one for both in pool[at : at + BATCH] for one in both]


def _head(width: int) -> nn.Linear:
    """It starts as the likeness of question and passage, which the base already knows."""
    head = nn.Linear(4 * width, 1)
    weight = torch.cat([torch.zeros(3 * width), torch.full([width], 10.0)])
    head.load_state_dict({"weight": weight[None], "bias": torch.tensor([-8.0])})
    return head


def loss_of(model: Adapted, batch: list[Pair]) -> Tensor:
    """`knowledge.close_reading` works out the same score."""
    ids = pad_sequence([torch.tensor(one.ids) for one in batch], batch_first=True, padding_value=-1).to(DEVICE)
    lengths = torch.tensor([[one.question_length] for one in batch], device=DEVICE)
    places, states = torch.arange(ids.shape[1], device=DEVICE), model(ids.clamp(min=0), ids >= 0)
    opening, question, passage = (
        functional.normalize((states * mask[..., None]).sum(1))
        for mask in ((places == 0)[None], places < lengths, (places >= lengths) & (ids >= 0))
    )
    logits = model.head(torch.cat([opening, question, passage, question * passage], -1)).view(-1, 2)
    truth = torch.tensor([float(one.answers) for one in batch], device=DEVICE).view(-1, 2)
    ranking = -(logits.log_softmax(1) * truth).sum(1).mean()
    return 2 * functional.binary_cross_entropy_with_logits(logits, truth) + ranking


def main() -> None:
    families = {family.name: family for family in STEPS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("family", choices=families)
    parser.add_argument("--steps", type=int)
    options = parser.parse_args()
    family = families[options.family]
    data = HERE.parent / "build" / f"candidates-{family.name}.jsonl"
    rows = [row for row in map(json.loads, data.open()) for _ in range(WEIGHTS[row["language"]])]
    # The lowest third of the layers stays as it is, which saves time.
    model = Adapted(family.close_reader, "answers", _head, rank=16, first_layer=4)
    batches = _batches(rows, Tokens(family.close_reader))
    model.fit(batches, options.steps or STEPS[family], lambda batch: loss_of(model, batch), RATE)
    model.save(family.trained / "close_reader.safetensors", [data])


if __name__ == "__main__":
    main()

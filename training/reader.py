"""Trains the adapter that cuts a message into parts, and labels each: `python -m training.reader FAMILY`."""

import argparse
import random
import zlib
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from agent.understanding.labels import ACTS, DETAILS, HEADS, ROLES, WORD, adapter_of, token_ids
from knowledge.families import ENGLISH, MULTILINGUAL
from training import markup, mixing
from training.adapters import DEVICE, Adapted, Tokens
from training.markup import Message

HERE = Path(__file__).parent
# Each language's share of the messages. The multilingual model meets English only in passing.
SHARES = {ENGLISH: {"en": 1.0}, MULTILINGUAL: {"de": 0.48, "fr": 0.48, "en": 0.04}}
BATCH, RATE = 256 if DEVICE == "cuda" else 32, 1e-3
POOLED = 12
IGNORED = -100
BIASES = [2.0, *[0.0] * (len(ACTS) - 1), *[-4.0] * len(DETAILS), 4.0, *[0.0] * (len(ROLES) - 1), -2.5, -0.5]
# A token's row of targets. The details follow.
ID, WEIGHT, PART, ACT, ROLE, BEGINS_PART, BEGINS_SPAN, FIRST_DETAIL = range(8)


def rows_of(message: Message, tokens: Tokens) -> Tensor:
    words, targets = list[str](), list[list[float]]()
    for number, part in enumerate(message.parts, 1):
        marked = [(word, role, at) for text, role in part.pieces for at, word in enumerate(WORD.findall(text))]
        details = [float(name in part.details) for name in DETAILS]
        for place, (word, role, at) in enumerate(marked):
            its_role = ROLES.index(role) if role or message.is_fully_marked else IGNORED
            # A long part counts for more than a short one, but not by its length.
            weight = len(marked) ** -0.5
            targets.append(
                [weight, number, ACTS.index(part.act), its_role, place == 0, bool(role) and at == 0, *details]
            )
            words.append(word)
    ids, firsts = token_ids(message.state, words, tokens.pieces_of, tokens.marks)
    rows = torch.zeros(len(ids), FIRST_DETAIL + len(DETAILS))
    rows[:, ID] = torch.tensor(ids) + 1  # so that padding is 0
    if firsts:
        rows[firsts, WEIGHT:] = torch.tensor(targets[: len(firsts)], dtype=torch.float32)
    return rows


class Batches(IterableDataset[Tensor]):
    def __init__(self, shares: dict[str, float], tokens: Tokens, seed: str) -> None:
        self._shares, self._tokens, self._seed = shares, tokens, seed

    def __iter__(self) -> Iterator[Tensor]:
        chance = random.Random(f"{self._seed} {worker.id if (worker := get_worker_info()) else 0}")
        streams = [
            mixing.stream(_dialogues(language, is_held_out=False), markup.load(HERE / "phrases" / language), chance)
            for language in self._shares
        ]
        while True:
            drawn = chance.choices(streams, list(self._shares.values()), k=BATCH * POOLED)
            # Padding costs as much as text, so a batch holds messages of like length.
            rows = sorted((rows_of(next(one), self._tokens) for one in drawn), key=len)
            for start in chance.sample(range(0, len(rows), BATCH), POOLED):
                yield pad_sequence(rows[start : start + BATCH], batch_first=True)


def _dialogues(language: str, *, is_held_out: bool) -> list[Message]:
    messages = markup.load(HERE / "dialogues" / language)
    return [one for one in messages if (zlib.crc32(one.text.encode()) % 25 == 0) == is_held_out]


def _head(width: int) -> nn.Linear:
    """It starts at the outputs' log odds. Without that, the encoder learns to say only those, for good."""
    head = nn.Linear(width, len(BIASES))
    head.load_state_dict({"weight": torch.zeros_like(head.weight), "bias": torch.tensor(BIASES)})
    return head


def _run(model: Adapted, batch: Tensor) -> tuple[Tensor, Sequence[Tensor]]:
    ids = (batch := batch.to(DEVICE, non_blocking=True))[..., ID].long()
    return batch, model.head(model((ids - 1).clamp(min=0), ids > 0)).split(HEADS, -1)


def loss_of(model: Adapted, batch: Tensor) -> Tensor:
    batch, (acts, details, roles, begins) = _run(model, batch)
    weights, is_word = batch[..., WEIGHT], batch[..., WEIGHT] > 0
    wrong = functional.binary_cross_entropy_with_logits
    of_parts = functional.cross_entropy(acts.mT, batch[..., ACT].long(), reduction="none", label_smoothing=0.02)
    of_parts = of_parts + wrong(details, batch[..., FIRST_DETAIL:], reduction="none").sum(-1)
    of_words = functional.cross_entropy(roles.mT, batch[..., ROLE].long(), reduction="none", label_smoothing=0.01)
    of_words = of_words + wrong(begins[..., 0], batch[..., BEGINS_PART], reduction="none")
    of_words = of_words + wrong(begins[..., 1], batch[..., BEGINS_SPAN], reduction="none") * (batch[..., ROLE] > 0)
    return (of_parts * weights).sum() / weights.sum() + 1.5 * (of_words * is_word).sum() / is_word.sum()


@torch.no_grad()
def scores(model: Adapted, tokens: Tokens, messages: list[Message]) -> str:
    """The shares of parts with the right act and the right details, and of marked words with the right role."""
    right: dict[str, list[bool]] = {"acts": [], "details": [], "roles": []}
    rows = iter(rows_of(one, tokens) for one in messages)
    while some := list(islice(rows, BATCH)):
        batch, outputs = _run(model, pad_sequence(some, batch_first=True))
        for row, acts, details, roles in zip(batch.cpu(), *(one.cpu() for one in outputs[:3]), strict=True):
            for part in (row[:, PART] == number for number in range(1, int(row[:, PART].max()) + 1)):
                if part.any():
                    right["acts"].append(bool(acts[part].mean(0).argmax() == row[part][0, ACT]))
                    right["details"].append(bool(((details[part].mean(0) > 0) == row[part][0, FIRST_DETAIL:]).all()))
            counts = (row[:, WEIGHT] > 0) & ((row[:, ROLE] > 0) | (roles.argmax(1) > 0))
            right["roles"] += (roles.argmax(1) == row[:, ROLE])[counts].tolist()
    return ", ".join(f"{name} {sum(its) / len(its):.3f} of {len(its)}" for name, its in right.items())


def main() -> None:
    families = {family.name: family for family in SHARES}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("family", choices=families)
    parser.add_argument("--base", help="another encoder of models.json, to compare")
    parser.add_argument("--steps", type=int, default=4000)
    parser.add_argument("--workers", type=int, default=1, help="processes that prepare messages")
    parser.add_argument("--start-from", type=Path, help="an earlier adapter of the same base")
    parser.add_argument("--frozen-layers", type=int, default=0)
    parser.add_argument("--out", type=Path)
    options = parser.parse_args()
    family = families[options.family]
    base, languages = options.base or family.reader, SHARES[family]
    model, tokens = Adapted(base, "parts", _head), Tokens(base)
    if options.start_from:
        model.start_from(options.start_from)
    model.freeze(options.frozen_layers)
    batches = DataLoader(
        Batches(languages, tokens, str(options.start_from)), batch_size=None, num_workers=options.workers
    )
    model.fit(batches, options.steps, lambda batch: loss_of(model, batch), RATE)
    data = [
        path for kind in ("dialogues", "phrases") for one in languages for path in (HERE / kind / one).glob("*.txt")
    ]
    model.save(options.out or adapter_of(family.name), data)
    for language in languages:
        print(f"{base}, held-out {language}: {scores(model, tokens, _dialogues(language, is_held_out=True))}")


if __name__ == "__main__":
    main()

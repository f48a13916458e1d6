"""Trains the adapter that labels customers' messages."""

import random
from itertools import islice

import torch
from torch import Tensor, nn
from torch.nn import functional

from agent.understanding.lexicon import lexicon_of
from agent.understanding.tagger import LABELS, ROLES, adapter_of, token_ids
from knowledge.families import ENGLISH, MULTILINGUAL, Family, family_of
from training import messages
from training.bert import Bert, by_length, fit, folders, mean, pad

# How many messages each language gives. The multilingual model meets English only in passing.
OWN, BORROWED = {ENGLISH: 110_000, MULTILINGUAL: 42_000}, 16_000
IGNORED = -100
Example = tuple[list[int], list[int], list[float]]


def train(family: Family) -> None:
    chance = random.Random(0)
    torch.manual_seed(0)
    model = Bert(family.embedder, 32, {"labels": nn.Linear(768, len(LABELS)), "roles": nn.Linear(384, len(ROLES))})
    nn.init.constant_(model.head["labels"].bias, -3)

    def encode(phrase: messages.Phrase) -> Example:
        words = phrase.words()
        ids, firsts = token_ids(model.tokenizer, [word for word, _ in words])
        roles = dict(zip(firsts, (role for _, role in words), strict=False))
        return ids, [roles.get(at, IGNORED) for at in range(len(ids))], [float(x in phrase.labels) for x in LABELS]

    def loss(batch: list[Example]) -> Tensor:
        ids, roles, labels = zip(*batch, strict=True)
        states, mask = model(ids)
        pooled = torch.cat([mean(states, mask), states.masked_fill(~mask[..., None], -1e4).amax(1)], 1)
        wrong_labels = functional.binary_cross_entropy_with_logits(model.head["labels"](pooled), torch.tensor(labels))
        wrong_roles = functional.cross_entropy(model.head["roles"](states).mT, pad(roles, IGNORED))
        return 15 * wrong_labels + 2 * wrong_roles

    examples: list[Example] = []
    for folder in folders("dialogue", family):
        count = OWN[family] if family_of(folder.name) == family else BORROWED
        stream = messages.messages(messages.load(folder), lexicon_of(folder.name), chance)
        examples += [encode(phrase) for phrase in islice(stream, count) if phrase.words()]
    chance.shuffle(examples)
    fit(model, list(by_length(examples, 32, lambda example: len(example[0]), chance)), loss, 1.5e-3)
    model.save(adapter_of(family))

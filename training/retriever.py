"""Trains the adapter that puts questions near their answers and names their facet."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from knowledge.families import Family
from training import help_centres
from training.bert import Bert, fit, mean

FACET_STEPS, SHOP_EPOCHS, FACETS_A_STEP = 600, 2, 40
SHARPNESS = 20


@dataclass(frozen=True)
class Batch:
    questions: list[str]
    passages: list[str]
    # Which passages answer each question.
    answers: list[list[bool]]
    facets: list[int] | None = None


def train(family: Family) -> None:
    chance, facets = random.Random(0), help_centres.facets(family)
    torch.manual_seed(0)
    model = Bert(family.embedder, 24, {"facets": nn.Linear(384, len(facets))})

    def embed(texts: Sequence[str]) -> Tensor:
        ids = [model.tokenizer.encode(text, padding=None).ids for text in texts]
        # Short and long texts go separately, which halves the padding.
        order = torch.tensor([len(row) for row in ids]).argsort()
        vectors = torch.cat([mean(*model([ids[at] for at in half])) for half in order.chunk(2)])
        return functional.normalize(vectors[order.argsort()])

    def loss(batch: Batch) -> Tensor:
        questions, passages = embed(batch.questions), embed(batch.passages)
        chances = (SHARPNESS * questions @ passages.T).log_softmax(1)
        total = -chances.masked_fill(~torch.tensor(batch.answers), -1e4).logsumexp(1).mean()
        if batch.facets:
            logits = model.head["facets"](SHARPNESS * torch.cat([questions, passages]))
            total = total + functional.cross_entropy(logits, torch.tensor(batch.facets * 2), label_smoothing=0.05)
        return total

    batches = []
    for _ in range(FACET_STEPS):
        chosen = chance.sample(range(len(facets)), FACETS_A_STEP)
        questions = [chance.choice(facets[index].questions) for index in chosen]
        passages = [facets[index].passage(chance) for index in chosen]
        batches.append(Batch(questions, passages, [[a == b for a in chosen] for b in chosen], chosen))
    for shop in help_centres.shops(family, held_out=False) * SHOP_EPOCHS:
        labelled = {
            asked.question: [one.position in asked.answers for one in shop.passages]
            for asked in shop.questions
            if asked.answers
        }
        batches.append(Batch(list(labelled), [one.in_context for one in shop.passages], list(labelled.values())))
    fit(model, chance.sample(batches, len(batches)), loss, 1.8e-3)
    with torch.no_grad():
        model.head["facets"].weight *= SHARPNESS
    model.save(family.trained / "retriever.safetensors")
    (family.trained / "facets.txt").write_text("".join(f"{facet.name}\n" for facet in facets))

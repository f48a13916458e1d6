"""Trains the adapter under which messages are alike if they ask for the same thing, whatever goods they name."""

import random
import re
from pathlib import Path

import torch
import yaml
from torch import Tensor, nn
from torch.nn import functional

from agent.understanding.examples import adapter_of
from agent.understanding.lexicon import lexicon_of
from knowledge.families import Family
from languages.files import all_flows, read
from training import messages
from training.bert import Bert, by_length, fit, folders, mean

HERE = Path(__file__).with_name("requests")
PASSES, RATE = 5, 1.5e-3
# The dialogue's phrases keep these apart too, which leaves room for a flow that is added later.
BORROWED = ("return", "exchange", "cancel", "withdraw", "refund_status", "human", "policy", "yes", "no", "offtopic")
EACH = 50


def train(family: Family) -> None:
    chance, labelled = random.Random(0), list[tuple[str, str]]()
    for folder in folders("dialogue", family):
        own = _own(folder.name)
        # The multilingual model meets English only in passing.
        labelled += chance.sample(own, 900) if folder.name == "en" and len(folders("dialogue", family)) > 1 else own
        phrases = messages.load(folder)
        for label in BORROWED:
            texts = [one.text for one in phrases if one.labels & {*BORROWED, "shop", "order_status"} == {label}]
            labelled += [(text, f"other {label}") for text in chance.sample(texts, min(EACH, len(texts)))]
    names = sorted({label for _, label in labelled})
    model = Bert(family.embedder, 16, {"labels": nn.Linear(384, len(names))})
    is_other = torch.tensor([name.startswith("other") for name in names])

    def loss(batch: list[tuple[list[int], str]]) -> Tensor:
        ids, labels = zip(*batch, strict=True)
        scores = model.head["labels"](8 * functional.normalize(mean(*model(ids)))).log_softmax(1)
        # Plain "other" may be any of the borrowed kinds.
        right = torch.stack(
            [is_other if one == "other" else torch.arange(len(names)) == names.index(one) for one in labels]
        )
        return -scores.masked_fill(~right, -1e4).logsumexp(1).mean()

    examples = [
        (model.tokenizer.encode(_disturbed(text, chance), padding=None).ids, label) for text, label in labelled * PASSES
    ]
    chance.shuffle(examples)
    fit(model, list(by_length(examples, 32, lambda example: len(example[0]), chance)), loss, RATE)
    model.save(adapter_of(family))


def _own(language: str) -> list[tuple[str, str]]:
    labelled = [(text, "other") for text in (*read(language, "near_misses"), *read(language, "built_in"))]
    for flow, groups in all_flows(language, "examples").items():
        labelled += [(text, " ".join([flow, *one.get("sets", {}).values()])) for one in groups for text in one["texts"]]
    if (more := HERE / f"{language}.yaml").exists():
        labelled += [(text, label) for label, texts in yaml.safe_load(more.read_text()).items() for text in texts]
    return [(text.replace("ADDRESS", lexicon_of(language).groups["an_address"][0]), label) for text, label in labelled]


def _disturbed(text: str, chance: random.Random) -> str:
    if chance.random() < 0.25:
        text = re.sub(r"['’]|[.,!?](?= |$)", "", text.lower())
    return re.sub(
        r"[a-z]{4,}", lambda word: messages.typo(word[0], chance) if chance.random() < 0.03 else word[0], text
    )

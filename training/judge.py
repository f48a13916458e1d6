"""Fits the weights that decide whether to answer, on the held-out shops."""

import json

import numpy as np
from sklearn.linear_model import LogisticRegression

from knowledge import quoting
from knowledge.encoders.encoder import Floats, sigmoid
from knowledge.families import Family
from knowledge.indexes.embedded import EmbeddedIndex
from knowledge.ranking import CANDIDATES, Ranker, features, support
from knowledge.vectors import Space
from training import help_centres
from training.bert import HUB

# A wrong answer is worse than a missed one, so the threshold is the lowest that keeps them to this share.
MOST_WRONG = 0.10


def train(family: Family) -> None:
    vectors = Space(HUB, family)
    ranker, cases = Ranker(HUB, family, vectors), []
    for shop in help_centres.shops(family, held_out=True):
        index = EmbeddedIndex()
        embedded = [np.array([vectors.embed(one.in_context) for one in document]) for document in shop.documents]
        for number, document in enumerate(shop.documents):
            index.add(number, [one.in_context for one in document], embedded[number])
        for question, evidence in shop.questions:
            asked = vectors.embed(question)
            keys = index.search(question, asked, range(len(embedded)), CANDIDATES)
            found, rows = [shop.documents[d][at] for d, at in keys], np.array([embedded[d][at] for d, at in keys])
            signals = ranker.signals(question, asked, [one.in_context for one in found], rows)
            cases.append((shop, keys, evidence, signals, help_centres.answering(found, evidence)))

    passage = _fit([row for case in cases for row in features(case[3])], [one for case in cases for one in case[4]])
    supports, holds = [], []
    for shop, keys, evidence, signals, _ in cases:
        chances = sigmoid(features(signals) @ passage[:-1] + passage[-1])
        ranked = sorted(zip(chances, keys, strict=True), reverse=True)
        best = [
            quoting.Candidate(d, shop.documents[d][at], chance, shop.documents[d], shop.language)
            for chance, (d, at) in ranked
        ]
        supports.append(support(signals, chances))
        holds.append(help_centres.holds(quoting.render(quoting.choose(best)), evidence))
    question = _fit(supports, holds)

    confidence, is_right = sigmoid(np.array(supports) @ question[:-1] + question[-1]), np.array(holds)
    threshold = next(at for at in np.arange(0, 1, 0.01) if np.mean((confidence >= at) & ~is_right) <= MOST_WRONG)
    score = np.where(confidence >= threshold, is_right, [not case[2] for case in cases]).mean()
    print(f"threshold {threshold:.2f}: {score:.3f} right, of {len(cases)} held-out questions")
    fitted = {"passage": passage.round(4).tolist(), "question": question.round(4).tolist()}
    (family.trained / "judge.json").write_text(
        json.dumps(fitted | {"threshold": round(float(threshold), 2)}, indent=1) + "\n"
    )


def _fit(rows: list[Floats], labels: list[bool]) -> Floats:
    """A logistic model's weights, with its bias last."""
    table = np.array(rows, np.float64)
    spread = table.std(axis=0)
    model = LogisticRegression(C=0.1, max_iter=1000).fit(table / spread, labels)
    return np.append(model.coef_[0] / spread, model.intercept_)

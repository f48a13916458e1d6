"""Fits the weights that decide whether to answer, on the held-out shops: `python -m training.judge`."""

import json

import numpy as np
from sklearn.linear_model import LogisticRegression

from knowledge import quoting
from knowledge.indexes.embedded import EmbeddedIndex
from knowledge.ranking import CANDIDATES, Ranker, features
from knowledge.vectors import TRAINED, Vectors
from training import help_centres
from training.bert import HUB

# A wrong answer is worse than a missed one.
COST_OF_WRONG = 0.5


def main() -> None:
    vectors = Vectors(HUB)
    ranker, cases = Ranker(HUB, vectors), []
    for shop in help_centres.shops(held_out=True):
        index = EmbeddedIndex()
        embedded = [np.array([vectors.embed(one.in_context) for one in document]) for document in shop.documents]
        for number, document in enumerate(shop.documents):
            index.add(number, [one.in_context for one in document], embedded[number])
        for question, evidence in shop.questions:
            asked = vectors.embed(question)
            keys = index.search(question, asked, range(len(embedded)), CANDIDATES)
            found, rows = [shop.documents[d][at] for d, at in keys], np.array([embedded[d][at] for d, at in keys])
            signals = ranker.signals(question, asked, [one.in_context for one in found], rows)
            cases.append((shop, keys, evidence, features(signals), help_centres.answering(found, evidence)))

    table = np.concatenate([case[3] for case in cases])
    spread = table.std(axis=0)
    model = LogisticRegression(C=0.1, max_iter=1000).fit(table / spread, np.concatenate([case[4] for case in cases]))
    outcomes = []
    for shop, keys, evidence, rows, _ in cases:
        ranked = sorted(zip(model.predict_proba(rows / spread)[:, 1], keys, strict=True), reverse=True)
        candidates = [
            quoting.Candidate(d, shop.documents[d][at], chance, shop.documents[d]) for chance, (d, at) in ranked
        ]
        outcomes.append(
            (ranked[0][0], help_centres.holds(quoting.render(quoting.choose(candidates)), evidence), not evidence)
        )

    def shares(threshold: float) -> tuple[float, float]:
        right = np.mean([holds if chance >= threshold else unanswerable for chance, holds, unanswerable in outcomes])
        return float(right), float(np.mean([chance >= threshold and not holds for chance, holds, _ in outcomes]))

    def worth(threshold: float) -> float:
        # Averaged over its neighbours, so that a lucky gap between two questions doesn't pick the threshold.
        return sum(
            right - COST_OF_WRONG * wrong for right, wrong in map(shares, threshold + np.linspace(-0.06, 0.06, 7))
        )

    threshold = max(np.arange(0.1, 0.8, 0.01), key=worth)
    print(f"threshold {threshold:.2f}: right and wrong {shares(threshold)} of {len(outcomes)} held-out questions")
    fitted = {"weights": (model.coef_[0] / spread).round(4).tolist(), "bias": round(float(model.intercept_[0]), 4)}
    (TRAINED / "judge.json").write_text(json.dumps(fitted | {"threshold": round(float(threshold), 2)}, indent=1) + "\n")


if __name__ == "__main__":
    main()

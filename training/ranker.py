"""Fits the ranker to `choices/`, and reports how well it is calibrated on blocks that it didn't see."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.neural_network import MLPClassifier

from agent.understanding.evidence import Candidate, Evidence
from agent.understanding.lexicon import lexicon_of
from agent.understanding.ranker import weights_of
from knowledge.encoders.encoder import load
from knowledge.encoders.hub import Hub
from knowledge.families import Family
from training.origins import origin

FOLDER = Path(__file__).with_name("choices")
Choice = tuple[str, list[Candidate], dict[str, str], list[bool]]


def choices_in(block: str) -> Iterator[Choice]:
    """Words, the candidates, the options that the customer has, and which candidates fit."""
    heading, *lines = block.strip().splitlines()
    listed = [found.groups() for line in lines if (found := re.fullmatch(r"([a-z]): ([^>]*)", line))]
    candidates = [_candidate(heading.split()[1], text) for _, text in listed]
    current = dict(candidates[0].options) if "variants" in heading else {}
    for words, _, letters in (line.rpartition(" > ") for line in lines if " > " in line):
        yield words, candidates, current, [letter in letters.split() for letter, _ in listed]


def _candidate(kind: str, text: str) -> Candidate:
    name, _, rest = ("", "", text) if kind == "variants" else text.partition(" | ")
    if kind == "payments":
        return Candidate(name, {}, rest.replace("_", " "))
    return Candidate(name, dict(re.findall(r"(?:^|, )([^:,]+): (.+?)(?=, [^:,]+: |$)", rest)))


def train(family: Family) -> None:
    encoder = load(Hub(Path.home() / ".cache" / "sendback"), family.embedder)
    files = [path for path in sorted(FOLDER.glob("*/*.txt")) if family.reads(path.parent.name)]
    blocks = [(path.parent.name, block) for path in files for block in re.split(r"\n(?== )", path.read_text())]
    rows, targets, groups, sizes = [], list[bool](), list[int](), list[int]()
    for at, (language, block) in enumerate(blocks):
        for words, candidates, current, fits in choices_in(block):
            rows.append(Evidence(encoder, lexicon_of(language)).rows(words, candidates, current))
            targets, groups, sizes = targets + fits, groups + [at] * len(fits), [*sizes, len(fits)]
    x, y = np.vstack(rows), np.array(targets)
    model = MLPClassifier([48], alpha=0.1, max_iter=300, random_state=0)
    _report(cross_val_predict(model, x, y, groups=groups, cv=GroupKFold(5), method="predict_proba")[:, 1], y, sizes)
    model.fit(x, y)
    names = [f"{layer}.{part}" for part in ("weight", "bias") for layer in ("hidden", "out")]
    tensors = dict(zip(names, [*model.coefs_, *model.intercepts_], strict=True))
    save_file(tensors, weights_of(family), origin(family.embedder, files))


def _report(chances: np.ndarray, truth: np.ndarray, sizes: list[int]) -> None:
    each = np.split((chances >= 0.5) == truth, np.cumsum(sizes)[:-1])
    print(f"exactly the right candidates for {np.mean([one.all() for one in each]):.3f} of {len(each)} wordings")
    for low, high in ((0, 0.15), (0.15, 0.5), (0.5, 0.85), (0.85, 1.01)):
        its = (low <= chances) & (chances < high)
        print(f"  chances from {low}: mean {chances[its].mean():.2f}, and {truth[its].mean():.2f} of {its.sum()} fit")

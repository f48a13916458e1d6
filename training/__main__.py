"""Rebuilds the trained files, apart from the readers and close readers: `python -m training [FAMILY] [STEP …]`."""

import sys

from knowledge.families import ENGLISH, MULTILINGUAL
from training import candidates, consent, detector, judge, ranker, reranker, retriever, validator

# The judge weighs the other models' scores, so it comes after them.
STEPS = {
    ENGLISH: (ranker, consent, retriever, reranker, candidates, judge, validator),
    MULTILINGUAL: (detector, ranker, consent, retriever, reranker, candidates, judge),
}

named = set(sys.argv[1:])
families = [family for family in STEPS if family.name in named] or list(STEPS)
named -= {family.name for family in STEPS}
steps = [(family, step.__name__.partition(".")[2], step.train) for family in families for step in STEPS[family]]
if unknown := named - {name for _, name, _ in steps}:
    sys.exit(f"There is no family or step called {min(unknown)}.")
for family, name, train in steps:
    if name in named or not named:
        print(f"Training the {family.name} {name}", flush=True)
        train(family)

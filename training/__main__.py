"""Rebuilds every trained file from the phrases: `python -m training`."""

from training import judge, reranker, retriever, tagger, validator

# The judge weighs the retriever's and the reranker's scores, so it comes after them.
for step in (tagger, retriever, reranker, judge, validator):
    step.main()

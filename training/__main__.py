"""Rebuilds every trained file from the phrases: `python -m training`."""

from training import judge, reranker, retriever, tagger, validator

# The reranker learns from the retriever's mistakes, and the judge from both.
for step in (tagger, retriever, reranker, judge, validator):
    step.main()

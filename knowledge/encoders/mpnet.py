"""MPNet is BERT with other names for its weights, no token types, and a learnt bias for the distance between tokens."""

import numpy as np
from numpy.typing import NDArray

BIAS = "encoder.relative_attention_bias.weight"
AS_BERT = {
    "attention.attn.q": "attention.self.query",
    "attention.attn.k": "attention.self.key",
    "attention.attn.v": "attention.self.value",
    "attention.attn.o": "attention.output.dense",
    "attention.LayerNorm": "attention.output.LayerNorm",
}
# Each direction has 16 buckets: one for each distance up to 8, and then ever wider ones up to 128.
BUCKETS, EXACT, FARTHEST = 16, 8, 128


def bert_name(name: str) -> str:
    return next((name.replace(its, bert) for its, bert in AS_BERT.items() if its in name), name)


def distance_buckets(length: int) -> NDArray[np.int64]:
    """For each token, the row of the bias for each other token."""
    ahead = np.arange(length)[None] - np.arange(length)[:, None]
    distance = np.abs(ahead)
    wide = EXACT + np.log(distance.clip(EXACT) / EXACT) / np.log(FARTHEST / EXACT) * (BUCKETS - EXACT)
    bucket = np.where(distance < EXACT, distance, wide.astype(np.int64).clip(max=BUCKETS - 1))
    return np.asarray(bucket + BUCKETS * (ahead > 0), np.int64)

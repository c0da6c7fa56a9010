"""Differences between arms that were each trained with several seeds."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from jaxtyping import Float

from memfold_jax.evaluation.intervals import bootstrap, paired_gain

Scores = Float[np.ndarray, "seeds questions"]


def gain_over_seeds(first: Scores, second: Scores, clusters: Sequence[str]) -> dict[str, Any]:
    """Returns the mean difference, with a 95% interval that resamples both the clusters and the seeds."""
    gaps = first - second
    cluster = np.unique(clusters, return_inverse=True)[1]
    sums = np.array([np.bincount(cluster, row) for row in gaps])
    sizes = np.bincount(cluster)
    rng = np.random.default_rng(0)

    def mean(drawn: np.ndarray) -> np.ndarray:
        seeds = rng.integers(len(gaps), size=(len(drawn), len(gaps), 1))
        return sums[seeds, drawn[:, None]].mean(axis=1).sum(axis=1) / sizes[drawn].sum(axis=1)

    found = paired_gain(first.mean(axis=0), second.mean(axis=0), clusters)
    return found | {
        "ci95": bootstrap(mean, len(sizes)).tolist(),
        "ci95_for_these_seeds": found["ci95"],
        "by_seed": gaps.mean(axis=1).tolist(),
    }

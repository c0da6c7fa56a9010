"""95% intervals that treat a user, not a question, as the unit that was sampled."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

FEW_CLUSTERS = 8
_RESAMPLES = 10_000
_Z = 1.959964


def accuracy(scores: Sequence[float], users: Sequence[str]) -> dict[str, Any]:
    """The wider of a bootstrap over users and Wilson's interval, as the first collapses at 0 and 1."""
    mean, count = float(np.mean(scores)), len(scores)
    centre = (mean + _Z**2 / (2 * count)) / (1 + _Z**2 / count)
    radius = _Z * math.sqrt(mean * (1 - mean) / count + (_Z / (2 * count)) ** 2) / (1 + _Z**2 / count)
    low, high = _bootstrap(scores, users)
    return {
        "accuracy": mean,
        "ci95": [max(0.0, min(low, centre - radius)), min(1.0, max(high, centre + radius))],
    }


def paired_gain(first: Sequence[float], second: Sequence[float], users: Sequence[str]) -> dict[str, Any]:
    """The mean of `first - second` on the same questions."""
    gaps, clusters = np.subtract(first, second).tolist(), len(set(users))
    interval = _bootstrap(gaps, users) if clusters > 1 else (-1.0, 1.0)
    gain = {"value": float(np.mean(gaps)), "ci95": list(interval), "clusters": clusters}
    if clusters < FEW_CLUSTERS:
        gain["warning"] = (
            f"The intervals rest on fewer than {FEW_CLUSTERS} users ({clusters}), and may be too narrow."
        )
    return gain


def _bootstrap(values: Sequence[float], users: Sequence[str]) -> tuple[float, float]:
    _, cluster = np.unique(users, return_inverse=True)
    sums, sizes = np.bincount(cluster, values), np.bincount(cluster)
    rng = np.random.default_rng(0)
    draws = (rng.integers(len(sums), size=len(sums)) for _ in range(_RESAMPLES))
    low, high = np.quantile([sums[drawn].sum() / sizes[drawn].sum() for drawn in draws], [0.025, 0.975])
    return float(low), float(high)

"""95% intervals and a paired test that treat a user, not a question, as the unit that was sampled."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from jaxtyping import Float, Int

FEW_CLUSTERS = 8
_RESAMPLES = 10_000
_Z = 1.959964
_EXACT_CLUSTERS = 16
_DRAWS_AT_ONCE = 2**20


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
    """The mean of `first - second` on the same questions, with a two-sided sign-flip test."""
    gaps, clusters = np.subtract(first, second).tolist(), len(set(users))
    interval = _bootstrap(gaps, users) if clusters > 1 else (-1.0, 1.0)
    gain: dict[str, Any] = {"value": float(np.mean(gaps)), "ci95": list(interval), "clusters": clusters}
    gain["p_value"] = _sign_flip(_by_user(gaps, users)[0])
    if clusters < FEW_CLUSTERS:
        gain["warning"] = (
            f"The intervals rest on fewer than {FEW_CLUSTERS} users ({clusters}), and may be too narrow."
        )
    return gain


def _bootstrap(values: Sequence[float], users: Sequence[str]) -> tuple[float, float]:
    sums, sizes = _by_user(values, users)
    means = [sums[drawn].sum(axis=1) / sizes[drawn].sum(axis=1) for drawn in _draws(len(sums), len(sums))]
    low, high = np.quantile(np.concatenate(means), [0.025, 0.975])
    return float(low), float(high)


def _sign_flip(sums: Float[np.ndarray, " users"]) -> float:
    """How often the total is as far from zero when each user's gaps take a random sign."""
    sums = sums[np.abs(sums) > 1e-9]
    observed = abs(sums.sum()) - 1e-9  # Sums in another order must still tie.
    if len(sums) <= _EXACT_CLUSTERS:
        flips = np.arange(2 ** len(sums))[:, None] >> np.arange(len(sums)) & 1
        return float(np.mean(np.abs((1 - 2 * flips) @ sums) >= observed))
    as_far = sum(int(np.sum(np.abs((1 - 2 * flips) @ sums) >= observed)) for flips in _draws(2, len(sums)))
    return (as_far + 1) / (_RESAMPLES + 1)


def _by_user(
    values: Sequence[float], users: Sequence[str]
) -> tuple[Float[np.ndarray, " users"], Int[np.ndarray, " users"]]:
    _, cluster = np.unique(users, return_inverse=True)
    return np.bincount(cluster, values), np.bincount(cluster)


def _draws(below: int, width: int) -> Iterator[Int[np.ndarray, "rows width"]]:
    """A row of random numbers for each resample, in blocks of bounded size."""
    rng, rows = np.random.default_rng(0), max(1, _DRAWS_AT_ONCE // width)
    for start in range(0, _RESAMPLES, rows):
        yield rng.integers(below, size=(min(rows, _RESAMPLES - start), width))

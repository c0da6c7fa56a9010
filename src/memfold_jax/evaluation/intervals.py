"""Computes 95% intervals and a paired test in which users, not questions, are the sampled units."""

import math
import warnings
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from jaxtyping import Float, Int

FEW_CLUSTERS = 8
_RESAMPLES = 10_000
_Z = 1.959964
_EXACT_CLUSTERS = 16
_DRAWS_AT_ONCE = 2**20


def accuracy(scores: Sequence[float], users: Sequence[str]) -> dict[str, Any]:
    """Returns the mean with the wider of Wilson's interval and a bootstrap, which collapses at 0 and 1."""
    mean = float(np.mean(scores))
    count = len(scores)
    centre = (mean + _Z**2 / (2 * count)) / (1 + _Z**2 / count)
    radius = _Z * math.sqrt(mean * (1 - mean) / count + (_Z / (2 * count)) ** 2) / (1 + _Z**2 / count)
    low, high = _mean_interval(scores, users)
    return {
        "accuracy": mean,
        "ci95": [max(0.0, min(low, centre - radius)), min(1.0, max(high, centre + radius))],
    }


def paired_gain(first: Sequence[float], second: Sequence[float], users: Sequence[str]) -> dict[str, Any]:
    """Returns the mean of `first - second` on the same questions, with a two-sided sign-flip test."""
    gaps = np.subtract(first, second).tolist()
    clusters = len(set(users))
    interval = _mean_interval(gaps, users) if clusters > 1 else [-1.0, 1.0]
    gain: dict[str, Any] = {"value": float(np.mean(gaps)), "ci95": interval, "clusters": clusters}
    gain["p_value"] = _sign_flip(_by_user(gaps, users)[0])
    if clusters < FEW_CLUSTERS:
        gain["warning"] = (
            f"The intervals rest on fewer than {FEW_CLUSTERS} users ({clusters}), and may be too narrow."
        )
    return gain


def bootstrap(
    statistic: Callable[[Int[np.ndarray, "resamples users"]], Float[np.ndarray, "*values resamples"]],
    users: int,
    width: int = 1,
) -> Float[np.ndarray, "*values 2"]:
    """Returns the 95% percentile interval of a statistic of users who are drawn with replacement.

    `statistic` gets the indices of the drawn users, and gives NaN for a resample in which it is undefined.
    `width` is how many numbers it holds for each resample, if that is more than `users`.
    """
    from scipy import stats  # It takes a second to import, which `memfold ask` should not pay.

    if users == 1:
        return statistic(np.zeros((2, 1), int))  # SciPy refuses a single observation.
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
        result = stats.bootstrap(
            (np.arange(users),),
            lambda drawn, axis: statistic(drawn.astype(int)),
            n_resamples=_RESAMPLES,
            batch=max(1, _DRAWS_AT_ONCE // max(users, width)),
            method="percentile",
            rng=0,
        )
    return np.nanquantile(result.bootstrap_distribution, [0.025, 0.975], axis=-1).T


def _mean_interval(values: Sequence[float], users: Sequence[str]) -> list[float]:
    sums, sizes = _by_user(values, users)
    return bootstrap(lambda drawn: sums[drawn].sum(axis=1) / sizes[drawn].sum(axis=1), len(sums)).tolist()


def _sign_flip(sums: Float[np.ndarray, " users"]) -> float:
    """Returns how often the total is as far from zero when each user's gaps take a random sign."""
    from scipy import stats

    sums = sums[np.abs(sums) > 1e-9]
    rng = np.random.default_rng(0)
    if len(sums) <= _EXACT_CLUSTERS:
        # SciPy's `permutation_test` refuses fewer than two users, and lists the signs in a Python loop.
        flips = np.arange(2 ** len(sums))[:, None] >> np.arange(len(sums)) & 1
        return float(np.mean(np.abs((1 - 2 * flips) @ sums) >= abs(sums.sum()) - 1e-9))
    result = stats.monte_carlo_test(
        sums,
        lambda size: (1 - 2 * rng.integers(2, size=size)) * sums,
        lambda signed, axis: np.abs(signed.sum(axis)).round(9),  # Sums in another order must still tie.
        n_resamples=_RESAMPLES,
        batch=max(1, _DRAWS_AT_ONCE // len(sums)),
        alternative="greater",
    )
    return float(result.pvalue)


def _by_user(
    values: Sequence[float], users: Sequence[str]
) -> tuple[Float[np.ndarray, " users"], Int[np.ndarray, " users"]]:
    _, cluster = np.unique(users, return_inverse=True)
    return np.bincount(cluster, values), np.bincount(cluster)

"""Fits an L2-regularised logistic regression on standardised features."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from jaxtyping import Float

# An evaluation makes thousands of small fits, on which TNC is several times as fast as L-BFGS-B.
_SOLVER: dict[str, Any] = {"method": "TNC", "ftol": 1e-12, "xtol": 1e-12, "gtol": 1e-12, "maxfun": 2000}


class Fit(NamedTuple):
    mean: Float[np.ndarray, " F"]
    deviation: Float[np.ndarray, " F"]
    weights: Float[np.ndarray, " F"]
    intercept: float

    def contributions(self, features: Float[np.ndarray, "N F"]) -> Float[np.ndarray, "N F"]:
        return (features - self.mean) / self.deviation * self.weights

    def logits(self, features: Float[np.ndarray, "N F"]) -> Float[np.ndarray, " N"]:
        return self.intercept + self.contributions(features).sum(axis=1)


def sigmoid(logits: Float[np.ndarray, "..."]) -> Float[np.ndarray, "..."]:
    return 0.5 + np.tanh(logits / 2) / 2


def fit_logistic(
    features: Float[np.ndarray, "N F"],
    targets: Float[np.ndarray, " N"],
    importance: Float[np.ndarray, " N"],
    strengths: Sequence[float],
) -> list[Fit]:
    """For each C, minimises `|w|^2 / 2 + C sum(importance * log-loss)`. The intercept is not penalised."""
    from memfold_jax.gating.logistic import logistic_regression  # Serving need not wait for its imports.

    mean = features.mean(axis=0)
    # A constant column's deviation comes out as rounding error, not as zero.
    deviation = np.where(np.ptp(features, axis=0) > 0, features.std(axis=0), 1)
    scaled, total = (features - mean) / deviation, importance.sum()
    models = (
        logistic_regression(scaled, targets, importance / total, 1 / (c * total), **_SOLVER)
        for c in strengths
    )
    return [Fit(mean, deviation, model[:-1], float(model[-1])) for model in models]

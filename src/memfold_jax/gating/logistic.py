"""Fits the logistic regressions of the gates and of the reward model."""

from typing import Any

import numpy as np
import scipy.optimize
from jaxtyping import Float, Shaped
from scipy.special import expit


def logistic_regression(
    features: Any,
    targets: Shaped[np.ndarray, " rows"],
    shares: Float[np.ndarray, " rows"],
    penalty: float,
    method: str = "L-BFGS-B",
    **options: float,
) -> Float[np.ndarray, " W"]:
    """Returns the weights, and then the bias, that minimise `shares @ log-loss + penalty * |w|^2 / 2`.

    `features` are dense or sparse rows. A target may be 0.5, for a tie, which scikit-learn would refuse.
    `method` and `options` are those of `scipy.optimize.minimize`.
    """

    def loss(model: Float[np.ndarray, " W"]) -> tuple[float, Float[np.ndarray, " W"]]:
        weights, logits = model[:-1], features @ model[:-1] + model[-1]
        errors = shares * (expit(logits) - targets)
        value = shares @ (np.logaddexp(0, logits) - targets * logits) + penalty * weights @ weights / 2
        return value, np.append(features.T @ errors + penalty * weights, errors.sum())

    start = np.zeros(features.shape[1] + 1)
    return scipy.optimize.minimize(loss, start, jac=True, method=method, options=options).x

"""L2-regularised logistic regression on standardised features, by Newton's method."""

from collections.abc import Sequence
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float

_MOST_STEPS = 50
_SETTLED = 1e-6
_COLUMNS = 16  # Rows and columns are padded, so that every fold and feature block shares a few programs.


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
    count, width = features.shape
    mean = features.mean(axis=0)
    # A constant column's deviation comes out as rounding error, not as zero.
    deviation = np.where(np.ptp(features, axis=0) > 0, features.std(axis=0), 1)
    spare = max(256, 1 << (count - 1).bit_length()) - count
    design = np.column_stack([np.ones(count), (features - mean) / deviation])
    design = np.pad(design, ((0, spare), (0, -(width + 1) % _COLUMNS)))
    arrays = [
        each.astype(np.float32) for each in (design, *(np.pad(v, (0, spare)) for v in (targets, importance)))
    ]
    solutions = (np.asarray(_newton(*arrays, np.float32(c)), np.float64) for c in strengths)
    return [Fit(mean, deviation, each[1 : width + 1], float(each[0])) for each in solutions]


@jax.jit
def _newton(
    design: Float[Array, "N W"],
    targets: Float[Array, " N"],
    importance: Float[Array, " N"],
    c: Float[Array, ""],
) -> Float[Array, " W"]:
    """The first column is the intercept's."""
    penalised = jnp.arange(design.shape[1]) > 0
    sizes = 0.5 ** jnp.arange(8)

    def objective(weights: Float[Array, " W"]) -> Float[Array, ""]:
        logits = design @ weights
        loss = importance @ (jax.nn.softplus(logits) - targets * logits)
        return jnp.square(weights[1:]).sum() / 2 + c * loss

    def step(state: tuple[Array, Array, Array]) -> tuple[Array, Array, Array]:
        count, weights, _ = state
        p = jax.nn.sigmoid(design @ weights)
        gradient = jnp.where(penalised, weights, 0) + c * (importance * (p - targets)) @ design
        curvature = c * (design.T * (importance * p * (1 - p))[None]) @ design
        # With labels all alike, the intercept would otherwise have no curvature.
        direction = jnp.linalg.solve(curvature + jnp.diag(jnp.where(penalised, 1, 1e-6)), gradient)
        # The longest step that does not climb. Near the optimum, a rise within rounding is no climb.
        tried = jax.vmap(objective)(weights[None] - sizes[:, None] * direction[None])
        descends = (tried <= objective(weights) * (1 + 1e-5)).at[-1].set(True)
        return count + 1, weights - sizes[descends.argmax()] * direction, jnp.abs(direction).max()

    def unsettled(state: tuple[Array, Array, Array]) -> Array:
        return (state[0] < _MOST_STEPS) & (state[2] > _SETTLED)

    start = (jnp.int32(0), jnp.zeros(design.shape[1], design.dtype), jnp.ones((), design.dtype))
    with jax.default_matmul_precision("highest"):
        return jax.lax.while_loop(unsettled, step, start)[1]

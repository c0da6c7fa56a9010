"""Joins a forward and a backward pass, which recomputes the probabilities, into one function."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

import jax
import jax.numpy as jnp

from memfold_kernels.numerics import finite_or_zero

if TYPE_CHECKING:
    from jaxtyping import Array, Bool, Float, Int

    Result = tuple[Float[Array, "B Q H D"], Float[Array, "B Q H"]]
    Gradients = tuple[Float[Array, "B Q H D"], Float[Array, "B L Hkv D"], Float[Array, "B L Hkv D"]]


class Inputs(NamedTuple):
    q: Float[Array, "B Q H D"]
    k: Float[Array, "B L Hkv D"]
    v: Float[Array, "B L Hkv D"]
    kv_mask: Bool[Array, "B L"] | None
    kv_lengths: Int[Array, "B #Q"] | None


class Cotangents(NamedTuple):
    """Holds what gives `p = exp(score - lse)` and `d_score = p * (d_output . v - delta)`."""

    d_output: Float[Array, "B Q H D"]
    lse: Float[Array, "B Q H"]
    delta: Float[Array, "B Q H"]


@functools.partial(jax.custom_vjp, nondiff_argnums=(0, 1))
def differentiable(
    forward: Callable[[Inputs], Result], backward: Callable[[Inputs, Cotangents], Gradients], inputs: Inputs
) -> Result:
    return forward(inputs)


def _forward(
    forward: Callable[[Inputs], Result], backward: Callable[[Inputs, Cotangents], Gradients], inputs: Inputs
) -> tuple[Result, tuple[Inputs, Result]]:
    result = forward(inputs)
    return result, (inputs, result)


def _backward(
    forward: Callable[[Inputs], Result],
    backward: Callable[[Inputs, Cotangents], Gradients],
    saved: tuple[Inputs, Result],
    cotangents: Result,
) -> tuple[tuple[Array | None, ...]]:
    inputs, (output, lse) = saved
    d_output, d_lse = cotangents
    # A query with no keys is constant, whatever comes back to it.
    empty = lse == -jnp.inf
    d_output = jnp.where(empty[..., None], 0, d_output)
    # d lse / d score is p, so the cotangent of the log-sum-exp only shifts delta.
    delta = (d_output.astype(jnp.float32) * output.astype(jnp.float32)).sum(-1) - jnp.where(empty, 0, d_lse)
    return (Inputs(*backward(inputs, Cotangents(d_output, finite_or_zero(lse), delta)), None, None),)


differentiable.defvjp(_forward, _backward)

"""Joins attention over separate sets of keys."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import TYPE_CHECKING

import jax
import jax.numpy as jnp

from memfold_kernels.numerics import divisor_and_lse, finite_or_zero

if TYPE_CHECKING:
    from jaxtyping import Array, Float


def merge_attention(
    outputs: Sequence[Float[Array, "B Q H D"]], lses: Sequence[Float[Array, "B Q H"]]
) -> tuple[Float[Array, "B Q H D"], Float[Array, "B Q H"]]:
    """Returns attention over the union of disjoint sets of keys, from the results over each set.

    Args:
        outputs: one output of `cross_attention` for each set.
        lses: the matching log-sum-exps. A part whose log-sum-exp is -inf adds nothing.

    Returns:
        The output, in the type of the parts, and its float32 log-sum-exp. Both are differentiable.
    """
    if len(outputs) != len(lses) or len(outputs) == 0:
        raise ValueError(
            "merge_attention needs at least one output, and one log-sum-exp for each; "
            f"got {len(outputs)} outputs and {len(lses)} log-sum-exps."
        )
    shape = outputs[0].shape
    for part, (output, lse) in enumerate(zip(outputs, lses, strict=True)):
        if output.shape != shape or lse.shape != shape[:-1]:
            raise ValueError(
                f"Each output must have shape {shape} and each log-sum-exp {shape[:-1]}; "
                f"part {part} has {output.shape} and {lse.shape}."
            )
    lses = [lse.astype(jnp.float32) for lse in lses]
    shift = finite_or_zero(jax.lax.stop_gradient(functools.reduce(jnp.maximum, lses)))
    weights = [jnp.exp(lse - shift) for lse in lses]
    divisor, merged_lse = divisor_and_lse(shift, functools.reduce(jnp.add, weights))
    terms = [(weight / divisor)[..., None] * output for weight, output in zip(weights, outputs, strict=True)]
    return functools.reduce(jnp.add, terms).astype(jnp.result_type(*outputs)), merged_lse

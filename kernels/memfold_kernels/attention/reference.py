"""Attention with the whole score matrix, differentiated by JAX. The quickest form for short keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

import jax
import jax.numpy as jnp

from memfold_kernels.attention.layout import fold_heads, unfold_heads
from memfold_kernels.numerics import divisor_and_lse, finite_or_zero, product

if TYPE_CHECKING:
    from memfold_kernels.attention.passes import Inputs, Result


def apply(inputs: Inputs) -> Result:
    q, k, v, kv_mask, kv_lengths = inputs
    _, queries, heads, dim = q.shape
    _, keys, kv_heads, _ = k.shape
    visible = None if kv_mask is None else kv_mask[:, None, :]
    if kv_lengths is not None:
        leading = jnp.arange(keys) < jnp.repeat(kv_lengths, heads // kv_heads, axis=1)[:, :, None]
        visible = leading if visible is None else leading & visible
    if visible is not None:
        # Padding may hold NaN, which a weight of zero would not remove.
        used = visible.any(axis=1)[:, :, None, None]
        k, v = jnp.where(used, k, 0), jnp.where(used, v, 0)

    scores = product("bhrd,bhld->bhrl", fold_heads(q, kv_heads), jnp.swapaxes(k, 1, 2)) * dim**-0.5
    if visible is not None:
        scores = jnp.where(visible[:, None], scores, -jnp.inf)
    shift = finite_or_zero(jax.lax.stop_gradient(scores).max(axis=-1))
    weights = jnp.exp(scores - shift[..., None])
    divisor, lse = divisor_and_lse(shift, weights.sum(axis=-1))
    output = product("bhrl,bhld->bhrd", weights.astype(v.dtype), jnp.swapaxes(v, 1, 2)) / divisor[..., None]
    return unfold_heads(output.astype(q.dtype), queries), unfold_heads(lse, queries)

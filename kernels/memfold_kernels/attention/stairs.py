"""Short causal attention in a few fixed steps of queries, each over the keys up to its own end.

It skips most of the hidden scores with no loop and no recomputation, but its gradient keeps the rest.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import jax
import jax.numpy as jnp

from memfold_kernels.attention.layout import fold_heads, unfold_heads
from memfold_kernels.numerics import product

if TYPE_CHECKING:
    from jaxtyping import Array, Float

    from memfold_kernels.attention.passes import Inputs

MAX_LENGTH = 640
"""Beyond this the loop over blocks is quicker on a CPU."""
_STEPS = 4


def apply(inputs: Inputs) -> Float[Array, "B L H D"]:
    _, length, heads, dim = inputs.q.shape
    kv_heads = inputs.k.shape[2]
    group, size = heads // kv_heads, -(-length // _STEPS)
    q, k, v = fold_heads(inputs.q, kv_heads), inputs.k.swapaxes(1, 2), inputs.v.swapaxes(1, 2)

    def step(start: int, end: int) -> Float[Array, "B Hkv r D"]:
        positions = jnp.arange(start * group, end * group) // group
        bias = jnp.where(jnp.arange(end) <= positions[:, None], 0, -jnp.inf)
        scores = product("bhrd,bhld->bhrl", q[:, :, start * group : end * group], k[:, :, :end])
        weights = jax.nn.softmax(scores * dim**-0.5 + bias)
        return product("bhrl,bhld->bhrd", weights.astype(v.dtype), v[:, :, :end]).astype(v.dtype)

    steps = [step(start, min(start + size, length)) for start in range(0, length, size)]
    return unfold_heads(jnp.concatenate(steps, axis=2), length)

"""Pieces that the TPU kernels share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import jax
import jax.numpy as jnp

from memfold_kernels.numerics import precision_for

if TYPE_CHECKING:
    from jax.typing import DTypeLike
    from jaxtyping import Array, Float

Ref = Any

LANES = 128
SUBLANES = 16
"""Rows in a tile of bfloat16, and a multiple of the 8 in a tile of float32."""


def dot(a: Float[Array, "_ _"], b: Float[Array, "_ _"], a_axis: int, b_axis: int) -> Float[Array, "_ _"]:
    """Contracts one axis of each matrix, accumulating in float32."""
    axes = ((a_axis,), (b_axis,)), ((), ())
    return jax.lax.dot_general(a, b, axes, precision_for(a.dtype), preferred_element_type=jnp.float32)


def clear(*refs: Ref) -> None:
    for ref in refs:
        ref[...] = jnp.zeros(ref.shape, ref.dtype)


def output_like(
    x: Array, shape: tuple[int, ...] | None = None, dtype: DTypeLike | None = None
) -> jax.ShapeDtypeStruct:
    """Describes a kernel's output, which inside `shard_map` varies over the same mesh axes as `x`."""
    return jax.ShapeDtypeStruct(
        shape or x.shape, dtype or x.dtype, manual_axis_type=jax.typeof(x).manual_axis_type
    )


def size_in_bytes(*trees: Any) -> int:
    return sum(x.size * x.dtype.itemsize for x in jax.tree.leaves(trees))

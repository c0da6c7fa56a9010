"""Arithmetic that every implementation shares."""

from __future__ import annotations

from typing import TYPE_CHECKING

import jax
import jax.numpy as jnp

if TYPE_CHECKING:
    from jax.typing import DTypeLike
    from jaxtyping import Array, Float, Shaped


def precision_for(dtype: DTypeLike) -> jax.lax.Precision:
    """Returns the precision that keeps accelerators from rounding float32 operands to fewer bits."""
    return jax.lax.Precision.HIGHEST if jnp.dtype(dtype).itemsize >= 4 else jax.lax.Precision.DEFAULT


def product(spec: str, a: Float[Array, "..."], b: Float[Array, "..."]) -> Float[Array, "..."]:
    """Computes an einsum of operands of one type, accumulated in float32."""
    return jnp.einsum(spec, a, b, precision=precision_for(a.dtype), preferred_element_type=jnp.float32)


def finite_or_zero(peak: Float[Array, "*shape"]) -> Float[Array, "*shape"]:
    """Returns a shift for `exp(x - shift)` that stays finite in rows where every x is -inf."""
    return jnp.where(peak == -jnp.inf, 0.0, peak)


def divisor_and_lse(
    shift: Float[Array, "*shape"], total: Float[Array, "*shape"]
) -> tuple[Float[Array, "*shape"], Float[Array, "*shape"]]:
    """Finishes a softmax from `total = sum(exp(x - shift))`. An empty row gets 1 and -inf."""
    empty = total == 0
    divisor = jnp.where(empty, 1.0, total)
    return divisor, jnp.where(empty, -jnp.inf, shift + jnp.log(divisor))


def round_up(size: int, multiple: int) -> int:
    return -(-size // multiple) * multiple


def even_block(size: int, limit: int, multiple: int = 1) -> int:
    """Returns the smallest block that covers `size` in as few steps as blocks of `limit` would."""
    steps = -(-size // limit)
    return round_up(-(-size // steps), multiple)


def pad_axis(x: Shaped[Array, "..."], axis: int, multiple: int) -> Shaped[Array, "..."]:
    """Appends zeros to one axis, up to a multiple."""
    extra = -x.shape[axis] % multiple
    return jnp.pad(x, [(0, extra if i == axis else 0) for i in range(x.ndim)]) if extra else x

"""Products with the frozen weights."""

import math
from functools import partial
from typing import NamedTuple

import jax
import jax.numpy as jnp
from jax.typing import DTypeLike
from jaxtyping import Array, Float, UInt16

from memfold_jax.runtime.sharding import active_mesh, axis_size, constrain

_FEW_TOKENS = 128
_SMALL_WEIGHTS = 2**16


class WithBits(NamedTuple):
    """Holds bfloat16 matrices and their bits, for a CPU.

    Its compiler slices bfloat16 only by widening the whole stack first, but slices integers as they are.
    The `values` are never read. They receive the gradient, which integers cannot.
    """

    values: Float[Array, "*layers outputs inputs"]
    bits: UInt16[Array, "*layers outputs inputs"]


Matrix = Float[Array, "outputs inputs"] | WithBits


def with_bits(stacked: Float[Array, "layers ..."] | WithBits) -> Float[Array, "layers ..."] | WithBits:
    if isinstance(stacked, WithBits) or stacked.ndim < 3:
        return stacked
    return WithBits(stacked, jax.lax.bitcast_convert_type(stacked, jnp.uint16))


def times_transpose(
    x: Float[Array, "... inputs"], weights: Float[Array, "outputs inputs"], dtype: DTypeLike | None = None
) -> Float[Array, "... outputs"]:
    """Computes `x @ weights.T` without the transpose, which a gradient would save for every layer."""

    def product(left: Array, right: Array) -> Array:
        inner = ((left.ndim - 1,), (right.ndim - 1,)), ((), ())
        # Accelerators round float32 operands unless told not to.
        return jax.lax.dot_general(left, right, inner, precision="highest", preferred_element_type=dtype)

    def weights_first(x: Array, weights: Array) -> Array:
        # A CPU repacks the right operand, which should be the smaller. The barrier keeps it so.
        return jnp.moveaxis(jax.lax.optimization_barrier(product(weights, x)), 0, -1)

    y = product(x, weights)
    if not 1 < math.prod(x.shape[:-1]) <= _FEW_TOKENS or weights.size <= _SMALL_WEIGHTS:
        return y
    operands = jax.lax.stop_gradient((x, weights))
    return recalled(y, jax.lax.platform_dependent(*operands, cpu=weights_first, default=product))


def project(
    x: Float[Array, "B T inputs"],
    weights: Matrix,
    axes: tuple[str, str],
    dtype: DTypeLike | None = None,
) -> Float[Array, "B T outputs"]:
    """Multiplies by weights whose logical `axes` may be split among the devices.

    For many tokens the compiler gathers the weights. A decoding step is far smaller than they are, so its
    tokens go to the weights instead.
    """
    product = partial(_rounded_product if isinstance(weights, WithBits) else times_transpose, dtype=dtype)
    shape = jax.tree.leaves(weights)[0].shape
    if axis_size(active_mesh(), "width") == 1 or 2 * math.prod(x.shape[:2]) > min(shape):
        return product(x, weights)
    outputs, inputs = axes
    return constrain(product(constrain(x, None, None, inputs), weights), None, None, outputs)


@partial(jax.custom_vjp, nondiff_argnames="dtype")
def _rounded_product(
    x: Float[Array, "B T inputs"], weights: WithBits, dtype: DTypeLike | None
) -> Float[Array, "B T outputs"]:
    """Multiplies in bfloat16 into float32, both ways. Only that form uses a CPU's bfloat16 instructions."""
    matrix = jax.lax.bitcast_convert_type(weights.bits, jnp.bfloat16)
    return times_transpose(x.astype(jnp.bfloat16), matrix, jnp.float32).astype(dtype or x.dtype)


def _rounded_forward(
    x: Array, weights: WithBits, dtype: DTypeLike | None
) -> tuple[Array, tuple[Array, Array]]:
    return _rounded_product(x, weights, dtype), (x, weights.bits)


def _rounded_backward(
    dtype: DTypeLike | None, saved: tuple[Array, Array], grad: Array
) -> tuple[Array, WithBits]:
    x, bits = saved
    matrix = jax.lax.bitcast_convert_type(bits, jnp.bfloat16)
    x_grad = jnp.matmul(grad.astype(jnp.bfloat16), matrix, preferred_element_type=jnp.float32)
    matrix_grad = jnp.einsum("bto,bti->oi", grad, x).astype(jnp.bfloat16)
    return x_grad.astype(x.dtype), WithBits(matrix_grad, None)  # type: ignore[arg-type]


_rounded_product.defvjp(_rounded_forward, _rounded_backward)


@jax.custom_jvp
def recalled(computed: Array, known: Array) -> Array:
    """Returns the known value with the computed one's derivative, so the computation is dropped."""
    return known


recalled.defjvp(lambda values, tangents: (values[1], tangents[0]))

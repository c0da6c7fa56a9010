"""Products with the frozen weights."""

import math

import jax
import jax.numpy as jnp
from jax.typing import DTypeLike
from jaxtyping import Array, Float

from memfold_jax.runtime.sharding import active_mesh, axis_size, constrain

_FEW_TOKENS = 128
_SMALL_WEIGHTS = 2**16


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
    weights: Float[Array, "outputs inputs"],
    axes: tuple[str, str],
    dtype: DTypeLike | None = None,
) -> Float[Array, "B T outputs"]:
    """Multiplies by weights whose logical `axes` may be split among the devices.

    For many tokens the compiler gathers the weights. A decoding step is far smaller than they are, so its
    tokens go to the weights instead.
    """
    if axis_size(active_mesh(), "width") == 1 or 2 * math.prod(x.shape[:2]) > min(weights.shape):
        return times_transpose(x, weights, dtype)
    outputs, inputs = axes
    return constrain(times_transpose(constrain(x, None, None, inputs), weights, dtype), None, None, outputs)


@jax.custom_jvp
def recalled(computed: Array, known: Array) -> Array:
    """Returns the known value with the computed one's derivative, so the computation is dropped."""
    return known


recalled.defjvp(lambda values, tangents: (values[1], tangents[0]))

"""Products with the frozen weights."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import jax
import jax.numpy as jnp
from jax.custom_derivatives import CustomVJPPrimal
from jax.typing import DTypeLike
from jaxtyping import Array, Float, Int

from memfold_jax.runtime.sharding import active_mesh, axis_size, constrain

_FEW_TOKENS = 128
_BANDS = 2
SMALL_WEIGHTS = 2**16

# One projection's matrix in every layer, each in an array of its own.
Apart = tuple[Float[Array, "inputs outputs"], ...]


class Picked(NamedTuple):
    """One layer's matrix, which is multiplied where it lies. A CPU would first copy a slice of a stack."""

    matrices: Apart
    number: Int[Array, ""]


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
    if not 1 < math.prod(x.shape[:-1]) <= _FEW_TOKENS or weights.size <= SMALL_WEIGHTS:
        return y
    operands = jax.lax.stop_gradient((x, weights))
    return recalled(y, jax.lax.platform_dependent(*operands, cpu=weights_first, default=product))


def project(
    x: Float[Array, "B T inputs"],
    weights: Float[Array, "outputs inputs"] | Picked,
    axes: tuple[str, str],
    dtype: DTypeLike | None = None,
) -> Float[Array, "B T outputs"]:
    """Multiplies by weights whose logical `axes` may be split among the devices.

    For many tokens the compiler gathers the weights. A decoding step is far smaller than they are, so its
    tokens go to the weights instead.
    """

    def product(x: Array) -> Array:
        if isinstance(weights, Picked):
            return _picked_product(x, *weights)
        return times_transpose(x, weights, dtype)

    shape = jax.tree.leaves(weights)[0].shape
    if axis_size(active_mesh(), "width") == 1 or 2 * math.prod(x.shape[:2]) > min(shape):
        return product(x)
    outputs, inputs = axes
    return constrain(product(constrain(x, None, None, inputs)), None, None, outputs)


@partial(jax.jit, static_argnums=0)  # So that passes and projections of one shape share its trace.
def _pick(product: Callable[[Array, Array], Array], x: Array, matrices: Apart, number: Array) -> Array:
    """Rounds the tokens to the weights' type, and sums in float32, as a CPU's bfloat16 instructions do."""
    tokens = x.reshape(-1, x.shape[-1]).astype(matrices[0].dtype)
    count = len(tokens)
    if count == 1 and tokens.dtype != jnp.float32:
        tokens = tokens.repeat(2, axis=0)  # For a single token, XLA would widen the whole matrix.
    y = jax.lax.switch(number, [partial(product, matrix) for matrix in matrices], tokens)
    return y[:count].reshape(*x.shape[:-1], -1).astype(x.dtype)


@jax.jit  # So that it is traced once, and not for each layer.
def _forward_product(matrix: Float[Array, "inputs outputs"], x: Float[Array, "N inputs"]) -> Array:
    if len(x) > 1:
        return jnp.matmul(x, matrix, preferred_element_type=jnp.float32)
    # One token waits on memory. In bands of whole rows, each thread reads one unbroken stretch of it.
    bands = math.gcd(len(matrix), _BANDS)
    by_band = matrix.reshape(bands, -1, matrix.shape[1])
    return jnp.einsum("bi,bio->bo", x.reshape(bands, -1), by_band).sum(axis=0, keepdims=True)


def _backward_product(matrix: Float[Array, "inputs outputs"], grad: Float[Array, "N outputs"]) -> Array:
    return jax.lax.dot_general(grad, matrix, (((1,), (1,)), ((), ())), preferred_element_type=jnp.float32)


@jax.custom_vjp
def _picked_product(
    x: Float[Array, "B T inputs"], matrices: Apart, number: Int[Array, ""]
) -> Float[Array, "B T outputs"]:
    """Multiplies by one of the matrices. JAX's own gradient of a switch would save a copy of it."""
    return _pick(_forward_product, x, matrices, number)


def _picked_forward(
    x: CustomVJPPrimal, matrices: tuple[CustomVJPPrimal, ...], number: CustomVJPPrimal
) -> tuple[Array, tuple[Array | None, Picked]]:
    picked = Picked(tuple(matrix.value for matrix in matrices), number.value)
    trained = any(matrix.perturbed for matrix in matrices)
    return _pick(_forward_product, x.value, *picked), (x.value if trained else None, picked)


def _picked_backward(saved: tuple[Array | None, Picked], grad: Array) -> tuple[Array, Apart | None, None]:
    x, (matrices, number) = saved
    x_grad = _pick(_backward_product, grad, matrices, number)
    if x is None:
        return x_grad, None, None
    matrix_grad = jnp.einsum("bti,bto->io", x, grad).astype(matrices[0].dtype)
    return x_grad, tuple(jnp.where(number == n, matrix_grad, 0) for n in range(len(matrices))), None


_picked_product.defvjp(_picked_forward, _picked_backward, symbolic_zeros=True)


@jax.custom_jvp
def recalled(computed: Array, known: Array) -> Array:
    """Returns the known value with the computed one's derivative, so the computation is dropped."""
    return known


recalled.defjvp(lambda values, tangents: (values[1], tangents[0]))

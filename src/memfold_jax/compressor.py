"""The Perceiver that folds any number of encoder states into K soft vectors.

Axes: B rows, N encoder states, K soft vectors, D the backbone's width, W the compressor's.
"""

import math
from typing import Self

import chex
import jax
import jax.numpy as jnp
from flax import nnx
from jaxtyping import Array, Bool, Float, PRNGKeyArray
from pydantic import PositiveInt, model_validator

from memfold_jax._attention import KernelSettings, attend
from memfold_jax._settings import Settings

__all__ = ["Compressor", "CompressorSettings"]

_SALIENCE_BOUND = 8.0  # Of the logarithm, so that no weight overflows or vanishes.


class CompressorSettings(Settings):
    """The defaults are the paper's. The last two are our additions, for a short training budget.

    `standardize` scales the encoder's features by their training statistics. `slice_residual` adds to query k
    a mean of the k-th slice of the states, weighted by a learned salience, which also tells it their order.
    """

    vectors: PositiveInt = 256
    width: PositiveInt = 768
    layers: PositiveInt = 2
    heads: PositiveInt = 12
    context_residual: bool = False
    standardize: bool = False
    slice_residual: bool = False

    @model_validator(mode="after")
    def _heads_divide(self) -> Self:
        if self.width % self.heads:
            raise ValueError(f"width {self.width} must be a multiple of heads, {self.heads}")
        return self


class _Statistic(nnx.Variable):
    """Measured on the training data, and never optimised."""


class Compressor(nnx.Module):
    """Learned queries that attend to the states, then a projection into the reader's embedding space.

    Weights are float32. `dtype` is the precision of the products and of the result.
    """

    def __init__(
        self,
        model_width: int,
        settings: CompressorSettings | None = None,
        *,
        rngs: nnx.Rngs,
        dtype: jax.typing.DTypeLike = jnp.float32,
        kernels: KernelSettings | None = None,
    ) -> None:
        self.settings = settings = settings or CompressorSettings()
        self.dtype = jnp.dtype(dtype)
        width = settings.width
        if settings.standardize:
            self.feature_mean = _Statistic(jnp.zeros(model_width))
            self.feature_std = _Statistic(jnp.ones(model_width))
        if settings.context_residual:
            self.context_gate = nnx.Param(jnp.ones(()))
        if settings.slice_residual:
            self.salience = nnx.Param(jnp.zeros(model_width))
        self.context_projection = _Linear(model_width, width, rngs.params())
        self.queries = nnx.Param(0.02 * jax.random.normal(rngs.params(), (settings.vectors, width)))
        # One key for all: the authors' layers start as copies of a single draw.
        key = rngs.params()
        self.layers = nnx.List(
            [_Layer(settings, kernels or KernelSettings(), key) for _ in range(settings.layers)]
        )
        self.output_norm = _LayerNorm(width)
        self.projection = _Linear(width, model_width, rngs.params())
        self.projection_norm = _LayerNorm(model_width)
        self.log_scale = nnx.Param(jnp.full((), math.log(0.02), jnp.float32))

    def __call__(
        self, states: Float[Array, "B N D"], mask: Bool[Array, "B N"] | None = None
    ) -> Float[Array, "B K D"]:
        """`mask` marks the real states, which come first in each row."""
        chex.assert_shape(states, (None, None, self.context_projection.kernel.shape[0]))
        mask = jnp.ones(states.shape[:2], bool) if mask is None else mask
        chex.assert_shape(mask, states.shape[:2])
        count = jnp.maximum(mask.sum(axis=1), 1)
        states = jnp.where(mask[..., None], states, 0)
        if self.settings.standardize:
            states = (states - self.feature_mean[...][None, None]) / self.feature_std[...][None, None]
            # The first token's state is hundreds of times the size of the others.
            states *= jax.lax.rsqrt(jnp.square(states).mean(axis=-1, keepdims=True) + 1e-6)
        context = self.context_projection(states.astype(self.dtype))
        latents = jnp.broadcast_to(self.queries[...], (len(states), *self.queries.shape))
        if self.settings.context_residual:
            mean = jnp.where(mask[..., None], context, 0).sum(axis=1, dtype=jnp.float32) / count[:, None]
            latents += self.context_gate[...] * mean[:, None]
        if self.settings.slice_residual:
            salience = jnp.exp(_SALIENCE_BOUND * jnp.tanh(states @ self.salience[...] / _SALIENCE_BOUND))
            latents += _slice_means(context, jnp.where(mask, salience, 0), latents.shape[1])
        for layer in self.layers:
            latents = layer(latents, context, mask)
        vectors = self.projection_norm(self.projection(self.output_norm(latents).astype(self.dtype)))
        return (jnp.exp(self.log_scale[...]) * vectors).astype(self.dtype)


def _slice_means(
    values: Float[Array, "B N W"], weights: Float[Array, "B N"], count: int
) -> Float[Array, "B K W"]:
    """Weighted means over `count` equal slices of each row. Padding has weight 0.

    A value on a boundary counts in part for each side, so a row may be shorter than `count`.
    """
    edges = (weights > 0).sum(axis=1)[:, None, None] * jnp.linspace(0, 1, count + 1)[None, :, None]
    starts = jnp.arange(values.shape[1])[None, None]
    shares = (jnp.minimum(edges[:, 1:], starts + 1) - jnp.maximum(edges[:, :-1], starts)).clip(0) * weights[
        :, None
    ]
    return jnp.matmul(
        shares / jnp.maximum(shares.sum(axis=-1, keepdims=True), 1e-12), values, precision="highest"
    )


class _Layer(nnx.Module):
    def __init__(self, settings: CompressorSettings, kernels: KernelSettings, key: PRNGKeyArray) -> None:
        keys, width = jax.random.split(key, 4), settings.width
        self.self_norm, self.cross_norm, self.mlp_norm = (_LayerNorm(width) for _ in range(3))
        self.self_attention = _Attention(width, settings.heads, kernels, keys[0])
        self.cross_attention = _Attention(width, settings.heads, kernels, keys[1])
        self.up = _Linear(width, 4 * width, keys[2])
        self.down = _Linear(4 * width, width, keys[3])

    def __call__(
        self, latents: Float[Array, "B K W"], context: Float[Array, "B N W"], mask: Bool[Array, "B N"]
    ) -> Float[Array, "B K W"]:
        normed = self.self_norm(latents).astype(context.dtype)
        latents += self.self_attention(normed, normed, None)
        latents += self.cross_attention(self.cross_norm(latents).astype(context.dtype), context, mask)
        hidden = self.up(self.mlp_norm(latents).astype(context.dtype))
        return latents + self.down(jax.nn.gelu(hidden, approximate=False))


class _Attention(nnx.Module):
    def __init__(self, width: int, heads: int, kernels: KernelSettings, key: PRNGKeyArray) -> None:
        self.heads, self.kernels = heads, kernels
        keys = jax.random.split(key, 4)
        xavier = math.sqrt(6 / (4 * width))  # Of the packed [3W, W] matrix that PyTorch draws.
        self.query, self.key, self.value = (
            _Linear(width, width, keys[index], bound=xavier, zero_bias=True) for index in range(3)
        )
        self.output = _Linear(width, width, keys[3], zero_bias=True)

    def __call__(
        self, latents: Float[Array, "B K W"], context: Float[Array, "B N W"], mask: Bool[Array, "B N"] | None
    ) -> Float[Array, "B K W"]:
        q, k, v = (
            array.reshape(*array.shape[:2], self.heads, -1)
            for array in (self.query(latents), self.key(context), self.value(context))
        )
        attended, _ = attend(q, k, v, self.kernels, mask=mask)
        return self.output(attended.reshape(latents.shape))


class _Linear(nnx.Module):
    """Initialised like PyTorch's, and computed in the precision of its input."""

    def __init__(
        self, inputs: int, outputs: int, key: PRNGKeyArray, bound: float = 0, zero_bias: bool = False
    ) -> None:
        bound = bound or inputs**-0.5
        drawn = jax.random.uniform(key, (inputs + 1, outputs), minval=-bound, maxval=bound)
        self.kernel = nnx.Param(drawn[:-1])
        self.bias = nnx.Param(jnp.zeros(outputs) if zero_bias else drawn[-1])

    def __call__(self, x: Float[Array, "B N inputs"]) -> Float[Array, "B N outputs"]:
        product = jnp.matmul(x, self.kernel[...].astype(x.dtype), precision="highest")
        return product + self.bias[...].astype(x.dtype)[None, None]


class _LayerNorm(nnx.Module):
    def __init__(self, width: int) -> None:
        self.scale = nnx.Param(jnp.ones(width))
        self.bias = nnx.Param(jnp.zeros(width))

    def __call__(self, x: Float[Array, "B N W"]) -> Float[Array, "B N W"]:
        centred = x - x.mean(axis=-1, keepdims=True, dtype=jnp.float32)
        normed = centred * jax.lax.rsqrt(jnp.square(centred).mean(axis=-1, keepdims=True) + 1e-5)
        return normed * self.scale[...][None, None] + self.bias[...][None, None]

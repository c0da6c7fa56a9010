"""The Perceiver that folds any number of encoder states into K soft vectors.

Axes: B rows, N encoder states, K soft vectors, D the backbone's width, W the compressor's.
"""

import math
from typing import Literal, NamedTuple, Self

import chex
import jax
import jax.numpy as jnp
from flax import nnx
from jaxtyping import Array, Bool, Float, Int, PRNGKeyArray, Shaped
from pydantic import PositiveInt, model_validator

from memfold_jax.errors import InputError
from memfold_jax.runtime.attention import KernelSettings, attend
from memfold_jax.runtime.sharding import active_mesh
from memfold_jax.settings import Settings

__all__ = ["Compressor", "CompressorSettings"]

_SALIENCE_BOUND = 8.0  # Of the logarithm, so that no weight overflows or vanishes.
_ORDER_OCTAVES = 4

# By name, a weighted sum and its total weight. Both add up over blocks.
_Sums = dict[str, tuple[Array, Array]]


class CompressorSettings(Settings):
    """The defaults are the paper's. The last two are our additions, for a short training budget.

    The kind `anchored` keeps the notes' own embeddings, and uses only `vectors`, `width` and `heads`.
    `standardize` scales the encoder's features by their training statistics. `slice_residual` adds to query k
    a mean of the k-th slice of the states, weighted by a learned salience, which also tells it their order.
    """

    kind: Literal["perceiver", "anchored"] = "perceiver"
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
        for name in ("context_residual", "standardize", "slice_residual"):
            if self.kind == "anchored" and getattr(self, name):
                raise ValueError(f"{name} is a setting of the Perceiver; turn it off for the kind anchored")
        return self


class _Statistic(nnx.Variable):
    """Measured on the training data, and never optimised."""


class _Block(NamedTuple):
    """The states from `start` on, of rows that have `total` in all."""

    states: Float[Array, "B N D"]
    mask: Bool[Array, "B N"]
    start: Int[Array, ""] | int
    total: Int[Array, " B"]


class Compressor(nnx.Module):
    """Learned queries that attend to the states, then a projection into the reader's embedding space.

    Weights are float32. `dtype` is the precision of the products and of the result. If `direct`, a row's
    last state is a question, which is added to the queries, and every state is marked with its age.
    """

    def __init__(
        self,
        model_width: int,
        settings: CompressorSettings | None = None,
        *,
        rngs: nnx.Rngs,
        dtype: jax.typing.DTypeLike = jnp.float32,
        kernels: KernelSettings | None = None,
        direct: bool = False,
    ) -> None:
        self.direct = direct
        self.settings = settings = settings or CompressorSettings()
        if settings.kind != "perceiver":
            raise InputError(
                f"Compressor is the Perceiver, but the settings are of the kind {settings.kind}."
            )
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
        if direct:
            self.question_projection = _Linear(model_width, width, rngs.params())
            self.order_projection = _Linear(3 + 2 * _ORDER_OCTAVES, width, rngs.params())

    def __call__(
        self, states: Float[Array, "B N D"], mask: Bool[Array, "B N"] | None = None
    ) -> Float[Array, "B K D"]:
        """`mask` marks the real states, which come first in each row."""
        active_mesh(states)
        chex.assert_shape(states, (None, None, self.context_projection.kernel.shape[0]))
        mask = jnp.ones(states.shape[:2], bool) if mask is None else mask
        chex.assert_shape(mask, states.shape[:2])
        context, sums = self._read(_Block(states, mask, 0, mask.sum(axis=1)))
        latents = self._first_latents(sums, len(states))
        for layer in self.layers:
            latents = layer.mix(latents, self.dtype)
            latents = layer.absorb(latents, layer.look(latents, context, mask)[0])
        return self._project(latents)

    def _read(self, block: _Block) -> tuple[Float[Array, "B N W"], _Sums]:
        """The keys' inputs, and the block's part of each mean that is added to the queries."""
        states, mask = jnp.where(block.mask[..., None], block.states, 0).astype(jnp.float32), block.mask
        if self.settings.standardize:
            states = (states - self.feature_mean[...][None, None]) / self.feature_std[...][None, None]
            # The first token's state is hundreds of times the size of the others.
            states *= jax.lax.rsqrt(jnp.square(states).mean(axis=-1, keepdims=True) + 1e-6)
        context = self.context_projection(states.astype(self.dtype))
        index, total = block.start + jnp.arange(mask.shape[1]), jnp.maximum(block.total, 1)
        shares = {}
        if self.settings.context_residual:
            shares["context"] = mask[:, None]
        if self.settings.slice_residual:
            salience = jnp.exp(_SALIENCE_BOUND * jnp.tanh(states @ self.salience[...] / _SALIENCE_BOUND))
            weights = jnp.where(mask, salience, 0)
            shares["slices"] = _slice_shares(weights, index, total, self.settings.vectors)
        sums = {name: _weighted_sum(each, context) for name, each in shares.items()}
        if self.direct:
            age = (total[:, None] - 1 - index[None]).clip(0)
            sums["question"] = _weighted_sum((mask & (age == 0))[:, None], states)
            context += self.order_projection(_order_features(age, total).astype(self.dtype))
        return context, sums

    def _first_latents(self, sums: _Sums, rows: int) -> Float[Array, "B K W"]:
        means = {name: values / jnp.maximum(weight, 1e-12) for name, (values, weight) in sums.items()}
        latents = jnp.broadcast_to(self.queries[...], (rows, *self.queries.shape))
        if self.settings.context_residual:
            latents += self.context_gate[...] * means["context"]
        if self.settings.slice_residual:
            latents += means["slices"]
        if self.direct:
            latents += self.question_projection(means["question"])
        return latents

    def _project(self, latents: Float[Array, "B K W"]) -> Float[Array, "B K D"]:
        vectors = self.projection_norm(self.projection(self.output_norm(latents).astype(self.dtype)))
        return (jnp.exp(self.log_scale[...]) * vectors).astype(self.dtype)


def _order_features(age: Int[Array, "B N"], total: Int[Array, " B"]) -> Float[Array, "B N features"]:
    """Of how many states come later. The scale is logarithmic, so the recent past is told apart best."""
    log_age = jnp.log1p(age.astype(jnp.float32))[..., None]
    angles = log_age * 2.0 ** jnp.arange(_ORDER_OCTAVES)[None, None]
    plain = jnp.stack([age == 0, age / total[:, None]], axis=-1)
    return jnp.concatenate([log_age, plain, jnp.sin(angles), jnp.cos(angles)], axis=-1)


def _weighted_sum(
    shares: Shaped[Array, "B K N"], values: Float[Array, "B N W"]
) -> tuple[Float[Array, "B K W"], Float[Array, "B K 1"]]:
    shares = shares.astype(jnp.float32)
    return jnp.matmul(shares, values, precision="highest"), shares.sum(axis=-1, keepdims=True)


def _slice_shares(
    weights: Float[Array, "B N"], index: Int[Array, " N"], total: Int[Array, " B"], count: int
) -> Float[Array, "B K N"]:
    """A value on a boundary counts in part for each side, so a row may be shorter than `count`."""
    edges, starts = total[:, None, None] * jnp.linspace(0, 1, count + 1)[None, :, None], index[None, None]
    overlap = jnp.minimum(edges[:, 1:], starts + 1) - jnp.maximum(edges[:, :-1], starts)
    return overlap.clip(0) * weights[:, None]


def _slice_means(
    values: Float[Array, "B N W"], weights: Float[Array, "B N"], count: int
) -> Float[Array, "B K W"]:
    """Weighted means over `count` equal slices of each row. Padding has weight 0."""
    shares = _slice_shares(weights, jnp.arange(values.shape[1]), (weights > 0).sum(axis=1), count)
    summed, weight = _weighted_sum(shares, values)
    return summed / jnp.maximum(weight, 1e-12)


class _Layer(nnx.Module):
    def __init__(self, settings: CompressorSettings, kernels: KernelSettings, key: PRNGKeyArray) -> None:
        keys, width = jax.random.split(key, 4), settings.width
        self.self_norm, self.cross_norm, self.mlp_norm = (_LayerNorm(width) for _ in range(3))
        self.self_attention = _Attention(width, settings.heads, kernels, keys[0])
        self.cross_attention = _Attention(width, settings.heads, kernels, keys[1])
        self.up = _Linear(width, 4 * width, keys[2])
        self.down = _Linear(4 * width, width, keys[3])

    def mix(self, latents: Float[Array, "B K W"], dtype: jax.typing.DTypeLike) -> Float[Array, "B K W"]:
        normed = self.self_norm(latents).astype(dtype)
        attended, _ = self.self_attention(normed, normed, None)
        return latents + self.self_attention.output(attended.reshape(latents.shape))

    def look(
        self, latents: Float[Array, "B K W"], context: Float[Array, "B N W"], mask: Bool[Array, "B N"]
    ) -> tuple[Float[Array, "B K H Dh"], Float[Array, "B K H"]]:
        return self.cross_attention(self.cross_norm(latents).astype(context.dtype), context, mask)

    def absorb(
        self, latents: Float[Array, "B K W"], attended: Float[Array, "B K H Dh"]
    ) -> Float[Array, "B K W"]:
        latents += self.cross_attention.output(attended.reshape(latents.shape))
        hidden = self.up(self.mlp_norm(latents).astype(attended.dtype))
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
    ) -> tuple[Float[Array, "B K H Dh"], Float[Array, "B K H"]]:
        """The heads' results before the `output` projection, and their log-sum-exp."""
        q, k, v = (
            array.reshape(*array.shape[:2], self.heads, -1)
            for array in (self.query(latents), self.key(context), self.value(context))
        )
        return attend(q, k, v, self.kernels, mask=mask)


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

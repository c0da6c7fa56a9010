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
from pydantic import NonNegativeInt, PositiveInt, model_validator

from memfold_jax.compressor.layers import Attention, Linear, layer_norm
from memfold_jax.runtime.attention import KernelSettings
from memfold_jax.runtime.sharding import active_mesh
from memfold_jax.settings import Settings, validated

__all__ = ["Compressor", "CompressorSettings"]

_SALIENCE_BOUND = 8.0  # Of the logarithm, so that no weight overflows or vanishes.
_ORDER_OCTAVES = 4
_OTHER_KINDS = "It is the Perceiver. A recipe builds the anchored compressor, with compressor.kind=anchored."

# By name, a weighted sum and its total weight. Both add up over blocks.
_Sums = dict[str, tuple[Array, Array]]


class CompressorSettings(Settings):
    """Sets up the compressor. The defaults are the paper's.

    Only a recipe builds the kind `anchored`, which uses `vectors`, `width`, `heads`, `scorer_width` and
    `order`.

    Attributes:
      kind: The paper's `perceiver`, or `anchored`, which keeps the embeddings of the memory's best words.
      vectors: The number K of soft vectors. The anchored compressor gives at most so many.
      width: The width of the Perceiver, or of the anchored compressor's correction.
      layers: The number of the Perceiver's layers.
      heads: The number of attention heads, which must divide `width`.
      scorer_width: The width of the anchored compressor's scorer. With 0 it has none, and runs no encoder.
      order: `time` lists the anchors as they stand in the notes. `relevance` puts the best phrases first,
        which helps recall, but hides what changed and what replied to what.
      context_residual: Whether the states' gated mean is added to each of the Perceiver's queries.
      standardize: Whether the Perceiver scales features by their training statistics, and each state to unit
        size. A few features, and the first token, are otherwise far larger than the rest.
      slice_residual: Whether the Perceiver adds to query k a mean of the k-th slice of the states, weighted
        by a learned salience. The published compressor has no such signal of order, and learns `align`
        slowly.
    """

    kind: Literal["perceiver", "anchored"] = "perceiver"
    vectors: PositiveInt = 256
    width: PositiveInt = 768
    layers: PositiveInt = 2
    heads: PositiveInt = 12
    scorer_width: NonNegativeInt = 0
    order: Literal["time", "relevance"] = "time"
    context_residual: bool = False
    standardize: bool = False
    slice_residual: bool = False

    @model_validator(mode="after")
    def _heads_divide(self) -> Self:
        if self.width % self.heads:
            raise ValueError(f"width {self.width} must be a multiple of heads, {self.heads}")
        return self


class _PerceiverOnly(Settings):
    kind: Literal["perceiver"]


class _Statistic(nnx.Variable):
    """Measured on the training data, and never optimised."""


class StateBlock(NamedTuple):
    """The states from `start` on, of rows that have `total` in all."""

    states: Float[Array, "B N D"]
    mask: Bool[Array, "B N"]
    start: Int[Array, ""] | int
    total: Int[Array, " B"]


class Compressor(nnx.Module):
    """Learned queries that attend to the states, then a projection into the reader's embedding space."""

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
        """Makes new weights.

        Args:
          model_width: The backbone's, which the states and the vectors have.
          settings: Its sizes. By default they are the paper's.
          rngs: For the initial values.
          dtype: The precision of the products and of the result. Weights are float32.
          kernels: The form of attention. By default it is chosen for the device.
          direct: Whether a row's last state is a question, which is added to the queries. Every state is then
            marked with its age.

        Raises:
          InputError: If the settings are of another kind than `perceiver`.
        """
        settings = settings or CompressorSettings()
        validated(_PerceiverOnly, {"kind": settings.kind}, "Compressor", remedy=_OTHER_KINDS)
        self.direct = direct
        self.settings = settings
        self.dtype = jnp.dtype(dtype)
        width = settings.width
        if settings.standardize:
            self.feature_mean = _Statistic(jnp.zeros(model_width))
            self.feature_std = _Statistic(jnp.ones(model_width))
        if settings.context_residual:
            self.context_gate = nnx.Param(jnp.ones(()))
        if settings.slice_residual:
            self.salience = nnx.Param(jnp.zeros(model_width))
        self.context_projection = Linear(model_width, width, rngs.params())
        self.queries = nnx.Param(0.02 * jax.random.normal(rngs.params(), (settings.vectors, width)))
        # One key for all: the authors' layers start as copies of a single draw.
        key = rngs.params()
        self.layers = nnx.List(
            [PerceiverLayer(settings, kernels or KernelSettings(), key) for _ in range(settings.layers)]
        )
        self.output_norm = layer_norm(width)
        self.projection = Linear(width, model_width, rngs.params())
        self.projection_norm = layer_norm(model_width)
        self.log_scale = nnx.Param(jnp.full((), math.log(0.02), jnp.float32))
        if direct:
            self.question_projection = Linear(model_width, width, rngs.params())
            self.order_projection = Linear(3 + 2 * _ORDER_OCTAVES, width, rngs.params())

    def __call__(
        self, states: Float[Array, "B N D"], mask: Bool[Array, "B N"] | None = None
    ) -> Float[Array, "B K D"]:
        """Folds the states.

        Args:
          states: The encoder's.
          mask: Marks the real states, which come first in each row. By default all are.

        Returns:
          K vectors for each row.
        """
        active_mesh(states)
        chex.assert_shape(states, (None, None, self.context_projection.kernel.shape[0]))
        mask = jnp.ones(states.shape[:2], bool) if mask is None else mask
        chex.assert_shape(mask, states.shape[:2])
        context, sums = self._read(StateBlock(states, mask, 0, mask.sum(axis=1)))
        latents = self._first_latents(sums, len(states))
        for layer in self.layers:
            latents = layer.self_attend(latents, self.dtype)
            latents = layer.feed_forward(latents, layer.cross_attend(latents, context, mask)[0])
        return self._project(latents)

    def _read(self, block: StateBlock) -> tuple[Float[Array, "B N W"], _Sums]:
        """Returns the keys' inputs, and the block's part of each mean that is added to the queries."""
        mask = block.mask
        states = jnp.where(mask[..., None], block.states, 0).astype(jnp.float32)
        if self.settings.standardize:
            # A step that differentiates all the weights must leave these as they were measured.
            mean = jax.lax.stop_gradient(self.feature_mean[...])
            std = jax.lax.stop_gradient(self.feature_std[...])
            states = (states - mean[None, None]) / std[None, None]
            # The first token's state is hundreds of times the size of the others.
            states *= jax.lax.rsqrt(jnp.square(states).mean(axis=-1, keepdims=True) + 1e-6)
        context = self.context_projection(states.astype(self.dtype))
        index = block.start + jnp.arange(mask.shape[1])
        total = jnp.maximum(block.total, 1)
        shares = {}
        if self.settings.context_residual:
            shares["context"] = mask[:, None]
        if self.settings.slice_residual:
            salience = jnp.exp(_SALIENCE_BOUND * jnp.tanh(states @ self.salience[...] / _SALIENCE_BOUND))
            weights = jnp.where(mask, salience, 0)
            shares["slices"] = _slice_shares(weights, index, total, self.settings.vectors)
        sums = {name: _weighted_sum(share, context) for name, share in shares.items()}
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
    """Encodes how many states come later, by its logarithm, so the recent past is told apart best."""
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
    """Returns each value's share in each slice. One on a boundary counts in part for both sides."""
    edges = total[:, None, None] * jnp.linspace(0, 1, count + 1)[None, :, None]
    starts = index[None, None]
    overlap = jnp.minimum(edges[:, 1:], starts + 1) - jnp.maximum(edges[:, :-1], starts)
    return overlap.clip(0) * weights[:, None]


def slice_means(
    values: Float[Array, "B N W"], weights: Float[Array, "B N"], count: int
) -> Float[Array, "B K W"]:
    """Returns weighted means over `count` equal slices of each row. Padding has weight 0."""
    shares = _slice_shares(weights, jnp.arange(values.shape[1]), (weights > 0).sum(axis=1), count)
    summed, weight = _weighted_sum(shares, values)
    return summed / jnp.maximum(weight, 1e-12)


class PerceiverLayer(nnx.Module):
    def __init__(self, settings: CompressorSettings, kernels: KernelSettings, key: PRNGKeyArray) -> None:
        keys = jax.random.split(key, 4)
        width = settings.width
        self.self_norm = layer_norm(width)
        self.cross_norm = layer_norm(width)
        self.mlp_norm = layer_norm(width)
        self.self_attention = Attention(width, settings.heads, kernels, keys[0])
        self.cross_attention = Attention(width, settings.heads, kernels, keys[1])
        self.up = Linear(width, 4 * width, keys[2])
        self.down = Linear(4 * width, width, keys[3])

    def self_attend(
        self, latents: Float[Array, "B K W"], dtype: jax.typing.DTypeLike
    ) -> Float[Array, "B K W"]:
        normed = self.self_norm(latents).astype(dtype)
        attended, _ = self.self_attention(normed, normed, None)
        return latents + self.self_attention.output(attended.reshape(latents.shape))

    def cross_attend(
        self, latents: Float[Array, "B K W"], context: Float[Array, "B N W"], mask: Bool[Array, "B N"]
    ) -> tuple[Float[Array, "B K H Dh"], Float[Array, "B K H"]]:
        return self.cross_attention(self.cross_norm(latents).astype(context.dtype), context, mask)

    def feed_forward(
        self, latents: Float[Array, "B K W"], attended: Float[Array, "B K H Dh"]
    ) -> Float[Array, "B K W"]:
        latents += self.cross_attention.output(attended.reshape(latents.shape))
        hidden = self.up(self.mlp_norm(latents).astype(attended.dtype))
        return latents + self.down(jax.nn.gelu(hidden, approximate=False))

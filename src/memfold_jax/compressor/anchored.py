"""The anchored compressor: the notes' own embeddings, into which what does not fit is folded.

Axes: B rows, N tokens of notes, K soft vectors, D the backbone's width, W the compressor's, H heads of Dh.
"""

import math
from collections.abc import Mapping, Sequence
from typing import ClassVar

import jax
import jax.numpy as jnp
from flax import nnx
from jaxtyping import Array, Bool, Float, Int, PRNGKeyArray

from memfold_jax.backbone import Adapter, Backbone
from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.backbone.decoder import token_positions
from memfold_jax.compressor.base import Features, MemoryCompressor
from memfold_jax.compressor.perceiver_network import CompressorSettings
from memfold_jax.compressor.salience import scored_tokens
from memfold_jax.memory.encoder import Encoder
from memfold_jax.memory.schema import TextMemory
from memfold_jax.runtime.attention import KernelSettings, attend

_CORRECTION_SCALE = 0.02  # Embeddings are small, and a correction should take many updates to rival them.
_NEARNESS = 1.5  # Scales the position code, by which an anchor favours its neighbours.


class Anchored(MemoryCompressor):
    """Keeps the embeddings of the K tokens that matter most, in order, or of all if there are no more."""

    reads_question: ClassVar[bool] = True
    warm_starts: ClassVar[tuple[str, ...]] = ()

    settings: CompressorSettings = CompressorSettings(kind="anchored")
    kernels: KernelSettings = KernelSettings()

    @property
    def most_vectors(self) -> int:
        return self.settings.vectors

    def beyond_bundles(self) -> list[str]:
        return ["compressor.kind=anchored"]

    def init(self, key: PRNGKeyArray, config: BackboneConfig) -> nnx.Module:
        return AnchoredWeights(config.width, self.settings, self.kernels, nnx.Rngs(key))

    def prepare(
        self, encoder: Encoder, memories: Sequence[TextMemory], questions: Sequence[str]
    ) -> list[Features]:
        notes = (
            scored_tokens(encoder.model.tokenizer, memory, question)
            for memory, question in zip(memories, questions, strict=True)
        )
        return [Features(tokens._asdict(), min(len(tokens.ids), self.most_vectors)) for tokens in notes]


class AnchoredWeights(nnx.Module):
    """Holds the learned part. Its two outputs, a word's score and an anchor's correction, start at zero."""

    def __init__(
        self, model_width: int, settings: CompressorSettings, kernels: KernelSettings, rngs: nnx.Rngs
    ) -> None:
        self.vectors = settings.vectors
        self.heads = settings.heads
        self.kernels = kernels

        def linear(inputs: int, outputs: int, zero: bool = False) -> nnx.Linear:
            initialiser = nnx.initializers.zeros if zero else nnx.initializers.lecun_normal()
            return nnx.Linear(
                inputs, outputs, use_bias=False, kernel_init=initialiser, precision="highest", rngs=rngs
            )

        width = settings.width
        self.norm = nnx.LayerNorm(model_width, rngs=rngs)
        self.read = linear(model_width, width)
        self.hints = linear(2, width)
        self.query = linear(width, width)
        self.key = linear(width, width)
        self.value = linear(width, width)
        self.score = linear(width, 1, zero=True)
        self.output = linear(width, model_width, zero=True)

    def __call__(
        self, features: Mapping[str, Array], backbone: Backbone, adapter: Adapter | None
    ) -> Float[Array, "B K D"]:
        embeddings = backbone.embed(features["ids"]).astype(jnp.float32)
        real = token_positions(embeddings) < features["ids_length"][:, None]
        hints = jnp.stack([jnp.exp(features["scores"]), features["asked"]], axis=-1)
        hidden = self.read(self.norm(embeddings)) + self.hints(hints)
        learned = jnp.tanh(self.score(jax.nn.gelu(hidden)))[..., 0]
        scores = features["scores"] + _word_means(learned, features["words"], real)
        ranks = _with_negations_raised(scores, features["scopes"], features["heads"])
        selection = select_anchors(ranks, real, self.vectors)
        dropped = real & ~selection.any(axis=1)
        return _take(selection, embeddings) + self._fold(hidden, scores, selection, dropped)

    def _fold(
        self,
        hidden: Float[Array, "B N W"],
        scores: Float[Array, "B N"],
        selection: Bool[Array, "B K N"],
        dropped: Bool[Array, "B N"],
    ) -> Float[Array, "B K D"]:
        """Returns each anchor's correction, from attention to the dropped tokens. With none, it is zero."""
        size = hidden.shape[-1] // self.heads
        position_code = jnp.tile(_NEARNESS * _position_code(hidden.shape[1], size), self.heads)[None]
        q = _take(selection, self.query(hidden) + position_code)
        k = self.key(hidden) + position_code
        v = self.value(hidden)
        q, k, v = (array.reshape(*array.shape[:2], self.heads, size) for array in (q, k, v))
        # A head's last channel adds the score to the logit. The choice of anchors has no gradient, so this
        # is how the scores learn which words the reader needs.
        last = (jnp.arange(size) == size - 1)[None, None, None]
        q = jnp.where(last, math.sqrt(size), q)
        k = jnp.where(last, scores[..., None, None], k)
        attended, _ = attend(q, k, v, self.kernels, mask=dropped)
        return _CORRECTION_SCALE * self.output(attended.reshape(*q.shape[:2], -1))


def select_anchors(scores: Float[Array, "B N"], real: Bool[Array, "B N"], count: int) -> Bool[Array, "B K N"]:
    """Marks in row k the k-th of the `count` best real tokens, in their order. A tie goes to the earlier."""
    order = jnp.argsort(jnp.where(real, -jax.lax.stop_gradient(scores), jnp.inf), axis=1, stable=True)
    kept = real & (jnp.argsort(order, axis=1) < count)
    return kept[:, None] & ((kept.cumsum(axis=1) - 1)[:, None] == jnp.arange(count)[None, :, None])


def _with_negations_raised(
    scores: Float[Array, "B N"], scopes: Int[Array, "B N"], heads: Bool[Array, "B N"]
) -> Float[Array, "B N"]:
    """Gives a negation the best score in its scope. It comes first there, so it wins the tie."""
    same_scope = scopes[:, :, None] == scopes[:, None]
    return jnp.where(heads, jnp.where(same_scope, scores[:, None], -jnp.inf).max(axis=-1), scores)


def _take(selection: Bool[Array, "B K N"], values: Float[Array, "B N W"]) -> Float[Array, "B K W"]:
    # A product, since XLA can miscompile the gradient of a gather whose tokens are split among devices.
    return jnp.matmul(selection.astype(values.dtype), values, precision="highest")


def _word_means(
    values: Float[Array, "B N"], words: Int[Array, "B N"], real: Bool[Array, "B N"]
) -> Float[Array, "B N"]:
    same = (words[:, :, None] == words[:, None]) & real[:, None]
    return jnp.where(same, values[:, None], 0).sum(axis=-1) / jnp.maximum(same.sum(axis=-1), 1)


def _position_code(length: int, size: int) -> Float[Array, "N Dh"]:
    """Returns pairs of sines and cosines, whose product is largest for near positions."""
    channels = jnp.arange(size)[None]
    angles = jnp.arange(length)[:, None] * 100.0 ** (-(channels // 2) / (size / 2))
    return jnp.where(channels % 2, jnp.sin(angles), jnp.cos(angles))

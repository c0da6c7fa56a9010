"""The anchored compressor: the notes' own embeddings, into which what does not fit is folded.

Axes: B rows, N tokens of notes, K soft vectors, D the backbone's width, W the compressor's, H heads of Dh.
"""

import math
from collections.abc import Mapping, Sequence
from typing import ClassVar

import jax
import jax.numpy as jnp
import numpy as np
from flax import nnx
from jaxtyping import Array, Bool, Float, Int, PRNGKeyArray

from memfold_jax.backbone import Adapter, Backbone
from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.backbone.decoder import token_positions
from memfold_jax.backbone.inference.language_model import LanguageModel, Query
from memfold_jax.compressor.attention import attention_to_notes, feature_count, passage_of
from memfold_jax.compressor.base import Features, MemoryCompressor
from memfold_jax.compressor.perceiver_network import CompressorSettings
from memfold_jax.compressor.salience import scored_tokens
from memfold_jax.compressor.scorer import Scorer, group_means
from memfold_jax.memory.encoder import Encoder, EncoderSettings
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.notes import GAP
from memfold_jax.runtime.attention import KernelSettings, attend

_CORRECTION_SCALE = 0.02  # Embeddings are small, and a correction should take many updates to rival them.
_NEARNESS = 1.5  # Scales the position code, by which an anchor favours its neighbours.
_MARKS = 4
_SEPARATOR = 0.6  # The share of a separator's embedding with which its mark starts.
_FALL = 0.7  # For each word between, in what a word's learned score lends to the rank of another.
_LOWEST_MARKED = -8.0  # Scores that are further below the best than this are marked alike.


class Anchored(MemoryCompressor):
    """Keeps the embeddings of the K tokens that matter most, or of all if there are no more.

    Attributes:
      settings: The recipe's `compressor`.
      encoder: The recipe's `encoder`, whose `layer` says how deep the scorer's features go.
      kernels: The recipe's `kernels`.
    """

    reads_question: ClassVar[bool] = True
    warm_starts: ClassVar[tuple[str, ...]] = ()

    settings: CompressorSettings = CompressorSettings(kind="anchored")
    encoder: EncoderSettings = EncoderSettings()
    kernels: KernelSettings = KernelSettings()

    @property
    def most_vectors(self) -> int:
        return self.settings.vectors

    @property
    def top(self) -> tuple[str, ...]:
        """Names the marks, if there is a scorer. The correction gains nothing beside them."""
        return ("marks.",) if self.settings.scorer_width else ("",)

    def beyond_bundles(self) -> list[str]:
        return ["compressor.kind=anchored"]

    def init(self, key: PRNGKeyArray, config: BackboneConfig) -> nnx.Module:
        features = feature_count(config, self.encoder.depth(config))
        return AnchoredWeights(config.width, features, self.settings, self.kernels, nnx.Rngs(key))

    def starting_arrays(self, model: LanguageModel) -> dict[str, np.ndarray]:
        """Starts the marks of a gap and a new line from those tokens, which the reader knows already."""
        if not self.settings.scorer_width:
            return {}
        separators = [model.tokenizer.encode(text)[-1] for text in (f" {GAP}", "\n")]
        embeddings = _SEPARATOR * model.embeddings(Query(separators))
        return {"marks.kernel": np.pad(embeddings, ((_MARKS - len(separators), 0), (0, 0)))}

    def prepare(
        self, encoder: Encoder, memories: Sequence[TextMemory], questions: Sequence[str]
    ) -> list[Features]:
        tokenizer = encoder.model.tokenizer
        notes = [
            scored_tokens(tokenizer, memory, question)._asdict()
            for memory, question in zip(memories, questions, strict=True)
        ]
        if self.settings.scorer_width:
            passages = [
                passage_of(tokenizer, arrays["ids"], question)
                for arrays, question in zip(notes, questions, strict=True)
            ]
            for arrays, attention in zip(notes, attention_to_notes(encoder, passages), strict=True):
                arrays["attention"] = attention
        return [Features(arrays, min(len(arrays["ids"]), self.most_vectors)) for arrays in notes]


class AnchoredWeights(nnx.Module):
    """Holds the learned part. A new one adds nothing to a word's score or to an anchor."""

    def __init__(
        self,
        model_width: int,
        attention_features: int,
        settings: CompressorSettings,
        kernels: KernelSettings,
        rngs: nnx.Rngs,
    ) -> None:
        self.vectors = settings.vectors
        self.order = settings.order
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
        has_scorer = settings.scorer_width > 0
        self.scorer = Scorer(attention_features, settings.scorer_width, rngs) if has_scorer else None
        self.marks = linear(_MARKS, model_width, zero=True) if has_scorer else None

    def __call__(
        self, features: Mapping[str, Array], backbone: Backbone, adapter: Adapter | None
    ) -> Float[Array, "B K D"]:
        embeddings = backbone.embed(features["ids"]).astype(jnp.float32)
        hidden, scores, ranks = self.ranked(features, embeddings)
        real = real_tokens(features)
        selection = select_anchors(ranks, real, self.vectors)
        if self.order == "relevance":
            selection = _best_phrases_first(selection, scores, features)
        dropped = real & ~selection.any(axis=1)
        vectors = _take(selection, embeddings) + self._fold(hidden, scores, selection, dropped)
        if self.marks is None:
            return vectors
        return vectors + self.marks(_marks(scores, features["lines"], real, selection))

    def ranked(
        self, features: Mapping[str, Array], embeddings: Float[Array, "B N D"]
    ) -> tuple[Float[Array, "B N W"], Float[Array, "B N"], Float[Array, "B N"]]:
        """Returns each token's hidden state, its score, and the rank by which it is kept."""
        real = real_tokens(features)
        hints = jnp.stack([jnp.exp(features["scores"]), features["asked"]], axis=-1)
        hidden = self.read(self.norm(embeddings)) + self.hints(hints)
        adjustment = jnp.tanh(self.score(jax.nn.gelu(hidden)))
        table = features["scores"] + group_means(adjustment, features["words"], real)[..., 0]
        learned = self.learned_scores(features)
        ranks = table + _with_neighbours_raised(learned, features["words"], features["lines"], real)
        return hidden, table + learned, _with_needed_raised(ranks, features["words"], features["needs"], real)

    def learned_scores(self, features: Mapping[str, Array]) -> Float[Array, "B N"]:
        """Returns what the scorer adds to each word's score."""
        if self.scorer is None:
            return jnp.zeros_like(features["scores"])
        real = real_tokens(features)
        return group_means(self.scorer(features, real)[..., None], features["words"], real)[..., 0]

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


def _best_phrases_first(
    selection: Bool[Array, "B K N"], scores: Float[Array, "B N"], features: Mapping[str, Array]
) -> Bool[Array, "B K N"]:
    """Lists the runs of anchors by their best scores. A word that another needs still comes before it."""
    kept = selection.any(axis=1)
    raised = _with_needed_raised(jax.lax.stop_gradient(scores), features["words"], features["needs"], kept)
    phrases = (~kept).cumsum(axis=1) + features["lines"]  # It rises at each gap and each new line.
    same_phrase = (phrases[:, :, None] == phrases[:, None]) & kept[:, None]
    of_token = jnp.where(same_phrase, raised[:, None], -jnp.inf).max(axis=-1)
    of_anchor = jnp.where(selection, of_token[:, None], -jnp.inf).max(axis=-1)
    order = jnp.argsort(-of_anchor, axis=1, stable=True)
    return jnp.take_along_axis(selection, order[..., None], axis=1)


def real_tokens(features: Mapping[str, Array]) -> Bool[Array, "B N"]:
    return token_positions(features["ids"]) < features["ids_length"][:, None]


def _with_neighbours_raised(
    scores: Float[Array, "B N"], words: Int[Array, "B N"], lines: Int[Array, "B N"], real: Bool[Array, "B N"]
) -> Float[Array, "B N"]:
    """Lets a word lift those beside it, since a phrase reads better than as many scattered words."""
    lent = scores[:, None] - _FALL * jnp.abs(words[:, :, None] - words[:, None])
    same_line = (lines[:, :, None] == lines[:, None]) & real[:, None]
    return jnp.maximum(scores, lent.max(axis=-1, where=same_line, initial=-jnp.inf))


def _with_needed_raised(
    scores: Float[Array, "B N"],
    words: Int[Array, "B N"],
    needs: Int[Array, "B N needs"],
    real: Bool[Array, "B N"],
) -> Float[Array, "B N"]:
    """Gives a word the best score of those that need it. It comes before them, so it wins the tie."""
    needed_by = (words[:, :, None, None] == needs[:, None]).any(axis=-1) & real[:, None]
    return jnp.maximum(scores, jnp.where(needed_by, scores[:, None], -jnp.inf).max(axis=-1))


def _marks(
    scores: Float[Array, "B N"],
    lines: Int[Array, "B N"],
    real: Bool[Array, "B N"],
    selection: Bool[Array, "B K N"],
) -> Float[Array, "B K marks"]:
    """Returns what text would spend tokens to say of each anchor: its score, a gap before it, a new line."""
    best = scores.max(axis=1, keepdims=True, where=real, initial=-jnp.inf)
    below_best = jnp.where(real, scores - best, 0).clip(_LOWEST_MARKED)
    follows_gap = ~jnp.pad(selection.any(axis=1), ((0, 0), (1, 0)), constant_values=True)[:, :-1]
    by_token = [jnp.exp(below_best), 1 - below_best / _LOWEST_MARKED, follows_gap, lines]
    likelihood, level, gap, line = jnp.unstack(_take(selection, jnp.stack(by_token, axis=-1)), axis=-1)
    new_line = jnp.abs(jnp.diff(line, axis=1, prepend=line[:, :1])) > 0.5
    return jnp.stack([likelihood, level, gap, new_line], axis=-1)


def _take(selection: Bool[Array, "B K N"], values: Float[Array, "B N W"]) -> Float[Array, "B K W"]:
    # A product, since XLA can miscompile the gradient of a gather whose tokens are split among devices.
    return jnp.matmul(selection.astype(values.dtype), values, precision="highest")


def _position_code(length: int, size: int) -> Float[Array, "N Dh"]:
    """Returns pairs of sines and cosines, whose product is largest for near positions."""
    channels = jnp.arange(size)[None]
    angles = jnp.arange(length)[:, None] * 100.0 ** (-(channels // 2) / (size / 2))
    return jnp.where(channels % 2, jnp.sin(angles), jnp.cos(angles))

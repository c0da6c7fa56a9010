"""The fair control for soft vectors: K tokens of plain text, chosen by a trained run's own scorer."""

import itertools
from collections.abc import Mapping, Sequence
from typing import ClassVar, Literal

import jax
import numpy as np
from flax import nnx
from jaxtyping import Array, Float, Int, PRNGKeyArray

from memfold_jax.backbone import Adapter, Backbone
from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.backbone.inference.batching import map_rows
from memfold_jax.backbone.tokenizer import ChatTokenizer
from memfold_jax.compressor.base import FeatureBatch, Features, MemoryCompressor
from memfold_jax.memory.encoder import Encoder
from memfold_jax.memory.schema import TextMemory
from memfold_jax.method import load_params
from memfold_jax.recipes.parts import compressor_of
from memfold_jax.runs.folder import RunFolder

Form = Literal["in_order", "gaps_marked", "best_first"]


class ScoredText(MemoryCompressor):
    """Gives the embeddings of a text, unchanged.

    `in_order` spends every token on the notes. `gaps_marked` spends one on each gap or new line, and
    `best_first` does so too and lists the runs of words by their scores.
    """

    reads_question: ClassVar[bool] = True
    warm_starts: ClassVar[tuple[str, ...]] = ()

    run: str
    form: Form
    tokens: int

    @property
    def most_vectors(self) -> int:
        return self.tokens

    def init(self, key: PRNGKeyArray, config: BackboneConfig) -> nnx.Module:
        return _Embeddings()

    def prepare(
        self, encoder: Encoder, memories: Sequence[TextMemory], questions: Sequence[str]
    ) -> list[Features]:
        texts = [
            self._text(encoder.model.tokenizer, features.arrays, scores, ranks)
            for features, scores, ranks in scored(self.run, encoder, memories, questions)
        ]
        return [Features({"ids": np.pad(ids, (0, self.tokens - len(ids)))}, len(ids)) for ids in texts]

    def _text(
        self,
        tokenizer: ChatTokenizer,
        notes: Mapping[str, np.ndarray],
        scores: Float[np.ndarray, " N"],
        ranks: Float[np.ndarray, " N"],
    ) -> Int[np.ndarray, " K"]:
        order = np.argsort(-ranks, kind="stable")
        if self.form == "in_order" or len(order) <= self.tokens:
            return notes["ids"][np.sort(order[: self.tokens])]
        for count in range(self.tokens, 0, -1):
            kept = np.sort(order[:count])
            runs = np.split(kept, np.flatnonzero(np.diff(kept) > 1) + 1)
            if count + len(runs) - 1 <= self.tokens:
                break
        if self.form == "best_first":
            runs.sort(key=lambda run: -scores[run].max())
        ids = notes["ids"][runs[0]].tolist()
        for before, run in itertools.pairwise(runs):
            same_line = notes["lines"][before[-1]] == notes["lines"][run[0]]
            ids += tokenizer.encode(" ..." if same_line else "\n")[-1:] + notes["ids"][run].tolist()
        return np.array(ids, np.int32)


class _Embeddings(nnx.Module):
    def __init__(self) -> None:
        self.unused = nnx.Param(jax.numpy.zeros(1))  # A checkpoint cannot hold an empty tree.

    def __call__(
        self, features: Mapping[str, Array], backbone: Backbone, adapter: Adapter | None
    ) -> Float[Array, "B K D"]:
        return backbone.embed(features["ids"])


def scored(
    run: str, encoder: Encoder, memories: Sequence[TextMemory], questions: Sequence[str]
) -> list[tuple[Features, Float[np.ndarray, " N"], Float[np.ndarray, " N"]]]:
    """Returns each memory's features, with its tokens' scores and ranks after the run's stage `scorer`."""
    model = encoder.model
    compressor = compressor_of(RunFolder(run).read()[0])
    weights = load_params(run, "scorer", model.mesh).compressor
    features = compressor.prepare(encoder, memories, questions)
    found = map_rows(
        lambda fields: _scores_and_ranks(weights, model.backbone, FeatureBatch.of(compressor, fields).arrays),
        [one.fields() for one in features],
        list(features[0].padded_fields()),
        batch_size=model.batch_size,
        mesh=model.mesh,
        label="Scoring",
    )
    return [(one, *both[:, : len(one.arrays["ids"])]) for one, both in zip(features, found, strict=True)]


@jax.jit
def _scores_and_ranks(
    weights: nnx.Module, backbone: Backbone, features: Mapping[str, Array]
) -> Float[Array, "B 2 N"]:
    _, scores, ranks = weights.ranked(features, backbone.embed(features["ids"]).astype(float))
    return jax.numpy.stack([scores, ranks], axis=1)

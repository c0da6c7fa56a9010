"""The interface of every way to turn memories into soft vectors, and how their inputs travel in a batch."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple

import jax.numpy as jnp
import numpy as np
from flax import nnx
from jaxtyping import Array, Float, Int, PRNGKeyArray

from memfold_jax.backbone import Adapter, Backbone
from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.backbone.decoder import token_positions
from memfold_jax.backbone.inference.language_model import LanguageModel, Placed, map_rows
from memfold_jax.memory.encoder import Encoder
from memfold_jax.memory.schema import TextMemory
from memfold_jax.runtime.devices import jit
from memfold_jax.settings import Settings

_POSITIONS_PER_BATCH = 8192


class Features(NamedTuple):
    """Holds what a compressor reads of one memory, and how many vectors it will give."""

    arrays: Mapping[str, Any]  # Anything that has a length and converts to an array.
    vectors: int

    def padded_fields(self, name: str = "states") -> dict[str, Any]:
        return {f"{name}.{key}": array for key, array in self.arrays.items()}

    def fields(self, name: str = "states") -> dict[str, Any]:
        """Returns its part of a row, which `features_in` finds again in the batch."""
        return self.padded_fields(name) | {f"{name}.vectors": np.array(self.vectors, np.int32)}


class SoftTokens(NamedTuple):
    """Holds a batch of soft vectors. A row's real ones come first, and the rest are zero."""

    vectors: Float[Array, "B K D"]
    lengths: Int[Array, " B"] | None = None  # None if every row has all K.


def features_in(batch: Placed, name: str = "states") -> dict[str, Array]:
    return {key.removeprefix(f"{name}."): array for key, array in batch.items() if key.startswith(f"{name}.")}


class MemoryCompressor(Settings):
    """Turns memories into soft vectors. It holds no weights, and its fields are a plug-in's options."""

    frozen: ClassVar[tuple[str, ...]] = ()  # The reader's stages leave the weights whose names start so.
    reads_question: ClassVar[bool] = False  # If not, equal memories are prepared and compressed once.
    warm_starts: ClassVar[tuple[str, ...]] = ("reconstruction",)  # The early stages that suit it.
    takes_anchor_loss: ClassVar[bool] = False  # Whether the reader's stage can hold it to earlier vectors.
    route: ClassVar[str] = ""  # Of the authors' bundles that can hold it, if any can.

    @property
    def most_vectors(self) -> int:
        """Returns K, or 0 if the number of vectors grows with the history."""
        return 0

    @property
    def fewest_vectors(self) -> int:
        return 0

    @property
    def top(self) -> tuple[str, ...]:
        """Returns the starts of the names of the weights that `stages.reader.compressor=top` trains."""
        return ("",)

    def init(self, key: PRNGKeyArray, config: BackboneConfig) -> nnx.Module:
        """Returns new weights."""
        raise NotImplementedError

    def prepare(
        self, encoder: Encoder, memories: Sequence[TextMemory], questions: Sequence[str]
    ) -> list[Features]:
        """Returns each memory's features. It runs on the host, once for each memory, whatever the weights."""
        raise NotImplementedError

    def apply(
        self, weights: Any, backbone: Backbone, features: Mapping[str, Array], adapter: Adapter | None = None
    ) -> SoftTokens:
        """Compresses a batch, as a pure function. By default it calls the weights with the other three.

        Each array is padded along its first axis and comes with `NAME_length`, and `vectors` holds the
        counts. The adapter is the reader's.
        """
        vectors, lengths = weights(features, backbone, adapter).astype(backbone.dtype), features["vectors"]
        real = token_positions(vectors) < lengths[:, None]
        return SoftTokens(jnp.where(real[..., None], vectors, 0), lengths)

    def compress(
        self, model: LanguageModel, weights: Any, adapter: Adapter, features: Sequence[Features]
    ) -> list[Float[np.ndarray, "K D"]]:
        """Runs `apply` over any number of memories, in batches."""
        distinct = list({id(one): one for one in features}.values())
        longest = max((len(array) for one in distinct for array in one.arrays.values()), default=0)
        vectors = map_rows(
            lambda batch: _vectors(self, weights, model.backbone, batch, adapter),
            [one.fields() for one in distinct],
            list(distinct[0].padded_fields()) if distinct else [],
            batch_size=int(np.clip(_POSITIONS_PER_BATCH // max(longest, 1), 1, model.batch_size)),
            mesh=model.mesh,
            label="Folding",
            finish=lambda index, padded: padded[: distinct[index].vectors].copy(),
        )
        by_identity = dict(zip(map(id, distinct), vectors, strict=True))
        return [by_identity[id(one)] for one in features]


class Fold(MemoryCompressor):
    """Compresses without reading the question. Its public subclasses have `module` and `inputs`."""

    def module(self, config: BackboneConfig, key: PRNGKeyArray) -> nnx.Module:
        raise NotImplementedError

    def inputs(self, encoder: Encoder, memories: Sequence[TextMemory]) -> list[Features]:
        raise NotImplementedError

    def init(self, key: PRNGKeyArray, config: BackboneConfig) -> nnx.Module:
        return self.module(config, key)

    def prepare(
        self, encoder: Encoder, memories: Sequence[TextMemory], questions: Sequence[str]
    ) -> list[Features]:
        return self.inputs(encoder, memories)


@partial(jit, static_argnums=0)
def _vectors(
    compressor: MemoryCompressor, weights: Any, backbone: Backbone, batch: Placed, adapter: Adapter
) -> Float[Array, "B K D"]:
    return compressor.apply(weights, backbone, features_in(batch), adapter).vectors

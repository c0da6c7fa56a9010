"""The interface of every way to turn memories into soft vectors, and how their inputs travel in a batch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple, Self

import jax
import jax.numpy as jnp
import numpy as np
from flax import nnx
from jaxtyping import Array, Float, Int, PRNGKeyArray

from memfold_jax.backbone import Adapter, Backbone
from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.backbone.decoder import token_positions
from memfold_jax.backbone.inference.batching import SHORT_CHAT, map_rows
from memfold_jax.backbone.inference.language_model import LanguageModel
from memfold_jax.memory.encoder import Encoder
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Request, questions_of
from memfold_jax.memory.writers.direct import unwritten
from memfold_jax.runtime.devices import jit
from memfold_jax.settings import Settings

_POSITIONS_PER_BATCH = 8192


class Features(NamedTuple):
    """Holds what a compressor reads of one memory.

    Attributes:
      arrays: By name, anything that has a length and converts to an array.
      vectors: How many soft vectors the compressor will give.
    """

    arrays: Mapping[str, Any]
    vectors: int

    def padded_fields(self, name: str = "features") -> dict[str, Any]:
        return {f"{name}.{key}": array for key, array in self.arrays.items()}

    def fields(self, name: str = "features") -> dict[str, Any]:
        """Returns its part of a row, which `FeatureBatch.of` finds again in the batch."""
        return self.padded_fields(name) | {f"{name}.vectors": np.array(self.vectors, np.int32)}


@jax.tree_util.register_dataclass
@dataclass(frozen=True)
class FeatureBatch:
    """Holds the `Features` of B memories as a pytree, with the compressor that can read them."""

    # Each is padded along its second axis and comes with `NAME_length`. `vectors` holds the counts.
    arrays: dict[str, Array]
    compressor: "MemoryCompressor" = field(metadata={"static": True})

    @classmethod
    def of(cls, compressor: "MemoryCompressor", fields: Mapping[str, Any], name: str = "features") -> Self:
        prefix = f"{name}."
        arrays = {key.removeprefix(prefix): array for key, array in fields.items() if key.startswith(prefix)}
        return cls(arrays, compressor)


class SoftTokens(NamedTuple):
    """Holds a batch of soft vectors. A row's real ones come first, and the rest are zero."""

    vectors: Float[Array, "B K D"]
    lengths: Int[Array, " B"] | None = None  # None if every row has all K.


class MemoryCompressor(Settings):
    """Turns memories into soft vectors. It holds no weights, and its fields are a plug-in's options."""

    frozen: ClassVar[tuple[str, ...]] = ()  # The reader's stages leave the weights whose names start so.
    reads_question: ClassVar[bool] = False  # If not, equal memories are prepared and compressed once.
    warm_starts: ClassVar[tuple[str, ...]] = ("reconstruction",)  # The early stages that suit it.
    takes_anchor_loss: ClassVar[bool] = False  # Whether the reader's stage can hold it to earlier vectors.
    bundle_layout: ClassVar[str] = ""  # Names the authors' bundles that can hold it, if any can.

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

    def beyond_bundles(self) -> list[str]:
        """Lists the settings that give it weights for which the authors' bundles have no room."""
        return []

    def init(self, key: PRNGKeyArray, config: BackboneConfig) -> nnx.Module:
        """Makes new weights.

        Args:
          key: For their initial values.
          config: The backbone's shape. The vectors must have its `width`.

        Returns:
          A module that `apply` takes.
        """
        raise NotImplementedError

    def starting_arrays(self, model: LanguageModel) -> dict[str, np.ndarray]:
        """Chooses weights that depend on the backbone's, for a run that has no `init`.

        Args:
          model: The backbone with its tokenizer.

        Returns:
          Arrays by name, which replace those that `init` made.
        """
        return {}

    def prepare(
        self, encoder: Encoder, memories: Sequence[TextMemory], questions: Sequence[str]
    ) -> list[Features]:
        """Computes what does not depend on the weights. It runs on the host, once for each memory.

        Args:
          encoder: Gives the frozen backbone's states of a text. Its `model` has the tokenizer.
          memories: What the writer noted.
          questions: What each was noted for. They are empty unless `reads_question` is set.

        Returns:
          Each memory's features.
        """
        raise NotImplementedError

    def prepare_histories(self, encoder: Encoder, requests: Sequence[Request]) -> list[Features]:
        """Returns the features of raw histories, which the early stages may learn on."""
        return self.prepare(encoder, unwritten(requests), questions_of(requests))

    def apply(
        self, weights: Any, backbone: Backbone, features: Mapping[str, Array], adapter: Adapter | None = None
    ) -> SoftTokens:
        """Compresses a batch, as a pure function. By default it calls the weights with the other three.

        Args:
          weights: What `init` made.
          backbone: The frozen model.
          features: Each array padded and with its `NAME_length`, and the counts of `vectors`.
          adapter: The reader's.

        Returns:
          The vectors, and how many of each row's are real.
        """
        vectors = weights(features, backbone, adapter).astype(backbone.dtype)
        lengths = features["vectors"]
        real = token_positions(vectors) < lengths[:, None]
        return SoftTokens(jnp.where(real[..., None], vectors, 0), lengths)

    def training_work(self, features: Mapping[str, Array], config: BackboneConfig) -> tuple[Array, Array]:
        """Returns each row's states, and its FLOPs forward and backward. By default they are not counted."""
        nothing = jnp.zeros(features["vectors"].shape)
        return nothing, nothing

    def compress(
        self, model: LanguageModel, weights: Any, adapter: Adapter, features: Sequence[Features]
    ) -> list[Float[np.ndarray, "K D"]]:
        """Runs `apply` over any number of memories, in batches."""
        if not features:
            return []
        distinct = list({id(one): one for one in features}.values())
        longest = max((len(array) for one in distinct for array in one.arrays.values()), default=0)
        vectors = map_rows(
            lambda fields: _vectors(weights, model.backbone, FeatureBatch.of(self, fields), adapter),
            [one.fields() for one in distinct],
            list(distinct[0].padded_fields()),
            batch_size=int(np.clip(_POSITIONS_PER_BATCH // max(longest, 1), 1, model.batch_size)),
            mesh=model.mesh,
            label="Folding",
            shortest=SHORT_CHAT,
            finish=lambda index, padded: padded[: distinct[index].vectors].copy(),
        )
        by_identity = dict(zip(map(id, distinct), vectors, strict=True))
        return [by_identity[id(one)] for one in features]


@jit
def _vectors(
    weights: Any, backbone: Backbone, features: FeatureBatch, adapter: Adapter
) -> Float[Array, "B K D"]:
    return features.compressor.apply(weights, backbone, features.arrays, adapter).vectors

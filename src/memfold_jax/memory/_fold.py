"""The plug-in that stands in for the encoder and the Perceiver."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

import numpy as np
from jaxtyping import Array, Float, PRNGKeyArray

from memfold_jax._flax import nnx
from memfold_jax._settings import Settings
from memfold_jax.backbone import Adapter, Backbone
from memfold_jax.backbone._config import BackboneConfig
from memfold_jax.memory._encoder import Encoder
from memfold_jax.memory._schema import TextMemory


class FoldInput(NamedTuple):
    """What a fold's module reads of one memory, and how many vectors it will give."""

    arrays: Mapping[str, np.ndarray]
    vectors: int


class FoldModule(nnx.Module):
    def __call__(
        self, inputs: Mapping[str, Array], backbone: Backbone, adapter: Adapter
    ) -> Float[Array, "B K D"]:
        """Each input is padded along its first axis, and comes with `NAME_length`.

        The adapter is the reader's. A row's real vectors come first, and the rest are ignored.
        """
        raise NotImplementedError


class Fold(Settings):
    """Turns memories into any number of soft vectors. Its fields are the plug-in's options."""

    frozen: ClassVar[tuple[str, ...]] = ()  # The reader's stages leave the weights whose names start so.

    def module(self, config: BackboneConfig, key: PRNGKeyArray) -> FoldModule:
        raise NotImplementedError

    def inputs(self, encoder: Encoder, memories: Sequence[TextMemory]) -> list[FoldInput]:
        raise NotImplementedError

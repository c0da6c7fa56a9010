"""xRAG-style: each retrieved message's embedding becomes one soft vector."""

import functools
import itertools
from collections.abc import Mapping, Sequence

import jax
import jax.numpy as jnp
import numpy as np
from flax import nnx
from jaxtyping import Array, Float, PRNGKeyArray

from memfold_jax.backbone import Adapter, Backbone
from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.compressor.base import Features, MemoryCompressor
from memfold_jax.compressor.layers import Linear
from memfold_jax.memory.encoder import Encoder
from memfold_jax.memory.schema import TextMemory
from memfold_jax.text.embeddings import DEFAULT_EMBEDDER, Embedder, embedding_width


class XRag(MemoryCompressor):
    """Projects each message's embedding to one soft vector.

    Attributes:
      embedder: The hub name or folder of a mean-pooled BERT. With none, a message's embedding is the mean of
        its states, at unit length.
    """

    embedder: str | None = DEFAULT_EMBEDDER

    @functools.cached_property
    def _model(self) -> Embedder | None:
        return None if self.embedder is None else Embedder(self.embedder)

    def init(self, key: PRNGKeyArray, config: BackboneConfig) -> nnx.Module:
        return _Projector(self._width(config), config.width, key)

    def prepare(
        self, encoder: Encoder, memories: Sequence[TextMemory], questions: Sequence[str]
    ) -> list[Features]:
        items = [memory.items() for memory in memories]
        texts = list(dict.fromkeys(itertools.chain(*items)))
        if self._model is None:
            means = [states.array().mean(axis=0, dtype=np.float32) for states in encoder.encode(texts)]
            units = [mean / (np.linalg.norm(mean) or 1) for mean in means]  # A plan's states are zeros.
            vectors = dict(zip(texts, units, strict=True))
        else:
            vectors = dict(zip(texts, self._model.embed(texts), strict=True))
        width = self._width(encoder.model.backbone.config)
        stacked = (
            np.array([vectors[text] for text in listed], np.float32).reshape(-1, width) for listed in items
        )
        return [Features({"embeddings": rows}, len(rows)) for rows in stacked]

    def _width(self, config: BackboneConfig) -> int:
        return config.width if self.embedder is None else embedding_width(self.embedder)


class _Projector(nnx.Module):
    def __init__(self, inputs: int, width: int, key: PRNGKeyArray) -> None:
        first, second = jax.random.split(key)
        self.up = Linear(inputs, width, first)
        self.down = Linear(width, width, second)

    def __call__(
        self, inputs: Mapping[str, Array], backbone: Backbone, adapter: Adapter
    ) -> Float[Array, "B K D"]:
        return self.down(jax.nn.gelu(self.up(inputs["embeddings"].astype(jnp.float32)), approximate=False))

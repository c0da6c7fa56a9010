"""The session compressor: a block of vectors for each session, so its output grows with the history.

Axes: B rows, S sessions of at most N states, V vectors for each, D the backbone's width, W the attention's.
"""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Self

import jax
import jax.numpy as jnp
import numpy as np
from flax import nnx
from jaxtyping import Array, Float, Int, PRNGKeyArray
from pydantic import PositiveInt, model_validator

from memfold_jax.backbone import Adapter, Backbone
from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.compressor.base import Features, MemoryCompressor
from memfold_jax.compressor.layers import Attention, Linear, layer_norm
from memfold_jax.memory.encoder import Encoder
from memfold_jax.memory.schema import TextMemory
from memfold_jax.runtime.attention import KernelSettings

_POSITION_SCALE = 0.1
_CORRECTION_SCALE = 0.02


class SessionFold(MemoryCompressor):
    """Maps each session's states toward input embeddings, pools them, and adds a learned correction.

    Attributes:
      vectors: The number of soft vectors for each session.
      width: The width of the correction.
      heads: The number of the correction's attention heads.
      mapper_width: The hidden width of the mapper.
    """

    frozen: ClassVar[tuple[str, ...]] = ("mapper.",)
    warm_starts: ClassVar[tuple[str, ...]] = ("reconstruction", "mapper")
    bundle_layout: ClassVar[str] = "locomo"

    vectors: PositiveInt = 512
    width: PositiveInt = 256
    heads: PositiveInt = 8
    mapper_width: PositiveInt = 1024

    @model_validator(mode="after")
    def _width_divides(self) -> Self:
        if self.width % self.heads or self.width % 2:
            raise ValueError(f"width {self.width} must be even, and a multiple of heads, {self.heads}")
        return self

    def init(self, key: PRNGKeyArray, config: BackboneConfig) -> nnx.Module:
        return SessionCompressor(config.width, self, nnx.Rngs(key))

    def prepare(
        self, encoder: Encoder, memories: Sequence[TextMemory], questions: Sequence[str]
    ) -> list[Features]:
        texts = [[session.to_json() for session in memory.sessions()] for memory in memories]
        distinct = list(dict.fromkeys(text for sessions in texts for text in sessions))
        states = {
            text: encoded.array() for text, encoded in zip(distinct, encoder.encode(distinct), strict=True)
        }
        no_states = np.zeros((0, encoder.model.backbone.config.width), np.float16)
        found = []
        for sessions in texts:
            sizes = np.array([len(states[text]) for text in sessions], np.int32)
            arrays = {
                "states": np.concatenate([no_states, *(states[text] for text in sessions)]),
                "sizes": sizes,
                "offsets": np.arange(sizes.max(initial=0), dtype=np.int32),
            }
            found.append(Features(arrays, len(sessions) * self.vectors))
        return found


class _Mlp(nnx.Module):
    def __init__(self, width: int, hidden: int, rngs: nnx.Rngs) -> None:
        self.norm = layer_norm(width)
        self.up = Linear(width, hidden, rngs.params())
        self.down = Linear(hidden, width, rngs.params())

    def __call__(self, x: Float[Array, "B N D"]) -> Float[Array, "B N D"]:
        return self.down(jax.nn.gelu(self.up(self.norm(x)), approximate=False))


class SessionCompressor(nnx.Module):
    def __init__(self, model_width: int, settings: SessionFold, rngs: nnx.Rngs) -> None:
        self.vectors = settings.vectors
        width = settings.width
        self.mapper = _Mlp(model_width, settings.mapper_width, rngs)
        self.norm = layer_norm(model_width)
        self.project = Linear(model_width, width, rngs.params())
        self.attention = Attention(width, settings.heads, KernelSettings(), rngs.params())
        self.mlp = _Mlp(width, 2 * width, rngs)
        self.output = Linear(width, model_width, rngs.params(), zero_bias=True)
        self.output.kernel[...] *= 0  # So that it starts as the plain pooling.

    def __call__(
        self, inputs: Mapping[str, Array], backbone: Backbone, adapter: Adapter
    ) -> Float[Array, "B S*V D"]:
        sizes = inputs["sizes"]
        longest = inputs["offsets"].shape[1]
        mapped = self.mapper(inputs["states"].astype(jnp.float32))
        index = (sizes.cumsum(axis=1) - sizes)[..., None] + jnp.arange(longest)[None, None]
        sessions = jax.vmap(lambda row, positions: row[positions])(
            mapped, index.clip(max=mapped.shape[1] - 1)
        )
        blocks = self.compress(sessions.reshape(-1, *sessions.shape[2:]), sizes.reshape(-1), backbone.kernels)
        return blocks.reshape(len(sizes), -1, blocks.shape[-1])

    def compress(
        self, x: Float[Array, "S N D"], sizes: Int[Array, " S"], kernels: KernelSettings | None = None
    ) -> Float[Array, "S V D"]:
        # A plug-in is built without the recipe, so the choice of kernel arrives with the backbone.
        attention = nnx.clone(self.attention)
        attention.kernels = kernels or attention.kernels
        pooled = adaptive_pool(x, sizes, self.vectors)
        queries = self._features(pooled, jnp.full_like(sizes, self.vectors))
        real = jnp.arange(x.shape[1])[None] < sizes[:, None]
        attended, _ = attention(queries, self._features(x, sizes), real)
        mixed = self.attention.output(attended.reshape(queries.shape))
        return pooled + _CORRECTION_SCALE * self.output(mixed + self.mlp(mixed))

    def _features(self, x: Float[Array, "S N D"], sizes: Int[Array, " S"]) -> Float[Array, "S N W"]:
        features = self.project(self.norm(x))
        half = features.shape[-1] // 2
        share = jnp.arange(x.shape[1])[None] / jnp.maximum(sizes[:, None] - 1, 1)
        angles = share[..., None] * jnp.exp(6 * jnp.arange(half) / half)[None, None]
        return features + _POSITION_SCALE * jnp.concatenate([jnp.sin(angles), jnp.cos(angles)], axis=-1)


def adaptive_pool(x: Float[Array, "S N D"], sizes: Int[Array, " S"], count: int) -> Float[Array, "S count D"]:
    """Returns as row i the mean from `floor(i n / count)` to `ceil((i + 1) n / count)`. Rows may repeat."""
    rows = jnp.arange(count)[None, :, None]
    positions = jnp.arange(x.shape[1])[None, None]
    sizes = sizes[:, None, None]
    starts = rows * sizes // count
    ends = -(-(rows + 1) * sizes // count)  # Rounded up in integers, which is exact at any size.
    inside = (starts <= positions) & (positions < ends)
    shares = inside / jnp.maximum(inside.sum(axis=-1, keepdims=True), 1)
    return jnp.matmul(shares, x, precision="highest")

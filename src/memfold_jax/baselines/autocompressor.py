"""AutoCompressor-style: summary vectors accumulate, and condition the segments that follow."""

import math
from collections.abc import Mapping, Sequence

import jax
import jax.numpy as jnp
from flax import nnx
from jaxtyping import Array, Float, Int, PRNGKeyArray
from pydantic import PositiveInt

from memfold_jax.backbone import Adapter, Backbone, Prompt
from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.backbone.prefix import embed_prompt
from memfold_jax.baselines.summaries import history_ids, in_segments, summary_states
from memfold_jax.compressor.base import Features, MemoryCompressor
from memfold_jax.memory.encoder import Encoder
from memfold_jax.memory.schema import TextMemory
from memfold_jax.runtime.devices import at_most


class AutoCompressor(MemoryCompressor):
    """Has the reader's own adapter summarise a history, segment by segment.

    Attributes:
      segment: The number of tokens in a segment.
      vectors: The number of summary vectors for each segment.
    """

    segment: PositiveInt = 1536
    vectors: PositiveInt = 32

    def init(self, key: PRNGKeyArray, config: BackboneConfig) -> nnx.Module:
        return _Summariser(self.segment, 0.02 * jax.random.normal(key, (self.vectors, config.width)))

    def prepare(
        self, encoder: Encoder, memories: Sequence[TextMemory], questions: Sequence[str]
    ) -> list[Features]:
        found = []
        for ids in history_ids(encoder, [memory.quoted_request() for memory in memories]):
            segments = math.ceil(len(ids) / self.segment)
            count = segments * self.vectors
            encoder.model.require_fit(count + min(len(ids), self.segment), "A segment with its summaries")
            encoder.model.meter["backbone"] += len(ids) + count * (segments + 1) // 2
            found.append(Features({"ids": ids}, count))
        return found


class _Summariser(nnx.Module):
    def __init__(self, segment: int, probes: Float[Array, "V D"]) -> None:
        self.segment = segment
        self.probes = nnx.Param(probes)

    def __call__(
        self, inputs: Mapping[str, Array], backbone: Backbone, adapter: Adapter
    ) -> Float[Array, "B S*V D"]:
        """Summarises the segments in turn. Only each row's last segment has a gradient."""
        segments, sizes = in_segments(inputs["ids"], inputs["ids_length"], self.segment)
        rows = jnp.arange(len(sizes))
        last = (sizes > 0).sum(axis=1) - 1

        def add(
            summaries: Float[Array, "B S V D"], number: Int[Array, " B"], adapter: Adapter, probes: Array
        ) -> Float[Array, "B S V D"]:
            before = summaries.reshape(len(rows), -1, probes.shape[1])
            prompt = Prompt(segments[rows, number], sizes[rows, number], before, number * len(probes))
            new = summary_states(backbone, adapter, *embed_prompt(backbone, prompt), probes)
            return summaries.at[rows, number].set(new)

        learned = adapter, self.probes[...]
        fixed = jax.lax.stop_gradient(learned)
        # A row that has reached its last segment repeats it, which changes nothing.
        with at_most(sizes.shape[1] - 1):
            earlier = jax.lax.fori_loop(
                0,
                last.max(),
                lambda number, summaries: add(summaries, jnp.minimum(number, last), *fixed),
                jnp.zeros((*sizes.shape, *self.probes.shape), backbone.dtype),
            )
        return add(earlier, last, *learned).reshape(len(rows), -1, self.probes.shape[1])

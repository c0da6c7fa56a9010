"""MemGen-style: a weaver, the backbone with an adapter of its own, turns each chunk into a few latents."""

import math
from collections.abc import Mapping, Sequence

import jax
import jax.numpy as jnp
import numpy as np
from flax import nnx
from jaxtyping import Array, Float, PRNGKeyArray
from pydantic import PositiveInt

from memfold_jax.backbone import Adapter, Backbone, LoraSettings, init_adapter
from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.backbone.prefix import appended
from memfold_jax.baselines.summaries import history_ids, in_segments, summary_states
from memfold_jax.compressor.base import Features, MemoryCompressor
from memfold_jax.compressor.layers import Linear
from memfold_jax.memory.encoder import Encoder
from memfold_jax.memory.schema import TextMemory


class MemGen(MemoryCompressor):
    """Has a weaver read each chunk of a history alone, and then the question, and give latents.

    Attributes:
      chunk: The number of tokens in a chunk.
      vectors: The number of latents for each chunk.
      lora: The weaver's adapter.
    """

    chunk: PositiveInt = 28_672
    vectors: PositiveInt = 8
    lora: LoraSettings = LoraSettings(dropout=0)

    def init(self, key: PRNGKeyArray, config: BackboneConfig) -> nnx.Module:
        return _Weaver(config, self, nnx.Rngs(key))

    def prepare(
        self, encoder: Encoder, memories: Sequence[TextMemory], questions: Sequence[str]
    ) -> list[Features]:
        model = encoder.model
        requests = [memory.quoted_request() for memory in memories]
        found = []
        for request, ids in zip(requests, history_ids(encoder, requests), strict=True):
            question = np.array(model.tokenizer.encode(f"\n{request.question}"), np.int32)
            chunks = math.ceil(len(ids) / self.chunk)
            after = len(question) + self.vectors
            model.require_fit(min(len(ids), self.chunk) + after, "A chunk with its question")
            model.meter["backbone"] += len(ids) + chunks * after
            found.append(Features({"ids": ids, "question": question}, chunks * self.vectors))
        return found


class _Weaver(nnx.Module):
    def __init__(self, config: BackboneConfig, settings: MemGen, rngs: nnx.Rngs) -> None:
        self.chunk = settings.chunk
        self.lora = settings.lora
        factors = init_adapter(config, settings.lora, rngs.params()).factors
        self.factors = nnx.data(jax.tree.map(nnx.Param, factors))
        self.probes = nnx.Param(0.02 * jax.random.normal(rngs.params(), (settings.vectors, config.width)))
        self.into = Linear(config.width, config.width, rngs.params())
        self.out_of = Linear(config.width, config.width, rngs.params())

    def __call__(
        self, inputs: Mapping[str, Array], backbone: Backbone, adapter: Adapter
    ) -> Float[Array, "B S*V D"]:
        chunks, sizes = in_segments(inputs["ids"], inputs["ids_length"], self.chunk)
        question = jnp.repeat(inputs["question"], sizes.shape[1], 0)
        question_lengths = jnp.repeat(inputs["question_length"], sizes.shape[1], 0)
        embedded = backbone.embed(chunks.reshape(sizes.size, -1))
        text = appended(embedded, sizes.ravel(), backbone.embed(question))
        factors = {
            name: {side: factor[...] for side, factor in pair.items()} for name, pair in self.factors.items()
        }
        weaver = Adapter(factors, self.lora)
        states = summary_states(
            backbone, weaver, self.into(text), sizes.ravel() + question_lengths, self.probes[...]
        )
        return self.out_of(states).reshape(len(sizes), -1, states.shape[-1])

"""MemGen-style: a weaver, the backbone with an adapter of its own, turns each chunk into a few latents."""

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
    """The weaver reads each `chunk` of tokens alone, and then the question."""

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
            chunks, after = -(-len(ids) // self.chunk), len(question) + self.vectors
            model.require_fit(min(len(ids), self.chunk) + after, "A chunk with its question")
            model.meter["backbone"] += len(ids) + chunks * after
            found.append(Features({"ids": ids, "question": question}, chunks * self.vectors))
        return found


class _Weaver(nnx.Module):
    def __init__(self, config: BackboneConfig, settings: MemGen, rngs: nnx.Rngs) -> None:
        self.chunk, self.lora = settings.chunk, settings.lora
        factors = init_adapter(config, settings.lora, rngs.params()).factors
        self.factors = nnx.data(jax.tree.map(nnx.Param, factors))
        self.probes = nnx.Param(0.02 * jax.random.normal(rngs.params(), (settings.vectors, config.width)))
        self.into, self.out_of = (Linear(config.width, config.width, rngs.params()) for _ in range(2))

    def __call__(
        self, inputs: Mapping[str, Array], backbone: Backbone, adapter: Adapter
    ) -> Float[Array, "B S*V D"]:
        chunks, sizes = in_segments(inputs["ids"], inputs["ids_length"], self.chunk)
        question, asked = (
            jnp.repeat(inputs[name], sizes.shape[1], 0) for name in ("question", "question_length")
        )
        embedded = backbone.embed(chunks.reshape(sizes.size, -1))
        text = appended(embedded, sizes.ravel(), backbone.embed(question))
        factors = {
            name: {side: factor[...] for side, factor in pair.items()} for name, pair in self.factors.items()
        }
        weaver = Adapter(factors, self.lora)
        states = summary_states(backbone, weaver, self.into(text), sizes.ravel() + asked, self.probes[...])
        return self.out_of(states).reshape(len(sizes), -1, states.shape[-1])

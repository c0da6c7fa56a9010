"""The paper's compressor on the encoder's states: short inputs in batches, long ones by blocks."""

import functools
import operator
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

import jax
import jax.numpy as jnp
import numpy as np
from flax import nnx
from jaxtyping import Array, Float, Int, PRNGKeyArray

from memfold_jax.backbone import Adapter, Backbone
from memfold_jax.backbone.config import BackboneConfig
from memfold_jax.backbone.inference.batching import Placed, map_rows
from memfold_jax.backbone.inference.language_model import LanguageModel
from memfold_jax.compressor.base import Features, MemoryCompressor, SoftTokens
from memfold_jax.compressor.perceiver_network import (
    Compressor,
    CompressorSettings,
    PerceiverLayer,
    StateBlock,
)
from memfold_jax.memory.encoder import Encoder, States
from memfold_jax.memory.schema import TextMemory
from memfold_jax.memory.writers.base import Request
from memfold_jax.memory.writers.direct import direct_states
from memfold_jax.runtime.attention import KernelSettings
from memfold_jax.runtime.devices import jit, to_host
from memfold_jax.runtime.preemption import stop_if_requested
from memfold_jax.runtime.sharding import shard, using

_BLOCK = 2048  # States. The device never holds more of one input than this.

Part = tuple[Float[np.ndarray, "1 K H Dh"], Float[np.ndarray, "1 K H"]]


class Perceiver(MemoryCompressor):
    """Gives K vectors of any memory.

    Attributes:
      settings: The recipe's `compressor`.
      kernels: The recipe's `kernels`.
      dtype: The precision of its matrix products.
      direct: Whether it reads the history and then the question, in place of a written memory.
    """

    warm_starts: ClassVar[tuple[str, ...]] = ("reconstruction", "warmup", "align", "reasoning")
    takes_anchor_loss: ClassVar[bool] = True
    bundle_layout: ClassVar[str] = "personamem"

    settings: CompressorSettings = CompressorSettings()
    kernels: KernelSettings = KernelSettings()
    dtype: str = "float32"
    direct: bool = False

    @property
    def most_vectors(self) -> int:
        return self.settings.vectors

    @property
    def fewest_vectors(self) -> int:
        return self.settings.vectors

    @property
    def top(self) -> tuple[str, ...]:
        return f"layers.{self.settings.layers - 1}.", "output_norm.", "projection", "log_scale"

    def beyond_bundles(self) -> list[str]:
        present = {
            "writer.kind=direct": self.direct,
            "compressor.standardize=true": self.settings.standardize,
            "compressor.slice_residual=true": self.settings.slice_residual,
        }
        return [setting for setting in present if present[setting]]

    def init(self, key: PRNGKeyArray, config: BackboneConfig) -> nnx.Module:
        return Compressor(
            config.width,
            self.settings,
            rngs=nnx.Rngs(key),
            dtype=self.dtype,
            kernels=self.kernels,
            direct=self.direct,
        )

    def prepare(
        self, encoder: Encoder, memories: Sequence[TextMemory], questions: Sequence[str]
    ) -> list[Features]:
        if self.direct:
            return self._features(direct_states(encoder, memories))
        return self._features(encoder.encode([memory.to_json() for memory in memories]))

    def prepare_histories(self, encoder: Encoder, requests: Sequence[Request]) -> list[Features]:
        if self.direct:
            return super().prepare_histories(encoder, requests)
        return self._features(encoder.encode_histories([request.history for request in requests]))

    def _features(self, encoded: Sequence[States]) -> list[Features]:
        return [Features({"encoded": states}, self.settings.vectors) for states in encoded]

    def apply(
        self, weights: Any, backbone: Backbone, features: Mapping[str, Array], adapter: Adapter | None = None
    ) -> SoftTokens:
        return SoftTokens(compress(weights, features["encoded"], features["encoded_length"]))

    def training_work(self, features: Mapping[str, Array], config: BackboneConfig) -> tuple[Array, Array]:
        states = features["encoded_length"].astype(jnp.float32)
        count = self.settings.vectors
        width = float(self.settings.width)
        in_a_layer = (14 * count + 2 * states) * width**2 + 2 * count * (count + states) * width
        products = self.settings.layers * in_a_layer + (count + states) * width * config.width
        return states, 3 * 2 * products

    def compress(
        self, model: LanguageModel, weights: Any, adapter: Adapter, features: Sequence[Features]
    ) -> list[Float[np.ndarray, "K D"]]:
        return soft_vectors(model, weights, states_of(features))


def states_of(features: Sequence[Features]) -> list[States]:
    return [one.arrays["encoded"] for one in features]


def compress(
    compressor: Compressor, states: Float[Array, "B N D"], lengths: Int[Array, " B"]
) -> Float[Array, "B K D"]:
    return compressor(states, jnp.arange(states.shape[1])[None] < lengths[:, None])


def soft_vectors(
    model: LanguageModel, compressor: Compressor, inputs: Sequence[States]
) -> list[Float[np.ndarray, "K D"]]:
    def run(batch: Placed) -> Array:
        return _compress(compressor, batch["states"], batch["states_length"])

    rows = [{"states": states} for states in inputs if len(states) <= _BLOCK]
    folded = iter(
        map_rows(run, rows, ["states"], batch_size=model.batch_size, mesh=model.mesh, label="Folding")
    )
    return [
        next(folded) if len(states) <= _BLOCK else streamed(model, compressor, states) for states in inputs
    ]


def streamed(
    model: LanguageModel, compressor: Compressor, states: States, size: int = _BLOCK
) -> Float[np.ndarray, "K D"]:
    """Compresses one long input by blocks, in a pass for the queries' residuals and one for each layer.

    A layer's queries need all of the layer before, so the states stay on the host between passes.
    """
    total = len(states)

    def blocks() -> Iterator[StateBlock]:
        for start in range(0, total, size):
            stop_if_requested()
            real = np.concatenate(states.between(start, start + size), dtype=np.float32)
            padded = np.pad(real, ((0, size - len(real)), (0, 0)))
            mask = np.arange(size) < len(real)
            yield shard(StateBlock(padded[None], mask[None], np.int32(start), np.int32([total])), model.mesh)  # type: ignore[arg-type]

    with using(model.mesh):
        parts = (jax.tree.map(to_host, _sums(compressor, block)) for block in blocks())
        sums = functools.reduce(functools.partial(jax.tree.map, operator.add), parts)
        latents = _first_latents(compressor, shard(sums, model.mesh), 1)
        for layer in compressor.layers:
            latents = _self_attend(layer, latents, compressor.dtype)
            by_block = (_cross_attend(compressor, layer, latents, block) for block in blocks())
            attended, _ = functools.reduce(_merged, (jax.tree.map(to_host, part) for part in by_block))
            latents = _feed_forward(layer, latents, shard(attended.astype(compressor.dtype), model.mesh))
        return to_host(_project(compressor, latents))[0]


def _merged(first: Part, second: Part) -> Part:
    """Returns attention over both sets of keys, from the outputs and log-sum-exps over each."""
    first_output, first_lse = first
    second_output, second_lse = second
    lse = np.logaddexp(first_lse, second_lse)
    first_share = np.exp(first_lse - lse)[..., None]
    second_share = np.exp(second_lse - lse)[..., None]
    return first_output * first_share + second_output * second_share, lse


@jit
def _sums(compressor: Compressor, block: StateBlock) -> Any:
    return compressor._read(block)[1]


@jit
def _cross_attend(
    compressor: Compressor, layer: PerceiverLayer, latents: Array, block: StateBlock
) -> tuple[Array, Array]:
    output, lse = layer.cross_attend(latents, compressor._read(block)[0], block.mask)
    return output.astype(jnp.float32), lse


_compress = jit(compress)
_first_latents = jit(Compressor._first_latents, static_argnums=2)
_self_attend = jit(PerceiverLayer.self_attend, static_argnums=2)
_feed_forward = jit(PerceiverLayer.feed_forward)
_project = jit(Compressor._project)

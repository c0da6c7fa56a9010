"""Each weight described once: its name in a checkpoint, its shape and its logical axes."""

from collections.abc import Callable
from typing import NamedTuple

import jax
import numpy as np
from jax.sharding import Mesh, NamedSharding

from memfold_jax._cache import digest
from memfold_jax._sharding import partition
from memfold_jax.backbone._config import PROJECTIONS, BackboneConfig
from memfold_jax.backbone._decoder import Backbone

# Given a checkpoint name and the shape expected there, returns the tensor.
TensorSource = Callable[[str, tuple[int, ...]], np.ndarray]


class Weight(NamedTuple):
    source: str
    shape: tuple[int, ...]
    axes: tuple[str | None, ...] = ()


def outer_weights(config: BackboneConfig) -> dict[str, Weight]:
    table = (config.vocabulary, config.width), ("vocabulary", "width")
    weights = {
        "embed": Weight("model.embed_tokens.weight", *table),
        "final_norm": Weight("model.norm.weight", (config.width,)),
    }
    return weights if config.tied else {**weights, "unembed": Weight("lm_head.weight", *table)}


def layer_weights(config: BackboneConfig) -> dict[str, Weight]:
    """Matrices are [inputs, outputs], the transpose of a checkpoint's."""
    weights = {
        "attention_norm": Weight("input_layernorm.weight", (config.width,)),
        "mlp_norm": Weight("post_attention_layernorm.weight", (config.width,)),
    }
    if config.qk_norm:
        for name in ("q_norm", "k_norm"):
            weights[name] = Weight(f"self_attn.{name}.weight", (config.head_size,))
    for name in PROJECTIONS:
        module, inner = ("mlp", "mlp") if name.startswith(("gate", "up", "down")) else ("self_attn", "heads")
        axes = (inner, "width") if name in ("o_proj", "down_proj") else ("width", inner)
        weights[name] = Weight(f"{module}.{name}.weight", config.projection_shape(name), axes)
        if name in config.biased:
            weights[f"{name}_bias"] = Weight(f"{module}.{name}.bias", config.projection_shape(name)[1:])
    return weights


def assemble(config: BackboneConfig, read: TensorSource, dtype: np.dtype, mesh: Mesh | None) -> Backbone:
    """Stacks and places one weight at a time, so that the host never holds the whole model."""
    samples: list[bytes] = []

    def take(name: str, shape: tuple[int, ...]) -> np.ndarray:
        tensor = read(name, shape)
        # A spread of values from every tensor tells checkpoints apart without hashing gigabytes.
        samples.append(tensor.reshape(-1)[:: max(1, tensor.size // 509)].astype(np.float32).tobytes())
        return tensor.astype(dtype, copy=False)

    def put(array: np.ndarray, *axes: str | None) -> jax.Array:
        sharding = None if mesh is None else NamedSharding(mesh, partition(mesh, array.shape, *axes))
        return jax.device_put(array, sharding)

    weights = {
        name: put(take(weight.source, weight.shape), *weight.axes)
        for name, weight in outer_weights(config).items()
    }
    layers = {}
    for name, weight in layer_weights(config).items():
        stacked = np.empty((config.layers, *weight.shape), dtype)
        for index in range(config.layers):
            stacked[index] = take(f"model.layers.{index}.{weight.source}", weight.shape[::-1]).T
        layers[name] = put(stacked, None, *weight.axes)
    return Backbone(weights, layers, config, digest(*samples)[:16])

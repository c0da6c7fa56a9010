"""Each weight described once: its name in a checkpoint, its shape and its logical axes."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

import jax
import numpy as np
from jax.sharding import Mesh, NamedSharding

from memfold_jax.backbone.config import PROJECTIONS, UNEMBEDDING_AXES, BackboneConfig, projection_axes
from memfold_jax.backbone.decoder import Backbone
from memfold_jax.runtime.cache import digest
from memfold_jax.runtime.sharding import partition


class Tensor(Protocol):
    """An array, or a view of a file that reads only the slices asked for."""

    def __getitem__(self, slices: Any, /) -> np.ndarray: ...


# Given a checkpoint name and the shape expected there, returns the tensor.
TensorSource = Callable[[str, tuple[int, ...]], Tensor]


class Weight(NamedTuple):
    source: str
    shape: tuple[int, ...]
    axes: tuple[str | None, ...] = ()


def outer_weights(config: BackboneConfig) -> dict[str, Weight]:
    table = (config.vocabulary, config.width), UNEMBEDDING_AXES
    weights = {
        "embed": Weight("model.embed_tokens.weight", *table),
        "final_norm": Weight("model.norm.weight", (config.width,)),
    }
    return weights if config.tied else {**weights, "unembed": Weight("lm_head.weight", *table)}


def layer_weights(config: BackboneConfig) -> dict[str, Weight]:
    """Matrices are [outputs, inputs], as in a checkpoint."""
    weights = {
        "attention_norm": Weight("input_layernorm.weight", (config.width,)),
        "mlp_norm": Weight("post_attention_layernorm.weight", (config.width,)),
    }
    if config.qk_norm:
        for name in ("q_norm", "k_norm"):
            weights[name] = Weight(f"self_attn.{name}.weight", (config.head_size,))
    for name in PROJECTIONS:
        axes = projection_axes(name)
        module = "mlp" if "mlp" in axes else "self_attn"
        weights[name] = Weight(f"{module}.{name}.weight", config.projection_shape(name)[::-1], axes)
        if name in config.biased:
            weights[f"{name}_bias"] = Weight(f"{module}.{name}.bias", config.projection_shape(name)[1:])
    return weights


def parameter_count(config: BackboneConfig) -> int:
    outer, layer = (
        sum(math.prod(weight.shape) for weight in weights(config).values())
        for weights in (outer_weights, layer_weights)
    )
    return outer + config.layers * layer


def assemble(config: BackboneConfig, read: TensorSource, dtype: np.dtype, mesh: Mesh | None) -> Backbone:
    """Places one weight at a time. A host takes from each tensor only what its own devices hold."""
    samples: list[bytes] = []

    def put(weight: Weight, stacked: bool) -> jax.Array:
        shape, sharding = _layout(config, weight, stacked, mesh)
        names = [f"model.layers.{n}.{weight.source}" for n in range(config.layers)] if stacked else []
        tensors = [read(name, weight.shape) for name in names] or [read(weight.source, weight.shape)]
        if sharding is None or sharding.is_fully_addressable:
            tensors = [tensor[:] for tensor in tensors]
        samples.extend(_sample(tensor, weight.shape) for tensor in tensors)

        def part(index: Any) -> np.ndarray:
            if not stacked:
                return tensors[0][index].astype(dtype, copy=False)
            return np.stack([tensor[index[1:]] for tensor in tensors], dtype=dtype, casting="unsafe")

        if sharding is None:
            return jax.device_put(part((slice(None),) * len(shape)))
        return jax.make_array_from_callback(shape, sharding, part)

    weights = {name: put(weight, False) for name, weight in outer_weights(config).items()}
    layers = {name: put(weight, True) for name, weight in layer_weights(config).items()}
    widened = dtype.itemsize == 2 and all(device.platform == "cpu" for device in weights["embed"].devices())
    return Backbone(weights, layers, config, digest(*samples)[:16], widened=widened)


def backbone_of_shapes(config: BackboneConfig, dtype: np.dtype, mesh: Mesh) -> Backbone:
    """Returns a backbone that is laid out as `assemble` would, but has no values."""

    def shapes(weights: dict[str, Weight], stacked: bool) -> dict[str, Any]:
        layouts = {name: _layout(config, weight, stacked, mesh) for name, weight in weights.items()}
        return {
            name: jax.ShapeDtypeStruct(shape, dtype, sharding=on) for name, (shape, on) in layouts.items()
        }

    return Backbone(shapes(outer_weights(config), False), shapes(layer_weights(config), True), config)


def _layout(
    config: BackboneConfig, weight: Weight, stacked: bool, mesh: Mesh | None
) -> tuple[tuple[int, ...], NamedSharding | None]:
    shape, axes = ((config.layers, *weight.shape), (None, *weight.axes)) if stacked else weight[1:]
    return shape, None if mesh is None else NamedSharding(mesh, partition(mesh, shape, *axes))


def _sample(tensor: Tensor, shape: tuple[int, ...]) -> bytes:
    """Picks a spread of a tensor's values, which tells checkpoints apart without hashing gigabytes."""
    size = math.prod(shape)
    places = np.unravel_index(np.arange(0, size, max(1, size // 509)), shape)
    if isinstance(tensor, np.ndarray):
        return tensor[places].astype(np.float32).tobytes()
    singles = (tuple(slice(int(at), int(at) + 1) for at in place) for place in zip(*places, strict=True))
    return np.concatenate([tensor[single].ravel() for single in singles]).astype(np.float32).tobytes()

"""Each weight described once: its name in a checkpoint, its shape and its logical axes."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

import jax
import numpy as np
from jax.sharding import Mesh, NamedSharding

from memfold_jax.backbone.config import PROJECTIONS, UNEMBEDDING_AXES, BackboneConfig, projection_axes
from memfold_jax.backbone.decoder import Backbone
from memfold_jax.backbone.linear import SMALL_WEIGHTS
from memfold_jax.runtime.cache import digest
from memfold_jax.runtime.sharding import partition

EMBEDDINGS = "model.embed_tokens.weight"
HEAD = "lm_head.weight"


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
        "embed": Weight(EMBEDDINGS, *table),
        "final_norm": Weight("model.norm.weight", (config.width,)),
    }
    return weights if config.tied else {**weights, "unembed": Weight(HEAD, *table)}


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


def tensor_shapes(config: BackboneConfig) -> dict[str, tuple[int, ...]]:
    """Returns the shape of each tensor that `assemble` reads, by its name."""
    shapes = {weight.source: weight.shape for weight in outer_weights(config).values()}
    for weight in layer_weights(config).values():
        shapes |= dict.fromkeys(_names_by_layer(config, weight), weight.shape)
    return shapes


def parameter_count(config: BackboneConfig) -> int:
    outer, layer = (
        sum(math.prod(weight.shape) for weight in weights(config).values())
        for weights in (outer_weights, layer_weights)
    )
    return outer + config.layers * layer


def assemble(config: BackboneConfig, read: TensorSource, dtype: np.dtype, mesh: Mesh | None) -> Backbone:
    """Places one weight at a time. A host takes from each tensor only what its own devices hold."""
    samples: list[bytes] = []

    def tensors_of(weight: Weight, names: list[str]) -> list[Tensor]:
        tensors = [read(name, weight.shape) for name in names]
        samples.extend(_sample(tensor, weight.shape) for tensor in tensors)
        return tensors

    def put(weight: Weight, part: Callable[[tuple[slice, ...]], np.ndarray]) -> jax.Array:
        if mesh is None:
            return jax.device_put(part((slice(None),) * len(weight.shape)))
        return jax.make_array_from_callback(weight.shape, _sharding(weight, mesh), part)  # type: ignore[arg-type]

    def put_whole(weight: Weight) -> jax.Array:
        (tensor,) = tensors_of(weight, [weight.source])
        return put(weight, lambda index: tensor[index].astype(dtype, copy=False))

    def put_stacked(weight: Weight, tensors: list[Tensor]) -> jax.Array:
        return put(
            _stacked(config, weight),
            lambda index: np.stack([tensor[index[1:]] for tensor in tensors], dtype=dtype, casting="unsafe"),
        )

    def put_transposed(weight: Weight, tensor: Tensor) -> jax.Array:
        # A CPU repacks a product's weights on every call, and does so sooner from this layout.
        turned = Weight(weight.source, weight.shape[::-1], weight.axes[::-1])
        # JAX is given a view to transpose, which it does several times as fast as NumPy.
        return put(turned, lambda index: tensor[index[::-1]].astype(dtype, copy=False).T)

    weights = {name: put_whole(weight) for name, weight in outer_weights(config).items()}
    layers, apart = dict[str, jax.Array](), dict[str, tuple[jax.Array, ...]]()
    on_cpu = all(device.platform == "cpu" for device in weights["embed"].devices())
    for name, weight in layer_weights(config).items():
        tensors = tensors_of(weight, _names_by_layer(config, weight))
        if on_cpu and name in PROJECTIONS and config.width * config.mlp_width > SMALL_WEIGHTS:
            apart[name] = tuple(put_transposed(weight, tensor) for tensor in tensors)
        else:
            layers[name] = put_stacked(weight, tensors)
    return Backbone(weights, layers, config, digest(*samples)[:16], apart=apart)


def backbone_of_shapes(config: BackboneConfig, dtype: np.dtype, mesh: Mesh) -> Backbone:
    """Returns a backbone that is laid out as `assemble` would on an accelerator, but has no values."""

    def shape_of(weight: Weight) -> Any:
        return jax.ShapeDtypeStruct(weight.shape, dtype, sharding=_sharding(weight, mesh))

    weights = {name: shape_of(weight) for name, weight in outer_weights(config).items()}
    layers = {name: shape_of(_stacked(config, weight)) for name, weight in layer_weights(config).items()}
    return Backbone(weights, layers, config)


def _names_by_layer(config: BackboneConfig, weight: Weight) -> list[str]:
    return [f"model.layers.{layer}.{weight.source}" for layer in range(config.layers)]


def _stacked(config: BackboneConfig, weight: Weight) -> Weight:
    return Weight(weight.source, (config.layers, *weight.shape), (None, *weight.axes))


def _sharding(weight: Weight, mesh: Mesh) -> NamedSharding:
    return NamedSharding(mesh, partition(mesh, weight.shape, *weight.axes))


def _sample(tensor: Tensor, shape: tuple[int, ...]) -> bytes:
    """Picks a spread of a tensor's values, which tells checkpoints apart without hashing gigabytes."""
    size = math.prod(shape)
    places = np.unravel_index(np.arange(0, size, max(1, size // 509)), shape)
    if isinstance(tensor, np.ndarray):
        return tensor[places].astype(np.float32).tobytes()
    singles = (tuple(slice(int(at), int(at) + 1) for at in place) for place in zip(*places, strict=True))
    return np.concatenate([tensor[single].ravel() for single in singles]).astype(np.float32).tobytes()

"""A BERT encoder over rows that each hold several texts."""

import functools
from collections.abc import Mapping
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, Int

Weights = dict[str, Any]
Ids = Int[Array | np.ndarray, "B T"]

_LAYER_PARTS = {
    "query": "attention.self.query",
    "key": "attention.self.key",
    "value": "attention.self.value",
    "attention_out": "attention.output.dense",
    "attention_norm": "attention.output.LayerNorm",
    "up": "intermediate.dense",
    "down": "output.dense",
    "output_norm": "output.LayerNorm",
}


def bert_weights(tensors: Mapping[str, np.ndarray], layers: int) -> Weights:
    """Returns float32 weights from the tensors of a transformers `BertModel`."""

    def tensor(name: str) -> np.ndarray:
        return tensors[name].astype(np.float32, copy=False)

    def pair(name: str) -> tuple[np.ndarray, np.ndarray]:
        return tensor(f"{name}.weight").T, tensor(f"{name}.bias")

    return {
        "tokens": tensor("embeddings.word_embeddings.weight"),
        # Every token is of the first type, so that embedding is folded into the positions.
        "positions": tensor("embeddings.position_embeddings.weight")
        + tensor("embeddings.token_type_embeddings.weight")[0],
        "norm": pair("embeddings.LayerNorm"),
        "layers": [
            {part: pair(f"encoder.layer.{layer}.{name}") for part, name in _LAYER_PARTS.items()}
            for layer in range(layers)
        ],
    }


def bert_states(
    weights: Weights, tokens: Ids, positions: Ids, segments: Ids, *, heads: int, epsilon: float
) -> Float[Array, "B T D"]:
    """Returns the last layer's states. A token attends only to those of its own segment."""
    # Accelerators would otherwise round the products, and rank sentences differently from a CPU.
    with jax.default_matmul_precision("highest"):
        x = _embedded(weights["tokens"], weights["positions"], weights["norm"], tokens, positions, epsilon)
        for layer in weights["layers"]:  # A scan would copy each layer's weights out of their stack.
            x = _block(layer, x, segments, heads, epsilon)
    return x


@functools.partial(jax.jit, static_argnames="epsilon")
def _embedded(
    by_token: Float[Array, "V D"],
    by_position: Float[Array, "P D"],
    norm: tuple[Array, Array],
    tokens: Ids,
    positions: Ids,
    epsilon: float,
) -> Float[Array, "B T D"]:
    return _norm(by_token[tokens] + by_position[positions], norm, epsilon)


@functools.partial(jax.jit, static_argnames=("heads", "epsilon"))
def _block(
    layer: Weights, x: Float[Array, "B T D"], segments: Ids, heads: int, epsilon: float
) -> Float[Array, "B T D"]:
    visible = jnp.asarray(segments[:, :, None] == segments[:, None, :])[:, None]
    query, key, value = (
        _linear(x, layer[part]).reshape(*segments.shape, heads, -1) for part in ("query", "key", "value")
    )
    attended = jax.nn.dot_product_attention(query, key, value, mask=visible).reshape(x.shape)
    x = _norm(x + _linear(attended, layer["attention_out"]), layer["attention_norm"], epsilon)
    hidden = _linear(x, layer["up"])
    hidden *= (1 + jax.lax.erf(hidden * 0.5**0.5)) / 2  # GELU. JAX's own uses `erfc`, which is slower.
    return _norm(x + _linear(hidden, layer["down"]), layer["output_norm"], epsilon)


def _linear(x: Float[Array, "B T I"], part: tuple[Array, Array]) -> Float[Array, "B T O"]:
    return x @ part[0] + part[1]


def _norm(x: Float[Array, "B T D"], part: tuple[Array, Array], epsilon: float) -> Float[Array, "B T D"]:
    return jax.nn.standardize(x, variance=x.var(-1, keepdims=True), epsilon=epsilon) * part[0] + part[1]

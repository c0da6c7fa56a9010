"""A BERT encoder over rows that each hold several texts."""

import functools
from collections.abc import Mapping
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, Int

Weights = dict[str, Any]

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
    """Returns float32 weights, stacked over layers, from the tensors of a transformers `BertModel`."""

    def tensor(name: str) -> np.ndarray:
        return tensors[name].astype(np.float32, copy=False)

    def stacked(name: str) -> np.ndarray:
        return np.stack([tensor(f"encoder.layer.{layer}.{name}").T for layer in range(layers)])

    return {
        "tokens": tensor("embeddings.word_embeddings.weight"),
        # Every token is of the first type, so that embedding is folded into the positions.
        "positions": tensor("embeddings.position_embeddings.weight")
        + tensor("embeddings.token_type_embeddings.weight")[0],
        "norm": (tensor("embeddings.LayerNorm.weight"), tensor("embeddings.LayerNorm.bias")),
        "layers": {
            part: (stacked(f"{name}.weight"), stacked(f"{name}.bias")) for part, name in _LAYER_PARTS.items()
        },
    }


@functools.partial(jax.jit, static_argnames=("heads", "epsilon"))
def bert_states(
    weights: Weights,
    tokens: Int[Array | np.ndarray, "B T"],
    positions: Int[Array | np.ndarray, "B T"],
    segments: Int[Array | np.ndarray, "B T"],
    *,
    heads: int,
    epsilon: float,
) -> Float[Array, "B T D"]:
    """Returns the last layer's states. A token attends only to those of its own segment."""
    visible = (segments[:, :, None] == segments[:, None, :])[:, None]

    def linear(x: Float[Array, "B T I"], part: tuple[Array, Array]) -> Float[Array, "B T O"]:
        return x @ part[0] + part[1]

    def norm(x: Float[Array, "B T D"], part: tuple[Array, Array]) -> Float[Array, "B T D"]:
        return jax.nn.standardize(x, variance=x.var(-1, keepdims=True), epsilon=epsilon) * part[0] + part[1]

    def block(x: Float[Array, "B T D"], layer: Weights) -> tuple[Float[Array, "B T D"], None]:
        query, key, value = (
            linear(x, layer[part]).reshape(*tokens.shape, heads, -1) for part in ("query", "key", "value")
        )
        attended = jax.nn.dot_product_attention(query, key, value, mask=jnp.asarray(visible))
        x = norm(x + linear(attended.reshape(x.shape), layer["attention_out"]), layer["attention_norm"])
        hidden = linear(x, layer["up"])
        hidden *= (1 + jax.lax.erf(hidden * 0.5**0.5)) / 2  # GELU. JAX's own uses `erfc`, which is slower.
        return norm(x + linear(hidden, layer["down"]), layer["output_norm"]), None

    # Accelerators would otherwise round the products, and rank sentences differently from a CPU.
    with jax.default_matmul_precision("highest"):
        embedded = norm(weights["tokens"][tokens] + weights["positions"][positions], weights["norm"])
        return jax.lax.scan(block, embedded, weights["layers"])[0]

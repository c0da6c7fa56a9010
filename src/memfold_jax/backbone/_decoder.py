"""The decoder's layers. How tokens see one another is left to the caller.

Axes: B rows, T tokens, D width, H query heads, Hkv key-value heads, Dh head size, V vocabulary.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, ArrayLike, Float, Int, PRNGKeyArray

from memfold_jax._attention import KernelSettings, attend
from memfold_jax._errors import InputError
from memfold_jax._sharding import constrain
from memfold_jax.backbone._config import PROJECTIONS, BackboneConfig, Projection
from memfold_jax.backbone._lora import Adapter, low_rank_update
from memfold_jax.backbone._rotary import rotate, sines_and_cosines

State = TypeVar("State")
# (queries, keys, values, layer number, state) -> (attended values, state)
Mixer = Callable[[Array, Array, Array, Array, State], tuple[Array, State]]

_STATIC = {"static": True}
_matmul = partial(jnp.matmul, precision="highest")  # Otherwise accelerators round float32 operands.


@jax.tree_util.register_dataclass
@dataclass(frozen=True)
class Backbone:
    """A frozen Llama, Qwen2 or Qwen3 decoder. A pytree, so pass it to jitted functions as an argument."""

    weights: dict[str, Array]
    layers: dict[str, Array]  # Stacked along a leading axis, so that one compiled block serves all.
    config: BackboneConfig = field(metadata=_STATIC)
    fingerprint: str = field(default="", metadata=_STATIC)
    kernels: KernelSettings = field(default=KernelSettings(), metadata=_STATIC)
    remat: bool = field(default=False, metadata=_STATIC)

    @property
    def dtype(self) -> np.dtype:
        return self.weights["embed"].dtype

    @property
    def unembedding(self) -> Float[Array, "V D"]:
        return self.weights["embed" if self.config.tied else "unembed"]

    def embed(self, token_ids: Int[ArrayLike, "..."]) -> Float[Array, "... D"]:
        """The input embeddings of the tokens."""
        return jnp.take(self.weights["embed"], jnp.asarray(token_ids), axis=0)

    def logits(
        self, token_ids: Int[ArrayLike, "B T"], adapter: Adapter | None = None
    ) -> Float[Array, "B T V"]:
        """Float32 next-token logits at every position. Padding, if any, goes on the right."""
        ids = token_ids if isinstance(token_ids, jax.core.Tracer) else np.asarray(token_ids)
        if ids.ndim != 2 or not ids.size or not jnp.issubdtype(ids.dtype, jnp.integer):
            raise InputError(f"token_ids must be integers of shape [B, T], not {ids.dtype}{list(ids.shape)}.")
        if isinstance(ids, np.ndarray) and not 0 <= ids.min() <= ids.max() < self.config.vocabulary:
            raise InputError(
                f"token_ids run from {ids.min()} to {ids.max()}, outside the vocabulary of "
                f"{self.config.vocabulary}. Use this model's tokenizer."
            )
        return _logits(self, adapter, ids)

    def logits_from_embeddings(
        self, embeddings: Float[Array, "B T D"], adapter: Adapter | None = None
    ) -> Float[Array, "B T V"]:
        """Like `logits`, for inputs that may include soft vectors."""
        return unembed(self, final_norm(self, causal_states(self, adapter, embeddings)))


@jax.jit
def _logits(backbone: Backbone, adapter: Adapter | None, ids: Int[Array, "B T"]) -> Float[Array, "B T V"]:
    return backbone.logits_from_embeddings(backbone.embed(ids), adapter)


def run_layers(
    backbone: Backbone,
    adapter: Adapter | None,
    embeddings: Float[Array, "B T D"],
    positions: Int[Array, "B T"],
    mix: Mixer[State],
    state: State,
    *,
    depth: int | None = None,
    dropout_key: PRNGKeyArray | None = None,
) -> tuple[Float[Array, "B T D"], State]:
    """The residual stream after `depth` blocks (all by default). Dropout acts only if a key is given."""
    config = backbone.config
    if positions.shape[1] == 0:
        raise InputError("The model was given no tokens.")
    sin, cos = sines_and_cosines(config.rotary, config.head_size, positions)

    def block(carry: tuple[Array, State], layer: tuple[Any, Any, Array]) -> tuple[tuple[Array, State], None]:
        (x, state), (weights, factors, number) = carry, layer

        def project(name: Projection, x: Array) -> Array:
            y = _matmul(x, weights[name])
            if name in config.biased:
                y += weights[f"{name}_bias"][None, None]
            if adapter is None or name not in factors:
                return y
            use = number * len(PROJECTIONS) + PROJECTIONS.index(name)
            key = None if dropout_key is None else jax.random.fold_in(dropout_key, use)
            return (y + low_rank_update(x, factors[name], adapter.settings, key)).astype(y.dtype)

        normed = _rms_norm(x, weights["attention_norm"], config.norm_epsilon)
        q, k, v = (
            project(name, normed).reshape(*x.shape[:2], -1, config.head_size) for name in PROJECTIONS[:3]
        )
        if config.qk_norm:
            q = _rms_norm(q, weights["q_norm"], config.norm_epsilon)
            k = _rms_norm(k, weights["k_norm"], config.norm_epsilon)
        attended, state = mix(rotate(q, sin, cos), rotate(k, sin, cos), v, number, state)
        x += project("o_proj", attended.reshape(*x.shape[:2], -1).astype(x.dtype))
        normed = _rms_norm(x, weights["mlp_norm"], config.norm_epsilon)
        x += project("down_proj", jax.nn.silu(project("gate_proj", normed)) * project("up_proj", normed))
        return (constrain(x, "batch"), state), None

    layers = (backbone.layers, adapter.factors if adapter else {}, jnp.arange(config.layers))
    if depth is not None:
        layers = jax.tree.map(lambda stacked: stacked[:depth], layers)
    step = jax.checkpoint(block, prevent_cse=False) if backbone.remat else block
    return jax.lax.scan(step, (constrain(embeddings.astype(backbone.dtype), "batch"), state), layers)[0]


def causal_attention(
    q: Float[Array, "B T H Dh"],
    k: Float[Array, "B T Hkv Dh"],
    v: Float[Array, "B T Hkv Dh"],
    kernels: KernelSettings,
) -> tuple[Float[Array, "B T H Dh"], Float[Array, "B T H"]]:
    """Each token sees itself and those before it, so padding on the right needs no mask."""
    return attend(q, k, v, kernels, lengths=token_positions(q) + 1)


def causal_states(
    backbone: Backbone, adapter: Adapter | None, embeddings: Float[Array, "B T D"], depth: int | None = None
) -> Float[Array, "B T D"]:
    """One plain pass, up to but without the final norm."""

    def mix(q: Array, k: Array, v: Array, number: Array, state: None) -> tuple[Array, None]:
        return causal_attention(q, k, v, backbone.kernels)[0], None

    return run_layers(backbone, adapter, embeddings, token_positions(embeddings), mix, None, depth=depth)[0]


def token_positions(x: Float[Array, "B T ..."]) -> Int[Array, "B T"]:
    return jnp.broadcast_to(jnp.arange(x.shape[1], dtype=jnp.int32), x.shape[:2])


def final_norm(backbone: Backbone, x: Float[Array, "... D"]) -> Float[Array, "... D"]:
    return _rms_norm(x, backbone.weights["final_norm"], backbone.config.norm_epsilon)


def unembed(backbone: Backbone, hidden: Float[Array, "... D"]) -> Float[Array, "... V"]:
    return jnp.einsum(
        "...d,vd->...v", hidden, backbone.unembedding, precision="highest", preferred_element_type=jnp.float32
    )


def _rms_norm(x: Float[Array, "... D"], scale: Float[Array, " D"], epsilon: float) -> Float[Array, "... D"]:
    wide = x.astype(jnp.float32)
    normed = wide * jax.lax.rsqrt(jnp.square(wide).mean(axis=-1, keepdims=True) + epsilon)
    return normed.astype(x.dtype) * jnp.broadcast_to(scale, x.shape)

"""The decoder's layers. How tokens see one another is left to the caller.

Axes: B rows, T tokens, D width, H query heads, Hkv key-value heads, Dh head size, V vocabulary.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple, TypeVar

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, ArrayLike, Float, Int, PRNGKeyArray

from memfold_jax.backbone.config import (
    PROJECTIONS,
    UNEMBEDDING_AXES,
    BackboneConfig,
    Projection,
    projection_axes,
)
from memfold_jax.backbone.linear import Apart, Picked, project, recalled
from memfold_jax.backbone.lora import Adapter, Noise, Origins, layer_noise, low_rank_update
from memfold_jax.backbone.rotary import rotate, sines_and_cosines
from memfold_jax.errors import InputError
from memfold_jax.runtime.attention import KernelSettings, attend_causally
from memfold_jax.runtime.sharding import active_mesh, constrain, constrain_tokens

State = TypeVar("State")
# (queries, keys, values, layer number, state) -> (attended values, state)
Mixer = Callable[[Array, Array, Array, Array, State], tuple[Array, State]]
# The output of each projection, in the layers that ran in full.
SavedActivations = dict[str, Float[Array, "B layers T outputs"]]

_STATIC = {"static": True}


@jax.tree_util.register_dataclass
@dataclass(frozen=True)
class Backbone:
    """A frozen decoder of the Llama kind. A pytree, so pass it to jitted functions as an argument.

    Attributes:
      weights: The embeddings, the final norm and, unless it is tied, the unembedding.
      layers: The layers' weights, stacked along a leading axis, so that one compiled block serves all.
      config: The model's sizes.
      fingerprint: A hash of the weights, by which a run knows its backbone.
      kernels: Which attention kernel runs.
      remat: Whether a gradient computes each layer again, to save memory.
      token_count: How many ids its tokenizer has. Many checkpoints pad the vocabulary with spare rows.
      apart: On a CPU, the large projections, which are then not in `layers`.
    """

    weights: dict[str, Array]
    layers: dict[str, Array]
    config: BackboneConfig = field(metadata=_STATIC)
    fingerprint: str = field(default="", metadata=_STATIC)
    kernels: KernelSettings = field(default=KernelSettings(), metadata=_STATIC)
    remat: bool = field(default=False, metadata=_STATIC)
    token_count: int | None = field(default=None, metadata=_STATIC)
    apart: dict[str, Apart] = field(default_factory=dict)

    @property
    def dtype(self) -> np.dtype:
        return self.weights["embed"].dtype

    @property
    def activation_dtype(self) -> np.dtype:
        """Returns the type of what is computed inside the layers, which includes keys and values.

        A CPU has bfloat16 instructions only for products, so all between them stays in float32.
        """
        return np.dtype(np.float32) if self.apart else self.dtype

    @property
    def unembedding(self) -> Float[Array, "V D"]:
        return self.weights["embed" if self.config.tied else "unembed"]

    @property
    def cache_bytes_per_token(self) -> int:
        """Counts the bytes of one token's keys and values in every layer."""
        config = self.config
        return 2 * config.layers * config.kv_heads * config.head_size * self.activation_dtype.itemsize

    def embed(self, token_ids: Int[ArrayLike, "..."]) -> Float[Array, "... D"]:
        """Looks up input embeddings.

        Args:
          token_ids: Ids in any shape.

        Returns:
          A vector for each id, in the type of the weights.
        """
        table = self.weights["embed"]
        ids = jnp.asarray(token_ids)
        active_mesh(table, ids)  # Most computations begin here, so a mesh that is refused is named first.
        return jnp.take(table, ids, axis=0)

    def logits(
        self, token_ids: Int[ArrayLike, "B T"], adapter: Adapter | None = None
    ) -> Float[Array, "B T V"]:
        """Runs the model over token ids.

        Args:
          token_ids: The ids. Padding, if any, goes on the right.
          adapter: A low-rank adapter, or None for the model as it is.

        Returns:
          The float32 next-token logits at every position.
        """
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
        """Runs the model over inputs that may include soft vectors.

        Args:
          embeddings: The first layer's input, as from `embed`. Padding, if any, goes on the right.
          adapter: A low-rank adapter, or None for the model as it is.

        Returns:
          The float32 next-token logits at every position.
        """
        active_mesh(self.weights["embed"], embeddings)
        return unembed(self, final_norm(self, causal_states(self, adapter, embeddings)))


@jax.jit
def _logits(backbone: Backbone, adapter: Adapter | None, ids: Int[Array, "B T"]) -> Float[Array, "B T V"]:
    return backbone.logits_from_embeddings(backbone.embed(ids), adapter)


class _Layer(NamedTuple):
    """What the scan hands to one step."""

    weights: dict[str, Array]
    adapter: Adapter | None
    number: Int[Array, ""]


@dataclass(frozen=True)
class _Block:
    """One layer at work. Its `products` are noted as they are computed, or else given and not computed."""

    config: BackboneConfig
    apart: dict[str, Apart]
    weights: dict[str, Array]
    adapter: Adapter | None  # With this layer's factors alone.
    number: Int[Array, ""]
    angles: tuple[Array, Array]
    laid_out: Callable[[Array], Array] = constrain_tokens
    noise: dict[str, Noise] = field(default_factory=dict)
    products: dict[str, Array] = field(default_factory=dict)

    def recall(self, known: SavedActivations | None) -> None:
        for name, saved in (known or {}).items():
            self.products[name] = saved[:, self.number]

    def project(self, name: Projection, x: Float[Array, "B T inputs"]) -> Float[Array, "B T outputs"]:
        matrix = Picked(self.apart[name], self.number) if self.apart else self.weights[name]
        y = project(x, matrix, projection_axes(name))
        if name in self.config.biased:
            y += self.weights[f"{name}_bias"][None, None]
        if self.adapter is not None and name in self.adapter.factors:
            update = low_rank_update(
                x, self.adapter.factors[name], self.adapter.settings, self.noise.get(name)
            )
            y = (y + update).astype(y.dtype)
        if name in self.products:
            return recalled(y, self.products[name])
        self.products[name] = y
        return y

    def heads(self, x: Float[Array, "B T D"], names: str = "qkv") -> list[Float[Array, "B T heads Dh"]]:
        """Returns the rotated queries and keys, and the values."""
        normed = self._norm(x, "attention_norm")
        results = []
        for name in names:
            y = self.project(PROJECTIONS["qkv".index(name)], normed)
            y = y.reshape(*x.shape[:2], -1, self.config.head_size)
            if name != "v":
                if self.config.qk_norm:
                    y = self._norm(y, f"{name}_norm")
                y = rotate(y, *self.angles)
            results.append(y)
        return results

    def finish(self, x: Float[Array, "B T D"], attended: Float[Array, "B T H Dh"]) -> Float[Array, "B T D"]:
        x += self.project("o_proj", attended.reshape(*x.shape[:2], -1).astype(x.dtype))
        normed = self._norm(x, "mlp_norm")
        hidden = _swiglu(self.project("gate_proj", normed), self.project("up_proj", normed))
        return self.laid_out(x + self.project("down_proj", hidden))

    def _norm(self, x: Array, name: str) -> Array:
        return _rms_norm(x, self.weights[name], self.config.norm_epsilon)


def run_layers(
    backbone: Backbone,
    adapter: Adapter | None,
    embeddings: Float[Array, "B T D"],
    positions: Int[Array, "B T"],
    attention: Mixer[State],
    state: State,
    *,
    depth: int | None = None,
    dropout_key: PRNGKeyArray | None = None,
    origins: Origins | None = None,
    decoding: bool = False,
) -> tuple[Float[Array, "B T D"], State]:
    """Returns the residual stream after `depth` blocks, or all. Dropout acts only if a key is given.

    The tokens of a `decoding` step stay whole on every device, however many they are. Its keys are split
    along the sequence axis, so split tokens would have to be gathered again in each layer.
    """
    if depth is not None:
        layers = jax.tree.map(lambda stacked: stacked[:depth], backbone.layers)
        adapter = jax.tree.map(lambda stacked: stacked[:depth], adapter)
        apart = {name: matrices[:depth] for name, matrices in backbone.apart.items()}
        backbone = replace(
            backbone, layers=layers, apart=apart, config=replace(backbone.config, layers=depth)
        )
    x, state, _ = recorded_layers(
        backbone,
        adapter,
        embeddings,
        positions,
        attention,
        state,
        dropout_key=dropout_key,
        origins=origins,
        decoding=decoding,
    )
    return x, state


def recorded_layers(
    backbone: Backbone,
    adapter: Adapter | None,
    embeddings: Float[Array, "B T D"],
    positions: Int[Array, "B T"],
    attention: Mixer[State],
    state: State,
    *,
    known: SavedActivations | None = None,
    dropout_key: PRNGKeyArray | None = None,
    origins: Origins | None = None,
    decoding: bool = False,
) -> tuple[Float[Array, "B T D"], State, SavedActivations]:
    """Runs the layers and returns their products too. As `known`, those spare a forward pass."""
    angles = _angles(backbone.config, positions)
    origins = origins or Origins(embeddings.shape[:2])

    def laid_out(x: Array) -> Array:
        return constrain(x, "batch") if decoding else constrain_tokens(x)

    def step(carry: tuple[Array, State], layer: _Layer) -> tuple[tuple[Array, State], SavedActivations]:
        x, state = carry
        block = _Block(
            backbone.config, backbone.apart, layer.weights, layer.adapter, layer.number, angles, laid_out
        )
        if dropout_key is not None and adapter is not None and adapter.settings.dropout:
            block.noise.update(layer_noise(backbone.config, dropout_key, block.number, origins))
        block.recall(known)
        q, k, v = block.heads(x)
        attended, state = attention(q, k, v, block.number, state)
        return (block.finish(x, attended), state), block.products

    body = jax.checkpoint(step, prevent_cse=False) if backbone.remat or known else step
    x = laid_out(embeddings.astype(backbone.activation_dtype))
    layers = _Layer(backbone.layers, adapter, jnp.arange(backbone.config.layers))
    (x, state), products = jax.lax.scan(body, (x, state), layers)
    return x.astype(backbone.dtype), state, _rows_first(products)


def keys_and_values(
    backbone: Backbone,
    adapter: Adapter | None,
    embeddings: Float[Array, "B T D"],
    positions: Int[Array, "B T"],
    attend: Callable[[Array, Array, Array, Array], Array],
    known: SavedActivations | None = None,
) -> tuple[Float[Array, "layers B T Hkv Dh"], Float[Array, "layers B T Hkv Dh"], SavedActivations]:
    """Computes all that later tokens need of these, so the last layer stops at its keys and values.

    `attend` takes queries, keys, values and the layer's number. Products are as in `recorded_layers`.
    """
    config = backbone.config
    angles = _angles(config, positions)
    last = config.layers - 1

    def block_at(number: Array, adapter: Adapter | None) -> _Block:
        # Scanning over all the layers but one would first copy their weights.
        weights = jax.tree.map(lambda stacked: stacked[number], backbone.layers)
        return _Block(config, backbone.apart, weights, adapter, number, angles)

    @partial(jax.checkpoint, prevent_cse=False)
    def step(
        x: Array, layer: tuple[Array, Adapter | None]
    ) -> tuple[Array, tuple[Array, Array, SavedActivations]]:
        number, own_adapter = layer
        block = block_at(number, own_adapter)
        block.recall(known if last else None)  # With one layer this is traced, but has nothing to index.
        q, k, v = block.heads(x)
        return block.finish(x, attend(q, k, v, block.number)), (k, v, block.products)

    layers = (jnp.arange(config.layers), adapter)
    x = constrain_tokens(embeddings.astype(backbone.activation_dtype))
    all_but_last = jax.tree.map(lambda stacked: stacked[:last], layers)
    x, (keys, values, products) = jax.lax.scan(step, x, all_but_last)
    last_number, last_adapter = jax.tree.map(lambda stacked: stacked[last], layers)
    k, v = block_at(last_number, last_adapter).heads(x, "kv")
    return jnp.concatenate([keys, k[None]]), jnp.concatenate([values, v[None]]), _rows_first(products)


def _rows_first(stacked: dict[str, Float[Array, "layers B T outputs"]]) -> SavedActivations:
    """Moves the batch axis first, so that the activations can be sharded with the batch."""
    return {name: saved.swapaxes(0, 1) for name, saved in stacked.items()}


def _angles(config: BackboneConfig, positions: Int[Array, "B T"]) -> tuple[Array, Array]:
    if positions.shape[1] == 0:
        raise InputError("The model was given no tokens.")
    return sines_and_cosines(config.rotary, config.head_size, positions)


def causal_states(
    backbone: Backbone, adapter: Adapter | None, embeddings: Float[Array, "B T D"], depth: int | None = None
) -> Float[Array, "B T D"]:
    """Runs one plain pass, up to but without the final norm."""

    def attention(q: Array, k: Array, v: Array, number: Array, state: None) -> tuple[Array, None]:
        return attend_causally(q, k, v, backbone.kernels), None

    x, _ = run_layers(
        backbone, adapter, embeddings, token_positions(embeddings), attention, None, depth=depth
    )
    return x


def token_positions(x: Float[Array, "B T ..."]) -> Int[Array, "B T"]:
    return jnp.broadcast_to(jnp.arange(x.shape[1], dtype=jnp.int32), x.shape[:2])


def final_norm(backbone: Backbone, x: Float[Array, "... D"]) -> Float[Array, "... D"]:
    return _rms_norm(x, backbone.weights["final_norm"], backbone.config.norm_epsilon)


def unembed(backbone: Backbone, hidden: Float[Array, "B T D"]) -> Float[Array, "B T V"]:
    return project(hidden, backbone.unembedding, UNEMBEDDING_AXES, jnp.float32)


@partial(jax.checkpoint, prevent_cse=False)
def _swiglu(gate: Float[Array, "B T F"], up: Float[Array, "B T F"]) -> Float[Array, "B T F"]:
    """Applies the gate. A gradient computes it again, which costs less than storing three wide arrays."""
    return jax.nn.silu(gate) * up


def _rms_norm(x: Float[Array, "... D"], scale: Float[Array, " D"], epsilon: float) -> Float[Array, "... D"]:
    wide = x.astype(jnp.float32)
    normed = wide * jax.lax.rsqrt(jnp.square(wide).mean(axis=-1, keepdims=True) + epsilon)
    return normed.astype(x.dtype) * jnp.broadcast_to(scale, x.shape)

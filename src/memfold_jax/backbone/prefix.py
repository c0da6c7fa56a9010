"""Reading a prompt once for all the responses that continue it.

Axes: B prompts of P positions, G responses of T tokens, K soft vectors. The responses' queries attend to the
prompt's keys as cross-attention, and to their own tokens causally; the log-sum-exp merges the two.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array, Float, Int, PRNGKeyArray

from memfold_jax.backbone.decoder import (
    Backbone,
    SavedActivations,
    final_norm,
    keys_and_values,
    recorded_layers,
    run_layers,
    token_positions,
)
from memfold_jax.backbone.lora import Adapter
from memfold_jax.runtime.attention import KernelSettings, attend, attend_causally
from memfold_jax.runtime.logprobs import score_tokens
from memfold_jax.runtime.sharding import constrain
from memfold_kernels import merge_attention

# Attention over some of the keys, and its log-sum-exp.
Part = tuple[Float[Array, "B Q H Dh"], Float[Array, "B Q H"]]


class Prompt(NamedTuple):
    """Token ids padded on the right, with soft vectors if there are any.

    The vectors stand before the ids. With `soft_starts`, they replace the ids from that place on instead.
    """

    ids: Int[Array, "B P"]
    lengths: Int[Array, " B"]  # Of the ids alone; at least 1.
    soft: Float[Array, "B K D"] | None = None
    soft_lengths: Int[Array, " B"] | None = None  # If rows differ in their number of soft vectors.
    soft_starts: Int[Array, " B"] | None = None


class KeyValues(NamedTuple):
    """Every layer's rotated keys and its values."""

    keys: Float[Array, "layers rows length Hkv Dh"]
    values: Float[Array, "layers rows length Hkv Dh"]

    @classmethod
    def empty(cls, backbone: Backbone, rows: int, length: int) -> "KeyValues":
        config = backbone.config
        zeros = jnp.zeros(
            (config.layers, rows, length, config.kv_heads, config.head_size), backbone.activation_dtype
        )
        zeros = constrain(zeros, None, "batch", "keys", "heads")
        return cls(zeros, zeros)

    def write(self, layer: Array, start: Array | int, k: Array, v: Array) -> "KeyValues":
        put = partial(jax.lax.dynamic_update_slice, start_indices=(layer, 0, start, 0, 0))
        return KeyValues(put(self.keys, k[None]), put(self.values, v[None]))

    def write_each(self, layer: Array, starts: Int[Array, " rows"], k: Array, v: Array) -> "KeyValues":
        """Writes each row's keys and values from its own place on."""
        at = layer, jnp.arange(len(starts))[:, None], starts[:, None] + jnp.arange(k.shape[1])[None]
        return KeyValues(self.keys.at[at].set(k), self.values.at[at].set(v))

    def read(self, layer: Array) -> tuple[Array, Array]:
        return self.keys[layer], self.values[layer]


class SharedPrefix(NamedTuple):
    """R sequences, such as histories, each continued from different points by B/R consecutive rows."""

    cache: KeyValues
    cuts: Int[Array, " B"]  # How many of its leading tokens each row follows.

    def attended_by(self, q: Float[Array, "B Q H Dh"], layer: Array, kernels: KernelSettings) -> Part:
        """Joins the rows that share a sequence into one row of queries, so that its keys are read once."""
        together = q.reshape(self.cache.keys.shape[1], -1, *q.shape[2:])
        cuts = self.cuts.reshape(len(together), -1)
        cuts = cuts if cuts.shape[1] == 1 else jnp.repeat(cuts, q.shape[1], axis=1)
        output, lse = attend(together, *self.cache.read(layer), kernels, lengths=cuts)
        return output.reshape(q.shape), lse.reshape(q.shape[:3])


class Prefilled(NamedTuple):
    """All that a response needs of its prompt.

    The prompt's last token is fed again with each response, and its cached key is not used. So the prefill
    needs no output, and its last layer no more than keys and values.
    """

    cache: KeyValues
    lengths: Int[Array, " B"]
    last: Float[Array, "B 1 D"]  # The last token's embedding.
    shared: SharedPrefix | None = None  # What came before the prompts.

    @property
    def last_position(self) -> Int[Array, " B"]:
        return self.lengths - 1 + (0 if self.shared is None else self.shared.cuts)

    def attended_by(self, q: Float[Array, "B Q H Dh"], layer: Array, kernels: KernelSettings) -> list[Part]:
        earlier = [] if self.shared is None else [self.shared.attended_by(q, layer, kernels)]
        return [*earlier, attend_prefix(q, *self.cache.read(layer), self.lengths - 1, kernels)]


def embed_prompt(backbone: Backbone, prompt: Prompt) -> tuple[Float[Array, "B K+P D"], Int[Array, " B"]]:
    """Returns the reader's input, and how many of its positions are real."""
    embeddings = backbone.embed(prompt.ids)
    if prompt.soft is None:
        return embeddings, prompt.lengths
    soft = prompt.soft.astype(embeddings.dtype)
    if prompt.soft_starts is not None:
        counts = soft.shape[1] if prompt.soft_lengths is None else prompt.soft_lengths[:, None]
        places = token_positions(embeddings) - prompt.soft_starts[:, None]
        inside = ((places >= 0) & (places < counts))[..., None]
        # A product and not a gather, for the reason that `last_real` gives.
        spread = jnp.matmul(
            jax.nn.one_hot(places, soft.shape[1], dtype=soft.dtype), soft, precision="highest"
        )
        return jnp.where(inside, spread, embeddings), prompt.lengths
    if prompt.soft_lengths is None:
        return jnp.concatenate([soft, embeddings], axis=1), prompt.lengths + soft.shape[1]
    return appended(soft, prompt.soft_lengths, embeddings), prompt.lengths + prompt.soft_lengths


def appended(
    first: Float[Array, "B K D"], lengths: Int[Array, " B"], second: Float[Array, "B P D"]
) -> Float[Array, "B K+P D"]:
    """Puts `second` straight after the real positions of `first`, so that all padding is on the right."""
    joined = jnp.concatenate([first, second], axis=1)
    places, lengths = token_positions(joined), lengths[:, None]
    sources = jnp.where(places < lengths, places, places - lengths + first.shape[1])
    return jnp.take_along_axis(joined, sources[..., None], axis=1, mode="clip")


def last_real(x: Float[Array, "B P D"], lengths: Int[Array, " B"]) -> Float[Array, "B 1 D"]:
    # Not a gather. With one row on a device and its tokens split, XLA (in JAX 0.10) miscompiles a gather's
    # gradient, and erases that of the token at the edge of a part.
    is_last = token_positions(x) == lengths[:, None] - 1
    return jnp.where(is_last[..., None], x, 0).sum(axis=1, keepdims=True)


def attend_prefix(
    q: Float[Array, "B Q H Dh"],
    k: Float[Array, "B P Hkv Dh"],
    v: Float[Array, "B P Hkv Dh"],
    lengths: Int[Array, " B"],
    kernels: KernelSettings,
) -> Part:
    """Lets all the queries of a row see that row's leading keys."""
    return attend(q, k, v, kernels, lengths=lengths[:, None])


def attend_own(
    q: Float[Array, "B G*T H Dh"],
    k: Float[Array, "B*G L Hkv Dh"],
    v: Float[Array, "B*G L Hkv Dh"],
    start: Int[Array, ""] | Int[Array, "B*G 1"] | int,
    kernels: KernelSettings,
) -> Part:
    """Lets tokens `start` to `start + T` of each response see that response so far."""
    apart = q.reshape(len(k), -1, *q.shape[2:])
    output, lse = attend(apart, k, v, kernels, lengths=token_positions(apart) + start + 1)
    return output.reshape(q.shape), lse.reshape(q.shape[:3])


def merged(parts: Sequence[Part]) -> Float[Array, "B Q H Dh"]:
    return merge_attention(*zip(*parts, strict=True))[0]


def prefill(
    backbone: Backbone, adapter: Adapter | None, prompt: Prompt, shared: SharedPrefix | None = None
) -> Prefilled:
    """Reads the prompts, each after its own cut of `shared` if that is given."""
    return recorded_prefill(backbone, adapter, prompt, shared)[0]


def recorded_prefill(
    backbone: Backbone,
    adapter: Adapter | None,
    prompt: Prompt,
    shared: SharedPrefix | None = None,
    known: SavedActivations | None = None,
) -> tuple[Prefilled, SavedActivations]:
    """Reads the prompts and returns their products too. As `known`, those spare a forward pass."""
    embeddings, lengths = embed_prompt(backbone, prompt)
    positions = token_positions(embeddings) + (0 if shared is None else shared.cuts[:, None])

    def attention(q: Array, k: Array, v: Array, layer: Array) -> Array:
        if shared is None:
            return attend_causally(q, k, v, backbone.kernels)
        causal = attend_own(q, k, v, 0, backbone.kernels)
        return merged([shared.attended_by(q, layer, backbone.kernels), causal])

    keys, values, products = keys_and_values(backbone, adapter, embeddings, positions, attention, known)
    cache = KeyValues(*(constrain(array, None, "batch", "keys", "heads") for array in (keys, values)))
    return Prefilled(cache, lengths, last_real(embeddings, lengths), shared), products


def continued_logprobs(
    backbone: Backbone,
    adapter: Adapter | None,
    read: Prefilled,
    responses: Int[Array, "B G T"],
    known: SavedActivations | None = None,
) -> Float[Array, "B G T"]:
    """Scores the responses to prompts that have been read already. `known` is from decoding."""
    return score_tokens(
        continued_states(backbone, adapter, read, responses, known), backbone.unembedding, responses
    )


def continued_states(
    backbone: Backbone,
    adapter: Adapter | None,
    read: Prefilled,
    responses: Int[Array, "B G T"],
    known: SavedActivations | None = None,
) -> Float[Array, "B G T D"]:
    """Returns the final state that predicts each response token."""
    rows, group, length = responses.shape
    fed = jnp.concatenate([read.last[:, None].repeat(group, axis=1), backbone.embed(responses[..., :-1])], 2)
    positions = read.last_position[:, None] + jnp.tile(jnp.arange(length), group)[None]

    def attention(q: Array, k: Array, v: Array, layer: Array, state: None) -> tuple[Array, None]:
        apart = (rows * group, length, *k.shape[2:])
        causal = attend_own(q, k.reshape(apart), v.reshape(apart), 0, backbone.kernels)
        return merged([*read.attended_by(q, layer, backbone.kernels), causal]), None

    embeddings = fed.reshape(rows, group * length, -1)
    x, _, _ = recorded_layers(backbone, adapter, embeddings, positions, attention, None, known=known)
    return final_norm(backbone, x).reshape(fed.shape)


def response_logprobs(
    backbone: Backbone,
    adapter: Adapter | None,
    prompt: Prompt,
    responses: Int[Array, "B G T"],
    dropout_key: PRNGKeyArray | None = None,
) -> Float[Array, "B G T"]:
    """Returns each response token's float32 log-probability, differentiable in adapter and vectors.

    Prompt and responses pass through each weight together, and logits exist only at response positions.
    """
    states = response_states(backbone, adapter, prompt, responses, dropout_key)
    return score_tokens(states, backbone.unembedding, responses)


def response_states(
    backbone: Backbone,
    adapter: Adapter | None,
    prompt: Prompt,
    responses: Int[Array, "B G T"],
    dropout_key: PRNGKeyArray | None = None,
) -> Float[Array, "B G T D"]:
    """Returns the final state that predicts each response token."""
    rows, group, length = responses.shape
    prefix, lengths = embed_prompt(backbone, prompt)
    split = prefix.shape[1]
    # A response's last token predicts nothing that is scored.
    fed = responses[:, :, :-1]
    embeddings = jnp.concatenate([prefix, backbone.embed(fed.reshape(rows, group * (length - 1)))], axis=1)
    offsets = jnp.tile(jnp.arange(length - 1), group)
    positions = jnp.concatenate([token_positions(prefix), lengths[:, None] + offsets[None]], axis=1)

    def attention(q: Array, k: Array, v: Array, number: Array, state: None) -> tuple[Array, None]:
        shared = k[:, :split], v[:, :split]
        attended = attend_causally(q[:, :split], *shared, backbone.kernels)
        if length == 1:
            return attended, None
        apart = (rows * group, length - 1, *k.shape[2:])
        q, k, v = q[:, split:], k[:, split:].reshape(apart), v[:, split:].reshape(apart)
        continued = merged(
            [attend_prefix(q, *shared, lengths, backbone.kernels), attend_own(q, k, v, 0, backbone.kernels)]
        )
        return jnp.concatenate([attended, continued.astype(attended.dtype)], axis=1), None

    x, _ = run_layers(backbone, adapter, embeddings, positions, attention, None, dropout_key=dropout_key)
    first = jnp.broadcast_to(last_real(x, lengths)[:, None], (rows, group, 1, x.shape[-1]))
    rest = x[:, split:].reshape(*fed.shape, x.shape[-1])
    return final_norm(backbone, jnp.concatenate([first, rest], axis=2))

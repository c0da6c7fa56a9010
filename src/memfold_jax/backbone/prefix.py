"""Reading a prompt once for all the responses that continue it.

Four functions score a continuation, and tests hold them to the same values. `response_states` reads a prompt
and its responses in one pass, which compiles and differentiates fastest. `continued_states` is for a prompt
whose keys and values exist already, `packing.packed_states` for supervised rows without their padding, and
`branches.branch_logprobs` for many questions on one history, with a gradient through it.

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

    Attributes:
      ids: The token ids.
      lengths: How many of each row's ids are real; at least 1. Soft vectors are not counted.
      soft: Vectors in the backbone's input space, which stand before the ids.
      soft_lengths: How many of each row's vectors are real, if the rows differ.
      soft_starts: If given, the vectors replace the ids from this index on, and do not precede them.
    """

    ids: Int[Array, "B P"]
    lengths: Int[Array, " B"]
    soft: Float[Array, "B K D"] | None = None
    soft_lengths: Int[Array, " B"] | None = None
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
        """Writes each row's keys and values from its own start on."""
        rows = jnp.arange(len(starts))[:, None]
        positions = starts[:, None] + jnp.arange(k.shape[1])[None]
        index = (layer, rows, positions)
        return KeyValues(self.keys.at[index].set(k), self.values.at[index].set(v))

    def read(self, layer: Array) -> tuple[Array, Array]:
        return self.keys[layer], self.values[layer]

    def constrained(self) -> "KeyValues":
        """Pins the cache's layout on the active mesh."""
        axes = (None, "batch", "keys", "heads")
        return KeyValues(constrain(self.keys, *axes), constrain(self.values, *axes))


class SharedPrefix(NamedTuple):
    """R sequences, such as histories, each continued from different points by B/R consecutive rows."""

    cache: KeyValues
    cuts: Int[Array, " B"]  # How many of its leading tokens each row follows.

    def attended_by(self, q: Float[Array, "B Q H Dh"], layer: Array, kernels: KernelSettings) -> Part:
        """Joins the rows that share a sequence into one row of queries, so that its keys are read once."""
        together = q.reshape(self.cache.keys.shape[1], -1, *q.shape[2:])
        cuts = self.cuts.reshape(len(together), -1)
        if cuts.shape[1] > 1:
            cuts = jnp.repeat(cuts, q.shape[1], axis=1)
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
        parts = []
        if self.shared is not None:
            parts.append(self.shared.attended_by(q, layer, kernels))
        keys, values = self.cache.read(layer)
        parts.append(attend_prefix(q, keys, values, self.lengths - 1, kernels))
        return parts


def embed_prompt(backbone: Backbone, prompt: Prompt) -> tuple[Float[Array, "B K+P D"], Int[Array, " B"]]:
    """Returns the reader's input, and how many of its positions are real."""
    embeddings = backbone.embed(prompt.ids)
    if prompt.soft is None:
        return embeddings, prompt.lengths
    soft = prompt.soft.astype(embeddings.dtype)
    if prompt.soft_starts is not None:
        counts = soft.shape[1] if prompt.soft_lengths is None else prompt.soft_lengths[:, None]
        soft_index = token_positions(embeddings) - prompt.soft_starts[:, None]
        inside = ((soft_index >= 0) & (soft_index < counts))[..., None]
        # A product and not a gather, for the reason that `last_real` gives.
        selection = jax.nn.one_hot(soft_index, soft.shape[1], dtype=soft.dtype)
        spread = jnp.matmul(selection, soft, precision="highest")
        return jnp.where(inside, spread, embeddings), prompt.lengths
    if prompt.soft_lengths is None:
        return jnp.concatenate([soft, embeddings], axis=1), prompt.lengths + soft.shape[1]
    return appended(soft, prompt.soft_lengths, embeddings), prompt.lengths + prompt.soft_lengths


def appended(
    first: Float[Array, "B K D"], lengths: Int[Array, " B"], second: Float[Array, "B P D"]
) -> Float[Array, "B K+P D"]:
    """Puts `second` straight after the real positions of `first`, so that all padding is on the right."""
    joined = jnp.concatenate([first, second], axis=1)
    positions = token_positions(joined)
    ends = lengths[:, None]
    sources = jnp.where(positions < ends, positions, positions - ends + first.shape[1])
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
    by_response = q.reshape(len(k), -1, *q.shape[2:])
    output, lse = attend(by_response, k, v, kernels, lengths=token_positions(by_response) + start + 1)
    return output.reshape(q.shape), lse.reshape(q.shape[:3])


def merged(parts: Sequence[Part]) -> Float[Array, "B Q H Dh"]:
    """Returns attention over all the parts' keys."""
    outputs, lses = zip(*parts, strict=True)
    output, _ = merge_attention(outputs, lses)
    return output


def prefill(
    backbone: Backbone, adapter: Adapter | None, prompt: Prompt, shared: SharedPrefix | None = None
) -> Prefilled:
    """Reads the prompts, each after its own cut of `shared` if that is given."""
    prefilled, _ = recorded_prefill(backbone, adapter, prompt, shared)
    return prefilled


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
    cache = KeyValues(keys, values).constrained()
    return Prefilled(cache, lengths, last_real(embeddings, lengths), shared), products


def continued_logprobs(
    backbone: Backbone,
    adapter: Adapter | None,
    prefilled: Prefilled,
    responses: Int[Array, "B G T"],
    known: SavedActivations | None = None,
) -> Float[Array, "B G T"]:
    """Scores the responses to prompts that have been read already. `known` is from decoding."""
    states = continued_states(backbone, adapter, prefilled, responses, known)
    return score_tokens(states, backbone.unembedding, responses)


def continued_states(
    backbone: Backbone,
    adapter: Adapter | None,
    prefilled: Prefilled,
    responses: Int[Array, "B G T"],
    known: SavedActivations | None = None,
) -> Float[Array, "B G T D"]:
    """Returns the final state that predicts each response token, in a pass of the responses alone."""
    rows, group, length = responses.shape
    last_of_prompt = prefilled.last[:, None].repeat(group, axis=1)
    inputs = jnp.concatenate([last_of_prompt, backbone.embed(responses[..., :-1])], axis=2)
    positions = prefilled.last_position[:, None] + jnp.tile(jnp.arange(length), group)[None]

    def attention(q: Array, k: Array, v: Array, layer: Array, state: None) -> tuple[Array, None]:
        by_response = (rows * group, length, *k.shape[2:])
        causal = attend_own(q, k.reshape(by_response), v.reshape(by_response), 0, backbone.kernels)
        return merged([*prefilled.attended_by(q, layer, backbone.kernels), causal]), None

    embeddings = inputs.reshape(rows, group * length, -1)
    x, _, _ = recorded_layers(backbone, adapter, embeddings, positions, attention, None, known=known)
    return final_norm(backbone, x).reshape(inputs.shape)


def response_logprobs(
    backbone: Backbone,
    adapter: Adapter | None,
    prompt: Prompt,
    responses: Int[Array, "B G T"],
    dropout_key: PRNGKeyArray | None = None,
) -> Float[Array, "B G T"]:
    """Scores G responses to each prompt, which is read once.

    Prompt and responses pass through each weight together, and logits exist only at response positions.

    Args:
      backbone: The frozen model.
      adapter: Its low-rank adapter, or None for the model as it is.
      prompt: B prompts, with their soft vectors if any.
      responses: Token ids, padded on the right with any ids of the vocabulary.
      dropout_key: Turns on the adapter's dropout.

    Returns:
      Each token's float32 log-probability, differentiable in the adapter and the soft vectors. Padding is
      scored too, so mask it.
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
    """Returns the final state that predicts each response token, in one pass with the prompt."""
    rows, group, length = responses.shape
    prefix, lengths = embed_prompt(backbone, prompt)
    split = prefix.shape[1]
    inputs = responses[:, :, :-1]  # A response's last token predicts nothing that is scored.
    embeddings = jnp.concatenate([prefix, backbone.embed(inputs.reshape(rows, group * (length - 1)))], axis=1)
    offsets = jnp.tile(jnp.arange(length - 1), group)
    positions = jnp.concatenate([token_positions(prefix), lengths[:, None] + offsets[None]], axis=1)

    def attention(q: Array, k: Array, v: Array, layer: Array, state: None) -> tuple[Array, None]:
        prompt_k = k[:, :split]
        prompt_v = v[:, :split]
        prompt_output = attend_causally(q[:, :split], prompt_k, prompt_v, backbone.kernels)
        if length == 1:
            return prompt_output, None
        by_response = (rows * group, length - 1, *k.shape[2:])
        response_q = q[:, split:]
        response_k = k[:, split:].reshape(by_response)
        response_v = v[:, split:].reshape(by_response)
        over_prompt = attend_prefix(response_q, prompt_k, prompt_v, lengths, backbone.kernels)
        over_response = attend_own(response_q, response_k, response_v, 0, backbone.kernels)
        response_output = merged([over_prompt, over_response]).astype(prompt_output.dtype)
        return jnp.concatenate([prompt_output, response_output], axis=1), None

    x, _ = run_layers(backbone, adapter, embeddings, positions, attention, None, dropout_key=dropout_key)
    first = jnp.broadcast_to(last_real(x, lengths)[:, None], (rows, group, 1, x.shape[-1]))
    rest = x[:, split:].reshape(*inputs.shape, x.shape[-1])
    return final_norm(backbone, jnp.concatenate([first, rest], axis=2))

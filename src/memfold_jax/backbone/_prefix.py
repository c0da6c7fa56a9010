"""Reading a prompt once for all the responses that continue it.

Axes: B prompts of P positions, G responses of T tokens, K soft vectors. The responses' queries attend to the
prompt's keys as cross-attention, and to their own tokens causally; the log-sum-exp merges the two.
"""

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array, Float, Int, PRNGKeyArray

from memfold_jax._attention import KernelSettings, attend
from memfold_jax.backbone._decoder import Backbone, causal_attention, final_norm, run_layers, token_positions
from memfold_jax.backbone._lora import Adapter
from memfold_kernels import merge_attention, token_logprobs


class Prompt(NamedTuple):
    """Token ids padded on the right, after soft vectors if there are any."""

    ids: Int[Array, "B P"]
    lengths: Int[Array, " B"]  # Of the ids alone; at least 1.
    soft: Float[Array, "B K D"] | None = None


def embed_prompt(backbone: Backbone, prompt: Prompt) -> tuple[Float[Array, "B K+P D"], Int[Array, " B"]]:
    """The reader's input, and how many of its positions are real."""
    embeddings = backbone.embed(prompt.ids)
    if prompt.soft is None:
        return embeddings, prompt.lengths
    joined = jnp.concatenate([prompt.soft.astype(embeddings.dtype), embeddings], axis=1)
    return joined, prompt.lengths + prompt.soft.shape[1]


def last_real(x: Float[Array, "B P D"], lengths: Int[Array, " B"]) -> Float[Array, "B 1 D"]:
    return jnp.take_along_axis(x, lengths[:, None, None] - 1, axis=1)


def attend_after_prefix(
    q: Float[Array, "B G*T H Dh"],
    prefix: tuple[Float[Array, "B P Hkv Dh"], Float[Array, "B P Hkv Dh"]],
    prefix_lengths: Int[Array, " B"],
    own: tuple[Float[Array, "B*G L Hkv Dh"], Float[Array, "B*G L Hkv Dh"]],
    start: Int[Array, ""] | int,
    kernels: KernelSettings,
) -> Float[Array, "B G*T H Dh"]:
    """Attention of response tokens `start` to `start + T` over the shared prefix and their own response."""
    shared, shared_lse = attend(
        q, *prefix, kernels, lengths=jnp.broadcast_to(prefix_lengths[:, None], q.shape[:2])
    )
    apart = q.reshape(len(own[0]), -1, *q.shape[2:])
    local, local_lse = attend(apart, *own, kernels, lengths=token_positions(apart) + start + 1)
    return merge_attention([shared, local.reshape(q.shape)], [shared_lse, local_lse.reshape(q.shape[:3])])[0]


def response_logprobs(
    backbone: Backbone,
    adapter: Adapter | None,
    prompt: Prompt,
    responses: Int[Array, "B G T"],
    dropout_key: PRNGKeyArray | None = None,
) -> Float[Array, "B G T"]:
    """The float32 log-probability of each response token. Differentiable in the adapter and soft vectors.

    Prompt and responses pass through each weight together, and logits exist only at response positions.
    """
    rows, group, length = responses.shape
    prefix, lengths = embed_prompt(backbone, prompt)
    split = prefix.shape[1]
    # A response's last token predicts nothing that is scored.
    fed = responses[:, :, :-1]
    embeddings = jnp.concatenate([prefix, backbone.embed(fed.reshape(rows, group * (length - 1)))], axis=1)
    offsets = jnp.tile(jnp.arange(length - 1), group)
    positions = jnp.concatenate([token_positions(prefix), lengths[:, None] + offsets[None]], axis=1)

    def mix(q: Array, k: Array, v: Array, number: Array, state: None) -> tuple[Array, None]:
        shared = k[:, :split], v[:, :split]
        attended, _ = causal_attention(q[:, :split], *shared, backbone.kernels)
        if length == 1:
            return attended, None
        apart = (rows * group, length - 1, *k.shape[2:])
        own = k[:, split:].reshape(apart), v[:, split:].reshape(apart)
        continued = attend_after_prefix(q[:, split:], shared, lengths, own, 0, backbone.kernels)
        return jnp.concatenate([attended, continued.astype(attended.dtype)], axis=1), None

    x, _ = run_layers(backbone, adapter, embeddings, positions, mix, None, dropout_key=dropout_key)
    first = jnp.broadcast_to(last_real(x, lengths)[:, None], (rows, group, 1, x.shape[-1]))
    rest = x[:, split:].reshape(*fed.shape, x.shape[-1])
    hidden = final_norm(backbone, jnp.concatenate([first, rest], axis=2))
    # A Pallas kernel cannot be partitioned over a sharded vocabulary, but the blocked form can.
    implementation = "blocked" if jax.sharding.get_abstract_mesh().size > 1 else None
    return token_logprobs(hidden, backbone.unembedding, responses, implementation=implementation)

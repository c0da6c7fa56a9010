"""A long trunk of tokens, read once, and the branches that continue it from different cuts.

Axes: R trunks of P positions, G branches of each, at most T tokens long, and packed end to end into N
tokens so that no product is spent on their padding. M tokens of them are scored.
"""

import math
from functools import partial
from typing import NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Float, Int, PRNGKeyArray, Shaped

from memfold_jax.backbone.decoder import (
    Backbone,
    final_norm,
    keys_and_values,
    run_layers,
    token_positions,
)
from memfold_jax.backbone.lora import Adapter
from memfold_jax.backbone.prefix import (
    KeyValues,
    Prefilled,
    Prompt,
    SharedPrefix,
    embed_prompt,
    merged,
    prefill,
)
from memfold_jax.runtime.attention import KernelSettings, attend, attend_causally
from memfold_jax.runtime.devices import at_most, jit
from memfold_jax.runtime.logprobs import score_tokens
from memfold_jax.runtime.sharding import join_tokens, part_tokens


class Branches(NamedTuple):
    """Each trunk has at least its first branch. One that it lacks has length 0."""

    ids: Int[Array, "R N"]
    lengths: Int[Array, "R G"]
    cuts: Int[Array, "R G"]  # How many positions of the trunk come before each.


class Packing(NamedTuple):
    """Where each packed token belongs."""

    branch: Int[Array, "R N"]
    offset: Int[Array, "R N"]
    real: Bool[Array, "R N"]
    starts: Int[Array, "R G"]  # A missing branch starts where the first does.

    @classmethod
    def of(cls, lengths: Int[Array, "R G"], count: int) -> "Packing":
        """Lays branches of these lengths end to end in `count` slots."""
        ends = lengths.cumsum(axis=1)
        index = jnp.arange(count)[None]
        starts = jnp.where(lengths > 0, ends - lengths, 0)
        real = index < ends[:, -1:]
        branch = jnp.where(real, (index[..., None] >= ends[:, None]).sum(axis=-1), 0)
        offset = jnp.where(real, index - pick(starts, branch), 0)
        return cls(branch, offset, real, starts)

    def unpack(self, x: Shaped[Array, "R N *rest"], longest: int) -> Shaped[Array, "R*G T *rest"]:
        """Returns a row for each branch. What follows its end is finite, and never seen."""
        index = (self.starts[..., None] + jnp.arange(longest)[None, None]).clip(max=x.shape[1] - 1)
        return pick(x, index).reshape(-1, longest, *x.shape[2:])

    def pack(self, x: Shaped[Array, "R*G T *rest"]) -> Shaped[Array, "R N *rest"]:
        return pick(x.reshape(len(self.starts), -1, *x.shape[2:]), self.branch * x.shape[1] + self.offset)


def pick(x: Shaped[Array, "R L *rest"], index: Int[Array, "R ..."]) -> Shaped[Array, "R ..."]:
    return jax.vmap(lambda row, chosen: row[chosen])(x, index)


def _positions(branches: Branches, packing: Packing) -> Int[Array, "R N"]:
    return pick(branches.cuts, packing.branch) + packing.offset


def _attend_branches(
    q: Float[Array, "R N H Dh"],
    trunk: tuple[Float[Array, "R P Hkv Dh"], Float[Array, "R P Hkv Dh"]],
    branch_cache: tuple[Float[Array, "R*G T Hkv Dh"], Float[Array, "R*G T Hkv Dh"]],
    branches: Branches,
    packing: Packing,
    kernels: KernelSettings,
) -> Float[Array, "R N H Dh"]:
    """Lets each token see the trunk up to its branch's cut, and its branch so far."""
    cuts = jnp.where(packing.real, pick(branches.cuts, packing.branch), 0)
    over_trunk = attend(q, *trunk, kernels, lengths=cuts)
    branch_k, branch_v = branch_cache
    branch_q = packing.unpack(q, branch_k.shape[1])
    seen = token_positions(branch_q) + 1
    seen = jnp.where(seen <= branches.lengths.reshape(-1, 1), seen, 0)
    output, lse = attend(branch_q, branch_k, branch_v, kernels, lengths=seen)
    over_branch = (packing.pack(output), packing.pack(lse))
    return merged([over_trunk, over_branch])


@partial(jit, static_argnames="chunk", donate_argnames="cache")
def read_trunks(
    backbone: Backbone,
    adapter: Adapter | None,
    trunks: Prompt,
    cache: KeyValues | None,
    start: Int[Array, ""],
    chunk: int,
) -> KeyValues:
    """Computes the trunks' keys and values, a chunk at a time. `cache` holds those before `start`.

    Chunks of padding alone are not computed, so one compiled size serves all shorter trunks.
    """
    embeddings, lengths = embed_prompt(backbone, trunks)
    rows, capacity = embeddings.shape[:2]
    chunk = min(chunk, capacity)

    def read_chunk(number: Array, cache: KeyValues) -> KeyValues:
        offset = jnp.minimum(start + number * chunk, capacity - chunk)  # The last may overlap its neighbour.
        inputs = jax.lax.dynamic_slice_in_dim(embeddings, offset, chunk, axis=1)
        prompt = Prompt(ids=trunks.ids[:, :0], lengths=jnp.zeros_like(lengths), soft=inputs)
        new = prefill(backbone, adapter, prompt, SharedPrefix(cache, jnp.full(rows, offset))).cache
        write = partial(jax.lax.dynamic_update_slice_in_dim, start_index=offset, axis=2)
        return jax.tree.map(write, cache, new).constrained()

    if cache is None:
        cache = KeyValues.empty(backbone, rows, capacity)
    with at_most(math.ceil(capacity / chunk)):
        chunks = -((start - lengths.max()) // chunk)  # Rounds up, in traced integers.
        return jax.lax.fori_loop(0, chunks, read_chunk, cache)


def read_branches(
    backbone: Backbone, adapter: Adapter | None, trunks: KeyValues, branches: Branches, longest: int
) -> Prefilled:
    """Reads R*G prompts for their responses. A missing branch repeats the first, and ends when it does."""
    packing = Packing.of(branches.lengths, branches.ids.shape[1])
    unpack = partial(packing.unpack, longest=longest)
    embeddings = backbone.embed(branches.ids)

    def attention(q: Array, k: Array, v: Array, layer: Array) -> Array:
        branch_cache = (unpack(k), unpack(v))
        return _attend_branches(q, trunks.read(layer), branch_cache, branches, packing, backbone.kernels)

    keys, values, _ = keys_and_values(backbone, adapter, embeddings, _positions(branches, packing), attention)
    cache = KeyValues(jax.vmap(unpack)(keys), jax.vmap(unpack)(values)).constrained()
    lengths = jnp.where(branches.lengths > 0, branches.lengths, branches.lengths[:, :1])
    cuts = jnp.where(branches.lengths > 0, branches.cuts, branches.cuts[:, :1])
    last = pick(embeddings, packing.starts + lengths - 1).reshape(lengths.size, 1, -1)
    return Prefilled(cache, lengths.reshape(-1), last, SharedPrefix(trunks, cuts.reshape(-1)))


def branch_logprobs(
    backbone: Backbone,
    adapter: Adapter | None,
    trunks: Int[Array, "R P"],
    branches: Branches,
    longest: int,
    targets: Int[Array, "R M"],
    target_lengths: Int[Array, "R G"],
    dropout_key: PRNGKeyArray | None = None,
) -> Float[Array, "R G"]:
    """Returns the summed log-probability of each branch's target, in one differentiable pass.

    A branch ends with all of its target but the last token. The targets are packed like the branches.
    """
    split = trunks.shape[1]
    packing = Packing.of(branches.lengths, branches.ids.shape[1])

    def attention(q: Array, k: Array, v: Array, layer: Array, state: None) -> tuple[Array, None]:
        trunk_q, branch_q = part_tokens(q, split)
        trunk_k, branch_k = part_tokens(k, split)
        trunk_v, branch_v = part_tokens(v, split)
        branch_cache = (packing.unpack(branch_k, longest), packing.unpack(branch_v, longest))
        trunk_output = attend_causally(trunk_q, trunk_k, trunk_v, backbone.kernels)
        branch_output = _attend_branches(
            branch_q, (trunk_k, trunk_v), branch_cache, branches, packing, backbone.kernels
        )
        return join_tokens(trunk_output, branch_output.astype(trunk_output.dtype)), None

    embeddings = backbone.embed(join_tokens(trunks, branches.ids))
    positions = join_tokens(token_positions(trunks), _positions(branches, packing))
    x, _ = run_layers(backbone, adapter, embeddings, positions, attention, None, dropout_key=dropout_key)
    scored = Packing.of(target_lengths, targets.shape[1])
    first_predicting = packing.starts + branches.lengths - target_lengths
    _, branch_states = part_tokens(x, split)
    predicting = pick(first_predicting, scored.branch) + scored.offset
    hidden = final_norm(backbone, pick(branch_states, predicting))
    logp = score_tokens(hidden[:, None], backbone.unembedding, targets[:, None])
    group = target_lengths.shape[1]
    in_branch = scored.real[:, None] & (scored.branch[:, None] == jnp.arange(group)[None, :, None])
    return jnp.where(in_branch, logp, 0).sum(axis=-1)

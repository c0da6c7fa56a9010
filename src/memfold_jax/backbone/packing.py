"""Supervised rows packed end to end, so that no weight multiplies their padding.

Axes: B rows of L positions, with T target tokens. Each of R devices packs its G rows into N slots. Attention
alone sees the rows apart, so it needs no mask and takes any causal kernel.
"""

from dataclasses import dataclass

import jax
import jax.numpy as jnp
from jaxtyping import Array, Float, Int, PRNGKeyArray, Shaped

from memfold_jax.backbone.branches import Packing, pick
from memfold_jax.backbone.decoder import Backbone, final_norm, run_layers
from memfold_jax.backbone.lora import Adapter, Origins
from memfold_jax.backbone.prefix import Prompt, appended, embed_prompt
from memfold_jax.runtime.attention import attend_causally


@jax.tree_util.register_static
@dataclass(frozen=True)
class Savings:
    """What the host knows of a batch before it is compiled."""

    devices: int
    padding: int  # Each device's rows have at least so many positions of padding in all.
    shared: int = 0  # So many leading tokens are the same in every row, and are read once.


def packed_states(
    backbone: Backbone,
    adapter: Adapter | None,
    prompt: Prompt,
    targets: Int[Array, "B T"],
    target_lengths: Int[Array, " B"],
    savings: Savings,
    dropout_key: PRNGKeyArray | None = None,
) -> Float[Array, "B 1 T D"]:
    """Returns what `response_states` does at each real target. A row with no target is not read."""
    prefix, lengths = embed_prompt(backbone, prompt)
    embeddings = appended(prefix, lengths, backbone.embed(targets[:, :-1]))
    rows, length = embeddings.shape[:2]
    devices = savings.devices
    shared = savings.shared
    own_lengths = jnp.where(target_lengths > 0, lengths + target_lengths - 1 - shared, 0).reshape(devices, -1)
    packing = Packing.of(own_lengths, rows // devices * (length - shared) - savings.padding)

    # The row and position that each slot holds. The shared tokens come first, as those of row 0.
    slot_row = jnp.pad(packing.branch, ((0, 0), (shared, 0)))
    shared_positions = jnp.tile(jnp.arange(shared), (devices, 1))
    slot_position = jnp.concatenate([shared_positions, packing.offset + shared], axis=1)

    def slots_of(positions: Int[Array, "B n"]) -> Int[Array, "R G n"]:
        positions = positions.reshape(*own_lengths.shape, -1)
        slots = jnp.where(positions < shared, positions, packing.starts[..., None] + positions)
        return slots.clip(max=slot_row.shape[1] - 1)

    every_slot = slots_of(jnp.tile(jnp.arange(length), (rows, 1)))

    def pack(x: Shaped[Array, "B L *rest"]) -> Shaped[Array, "R N *rest"]:
        return pick(x.reshape(devices, -1, *x.shape[2:]), slot_row * length + slot_position)

    def unpack(x: Shaped[Array, "R N *rest"]) -> Shaped[Array, "B L *rest"]:
        return pick(x, every_slot).reshape(rows, length, *x.shape[2:])

    def attention(q: Array, k: Array, v: Array, layer: Array, state: None) -> tuple[Array, None]:
        return pack(attend_causally(unpack(q), unpack(k), unpack(v), backbone.kernels)), None

    # Dropout is drawn as for `response_states`, where a target follows the prompt's padding.
    prompt_ends = pick(lengths.reshape(own_lengths.shape), slot_row)
    in_prompt = slot_position < prompt_ends
    padded_position = jnp.where(in_prompt, slot_position, slot_position - prompt_ends + prefix.shape[1])
    x, _ = run_layers(
        backbone,
        adapter,
        pack(embeddings),
        slot_position,
        attention,
        None,
        dropout_key=dropout_key,
        origins=Origins((rows, length), slot_row * length + padded_position),
    )
    predicting = slots_of(lengths[:, None] - 1 + jnp.arange(targets.shape[1])[None])
    return final_norm(backbone, pick(x, predicting).reshape(rows, 1, targets.shape[1], -1))

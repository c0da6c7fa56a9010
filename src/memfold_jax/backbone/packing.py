"""Supervised rows packed end to end, so that no weight multiplies their padding.

Axes: B rows of L places, with T target tokens. Each of R devices packs its G rows into N slots. Attention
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
    padding: int  # Each device's rows have at least so many places of padding in all.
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
    (rows, places), devices, shared = embeddings.shape[:2], savings.devices, savings.shared
    own = jnp.where(target_lengths > 0, lengths + target_lengths - 1 - shared, 0).reshape(devices, -1)
    packing = Packing.of(own, rows // devices * (places - shared) - savings.padding)
    row = jnp.pad(packing.branch, ((0, 0), (shared, 0)))
    position = jnp.concatenate([jnp.tile(jnp.arange(shared), (devices, 1)), packing.offset + shared], axis=1)

    def slots(positions: Int[Array, "B n"]) -> Int[Array, "R G n"]:
        positions = positions.reshape(*own.shape, -1)
        found = jnp.where(positions < shared, positions, packing.starts[..., None] + positions)
        return found.clip(max=row.shape[1] - 1)

    def together(x: Shaped[Array, "B L *rest"]) -> Shaped[Array, "R N *rest"]:
        return pick(x.reshape(devices, -1, *x.shape[2:]), row * places + position)

    def attention(q: Array, k: Array, v: Array, layer: Array, state: None) -> tuple[Array, None]:
        apart = (pick(x, every).reshape(rows, places, *x.shape[2:]) for x in (q, k, v))
        return together(attend_causally(*apart, backbone.kernels)), None  # type: ignore[call-arg,arg-type]

    every = slots(jnp.tile(jnp.arange(places), (rows, 1)))
    # Unpacked, a target follows the prompt's padding.
    ends = pick(lengths.reshape(own.shape), row)
    unpacked = jnp.where(position < ends, position, position - ends + prefix.shape[1])
    x, _ = run_layers(
        backbone,
        adapter,
        together(embeddings),
        position,
        attention,
        None,
        dropout_key=dropout_key,
        origins=Origins((rows, places), row * places + unpacked),
    )
    predicting = slots(lengths[:, None] - 1 + jnp.arange(targets.shape[1])[None])
    return final_norm(backbone, pick(x, predicting).reshape(rows, 1, targets.shape[1], -1))

"""What the baselines share in which the backbone itself summarises a raw history."""

from collections.abc import Sequence

import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, Int

from memfold_jax.backbone import Adapter, Backbone
from memfold_jax.backbone.decoder import causal_states, final_norm
from memfold_jax.backbone.prefix import appended
from memfold_jax.backbone.resuming import Ids
from memfold_jax.memory.encoder import Encoder
from memfold_jax.memory.writers.base import Request
from memfold_jax.runtime.sharding import padded_to


def history_ids(encoder: Encoder, requests: Sequence[Request]) -> list[Ids]:
    histories = [request.history for request in requests]
    ids = {number: np.array(tokens) for number, tokens in encoder.tokenized(histories)}
    return [ids[number] for number in range(len(requests))]


def in_segments(
    ids: Int[Array, "B N"], lengths: Int[Array, " B"], size: int
) -> tuple[Int[Array, "B S L"], Int[Array, "B S"]]:
    """Returns consecutive segments, and how many tokens of each are real."""
    size = min(size, ids.shape[1])
    segments = padded_to(ids, size).reshape(len(ids), -1, size)
    return segments, (lengths[:, None] - size * jnp.arange(segments.shape[1])[None]).clip(0, size)


def summary_states(
    backbone: Backbone,
    adapter: Adapter,
    embeddings: Float[Array, "B T D"],
    lengths: Int[Array, " B"],
    probes: Float[Array, "V D"],
) -> Float[Array, "B V D"]:
    """Returns the final states of learned inputs that follow each row's real positions."""
    probes = jnp.broadcast_to(probes.astype(embeddings.dtype), (len(embeddings), *probes.shape))
    states = causal_states(backbone, adapter, appended(embeddings, lengths, probes))
    positions = lengths[:, None] + jnp.arange(probes.shape[1])[None]
    return final_norm(backbone, jnp.take_along_axis(states, positions[..., None], axis=1))

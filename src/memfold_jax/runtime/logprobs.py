"""The log-probability kernel, run on each device's share of the active mesh."""

import jax
from jax.sharding import PartitionSpec
from jaxtyping import Array, Float, Int

from memfold_jax.runtime.sharding import active_mesh, axis_size, padded_to, partition
from memfold_kernels import token_logprobs


def score_tokens(
    hidden: Float[Array, "B *T D"], unembedding: Float[Array, "V D"], tokens: Int[Array, "B *T"]
) -> Float[Array, "B *T"]:
    """Returns the tokens' log-probabilities. Each device scores its own against the whole vocabulary."""
    mesh = active_mesh(hidden)
    if mesh.empty or mesh.size == 1:
        return token_logprobs(hidden, unembedding, tokens)
    rows = len(tokens)
    ways = axis_size(mesh, "scored_tokens")
    states = padded_to(hidden.reshape(rows, -1, hidden.shape[-1]), ways)
    targets = padded_to(tokens.reshape(rows, -1), ways)
    layout = partition(mesh, targets.shape, "batch", "scored_tokens")
    scores = jax.shard_map(
        token_logprobs, in_specs=(layout, PartitionSpec(), layout), out_specs=layout, check_vma=False
    )(states, unembedding, targets)
    return scores[:, : tokens.size // rows].reshape(tokens.shape)

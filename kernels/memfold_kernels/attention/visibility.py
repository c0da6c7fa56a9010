"""Summarises the masks by block, so that a kernel can skip a block, or skip masking it."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import jax.numpy as jnp

from memfold_kernels.numerics import pad_axis, round_up

if TYPE_CHECKING:
    from jaxtyping import Array, Int

    from memfold_kernels.attention.passes import Inputs


class Visibility(NamedTuple):
    """Says what each block sees. Rows are those of `fold_heads`; rows and keys are padded to whole blocks."""

    used: Int[Array, "B L"]
    """1 for a key that some row sees. The rest is padding, and may hold NaN."""
    lengths: Int[Array, "B R"]
    used_count: Int[Array, "B key_blocks"]
    first_row_block: Int[Array, "B key_blocks"]
    """The first block of rows that reaches each block of keys."""
    shortest: Int[Array, "B row_blocks"]
    first_key_block: Int[Array, " B"]
    end_key_block: Int[Array, "B row_blocks"]
    """One past the last block of keys that each block of rows reaches."""


def is_dense(inputs: Inputs, block_keys: int) -> bool:
    """Says whether it is known from the shapes that no block needs a mask."""
    return inputs.kv_mask is None and inputs.kv_lengths is None and inputs.k.shape[1] % block_keys == 0


def summarise(inputs: Inputs, block_rows: int, block_keys: int) -> Visibility:
    batch, queries, heads, _ = inputs.q.shape
    _, keys, kv_heads, _ = inputs.k.shape
    lengths = jnp.full((batch, queries), keys, jnp.int32) if inputs.kv_lengths is None else inputs.kv_lengths
    lengths = jnp.repeat(lengths, heads // kv_heads, axis=1)
    # Padding rows copy the last row, so that they change neither the shortest nor the longest.
    lengths = jnp.pad(lengths, [(0, 0), (0, -lengths.shape[1] % block_rows)], mode="edge")
    by_block = lengths.reshape(batch, -1, block_rows)
    longest = by_block.max(axis=2)

    positions = jnp.arange(round_up(keys, block_keys), dtype=jnp.int32)
    used = positions < longest.max(axis=1, keepdims=True)
    if inputs.kv_mask is not None:
        used &= pad_axis(inputs.kv_mask, 1, block_keys)
    used_count = used.reshape(batch, -1, block_keys).sum(axis=2, dtype=jnp.int32)

    blocks = jnp.arange(used_count.shape[1], dtype=jnp.int32)
    end = jnp.where(used_count > 0, blocks + 1, 0).max(axis=1, keepdims=True)
    end_key_block = jnp.minimum(end, (longest + block_keys - 1) // block_keys)
    return Visibility(
        used=used.astype(jnp.int32),
        lengths=lengths,
        used_count=used_count,
        first_row_block=jnp.argmax(blocks[:, None] < end_key_block[:, None, :], axis=2).astype(jnp.int32),
        shortest=by_block.min(axis=2),
        first_key_block=jnp.argmax(used_count > 0, axis=1).astype(jnp.int32),
        end_key_block=end_key_block,
    )

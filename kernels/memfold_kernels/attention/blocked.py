"""Attention in plain JAX, a block of scores at a time. Runs anywhere, and skips hidden blocks."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING, Any, NamedTuple

import jax
import jax.numpy as jnp

from memfold_kernels.attention.layout import fold_heads, unfold_heads
from memfold_kernels.attention.passes import Cotangents, Inputs, differentiable
from memfold_kernels.numerics import divisor_and_lse, even_block, finite_or_zero, product, round_up

if TYPE_CHECKING:
    from jaxtyping import Array, Bool, Float, Int, Shaped

    from memfold_kernels.attention.passes import Gradients, Result


class _KeyBlock(NamedTuple):
    start: Int[Array, ""]
    k: Float[Array, "B Hkv l D"]
    v: Float[Array, "B Hkv l D"]
    used: Bool[Array, "B l"]


def apply(inputs: Inputs, *, block_rows: int, block_keys: int) -> Result:
    _, queries, heads, _ = inputs.q.shape
    _, keys, kv_heads, _ = inputs.k.shape
    sizes: dict[str, Any] = {
        "block_rows": even_block(queries * heads // kv_heads, block_rows),
        "block_keys": even_block(keys, block_keys),
    }
    return differentiable(functools.partial(_forward, **sizes), functools.partial(_backward, **sizes), inputs)


def _split_rows(
    x: Shaped[Array, "B Q H *rest"], kv_heads: int, size: int, padding: str = "constant"
) -> Shaped[Array, "n B Hkv r *rest"]:
    x = fold_heads(x, kv_heads)
    batch, _, rows, *rest = x.shape
    x = jnp.pad(x, [(0, 0), (0, 0), (0, round_up(rows, size) - rows)] + [(0, 0)] * len(rest), padding)
    return jnp.moveaxis(x.reshape(batch, kv_heads, -1, size, *rest), 2, 0)


def _join_rows(x: Shaped[Array, "n B Hkv r *rest"], queries: int, heads: int) -> Shaped[Array, "B Q H *rest"]:
    _, batch, kv_heads, _, *rest = x.shape
    x = jnp.moveaxis(x, 0, 2).reshape(batch, kv_heads, -1, *rest)
    return unfold_heads(x[:, :, : queries * heads // kv_heads], queries)


def _row_lengths(inputs: Inputs, size: int) -> Int[Array, "n B 1 r"]:
    batch, queries, heads, _ = inputs.q.shape
    _, keys, kv_heads, _ = inputs.k.shape
    lengths = keys if inputs.kv_lengths is None else inputs.kv_lengths[:, :, None]
    # Padding rows copy the last row, so that they change neither the shortest nor the longest.
    return _split_rows(jnp.broadcast_to(lengths, (batch, queries, heads // kv_heads)), 1, size, "edge")


def _key_block(inputs: Inputs, index: Int[Array, ""], size: int) -> _KeyBlock:
    # The last block overlaps its neighbour: padding it would copy all the keys.
    start = jnp.minimum(index * size, inputs.k.shape[1] - size)
    positions = start + jnp.arange(size)
    used = (positions >= index * size)[None]
    if inputs.kv_mask is not None:
        used &= jax.lax.dynamic_slice_in_dim(inputs.kv_mask, start, size, axis=1)
    if inputs.kv_lengths is not None:
        used &= positions < inputs.kv_lengths.max(axis=1, keepdims=True)
    k, v = (
        jnp.where(used[:, :, None, None], jax.lax.dynamic_slice_in_dim(x, start, size, axis=1), 0)
        for x in (inputs.k, inputs.v)
    )
    return _KeyBlock(start, jnp.swapaxes(k, 1, 2), jnp.swapaxes(v, 1, 2), used)


def _whole_key_block(inputs: Inputs, index: Int[Array, ""], size: int) -> list[Float[Array, "B Hkv l D"]]:
    return [
        jax.lax.dynamic_slice_in_dim(x, index * size, size, 1).swapaxes(1, 2) for x in (inputs.k, inputs.v)
    ]


def _scores(
    q: Float[Array, "B Hkv r D"], lengths: Int[Array, "B 1 r"], block: _KeyBlock
) -> Float[Array, "B Hkv r l"]:
    positions = block.start + jnp.arange(block.k.shape[2])
    visible = block.used[:, None, None, :] & (positions < lengths[..., None])
    return jnp.where(visible, product("bhrd,bhld->bhrl", q, block.k) * q.shape[-1] ** -0.5, -jnp.inf)


def _blocks_needed(inputs: Inputs, lengths: Int[Array, "..."], size: int) -> Int[Array, ""] | int:
    keys = inputs.k.shape[1]
    end = keys if inputs.kv_lengths is None else lengths.max()
    if inputs.kv_mask is not None:
        end = jnp.minimum(end, jnp.where(inputs.kv_mask, jnp.arange(1, keys + 1), 0).max())
    return (end + size - 1) // size


def _whole_blocks(inputs: Inputs, lengths: Int[Array, "..."], size: int) -> Int[Array, ""] | int:
    """Returns how many leading blocks of keys every row sees in full."""
    keys = inputs.k.shape[1]
    end = keys if inputs.kv_lengths is None else lengths.min()
    if inputs.kv_mask is not None:
        end = jnp.minimum(end, jnp.where(inputs.kv_mask, keys, jnp.arange(keys)).min())
    return end // size


def _add_block(
    state: tuple[Array, ...], scores: Float[Array, "B Hkv r l"], v: Float[Array, "B Hkv l D"]
) -> tuple[Array, ...]:
    old_peak, total, output = state
    peak = jnp.maximum(old_peak, scores.max(axis=-1))
    shift = finite_or_zero(peak)
    weights, decay = jnp.exp(scores - shift[..., None]), jnp.exp(old_peak - shift)
    update = product("bhrl,bhld->bhrd", weights.astype(v.dtype), v)
    return peak, total * decay + weights.sum(axis=-1), output * decay[..., None] + update


def _forward(inputs: Inputs, *, block_rows: int, block_keys: int) -> Result:
    _, queries, heads, dim = inputs.q.shape

    def attend_rows(rows: tuple[Array, Array]) -> tuple[Array, Array]:
        q, lengths = rows

        def add_whole(index: Int[Array, ""], state: tuple[Array, ...]) -> tuple[Array, ...]:
            k, v = _whole_key_block(inputs, index, block_keys)
            return _add_block(state, product("bhrd,bhld->bhrl", q, k) * dim**-0.5, v)

        def add_masked(index: Int[Array, ""], state: tuple[Array, ...]) -> tuple[Array, ...]:
            block = _key_block(inputs, index, block_keys)
            return _add_block(state, _scores(q, lengths, block), block.v)

        zeros = jnp.zeros_like(q, jnp.float32)
        whole, needed = (count(inputs, lengths, block_keys) for count in (_whole_blocks, _blocks_needed))
        state = jax.lax.fori_loop(0, whole, add_whole, (zeros[..., 0] - jnp.inf, zeros[..., 0], zeros))
        peak, total, output = jax.lax.fori_loop(whole, needed, add_masked, state)
        divisor, lse = divisor_and_lse(peak, total)
        return (output / divisor[..., None]).astype(q.dtype), lse

    rows = _split_rows(inputs.q, inputs.k.shape[2], block_rows), _row_lengths(inputs, block_rows)
    output, lse = jax.lax.map(attend_rows, rows)
    return _join_rows(output, queries, heads), _join_rows(lse, queries, heads)


def _backward(inputs: Inputs, cotangents: Cotangents, *, block_rows: int, block_keys: int) -> Gradients:
    _, queries, heads, dim = inputs.q.shape
    dtype = inputs.q.dtype
    q, d_output, lse, delta = (_split_rows(x, inputs.k.shape[2], block_rows) for x in (inputs.q, *cotangents))
    lengths = _row_lengths(inputs, block_rows)
    steps = _blocks_needed(inputs, lengths, block_keys)

    def add_key_block(step: Int[Array, ""], gradients: tuple[Array, ...]) -> tuple[Array, ...]:
        # Last block first, so that its neighbour overwrites the zeros where the two overlap.
        block = _key_block(inputs, steps - 1 - step, block_keys)

        def add_rows(i: Int[Array, ""] | int, sums: tuple[Array, ...]) -> tuple[Array, ...]:
            dq, dk, dv = sums
            p = jnp.exp(_scores(q[i], lengths[i], block) - lse[i][..., None])
            dp = product("bhrd,bhld->bhrl", d_output[i], block.v)
            ds = (p * (dp - delta[i][..., None]) * dim**-0.5).astype(dtype)
            dq_rows = dq[i] + product("bhrl,bhld->bhrd", ds, block.k)
            return (
                jax.lax.dynamic_update_index_in_dim(dq, dq_rows, i, axis=0),
                dk + product("bhrd,bhrl->bhdl", q[i], ds),
                dv + product("bhrd,bhrl->bhdl", d_output[i], p.astype(dtype)),
            )

        zeros = jnp.zeros_like(jnp.swapaxes(block.k, 2, 3), jnp.float32)
        if len(q) == 1:
            dq, *sums = add_rows(0, (gradients[0], zeros, zeros))
        else:
            first = jnp.argmax(lengths.max(axis=(1, 2, 3)) > block.start)
            dq, *sums = jax.lax.fori_loop(first, len(q), add_rows, (gradients[0], zeros, zeros))
        dk, dv = (
            jax.lax.dynamic_update_slice_in_dim(
                whole, part.transpose(0, 3, 1, 2).astype(dtype), block.start, 1
            )
            for whole, part in zip(gradients[1:], sums, strict=True)
        )
        return dq, dk, dv

    zeros = jnp.zeros_like(q, jnp.float32), jnp.zeros_like(inputs.k), jnp.zeros_like(inputs.v)
    dq, dk, dv = jax.lax.fori_loop(0, steps, add_key_block, zeros)
    return _join_rows(dq.astype(dtype), queries, heads), dk, dv

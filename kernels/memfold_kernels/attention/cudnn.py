"""Attention by cuDNN, for NVIDIA GPUs from Ampere on. No loop here has bounds that depend on data.

cuDNN takes one number of keys for a whole row, or a bias for every score. Where the queries of a row differ,
a tile of them reads the keys that all of it sees with no bias, and only the rest with one.
"""

from __future__ import annotations

import functools
import math
from typing import TYPE_CHECKING, Any, NamedTuple

import jax
import jax.numpy as jnp

from memfold_kernels.attention import cudnn_calls
from memfold_kernels.attention.cudnn_calls import Call
from memfold_kernels.attention.layout import fold_heads, unfold_heads
from memfold_kernels.attention.merge import merge_attention
from memfold_kernels.attention.passes import Cotangents, Inputs, differentiable
from memfold_kernels.numerics import even_block, pad_axis

if TYPE_CHECKING:
    from jaxtyping import Array, Bool, Float, Int, Shaped

    from memfold_kernels.attention.passes import Gradients, Result

FEW_QUERIES = 256
"""Up to here a bias for all the keys is smaller than they are, so there is one call."""
_TILE = 2048
_BLOCK = 128
"""The queries of one head that a thread block takes."""
_THREAD_BLOCKS, _FEWEST_KEYS = 256, 1024
"""The keys are split until there are about that many blocks, or so few keys in a part."""
_HIDDEN = -(2.0**15)


class _Part(NamedTuple):
    call: Call
    start: Int[Array, " B"] | None
    """Where its keys begin, if not at 0."""
    sees: Bool[Array, "B Q"]
    """False for a query that has no key here, whose result is then meaningless."""


def apply(inputs: Inputs) -> Result:
    batch, queries, heads, _ = inputs.q.shape
    _, keys, kv_heads, _ = inputs.k.shape
    if queries < _BLOCK and heads > kv_heads:
        return _folded(inputs)
    wanted = min(_THREAD_BLOCKS // (batch * heads * -(-queries // _BLOCK)), keys // _FEWEST_KEYS)
    if (splits := math.gcd(keys, 1 << max(wanted, 1).bit_length() - 1)) > 1:
        return _split(inputs, splits)
    return _whole(inputs)


def causally(inputs: Inputs) -> Float[Array, "B L H D"]:
    q, k, v = (pad_axis(x, 1, 2) for x in inputs[:3])  # type: ignore[arg-type]
    return _causal(Call(q, k, v))[:, : inputs.q.shape[1]]


@jax.custom_vjp
def _causal(call: Call) -> Float[Array, "B L H D"]:
    return cudnn_calls.forward(call, causal=True)[0]


def _causal_forward(call: Call) -> tuple[Array, tuple[Call, Result]]:
    result = cudnn_calls.forward(call, causal=True)
    return result[0], (call, result)


def _causal_backward(saved: tuple[Call, Result], d_output: Array) -> tuple[Call]:
    return (Call(*cudnn_calls.backward(*saved, d_output, causal=True)),)


_causal.defvjp(_causal_forward, _causal_backward)


def _folded(inputs: Inputs) -> Result:
    """Gives the heads of a group as more queries, so that a decoding step reads its keys once."""
    _, queries, heads, _ = inputs.q.shape
    kv_heads, lengths = inputs.k.shape[2], inputs.kv_lengths
    if lengths is not None and lengths.shape[1] > 1:
        lengths = jnp.repeat(lengths, heads // kv_heads, axis=1)
    output, lse = apply(inputs._replace(q=fold_heads(inputs.q, kv_heads).swapaxes(1, 2), kv_lengths=lengths))
    return unfold_heads(output.swapaxes(1, 2), queries), unfold_heads(lse.swapaxes(1, 2), queries)


def _split(inputs: Inputs, splits: int) -> Result:
    """Makes a row of each part of the keys, since few queries would leave most of the card idle."""
    batch, size, lengths = len(inputs.q), inputs.k.shape[1] // splits, inputs.kv_lengths
    k, v, mask = jax.tree.map(lambda x: x.reshape(batch * splits, size, *x.shape[2:]), inputs[1:4])
    if lengths is not None:
        lengths = (lengths[:, None] - size * jnp.arange(splits)[None, :, None]).clip(0, size)
        lengths = lengths.reshape(batch * splits, -1)
    parts = _whole(Inputs(jnp.repeat(inputs.q, splits, axis=0), k, v, mask, lengths))
    return merge_attention(*(list(x.reshape(batch, splits, *x.shape[1:]).swapaxes(0, 1)) for x in parts))


def _whole(inputs: Inputs) -> Result:
    """Zeroes the padding, which may hold NaN, and pads to the even sizes that cuDNN needs."""
    q, k, v, mask, lengths = inputs
    queries, keys = q.shape[1], k.shape[1]
    lengths = jnp.full((len(q), 1), keys, jnp.int32) if lengths is None else lengths
    if mask is not None or inputs.kv_lengths is not None:
        used = (jnp.arange(keys)[None] < lengths.max(axis=1, keepdims=True)) & (
            True if mask is None else mask
        )
        k, v = (jnp.where(used[..., None, None], x, 0) for x in (k, v))
    k, v, mask = jax.tree.map(lambda x: pad_axis(x, 1, 8), (k, v, mask))
    plain = mask is None and lengths.shape[1] == 1
    tile = queries + queries % 2 if plain else even_block(queries, _TILE, 2)
    lengths = lengths if plain else pad_axis(jnp.broadcast_to(lengths, q.shape[:2]), 1, tile)
    passes = (functools.partial(one, tile=tile) for one in (_forward, _backward))
    output, lse = differentiable(*passes, Inputs(pad_axis(q, 1, tile), k, v, mask, lengths))
    return output[:, :queries], lse[:, :queries]


def _parts(inputs: Inputs) -> list[_Part]:
    """Returns the calls for a tile. Between them, each key that a query sees occurs once."""
    q, k, v, mask, lengths = inputs
    assert lengths is not None
    longest, keys = lengths.max(axis=1), jnp.arange(k.shape[1])[None, None]

    def biased(k: Array, v: Array, visible: Bool[Array, "B Q L"], count: Array, start: Array | None) -> _Part:
        bias = jnp.where(visible, 0, _HIDDEN).astype(q.dtype)[:, None]
        return _Part(Call(q, k, v, jnp.maximum(count, 1), bias), start, visible.any(axis=-1))

    if lengths.shape[1] == 1:
        return [_Part(Call(q, k, v, jnp.maximum(longest, 1)), None, lengths > 0)]
    if mask is not None or q.shape[1] <= FEW_QUERIES:
        visible = (keys < lengths[..., None]) & (True if mask is None else mask[:, None])
        return [biased(k, v, visible, longest, None)]
    common = jnp.where(lengths > 0, lengths, longest[:, None]).min(axis=1)
    rest = keys < (lengths - common[:, None])[..., None]
    return [
        _Part(Call(q, k, v, jnp.maximum(common, 1)), None, lengths > 0),
        biased(_rolled(k, -common), _rolled(v, -common), rest, longest - common, common),
    ]


def _rolled(x: Float[Array, "B L Hkv D"], shifts: Int[Array, " B"]) -> Float[Array, "B L Hkv D"]:
    places = (jnp.arange(x.shape[1])[None] - shifts[:, None]) % x.shape[1]
    return jnp.take_along_axis(x, places[..., None, None], axis=1, mode="promise_in_bounds")


def _tiles(x: Shaped[Array, "B Q *rest"], count: int) -> Shaped[Array, "n B q *rest"]:
    return x.reshape(len(x), count, -1, *x.shape[2:]).swapaxes(0, 1)


def _joined(x: Shaped[Array, "n B q *rest"]) -> Shaped[Array, "B Q *rest"]:
    return x.swapaxes(0, 1).reshape(x.shape[1], -1, *x.shape[3:])


def _forward(inputs: Inputs, *, tile: int) -> Result:
    def attend(rows: tuple[Array, Array]) -> Result:
        outputs, lses = [], []
        for part in _parts(inputs._replace(q=rows[0], kv_lengths=rows[1])):
            output, lse = cudnn_calls.forward(part.call)
            outputs.append(jnp.where(part.sees[..., None, None], output, 0))
            lses.append(jnp.where(part.sees[..., None], lse, -jnp.inf))
        return merge_attention(outputs, lses)

    rows = jax.tree.map(lambda x: _tiles(x, inputs.q.shape[1] // tile), (inputs.q, inputs.kv_lengths))
    return jax.tree.map(_joined, jax.lax.map(attend, rows))


def _backward(inputs: Inputs, cotangents: Cotangents, *, tile: int) -> Gradients:
    keys, dtype = jnp.arange(inputs.k.shape[1])[None], inputs.q.dtype

    def add(sums: list[Array], rows: Any) -> tuple[list[Array], Array]:
        q, lengths, given = rows
        d_output, output = _with_product(given.d_output, given.delta)
        dq = jnp.zeros_like(q, jnp.float32)
        for part in _parts(inputs._replace(q=q, kv_lengths=lengths)):
            # A query with no key here gets a log-sum-exp that makes all its probabilities zero.
            lse = jnp.where(part.sees[..., None], given.lse, -_HIDDEN)
            dq_part, *parts = cudnn_calls.backward(part.call, (output, lse), d_output)
            parts = [jnp.where((keys < part.call.lengths[:, None])[..., None, None], x, 0) for x in parts]  # type: ignore[index]
            parts = parts if part.start is None else [_rolled(x, part.start) for x in parts]
            dq, sums = dq + dq_part, [total + x for total, x in zip(sums, parts, strict=True)]
        return sums, dq.astype(dtype)

    rows = jax.tree.map(
        lambda x: _tiles(x, inputs.q.shape[1] // tile), (inputs.q, inputs.kv_lengths, cotangents)
    )
    (dk, dv), dq = jax.lax.scan(add, [jnp.zeros_like(inputs.k, jnp.float32)] * 2, rows)
    return _joined(dq), dk.astype(dtype), dv.astype(dtype)


def _with_product(
    d_output: Float[Array, "B Q H D"], delta: Float[Array, "B Q H"]
) -> tuple[Float[Array, "B Q H D"], Float[Array, "B Q H D"]]:
    """Returns a cotangent, and an output whose product with it is `delta`.

    cuDNN computes delta as that product, so this is how the log-sum-exp gets its gradient. A cotangent of
    zero has no such output, so one far too small to matter takes its place. That needs bfloat16's range.
    """
    least = jnp.maximum(jnp.abs(delta[..., None]) * 2.0**-40, 2.0**-100)
    size = jnp.abs(d_output).max(axis=-1, keepdims=True).astype(jnp.float32)
    cotangent = jnp.where(size < least, least, d_output).astype(d_output.dtype)
    size = jnp.maximum(size, least)
    unit = cotangent / size
    output = unit * (delta[..., None] / size / jnp.square(unit).sum(axis=-1, keepdims=True))
    return cotangent, output.astype(d_output.dtype)

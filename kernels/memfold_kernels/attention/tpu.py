"""Attention as Pallas kernels for the TPU.

The forward kernel holds a block of rows and streams the keys past it. The backward kernel holds a block
of keys and streams the rows, and keeps a head's whole `dq` in VMEM, so each key is read once. Only when
that `dq` is too large does a second kernel compute it.

A grid step serves one key head, unless the keys are stored with their heads interleaved and the rows are too
few to repay a copy. Then a step fetches a block as it is stored, and serves all its heads in turn.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

import jax
import jax.numpy as jnp
from jax.experimental import pallas as pl
from jax.experimental.pallas import tpu as pltpu

from memfold_kernels.attention.layout import from_rows, to_rows
from memfold_kernels.attention.merge import merge_attention
from memfold_kernels.attention.passes import Cotangents, Inputs, differentiable
from memfold_kernels.attention.visibility import Visibility, is_dense, summarise
from memfold_kernels.numerics import divisor_and_lse, even_block, finite_or_zero, round_up
from memfold_kernels.tpu_support import LANES, SUBLANES, Ref, clear, dot, output_like, size_in_bytes

if TYPE_CHECKING:
    from jaxtyping import Array, Bool, Float, Int

    from memfold_kernels.attention.passes import Gradients, Result

    Index = Int[Array, ""]

_RESIDENT_DQ_BYTES = 2 * 2**20
_INTERLEAVED_HEADS = (2, 4, 8)
"""At head size 128 the compiler interleaves these numbers of key heads. More would overflow VMEM."""
_INTERLEAVED_MAX_ROWS = 128


class _Plan(NamedTuple):
    block_rows: int
    block_keys: int
    row_blocks: int
    key_blocks: int
    dim: int
    dense: bool
    interpret: Any
    heads: int = 1
    """Key heads in a block. More than one means interleaved, with a single block of rows."""

    @property
    def key_axis(self) -> int:
        """Returns the axis on which a block of k or v has its keys.

        The compiler stores an array with a narrow head length-last, and would copy all of it for a
        kernel that wanted it the other way round.
        """
        return 1 if self.dim % LANES else 0


class _Tables(NamedTuple):
    """Holds the per-block parts of `Visibility`, flattened, in scalar memory."""

    used_count: Ref
    first_row_block: Ref
    shortest: Ref
    first_key_block: Ref
    end_key_block: Ref


class _Place(NamedTuple):
    batch_row: Index
    row_block: Index
    key_block: Index


class _Blocks(NamedTuple):
    q: Ref
    k: Ref
    v: Ref
    used: Ref
    lengths: Ref


def apply(inputs: Inputs, *, interpret: Any, block_rows: int, block_keys: int) -> Result:
    batch, queries, heads, dim = inputs.q.shape
    _, keys, kv_heads, _ = inputs.k.shape
    rows = queries * heads // kv_heads
    interleaved = dim == LANES and kv_heads in _INTERLEAVED_HEADS and rows <= _INTERLEAVED_MAX_ROWS
    if interleaved and batch == 1 and keys > 2 * block_keys and keys % SUBLANES == 0:
        # Nothing else is left for the two cores of a v4 or v5p to share.
        outputs, lses = apply(
            _halves(inputs), interpret=interpret, block_rows=block_rows, block_keys=block_keys
        )
        return merge_attention(list(outputs[:, None]), list(lses[:, None]))
    if inputs.q.dtype == jnp.float32:
        # Full-precision products hold several copies of their operands.
        block_keys //= 2

    def plan(block_rows: int, block_keys: int, together: int) -> _Plan:
        block_rows = even_block(rows, block_rows, SUBLANES)
        block_keys = min(max(block_keys, LANES), round_up(keys, LANES))
        counts = pl.cdiv(rows, block_rows), pl.cdiv(keys, block_keys)
        return _Plan(block_rows, block_keys, *counts, dim, is_dense(inputs, block_keys), interpret, together)

    forward = backward = plan(block_rows, block_keys, 1)
    if interleaved:
        # The backward pass holds gradients beside the keys and values, so it takes half as many.
        forward, backward = (plan(rows, n * block_keys // kv_heads, kv_heads) for n in (2, 1))
    return differentiable(
        functools.partial(_forward, forward), functools.partial(_backward, backward), inputs
    )


def _halves(inputs: Inputs) -> Inputs:
    """Turns a batch of one into a batch of two, with half of the keys in each."""
    q, k, v, kv_mask, kv_lengths = inputs
    half = k.shape[1] // 2
    k, v, kv_mask = jax.tree.map(lambda x: x.reshape(2, half, *x.shape[2:]), (k, v, kv_mask))
    if kv_lengths is not None:
        kv_lengths = jnp.concatenate([kv_lengths, kv_lengths - half]).clip(0, half)
    return Inputs(jnp.concatenate([q, q]), k, v, kv_mask, kv_lengths)


def _is_visible(plan: _Plan, place: _Place, tables: _Tables) -> Bool[Array, ""]:
    b, i, j = place
    return (tables.used_count[b * plan.key_blocks + j] > 0) & (
        j < tables.end_key_block[b * plan.row_blocks + i]
    )


def _if_visible(
    plan: _Plan, place: _Place, tables: _Tables, blocks: _Blocks, step: Callable[..., None]
) -> None:
    """Calls `step(scores, k, v)`, unless the block is hidden."""
    b, i, j = place

    def run(masked: bool) -> None:
        k, v = blocks.k[...], blocks.v[...]
        if masked:
            k, v = _without_padding(plan, blocks.used[...], k, v)
        scores = dot(blocks.q[...], k, 1, 1 - plan.key_axis) * plan.dim**-0.5
        if masked:
            positions = j * plan.block_keys + jax.lax.broadcasted_iota(jnp.int32, (1, plan.block_keys), 1)
            positions = jnp.where(blocks.used[...] != 0, positions, jnp.iinfo(jnp.int32).max)
            scores = jnp.where(positions < blocks.lengths[...], scores, -jnp.inf)
        step(scores, k, v)

    if plan.dense:
        run(masked=False)
        return
    count = tables.used_count[b * plan.key_blocks + j]
    whole = (count == plan.block_keys) & (
        (j + 1) * plan.block_keys <= tables.shortest[b * plan.row_blocks + i]
    )
    pl.when(whole)(lambda: run(masked=False))
    pl.when(_is_visible(plan, place, tables) & ~whole)(lambda: run(masked=True))


def _without_padding(plan: _Plan, used: Int[Array, "1 l"], *blocks: Array) -> tuple[Array, ...]:
    used = jnp.broadcast_to(used, (plan.dim, plan.block_keys))
    keep: Bool[Array, "_ _"] = (used if plan.key_axis else used.T) != 0
    # Older chips select only among 32-bit values.
    return tuple(jnp.where(keep, x.astype(jnp.float32), 0).astype(x.dtype) for x in blocks)


def _forward_kernel(plan: _Plan, place: _Place, tables: _Tables, blocks: _Blocks, *refs: Ref) -> None:
    j = place.key_block
    output, lse, peak, total, sums = refs

    @pl.when(j == 0)
    def _() -> None:
        peak[...] = jnp.full(peak.shape, -jnp.inf, jnp.float32)
        clear(total, sums)

    def step(scores: Float[Array, "r l"], _: Array, v: Array) -> None:
        new_peak = jnp.maximum(peak[...], scores.max(axis=1, keepdims=True))
        shift = finite_or_zero(new_peak)
        weights, decay = jnp.exp(scores - shift), jnp.exp(peak[...] - shift)
        peak[...] = new_peak
        total[...] = total[...] * decay + weights.sum(axis=1, keepdims=True)
        sums[...] = sums[...] * decay + dot(weights.astype(v.dtype), v, 1, plan.key_axis)

    _if_visible(plan, place, tables, blocks, step)

    @pl.when(j == plan.key_blocks - 1)
    def _() -> None:
        divisor, lse[...] = divisor_and_lse(peak[...], total[...])
        output[...] = (sums[...] / divisor).astype(output.dtype)


def _score_gradients(
    plan: _Plan, cotangents: Any, scores: Float[Array, "r l"], v: Array
) -> tuple[Float[Array, "r l"], Float[Array, "r l"]]:
    """Returns the probabilities, and the gradient of the scaled scores."""
    p = jnp.exp(scores - cotangents.lse[...])
    ds = p * (dot(cotangents.d_output[...], v, 1, 1 - plan.key_axis) - cotangents.delta[...])
    return p.astype(v.dtype), ds.astype(v.dtype)


def _backward_kernel(
    plan: _Plan, place: _Place, tables: _Tables, blocks: _Blocks, cotangents: Any, *refs: Ref
) -> None:
    i, j = place.row_block, place.key_block
    dk, dv, *resident_dq, dk_sum, dv_sum = refs
    pl.when(i == 0)(lambda: clear(dk_sum, dv_sum))
    pl.when((i == 0) & (j == 0))(lambda: clear(*resident_dq))

    def step(scores: Float[Array, "r l"], k: Array, v: Array) -> None:
        p, ds = _score_gradients(plan, cotangents, scores, v)
        # Summed as [D, keys], which transposes the narrow operand and not the scores.
        dv_sum[...] += dot(cotangents.d_output[...], p, 0, 0)
        dk_sum[...] += dot(blocks.q[...], ds, 0, 0)
        for dq in resident_dq:
            rows = pl.ds(pl.multiple_of(i * plan.block_rows, plan.block_rows), plan.block_rows)
            dq[rows, :] += dot(ds, k, 1, plan.key_axis)

    _if_visible(plan, place, tables, blocks, step)

    @pl.when(i == plan.row_blocks - 1)
    def _() -> None:
        for output, value in ((dk, dk_sum[...] * plan.dim**-0.5), (dv, dv_sum[...])):
            output[...] = (value if plan.key_axis else value.T).astype(output.dtype)


def _dq_kernel(
    plan: _Plan, place: _Place, tables: _Tables, blocks: _Blocks, cotangents: Any, dq: Ref
) -> None:
    pl.when(place.key_block == 0)(lambda: clear(dq))

    def step(scores: Float[Array, "r l"], k: Array, v: Array) -> None:
        dq[...] += dot(_score_gradients(plan, cotangents, scores, v)[1], k, 1, plan.key_axis)

    _if_visible(plan, place, tables, blocks, step)


class _Specs:
    """Makes block specs for a grid whose last two axes are (rows, keys), or (keys, rows).

    The inner index is clamped to the visible blocks: a block whose index repeats is not fetched again.
    """

    def __init__(self, plan: _Plan, keys_inner: bool) -> None:
        self.plan, self.keys_inner = plan, keys_inner

    def _spec(self, shape: tuple[int | None, ...], place: Callable[..., tuple]) -> pl.BlockSpec:
        plan = self.plan

        def index_map(b: Index, h: Index, outer: Index, inner: Index, tables: _Tables) -> tuple:
            if self.keys_inner:
                last = tables.end_key_block[b * plan.row_blocks + outer] - 1
                return place(b, h, outer, jnp.maximum(jnp.minimum(inner, last), tables.first_key_block[b]))
            return place(b, h, jnp.maximum(inner, tables.first_row_block[b * plan.key_blocks + outer]), outer)

        return pl.BlockSpec(shape, index_map)

    def rows(self, width: int) -> pl.BlockSpec:
        return self._spec(
            (None, self.plan.heads, self.plan.block_rows, width), lambda b, h, i, j: (b, h, i, 0)
        )

    def keys(self) -> pl.BlockSpec:
        if self.plan.key_axis:
            return self._spec(
                (None, None, self.plan.dim, self.plan.block_keys), lambda b, h, i, j: (b, h, 0, j)
            )
        shape = None, None, self.plan.block_keys * self.plan.heads, self.plan.dim
        return self._spec(shape, lambda b, h, i, j: (b, h, j, 0))

    def blocks(self) -> _Blocks:
        used = self._spec((None, 1, self.plan.block_keys), lambda b, h, i, j: (b, 0, j))
        lengths = self._spec((None, self.plan.block_rows, 1), lambda b, h, i, j: (b, i, 0))
        return _Blocks(self.rows(self.plan.dim), self.keys(), self.keys(), used, lengths)

    def cotangents(self) -> Cotangents:
        return Cotangents(self.rows(self.plan.dim), self.rows(1), self.rows(1))  # type: ignore[arg-type]


def _as_stored(plan: _Plan, x: Float[Array, "B L Hkv D"]) -> Float[Array, "B _ _ _"]:
    if plan.heads > 1:
        return x.reshape(len(x), 1, -1, plan.dim)
    return jnp.moveaxis(x, 1, 2 + plan.key_axis)


def _as_given(plan: _Plan, x: Float[Array, "B _ _ _"]) -> Float[Array, "B L Hkv D"]:
    if plan.heads > 1:
        return x.reshape(len(x), -1, plan.heads, plan.dim)
    return jnp.moveaxis(x, 2 + plan.key_axis, 1)


def _operands(plan: _Plan, inputs: Inputs) -> tuple[_Tables, _Blocks]:
    seen: Visibility = summarise(inputs, plan.block_rows, plan.block_keys)
    tables = _Tables(*(getattr(seen, name).ravel() for name in _Tables._fields))
    k, v = (_as_stored(plan, x) for x in (inputs.k, inputs.v))
    q = to_rows(inputs.q, inputs.k.shape[2], plan.block_rows)
    return tables, _Blocks(q, k, v, seen.used[:, None, :], seen.lengths[:, :, None])


def _cost(specs: _Specs, operands: tuple, outputs: list[Any]) -> pl.CostEstimate:
    """Returns the work with nothing hidden, for the compiler's scheduler and its reports."""
    plan, (_, blocks, *cotangents) = specs.plan, operands
    rows, keys = size_in_bytes(blocks.q, cotangents), size_in_bytes(blocks.k, blocks.v)
    # Blocks of the inner axis are fetched again for each outer block, unless there is only one.
    if specs.keys_inner and plan.key_blocks > 1:
        keys *= plan.row_blocks
    if not specs.keys_inner and plan.row_blocks > 1:
        rows *= plan.key_blocks
    scores = blocks.q.size // plan.dim * plan.key_blocks * plan.block_keys
    products = 2 + len(outputs) if cotangents else 2
    return pl.CostEstimate(
        flops=2 * products * scores * plan.dim,
        transcendentals=scores,
        bytes_accessed=rows + keys + size_in_bytes(outputs),
    )


class _HeadView:
    """Stands in for a ref to one head's `[keys, D]`, within a float32 block of rows `key * heads + head`."""

    def __init__(self, block: Ref, head: Index, heads: int, dtype: Any) -> None:
        self.block, self.dtype = block, dtype
        self.rows = pl.ds(head, block.shape[0] // heads, stride=heads)

    def __getitem__(self, _: Any) -> Float[Array, "l D"]:
        return self.block[self.rows, :].astype(self.dtype)

    def __setitem__(self, _: Any, value: Float[Array, "l D"]) -> None:
        self.block[self.rows, :] = value.astype(jnp.float32)


def _grid_step(
    kernel: Callable[..., None], specs: _Specs, tables: _Tables, blocks: _Blocks, *refs: Any
) -> None:
    """Runs a kernel on each head of a block."""
    plan, outer, inner = specs.plan, pl.program_id(2), pl.program_id(3)
    place = _Place(pl.program_id(0), *((outer, inner) if specs.keys_inner else (inner, outer)))
    leaves, tree = jax.tree.flatten((blocks[:3], refs))
    # Keys, values and their gradients are the blocks with no axis for the heads.
    keyed = [ref for ref in leaves if ref.ndim == 2]

    def serve(head: Any, views: list[Ref]) -> None:
        remaining = iter(views)
        (q, k, v), others = jax.tree.unflatten(
            tree, [next(remaining) if x.ndim == 2 else x.at[head] for x in leaves]
        )
        kernel(plan, place, tables, blocks._replace(q=q, k=k, v=v), *others)

    def serve_interleaved(*wide: Ref) -> None:
        # Strided access moves whole 32-bit words, so it works on float32 copies.
        @pl.when(_is_visible(plan, place, tables))
        def _() -> None:
            for copy, ref in zip(wide[:2], keyed[:2], strict=True):
                copy[...] = ref[...].astype(jnp.float32)

        pl.loop(0, plan.heads)(
            lambda h: serve(h, [_HeadView(x, h, plan.heads, blocks.k.dtype) for x in wide])
        )
        for copy, ref in zip(wide[2:], keyed[2:], strict=True):
            ref[...] = copy[...].astype(ref.dtype)

    if plan.heads == 1:
        serve(0, keyed)
    else:
        pl.run_scoped(serve_interleaved, *(pltpu.VMEM(ref.shape, jnp.float32) for ref in keyed))


def _call(
    name: str,
    kernel: Callable[..., None],
    specs: _Specs,
    operands: tuple,
    outputs: list[tuple[Any, Any]],
    scratch: tuple[tuple[int, int], ...] = (),
) -> list[Array]:
    plan = specs.plan
    blocks = plan.row_blocks, plan.key_blocks
    return pl.pallas_call(
        functools.partial(_grid_step, kernel, specs),
        out_shape=[shape for shape, _ in outputs],
        grid_spec=pltpu.PrefetchScalarGridSpec(
            num_scalar_prefetch=1,
            grid=(*operands[1].k.shape[:2], *(blocks if specs.keys_inner else blocks[::-1])),
            in_specs=[specs.blocks(), specs.cotangents()][: len(operands) - 1],
            out_specs=[spec for _, spec in outputs],
            scratch_shapes=[pltpu.VMEM((plan.heads, *shape), jnp.float32) for shape in scratch],
        ),
        compiler_params=pltpu.CompilerParams(
            dimension_semantics=(
                "parallel",
                "parallel",
                "parallel" if specs.keys_inner else "arbitrary",
                "arbitrary",
            )
        ),
        cost_estimate=_cost(specs, operands, [shape for shape, _ in outputs]),
        interpret=plan.interpret,
        name=name,
    )(*operands)


def _forward(plan: _Plan, inputs: Inputs) -> Result:
    _, queries, heads, dim = inputs.q.shape
    tables, blocks = _operands(plan, inputs)
    specs = _Specs(plan, keys_inner=True)
    outputs = [
        (output_like(blocks.q), specs.rows(dim)),
        (output_like(blocks.q, (*blocks.q.shape[:3], 1), jnp.float32), specs.rows(1)),
    ]
    scratch = (plan.block_rows, 1), (plan.block_rows, 1), (plan.block_rows, dim)
    output, lse = _call(
        "memfold_attention_forward", _forward_kernel, specs, (tables, blocks), outputs, scratch
    )
    return from_rows(output, queries, heads), from_rows(lse[..., 0], queries, heads)


def _backward(plan: _Plan, inputs: Inputs, cotangents: Cotangents) -> Gradients:
    _, queries, heads, dim = inputs.q.shape
    tables, blocks = _operands(plan, inputs)
    d_output, lse, delta = (to_rows(x, inputs.k.shape[2], plan.block_rows) for x in cotangents)
    operands = tables, blocks, Cotangents(d_output, lse[..., None], delta[..., None])
    dq_shape, rows = output_like(blocks.q, dtype=jnp.float32), blocks.q.shape[2]

    specs = _Specs(plan, keys_inner=False)
    outputs = [(output_like(blocks.k), specs.keys()), (output_like(blocks.v), specs.keys())]
    if rows * round_up(dim, LANES) * 4 <= _RESIDENT_DQ_BYTES:
        outputs.append((dq_shape, pl.BlockSpec((None, plan.heads, rows, dim), lambda b, h, *_: (b, h, 0, 0))))
    scratch = ((dim, plan.block_keys),) * 2
    dk, dv, *dq = _call("memfold_attention_backward", _backward_kernel, specs, operands, outputs, scratch)
    if not dq:
        specs = _Specs(plan, keys_inner=True)
        dq = _call("memfold_attention_dq", _dq_kernel, specs, operands, [(dq_shape, specs.rows(dim))])
    dk, dv = _as_given(plan, dk), _as_given(plan, dv)
    return from_rows((dq[0] * dim**-0.5).astype(inputs.q.dtype), queries, heads), dk, dv

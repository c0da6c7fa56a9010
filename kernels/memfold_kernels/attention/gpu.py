"""Attention as Mosaic GPU kernels for Hopper.

The forward and `dq` kernels give each warpgroup 64 rows and stream the keys past them. When the rows are
too few to fill the card, the keys are split among thread blocks and the parts merged. The `dk`, `dv`
kernel gives each warpgroup 64 keys and streams the rows. No kernel uses atomics, so results repeat exactly.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

import jax
import jax.numpy as jnp
from jax import lax
from jax.experimental import pallas as pl
from jax.experimental.pallas import mosaic_gpu as plgpu

from memfold_kernels import hopper
from memfold_kernels.attention.layout import from_rows, to_rows
from memfold_kernels.attention.passes import Cotangents, Inputs, differentiable
from memfold_kernels.attention.visibility import Visibility, is_dense, summarise
from memfold_kernels.hopper import LOG2_E, WARPGROUP_ROWS, Machine, Ref, by_column, by_row, transposed
from memfold_kernels.numerics import divisor_and_lse, finite_or_zero, pad_axis

if TYPE_CHECKING:
    from jaxtyping import Array, Float, Int

    from memfold_kernels.attention.passes import Gradients, Result
    from memfold_kernels.hopper import Index, Matrix

_NEVER = 2**31 - 1
"""The position given to a padding key, which no length exceeds."""
_MIN_STEPS_PER_SPLIT = 4


class Tiles(NamedTuple):
    warpgroups: int
    block: int
    """Keys, or for the `dk`, `dv` kernel rows, streamed in one step."""
    stages: int
    thread_blocks: int = 0
    """The keys are split until there are about this many."""


class _Plan(NamedTuple):
    machine: Machine
    block_rows: int
    block_keys: int
    batch: int
    kv_heads: int
    row_blocks: int
    key_blocks: int
    splits: int
    dim: int
    pieces: int


class _Operands(NamedTuple):
    q: Ref
    k: Ref
    v: Ref
    cotangents: Cotangents | None
    seen: Visibility | None
    """None if nothing is hidden. `used` holds each key's position, or `_NEVER`."""


def apply(inputs: Inputs, *, interpret: Any, forward: tuple, dq: tuple, dkv: tuple) -> Result:
    return differentiable(
        functools.partial(forward_pass, Tiles(*forward), interpret),
        functools.partial(_backward_pass, Tiles(*dq), Tiles(*dkv), interpret),
        inputs,
    )


def _prepare(
    tiles: Tiles, interpret: Any, inputs: Inputs, cotangents: Cotangents | None, *, streams_keys: bool
) -> tuple[_Plan, _Operands]:
    batch, queries, heads, dim = inputs.q.shape
    _, keys, kv_heads, _ = inputs.k.shape
    rows, pieces = queries * heads // kv_heads, hopper.piece_count(inputs.q.dtype)
    if pieces > 1:
        # Three pieces of everything leave shared memory for little else.
        tiles = Tiles(1, 64, 1, 264)
    machine = Machine.for_rows(rows if streams_keys else keys, tiles.warpgroups, tiles.stages, interpret)
    held = machine.warpgroups * WARPGROUP_ROWS
    block_rows, block_keys = (held, tiles.block) if streams_keys else (tiles.block, held)
    counts = batch, kv_heads, pl.cdiv(rows, block_rows), pl.cdiv(keys, block_keys)
    splits = min(tiles.thread_blocks // (batch * kv_heads * counts[2]), counts[3] // _MIN_STEPS_PER_SPLIT)
    plan = _Plan(machine, block_rows, block_keys, *counts, max(splits, 1), dim, pieces)

    # The copy engine may run past the last key. The interpreter and float32's plain stores may not.
    multiple = block_keys if interpret or pieces > 1 else hopper.TILE_ROWS
    k, v = (hopper.stack_pieces(pad_axis(x, 1, multiple)) for x in (inputs.k, inputs.v))
    q = hopper.stack_pieces(to_rows(inputs.q, kv_heads, block_rows))
    if cotangents is not None:
        d_output, lse, delta = (to_rows(x, kv_heads, block_rows) for x in cotangents)
        cotangents = Cotangents(hopper.stack_pieces(d_output), lse * LOG2_E, delta)
    seen = None
    if not is_dense(inputs, block_keys):
        seen = summarise(inputs, block_rows, block_keys)
        positions = jnp.arange(seen.used.shape[1], dtype=jnp.int32)
        seen = seen._replace(used=jnp.where(seen.used != 0, positions, _NEVER))
    return plan, _Operands(q, k, v, cotangents, seen)


def _copies(
    plan: _Plan, source: Ref, b: Index, where: tuple, buffer: Ref, index: Index
) -> list[tuple[Ref, Ref]]:
    """Returns the copies that bring the pieces of `source[b, *where]` into one place of a buffer."""
    pieces = hopper.pieces_at(buffer, index, plan.pieces)
    return [(source.at[(n * plan.batch + b, *where)], piece) for n, piece in enumerate(pieces)]


def _start(copies: list[tuple[Ref, Ref]], barrier: Ref) -> Callable[[], None]:
    for source, destination in copies:
        plgpu.copy_gmem_to_smem(source, destination, barrier)
    return lambda: plgpu.barrier_wait(barrier)


def _hide(scores: Matrix, positions: Int[Array, "_ _"], lengths: Int[Array, "_ _"]) -> Matrix:
    return jnp.where(positions < lengths, scores, -jnp.inf)


class _RowTile:
    """Tracks the 64 rows that a warpgroup holds, and the stream of keys that passes them."""

    def __init__(self, plan: _Plan, operands: _Operands, scratch: tuple) -> None:
        self.plan, self.operands = plan, operands
        self.k_buffer, self.v_buffer, self.barriers, self.cleaned = scratch
        self.b, self.split, self.h, i = hopper.block_coordinates(
            plan.batch, plan.splits, plan.kv_heads, plan.row_blocks
        )
        # Under a causal mask the last rows have the most work, so they start first.
        self.i = plan.row_blocks - 1 - i
        self.warpgroup = lax.axis_index("warpgroup")
        self.rows = pl.ds(self.i * plan.block_rows + self.warpgroup * WARPGROUP_ROWS, WARPGROUP_ROWS)

    @staticmethod
    def scratch(plan: _Plan) -> tuple:
        buffer = hopper.operand_buffer(plan.machine.stages * plan.pieces, plan.block_keys, plan.dim)
        barriers = plan.machine.pipeline_barriers(2 * plan.pieces)
        return buffer, buffer, barriers, plgpu.Barrier(num_arrivals=plan.machine.warpgroups)

    def copies(self, source: Ref, buffer: Ref) -> list[tuple[Ref, Ref]]:
        return _copies(self.plan, source, self.b, (self.h, self.rows), buffer, self.warpgroup)

    def part_of(self, output: Ref) -> Ref:
        return output.at[self.split * self.plan.batch + self.b, self.h, self.rows]

    def sweep(self, body: Callable[..., Any], carry: Any, prologue: Callable[[], None]) -> Any:
        """Runs `body(k, v, mask, carry)` on this split's share of the visible blocks of keys."""
        plan, seen = self.plan, self.operands.seen
        first, end = jnp.int32(0), jnp.int32(plan.key_blocks)
        if seen is not None:
            first, end = seen.first_key_block[self.b], seen.end_key_block[self.b, self.i]
            shortest = seen.shortest[self.b, self.i]
        share = lax.div(jnp.maximum(end - first, 0) + plan.splits - 1, jnp.int32(plan.splits))
        first += self.split * share

        def copies(step: Index, slot: Index) -> list[tuple[Ref, Ref]]:
            where = pl.ds((first + step) * plan.block_keys, plan.block_keys), self.h
            k = _copies(plan, self.operands.k, self.b, where, self.k_buffer, slot)
            return k + _copies(plan, self.operands.v, self.b, where, self.v_buffer, slot)

        def run(step: Index, slot: Index, carry: Any) -> Any:
            k, v = (hopper.pieces_at(x, slot, plan.pieces) for x in (self.k_buffer, self.v_buffer))
            if seen is None:
                return body(k, v, lambda scores: scores, carry)
            start = (first + step) * plan.block_keys
            padded = seen.used_count[self.b, first + step] < plan.block_keys
            pl.when(padded)(lambda: self._zero_padding(seen, start, k + v))

            def hide(scores: Matrix) -> Matrix:
                positions = plan.machine.load(seen.used.at[self.b, pl.ds(start, plan.block_keys)], axis=1)
                lengths = plan.machine.load(seen.lengths.at[self.b, self.rows], axis=0)
                return _hide(scores, by_column(positions, scores), by_row(lengths, scores))

            partial = padded | (start + plan.block_keys > shortest)
            return body(k, v, lambda scores: lax.cond(partial, lambda: hide(scores), lambda: scores), carry)

        steps = jnp.maximum(jnp.minimum(share, end - first), 0)
        return plan.machine.pipeline(self.barriers, steps, copies, run, carry, prologue)

    def _zero_padding(self, seen: Visibility, start: Index, blocks: list[Ref]) -> None:
        """Zeroes the padding, which may hold NaN that a weight of zero would not remove."""

        @pl.when(self.warpgroup == 0)
        def _() -> None:
            for offset in range(0, self.plan.block_keys, WARPGROUP_ROWS):
                keys = seen.used.at[self.b, pl.ds(start + offset, WARPGROUP_ROWS)]
                positions = self.plan.machine.load(keys, axis=0)
                for block in blocks:
                    x = block[pl.ds(offset, WARPGROUP_ROWS)]
                    block[pl.ds(offset, WARPGROUP_ROWS)] = jnp.where(by_row(positions, x) < _NEVER, x, 0)
            plgpu.commit_smem()

        plgpu.barrier_arrive(self.cleaned)
        plgpu.barrier_wait(self.cleaned)


def _forward_kernel(
    plan: _Plan, operands: _Operands, output: Ref, lse: Ref, q_buffer: Ref, landed: Ref, scratch: tuple
) -> None:
    machine, tile = plan.machine, _RowTile(plan, operands, scratch)
    wait = _start(tile.copies(operands.q, q_buffer), landed.at[tile.warpgroup])
    q = hopper.pieces_at(q_buffer, tile.warpgroup, plan.pieces)
    # Scores are kept in base two, where the scale and the shift are one fused multiply-add.
    scale = plan.dim**-0.5 * LOG2_E

    def step(k: list[Ref], v: list[Ref], mask: Callable[[Matrix], Matrix], carry: tuple) -> tuple:
        old_peak, total, sums = carry
        scores = mask(*machine.products((q, transposed(k))))
        peak = jnp.maximum(old_peak, scores.max(axis=1) * scale)
        weights, decay = jnp.exp2(scores * scale - by_row(peak, scores)), jnp.exp2(old_peak - peak)
        total = total * decay + weights.sum(axis=1)
        (sums,) = machine.accumulate(
            (sums * by_row(decay, sums), hopper.split_pieces(weights, plan.pieces), v)
        )
        return peak, total, sums

    column, matrix = (WARPGROUP_ROWS,), (WARPGROUP_ROWS, plan.dim)
    state = machine.full(column, hopper.LOWEST_PEAK), machine.full(column, 0), machine.full(matrix, 0)
    peak, total, sums = tile.sweep(step, state, wait)
    divisor, tile.part_of(lse)[...] = divisor_and_lse(peak * (1 / LOG2_E), total)
    machine.store((sums * by_row(1 / divisor, sums), q[0], tile.part_of(output)))


def _dq_kernel(
    plan: _Plan, operands: Any, dq: Ref, q_buffer: Ref, do_buffer: Ref, landed: Ref, scratch: tuple
) -> None:
    machine, tile = plan.machine, _RowTile(plan, operands, scratch)
    copies = tile.copies(operands.q, q_buffer) + tile.copies(operands.cotangents.d_output, do_buffer)
    wait = _start(copies, landed.at[tile.warpgroup])
    q, d_output = (hopper.pieces_at(x, tile.warpgroup, plan.pieces) for x in (q_buffer, do_buffer))
    lse, delta = (machine.load(x.at[tile.b, tile.h, tile.rows], axis=0) for x in operands.cotangents[1:])

    def step(k: list[Ref], v: list[Ref], mask: Callable[[Matrix], Matrix], sums: Matrix) -> Matrix:
        scores, dp = machine.products((q, transposed(k)), (d_output, transposed(v)))
        p = jnp.exp2(mask(scores) * (plan.dim**-0.5 * LOG2_E) - by_row(lse, scores))
        return machine.accumulate((sums, hopper.split_pieces(p * (dp - by_row(delta, dp)), plan.pieces), k))[
            0
        ]

    sums = tile.sweep(step, machine.full((WARPGROUP_ROWS, plan.dim), 0), wait)
    machine.store((sums * plan.dim**-0.5, q[0], tile.part_of(dq)))


def _dkv_kernel(
    plan: _Plan, operands: Any, dk: Ref, dv: Ref, held: tuple, streamed: tuple, landed: Ref, barriers: tuple
) -> None:
    """Computes `dk` and `dv` on transposed scores. A key is then a row, so its NaN stays its own."""
    machine, seen, warpgroup = plan.machine, operands.seen, lax.axis_index("warpgroup")
    b, j, h = hopper.block_coordinates(plan.batch, plan.key_blocks, plan.kv_heads)
    keys = pl.ds(j * plan.block_keys + warpgroup * WARPGROUP_ROWS, WARPGROUP_ROWS)
    k_copies = _copies(plan, operands.k, b, (keys, h), held[0], warpgroup)
    wait = _start(
        k_copies + _copies(plan, operands.v, b, (keys, h), held[1], warpgroup), landed.at[warpgroup]
    )
    k, v = (hopper.pieces_at(x, warpgroup, plan.pieces) for x in held)
    first, steps = jnp.int32(0), jnp.int32(plan.row_blocks)
    if seen is not None:
        first = seen.first_row_block[b, j]
        steps = jnp.where(seen.used_count[b, j] > 0, steps - first, 0)
        positions = machine.load(seen.used.at[b, keys], axis=0)

    def rows_of(step: Index) -> Any:
        return pl.ds((first + step) * plan.block_rows, plan.block_rows)

    def copies(step: Index, slot: Index) -> list[tuple[Ref, Ref]]:
        d_output, lse, delta = operands.cotangents
        return [
            *_copies(plan, operands.q, b, (h, rows_of(step)), streamed[0], slot),
            *_copies(plan, d_output, b, (h, rows_of(step)), streamed[1], slot),
            (lse.at[b, h, rows_of(step)], streamed[2].at[slot]),
            (delta.at[b, h, rows_of(step)], streamed[3].at[slot]),
        ]

    def mask(step: Index, scores: Matrix) -> Matrix:
        def hide() -> Matrix:
            lengths = machine.load(seen.lengths.at[b, rows_of(step)], axis=1)
            return _hide(scores, by_row(positions, scores), by_column(lengths, scores))

        if seen is None:
            return scores
        return lax.cond((j + 1) * plan.block_keys > seen.shortest[b, first + step], hide, lambda: scores)

    def run(step: Index, slot: Index, sums: list[Matrix]) -> list[Matrix]:
        q, d_output = (hopper.pieces_at(x, slot, plan.pieces) for x in streamed[:2])
        scores, dp = machine.products((k, transposed(q)), (v, transposed(d_output)))
        lse, delta = (by_column(machine.load(x.at[slot], axis=1), scores) for x in streamed[2:])
        p = jnp.exp2(mask(step, scores) * (plan.dim**-0.5 * LOG2_E) - lse)
        ds_pieces, p_pieces = (hopper.split_pieces(x, plan.pieces) for x in (p * (dp - delta), p))
        return machine.accumulate((sums[0], ds_pieces, q), (sums[1], p_pieces, d_output))

    zeros = [machine.full((WARPGROUP_ROWS, plan.dim), 0) for _ in range(2)]
    sums = machine.pipeline(barriers, steps, copies, run, zeros, wait)
    if seen is not None:
        sums = [jnp.where(by_row(positions, x) < _NEVER, x, 0) for x in sums]
    machine.store((sums[0] * plan.dim**-0.5, k[0], dk.at[b, keys, h]), (sums[1], v[0], dv.at[b, keys, h]))


def _held_buffer(plan: _Plan) -> Any:
    return hopper.operand_buffer(plan.machine.warpgroups * plan.pieces, WARPGROUP_ROWS, plan.dim)


def _launch_on_rows(
    name: str, kernel: Callable[..., None], plan: _Plan, operands: _Operands, dtype: Any
) -> list[Float[Array, "splits B Hkv R ..."]]:
    shape = plan.splits * plan.batch, *operands.q.shape[1:]
    outputs = [jax.ShapeDtypeStruct(shape, dtype if plan.splits == 1 else jnp.float32)]
    if operands.cotangents is None:
        outputs.append(jax.ShapeDtypeStruct(shape[:-1], jnp.float32))
    held = [_held_buffer(plan)] * (1 if operands.cotangents is None else 2)
    landed = plgpu.Barrier(num_arrivals=len(held) * plan.pieces, num_barriers=plan.machine.warpgroups)
    blocks = plan.batch * plan.splits * plan.kv_heads * plan.row_blocks
    parts = plan.machine.launch(
        name,
        functools.partial(kernel, plan),
        blocks,
        operands,
        outputs,
        [*held, landed, _RowTile.scratch(plan)],
    )
    return [x.reshape(plan.splits, plan.batch, *x.shape[1:]) for x in parts]


def forward_pass(tiles: Tiles, interpret: Any, inputs: Inputs) -> Result:
    _, queries, heads, _ = inputs.q.shape
    plan, operands = _prepare(tiles, interpret, inputs, None, streams_keys=True)
    outputs, lses = _launch_on_rows(
        "memfold_attention_forward", _forward_kernel, plan, operands, inputs.q.dtype
    )
    output, lse = outputs[0], lses[0]
    if plan.splits > 1:
        outputs, lses = (x[:, :, :, : queries * heads // plan.kv_heads] for x in (outputs, lses))
        shift = finite_or_zero(lses.max(axis=0))
        weights = jnp.exp(lses - shift)
        divisor, lse = divisor_and_lse(shift, weights.sum(axis=0))
        output = ((weights[..., None] * outputs).sum(axis=0) / divisor[..., None]).astype(inputs.q.dtype)
    return from_rows(output, queries, heads), from_rows(lse, queries, heads)


def dq_pass(tiles: Tiles, interpret: Any, inputs: Inputs, cotangents: Cotangents) -> Float[Array, "B Q H D"]:
    plan, operands = _prepare(tiles, interpret, inputs, cotangents, streams_keys=True)
    (parts,) = _launch_on_rows("memfold_attention_dq", _dq_kernel, plan, operands, inputs.q.dtype)
    return from_rows(parts.sum(axis=0).astype(inputs.q.dtype), *inputs.q.shape[1:3])


def dkv_pass(
    tiles: Tiles, interpret: Any, inputs: Inputs, cotangents: Cotangents
) -> list[Float[Array, "B L Hkv D"]]:
    plan, operands = _prepare(tiles, interpret, inputs, cotangents, streams_keys=False)
    machine = plan.machine
    rows = hopper.operand_buffer(machine.stages * plan.pieces, plan.block_rows, plan.dim)
    statistic = plgpu.SMEM((machine.stages, plan.block_rows), jnp.float32)
    scratch = [
        (_held_buffer(plan),) * 2,
        (rows, rows, statistic, statistic),
        plgpu.Barrier(num_arrivals=2 * plan.pieces, num_barriers=machine.warpgroups),
        machine.pipeline_barriers(2 * plan.pieces + 2),
    ]
    outputs = [jax.ShapeDtypeStruct((plan.batch, *operands.k.shape[1:]), inputs.k.dtype)] * 2
    blocks = plan.batch * plan.key_blocks * plan.kv_heads
    kernel = functools.partial(_dkv_kernel, plan)
    gradients = machine.launch("memfold_attention_dkv", kernel, blocks, operands, outputs, scratch)
    return [x[:, : inputs.k.shape[1]] for x in gradients]


def _backward_pass(
    dq: Tiles, dkv: Tiles, interpret: Any, inputs: Inputs, cotangents: Cotangents
) -> Gradients:
    dk, dv = dkv_pass(dkv, interpret, inputs, cotangents)
    return dq_pass(dq, interpret, inputs, cotangents), dk, dv

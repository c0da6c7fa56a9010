"""Log-probabilities with a Mosaic GPU kernel for Hopper.

The kernel multiplies a tile of tokens by a tile of the vocabulary and reduces the logits in registers.
A `[tokens, width]` accumulator does not fit there, so for the gradient it also writes the softmax weights
of one chunk of the vocabulary, in the input's type, and XLA multiplies those by the embeddings.
"""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING, Any, NamedTuple

import jax
import jax.numpy as jnp
from jax import lax
from jax.experimental import pallas as pl

from memfold_kernels import hopper
from memfold_kernels.hopper import LOG2_E, TILE_ROWS, WARPGROUP_ROWS, Machine, Ref
from memfold_kernels.logprobs import blocked
from memfold_kernels.logprobs.passes import Inputs, Passes, Sweep, differentiable
from memfold_kernels.numerics import even_block, pad_axis, product

if TYPE_CHECKING:
    from jaxtyping import Array, Float

    from memfold_kernels.hopper import Index, Matrix

_DEPTH = 64
"""Columns of `hidden` multiplied in one step."""


class _Plan(NamedTuple):
    machine: Machine
    block_vocab: int
    chunk: int
    pieces: int

    @property
    def block_tokens(self) -> int:
        return self.machine.warpgroups * WARPGROUP_ROWS


def apply(
    inputs: Inputs, *, interpret: Any, warpgroups: int, block_vocab: int, stages: int, chunk: int
) -> Float[Array, " N"]:
    vocab, pieces = len(inputs.unembed), hopper.piece_count(inputs.hidden.dtype)
    if pieces > 1:
        # Three pieces of everything leave shared memory for little else.
        warpgroups, block_vocab, stages = 2, 128, 2
    machine = Machine.for_rows(len(inputs.hidden), warpgroups, stages, interpret)
    plan = _Plan(machine, block_vocab, even_block(vocab, chunk, block_vocab), pieces)
    gradient = functools.partial(blocked.unembed_gradient, size=min(plan.chunk, vocab))
    return differentiable(Passes(functools.partial(_sweep, plan), gradient), inputs)


def _kernel(plan: _Plan, operands: tuple, peak: Ref, total: Ref, *refs: Ref) -> None:
    hidden, unembed, bounds = operands
    *weights_output, hidden_buffer, unembed_buffer, barriers = refs
    machine, warpgroup = plan.machine, lax.axis_index("warpgroup")
    tokens, vocab = hidden.shape[0] // plan.pieces, unembed.shape[0] // plan.pieces
    j, i = hopper.block_coordinates(plan.chunk // plan.block_vocab, tokens // plan.block_tokens)
    first_word = bounds[0] * TILE_ROWS + j * plan.block_vocab

    def copies(step: Index, slot: Index) -> list[tuple[Ref, Ref]]:
        sources = (
            (hidden, tokens, i * plan.block_tokens, hidden_buffer),
            (unembed, vocab, first_word, unembed_buffer),
        )
        return [
            (source.at[pl.ds(n * rows + start, piece.shape[0]), pl.ds(step * _DEPTH, _DEPTH)], piece)
            for source, rows, start, buffer in sources
            for n, piece in enumerate(hopper.pieces_at(buffer, slot, plan.pieces))
        ]

    def run(_: Index, slot: Index, logits: Matrix) -> Matrix:
        mine = pl.ds(warpgroup * WARPGROUP_ROWS, WARPGROUP_ROWS)
        a = [hidden_buffer.at[slot * plan.pieces + n, mine] for n in range(plan.pieces)]
        b = hopper.transposed(hopper.pieces_at(unembed_buffer, slot, plan.pieces))
        return machine.accumulate((logits, a, b))[0]

    shape = WARPGROUP_ROWS, plan.block_vocab
    logits = machine.pipeline(
        barriers, jnp.int32(hidden.shape[1] // _DEPTH), copies, run, machine.full(shape, 0)
    )
    words = first_word + machine.column_numbers(shape)
    logits = jnp.where((words >= bounds[1]) & (words < bounds[2]), logits * LOG2_E, -jnp.inf)
    # A whole-number shift in base two lets the weights be rescaled later without a second rounding.
    shift = jnp.maximum(logits.max(axis=1), -(2.0**30)).astype(jnp.int32).astype(jnp.float32)
    weights = jnp.exp2(logits - hopper.by_row(shift, logits))
    rows = pl.ds(i * plan.block_tokens + warpgroup * WARPGROUP_ROWS, WARPGROUP_ROWS)
    peak[j, rows], total[j, rows] = shift, weights.sum(axis=1)
    if weights_output:
        output, *staging = weights_output
        destination = output.at[rows, pl.ds(j * plan.block_vocab, plan.block_vocab)]
        machine.store((weights, staging[0].at[warpgroup] if staging else None, destination))


def _launch(plan: _Plan, operands: tuple, weights_dtype: Any) -> list[Array]:
    machine, tokens, tiles = plan.machine, len(operands[0]) // plan.pieces, plan.chunk // plan.block_vocab
    outputs = [jax.ShapeDtypeStruct((tiles, tokens), jnp.float32)] * 2
    scratch = [
        hopper.operand_buffer(machine.stages * plan.pieces, plan.block_tokens, _DEPTH),
        hopper.operand_buffer(machine.stages * plan.pieces, plan.block_vocab, _DEPTH),
        machine.pipeline_barriers(2 * plan.pieces),
    ]
    if weights_dtype is not None:
        outputs.append(jax.ShapeDtypeStruct((tokens, plan.chunk), weights_dtype))
        if plan.pieces == 1:
            scratch.insert(0, hopper.operand_buffer(machine.warpgroups, WARPGROUP_ROWS, plan.block_vocab))
    blocks = tiles * tokens // plan.block_tokens
    kernel = functools.partial(_kernel, plan)
    return machine.launch("memfold_logprobs_sweep", kernel, blocks, operands, outputs, scratch)


def _sweep(plan: _Plan, inputs: Inputs, with_mean: bool) -> Sweep:
    tokens, vocab, dtype = len(inputs.hidden), len(inputs.unembed), inputs.hidden.dtype
    hidden = pad_axis(inputs.hidden, 0, plan.block_tokens)
    unembed = pad_axis(inputs.unembed.astype(dtype), 0, TILE_ROWS if vocab >= plan.chunk else plan.chunk)
    operands = hopper.stack_pieces(hidden), hopper.stack_pieces(unembed)

    def add_chunk(index: Index, state: tuple) -> tuple:
        old_peak, total, mean = state
        # The last chunk overlaps its neighbour: padding it would copy the whole matrix.
        start = jnp.minimum(index * plan.chunk, len(unembed) - plan.chunk)
        bounds = jnp.stack([start // TILE_ROWS, index * plan.chunk, vocab]).astype(jnp.int32)
        peaks, totals, *weights = _launch(plan, (*operands, bounds), dtype if with_mean else None)
        peak = jnp.maximum(old_peak, peaks.max(axis=0))
        scales, decay = jnp.exp2(peaks - peak), jnp.exp2(old_peak - peak)
        if with_mean:
            scaled = weights[0].reshape(len(hidden), -1, plan.block_vocab) * scales.T[:, :, None].astype(
                dtype
            )
            embeddings = lax.dynamic_slice_in_dim(unembed, start, plan.chunk)
            mean = mean * decay[:, None] + product("nv,vd->nd", scaled.reshape(len(hidden), -1), embeddings)
        return peak, total * decay + (scales * totals).sum(axis=0), mean

    zeros = jnp.zeros_like(hidden, jnp.float32)
    state = zeros[:, 0] - jnp.inf, zeros[:, 0], zeros if with_mean else None
    peak, total, mean = lax.fori_loop(0, pl.cdiv(vocab, plan.chunk), add_chunk, state)
    chosen = unembed[inputs.targets].astype(jnp.float32)
    return Sweep(
        target_logit=(inputs.hidden.astype(jnp.float32) * chosen).sum(axis=1),
        lse=(peak / LOG2_E + jnp.log(total))[:tokens],
        mean_embedding=(mean / total[:, None])[:tokens] if with_mean else None,
    )

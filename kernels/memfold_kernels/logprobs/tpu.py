"""Log-probabilities as Pallas kernels for the TPU. A block of logits lives and dies in VMEM."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING, Any, NamedTuple

import jax
import jax.numpy as jnp
from jax.experimental import pallas as pl
from jax.experimental.pallas import tpu as pltpu

from memfold_kernels.logprobs.passes import Inputs, Passes, Sweep, differentiable
from memfold_kernels.numerics import even_block, pad_axis, round_up
from memfold_kernels.tpu_support import LANES, SUBLANES, Ref, clear, dot, output_like, size_in_bytes

if TYPE_CHECKING:
    from jaxtyping import Array, Float, Int

_TABLE_ROW_BYTES = 4096
"""The tile table is for width 2,048 in bfloat16. Longer rows get smaller blocks."""


class _Plan(NamedTuple):
    block_tokens: int
    block_vocab: int
    vocab: int
    vmem_mib: int
    interpret: Any


def apply(
    inputs: Inputs, *, interpret: Any, block_tokens: int, block_vocab: int, vmem_mib: int
) -> Float[Array, " N"]:
    tokens, width = inputs.hidden.shape
    vocab = len(inputs.unembed)
    shrink = pl.cdiv(width * inputs.hidden.dtype.itemsize, _TABLE_ROW_BYTES)
    block_tokens = even_block(tokens, max(SUBLANES, block_tokens // shrink), SUBLANES)
    block_vocab = min(round_up(block_vocab // shrink, LANES), round_up(vocab, LANES))
    plan = _Plan(block_tokens, block_vocab, vocab, vmem_mib, interpret)
    passes = Passes(functools.partial(_sweep, plan), functools.partial(_unembed_gradient, plan))
    return differentiable(passes, inputs)


def _block(
    plan: _Plan, j: Int[Array, ""], hidden: Ref, unembed: Ref
) -> tuple[Int[Array, "1 v"], Float[Array, "v D"], Float[Array, "n v"]]:
    """Returns the words of block j, their embeddings and their logits."""
    first = j * plan.block_vocab
    words = first + jax.lax.broadcasted_iota(jnp.int32, (1, plan.block_vocab), 1)
    if plan.vocab % plan.block_vocab == 0:
        embeddings = unembed[...].astype(hidden.dtype)
        return words, embeddings, dot(hidden[...], embeddings, 1, 1)
    # What lies past the end of the matrix is undefined.
    inside = first + jax.lax.broadcasted_iota(jnp.int32, unembed.shape, 0) < plan.vocab
    embeddings = jnp.where(inside, unembed[...].astype(jnp.float32), 0).astype(hidden.dtype)
    return words, embeddings, jnp.where(words < plan.vocab, dot(hidden[...], embeddings, 1, 1), -jnp.inf)


def _sweep_kernel(
    plan: _Plan, hidden: Ref, unembed: Ref, targets: Ref, target_logit: Ref, peak: Ref, total: Ref, *sums: Ref
) -> None:
    j = pl.program_id(1)

    @pl.when(j == 0)
    def _() -> None:
        peak[...] = jnp.full(peak.shape, -jnp.inf, jnp.float32)
        clear(target_logit, total, *sums)

    words, embeddings, logits = _block(plan, j, hidden, unembed)
    target_logit[...] += jnp.where(words == targets[...], logits, 0).sum(axis=1, keepdims=True)
    new_peak = jnp.maximum(peak[...], logits.max(axis=1, keepdims=True))
    weights, decay = jnp.exp(logits - new_peak), jnp.exp(peak[...] - new_peak)
    peak[...] = new_peak
    total[...] = total[...] * decay + weights.sum(axis=1, keepdims=True)
    for ref in sums:
        ref[...] = ref[...] * decay + dot(weights.astype(embeddings.dtype), embeddings, 1, 0)


def _unembed_gradient_kernel(
    plan: _Plan, hidden: Ref, unembed: Ref, targets: Ref, lse: Ref, cotangent: Ref, gradient: Ref, sums: Ref
) -> None:
    j, i = pl.program_id(0), pl.program_id(1)
    pl.when(i == 0)(lambda: clear(sums))
    words, _embeddings, logits = _block(plan, j, hidden, unembed)
    d_logits = cotangent[...] * (jnp.where(words == targets[...], 1.0, 0.0) - jnp.exp(logits - lse[...]))
    sums[...] += dot(d_logits.astype(hidden.dtype), hidden[...], 0, 0)

    @pl.when(i == pl.num_programs(1) - 1)
    def _() -> None:
        gradient[...] = sums[...].astype(gradient.dtype)


def _compiler_params(plan: _Plan) -> pltpu.CompilerParams:
    return pltpu.CompilerParams(
        dimension_semantics=("parallel", "arbitrary"), vmem_limit_bytes=plan.vmem_mib * 2**20
    )


def _cost(inputs: Inputs, products: int, bytes_accessed: int) -> pl.CostEstimate:
    logits = len(inputs.hidden) * len(inputs.unembed)
    flops = 2 * products * logits * inputs.hidden.shape[1]
    return pl.CostEstimate(flops=flops, transcendentals=logits, bytes_accessed=bytes_accessed)


def _sweep(plan: _Plan, inputs: Inputs, with_mean: bool) -> Sweep:
    tokens, width = inputs.hidden.shape
    hidden, targets = (pad_axis(x, 0, plan.block_tokens) for x in (inputs.hidden, inputs.targets[:, None]))
    rows, column = (pl.BlockSpec((plan.block_tokens, size), lambda i, j: (i, 0)) for size in (width, 1))
    statistic = output_like(hidden, targets.shape, jnp.float32)
    swept = size_in_bytes(hidden) + len(hidden) // plan.block_tokens * size_in_bytes(inputs.unembed)
    outputs = pl.pallas_call(
        functools.partial(_sweep_kernel, plan),
        out_shape=[statistic] * 3 + [output_like(hidden, dtype=jnp.float32)] * with_mean,
        grid=(len(hidden) // plan.block_tokens, pl.cdiv(plan.vocab, plan.block_vocab)),
        in_specs=[rows, pl.BlockSpec((plan.block_vocab, width), lambda i, j: (j, 0)), column],
        out_specs=[column] * 3 + [rows] * with_mean,
        compiler_params=_compiler_params(plan),
        cost_estimate=_cost(inputs, 1 + with_mean, swept),
        interpret=plan.interpret,
        name="memfold_logprobs_sweep",
    )(hidden, inputs.unembed, targets)
    target_logit, peak, total, *sums = (x[:tokens] for x in outputs)
    return Sweep(target_logit[:, 0], (peak + jnp.log(total))[:, 0], sums[0] / total if with_mean else None)


def _unembed_gradient(
    plan: _Plan, inputs: Inputs, lse: Float[Array, " N"], cotangent: Float[Array, " N"]
) -> Float[Array, "V D"]:
    width = inputs.hidden.shape[1]
    hidden = pad_axis(inputs.hidden, 0, plan.block_tokens)
    columns = [pad_axis(x[:, None], 0, plan.block_tokens) for x in (inputs.targets, lse, cotangent)]
    rows, column = (pl.BlockSpec((plan.block_tokens, size), lambda j, i: (i, 0)) for size in (width, 1))
    words = pl.BlockSpec((plan.block_vocab, width), lambda j, i: (j, 0))
    swept = 2 * size_in_bytes(inputs.unembed) + pl.cdiv(plan.vocab, plan.block_vocab) * size_in_bytes(hidden)
    return pl.pallas_call(
        functools.partial(_unembed_gradient_kernel, plan),
        out_shape=output_like(inputs.unembed),
        grid=(pl.cdiv(plan.vocab, plan.block_vocab), len(hidden) // plan.block_tokens),
        in_specs=[rows, words, column, column, column],
        out_specs=words,
        scratch_shapes=[pltpu.VMEM((plan.block_vocab, width), jnp.float32)],
        compiler_params=_compiler_params(plan),
        cost_estimate=_cost(inputs, 2, swept),
        interpret=plan.interpret,
        name="memfold_logprobs_unembed_gradient",
    )(hidden, inputs.unembed, *columns)

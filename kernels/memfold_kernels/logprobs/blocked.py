"""Log-probabilities in plain JAX, a block of the vocabulary at a time. Runs anywhere."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING

import jax
import jax.numpy as jnp

from memfold_kernels.logprobs.passes import Inputs, Passes, Sweep, differentiable
from memfold_kernels.numerics import even_block, product

if TYPE_CHECKING:
    from jaxtyping import Array, Float, Int


def apply(inputs: Inputs, *, block_vocab: int) -> Float[Array, " N"]:
    vocab = len(inputs.unembed)
    size = min(even_block(vocab, block_vocab, 128), block_vocab, vocab)
    passes = Passes(functools.partial(sweep, size=size), functools.partial(unembed_gradient, size=size))
    return differentiable(passes, inputs)


def _block(
    inputs: Inputs, index: Int[Array, ""], size: int
) -> tuple[Int[Array, ""], Float[Array, "v D"], Float[Array, "N v"]]:
    """Returns the first word of a block, its embeddings and its logits."""
    vocab = len(inputs.unembed)
    # The last block overlaps its neighbour: padding it would copy the whole matrix.
    start = jnp.minimum(index * size, vocab - size)
    embeddings = jax.lax.dynamic_slice_in_dim(inputs.unembed, start, size).astype(inputs.hidden.dtype)
    logits = product("nd,vd->nv", inputs.hidden, embeddings)
    if vocab % size:
        logits = jnp.where(start + jnp.arange(size) >= index * size, logits, -jnp.inf)
    return start, embeddings, logits


def sweep(inputs: Inputs, with_mean: bool, *, size: int) -> Sweep:
    def add_block(index: Int[Array, ""], state: tuple) -> tuple:
        target_logit, old_peak, total, mean = state
        start, embeddings, logits = _block(inputs, index, size)
        column = jnp.clip(inputs.targets - start, 0, size - 1)
        picked = jnp.take_along_axis(logits, column[:, None], axis=1, mode="promise_in_bounds")[:, 0]
        target_logit = jnp.where(inputs.targets // size == index, picked, target_logit)
        peak = jnp.maximum(old_peak, logits.max(axis=1))
        weights, decay = jnp.exp(logits - peak[:, None]), jnp.exp(old_peak - peak)
        if with_mean:
            mean = mean * decay[:, None] + product("nv,vd->nd", weights.astype(embeddings.dtype), embeddings)
        return target_logit, peak, total * decay + weights.sum(axis=1), mean

    zeros = jnp.zeros_like(inputs.hidden, jnp.float32)
    state = (zeros[:, 0], zeros[:, 0] - jnp.inf, zeros[:, 0], zeros if with_mean else None)
    target_logit, peak, total, mean = jax.lax.fori_loop(0, -(-len(inputs.unembed) // size), add_block, state)
    return Sweep(target_logit, peak + jnp.log(total), mean / total[:, None] if with_mean else None)


def unembed_gradient(
    inputs: Inputs, lse: Float[Array, " N"], cotangent: Float[Array, " N"], *, size: int
) -> Float[Array, "V D"]:
    steps = -(-len(inputs.unembed) // size)

    def write_block(step: Int[Array, ""], gradient: Float[Array, "V D"]) -> Float[Array, "V D"]:
        # Last block first, so that its neighbour overwrites the rows where the two overlap.
        start, _, logits = _block(inputs, steps - 1 - step, size)
        chosen = start + jnp.arange(size) == inputs.targets[:, None]
        d_logits = cotangent[:, None] * (chosen - jnp.exp(logits - lse[:, None]))
        rows = product("nv,nd->vd", d_logits.astype(inputs.hidden.dtype), inputs.hidden)
        return jax.lax.dynamic_update_slice_in_dim(gradient, rows.astype(gradient.dtype), start, axis=0)

    return jax.lax.fori_loop(0, steps, write_block, jnp.zeros_like(inputs.unembed))

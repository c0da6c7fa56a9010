"""Makes log-probabilities, and their gradients, from sweeps over the vocabulary.

With p the softmax of a token's logits, `d logp / d hidden = unembed[target] - sum_v p_v unembed[v]`.
The forward sweep gathers that mean while it has p at hand, so the gradient for `hidden` needs no second
sweep: two matrix products in all, as in the naive form. Only a trained `unembed` recomputes the logits.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

import jax
import jax.numpy as jnp
from jax.custom_derivatives import CustomVJPPrimal

if TYPE_CHECKING:
    from jaxtyping import Array, Float, Int


class Inputs(NamedTuple):
    hidden: Float[Array, "N D"]
    unembed: Float[Array, "V D"]
    targets: Int[Array, " N"]


class Sweep(NamedTuple):
    target_logit: Float[Array, " N"]
    lse: Float[Array, " N"]
    mean_embedding: Float[Array, "N D"] | None


class Passes(NamedTuple):
    sweep: Callable[[Inputs, bool], Sweep]
    """The flag asks for `mean_embedding`."""
    unembed_gradient: Callable[[Inputs, Float[Array, " N"], Float[Array, " N"]], Float[Array, "V D"]]
    """Takes the log-sum-exp and the cotangent."""


class _Saved(NamedTuple):
    """Holds what each gradient needs, or None if nobody asked for it."""

    slope: Float[Array, "N D"] | None
    recompute: tuple[Inputs, Float[Array, " N"]] | None


@functools.partial(jax.custom_vjp, nondiff_argnums=(0,))
def differentiable(passes: Passes, inputs: Inputs) -> Float[Array, " N"]:
    sweep = passes.sweep(inputs, False)
    return sweep.target_logit - sweep.lse


def _forward(passes: Passes, primals: tuple[CustomVJPPrimal, ...]) -> tuple[Float[Array, " N"], _Saved]:
    inputs = Inputs(*(primal.value for primal in primals))
    wants_hidden, wants_unembed, _ = (primal.perturbed for primal in primals)
    sweep = passes.sweep(inputs, wants_hidden)
    slope = None
    if sweep.mean_embedding is not None:
        chosen = inputs.unembed[inputs.targets].astype(jnp.float32)
        slope = (chosen - sweep.mean_embedding).astype(inputs.hidden.dtype)
    return sweep.target_logit - sweep.lse, _Saved(slope, (inputs, sweep.lse) if wants_unembed else None)


def _backward(
    passes: Passes, saved: _Saved, cotangent: Float[Array, " N"]
) -> tuple[tuple[Array | None, ...]]:
    d_hidden = d_unembed = None
    if saved.slope is not None:
        d_hidden = (cotangent[:, None] * saved.slope).astype(saved.slope.dtype)
    if saved.recompute is not None:
        d_unembed = passes.unembed_gradient(*saved.recompute, cotangent)
    return (Inputs(d_hidden, d_unembed, None),)  # type: ignore[arg-type]


differentiable.defvjp(_forward, _backward, symbolic_zeros=True)

"""Log-probabilities from the whole matrix of logits, differentiated by JAX."""

from __future__ import annotations

from typing import TYPE_CHECKING

import jax
import jax.numpy as jnp

from memfold_kernels.numerics import product

if TYPE_CHECKING:
    from jaxtyping import Array, Float

    from memfold_kernels.logprobs.passes import Inputs


def apply(inputs: Inputs) -> Float[Array, " N"]:
    hidden, unembed, targets = inputs
    logits = product("nd,vd->nv", hidden, unembed.astype(hidden.dtype))
    return jnp.take_along_axis(logits, targets[:, None], axis=1)[:, 0] - jax.nn.logsumexp(logits, axis=1)

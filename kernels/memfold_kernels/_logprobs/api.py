"""The public function: checks its arguments and hands them to an implementation."""

from __future__ import annotations

from typing import TYPE_CHECKING

import jax.numpy as jnp

from memfold_kernels._logprobs import blocked, reference
from memfold_kernels._logprobs.passes import Inputs

if TYPE_CHECKING:
    from jaxtyping import Array, Float, Int


def token_logprobs(
    hidden: Float[Array, "*batch D"],
    unembed: Float[Array, "V D"],
    targets: Int[Array, "*batch"],
    implementation: str | None = None,
    interpret: bool = False,
) -> Float[Array, "*batch"]:
    """Computes `log_softmax(hidden @ unembed.T)[targets]` in float32, without holding the logits."""
    hidden = jnp.asarray(hidden, jnp.result_type(hidden, unembed))
    inputs = Inputs(hidden.reshape(-1, hidden.shape[-1]), jnp.asarray(unembed), jnp.ravel(targets))
    if implementation == "reference":
        return reference.logprobs(*inputs).reshape(targets.shape)
    if implementation not in (None, "blocked"):
        raise ValueError(f"implementation must be 'reference', 'blocked' or None; got {implementation!r}.")
    return blocked.logprobs(inputs, block_vocab=2048).reshape(targets.shape)

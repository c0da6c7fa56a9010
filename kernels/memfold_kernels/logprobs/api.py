"""The public function: checks its arguments and hands them to an implementation."""

from __future__ import annotations

from typing import TYPE_CHECKING

import jax.numpy as jnp

from memfold_kernels.dispatch import check_implementation, dispatch
from memfold_kernels.logprobs.choice import LOGPROBS
from memfold_kernels.logprobs.passes import Inputs

if TYPE_CHECKING:
    from jaxtyping import Array, Float, Int


def token_logprobs(
    hidden: Float[Array, "*batch D"],
    unembed: Float[Array, "V D"],
    targets: Int[Array, "*batch"],
    implementation: str | None = None,
    interpret: bool = False,
) -> Float[Array, "*batch"]:
    """Computes `log_softmax(hidden @ unembed.T)[targets]` without holding the logits.

    It is differentiable in `hidden` and `unembed`, and does no work for a gradient that is not asked for.
    "tpu" takes widths up to 8,192 (4,096 in float32), and "gpu" widths that are multiples of 64.

    Args:
        hidden: the final states. If its type differs from that of `unembed`, the wider is used.
        unembed: one row for each word of the vocabulary.
        targets: the words to score. One outside `[0, V)` gives NaN and no gradient.
        implementation: "reference", "blocked", "tpu" or "gpu". None chooses by device and shape.
        interpret: simulate a kernel instead of compiling it. Pallas's interpreter settings are accepted too.

    Returns:
        Float32 log-probabilities, in the shape of `targets`.

    Raises:
        ValueError: if the arguments do not fit together, or a named implementation cannot take them.
    """
    check_implementation(LOGPROBS, implementation)
    hidden, unembed, targets = jnp.asarray(hidden), jnp.asarray(unembed), jnp.asarray(targets)
    _check(hidden, unembed, targets)
    if targets.size == 0:
        return jnp.zeros(targets.shape, jnp.float32)
    targets = targets.astype(jnp.int32)
    known = (targets >= 0) & (targets < len(unembed))
    hidden = hidden.astype(jnp.result_type(hidden, unembed)).reshape(targets.size, -1)
    inputs = Inputs(hidden, unembed, jnp.where(known, targets, 0).ravel())
    return jnp.where(
        known, dispatch(LOGPROBS, inputs, implementation, interpret).reshape(targets.shape), jnp.nan
    )


def _check(hidden: Array, unembed: Array, targets: Array) -> None:
    if unembed.ndim != 2 or unembed.size == 0 or hidden.shape != (*targets.shape, unembed.shape[1]):
        raise ValueError(
            "hidden must be [..., D], unembed [V, D] and targets [...]; "
            f"got {hidden.shape}, {unembed.shape} and {targets.shape}."
        )
    if not all(x.dtype in (jnp.float32, jnp.bfloat16, jnp.float16) for x in (hidden, unembed)):
        raise ValueError(
            f"hidden and unembed must be float32, bfloat16 or float16; "
            f"got {hidden.dtype} and {unembed.dtype}."
        )
    if not jnp.issubdtype(targets.dtype, jnp.integer):
        raise ValueError(f"targets must be integers; got {targets.dtype}.")

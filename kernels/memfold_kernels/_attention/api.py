"""The public function: checks its arguments and hands them to an implementation."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import jax.numpy as jnp

from memfold_kernels._attention import blocked, reference
from memfold_kernels._attention.passes import Inputs

if TYPE_CHECKING:
    from jaxtyping import Array, Bool, Float, Int


def cross_attention(
    q: Float[Array, "B Q H D"],
    k: Float[Array, "B L Hkv D"],
    v: Float[Array, "B L Hkv D"],
    kv_mask: Bool[Array, "B L"] | None = None,
    kv_lengths: Int[Array, "B Q"] | None = None,
    return_lse: bool = False,
    implementation: str | None = None,
    interpret: bool = False,
) -> Any:
    """Computes `softmax(q k^T / sqrt(D)) v` over the keys that each query may see."""
    if kv_mask is not None:
        kv_mask = jnp.asarray(kv_mask, bool)
    if kv_lengths is not None:
        kv_lengths = jnp.clip(kv_lengths, 0, k.shape[1]).astype(jnp.int32)
    inputs = Inputs(q, k, v, kv_mask, kv_lengths)
    if implementation is None:
        implementation = "reference" if k.shape[1] <= 1024 else "blocked"
    if implementation == "reference":
        output, lse = reference.attend(*inputs)
    elif implementation == "blocked":
        output, lse = blocked.attend(inputs, block_rows=512, block_keys=512)
    else:
        raise ValueError(f"implementation must be 'reference', 'blocked' or None; got {implementation!r}.")
    return (output, lse) if return_lse else output

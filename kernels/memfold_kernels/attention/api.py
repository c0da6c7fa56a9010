"""The public functions: they check their arguments and hand them to an implementation."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import jax.numpy as jnp

from memfold_kernels.attention.causal import CAUSAL
from memfold_kernels.attention.choice import ATTENTION
from memfold_kernels.attention.passes import Inputs
from memfold_kernels.dispatch import check_implementation, dispatch

if TYPE_CHECKING:
    from jaxtyping import Array, Bool, Float, Int


def cross_attention(
    q: Float[Array, "B Q H D"],
    k: Float[Array, "B L Hkv D"],
    v: Float[Array, "B L Hkv D"],
    kv_mask: Bool[Array, "B L"] | None = None,
    kv_lengths: Int[Array, "B #Q"] | None = None,
    return_lse: bool = False,
    implementation: str | None = None,
    interpret: bool = False,
) -> Any:
    """Computes `softmax(q k^T / sqrt(D)) v` over the keys that each query may see.

    A query that sees no keys gives zero output, zero gradient and a log-sum-exp of -inf. Keys that no query
    of their row sees, and queries of length zero, are padding: they may hold anything, NaN included.
    Float32 inputs get float32 products on every device, never TF32 or a single bfloat16 pass.

    Args:
        q: the queries. Head `h` reads key head `h // (H / Hkv)`.
        k: the keys, of the same type as `q`.
        v: the values, of the same type and shape as `k`.
        kv_mask: False for keys that are hidden from all the queries of a row.
        kv_lengths: how many leading keys each query may see. `position + 1` gives causal attention.
            With the shape `[B, 1]` a row's queries all see the same, which is quicker in cuDNN.
        return_lse: also return the log-sum-exp of the scores, for `merge_attention`.
        implementation: "reference", "blocked", "tpu", "gpu" or "cudnn". None chooses by device and shape.
        interpret: simulate a kernel instead of compiling it. Pallas's interpreter settings are accepted too.

    Returns:
        The output `[B, Q, H, D]` in the type of `q`, or with `return_lse` a pair of it and the float32
        log-sum-exp `[B, Q, H]`. Both are differentiable.

    Raises:
        ValueError: if the arguments do not fit together, or a named implementation cannot take them.
    """
    check_implementation(ATTENTION, implementation)
    inputs = Inputs(*(None if x is None else jnp.asarray(x) for x in (q, k, v, kv_mask, kv_lengths)))  # type: ignore[arg-type]
    _check(inputs)
    if inputs.kv_mask is not None:
        inputs = inputs._replace(kv_mask=inputs.kv_mask.astype(bool))
    if inputs.kv_lengths is not None:
        lengths = jnp.clip(inputs.kv_lengths.astype(jnp.int32), 0, k.shape[1])
        inputs = inputs._replace(q=jnp.where(lengths[:, :, None, None] > 0, inputs.q, 0), kv_lengths=lengths)
    if q.size == 0 or k.size == 0:
        output, lse = jnp.zeros_like(inputs.q), jnp.full(q.shape[:3], -jnp.inf, jnp.float32)
    else:
        output, lse = dispatch(ATTENTION, inputs, implementation, interpret)
    return (output, lse) if return_lse else output


def causal_attention(
    q: Float[Array, "B L H D"],
    k: Float[Array, "B L Hkv D"],
    v: Float[Array, "B L Hkv D"],
    implementation: str | None = None,
    interpret: bool = False,
) -> Float[Array, "B L H D"]:
    """Computes self-attention in which each token sees itself and those before it, in linear memory.

    Padding on the right needs no mask, but must be finite. There is no log-sum-exp, because splash does not
    differentiate its own: for a result to merge, call `cross_attention` with `kv_lengths`. Splash takes up
    to 262,144 tokens.

    Args:
        q: the queries. Head `h` reads key head `h // (H / Hkv)`.
        k: the keys, of the same type and length as `q`.
        v: the values, of the same type and shape as `k`.
        implementation: "splash" or a form of `cross_attention`. None chooses by device and shape.
        interpret: simulate a kernel instead of compiling it. Pallas's interpreter settings are accepted too.

    Returns:
        The output `[B, L, H, D]`, in the type of `q`. It is differentiable.

    Raises:
        ValueError: if the arguments do not fit together, or a named implementation cannot take them.
    """
    check_implementation(CAUSAL, implementation)
    inputs = Inputs(jnp.asarray(q), jnp.asarray(k), jnp.asarray(v), None, None)
    _check(inputs)
    if q.shape[1] != k.shape[1]:
        raise ValueError(
            f"causal_attention needs as many queries as keys; got {q.shape[1]} and {k.shape[1]}. "
            "To read a cache, call cross_attention with kv_lengths."
        )
    return dispatch(CAUSAL, inputs, implementation, interpret) if q.size else jnp.zeros_like(inputs.q)


def _check(inputs: Inputs) -> None:
    q, k, v, kv_mask, kv_lengths = inputs
    if (
        q.ndim != 4
        or k.ndim != 4
        or k.shape != v.shape
        or (q.shape[0], q.shape[3]) != (k.shape[0], k.shape[3])
    ):
        raise ValueError(
            f"q must be [B, Q, H, D], and k and v [B, L, Hkv, D]; got {q.shape}, {k.shape} and {v.shape}."
        )
    if k.shape[2] == 0 or q.shape[2] % k.shape[2]:
        raise ValueError(f"The {q.shape[2]} query heads must be a multiple of the {k.shape[2]} key heads.")
    if not q.dtype == k.dtype == v.dtype or q.dtype not in (jnp.float32, jnp.bfloat16, jnp.float16):
        raise ValueError(
            f"q, k and v must share one of float32, bfloat16 and float16; "
            f"got {q.dtype}, {k.dtype} and {v.dtype}."
        )
    if kv_mask is not None and (kv_mask.shape != k.shape[:2] or jnp.issubdtype(kv_mask.dtype, jnp.floating)):
        raise ValueError(
            f"kv_mask must be booleans of shape [B, L] = {k.shape[:2]}; got {kv_mask.dtype} {kv_mask.shape}."
        )
    if kv_lengths is not None and (
        kv_lengths.shape not in (q.shape[:2], (len(q), 1))
        or not jnp.issubdtype(kv_lengths.dtype, jnp.integer)
    ):
        raise ValueError(
            f"kv_lengths must be integers of shape [B, Q] = {q.shape[:2]}, or [B, 1]; "
            f"got {kv_lengths.dtype} {kv_lengths.shape}."
        )

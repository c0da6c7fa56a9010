"""Causal attention by JAX's splash attention, for the TPU."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import jax
import jax.numpy as jnp
import numpy as np
from jax.experimental.pallas.ops.tpu import splash_attention as splash

from memfold_kernels.numerics import pad_axis, round_up
from memfold_kernels.tpu_support import LANES

if TYPE_CHECKING:
    from jaxtyping import Array, Bool, Float

    from memfold_kernels.attention.passes import Inputs


class _CausalCorners(splash.CausalMask):
    """Masks causally, and describes a block by its two extreme corners.

    Splash asks for every block on the host, only to learn whether any or all of it is visible: the kernel
    computes the mask itself. Whole blocks would take time quadratic in the length.
    """

    def __getitem__(self, block: tuple[slice, slice]) -> Bool[np.ndarray, "1 2"]:
        rows, keys = (range(*part.indices(size)) for part, size in zip(block, self.shape, strict=True))
        return np.array([[rows[-1] >= keys[0], rows[0] >= keys[-1]]])


def apply(inputs: Inputs, *, interpret: Any, block: int) -> Float[Array, "B L H D"]:
    _, length, heads, dim = inputs.q.shape
    block = min(block, round_up(length, LANES))
    step = 512 if block % 512 == 0 else LANES
    padded = round_up(length, block)
    kernel = splash.make_splash_mha_single_device(
        splash.MultiHeadMask([_CausalCorners((padded, padded))] * heads),
        # The fused backward pass is left off: it keeps a dq for every block of keys.
        block_sizes=splash.BlockSizes(block, block, step, block, block, step, block, block),
        interpret=interpret,
    )
    q = (inputs.q.astype(jnp.float32) * dim**-0.5).astype(inputs.q.dtype)
    output = jax.vmap(kernel)(*(pad_axis(x, 1, block).swapaxes(1, 2) for x in (q, inputs.k, inputs.v)))
    return output.swapaxes(1, 2)[:, :length]

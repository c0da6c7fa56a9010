"""Causal attention by cuDNN, for NVIDIA GPUs from Ampere on."""

from __future__ import annotations

from typing import TYPE_CHECKING

import jax

from memfold_kernels.numerics import pad_axis

if TYPE_CHECKING:
    from jaxtyping import Array, Float

    from memfold_kernels._attention.passes import Inputs


def apply(inputs: Inputs) -> Float[Array, "B L H D"]:
    # JAX refuses to differentiate cuDNN's attention at an odd length.
    q, k, v = (pad_axis(x, 1, 2) for x in (inputs.q, inputs.k, inputs.v))
    output = jax.nn.dot_product_attention(q, k, v, is_causal=True, implementation="cudnn")
    return output[:, : inputs.q.shape[1]]

"""The layers that the compressors share. Their weights are float32, and start as PyTorch's do."""

import math

import jax
import jax.numpy as jnp
from flax import nnx
from jaxtyping import Array, Bool, Float, PRNGKeyArray

from memfold_jax.runtime.attention import KernelSettings, attend


class Attention(nnx.Module):
    """Multi-head attention through the `cross_attention` kernel."""

    def __init__(self, width: int, heads: int, kernels: KernelSettings, key: PRNGKeyArray) -> None:
        self.heads = heads
        self.kernels = kernels
        keys = jax.random.split(key, 4)
        xavier = math.sqrt(6 / (4 * width))  # Of the packed [3W, W] matrix that PyTorch draws.
        self.query = Linear(width, width, keys[0], bound=xavier, zero_bias=True)
        self.key = Linear(width, width, keys[1], bound=xavier, zero_bias=True)
        self.value = Linear(width, width, keys[2], bound=xavier, zero_bias=True)
        self.output = Linear(width, width, keys[3], zero_bias=True)

    def __call__(
        self, latents: Float[Array, "B K W"], context: Float[Array, "B N W"], mask: Bool[Array, "B N"] | None
    ) -> tuple[Float[Array, "B K H Dh"], Float[Array, "B K H"]]:
        """Returns the heads' results before the `output` projection, and their log-sum-exp."""
        q, k, v = (
            array.reshape(*array.shape[:2], self.heads, -1)
            for array in (self.query(latents), self.key(context), self.value(context))
        )
        return attend(q, k, v, self.kernels, mask=mask)


class Linear(nnx.Module):
    """Computes in the dtype of its input. `nnx.Linear` would fix one when it is built."""

    def __init__(
        self, inputs: int, outputs: int, key: PRNGKeyArray, bound: float = 0, zero_bias: bool = False
    ) -> None:
        bound = bound or inputs**-0.5
        drawn = jax.random.uniform(key, (inputs + 1, outputs), minval=-bound, maxval=bound)
        self.kernel = nnx.Param(drawn[:-1])
        self.bias = nnx.Param(jnp.zeros(outputs) if zero_bias else drawn[-1])

    def __call__(self, x: Float[Array, "B N inputs"]) -> Float[Array, "B N outputs"]:
        product = jnp.matmul(x, self.kernel[...].astype(x.dtype), precision="highest")
        return product + self.bias[...].astype(x.dtype)[None, None]


def layer_norm(width: int) -> nnx.LayerNorm:
    """Returns a layer norm with PyTorch's epsilon, whose result is float32."""
    return nnx.LayerNorm(width, epsilon=1e-5, use_fast_variance=False, rngs=nnx.Rngs(0))

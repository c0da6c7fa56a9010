"""cuDNN's two passes of attention, through JAX's own lowering of them.

JAX's public function gives a log-sum-exp with no gradient, always writes a gradient for the bias, and cannot
be lowered without a card. So these primitives use its private rules, which `test_cudnn.py` pins.
"""

from __future__ import annotations

import functools
import inspect
from typing import TYPE_CHECKING, Any, NamedTuple

import jax
import jax.numpy as jnp
from jax._src.cudnn import fused_attention_stablehlo as rules
from jax.extend.core import Primitive
from jax.interpreters import mlir

if TYPE_CHECKING:
    from jaxtyping import Array, Float, Int

    from memfold_kernels.attention.passes import Gradients, Result


class Call(NamedTuple):
    """Holds a call's inputs. Gradients of the keys past a row's length are not defined."""

    q: Float[Array, "B Q H D"]
    k: Float[Array, "B L Hkv D"]
    v: Float[Array, "B L Hkv D"]
    lengths: Int[Array, " B"] | None = None
    """How many keys each row has: at least one."""
    bias: Float[Array, "B 1 Q L"] | None = None


def forward(call: Call, causal: bool = False) -> Result:
    @jax.custom_batching.sequential_vmap
    def run(call: Call) -> Any:
        return FORWARD.bind(*_operands(call), **_options(call, causal), is_training=True)

    output, lse = run(call)
    return output, lse.swapaxes(1, 2)


def backward(
    call: Call, result: Result, d_output: Float[Array, "B Q H D"], causal: bool = False
) -> Gradients:
    """Returns the gradients. The output in `result` is used only for its product with `d_output`."""

    @jax.custom_batching.sequential_vmap
    def run(call: Call, result: Result, d_output: Array) -> Any:
        output, lse = result
        return BACKWARD.bind(*_operands(call), lse.swapaxes(1, 2), output, d_output, **_options(call, causal))

    return tuple(run(call, result, d_output))


def _operands(call: Call) -> list[Array]:
    """Returns q, k, v, the bias, two lengths, two offsets and two page tables."""
    unused = jnp.zeros(0, call.q.dtype)
    lengths = (
        [unused] * 2 if call.lengths is None else [jnp.full_like(call.lengths, call.q.shape[1]), call.lengths]
    )
    return [call.q, call.k, call.v, unused if call.bias is None else call.bias, *lengths, *[unused] * 4]


def _options(call: Call, causal: bool) -> dict[str, Any]:
    mask = "CAUSAL" if causal else "NO_MASK" if call.lengths is None else "PADDING"
    return {
        "scale": call.q.shape[-1] ** -0.5,
        "seed": 42,
        "dropout_rate": 0.0,
        "variadic_args": (call.bias is not None, False),  # Whether there is a bias, and a gradient for it.
        "mask_type": rules.MaskType[mask],
        "layout": rules.AttentionLayout.BTNH.value,
        "sliding_window_length": None,
    }


def _primitive(name: str, shapes: Any, lowering: Any) -> Primitive:
    primitive = Primitive(name)
    primitive.multiple_results = True
    primitive.def_abstract_eval(shapes)
    primitive.def_impl(
        lambda *arrays, **options: jax.jit(functools.partial(primitive.bind, **options))(*arrays)
    )
    # Newer versions of JAX can modify the scores, and must be told not to.
    unused = {name: None for name in inspect.signature(lowering).parameters if name.startswith("score_mod_")}
    unused.pop("score_mod_args", None)
    mlir.register_lowering(primitive, functools.partial(lowering, **unused), platform="cuda")
    return primitive


FORWARD = _primitive(
    "cudnn_attention_forward",
    rules._dot_product_attention_fwd_abstract,
    rules._dot_product_attention_fwd_cuda_lowering,
)
BACKWARD = _primitive(
    "cudnn_attention_backward",
    rules._dot_product_attention_bwd_abstract,
    rules._dot_product_attention_bwd_cuda_lowering,
)

"""Times our attention beside XLA and, where they run, cuDNN, splash attention and Tokamax."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import _kernel_bench as bench
import jax
import jax.numpy as jnp

from memfold_kernels import causal_attention, cross_attention

if TYPE_CHECKING:
    from jaxtyping import Array, Float

    Queries = Float[Array, "B Q H D"]
    Keys = Float[Array, "B L Hkv D"]

SHAPES = bench.ATTENTION_SHAPES
CPU_KEYS = 2048


def ours(q: Queries, k: Keys, v: Keys, causal: bool, implementation: str | None = None) -> Queries:
    return (causal_attention if causal else cross_attention)(q, k, v, implementation=implementation)


def xla(q: Queries, k: Keys, v: Keys, causal: bool) -> Queries:
    with jax.default_matmul_precision("highest" if q.dtype == jnp.float32 else "default"):
        return jax.nn.dot_product_attention(q, k, v, is_causal=causal, implementation="xla")


def cudnn(q: Queries, k: Keys, v: Keys, causal: bool) -> Queries:
    return jax.nn.dot_product_attention(q, k, v, is_causal=causal, implementation="cudnn")


def cudnn_folded(q: Queries, k: Keys, v: Keys, causal: bool) -> Queries:
    """cuDNN with the heads of a group given as more queries, as our kernels take them."""
    batch, queries, heads, dim = q.shape
    kv_heads = k.shape[2]
    folded = q.reshape(batch, queries, kv_heads, -1, dim).swapaxes(2, 3).reshape(batch, -1, kv_heads, dim)
    output = cudnn(folded, k, v, causal)
    return output.reshape(batch, queries, heads // kv_heads, kv_heads, dim).swapaxes(2, 3).reshape(q.shape)


def splash(q: Queries, k: Keys, v: Keys, causal: bool) -> Queries:
    from jax.experimental.pallas.ops.tpu import splash_attention as peer

    size = q.shape[1], k.shape[1]
    mask = peer.MultiHeadMask([(peer.CausalMask if causal else peer.FullMask)(size)] * q.shape[2])
    rows, keys = (min(512, length) for length in size)
    blocks = peer.BlockSizes(rows, keys, keys, rows, keys, keys, rows, keys)
    kernel = peer.make_splash_mha_single_device(mask, block_sizes=blocks)
    return jax.vmap(kernel)(*(x.swapaxes(1, 2) for x in (q * q.shape[-1] ** -0.5, k, v))).swapaxes(1, 2)


def tokamax(q: Queries, k: Keys, v: Keys, causal: bool) -> Queries:
    import tokamax as peer

    return peer.dot_product_attention(q, k, v, is_causal=causal)


def with_gradients(attend: Callable[..., Queries], q: Queries, k: Keys, v: Keys, d_output: Queries) -> Any:
    output, pullback = jax.vjp(attend, q, k, v)
    return output, pullback(d_output)


def case(name: str, shape: Any, dtype: str, gradient: bool, platform: str) -> bench.Case:
    causal = name == "causal"
    forms: dict[str, Any] = {"ours": ours, "xla": xla}
    if platform == "gpu" and dtype == "bfloat16":
        forms["cudnn"] = cudnn
        if shape.heads > shape.kv_heads and not causal:
            forms["cudnn_folded"] = cudnn_folded
    if platform == "tpu":
        forms["splash"] = splash
    if platform != "cpu":
        forms |= {"tokamax": tokamax, "ours_blocked": functools.partial(ours, implementation="blocked")}
    if platform == "gpu" or (platform == "tpu" and causal):
        forms["ours_kernel"] = functools.partial(ours, implementation=platform)
    forms = {label: functools.partial(form, causal=causal) for label, form in forms.items()}
    shapes = shape.arrays(dtype)
    least_bytes = sum(x.size * x.dtype.itemsize for x in [*shapes, shapes[0]])
    # Two products forward and four backward, whatever a form recomputes; a causal mask halves them.
    flops = (2 if causal else 4) * math.prod(shapes[0].shape) * shape.keys
    if gradient:
        forms = {label: functools.partial(with_gradients, form) for label, form in forms.items()}
        shapes, flops, least_bytes = [*shapes, shapes[0]], 3 * flops, 3 * least_bytes
    label = f"{name}, {shape.keys} keys, {dtype}, {'gradient' if gradient else 'forward'}"
    return bench.Case(
        label, shapes, functools.partial(bench.random_arrays, shapes), forms, flops, least_bytes
    )


def main() -> None:
    parser = bench.parser(__doc__)
    parser.add_argument("--shapes", nargs="+", choices=SHAPES, help="default: all; on a CPU, the compressor")
    parser.add_argument(
        "--keys", nargs="+", type=int, help=f"default: each shape's own; on a CPU, {CPU_KEYS}"
    )
    options = parser.parse_args()
    device = bench.device_for(options)
    on_cpu = device.platform == "cpu"
    dtype = options.dtype or ("float32" if on_cpu else "bfloat16")
    cases = []
    for name in options.shapes or (["compressor"] if on_cpu else SHAPES):
        for keys in options.keys or [CPU_KEYS if on_cpu else SHAPES[name].keys]:
            shape = SHAPES[name]._replace(
                keys=keys, queries=keys if name == "causal" else SHAPES[name].queries
            )
            cases += [
                case(name, shape, dtype, which == "gradient", device.platform) for which in options.passes
            ]
    bench.report(cases, device, options)


if __name__ == "__main__":
    main()

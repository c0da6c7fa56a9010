"""Times token_logprobs, with a frozen unembedding, beside the naive form in XLA."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import _kernel_bench as bench
import jax
import jax.numpy as jnp

from memfold_kernels import token_logprobs

if TYPE_CHECKING:
    from jaxtyping import Array, Float, Int

CPU_SHAPE = {"tokens": 128, "width": 576, "vocab": 49_152}


def xla(
    hidden: Float[Array, "N D"], unembed: Float[Array, "V D"], targets: Int[Array, " N"]
) -> Float[Array, " N"]:
    precision = "highest" if hidden.dtype == jnp.float32 else "default"
    logits = jnp.einsum("nd,vd->nv", hidden, unembed, precision=precision, preferred_element_type=jnp.float32)
    return jnp.take_along_axis(jax.nn.log_softmax(logits), targets[:, None], axis=1)[:, 0]


def with_gradient(score: Callable[..., Array], hidden: Float[Array, "N D"], *rest: Array) -> Any:
    values, pullback = jax.vjp(lambda hidden: score(hidden, *rest), hidden)
    return values, pullback(jnp.cos(jnp.arange(len(hidden))))


def case(tokens: int, width: int, vocab: int, dtype: str, gradient: bool, platform: str) -> bench.Case:
    forms: dict[str, Any] = {"ours": token_logprobs, "xla": xla}
    if platform != "cpu":
        forms["ours_blocked"] = functools.partial(token_logprobs, implementation="blocked")
    if platform == "gpu":
        forms["ours_kernel"] = functools.partial(token_logprobs, implementation="gpu")
    if gradient:
        forms = {label: functools.partial(with_gradient, form) for label, form in forms.items()}
    matrices = [jax.ShapeDtypeStruct((rows, width), dtype) for rows in (tokens, vocab)]

    def arguments() -> list[Array]:
        hidden, unembed = bench.random_arrays(matrices)
        return [hidden * width**-0.5, unembed, jax.random.randint(jax.random.key(1), (tokens,), 0, vocab)]

    products, which = (2, "gradient") if gradient else (1, "forward")
    return bench.Case(
        name=f"{tokens} tokens, width {width}, vocabulary {vocab}, {dtype}, {which}",
        shapes=[*matrices, jax.ShapeDtypeStruct((tokens,), jnp.int32)],
        arguments=arguments,
        contenders=forms,
        flops=products * 2 * tokens * width * vocab,
        least_bytes=(products * tokens + vocab) * width * jnp.dtype(dtype).itemsize,
    )


def main() -> None:
    parser = bench.parser(__doc__)
    parser.add_argument("--tokens", nargs="+", type=int)
    parser.add_argument("--width", type=int)
    parser.add_argument("--vocab", type=int)
    options = parser.parse_args()
    device = bench.device_for(options)
    on_cpu = device.platform == "cpu"
    shape = CPU_SHAPE if on_cpu else bench.LOGPROBS_SHAPE
    sizes = options.width or shape["width"], options.vocab or shape["vocab"]
    dtype = options.dtype or ("float32" if on_cpu else "bfloat16")
    cases = [
        case(tokens, *sizes, dtype, which == "gradient", device.platform)
        for tokens in options.tokens or [shape["tokens"]]
        for which in options.passes
    ]
    bench.report(cases, device, options)


if __name__ == "__main__":
    main()

"""The shapes that the kernels are tuned and measured on, and the clock."""

from __future__ import annotations

import statistics
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import jax


class AttentionShape(NamedTuple):
    batch: int
    queries: int
    keys: int
    heads: int
    kv_heads: int
    dim: int

    def arrays(self, dtype: Any) -> list[jax.ShapeDtypeStruct]:
        keys = jax.ShapeDtypeStruct((self.batch, self.keys, self.kv_heads, self.dim), dtype)
        return [jax.ShapeDtypeStruct((self.batch, self.queries, self.heads, self.dim), dtype), keys, keys]


ATTENTION_SHAPES = {
    # 256 learned queries read a long memory.
    "compressor": AttentionShape(batch=1, queries=256, keys=131_072, heads=12, kv_heads=12, dim=64),
    # 8 samples of 64 tokens read each of 4 prompts, with the heads of Qwen2.5-3B.
    "group": AttentionShape(batch=4, queries=512, keys=8192, heads=16, kv_heads=2, dim=128),
    # 16 questions each decode a token from one history, with the heads of Qwen3-4B.
    "decode": AttentionShape(batch=1, queries=16, keys=131_072, heads=32, kv_heads=8, dim=128),
    # One prompt reads itself.
    "causal": AttentionShape(batch=1, queries=8192, keys=8192, heads=16, kv_heads=2, dim=128),
}
LOGPROBS_SHAPE = {"tokens": 4096, "width": 2048, "vocab": 151_936}


def random_arrays(shapes: list[jax.ShapeDtypeStruct]) -> list[jax.Array]:
    keys = jax.random.split(jax.random.key(0, impl="rbg"), len(shapes))
    return [jax.random.normal(key, x.shape).astype(x.dtype) for key, x in zip(keys, shapes, strict=True)]


def seconds_per_call(function: Callable[..., Any], arguments: Any, window: float = 0.02) -> float:
    """Times back-to-back calls of a compiled function, for about `window` seconds or one call."""

    def timed(calls: int) -> float:
        start = time.perf_counter()
        for _ in range(calls):
            result = function(*arguments)
        jax.block_until_ready(result)
        return (time.perf_counter() - start) / calls

    once = timed(1)
    return once if once > window else timed(min(int(window / once) + 1, 200))


def median_seconds(function: Callable[..., Any], arguments: Any, repeats: int = 5) -> float:
    return statistics.median(seconds_per_call(function, arguments) for _ in range(repeats))

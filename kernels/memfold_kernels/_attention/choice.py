"""Which form of attention suits a device and a shape."""

from __future__ import annotations

import functools
import math
from typing import Any

import jax.numpy as jnp
import numpy as np

from memfold_kernels import tile_table
from memfold_kernels._attention.passes import Inputs
from memfold_kernels.devices import Target
from memfold_kernels.dispatch import IMPLEMENTATIONS, Operation, load_from

_SHORT_KEYS = {"cpu": 1024, "tpu": 256, "gpu": 64}
"""Up to here plain XLA is the quickest."""
_SMALL_SCORES = 2**22
"""On an accelerator, plain XLA is also taken for a score matrix this small."""


def _rows(inputs: Inputs) -> int:
    return inputs.q.shape[1] * inputs.q.shape[2] // inputs.k.shape[2]


def _preferences(target: Target, inputs: Inputs) -> tuple[str, ...]:
    keys = inputs.k.shape[1]
    if target.platform == "cpu" and inputs.kv_lengths is not None and min(inputs.q.shape[1], keys) > 384:
        # Causal attention hides half the scores, which only the blocked form skips.
        return ("blocked",)
    if keys <= _SHORT_KEYS[target.platform]:
        return ("reference",)
    if target.platform == "cpu":
        return ("blocked",)
    small = math.prod(inputs.q.shape[:3]) * keys <= _SMALL_SCORES
    if small and keys <= 2048:
        return ("reference",)
    fallback = "reference" if small else "blocked"
    # The check on first use cannot catch a hang, so the GPU kernel waits until it has been tuned on the chip.
    tuned = tile_table.table().get(target.chip, {}).get("tuned_with_jax")
    if target.platform == "gpu" and not (tuned and inputs.q.dtype == jnp.bfloat16):
        return (fallback,)
    return target.platform, fallback


def _obstacle(kernel: str, inputs: Inputs) -> str | None:
    dim = inputs.q.shape[-1]
    if kernel == "gpu" and dim not in (64, 128):
        return f"the kernel takes head sizes 64 and 128, not {dim}"
    if kernel == "tpu" and (dim % 16 or dim > 128):
        return f"the kernel takes head sizes that are multiples of 16 up to 128, not {dim}"
    return None


def _block_sizes(target: Target, inputs: Inputs) -> dict[str, int]:
    # A CPU wants a block that stays in its cache; an accelerator wants few, large steps.
    if target.platform != "cpu":
        return {"block_rows": 2048, "block_keys": 2048}
    batch, keys, kv_heads, _ = inputs.k.shape
    # A step serves all the matrices at once, and must be long enough to repay waking the threads.
    matrices, group = batch * kv_heads, inputs.q.shape[2] // kv_heads
    rows = min(_rows(inputs), 256 * min(group, 3) if matrices <= 16 else 256)
    wide = keys > 2048 and matrices * rows <= 2304
    return {"block_rows": rows, "block_keys": 128 if rows <= 64 else 512 if wide else 256}


def _trial_sizes(inputs: Inputs) -> tuple[int, int, int]:
    """Returns queries, keys and head size. The kernels change their method at 64, 128 and 4,096 rows."""
    rows = _rows(inputs)
    queries = 31 if rows <= 64 else 63 if rows <= 128 else 150 if rows <= 4096 else 2060
    return queries, 4200 if rows <= 4096 else 1100, inputs.q.shape[-1]


def _trial_inputs(queries: int, keys: int, dim: int, dtype: Any) -> Inputs:
    random = np.random.default_rng(0)
    batch = 2
    shapes = (batch, queries, 4, dim), (batch, keys, 2, dim), (batch, keys, 2, dim)
    q, k, v = (random.normal(size=shape) for shape in shapes)
    mask = (random.random((batch, keys)) < 0.7) | (np.arange(keys) < keys // 2)
    k[~mask], v[~mask] = np.nan, np.nan
    lengths = np.linspace(0, keys, batch * queries, dtype=np.int32).reshape(batch, queries)
    return Inputs._make(
        [*(jnp.asarray(x, dtype) for x in (q, k, v)), jnp.asarray(mask), jnp.asarray(lengths)]
    )


ATTENTION = Operation(
    name="cross_attention",
    implementations=IMPLEMENTATIONS,
    load=functools.partial(load_from, "memfold_kernels._attention"),
    preferences=_preferences,
    obstacle=_obstacle,
    block_sizes=_block_sizes,
    table_entry=lambda _, inputs: tile_table.attention_entry(_rows(inputs), inputs.q.shape[-1]),
    trial_sizes=_trial_sizes,
    trial_inputs=_trial_inputs,
)

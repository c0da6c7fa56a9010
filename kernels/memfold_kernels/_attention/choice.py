"""Which form of attention suits a device and a shape."""

from __future__ import annotations

import math
from typing import Any

import jax.numpy as jnp
import numpy as np

from memfold_kernels import _tiles
from memfold_kernels._attention.passes import Inputs
from memfold_kernels._devices import Target
from memfold_kernels._dispatch import Operation

_SHORT_KEYS = {"cpu": 1024, "tpu": 256, "gpu": 64}
"""Up to here plain XLA is taken whatever the number of queries."""
_SMALL_SCORES = 2**22
"""On an accelerator, plain XLA is also taken for a score matrix this small."""


def _rows(inputs: Inputs) -> int:
    return inputs.q.shape[1] * inputs.q.shape[2] // inputs.k.shape[2]


def _preferences(target: Target, inputs: Inputs) -> tuple[str, ...]:
    keys = inputs.k.shape[1]
    if keys <= _SHORT_KEYS[target.platform]:
        return ("reference",)
    if target.platform == "cpu":
        return ("blocked",)
    small = math.prod(inputs.q.shape[:3]) * keys <= _SMALL_SCORES
    if small and keys <= 2048:
        return ("reference",)
    fallback = "reference" if small else "blocked"
    # The check on first use cannot catch a hang, so the GPU kernel waits until it has been tuned on the chip.
    tuned = _tiles.table().get(target.chip, {}).get("tuned_with_jax")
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
    if target.platform == "cpu":
        return {"block_rows": 256, "block_keys": 128 if _rows(inputs) <= 64 else 256}
    return {"block_rows": 2048, "block_keys": 2048}


def _trial_inputs(dim: int, dtype: Any) -> Inputs:
    random = np.random.default_rng(0)
    batch, queries, keys = 2, 150, 4200
    shapes = (batch, queries, 4, dim), (batch, keys, 2, dim), (batch, keys, 2, dim)
    q, k, v = (random.normal(size=shape) for shape in shapes)
    mask = (random.random((batch, keys)) < 0.7) | (np.arange(keys) < 2100)
    k[~mask], v[~mask] = np.nan, np.nan
    lengths = np.linspace(0, keys, batch * queries, dtype=np.int32).reshape(batch, queries)
    return Inputs._make(
        [*(jnp.asarray(x, dtype) for x in (q, k, v)), jnp.asarray(mask), jnp.asarray(lengths)]
    )


ATTENTION = Operation(
    name="cross_attention",
    package="memfold_kernels._attention",
    preferences=_preferences,
    obstacle=_obstacle,
    block_sizes=_block_sizes,
    table_entry=lambda inputs: _tiles.attention_entry(_rows(inputs), inputs.q.shape[-1]),
    trial_inputs=_trial_inputs,
)

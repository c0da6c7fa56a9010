"""Which form of attention suits a device and a shape."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from memfold_kernels import devices, tile_table
from memfold_kernels.attention.passes import Inputs
from memfold_kernels.devices import Target
from memfold_kernels.dispatch import IMPLEMENTATIONS, Operation, load_from

_SHORT_KEYS = {"cpu": 1024, "tpu": 256, "gpu": 64}
"""Up to here plain XLA is the quickest."""
_SMALL_SCORES = 2**22
"""On an accelerator, plain XLA is also taken for a score matrix this small."""
_DECODING_QUERIES, _DECODING_SCORES = 128, 2**27
"""On a GPU the blocked form waits for the host at each block, so decoding holds far more scores instead."""
_SHORT_FOR_CUDNN = 128


def _load(implementation: str) -> Callable[..., Any]:
    apply = load_from("memfold_kernels.attention", implementation)

    def with_a_length_for_each_query(inputs: Inputs, **settings: Any) -> Any:
        lengths = jax.tree.map(lambda x: jnp.broadcast_to(x, inputs.q.shape[:2]), inputs.kv_lengths)
        return apply(inputs._replace(kv_lengths=lengths), **settings)

    return apply if implementation == "cudnn" else with_a_length_for_each_query


def _rows(inputs: Inputs) -> int:
    return inputs.q.shape[1] * inputs.q.shape[2] // inputs.k.shape[2]


def _preferences(target: Target, inputs: Inputs) -> tuple[str, ...]:
    keys = inputs.k.shape[1]
    if target.platform == "cpu" and inputs.kv_lengths is not None and min(inputs.q.shape[1], keys) > 384:
        # Causal attention hides half the scores, which only the blocked form skips.
        return ("blocked",)
    batch, queries = inputs.q.shape[:2]
    if target.platform == "cpu" and inputs.kv_lengths is not None and queries <= 8 <= batch and keys >= 256:
        # Many replies' own caches, which are mostly empty.
        return ("blocked",)
    if keys <= _SHORT_KEYS[target.platform]:
        return ("reference",)
    if target.platform == "cpu":
        return ("blocked",)
    scores = math.prod(inputs.q.shape[:3]) * keys
    small = scores <= _SMALL_SCORES
    if target.platform == "tpu":
        return ("reference",) if small and keys <= 2048 else ("tpu", "reference" if small else "blocked")
    if small and keys <= _SHORT_FOR_CUDNN:
        return ("reference",)
    decoding = inputs.q.shape[1] <= _DECODING_QUERIES and scores <= _DECODING_SCORES
    others = "cudnn", "reference" if small or decoding else "blocked"
    # The check on first use cannot catch a hang, so the GPU kernel waits until it has been tuned on the chip.
    tuned = tile_table.table().get(target.chip, {}).get("tuned_with_jax")
    return (
        ("gpu", *others)
        if tuned and inputs.q.dtype == jnp.bfloat16 and not (small and keys <= 2048)
        else others
    )


def _obstacle(kernel: str, inputs: Inputs) -> str | None:
    dim = inputs.q.shape[-1]
    if kernel == "gpu" and dim not in (64, 128):
        return f"the kernel takes head sizes 64 and 128, not {dim}"
    if kernel == "tpu" and (dim % 16 or dim > 128):
        return f"the kernel takes head sizes that are multiples of 16 up to 128, not {dim}"
    if kernel == "cudnn" and inputs.q.dtype != jnp.bfloat16:
        return f"it takes bfloat16, not {inputs.q.dtype}"
    return peer_obstacle(inputs) if kernel == "cudnn" else None


def peer_obstacle(inputs: Inputs) -> str | None:
    """Says what neither splash nor cuDNN can take."""
    if devices.tracks_varying_axes():
        return "inside jax.shard_map it needs check_vma=False"
    if (dim := inputs.q.shape[-1]) % 8 or dim > 128:
        return f"it takes head sizes that are multiples of 8 up to 128, not {dim}"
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


def _trial_sizes(kernel: str, inputs: Inputs) -> tuple[int, int, int, str]:
    """Returns queries, keys, head size and what hides keys. Each kernel changes its method at some sizes."""
    rows, (_, count, _, dim) = _rows(inputs), inputs.q.shape
    if kernel != "cudnn":
        queries = 31 if rows <= 64 else 63 if rows <= 128 else 150 if rows <= 4096 else 2060
        return queries, 4200 if rows <= 4096 else 1100, dim, "mask"
    by_query = inputs.kv_lengths is not None and inputs.kv_lengths.shape[1] > 1
    hidden = "mask" if inputs.kv_mask is not None else "query" if by_query else "row"
    return *((31, 4200) if (rows if count < 128 else count) <= 256 else (2101, 1101)), dim, hidden


def _trial_inputs(queries: int, keys: int, dim: int, hidden: str, dtype: Any) -> Inputs:
    random = np.random.default_rng(0)
    batch = 2
    shapes = (batch, queries, 4, dim), (batch, keys, 2, dim), (batch, keys, 2, dim)
    q, k, v = (random.normal(size=shape) for shape in shapes)
    mask = (random.random((batch, keys)) < 0.7) | (np.arange(keys) < keys // 2)
    lengths = np.linspace(0, keys, batch * queries, dtype=np.int32).reshape(batch, queries)
    lengths = lengths[:, -2:-1] if hidden == "row" else lengths
    padding = ~mask if hidden == "mask" else np.arange(keys) >= lengths.max(axis=1, keepdims=True)
    k[padding], v[padding] = np.nan, np.nan
    given = jnp.asarray(mask) if hidden == "mask" else None
    return Inputs._make([*(jnp.asarray(x, dtype) for x in (q, k, v)), given, jnp.asarray(lengths)])


def _table_entry(kernel: str, inputs: Inputs) -> str | None:
    return None if kernel == "cudnn" else tile_table.attention_entry(_rows(inputs), inputs.q.shape[-1])


ATTENTION = Operation(
    name="cross_attention",
    implementations=(*IMPLEMENTATIONS, "cudnn"),
    load=_load,
    preferences=_preferences,
    obstacle=_obstacle,
    block_sizes=_block_sizes,
    table_entry=_table_entry,
    trial_sizes=_trial_sizes,
    trial_inputs=_trial_inputs,
)

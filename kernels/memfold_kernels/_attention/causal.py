"""Which form of causal attention suits a device: splash, cuDNN, or cross-attention with rising lengths."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import jax.numpy as jnp
import numpy as np

from memfold_kernels import devices
from memfold_kernels._attention import stairs
from memfold_kernels._attention.choice import ATTENTION
from memfold_kernels._attention.passes import Inputs
from memfold_kernels.devices import Target

_PEERS = {"tpu": "splash", "gpu": "cudnn"}
_SPLASH_MAX_LENGTH = 2**18
"""Splash keeps an entry for every pair of blocks in scalar memory, which holds 1 MiB."""


def _with_lengths(inputs: Inputs) -> Inputs:
    batch, length = inputs.q.shape[:2]
    lengths = jnp.broadcast_to(jnp.arange(1, length + 1, dtype=jnp.int32), (batch, length))
    return inputs._replace(kv_lengths=devices.vary_like(lengths, inputs))


def _load(implementation: str) -> Callable[..., Any]:
    apply = ATTENTION.load(implementation)
    if implementation in _PEERS.values():
        return apply

    def causally(inputs: Inputs, **settings: Any) -> Any:
        if implementation == "blocked" and inputs.q.shape[1] <= stairs.MAX_LENGTH:
            return stairs.apply(inputs)
        return apply(_with_lengths(inputs), **settings)[0]

    return causally


def _preferences(target: Target, inputs: Inputs) -> tuple[str, ...]:
    if target.platform == "cpu":
        return ("reference" if inputs.q.shape[1] <= 384 else "blocked",)
    ours = ATTENTION.preferences(target, inputs)
    return ours if ours == ("reference",) else (_PEERS[target.platform], *ours)


def _obstacle(kernel: str, inputs: Inputs) -> str | None:
    if kernel not in _PEERS.values():
        return ATTENTION.obstacle(kernel, inputs)
    _, length, _, dim = inputs.q.shape
    if devices.tracks_varying_axes():
        return "inside jax.shard_map it needs check_vma=False"
    if kernel == "splash" and length > _SPLASH_MAX_LENGTH:
        return f"it takes up to {_SPLASH_MAX_LENGTH:,} tokens, not {length:,}"
    if dim % 8 or dim > 128:
        return f"it takes head sizes that are multiples of 8 up to 128, not {dim}"
    return None


def _table_entry(kernel: str, inputs: Inputs) -> str | None:
    return {"splash": "splash", "cudnn": None}.get(kernel, ATTENTION.table_entry(kernel, inputs))


def _trial_sizes(inputs: Inputs) -> tuple[int, int]:
    queries, _, dim = ATTENTION.trial_sizes(inputs)
    return max(queries, 1101), dim


def _trial_inputs(length: int, dim: int, dtype: Any) -> Inputs:
    random = np.random.default_rng(0)
    q, k, v = (jnp.asarray(random.normal(size=(1, length, heads, dim)), dtype) for heads in (4, 2, 2))
    return Inputs(q, k, v, None, None)


CAUSAL = ATTENTION._replace(
    name="causal_attention",
    implementations=(*ATTENTION.implementations, *_PEERS.values()),
    load=_load,
    preferences=_preferences,
    obstacle=_obstacle,
    table_entry=_table_entry,
    trial_sizes=_trial_sizes,
    trial_inputs=_trial_inputs,
)

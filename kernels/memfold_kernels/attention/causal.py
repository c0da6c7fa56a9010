"""Which form of causal attention suits a device: splash, cuDNN, or cross-attention with rising lengths."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from typing import Any

import jax.numpy as jnp
import numpy as np

from memfold_kernels import devices
from memfold_kernels.attention import stairs
from memfold_kernels.attention.choice import ATTENTION, peer_obstacle
from memfold_kernels.attention.passes import Inputs
from memfold_kernels.devices import Target
from memfold_kernels.dispatch import load_from

_PEERS = {"tpu": "splash", "gpu": "cudnn"}
_SPLASH_MAX_LENGTH = 2**18
"""Splash keeps an entry for every pair of blocks in scalar memory, which holds 1 MiB."""


def _with_lengths(inputs: Inputs) -> Inputs:
    batch, length = inputs.q.shape[:2]
    lengths = jnp.broadcast_to(jnp.arange(1, length + 1, dtype=jnp.int32), (batch, length))
    return inputs._replace(kv_lengths=devices.vary_like(lengths, inputs))


def _load(implementation: str) -> Callable[..., Any]:
    if implementation == "splash":
        return load_from("memfold_kernels.attention", implementation)
    if implementation == "cudnn":
        return importlib.import_module("memfold_kernels.attention.cudnn").causally
    apply = ATTENTION.load(implementation)

    def causally(inputs: Inputs, **settings: Any) -> Any:
        if implementation == "blocked" and inputs.q.shape[1] <= stairs.MAX_LENGTH:
            return stairs.apply(inputs)
        return apply(_with_lengths(inputs), **settings)[0]

    return causally


def _preferences(target: Target, inputs: Inputs) -> tuple[str, ...]:
    if target.platform == "cpu":
        return ("reference" if inputs.q.shape[1] <= 384 else "blocked",)
    ours = ATTENTION.preferences(target, inputs)
    return ours if ours == ("reference",) else tuple(dict.fromkeys((_PEERS[target.platform], *ours)))


def _obstacle(kernel: str, inputs: Inputs) -> str | None:
    if kernel not in _PEERS.values():
        return ATTENTION.obstacle(kernel, inputs)
    if kernel == "splash" and (length := inputs.q.shape[1]) > _SPLASH_MAX_LENGTH:
        return f"it takes up to {_SPLASH_MAX_LENGTH:,} tokens, not {length:,}"
    return peer_obstacle(inputs)


def _table_entry(kernel: str, inputs: Inputs) -> str | None:
    return "splash" if kernel == "splash" else ATTENTION.table_entry(kernel, inputs)


def _trial_sizes(kernel: str, inputs: Inputs) -> tuple[int, int]:
    queries = 0 if kernel == "cudnn" else ATTENTION.trial_sizes(kernel, inputs)[0]
    return max(queries, 1101), inputs.q.shape[-1]


def _trial_inputs(length: int, dim: int, dtype: Any) -> Inputs:
    random = np.random.default_rng(0)
    q, k, v = (jnp.asarray(random.normal(size=(1, length, heads, dim)), dtype) for heads in (4, 2, 2))
    return Inputs(q, k, v, None, None)


CAUSAL = ATTENTION._replace(
    name="causal_attention",
    implementations=(*ATTENTION.implementations, "splash"),
    load=_load,
    preferences=_preferences,
    obstacle=_obstacle,
    table_entry=_table_entry,
    trial_sizes=_trial_sizes,
    trial_inputs=_trial_inputs,
)

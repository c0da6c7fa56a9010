"""The forms that the automatic choice takes on this machine, for the shapes of a 3B model."""

from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp

from memfold_kernels import devices
from memfold_kernels._attention import passes as attention
from memfold_kernels._attention.causal import CAUSAL
from memfold_kernels._attention.choice import ATTENTION
from memfold_kernels._logprobs import passes as logprobs
from memfold_kernels._logprobs.choice import LOGPROBS
from memfold_kernels.dispatch import choose


def chosen_forms(dtype: str) -> dict[str, str]:
    """Returns the form for each use. On an accelerator it runs each kernel's check, and warns on failure."""

    def shaped(*shape: int, dtype: Any = dtype) -> Any:
        return jax.ShapeDtypeStruct(shape, jnp.dtype(dtype))

    def attending(queries: int, keys: int) -> attention.Inputs:
        known = shaped(1, keys, 2, 128)
        return attention.Inputs(shaped(1, queries, 16, 128), known, known, None, None)

    tokens = logprobs.Inputs(shaped(512, 2048), shaped(151_936, 2048), shaped(512, dtype="int32"))
    uses = {
        "causal_attention, 32K tokens": (CAUSAL, attending(2**15, 2**15)),
        "cross_attention, 256 queries on 32K keys": (ATTENTION, attending(256, 2**15)),
        "cross_attention, 40 queries on 512 keys": (ATTENTION, attending(40, 512)),
        "token_logprobs": (LOGPROBS, tokens),
    }
    target = devices.target_of_kind(jax.local_devices()[0].device_kind)
    return {name: choose(kernel, target, inputs).implementation for name, (kernel, inputs) in uses.items()}

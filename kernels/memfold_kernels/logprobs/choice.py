"""Which form of the log-probabilities suits a device and a shape."""

from __future__ import annotations

import functools
from typing import Any

import jax.numpy as jnp
import numpy as np

from memfold_kernels.devices import Target
from memfold_kernels.dispatch import IMPLEMENTATIONS, Operation, load_from
from memfold_kernels.logprobs.passes import Inputs


def _preferences(target: Target, inputs: Inputs) -> tuple[str, ...]:
    if target.platform == "tpu":
        return "tpu", "blocked"
    # The GPU kernel has not passed its tests on a card, so it runs only when named.
    return ("blocked",)


def _obstacle(kernel: str, inputs: Inputs) -> str | None:
    width = inputs.hidden.shape[-1]
    if kernel == "gpu" and width % 64:
        return f"the kernel takes widths that are multiples of 64, not {width}"
    if kernel == "tpu" and width * inputs.hidden.dtype.itemsize > 2**14:
        return f"the kernel takes widths up to 8,192 in bfloat16 and 4,096 in float32, not {width}"
    return None


def _block_sizes(target: Target, inputs: Inputs) -> dict[str, int]:
    # A CPU wants a block that stays in its cache; an accelerator wants few, large steps.
    return {"block_vocab": 512 if target.platform == "cpu" else 8192}


def _trial_inputs(width: int, dtype: Any) -> Inputs:
    random = np.random.default_rng(0)
    tokens, vocab = 150, 9001
    hidden, unembed = random.normal(size=(tokens, width)) * width**-0.5, random.normal(size=(vocab, width))
    targets = np.linspace(0, vocab - 1, tokens, dtype=np.int32)
    return Inputs(jnp.asarray(hidden, dtype), jnp.asarray(unembed, dtype), jnp.asarray(targets))


LOGPROBS = Operation(
    name="token_logprobs",
    implementations=IMPLEMENTATIONS,
    load=functools.partial(load_from, "memfold_kernels.logprobs"),
    preferences=_preferences,
    obstacle=_obstacle,
    block_sizes=_block_sizes,
    table_entry=lambda *_: "logprobs",
    trial_sizes=lambda _, inputs: inputs.hidden.shape[-1:],
    trial_inputs=_trial_inputs,
)

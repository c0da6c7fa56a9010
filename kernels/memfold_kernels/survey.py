"""The forms that the automatic choice takes on this machine, and the checks that each kernel must pass."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp

from memfold_kernels import devices, dispatch
from memfold_kernels.attention import passes as attention
from memfold_kernels.attention.causal import CAUSAL
from memfold_kernels.attention.choice import ATTENTION
from memfold_kernels.dispatch import choose
from memfold_kernels.logprobs import passes as logprobs
from memfold_kernels.logprobs.choice import LOGPROBS

PASSED, FAILED = "passed", "failed"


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


def kernel_checks(kernel: str, small: bool = False) -> dict[str, Callable[[], str]]:
    """Returns by name a check of each path through a kernel, in bfloat16 and with gradients.

    A check gives `PASSED`, or what went wrong. With `small` the problems are fewer and smaller, and on a
    CPU they are interpreted.
    """
    device, platform = jax.local_devices()[0], dispatch.KERNELS[kernel].platform
    interpret = small and device.platform == "cpu"
    target = devices.target_on(platform) if interpret else devices.target_of_kind(device.device_kind)

    def check(operation: dispatch.Operation, sizes: tuple[Any, ...]) -> str:
        inputs = jax.eval_shape(lambda: operation.trial_inputs(*sizes, jnp.bfloat16))
        if reason := dispatch.obstacle_to(operation, kernel, target, inputs, interpret):
            return f"not run: {reason}"
        plan = dispatch.plan_for(operation, kernel, target, inputs, interpret)
        failure = dispatch.trial(operation, plan, device, sizes, jnp.dtype(jnp.bfloat16))
        return PASSED if failure is None else f"{FAILED}: {failure}"

    trials: list[tuple[dispatch.Operation, tuple[Any, ...]]] = [(CAUSAL, (130, 64) if small else (1101, 128))]
    if kernel == "cudnn":
        trials += [(ATTENTION, (2101, 1101, 128, hidden)) for hidden in ("query", "row")]
        trials += [(ATTENTION, (31, 4200, 128, hidden)) for hidden in ("query", "row")]
        trials += [(ATTENTION, (31, 4200, 64, "mask"))]
    elif kernel != "splash":
        paths = [(31, 4200, 128), (150, 4200, 64), (2060, 1100, 128)]
        trials = [(ATTENTION, (*sizes, "mask")) for sizes in ([(5, 70, 64)] if small else paths)]
        trials += [] if small else [(LOGPROBS, (2048,))]
    return {
        f"{operation.name} {sizes}": functools.partial(check, operation, sizes) for operation, sizes in trials
    }

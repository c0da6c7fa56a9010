"""Picks an implementation of an operation, or checks the one that was named, and runs it."""

from __future__ import annotations

import functools
import importlib
import warnings
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from memfold_kernels import _devices, _tiles
from memfold_kernels._devices import Target

KERNELS = ("tpu", "gpu")
IMPLEMENTATIONS = ("reference", "blocked", *KERNELS)


class Operation(NamedTuple):
    """What the dispatcher must know about an operation. `inputs` is its tuple of arrays."""

    name: str
    package: str
    """Has a module for each implementation, with a function `apply(inputs, **settings)`."""
    preferences: Callable[[Target, Any], tuple[str, ...]]
    """Implementations, best first. The last is not a kernel."""
    obstacle: Callable[[str, Any], str | None]
    """Why a kernel cannot take these inputs."""
    block_sizes: Callable[[Target, Any], dict[str, int]]
    """The settings of the blocked form."""
    table_entry: Callable[[Any], str]
    trial_inputs: Callable[[int, Any], Any]
    """A small, awkward problem with this last axis and type."""


class Plan(NamedTuple):
    implementation: str
    settings: _tiles.Settings = ()


def dispatch(operation: Operation, inputs: Any, implementation: str | None, interpret: Any) -> Any:
    inputs = _devices.vary_like(inputs, inputs)
    arrays = jax.tree.leaves(inputs)

    def run_plan(plan: Plan) -> Any:
        return run(operation.package, plan, inputs)

    if implementation is None:
        return _devices.run_for_target(lambda t: choose(operation, t, inputs, interpret), run_plan, *arrays)
    if implementation not in KERNELS:
        return _devices.run_for_target(
            lambda t: _plan(operation, implementation, t, inputs, interpret), run_plan, *arrays
        )
    target = _devices.known_target(*arrays)
    if target is None or (interpret and target.platform != implementation):
        target = _devices.target_on(implementation)
    reason = _obstacle(operation, implementation, target, inputs, interpret)
    if reason is None:
        plan = _plan(operation, implementation, target, inputs, interpret)
        reason = _failed_trial(operation, plan, target, inputs, interpret)
    if reason is not None:
        raise ValueError(
            f"{operation.name} cannot use implementation={implementation!r}: {reason}. "
            "Pass implementation=None to let it choose."
        )
    return run_plan(plan)


def check_implementation(implementation: str | None) -> None:
    if implementation is not None and implementation not in IMPLEMENTATIONS:
        raise ValueError(f"implementation must be None or one of {IMPLEMENTATIONS}; got {implementation!r}.")


def choose(operation: Operation, target: Target, inputs: Any, interpret: Any = False) -> Plan:
    *kernels, fallback = operation.preferences(target, inputs)
    for kernel in kernels:
        if _obstacle(operation, kernel, target, inputs, interpret) is None:
            plan = _plan(operation, kernel, target, inputs, interpret)
            failure = _failed_trial(operation, plan, target, inputs, interpret)
            if failure is None:
                return plan
            warnings.warn(f"{operation.name} is using its {fallback} form: {failure}.", RuntimeWarning, 2)
    return _plan(operation, fallback, target, inputs, interpret)


@functools.partial(jax.jit, static_argnums=(0, 1))
def run(package: str, plan: Plan, inputs: Any) -> Any:
    # Imported on demand: Pallas takes a second to load, and a CPU never needs it.
    return importlib.import_module(f"{package}.{plan.implementation}").apply(inputs, **dict(plan.settings))


def _plan(operation: Operation, implementation: str, target: Target, inputs: Any, interpret: Any) -> Plan:
    if implementation in KERNELS:
        tiles = _tiles.chip_entries(target)[operation.table_entry(inputs)]
        return Plan(implementation, _tiles.freeze({**tiles, "interpret": interpret}))
    if implementation == "blocked":
        return Plan(implementation, _tiles.freeze(operation.block_sizes(target, inputs)))
    return Plan(implementation)


def _obstacle(operation: Operation, kernel: str, target: Target, inputs: Any, interpret: Any) -> str | None:
    if inputs[0].dtype not in (jnp.bfloat16, jnp.float32):
        return f"the kernel takes bfloat16 or float32, not {inputs[0].dtype}"
    if not interpret:
        if target.platform != kernel:
            return f"the arrays are on a {target.platform.upper()} (interpret=True simulates the kernel)"
        if kernel == "gpu" and target.kind and not target.is_hopper:
            return f"the kernel needs a Hopper card, such as an H100, and this is {target.kind}"
        if kernel == "tpu" and target.kind in ("TPU v2", "TPU v3"):
            return f"the kernel needs TPU v4 or later, and this is {target.kind}"
        if target.partitioned:
            return "XLA cannot split a kernel over a mesh, so the call must be inside jax.shard_map"
    return operation.obstacle(kernel, inputs)


def _failed_trial(
    operation: Operation, plan: Plan, target: Target, inputs: Any, interpret: Any
) -> str | None:
    """Tries a kernel on the local chip, unless it was tuned, and so checked, there under this JAX."""
    device = _devices.local_device(target.platform)
    if interpret or device is None or device.device_kind != target.kind:
        return None
    if _tiles.table().get(target.chip, {}).get("tuned_with_jax") == jax.__version__:
        return None
    return trial(operation, plan, device, inputs[0].shape[-1], inputs[0].dtype)


@functools.cache
def trial(operation: Operation, plan: Plan, device: Any, size: int, dtype: Any) -> str | None:
    """Compares a plan's values and gradients with the reference's. Returns what went wrong, if anything."""

    def compare() -> float:
        with jax.default_device(device):
            inputs = operation.trial_inputs(size, dtype)
            ours, expected = (values_and_gradients(operation, p, inputs) for p in (plan, Plan("reference")))
            return relative_error(ours, expected)

    prefix = f"the {plan.implementation} kernel failed its check on {device.device_kind}"
    # A new thread is outside the caller's trace and mesh, so this runs now even under jit.
    with ThreadPoolExecutor(1) as thread:
        try:
            error = thread.submit(compare).result()
        except Exception as problem:  # A compiler can raise anything.
            return f"{prefix} ({type(problem).__name__}: {str(problem)[:300]})"
    return None if error < tolerance(dtype) else f"{prefix} (relative error {error:.2g})"


@functools.partial(jax.jit, static_argnums=(0, 1))
def values_and_gradients(operation: Operation, plan: Plan, inputs: Any) -> Any:
    """The results, and the gradients of a fixed function of them for every floating-point input."""
    floats = {
        name: x
        for name, x in inputs._asdict().items()
        if x is not None and jnp.issubdtype(x.dtype, jnp.floating)
    }
    results, pullback = jax.vjp(lambda x: run(operation.package, plan, inputs._replace(**x)), floats)
    waves = jax.tree.map(lambda x: jnp.cos(jnp.arange(x.size)).reshape(x.shape).astype(x.dtype), results)
    return results, pullback(waves)


def relative_error(ours: Any, expected: Any) -> float:
    """The largest `|ours - expected| / |expected|` over two trees. NaN if either has one."""
    return float(np.max(jax.tree.leaves(jax.tree.map(_relative_error, ours, expected))))


@jax.jit
def _relative_error(ours: jax.Array, expected: jax.Array) -> jax.Array:
    ours, expected = ours.astype(jnp.float32), expected.astype(jnp.float32)
    difference = jnp.where(ours == expected, 0, ours - expected)
    return jnp.linalg.norm(difference) / jnp.linalg.norm(jnp.where(jnp.isinf(expected), 0, expected))


def tolerance(dtype: Any) -> float:
    return 1e-4 if dtype == jnp.float32 else 2e-2

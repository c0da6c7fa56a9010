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

from memfold_kernels import devices, tile_table
from memfold_kernels.devices import Target

IMPLEMENTATIONS = ("reference", "blocked", "tpu", "gpu")


class _Kernel(NamedTuple):
    platform: str
    dtypes: tuple[str, ...]


KERNELS = {
    "tpu": _Kernel("tpu", ("bfloat16", "float32")),
    "gpu": _Kernel("gpu", ("bfloat16", "float32")),
    # Splash would multiply float32 in a single bfloat16 pass.
    "splash": _Kernel("tpu", ("bfloat16",)),
    "cudnn": _Kernel("gpu", ("bfloat16", "float16")),
}


class Operation(NamedTuple):
    """Holds what the dispatcher must know about an operation. `inputs` is its tuple of arrays."""

    name: str
    implementations: tuple[str, ...]
    load: Callable[[str], Callable[..., Any]]
    """An implementation, as a function of `(inputs, **settings)`."""
    preferences: Callable[[Target, Any], tuple[str, ...]]
    """Implementations, best first. The last is not a kernel."""
    obstacle: Callable[[str, Any], str | None]
    """Why a kernel cannot take these inputs."""
    block_sizes: Callable[[Target, Any], dict[str, int]]
    """The settings of the blocked form."""
    table_entry: Callable[[str, Any], str | None]
    """Where a kernel's tile sizes are stored, if it has any."""
    trial_sizes: Callable[[str, Any], tuple[Any, ...]]
    """The sizes that make a trial take the same path through a kernel as these inputs."""
    trial_inputs: Callable[..., Any]
    """A small, awkward problem, given those sizes and then the type."""


class Plan(NamedTuple):
    implementation: str
    settings: tile_table.Settings = ()


def dispatch(operation: Operation, inputs: Any, implementation: str | None, interpret: Any) -> Any:
    inputs = devices.vary_like(inputs, inputs)
    arrays = jax.tree.leaves(inputs)

    def run_plan(plan: Plan) -> Any:
        # The name shows in profiles, and lets a reader of the traced program find each call and its size.
        shapes = ".".join("x".join(map(str, x.shape)) for x in inputs[:2])
        with jax.named_scope(f"{operation.name}.{plan.implementation}.{shapes}"):
            return run(operation, plan, inputs)

    if implementation is None:
        return devices.run_for_target(lambda t: choose(operation, t, inputs, interpret), run_plan, *arrays)
    if implementation not in KERNELS:
        return devices.run_for_target(
            lambda t: plan_for(operation, implementation, t, inputs, interpret), run_plan, *arrays
        )
    target = devices.known_target(*arrays)
    platform = KERNELS[implementation].platform
    if target is None or (interpret and target.platform != platform):
        target = devices.target_on(platform)
    reason = obstacle_to(operation, implementation, target, inputs, interpret)
    if reason is None:
        plan = plan_for(operation, implementation, target, inputs, interpret)
        reason = _failed_trial(operation, plan, target, inputs, interpret)
    if reason is not None:
        raise ValueError(
            f"{operation.name} cannot use implementation={implementation!r}: {reason}. "
            "Pass implementation=None to let it choose."
        )
    return run_plan(plan)


def check_implementation(operation: Operation, implementation: str | None) -> None:
    if implementation is not None and implementation not in operation.implementations:
        raise ValueError(
            f"implementation must be None or one of {operation.implementations}; got {implementation!r}."
        )


def choose(operation: Operation, target: Target, inputs: Any, interpret: Any = False) -> Plan:
    failures = []
    for form in operation.preferences(target, inputs):
        if form in KERNELS and obstacle_to(operation, form, target, inputs, interpret) is not None:
            continue
        plan = plan_for(operation, form, target, inputs, interpret)
        failure = _failed_trial(operation, plan, target, inputs, interpret) if form in KERNELS else None
        if failure is None:
            break
        failures.append(failure)
    if failures:
        warnings.warn(f"{operation.name} is using its {form} form: {'; '.join(failures)}.", RuntimeWarning, 2)
    return plan


def load_from(package: str, implementation: str) -> Callable[..., Any]:
    # Imported on demand: Pallas takes a second to load, and a CPU never needs it.
    return importlib.import_module(f"{package}.{implementation}").apply


@functools.partial(jax.jit, static_argnums=(0, 1))
def run(operation: Operation, plan: Plan, inputs: Any) -> Any:
    return operation.load(plan.implementation)(inputs, **dict(plan.settings))


def plan_for(operation: Operation, implementation: str, target: Target, inputs: Any, interpret: Any) -> Plan:
    if implementation in KERNELS and (entry := operation.table_entry(implementation, inputs)):
        tiles = tile_table.chip_entries(target)[entry]
        return Plan(implementation, tile_table.freeze({**tiles, "interpret": interpret}))
    if implementation == "blocked":
        return Plan(implementation, tile_table.freeze(operation.block_sizes(target, inputs)))
    return Plan(implementation)


def obstacle_to(operation: Operation, kernel: str, target: Target, inputs: Any, interpret: Any) -> str | None:
    platform, dtypes = KERNELS[kernel]
    if inputs[0].dtype.name not in dtypes:
        return f"the kernel takes {' or '.join(dtypes)}, not {inputs[0].dtype}"
    if kernel == "cudnn" and (interpret or not target.kind or target.platform != platform):
        return "it needs an NVIDIA GPU, and has no interpreter"
    if not interpret:
        if target.platform != platform:
            return f"the arrays are on a {target.platform.upper()} (interpret=True simulates the kernel)"
        if kernel == "gpu" and target.kind and not target.is_hopper:
            return f"the kernel needs a Hopper card, such as an H100, and this is {target.kind}"
        if platform == "tpu" and target.kind in ("TPU v2", "TPU v3"):
            return f"the kernel needs TPU v4 or later, and this is {target.kind}"
        if target.partitioned:
            return "XLA cannot split a kernel over a mesh, so the call must be inside jax.shard_map"
    return operation.obstacle(kernel, inputs)


def _failed_trial(
    operation: Operation, plan: Plan, target: Target, inputs: Any, interpret: Any
) -> str | None:
    """Tries a kernel on the local chip, unless it was tuned, and so checked, there under this JAX."""
    device = devices.local_device(target.platform)
    if interpret or device is None or device.device_kind != target.kind:
        return None
    # Tuning runs only bfloat16, and only the kernels that have tile sizes.
    tuned = tile_table.table().get(target.chip, {}).get("tuned_with_jax") == jax.__version__
    if tuned and plan.settings and inputs[0].dtype == jnp.bfloat16:
        return None
    return trial(operation, plan, device, operation.trial_sizes(plan.implementation, inputs), inputs[0].dtype)


@functools.cache
def trial(operation: Operation, plan: Plan, device: Any, sizes: tuple[Any, ...], dtype: Any) -> str | None:
    """Compares a plan's values and gradients with the reference's. Returns what went wrong, if anything."""

    def compare() -> float:
        with jax.default_device(device):
            inputs = operation.trial_inputs(*sizes, dtype)
            # These programs run once, so tuning their products would take far longer than it saves.
            quick: dict[str, Any] = {"xla_gpu_autotune_level": 0} if device.platform == "gpu" else {}
            ours, expected = (
                values_and_gradients.lower(operation, tried, inputs).compile(quick)(inputs)
                for tried in (plan, Plan("reference"))
            )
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
    """Returns the results, and the gradients of a fixed function of them for every floating-point input."""
    floats = {
        name: x
        for name, x in inputs._asdict().items()
        if x is not None and jnp.issubdtype(x.dtype, jnp.floating)
    }
    results, pullback = jax.vjp(lambda x: run(operation, plan, inputs._replace(**x)), floats)
    waves = jax.tree.map(lambda x: jnp.cos(jnp.arange(x.size)).reshape(x.shape).astype(x.dtype), results)
    return results, pullback(waves)


def relative_error(ours: Any, expected: Any) -> float:
    """Returns the largest `|ours - expected| / |expected|` over two trees, or NaN if either has one."""
    return float(np.max(jax.tree.leaves(jax.tree.map(_relative_error, ours, expected))))


@jax.jit
def _relative_error(ours: jax.Array, expected: jax.Array) -> jax.Array:
    ours, expected = ours.astype(jnp.float32), expected.astype(jnp.float32)
    difference = jnp.where(ours == expected, 0, ours - expected)
    return jnp.linalg.norm(difference) / jnp.linalg.norm(jnp.where(jnp.isinf(expected), 0, expected))


def tolerance(dtype: Any) -> float:
    return 1e-4 if dtype == jnp.float32 else 2e-2

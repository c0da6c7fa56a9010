"""Finds out which device a computation is being compiled for."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import jax

if TYPE_CHECKING:
    from jaxtyping import Array

Plan = TypeVar("Plan")

_TPU_NAMES = {"TPU v4": "v4", "TPU v5 lite": "v5e", "TPU v5e": "v5e", "TPU v5": "v5p", "TPU v5p": "v5p"}
_TPU_NAMES |= {"TPU v6 lite": "v6e", "TPU v6e": "v6e"}
_HOPPER_NAMES = ("H100", "H200", "H800", "H20")


class Target(NamedTuple):
    platform: str
    """One of "cpu", "tpu" and "gpu"."""
    kind: str = ""
    """JAX's `device_kind`, or empty if only the platform is known."""
    partitioned: bool = False
    """Whether the compiler may have to split the operation over devices, which it cannot do to a kernel."""

    @property
    def chip(self) -> str:
        """Returns the name under which tile sizes are stored, such as "v5e" or "H100"."""
        if self.platform == "gpu":
            return next((name for name in _HOPPER_NAMES if name in self.kind), self.kind)
        return _TPU_NAMES.get(self.kind, self.kind)

    @property
    def is_hopper(self) -> bool:
        return self.chip in _HOPPER_NAMES


def local_device(platform: str) -> Any:
    """Returns one of this process's devices on a platform, or None."""
    return jax.local_devices()[0] if jax.default_backend() == platform else None


def target_of_kind(kind: str, partitioned: bool = False) -> Target:
    return Target("cpu" if kind == "cpu" else "tpu" if kind.startswith("TPU") else "gpu", kind, partitioned)


def known_target(*arrays: Array) -> Target | None:
    """Returns the device that a mesh or a concrete array names. Under `jit` with no mesh there is none."""
    for mesh in (jax.sharding.get_abstract_mesh(), *(jax.typeof(x).sharding.mesh for x in arrays)):
        if not mesh.empty and mesh.abstract_device is not None:
            partitioned = any(size > 1 and axis not in mesh.manual_axes for axis, size in mesh.shape.items())
            return target_of_kind(mesh.abstract_device.device_kind, partitioned)
    if any(isinstance(x, jax.core.Tracer) for x in arrays):
        return None
    placed = max(arrays, key=lambda x: x.committed)
    return target_of_kind(next(iter(placed.devices())).device_kind)


def target_on(platform: str) -> Target:
    """Returns this process's device on a platform, or just the platform if it has none."""
    device = local_device(platform)
    return Target(platform, "" if device is None else device.device_kind)


def run_for_target(choose: Callable[[Target], Plan], run: Callable[[Plan], Any], *arrays: Array) -> Any:
    """Returns `run(choose(target))` for the device that `arrays` are being compiled for.

    A mesh names that device while tracing. Without one it is only known at lowering, so each platform's
    choice is traced and the compiler keeps one.
    """
    target = known_target(*arrays)
    if target is not None:
        return run(choose(target))

    plans = {"default": choose(Target("cpu")), "tpu": choose(target_on("tpu"))}
    if local_device("gpu") is not None:
        plans["cuda"] = choose(target_on("gpu"))
    branches = {
        platform: functools.partial(run, plan)
        for platform, plan in plans.items()
        if platform == "default" or plan != plans["default"]
    }
    return jax.lax.platform_dependent(**branches) if len(branches) > 1 else run(plans["default"])


def tracks_varying_axes() -> bool:
    """Says whether this is inside a `shard_map` with `check_vma=True`."""
    axes = jax.sharding.get_abstract_mesh().manual_axes
    return any(jax.typeof(jax.lax.axis_index(axis)).manual_axis_type.varying for axis in axes)


def vary_like(tree: Any, others: Any) -> Any:
    """Inside `shard_map`, marks the arrays of a tree as varying over every axis that `others` vary over."""
    axes = frozenset().union(*(jax.typeof(x).manual_axis_type.varying for x in jax.tree.leaves(others)))

    def mark(x: Array) -> Array:
        missing = axes - jax.typeof(x).manual_axis_type.varying
        return jax.lax.pcast(x, tuple(sorted(missing)), to="varying") if missing else x

    return jax.tree.map(mark, tree)

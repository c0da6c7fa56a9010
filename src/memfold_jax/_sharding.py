"""The device mesh, and the one table from logical axes to its axes."""

import math
from collections.abc import Sequence
from typing import Any, TypeVar

import jax
import numpy as np
from jax.sharding import AbstractMesh, AxisType, Mesh, NamedSharding, PartitionSpec
from pydantic import PositiveInt

from memfold_jax._errors import InputError
from memfold_jax._settings import Settings

Tree = TypeVar("Tree")

MESH_AXES = ("data", "fsdp", "tensor", "sequence")
_RULES: dict[str, tuple[str, ...]] = {
    "batch": ("data", "fsdp"),
    "width": ("fsdp",),
    "heads": ("tensor",),
    "mlp": ("tensor",),
    "vocabulary": ("tensor",),
    "keys": ("sequence",),
}


class MeshSettings(Settings):
    """Devices along each axis. If `data` is not given, it takes all that the others leave."""

    data: PositiveInt | None = None
    fsdp: PositiveInt = 1
    tensor: PositiveInt = 1
    sequence: PositiveInt = 1


def make_mesh(settings: MeshSettings | None = None, devices: Sequence[Any] | None = None) -> Mesh:
    """A mesh with automatic axes. One device is a mesh of one."""
    settings = settings or MeshSettings()
    devices = jax.devices() if devices is None else devices
    rest = (settings.fsdp, settings.tensor, settings.sequence)
    sizes = (settings.data or max(1, len(devices) // math.prod(rest)), *rest)
    needed = math.prod(sizes)
    if needed > len(devices) or (settings.data is None and needed < len(devices)):
        named = ", ".join(f"mesh.{axis}={size}" for axis, size in zip(MESH_AXES, sizes, strict=True))
        raise InputError(
            f"{named} takes {needed} devices, but there are {len(devices)}. "
            "Choose sizes whose product is the number of devices."
        )
    return jax.make_mesh(sizes, MESH_AXES, axis_types=(AxisType.Auto,) * 4, devices=devices[:needed])


def axis_size(mesh: Mesh | AbstractMesh, logical: str) -> int:
    """The number of devices that share a logical axis."""
    return math.prod(mesh.shape.get(axis, 1) for axis in _RULES[logical])


def partition(mesh: Mesh | AbstractMesh, shape: Sequence[int], *logical: str | None) -> PartitionSpec:
    """Splits the leading axes as named. An axis that does not divide is replicated."""
    return PartitionSpec(
        *(
            _RULES[name] if name and (ways := axis_size(mesh, name)) > 1 and size % ways == 0 else None
            for size, name in zip(shape, logical, strict=False)
        )
    )


def constrain(array: jax.Array, *logical: str | None) -> jax.Array:
    """Pins an activation's layout on the active mesh, if there is one."""
    mesh = jax.sharding.get_abstract_mesh()
    if mesh.empty or mesh.size == 1:
        return array
    return jax.lax.with_sharding_constraint(array, partition(mesh, array.shape, *logical))


def place(tree: Tree, mesh: Mesh, *logical: str | None) -> Tree:
    """Puts every leaf on the mesh, replicated unless axes are named."""
    return jax.tree.map(
        lambda leaf: jax.device_put(leaf, NamedSharding(mesh, partition(mesh, np.shape(leaf), *logical))),
        tree,
    )


def whole_rows(rows: int, mesh: Mesh) -> int:
    """The least number of rows, from `rows` up, that divides among the devices."""
    ways = axis_size(mesh, "batch")
    return -(-rows // ways) * ways

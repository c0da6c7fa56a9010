"""The device mesh, and the one table from logical axes to its axes."""

import functools
import logging
import math
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, TypeVar

import jax
import numpy as np
from jax.experimental import mesh_utils
from jax.sharding import AbstractMesh, AxisType, Mesh, NamedSharding, PartitionSpec
from pydantic import PositiveInt

from memfold_jax.errors import InputError
from memfold_jax.runtime.devices import is_planning
from memfold_jax.settings import Settings

Tree = TypeVar("Tree")

MESH_AXES = ("data", "fsdp", "tensor", "sequence")
_RULES: dict[str, tuple[str, ...]] = {
    "batch": ("data", "fsdp"),
    "width": ("fsdp",),
    "heads": ("tensor",),
    "mlp": ("tensor",),
    "vocabulary": ("tensor",),
    "keys": ("sequence",),
    "tokens": ("sequence",),
    "scored_tokens": ("tensor", "sequence"),
}
_FEWEST_TOKENS_TO_SPLIT = 32  # For each device. A decoding step stays whole, and its keys are split instead.
_MOST_SHARES = 32

_log = logging.getLogger(__name__)


class MeshSettings(Settings):
    """Counts the devices along each axis.

    With no axis given, a run chooses. Otherwise the others are 1, and `data` takes the remaining devices.

    Attributes:
      data: The devices that split the batch. Only this axis crosses TPU slices.
      fsdp: The devices that split the batch, and the backbone's weights by width.
      tensor: The devices that split the heads and the MLP. Key-value heads are repeated if there are too few.
      sequence: The devices that split a long row's tokens, and a history's cached keys.
    """

    data: PositiveInt | None = None
    fsdp: PositiveInt | None = None
    tensor: PositiveInt | None = None
    sequence: PositiveInt | None = None

    def as_overrides(self) -> str:
        return " ".join(f"mesh.{axis}={size}" for axis, size in self if size)


def make_mesh(settings: MeshSettings | None = None, devices: Sequence[Any] | None = None) -> Mesh:
    """Returns a mesh with automatic axes. One device is a mesh of one."""
    devices = jax.devices() if devices is None else devices
    sizes = axis_sizes(settings or MeshSettings(), len(devices))
    used = devices[: math.prod(sizes)]
    return Mesh(_arranged(used, sizes), MESH_AXES, axis_types=(AxisType.Auto,) * 4)


def axis_sizes(settings: MeshSettings, devices: int) -> tuple[int, ...]:
    rest = (settings.fsdp or 1, settings.tensor or 1, settings.sequence or 1)
    sizes = (settings.data or max(1, devices // math.prod(rest)), *rest)
    needed = math.prod(sizes)
    # Devices may be left idle on request, but not on several hosts, where each must take part.
    may_leave_some = settings.data is not None and jax.process_count() == 1
    if needed > devices or (needed < devices and not may_leave_some):
        named = ", ".join(f"mesh.{axis}={size}" for axis, size in zip(MESH_AXES, sizes, strict=True))
        raise InputError(
            f"{named} takes {needed} devices, but there are {devices}. "
            "Choose sizes whose product is the number of devices."
        )
    return sizes


def _arranged(devices: Sequence[Any], sizes: tuple[int, ...]) -> np.ndarray:
    """Arranges the devices so that only the data axis crosses TPU slices, whose network is slow."""
    slices = len({getattr(device, "slice_index", 0) for device in devices})
    if devices[0].platform != "tpu" or slices == 1:
        return mesh_utils.create_device_mesh(sizes, devices, allow_split_physical_axes=True)
    if sizes[0] % slices:
        raise InputError(f"mesh.data is {sizes[0]}. Make it a multiple of the {slices} TPU slices.")
    return mesh_utils.create_hybrid_device_mesh(
        (sizes[0] // slices, *sizes[1:]), (slices, 1, 1, 1), devices, allow_split_physical_axes=True
    )


def using(mesh: Mesh) -> AbstractContextManager[Any]:
    """Makes the mesh the active one. A planned mesh cannot run anything, so the planner does that itself."""
    return nullcontext() if is_planning() else jax.set_mesh(mesh)


def active_mesh(*arrays: Any) -> AbstractMesh:
    """Returns the mesh that a computation on these arrays is split over, which may be empty.

    Inside a caller's `shard_map` each device already has its own part, so there is none.
    """
    mesh = jax.sharding.get_abstract_mesh()
    for seen in (mesh, *(jax.typeof(array).sharding.mesh for array in arrays)):
        if seen.size > 1 and seen.explicit_axes:
            raise InputError(
                f"The mesh has explicit axes, {seen.explicit_axes}, but these functions lay out their own "
                "arrays. Use jax.sharding.Mesh(mesh.devices, mesh.axis_names), whose axes are automatic, "
                f"with names from {MESH_AXES}."
            )
    if mesh.manual_axes and not mesh.auto_axes:
        return AbstractMesh((), ())
    unknown = tuple(name for name in mesh.auto_axes if name not in MESH_AXES and mesh.shape[name] > 1)
    if unknown:
        _warn_of_unknown_axes(unknown)
    return mesh


@functools.cache
def _warn_of_unknown_axes(names: tuple[str, ...]) -> None:
    _log.warning(
        "The devices along the mesh's axes %s all repeat the same work. To split it, rename them to any of "
        "%s, as in jax.sharding.Mesh(mesh.devices, ('data', 'tensor')).",
        names,
        MESH_AXES,
    )


def _axes(mesh: Mesh | AbstractMesh, logical: str) -> tuple[str, ...]:
    return tuple(axis for axis in _RULES[logical] if axis in mesh.shape and axis not in mesh.manual_axes)


def axis_size(mesh: Mesh | AbstractMesh, logical: str) -> int:
    """Returns the number of devices that share a logical axis."""
    return math.prod(mesh.shape[axis] for axis in _axes(mesh, logical))


def partition(mesh: Mesh | AbstractMesh, shape: Sequence[int], *logical: str | None) -> PartitionSpec:
    """Splits the leading axes as named. An axis that does not divide is replicated."""

    def mesh_axes(size: int, name: str | None) -> tuple[str, ...] | None:
        if name is None:
            return None
        ways = axis_size(mesh, name)
        return _axes(mesh, name) if ways > 1 and size % ways == 0 else None

    return PartitionSpec(*map(mesh_axes, shape, logical))


def constrain(array: jax.Array, *logical: str | None) -> jax.Array:
    """Pins an activation's layout on the active mesh, if there is one."""
    mesh = active_mesh(array)
    if mesh.empty or mesh.size == 1:
        return array
    return jax.lax.with_sharding_constraint(array, partition(mesh, array.shape, *logical))


def splits_tokens(mesh: Mesh | AbstractMesh, count: int) -> bool:
    """Tells whether a sequence of this many tokens is computed in parts, along the mesh's sequence axis."""
    ways = axis_size(mesh, "tokens")
    return ways > 1 and count >= ways * _FEWEST_TOKENS_TO_SPLIT


def constrain_tokens(array: jax.Array) -> jax.Array:
    """Pins the layout of a [rows, tokens, ...] activation. The tokens need not divide evenly."""
    mesh = active_mesh(array)
    if not splits_tokens(mesh, array.shape[1]):
        return constrain(array, "batch")
    (rows,) = partition(mesh, array.shape, "batch")
    return jax.lax.with_sharding_constraint(array, PartitionSpec(rows, _RULES["tokens"]))


def join_tokens(first: jax.Array, second: jax.Array) -> jax.Array:
    """Joins two [rows, tokens, ...] arrays, interleaved so that each device keeps its share of both."""
    ways = _shares(first.shape[1], second.shape[1])
    parts = [array.reshape(len(array), ways, -1, *array.shape[2:]) for array in (first, second)]
    return jax.numpy.concatenate(parts, axis=2).reshape(len(first), -1, *first.shape[2:])


def part_tokens(joined: jax.Array, first: int) -> tuple[jax.Array, jax.Array]:
    """Undoes `join_tokens`, given the tokens of its first array."""
    rows, count, *rest = joined.shape
    ways = _shares(first, count - first)
    one, other = jax.numpy.split(joined.reshape(rows, ways, -1, *rest), [first // ways], axis=2)
    return one.reshape(rows, -1, *rest), other.reshape(rows, -1, *rest)


def _shares(*counts: int) -> int:
    """Returns how many parts to interleave. It ignores the mesh, as a token's index decides its dropout."""
    return math.gcd(_MOST_SHARES, *counts)


def padded_to(array: jax.Array, multiple: int) -> jax.Array:
    """Pads the second axis with zeros, so that it divides among devices."""
    widths = [(0, 0), (0, -array.shape[1] % multiple), *[(0, 0)] * (array.ndim - 2)]
    return jax.numpy.pad(array, widths)


def shard(tree: Tree, mesh: Mesh, *logical: str | None) -> Tree:
    """Puts arrays on the mesh.

    Args:
      tree: Any pytree. Every host must hold each leaf whole.
      mesh: The devices.
      *logical: For the leading axes of every leaf, a name such as "batch" to split it, or None.

    Returns:
      The tree on the devices, replicated along all axes that are not named or do not divide.
    """

    def put(leaf: Any) -> Any:
        leaf = leaf if hasattr(leaf, "dtype") else np.asarray(leaf)
        sharding = NamedSharding(mesh, partition(mesh, leaf.shape, *logical))
        if is_planning() or isinstance(leaf, jax.ShapeDtypeStruct):
            dtype = jax.dtypes.canonicalize_dtype(leaf.dtype, allow_extended_dtype=True)
            return jax.ShapeDtypeStruct(leaf.shape, dtype, sharding=sharding)
        if isinstance(leaf, jax.Array) or sharding.is_fully_addressable:
            return jax.device_put(leaf, sharding)
        return jax.make_array_from_callback(leaf.shape, sharding, leaf.__getitem__)

    return jax.tree.map(put, tree)


def whole_rows(rows: int, mesh: Mesh) -> int:
    """Returns the least number of rows, from `rows` up, that divides among the devices."""
    ways = axis_size(mesh, "batch")
    return math.ceil(rows / ways) * ways


def own_rows(rows: int, mesh: Mesh) -> list[int]:
    """Returns those of a batch's rows that this host's devices hold."""
    if is_planning():
        return [0]  # Enough to give the shapes.
    sharding = NamedSharding(mesh, partition(mesh, (rows,), "batch"))
    parts = sharding.addressable_devices_indices_map((rows,))
    return sorted({row for part in parts.values() if part for row in range(rows)[part[0]]})


def shard_own_rows(batch: Tree, rows: int, mesh: Mesh) -> Tree:
    """Joins each host's `own_rows` into one batch on the mesh."""
    local_rows = own_rows(rows, mesh)
    if is_planning():
        batch = jax.tree.map(lambda leaf: np.broadcast_to(leaf, (rows, *leaf.shape[1:])), batch)
    if is_planning() or len(local_rows) == rows:
        return shard(batch, mesh, "batch")
    sharding = NamedSharding(mesh, partition(mesh, (rows,), "batch"))

    def put(leaf: np.ndarray) -> jax.Array:
        def part(index: Any) -> np.ndarray:
            return leaf[np.searchsorted(local_rows, range(rows)[index[0]])]

        return jax.make_array_from_callback((rows, *leaf.shape[1:]), sharding, part)

    return jax.tree.map(put, batch)

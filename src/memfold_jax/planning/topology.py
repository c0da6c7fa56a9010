"""TPU slices and sets of GPUs by name, and stand-ins for their chips."""

import importlib.util
import logging
import math
import os
import re
from collections.abc import Sequence
from typing import Any

import jax
from jax.experimental import topologies
from jax.sharding import AbstractDevice, AbstractMesh, AxisType

from memfold_jax.errors import InputError
from memfold_jax.runtime.sharding import MESH_AXES, MeshSettings, axis_sizes, make_mesh

_FLAT = ("1x1", "2x2", "2x4", "4x4", "4x8", "8x8", "8x16", "16x16")
_CUBIC = ("2x2x1", "2x2x2", "2x2x4", "2x4x4", "4x4x4", "4x4x8", "4x8x8")
_CARDS = ("1", "2", "4", "8", "16", "32", "64")
_USUAL_SLICES = {
    "v4": _CUBIC,
    "v5e": _FLAT,
    "v5p": _CUBIC,
    "v6e": _FLAT,
    "a100": _CARDS,
    "h100": _CARDS,
    "h200": _CARDS,
}
_STAND_INS = {
    "v4": AbstractDevice("TPU v4", 2, "tpu"),
    "v5e": AbstractDevice("TPU v5 lite", 1, "tpu"),
    "v5p": AbstractDevice("TPU v5", 2, "tpu"),
    "v6e": AbstractDevice("TPU v6 lite", 1, "tpu"),
    "a100": AbstractDevice("NVIDIA A100-SXM4-80GB", None, "cuda"),
    "h100": AbstractDevice("NVIDIA H100 80GB HBM3", None, "cuda"),
    "h200": AbstractDevice("NVIDIA H200", None, "cuda"),
}
_MOST_CHIPS = 8192
# Without these the TPU library asks a cloud metadata server what it runs on.
_NO_HARDWARE = {
    "TPU_SKIP_MDS_QUERY": "1",
    "TPU_ACCELERATOR_TYPE": "v5litepod-4",
    "TPU_WORKER_HOSTNAMES": "localhost",
    "TPU_WORKER_ID": "0",
    "ALLOW_MULTIPLE_LIBTPU_LOAD": "1",
}

_log = logging.getLogger(__name__)


def chip_count(topology: str) -> int:
    match = re.fullmatch(r"(\w+):([1-9]\d{0,3}(?:x[1-9]\d{0,3})*)", topology)
    usual = _USUAL_SLICES.get(match[1]) if match else None
    if not match or not usual or match[2].count("x") != usual[0].count("x"):
        raise InputError(
            f"{topology!r} is not a topology. Write a TPU slice like v5e:2x4, v6e:8x8, v5p:2x2x2 or "
            "v4:4x4x4, or GPUs like h100:8, h200:16 or a100:4."
        )
    if (count := math.prod(map(int, match[2].split("x")))) > _MOST_CHIPS:
        raise InputError(
            f"{topology} has {count:,} chips, and the limit is {_MOST_CHIPS:,}. Name a smaller one."
        )
    return count


def larger_slices(topology: str) -> list[str]:
    family = topology.partition(":")[0]
    names = (f"{family}:{shape}" for shape in _USUAL_SLICES[family])
    return [name for name in names if chip_count(name) > chip_count(topology)]


def abstract_devices(topology: str) -> list[Any]:
    """Returns devices for which programs are only lowered."""
    return chip_count(topology) * [_STAND_INS[topology.partition(":")[0]]]


def devices_of(topology: str) -> list[Any]:
    """Returns devices for the TPU compiler, or else abstract ones."""
    stand_ins = abstract_devices(topology)
    if stand_ins[0].platform != "tpu":
        return stand_ins
    if importlib.util.find_spec("libtpu") is None:
        _log.warning(
            "There is no TPU compiler here, so memory is estimated. To compile: pip install 'jax[tpu]'."
        )
        return stand_ins
    for name, value in _NO_HARDWARE.items():
        os.environ.setdefault(name, value)
    options = {"chips_per_host_bounds": (1, 1, 1)} if len(stand_ins) == 1 else {}
    try:
        return list(topologies.get_topology_desc(topology, "tpu", **options).devices)
    except (jax.errors.JaxRuntimeError, ValueError) as error:
        raise InputError(
            f"The TPU compiler does not know the slice {topology} ({str(error).splitlines()[0][:200]}). "
            f"Usual shapes are {', '.join(_USUAL_SLICES[topology.partition(':')[0]])}."
        ) from error


def mesh_of(settings: MeshSettings, devices: Sequence[Any]) -> Any:
    if not isinstance(devices[0], AbstractDevice):
        return make_mesh(settings, devices)
    sizes = axis_sizes(settings, len(devices))
    return AbstractMesh(sizes, MESH_AXES, (AxisType.Auto,) * len(sizes), abstract_device=devices[0])

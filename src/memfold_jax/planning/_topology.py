"""TPU slices by name, and stand-ins for their chips that the compiler accepts."""

import importlib.util
import math
import os
import re
from typing import Any

import jax
from jax.experimental import topologies

from memfold_jax.errors import InputError

_FLAT = ("1x1", "2x2", "2x4", "4x4", "4x8", "8x8", "8x16", "16x16")
_CUBIC = ("2x2x1", "2x2x2", "2x2x4", "2x4x4", "4x4x4", "4x4x8", "4x8x8")
_USUAL_SLICES = {"v4": _CUBIC, "v5e": _FLAT, "v5p": _CUBIC, "v6e": _FLAT}
_MOST_CHIPS = 8192
# Without these the TPU library asks a cloud metadata server what it runs on.
_NO_HARDWARE = {
    "TPU_SKIP_MDS_QUERY": "1",
    "TPU_ACCELERATOR_TYPE": "v5litepod-4",
    "TPU_WORKER_HOSTNAMES": "localhost",
    "TPU_WORKER_ID": "0",
    "ALLOW_MULTIPLE_LIBTPU_LOAD": "1",
}


def chip_count(topology: str) -> int:
    match = re.fullmatch(r"(\w+):([1-9]\d{0,3}(?:x[1-9]\d{0,3})+)", topology)
    usual = _USUAL_SLICES.get(match[1]) if match else None
    if not match or not usual or match[2].count("x") != usual[0].count("x"):
        raise InputError(
            f"{topology!r} is not a TPU slice. Write one like v5e:2x4, v6e:8x8, v5p:2x2x2 or v4:4x4x4."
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


def devices_of(topology: str) -> list[Any]:
    count = chip_count(topology)
    if importlib.util.find_spec("libtpu") is None:
        raise InputError(
            "Planning needs the TPU compiler, though no TPU. Install it: pip install 'jax[tpu]'."
        )
    for name, value in _NO_HARDWARE.items():
        os.environ.setdefault(name, value)
    options = {"chips_per_host_bounds": (1, 1, 1)} if count == 1 else {}
    try:
        return list(topologies.get_topology_desc(topology, "tpu", **options).devices)
    except (jax.errors.JaxRuntimeError, ValueError) as error:
        raise InputError(
            f"The TPU compiler does not know the slice {topology} ({str(error).splitlines()[0][:200]}). "
            f"Usual shapes are {', '.join(_USUAL_SLICES[topology.partition(':')[0]])}."
        ) from error

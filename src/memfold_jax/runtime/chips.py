"""What the makers publish about each accelerator."""

from typing import NamedTuple

GIB = 2**30
_POOL = 0.75  # The share of a GPU's memory that JAX takes by default.


class Chip(NamedTuple):
    memory: float  # Bytes that a program may use.
    flops: float  # Dense bfloat16 operations a second.
    memory_bandwidth: float  # Bytes a second.
    link_bandwidth: float  # Bytes a second to all neighbours, in one direction.


# By the start of JAX's `device_kind`; the first match counts.
_CHIPS = {
    "TPU v4": Chip(30.75 * GIB, 275e12, 1200e9, 270e9),
    "TPU v5 lite": Chip(15.75 * GIB, 197e12, 819e9, 180e9),
    "TPU v5e": Chip(15.75 * GIB, 197e12, 819e9, 180e9),
    "TPU v5": Chip(95 * GIB, 459e12, 2765e9, 540e9),
    "TPU v6": Chip(31.25 * GIB, 918e12, 1640e9, 360e9),
    "NVIDIA A100-SXM4-80GB": Chip(_POOL * 79 * GIB, 312e12, 2039e9, 300e9),
    "NVIDIA H100 80GB HBM3": Chip(_POOL * 79 * GIB, 989e12, 3350e9, 450e9),
    "NVIDIA H200": Chip(_POOL * 139 * GIB, 989e12, 4800e9, 450e9),
}


def chip_of(device_kind: str) -> Chip | None:
    return next((chip for name, chip in _CHIPS.items() if device_kind.startswith(name)), None)

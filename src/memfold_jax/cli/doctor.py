"""Implements `memfold doctor`."""

import os
import platform
import shutil
from collections import Counter
from typing import Any

from memfold_jax.cli.options import AsJson
from memfold_jax.cli.output import show
from memfold_jax.errors import InputError
from memfold_jax.runtime.cache import user_cache

_MORE_PACKAGES = ("jaxlib", "libtpu", "jax-cuda13-plugin")


def doctor(as_json: AsJson = False) -> None:
    """Show the versions, the devices, and the kernels that would be used.

    --json gives versions, devices, kernels, caches and warnings.
    """
    import jax

    from memfold_jax.runs.folder import PACKAGES, package_versions
    from memfold_kernels.survey import chosen_forms

    try:
        devices = Counter(device.device_kind for device in jax.devices())
    except RuntimeError as error:
        raise InputError(f"JAX cannot start ({error}). To use the CPU, set JAX_PLATFORMS=cpu.") from None
    warnings = []
    if jax.default_backend() == "cpu" and shutil.which("nvidia-smi"):
        warnings.append("There is an NVIDIA driver, but JAX is on the CPU. Install the extra [cuda].")
    found: dict[str, Any] = {
        "versions": {"python": platform.python_version(), **package_versions((*PACKAGES, *_MORE_PACKAGES))},
        "devices": dict(devices),
        "kernels": {dtype: chosen_forms(dtype) for dtype in ("bfloat16", "float32")},
        "caches": {"memfold": str(user_cache()), "compiled": os.environ["JAX_COMPILATION_CACHE_DIR"]},
    }
    sections = {name.capitalize(): found[name] for name in ("versions", "devices", "caches")}
    sections |= {f"Kernels in {dtype}": forms for dtype, forms in found["kernels"].items()}
    lines = [
        line
        for title, values in sections.items()
        for line in (title, *(f"  {name}: {value}" for name, value in values.items()))
    ]
    show(found | {"warnings": warnings}, [*lines, *(f"Warning: {warning}" for warning in warnings)], as_json)

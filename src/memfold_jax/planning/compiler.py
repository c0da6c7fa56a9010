"""Stands in for the devices: lowers or compiles each program of the host code, and notes its needs."""

import json
import logging
import math
import os
import re
import time
from importlib.metadata import version
from typing import Any, NamedTuple

import jax
import numpy as np
from jax.interpreters.partial_eval import dce_jaxpr
from jax.sharding import AbstractMesh, Mesh

from memfold_jax.planning.hlo import collective_bytes, kernel_names
from memfold_jax.planning.jaxpr import ProgramReader, Work, kernels_in
from memfold_jax.runtime.cache import Cache, digest, user_cache
from memfold_jax.runtime.chips import Chip
from memfold_jax.runtime.sharding import partition

_UNITS = {"K": 2**10, "M": 2**20, "G": 2**30, "T": 2**40}
_OUT_OF_MEMORY = re.compile(r"Used ([\d.]+)([KMGT]) of [\d.]+[KMGT] hbm|size=(\d+)\) would exceed memory")
_TOO_MANY_TEMPORARIES = re.compile(r"HLO temporaries \(([\d.]+)([KMGT])\) exceeds available HBM")

_log = logging.getLogger(__name__)


class Compiled(NamedTuple):
    """Describes what one program needs. All sizes are bytes on one chip."""

    name: str
    peak: int  # With everything else that lies on the chip meanwhile.
    moved: int  # The least traffic to and from the chip's memory.
    kernels: list[str]
    collectives: dict[str, int]
    work: Work


class DoesNotFit(Exception):
    """Stops the host code, which cannot go on without the results of a program that does not fit."""


def compile_options(thorough: bool) -> dict[str, Any]:
    """Lowers the effort unless `thorough`. Nearly all of it tunes machine code, which hardly moves memory."""
    if thorough:
        return {}
    # No JAX takes both options.
    if "jax_exec_time_optimization_effort" in jax.config.values:
        return {"exec_time_optimization_effort": -1.0}
    return {"optimization_level": "O0"}


class Compiler:
    """Only lowers if the mesh is abstract. Memory is then estimated, and traffic between chips unknown."""

    def __init__(self, mesh: Mesh | AbstractMesh, chip: Chip, thorough: bool) -> None:
        self._options = compile_options(thorough)
        self._mesh = mesh
        self._chip = chip
        self._known: dict[Any, tuple[dict[str, Any], Work, Any]] = {}
        self.resident: Any = ()  # Arrays that stay on the chips between programs.
        self.programs: list[Compiled] = []

    @property
    def compilations(self) -> int:
        """Counts the distinct programs so far."""
        return len(self._known)

    def __call__(self, jitted: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        args, kwargs = jax.tree.map(self._shape_of, (args, kwargs))
        leaves, structure = jax.tree.flatten((args, kwargs))
        passed = {id(leaf): leaf for leaf in leaves if isinstance(leaf, jax.ShapeDtypeStruct)}
        others = {id(leaf): leaf for leaf in jax.tree.leaves(self.resident) if id(leaf) not in passed}
        key = (jitted, structure, *leaves)
        if key not in self._known:
            self._known[key] = self._examine(jitted, args, kwargs, list(passed.values()))
        found, work, results = self._known[key]
        # An argument that the program ignores still lies on the chip.
        held = max(found["arguments"], _bytes_per_chip(passed)) + _bytes_per_chip(others)
        peak = held + found["more"]
        name = jitted.__name__.strip("_")
        self.programs.append(
            Compiled(name, peak, found["moved"], found["kernels"], found["collectives"], work)
        )
        if results is None or peak > self._chip.memory:
            raise DoesNotFit
        return results

    def _examine(
        self, jitted: Any, args: Any, kwargs: Any, arrays: list[jax.ShapeDtypeStruct]
    ) -> tuple[dict[str, Any], Work, Any]:
        """Returns the findings, the work, and the results' shapes if the program fits."""
        mesh = self._mesh.abstract_mesh
        with jax.sharding.use_abstract_mesh(mesh):
            traced = jitted.trace(*args, **kwargs)
            platform = getattr(self._mesh, "abstract_device", None)
            lowered = traced.lower(lowering_platforms=platform and (platform.platform,))
        # Without what the program does not use, which includes the forward pass that saved products replace.
        jaxpr, _ = dce_jaxpr(traced.jaxpr.jaxpr, [True] * len(traced.jaxpr.out_avals))
        reader = ProgramReader(mesh, self._chip, arrays)
        if isinstance(self._mesh, Mesh):
            found = self._compiled(self._mesh, lowered, jitted.__name__)
        else:
            found = {"arguments": 0, "more": int(reader.peak(jaxpr)), "moved": 0, "collectives": {}}
            found |= {"kernels": sorted(kernels_in(jaxpr)), "layouts": _likely_layouts(lowered, arrays, mesh)}
        if found["layouts"] is None:
            return found, reader.work(jaxpr), None
        shapes, structure = jax.tree.flatten(lowered.out_info)
        specs = (jax.P(*(tuple(a) if isinstance(a, list) else a for a in axes)) for axes in found["layouts"])
        results = [
            jax.ShapeDtypeStruct(result.shape, result.dtype, sharding=jax.NamedSharding(self._mesh, spec))
            for result, spec in zip(shapes, specs, strict=True)
        ]
        return found, reader.work(jaxpr), jax.tree.unflatten(structure, results)

    def _compiled(self, mesh: Mesh, lowered: Any, name: str) -> dict[str, Any]:
        """Returns the compiler's findings, which are kept on disk."""
        cache = Cache(user_cache("plans.sqlite"))
        key = digest(_target_of(mesh), str(self._options), lowered.as_text())
        if (stored := cache.get(key)) is None:
            began = time.process_time()
            cache.put(key, stored := json.dumps(_findings(lowered, self._options)).encode())
            _log.debug("Compiled %s in %.0f s", name, time.process_time() - began)
        return json.loads(stored)

    def _shape_of(self, leaf: Any) -> Any:
        if not isinstance(leaf, np.ndarray | np.generic | jax.Array):
            return leaf
        dtype = jax.dtypes.canonicalize_dtype(leaf.dtype, allow_extended_dtype=True)
        return jax.ShapeDtypeStruct(leaf.shape, dtype, sharding=jax.NamedSharding(self._mesh, jax.P()))


def _likely_layouts(lowered: Any, arrays: list[jax.ShapeDtypeStruct], mesh: AbstractMesh) -> list[Any]:
    """Lays each result out as an argument of its shape is, or else as a cache of keys or a batch."""
    known = {array.shape: array.sharding.spec for array in arrays}

    def layout(shape: tuple[int, ...]) -> jax.P:
        axes = (None, "batch", "keys", "heads") if len(shape) == 5 else ("batch",)
        return known.get(shape, partition(mesh, shape, *axes))

    return [layout(result.shape) for result in jax.tree.leaves(lowered.out_info)]


def _target_of(mesh: Mesh) -> str:
    """Digests all that the findings depend on, other than the program."""
    chips = [(device.device_kind, device.coords) for device in mesh.devices.flat]
    flags = (os.environ.get(name) for name in ("XLA_FLAGS", "LIBTPU_INIT_ARGS"))
    return digest(str(chips), *map(version, ("libtpu", "jaxlib", "memfold-jax")), *flags)


def _findings(lowered: Any, options: dict[str, Any]) -> dict[str, Any]:
    try:
        executable = lowered.compile(options)
    except jax.errors.JaxRuntimeError as error:
        unfit = {"arguments": 0, "more": 0, "moved": 0, "kernels": [], "collectives": {}, "layouts": None}
        if needed := _TOO_MANY_TEMPORARIES.search(str(error)):
            return unfit | {"more": int(float(needed[1]) * _UNITS[needed[2]])}
        if not (needed := _OUT_OF_MEMORY.search(str(error))):
            raise
        total = int(needed[3]) if needed[3] else int(float(needed[1]) * _UNITS[needed[2]])
        return unfit | {"arguments": total}
    sizes = executable.memory_analysis()
    text = executable.as_text()
    results = sizes.output_size_in_bytes
    temporary = sizes.temp_size_in_bytes
    return {
        "arguments": sizes.argument_size_in_bytes,
        "more": results - sizes.alias_size_in_bytes + temporary + sizes.generated_code_size_in_bytes,
        "moved": sizes.argument_size_in_bytes + results + 2 * temporary,
        "kernels": sorted(kernel_names(text)),
        "collectives": collective_bytes(text),
        "layouts": [list(sharding.spec) for sharding in jax.tree.leaves(executable.output_shardings)],
    }


def _bytes_per_chip(tree: Any) -> int:
    return sum(
        math.prod(leaf.sharding.shard_shape(leaf.shape)) * leaf.dtype.itemsize
        for leaf in jax.tree.leaves(tree)
    )

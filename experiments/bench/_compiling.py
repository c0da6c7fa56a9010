"""Compiling what some host code will run, without running it."""

import time
from collections.abc import Callable
from typing import Any

import jax
from jax.sharding import Mesh

from memfold_jax.runtime.devices import standing_in
from memfold_jax.runtime.sharding import using


def compile_seconds(work: Callable[[], object], mesh: Mesh) -> float:
    """A warm-up for work that is too long to run twice. Its results are zeros, so let it cache none."""
    shapes: dict[tuple[Any, str], Any] = {}

    def compile_only(jitted: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        call = jitted, str(jax.tree.map(lambda leaf: getattr(leaf, "shape", leaf), (args, kwargs)))
        if call not in shapes:
            with using(mesh):
                shapes[call] = jitted.lower(*args, **kwargs).compile().out_info
        return shapes[call]

    started = time.perf_counter()
    with standing_in(compile_only):
        work()
    return time.perf_counter() - started

"""How fast a stage runs and why: throughput, waiting, compilations and the profiler.

A stage's first line in `metrics.jsonl` also has `setup_host_seconds`, `setup_compilations` and
`setup_compile_seconds`, for making its rows; `updates_per_epoch`; and `overlapped`, which is 1 if each update
is launched before the one before is logged.
"""

import functools
import time
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, TypeVar

import jax
import jax.numpy as jnp
from jax.sharding import Mesh

from memfold_jax.recipes.schema import MonitorSettings
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runtime.chips import chip_of
from memfold_jax.runtime.devices import host_seconds

Item = TypeVar("Item")

_LOWERED = "/jax/core/compile/jaxpr_to_mlir_module_duration"
_COMPILED = "/jax/core/compile/backend_compile_duration"
_UPDATES_BEFORE_TRACE = 1
_UPDATES_TRACED = 3


class _Compilations:
    """Counts and times the compilations until the stack closes."""

    def __init__(self, stack: ExitStack) -> None:
        self.of_update = 0
        self.of_others = 0
        self.seconds = 0.0
        jax.monitoring.register_event_duration_secs_listener(self._count)
        stack.callback(jax.monitoring.unregister_event_duration_listener, self._count)

    def _count(self, event: str, duration_secs: float, **details: Any) -> None:
        if event in (_LOWERED, _COMPILED):
            self.seconds += duration_secs
        if event == _COMPILED and details.get("fun_name") in ("update", "jit(update)"):
            self.of_update += 1
        elif event == _COMPILED:
            self.of_others += 1


@contextmanager
def measuring_setup() -> Iterator[dict[str, float]]:
    """Yields a dictionary that in the end holds what a stage spent before its updates, but on the devices."""
    spent: dict[str, float] = {}
    began = host_seconds()
    with ExitStack() as stack:
        compiled = _Compilations(stack)
        yield spent
    spent["setup_host_seconds"] = round(host_seconds() - began, 4)
    spent["setup_compilations"] = compiled.of_others
    spent["setup_compile_seconds"] = round(compiled.seconds, 4)


class Monitor:
    def __init__(self, peak_flops: float, trace_to: Path | None, stack: ExitStack) -> None:
        self._peak_flops = peak_flops
        self._trace_to = trace_to
        self._trace = stack.enter_context(ExitStack())
        self._compiled = _Compilations(stack)
        # When each batch was asked for and received, until its update has ended.
        self._under_way = deque[tuple[float, float]]()
        self._ended = time.monotonic()
        self._ended_on_host = host_seconds()

    def timed(self, batches: Iterator[Item]) -> Iterator[Item]:
        asked = time.monotonic()
        for done, batch in enumerate(batches):
            if self._trace_to and done == _UPDATES_BEFORE_TRACE:
                self._trace.enter_context(jax.profiler.trace(self._trace_to))
            elif done == _UPDATES_BEFORE_TRACE + _UPDATES_TRACED:
                self._trace.close()
            self._under_way.append((asked, time.monotonic()))
            yield batch
            asked = time.monotonic()

    def speed(self, metrics: Mapping[str, float]) -> dict[str, float]:
        """Returns the speed of the update that has just ended, from when its batch was asked for."""
        asked, received = self._under_way.popleft()
        began = max(asked, self._ended)  # Where two updates overlap, no time counts twice.
        self._ended = time.monotonic()
        seconds = self._ended - began
        times = {"seconds": round(seconds, 4), "input_wait": round(received - asked, 4)}
        # From the end of the update before, so that logging it counts too.
        times["host_seconds"] = round(host_seconds() - self._ended_on_host, 4)
        self._ended_on_host = host_seconds()
        if "flops" not in metrics:  # Not every stage counts them.
            return times
        return times | {
            "tokens_per_second": round(metrics["tokens"] / seconds, 1),
            "mfu": float(f"{metrics['flops'] / seconds / self._peak_flops:.3g}"),
        }

    def compilations(self) -> dict[str, float]:
        """Counts the compilations, of the update and of all else, since this process began the stage."""
        return {
            "compilations": self._compiled.of_update,
            "other_compilations": self._compiled.of_others,
            "compile_seconds": round(self._compiled.seconds, 4),
        }


@contextmanager
def monitoring(stage: str, settings: MonitorSettings, folder: RunFolder, mesh: Mesh) -> Iterator[Monitor]:
    trace_to = folder.local / "tensorboard" / stage if settings.profile == stage else None
    with ExitStack() as stack:
        yield Monitor(_peak_flops(settings, mesh), trace_to, stack)
    if trace_to:
        for file in trace_to.glob("plugins/profile/*/*"):
            folder.publish(file)


def _peak_flops(settings: MonitorSettings, mesh: Mesh) -> float:
    device = mesh.local_devices[0]
    chip = chip_of(device.device_kind)
    if settings.peak_flops:
        return mesh.size * settings.peak_flops
    if chip:
        return mesh.size * chip.flops
    # The CPU devices of a host share its cores.
    return _product_rate(device) * (jax.process_count() if device.platform == "cpu" else mesh.size)


@functools.cache
def _product_rate(device: Any) -> float:
    """Times a few large matrix products, for a device whose peak is not published here."""
    on_cpu = device.platform == "cpu"
    size = 768 if on_cpu else 8192
    dtype = jnp.float32 if on_cpu else jnp.bfloat16
    with jax.set_mesh(None):
        matrix = jnp.ones((size, size), dtype, device=device)
        times = []
        for _ in range(6):
            began = time.perf_counter()
            (matrix @ matrix).block_until_ready()
            times.append(time.perf_counter() - began)
    return 2 * size**3 / min(times)

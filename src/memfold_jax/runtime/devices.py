"""Calls from host code to the devices go through `jit`, and results come back through `to_host`.

Host code that uses only these and `sharding.shard` works unchanged on several hosts, and under
`memfold plan`, where every device array is only a shape.
"""

import functools
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar, cast

import jax
import numpy as np
from jax.experimental import multihost_utils

Function = TypeVar("Function", bound=Callable[..., Any])
# Given a jitted function and its arguments, returns the shapes of its results.
StandIn = Callable[[Any, tuple[Any, ...], dict[str, Any]], Any]

_stand_in: ContextVar[StandIn | None] = ContextVar("stand_in", default=None)


class _Clock(threading.local):
    on_devices = 0.0


_clock = _Clock()


def host_seconds() -> float:
    """Reads a clock that stands still while this thread is in a jitted call or fetches its result."""
    return time.monotonic() - _clock.on_devices


@contextmanager
def _on_devices() -> Iterator[None]:
    began = time.monotonic()
    before = _clock.on_devices  # So that the calls within this one do not count twice.
    try:
        yield
    finally:
        _clock.on_devices = before + time.monotonic() - began


def jit(function: Function, **options: Any) -> Function:
    """Wraps `jax.jit` so that the planner can stand in. Use it for whatever host code calls on the mesh.

    Args:
      function: A pure function of arrays.
      **options: Those of `jax.jit`.

    Returns:
      The jitted function.
    """
    jitted = jax.jit(function, **options)

    @functools.wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        stand_in = _stand_in.get()
        if stand_in is None:
            with _on_devices():
                return jitted(*args, **kwargs)
        with standing_in(None):  # Jitted functions that this one calls are part of it.
            return stand_in(jitted, args, kwargs)

    call.trace = jitted.trace  # type: ignore[attr-defined]
    return cast(Function, call)


@contextmanager
def standing_in(stand_in: StandIn | None) -> Iterator[None]:
    """Hands each call of a jitted function to `stand_in` instead of running it."""
    token = _stand_in.set(stand_in)
    try:
        yield
    finally:
        _stand_in.reset(token)


def at_most(trips: int) -> AbstractContextManager[None]:
    """Tells the planner the bound of the loop that is traced inside, whose trips depend on the data."""
    return jax.named_scope(f"at_most_{trips}")


def is_planning() -> bool:
    return _stand_in.get() is not None


def to_host(array: Any) -> np.ndarray:
    """Fetches an array from the devices. All hosts must call it together.

    Args:
      array: An array with any sharding, or the planner's shape of one.

    Returns:
      The whole array, on every host. A mere shape becomes zeros.
    """
    if isinstance(array, jax.ShapeDtypeStruct):
        return np.zeros(array.shape, array.dtype)
    with _on_devices():
        if not isinstance(array, jax.Array) or array.is_fully_addressable or array.is_fully_replicated:
            return np.asarray(array)
        with jax.set_mesh(None):
            return multihost_utils.process_allgather(array, tiled=True)

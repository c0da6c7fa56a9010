"""Stopping on SIGTERM: at once where nothing would be lost, else where all hosts can save together."""

import itertools
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import jax
from jax.experimental import multihost_utils

from memfold_jax.errors import Preempted


@dataclass
class _Watch:
    active: bool = False
    requested: bool = False
    deferred: int = 0


_watch = _Watch()
_check_numbers = itertools.count()


@contextmanager
def watching() -> Iterator[None]:
    """Makes SIGTERM raise `Preempted` within this context."""

    def on_signal(*_: Any) -> None:
        _watch.requested = True
        stop_if_requested()

    # JAX's distributed service takes the signal itself, and tells every host of it.
    handles = not jax.distributed.is_initialized() and threading.current_thread() is threading.main_thread()
    before = signal.signal(signal.SIGTERM, on_signal) if handles else None
    _watch.active = True
    try:
        yield
    finally:
        _watch.active = _watch.requested = False
        if handles:
            signal.signal(signal.SIGTERM, signal.SIG_DFL if before is None else before)


@contextmanager
def deferring() -> Iterator[None]:
    """Holds back a stop within this context. The work may ask `stop_requested` when convenient."""
    _watch.deferred += 1
    try:
        yield
    finally:
        _watch.deferred -= 1


def stop_requested() -> bool:
    """Tells whether to stop. It turns true at the same call on every host, so all must call it alike."""
    if _watch.active and not _watch.requested and jax.distributed.is_initialized():
        _watch.requested = multihost_utils.reached_preemption_sync_point(next(_check_numbers))
    return _watch.requested


def stop_if_requested() -> None:
    if stop_requested() and not _watch.deferred:
        raise Preempted

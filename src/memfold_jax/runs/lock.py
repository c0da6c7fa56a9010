"""Keeping a second trainer out of a run folder."""

import logging
import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock

from memfold_jax.errors import InputError

RENEWAL_SECONDS = 10.0

_log = logging.getLogger(__name__)


@contextmanager
def file_lock(folder: Path) -> Iterator[None]:
    """Locks a local folder. The system frees the lock when the process ends, however it ends."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        held = filelock.FileLock(folder / ".lock").acquire(blocking=False)
    except filelock.Timeout:
        raise _taken(folder) from None
    except OSError as error:
        raise InputError(f"{folder}: cannot write here ({error.strerror}). Use another --out.") from None
    with held:
        yield


@contextmanager
def lease(folder: Path) -> Iterator[None]:
    """Claims a folder in an object store, which has no locks. A lease that is not rewritten is stale."""
    file, holder, done = folder / ".lease", uuid.uuid4().hex, threading.Event()

    def renew() -> None:
        while not done.wait(RENEWAL_SECONDS):
            try:
                file.write_text(f"{holder} {time.time_ns()}")
            except Exception as error:  # Were this thread to end, a second trainer could take the folder.
                _log.warning("%s: cannot renew the claim on this run (%s). Trying again.", file, error)

    if file.exists():
        _log.info("Waiting %g seconds to see whether another trainer is still alive.", 3 * RENEWAL_SECONDS)
        before = file.read_text()
        time.sleep(3 * RENEWAL_SECONDS)
        if file.exists() and file.read_text() != before:
            raise _taken(folder)
    folder.mkdir(parents=True, exist_ok=True)
    file.write_text(holder)
    time.sleep(RENEWAL_SECONDS / 4)  # Of two that start together, the later write wins.
    if file.read_text() != holder:
        raise _taken(folder)
    renewer = threading.Thread(target=renew, daemon=True)
    renewer.start()
    try:
        yield
    finally:
        done.set()
        renewer.join()
        with suppress(Exception):  # A claim that is left behind lapses, and the run's own error matters more.
            file.unlink(missing_ok=True)


def _taken(folder: Path) -> InputError:
    return InputError(f"{folder}: another process is training here. Stop it, or use a new --out.")

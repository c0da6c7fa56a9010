"""Keeping a second writer out of a folder or a file."""

import logging
import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import filelock

from memfold_jax.errors import InputError
from memfold_jax.runtime.paths import is_remote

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
def sole_writer(path: Path) -> Iterator[None]:
    """Claims a file, or a folder that is to hold only what is written. The claim lies beside it meanwhile."""
    if is_remote(path):
        with lease(path.parent, f".{path.name}.writing"):
            yield
        return
    target = path.resolve()
    claim = target.parent / f".{target.name}.writing"
    with ExitStack() as stack:
        try:
            stack.enter_context(filelock.FileLock(claim).acquire(blocking=False))
            stack.callback(claim.unlink, missing_ok=True)
        except filelock.Timeout:
            raise _taken(path) from None
        except OSError:  # Nothing can be written there, which the writer itself reports.
            pass
        yield


@contextmanager
def lease(folder: Path, name: str = ".lease") -> Iterator[None]:
    """Claims a folder in an object store, which has no locks. A lease that is not rewritten is stale."""
    file = folder / name
    holder = uuid.uuid4().hex
    done = threading.Event()

    def renew() -> None:
        while not done.wait(RENEWAL_SECONDS):
            try:
                file.write_text(f"{holder} {time.time_ns()}")
            except Exception as error:  # Were this thread to end, a second writer could take the folder.
                _log.warning("%s: cannot renew the claim on this run (%s). Trying again.", file, error)

    if file.exists():
        _log.info("Waiting %g seconds to see whether another writer is still alive.", 3 * RENEWAL_SECONDS)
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


def _taken(path: Path) -> InputError:
    return InputError(f"{path}: another process is writing here. Wait for it, stop it, or use a new --out.")

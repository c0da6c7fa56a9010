"""Nested dictionaries of arrays, saved whole or not at all, and restored onto any devices."""

import logging
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import jax
import numpy as np
from jax.sharding import Mesh
from orbax.checkpoint import v1 as ocp

from memfold_jax.errors import InputError, require_format
from memfold_jax.runs.migrations import FORMAT, migrated_arrays
from memfold_jax.runtime.devices import to_host
from memfold_jax.runtime.paths import checkpoint_path

COMMIT_FILE = "commit_success.txt"  # Orbax writes it last.

# Each of Orbax's threads logs a failed save with a traceback, before passing on the error that we report.
logging.getLogger("absl").addFilter(lambda record: "_SignalingThread.run() raised" not in str(record.msg))


class DamagedCheckpoint(InputError):
    pass


class Saving(NamedTuple):
    """Tracks a save that goes on in the background. Its arrays have been copied, and may be changed."""

    path: Path
    response: Any

    def wait(self) -> None:
        with _saving(self.path):
            self.response.result()


def begin_saving(path: Path, arrays: dict[str, Any], **notes: Any) -> Saving:
    """Starts a save. Every host must call this, and then `wait`, which is where a failure shows."""
    for leaf in jax.tree.leaves(arrays):
        if not np.isfinite(to_host(leaf)).all():
            raise InputError(f"{path}: a weight is not finite, so it was not saved. Lower the learning rate.")
    notes = {"format": FORMAT, "checksum": _checksum(arrays), **notes}
    whole = checkpoint_path(path)
    with _saving(path):
        return Saving(path, ocp.save_async(whole, arrays, custom_metadata=notes, overwrite=True))


def save_checkpoint(path: Path, arrays: dict[str, Any], **notes: Any) -> None:
    begin_saving(path, arrays, **notes).wait()


def save_for_sharing(path: Path, arrays: dict[str, Any], **notes: Any) -> None:
    """Saves a checkpoint without the folder's path, which Orbax records and which may name a person."""
    save_checkpoint(path, arrays, **notes)
    (path / COMMIT_FILE).write_text("")


def load_checkpoint(
    path: Path, like: dict[str, Any], mesh: Mesh | None = None
) -> tuple[dict[str, Any], dict[str, Any]]:
    """Returns the arrays that `like` has, laid out on devices as those are, and the notes saved with them.

    Given a `mesh`, `like` may be empty, which only checks the checkpoint.
    """
    notes = read_notes(path)
    everywhere = jax.NamedSharding(mesh, jax.P()) if mesh else jax.tree.leaves(like)[0].sharding
    if isinstance(everywhere, jax.NamedSharding):
        everywhere = jax.NamedSharding(everywhere.mesh, jax.P())

    def target(leaf: Any) -> jax.ShapeDtypeStruct:
        return jax.ShapeDtypeStruct(leaf.shape, leaf.dtype, sharding=everywhere)

    def placed(wanted: Any, found: jax.Array) -> jax.Array:
        if found.shape != wanted.shape:
            raise ValueError(f"an array has the shape {found.shape}, and not {wanted.shape}")
        return jax.device_put(found.astype(wanted.dtype), wanted.sharding)

    whole = checkpoint_path(path)
    with _reading(path):
        # The checksum is of all the arrays, so those that are not wanted are read too.
        arrays = ocp.load(whole, jax.tree.map(target, ocp.metadata(whole).metadata))
        # TensorStore notices a missing or shortened file, but not every changed byte.
        if "checksum" in notes and notes["checksum"] != _checksum(arrays):
            raise ValueError("its values are not those that were saved")
        arrays = migrated_arrays(arrays, int(notes["format"]))
        return jax.tree.map(placed, like, {name: arrays[name] for name in like}), notes


def read_notes(path: Path) -> dict[str, Any]:
    whole = checkpoint_path(path)
    with _reading(path):
        notes: Any = ocp.metadata(whole).custom_metadata
        version = notes["format"]
    require_format(version, FORMAT, path, oldest=1)
    return notes


def holds_model(notes: dict[str, Any]) -> bool:
    """Tells by its notes whether a checkpoint has the whole model. In format 1, a step need not."""
    return "step" not in notes or "writer" in notes


def _checksum(arrays: dict[str, Any]) -> int:
    total = 0
    for leaf in jax.tree.leaves(arrays):
        total = zlib.crc32(to_host(leaf).tobytes(), total)
    return total


def _reason(error: Exception) -> str:
    return str(error.__cause__ or error).strip().partition("\n")[0][:300]


@contextmanager
def _saving(path: Path) -> Iterator[None]:
    try:
        with jax.set_mesh(None):
            yield
    except Exception as error:  # Orbax and TensorStore raise many types, down to plain Exception.
        raise InputError(
            f"{path}: cannot save the checkpoint ({_reason(error)}). Check the free disk space, then run the "
            "same command again to resume from the one before."
        ) from error


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        with jax.set_mesh(None):
            yield
    except Exception as error:
        raise DamagedCheckpoint(
            f"{path}: cannot load the checkpoint ({_reason(error)}). It is damaged, or was made with other "
            "lora or compressor settings."
        ) from error

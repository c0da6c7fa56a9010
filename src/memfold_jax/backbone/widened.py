"""A copy of a checkpoint on disk, in float32 and laid out for a CPU, which is mapped and never read whole."""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from memfold_jax.backbone.config import PROJECTIONS, BackboneConfig
from memfold_jax.backbone.weights import Tensor, TensorSource, parameter_count, tensor_shapes
from memfold_jax.errors import InputError
from memfold_jax.runtime.cache import digest
from memfold_jax.runtime.process import WEIGHTS_CACHE

_MOST_BYTES = 8 * 2**30
_PREFIX = "float32-"


def widened(read: TensorSource, config: BackboneConfig, files: Sequence[Path]) -> TensorSource:
    """Returns the same tensors from the copy, which it makes if need be. Only the latest model has one."""
    if not os.environ.get(WEIGHTS_CACHE) or 4 * parameter_count(config) > _MOST_BYTES:
        return read
    versions = [(file.resolve(), file.stat().st_size, file.stat().st_ctime_ns) for file in files]
    folder = Path(os.environ[WEIGHTS_CACHE]).expanduser() / (_PREFIX + digest(repr(config), repr(versions)))
    if not folder.is_dir():
        # A full disk, or another process that was sooner, costs only time.
        with contextlib.suppress(OSError):
            _write(read, config, folder)

    def mapped(name: str, shape: tuple[int, ...]) -> Tensor:
        try:
            return np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r"))
        except (FileNotFoundError, NotADirectoryError):
            return read(name, shape)  # The copy was not written, or another model took its place.
        except (OSError, ValueError, EOFError) as error:
            raise InputError(f"{folder}: cannot use this cache ({error}). Delete the folder.") from None

    return mapped


def _write(read: TensorSource, config: BackboneConfig, folder: Path) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    for other in folder.parent.glob(f"{_PREFIX}*"):
        shutil.rmtree(other)
    with tempfile.TemporaryDirectory(prefix=_PREFIX, dir=folder.parent) as unfinished:
        for name, shape in tensor_shapes(config).items():
            is_projection = name.split(".")[-2] in PROJECTIONS
            tensor = read(name, shape)[:].astype(np.float32, order="F" if is_projection else "C")
            with Path(unfinished, f"{name}.npy").open("wb") as file:
                np.save(file, tensor)
                file.flush()
                os.fsync(file.fileno())
        Path(unfinished).rename(folder)

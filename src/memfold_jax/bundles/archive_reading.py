"""Reading what `torch.save` writes: a zip file with a pickle, and an entry for each storage."""

import math
import zipfile
import zlib
from pathlib import Path
from typing import Any, NamedTuple

import jax.numpy as jnp
import numpy as np
from jaxtyping import Shaped

from memfold_jax.bundles.files import MAX_BYTES, require_weights_file
from memfold_jax.bundles.unpickling import unpickle
from memfold_jax.errors import InputError

MAX_PICKLE_BYTES = 2**21
_STORAGE_TYPES = {
    "Float": np.float32,
    "Double": np.float64,
    "Half": np.float16,
    "BFloat16": jnp.bfloat16,
    "Long": np.int64,
    "Int": np.int32,
    "Byte": np.uint8,
    "Bool": np.bool_,
}


class _Storage(NamedTuple):
    values: Shaped[np.ndarray, " N"]


def read_archive(path: Path) -> Any:
    """Returns the saved value, with a read-only NumPy array for each tensor."""
    require_weights_file(path)
    try:
        with zipfile.ZipFile(path) as file:
            return _Archive(file, path).value()
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, UnicodeError) as error:
        raise InputError(
            f"{path}: not a whole torch.save archive ({error}). Fetch it again. If it is in the format from "
            "before PyTorch 1.6, load it and save it again."
        ) from None


class _Archive:
    def __init__(self, file: zipfile.ZipFile, path: Path) -> None:
        self._file, self._path = file, path
        # The entries lie in one folder, named after the file as it was first saved.
        self._entries = {entry.filename.partition("/")[2]: entry for entry in file.infolist()}
        self._storages: dict[str, _Storage] = {}
        self._tensor_bytes = 0

    def value(self) -> Any:
        if "data.pkl" not in self._entries:
            raise zipfile.BadZipFile("it has no data.pkl")
        for what, size, limit in (
            ("its pickle", self._entries["data.pkl"].file_size, MAX_PICKLE_BYTES),
            ("its content", sum(entry.file_size for entry in self._entries.values()), MAX_BYTES),
        ):
            if size > limit:
                raise InputError(
                    f"{self._path}: {what} unpacks to {size:,} bytes, over the limit of {limit:,}. "
                    "Save only the weights and their settings."
                )
        if "byteorder" in self._entries and self._read("byteorder") != b"little":
            raise InputError(f"{self._path}: it is big-endian. Save it again on a little-endian machine.")
        allowed = {
            "collections.OrderedDict": lambda: {},
            "torch._utils._rebuild_tensor_v2": self._tensor,
            "torch._utils._rebuild_parameter": lambda tensor, requires_grad, hooks: tensor,
            **{f"torch.{name}Storage": np.dtype(kind) for name, kind in _STORAGE_TYPES.items()},
        }
        return unpickle(self._read("data.pkl"), allowed, self._storage, str(self._path))

    def _read(self, name: str) -> bytes:
        entry = self._entries[name]
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile(f"{name} is packed in a way that PyTorch does not read")
        with self._file.open(entry) as stream:
            return stream.read(entry.file_size)  # With a size, no more than it declares is unpacked.

    def _storage(self, reference: Any) -> _Storage:
        _, dtype, key, _device, count = tuple.__iter__(reference)
        if not (isinstance(dtype, np.dtype) and isinstance(key, str) and isinstance(count, int)):
            raise TypeError
        entry = self._entries.get(name := f"data/{key}")
        if entry is None or entry.file_size != count * dtype.itemsize:
            raise InputError(f"the entry {name[:60]!r} is missing or has the wrong size. Fetch it again.")
        if key not in self._storages:
            self._storages[key] = _Storage(np.frombuffer(self._read(name), dtype))
        elif self._storages[key].values.dtype != dtype:
            raise TypeError
        return self._storages[key]

    def _tensor(
        self,
        storage: _Storage,
        offset: int,
        shape: tuple[int, ...],
        strides: tuple[int, ...],
        requires_grad: bool,
        hooks: Any,
        flags: Any = None,
    ) -> Shaped[np.ndarray, "..."]:
        if not (isinstance(storage, _Storage) and type(shape) is type(strides) is tuple and len(shape) <= 32):
            raise TypeError
        if len(strides) != len(shape) or any(type(n) is not int or n < 0 for n in (offset, *shape, *strides)):
            raise TypeError
        if flags:
            raise InputError("a tensor is a negated or conjugated view. Clone it before saving.")
        values = storage.values
        # A stride of 0 lets a few stored numbers stand for any number of them.
        self._tensor_bytes += math.prod(shape) * values.itemsize
        if self._tensor_bytes > MAX_BYTES:
            raise InputError(f"its tensors come to over the limit of {MAX_BYTES:,} bytes. Save only weights.")
        last = offset + sum((size - 1) * stride for size, stride in zip(shape, strides, strict=True))
        if all(shape) and last >= len(values):
            raise InputError(f"a tensor of shape {list(shape)} reaches beyond its storage. Fetch it again.")
        steps = [stride * values.itemsize for stride in strides]
        # NumPy's strided views go through an interface that knows no bfloat16.
        words = values[offset:].view(f"u{values.itemsize}")
        return np.lib.stride_tricks.as_strided(words, shape, steps, writeable=False).view(values.dtype)

"""Writing what `torch.load(weights_only=True)` reads. `pickle` would need PyTorch to name its functions."""

import io
import math
import pickle
import pickletools
import struct
import zipfile
from collections.abc import Mapping
from typing import Any

import numpy as np

_ALIGNMENT = 64  # Of each entry, as in PyTorch's own files, so that they can be mapped into memory.
_HEADER_BYTES = 30  # Of a zip entry, before its name and its extra field.


def archive_bytes(value: Mapping[str, Any]) -> bytes:
    """Returns an archive of dictionaries, plain scalars and arrays, which become float32 tensors."""
    storages: list[bytes] = []
    entries = {"data.pkl": pickle.PROTO + b"\x02" + _pickled(value, storages) + pickle.STOP}
    entries |= {"byteorder": b"little", "version": b"3\n"}
    entries |= {f"data/{key}": data for key, data in enumerate(storages)}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as file:
        for name, data in entries.items():
            # It has a fixed date, so equal values give equal files.
            entry = zipfile.ZipInfo(f"archive/{name}")
            padding = -(buffer.tell() + _HEADER_BYTES + len(entry.filename) + 4) % _ALIGNMENT
            entry.extra = struct.pack("<2sH", b"FB", padding) + bytes(padding)
            file.writestr(entry, data)
    return buffer.getvalue()


def _pickled(value: Any, storages: list[bytes]) -> bytes:
    if isinstance(value, Mapping):
        items = (_pickled(part, storages) for item in value.items() for part in item)
        return pickle.EMPTY_DICT + pickle.MARK + b"".join(items) + pickle.SETITEMS
    if not isinstance(value, np.ndarray):
        return _plain(value)
    key = str(len(storages))
    storages.append(value.astype("<f4").tobytes())
    kind = _global("torch", "FloatStorage")
    storage = _tuple(_plain("storage"), kind, _plain(key), _plain("cpu"), _plain(value.size))
    strides = tuple(math.prod(value.shape[axis + 1 :]) for axis in range(value.ndim))
    hooks = _global("collections", "OrderedDict") + pickle.EMPTY_TUPLE + pickle.REDUCE
    arguments = _tuple(storage + pickle.BINPERSID, *map(_plain, (0, value.shape, strides, False)), hooks)
    return _global("torch._utils", "_rebuild_tensor_v2") + arguments + pickle.REDUCE


def _plain(value: object) -> bytes:
    """Pickles a value, without the protocol number before it and the stop after it."""
    return pickletools.optimize(pickle.dumps(value, 2))[2:-1]


def _tuple(*items: bytes) -> bytes:
    return pickle.MARK + b"".join(items) + pickle.TUPLE


def _global(module: str, name: str) -> bytes:
    return pickle.GLOBAL + f"{module}\n{name}\n".encode()

"""Arrays in one safetensors file, with a format number and a checksum."""

import hashlib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError, safe_open

from memfold_jax.errors import InputError, require_format
from memfold_jax.runtime.cache import digest
from memfold_jax.runtime.paths import write_whole

Arrays = Mapping[str, np.ndarray]
Notes = Mapping[str, str]


class ArrayFile(NamedTuple):
    """Saves and loads one kind of array file."""

    name: str
    format_key: str
    format: int  # The one that is written. Earlier ones are read too, and the notes say which it was.
    remedy: str
    guarded: Callable[[Notes], str | int]  # What the checksum covers of the notes.

    def save(self, path: str | Path, arrays: Arrays, notes: Notes) -> None:
        arrays = {name: np.ascontiguousarray(array) for name, array in arrays.items()}
        notes = {self.format_key: str(self.format), **notes, "checksum": self._checksum(arrays, notes)}
        write_whole(Path(path).expanduser(), safetensors.numpy.save(arrays, notes))

    def load(self, path: str | Path) -> tuple[dict[str, np.ndarray], Notes]:
        try:
            with safe_open(Path(path).expanduser(), framework="numpy") as file:
                notes = file.metadata() or {}
                if self.format_key not in notes:
                    raise InputError(f"{path}: this is not a {self.name}. {self.remedy}")
                require_format(notes[self.format_key], self.format, path, oldest=1)
                arrays = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
            if self._checksum(arrays, notes) != notes["checksum"]:
                raise InputError(f"{path}: the file is damaged, as its checksum shows. {self.remedy}")
        except InputError:
            raise
        except (OSError, SafetensorError, KeyError, TypeError, ValueError) as error:
            raise InputError(f"{path}: cannot read a {self.name} from it ({error}). {self.remedy}") from None
        return arrays, notes

    def _checksum(self, arrays: Arrays, notes: Notes) -> str:
        parts = (
            digest(
                name, array.dtype.name, str(array.shape), hashlib.sha256(array.view(np.uint8).data).digest()
            )
            for name, array in sorted(arrays.items())
        )
        return digest(self.guarded(notes), *parts)

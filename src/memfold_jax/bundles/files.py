"""Checks on the files that are read, and on the folder that is written."""

import json
import reprlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from memfold_jax.errors import InputError

MAX_BYTES = 2**31
_POINTER = b"version https://git-lfs"

Fields = TypeVar("Fields", bound=BaseModel)


def require_weights_file(path: Path) -> None:
    try:
        with path.open("rb") as file:
            start, size = file.read(len(_POINTER)), path.stat().st_size
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}). Fetch the whole bundle.") from None
    if start == _POINTER:
        raise InputError(f"{path}: this is a Git LFS pointer, not the weights. Run `git lfs pull`.")
    if size > MAX_BYTES:
        raise InputError(f"{path}: larger than the limit of {MAX_BYTES:,} bytes. Save only the weights.")


def parse_fields(kind: type[Fields], value: Any, path: Path) -> Fields:
    remedy = "Compare the file with the layout in docs/serving.md."
    if not isinstance(value, Mapping):
        raise InputError(f"{path}: it holds {reprlib.repr(value)}, not a dictionary. {remedy}")
    try:
        return kind.model_validate(value)
    except ValidationError as error:
        fault = error.errors()[0]
        key = ".".join(map(str, fault["loc"]))
        found = "missing" if fault["type"] == "missing" else f"{reprlib.repr(fault['input'])}: {fault['msg']}"
        raise InputError(f"{path}: {key} is {found}. {remedy}") from None


def json_bytes(value: Mapping[str, Any]) -> bytes:
    return f"{json.dumps(value, indent=2, ensure_ascii=False)}\n".encode()

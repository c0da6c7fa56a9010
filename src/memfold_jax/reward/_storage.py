"""The version of the files that this package writes, and writing them so that none is left half done."""

import os
from pathlib import Path
from typing import Any

from memfold_jax._errors import InputError
from memfold_jax.data._files import excerpt

FORMAT = 1


def require_format(version: Any, place: str) -> None:
    if type(version) is not int or version < 1:
        raise InputError(
            f"{place}: the format is {excerpt(version)}. Use a file that `memfold reward` wrote."
        )
    if version > FORMAT:
        raise InputError(f"{place}: format {version} is newer than {FORMAT}. Upgrade memfold-jax to read it.")


def require_writable(path: Path, *inputs: Path | None) -> None:
    """Checked before the long work whose result goes there."""
    if path.is_dir():
        raise InputError(f"{path}: this is a folder. Name a file to write.")
    if any(each is not None and each.resolve() == path.resolve() for each in inputs):
        raise InputError(f"{path}: this command also uses that file. Name another to write.")
    folder = next(each for each in path.resolve().parents if each.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise InputError(f"{path}: cannot be written in {folder}. Name another place.")


def write_whole(path: Path, text: str) -> None:
    draft = path.with_name(f".{path.name}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise InputError(f"{path}: cannot be written ({error.strerror}). Name another place.") from None

"""Nested dictionaries of arrays, saved whole or not at all, and restored onto any devices."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import jax
from orbax.checkpoint import v1 as ocp

from memfold_jax._errors import InputError

FORMAT = 1


def require_known_format(version: Any, place: Path) -> None:
    if version != FORMAT:
        raise InputError(
            f"{place}: its format is {version!r}, and this version of memfold_jax reads format {FORMAT}. "
            "If a newer version wrote it, upgrade."
        )


def save_checkpoint(path: Path, arrays: dict[str, Any], **notes: Any) -> None:
    """Returns once the checkpoint is complete, so that a failure cannot go unnoticed."""
    try:
        ocp.save(path.absolute(), arrays, custom_metadata={"format": FORMAT, **notes}, overwrite=True)
    except (OSError, ValueError) as error:
        raise InputError(
            f"{path}: cannot save the checkpoint ({error}). Check the free disk space, then run the same "
            "command again to resume from the one before."
        ) from error


def load_checkpoint(path: Path, like: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The arrays, laid out on devices as those of `like` are, and the notes saved with them."""
    target = jax.tree.map(
        lambda leaf: jax.ShapeDtypeStruct(leaf.shape, leaf.dtype, sharding=leaf.sharding), like
    )
    with _reading(path):
        notes: Any = ocp.metadata(path.absolute()).custom_metadata or {}
    require_known_format(notes.get("format"), path)
    with _reading(path):
        return ocp.load(path.absolute(), target), notes


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Orbax and TensorStore raise many types, down to plain Exception.
        reason = str(error.__cause__ or error).strip().partition("\n")[0][:200]
        raise InputError(
            f"{path}: cannot load the checkpoint ({reason}). It is damaged, or was made with other lora or "
            "compressor settings."
        ) from error

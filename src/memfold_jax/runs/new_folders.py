"""Folders that are written whole, in one go."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from memfold_jax.errors import InputError
from memfold_jax.runtime.paths import remove_tree


def require_empty(folder: Path) -> None:
    if folder.is_file() or _entries(folder):
        raise InputError(f"{folder} exists and is not empty. Use a new folder.")


@contextmanager
def filling(folder: Path) -> Iterator[None]:
    """Empties the folder again after a failure, so that the same command can be repeated."""
    require_empty(folder)
    try:
        yield
    except BaseException:
        with suppress(OSError):
            for entry in _entries(folder):
                (remove_tree if entry.is_dir() else type(entry).unlink)(entry)
        raise


def _entries(folder: Path) -> list[Path]:
    return [entry for entry in folder.glob("*") if not entry.name.startswith(".")]

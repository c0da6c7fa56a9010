"""Local folders and object stores behind one path type, by the layer that Orbax uses."""

import glob
import logging
import os
import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self, cast

from etils import epath

from memfold_jax.errors import InputError

_STORES = ("gs://",)
_STORE_LIBRARIES = ("gcsfs", "aiohttp", "google", "requests", "fsspec")

# gcsfs reads this on import. Its experimental class, which is the default, has never met our tests.
os.environ.setdefault("GCSFS_EXPERIMENTAL_ZB_HNS_SUPPORT", "false")
# gcsfs logs a traceback before it raises the error that `storing` reports.
logging.getLogger("gcsfs").addFilter(lambda record: not record.exc_info)


class _LiteralPath(type(epath.Path("."))):  # type: ignore[misc]
    """Globs with its own name escaped. With plain epath, Orbax would find nothing under `sweep[1]`."""

    def glob(self, pattern: str) -> Iterator[Self]:
        return map(type(self), epath.Path(glob.escape(os.fspath(self))).glob(pattern))


def is_remote(path: str | Path) -> bool:
    return str(path).startswith(_STORES)


def as_path(path: str | Path) -> Path:
    if is_remote(path):
        return cast(Path, _LiteralPath(path))  # It has every method of Path that a run folder uses.
    if "://" in str(path):
        raise InputError(f"{path}: this kind of address is not supported. Use a local folder or gs://.")
    return Path(path).expanduser()


def absolute(path: Path) -> Path:
    return path if is_remote(path) else path.absolute()


def checkpoint_path(path: Path) -> Path:
    """Returns the path as Orbax needs it, and refuses one that Orbax would take for another."""
    whole = path if is_remote(path) else path.resolve()  # It would drop `link/..` without following the link.
    if os.sep == "/" and re.search(r"[\\\ud800-\udfff]", str(whole)):
        raise InputError(
            f"{str(whole)!r}: checkpoints cannot be kept under a name with a backslash, or one that is not "
            "UTF-8. Use another folder."
        )
    return cast(Path, _LiteralPath(whole))


def remove_tree(path: Path) -> None:
    epath.Path(path).rmtree()


def write_whole(path: Path, data: bytes) -> None:
    """Writes a file atomically, leaving the old one or the new one. An object store does so by itself."""
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if is_remote(path):
            path.write_bytes(data)
            return
        draft = path.with_name(f".{uuid.uuid4().hex}.draft")  # Two writers must not share one.
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        with storing(path):
            yield
    except OSError as error:
        raise InputError(
            f"{path}: cannot write it ({error.strerror or error}). Check the free disk space, then run the "
            "same command again to resume."
        ) from error


@contextmanager
def storing(path: Path) -> Iterator[None]:
    """Names the cause when an object store fails. Its libraries' errors share no base class."""
    try:
        yield
    except Exception as error:
        library = type(error).__module__.partition(".")[0]
        if not (is_remote(path) and (isinstance(error, OSError) or library in _STORE_LIBRARIES)):
            raise
        raise InputError(
            f"{path}: the object store failed ({type(error).__name__}: {str(error)[:300]}). Check the bucket "
            "and its permissions, then run the same command again to resume."
        ) from error


def require_writable(path: Path, *inputs: Path | None) -> None:
    """Refuses a path that cannot be written or is an input, before the work whose result goes there."""
    if path.is_dir():
        raise InputError(f"{path}: this is a folder. Name a file to write.")
    if any(file is not None and file.resolve() == path.resolve() for file in inputs):
        raise InputError(f"{path}: this command also uses that file. Name another to write.")
    folder = next(parent for parent in path.resolve().parents if parent.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise InputError(f"{path}: cannot be written in {folder}. Name another place.")

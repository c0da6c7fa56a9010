"""A content-addressed store for results that are slow to make."""

import hashlib
import os
import sqlite3
import threading
import zlib
from collections.abc import Collection
from pathlib import Path

from memfold_jax._errors import InputError


def digest(*parts: str | bytes | int | float | None) -> str:
    """A hash of the parts, which also depends on where one ends and the next begins."""
    state = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else str(part).encode("utf-8", "surrogatepass")
        state.update(len(data).to_bytes(8, "little"))
        state.update(data)
    return state.hexdigest()


def user_cache(*parts: str) -> Path:
    """A place on this host for what can be made again."""
    return Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache", "memfold", *parts).expanduser()


class Cache:
    """Bytes by key, in a SQLite file that several processes may share, or in memory if `path` is None."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._lock = threading.Lock()
        try:
            if path is not None:
                path.parent.mkdir(parents=True, exist_ok=True)
            self._database = sqlite3.connect(
                path or ":memory:", timeout=120, isolation_level=None, check_same_thread=False
            )
        except (OSError, sqlite3.Error) as error:
            raise InputError(
                f"{path}: cannot open a cache here ({error}). Name a file that can be written."
            ) from error
        # Entries can be made again, so surviving a power cut is not worth a disk flush for each.
        self._run("PRAGMA synchronous = OFF")
        self._run(
            "CREATE TABLE IF NOT EXISTS checked_entries (key TEXT PRIMARY KEY, value BLOB, checksum INT)"
        )

    def get(self, key: str) -> bytes | None:
        row = self._run("SELECT value, checksum FROM checked_entries WHERE key = ?", key)
        if row is not None and (not isinstance(row[0], bytes) or zlib.crc32(row[0]) != row[1]):
            raise self._unusable("an entry is not what was stored")
        return None if row is None else row[0]

    def found(self, keys: Collection[str]) -> dict[str, bytes]:
        """The entries that every host has, so that all hosts go on to compute the same missing ones."""
        # Imported here, since the command line and the data readers use this module without JAX.
        import numpy as np

        from memfold_jax._hosts import on_every_host

        here = {key: data for key in keys if (data := self.get(key)) is not None}
        shared = on_every_host(np.array([key in here for key in keys], bool))
        return {key: here[key] for key, everywhere in zip(keys, shared, strict=True) if everywhere}

    def put(self, key: str, value: bytes) -> None:
        self._run("INSERT OR REPLACE INTO checked_entries VALUES (?, ?, ?)", key, value, zlib.crc32(value))

    def __del__(self) -> None:
        if hasattr(self, "_database"):
            self._database.close()

    def _run(self, statement: str, *values: str | bytes | int) -> tuple[bytes, int] | None:
        try:
            with self._lock:
                return self._database.execute(statement, values).fetchone()
        except sqlite3.DatabaseError as error:
            raise self._unusable(str(error)) from error

    def _unusable(self, reason: str) -> InputError:
        return InputError(
            f"{self._path}: cannot use this cache ({reason}). Check the free disk space; "
            "if the file is damaged, delete it and it will be rebuilt."
        )

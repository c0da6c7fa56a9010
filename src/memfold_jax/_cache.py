"""A content-addressed store for results that are slow to make."""

import hashlib
import sqlite3
import threading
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
        self._run("CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, value BLOB NOT NULL)")

    def get(self, key: str) -> bytes | None:
        row = self._run("SELECT value FROM entries WHERE key = ?", key)
        return None if row is None else row[0]

    def put(self, key: str, value: bytes) -> None:
        self._run("INSERT OR REPLACE INTO entries VALUES (?, ?)", key, value)

    def __del__(self) -> None:
        if hasattr(self, "_database"):
            self._database.close()

    def _run(self, statement: str, *values: str | bytes) -> tuple[bytes] | None:
        try:
            with self._lock:
                return self._database.execute(statement, values).fetchone()
        except sqlite3.DatabaseError as error:
            raise InputError(
                f"{self._path}: cannot use this cache ({error}). Check the free disk space; "
                "if the file is damaged, delete it and it will be rebuilt."
            ) from error

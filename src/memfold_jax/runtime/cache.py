"""Keeping results that are slow to make: by their content in a file, or in memory under a budget."""

import hashlib
import os
import sqlite3
import sys
import threading
import zlib
from collections import OrderedDict
from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import Generic, TypeVar

from memfold_jax.errors import InputError

Value = TypeVar("Value")

_ENTRY_BYTES = 200  # What an entry costs beside its key and its value.


def digest(*parts: str | bytes | int | float | None) -> str:
    """Hashes the parts. The hash also depends on where one ends and the next begins."""
    state = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else str(part).encode("utf-8", "surrogatepass")
        state.update(len(data).to_bytes(8, "little"))
        state.update(data)
    return state.hexdigest()


def user_cache(*parts: str) -> Path:
    """Returns a place on this host for what can be made again."""
    return Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache", "memfold", *parts).expanduser()


class Cache:
    """Stores bytes by key, in a SQLite file that processes may share, or in memory if `path` is None."""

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
        """Returns the entries that every host has, so that all hosts compute the same missing ones."""
        # Imported here, since the command line and the data readers use this module without JAX.
        import numpy as np

        from memfold_jax.runtime.hosts import on_every_host

        here = {key: data for key in keys if (data := self.get(key)) is not None}
        shared = on_every_host(np.array([key in here for key in keys], bool))
        return {key: here[key] for key, everywhere in zip(keys, shared, strict=True) if everywhere}

    def put(self, key: str, value: bytes) -> None:
        self._run("INSERT OR REPLACE INTO checked_entries VALUES (?, ?, ?)", key, value, zlib.crc32(value))

    def get_reply(self, key: str) -> bytes | None:
        """Returns an endpoint's reply. It cost money, so a subclass may keep it longer than the rest."""
        return self.get(key)

    def put_reply(self, key: str, reply: bytes) -> None:
        self.put(key, reply)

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


class RecentCache(Cache):
    """Caches in memory, and drops the entries used longest ago to stay within `budget` bytes."""

    def __init__(self, budget: int) -> None:
        self._entries = Recent[bytes](budget, sys.getsizeof)

    def get(self, key: str) -> bytes | None:
        return self._entries.get(key)

    def put(self, key: str, value: bytes) -> None:
        self._entries.update([(key, value)])


class Recent(Generic[Value]):
    """Keeps values by text within `budget` bytes, dropping the least recently used. Threads may share one."""

    def __init__(self, budget: float, size: Callable[[Value], int]) -> None:
        self.budget, self.bytes, self._size = budget, 0, size
        self._entries, self._lock = OrderedDict[str, tuple[Value, int]](), threading.Lock()

    def get(self, key: str) -> Value | None:
        with self._lock:
            if (entry := self._entries.get(key)) is None:
                return None
            self._entries.move_to_end(key)
        return entry[0]

    def update(self, entries: Iterable[tuple[str, Value]]) -> None:
        """Keeps all of these until the next update, even beyond the budget, since their user needs them."""
        sized = {
            key: (value, _ENTRY_BYTES + sys.getsizeof(key) + self._size(value)) for key, value in entries
        }
        with self._lock:
            for key, entry in sized.items():
                self.bytes += entry[1] - self._entries.pop(key, (None, 0))[1]
                self._entries[key] = entry
            while self.bytes > self.budget and len(self._entries) > len(sized):
                self.bytes -= self._entries.popitem(last=False)[1][1]

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
            self.bytes = 0


class RecentCalls(Generic[Value]):
    """Memoises a function of a text. Unlike `lru_cache`, this bounds bytes and not entries."""

    def __init__(self, function: Callable[[str], Value], budget: int, size: Callable[[Value], int]) -> None:
        self._function, self._results = function, Recent(budget, size)

    def __call__(self, text: str) -> Value:
        if (value := self._results.get(text)) is None:
            self._results.update([(text, value := self._function(text))])
        return value

    def cache_clear(self) -> None:
        self._results.clear()
